"""The shape of one solid tile, and how near each of its pixels is to the air."""

import numpy as np

from .picture import Field, Mask, Picture

TILE = 16
N, NE, E, SE, S, SW, W, NW = (1 << bit for bit in range(8))
ENCLOSED = 255
PLAIN_TOP = E | SE | S | SW | W

_OFFSETS = {N: (0, -1), NE: (1, -1), E: (1, 0), SE: (1, 1),
            S: (0, 1), SW: (-1, 1), W: (-1, 0), NW: (-1, -1)}
_CORNERS = {NE: N | E, SE: S | E, SW: S | W, NW: N | W}
_YS, _XS = np.mgrid[-TILE:2 * TILE, -TILE:2 * TILE] + 0.5
_CENTRE = np.s_[TILE:2 * TILE, TILE:2 * TILE]

BLOB_MASKS = [mask for mask in range(256)
              if all(mask & edges == edges for corner, edges in _CORNERS.items() if mask & corner)]


class Cell:
    """`above`, `below`, `left` and `right` count the solid pixels between each one and the air."""

    def __init__(self, surroundings: Mask, variant: int = 0) -> None:
        self.variant = variant
        self.solid: Mask = surroundings[_CENTRE]
        self._air = ~surroundings
        self.above, self.below = self._run(1, 0), self._run(-1, 0)
        self.left, self.right = self._run(1, 1), self._run(-1, 1)
        self.enclosed = bool(surroundings.all())

    def depth(self, x: float, y: float) -> float:
        """The distance from a point to the air, up to a tile."""
        return float(np.hypot(_XS - x, _YS - y)[self._air].min(initial=TILE))

    def _run(self, direction: int, axis: int) -> Field:
        run = np.full((TILE, TILE), float(TILE))
        for distance in range(TILE, 0, -1):
            run[np.roll(self._air, distance * direction, axis)[_CENTRE]] = distance - 1
        return run


def blob_cell(mask: int, variant: int = 0) -> Cell:
    offsets = [(0, 0), *(offset for bit, offset in _OFFSETS.items() if mask & bit)]
    squares = [(_XS // TILE == dx) & (_YS // TILE == dy) for dx, dy in offsets]
    return Cell(np.logical_or.reduce(squares), variant)


def slope_cell(left: int, right: int) -> Cell:
    """The ground under a surface that crosses the tile's sides at these lines."""
    return Cell(_YS >= left + (right - left) * _XS / TILE)


def tile() -> Picture:
    return Picture(TILE, TILE)


def by_column(heights: str) -> Field:
    """One digit for each column of a tile."""
    return np.broadcast_to(np.array([float(digit) for digit in heights]), (TILE, TILE))
