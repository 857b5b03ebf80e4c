"""House fronts in painted plaster, under a cornice of pantiles."""

from random import Random

from ..brushes import arch, block, brickwork
from ..noise import noise
from ..picture import Picture, Ramp, legend
from ..town import floors
from ..town.masonry import Masonry
from ..town.palette import PAPER, WOOD

PLASTER = (0x4A3448, 0x785850, 0x805E54, 0x866458, 0xA07C68, 0xB8947C)
PANTILE = (0x54303C, 0x84483C, 0xAC6848, 0xCC8C5C, 0xE8B880)
# Each has a line, a shade, the paint itself, and the colour of its shutters.
PAINTS = ((0x784C48, 0xA45C5C, 0xBC706C, 0x547870), (0x4C6450, 0x5C7C60, 0x6C8C6C, 0x845454),
          (0x845C3C, 0xA8743C, 0xC08C48, 0x547870), (0x744C5C, 0x905C70, 0xA47080, 0x986C48))
STUCCO = (0xA88470, 0xC49C84)
BRICKS = (0x784438, 0x9C5840, 0xAC6848)

WALL = Masonry(
    PLASTER, (0x4A3448, *PAPER), PANTILE,
    surface="""cccccccccccccccc ccccdccccccccbcc cccccccccccccccc ccccccccbccccccc
               cbcccccccccccddc cccccccccccccccc ccccccdccccccccc cccccccccccbcccc""",
    corner="""45444443a 34333333a 34333333a 34333333a 34333333a 34333333a 23222222a 11111111a
              45443a... 34333a... 34333a... 34333a... 34333a... 34333a... 23222a... 11111a...""",
    coping="""55555555 44444444 33333333 11111111 CDDDDCBA CDEDDCBA BCDDCCBA ABCCBBA2 2AAAAA23
              33333333 aaaaaaaa""",
    ledge="55555555 33333333 00000000 DDDD5555 DDDD5555 CCCC4444 AAAA1111",
    marks=("b... .b.. .bb. ...b", "ddd. .ddd", "bb.bbb ...... .bbb.."))


def tops() -> list[Picture]:
    return [floors.paving((0x1C2040, 0x242C54, 0x323E6C, 0x42528A), 8, 4),
            floors.paving((0xA8947C, 0xD2C0A0, 0xEEE0BC, 0xFCF4D8), 8, 4),
            floors.paving((0x2C6450, 0x448862, 0x58A472, 0x7CC088), 16, 8),
            floors.boards(WOOD[1:])]


def relief() -> Picture:
    """Neighbours who each chose their own paint."""
    wall = Picture(512, 192, wraps=True)
    x = 0
    for width, paint in zip((144, 112, 144, 112), PAINTS):
        wall.paste(_front(width, paint), x)
        x += width
    return WALL.relief(wall)


def _front(width: int, paint: Ramp) -> Picture:
    front, random = Picture(width, 192), Random(paint[0])
    front.rect(0, 0, width, 192, paint[2])
    front.fill(noise(front, 14, 30, paint[0]) * 9 + 12 > front.ys % 96, paint[1])
    for y in (0, 96):
        bays = range(16, width - 24, 40)
        bare = random.choice(bays)
        for x in bays:
            if x == bare:
                _old_bills(front, x, y + 34, random)
            else:
                _shutters(front, x + 4, y + 34, paint)
        _bare_bricks(front, random.randrange(8, width - 48, 8), y + 76, random)
        front.rect(0, y, width, 5, STUCCO[1])
        front.rect(0, y + 5, width, 2, paint[0])
        frieze = random.choice(("...1.... ..111... .11.11.. 11.1.11. .11.11.. ..111... ...1....",
                                "1111111. 1.....1. 1.111.1. 1.1...1. 1.11111. 1....... 11111111"))
        for x in range(0, width, 8):
            front.stamp(x, y + 11, frieze, legend(STUCCO))
    front.rect(width - 9, 0, 2, 192, paint[0])
    for y in range(0, 192, 12):
        block(front, width - 7, y, 7, 12, (STUCCO[0], STUCCO[1], STUCCO[1]))
    return front


def _shutters(front: Picture, x: int, y: int, paint: Ramp) -> None:
    arch(front, x - 4, y - 1, 26, 37, paint[1])
    arch(front, x - 2, y - 3, 26, 36, STUCCO[1])
    arch(front, x + 1, y, 20, 33, paint[3])
    slats = (front.ys % 3 == 0) & (abs(abs(front.xs - x - 11) - 5) < 3) | (front.xs == x + 11)
    front.fill(front.coloured(paint[3]) & slats, PLASTER[0])
    front.rect(x - 4, y + 33, 30, 3, STUCCO[1])
    front.rect(x - 5, y + 36, 29, 2, paint[0])


def _old_bills(front: Picture, x: int, y: int, random: Random) -> None:
    for dx, dy in ((-2, -4), (15, 2), (3, 16)):
        ink = random.choice(PAINTS)[3]
        block(front, x + dx, y + dy, 18, 23, (PLASTER[1], STUCCO[1], STUCCO[1]))
        front.ellipse(x + dx + 9, y + dy + 8, 5, 5, ink)
        for line, length in ((15, 12), (18, 8)):
            front.rect(x + dx + 3, y + dy + line, length, 1, ink)


def _bare_bricks(front: Picture, x: int, y: int, random: Random) -> None:
    bare = front.blank()
    for course, count in enumerate((2, 4, 3, 2)):
        bare.rect(x + course % 2 * 4 + random.choice((0, 8)), y + course * 4, count * 8, 4,
                  BRICKS[1])
    brickwork(bare, bare.opaque, BRICKS, (8, 4), x)
    bare.fill(bare.edge(1, -1), BRICKS[0])
    front.paste(bare)
