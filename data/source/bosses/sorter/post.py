"""Crates, sacks, letters and labels, and the cues that say what to do with them."""

import numpy as np

from actors.sprite import Sprite

from ..borer.metal import IRON, STEEL, rivets, slab, spokes, towards
from ..carving import Carving, Place, smoothed
from .materials import LABELS, PAPER, RED, TIMBER, disc, emblem, flat, sprite_of

CUE = ("ffd43f", "fff4a8", "ffffff", "ffffff")


def _print_label(part: Carving, label: int, centre: Place, half: float) -> None:
    (x, y), paint = centre, LABELS[label]
    flat(part, slab(part, x - half, y - half, x + half, y + half) > 0, paint[3])
    shape = emblem(part, label, centre, half * 0.7)
    flat(part, shape > -1.1, paint[0])
    flat(part, shape > 0.2, PAPER[5] if label != 1 else paint[0])


def _crate(label: int) -> Carving:
    crate = Carving(-18, -18, 18, 18)
    crate.add(slab(crate, -16, -16, 16, 16), TIMBER, 0, 2)
    crate.emboss(slab(crate, -12, -12, 12, 12), -2, 1)
    rivets(crate, [(x, y) for x in (-13.5, 13.5) for y in (-13.5, 13.5)], IRON)
    _print_label(crate, label, (0, 0), 11)
    return crate


def _label(label: int) -> Carving:
    """A luggage label, which flies from the end of its string."""
    tag = Carving(-16, -44, 16, 2)
    tag.add(tag.stroke(smoothed([(0, 1), (-3, -4), (2, -8), (0, -13)]), 0.8), PAPER, 2, 1)
    tag.add(tag.polygon([(-13, -42), (13, -42), (13, -16), (5, -9), (-5, -9), (-13, -16)]), PAPER,
            0, 1)
    _print_label(tag, label, (0, -29), 11)
    return tag


def _sack(turn: int) -> Carving:
    """It is red and bristles with pins, since it hurts."""
    sack = Carving(-22, -22, 22, 22)
    for way in spokes(8, 0):
        sack.add(sack.stroke([(0, 0), towards((0, 0), way * spokes(24, 0)[-turn], 17)], 4, 0.6),
                 STEEL[2:], 0, 2)
    way = spokes(8, 0)[-turn]
    sack.add(sack.stroke([towards((0, 0), way, 9), towards((0, 0), way, 16)], 2, 4.5), RED, 2, 3)
    sack.add(sack.oval((0, 0), 12, 12) + sack.noise(6, turn), RED, 3, 10)
    flat(sack, (np.abs(sack.xs * way.real + sack.ys * way.imag - 2) < 1.6) & (sack.height > 4),
         PAPER[3])
    return sack


def _letter(turn: int) -> Carving:
    letter, way = Carving(-10, -10, 10, 10), spokes(6, 0.2)[turn]
    corners = [towards((0, 0), way * corner, 1) for corner in (-6 - 4j, 6 - 4j, 6 + 4j, -6 + 4j)]
    letter.add(letter.polygon(corners), PAPER[2:], 0, 1)
    flat(letter, letter.stroke([corners[0], (0, 0), corners[1]], 0.6) > 0, PAPER[1])
    flat(letter, letter.oval((0, 0), 1.4, 1.4) > 0, RED[2])
    return letter


def _sights(frame: int) -> Carving:
    """Corners that close on a crate."""
    sights, out = Carving(-28, -28, 28, 28), 19 + abs(frame - 3)
    for x in (-out, out):
        for y in (-out, out):
            sights.add(sights.stroke([(x * 0.6, y), (x, y), (x, y * 0.6)], 1.5), CUE, 0, 1)
    return sights


def _arrow(shaft: list[Place], way: complex) -> Carving:
    arrow = Carving(-20, -22, 24, 26)
    arrow.add(arrow.stroke(smoothed(shaft), 2, 3), CUE, 0, 2)
    arrow.add(arrow.polygon([towards(shaft[-1], way * corner, 1)
                             for corner in (-1 - 8j, 10, -1 + 8j)]), CUE, 1, 2)
    return arrow


def _tick() -> Carving:
    tick = Carving(-16, -16, 16, 16)
    disc(tick, (0, 0), 14, PAPER[2:], 0, 3)
    flat(tick, tick.stroke([(-7, 0), (-2, 6), (8, -6)], 2.2) > 0, LABELS[2][2])
    return tick


def _shadow() -> Sprite:
    floor = Carving(-20, -6, 20, 6)
    return Sprite("sorter.shadow", [floor.glow(floor.oval((0, 0), 19, 5.5) / 2, "100820")],
                  anchor=floor.anchor)


def sprites() -> list[Sprite]:
    over = [_arrow([(-6, 10), (6, 8), (8, -4)], -1j), _arrow([(-6, 0), (6, 1), (9, 13)], 1j)]
    return [sprite_of("crate", [_crate(label) for label in range(3)]),
            sprite_of("label", [_label(label) for label in range(3)]),
            sprite_of("sack", [_sack(turn) for turn in range(8)]),
            sprite_of("letter", [_letter(turn) for turn in range(6)]),
            sprite_of("swipe", [_sights(frame) for frame in range(6)]),
            sprite_of("way_over", over), sprite_of("way_in", [_arrow([(-14, 0), (2, 0)], 1)]),
            sprite_of("tick", [_tick()]), _shadow()]
