"""What kills without thinking: spikes, hurdle, beam and saw."""

import math

from .grids import grid
from .paint import (Picture, ball, blank, box, centred, flipped, glinted, inked, light, mirrored,
                    outlined, pick, recoloured, shaded, stamp, turned)
from .slab import DEPTH, face, laid_flat
from .sprite import Sprite


def _plate() -> Picture:
    """Fills a cell's top face."""
    def texture(x: int, y: int) -> str:
        if y in (0, DEPTH - 1) or x in (0, 15):
            return "k"
        return "t" if y in (1, DEPTH - 2) or x in (1, 14) else "s"
    return laid_flat(face(16, DEPTH, texture))


def _spikes(frame: int) -> Picture:
    """The floor shows between them, and its front edge is left bare, since both tell the row."""
    image, spike = blank(24, 24), grid("hazards", "spike")
    for index, (x, y) in enumerate(((1, 2), (9, 2), (5, 7), (13, 7), (7, 12), (15, 12))):
        stamp(image, recoloured(spike, "uvw", "vw#") if frame == index else spike, x, y)
    return image


def _hanging_spikes(frame: int) -> Picture:
    image = blank(16, 16)
    for column in (0, 1):
        spike = grid("hazards", "long_spike")
        stamp(image, recoloured(spike, "vw", "w#") if frame == column else spike, 8 * column, 3)
    return image


def _hurdle(frame: int) -> Picture:
    image = stamp(blank(24, 26), _plate(), 0, 10)
    barrier = grid("hazards", "hurdle")
    return stamp(image, inked(glinted(barrier, frame / 3 - 0.7, "w")), 3, 1)


def _beam(frame: int) -> Picture:
    """A barbed block, hung from a mast at the back of the row so that the gap under it is clear."""
    def chevrons(x: int, y: int) -> str:
        if x in (0, 1, 10, 11):
            return "op........qr"[x]
        return "wvuussss"[(frame - y - int(abs(x - 5.5))) % 8]

    image = stamp(blank(26, 74), _plate(), 1, 58)
    stamp(image, inked(face(2, 58, lambda x, y: "oq"[x])), 0, 2)
    block, barb = stamp(blank(26, 74), face(12, 42, chevrons), 7, 3), grid("hazards", "barb")
    for y in range(6, 42, 8):
        stamp(stamp(block, barb, 19, y), mirrored(barb), 4, y)
    for offset, key in enumerate("rpo"):
        box(block, 1, 1 + offset, 20, 1, key)
        box(block, 5, 43 + offset, 16, 1, key)
    for x in (5, 11, 16):
        stamp(block, flipped(turned(barb, 1)), x, 46)
    return stamp(image, outlined(block))


def _saw(frame: int) -> Picture:
    def blade(x: float, y: float) -> str:
        radius, angle = math.hypot(x, y), math.atan2(y, x)
        tooth = (8 * angle / math.tau - frame / 4) % 1
        if radius > 9.2 + 4.2 * tooth:
            return "."
        if radius > 8.2:
            return "w" if tooth > 0.8 and radius > 10 else pick("tuuv", light(x / 12, y / 12))
        if radius > 7.2:
            return "s"
        return pick("pqqr#", 0.45 + 0.45 * math.cos(2 * angle + 1.6))
    return centred(outlined(shaded(28, 28, blade)), inked(ball(4, 4, "tuv"), "n"))


def sprites() -> list[Sprite]:
    return [
        Sprite("spikes", [_spikes(frame) for frame in range(12)], anchor=(12, 16)),
        Sprite("spikes.hanging", [_hanging_spikes(frame) for frame in range(12)], anchor=(8, 16)),
        Sprite("thing.hurdle.idle", [_hurdle(frame) for frame in range(14)], 12, anchor=(12, 18)),
        Sprite("thing.beam.idle", [_beam(frame) for frame in range(8)], anchor=(13, 66),
               size=(16, 64), repeat=(9, 14, 8, 16)),
        Sprite("thing.saw.idle", [_saw(frame) for frame in range(4)], 24, anchor=(14, 26)),
    ]
