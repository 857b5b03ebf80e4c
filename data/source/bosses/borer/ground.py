"""The loose rock that it eats, and the seams that are too hard for it. Both are art for blocks."""

from collections.abc import Sequence
from random import Random

import numpy as np
from PIL import Image

from actors.sprite import Sprite

from ..carving import Carving, Field, Place, Ramp
from .metal import spokes, towards

ROCK = ("2c2038", "483444", "684c50", "886a5e", "a88a70", "c8ac88")
CRYSTAL = ("8c3c1c", "d07418", "f8a820", "ffd43f", "fff08c", "ffffff")
MATRIX = ("110e24", "211c40", "2d2652", "3f3569", "534580")

# A block's front face is this far from its anchor, and its back face as far the other way.
FACE = (4, 8)
PERIOD = 48


def facet(solid: Carving, shape: Field, ramp: Ramp, base: float, bevel: float) -> None:
    """A mass with flat sides, in front of all that is lower than `base`."""
    shows = (shape > 0) & (solid.height < base + 1)
    solid.height[shows] = base + np.minimum(shape, bevel)[shows] * 1.1
    solid.tone[shows] = 0
    solid.paint(shows, ramp)


def lump(centre: Place, radius: float, seed: int) -> list[Place]:
    random = Random(seed)
    return [towards(centre, way, radius * random.uniform(0.8, 1.15))
            for way in spokes(6, random.random())]


def prism(foot: Place, way: complex, length: float, radius: float) -> list[Place]:
    side, shoulder = way * 1j, towards(foot, way, length - 1.5 * radius)
    return [towards(foot, side, 0.7 * radius), towards(shoulder, side, radius),
            towards(foot, way, length), towards(shoulder, side, -radius),
            towards(foot, side, -0.7 * radius)]


def _rock(name: str, seed: int) -> Sprite:
    """A pile one tile wide. Its middle repeats, and piles side by side make a wall."""
    pile = Carving(-20, -2 * PERIOD - 16, 20, 12)
    for layer, (dx, dy) in enumerate(((-3, -5), FACE)):
        for index, y in enumerate(range(-7, -2 * PERIOD, -12)):
            random = Random(seed * 100 + layer * 10 + index % 4)
            centre = (dx + random.uniform(-3, 3), dy + y + random.uniform(-2, 2))
            shape = pile.polygon(lump(centre, random.uniform(9.5, 13.5), random.randrange(999)))
            facet(pile, np.minimum(shape, dy + 1 - pile.ys), ROCK if layer else ROCK[:4],
                  30 * layer + 6 * ((index + seed) * 3 % 4), 4)
    return Sprite(f"thing.{name}.idle", [pile.picture(0.05)], anchor=pile.anchor,
                  size=(16, 2 * PERIOD), repeat=(19, 40, 2, PERIOD))


def _glittering(name: str, seam: Carving, middle: Place, across: float, down: float) -> Sprite:
    """A band of light crosses it, and it has a halo."""
    halo = seam.glow(np.minimum(seam.oval(middle, across, down) / 40, 0.5), "ffc840")
    frames, tone = [], seam.tone.copy()
    for step in range(8):
        band = (seam.xs + seam.ys - step * 12) % 96
        seam.tone = tone + 0.2 * (band < 7) + 0.08 * (band < 20)
        frames.append(Image.alpha_composite(halo, seam.picture(0)))
    return Sprite(f"thing.{name}.idle", frames, anchor=seam.anchor)


def _cluster(seam: Carving, crystals: Sequence[tuple[Place, float, float, float]]) -> None:
    """Each is a foot, a lean, a length and a radius. It has three faces and a dark edge."""
    for foot, lean, length, radius in crystals:
        way = complex(lean, -1) / abs(complex(lean, -1))
        shape = seam.polygon(prism(foot, way, length, radius))
        x, y = seam.xs - foot[0], seam.ys - foot[1]
        along, across = x * way.real + y * way.imag, (y * way.real - x * way.imag) / radius
        tone = np.select([across < -0.4, across < -0.25, across < 0.4], [0.12, 0.4, -0.02], -0.24)
        tone += 0.2 * (along > length - 1.5 * radius) + 0.2 * along / length - 0.12
        inside = shape > 0
        seam.height[inside] = 0
        seam.tone[inside] = np.where(shape < 1, -0.6, tone)[inside]
        seam.paint(inside, CRYSTAL)


def _wall_seam() -> Sprite:
    """For a block of 3 by 7."""
    seam = Carving(-56, -150, 60, 28)
    _cluster(seam, [((-10, 0), -0.06, 128, 13), ((16, 4), 0.04, 122, 13), ((3, 6), 0, 142, 15),
                    ((-6, -50), -0.62, 52, 8), ((12, -44), 0.55, 54, 8),
                    ((-8, 6), -0.2, 76, 11), ((14, 8), 0.2, 66, 11), ((3, 8), 0.03, 52, 10),
                    ((-12, 8), -0.7, 32, 7), ((18, 8), 0.7, 30, 7)])
    for index, x in enumerate((-16, 22, -3, 10)):
        facet(seam, seam.polygon(lump((x, 5), 6.5, index)), MATRIX, 5 * index, 3)
    return _glittering("seam", seam, (2, -62), 56, 86)


def _floor_seam() -> Sprite:
    """For a block of 6 by 3, whose top tile stands clear of the floor."""
    seam, random = Carving(-76, -96, 80, 16), Random(2)
    for foot, least, most in ((-30, 38, 54), (8, 50, 58)):
        _cluster(seam, [((x + foot / 6, foot), x / 260, random.uniform(least, most), 11)
                        for x in (-38, 38, -13, 13, -26, 26, 0)])
    return _glittering("floor_seam", seam, (2, -46), 76, 48)


def sprites() -> list[Sprite]:
    return [_rock("rock", 1), _rock("rock_2", 2), _rock("rock_3", 3), _wall_seam(), _floor_seam()]
