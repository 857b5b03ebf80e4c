"""Vats, looms and drying cloth, and the mill."""

import math

from ..brushes import arch, block, brickwork, cylinder, emboss
from ..picture import Picture, Ramp
from ..rooftops.props import potted_bay
from ..town.forms import around, ball, cloth, outlined, phase, puffs, ring
from ..town.palette import DYES, INDIGO, INK, IRON, PAPER, PLUM, ROSE, SAFFRON, TEAL, WOOD
from ..world import FRAME_COUNT, Prop, animated, still
from . import hangings

WATER = (0x3C8C94, 0x6CBCB8, 0xB4E4D8, 0xF0FCF0)


def draw() -> list[Prop]:
    return [*map(still, (loom, bolts, jars, yarn_rack, hoist, wall_carpet, potted_bay)),
            animated(vat, 200), animated(drying_frame, 190), animated(spinning_wheel, 110),
            animated(wall_rose_cloth, 210), animated(wall_teal_cloth, 190),
            animated(wall_plum_cloth, 230), animated(landmark, 170)]


def loom() -> Picture:
    picture = Picture(48, 52)
    for x in (4, 40):
        cylinder(picture, x, 2, 4, 50, WOOD[2:])
    picture.paste(hangings.woven(34, 26, ROSE, INDIGO), 7, 24)
    for y in (5, 46):
        block(picture, 2, y, 44, 4, WOOD[2:])
    outlined(picture)
    for x in range(11, 38, 2):
        picture.rect(x, 9, 1, 16, PAPER[3])
    block(picture, 14, 17, 16, 3, WOOD[1:])
    return picture


def bolts() -> Picture:
    picture = Picture(36, 36)
    for i, ramp in enumerate(DYES):
        top = 3 + i * 7 % 11
        cylinder(picture, 3 + i * 6, top, 6, 30, ramp[1:4])
        picture.ellipse(6 + i * 6, top, 3, 2, ramp[4])
        picture.rect(5 + i * 6, top, 2, 1, ramp[1])
    cylinder(picture, 2, 25, 32, 11, WOOD[1:])
    brickwork(picture, picture.ys > 24, WOOD, (4, 2), 1)
    return outlined(picture)


