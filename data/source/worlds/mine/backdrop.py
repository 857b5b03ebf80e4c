"""From the glow at the cavern's end to the nearest rocks, in canvas lines at the floor."""

from random import Random

import numpy as np

from ..brushes import crystal, mist, rope
from ..noise import facets, noise, ridge
from ..picture import Field, Mask, Picture, Ramp
from ..world import Layer
from .fixtures import cluster, mushroom, wheel
from .palette import CAVE, DISTANT_QUARTZ, HAZY_AMETHYST, LAMP


def draw() -> list[Layer]:
    return [
        Layer(_depths(), (0.04, 0.02)),
        Layer(_great_crystals(), (0.1, 0.04)),
        Layer(_vault(), (0.19, 0.06)),
        Layer(_workings(), (0.3, 0.1)),
        Layer(_near_rocks(), (0.46, 0.2)),
    ]


def _depths() -> Picture:
    """Chamber opens behind chamber, each paler than the last."""
    layer = Picture(768, 280, -28, wraps=True)
    layer.rect(0, -28, 768, 280, CAVE[10])
    random = Random(1)
    for tone, roof in ((9, 150), (8, 118), (7, 86), (6, 54), (5, 22), (4, -6)):
        rock = layer.blank()
        vault = roof + 46 * np.sin(layer.across(400) * np.pi / 768) ** 2
        rock.fill(layer.ys < vault - 20 + ridge(layer, 60, tone * 3) * 11, CAVE[tone])
        for x in range(0, 768, 7):
            half, length = random.uniform(2, 7), random.random() ** 3 * 38 + 14
            y = vault[0, x] - 34
            rock.polygon([(x - half * 1.6, y - 8), (x - half / 2, y + length * 0.6),
                          (x, y + length + 8), (x + half / 2, y + length * 0.5),
                          (x + half * 1.6, y - 8)], CAVE[tone])
        for x in {9: (300, 470), 8: (215, 560), 7: (30, 650)}.get(tone, ()):
            girth = np.minimum(13 - tone + ((layer.ys - 168) / 22) ** 2 * 1.5, 40)
            rock.fill(abs(layer.across(x)) < girth + noise(layer, 9, 7, x) * 1.5, CAVE[tone])
        layer.paste(rock)
    for x, width in ((455, 20), (462, 7), (505, 6), (410, 4)):
        along = layer.across(x) + (layer.ys + 28) * 0.36
        layer.step(abs(along) < width * (1 + layer.ys / 260), CAVE[:12], 1)
    mist(layer, (205, 215, 225), CAVE, 10, 2)
    layer.rect(0, layer.top, 768, 1, CAVE[4])  # The game carries this line upwards.
    layer.rect(0, 240, 768, 12, CAVE[10])
    return layer


def _great_crystals() -> Picture:
    """Crystals the size of towers, standing in a lake."""
    shore = 228
    layer = Picture(1024, 212, 66, wraps=True)
    for x, size in ((110, 62), (560, 48), (930, 70), (470, 34)):
        cluster(layer, (x, shore), size, DISTANT_QUARTZ)
    crystal(layer, (850, shore + 20), (690, 84), 19, DISTANT_QUARTZ)
    crystal(layer, (760, shore + 20), (850, 128), 13, DISTANT_QUARTZ)
    cluster(layer, (330, shore), 150, DISTANT_QUARTZ)
    layer.fill(layer.ys > shore - 4 + ridge(layer, 60, 3) * 7, CAVE[8])
    water = shore - layer.top
    mirrored = layer.pixels[water - 1::-2][:layer.height - water]
    ripples = np.round(noise(layer, 30, 1, 4)[water:] * 4 + layer.xs[water:]).astype(int)
    layer.pixels[water:] = np.take_along_axis(mirrored, ripples % layer.width, axis=1)
    layer.fill(~layer.opaque & (layer.ys >= shore), CAVE[9])
    layer.fill((layer.ys >= shore) & (noise(layer, 22, 1, 5) > 0.72), CAVE[10])
    layer.fill(layer.ys > 262 + noise(layer, 30, 1, 6) * 12, CAVE[9])
    return layer


def _spike(layer: Picture, x: float, tip: float, length: float, tone: int, rough: Field) -> None:
    """A stalagmite `length` tall, or a stalactite when that is negative."""
    along = (layer.ys - tip) / length
    half = abs(length) * (0.1 * along + 0.16 * along ** 3) + 1
    across = layer.across(x) + rough * np.minimum(half * 0.3, 2.5)
    layer.shade((along > 0) & (along < 1.3) & (abs(across) < half), CAVE[tone:tone + 3],
                1.1 + across / np.maximum(half, 1) * 1.1 + rough * 0.5)


def _vault() -> Picture:
    layer = Picture(960, 368, -60, wraps=True)
    rough, random = facets(layer, 8, 17, 7), Random(8)
    for x in range(0, 960, 31):
        length = random.uniform(40, 100)
        _spike(layer, x + random.uniform(-9, 9), length - 14 - 20 * np.cos(x / 76), -length, 3,
               rough)
    for x, waist in ((90, 13), (640, 9)):
        half = waist + ((layer.ys - 140) / 30) ** 2 * 2.4
        across = layer.across(x) + rough * 3 + noise(layer, 400, 40, x) * 6
        tones = np.interp(layer.ys, (20, 210), (3.8, 6.8)) + across / half * 1.2 + rough * 0.5
        layer.shade((abs(across) < half) & (layer.ys > 0), CAVE, tones)
    for x, tip in ((170, 196), (200, 216), (520, 206), (730, 180), (765, 208), (900, 200)):
        _spike(layer, x, tip, 80, 7, rough)
    slabs = facets(layer, 26, 13, 9)
    roof = layer.ys < 12 + ridge(layer, 120, 10) * 16 + slabs * 5
    layer.shade(roof, CAVE[3:5], 1.3 + slabs * 0.7 + layer.ys / 200)
    layer.step(roof & (slabs > 0.3) & ~layer.moved(slabs > 0.3, 0, -1), CAVE, 1)
    _glow_worms(layer, roof, random)
    mist(layer, (238, 250, 260), CAVE, 8, 11)
    layer.fill(layer.ys > 266 + ridge(layer, 70, 12) * 8, CAVE[8])
    return layer


