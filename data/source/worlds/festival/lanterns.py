"""Paper lanterns and other trimmings. All are ribbed and tasselled, unlike a coin."""

import numpy as np

from ..brushes import arch, block
from ..cell import tile
from ..picture import Picture, Point, Ramp, legend
from ..town.forms import decals, pennants, swag
from ..town.palette import BRASS, FLAME, INK, PAPER, PLUM, ROSE, TEAL
from ..world import Decal

GLOWS = ((*ROSE[2:], 0xFFE8DC), (*TEAL[2:], 0xE4FCE4), (*PLUM[2:], 0xF8DCF0), FLAME[1:])


def draw() -> list[Decal]:
    return decals(lit_window, long_lantern, paper_fan, mask, lantern_pair, rose_lantern,
                  teal_lantern, flags, rosette)


def lantern(picture: Picture, hook: Point, rx: float, ry: float, glow: Ramp) -> None:
    x, y = hook[0], hook[1] + ry + 1
    for tone, colour in enumerate(glow):
        picture.ellipse(x, y, rx * (1 - tone * 0.22), ry * (1 - tone * 0.19), colour)
    if rx > 3:
        picture.step((abs(picture.across(x)) <= rx) & (abs(picture.ys - y) <= ry)
                     & ((picture.ys - int(y)) % 3 == 0), glow, -1)
        for end in (y - ry - 1, y + ry - 1):
            picture.rect(x - rx // 2, end, rx // 2 * 2, 2, BRASS[0])
        picture.rect(x - 1, y + ry + 1, 2, 3, glow[0])


def _hung(glow: Ramp) -> Picture:
    picture = tile()
    lantern(picture, (8, 1), 6, 5, glow)
    return picture


def rose_lantern() -> Picture:
    return _hung(GLOWS[0])


def teal_lantern() -> Picture:
    return _hung(GLOWS[1])


def long_lantern() -> Picture:
    picture = Picture(16, 32)
    lantern(picture, (8, 2), 6, 12, GLOWS[2])
    return picture


def lantern_pair() -> Picture:
    picture = Picture(32, 32)
    for x, y, glow in ((9, 4, GLOWS[0]), (23, 13, GLOWS[1])):
        picture.rect(x, 0, 1, y, BRASS[2])
        lantern(picture, (x, y), 8, 7, glow)
    return picture


def lit_window() -> Picture:
    picture = Picture(16, 32)
    arch(picture, 1, 2, 14, 27, BRASS[1])
    arch(picture, 3, 4, 10, 24, FLAME[2])
    picture.fill(picture.coloured(FLAME[2]) & (abs(picture.xs - 7.5) > (picture.ys - 4) / 4),
                 ROSE[2])
    picture.stamp(5, 19, "x...x xx.xx xxxxx xxxxx .xxx. xxxxx xxxxx xxxxx", {"x": FLAME[0]})
    block(picture, 0, 27, 16, 3, BRASS[1:])
    return picture


def pleated(radius: int, ramps: tuple[Ramp, Ramp]) -> Picture:
    picture = Picture(radius * 2, radius * 2)
    dx, dy = picture.xs - radius + 0.5, picture.ys - radius + 0.5
    reach, pleat = np.hypot(dx, dy) / radius, np.arctan2(dy, dx) * (radius // 2 + 2) / np.pi % 2
    for share, ramp in ((0.95, ramps[0]), (0.6, PAPER), (0.42, ramps[1])):
        picture.shade(reach < share, ramp[2:4], pleat)
    return picture


def paper_fan() -> Picture:
    return pleated(16, (TEAL, PLUM))


def rosette() -> Picture:
    return pleated(8, (PLUM, TEAL))


def mask() -> Picture:
    picture = Picture(32, 32)
    half = """4.......... 44......... 4c4........ 4cc4....... 4ccc4444444 44444444444 34444444c4c
              344444444c4 34ckk444444 344ckkk4444 33444444444 3cc44444444 .3344444444 .3cc4444444
              ..334444444 ...33344444 .....334444 .......33kk ........33k .........33"""
    picture.stamp(5, 5, " ".join(line + line[::-1] for line in half.split()),
                  legend(PAPER) | {"c": TEAL[2], "k": INK})
    picture.outline(INK)
    return picture


def flags() -> Picture:
    """It joins on to itself sideways."""
    picture = tile()
    swag(picture, (0, 2), (16, 2), 2, 8, BRASS[2])
    pennants(picture, [(4, 4), (12, 4)], 3)
    return picture
