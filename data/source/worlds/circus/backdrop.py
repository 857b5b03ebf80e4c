"""From the sun to the scrub beside the line. The nearer a thing is, the more it is smeared."""

from random import Random

import numpy as np

from ..brushes import arch, limb, mist
from ..common1.landscape import sky, streaks
from ..noise import noise, ridge
from ..picture import CLEAR, Picture, Ramp
from ..world import Layer
from .palette import ROCK, SUN, SUNSET

SUN_AT = (430, 122)


def draw() -> list[Layer]:
    return [
        Layer(_sky(), (0, 0.02)),
        Layer(_clouds(), (0.006, 0.025)),
        Layer(_far_mesas(), (0.014, 0.04)),
        Layer(_monuments(), (0.035, 0.06)),
        Layer(_plain(), (0.12, 0.1)),
        Layer(_cactus_flats(), (0.28, 0.16)),
        Layer(_scrub(), (0.6, 0.26)),
    ]


def _sky() -> Picture:
    layer = sky(SUNSET, 186, SUN_AT, 4.5)
    layer.ellipse(*SUN_AT, 46, 46, SUNSET[-1])
    layer.ellipse(*SUN_AT, 41, 41, SUN[0])
    layer.ellipse(SUN_AT[0], SUN_AT[1] - 2, 36, 36, SUN[1])
    return layer


def _clouds() -> Picture:
    layer = Picture(960, 130, 0, wraps=True)
    for line, tone in ((22, 2), (58, 5), (104, 9)):
        bank = layer.blank()
        streaks(bank, (line,), (SUNSET[tone + 5], SUNSET[tone], SUNSET[tone + 1]), 2)
        layer.paste(bank)
    return layer


def _mesa(layer: Picture, x: int, top: int, half: int, foot: int, ramp: Ramp) -> None:
    """A fluted cliff down to the line `foot`, and then a skirt of scree. Takes four tones."""
    rock = layer.blank()
    across, down = rock.across(x), rock.ys - foot
    reach = half + (rock.ys - top) * 0.07 + noise(rock, 30, 7, x) * 1.6
    reach += np.maximum(down, 0) * 1.3 + np.maximum(down - 14, 0) * 1.2
    crown = top + (noise(rock, 13, np.inf, x) * 1.4).round() * 2 + (abs(across) > half * 0.8) * 4
    body = (abs(across) < reach) & (rock.ys > crown)
    rock.shade(body, ramp[:3], 1.1 + across / reach * 0.6 + noise(rock, 3.5, 46, x) * 0.9)
    rock.step(body & (abs(rock.ys - top - 9 + noise(rock, 30, 30, x)) < 0.8), ramp, -1)
    scree = body & (down > noise(rock, 7, np.inf, x) * 3)
    rock.shade(scree, ramp[1:3], 0.7 + across / reach + noise(rock, 16, 1.5, x) * 0.2)
    rock.step(scree & (down % 9 == 7) & (noise(rock, 22, 4, x) > -0.3), ramp, -1)
    rock.fill(rock.edge(2, 0) & ~scree | rock.edge(0, -1) & (across > -half), ramp[3])
    layer.paste(rock)


def _far_mesas() -> Picture:
    layer = Picture(960, 84, 132, wraps=True)
    for x, top, half in ((60, 150, 52), (215, 140, 20), (350, 158, 64), (505, 146, 9),
                         (640, 152, 70), (810, 138, 30), (860, 148, 6)):
        _mesa(layer, x, top, half, 172, (ROCK[6], ROCK[6], ROCK[7], ROCK[8]))
    layer.rect(0, 194, 960, 22, ROCK[7])
    mist(layer, (186, 196), ROCK, 7, 2)
    return layer


def _monuments() -> Picture:
    layer = Picture(1600, 176, 56, wraps=True)
    for x, top, half in ((120, 92, 44), (186, 104, 5), (318, 132, 12), (1080, 112, 84),
                         (1330, 84, 15), (1362, 100, 6), (1300, 118, 4)):
        _mesa(layer, x, top, half, 164, ROCK[3:6] + ROCK[7:])
    _elephant_rock(layer, 620, 66)
    layer.rect(0, 212, 1600, 20, ROCK[6])
    mist(layer, (184, 198, 208), ROCK, 6, 4)
    return layer


