"""Draws portcullises, and the levers and chains that work them, as a level's own art.

Each comes in three metals, so that a colour says what is linked to what. `chains.tsx` has the
chains as scenery tiles.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from actors.paint import (Picture, ball, blank, box, centred, inked, line, outlined, polar, shaded,
                          stamp, turned)
from actors.slab import DEPTH, SHEAR, bevelled, face, slab, slab_sprite
from actors.sprite import Sprite, write_level_art
from png_file import save_png

TILE = 16
METALS = {"gold": "ijlm", "teal": "ABCD", "violet": "JLMN"}
DOOR_HEIGHT, TEETH = 64, 6
OPENING = (58, 46, 32, 18, 6, 9)
# `door_gold_5` is for a door that stays open for 5 s. It creeps down to just over the hero's head.
TIMED_SECONDS, TIMED_FPS, LOWEST = (3, 5, 7), 12, 34


def _bars(width: int, height: int, ramp: str) -> Picture:
    """A lattice that repeats every 8 pixels, counted from its teeth."""
    def texture(x: int, y: int) -> str:
        across, up = x % 8 - 2, height - 1 - y
        if up < 3:
            return ramp[3] if across == 1 or (up > 0 and 0 <= across < 3) else "."
        if 0 <= across < 3:
            return ramp[3] if across == 1 and up % 8 == TEETH + 1 else ramp[across]
        return {TEETH: ramp[0], TEETH + 1: ramp[1]}.get(up % 8, ".")
    return face(width, height, texture)


def _door(shown: int, ramp: str) -> Picture:
    """Only its lowest `shown` pixels are out of the lintel."""
    front, side = (stamp(blank(width, DOOR_HEIGHT), _bars(width, shown, ramp))
                   for width in (TILE, SHEAR))
    return slab(front, blank(TILE, DEPTH), side)


def _grate(ramp: str) -> Picture:
    """A portcullis seen from the front, with a beam on top to stand on."""
    width = height = 3 * TILE
    front, side = _bars(width, height, ramp), _bars(SHEAR, height, ramp)
    stamp(front, bevelled(face(width, 7, lambda x, y: ramp[3 if (x % 8, y) == (3, 3) else 1]),
                          ramp[2], ramp[0]))
    box(side, 0, 0, SHEAR, 7, ramp[0])
    return slab(front, face(width, DEPTH, lambda x, y: ramp[2]), side)


def _lever(degrees: int, ramp: str, calling: bool = False) -> Picture:
    image = blank(40, 36)
    tip = polar((19, 30), degrees, 20)
    for dx, key in enumerate("qr#"):
        line(image, [(18 + dx, 30), (tip[0] - 1 + dx, tip[1])], key)
    stamp(image, ball(10, 10, ramp), round(tip[0]) - 4, round(tip[1]) - 5)
    stamp(image, ball(22, 18, ramp).crop((0, 0, 22, 9)), 9, 25)
    image = outlined(centred(image, inked(ball(4, 3, "pqr")), dy=12))
    return outlined(image, "#") if calling else image


def _chain(ramp: str) -> Picture:
    """Upright. It is outlined as part of a longer one, so that tiles join."""
    links = ("..22..", ".1223.", "1.22.3", "1....3", "1....3", "1.22.3", ".0121.", "..12..")
    long = face(6, 3 * TILE,
                lambda x, y: "." if links[y % 8][x] == "." else ramp[int(links[y % 8][x])])
    return outlined(centred(blank(TILE, 3 * TILE), long)).crop((0, TILE, TILE, 2 * TILE))


def _mast() -> Picture:
    """One plain post: with rungs it would be taken for a ladder."""
    return face(TILE, TILE, lambda x, y: ("....keeeeffk...." if y % 11 < 7
                                          else "....keefeffk....")[x])


def _wheel(ramp: str) -> Picture:
    def shader(x: float, y: float) -> str:
        reach = math.hypot(x, y)
        if reach > 7:
            return "k" if reach < 8.2 else "."
        if reach > 4.6:
            return ramp[2 if x > y else 1]
        return ramp[3] if reach < 2 else ramp[1] if abs(x) == abs(y) else "k"
    return shaded(TILE, TILE, shader)


def _tiles(ramp: str) -> dict[str, Picture]:
    return {"across": turned(_chain(ramp), 1), "down": _chain(ramp),
            "mast": stamp(_mast(), _chain(ramp)), "wheel": _wheel(ramp)}


def _write_tileset(folder: Path) -> None:
    tiles = {f"{metal}_{part}": image for metal, ramp in METALS.items()
             for part, image in _tiles(ramp).items()} | {"mast": _mast()}
    sheet = blank(TILE * len(tiles), TILE)
    lines = ['<?xml version="1.0" encoding="UTF-8"?>',
             f'<tileset version="1.8" name="chains" tilewidth="{TILE}" tileheight="{TILE}" '
             f'tilecount="{len(tiles)}" columns="{len(tiles)}">',
             f' <image source="chains.png" width="{sheet.width}" height="{TILE}"/>']
    for index, (name, image) in enumerate(tiles.items()):
        stamp(sheet, image, index * TILE)
        lines += [f' <tile id="{index}" type="scenery">', "  <properties>",
                  f'   <property name="name" value="{name}"/>', "  </properties>", " </tile>"]
    save_png(sheet, folder / "chains.png")
    (folder / "chains.tsx").write_text("\n".join([*lines, "</tileset>\n"]), encoding="utf-8")


def _timed_door(seconds: int) -> Iterator[Sprite]:
    ramp, size, count = METALS["gold"], (TILE, DOOR_HEIGHT), seconds * TIMED_FPS
    creeping = [TEETH + (LOWEST - TEETH) * frame // count for frame in range(2, count)]
    yield slab_sprite(f"door_gold_{seconds}.idle", [_door(DOOR_HEIGHT, ramp)], size)
    yield slab_sprite(f"door_gold_{seconds}.open",
                      [_door(shown, ramp) for shown in (46, 22, *creeping)], size, TIMED_FPS,
                      loop=False)


def _sprites() -> Iterator[Sprite]:
    for seconds in TIMED_SECONDS:
        yield from _timed_door(seconds)
    for metal, ramp in METALS.items():
        size = (TILE, DOOR_HEIGHT)
        yield slab_sprite(f"door_{metal}.idle", [_door(DOOR_HEIGHT, ramp)], size)
        yield slab_sprite(f"door_{metal}.open",
                          [_door(shown, ramp) for shown in OPENING], size, 24, loop=False)
        yield slab_sprite(f"grate_{metal}.idle", [_grate(ramp)], (3 * TILE, 3 * TILE),
                          repeat=(TILE, TILE, TILE, TILE))
        yield Sprite(f"thing.lever_{metal}.idle", [_lever(125, ramp), _lever(125, ramp, True)], 3,
                     anchor=(20, 34))
        yield Sprite(f"thing.lever_{metal}.on",
                     [_lever(degrees, ramp) for degrees in (105, 75, 35, 45)], 20, loop=False,
                     anchor=(20, 34))


def build(data_dir: Path) -> None:
    folder = data_dir / "gates"
    write_level_art(folder, "gates",
                    (replace(sprite, file=Path(sprite.path()).name) for sprite in _sprites()))
    _write_tileset(folder)
