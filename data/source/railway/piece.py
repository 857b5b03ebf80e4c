"""A part of the tileset: a picture, and what each of its cells plays as."""

from collections.abc import Sequence
from dataclasses import dataclass

from worlds.picture import Picture

from .palette import TILE

SOLID, SLICK, ONE_WAY, SCENERY = "#", "%", "=", "."


@dataclass(frozen=True)
class Piece:
    name: str
    frames: Sequence[Picture]
    cells: Sequence[str]  # a line of the signs above for each line of tiles


def uniform(name: str, kind: str, *frames: Picture) -> Piece:
    return Piece(name, frames, [kind * (frames[0].width // TILE)] * (frames[0].height // TILE))
