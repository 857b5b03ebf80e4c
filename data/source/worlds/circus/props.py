"""The show's gear, stowed on the roofs."""

from ..brushes import arch, block, curve, cylinder, limb, rope
from ..common1.plants import outlined, sway
from ..lineside.freight import modelled, staff, streamer, wheel
from ..picture import Picture, legend
from ..world import Prop, animated, glowing, still
from .animals import flamingo, giraffe, landmark, rabbit_in_hat, seal, sleeping_lion
from .palette import BRASS, CANVAS, CHERRY, INK, PINK, PLUM, SLATE, TEAL, WOOD

PAINTS = (TEAL[1:], CANVAS[1:], PLUM[1:], PINK)


def draw() -> list[Prop]:
    return [animated(giraffe, 150), animated(seal, 130), animated(sleeping_lion, 420),
            animated(flamingo, 160), animated(rabbit_in_hat, 380), animated(bunting, 90),
            animated(pennant, 80), animated(calliope, 150), animated(balloons, 120),
            glowing(animated(festoon, 260), 3), animated(washing, 100),
            *map(still, (unicycle, barbell, carousel_horse, tuba, clubs)), animated(landmark, 170)]


def bunting(frame: int) -> Picture:
    picture = Picture(80, 36)
    for i, (x, y) in enumerate(curve((3, 4), (40, 20), (76, 4), 8)[1:-1]):
        picture.polygon([(x - 3, y), (x + 4, y), (x - 6 + sway(frame, i) * 1.5,
                                                  y + 9 + sway(frame, i + 1))], PAINTS[i % 4][2])
    for x in (3, 75):
        staff(picture, x, 3, WOOD[1:])
    picture.outline(INK)
    rope(picture, (4, 4), (75, 4), 8, CANVAS[1])
    return picture


def pennant(frame: int) -> Picture:
    picture = Picture(44, 56)
    streamer(picture, (37, 4), (35, 11), frame, (TEAL[1:], CANVAS[1:]) * 2)
    staff(picture, 38, 3, BRASS)
    return outlined(picture, INK)


