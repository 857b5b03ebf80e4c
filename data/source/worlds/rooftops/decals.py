"""Windows, pipes and signs to lay over the brickwork."""

import math

from ..brushes import arch, block, cylinder
from ..cell import tile
from ..picture import Picture, Ramp, legend
from ..wear import crack
from ..world import Decal
from .palette import BRICK, COPPER, GASLIGHT, LIME, NEON, SLATE, VIOLET


def draw() -> list[Decal]:
    return [
        Decal("drainpipe_top", 92, _drainpipe(0, 16, "3444444443 .23333432. ..123321..")),
        Decal("drainpipe_middle", 93, _drainpipe(6, 16, ".01233410. .00111100.")),
        Decal("drainpipe_end", 94, _drainpipe(9, 10, "..123443.. ...123443. ....12001.")),
        Decal("string_course", 95, _string_course()),
        Decal("window_lit", 96, _window(32, GASLIGHT)),
        Decal("window_dark", 97, _window(32, SLATE)),
        Decal("clock", 98, _clock()), Decal("shuttered_window", 100, _shuttered_window()),
        Decal("neon_cat", 102, _neon_cat()),
        Decal("crack", 112, crack(BRICK, 3)), Decal("crack_wide", 113, crack(BRICK, 9)),
        Decal("small_window_lit", 114, _window(16, GASLIGHT)),
        Decal("small_window_dark", 115, _window(16, SLATE)),
        Decal("louvre", 116, _louvre()), Decal("poster", 117, _poster()),
        Decal("bull_eye", 118, _bull_eye()), Decal("plaster", 119, _plaster()),
    ]


def _drainpipe(y: int, length: int, fitting: str) -> Picture:
    picture = tile()
    picture.rect(5, 0, 1, length, BRICK[0])
    cylinder(picture, 6, 0, 4, length, COPPER[1:4])
    picture.stamp(3, y, fitting, legend(COPPER))
    return picture


def _string_course() -> Picture:
    picture = tile()
    block(picture, 0, 6, 16, 4, LIME)
    picture.rect(0, 10, 16, 1, BRICK[0])
    return picture


def _window(height: int, glass: Ramp) -> Picture:
    picture = Picture(16, height)
    top, sill = height // 16 * 2 - 2, height - 3 - height // 32 * 2
    arch(picture, 1, top, 14, 8, LIME[1])
    picture.rect(7, top, 2, 3, LIME[2])
    arch(picture, 3, top + 2, 10, sill - top - 2, BRICK[0])
    arch(picture, 4, top + 3, 8, sill - top - 3, glass[1])
    pane = picture.coloured(glass[1])
    picture.fill(pane & (picture.ys - top > 5 + abs(picture.xs - 7.5) ** 2 / 2), glass[2])
    picture.fill(pane & ((picture.xs + picture.ys) % 17 == 1), glass[3])
    picture.fill(pane & ((picture.xs == 8) | ((picture.ys - top) % 8 == 7)), BRICK[2])
    block(picture, 1, sill, 14, 2, LIME)
    picture.rect(2, sill + 2, 12, 1, BRICK[0])
    return picture


def _dial(picture: Picture, radius: int, glass: int) -> None:
    for inset, colour in ((0, BRICK[0]), (1, LIME[2]), (2, LIME[1]), (3, BRICK[0]), (4, glass)):
        picture.ellipse(radius, radius, radius - inset, radius - inset, colour)


def _clock() -> Picture:
    picture = Picture(32, 32)
    _dial(picture, 16, LIME[3])
    picture.ellipse(15.5, 16.5, 8, 8, LIME[4])
    for hour in range(12):
        dx, dy = math.sin(hour * math.tau / 12), math.cos(hour * math.tau / 12)
        picture.line([(15.5 + dx * reach, 15.5 + dy * reach) for reach in (9.5, 10.5)], LIME[0])
    picture.line([(11, 12), (16, 16), (21, 9)], BRICK[0])
    return picture


def _bull_eye() -> Picture:
    picture = tile()
    _dial(picture, 8, SLATE[3])
    picture.stamp(4, 4, "....0... .45.0... .5..0... ....0... 00000000 ....0... ....0... ....0...",
                  legend(SLATE))
    return picture


def _shuttered_window() -> Picture:
    picture = Picture(32, 32)
    picture.paste(_window(32, GASLIGHT), 8)
    for x in (3, 23):
        block(picture, x, 9, 6, 18, COPPER)
        for y in range(11, 25, 2):
            picture.rect(x + 2, y, 3, 1, COPPER[0])
    picture.stamp(12, 19, "0..0... 0000... 0000... .000... .0000.0 00000.0 00000.0 000000.",
                  legend(BRICK))
    return picture


def _neon_cat() -> Picture:
    picture = Picture(32, 32)
    picture.line([(6, 14), (6, 4), (12, 9), (19, 9), (25, 4), (25, 14), (26, 19), (21, 25),
                  (10, 25), (5, 19), (6, 14)], VIOLET[1])
    picture.fill(picture.edge(0, -1) & (picture.ys < 10), VIOLET[2])
    picture.outline(VIOLET[0])
    picture.stamp(9, 15, ".33......33. 2..2....2..2 ............ .....33..... ...2.22.2... "
                  "....2..2....", legend(NEON))
    return picture


def _louvre() -> Picture:
    picture = tile()
    block(picture, 1, 2, 14, 12, SLATE[2:])
    for y in (4, 7, 10):
        picture.rect(3, y, 10, 2, SLATE[0])
    return picture


def _poster() -> Picture:
    picture = tile()
    picture.stamp(3, 1, """3333333333 3aaaaaaaa3 3aaa44aaa3 3aa44aaaa3 3aa44aaba3 3aaa44aaa3
                           3aaaaaaaa3 3333333333 3111131113 3333333333 31131113.. 3333332...
                           33.33.....""", legend(LIME) | legend(VIOLET, "ab"))
    return picture


def _plaster() -> Picture:
    picture = tile()
    picture.polygon([(1, 5), (6, 2), (13, 3), (15, 8), (11, 9), (10, 14), (4, 12)], LIME[0])
    picture.fill(picture.edge(0, -1), LIME[1])
    picture.line([(7, 3), (8, 7), (5, 10)], BRICK[1])
    return picture
