"""From the sun to the nearest trees. Lines are canvas lines with the camera at the floor."""

from random import Random

import numpy as np

from ..brushes import arch, brickwork, foliage, limb, mist, vine
from ..noise import noise, noise_at, ridge
from ..picture import CLEAR, Picture, Ramp, legend
from ..world import Layer
from .carvings import broken_shaft, seated_fox
from .palette import DUSK, WOODS

SUN = (452, 128)


def draw() -> list[Layer]:
    return [
        Layer(_sky(), (0, 0.02)),
        Layer(_clouds(), (0.03, 0.03), drift=-3),
        Layer(_mountains(), (0.07, 0.045)),
        Layer(_lost_city(), (0.15, 0.07)),
        Layer(_forest(), (0.28, 0.11)),
        Layer(_near_woods(), (0.45, 0.2)),
    ]


def _sky() -> Picture:
    sky = Picture(640, 290, -32, wraps=True)
    from_sun = np.hypot(sky.across(SUN[0]) / 2.1, sky.ys - SUN[1])
    tones = np.interp(sky.ys, (-32, 16, 76, 140, 250), (1, 2.8, 6.8, 10, 11))
    tones += 3.3 * np.exp(-(from_sun / 75) ** 2) + noise(sky, 70, 2, 1) * 0.22
    sky.shade(~sky.opaque, DUSK[:13], tones)
    sky.rect(0, 250, 640, 8, DUSK[11])
    random = Random(2)
    for _ in range(130):
        x, y = random.randrange(640), random.randrange(-30, 75)
        tone = int(tones[y - sky.top, x])
        if tone < 5:
            sky.dot(x, y, DUSK[tone + random.choice((3, 3, 5, 8))])
    for x, y in ((70, 22), (228, 8), (301, 41), (590, 12), (150, -18)):
        sky.stamp(x, y, "..0.. ..1.. 01210 ..1.. ..0..", legend(DUSK[5::4]))
    sky.rect(0, sky.top, 640, 1, DUSK[1])  # The game carries this line upwards.
    sky.ellipse(*SUN, 38, 38, DUSK[12])
    sky.ellipse(*SUN, 31, 31, DUSK[13])
    return sky


def _clouds() -> Picture:
    layer = Picture(1024, 124, 14, wraps=True)
    for seed, (x, y, length, tone) in enumerate((
            (120, 62, 125, 5), (400, 44, 70, 4), (610, 76, 140, 6), (860, 48, 95, 4),
            (290, 104, 85, 8), (490, 124, 60, 9), (800, 112, 110, 8), (10, 126, 55, 9))):
        _cloud(layer, x, y, length, DUSK[tone:], Random(seed))
    return layer


