"""Things to stand on: platform, crumbler, crate, door, cart and spring."""

from .grids import grid
from .paint import (Picture, ball, blank, box, centred, inked, line, mirrored, polar, recoloured,
                    stamp)
from .slab import DEPTH, SHEAR, bevelled, face, ghost, laid_flat, slab, slab_sprite
from .sprite import Sprite


def _tiled(name: str, width: int, height: int, shift: int = 0) -> Picture:
    tile, image = grid("solids", name), blank(width, height)
    for y in range(0, height, tile.height):
        for x in range(shift - tile.width, width, tile.width):
            stamp(image, tile, x, y)
    return image


def _platform(frame: int, height: int) -> Picture:
    front = stamp(_tiled("plating", 48, height), _tiled("girder", 48, 8), 0, height - 8)
    for x in range(6, 48, 16):
        box(front, x, height - 5, 4, 2, "BCDC"[frame])
    top = _tiled("planks", 48, DEPTH)
    for x in (0, 45):
        stamp(top, bevelled(face(3, DEPTH, lambda x, y: "l"), "m", "j"), x)
        stamp(front, face(3, height, lambda x, y: "ijl"[x]), x)
    return slab(front, top, face(SHEAR, height, lambda x, y: "i" if y >= height - 2 else "n"))


def _rubble(width: int, height: int) -> Picture:
    image = stamp(blank(width, height), _tiled("rubble", width, 8), 0, height - 8)
    return stamp(image, _tiled("cobbles", width, height - 8)) if height > 8 else image


def _crumbler(shake: int, cracked: bool, height: int) -> Picture:
    front, top = _rubble(32, height), _tiled("flagstones", 32, DEPTH)
    top = recoloured(top, "RQP", "POO" if cracked else "ROO")
    image = slab(front, top, recoloured(_rubble(SHEAR, height), "PQRS", "OOPP"))
    return centred(blank(image.width + 2, image.height + 2), image, shake, int(shake > 0))


def _crate() -> Picture:
    front = grid("solids", "crate")
    top = bevelled(_tiled("planks", 16, DEPTH), "h", "g")
    stamp(top, grid("solids", "label"), 4, 5)
    side = bevelled(face(SHEAR, 16, lambda x, y: "e" if x % 3 == 2 else "f"), "f", "e")
    return slab(front, top, side)


def _door(height: int, glow: str) -> Picture:
    front = bevelled(_tiled("shutter", 16, height), "q", "n")
    side = recoloured(_tiled("shutter", SHEAR, height), "opq", "nop")
    if height > 24:
        centred(front, recoloured(inked(grid("solids", "seal")), "L", glow), dy=height // 2 - 11)
    top = bevelled(face(16, DEPTH, lambda x, y: "qqqqqpJLLMqqqqqq"[y]), "r", "p")
    return slab(front, top, side)


def _door_opening() -> list[Picture]:
    """It sinks into the floor, and leaves its top as a threshold."""
    shut = _door(48, "L")
    return [stamp(ghost(shut, "M"), _door(height, "N"), 0, 48 - height)
            for height in (44, 34, 20, 8, 1)]


def wheel(degrees: float) -> Picture:
    image = centred(ball(11, 11, "pqr"), ball(7, 7, "n"))
    for spoke in (degrees, degrees + 90):
        line(image, [polar((5, 5), spoke, 3), polar((5, 5), spoke, -3)], "q")
    box(image, 5, 5, 1, 1, "l")
    return inked(image)


def rams(image: Picture, y: int) -> None:
    """Puts a line of spikes on both ends of a cart, `y` below the highest that they can be."""
    ram = inked(grid("solids", "ram"))
    stamp(image, mirrored(ram), image.width - 8, 19 + y)
    for x in (2, 6):
        stamp(image, ram, x, 2 * x + 3 + y)


def _cart(frame: int) -> Picture:
    front = bevelled(_tiled("hull", 48, 19), "r", "n")
    top = bevelled(_tiled("planks", 48, DEPTH), "q", "p")
    side = face(SHEAR, 19, lambda x, y: "u" if (y + x) % 8 < 4 else "s")
    image = stamp(blank(70, 42), slab(front, top, side), 6, frame % 2)
    for y in (0, 8):
        rams(image, y + frame % 2)
    for x in (17, 48):
        stamp(image, wheel(-22.5 * frame), x, 29)
    return image


def _spring(height: int) -> Picture:
    """Its base is small, so that the floor which tells its row shows round it."""
    image = stamp(blank(26, 36), inked(ball(12, 5, "nop")), 6, 25)
    for y in range(26, 27 - height, -max(2, height // 4)):
        stamp(image, inked(grid("solids", "coil")), 7, y - 2)
    return stamp(image, inked(grid("solids", "pad")), 3, 22 - height)


def _slabs(suffix: str, height: int, repeat: tuple[int, int, int, int]) -> list[Sprite]:
    lit = [_platform(frame, height) for frame in range(4)]
    shaking = [_crumbler(shake, True, height) for shake in (-1, 0, 1, 0)]
    return [
        slab_sprite(f"platform.idle{suffix}", lit, (48, height), 6, repeat=repeat),
        slab_sprite(f"crumbler.idle{suffix}", [_crumbler(0, False, height)], (32, height),
                    repeat=repeat),
        slab_sprite(f"crumbler.shake{suffix}", shaking, (32, height), 24, repeat=repeat),
    ]


def sprites() -> list[Sprite]:
    whole = _crumbler(0, False, 8)
    gone = ghost(centred(blank(*whole.size), inked(laid_flat(face(32, DEPTH, lambda x, y: "S"))),
                         dy=-4), "S")
    thin, door, cart = (4, 5, 16, 1), (1, 8, 2, 8), (16, 2, 8, 4)
    return [
        *_slabs("", 8, thin),
        *_slabs(".thick", 24, (4, 0, 16, 8)),
        slab_sprite("crumbler.gone", [gone], (32, 8), repeat=thin),
        slab_sprite("crate.idle", [_crate()], (16, 16)),
        slab_sprite("door.idle", [_door(48, glow) for glow in "LLMNML"], (16, 48), 6, repeat=door),
        slab_sprite("door.open", _door_opening(), (16, 48), 24, repeat=door, loop=False),
        slab_sprite("cart.idle", [_cart(0)], (48, 24), repeat=cart),
        slab_sprite("cart.roll", [_cart(frame) for frame in range(4)], (48, 24), 16, repeat=cart),
        Sprite("thing.spring.idle", [_spring(height) for height in (7, 7, 7, 7, 6, 8)], 6,
               anchor=(13, 29)),
        Sprite("thing.spring.bounce", [_spring(height) for height in (2, 15, 19, 13, 5, 9, 7)], 24,
               loop=False, anchor=(13, 29)),
    ]
