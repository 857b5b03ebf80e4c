"""Seeded, smooth noise between -1 and 1 that repeats with the picture it is made for."""

from itertools import product
from random import Random

import numpy as np

from .picture import Field, Picture


def noise_at(xs: Field, ys: Field, period: int, seed: int) -> Field:
    """Value noise with one knot to a unit, repeating every `period` units across."""
    random = Random(seed)
    knots = np.array([[random.uniform(-1, 1) for _ in range(period)] for _ in range(64)])
    column, line = np.floor(xs).astype(int), np.floor(ys).astype(int)
    across, down = xs - column, ys - line
    upper, lower = (knots[row % 64, column % period] * (1 - across)
                    + knots[row % 64, (column + 1) % period] * across for row in (line, line + 1))
    result: Field = upper * (1 - down) + lower * down
    return result


def noise(picture: Picture, width: float, height: float, seed: int) -> Field:
    """Blotches of about `width` by `height` pixels."""
    period = max(round(picture.width / width), 1)
    return noise_at(picture.xs * period / picture.width, picture.ys / height, period, seed)


def ridge(picture: Picture, width: float, seed: int) -> Field:
    """A rugged line: it varies across the picture and not down it."""
    total = np.zeros(picture.pixels.shape)
    for octave in range(3):
        total += noise(picture, width / 2.3 ** octave, np.inf, seed + octave) / 2 ** octave
    return total


def facets(picture: Picture, width: float, height: float, seed: int, lines: int = 64) -> Field:
    """Flat, angular patches of about `width` by `height` pixels, like broken rock.

    They repeat downwards after `lines` patches.
    """
    period = max(round(picture.width / width), 1)
    xs, ys = picture.xs * period / picture.width, picture.ys / height
    random = Random(seed)
    sites = np.array([random.random() for _ in range(lines * period * 3)]).reshape(-1, period, 3)
    nearest, result = np.full(xs.shape, np.inf), np.zeros(xs.shape)
    for dx, dy in product((-1, 0, 1), repeat=2):
        column, line = np.floor(xs).astype(int) + dx, np.floor(ys).astype(int) + dy
        site = sites[line % lines, column % period]
        distance = np.hypot(column + site[..., 0] - xs, line + site[..., 1] - ys)
        result = np.where(distance < nearest, site[..., 2] * 2 - 1, result)
        nearest = np.minimum(distance, nearest)
    return result
