"""What the Clock is made of at each of its ages, and how it weathers."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from actors.sprite import Sprite

from ..borer.metal import spokes, towards
from ..carving import Carving, Field, Place, Ramp, shifted
from ..sorter.materials import LABELS, flat

GOLD = ("6c3c24", "a86c28", "dca434", "f8d458", "fff0a0", "fffce0")
COPPER = ("3c2028", "6c3828", "9c5c30", "c88440", "e8b060", "f8dc98")
VERDIGRIS = ("183040", "20545c", "2c8074", "50ac90", "88d4b0", "c8f0d4")
RUST = ("24142c", "482030", "743430", "a05034", "c47444", "e0a470")
SNOW = ("8c9cd0", "b8c8ec", "e0ecfc", "ffffff", "ffffff")
INK = ("140e24", "241c3c", "383058", "585080", "8880ac")
GLOW = ("b01838", "f04028", "ff8c28", "ffd040", "fff8c0", "ffffff")
ROMAN = "I II III IV V VI VII VIII IX X XI XII".split()


@dataclass(frozen=True)
class Age:
    metal: Ramp
    wood: Ramp
    enamel: Ramp
    label: Ramp  # its row's colour
    stain: Ramp | None = None
    has_snow: bool = False


AGES = (
    Age(GOLD, ("141c48", "1c2c70", "28449c", "3c64c4", "6890e0"),
        ("9088a8", "c8c0cc", "ece4dc", "fffaec", "fffef8"), LABELS[0]),
    Age(COPPER, ("24101c", "441820", "682828", "8c4030", "b06440"),
        ("806858", "b09874", "dcc494", "f4e0b0", "fcf0cc"), LABELS[1], VERDIGRIS),
    Age(RUST, ("14142c", "20243c", "303850", "485068", "687088"),
        ("505478", "787ca0", "a4acc4", "c8d0e0", "e0e8f4"), LABELS[2], INK[1:], True),
)


def weathered(part: Carving, age: Age, snow: int = 4) -> Carving:
    """Stains run down its metal, and snow lies that deep on whatever faces the sky."""
    if age.stain and age.metal in part.ramps:
        is_metal = part.solid & (part.material == part.ramps.index(age.metal))
        blots = part.noise(13, 5) + 0.45 * part.noise(3, 6)
        part.paint(is_metal & (blots > (0.55 if age.has_snow else 0.12)), age.stain)
    if age.has_snow and snow:
        solid, drift = part.solid, snow * (1 + 0.6 * part.noise(6, 7))
        body = solid.astype(float)
        for depth in range(1, 2 * snow):
            is_top = (shifted(body, 0, depth) == 0) & (shifted(body, 0, -2) > 0)
            part.paint(solid & is_top & (drift >= depth), SNOW)
    return part


def ring(part: Carving, centre: Place, radius: float, half_width: float) -> Field:
    return np.asarray(half_width - np.abs(part.oval(centre, radius, radius)))


def cog(part: Carving, centre: Place, radius: float, teeth: int, turned: float, ramp: Ramp,
        base: float = 0) -> None:
    """It has a spoke to each second tooth, so it looks the same again when `turned` is 1."""
    shape = ring(part, centre, radius * 0.74, radius * 0.11)
    for way in spokes(teeth, 2 * turned):
        tooth = [towards(centre, way, radius * reach) for reach in (0.8, 0.94)]
        shape = np.maximum(shape, part.stroke(tooth, radius * 1.5 / teeth, radius * 0.9 / teeth))
    part.add(shape, ramp, base + 1, 2.5)
    for way in spokes(teeth // 2, turned):
        part.add(part.stroke([centre, towards(centre, way, radius * 0.7)], radius * 0.06), ramp,
                 base, 2)
    part.add(part.oval(centre, radius * 0.22, radius * 0.22), ramp, base + 2, 4)
    flat(part, part.oval(centre, radius * 0.07, radius * 0.07) > 0, INK[0])


def roman(part: Carving, hour: int, centre: Place, height: float, weight: float,
          way: complex = 1) -> Field:
    """The numeral, whose lines run along `way`."""
    widths = [2 * weight + 1.2 if letter == "I" else height * 0.62 + weight
              for letter in ROMAN[hour - 1]]
    left, half = -sum(widths) / 2, height / 2
    lines = [(left, y, -left, y, 0.6) for y in (-half, half)]
    for letter, width in zip(ROMAN[hour - 1], widths):
        near, middle, far = left + weight + 0.5, left + width / 2, left + width - weight - 0.5
        lines += {"I": [(middle, -half, middle, half, weight)],
                  "V": [(near, -half, middle, half, weight), (far, -half, middle, half, 0.7)],
                  "X": [(near, -half, far, half, weight), (far, -half, near, half, 0.7)]}[letter]
        left += width
    return np.asarray(np.max([
        part.stroke([towards(centre, way * complex(*end), 1) for end in ((ax, ay), (bx, by))], wide)
        for ax, ay, bx, by, wide in lines], axis=0))


def sprite_of(name: str, frames: Sequence[Carving]) -> Sprite:
    return Sprite(f"clock.{name}", [frame.picture(0.02) for frame in frames],
                  anchor=frames[0].anchor)
