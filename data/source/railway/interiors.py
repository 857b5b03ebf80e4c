"""The inside of a night train. It is dark and plain, so that lamps and keys show against it."""

from collections.abc import Iterator

from worlds.picture import Picture

from .fittings import frame
from .palette import BRASS, INK, TILE, WOOD, Livery
from .piece import SCENERY, SOLID, Piece, uniform

SIDE = 3 * TILE
PANEL = (0x1C1420, 0x281C26, 0x34242C)


def _wallpaper(livery: Livery) -> Piece:
    """It is at the back of the slab, so its last line stands a tile above the floor."""
    picture = Picture(TILE, SIDE)
    picture.rect(0, 0, TILE, SIDE, livery.trim[1])
    for x in (2, 10):
        picture.rect(x, 0, 2, SIDE, livery.trim[0])
    picture.rect(0, SIDE - 6, TILE, 6, livery.trim[0])
    picture.rect(0, SIDE - 7, TILE, 1, BRASS[0])
    return uniform("wallpaper", SCENERY, picture)


def _panelling(livery: Livery) -> Piece:
    """Its ends are door posts in the row's colour, which show where he can get in."""
    picture = Picture(SIDE, SIDE)
    picture.rect(0, 0, SIDE, SIDE, PANEL[1])
    for x in range(0, SIDE, TILE):
        frame(picture, x + 3, 4, 10, SIDE - 20, PANEL[2])
    picture.rect(0, SIDE - 12, SIDE, 12, PANEL[0])
    picture.rect(0, SIDE - 12, SIDE, 1, WOOD[0])
    for x in (0, SIDE - 5):
        picture.rect(x, 0, 5, SIDE, INK)
        picture.rect(x + 1, 0, 3, SIDE, livery.paint[1])
        picture.rect(x + 1, 0, 1, SIDE, livery.paint[3])
    return uniform("panelling", SOLID, picture)


def pieces(livery: Livery) -> Iterator[Piece]:
    yield _wallpaper(livery)
    yield _panelling(livery)
