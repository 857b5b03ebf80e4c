"""Writes the Tiled tilesets that give the pictures their types, shapes and brushes."""

from collections.abc import Iterable
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from . import sheet
from .cell import BLOB_MASKS, ENCLOSED, PLAIN_TOP, TILE
from .world import Prop, World

# How often the terrain brush picks each variant, beside 1 for the plain tile.
ENCLOSED_ODDS = (1, 1, 0.7, 0.4, 0.5, 0.4, 0.2, 0.1, 0.1)


def prop_file(prop: Prop, frame: int) -> str:
    return f"props/{_frame_name(prop, frame)}.png"


def write_terrain_tileset(world: World, folder: Path) -> None:
    root = new_tileset(world.name, TILE, TILE, sheet.TILE_COUNT, sheet.COLUMNS)
    add(root, "image", source=_source(world, "terrain.png"), width=sheet.COLUMNS * TILE,
        height=sheet.TILE_COUNT // sheet.COLUMNS * TILE)
    for i, (mask, variant) in enumerate(sheet.SOLIDS):
        if mask == ENCLOSED and variant and ENCLOSED_ODDS[variant - 1] != 1:
            add(root, "tile", id=i, probability=ENCLOSED_ODDS[variant - 1])
    for i, (left, right) in sheet.SLOPES.items():
        if max(left, right) > 0:
            _add_slope(add(root, "tile", id=i), left, right)
    for kind, ids in (("one_way", list(sheet.ONE_WAYS)), ("slick", list(sheet.SLICKS)),
                      ("spikes", [sheet.SPIKES])):
        for i in ids:
            add(root, "tile", id=i, type=kind)
    for i, name in sorted(_scenery_names(world).items()):
        _add_scenery(root, i, name)
    _add_brushes(add(root, "wangsets"))
    write_tileset(root, folder / f"{world.name}.tsx")


def write_props_tileset(world: World, folder: Path) -> None:
    # First frames come first, so that a prop's id is its place in the world's list.
    tiles = [(prop, 0) for prop in world.props]
    tiles += [(prop, frame) for prop in world.props for frame in range(1, len(prop.frames))]
    root = new_tileset(f"{world.name}_props", max(prop.frames[0].width for prop in world.props),
                       max(prop.frames[0].height for prop in world.props), len(tiles), 0)
    add(root, "grid", orientation="orthogonal", width=1, height=1)
    for i, (prop, frame) in enumerate(tiles):
        element = _add_scenery(root, i, _frame_name(prop, frame))
        if prop.glow:
            add(element[0], "property", name="glow", type="float", value=prop.glow)
        add(element, "image", width=prop.frames[frame].width, height=prop.frames[frame].height,
            source=_source(world, prop_file(prop, frame)))
        if frame == 0 and len(prop.frames) > 1:
            animation = add(element, "animation")
            for shown in range(len(prop.frames)):
                add(animation, "frame", tileid=tiles.index((prop, shown)), duration=prop.frame_ms)
    write_tileset(root, folder / f"{world.name}_props.tsx")


def write_extras_tileset(world: World, folder: Path) -> None:
    columns, lines = sheet.EXTRA_COLUMNS, sheet.extra_lines(world)
    root = new_tileset(f"{world.name}_extras", TILE, TILE, columns * lines, columns)
    add(root, "image", source=_source(world, "extras.png"), width=columns * TILE,
        height=lines * TILE)
    for i, extra in enumerate(world.extras):
        element = add(root, "tile", id=i, **({"type": extra.kind} if extra.kind else {}))
        add_name(element, extra.name)
    write_tileset(root, folder / f"{world.name}_extras.tsx")


def _frame_name(prop: Prop, frame: int) -> str:
    return f"{prop.name}_frame{frame + 1}" if frame else prop.name


def _scenery_names(world: World) -> dict[int, str]:
    names = {}
    for decal in sheet.decals(world):
        columns, lines = decal.picture.width // TILE, decal.picture.height // TILE
        for column in range(columns):
            for line in range(lines):
                place = f"_{column}_{line}" if columns * lines > 1 else ""
                names[decal.tile + line * sheet.COLUMNS + column] = decal.name + place
    return names


def _add_scenery(root: Element, tile_id: int, name: str) -> Element:
    element = add(root, "tile", id=tile_id, type="scenery")
    add(add(element, "properties"), "property", name="name", value=name)
    return element


def _add_slope(element: Element, left: int, right: int) -> None:
    corners = dict.fromkeys([(0, left), (TILE, right), (TILE, TILE), (0, TILE)])
    shape = add(add(element, "objectgroup", draworder="index"), "object", id=1, x=0, y=0)
    add(shape, "polygon", points=" ".join(f"{x},{y}" for x, y in corners))


def _add_brushes(brushes: Element) -> None:
    """Tiled lists a tile's neighbours clockwise from the top, as the sheet's masks do."""
    solid = [(i, mask) for i, (mask, _) in enumerate(sheet.SOLIDS)]
    slick = [(i, sum((mask >> bit & 1) << 2 * bit for bit in range(4)))
             for mask, i in enumerate(sheet.SLICKS)]
    _add_brush(brushes, "solid", "mixed", "#6abe30", BLOB_MASKS.index(PLAIN_TOP), solid)
    _add_brush(brushes, "slick", "edge", "#5fcde4", sheet.SLICKS[0], slick)


def _add_brush(brushes: Element, name: str, kind: str, colour: str, icon: int,
               masks: Iterable[tuple[int, int]]) -> None:
    brush = add(brushes, "wangset", name=name, type=kind, tile=icon)
    add(brush, "wangcolor", name=name, color=colour, tile=icon, probability=1)
    for i, mask in masks:
        if mask:
            wangid = ",".join(str(mask >> bit & 1) for bit in range(8))
            add(brush, "wangtile", tileid=i, wangid=wangid)


def new_tileset(name: str, width: int, height: int, count: int, columns: int) -> Element:
    return Element("tileset", version="1.8", tiledversion="1.8.2", name=name, tilewidth=str(width),
                   tileheight=str(height), tilecount=str(count), columns=str(columns))


def _source(world: World, file: str) -> str:
    return f"../../data/sprites/{world.name}/{file}"


def add_name(tile: Element, name: str) -> None:
    add(add(tile, "properties"), "property", name="name", value=name)


def add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def write_tileset(root: Element, path: Path) -> None:
    indent(root, " ")
    path.parent.mkdir(parents=True, exist_ok=True)
    text = tostring(root, "unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8")
