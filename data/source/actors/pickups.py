"""Coins, gems and power-ups, which float."""

from .grids import grid
from .paint import Picture, blank, centred, glinted, inked, mirrored, recoloured
from .slab import rim
from .sprite import Sprite

BOB = (0, 0, -1, -1, -1, -1, 0, 0, 1, 1, 1, 1)


def icon(name: str) -> Picture:
    return inked(grid("pickups", name))


def _floating(name: str, pictures: list[Picture], fps: int, bob: tuple[int, ...]) -> Sprite:
    frames = [centred(blank(20, 20), picture, dy=dy) for picture, dy in zip(pictures, bob)]
    return Sprite(f"thing.{name}", frames, fps, anchor=(10, 18))


def _gleaming(name: str) -> Sprite:
    pictures = [inked(glinted(grid("pickups", name), frame / 4 - 0.5)) for frame in range(len(BOB))]
    return _floating(f"{name}.idle", pictures, 10, BOB)


def sprites() -> list[Sprite]:
    turn = [icon(name) for name in ("coin", "coin", "coin_turned", "coin_narrow", "coin_edge")]
    turn += [recoloured(mirrored(picture), "j", "l") for picture in (turn[3], turn[2])]
    return [
        _floating("coin.idle", turn, 11, (0,) * len(turn)),
        *[_gleaming(name) for name in ("gem", "dash_refill", "magnet", "shield", "multiplier")],
        _floating("dash_refill.spent", [rim(icon("dash_refill"), key) for key in "qr"], 3, (0, 0)),
    ]
