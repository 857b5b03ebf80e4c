"""The enormous door, with a letterbox at the height of a fox."""

import numpy as np

from ..brushes import arch, block, glow
from ..common1.building import FIRE, archway, cornice, pillar, wall
from ..picture import Picture
from .palette import BRONZE, SLATE, VERDIGRIS

WIDTH, HEIGHT = 232, 260
MIDDLE = WIDTH // 2


def landmark() -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    wall(picture, (10, 26, WIDTH - 20, HEIGHT - 26), SLATE, 4, (20, 10))
    wall(picture, (62, 8, WIDTH - 124, 18), SLATE, 4, (20, 10))
    cornice(picture, 4, 22, WIDTH - 8, (SLATE[1], *SLATE[5:]))
    cornice(picture, 56, 2, WIDTH - 112, (SLATE[1], *SLATE[5:]))
    archway(picture, (46, 50, 140, 210), 12, SLATE[4:], SLATE[1])
    archway(picture, (54, 58, 124, 202), 5, SLATE[2:], SLATE[0])
    picture.paste(_leaves())
    for x in (15, WIDTH - 31):
        pillar(picture, (x, 112, 16, 130), SLATE[4:8])
        block(picture, x - 6, 242, 28, 18, SLATE[3::2])
        block(picture, x - 5, 105, 26, 7, SLATE[3::2])
        picture.ellipse(x + 12 - (x > MIDDLE) * 8, 50, 9, 9, SLATE[7])
        picture.ellipse(x + 16 - (x > MIDDLE) * 16, 48, 8, 8, SLATE[4])
    _fox_mask(picture, 20)
    picture.outline(SLATE[0])
    return picture


def _leaves() -> Picture:
    leaves = Picture(WIDTH, HEIGHT)
    for x in range(57, 175, 59):
        leaves.rect(x, 60, 59, 200, VERDIGRIS[2])
        for y in range(68, 250, 38):
            for left in (x + 6, x + 32):
                block(leaves, left, y + 3, 21, 27, (VERDIGRIS[4], VERDIGRIS[1], VERDIGRIS[0]))
                block(leaves, left + 5, y + 8, 11, 17, VERDIGRIS[1:])
            block(leaves, x, y + 33, 59, 5, BRONZE[:3])
            for left in range(x + 3, x + 58, 7):
                leaves.rect(left, y + 34, 2, 2, BRONZE[3])
    glow(leaves, (MIDDLE, 260, 46, 150), VERDIGRIS, 1)
    _seal(leaves, 141)
    for x in (MIDDLE - 16, MIDDLE + 16):
        reach = np.hypot(leaves.xs + 0.5 - x, leaves.ys - 198)
        leaves.shade(abs(reach - 8) < 1.7, BRONZE, 3.4 + (leaves.xs - x - leaves.ys + 198) / 12)
        block(leaves, x - 3, 186, 6, 7, BRONZE[2:])
    leaves.rect(MIDDLE - 2, 60, 3, 200, FIRE[0])
    leaves.rect(MIDDLE - 1, 60, 1, 200, FIRE[2])
    block(leaves, MIDDLE + 10, 238, 14, 6, BRONZE[2:])
    leaves.rect(MIDDLE + 12, 240, 10, 2, BRONZE[0])
    opening = leaves.blank()
    arch(opening, 57, 61, 118, 199, VERDIGRIS[0])
    opening.overlay(leaves)
    opening.step(opening.edge(5, -7), VERDIGRIS, -2)
    return opening


def _seal(leaves: Picture, y: int) -> None:
    """A crescent in a ring of rays, which the doors part."""
    for radius, colour in ((35, VERDIGRIS[0]), (33, BRONZE[3]), (31, BRONZE[1]), (24, BRONZE[3]),
                           (22, VERDIGRIS[1])):
        leaves.ellipse(MIDDLE, y, radius, radius, colour)
    across, down = leaves.xs + 0.5 - MIDDLE, leaves.ys + 0.5 - y
    reach = np.hypot(across, down)
    leaves.fill((abs(reach - 27.5) < 2.5) & (np.arctan2(down, across) * 12 / np.pi % 1 < 0.4),
                BRONZE[2])
    leaves.step((reach < 34) & (across - down > 14), BRONZE, 1)
    leaves.shade((reach < 18) & (np.hypot(across, down + 8) > 15), SLATE, 7.6 + across / 20)


def _fox_mask(picture: Picture, y: int) -> None:
    mask = picture.blank()
    for side, tone in ((-1, 6), (1, 7)):
        for colour, facet in (
                (SLATE[tone], ((0, 11), (7, 11), (18, 0), (19, 18), (24, 26), (9, 34), (0, 44))),
                (SLATE[tone - 3], ((10, 12), (16, 5), (16, 17))),
                (SLATE[tone + 1], ((23, 26), (9, 34), (2, 41), (6, 28))),
                (FIRE[2], ((5, 25), (13, 20), (12, 24))), (SLATE[1], ((0, 39), (3, 39), (0, 44)))):
            mask.polygon([(MIDDLE + side * x, y + down) for x, down in facet], colour)
    mask.outline(SLATE[1])
    picture.paste(mask)
