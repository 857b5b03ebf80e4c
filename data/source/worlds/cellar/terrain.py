"""Rubble footings, capped and cornered with oak."""

from random import Random

from ..backstage.markings import chalk_tally, comedy, hank, playbill, tragedy
from ..brushes import arch, block, cylinder
from ..cell import tile
from ..common1.building import archway
from ..common1.colours import hazed
from ..common1.ground import inlay
from ..picture import Picture
from ..relief import HEIGHT, WIDTH
from ..town import floors
from ..town.forms import decals
from ..town.masonry import Masonry
from ..town.palette import BRASS, IRON
from ..wear import crack
from ..world import Decal
from . import lumber
from .palette import OAK, RUBBLE

WALL = Masonry(
    RUBBLE, OAK, IRON,
    surface="""cbcddddddcbcdddc cbccccccccbccccc cbccccccccbccccc bbbccccccbbbcccb
               bbbbbbbbbbbbbbbb dddcbcdddddcbcdd ccccbcccccccbccc cccbbbcccccbbbcc""",
    corner="433221a 432321a 432321a DDDCCBa CECCBBa 433221a 433221a 423221a",
    coping="""5555555555555555 444434444DD44444 332333333EC33223 333332233CB33333 222222222CB22222
              0000000000000000 aaaaaaaaaaaaaaaa""",
    ledge="55555555 44344444 22222232 11111111 00000000 .21..... .00.....",
    marks=("eeee dddd", ".aa a..", "f.. .ee"))


def tops() -> list[Picture]:
    return [floors.paving((0x2C2850, 0x403C6C, 0x545488, 0x606094), 16, 8),
            floors.boards((0x604840, 0xD4BC8C, 0xF0DCB0, 0xF4E4BC)),
            floors.paving((0x304C40, 0x588060, 0x74A070, 0x7CA874), 32, 8), floors.boards(OAK[1:5])]


def relief() -> Picture:
    """Bricked-up arches, and in some of them a prop that nobody missed."""
    wall, random = Picture(WIDTH, HEIGHT, wraps=True), Random(4)
    for y in range(0, HEIGHT, 16):
        for x in range(y % 32, WIDTH + y % 32, 32):
            wall.rect(x, y, 32, 16, RUBBLE[random.choice((2, 2, 3, 3, 4))])
    for i, lost in enumerate((lumber.harp, lumber.armour, lumber.throne, lumber.double_bass)):
        recess, prop = Picture(64, 72), lost()
        archway(recess, (8, 8, 48, 64), 7, RUBBLE[2:5], RUBBLE[2])
        recess.paste(hazed(prop, RUBBLE[3], 0.72), 32 - prop.width // 2, 72 - prop.height)
        inlay(wall, recess, i * 96, 8 + i % 2 * 96)
    return WALL.relief(wall)


def fittings() -> list[Decal]:
    return decals(comedy, tragedy, chalk_tally, cracked, mouse_door, hank, gas_pipe, playbill,
                  grate)


def cracked() -> Picture:
    return crack(RUBBLE, 5)


def mouse_door() -> Picture:
    picture = tile()
    arch(picture, 3, 4, 10, 12, OAK[3])
    arch(picture, 4, 5, 8, 11, OAK[1])
    picture.dot(10, 11, BRASS[4])
    picture.rect(7, 7, 2, 2, BRASS[3])
    return picture


def gas_pipe() -> Picture:
    picture = Picture(16, 32)
    cylinder(picture, 7, 0, 3, 32, BRASS[:4])
    block(picture, 5, 13, 7, 5, BRASS[1:4])
    picture.rect(12, 12, 1, 7, BRASS[3])
    return picture


def grate() -> Picture:
    picture = Picture(32, 32)
    archway(picture, (6, 8, 20, 22), 4, RUBBLE[1::2], RUBBLE[0])
    picture.fill(picture.coloured(RUBBLE[0]) & ((picture.xs % 4 == 0) | (picture.ys == 20)),
                 IRON[3])
    return picture
