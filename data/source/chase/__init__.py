"""Draws the first level's own art: the magpie with the stolen bell, and treetops that are springs.

`sprite = treetop_back` is for a spring 7 tiles wide in the back row, over the orchard's `trunk`.
Each row's treetop has that row's colour.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from actors.grids import grid
from actors.paint import inked, stamp
from actors.sprite import Sprite, write_level_art
from PIL import Image
from story import magpie
from story.figure import trimmed
from worlds.brushes import foliage
from worlds.common1.plants import outlined
from worlds.orchard.palette import BARK, CHERRY, GRASS
from worlds.picture import Picture

LEAVES = {"back": (0x34448C, 0x4C68C0, 0x7094E8, 0x9CBCFC, 0xD0E4FF),
          "middle": (0xA87050, 0xD8A468, 0xF4D48C, 0xFFECB4, 0xFFFCE8),
          "front": GRASS[2:]}
CROWN, ANCHOR = (128, 72), (64, 30)
# Pixels by which the middle of a treetop sinks, in each frame.
BREATH, BOUNCE = (0, 1, 2, 1), (11, 7, -3, -7, -3, 3, 1)


def _treetop(row: str, sink: int) -> Image.Image:
    crown = Picture(*CROWN)
    for line, columns in ((41, (-27, 0, 27)), (32, (-39, 39, -14, 14)), (23, (-32, 32, -11, 11))):
        clumps = [(ANCHOR[0] + x * (1 + sink / 90),
                   line + sink * (1 - abs(x) / 50) * (50 - line) / 27, 16, 8) for x in columns]
        for clump in clumps:
            foliage(crown, [clump], LEAVES[row], line + clumps.index(clump), 2.2)
        for index, (x, y, _, _) in enumerate(clumps):
            fruit = (round(x) + 5 - 9 * (index % 2), round(y) + 4)
            crown.ellipse(*fruit, 2.5, 2.5, 0xC83C48)
            crown.dot(fruit[0], fruit[1] - 1, CHERRY[3])
    return outlined(crown, BARK[0]).image()


def _with_bell(name: str, act: str) -> Sprite:
    poses, fps = magpie.poses()[act]
    bell = inked(grid("story", "bell"))
    frames = [stamp(magpie.draw(pose), bell, pose.grip()[0] - bell.width // 2, pose.grip()[1] - 1)
              for pose in poses]
    return trimmed(Sprite(f"thing.{name}.idle", frames, fps, anchor=magpie.ANCHOR))


def _sprites() -> Iterator[Sprite]:
    yield _with_bell("bell_thief", "idle")
    yield _with_bell("bell_thief_flying", "fly")
    for row in LEAVES:
        yield Sprite(f"thing.treetop_{row}.idle", [_treetop(row, sink) for sink in BREATH], 6,
                     anchor=ANCHOR)
        yield Sprite(f"thing.treetop_{row}.bounce", [_treetop(row, sink) for sink in BOUNCE], 24,
                     loop=False, anchor=ANCHOR)


def build(data_dir: Path) -> None:
    write_level_art(data_dir / "chase", "chase", (
        replace(sprite, file=f"{sprite.name.removeprefix('thing.').replace('.', '_')}.png")
        for sprite in _sprites()))
