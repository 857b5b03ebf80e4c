"""Draws the rides of a fair, as a level's own art for platforms, pendulums, springs and a lamp.

A cabin and a stall have their row's colour. The wheels that carry the cabins are `festival` props.
"""

from pathlib import Path

from worlds.brushes import block
from worlds.festival.lanterns import GLOWS, lantern, pleated
from worlds.picture import CLEAR, Picture, Ramp
from worlds.town.forms import awning, ball, outlined
from worlds.town.palette import BRASS, FLAME, INDIGO, PAPER, ROSE, TEAL, WOOD

LIVERIES = {"back": INDIGO, "middle": BRASS, "front": TEAL}


def _cabin(ramp: Ramp) -> Picture:
    picture, x, half = Picture(56, 28), 28, 26
    picture.ellipse(x, 6, half, 20, ramp[1])
    picture.ellipse(x + 2, 5, half - 3, 18, ramp[3])
    picture.fill(picture.ys < 6, CLEAR)
    picture.ellipse(x, 6, half, 5, ramp[4])
    picture.ellipse(x, 6, half - 3, 3, ramp[2])
    picture.paste(pleated(6, (ROSE, ROSE)), x - 6, 12)
    for share, y in ((-0.72, 12), (-0.45, 15), (0.45, 15), (0.72, 12)):
        picture.ellipse(x + share * half, y, 2, 2, FLAME[4])
    return outlined(picture)


def _stall(ramp: Ramp, sag: int) -> Picture:
    picture = Picture(60, 62)
    block(picture, 9, 16, 42, 45, WOOD[1:])
    picture.rect(12, 18, 36, 25, FLAME[1])
    for i, x in enumerate((22, 38)):
        lantern(picture, (x, 27), 5, 5, GLOWS[i])
    awning(picture, (8, 44), (44, 3), 4, (ramp,))
    awning(picture, (2, 2 + sag), (56, 15 - sag), 8, (ramp, PAPER))
    return outlined(picture)


def _balloon() -> Picture:
    picture = Picture(84, 140)
    for side in (-1, 1):
        picture.line([(42 + side * 16, 72), (42 + side * 25, 118)], BRASS[3])
    picture.polygon([(9, 54), (75, 54), (54, 80), (30, 80)], ROSE[2])
    for i, half in enumerate((39, 30, 19, 7)):
        picture.ellipse(42, 37, half, 35, (ROSE, PAPER)[i % 2][3])
    picture.rect(29, 78, 26, 3, BRASS[3])
    ball(picture, (42, 85), 4, 5, FLAME[2:])
    picture.paste(_cabin(BRASS), 14, 112)
    return outlined(picture)


def build(data_dir: Path) -> None:
    sprites = {"balloon.idle": (_balloon(), 118)}
    for row, ramp in LIVERIES.items():
        sprites[f"cabin_{row}.idle"] = _cabin(ramp), 14
        sprites[f"stall_{row}.idle"] = _stall(ramp, 0), 14
        sprites[f"stall_{row}.bounce"] = _stall(ramp, 6), 14
    folder = data_dir / "fair"
    folder.mkdir(exist_ok=True)
    sections = ["; Written by data/source/rebuild fair.\n"]
    for name, (picture, foot) in sprites.items():
        file = f"{name.replace('.', '_')}.png"
        picture.save(folder / file)
        sections.append(f"[sprite thing.{name}]\nfile = {file}\n"
                        f"anchor = {picture.width // 2},{foot}\n")
    (folder / "art.ini").write_text("\n".join(sections), encoding="utf-8")
