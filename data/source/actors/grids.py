"""Reads the pixel grids in grids/*.txt.

A heading `[a b c]` names the grids that stand side by side under it, parted by spaces. Each
character is a colour of palette.py, and `.` is clear. Lines that start with `;` are comments.
"""

from functools import cache
from pathlib import Path

from PIL import Image

from .palette import COLOURS

Rows = list[str]


@cache
def _read(path: Path) -> dict[str, Rows]:
    grids: dict[str, Rows] = {}
    names: list[str] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        if line.startswith("["):
            names = line.strip()[1:-1].split()
            grids.update({name: [] for name in names})
        elif line.strip() and not line.startswith(";"):
            if len(line.split()) != len(names):
                raise ValueError(f"{path}:{number}: give one line for each of {names}")
            for name, row in zip(names, line.split()):
                _check(row, grids[name], f"{path}:{number}: {name}")
                grids[name].append(row)
    return grids


def _check(row: str, above: Rows, place: str) -> None:
    if above and len(row) != len(above[0]):
        raise ValueError(f"{place} is {len(row)} wide here; make it {len(above[0])}, as above")
    for key in row:
        if key not in COLOURS:
            raise ValueError(f'{place} uses "{key}"; add that colour to palette.py')


def grid(file: str, name: str) -> Image.Image:
    """A fresh picture of the grid `name` in grids/FILE.txt."""
    rows = _read(Path(__file__).parent / "grids" / f"{file}.txt")[name]
    image = Image.new("RGBA", (len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, key in enumerate(row):
            image.putpixel((x, y), COLOURS[key])
    return image
