"""Luggage and goods. All are low, soft or open, so that none looks like a thing to stand on."""

from ..brushes import block, cylinder
from ..common1.building import vessel
from ..picture import Picture, Ramp, legend
from ..town.forms import ball, outlined, ring
from ..town.palette import BRASS, INDIGO, IRON, PAPER, PLUM, ROSE, SAFFRON, TEAL, WOOD
from .palette import LEATHER, PLUSH, STRAW, TIN


def case(picture: Picture, x: int, y: int, width: int, height: int, ramp: Ramp) -> None:
    block(picture, x, y, width, height, ramp[1:4])
    for strap in (x + 3, x + width - 5):
        picture.rect(strap, y, 2, height, ramp[0])
        picture.rect(strap, y + 2, 2, 1, BRASS[3])
    picture.rect(x + width // 2 - 2, y + height // 2 - 1, 3, 2, PAPER[3])


def hatbox(picture: Picture, x: int, y: int, width: int, ramp: Ramp) -> None:
    cylinder(picture, x, y, width, 8, ramp[1:4])
    for stripe in range(x + 1, x + width, 3):
        picture.rect(stripe, y + 3, 1, 5, PAPER[2])
    cylinder(picture, x - 1, y, width + 2, 2, ramp[2:])


def suitcases() -> Picture:
    picture = Picture(32, 21)
    case(picture, 1, 13, 23, 8, LEATHER)
    case(picture, 4, 7, 18, 6, TEAL)
    picture.stamp(10, 4, ".2222. 2....2 2....2", legend(LEATHER))
    picture.polygon([(28, 21), (24, 8), (28, 7)], INDIGO[2])
    picture.stamp(24, 2, ".33. 3..3 .3.. .3.. ..3.", legend(WOOD))
    return outlined(picture)


def hatboxes() -> Picture:
    picture = Picture(20, 22)
    hatbox(picture, 3, 14, 14, PLUM)
    hatbox(picture, 6, 6, 10, ROSE)
    picture.stamp(8, 3, "44..44 433334 .3..3.", legend(TEAL))
    return outlined(picture)


def carpet_bag() -> Picture:
    picture = Picture(20, 16)
    ring(picture, (10, 6), 4.5, 1, LEATHER[3])
    ball(picture, (10, 12), 8.5, 6.5, PLUSH[1:4])
    picture.fill(picture.coloured(*PLUSH) & ((picture.xs + picture.ys // 3 * 2) % 4 == 0)
                 & (picture.ys % 3 == 0), SAFFRON[2])
    picture.rect(5, 6, 10, 1, BRASS[3])
    return outlined(picture)


def churns() -> Picture:
    picture = Picture(26, 20)
    for x, y in ((18, 4), (7, 1)):
        churn = picture.blank()
        vessel(churn, x, y, (4, 8, 8, 6, 6, 6, 8, *[10] * 6, *[12] * 7), TIN[1:])
        churn.step((churn.ys == y + 3) | (churn.ys == y + 8) | (churn.ys == 17), TIN, -1)
        churn.rect(x - 2, y + 11, 4, 3, TEAL[2])
        picture.paste(outlined(churn))
    return picture


def mail_sacks() -> Picture:
    picture = Picture(32, 19)
    for x, y in ((10, 12), (22, 15)):
        sack = picture.blank()
        sack.polygon([(x - 3, y - 11), (x + 4, y - 10), (x, y - 4)], PAPER[2])
        ball(sack, (x, y + 1), 8, 8, PAPER[:3])
        sack.rect(x - 2, y - 7, 4, 1, LEATHER[1])
        sack.stamp(x - 3, y - 2, "1111111 11...11 1.1.1.1 1..1..1 1111111", legend(INDIGO[1:]))
        picture.paste(outlined(sack))
    return picture


def hens(frame: int) -> Picture:
    """They take turns to look out of a wicker coop."""
    picture = Picture(32, 22)
    for x, ramp, up in ((4, PAPER, (0, 0, 3, 1)[frame]), (16, LEATHER, (3, 1, 0, 0)[frame])):
        ball(picture, (x + 5, 17), 5.5, 4, ramp[2:])
        picture.stamp(x + 5, 1 + up, ".rr... .rrr.. 3444.. 34k4yy 3444r. 234.r. 234... 234... "
                      "234... 234... 234... 234...",
                      legend(ramp) | {"r": ROSE[2], "k": IRON[0], "y": SAFFRON[3]})
    for x in range(1, 31, 4):
        picture.rect(x, 11, 1, 11, STRAW[2])
    for y in (10, 20):
        picture.rect(1, y, 29, 2, STRAW[1])
        picture.rect(1, y, 29, 1, STRAW[3])
    return outlined(picture)


def hamper() -> Picture:
    picture = Picture(24, 18)
    picture.line([(15, 9), (18, 2)], TEAL[1], 2)
    picture.line([(9, 8), (4, 3)], STRAW[3], 3)
    picture.polygon([(1, 8), (23, 8), (21, 18), (3, 18)], WOOD[2])
    picture.step((picture.xs // 2 + picture.ys) % 2 == 0, WOOD, 1)
    cloth = picture.blank()
    cloth.polygon([(5, 7), (19, 7), (12, 15)], PAPER[4])
    cloth.fill(cloth.opaque & ((cloth.xs // 2 + cloth.ys // 2) % 2 == 0), ROSE[2])
    picture.paste(cloth)
    return outlined(picture)


def bicycle() -> Picture:
    picture = Picture(36, 23)
    for x in (8, 28):
        picture.stamp(x - 3, 12, "2..2..2 .2.2.2. ..222.. 2222222 ..222.. .2.2.2. 2..2..2",
                      legend(TIN))
        ring(picture, (x, 15.5), 7.5, 1.6, IRON[0])
    picture.line([(8, 15), (13, 7), (25, 7), (17, 16), (8, 15)], TEAL[2])
    picture.line([(17, 16), (12, 4)], TEAL[3])
    picture.line([(28, 15), (24, 2), (20, 2)], TIN[3])
    picture.rect(10, 3, 6, 2, LEATHER[2])
    block(picture, 26, 3, 7, 5, STRAW[1:])
    return picture


def lantern(frame: int) -> Picture:
    picture = Picture(11, 17)
    picture.stamp(1, 1, """...222... ..2...2.. ..2...2.. ...232... ..12332.. .1223332. .1bbbbb2.
                           .1bcccb2. .1bcdcb2. .1bdddb2. .1bcdcb2. .1bb0bb2. .1223332. 112233332
                           111222222""", legend(IRON) | legend(SAFFRON[1:], "abcd"))
    picture.rect(5, 8 + frame % 2, 1, 3, PAPER[4])
    return outlined(picture)
