"""Timber frames filled with daub, down which the dye has run."""

from random import Random

from ..noise import noise
from ..picture import Picture
from ..town import floors
from ..town.masonry import Masonry
from ..town.palette import INDIGO, WOOD

DAUB = (0x3A2630, 0x6A503C, 0x745840, 0x7A5E44, 0x94744E, 0xB08C5C)
SUNLIT = (0x98784C, 0xB08C5C, 0xB89464)
BEAM = (0x644834, 0x705038, 0x84603C)
STAINS = (0x98505C, 0x5C5C68, 0x5C8060, 0x845468)

WALL = Masonry(
    DAUB, (*WOOD, 0xE8CC98), INDIGO,
    surface="""cccccccccccccccc ccddccccccccbccc cccccccccccccccc cccccccccddccccc
               cbcccccccccccccc cccccccccccccddc cccccbbccccccccc cccccccccccccccc""",
    corner="""3433232a 3433232a 3423332a 3423332a 3433332a 3433232a 3405232a 3400232a
              3433332a 3432332a 3432332a 3432322a 3433322a 3433322a 3433332a 3433332a""",
    coping="""5555555555555555 4444444444444444 3333222333333333 3333333333222233
              2222222222222222 0000000000000000 aa3443aaaaaaaaaa ..3223a.........
              ..2222a......... ..aaaaa.........""",
    ledge="""5555555555555555 3333DDDDDD333333 1111CCCDCC111111 0000CBCDCB000000 ....CBCCCB......
             ....EDEEED...... ....AAAAAA......""",
    marks=("b... .bb. ...b", "eee. .ddd", "b.b.b .b.b. b.b.b"))


def tops() -> list[Picture]:
    return [floors.boards((0x1C1C3C, 0x24284C, 0x343C68, 0x444E84)),
            floors.boards((0xA88860, 0xD0B888, 0xF0DEB0, 0xFCF0CC)),
            floors.boards((0x38603C, 0x548448, 0x6CA458, 0x8CBC6C)), floors.boards(WOOD[1:])]


def relief() -> Picture:
    wall, random = Picture(384, 192, wraps=True), Random(4)
    wall.shade(~wall.opaque, SUNLIT[1:], 1.3 + noise(wall, 18, 12, 1))
    for i in range(8):
        x, y = i * 48 + random.randrange(8, 24), (0, 128, 64)[i % 3]
        for dx in range(0, 20, 2):
            wall.rect(x + dx, y, 2, 12 + random.random() ** 2 * (44 - abs(dx - 9) * 4),
                      STAINS[i % 4])
    frame = wall.blank()
    for y in range(0, 192, 64):
        frame.rect(0, y, 384, 7, BEAM[1])
        for x in range(0, 384, 48):
            frame.rect(x - 3, y, 6, 64, BEAM[1])
            for brace in random.choice(_BRACES):
                frame.line([(x - 2 + dx, y + dy) for dx, dy in brace], BEAM[1], 4)
    wall.fill(wall.moved(frame.opaque, -2, 3) & wall.coloured(*SUNLIT), SUNLIT[0])
    frame.fill(frame.opaque & (noise(frame, 9, 1, 2) > 0.5), BEAM[0])
    frame.fill(frame.edge(1, -1), BEAM[2])
    wall.paste(frame)
    return WALL.relief(wall)


# The timbers of one bay.
_BRACES = ([[(0, 60), (48, 4)]], [[(0, 4), (48, 60)]], [[(24, 4), (24, 60)], [(0, 36), (48, 36)]],
           [[(0, 26), (20, 4)], [(28, 4), (48, 26)]],
           [[(0, 36), (48, 36), (0, 61)], [(0, 36), (48, 61)]])
