"""Mossy ashlar: lit along its edges, and sinking into shadow within."""

from random import Random

from ..brushes import block, flecks
from ..cell import TILE, Cell, by_column, tile
from ..noise import noise
from ..picture import Picture, legend
from ..sheet import SIDE_LENGTH, SIDE_WIDTH, TOP_LENGTH, top_band
from .palette import BARK, BLOOM, MOSS, PATH, STONE

COURSE = 8
# The upright joints of the upper and lower course, by variant. A stone that runs off the
# tile takes its tone from the border, so it matches whichever tile continues it.
JOINTS = (((11,), (5,)), ((2, 14), (8,)), ((7,), (1, 13)), ((4, 12), (9,)), ((13,), (3, 10)),
          ((1, 15), (6, 13)), ((5,), (2, 15)), ((3, 14), (7,)), ((9,), (3,)), ((2, 13), (10,)))
RAISED, GREAT_BLOCK = (3, 5, 7), 4  # Variants whose stones stand proud of the wall.
TURF = ("4455443344565444", "4346776433455434", "4554334457986544", "4433455443344554",
        "4578654334676434")
MARKS = {
    1: (6, 1, "..1... ..11.. ...1.1 ...11. ....1."),
    6: (1, 7, "..bb.....bb... bccbb.bbbccb.. .bb....b.bb... .b........b... .b............"),
    7: (5, 1, "2222222 2.....2 2.222.2 2.2...2 2.22222"),
    8: (3, 4, "....c.... .b..cb.c. .cb.b.cb. ..bbabb.. ...aaa... ....a...."),
    9: (2, 0, """.111000000. 11000000001 10001111111 00111111111 00111111111 00111111331
                 33333333333"""),
}


def face(cell: Cell) -> Picture:
    picture = tile()
    picture.rect(0, 0, TILE, TILE, STONE[1])
    for course, joints in enumerate(JOINTS[cell.variant]):
        for left, right in zip((-4, *joints), (*joints, TILE + 4)):
            _stone(picture, cell, left, right, course * COURSE)
    if cell.enclosed and cell.variant == GREAT_BLOCK:
        picture.rect(0, 0, TILE, TILE, STONE[1])
        block(picture, 1, 0, 14, 15, STONE[2:])
        picture.stamp(1, 0, "11 1. .. .. .. ....22 .. .. .. .. .......222", legend(STONE))
    if cell.enclosed and cell.variant in MARKS:
        picture.stamp(*MARKS[cell.variant], legend(STONE) | legend(MOSS, "abcdefg"))
    picture.step(cell.right == 0, STONE, 2)
    picture.fill((cell.left == 0) | (cell.below == 0), STONE[0])
    _turf(picture, cell)
    return picture


def _stone(picture: Picture, cell: Cell, left: int, right: int, y: int) -> None:
    whole = left >= 0 and right <= TILE
    x = (left + right) / 2 if whole else 0 if left < 0 else TILE
    depth = cell.depth(x, y + COURSE / 2)
    tone = 5 if depth < 9 else 4 if depth < 14 else 2
    if whole and (cell.variant in RAISED if cell.enclosed else (left + y) % 3 == 1):
        tone += 1
    width = right - left - 1
    if tone == 2:
        picture.rect(left, y, width, COURSE - 1, STONE[2])
        picture.rect(left + 2, y, width - 2, 1, STONE[3])
        picture.rect(right - 2, y + 1, 1, 2, STONE[3])
        picture.dot(left, y + COURSE - 2, STONE[1])
        return
    block(picture, left, y, width, COURSE - 1, STONE[tone - 1:])
    picture.dot(left, y, STONE[1])
    picture.dot(right - 2, y + COURSE - 2, STONE[1])
    random = Random(cell.variant * 64 + left + y)
    picture.rect(random.randint(max(left, 0) + 1, max(left, 0) + 3), y + random.randint(2, 4),
                 2, 1, STONE[tone - 1])


