"""The platform's furniture, and those who are leaving or left behind."""

from ..brushes import arch, block, brickwork, cylinder, foliage
from ..lineside import baggage, passengers
from ..lineside.palette import LEATHER, RACING_GREEN
from ..picture import Picture, legend
from ..town.forms import ball, cone, dial, outlined, puffs, ring
from ..town.palette import BRASS, FLAME, INDIGO, IRON, LEAF, PAPER, ROSE, TEAL, WOOD
from ..world import Prop, animated, glowing, still
from .palette import BRICK, STONE


def draw() -> list[Prop]:
    return [*map(still, (baggage.suitcases, baggage.hatboxes, baggage.carpet_bag, baggage.churns,
                         baggage.mail_sacks, baggage.bicycle, barrow, bench, canopy, clock,
                         flower_tub, railings)),
            glowing(still(gas_lamp), 5), glowing(animated(baggage.lantern, 170), 4),
            animated(baggage.hens, 330), animated(tea_urn, 200), animated(reading_badger, 700),
            animated(dozing_pig, 600), animated(waving_hare, 150), animated(waving_family, 170),
            still(landmark)]


def barrow() -> Picture:
    picture = Picture(44, 32)
    baggage.case(picture, 9, 12, 28, 11, INDIGO)
    baggage.case(picture, 11, 6, 15, 6, LEATHER)
    baggage.hatbox(picture, 28, 4, 8, ROSE)
    picture.line([(1, 9), (4, 10), (7, 23), (41, 23)], WOOD[3], 2)
    for x in (13, 34):
        ring(picture, (x, 28), 4, 2, IRON[3])
    return outlined(picture)


def bench() -> Picture:
    picture = Picture(42, 20)
    for x in (4, 36):
        picture.rect(x, 1, 2, 19, IRON[2])
        picture.stamp(x - 2, 8, ".3333. 3....3 3....3 .3..3.", legend(IRON))
    for y in (2, 6, 12):
        block(picture, 1, y, 40, 3, RACING_GREEN[2:])
    return outlined(picture)


def _sat_on_bench(sitter: Picture) -> Picture:
    picture = Picture(42, 37)
    picture.paste(bench(), 0, 17)
    picture.paste(sitter, 9, 1)
    return picture


def reading_badger(frame: int) -> Picture:
    return _sat_on_bench(passengers.reading(passengers.BADGER, frame))


def dozing_pig(frame: int) -> Picture:
    return _sat_on_bench(passengers.dozing(passengers.PIG, frame))


def waving_hare(frame: int) -> Picture:
    return passengers.waving(passengers.HARE, frame)


def waving_family(frame: int) -> Picture:
    picture = Picture(62, 38)
    for i, (who, height) in enumerate(((passengers.EWE, 20), (passengers.GOOSE, 15),
                                       (passengers.EWE, 10))):
        figure = passengers.waving(who, (frame + i) % 4, height)
        picture.paste(figure, i * 17, picture.height - figure.height)
    return picture


def _post(picture: Picture, x: int, top: int) -> None:
    cylinder(picture, x - 2, top, 4, picture.height, RACING_GREEN[1:])
    cylinder(picture, x - 3, picture.height - 14, 6, 14, RACING_GREEN[1:])
    for y in (top, picture.height - 15, picture.height - 2):
        cylinder(picture, x - 4, y, 8, 2, RACING_GREEN[2:])


def canopy() -> Picture:
    """One bay. Its roof is pitched so that it is not taken for a ledge."""
    picture = Picture(96, 92)
    for side in (-1, 1):
        ring(picture, (48 + side * 9, 39), 8, 1.5, RACING_GREEN[3])
        ring(picture, (48 + side * 21, 34), 4, 1.2, RACING_GREEN[3])
        picture.line([(47, 56), (47 + side * 32, 30)], RACING_GREEN[2], 2)
    _post(picture, 48, 28)
    picture.polygon([(0, 22), (48, 3), (96, 22)], RACING_GREEN[2])
    picture.polygon([(12, 20), (48, 6), (84, 20)], ROSE[4])
    picture.fill(picture.coloured(ROSE[4]) & (picture.xs % 8 == 0), RACING_GREEN[2])
    cone(picture, (48, 6), 2, 7, RACING_GREEN[1:])
    for x in range(0, 96, 4):
        picture.stamp(x, 22, "1111 2333 2343 2343 2313 2343 2343 .23. .2..", legend(PAPER))
    return outlined(picture)