def _elephant_rock(layer: Picture, x: int, y: int) -> None:
    """The wind has carved a butte into an elephant, with the sky showing behind its trunk."""
    rock = layer.blank()
    rock.ellipse(x, y + 46, 66, 38, ROCK[4])
    rock.rect(x - 65, y + 46, 128, 70, ROCK[4])
    rock.ellipse(x + 66, y + 30, 32, 29, ROCK[4])
    limb(rock, [(x + 84, y + 32), (x + 108, y + 56), (x + 100, y + 116)], (14, 6), ROCK[4:5])
    arch(rock, x - 26, y + 70, 48, 50, CLEAR)
    body = rock.opaque & rock.moved(rock.opaque, 0, 2) | rock.opaque & (noise(rock, 4, 3, 1) > 0)
    rock.fill(~body, CLEAR)
    rock.shade(body, ROCK[3:6], 1.2 + rock.across(x) / 170 + noise(rock, 4, 40, 2) * 0.8)
    rock.step((rock.ys + noise(rock, 40, 40, 3) * 3) % 17 < 1, ROCK, -1)
    rock.ellipse(x + 46, y + 39, 19, 27, ROCK[3])
    rock.ellipse(x + 49, y + 36, 18, 26, ROCK[5])
    rock.ellipse(x + 52, y + 37, 16, 23, ROCK[4])
    rock.rect(x + 80, y + 27, 4, 3, ROCK[2])
    rock.fill(rock.edge(2, -1), ROCK[7])
    layer.paste(rock)
    _mesa(layer, x + 18, y + 108, 92, y + 112, ROCK[3:6] + ROCK[5:])


def _flat(layer: Picture, line: int, ramp: Ramp, smear: int) -> None:
    """Level ground in long streaks. Takes three tones."""
    ground = layer.ys > line + ridge(layer, smear * 2, line) * 2.5
    layer.shade(ground, ramp, 1.5 + noise(layer, smear, 1.6, line) * 0.8)
    layer.rect(0, layer.top + layer.height - 1, layer.width, 1, ramp[1])


def _saguaro(layer: Picture, x: float, y: float, height: float, ramp: Ramp) -> None:
    girth = height / 14 + 0.4
    limb(layer, [(x, y), (x, y - 1), (x, y - height)], (girth, girth), ramp)
    for side, start, end in ((-1, 0.35, 0.7), (1, 0.5, 0.82)):
        out = x + side * height * 0.25
        limb(layer, [(x, y - height * start), (out + side, y - height * start + 1),
                     (out, y - height * end)], (girth * 0.8, girth * 0.7), ramp)


def _plain() -> Picture:
    layer, random = Picture(1120, 70, 192, wraps=True), Random(3)
    _flat(layer, 218, (ROCK[5], ROCK[5], ROCK[6]), 70)
    for _ in range(26):
        x, y = random.randrange(1120), random.randint(220, 244)
        layer.ellipse(x - 7, y, 9, 1, ROCK[4])
        if random.random() < 0.5:
            _saguaro(layer, x, y, (y - 200) * 0.45, ROCK[4:5])
    for x, half, height in ((700, 22, 22), (664, 11, 12), (738, 12, 13)):
        tent = layer.blank()
        tent.polygon([(x - half, 226), (x - half, 226 - height * 0.35), (x, 226 - height),
                      (x + half, 226 - height * 0.35), (x + half, 226)], ROCK[4])
        tent.fill(tent.opaque & (tent.across(x) / (tent.ys - 221.5 + height) * 3 % 2 < 1), ROCK[7])
        tent.stamp(x - 3, 221 - height, "xxxx ..xx ...x ...x ...x", {"x": ROCK[3]})
        layer.paste(tent)
    return layer


def _cactus_flats() -> Picture:
    layer = Picture(1280, 100, 206, wraps=True)
    _flat(layer, 256, (ROCK[4], ROCK[4], ROCK[5]), 130)
    for x, y, height in ((90, 268, 50), (128, 262, 28), (520, 274, 58), (850, 264, 38),
                         (1040, 280, 46)):
        layer.ellipse(x - height * 0.6, y + 1, height * 0.8, 1.6, ROCK[3])
        _saguaro(layer, x, y, height, (ROCK[3], ROCK[3], ROCK[4]))
    return layer


def _scrub() -> Picture:
    layer = Picture(1280, 76, 284, wraps=True)
    for x, length in ((140, 90), (230, 50), (700, 120), (1050, 60)):
        reach = np.hypot(layer.across(x) / length, (layer.ys - 302) / 13)
        layer.fill(reach + noise(layer, 40, 1, x) * 0.4 < 0.9, ROCK[3])
    _flat(layer, 300, (ROCK[2], ROCK[3], ROCK[3]), 220)
    _flat(layer, 330, ROCK[1:4], 260)
    return layer
