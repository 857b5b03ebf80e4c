"""Forms for loads that ride in the open, in a wind that blows to the left."""

import math
from collections.abc import Sequence

from ..brushes import cylinder, emboss
from ..cell import TILE, tile
from ..common1.plants import sway
from ..noise import noise
from ..picture import Colour, Picture, Point, Ramp, legend
from ..relief import HEIGHT, WIDTH
from ..sheet import TOP_LENGTH, top_band


def streamer(picture: Picture, hoist: Point, size: tuple[int, int], frame: int,
             stripes: Sequence[Ramp], taper: float = 0.9) -> None:
    """Cloth that flies left from its top right corner. Each stripe takes three tones."""
    length, breadth = size
    for i in range(length):
        share, phase = i / length, -i / 3.2 + hoist[1]
        height = max(round(breadth * (1 - share * taper)), 1)
        top = hoist[1] + (breadth - height) / 2 + sway(frame, phase) * (0.3 + share * 1.7) + 0.5
        ramp = stripes[int(share * len(stripes))]
        picture.rect(hoist[0] - i, top, 1, height, ramp[round(1 + sway(frame, phase + 1.6) * 0.7)])


def staff(picture: Picture, x: int, top: int, ramp: Ramp) -> None:
    """A pole on a foot plate. Takes three tones."""
    cylinder(picture, x, top, 2, picture.height - top, ramp[1:3])
    picture.rect(x - 1, top - 1, 4, 2, ramp[2])
    picture.rect(x - 2, picture.height - 2, 6, 2, ramp[0])


def wheel(picture: Picture, hub: Point, radius: float, tyre: Colour, spoke: Colour) -> None:
    rim = [(hub[0] + math.cos(i * math.tau / 32) * radius,
            hub[1] + math.sin(i * math.tau / 32) * radius) for i in range(33)]
    for end in rim[::4]:
        picture.line([hub, end], spoke)
    picture.line(rim, tyre)


def modelled(picture: Picture, ramp: Ramp, depth: int = 3) -> None:
    """Gives a flat silhouette a shaded underside and a lit back."""
    picture.step(picture.edge(-depth // 2, depth * 2), ramp, -1)
    emboss(picture, ramp, 1)
    picture.step(picture.edge(1, -depth) & ~picture.edge(1, 0) & ~picture.edge(0, -1), ramp, 1)


def gangplank(wood: Ramp, binding: Ramp, left_end: bool, right_end: bool) -> Picture:
    """A one-way board. Takes five tones of wood, and two for what binds it."""
    picture, colours = tile(), legend(wood) | legend(binding, "ab")
    picture.stamp(0, 0, """444444bbb4444444 333333bba3333233 322333baa3333333 222221aaa2222122
                           0000000000000000""", colours)
    if left_end:
        picture.stamp(0, 1, "0 0 0 0 .0ba0 .0a0 ..0", colours)
    if right_end:
        picture.stamp(11, 1, "....4 ....4 ....3 ....0 0ab0. .0a0. ..0..", colours)
    return picture


def boards(wood: Ramp, seed: int) -> Picture:
    """A top face of planks laid lengthways. Takes three tones."""
    band = top_band(wood[1])
    band.fill(noise(band, 20, 1, seed) > 0.4, wood[2])
    for y in range(0, TILE, 4):
        band.rect(0, y, TOP_LENGTH, 1, wood[0])
        for x in range(y * 11, y * 11 + TOP_LENGTH, 64):
            band.rect(x, y, 1, 4, wood[0])
    return band


def stowage(seed: int) -> Picture:
    """A relief in which some stacks stand forward of others."""
    sheet = Picture(WIDTH, HEIGHT, wraps=True)
    lots = noise(sheet, TILE * 2, TILE, seed)[::TILE, ::TILE].repeat(TILE, 0).repeat(TILE, 1)
    sheet.shade(~sheet.opaque, (0x5C5C62, 0x686868, 0x787674, 0x88847E), 2 + lots * 2.2)
    return sheet
