"""A wall that changes all the way up, with scenery and ropes hung before it.

The skylight comes into view about 130 tiles up.
"""

import numpy as np

from ..backstage.company import cable, spoked_wheel
from ..backstage.drapes import festoons
from ..backstage.lettering import inscribe
from ..backstage.palette import GILT, VELVET
from ..backstage.plaster import courses, panel, raise_up, sunbeams, within
from ..brushes import block, brickwork, rope
from ..common1.building import archway
from ..common1.colours import dither, hazed, tint
from ..noise import noise
from ..picture import CLEAR, Picture
from ..town import sky
from ..town.distance import by_line
from ..town.forms import ball, ladder, ring
from ..world import Layer
from . import scenery
from .palette import BARE_BRICK, DAYLIGHT, LAMPLIGHT, LIME, MORNING, PALE_PINE

WIDTH, EAVES = 768, -410


def draw() -> list[Layer]:
    return [Layer(_sky(), (0.05, 0.04), 3), Layer(_wall(), (0.3, 0.27)),
            Layer(_cloths(), (0.42, 0.36)), Layer(_rigging(), (0.56, 0.45))]


def _sky() -> Picture:
    layer = sky.gradient(MORNING, {-90: 0, 60: 6, 200: 9}, (460, 0), 5)
    sky.streaks(layer, (-60, 150), MORNING[10::2], 6)
    return layer