def calliope(frame: int) -> Picture:
    picture = Picture(56, 64)
    for i in range(9):
        x, top = 11 + i * 4, 14 + abs(i - 4) * 4
        cylinder(picture, x, top, 3, 30, BRASS[1:])
        picture.dot(x + 1, top + 4, INK)
    picture.ellipse(28, 47, 23, 11, CHERRY[2])
    modelled(picture, CHERRY, 2)
    picture.line(curve((6, 45), (28, 29), (49, 45)), BRASS[3])
    picture.stamp(17, 43, "3k3k33k3k3k33k3k33k3k3 " * 2 + "3" * 22, {"3": CANVAS[3], "k": INK})
    for x in (13, 42):
        picture.ellipse(x + 0.5, 56.5, 7, 7, PLUM[0])
        wheel(picture, (x, 56), 6.5, BRASS[2], CANVAS[2])
    picture.outline(INK)
    for pipe in (2, 4, 7):
        age = (frame + pipe) % 4
        picture.ellipse(12 + pipe * 4 - age * 4, 11 + abs(pipe - 4) * 4 - age * 2,
                        (2, 3.5, 4, 3)[age], (2, 2.5, 2.5, 1)[age], CANVAS[3 - age // 2])
    return picture


def balloons(frame: int) -> Picture:
    picture, strings = Picture(48, 48), Picture(48, 48)
    for i, (x, y) in enumerate(((20, 9), (9, 17), (27, 15), (18, 21))):
        at = (x + sway(frame, i * 2), y + sway(frame, i * 2 + 1.5))
        strings.line(curve(at, (30, 36), (42, 44), 10), CANVAS[1])
        limb(picture, [(at[0] + 4, at[1] + 4), at, at], (1.5, 6.5), PAINTS[i])
    block(picture, 39, 44, 7, 4, WOOD[1:])
    strings.paste(outlined(picture, INK))
    return strings


def festoon(frame: int) -> Picture:
    picture = Picture(64, 40)
    for post in (3, 59):
        staff(picture, post, 3, PLUM[1:])
    picture.outline(INK)
    rope(picture, (4, 4), (59, 4), 7, INK)
    for i, (x, y) in enumerate(curve((4, 4), (31, 18), (59, 4), 8)[1:-1]):
        bulb = "..k .33 333 33." if (i + frame) % 4 else "..k .11 111 11."
        picture.stamp(x - 2, y + 1, bulb, legend(CANVAS) | {"k": INK})
    return picture


def washing(frame: int) -> Picture:
    """A clown's trousers and socks, flown from a pole to dry."""
    picture = Picture(40, 48)
    for y in (5, 12):
        streamer(picture, (33, y), (27, 7), frame, (PLUM[1:],), 0.35)
    spots = (picture.xs % 6 < 2) & ((picture.ys + picture.xs // 6 * 2) % 5 < 2)
    picture.fill(picture.opaque & spots, BRASS[3])
    for y in (25, 32):
        streamer(picture, (33, y), (14, 3), frame, (PINK, CANVAS[1:]) * 3, 0)
    staff(picture, 34, 3, WOOD[1:])
    return outlined(picture, INK)


def unicycle() -> Picture:
    picture = Picture(20, 34)
    picture.stamp(7, 3, "3333..33 22333322 .122221.", legend(CHERRY))
    picture.line([(11, 6), (9, 16)], SLATE[4])
    picture.outline(INK)
    wheel(picture, (9, 25), 8, INK, SLATE[3])
    wheel(picture, (9, 25), 7, CANVAS[2], SLATE[3])
    picture.line([(9, 16), (9, 25), (12, 28), (14, 28)], SLATE[4])
    return picture


def barbell() -> Picture:
    picture = Picture(44, 16)
    picture.rect(8, 8, 28, 2, SLATE[3])
    for x in (8, 36):
        limb(picture, [(x, 9)] * 3, (7, 7), SLATE[:3])
        picture.stamp(x - 4, 7, "x.xxx.xxx x.x.x.x.x x.xxx.xxx", {"x": CANVAS[2]})
    return outlined(picture, INK)


def carousel_horse() -> Picture:
    picture = Picture(44, 56)
    staff(picture, 20, 3, BRASS)
    picture.step(picture.opaque & ((picture.ys + picture.xs) % 4 < 2), BRASS, 1)
    horse = picture.blank()
    horse.ellipse(21, 32, 12, 5.5, CANVAS[2])
    for bend, radii in ((((28, 31), (30, 23), (33, 19)), (4.5, 3)),
                        (((33, 19), (36, 20), (39, 24)), (3.2, 2)),
                        (((29, 34), (41, 33), (35, 42)), (2.2, 1.2)),
                        (((13, 34), (11, 42), (4, 44)), (3, 1.2))):
        limb(horse, bend, radii, CANVAS[2:3])
    modelled(horse, CANVAS, 1)
    picture.paste(horse)
    limb(picture, [(31, 16), (26, 18), (25, 26)], (1.8, 1.8), PINK)
    limb(picture, [(9, 29), (4, 26), (3, 35)], (2, 1), PINK)
    picture.stamp(16, 26, "3.......3 333333333 .2222222. .2222222. ..ppppp..",
                  legend(TEAL) | {"p": BRASS[2]})
    picture.dot(35, 19, INK)
    return outlined(picture, INK)


def tuba() -> Picture:
    picture = Picture(24, 32)
    arch(picture, 4, 15, 12, 14, BRASS[0])
    limb(picture, [(6, 16), (2, 30), (11, 29)], (1.4, 2.5), BRASS[1:])
    limb(picture, [(11, 29), (19, 29), (15, 9)], (2.5, 4), BRASS[1:])
    picture.polygon([(6, 4), (23, 4), (18, 11), (11, 11)], BRASS[2])
    picture.ellipse(14.5, 4, 8.5, 2.6, BRASS[3])
    picture.ellipse(14.5, 4, 6.5, 1.4, BRASS[0])
    picture.stamp(7, 16, "3.3.3 " + "2.2.2 " * 7, legend(BRASS))
    return outlined(picture, INK)


def clubs() -> Picture:
    picture = Picture(24, 20)
    for x, lean, paint in ((5, -2, PINK), (18, 2, PLUM[1:]), (12, 0, TEAL[1:])):
        limb(picture, [(x + lean, 2), (x + lean, 6), (x, 12)], (1, 1.4), CANVAS[1:])
        limb(picture, [(x, 12), (x, 15), (x, 19)], (3, 1.8), paint)
    return outlined(picture, INK)
