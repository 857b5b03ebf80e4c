"""Boxes one row deep, in the game's projection."""

from collections.abc import Callable

from .paint import Picture, blank, box, clipped, inked, outlined, recoloured, shaded, stamp
from .sprite import Pixel, Sprite

SHEAR, DEPTH = 8, 16


def face(width: int, height: int, texture: Callable[[int, int], str]) -> Picture:
    """Asks `texture` for the colour of each pixel, counted from the top left."""
    return shaded(width, height, lambda x, y: texture(int(x + width / 2), int(y + height / 2)))


def bevelled(image: Picture, bright: str, dark: str) -> Picture:
    width, height = image.size
    box(image, 0, height - 1, width, 1, dark)
    box(image, 0, 0, 1, height, dark)
    box(image, width - 1, 0, 1, height - 1, bright)
    box(image, 0, 0, width, 1, bright)
    return image


def laid_flat(top: Picture) -> Picture:
    """A picture DEPTH tall, sheared into a top face."""
    image = blank(top.width + SHEAR, DEPTH)
    for y in range(DEPTH):
        stamp(image, top.crop((0, y, top.width, y + 1)), (y + 1) // 2, y)
    return image


def slab(front: Picture, top: Picture, side: Picture) -> Picture:
    """Outlined. `top` is as wide as `front` and DEPTH tall; `side` as tall and SHEAR wide."""
    image = blank(front.width + SHEAR, front.height + DEPTH)
    for x in range(SHEAR):
        stamp(image, side.crop((x, 0, x + 1, side.height)), x, 2 * x + 1)
    stamp(image, laid_flat(top))
    return inked(stamp(image, front, SHEAR, DEPTH))


def ghost(solid: Picture, key: str) -> Picture:
    """A line round where `solid` was, dashed light and dark so that it shows on any backdrop."""
    inside = recoloured(solid, "k", ".")
    rim = outlined(inside)
    rim.paste((0, 0, 0, 0), mask=inside.getchannel("A"))
    return clipped(face(*solid.size, lambda x, y: key if (x + y) % 4 < 2 else "n"), rim)


def slab_sprite(name: str, frames: list[Picture], size: Pixel, fps: int = 10, *,
                repeat: tuple[int, int, int, int] | None = None, loop: bool = True) -> Sprite:
    """For frames with a slab at their centre. `repeat` is measured on its front face."""
    left = (frames[0].width - size[0] + SHEAR) // 2
    top = (frames[0].height - size[1] + DEPTH) // 2
    anchor = (left + (size[0] - SHEAR) // 2, top + size[1] - DEPTH // 2)
    if repeat is None:
        return Sprite(f"thing.{name}", frames, fps, loop, anchor)
    x, y, width, height = repeat
    return Sprite(f"thing.{name}", frames, fps, loop, anchor, size,
                  (left + x, top + y, width, height))
