"""Draws the campaign's route map, the plain one, and the pieces that go on any."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from actors.sprite import Sprite
from manifest import replace_part

from . import garden, land, pieces, railway, ruins, scenery
from .pen import Drawing, animate
from .places import COUNTRY, GARDEN, LINES, PAGE, POST_OFFICE, STOPS, WORKSHOP, Spot, Stop

_HEADING = "; Written by data/source/route. docs/route-map.md explains the keys.\n"

# What, its frames, where, and any further keys.
_LIFE: tuple[tuple[Drawing, int, Sequence[Spot], str], ...] = (
    (ruins.post_office, 6, [POST_OFFICE], ""),
    (garden.workshop, 6, [(GARDEN + WORKSHOP[0], WORKSHOP[1])], ""),
    (scenery.sheep, 12, [(14, 226), (52, 212), (100, 296)], ""),
    (scenery.cart, 1, [(680, land.GALLERY_Y)], "travel = 570,0,19\n"),
    (scenery.ripple, 6, [(1340, 322), (1390, 330), (1790, 326), (1840, 318), (1890, 330),
                         (2296, 240), (2362, 226), (2370, 274), (2280, 270),
                         (3546, 204)], ""),
    (scenery.boat, 4, [(1330, 328), (1760, 330)], "travel = 110,0,36\n"),
    (scenery.balloon, 1, [(360, 74), (1660, 70)], "travel = 90,-16,48\n"),
    (scenery.cloud, 1, [(200, 34), (420, 44), (740, 44), (1000, 50), (1480, 36), (1720, 46),
                        (2110, 34), (2250, 40), (3400, 36), (3640, 44)], "travel = 130,0,55\n"),
    (scenery.birds, 4, [(40, 110), (1380, 290), (820, 70), (3300, 100)],
     "travel = 420,-50,22\nover = yes\n"),
)


def _spots(spots: Sequence[Spot]) -> str:
    return " ".join(f"{x},{y}" for x, y in spots)


def _stop(stop: Stop) -> str:
    side = f"from = {stop.branches_from}\n" if stop.branches_from else ""
    return f"\n[stop {stop.number}]\nat = {_spots([stop.at])}\n{side}via = {_spots(stop.via)}\n"


def _picture(folder: Path, sprite: Sprite, spots: Sequence[Spot], keys: str = "") -> str:
    """Saves it, and returns its section."""
    sprite = replace(sprite, file=f"{sprite.name}.png")
    sprite.save(folder)
    return f"\n{sprite.section().replace('[sprite', '[picture')}at = {_spots(spots)}\n{keys}"


def _route(folder: Path) -> str:
    text = _HEADING + "".join(map(_stop, STOPS))
    for index, page in enumerate(land.paint_route()):
        text += _picture(folder, Sprite(f"page_{index + 1}", [page], anchor=(0, 0)),
                         [(index * PAGE, 0)])
    # Their speeds differ, so that they overtake one another.
    for (name, express), y, seconds in zip(railway.EXPRESSES.items(), LINES, (23, 17, 20)):
        text += _picture(folder, animate(name, express, 6, 10), [(COUNTRY + 58, y + 1)],
                         f"travel = 560,0,{seconds}\n")
    for drawing, frames, spots, keys in _LIFE:
        text += _picture(folder, animate(drawing.__name__, drawing, frames), spots, keys)
    for stop in STOPS:
        if stop.landmark:
            text += _picture(folder, animate(stop.landmark.__name__, stop.landmark, 8),
                             [stop.foot], f"stop = {stop.number}\n")
    return text


def build(data_dir: Path) -> None:
    folder = data_dir / "map"
    plain = _picture(folder, Sprite("plain", [land.paint_plain()], anchor=(0, 0)), [(0, 0)])
    (folder / "plain.ini").write_text(_HEADING + plain, encoding="utf-8")
    (folder / "route.ini").write_text(_route(folder), encoding="utf-8")
    sprites = pieces.sprites()
    for sprite in sprites:
        sprite.save(data_dir)
    path = data_dir / "manifest.ini"
    manifest = replace_part(path.read_text(encoding="utf-8"), "Route map",
                            (sprite.section() for sprite in sprites))
    path.write_text(manifest, encoding="utf-8")
