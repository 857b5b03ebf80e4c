"""Inside the tower: the great dial from behind, its wheels and its pendulum."""

import math

import numpy as np

from ..brushes import brickwork, glow
from ..common1.colours import dither, graded, mix, tint
from ..noise import facets, noise
from ..picture import Picture, Point, Ramp
from ..world import Layer
from .ageing import scaffold, snow_on
from .distance import recede
from .season import SNOW, TIMBER, Aspect
from .tower import hand_tip, hours_shown

GLASS = ((0x80B8B0, 0xB8DCC0, 0xECF4D0), (0xC88050, 0xE8B068, 0xFCE098),
         (0x5870AC, 0x88A8D4, 0xC4DCF0))
WALLS = ((0x384858, 0x789088), (0x38283C, 0x845448), (0x202848, 0x485884))
METALS = ((0x8C7040, 0xC0A050, 0xE8CC70, 0xFFF4B0), (0x603C2C, 0x946034, 0xC08C40, 0xECC068),
          (0x2C4058, 0x3C6070, 0x588488, 0x8CB0B0))
CENTRE, RADIUS = (320, 140), 132
NUMERALS = "XII I II III IIII V VI VII VIII IX X XI".split()
# The strokes of each letter, from -1 to 1 across and outwards.
STROKES = {"I": [((0, -1), (0, 1))], "V": [((-1, 1), (0, -1)), ((0, -1), (1, 1))],
           "X": [((-1, -1), (1, 1)), ((-1, 1), (1, -1))]}


def draw(season: Aspect) -> list[Layer]:
    gloom = WALLS[season.age][0]
    return [Layer(_dial_wall(season), (0, 0.03)), Layer(_far_wheels(season, gloom), (0.03, 0.06)),
            Layer(_movement(season, gloom), (0.08, 0.1))]


def _numeral(picture: Picture, hour: int, colour: int) -> None:
    """It is seen from behind, so the hours run anticlockwise and read backwards."""
    widths = [5 if letter == "I" else 10 for letter in NUMERALS[hour]]
    along = -sum(widths) / 2
    for letter, width in zip(NUMERALS[hour], widths):
        for stroke in STROKES[letter]:
            picture.line([hand_tip(hand_tip((CENTRE[0] - 1, CENTRE[1] - 1), -hour, 103 + out * 11),
                                   -hour - 3, along + width / 2 + across * 3.5)
                          for across, out in stroke], colour, 2)
        along += width


def _dial_wall(season: Aspect) -> Picture:
    picture = Picture(640, 400, -50, wraps=True)
    wall, glass = graded(WALLS[season.age], 7), graded(GLASS[season.age], 4)
    picture.fill(~picture.opaque, wall[1])
    glow(picture, (*CENTRE, 330, 200), wall, 5)
    brickwork(picture, (abs(picture.ys - 150) < 190) & (noise(picture, 60, 30, 4) > 0.1), wall,
              (32, 12), 2)
    across, down = picture.across(CENTRE[0] - 0.5), picture.ys - CENTRE[1] + 0.5
    reach, hour = np.hypot(across, down), np.arctan2(across, -down) * 12 / math.tau
    picture.shade(reach < RADIUS + 16, wall, np.where(hour * 3 % 1 < 0.08, 3, 7))
    pane = hour // 1 % 2 * 0.8
    picture.shade(reach < RADIUS, glass,
                  8 - np.hypot(across - 34, down + 40) / 27 + pane + dither(picture) * 0.5)
    if season.is_ruined:
        shards = facets(picture, 30, 30, 4)
        broken = (reach < RADIUS) & (across + down + shards * 60 < -80)
        picture.fill((reach < RADIUS) & (across + down < 20)
                     & (shards != np.roll(shards, (1, 1), (0, 1))), glass[-1])
        picture.fill(broken, mix(wall[4], glass[0], 0.6))
        picture.fill((reach < RADIUS) & (down > 92 + noise(picture, 50, 99, 2) * 9), SNOW[2])
    lead = mix(wall[3], glass[0], 0.4)
    from_hour = abs(hour - hour.round()) * math.tau / 12 * reach
    from_half = abs(hour % 1 - 0.5) * math.tau / 12 * reach
    tracery = ((from_half < 0.8) & (abs(reach - 104) < 17) | (from_hour < 0.7) & (reach < 62)
               | (abs(np.hypot(from_half, reach - 64) - 17) < 0.8) & (reach > 60)
               | (abs(reach - 125) < 4) & (abs(hour * 5 % 1 - 0.5) > 0.42))
    picture.fill(tracery, mix(lead, glass[3], 0.45))
    for radius, half in ((RADIUS, 3), (120, 1), (86, 1.3), (24, 1)):
        picture.fill(abs(reach - radius) < half, lead)
    for number in range(season.pick(8, 12, 12)):
        _numeral(picture, number, lead)
    for points_at, length in zip(hours_shown(season), (72, 112)):
        picture.polygon([hand_tip(CENTRE, -points_at + turn, out) for turn, out in (
            (0, length), (0.2, length * 0.7), (0.07, length * 0.6), (5.6, 22), (6.4, 22),
            (-0.07, length * 0.6), (-0.2, length * 0.7))], lead)
    picture.ellipse(*CENTRE, 8, 8, lead)
    if season.is_new:
        scaffold(picture, 392, 476, 40, 330, 28)
        tint(picture, wall[5], picture.coloured(*TIMBER) * 0.45)
    recede(picture, wall[1], 0, 296)
    picture.rect(0, picture.top, picture.width, 1, wall[1])
    return picture


