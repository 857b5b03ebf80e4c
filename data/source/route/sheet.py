"""A sheet of paper, and the ways in which paint is put on it. y is down."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from actors.sprite import Sprite

from .palette import BLUE, PAPER, PENCIL, RED, WHITE, Colour, Ramp
from .pen import Drawing, Field, Mask, animate, grown
from .places import HEIGHT, PAGE, Spot

FOOT = 341  # the menus' footer hides the rest
_DITHER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47


class Cover(NamedTuple):
    """What is scattered over an area."""

    area: Mask
    drawings: Sequence[Drawing]
    gap: int
    haze: Colour | None = None


@cache
def _stamp(drawing: Drawing) -> Sprite:
    return animate("", drawing)


class Sheet:
    def __init__(self, pages: int) -> None:
        self.width = pages * PAGE
        self.y, self.x = np.indices((HEIGHT, self.width))
        self.dither: Field = _DITHER[self.y % 4, self.x % 4]
        self.pixels = np.zeros((HEIGHT, self.width, 3), np.uint8)
        self.mottle = self.noise(46, 24, 1) + self.noise(9, 5, 2) / 3
        edge = np.minimum(self.y, FOOT - self.y)
        self.wash(self.y >= 0, PAPER, self.mottle * 0.6 - np.maximum(0, 1 - edge / 22))

    def last_page(self) -> "Sheet":
        """What is painted on it is painted here, but its x begins at 0."""
        page = Sheet(1)
        page.pixels = self.pixels[:, -PAGE:]
        return page

    def noise(self, across: int, down: int, seed: int) -> Field:
        """Blotches of about that size, from -1 to 1."""
        random = Random(seed)
        knots = np.array([[random.uniform(-1, 1) for _ in range(self.width // across + 2)]
                          for _ in range(HEIGHT // down + 2)])
        for size, length in ((down, HEIGHT), (across, self.width)):
            index, part = np.divmod(np.arange(length), size)
            share = (part / size)[:, None]
            share = share * share * (3 - 2 * share)
            knots = (knots[index] * (1 - share) + knots[index + 1] * share).T
        return knots

    def trace(self, spots: Sequence[Spot], width: int = 0) -> Mask:
        """A line of that width; or with none, the polygon."""
        image = Image.new("1", (self.width, HEIGHT))
        if width:
            ImageDraw.Draw(image).line(list(spots), 1, width, "curve")
        else:
            ImageDraw.Draw(image).polygon(list(spots), 1)
        return np.array(image)

    def reach(self, x: float, y: float, across: float, down: float) -> Field:
        """Under 1 inside that oval."""
        field: Field = ((self.x[:1] - x) / across) ** 2 + ((self.y[:, :1] - y) / down) ** 2
        return field

    def roughened(self, mask: Mask, by: float, seed: int) -> Mask:
        lines = np.clip(self.y + np.rint(self.noise(11, 9, seed) * by).astype(int), 0, HEIGHT - 1)
        columns = self.x + np.rint(self.noise(9, 11, seed + 1) * by).astype(int)
        rough: Mask = mask[lines, np.clip(columns, 0, self.width - 1)]
        return rough

    def flat(self, mask: Mask, colour: Colour) -> None:
        self.pixels[mask] = colour

    def wash(self, mask: Mask, ramp: Ramp, light: Field | None = None,
             rim: Colour | None = None) -> None:
        if rim:
            self.flat(grown(mask), rim)
        level = (self.mottle if light is None else light)[mask] + self.dither[mask] * 0.3
        self.pixels[mask] = np.array(ramp, np.uint8)[np.digitize(level, (-0.42, 0.42))]

    def put(self, drawing: Drawing, spot: Spot, haze: Colour | None = None) -> None:
        """A haze makes it stand back, so that the landmarks and the road are seen first."""
        sprite = _stamp(drawing)
        assert sprite.anchor
        picture = np.array(sprite.frames[0]).astype(int)
        left, top = spot[0] - sprite.anchor[0], spot[1] - sprite.anchor[1]
        under = self.pixels[top:top + picture.shape[0], left:left + picture.shape[1]]
        if min(left, top) < 0 or under.shape[:2] != picture.shape[:2]:
            return
        paint, alpha = picture[..., :3], picture[..., 3:]
        if haze:
            paint = (paint * 3 + np.array(haze) * 2) // 5
        under[:] = (paint * alpha + under * (255 - alpha)) // 255

    def scatter(self, covers: Sequence[Cover], seed: int) -> None:
        """The furthest are drawn first."""
        random = Random(seed)
        chosen = []
        for mask, drawings, gap, haze in covers:
            for row, line in enumerate(range(0, HEIGHT - gap, gap * 2 // 3)):
                for column in range(row % 2 * gap // 2, self.width - gap, gap):
                    x, y = column + random.randrange(gap // 2), line + random.randrange(gap // 3)
                    if mask[y, x]:
                        chosen.append((y, x, random.choice(drawings), haze))
        for y, x, drawing, haze in sorted(chosen, key=lambda item: item[:2]):
            self.put(drawing, (x, y), haze=haze)

    def pages(self) -> list[Image.Image]:
        """Creased from the satchel, and edged as an airmail letter is."""
        for crease, change in (((self.x % 320 == 0) & (self.x > 0) | (self.y == 171), -10),
                               ((self.x % 320 == 1) | (self.y == 172), 7)):
            self.pixels[crease] = np.clip(self.pixels[crease].astype(int) + change, 0, 255)
        border = (self.y < 4) | (self.y >= FOOT - 4)
        stripe = (self.x + self.y) // 10 % 4
        self.flat(grown(border), PENCIL)
        for index, colour in enumerate((RED[1], WHITE[1], BLUE[1], WHITE[1])):
            self.flat(border & (stripe == index), colour)
        whole = Image.fromarray(self.pixels).convert("RGBA")
        return [whole.crop((left, 0, left + PAGE, HEIGHT)) for left in range(0, self.width, PAGE)]
