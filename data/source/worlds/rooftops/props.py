"""What stands on a roof."""

import math

from ..brushes import arch, block, brickwork, cylinder, emboss, foliage, limb, rope
from ..picture import CLEAR, Picture, legend
from ..world import FRAME_COUNT, Prop, animated, still
from .leaning_tower import landmark
from .palette import BRICK, COPPER, GASLIGHT, LIME, NEON, SLATE, VIOLET


def draw() -> list[Prop]:
    return [*map(still, (water_tower, chimney_stack, cupola, gargoyle, aerial, stair_door,
                         vent_cowl, pigeon_loft, potted_bay, telescope, skylight)),
            animated(stovepipe, 170), animated(street_lamp, 150), animated(neon_sign, 420),
            animated(washing_line, 120), animated(weathervane, 190), still(landmark)]


def _outlined(picture: Picture) -> Picture:
    picture.outline(SLATE[0])
    return picture


def _cone(picture: Picture, x: float, y: int, half: int, height: int) -> None:
    """A copper roof whose base is centred on `x`, `y`."""
    for tone, share in ((1, -1), (2, -0.55), (3, 0), (4, 0.45), (3, 0.75)):
        picture.polygon([(x + share * half, y), (x, y - height), (x + half, y)], COPPER[tone])
    picture.rect(x - half, y - 1, half * 2, 1, COPPER[2])


def water_tower() -> Picture:
    picture = Picture(56, 96)
    for y in (60, 77):
        picture.line([(12, y), (44, y + 17), (10, y + 17), (43, y)], SLATE[2])
    for top, foot in ((12, 7), (41, 46)):
        picture.line([(top, 58), (foot, 95)], SLATE[3], 3)
    cylinder(picture, 26, 58, 4, 38, SLATE[1:5])
    emboss(picture, SLATE, 1)
    cylinder(picture, 8, 22, 40, 37, BRICK[3:])
    picture.step(picture.xs % 4 == 3, BRICK, -1)
    picture.step(picture.ys < 26, BRICK, -2)
    for y in (30, 43, 52):
        rope(picture, (8, y), (47, y), 2, SLATE[1])
        rope(picture, (26, y + 1), (47, y - 1), 1, SLATE[4])
    _cone(picture, 28, 23, 24, 18)
    picture.rect(27, 2, 2, 5, COPPER[4])
    return _outlined(picture)


def chimney_stack() -> Picture:
    picture = Picture(32, 56)
    for x, y in ((5, 9), (13, 2), (22, 11)):
        cylinder(picture, x, y, 5, 22, BRICK[5:])
        cylinder(picture, x - 1, y, 7, 2, BRICK[3:6])
        picture.rect(x, y + 5, 5, 1, BRICK[4])
    picture.polygon([(5, 20), (27, 20), (27, 42), (30, 47), (30, 56), (2, 56), (2, 47), (5, 42)],
                    BRICK[5])
    brickwork(picture, picture.ys > 20, BRICK, (6, 3), 2)
    emboss(picture, BRICK, 3)
    block(picture, 4, 22, 24, 3, LIME[1:])
    return _outlined(picture)


def cupola() -> Picture:
    picture = Picture(48, 80)
    for tone, dx, half in ((1, 0, 17), (2, 2, 15), (3, 4, 11), (4, 7, 5)):
        picture.ellipse(24 + dx, 33 - dx / 2, half, half + 3, COPPER[tone])
    _cone(picture, 24, 16, 3, 15)
    cylinder(picture, 8, 35, 32, 45, LIME[1:5])
    brickwork(picture, picture.ys > 64, LIME, (8, 5), 1)
    arch(picture, 15, 42, 18, 22, LIME[0])
    arch(picture, 17, 43, 16, 21, CLEAR)
    picture.stamp(20, 43, """....1.... ....1.... ...234... ..12343.. ..12343.. ..12343.. .1123343.
                             112233343 ....1....""", legend(COPPER))
    for y in (34, 64):
        cylinder(picture, 6, y, 36, 3, LIME[2:])
    return _outlined(picture)


