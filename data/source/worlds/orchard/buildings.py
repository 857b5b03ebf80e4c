"""The post office where he sets out, and the windmill where he arrives."""

import math

from ..brushes import arch, block, emboss, foliage, vine
from ..common1.building import archway, tower, wall
from ..common1.plants import outlined
from ..noise import noise
from ..picture import Picture, Point, legend
from ..world import Prop
from .palette import BARK, CHERRY, GRASS, LIMEWASH, POST_BLUE, PRIMROSE, STONE, THATCH

# To a quarter turn. The first level's platforms go round with the sails, so they share its time.
SAIL_FRAMES, FRAME_MS = 36, 50
HUB = (104, 100)
LETTERS = """xxx...xx...xxx.xxxxx x..x.x..x.x......x.. xxx..x..x..xx....x.. x....x..x....x...x..
             x.....xx..xxx....x.."""


def _window(picture: Picture, x: int, y: int, width: int, height: int) -> None:
    for left in (x - 5, x + width):
        block(picture, left, y, 5, height, POST_BLUE[1:])
    picture.rect(x, y, width, height, BARK[1])
    for left in range(x + 1, x + width - 1, 5):
        for top in range(y + 1, y + height - 1, 6):
            picture.rect(left, top, 4, 5, PRIMROSE[1])
            picture.rect(left, top, 4, 1, PRIMROSE[0])
    block(picture, x - 2, y + height, width + 4, 4, BARK[1:])
    foliage(picture, [(x + width / 2, y + height, width / 2, 1.5)],
            (*GRASS[2:5], *CHERRY[2:4]), x, 1.3)


def _door(picture: Picture, x: int, width: int, height: int) -> None:
    top = picture.height - height
    archway(picture, (x, top, width, height), 3, STONE[4:], POST_BLUE[0])
    arch(picture, x + 1, top + 1, width - 2, height, POST_BLUE[2])
    picture.step((abs(picture.across(x + width / 2)) < width / 2) & (picture.xs % 4 == 0)
                 & (picture.ys > top), POST_BLUE, -1)
    picture.rect(x + width - 5, top + height * 0.55, 2, 2, PRIMROSE[1])


def post_office() -> Picture:
    picture = Picture(148, 128)
    wall(picture, (104, 6, 14, 40), STONE, 5, (7, 4))
    block(picture, 102, 5, 18, 4, STONE[4:])
    picture.rect(14, 60, 120, 68, LIMEWASH[3])
    picture.step(noise(picture, 9, 5, 2) > 0.6, LIMEWASH, -1)
    picture.step((picture.ys < 73) | (picture.xs < 18), LIMEWASH, -1)
    wall(picture, (13, 116, 122, 12), STONE, 5, (8, 4))
    picture.paste(_thatch())
    _window(picture, 66, 42, 16, 13)
    for x in (28, 99):
        _window(picture, x, 86, 21, 19)
    _door(picture, 63, 22, 36)
    block(picture, 51, 74, 46, 13, POST_BLUE[:3])
    picture.stamp(55, 78, LETTERS, {"x": LIMEWASH[4]})
    picture.stamp(80, 77, """44444444444 24444444442 42244444224 44422422444 44444244444
                             44444444444 33333333333""", legend(LIMEWASH))
    vine(picture, 17, 70, 56, GRASS[2:])
    foliage(picture, [(15, 92, 6, 9), (21, 74, 10, 5), (12, 118, 8, 8), (134, 120, 9, 7)],
            (*GRASS[1:5], *CHERRY[2:4]), 4, 1.6)
    return outlined(picture, BARK[0])


def _thatch() -> Picture:
    """The eaves lift over the attic window."""
    roof = Picture(148, 72)
    across = abs(roof.across(73.5))
    eaves = 68 - 30 / (1 + (across / 19) ** 6)
    body = (roof.ys > 17) & (roof.ys < eaves) & (across < 46 + abs(roof.ys - 17) ** 0.8 * 1.1)
    roof.shade(body, THATCH[1:], 2.6 - roof.ys / 50 + roof.across(74) / 130
               + noise(roof, 1.2, 6, 1) * 0.7 - (eaves - roof.ys) % 13 // 11 * 0.7)
    ridge = 25 + abs(roof.xs % 10 - 5) * 0.8
    roof.fill(body & (roof.ys < ridge + 1), THATCH[1])
    roof.fill(body & (roof.ys < ridge), THATCH[3])
    roof.fill(body & (roof.ys < 24) & (abs(roof.xs % 6 - 3) == roof.ys - 20), THATCH[1])
    roof.fill(body & (roof.ys > eaves - 3), THATCH[1])
    emboss(roof, THATCH)
    gable = roof.blank()
    gable.rect(44, 34, 60, 30, LIMEWASH[2])
    gable.paste(roof)
    return gable


def windmill() -> Prop:
    body = Picture(208, 244)
    tower(body, HUB[0], (108, 206), (22, 35), LIMEWASH, 7)
    tower(body, HUB[0], (204, 244), (38, 42), STONE[2:8], 5)
    cap = body.blank()
    cap.ellipse(HUB[0], 110, 27, 32, THATCH[1])
    cap.shade(cap.opaque, THATCH, 2.6 + cap.across(HUB[0]) / 20 + noise(cap, 1.2, 6, 1) * 0.7)
    cap.pixels[111:] = 0
    body.paste(cap)
    block(body, 75, 109, 58, 4, BARK[1:])
    for y in (134, 166):
        _window(body, HUB[0] - 5, y, 11, 13)
    _door(body, HUB[0] - 10, 20, 32)
    for side in (-1, 1):
        body.line([(HUB[0] + side * 50, 204), (HUB[0] + side * 39, 220)], BARK[2], 2)
    for x in range(52, 157, 8):
        body.rect(x, 192, 1, 10, BARK[3])
    body.rect(52, 192, 105, 1, BARK[4])
    block(body, 51, 201, 107, 4, BARK[1:])
    foliage(body, [(66, 236, 11, 7), (72, 222, 5, 8), (142, 238, 10, 6)],
            (*GRASS[1:6], CHERRY[3]), 2, 1.7)
    body.outline(BARK[0])
    return Prop("landmark", [_with_sails(body, frame) for frame in range(SAIL_FRAMES)], FRAME_MS)


def _with_sails(body: Picture, frame: int) -> Picture:
    picture = body.blank()
    picture.paste(body)
    for sail in range(4):
        _sail(picture, (sail + frame / SAIL_FRAMES) * math.pi / 2)
    for radius, tone in ((6, 0), (5, 3), (2, 1)):
        picture.ellipse(*HUB, radius, radius, BARK[tone])
    return picture


def _sail(picture: Picture, angle: float) -> None:
    def at(along: float, across: float) -> Point:
        return (HUB[0] + along * math.cos(angle) + across * math.sin(angle),
                HUB[1] + along * math.sin(angle) - across * math.cos(angle))

    picture.polygon([at(22, 0), at(94, 0), at(94, 22), at(22, 17)], LIMEWASH[4])
    picture.polygon([at(22, 0), at(94, 0), at(94, 6), at(22, 6)], LIMEWASH[2])
    for along in range(22, 95, 12):
        picture.line([at(along, -4), at(along, 15.5 + along / 14)], BARK[3])
    picture.line([at(22, 0), at(22, 17), at(94, 22), at(94, 0)], BARK[2])
    picture.polygon([at(0, -2), at(98, -1.2), at(98, 1.2), at(0, 2)], BARK[1])
