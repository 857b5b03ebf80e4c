"""Drying lofts along a canal, in the glare of the sun."""

from random import Random

from ..brushes import arch, brickwork, limb
from ..noise import ridge
from ..picture import CLEAR, Picture
from ..town import sky
from ..town.distance import distant, fade
from ..town.forms import cloth, swag
from ..town.palette import DYES, LEAF, PAPER, ROSE, TEAL, WOOD
from ..town.skyline import roofline, windows
from ..world import Layer
from .props import landmark

SKY = (0x6CB8CC, 0x82C4CC, 0x9CCECA, 0xB6D8C6, 0xD0DEC0, 0xE6E0B8, 0xF4E2B2, 0xFAE8B8, 0xFCF2C8,
       0xFFF8DC)
FAR = (0xB8A48C, 0xC4B092, 0xD0BC98, 0xDCC8A0, 0xE8D8AC, 0xF4E6BC)
HAZE = 0xE8D8A8
SUN = (130, 56)


def draw() -> list[Layer]:
    heat = sky.gradient(SKY, {-50: 0.2, 60: 3, 150: 6, 200: 7}, SUN, 6)
    heat.ellipse(*SUN, 20, 20, 0xFFFFF4)
    return [Layer(heat, (0, 0.03)), Layer(_hills(), (0.06, 0.05)), Layer(_canal(), (0.18, 0.1)),
            Layer(_drying_ground(), (0.38, 0.2))]


def _hills() -> Picture:
    layer, random = Picture(1024, 150, 84, wraps=True), Random(1)
    layer.fill(layer.ys > 150 + ridge(layer, 260, 7) * 20, 0xDCDCB0)
    hill = layer.ys > 178 + ridge(layer, 340, 2) * 14
    layer.fill(hill, 0xD4CEA0)
    layer.fill(hill & ((layer.ys + ridge(layer, 200, 4) * 9) % 9 < 2), 0xDED4A4)
    for _ in range(26):
        x = random.randrange(1024)
        layer.ellipse(x, layer.top + int(hill[:, x].argmax()) - 4, 2,
                      random.randint(6, 11), 0xBCC49C)
    layer.paste(distant(landmark(0), FAR), 390, 88)
    roofline(layer, 212, FAR[3:], FAR[1], 8)
    layer.rect(0, 230, 1024, 4, FAR[3])
    return layer


def _canal() -> Picture:
    layer, random = Picture(1120, 200, 150, wraps=True), Random(6)
    for start in range(0, 1120, 280):
        x = start
        for width in random.sample((44, 56, 66), 3):
            _loft(layer, x, random.randint(184, 226), width, random)
            x += width + 2
        _bridge(layer, x, start + 280)
    fade(layer, HAZE, {0: 0.5})
    quay = layer.blank()
    quay.paste(layer)
    sky.water(quay, 282, (WOOD[3], TEAL[3], PAPER[4]))
    quay.fill(quay.ys < 282, CLEAR)
    layer.paste(fade(quay, 0x98C8B4, {282: 0.4, 330: 0.75, 348: 1}))
    return layer


def _loft(layer: Picture, x: int, y: int, width: int, random: Random) -> None:
    """A house whose top storey is open to the air, with cloth hung from it."""
    wall = random.choice((PAPER[1:], WOOD[3:]))
    layer.rect(x, y, width, 282 - y, wall[1])
    layer.rect(x, y, 5, 282 - y, wall[0])
    layer.rect(x + 2, y, width - 4, 15, WOOD[1])
    for post in range(x, x + width, 11):
        layer.rect(post, y, 2, 15, WOOD[3])
    windows(layer, (x + 4, y + 22), (width - 6, 246 - y), 4, WOOD[1:3], random)
    layer.polygon([(x - 6, y + 1), (x + 12, y - 15), (x + width - 12, y - 15),
                   (x + width + 6, y + 1)], 0xB4644C)
    layer.fill(layer.coloured(0xB4644C) & (layer.xs % 3 == 0), WOOD[2])
    layer.rect(x, 272, width + 2, 10, PAPER[0])
    for left in range(x + 5, x + width - 12, 17):
        cloth(layer, (left, y + 13), (9, random.randint(28, 270 - y - 13)), random.choice(DYES))


def _bridge(layer: Picture, left: int, right: int) -> None:
    bridge, middle = layer.blank(), (left + right) // 2
    for dx, lean in ((-24, -8), (18, 10)):
        _palm(layer, middle + dx, 206 + dx // 2, lean)
    bridge.polygon([(left, 282), (left, 262), (middle - 12, 246), (middle + 12, 246), (right, 262),
                    (right, 282)], PAPER[2])
    brickwork(bridge, bridge.opaque, PAPER, (8, 4), 1)
    arch(bridge, middle - 28, 254, 56, 28, PAPER[3])
    bridge.ellipse(middle, 283, 24, 25, TEAL[2])
    bridge.fill(bridge.ys >= 282, CLEAR)
    layer.paste(bridge)


def _palm(layer: Picture, x: int, y: int, lean: int) -> None:
    limb(layer, [(x, 270), (x, y + 20), (x + lean, y)], (2.4, 1.4), WOOD[2:4])
    for dx, dy in ((-20, 9), (-19, -3), (-9, -11), (9, -12), (19, -4), (21, 8), (-10, 15), (9, 14)):
        limb(layer, [(x + lean, y), (x + lean + dx * 0.6, y + dy - 9), (x + lean + dx, y + dy)],
             (2.6, 0.7), LEAF[2:4])


def _drying_ground() -> Picture:
    """Tall poles, with whole bolts of cloth on the lines between them."""
    layer, random = Picture(1280, 300, 70, wraps=True), Random(3)
    for left, right, y in ((-20, 210, 96), (210, 350, 190), (640, 880, 130), (880, 1040, 210)):
        for x in (left, right):
            layer.rect(x - 2, y - 14, 4, 300, WOOD[2])
            layer.rect(x + 1, y - 14, 1, 300, WOOD[4])
        for i, place in enumerate(swag(layer, (left, y), (right, y), 14, 30, WOOD[1])):
            cloth(layer, (place[0] - 11, place[1] - 1), (22, random.randint(70, 126)),
                  DYES[(i * 2 + left // 100) % 5])
    for x in (430, 1120):
        layer.polygon([(x, 326), (x + 14, 334), (x + 84, 334), (x + 100, 322), (x + 86, 342),
                       (x + 12, 342)], WOOD[1])
        for i, ramp in enumerate((ROSE, TEAL, PAPER)):
            arch(layer, x + 24 + i * 17, 322, 16, 12, ramp[2])
    return fade(layer, 0xDCD4AC, {0: 0.5})