def _turf(picture: Picture, cell: Cell) -> None:
    hang = by_column(TURF[cell.variant % len(TURF)])
    picture.step(cell.above <= hang + 1, STONE, -1)
    picture.fill(cell.above <= hang, MOSS[0])
    picture.fill(cell.above < hang, MOSS[2])
    picture.fill(cell.above < hang - 1.5, MOSS[3])
    picture.fill(cell.above < hang // 2, MOSS[4])
    picture.fill(cell.above == 0, MOSS[5])
    picture.fill((cell.below < by_column("0012210000123100")) & (cell.above > 8), MOSS[1])


def one_way(left_end: bool, right_end: bool) -> Picture:
    picture = tile()
    picture.stamp(0, 0, """4444444b44b44444 3333333a33a33233 3223333a22a33333 2222122a22a22222
                           0000000a00a00000 ........aa......""",
                  legend(BARK) | legend(PATH[1::2], "ab"))
    if left_end:
        picture.stamp(0, 1, "0 0 0 0 .0230 .0230 ..020 ...0", legend(BARK))
    if right_end:
        picture.stamp(11, 1, "....4 ....4 ....3 ....0 0230. 0230. 020.. .0...", legend(BARK))
    return picture


def tops() -> list[Picture]:
    return [_grass(2, 1), _path(), _grass(4, 7), _planks()]


def _grass(tone: int, seed: int) -> Picture:
    band = top_band(MOSS[tone])
    patches = noise(band, 18, 5, seed) + noise(band, 3, 1, seed + 1) * 0.4
    random = Random(seed)
    for y, x in zip(*(patches < -0.3).nonzero()):
        if random.random() < 0.16:
            band.stamp(x, y, "x.x xxx", {"x": MOSS[3]})
    for _ in range(26):
        band.stamp(random.randrange(TOP_LENGTH), random.randrange(1, 13),
                   random.choice(("2.2 010", ".22 00.", "2 0", "222")), legend(MOSS[tone - 1:]))
    for _ in range(tone):
        band.stamp(random.randrange(TOP_LENGTH), random.randrange(2, 12), "c....b a....a",
                   {"a": MOSS[tone - 1], "b": BLOOM[tone // 2 - 1], "c": BLOOM[tone // 2]})
    band.rect(0, 0, TOP_LENGTH, 1, MOSS[tone - 1])
    return band


def _path() -> Picture:
    band = top_band(PATH[2])
    band.fill(noise(band, 14, 3, 3) < -0.5, PATH[1])
    for x, y, width in ((3, 3, 13), (12, 8, 10), (19, 3, 8), (44, 7, 14), (55, 3, 9), (61, 9, 7),
                        (84, 4, 12), (93, 9, 11), (99, 4, 7), (116, 8, 6)):
        band.rect(x, y + 1, width - 1, 3, PATH[1])
        band.rect(x + 1, y, width - 1, 3, PATH[3])
    flecks(band, PATH[0], 12, (1, 2), 4)
    verge = noise(band, 4, 8, 5) * 1.8
    band.fill((band.ys < 1.6 + verge) | (band.ys > 14 + verge), PATH[1])
    band.fill((band.ys < 0.6 + verge) | (band.ys > 15 + verge), MOSS[3])
    return band


def _planks() -> Picture:
    band = top_band(BARK[3])
    for x in range(0, TOP_LENGTH, 8):
        band.rect(x, 0, 1, TILE, BARK[1])
        band.rect(x + 7, 0, 1, TILE, BARK[4])
        band.rect(x + 3, x * 5 % 11, 1, 4, BARK[2])
    band.rect(0, 0, TOP_LENGTH, 1, BARK[4])
    return band


def side() -> Picture:
    picture = Picture(SIDE_WIDTH, SIDE_LENGTH)
    picture.rect(0, 0, SIDE_WIDTH, SIDE_LENGTH, STONE[1])
    for course, tone in enumerate((3, 3, 2, 3, 4, 3, 2, 3)):
        picture.rect(0, course * COURSE, SIDE_WIDTH, COURSE - 1, STONE[tone])
        picture.rect(2 + course * 3 % 4, course * COURSE, 1, COURSE, STONE[1])
    picture.stamp(1, 24, "1221. .121. .11.. .1...", legend(MOSS))
    return picture
