"""The tools and machines of the casting floor."""

from ..brushes import block, boulder, curve, emboss
from ..picture import Picture, legend
from ..underground import fittings
from ..underground.distance import plume
from ..underground.fittings import beam, chain, mount, pipe, wheel
from ..underground.shapes import inked, outlined, turned
from ..world import FRAME_COUNT, Prop, animated, still
from .furnace import blast_furnace, fire, hooped
from .palette import CAST, FIREBRICK, IRON, MELT, RUST


def draw() -> list[Prop]:
    return [*map(still, (anvil, ladle, hook, cast_bell, coke_barrow, coke_heap, tongs, quench_tub)),
            animated(lamp_post, 140), animated(forge, 110), animated(flywheel, 90),
            animated(steam_vent, 150), animated(landmark, 120)]


def anvil() -> Picture:
    picture = Picture(36, 28)
    turned(picture, 19, ((17, 9), (28, 11)), RUST[1:4])
    with outlined(picture, IRON[0]) as part:
        part.polygon([(1, 5), (33, 4), (33, 8), (24, 10), (23, 13), (27, 17), (11, 17), (15, 13),
                      (13, 10), (6, 8)], IRON[5])
        emboss(part, IRON)
    return inked(picture, IRON[0])


def ladle() -> Picture:
    """Hangs from a roof."""
    picture = Picture(48, 88)
    chain(picture, 23, 0, 40, CAST[1:])
    hooped(picture, 24, [(56, 18), (59, 16), (78, 14), (86, 8)], CAST)
    picture.ellipse(24, 56, 16, 3, MELT[2])
    picture.ellipse(25, 56, 10, 1.6, MELT[4])
    with outlined(picture, IRON[0]) as part:
        part.line([(4, 68), (4, 50), (23, 39), (42, 50), (42, 68)], RUST[3], 2)
    return picture


def hook() -> Picture:
    """Hangs from a roof."""
    picture = Picture(20, 64)
    chain(picture, 9, 0, 40, CAST[1:])
    with outlined(picture, IRON[0]) as part:
        part.line([(9, 44), *curve((9, 50), (0, 58), (8, 60)), (13, 58), (14, 54)], IRON[6], 2)
    mount(picture, wheel(6, 4, 0, RUST), 10, 42)
    return picture


def cast_bell() -> Picture:
    picture = Picture(48, 48)
    turned(picture, 24, ((2, 3), (7, 3), (8, 8), (14, 12), (32, 15), (42, 21), (48, 22)),
           (*RUST[1:], FIREBRICK[4]))
    picture.step((picture.ys == 16) | (picture.ys == 39) | (picture.ys == 41)
                 | (picture.ys == 19) & (picture.xs % 3 > 0), RUST, -1)
    return inked(picture, RUST[0])


def coke_barrow() -> Picture:
    return fittings.barrow(RUST, CAST, IRON[1:5])


def coke_heap() -> Picture:
    picture = Picture(44, 32)
    beam(picture, (24, 20), (34, 3), 2, FIREBRICK)
    for rank in range(4):
        for i in range(rank + 2):
            boulder(picture, (18 - rank * 4 + i * 8, 15 + rank * 5, 5, 4), IRON[1:5], rank * 5 + i)
    picture.stamp(14, 23, "12......1 .......12", legend(MELT))
    return inked(picture, IRON[0])


def tongs() -> Picture:
    picture = Picture(36, 40)
    for x in (4, 32):
        beam(picture, (x, 40), (x, 3), 2, RUST)
    beam(picture, (4, 8), (32, 8), 2, RUST)
    with outlined(picture, IRON[0]) as part:
        for side in (-1, 1):
            part.line([(12 + side * 2, 10), (12 - side, 25), (12 - side * 3, 29), (12 - side, 33)],
                      IRON[6])
        part.rect(23, 10, 2, 18, FIREBRICK[3])
        block(part, 19, 27, 10, 5, IRON[4:7])
    return picture


def quench_tub() -> Picture:
    return fittings.barrel(FIREBRICK, CAST)


def lamp_post(frame: int) -> Picture:
    return fittings.lamp_post(CAST, RUST, frame)


def forge(frame: int) -> Picture:
    """Its fire is behind bars, so that it does not look deadly."""
    picture = Picture(44, 80)
    pipe(picture, [(22, 4), (22, 40)], 8, CAST, 20)
    hooped(picture, 22, [(1, 1), (6, 9)], CAST)
    hooped(picture, 22, [(30, 6), (44, 17), (62, 19), (74, 14), (80, 18)], CAST)
    picture.rect(11, 51, 22, 18, IRON[0])
    picture.rect(12, 52, 20, 16, MELT[0])
    fire(picture, (22, 68), 10, 17, frame)
    for x in range(15, 31, 4):
        picture.rect(x, 52, 1, 16, IRON[0])
    return picture


def flywheel(frame: int) -> Picture:
    picture = Picture(68, 68)
    mount(picture, wheel(30, 6, frame / FRAME_COUNT, RUST), 34, 32)
    with outlined(picture, IRON[0]) as part:
        turned(part, 34, ((27, 3), (31, 6), (54, 8), (64, 17), (68, 19)), CAST[1:])
        part.ellipse(34, 32, 2, 2, RUST[4])
    return picture


def steam_vent(frame: int) -> Picture:
    picture = Picture(36, 68)
    plume(picture, ((14, 42), (24, 2)), 7, IRON[5:], frame)
    pipe(picture, [(14, 42), (14, 68)], 6, RUST, 14)
    return picture


def landmark(frame: int) -> Picture:
    return blast_furnace(frame)
