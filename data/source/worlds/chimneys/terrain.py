"""Riveted iron plates between girders."""

from random import Random

from ..noise import noise
from ..picture import Picture
from ..town import floors
from ..town.masonry import Masonry
from .palette import RUST, SOOT, STEEL

PLATES = (0x1C1820, 0x34303A, 0x3E3A44, 0x48424A, 0x645A5E, 0x847470)
RUSTED = (0x4C3838, 0x5C4038)

WALL = Masonry(
    SOOT, STEEL, RUST,
    surface="""cccccccccccccccc ccccccccccdccccc ccdccccccccccccc cccccccccccccccc
               cccccccbcccccccc cccccccccccccdcc cccccccccccccccc cccbcccccccccccc""",
    corner="3421123a 3422223a 3422223a 3425423a 3424123a 3421223a 3422223a 3422223a",
    coping="""55555555 44444444 22222222 11111111 D1aaaa1C 1Daaa1C1 a1Da1C1a aa1DC1aa 44444444
              22252222 11111111 00000000""",
    ledge="55555555 33333333 00000000 DC0..0CB .DC00CB. 33333333 00000000",
    marks=("bb. .bb", "ed ba", "d... .d.. ..dd"))


def tops() -> list[Picture]:
    return [floors.sheets((0x161830, 0x202444, 0x30385E, 0x404A78), 4),
            floors.tread_plate((0x988070, 0xC4AC90, 0xE4D0AC, 0xF8E8C8)),
            floors.tread_plate((0x24443C, 0x386850, 0x4C8864, 0x70A87C)),
            floors.tread_plate(STEEL[1:5])]


def relief() -> Picture:
    wall, random = Picture(384, 192, wraps=True), Random(2)
    for y in range(0, 192, 32):
        for x in range(y, 384 + y, 64):
            wall.rect(x, y, 64, 32, PLATES[0])
            wall.rect(x + 1, y, 63, 31, PLATES[4])
            wall.rect(x + 1, y + 1, 62, 30, random.choice((*PLATES[1:4], PLATES[2], RUSTED[0])))
            for dx in range(4, 62, 8):
                if random.random() < 0.25:
                    wall.rect(x + dx, y + 5, 2, random.randint(5, 22), RUSTED[1])
                for dy in (3, 26):
                    _rivet(wall, x + dx, y + dy)
    wall.step(noise(wall, 5, 40, 3) + noise(wall, 90, 60, 4) > 0.8, PLATES[1:], -1)
    girders = wall.blank()
    girders.rect(0, 0, 384, 10, PLATES[3])
    for x in (0, 192):
        girders.rect(x - 6, 0, 12, 192, PLATES[3])
    girders.line([(0, 186), (92, 4), (186, 186)], PLATES[3], 7)
    wall.fill(wall.moved(girders.opaque, -3, 3), PLATES[0])
    girders.fill(girders.edge(1, 0) | girders.edge(0, -1) | (girders.ys == 0), PLATES[5])
    wall.paste(girders)
    for along in range(4, 192, 8):
        for x, y in ((-1, along), (191, along), (along, 4), (along + 192, 4)):
            _rivet(wall, x, y)
    return WALL.relief(wall)


def _rivet(wall: Picture, x: int, y: int) -> None:
    wall.rect(x - 1, y + 1, 2, 2, PLATES[0])
    wall.rect(x, y, 2, 2, PLATES[5])
