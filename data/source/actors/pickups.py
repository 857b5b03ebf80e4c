"""Coins, gems and power-ups, which float."""

from .grids import grid
from .paint import Picture, blank, centred, glinted, inked, mirrored, recoloured
from .sprite import Sprite

BOB = (0, 0, -1, -1, -1, -1, 0, 0, 1, 1, 1, 1)


def icon(name: str) -> Picture:
    return inked(grid("pickups", name))


def _floating(name: str, pictures: list[Picture], fps: int, bob: tuple[int, ...]) -> Sprite:
    frames = [centred(blank(24, 24), picture, dy=dy) for picture, dy in zip(pictures, bob)]
    return Sprite(f"thing.{name}", frames, fps, anchor=(12, 20))


def _gleaming(name: str, drawing: str, halo: str = "") -> Sprite:
    still = grid("pickups", drawing)
    pictures = [inked(glinted(still, frame / 4 - 1)) for frame in range(len(BOB))]
    if halo:
        pictures = [inked(picture, halo) for picture in pictures]
    return _floating(f"{name}.idle", pictures, 10, BOB)


def sprites() -> list[Sprite]:
    turn = [icon(name) for name in ("coin", "coin", "coin_turned", "coin_narrow", "coin_edge")]
    turn += [recoloured(mirrored(picture), "j", "l") for picture in (turn[3], turn[2])]
    spent = grid("pickups", "spent")
    return [
        _floating("coin.idle", turn, 11, (0,) * len(turn)),
        _gleaming("gem", "great_gem"),
        _gleaming("dash_refill", "dash_refill", halo="#"),  # the mine is teal too
        *[_gleaming(name, name) for name in ("magnet", "shield", "multiplier")],
        _floating("dash_refill.spent", [spent] * len(BOB), 5, BOB),
    ]
