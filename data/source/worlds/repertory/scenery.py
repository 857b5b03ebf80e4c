"""The scene painter's stock. It is all pale, because shadows must stand out on it."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from ..common1.colours import tint
from ..noise import noise
from ..picture import Colour, Picture, Point, Ramp
from ..town.forms import around
from ..world import Layer

WHITE = 0xFFFCF0
GOLD = (0xB88C58, 0xD4AC68, 0xECCC80, 0xF8E4A4, 0xFFF4CC)
DEAL = (0x907068, 0xAC8870, 0xBC9878, 0xCCAC88)
BLUSH = 0xF4B4A4
FLIES = -40  # Cloths and wires start at this line, above the picture.


def brushed(width: int, ramp: Ramp, tones: Mapping[int, float]) -> Picture:
    """A cloth laid in with a broad brush, from the tone wanted at each of some lines."""
    cloth = Picture(width, max(tones) - FLIES, FLIES, wraps=True)
    strokes = noise(cloth, 44, 3, 1) * 0.6 + noise(cloth, 12, 1, 2) * 0.25
    cloth.shade(~cloth.opaque, ramp,
                np.interp(cloth.ys, list(tones), list(tones.values())) + strokes)
    return cloth


def sew(cloth: Picture, shade: Colour, patches: Sequence[Point]) -> None:
    """Adds the seams, the folds that fall from the ties, and the mending."""
    folds = np.sin(cloth.xs * math.tau / 32) - cloth.ys / 110 + noise(cloth, 32, 400, 5) * 0.5
    tint(cloth, shade, (folds > 0.1) * 0.07)
    marks = cloth.blank()
    along = cloth.xs % 128
    marks.fill((along == 60) | (abs(along - 60) < 3) & (cloth.ys % 6 == 0), WHITE)
    for x, y in patches:
        inset = np.maximum(abs(cloth.across(x)) - 13, abs(cloth.ys - y) - 10)
        tint(cloth, GOLD[4], (inset < 0) * 0.3)
        marks.fill((abs(inset) < 2) & ((cloth.xs + cloth.ys) % 4 == 0), WHITE)
    tint(cloth, shade, marks.opaque * 0.22)
    tint(cloth, WHITE, (along == 61) * 0.25)


def cut_out(flat: Picture, edge: Colour) -> Picture:
    """Shows the thickness of the board that it is sawn from."""
    flat.fill(flat.moved(flat.opaque, -2, 1) & ~flat.opaque, edge)
    return flat


def hang(layer: Picture, flat: Picture, x: int, y: int, wire: Colour) -> None:
    """From two wires if it is wide, and otherwise one. `x`, `y` is its middle."""
    for dx in (-flat.width // 4, flat.width // 4) if flat.width > flat.height * 1.6 else (0,):
        layer.rect(x + dx, layer.top, 1, y - layer.top, wire)
    layer.paste(flat, x - flat.width // 2, y - flat.height // 2)


def star(picture: Picture, centre: Point, radii: Point, points: int, colour: Colour) -> None:
    picture.polygon([around(centre, radii[i % 2], (i / points - 0.5) * math.pi)
                     for i in range(points * 2)], colour)


def cloud(width: int, ramp: Ramp) -> Picture:
    """With a scroll painted in each billow. Takes three tones."""
    flat = Picture(width, width // 2)
    foot = flat.height - 3
    for along, rise, size in ((0.45, 0.23, 0.19), (0.66, 0.16, 0.15), (0.27, 0.13, 0.13),
                              (0.83, 0.08, 0.1), (0.14, 0.06, 0.08), (0.52, 0.07, 0.12)):
        x, y, radius = along * width, foot - rise * width, size * width
        flat.ellipse(x, y, radius, radius, ramp[1])
        flat.ellipse(x + 1, y - 1, radius - 1, radius - 1, ramp[2])
        scroll(flat, (x, y), radius * 0.6, ramp[1])
    flat.rect(0, foot, width, 3, 0)
    return cut_out(flat, ramp[0])


def scroll(picture: Picture, centre: Point, radius: float, colour: Colour) -> None:
    picture.line([around(centre, radius * i / 24, i * 0.36 + 3) for i in range(3, 25)], colour)


def pelmet(velvet: Ramp) -> Layer:
    """Swags of curtain, which stay at the top of the picture. Takes five tones."""
    layer = Picture(192, 48, wraps=True)
    sag = np.sin(layer.xs % 96 / 96 * math.pi) ** 0.7
    hem = 13 + sag * 18
    layer.shade(layer.ys < 24 + np.sin(layer.xs * math.tau / 8), velvet, 0.9 + layer.xs % 8 / 6)
    layer.shade(layer.ys < hem, velvet, 1 + layer.ys / hem * 4 % 1 * (2.4 + sag * 1.4))
    layer.fill((layer.ys >= hem) & (layer.ys < hem + 5) & (layer.xs % 2 == 0), GOLD[1])
    layer.fill(abs(layer.ys - hem) < 1, GOLD[2])
    for x in (0, 96):
        layer.rect(x - 1, 10, 2, 22, GOLD[1])
        layer.ellipse(x, 11, 5, 5, GOLD[1])
        star(layer, (x, 11), (5, 2), 6, GOLD[3])
        layer.stamp(x - 3, 31, "..12.. .1232. .1222. ..00.. .1232. 112323 121323 121323 1.1.2.",
                    dict(zip("0123", GOLD)))
    return Layer(layer, (0.6, 0))


def floor(layer: Picture, y: int) -> None:
    """The boards that the scenery stands on, from line `y` down."""
    course = (layer.ys - y) // 6
    along = layer.xs + course * 37
    layer.shade(layer.ys >= y, DEAL, 2 + (along // 96 % 2 == course % 2) * 1.0)
    layer.fill((layer.ys >= y) & (((layer.ys - y) % 6 == 0) | (along % 96 == 0)), DEAL[1])
    layer.rect(0, y, layer.width, 2, DEAL[0])
    layer.rect(0, layer.top + layer.height - 1, layer.width, 1, DEAL[2])
