"""Painted trunks, stacked under a striped and scalloped sheet."""

from ..brushes import block
from ..cell import TILE, Cell, by_column
from ..common1.ground import plain_tile
from ..lineside.freight import boards, gangplank
from ..picture import Picture, Ramp, legend
from ..sheet import TOP_LENGTH, top_band
from .palette import BRASS, CANVAS, CHERRY, HIDE, INK, PLUM, TEAL, WOOD

# By variant: the paint of one tall trunk, or of two flat ones.
STACKS = ((PLUM,), (TEAL,), (WOOD, PLUM), (PLUM, TEAL), (CHERRY,), (WOOD,), (TEAL, CHERRY),
          (PLUM,), (TEAL,), (CHERRY,))
STAR = "..x.. xxxxx .xxx. .x.x."


def face(cell: Cell) -> Picture:
    picture = plain_tile(INK)
    paints = STACKS[cell.variant]
    if not cell.enclosed and cell.left[8, 8] < TILE:
        paints = (TEAL,)
    elif not cell.enclosed and cell.right[8, 8] < TILE:
        paints = (WOOD, TEAL)
    height = TILE // len(paints)
    for i, paint in enumerate(paints):
        _trunk(picture, i * height, height, paint, BRASS if cell.enclosed else BRASS[1:])
    if cell.variant > 6:
        picture.stamp(5, 9, STAR, {"x": CANVAS[0]})
    for paint in (PLUM, TEAL, CHERRY, WOOD[:4]):
        picture.step(cell.solid & cell.enclosed, paint, -1)
    picture.fill((cell.left == 0) | (cell.below == 0), INK)
    picture.fill(cell.right == 0, BRASS[1])
    _valance(picture, cell)
    return picture


def _trunk(picture: Picture, y: int, height: int, paint: Ramp, metal: Ramp) -> None:
    block(picture, 0, y, TILE - 1, height - 1, paint[1:])
    lid = y + height // 3
    picture.rect(0, lid, TILE - 1, 1, paint[0])
    for x in (3, 11) if height == TILE else ():
        picture.rect(x, y, 1, height - 1, paint[1])
    picture.stamp(0, y, "11...........11 0.............1", legend(metal))
    picture.stamp(0, y + height - 3, "0.............0 00...........01", legend(metal))
    picture.stamp(6, lid, "011 .0.", legend(metal))


def _valance(picture: Picture, cell: Cell) -> None:
    hang = by_column("5677776556777765")
    picture.fill(cell.above <= hang, INK)
    for stripe, ramp in enumerate((CHERRY, CANVAS)):
        cloth = (cell.above < hang) & (picture.xs // 8 == stripe)
        picture.shade(cloth, ramp, 2.0 + (cell.above < 2) - (cell.above >= hang - 1))
    picture.fill(cell.above == 0, CANVAS[3])


def one_way(left_end: bool, right_end: bool) -> Picture:
    return gangplank(WOOD, TEAL[2:], left_end, right_end)


def tops() -> list[Picture]:
    return [_awning(PLUM, CANVAS[1]), _awning(HIDE, CANVAS[2]), _awning(TEAL, CANVAS[2]),
            boards(WOOD[2:], 1)]


def _awning(paint: Ramp, cloth: int) -> Picture:
    band = top_band(cloth)
    band.fill(band.xs % TILE < 8, paint[3])
    band.step(band.ys < 3, paint, -1)
    band.step(band.ys < 3, CANVAS, -1)
    band.step(abs(band.ys - 9) < 2, CANVAS, 1)
    band.rect(0, 0, TOP_LENGTH, 1, paint[1])
    return band