def _glow_worms(layer: Picture, roof: Mask, random: Random) -> None:
    """Colonies of lit threads, which give the roof a sky of its own."""
    for centre in range(30, layer.width, 96):
        for _ in range(random.randint(5, 14)):
            x = round(random.gauss(centre, 13)) % layer.width
            y, length = layer.top + int(roof[:, x].sum()) - random.randint(2, 50), random.random()
            layer.rect(x, y, 1, 3 + length * 14, CAVE[6])
            layer.rect(x, y + 3 + int(length * 14), 1, 2, CAVE[random.choice((8, 9, 11))])


def _workings() -> Picture:
    layer = Picture(1152, 196, 124, wraps=True)
    _trestle(layer, 90, 400, 212, CAVE[6:])
    _headframe(layer, 820, 214, CAVE[5:])
    rope(layer, (820, 134), (1152 + 70, 196), 22, CAVE[5])
    for x, y in ((930, 173), (1040, 193)):
        layer.rect(x, y - 1, 1, 9, CAVE[5])
        layer.polygon([(x - 6, y + 8), (x + 7, y + 8), (x + 5, y + 16), (x - 4, y + 16)], CAVE[5])
    rough = facets(layer, 9, 20, 13)
    for x, y, reach in ((60, 194, 50), (440, 204, 52), (830, 208, 90)):
        across = layer.across(x) / reach
        flank = np.maximum(abs(across + rough * 0.16) - 0.7, 0) * reach * 1.9
        crag = layer.ys > y + flank + ridge(layer, 22, x) * 5
        layer.shade(crag, CAVE[6:8], 0.7 + across * 0.6 + rough * 0.5)
        layer.fill(crag & ~layer.moved(crag, -1, 2), CAVE[8])
    cluster(layer, (446, 208), 36, HAZY_AMETHYST)
    mist(layer, (262, 278), CAVE, 7, 14)
    layer.fill(layer.ys > 288 + ridge(layer, 70, 15) * 8, CAVE[7])
    for x, y in ((150, 199), (270, 199), (360, 199), (776, 197), (866, 198)):
        layer.rect(x, y, 1, 14, CAVE[5])
        layer.ellipse(x + 0.5, y, 4, 4, CAVE[9])
        layer.rect(x - 1, y - 2, 3, 3, LAMP[1])
    return layer


def _trestle(layer: Picture, left: int, right: int, y: int, ramp: Ramp) -> None:
    for x in range(left, right, 30):
        for storey in range(y + 3, y + 80, 26):
            layer.line([(x, storey), (x + 30, storey + 26)], ramp[1])
            layer.line([(x + 30, storey), (x, storey + 26)], ramp[1])
            layer.rect(x, storey, 30, 2, ramp[1])
        layer.rect(x, y, 3, 90, ramp[0])
    layer.rect(left, y, right - left + 20, 3, ramp[0])
    for x in (196, 214, 232):
        layer.ellipse(x + 7, y - 9, 6, 3, HAZY_AMETHYST[3])
        layer.polygon([(x, y - 9), (x + 15, y - 9), (x + 13, y - 2), (x + 2, y - 2)], ramp[0])
        layer.stamp(x + 3, y - 2, "xx....xxx xx....xxx", {"x": ramp[0]})


def _headframe(layer: Picture, x: int, y: int, ramp: Ramp) -> None:
    wheel(layer, (x, y - 70), 15, 0.3, ramp)
    for foot in (-20, 16, 52):
        layer.line([(x - 1, y - 70), (x + foot, y)], ramp[0], 3)
    for rise, half in ((44, 7), (24, 12)):
        layer.rect(x - half, y - rise, half * 3.6, 2, ramp[0])
        layer.line([(x - half, y - rise), (x + half + 4, y - rise + 20)], ramp[0])
    layer.polygon([(x - 62, y), (x - 62, y - 20), (x - 66, y - 20), (x - 44, y - 36),
                   (x - 22, y - 20), (x - 26, y - 20), (x - 26, y)], ramp[0])


def _near_rocks() -> Picture:
    layer = Picture(1280, 190, 170, wraps=True)
    rough = facets(layer, 12, 20, 16)
    for x, tip in ((20, 196), (48, 232), (500, 226), (530, 180), (562, 240), (1010, 214)):
        _spike(layer, x, tip, 120, 5, rough)
    for foot, head, radius in ((250, (236, 206), 30), (272, (288, 240), 19),
                               (1130, (1140, 222), 24), (1112, (1098, 252), 14)):
        mushroom(layer, (foot, 320), head, radius, (*CAVE[5:8], CAVE[9], CAVE[10]))
    cluster(layer, (780, 296), 92, HAZY_AMETHYST)
    slabs = facets(layer, 30, 14, 17)
    ground = layer.ys > 296 + ridge(layer, 110, 18) * 14 + slabs * 4
    layer.shade(ground, CAVE[5:7], 1.4 + slabs * 0.6 - (layer.ys - 296) / 36)
    layer.fill(ground & ~layer.moved(ground, -1, 2), CAVE[7])
    return layer