def jars() -> Picture:
    picture = Picture(44, 32)
    for x, size, dye in ((14, 11, INDIGO), (32, 8, ROSE)):
        top = 30 - size * 2 - 3
        cylinder(picture, x - size // 2, top, size, 32, PAPER[:3])
        ball(picture, (x, 31 - size), size, size, PAPER[:4])
        picture.ellipse(x, top, size * 0.7, 2.4, dye[2])
        for dx, length in ((-3, 8), (0, 13), (2, 5)):
            picture.rect(x + dx, top, 2, length, dye[2])
    return outlined(picture)


def yarn_rack() -> Picture:
    picture = Picture(56, 48)
    for x in (6, 48):
        picture.line([(x - 4, 47), (x, 2), (x + 4, 47)], WOOD[3], 2)
    block(picture, 2, 6, 52, 3, WOOD[2:])
    for i, ramp in enumerate(DYES):
        hangings.skein(picture, 14 + i * 7, 9, 20 + i % 2 * 6, ramp)
    return outlined(picture)


def hoist() -> Picture:
    picture = Picture(52, 80)
    picture.line([(7, 30), (30, 7)], WOOD[2], 3)
    cylinder(picture, 4, 2, 6, 78, WOOD[1:])
    block(picture, 2, 5, 44, 5, WOOD[2:])
    picture.line([(39, 10), (39, 26)], PAPER[2])
    ball(picture, (39, 12), 3, 3, IRON[2:])
    cloth(picture, (33, 26), (13, 36), SAFFRON)
    picture.line([(31, 26), (47, 26)], WOOD[3])
    return outlined(picture)


def wall_carpet() -> Picture:
    return hangings.woven(48, 72, ROSE, INDIGO)


def vat(frame: int) -> Picture:
    picture = Picture(48, 60)
    cylinder(picture, 5, 38, 38, 22, WOOD[1:])
    picture.step(picture.xs % 5 == 0, WOOD, -1)
    for y in (44, 55):
        cylinder(picture, 4, y, 40, 2, IRON[1:4])
    picture.ellipse(24, 38, 20, 5, WOOD[4])
    picture.ellipse(24, 38, 17, 3.4, PLUM[2])
    picture.rect(12 + frame * 5, 37 + frame % 2, 3, 1, PLUM[4])
    picture.rect(28, 41, 3, 9, PLUM[2])
    picture.line([(31, 37), (41, 16)], WOOD[3], 2)
    outlined(picture)
    puffs(picture, (18, 34), (-6, -30), frame, PAPER[2:])
    return picture


def drying_frame(frame: int) -> Picture:
    picture = Picture(88, 96)
    for x in (3, 81):
        cylinder(picture, x, 2, 4, 94, WOOD[1:])
    block(picture, 1, 6, 86, 4, WOOD[2:])
    for i, ramp in enumerate((INDIGO, ROSE, SAFFRON, TEAL)):
        cloth(picture, (11 + i * 17, 5), (14, 62 + i * 13 % 22), ramp, phase(frame))
    return outlined(picture)


def spinning_wheel(frame: int) -> Picture:
    picture = Picture(44, 40)
    picture.line([(5, 39), (9, 28), (35, 30), (38, 39)], WOOD[2], 2)
    picture.line([(27, 29), (27, 15)], WOOD[2], 2)
    picture.line([(9, 28), (7, 8)], WOOD[3])
    ball(picture, (8, 12), 4, 6, TEAL[1:])
    ring(picture, (28, 15), 13, 2, WOOD[4])
    outlined(picture)
    for spoke in range(8):
        angle = (spoke * math.tau + phase(frame)) / 8
        picture.line([around((27.5, 14.5), reach, angle) for reach in (0, 11)], WOOD[3])
    return picture


def _long_cloth(ramp: Ramp, length: int, frame: int) -> Picture:
    picture = Picture(36, length)
    block(picture, 1, 3, 34, 3, WOOD[2:])
    cloth(picture, (6, 2), (24, length - 4), ramp, phase(frame))
    return outlined(picture)


def wall_rose_cloth(frame: int) -> Picture:
    return _long_cloth(ROSE, 112, frame)


def wall_teal_cloth(frame: int) -> Picture:
    return _long_cloth(TEAL, 80, frame)


def wall_plum_cloth(frame: int) -> Picture:
    return _long_cloth(PLUM, 144, frame)


def landmark(frame: int) -> Picture:
    picture = Picture(288, 240)
    _mill(picture)
    for left, ramp in ((18, ROSE), (42, INDIGO)):
        cloth(picture, (left, 116), (19, 74 + left // 2), ramp, phase(frame))
    outlined(picture)
    picture.paste(_wheel(frame), 88, 52)
    block(picture, 128, 40, 70, 9, WOOD[1:])
    picture.rect(129, 39, 69, 3, WATER[1])
    for i in range(24):
        angle = -1.5 + i * 0.07
        x, y = around((182, 146), 101, angle) if i < 18 else (280, 116 + (i - 18) * 19)
        picture.rect(x - 4, y - 4, 7, 6 + min(i, 19) * 0.7, WATER[1])
        picture.rect(x - 3 + i % 3, y - 4 + frame * i // 9, 2, 5, WATER[2 + (i + frame) % 2])
    for i in (6, 3, 5, 1, 4, 2, 0):
        size = 3 + (i * 3 + frame) % FRAME_COUNT
        ball(picture, (281 - i * 4, 236 - i % 2 * (9 - i)), size, size, WATER[2:])
    return picture


def _mill(picture: Picture) -> None:
    picture.rect(14, 168, 140, 72, PAPER[1])
    brickwork(picture, picture.opaque, PAPER[:3], (14, 8), 3)
    picture.polygon([(10, 168), (10, 68), (82, 8), (154, 68), (154, 168)], PAPER[3])
    frame = picture.blank()
    for x in range(10, 154, 35):
        frame.rect(x, 0, 5, 168, WOOD[1])
        frame.line([(x, 162 - x % 2 * 48), (x + 35, 114 + x % 2 * 48)], WOOD[1], 3)
    for y in (66, 112, 163):
        frame.rect(0, y, 160, 5, WOOD[1])
    emboss(frame, WOOD, 1)
    picture.fill(picture.moved(frame.opaque, -2, 3) & picture.coloured(PAPER[3]), PAPER[2])
    picture.overlay(frame)
    for x in (22, 57, 92):
        picture.paste(hangings.small_window(), x, 82)
    picture.paste(hangings.loft_door(), 66, 34)
    picture.line([(2, 68), (78, 3), (154, 68)], TEAL[1], 8)
    emboss(picture, TEAL)
    arch(picture, 60, 196, 28, 44, PAPER[2])
    arch(picture, 63, 199, 22, 41, WOOD[1])


def _wheel(frame: int) -> Picture:
    wheel, hub = Picture(188, 188), (94, 94)
    turn = phase(frame) / 12
    for i in range(12):
        wheel.line([(92, 92), around((92, 92), 76, i * math.tau / 12 + turn)], WOOD[3], 5)
    ring(wheel, hub, 44, 5, WOOD[2])
    ring(wheel, hub, 86, 12, WOOD[0])
    for i in range(36):
        angle = i * math.tau / 36 + turn
        wheel.line([around((93, 93), 76, angle), around((93, 93), 90, angle - 0.06)], WOOD[3], 3)
    ring(wheel, hub, 77, 7, WOOD[3])
    ring(wheel, hub, 88, 3, WOOD[2])
    emboss(wheel, WOOD)
    for i in range(12):
        wheel.rect(*around((93, 93), 73, i * math.tau / 12 + turn), 2, 2, INK)
    ball(wheel, hub, 14, 14, IRON[1:])
    ring(wheel, hub, 6, 2, IRON[0])
    return outlined(wheel)
