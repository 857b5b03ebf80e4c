"""A platform's wall: brick under a stone lip, with a corbel table between."""

from ..brushes import arch, block, cylinder, foliage, vine
from ..cell import tile
from ..lineside.markings import label, notice, number_plate, poster
from ..picture import Picture
from ..town import floors
from ..town.forms import decals
from ..town.masonry import Masonry
from ..town.palette import IRON, LEAF, PAPER
from ..wear import crack
from ..world import Decal
from .palette import BRICK, STONE

WALL = Masonry(
    BRICK, STONE, PAPER,
    surface="""bcddddcdbccccddd bcccccccbccccccc bcccccccbccccccc bbbbbbbbbbbbbbbb
               cdddbccddddcbccc ccccbcccccccbccc ccccbcccccccbccc bbbbbbbbbbbbbbbb""",
    corner="""4444441 4333331 4333331 4332331 4333331 4333331 3222221 1111111
              44441.. 43331.. 43331.. 43231.. 43331.. 43331.. 32221.. 11111..""",
    coping="""5555555555555555 2444444444444444 2433333343333333 1222222222222222 0000000000000000
              aefaaefaaefaaefa adeaadeaadeaadea baabbaabbaabbaab""",
    ledge="55555555 33333333 11111111 DC.DC.DC DC.DC.DC B..B..B.",
    marks=("eeeeeee ddddddd ddddddd", "bbbbb bbbbb", "..a .a. .a. a.."))


def tops() -> list[Picture]:
    bands = [floors.paving(ramp, 32, 8) for ramp in (
        (0x30345C, 0x444C7C, 0x566294, 0x6272A4), (0x9C8880, 0xC0AC98, 0xE0CCB0, 0xECDCC0),
        (0x2C4C48, 0x487460, 0x609474, 0x74A880))]
    return [*bands, floors.boards(STONE[1:5])]


def fittings() -> list[Decal]:
    return decals(label, number_plate, notice, poster, air_brick, cracked, weeds, drainpipe,
                  blind_arch, ivy)


def air_brick() -> Picture:
    picture = tile()
    block(picture, 1, 4, 14, 8, IRON[1:4])
    picture.fill((abs(picture.xs - 8) < 6) & (abs(picture.ys - 7.5) < 2) & (picture.xs % 2 == 1),
                 IRON[0])
    return picture


def cracked() -> Picture:
    return crack(BRICK, 3)


def weeds() -> Picture:
    picture = tile()
    foliage(picture, [(6, 10, 4, 3), (11, 12, 3, 2)], LEAF[:4], 3, 1.4)
    for x, y in ((4, 7), (8, 8), (11, 10)):
        picture.dot(x, y, PAPER[4])
    return picture


def drainpipe() -> Picture:
    picture = Picture(16, 32)
    picture.rect(5, 0, 1, 32, BRICK[0])
    cylinder(picture, 6, 0, 4, 32, IRON[1:4])
    for y in (5, 21):
        block(picture, 4, y, 8, 3, IRON[1:4])
    return picture


def blind_arch() -> Picture:
    picture = Picture(32, 32)
    arch(picture, 1, 2, 30, 30, BRICK[4])
    picture.step((picture.xs + picture.ys) % 4 == 0, BRICK, -2)
    arch(picture, 5, 6, 22, 26, BRICK[0])
    arch(picture, 5, 9, 19, 23, BRICK[1])
    block(picture, 13, 1, 6, 7, STONE[2:])
    return picture


def ivy() -> Picture:
    picture = Picture(32, 32)
    for x in range(5, 30, 7):
        vine(picture, x, 3, 14 + x * 5 % 15, LEAF[1:])
    foliage(picture, [(10, 6, 7, 4), (22, 5, 7, 3), (16, 12, 5, 4)], LEAF[:4], 8, 1.6)
    return picture
