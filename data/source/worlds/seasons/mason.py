"""The pieces that the garden's buildings are made from, go up behind, and fall into."""

from random import Random

import numpy as np

from ..brushes import arch, block, boulder, brickwork
from ..common1.building import Box, archway, carve
from ..picture import CLEAR, Picture, Ramp, legend
from .ageing import break_off, weathered
from .season import SPRING, Season


def rounded(picture: Picture, ramp: Ramp, radius: int) -> Picture:
    """Shades a flat silhouette as a solid whose edges curve away over `radius` pixels."""
    inside, heights = picture.opaque, np.zeros(picture.pixels.shape)
    for step in range(radius):
        heights += inside * 1.6 * (1 - step / radius)
        inside = np.logical_and.reduce([picture.moved(inside, dx, dy)
                                        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))])
    heights = (heights * 2 + np.roll(heights, 1, 1) + np.roll(heights, -1, 1)) / 4
    carve(picture, picture.opaque, heights, ramp)
    return picture


def slab(picture: Picture, season: Season, x: float, y: float, width: float, height: float) -> None:
    block(picture, x, y, width, height, season.stone[3::2])


def plinth(picture: Picture, season: Season, x: int, width: int, height: int) -> None:
    """It stands on the last line, centred on `x`."""
    top, left = picture.height - height, x - width // 2
    block(picture, left + 2, top, width - 4, height, season.stone[2::2])
    picture.rect(left + 2, top + 3, width - 4, 1, season.stone[2])
    if height > 14:
        block(picture, left + 5, top + 6, width - 10, height - 12, season.stone[5:2:-1])
    slab(picture, season, left, top, width, 3)
    slab(picture, season, left, picture.height - 4, width, 4)


def brick_wall(picture: Picture, season: Season, box: Box) -> None:
    """With quoins up both ends, as the terrain has."""
    x, y, width, height = box
    part = picture.blank()
    part.rect(x, y, width, height, season.brick[4])
    brickwork(part, part.opaque, season.brick, (8, 4), x)
    part.step(part.ys < y + 4, season.brick, -2)
    for course, line in enumerate(range(y, y + height - 5, 6)):
        reach = 5 + course % 2 * 3
        block(part, x, line, reach, 6, season.stone[2:])
        slab(part, season, x + width - reach, line, reach, 6)
    picture.paste(part)


def opening(picture: Picture, season: Season, box: Box, ring: int) -> None:
    """An arch that the sky shows through, with a keystone."""
    x, y, width, height = box
    archway(picture, box, ring, season.stone[3::2], season.stone[1])
    arch(picture, x, y + 2, width - 3, height - 2, CLEAR)
    slab(picture, season, x + width / 2 - 3, y - ring - 1, 6, ring + 3)


def dial(picture: Picture, season: Season, x: int, y: int, radius: int) -> None:
    """A clock's face, which tells a later hour in each season."""
    for inset, colour in ((0, season.metal[1]), (0.04, season.metal[3]), (0.12, season.metal[0]),
                          (0.16, season.stone[7]), (0.5, season.stone[5]), (0.54, season.stone[6])):
        picture.ellipse(x, y, radius * (1 - inset), radius * (1 - inset), colour)
    marks = [(hour, 0.6, 0.74) for hour in range(12)]
    hands = [((7, 4, 11.8)[season.age], 0, 0.42), ((2, 0, 10)[season.age], 0, 0.66)]
    for hour, start, end in marks + hands:
        turn, weight = hour * np.pi / 6, 1 + radius // 22
        picture.line([(x - weight / 2 + np.sin(turn) * radius * reach,
                       y - weight / 2 - np.cos(turn) * radius * reach) for reach in (start, end)],
                     season.stone[1], weight)


def wheel(picture: Picture, ramp: Ramp, x: float, y: float, radius: float, turn: float = 0) -> None:
    """A toothed wheel with six spokes. Takes five tones."""
    part = picture.blank()
    dx, dy = part.xs + 0.5 - x, part.ys + 0.5 - y
    reach, angle = np.hypot(dx, dy), np.arctan2(dy, dx) + turn
    tooth = np.sin(angle * 6 * max(radius // 8, 2)) > 0
    rim = (reach < radius - 3 + tooth * 3) & (reach > radius * 0.8 - 3)
    spokes = (abs(np.sin(angle * 3)) * reach < 3 + radius / 8) & (reach < radius - 3)
    part.fill(rim | spokes | (reach < radius / 4), ramp[2])
    picture.paste(rounded(part, ramp, 2))
    picture.ellipse(x, y, radius / 10, radius / 10, ramp[0])


def scaffold(picture: Picture, box: Box, wood: Ramp = SPRING.wood) -> None:
    """Lashed poles with a deck at each lift, a brace and a ladder."""
    x, y, width, height = box
    part, bays = picture.blank(), max(round(width / 36), 1)
    poles = [x + (width - 2) * i // bays for i in range(bays + 1)]
    lifts = range(y + 8, y + height - 12, 28)
    for i, line in enumerate(lifts):
        part.line([(poles[i % bays], line + 28), (poles[i % bays + 1], line)], wood[3])
    for pole in poles:
        part.rect(pole, y + pole % 4, 2, height, wood[3])
        part.rect(pole + 1, y + pole % 4, 1, height, wood[4])
    for line in lifts:
        block(part, x - 3, line, width + 6, 3, (wood[1], *wood[4:]))
    for line in range(y + 6, y + height, 4):
        part.stamp(poles[-1] - 10, line, "2....5 255555 2....5 2....5", legend(wood))
    picture.paste(part)


def rubble(picture: Picture, season: Season, x: float, width: float, height: float) -> None:
    random = Random(int(x))
    for i in range(int(width * height / 34) + 2):
        across = random.uniform(-1, 1)
        up = (1 - abs(across)) * height * random.random()
        size = random.uniform(3, 5)
        boulder(picture, (x + across * (width / 2 - 7), picture.height - 2 - up, size, size * 0.7),
                (season.stone[0], *season.stone[3::2]) if i % 3 else season.brick[::2], i)


def raised(picture: Picture, season: Season, built: int, fallen: tuple[float, float]) -> Picture:
    """Takes a whole building back to the line `built`, or on to a ruin cut between two lines."""
    columns = picture.opaque[built + 8:].any(axis=0).nonzero()[0]
    left, right = max(int(columns.min()) - 3, 4), min(int(columns.max()) + 4, picture.width - 4)
    if season.is_new:
        steps = abs(picture.xs // 12 * 12 - picture.width * 0.35) // 24 * 6
        picture.fill(picture.ys < built + steps, CLEAR)
        top = max(built - 18, 2)
        # Over the whole of a wide front, it would hide what is being built.
        left = left if right - left < 70 else right - (right - left) * 4 // 9
        scaffold(picture, (left, top, right - left, picture.height - top))
    if season.is_ruined:
        break_off(picture, *fallen, 3 + picture.height / 40)
        rubble(picture, season, picture.width * (0.75 if fallen[1] > fallen[0] else 0.25),
               picture.width * 0.48, picture.height / 9)
    return weathered(picture, season)
