"""Stonework that appears both close by and on the horizon."""

from ..brushes import cylinder
from ..picture import CLEAR, Picture, Ramp

# A seated fox in a box 40 by 56, as facets from back to front with their tones.
_FOX = (
    (1, ((14, 56), (4, 53), (0, 44), (1, 34), (6, 25), (8, 33), (12, 40), (14, 48))),
    (2, ((6, 25), (8, 33), (12, 40), (7, 47), (5, 38))),
    (3, ((6, 25), (8, 33), (5, 32), (3, 35), (2, 32))),
    (1, ((11, 56), (10, 45), (14, 36), (18, 28), (18, 17), (30, 19), (33, 29), (31, 38),
         (31, 53), (35, 56))),
    (0, ((22, 56), (23, 43), (26, 40), (26, 56))),
    (2, ((12, 44), (17, 39), (22, 44), (21, 52), (25, 56), (15, 56))),
    (2, ((27, 37), (31, 36), (31, 53), (35, 56), (28, 56))),
    (3, ((24, 22), (31, 21), (33, 29), (29, 39), (27, 33), (25, 34))),
    (0, ((18, 20), (30, 19), (31, 23), (24, 25))),
    (1, ((25, 10), (29, 0), (32, 11))),
    (2, ((15, 19), (18, 14), (18, 0), (25, 8), (30, 9), (33, 14), (40, 17), (38, 20), (27, 22))),
    (0, ((19, 4), (23, 9), (20, 12))),
    (3, ((25, 8), (30, 9), (33, 14), (40, 17), (32, 17), (29, 12))),
    (0, ((26, 13), (30, 14), (30, 16), (27, 15))),
)


def seated_fox(picture: Picture, x: float, y: float, scale: float, ramp: Ramp) -> None:
    for tone, facet in _FOX:
        picture.polygon([(x + px * scale, y + py * scale) for px, py in facet], ramp[tone])


def broken_shaft(picture: Picture, x: int, y: int, width: int, height: int, ramp: Ramp) -> None:
    """A fluted column snapped off at a slant."""
    shaft = picture.blank()
    cylinder(shaft, x, y, width, height, ramp[1:])
    body = shaft.opaque
    shaft.step(body & (shaft.across(x) % 3 == 1), ramp, -1)
    shaft.step(body & ((shaft.ys - y) % (width + 5) == width + 4), ramp, -1)
    shaft.polygon([(x, y), (x + width * 0.7, y), (x + width * 0.55, y + width * 0.35),
                   (x + width * 0.3, y + width * 0.3), (x, y + width * 0.8)], CLEAR)
    shaft.polygon([(x + width * 0.75, y), (x + width, y), (x + width, y + width * 0.3)], CLEAR)
    shaft.fill(shaft.edge(0, -1), ramp[-1])
    picture.paste(shaft)
