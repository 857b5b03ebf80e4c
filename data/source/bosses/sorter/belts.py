"""Belts in the rows' colours. The further two are only a top, since the next hides their side."""

from PIL import Image

from actors.slab import DEPTH, SHEAR, slab_sprite
from actors.sprite import Sprite

from ..borer.metal import BRASS, IRON
from ..carving import OUTLINE, rgba

TILE, LENGTH = 16, 64
RUBBER = {"back": ("161c44", "223068", "2c4088", "4060b8"),
          "middle": ("4c4038", "847454", "9c8c64", "c4b484"),
          "front": ("102c2c", "1e5038", "286840", "409458")}


def _side(x: int, y: int) -> str:
    """Rollers in a frame."""
    reach = (x % TILE - 7.5) ** 2 + (y - 8.5) ** 2
    if y in (0, TILE - 1):
        return OUTLINE
    return BRASS[3] if reach < 3 else IRON[3 + (y < 8)] if reach < 26 else IRON[1]


def _belt(row: str, way: int, travel: int) -> Image.Image:
    belt, rubber = Image.new("RGBA", (LENGTH + SHEAR, DEPTH + TILE)), RUBBER[row]
    for x in range(LENGTH):
        slat = (x - way * travel) % TILE
        for y in range(DEPTH):
            tone = 0 if y == 0 or x in (0, LENGTH - 1) else 3 if slat == 0 else 1 + (slat < 13)
            belt.putpixel((x + (y + 1) // 2, y), rgba(rubber[tone]))
        for y in range(TILE if row == "front" else 0):
            belt.putpixel((x + SHEAR, DEPTH + y), rgba(_side(x, y)))
    return belt


def sprites() -> list[Sprite]:
    return [slab_sprite(f"belt_{row}.{pose}",
                        [_belt(row, way, step) for step in range(TILE if way else 1)],
                        (LENGTH, TILE), TILE, repeat=(9, 12, TILE, 1))
            for row in RUBBER for pose, way in (("idle", 0), ("left", -1), ("right", 1))]
