"""Rostra of boards and painted canvas, and what is stuck on them."""

from collections.abc import Callable

from ..brushes import block
from ..cell import tile
from ..lineside.markings import notice
from ..picture import Picture, Ramp, legend
from ..town import floors
from ..town.forms import decals, ring
from ..town.masonry import Masonry
from ..town.palette import BRASS, INK, PAPER, ROSE, WOOD
from ..world import Decal
from .scenery import star

TIMBER = (0x34202C, 0x644034, 0x906040, 0xB88850, 0xDCB470, 0xF8E0A4)


def rostrum(paint: Ramp, valance: Ramp) -> Masonry:
    """Canvas tacked to a frame, under a scalloped valance."""
    return Masonry(
        paint, TIMBER, valance,
        surface="cccccccc cdcccccc cccccccc cccccbcc cccccccc cccdcccc cccccccc bccccccc",
        corner="34320b 34320b 34320b 34020b 34320b 33320b 34320b 34320b",
        coping="""55555555 44434444 22222222 AAAAAAAA CDDDDDDC CDDDDDDC ECDDDDCE aECCCCEa
                  baEEEEab .baaaab.""",
        ledge="55555555 44434444 33333333 11111111 CDDDDDDC ECDDDDCE .EEEEEE.",
        marks=("d.d .d. d.d", "bbbb .... d.d.", "e"))


def boards(back: Ramp, front: Ramp) -> list[Picture]:
    """Bare in the middle row, and stained in the others."""
    return [floors.boards(back), floors.boards((0x987450, 0xC8A474, 0xE8CC98, 0xF4E0B4)),
            floors.boards(front), floors.boards(TIMBER[1:5])]


def markings(*own: Callable[[], Picture]) -> list[Decal]:
    return decals(notice, gilt_star, cleat, this_way_up, masks, prompt_hatch, *own)


def gilt_star() -> Picture:
    picture = tile()
    star(picture, (8, 9), (7, 3), 5, BRASS[0])
    star(picture, (8, 8), (7, 3), 5, BRASS[2])
    return picture


def cleat() -> Picture:
    picture = tile()
    block(picture, 3, 3, 10, 3, BRASS[1:])
    for radius in (5, 3):
        ring(picture, (8, 10), radius, 1, PAPER[1])
    return picture


def this_way_up() -> Picture:
    """Stencilled, and upside down."""
    picture = tile()
    for x in (2, 9):
        picture.stamp(x, 4, "11111 ..... ..1.. ..1.. ..1.. 11111 .111. ..1..", legend(PAPER))
    return picture


def masks() -> Picture:
    picture = Picture(32, 32)
    picture.line([(2, 26), (4, 12), (16, 5), (28, 15), (29, 29)], ROSE[2], 2)
    for x, y, ramp, mouth in ((21, 18, BRASS, "..000.. .00000. 00...00"),
                              (11, 13, PAPER, "00...00 .00000. ..000..")):
        picture.ellipse(x, y, 8, 10, ramp[0])
        picture.ellipse(x, y, 7, 9, ramp[2])
        picture.stamp(x - 5, y - 4, ".00....00. 0000..0000 ....33.... ....33....", legend(ramp))
        picture.stamp(x - 3, y + 2, mouth, legend(ramp))
    return picture


def prompt_hatch() -> Picture:
    picture = Picture(32, 32)
    block(picture, 3, 5, 26, 22, WOOD[1:])
    picture.rect(6, 8, 20, 16, INK)
    picture.stamp(11, 11, "444...444 404...404 444...444", legend((INK, *PAPER[1:])))
    picture.stamp(9, 18, "333333.333333 311133231113. 3333332333333 3111332311133 3333332333333",
                  legend(PAPER))
    return picture