def gargoyle() -> Picture:
    picture = Picture(40, 48)
    picture.polygon([(19, 24), (15, 2), (8, 7), (2, 20), (7, 18), (8, 26), (12, 23), (14, 30)],
                    LIME[1])
    for tip in ((3, 18), (8, 24), (14, 28)):
        picture.line([(15, 4), tip], LIME[2])
    limb(picture, [(14, 35), (2, 40), (4, 30)], (1.6, 0.8), LIME[1:3])
    limb(picture, [(17, 32), (18, 22), (25, 20)], (6, 4.5), LIME[1:4])
    limb(picture, [(25, 23), (29, 28), (27, 37)], (2.5, 2), LIME[1:4])
    picture.stamp(22, 8, """.4...4...... .34..34..... ..333344.... .23333344... .2330003444.
                            .22333333334 .122233333.3 ..1222000... ...1222333..""", legend(LIME))
    block(picture, 10, 38, 22, 3, LIME[2:])
    block(picture, 13, 41, 16, 7, LIME[1:])
    return _outlined(picture)


def aerial() -> Picture:
    picture = Picture(32, 64)
    picture.line([(15, 4), (15, 63)], SLATE[4], 2)
    for y, half in ((12, 12), (27, 6)):
        picture.line([(15 - half, y + half // 3), (16 + half, y - half // 3)], SLATE[5])
        for dx in range(-half, half + 1, 6):
            picture.rect(15 + dx, y - dx // 3 - 4, 1, 9, SLATE[4])
    picture.line([(7, 63), (15, 48), (24, 63)], SLATE[3])
    return _outlined(picture)


def stair_door() -> Picture:
    picture = Picture(48, 56)
    picture.polygon([(6, 56), (6, 22), (24, 5), (42, 22), (42, 56)], BRICK[5])
    brickwork(picture, picture.opaque, BRICK, (6, 3), 4)
    emboss(picture, BRICK, 3)
    picture.line([(2, 23), (22, 3), (42, 23)], SLATE[3], 4)
    emboss(picture, SLATE, 1)
    arch(picture, 15, 26, 18, 30, LIME[2])
    arch(picture, 17, 28, 14, 28, COPPER[1])
    picture.step(picture.xs % 4 == 0, COPPER, -1)
    for ends in (((15, 40), (31, 36)), ((15, 45), (31, 48))):
        picture.line(ends, BRICK[6], 2)
    picture.stamp(22, 16, ".22. 2332 1221 .11.", legend(GASLIGHT))
    return _outlined(picture)


def vent_cowl() -> Picture:
    picture = Picture(24, 32)
    limb(picture, [(9, 32), (7, 8), (15, 9)], (4.5, 6), SLATE[2:])
    picture.ellipse(18, 9, 4, 7, SLATE[5])
    picture.ellipse(18.5, 9, 2.6, 5.4, SLATE[0])
    for y in (21, 29):
        cylinder(picture, 3, y, 12, 2, SLATE[2:])
    return _outlined(picture)


def pigeon_loft() -> Picture:
    picture = Picture(32, 56)
    cylinder(picture, 14, 30, 4, 26, BRICK[4:7])
    picture.line([(8, 33), (15, 42), (23, 33)], BRICK[5])
    cylinder(picture, 6, 14, 20, 19, LIME[2:])
    picture.step(picture.ys % 4 == 0, LIME, -1)
    for x, y in ((9, 24), (19, 24), (14, 16)):
        arch(picture, x, y, 4, 6, SLATE[0])
    _cone(picture, 16, 15, 14, 13)
    picture.stamp(20, 50, "....55. ....454 .34443. 333433. ..333.. ...2...", legend(SLATE))
    return _outlined(picture)


def potted_bay() -> Picture:
    picture = Picture(24, 32)
    picture.line([(11, 24), (13, 12)], BRICK[5], 2)
    foliage(picture, [(13, 10, 7.5, 7)], COPPER[:5], 2, 1.6)
    for y, half in enumerate((6, 6, 5, 5, 5, 4, 4, 4), 24):
        cylinder(picture, 12 - half, y, half * 2, 1, BRICK[4 + (y < 26):])
    return _outlined(picture)


def telescope() -> Picture:
    picture = Picture(32, 32)
    picture.line([(8, 31), (15, 16), (22, 31)], BRICK[7])
    picture.line([(15, 16), (15, 31)], BRICK[6])
    limb(picture, [(4, 18), (15, 12), (26, 6)], (1.2, 3.4), COPPER[2:])
    picture.line([(26, 3), (29, 8)], LIME[5])
    return _outlined(picture)


def skylight() -> Picture:
    picture = Picture(40, 24)
    picture.polygon([(3, 21), (20, 2), (37, 21)], GASLIGHT[1])
    picture.polygon([(14, 21), (20, 9), (31, 21)], GASLIGHT[2])
    for x in (3, 14, 25, 36):
        picture.line([(x, 20), (19.5, 2)], SLATE[3])
    picture.rect(10, 13, 20, 1, SLATE[3])
    block(picture, 2, 20, 36, 4, SLATE[2:])
    return _outlined(picture)


def stovepipe(frame: int) -> Picture:
    picture = Picture(40, 56)
    cylinder(picture, 27, 26, 6, 30, SLATE[2:])
    for y in (36, 48, 54):
        cylinder(picture, 26, y, 8, 2, SLATE[1:5])
    _cone(picture, 30, 25, 7, 6)
    _outlined(picture)
    for puff in range(2, -1, -1):
        age = (puff + frame / FRAME_COUNT) / 3
        x, y, radius = 27 - age * 25, 25 - age ** 0.7 * 22, 1 + 3 * math.sin(age * math.pi)
        picture.ellipse(x, y, radius * 1.2, radius, LIME[1])
        picture.ellipse(x + 0.7, y - 0.8, radius * 0.9, radius * 0.7, LIME[2])
    return picture


def street_lamp(frame: int) -> Picture:
    picture = Picture(24, 64)
    for y, width, height in ((20, 2, 44), (20, 6, 2), (27, 4, 2), (46, 4, 18), (58, 8, 6)):
        cylinder(picture, 12 - width // 2, y, width, height, COPPER[1:4])
    picture.polygon([(6, 9), (18, 9), (15, 20), (9, 20)], GASLIGHT[1 + (frame != 2)])
    picture.ellipse(12, 15, 2, (3, 4, 2, 3.5)[frame], GASLIGHT[3])
    for top, foot in ((6, 9), (17, 14)):
        picture.line([(top, 9), (foot, 19)], COPPER[1])
    _cone(picture, 12, 9, 8, 8)
    return _outlined(picture)


def neon_sign(frame: int) -> Picture:
    picture = Picture(24, 72)
    picture.line([(5, 71), (11, 50), (17, 71)], SLATE[3], 2)
    arch(picture, 4, 1, 16, 54, VIOLET[0])
    arch(picture, 5, 2, 14, 52, VIOLET[1])
    arch(picture, 6, 3, 12, 50, NEON[0])
    letters = ("x...x x...x x...x xxxxx x...x x...x x...x",
               ".xxx. x...x x...x x...x x...x x...x .xxx.",
               "xxxxx ..x.. ..x.. ..x.. ..x.. ..x.. ..x..",
               "xxxxx x.... x.... xxxx. x.... x.... xxxxx",
               "x.... x.... x.... x.... x.... x.... xxxxx")
    for i, letter in enumerate(letters):
        picture.stamp(9, 8 + i * 9, letter, {"x": NEON[1]})
        if (i, frame) != (3, 2):
            picture.stamp(10, 8 + i * 9, letter, {"x": NEON[3]})
    return _outlined(picture)


def washing_line(frame: int) -> Picture:
    picture = Picture(72, 48)
    for x in (4, 66):
        cylinder(picture, x, 3, 2, 45, BRICK[5:])
    for x, top, width, length, ramp in ((16, 9, 13, 18, LIME[3:]), (35, 11, 8, 11, SLATE[3:]),
                                        (49, 9, 11, 15, COPPER[2:])):
        for y in range(length):
            wave = math.sin(y / 3 - frame * math.tau / FRAME_COUNT + x)
            left = x - round(y * 0.35 + wave * y / 10)
            picture.rect(left, top + y, width, 1, ramp[1])
            picture.rect(left + width - 3, top + y, 3, 1, ramp[2])
            picture.rect(left + 2 + round(wave), top + y, 2, 1, ramp[0])
    _outlined(picture)
    rope(picture, (5, 5), (66, 5), 5, LIME[3])
    return picture


def weathervane(frame: int) -> Picture:
    picture = Picture(24, 48)
    picture.rect(11, 10, 2, 26, COPPER[3])
    picture.line([(6, 24), (17, 22)], COPPER[3])
    _cone(picture, 12, 48, 7, 18)
    cock = Picture(16, 12)
    cock.stamp(0, 0, """...44........... ..443......444.. .4433.....43..4. ...33....4333...
                        ...334..433.33.. ...33333333..3.. ....333332...... .....2322.......
                        .......2........ .4.....2.....4.4 444444444444444. .4...........4.4""",
               legend(COPPER))
    turned = Picture((16, 14, 11, 14)[frame], 12)
    turned.pixels = cock.pixels[:, [x * 16 // turned.width for x in range(turned.width)]]
    picture.paste(turned, 12 - turned.width // 2, 2)
    return _outlined(picture)
