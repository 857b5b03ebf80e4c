"""The great gatehouse: two drum towers, and a portcullis that is stuck half open."""

from ..brushes import arch, block, foliage, vine
from ..common1.building import archway, battlements, cornice, flame, roof, tower, wall
from ..noise import facets
from ..picture import CLEAR, Picture
from .carvings import seated_fox
from .palette import BARK, BLOOM, MOSS, SPIRIT, STONE

WIDTH, HEIGHT, MIDDLE = 272, 248, 136
SLATES = (0x2C2448, 0x443870, 0x5C4C94, 0x8070B8)


def landmark() -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    wall(picture, (70, 96, 132, 152), STONE, 5, (12, 6))
    battlements(picture, 80, 92, 112, 10, STONE[4:])
    cornice(picture, 70, 92, 132, (STONE[2], *STONE[5:]))
    seated_fox(picture, MIDDLE - 20, 28, 1, STONE[5:])
    block(picture, MIDDLE - 22, 83, 44, 10, STONE[5:])
    for width in (10, 20):
        picture.step((picture.xs > 195 - width) | (picture.xs < 77 + width / 4), STONE, -1)
    _gate(picture)
    for x in (MIDDLE - 28, MIDDLE - 4, MIDDLE + 20):
        _lit_window(picture, x, 110)
    for x in (46, WIDTH - 46):
        _drum(picture, x)
    roof(picture, [(WIDTH - 86, 66), (WIDTH - 62, 36), (WIDTH - 46, 2), (WIDTH - 30, 36),
                   (WIDTH - 6, 66)], SLATES)
    battlements(picture, 10, 66, 72, 11, STONE[4:])
    picture.fill(picture.xs + picture.ys + facets(picture, 10, 6, 1) * 7 < 98, CLEAR)
    for x, y, length in ((26, 84, 70), (36, 78, 40), (96, 96, 36), (246, 164, 44), (18, 166, 40)):
        vine(picture, x, y, length, MOSS[2:])
        foliage(picture, [(x, y, 9, 5)], MOSS[1:6], x, 1.8)
    foliage(picture, [(20, 236, 15, 11), (250, 240, 16, 8), (80, 242, 10, 6)], MOSS[1:6], 2, 2)
    picture.outline(STONE[1])
    return picture


def _lit_window(picture: Picture, x: int, y: int) -> None:
    archway(picture, (x, y, 8, 18), 3, STONE[4::2], SPIRIT[1])
    flame(picture, x + 4, y + 18, 11, x, SPIRIT)


def _drum(picture: Picture, x: int) -> None:
    for lines, radii in (((80, 216), (31, 33)), ((216, HEIGHT), (34, 40)), ((66, 82), (37, 37)),
                         ((158, 163), (35, 35))):
        tower(picture, x, lines, radii, STONE[2:8], 6)
    for left in range(x - 33, x + 31, 9):
        block(picture, left, 82, 4, 6, STONE[3 + (left > x - 10):])
    _lit_window(picture, x - 2, 178)
    picture.polygon([(x - 7, 98), (x + 13, 98), (x + 13, 146), (x + 3, 137), (x - 7, 146)],
                    BLOOM[0])
    picture.stamp(x - 2, 110, """x.........x xx.......xx xxx.....xxx xxxxxxxxxxx xxxxxxxxxxx
                                 xx.xxxxx.xx xxxxxxxxxxx .xxxxxxxxx. ...xxxxx... ....xxx....""",
                  {"x": BLOOM[2]})
    block(picture, x - 10, 96, 26, 3, BARK[2:])


def _gate(picture: Picture) -> None:
    archway(picture, (MIDDLE - 36, 150, 72, 98), 9, STONE[5:], STONE[3])
    passage, bars = picture.blank(), picture.blank()
    arch(passage, MIDDLE - 31, 155, 62, 93, STONE[0])
    arch(passage, MIDDLE - 18, 196, 36, 52, STONE[2])
    for y in range(162, 200, 9):
        bars.rect(0, y, WIDTH, 2, BARK[2])
    for x in range(MIDDLE - 28, MIDDLE + 30, 9):
        block(bars, x, 150, 3, 54, BARK[2:])
    passage.overlay(bars)
    picture.paste(passage)