def _wall() -> Picture:
    wall = Picture(WIDTH, 1040, -680, wraps=True)
    brick = wall.ys >= EAVES
    wall.shade(brick, LIME, by_line(wall, {EAVES: 10, 200: 8.5, 360: 5})
               + noise(wall, 90, 50, 1) * 0.6)
    brickwork(wall, brick, LIME, (16, 6), 2)
    course = wall.ys // 6
    along = (wall.xs + course % 2 * 8) // 16 * 16 - course % 2 * 8
    flaking = noise(wall, 50, 30, 9)[np.clip(course * 6 - wall.top, 0, None).astype(int),
                                     along.astype(int) % WIDTH]
    wall.shade(brick & (flaking > 0.62) & (wall.ys % 6 < 5) & (wall.xs > along), BARE_BRICK,
               np.mod(along // 16 + course * 2, 3))
    for x in range(0, WIDTH, 256):
        raise_up(wall, within(wall, (x - 14, EAVES, 28, 800)), LIME)
    for y in (40, -130, -270):
        courses(wall, y, [LIME[tone] for tone in (13, 11, 10, 10, 5, 6)])
    _ground_floor(wall)
    _storeys(wall)
    _skylight(wall)
    for colour, shares in ((LAMPLIGHT, {-120: 0, 300: 7}), (DAYLIGHT, {EAVES: 6, -100: 0})):
        tint(wall, colour, np.rint(by_line(wall, shares) + dither(wall) * 0.4) / 20)
    sunbeams(wall, LIME[16], 192, {EAVES - 1: 0, EAVES: 0.6, -200: 0.25, 60: 0})
    return wall


def _ground_floor(wall: Picture) -> None:
    """The dock door, which is tall enough for a tree."""
    archway(wall, (84, 100, 88, 180), 8, LIME[6::2], PALE_PINE[2])
    door = wall.coloured(PALE_PINE[2])
    wall.step(door & (wall.xs % 8 == 0), PALE_PINE, -1)
    for y in (150, 214):
        for x in (86, 129):
            raise_up(wall, within(wall, (x, y, 41, 5)), PALE_PINE)
    inscribe(wall, 384, 96, "SILENCE", LIME[5], 4)
    inscribe(wall, 384, 126, "NO WHISTLING", LIME[5], 2)
    panel(wall, (316, 86, 136, 60), LIME)
    for x in range(548, 736, 16):
        cable(wall, x, 46, 226, PALE_PINE)
        wall.ellipse(x + 1, 238, 4, 11, PALE_PINE[3])
        wall.ellipse(x + 1, 239, 2, 8, PALE_PINE[1])
    block(wall, 538, 222, 204, 6, PALE_PINE[1:4])


def _storeys(wall: Picture) -> None:
    for x, name in ((128, "FLY FLOOR"), (384, "HEADS"), (640, "LOOK UP")):
        inscribe(wall, x, 14, name, LIME[6], 2)
        archway(wall, (x - 34, -96, 68, 92), 6, LIME[6::2], LIME[8])
        ring(wall, (x, -200), 33, 33, LIME[6])
        ring(wall, (x + 1, -201), 31, 31, LIME[12])
        ring(wall, (x, -200), 25, 25, CLEAR)
        spoked_wheel(wall, (x, -200), 26, 8, 0, LIME[6::2])
        for left in (x - 62, x - 16, x + 30):
            archway(wall, (left, -372, 32, 78), 5, LIME[6::2], CLEAR)
            wall.rect(left + 15, -372, 2, 78, LIME[12])
            for y in range(-354, -294, 20):
                wall.rect(left, y, 32, 1, LIME[12])
    ladder(wall, 252, EAVES, 690, PALE_PINE)


def _skylight(wall: Picture) -> None:
    across, up = (wall.xs + 0.5) % 384 - 192, EAVES - wall.ys
    reach = np.hypot(across, up * 1.35)
    turn = np.arctan2(up * 1.35, across) * 12 / np.pi
    wall.shade((up > 0) & (reach > 176), PALE_PINE, np.clip(wall.ys % 8 + 2, 2, 3))
    ribs = (abs(turn - np.rint(turn)) * reach < 5) & (reach > 40) | (reach % 44 > 41.5)
    wall.fill((up > 0) & (reach < 176) & ribs, LIME[15])
    wall.shade((up > 0) & (abs(reach - 178) < 5), LIME, np.interp(reach, (173, 183), (14, 4)))
    courses(wall, EAVES, [LIME[tone] for tone in (15, 13, 12, 7, 11, 11, 10, 5, 6)])


def _cloths() -> Picture:
    layer, beam = Picture(WIDTH, 800, -580, wraps=True), -570
    hung = ((scenery.moonrise, 520, -500), (scenery.castle, 90, -400), (scenery.sunrise, 330, -290),
            (scenery.sea, 590, -210), (scenery.forest, 60, -110), (scenery.moonrise, 300, -70),
            (scenery.castle, 470, -10))
    for paint, x, y in hung:
        for dx in (10, 125) if paint in scenery.CLOTHS else (68,):
            layer.rect(x + dx, beam, 1, y - beam + 4, PALE_PINE[1])
            ball(layer, (x + dx, beam), 4, 4, PALE_PINE[1:])
    for paint, x, y in hung:
        layer.paste(hazed(paint(), LIME[10], 0.6), x, y)
        if paint in scenery.CLOTHS:
            for line in (y - 2, y + scenery.HEIGHT):
                block(layer, x - 4, line, scenery.WIDTH + 8, 3, PALE_PINE[1:4])
    layer.rect(0, beam - 1, WIDTH, 2, PALE_PINE[2])
    return layer


def _rigging() -> Picture:
    layer, grid = Picture(896, 1150, -790, wraps=True), -750
    for y in (-520, -250):
        _catwalk(layer, y)
    for first, count in ((30, 3), (470, 4)):
        for x in range(first, first + count * 9, 9):
            cable(layer, x, grid, 360, PALE_PINE)
            for y in range(grid + 90 + x * 37 % 200, 200, 330):
                ball(layer, (x + 1, y), 3.5, 6, PALE_PINE[1:])
        spoked_wheel(layer, (first + count * 9 + 8, grid - 8), 18, 6, 0, PALE_PINE)
    _truss(layer, grid, 18)
    border = layer.blank()
    festoons(border, (0, -6, layer.width + 1, 24), 56, VELVET[1:], GILT)
    courses(border, -6, GILT[3:0:-1])
    for x in range(112, layer.width, 224):
        layer.line([(x - 20, -7), (x, -40), (x + 20, -7), (x, -40), (x, grid)], PALE_PINE[2])
    layer.paste(hazed(border, LIME[8], 0.5))
    return layer


def _truss(layer: Picture, y: int, depth: int) -> None:
    for x in range(0, layer.width, 32):
        layer.line([(x, y), (x + 16, y + depth), (x + 32, y)], PALE_PINE[2], 2)
    for line in (y, y + depth):
        for drop, tone in enumerate((4, 3, 1)):
            layer.rect(0, line + drop, layer.width, 1, PALE_PINE[tone])


def _catwalk(layer: Picture, y: int) -> None:
    _truss(layer, y, 9)
    for x in range(0, layer.width, 64):
        layer.rect(x, y - 20, 2, 20, PALE_PINE[2])
        rope(layer, (x, y - 18), (x + 64, y - 18), 5, PALE_PINE[1])
