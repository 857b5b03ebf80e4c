"""Boarded galleries, painted blue and edged in bare pine."""

from ..backstage.lettering import inscribe
from ..backstage.markings import chalk_tally, cue_sheet, hank, playbill
from ..brushes import block
from ..cell import tile
from ..picture import Picture, legend
from ..town import floors
from ..town.forms import ball, decals, ladder
from ..town.masonry import Masonry
from ..town.palette import IRON, PAPER, ROSE
from ..world import Decal
from .palette import PAINT, PINE

WALL = Masonry(
    PAINT, PINE, IRON,
    surface="""bdccccccbdcccccc bdccccccbdccdccc bdccdcccbdccdccc bdccdcccbdcccccc
               bdccccccbdcccccc bdccccccbdcccccc bdccccccbdcccbcc bdccccccbdcccccc""",
    corner="43321a 43321a 43221a 43221a 43321a 4DB21a 4BA21a 43321a",
    coping="""5555555555555555 4444444444434444 3333223333333DB3 3333333332233BA3 1111111111111111
              aaaaaaaaaaaaaaaa bbbbbbbbbbbbbbbb""",
    ledge="55555555 33333343 22222222 00000000 .B....B. ..B..B.. BBBCCBBB",
    marks=(".b. bab .b.", "e. .. .e", "f e e"))


def tops() -> list[Picture]:
    return [floors.boards(ramp) for ramp in (
        (0x282C58, 0x3C4478, 0x4C5C94, 0x5868A0), (0x604840, 0xD4B888, 0xF0DCAC, 0xF4E0B4),
        (0x2C5048, 0x548464, 0x6CA87C, 0x7CB888), PINE[1:5])]


def relief() -> Picture:
    """The braced frame that holds the boards."""
    wall = Picture(128, 128, wraps=True)
    wall.rect(0, 0, 128, 128, PAINT[2])
    across, down = abs(wall.xs - 63.5), wall.ys % 64
    frame = (abs(across - abs(wall.ys - 64)) < 5) | (down < 7) | (across > 59)
    wall.fill(wall.moved(frame, -2, 3), PAINT[1])
    wall.fill(frame, PAINT[4])
    wall.fill(frame & ~wall.moved(frame, -1, 1), PAINT[5])
    for x, y in ((0, 67), (64, 3), (0, 3), (64, 67)):
        ball(wall, (x, y), 2.5, 2.5, (PAINT[0], PINE[2]))
    return WALL.relief(wall)


def fittings() -> list[Decal]:
    return decals(cue_sheet, chalk_tally, cleat, paint_splash, hank, rungs, playbill, hush)


def cleat() -> Picture:
    picture = tile()
    picture.stamp(2, 6, "44........44 .3444hh4443. ..222hh222.. ....1hh1.... .....h...... .....h",
                  legend(IRON) | {"h": PINE[4]})
    return picture


def paint_splash() -> Picture:
    picture = tile()
    picture.stamp(3, 3, """.3..44... ..34444.4 .3333344. 3.33333.. ..3.33... ..3..3... .....3...
                           ..3...... .....3...""", legend(ROSE))
    return picture


def rungs() -> Picture:
    picture = Picture(16, 32)
    ladder(picture, 3, 0, 32, PAINT[1:])
    return picture


def hush() -> Picture:
    picture = Picture(32, 32)
    block(picture, 1, 7, 30, 18, PAPER[1:4])
    for y, words in ((10, "HUSH"), (17, "PLEASE")):
        inscribe(picture, 16, y, words, PAINT[1])
    return picture