def clock() -> Picture:
    picture = Picture(28, 72)
    _post(picture, 14, 29)
    cone(picture, (14, 8), 4, 8, RACING_GREEN[1:])
    dial(picture, (14, 18), 12, RACING_GREEN, PAPER)
    return outlined(picture)


def gas_lamp() -> Picture:
    picture = Picture(18, 62)
    _post(picture, 9, 19)
    picture.polygon([(2, 7), (16, 7), (13, 19), (5, 19)], FLAME[2])
    ball(picture, (9, 13), 3, 4, FLAME[3:])
    cone(picture, (9, 8), 8, 7, RACING_GREEN[1:])
    picture.rect(2, 24, 14, 1, RACING_GREEN[3])
    return outlined(picture)


def flower_tub() -> Picture:
    picture = Picture(22, 22)
    cylinder(picture, 4, 13, 14, 9, WOOD[1:4])
    picture.rect(4, 18, 14, 1, IRON[1])
    foliage(picture, [(11, 9, 7, 5)], LEAF[1:], 2, 1.5)
    for x, y in ((4, 7), (9, 3), (14, 6), (9, 9), (16, 10)):
        picture.stamp(x, y, ".3. 342 .2.", legend(ROSE))
    return outlined(picture)


def railings() -> Picture:
    picture = Picture(48, 20)
    for y in (7, 15):
        picture.rect(0, y, 48, 2, PAPER[0])
    for x in range(1, 48, 6):
        arch(picture, x, 1, 4, 19, PAPER[1])
        picture.rect(x + 2, 2, 2, 18, PAPER[2])
    return picture


def tea_urn(frame: int) -> Picture:
    picture = Picture(34, 48)
    for x in (4, 28):
        picture.rect(x, 35, 2, 10, WOOD[2])
        ring(picture, (x + 1, 45), 3, 2, IRON[3])
    for y in (34, 41):
        block(picture, 2, y, 30, 2, WOOD[2:])
    ball(picture, (12, 26), 6, 8, BRASS[1:])
    picture.stamp(10, 16, ".33. 2334", legend(BRASS))
    picture.stamp(17, 27, "333 ..3", legend(BRASS))
    for x, y in ((19, 31), (25, 31), (8, 38), (15, 38)):
        picture.stamp(x, y, "3444. 34443 .33..", legend(PAPER))
    outlined(picture)
    puffs(picture, (13, 16), (-6, -12), frame, PAPER[2:])
    return picture


def landmark() -> Picture:
    """The station's booking hall and clock tower."""
    picture = Picture(176, 176)
    picture.polygon([(2, 112), (16, 88), (160, 88), (174, 112)], INDIGO[2])
    brickwork(picture, picture.opaque, INDIGO, (6, 4), 2)
    picture.rect(6, 112, 164, 64, BRICK[4])
    picture.rect(66, 40, 44, 136, BRICK[4])
    picture.rect(60, 112, 6, 64, BRICK[2])
    brickwork(picture, picture.opaque, BRICK, (8, 4), 3)
    cone(picture, (88, 40), 26, 38, TEAL[:4])
    for x, y, width in ((63, 38, 50), (63, 84, 50), (3, 110, 63), (110, 110, 63), (4, 170, 168)):
        block(picture, x, y, width, 6, STONE[2::1])
    for y in range(46, 168, 8):
        long = 4 + y % 16 // 8 * 3
        block(picture, 66, y, long, 7, STONE[2:])
        block(picture, 110 - long, y, long, 7, STONE[3:])
    dial(picture, (88, 64), 16, BRASS, PAPER)
    for x, y, width, height in ((14, 124, 18, 36), (38, 124, 18, 36), (118, 124, 18, 36),
                                (144, 124, 18, 36), (81, 96, 14, 22), (74, 128, 28, 48)):
        arch(picture, x, y, width, height, STONE[4])
        arch(picture, x + 2, y + 2, width - 4, height - 4, FLAME[2])
        picture.rect(x + 2, y + height * 0.6, width - 4, height * 0.4 - 2, FLAME[1])
        picture.rect(x + width // 2, y + 2, 1, height - 4, RACING_GREEN[1])
        picture.rect(x + 2, y + width // 2, width - 4, 1, RACING_GREEN[1])
    return outlined(picture)