def _wheel(layer: Picture, centre: Point, radius: int, season: Aspect) -> None:
    """By winter it has lost teeth, and has snow on its spokes."""
    wheel, metal = layer.blank(), METALS[season.age]
    across, down = wheel.across(centre[0]), wheel.ys - centre[1]
    reach, turn = np.hypot(across, down), np.arctan2(down, across) / math.tau + radius / 97
    teeth = abs(turn * (radius // 2) % 1 - 0.5) < 0.34 - (reach - radius) * 0.035
    if season.is_ruined:
        teeth &= noise(wheel, 22, 22, radius) < 0.3
    rim = radius * 0.8
    spokes = abs(turn * 6 % 1 - 0.5) * math.tau / 6 * reach < radius / 15 - reach / 50
    body = (reach < radius) & ((reach > rim) | spokes | (reach < radius / 4.5))
    wheel.shade(body | teeth & (abs(reach - radius - 2) < 3.5), metal,
                1.8 + np.cos(np.arctan2(down, across) * 2 + 1.6) * 0.6)
    wheel.fill((abs(reach - (rim + radius) / 2) < 0.6) | (reach < radius / 11), metal[0])
    wheel.fill(wheel.edge(-1, 1), metal[0])
    wheel.fill(wheel.edge(1, -1), metal[3])
    snow_on(wheel, season, 1)
    layer.paste(wheel)


def _far_wheels(season: Aspect, gloom: int) -> Picture:
    layer = Picture(704, 460, -80, wraps=True)
    for x, y, radius in ((118, 62, 50), (48, 128, 42), (150, 238, 58), (556, 40, 62),
                         (646, 104, 44), (520, 252, 48), (616, 200, 52)):
        _wheel(layer, (x, y), radius, season)
    tint(layer, mix(gloom, WALLS[season.age][1], 0.3), 0.66)
    return layer


def _pendulum(layer: Picture, x: int, season: Aspect, metal: Ramp) -> None:
    """It hangs ready, swings, and at last lies on the floor."""
    bob = (x + season.pick(0, -26, 8), season.pick(196, 194, 272))
    end = (x, 96) if season.is_ruined else bob
    for dx, tone in ((-3, 0), (-1, 2), (1, 1)):
        layer.line([(x + dx, -150), (end[0] + dx, end[1])], metal[tone], 2)
    for tone, radius, shift in ((0, 27, 0), (2, 25, 1), (1, 20, 0), (2, 15, 3), (3, 6, 8)):
        layer.ellipse(bob[0] + shift, bob[1] - shift, radius, radius, metal[tone])


def _movement(season: Aspect, gloom: int) -> Picture:
    layer, metal = Picture(800, 540, -160, wraps=True), METALS[season.age]
    wheels = ((34, 226, 76), (14, 16, 56), (690, 262, 64), (716, 60, 38), (128, 296, 36))
    for x, y, radius in wheels[:season.pick(3, 5, 5)]:
        _wheel(layer, (x, y), radius, season)
    _pendulum(layer, 574, season, metal)
    for x, length in ((150, 110), (172, 60)):
        foot = length + season.age * 44
        for y in range(-150, foot, 6):
            layer.stamp(x - 1, y, "xxx x.x x.x xxx .x. .x.", {"x": metal[1]})
        for tone, left, width in ((0, -6, 13), (1, -3, 9), (2, 1, 3)):
            layer.rect(x + left, foot, width, 30, metal[tone])
    layer.rect(0, -160, layer.width, 12, gloom)
    layer.rect(0, 296, layer.width, 90, WALLS[season.age][1])
    recede(layer, gloom, 0.36, 290)
    return layer
