"""From the far bank of homes to the nearest crop, in canvas lines at the floor."""

from random import Random

import numpy as np

from ..brushes import arch, foliage, limb, rope
from ..noise import noise, ridge
from ..picture import Picture
from ..underground.distance import distant, stand
from ..underground.fittings import FLAME
from ..underground.shapes import ball, lamplight, reach, relight, wash, whole
from ..world import Layer
from . import props
from .palette import BLEWIT, CAP, DOOR, GLOW, LEAF
from .village import mushroom, round_door

MOSS = (0x545034, 0x66643C, 0x7C7846)


def draw() -> list[Layer]:
    return [Layer(_warren(), (0.04, 0.03)), Layer(_fields(), (0.09, 0.05)),
            Layer(_roots(), (0.2, 0.07)), Layer(_crop(), (0.4, 0.16))]


def _home(paint: int, share: float, scale: float) -> Picture:
    """A porch under a brow of moss. It is sunk and dim, so that it is not taken for a coin."""
    picture = Picture(96, 48)
    picture.ellipse(48, 46, 46, 40, GLOW[2])
    picture.ellipse(48, 48, 42, 37, GLOW[6])
    foliage(picture, [(48, 9, 18, 6), (24, 16, 11, 6), (72, 16, 11, 6)], LEAF[1:4], paint)
    round_door(picture, (40 + paint % 2 * 16, 34), 17, (DOOR, CAP, LEAF, BLEWIT)[paint % 4])
    arch(picture, 66 - paint % 2 * 46, 30, 10, 12, FLAME[2])
    return distant(picture, GLOW[5], share, scale)


def _warren() -> Picture:
    """Streets of burrows, one above another, with daylight falling through holes in the roof."""
    layer, random = Picture(896, 290, -40, wraps=True), Random(1)
    turn = layer.xs * 2 * np.pi / layer.width
    tones = np.interp(layer.ys, (-40, 60, 190), (2.2, 4.8, 7.2)) + noise(layer, 22, 9, 1) * 0.3
    wash(layer, whole(layer), GLOW, tones)
    homes, lamps = [], []
    for street in range(4):
        line = 62 + street * 42 + np.sin(turn * 3 + street * 2) * 11 + np.sin(turn * 7 + street) * 3
        under = layer.ys - line
        layer.step((under > 0) & (under < 9 + noise(layer, 5, 99, street) * 5), GLOW, -1)
        layer.step((under > -2) & (under <= 0), GLOW, 1)
        for x in range(street * 67 % 130, layer.width - 60, 150):
            x += random.randrange(56)
            homes.append((x, line[0, x]))
            lamps.append((x, line[0, x] - 9, 50, 32))
    slant = (layer.xs + layer.ys * 0.4) % 448
    rays = ((abs(slant - 90) < 16 + layer.ys / 14) | (abs(slant - 136) < 4)) & (layer.ys > -36)
    relight(layer, GLOW, lamplight(layer, lamps) * 2 + rays)
    for i, (x, y) in enumerate(homes):
        stand(layer, _home(i * 7 // 3, 0.55, 0.52), x, y)
    layer.rect(0, -40, 896, 1, GLOW[2])
    layer.rect(0, 236, 896, 14, GLOW[7])
    return layer


def _fields() -> Picture:
    """Hillocks, planted in rows, round the giant toadstool."""
    layer = Picture(1024, 260, 60, wraps=True)
    stand(layer, distant(props.landmark(0), GLOW[7], 0.45, 0.6), 450, 216)
    sprout = Picture(14, 14)
    mushroom(sprout, 7, 14, (5, 12), BLEWIT)
    hills = ((450, 212, 190), (120, 206, 150), (800, 200, 170), (280, 246, 170), (640, 250, 180),
             (980, 244, 160))
    for i, (x, top, half) in enumerate(hills):
        out, tone = reach(layer, (x, top + 70, half, 70)), 6 - i // 3
        wash(layer, out < 1, GLOW, tone - 0.6 + out + layer.across(x) / half * 0.7)
        layer.shade((out < 1) & (out > 0.92 + noise(layer, 4, 9, i) * 0.04), MOSS,
                    (out - 0.9) * 28)
        if i in (1, 2, 4):
            stand(layer, _home(i, 0.45, 0.7), x, top + 46)
            continue
        small = distant(sprout, GLOW[tone + 1], 0.55, 0.6 + i // 3 * 0.25)
        for furrow in (0.78, 0.56):
            for across in np.arange(-0.8, 0.81, 0.1):
                stand(layer, small, x + across * half * furrow,
                      top + 72 - 70 * furrow * np.sqrt(1 - across ** 2))
    layer.fill(layer.ys > 300 + ridge(layer, 80, 3) * 6, GLOW[4])
    near = distant(sprout, GLOW[4], 0.65)
    for x in range(0, layer.width, 16):
        stand(layer, near, x, 304 + 9 * np.sin(x * 10 * np.pi / layer.width))
    return layer


def _roots() -> Picture:
    layer, random = Picture(960, 440, -80, wraps=True), Random(5)
    for x in range(0, 960, 40):
        lean, length = random.randint(-26, 26), 34 + random.random() ** 2 * 90
        limb(layer, [(x, -4), (x - lean, length / 2), (x + lean, length)],
             (2 + length / 30, 0.6), GLOW[2:5])
    for x, lean in ((110, 50), (680, -44)):
        for fork, away in ((60, -70), (170, 60), (230, -50)):
            limb(layer, [(x + lean * 0.45, fork), (x + away, fork + 30),
                         (x + away * 1.2, 372)], (6, 2.5), GLOW[2:5])
        limb(layer, [(x - lean, -20), (x + lean * 1.6, 110), (x, 380)], (24, 9), GLOW[2:6])
    layer.step(noise(layer, 3, 34, 6) > 0.55, GLOW[2:], -1)
    for x in range(0, 960, 24):
        ball(layer, (x, random.randint(-8, 6), 22, 13), GLOW[1:3])
    layer.fill(layer.ys < -6, GLOW[1])
    for left, right in ((150, 400), (400, 650)):
        rope(layer, (left, 40 - (left > 200) * 26), (right, 14 + (left > 200) * 26), 34, GLOW[2])
        for along in np.arange(0.1, 1, 0.1):
            y = 136 * along * (1 - along) + (14 + 26 * along if left > 200 else 40 - 26 * along)
            ball(layer, (left + along * 250, y + 2, 1.6, 2), GLOW[9:])
    return layer


def _crop() -> Picture:
    layer = Picture(1152, 150, 210, wraps=True)
    for x, half, height, ramp in ((70, 44, 130, BLEWIT), (132, 24, 76, BLEWIT), (520, 34, 96, CAP),
                                  (474, 18, 54, CAP), (880, 40, 116, DOOR), (826, 20, 60, DOOR)):
        picture = Picture(half * 2 + 4, height + 2)
        mushroom(picture, half + 2, height + 2, (half, height), ramp, half // 4)
        stand(layer, distant(picture, GLOW[3], 0.72), x, 350)
    ground = layer.ys > 338 + ridge(layer, 90, 7) * 7
    layer.fill(ground, GLOW[2])
    layer.fill(ground & ~layer.moved(ground, 0, 3), GLOW[3])
    return layer
