"""Balconies of buttoned crimson plush, with gilt mouldings."""

from ..brushes import block
from ..cell import tile
from ..picture import Picture, legend
from ..pullman.palette import GILT
from ..repertory import staging
from ..repertory.scenery import scroll
from ..town import floors
from ..town.masonry import Masonry
from ..town.palette import PAPER
from ..world import Decal

PLUSH = (0x44182C, 0x64203C, 0x7C2C44, 0x88344C, 0xA4485C, 0xC87078)
BALCONY = Masonry(
    PLUSH, GILT, PAPER,
    surface="cccccccc ccdccccc cccccccc ccccccdc",
    corner="3542a 3542a 3432a 2321a",
    coping="""55555555 44444444 22222222 DDDDDDDD D3DDD45D 3D3D3443 CCCCC33C 44444444 2a3a2a3a
              a.2.a.2.""",
    ledge="55555555 44444444 22222222 eeffeeee ddeeeddd 33333333 2.3.2.3.",
    marks=("d", "d.d"))


def tops() -> list[Picture]:
    return [floors.paving((0x442448, 0x643460, 0x7C4474, 0x8C5484), 16, 8),
            floors.paving((0xA08470, 0xD0B494, 0xE8D0AC, 0xF4E4C4), 32, 8),
            floors.paving((0x783440, 0xB85C64, 0xD87478, 0xE48C88), 8, 4),
            floors.sheets(GILT[1:5], 8)]


def relief() -> Picture:
    wall = Picture(96, 96, wraps=True)
    rising, falling = (wall.xs + wall.ys) % 24, (wall.xs - wall.ys) % 24
    swell = (12 - abs(rising - 10)) * (12 - abs(falling - 14))
    wall.shade(~wall.opaque, PLUSH, 1.7 + swell / 42)
    wall.fill((rising == 0) | (falling == 0), PLUSH[1])
    wall.fill(((rising + 1) % 24 < 3) & ((falling + 1) % 24 < 3), GILT[2])
    return BALCONY.relief(wall)


def decals() -> list[Decal]:
    return staging.markings(box_number, lyre, cartouche)


def box_number() -> Picture:
    picture = tile()
    block(picture, 3, 3, 10, 11, PAPER[1:])
    picture.stamp(6, 6, "0000 0... 000. ...0 000.", legend(GILT))
    return picture


def lyre() -> Picture:
    picture = tile()
    picture.stamp(3, 2, "44.....44 .4333334. .3.2.2.3. 3..2.2..3 3..2.2..3 3..2.2..3 .3.2.2.3. "
                  "..33333.. ....3.... ..34443..", legend(GILT))
    return picture


def cartouche() -> Picture:
    picture = Picture(32, 32)
    for x in (5, 26):
        for y in (9, 23):
            scroll(picture, (x, y), 5, GILT[3])
    picture.ellipse(16, 16, 10, 13, GILT[4])
    picture.ellipse(16, 16, 8, 11, PLUSH[0])
    picture.paste(lyre(), 8, 9)
    return picture
