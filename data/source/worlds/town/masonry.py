"""Solid tiles, from patterns for their surface, their corners and their coping."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..cell import TILE, Cell, tile
from ..picture import Colour, Field, Mask, Picture, Ramp, legend
from ..sheet import SIDE_LENGTH, SIDE_WIDTH

RELIEF_NEUTRAL, BRIGHTEST_MASS = 100, 160  # as in src/view/terrain/shading.c


@dataclass(frozen=True)
class Masonry:
    """In a pattern, a to f are tones of `body`, 0 to 5 of `trim`, and A to E of `accent`."""
    body: Ramp
    trim: Ramp
    accent: Ramp
    surface: str  # It repeats both ways, and is mostly c.
    corner: str  # It repeats downwards. Its first column is the one next to the air.
    coping: str  # It repeats sideways, and follows slopes.
    ledge: str  # The one-way tile. It repeats sideways.
    marks: Sequence[str]  # Blemishes for the variants of the enclosed tile.

    @property
    def colours(self) -> Mapping[str, Colour]:
        return legend(self.body, "abcdef") | legend(self.trim) | legend(self.accent, "ABCDE")

    def face(self, cell: Cell) -> Picture:
        picture = tile()
        self._lay(picture, self.surface, picture.xs, picture.ys, cell.solid)
        if cell.enclosed and cell.variant > 3:
            picture.stamp(cell.variant % 4 + 2, cell.variant % 3 * 4 + 2,
                          self.marks[cell.variant % len(self.marks)], self.colours)
        if cell.solid.all():
            for run in (cell.left, cell.right):
                upright = (run == run[-1]).all(axis=0)
                self._lay(picture, self.corner, run, picture.ys,
                          upright & (run < len(self.corner.split()[0])))
        picture.step(cell.left < 8, self.trim, -1)
        for line, tone in enumerate((0, 1, 2)):
            picture.fill(cell.below == line, self.trim[tone])
        self._lay(picture, self.coping, picture.xs, cell.above,
                  cell.above < len(self.coping.split()))
        return picture

    def one_way(self, left_end: bool, right_end: bool) -> Picture:
        picture = tile()
        self._lay(picture, self.ledge, picture.xs, picture.ys,
                  picture.ys < len(self.ledge.split()))
        for x, is_end in ((0, left_end), (TILE - 3, right_end)):
            if is_end:
                picture.stamp(x, 1, "034 023 023 012 000", self.colours)
        return picture

    def side(self) -> Picture:
        picture = Picture(SIDE_WIDTH, SIDE_LENGTH)
        self._lay(picture, self.surface, picture.xs * 2, picture.ys, ~picture.opaque)
        picture.step(picture.opaque, self.body, -1)
        return picture

    def relief(self, wanted: Picture) -> Picture:
        """The relief that comes nearest to giving the plain surface the colours of `wanted`."""
        plain = [self.body[2] >> shift & 255 for shift in (16, 8, 0)]
        share = 1 - (plain[0] * 3 + plain[1] * 6 + plain[2]) / 10 / BRIGHTEST_MASS
        relief = wanted.blank()
        for shift, channel in zip((16, 8, 0), plain):
            gain = ((wanted.pixels >> shift & 255) / channel - 1) / share + 1
            relief.pixels |= np.clip(gain * RELIEF_NEUTRAL, 1, 255).astype(int) << shift
        return relief

    def _lay(self, picture: Picture, pattern: str, xs: Field, ys: Field, where: Mask) -> None:
        colours = self.colours
        grid = np.array([[colours.get(letter, 0) for letter in line] for line in pattern.split()])
        laid = grid[ys.astype(int) % grid.shape[0], xs.astype(int) % grid.shape[1]]
        picture.pixels = np.where(where & (laid > 0), laid, picture.pixels)
