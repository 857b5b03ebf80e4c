"""Top faces. Each takes four tones, of which the third is the main one."""

from random import Random

from ..brushes import flecks
from ..cell import TILE
from ..picture import Picture, Ramp
from ..sheet import TOP_LENGTH, top_band


def paving(ramp: Ramp, width: int, depth: int) -> Picture:
    """Staggered units of that size: setts, slates or flags."""
    band, random = top_band(ramp[1]), Random(width + depth)
    for y in range(0, TILE, depth):
        for x in range(y * width // depth // 2, TOP_LENGTH + y * width // depth // 2, width):
            band.rect(x, y, width - 1, depth - 1, ramp[2 + (random.random() < 0.2)])
            band.rect(x + 1, y, random.randrange(width - 1), 1, ramp[3])
    band.rect(0, 0, TOP_LENGTH, 1, ramp[0])
    return band


def boards(ramp: Ramp) -> Picture:
    band = paving(ramp, 32, 4)
    flecks(band, ramp[1], 14, (2, 6), 4)
    return band


def sheets(ramp: Ramp, width: int) -> Picture:
    """Metal, with standing seams."""
    band = top_band(ramp[2])
    flecks(band, ramp[3], 18, (3, 8), width)
    band.fill(band.xs % width == 3, ramp[1])
    band.fill(band.xs % width == 4, ramp[3])
    band.rect(0, 0, TOP_LENGTH, 1, ramp[0])
    return band


def tread_plate(ramp: Ramp) -> Picture:
    band = top_band(ramp[2])
    stud = (band.xs + band.ys // 4 * 4) % 8 < 3
    band.fill(stud & (band.ys % 4 == 1), ramp[3])
    band.fill(stud & (band.ys % 4 == 2) | (band.xs % 32 == 0), ramp[1])
    band.rect(0, 0, TOP_LENGTH, 1, ramp[0])
    return band
