"""Brushes that many vehicles share."""

import math
from collections.abc import Sequence

from actors.font import glyph
from worlds.picture import Colour, Picture, Ramp

from .palette import BRASS, INK, IRON, Livery

# The tones down the side of a boiler or a tank.
ROUNDNESS = (3, 3, 4, 4, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 0, 0)


def bands(picture: Picture, y: int, *stripes: tuple[int, Colour]) -> None:
    """Each stripe is a height and a colour, and runs the picture's whole width."""
    for height, colour in stripes:
        picture.rect(0, y, picture.width, height, colour)
        y += height


def barrel(picture: Picture, x: int, y: int, width: int, height: int, ramp: Ramp) -> None:
    for line in range(height):
        picture.rect(x, y + line, width, 1, ramp[ROUNDNESS[line * len(ROUNDNESS) // height]])


def rounded(picture: Picture, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    for across, down in ((0, 2), (1, 1), (2, 0)):
        picture.rect(x + across, y + down, width - 2 * across, height - 2 * down, colour)


def frame(picture: Picture, x: int, y: int, width: int, height: int, colour: Colour) -> None:
    right, bottom = x + width - 1, y + height - 1
    picture.line([(x, y), (right, y), (right, bottom), (x, bottom), (x, y)], colour)


def rivets(picture: Picture, xs: Sequence[int], ys: Sequence[int], colour: Colour) -> None:
    for x in xs:
        for y in ys:
            picture.dot(x, y, colour)


def star(picture: Picture, x: float, y: float, radius: float, colour: Colour) -> None:
    reaches = [radius * (0.45 if i % 2 else 1) for i in range(10)]
    picture.polygon([(x + reach * math.sin(i * math.tau / 10),
                      y - reach * math.cos(i * math.tau / 10))
                     for i, reach in enumerate(reaches)], colour)


def lettering(text: str, colour: Colour) -> Picture:
    letters = [cell.crop(cell.getbbox()) for cell in map(glyph, text)]
    picture = Picture(sum(letter.width + 1 for letter in letters) - 1, letters[0].height)
    x = 0
    for letter in letters:
        for i, alpha in enumerate(letter.getchannel("A").tobytes()):
            if alpha:
                picture.dot(x + i % letter.width, i // letter.width, colour)
        x += letter.width + 1
    return picture


def nameplate(picture: Picture, x: int, y: int, text: str, ground: Colour) -> None:
    """`x` is its middle."""
    words = lettering(text, BRASS[4])
    left = x - words.width // 2
    for margin, colour in ((4, INK), (3, BRASS[2]), (2, ground)):
        rounded(picture, left - margin - 1, y - margin, words.width + 2 * margin + 2,
                words.height + 2 * margin, colour)
    picture.paste(words, left, y)


def roof(picture: Picture, livery: Livery) -> None:
    """The game colours a top face by the first four lines, so those are the same all along."""
    tones = livery.roof
    bands(picture, 0, (1, tones[4]), (3, tones[3]), (3, tones[2]), (2, tones[1]), (1, tones[0]),
          (1, INK), (2, livery.paint[1]))


def underframe(picture: Picture) -> None:
    y = picture.top + picture.height - 6
    bands(picture, y, (1, INK), (1, IRON[3]), (3, IRON[1]), (1, INK))
    rivets(picture, range(4, picture.width, 8), [y + 3], IRON[4])


def ink_ends(picture: Picture) -> Picture:
    ends = (picture.xs == 0) | (picture.xs == picture.width - 1)
    picture.fill(picture.opaque & ends & (picture.ys >= 0), INK)
    return picture
