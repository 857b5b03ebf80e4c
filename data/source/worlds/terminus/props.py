"""The furniture of a platform."""

from ..brushes import arch, block, curve, emboss, limb
from ..picture import Picture, legend
from ..underground.fittings import FLAME, beam, dial, mount, wheel
from ..underground.shapes import ball, inked, outlined, turned
from ..underground.track import STEEL
from ..world import Prop, animated, still
from .ironwork import globe, scroll, station_clock
from .palette import BRASS, CREAM, GO, IRON, OXBLOOD, TEAK
from .terrain import RAILWAY


def draw() -> list[Prop]:
    return [*RAILWAY.props(),
            *map(still, (lamp_standard, pendant, bench, luggage, palm, kiosk, weighing_machine,
                         milk_churns)),
            animated(signal, 700), animated(departures, 240), animated(landmark, 350)]


def _post(picture: Picture, x: int, top: int) -> None:
    foot = picture.height
    with outlined(picture, IRON[0]) as part:
        turned(part, x, ((top, 0.6), (top + 3, 3), (top + 6, 1.6), (foot - 20, 2), (foot - 18, 4),
                         (foot - 15, 3), (foot - 4, 4), (foot, 6)), IRON[1:])


def lamp_standard() -> Picture:
    picture = Picture(48, 76)
    picture.rect(8, 10, 32, 2, IRON[2])
    for side in (-1, 1):
        scroll(picture, (23.5 + side * 6, 17), 5, side, IRON[3])
        globe(picture, 24 + side * 16, 12, 6)
    _post(picture, 24, 1)
    return picture


def pendant() -> Picture:
    """Hangs from a roof."""
    picture = Picture(20, 52)
    picture.rect(9, 0, 2, 32, BRASS[1])
    globe(picture, 10, 31, 8)
    return picture


def bench() -> Picture:
    picture = Picture(48, 26)
    for y in (5, 10):
        beam(picture, (6, y), (42, y), 2, TEAK)
    beam(picture, (4, 17), (44, 17), 2, TEAK)
    with outlined(picture, IRON[0]) as part:
        for x, side in ((6, -1), (40, 1)):
            part.line([(x, 2), (x, 18), (x + side * 3, 25)], IRON[3], 2)
            scroll(part, (x + side, 12), 3.5, side, IRON[4])
    return picture


def luggage() -> Picture:
    picture = Picture(44, 40)
    for x, y, width, height, ramp in ((7, 21, 30, 11, TEAK[1:4]), (10, 12, 22, 8, IRON[1:4])):
        with outlined(picture, TEAK[0]) as part:
            block(part, x, y, width, height, ramp)
            for strap in (4, width - 6):
                part.rect(x + strap, y, 2, height, BRASS[3])
            part.rect(x + 9, y + 3, 5, 3, CREAM[2])
    with outlined(picture, TEAK[0]) as part:
        turned(part, 19, ((3, 3), (5, 6), (11, 6)), CREAM)
        part.line([(1, 12), (4, 15), (4, 32), (40, 32)], STEEL[2], 2)
    for x in (11, 34):
        mount(picture, wheel(4, 4, 0, STEEL), x, 36)
    return picture


def palm() -> Picture:
    picture = Picture(48, 56)
    for x, y in ((4, 26), (43, 24), (9, 10), (38, 7), (23, 3)):
        spine = curve((24, 42), (24, y - 8), (x, y), 14)
        for leaf_x, leaf_y in spine[5:]:
            picture.line([(leaf_x - 3, leaf_y + 5), (leaf_x, leaf_y), (leaf_x + 3, leaf_y + 4)],
                         IRON[2 + (x > 20)])
        picture.line(spine, IRON[4])
    with outlined(picture, BRASS[0]) as part:
        turned(part, 24, ((40, 8), (42, 6), (46, 8), (52, 4), (56, 6)), BRASS[1:])
    return picture


def kiosk() -> Picture:
    picture = Picture(56, 84)
    block(picture, 8, 30, 40, 54, TEAK[1:4])
    arch(picture, 14, 36, 28, 26, FLAME[0])
    ball(picture, (28, 50, 11, 11), FLAME[:3])
    for x in range(16, 42, 4):
        picture.rect(x, 38, 1, 17, TEAK[1])
    for x, colour in ((12, CREAM[2]), (23, IRON[4]), (34, CREAM[1])):
        picture.rect(x, 66, 9, 12, colour)
        picture.stamp(x + 1, 68, "1111111 ....... 22.2222 22..... ...2222", legend(TEAK))
    block(picture, 6, 60, 44, 3, TEAK[2:])
    roof = turned(picture, 28, ((1, 0.6), (8, 2), (13, 10), (22, 19), (29, 26), (33, 26)), IRON[1:])
    picture.fill(roof & (picture.ys > 27) & (picture.xs // 4 % 2 == 0), CREAM[2])
    return inked(picture, TEAK[0])


def weighing_machine() -> Picture:
    picture = Picture(24, 48)
    turned(picture, 12, ((18, 5), (24, 3), (40, 4), (44, 9), (48, 10)), OXBLOOD[3:])
    dial(picture, (12, 12), 10, BRASS, CREAM[1:])
    return inked(picture, OXBLOOD[0])


def milk_churns() -> Picture:
    picture = Picture(30, 26)
    for x, top in ((10, 2), (20, 7)):
        with outlined(picture, STEEL[0]) as part:
            turned(part, x, ((top, 2), (top + 2, 5), (top + 4, 3), (top + 9, 6), (26, 7)),
                   STEEL[1:])
            part.step((part.ys == top + 10) | (part.ys == 23), STEEL, -1)
    return picture


def signal(frame: int) -> Picture:
    picture = Picture(44, 88)
    _post(picture, 12, 1)
    drop = (0, 0, 13, 13)[frame]
    with outlined(picture, IRON[0]) as part:
        limb(part, [(12, 16), (25, 16 + drop / 2), (38 - drop / 4, 16 + drop)], (3, 3),
             OXBLOOD[5:6])
        part.fill(part.opaque & (abs(part.xs - 31 + drop / 4) < 2), CREAM[3])
        emboss(part, OXBLOOD, 1)
        part.ellipse(8, 20, 5, 5, IRON[1])
        ball(part, (8, 20, 3.5, 3.5), GO if drop else FLAME[:3])
    return picture


def departures(frame: int) -> Picture:
    """One line of flaps is always turning."""
    picture = Picture(56, 72)
    _post(picture, 28, 30)
    with outlined(picture, IRON[0]) as part:
        part.ellipse(28, 12, 16, 10, IRON[2])
        block(part, 2, 12, 52, 28, IRON[1:4])
        part.rect(4, 14, 48, 24, IRON[0])
        dial(part, (28, 8), 5, BRASS, CREAM[1:])
        for line in range(4):
            for flap in (0, 1, 2, 3, 4, 5, 6, 9, 10)[line % 3:]:
                turn = (flap * 5 + line * 3 + frame * (line == 1)) % 4
                part.stamp(6 + flap * 4, 16 + line * 5,
                           ("111 1.1 111", "11. .1. 111", "1.1 111 ..1", "111 11. 1..")[turn],
                           {"1": CREAM[2] if flap < 8 else FLAME[1]})
    return picture


def landmark(frame: int) -> Picture:
    return station_clock(frame)
