"""The blast furnace, and the fire and vessels that go with it."""

import math

import numpy as np

from ..brushes import arch, brickwork, emboss
from ..picture import Picture, Point, Ramp
from ..underground.fittings import girder, pipe
from ..underground.shapes import arch_reach, bearing, lamplight, outlined, turned, wash
from ..world import FRAME_COUNT
from .palette import FIREBRICK, IRON, MELT, RUST


def fire(picture: Picture, foot: Point, half: float, height: float, frame: int) -> None:
    up, across = (foot[1] - picture.ys) / height, picture.across(foot[0]) / half
    phase = frame * math.tau / FRAME_COUNT
    sway = across + np.sin(up * 6 - phase) * up * 0.3
    heat = 1 - sway ** 2 - up * (1.25 + 0.45 * np.sin(sway * 8 + phase))
    picture.shade((up > 0) & (heat > 0), MELT[1:], heat * 4.6)


def hooped(picture: Picture, x: int, profile: list[tuple[int, int]], ramp: Ramp) -> None:
    """A riveted vessel."""
    with outlined(picture, ramp[0]) as part:
        turned(part, x, profile, ramp[1:])
        course = (part.ys - profile[0][0] - np.round(np.cos(part.across(x) / 24) * 3)) % 18
        part.step(course == 12, ramp, -2)
        part.step((course == 11) | (course == 8) & (part.xs % 4 == 0), ramp, 1)


def blast_furnace(frame: int) -> Picture:
    picture, x = Picture(288, 260), 144
    fire(picture, (x, 44), 19, 44, frame)
    with outlined(picture, IRON[0]) as part:
        girder(part, (8, 260), (122, 58), 11, IRON[5], 3)
        girder(part, (52, 260), (52, 186), 8, IRON[4])
    with outlined(picture, RUST[0]) as part:
        part.ellipse(58, 130, 11, 6, IRON[3])
        part.polygon([(44, 130), (72, 130), (72, 136), (57, 160), (48, 152)], RUST[2])
        emboss(part, RUST)
    hooped(picture, 250, [(92, 6), (98, 18), (108, 26), (120, 29), (260, 29)], RUST)
    pipe(picture, [(x, 66), (206, 66), (206, 140), (230, 140)], 14, RUST, 30)
    hooped(picture, x, [(42, 23), (48, 23), (50, 17), (62, 18), (74, 29), (156, 46), (170, 46),
                        (200, 38)], (IRON[0], *IRON[2:7]))
    with outlined(picture, IRON[0]) as part:
        hearth = turned(part, x, ((188, 48), (196, 54), (260, 62)), FIREBRICK[1:4])
        brickwork(part, hearth, FIREBRICK, (10, 5), 3)
        part.shade(arch_reach(part, x, 232) < 31, FIREBRICK, 3.2 + bearing(part, x, 232) * 26 % 2)
        arch(part, x - 24, 208, 48, 52, IRON[0])
    mouth = arch_reach(picture, x, 232) < 22
    wash(picture, mouth, MELT, lamplight(picture, [(x, 260, 60, 70)]) * 4)
    fire(picture, (x, 260), 20, 44, (frame + 2) % FRAME_COUNT)
    picture.fill(mouth & ((picture.xs % 8 < 2) | (abs(picture.ys - 238.5) < 1)), IRON[0])
    for side in (-1, 1):
        pipe(picture, [(x + side * 70, 178), (x + side * 70, 226), (x + side * 52, 226)], 6, RUST)
    pipe(picture, [(x - 76, 178), (226, 178)], 12, RUST, 26)
    for port in (-24, -8, 8, 24):
        arch(picture, x + port - 4, 126, 8, 20, IRON[0])
        arch(picture, x + port - 2, 128, 4, 16, MELT[1])
        picture.rect(x + port - 2, 134 + (frame + port // 16) % 3 * 2, 4, 6, MELT[3])
    return picture
