"""Oak cabinets with brass edges, and floors of painted boards."""

from ..brushes import block
from ..cell import tile
from ..picture import Picture
from ..town import floors
from ..town.forms import decals
from ..town.masonry import Masonry
from ..town.palette import BRASS, PAPER, ROSE
from ..world import Decal
from .palette import OAK

WALL = Masonry(
    OAK, OAK, BRASS,
    surface="bbbbbbbbbbbbbbbb" + " bccccccccccccccc" * 7,
    corner="0CD3210 0CD3210 0CD3210 0CE3210",
    coping="EEEEEEEE CCCCCCCC 00000000 44444444 33D33333 33333333 11111111",
    ledge="EEEEEEEE CCCCCCCC 44444444 33333333 00000000",
    marks=("dd... ..ddd", ".bb b.."))


def tops() -> list[Picture]:
    return [floors.boards((0x1C2448, 0x283868, 0x344880, 0x405898)),
            floors.boards((0x786850, 0xAC9870, 0xD0C090, 0xE0D4A8)),
            floors.boards((0x1C4038, 0x306848, 0x448858, 0x5CA068)), floors.boards(OAK[2:])]


def relief() -> Picture:
    """Rows of drawers."""
    wall = Picture(384, 128, wraps=True)
    wall.fill(~wall.opaque, OAK[1])
    for y in range(0, wall.height, 16):
        for x in range(0, wall.width, 32):
            block(wall, x + 1, y + 1, 30, 15, OAK[1:4])
            wall.rect(x + 11, y + 5, 10, 3, OAK[5])
            wall.rect(x + 14, y + 10, 4, 2, OAK[4])
    return WALL.relief(wall)


def markings() -> list[Decal]:
    return decals(envelope)


def envelope() -> Picture:
    picture = tile()
    block(picture, 1, 4, 14, 9, PAPER[1:4])
    picture.line([(1, 4), (7, 9), (14, 4)], PAPER[0])
    picture.rect(7, 8, 2, 2, ROSE[2])
    return picture
