"""Lays the pieces out as whole vehicles on one sheet, and writes their Tiled tilesets."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from worlds.picture import Picture
from worlds.tilesets import add, add_name, new_tileset, write_tileset
from worlds.world import Prop

from .palette import TILE
from .piece import ONE_WAY, SCENERY, SLICK, SOLID, Piece

COLUMNS = 45
FRAME_MS = 40
FOLDER = "../../data/railway"
TYPES = {SLICK: "slick", ONE_WAY: "one_way", SCENERY: "scenery"}


def _placed(pieces: Iterable[Piece]) -> Iterator[tuple[int, Piece]]:
    """Each with the id of its top left tile. They run on like words."""
    column = line = next_line = 0
    for piece in pieces:
        width = len(piece.cells[0])
        if column + width > COLUMNS:
            column, line = 0, next_line
        yield line * COLUMNS + column, piece
        column, next_line = column + width, max(next_line, line + len(piece.cells))


def _cut(picture: Picture, column: int, line: int) -> Picture:
    tile = Picture(TILE, TILE)
    tile.pixels[:] = picture.pixels[line * TILE:, column * TILE:][:TILE, :TILE]
    return tile


class _Sheet:
    """The frames of animations go after the last piece, where no map refers to them."""

    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.corners = dict(_placed(pieces))
        self.count = COLUMNS * max(first // COLUMNS + len(piece.cells)
                                   for first, piece in self.corners.items())
        self.pictures: dict[int, Picture] = {}
        self.kinds: dict[int, str] = {}
        self.animations: dict[int, list[int]] = {}
        self._frame_ids: dict[tuple[str, bytes], int] = {}
        for first, piece in self.corners.items():
            for line, kinds in enumerate(piece.cells):
                for column, kind in enumerate(kinds):
                    self._put(first + line * COLUMNS + column, kind,
                              [_cut(frame, column, line) for frame in piece.frames])
        self.lines = -(-self.count // COLUMNS)

    def _put(self, tile: int, kind: str, frames: list[Picture]) -> None:
        self.pictures[tile], self.kinds[tile] = frames[0], kind
        if len({frame.pixels.tobytes() for frame in frames}) > 1:
            self.animations[tile] = [self._frame_id(kind, frame) for frame in frames]

    def _frame_id(self, kind: str, frame: Picture) -> int:
        tile = self._frame_ids.setdefault((kind, frame.pixels.tobytes()), self.count)
        self.pictures[tile], self.kinds[tile] = frame, kind
        self.count = max(self.count, tile + 1)
        return tile

    def picture(self) -> Picture:
        sheet = Picture(COLUMNS * TILE, self.lines * TILE)
        for tile, picture in self.pictures.items():
            sheet.paste(picture, tile % COLUMNS * TILE, tile // COLUMNS * TILE)
        return sheet


def _animate(element: Element, tiles: Iterable[int], frame_ms: int) -> None:
    animation = add(element, "animation")
    for tile in tiles:
        add(animation, "frame", tileid=tile, duration=frame_ms)


def write_stock(pieces: Iterable[Piece], art: Path, tilesets: Path) -> None:
    """Clear tiles are scenery, so that a stamp of a whole vehicle leaves no unseen wall."""
    sheet = _Sheet(pieces)
    sheet.picture().save(art / "rolling_stock.png")
    root = new_tileset("rolling_stock", TILE, TILE, COLUMNS * sheet.lines, COLUMNS)
    add(root, "image", source=f"{FOLDER}/rolling_stock.png", width=COLUMNS * TILE,
        height=sheet.lines * TILE)
    for tile in range(COLUMNS * sheet.lines):
        kind = sheet.kinds.get(tile, SCENERY)
        if kind == SOLID and tile not in sheet.corners and tile not in sheet.animations:
            continue
        element = add(root, "tile", id=tile, **({"type": TYPES[kind]} if kind in TYPES else {}))
        if tile in sheet.corners:
            add_name(element, sheet.corners[tile].name)
        if tile in sheet.animations:
            _animate(element, sheet.animations[tile], FRAME_MS)
    write_tileset(root, tilesets / "rolling_stock.tsx")


def write_prop(prop: Prop, art: Path, tilesets: Path) -> None:
    width, height = prop.frames[0].width, prop.frames[0].height
    root = new_tileset("rolling_stock_props", width, height, len(prop.frames), 0)
    add(root, "grid", orientation="orthogonal", width=1, height=1)
    for tile, picture in enumerate(prop.frames):
        name = f"{prop.name}_frame{tile + 1}" if tile else prop.name
        picture.save(art / f"props/{name}.png")
        element = add(root, "tile", id=tile, type="scenery")
        add_name(element, name)
        add(element, "image", width=width, height=height, source=f"{FOLDER}/props/{name}.png")
        if tile == 0:
            _animate(element, range(len(prop.frames)), prop.frame_ms)
    write_tileset(root, tilesets / "rolling_stock_props.tsx")
