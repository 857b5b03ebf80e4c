"""What the Sorting Machine is made of, and the labels that it sorts by."""

from collections.abc import Sequence

import numpy as np

from actors.font import glyph
from actors.sprite import Sprite

from ..carving import Carving, Field, Mask, Place, Ramp

ENAMEL = ("2a1030", "4a1636", "74203c", "a02c40", "c84848", "e87c64")
NAVY = ("14142e", "1e2448", "2a3868", "3c5088", "5c74a8")
PAPER = ("6c6488", "a098b0", "d0c8cc", "f0e8dc", "fffcf0", "ffffff")
TIMBER = ("3c2430", "643c34", "8c5c3c", "b4844c", "d8b070", "f0d8a0")
VIOLET = ("2c1450", "482080", "6c34b0", "9458d8")
RED = ("7c1034", "c01c38", "f03848", "ff7870")
# One for each row, in its colour.
LABELS = (("18246c", "2444b0", "3468e8", "4884ff", "84b4ff", "c8e4ff"),
          ("7c4c24", "c08828", "f0c038", "ffdc58", "ffeca0", "fffce0"),
          ("103c38", "186c3c", "28a444", "48dc50", "98f080", "dcffc8"))


def emblem(part: Carving, label: int, centre: Place, radius: float) -> Field:
    """A ring, a triangle or a square, so that labels differ in more than colour."""
    x, y = centre
    if label == 0:
        disc = part.oval(centre, radius, radius)
        return np.asarray(np.minimum(disc, radius * 0.55 - disc))
    corners = (((0, -1.05), (1.1, 0.8), (-1.1, 0.8)) if label == 1
               else ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)))
    return part.polygon([(x + across * radius, y + down * radius) for across, down in corners])


def flat(part: Carving, where: Mask, colour: str) -> None:
    """Paints with a colour that the light does not change."""
    part.paint(where, (colour,))


def lettering(part: Carving, text: str, centre: Place, across: int = 1, down: int = 1) -> Mask:
    """Capitals, each of whose pixels is that many wide and tall."""
    letters = [np.array(cell.crop(cell.getbbox()))[..., 3] > 0 for cell in map(glyph, text)]
    line = np.hstack([np.pad(letter, ((0, 0), (0, 1))) for letter in letters])[:, :-1]
    line = line.repeat(down, 0).repeat(across, 1)
    left = part.anchor[0] + int(centre[0]) - line.shape[1] // 2
    top = part.anchor[1] + int(centre[1]) - line.shape[0] // 2
    mask = np.zeros(part.xs.shape, dtype=bool)
    mask[top:top + line.shape[0], left:left + line.shape[1]] = line
    return mask


def disc(part: Carving, centre: Place, radius: float, ramp: Ramp, base: float,
         bevel: float) -> None:
    part.add(part.oval(centre, radius, radius), ramp, base, bevel)


def sprite_of(name: str, frames: Sequence[Carving], grain: float = 0.03) -> Sprite:
    return Sprite(f"sorter.{name}", [frame.picture(grain) for frame in frames],
                  anchor=frames[0].anchor)
