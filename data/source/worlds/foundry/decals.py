"""Fire behind bars, and machinery, to lay over the plate."""

from ..brushes import arch, block
from ..cell import tile
from ..noise import noise
from ..picture import Picture, legend
from ..underground.fittings import chain, dial, lantern, mount, wheel
from ..underground.ground import numbered
from ..underground.shapes import inked
from ..world import Decal
from .palette import CAST, FIREBRICK, IRON, MELT, RUST


def draw() -> list[Decal]:
    return numbered({
        "channel": _channel(), "channel_upright": _channel_upright(), "fire_door": _fire_door(),
        "gears": _gears(), "gauge": _gauge(), "lamp": _lamp(), "chain": _chain(),
        "makers_plate": _makers_plate()})


def _channel() -> Picture:
    """Molten iron behind a grille, so that it is plainly out of reach. It repeats sideways."""
    picture = Picture(16, 16, wraps=True)
    for y, tone in enumerate((0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 5, 3, 0), 2):
        picture.rect(0, y, 16, 1, IRON[tone])
    picture.shade((abs(picture.ys - 8) < 4) & (picture.xs % 8 > 1), MELT[:4],
                  3.4 - abs(picture.ys - 8) * 0.8 + noise(picture, 4, 2, 1) * 0.7)
    return picture


def _channel_upright() -> Picture:
    picture = tile()
    picture.pixels[:] = _channel().pixels.T
    return picture


def _fire_door() -> Picture:
    picture = Picture(32, 32)
    arch(picture, 2, 2, 28, 28, FIREBRICK[2])
    picture.step((picture.ys % 5 == 0) | (picture.xs == 16), FIREBRICK, -1)
    arch(picture, 6, 6, 20, 22, IRON[0])
    picture.shade(picture.coloured(IRON[0]) & (picture.xs % 4 % 3 > 0) & (picture.ys != 19), MELT,
                  (picture.ys - 8) / 5 + noise(picture, 3, 8, 2))
    return inked(picture, IRON[0])


def _gears() -> Picture:
    picture = Picture(32, 32)
    mount(picture, wheel(11, 4, 0, RUST, 3), 12, 12)
    mount(picture, wheel(7, 4, 0.2, CAST, 2), 24, 24)
    return picture


def _gauge() -> Picture:
    picture = tile()
    dial(picture, (8, 8), 7, RUST, (*FIREBRICK[3:], MELT[4]))
    return picture


def _lamp() -> Picture:
    picture = tile()
    lantern(picture, 8, 1, CAST)
    return picture


def _chain() -> Picture:
    picture = tile()
    chain(picture, 8, 0, 16, CAST[1:])
    return picture


def _makers_plate() -> Picture:
    picture = tile()
    block(picture, 1, 3, 14, 10, RUST[1:4])
    picture.stamp(3, 5, "4444444444 ..4444444. ....444... ...44444..", legend(RUST))
    return inked(picture, IRON[0])