def _cloud(layer: Picture, x: int, y: int, length: int, ramp: Ramp, random: Random) -> None:
    """Banks that heap up in the middle and catch the low sun from beneath."""
    for bank in range(3):
        cloud = layer.blank()
        centre, reach = x + random.uniform(-0.3, 0.3) * length, length * (0.7 + bank * 0.1)
        base = y - 6 + bank * 5
        for _ in range(length // 2):
            along = random.uniform(-1, 1)
            size = (1 - abs(along)) * length * random.uniform(0.02, 0.12 - bank * 0.04) + 1.4
            cloud.ellipse(centre + along * reach, base - size * 0.7 + random.uniform(-1.5, 1.5),
                          size * 1.5 + 9, size, ramp[bank // 2])
        cloud.fill(cloud.edge(4, 4), ramp[2])
        cloud.fill(cloud.edge(2, 2), ramp[3])
        cloud.fill(cloud.edge(0, 1) & (cloud.across(centre) > -reach / 3), ramp[4])
        layer.paste(cloud)


def _mountains() -> Picture:
    layer = Picture(960, 160, 92, wraps=True)
    peaks = ((40, 136, 9), (330, 140, 9), (560, 158, 9), (800, 126, 9), (670, 146, 9),
             (250, 100, 8), (170, 138, 8), (720, 116, 8), (900, 146, 8), (420, 172, 8))
    for seed, (x, y, tone) in enumerate(peaks):
        across, down = layer.across(x), layer.ys - y
        body = down > abs(across) * 0.66 + ridge(layer, 30, seed * 3) * 6
        fan = across / (abs(down) + 14) + noise(layer, 12, 9, seed) * 0.13
        lit = fan + noise_at(fan * 5, down / 45, 32, seed) * 0.85 > 0.12
        layer.fill(body, DUSK[tone])
        layer.fill(body & lit, DUSK[tone + 1])
        layer.fill(body & lit & (down < 22 + noise(layer, 5, 14, seed) * 14), DUSK[tone + 3])
    mist(layer, (164, 180, 194), DUSK, 10, 5)
    layer.rect(0, 232, 960, 20, DUSK[10])
    return layer


def _lost_city() -> Picture:
    layer = Picture(1120, 200, 84, wraps=True)
    _aqueduct(layer, 215, 176, 11)
    _temple(layer, 130, 176)
    for x, y, width in ((560, 132, 15), (590, 156, 11), (930, 160, 13), (1010, 176, 10)):
        _tower(layer, x, y, width, DUSK[5:])
    layer.fill(layer.edge(1, 0), DUSK[9])
    seated_fox(layer, 720, 98, 1.75, DUSK[5:])
    for seed, (x, y, reach) in enumerate(((130, 176, 88), (570, 190, 66), (752, 194, 70),
                                          (965, 206, 80))):
        _crag(layer, x, y, reach, seed)
    for x, y in ((168, 180), (548, 194), (391, 180)):
        layer.rect(x, y, 6, 90, DUSK[9])
        layer.fill((abs(layer.across(x + 2.5)) < 3) & (layer.ys >= y)
                   & (noise(layer, 1, 9, x) > 0), DUSK[11])
    layer.step(layer.opaque, DUSK, 1)
    mist(layer, (210, 224, 238), DUSK, 9, 8)
    layer.fill(layer.ys > 250 + ridge(layer, 80, 4) * 6, DUSK[9])
    return layer


def _crag(layer: Picture, x: int, y: int, reach: int, seed: int) -> None:
    across = layer.across(x)
    body = (abs(across) < reach + (layer.ys - y) * 0.25 + noise(layer, 40, 9, seed) * 6) & (
        layer.ys > y + (abs(across) / reach) ** 4 * 9)
    layer.shade(body, DUSK[5:8], 1.1 + across / reach * 0.7 + noise(layer, 6, 34, seed))
    random = Random(seed)
    tufts = [(x + along, y + (abs(along) / reach) ** 4 * 9 + random.uniform(0, 4),
              random.uniform(5, 11), random.uniform(3, 6)) for along in range(-reach, reach, 9)]
    foliage(layer, tufts, DUSK[5:8], seed, 1.8)


def _aqueduct(layer: Picture, x: int, y: int, spans: int) -> None:
    bridge = layer.blank()
    bridge.rect(x, y, spans * 28, 100, DUSK[6])
    bridge.rect(x, y, spans * 28, 1, DUSK[8])
    bridge.rect(x, y + 17, spans * 28, 1, DUSK[7])
    for left in range(x, x + spans * 28, 14):
        arch(bridge, left + 3, y + 5, 8, 11, CLEAR)
    for left in range(x, x + spans * 28, 28):
        arch(bridge, left + 4, y + 22, 20, 80, CLEAR)
    bridge.polygon([(x + 180, y), (x + 262, y), (x + 250, y + 17), (x + 238, y + 19),
                    (x + 230, y + 46), (x + 200, y + 38), (x + 192, y + 16), (x + 183, y + 14)],
                   CLEAR)
    layer.paste(bridge)
    for along in (22, 31, 75, 118, 124, 160, 280):
        foliage(layer, [(x + along, y, 6, 2.5)], DUSK[5:8], along, 1.6)
        layer.rect(x + along, y, 1, 9 + along % 13, DUSK[5])


def _temple(layer: Picture, x: int, y: int) -> None:
    layer.ellipse(x, y - 54, 23, 24, DUSK[8])
    layer.ellipse(x - 3, y - 53, 20, 23, DUSK[7])
    layer.ellipse(x - 8, y - 52, 15, 20, DUSK[6])
    layer.polygon([(x - 2, y - 76), (x, y - 90), (x + 2, y - 76)], DUSK[7])
    layer.polygon([(x + 6, y - 80), (x + 26, y - 70), (x + 18, y - 60), (x + 13, y - 67),
                   (x + 9, y - 65)], CLEAR)
    for half, top, height in ((26, 54, 18), (48, 34, 26)):
        layer.rect(x - half, y - top, half * 2, height + 10, DUSK[5])
        for left in range(x - half, x + half, 7):
            layer.rect(left, y - top, 3, height, DUSK[6])
            layer.rect(left + 3, y - top, 1, height, DUSK[8])
        layer.rect(x - half - 2, y - top, half * 2 + 4, 4, DUSK[6])
        layer.rect(x - half - 2, y - top, half * 2 + 4, 1, DUSK[8])
    layer.polygon([(x - 26, y - 30), (x, y - 44), (x + 26, y - 30)], DUSK[8])
    layer.polygon([(x - 25, y - 30), (x - 1, y - 42), (x + 21, y - 30)], DUSK[6])
    arch(layer, x - 4, y - 24, 8, 16, DUSK[11])
    for stair in range(3):
        layer.rect(x - 52 - stair * 4, y - 9 + stair * 3, 104 + stair * 8, 3, DUSK[7 - stair % 2])
    _tower(layer, x - 72, y - 52, 12, DUSK[5:])


def _tower(layer: Picture, x: int, y: int, width: int, ramp: Ramp) -> None:
    layer.polygon([(x - 1, y + 110), (x, y + 5), (x + width * 0.3, y + 7), (x + width * 0.4, y),
                   (x + width * 0.7, y + 1), (x + width, y + 10), (x + width + 1, y + 110)],
                  ramp[1])
    layer.rect(x + width * 0.7, y + 10, width * 0.3 + 1, 100, ramp[2])
    for storey in range(y + 13, y + 90, width + 6):
        layer.rect(x - 1, storey, width + 2, 2, ramp[1])
        layer.rect(x - 1, storey + 2, width + 1, 1, ramp[0])
        arch(layer, x + width // 3, storey + 6, width // 3, width // 2 + 1, ramp[0])


def _forest() -> Picture:
    layer = Picture(896, 128, 182, wraps=True)
    random = Random(6)
    for x, y in ((90, 190), (102, 204), (350, 200), (366, 186), (380, 206), (640, 196),
                 (655, 208), (800, 202), (500, 214), (230, 212)):
        foliage(layer, [(x, y + rise, 1.5 + rise * 0.13, 5) for rise in range(60, 0, -5)],
                DUSK[6:8], x, 1.5)
    for y, tone in ((248, 7), (270, 6)):
        crowns = [(x + random.uniform(-6, 6), y + random.uniform(-11, 9), random.uniform(13, 23),
                   random.uniform(9, 14)) for x in range(0, 896, 19)]
        layer.rect(0, y + 4, 896, 80, DUSK[tone])
        foliage(layer, sorted(crowns, key=lambda crown: crown[1]), DUSK[tone:tone + 2], y, 3.4)
    mist(layer, (284, 292), DUSK, 7, 3)
    layer.rect(0, 304, 896, 6, DUSK[7])
    return layer


def _near_woods() -> Picture:
    layer = Picture(1280, 262, 98, wraps=True)
    for x, y, width in ((330, 206, 15), (366, 236, 15), (1010, 222, 16), (1050, 244, 14)):
        broken_shaft(layer, x, y, width, 130, WOODS)
    _gateway(layer, 590, 184)
    _old_tree(layer, 1210, 146, 1)
    _old_tree(layer, 860, 176, 2)
    random = Random(9)
    for y, tones in ((298, WOODS[1:4]), (328, WOODS[:3])):
        layer.rect(0, y, 1280, 80, tones[0])
        bushes = [(x, y + random.uniform(-12, 8), random.uniform(18, 30), random.uniform(11, 17))
                  for x in range(0, 1280, 29)]
        foliage(layer, sorted(bushes, key=lambda bush: bush[1]), tones, y, 3)
    return layer


def _gateway(layer: Picture, x: int, y: int) -> None:
    wall = layer.blank()
    wall.polygon([(x, y + 130), (x, y + 16), (x + 10, y + 15), (x + 12, y + 5), (x + 40, y),
                  (x + 52, y + 10), (x + 70, y + 10), (x + 76, y + 30), (x + 92, y + 35),
                  (x + 95, y + 60), (x + 112, y + 70), (x + 116, y + 130)], WOODS[2])
    brickwork(wall, wall.opaque, WOODS, (10, 5), 4)
    arch(wall, x + 12, y + 20, 44, 110, WOODS[3])
    arch(wall, x + 16, y + 24, 36, 110, WOODS[1])
    arch(wall, x + 20, y + 25, 32, 110, CLEAR)
    arch(wall, x + 68, y + 52, 14, 26, CLEAR)
    wall.fill(wall.edge(1, -1), WOODS[4])
    layer.paste(wall)
    foliage(layer, [(x + 14, y + 9, 15, 7), (x + 2, y + 22, 8, 9), (x + 72, y + 16, 9, 5)],
            WOODS[1:], 3)
    for along, length in ((24, 44), (31, 30), (44, 38), (-3, 50)):
        vine(layer, x + along, y + 16, length, WOODS[1:])


def _old_tree(layer: Picture, x: int, y: int, seed: int) -> None:
    random = Random(seed)
    crowns = [(x + dx, y + dy, rx, rx * 0.48) for dx, dy, rx in (
        (4, -26, 34), (-36, -12, 30), (44, -8, 31), (-64, 12, 24), (0, 0, 30), (72, 16, 22),
        (-28, 18, 20), (36, 24, 19))]
    for cx, cy, rx, _ in crowns:
        limb(layer, [(x, y + 84), (x + (cx - x) * 0.15, cy + 26), (cx, cy)], (5, 1.5), WOODS[1:3])
        vine(layer, int(cx - rx / 2), int(cy), random.randint(24, 58), WOODS[1:])
    limb(layer, [(x - 10, y + 170), (x + 10, y + 110), (x, y + 62)], (16, 6), WOODS[1:4])
    foliage(layer, crowns, WOODS[1:], seed, 2.8)
