"""Skies, clouds, hills, cliffs and falling water."""

from collections.abc import Sequence
from random import Random

import numpy as np

from ..noise import facets, noise, noise_at, ridge
from ..picture import CLEAR, Field, Mask, Picture, Point, Ramp
from .colours import dither


def sky(ramp: Ramp, horizon: int, light: Point, glare: float) -> Picture:
    """It pales down to the horizon, and by `glare` tones round the light."""
    picture = Picture(640, horizon + 50, -40, wraps=True)
    tones = np.interp(picture.ys, (-36, horizon), (0.5, len(ramp) - glare * 0.6 - 0.5))
    reach = np.hypot(picture.across(light[0]) / 1.5, picture.ys - light[1])
    tones += glare * np.exp(-(reach / 72) ** 2) + noise(picture, 80, 2, 1) * 0.14
    picture.shade(~picture.opaque, ramp, tones + dither(picture) * 0.35)
    picture.rect(0, picture.top, 640, 1, ramp[0])  # The game carries both of these lines on.
    picture.rect(0, horizon + 9, 640, 1, picture.pixels[-1, 0])
    return picture


def cumulus(width: int, height: int, ramp: Ramp, seed: int) -> Picture:
    """Heaped puffs on a flat base. Takes four tones."""
    cloud, random = Picture(width, height), Random(seed)
    puffs = []
    for _ in range(width // 2):
        along = random.uniform(-1, 1)
        room = (1 - abs(along)) ** 1.2 * (height - 5) + 4
        radius = max(room * random.uniform(0.14, 0.3), 2.5)
        puffs.append((height - random.random() * (room - radius),
                      width / 2 + along * (width / 2 - 9), radius))
    for y, x, radius in sorted(puffs):
        tone = int(y < height * random.uniform(0.55, 0.8) + (x - width / 2) * 0.2)
        cloud.ellipse(x, y, radius * 1.4, radius, ramp[tone + 2])
        cloud.ellipse(x - radius * 0.3, y + radius * 0.4, radius * 1.3, radius * 0.9,
                      ramp[tone + 1])
    cloud.fill(cloud.opaque & (cloud.ys > height - 4 + noise(cloud, 14, 2, seed) * 3), ramp[0])
    cloud.fill(cloud.ys > height - 2 + noise(cloud, 22, 9, seed) * 3, CLEAR)
    return cloud


def streaks(layer: Picture, lines: Sequence[int], ramp: Ramp, slant: float = 0) -> None:
    """Long, thin clouds that are lit from above. Takes three tones."""
    band = np.min([abs(layer.ys - line) for line in lines], axis=0)
    xs = (layer.xs + layer.ys * slant) / layer.width
    body = sum(noise_at(xs * knots, layer.ys / height, knots, lines[0] + knots) * weight
               for knots, height, weight in ((6, 13, 1), (17, 3, 0.4), (50, 2, 0.14)))
    layer.fill(body - (band / 15) ** 2 > 0.2, ramp[1])
    layer.fill(layer.edge(-3, 2), ramp[0])
    layer.fill(layer.edge(1, -1), ramp[2])


def swell(layer: Picture, line: float, waves: Sequence[tuple[int, float, float]]) -> Field:
    """How far below a rolling skyline each pixel is. A wave is its count, height and phase."""
    turn = layer.xs[0] * 2 * np.pi / layer.width
    depth: Field = layer.ys - line - sum(np.sin(turn * count + phase) * height
                                         for count, height, phase in waves)
    return depth


def skyline(layer: Picture, depth: Field, x: float) -> int:
    """The line at which a `swell` crosses a column."""
    return round(layer.top - float(depth[0, int(x) % layer.width]))


def peaks(layer: Picture, summits: Sequence[Point], slope: float, ramp: Ramp) -> None:
    """Mountains whose spurs fan out from the top. Takes a tone for shade and one for light."""
    rough, grain = ridge(layer, 34, 3) * 5, noise(layer, 12, 9, 1) * 0.14
    for x, y in summits:
        across, down = layer.across(x), layer.ys - y
        fan = across / (abs(down) + 16) + grain
        layer.shade(down > abs(across) * slope + rough, ramp,
                    0.9 + np.clip(fan + noise_at(fan * 4, down / 50, 32, int(x)), -0.5, 0.5))


def rock_face(layer: Picture, body: Mask, ramp: Ramp, size: Point, seed: int) -> None:
    """Buttresses of about `size`, crossed by beds. Takes five tones."""
    slabs = facets(layer, *size, seed)
    layer.shade(body, ramp[1:4], 1.5 + slabs * 1.2 + noise(layer, 3, 22, seed) * 0.35)
    beds = (layer.ys + slabs * 9 + noise(layer, 40, 30, seed) * 3) // 1 % (size[1] // 2)
    broken = body & (noise(layer, 14, 6, seed + 1) > -0.1)
    layer.step(broken & (beds == 0), ramp, 1)
    layer.step(broken & ((beds == 1) | (beds == 2)), ramp, -1)
    layer.step(body & (slabs != np.roll(slabs, 1, 1)), ramp, -1)
    layer.fill(body & ~layer.moved(body, -2, 1), ramp[4])
    layer.step(body & ~layer.moved(body, 7, 0), ramp, -1)


def waterfall(width: int, height: int, ramp: Ramp, seed: int) -> Picture:
    """It widens as it falls, into a ball of spray. Takes four tones."""
    fall = Picture(width * 3 + 24, height)
    across = fall.across(fall.width / 2)
    half = width / 2 * (1 + fall.ys / height * 0.5) + noise(fall, 9, 12, seed)
    fall.shade(abs(across) < half, ramp,
               noise(fall, 1.3, 20, seed) * 1.4 + across / width + np.where(fall.ys < 3, 3.3, 2.3))
    spray = cumulus(fall.width, width + 10, (ramp[2], ramp[2], *ramp[2:]), seed)
    fall.paste(spray, 0, height - spray.height)
    return fall


def plant(layer: Picture, picture: Picture, x: float, y: float) -> None:
    """Stands a picture with the middle of its foot at a point."""
    layer.paste(picture, round(x - picture.width / 2), round(y - picture.height))


def grove(layer: Picture, trees: Sequence[Picture], depth: Field, spacing: int, scatter: int,
          seed: int) -> None:
    """Trees along a `swell`, and up to `scatter` lines below it."""
    random = Random(seed)
    places = [x + random.uniform(-0.4, 0.4) * spacing for x in range(0, layer.width, spacing)]
    for y, x in sorted((skyline(layer, depth, x) + random.randint(2, scatter + 2), x)
                       for x in places):
        plant(layer, random.choice(trees), x, y)
