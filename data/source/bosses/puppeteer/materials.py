"""What the Puppeteer is made of."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from actors.sprite import Sprite

from ..carving import Carving, Mask, Place, rgba
from ..sorter.materials import disc, flat

VELVET = ("20123c", "341c5c", "4c2884", "6838a8", "8c54c8", "b480e4")
MOTLEY = ("2c1038", "541850", "80246c", "ac3888", "d060a4", "ec94c4")
LILAC = ("584088", "8068b4", "ac90d8", "d0bcf0", "f0e4ff", "fffcff")
PORCELAIN = ("6c6090", "a89cbc", "d8d0dc", "f4f0ec", "fffcf4", "ffffff")
GOLD = ("6c3c24", "a86c28", "dca434", "f8d458", "fff0a0", "fffce0")
HOLLOW, SHADOW_INK = "140c20", "140e24"


def bell(part: Carving, centre: Place, radius: float, base: float) -> None:
    x, y = centre
    disc(part, centre, radius, GOLD, base, radius)
    flat(part, part.stroke([(x, y + 1), (x, y + radius - 1)], 1.3, 0.7) > 0, GOLD[0])


def silhouette(where: Mask, colour: str) -> Image.Image:
    return Image.fromarray((where[..., None] * np.array(rgba(colour))).astype(np.uint8), "RGBA")


def sprite_of(name: str, frames: Sequence[Carving]) -> Sprite:
    return Sprite(f"puppeteer.{name}", [frame.picture(0.02) for frame in frames],
                  anchor=frames[0].anchor)
