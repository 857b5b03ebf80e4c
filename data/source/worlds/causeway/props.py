"""A fishing port's gear and its hangers-on, all leaning into the wind."""

from ..brushes import arch, block, curve, limb, rope
from ..common1.plants import outlined, sway
from ..lineside.freight import modelled, staff, streamer, wheel
from ..picture import CLEAR, Picture, legend
from ..world import Prop, animated, glowing, still
from .palette import DEAL, HEMP, INK, NAVY, OILSKIN, RUST, TARPAULIN, WEED, WHITE
from .trawler import hull, landmark

BIRD = legend(WHITE) | {"k": INK, "y": OILSKIN[2], "n": NAVY[0], "o": RUST[2]}


def draw() -> list[Prop]:
    return [*map(still, (lobster_pots, lashed_boat, anchor, rope_coil, oars, ships_wheel,
                         diving_helmet, puffins)),
            glowing(animated(storm_lantern, 130), 3), glowing(animated(hanging_lantern, 130), 4),
            animated(gull, 140),
            animated(windsock, 70), animated(signal_flags, 80), animated(drying_net, 110),
            animated(kippers, 100), animated(umbrella, 80), animated(landmark, 110)]


def lobster_pots() -> Picture:
    picture = Picture(48, 32)
    for x, y in ((2, 17), (25, 17), (13, 2)):
        pot = picture.blank()
        arch(pot, x, y, 21, 15, DEAL[0])
        pot.fill(pot.ys >= y + 15, CLEAR)
        if y == 2:
            pot.stamp(x + 5, y + 7, "33..3.3..33 23..3.3..32 .2.23332.2. ..2233322..", legend(NAVY))
        pot.fill(pot.opaque & (((pot.xs + pot.ys) % 4 == 0) & (pot.ys % 2 == 0)
                               | (pot.xs % 7 == x % 7)), WEED[2])
        pot.fill(pot.edge(1, -1) | pot.edge(-1, -1), HEMP[1])
        block(pot, x, y + 12, 21, 3, DEAL[2:])
        picture.paste(outlined(pot, INK))
    return picture


def lashed_boat() -> Picture:
    picture = Picture(80, 32)
    picture.line([(10, 4), (40, 14)], HEMP[2], 2)
    picture.polygon([(3, 1), (14, 4), (13, 8), (2, 5)], HEMP[1])
    for x in (16, 52):
        block(picture, x, 26, 10, 6, DEAL[1:])
    hull(picture, (4, 77), (12, 29), (WHITE, NAVY, NAVY))
    for x in (22, 56):
        picture.line([(x - 5, 31), (x, 13), (x + 5, 31)], HEMP[2])
    return outlined(picture, INK)


def anchor() -> Picture:
    picture = Picture(32, 36)
    picture.line(curve((4, 23), (15, 43), (26, 23)), RUST[1], 3)
    picture.line([(15, 8), (15, 32)], RUST[1], 3)
    for x in (5, 28):
        picture.ellipse(x, 23, 3, 3.5, RUST[1])
    modelled(picture, RUST, 1)
    wheel(picture, (16, 5), 3, RUST[2], CLEAR)
    block(picture, 8, 11, 17, 3, DEAL[2:])
    picture.line(curve((17, 7), (28, 16), (10, 22)), HEMP[2])
    return outlined(picture, INK)


def rope_coil() -> Picture:
    picture = Picture(32, 14)
    for y, half in ((11, 11), (8, 10), (5, 9)):
        picture.ellipse(19, y, half, 3.4, HEMP[0])
        picture.ellipse(19, y - 1, half, 2.6, HEMP[2])
    picture.line(curve((10, 7), (7, 14), (1, 11)), HEMP[2], 2)
    picture.step((picture.xs + picture.ys) % 3 == 0, HEMP, -1)
    picture.ellipse(19, 4, 4.5, 1.2, INK)
    return outlined(picture, INK)


def oars() -> Picture:
    picture = Picture(32, 48)
    for foot, tip, paint in ((6, 25, NAVY), (25, 6, WHITE)):
        picture.line([(foot, 47), (tip, 6)], HEMP[1], 2)
        neck = tip + (foot - tip) * 0.25 + 1
        limb(picture, [(neck, 17), (neck, 17), (tip, 5)], (1.6, 3.4), paint[1:])
    picture.stamp(14, 25, "22222 00000 22222", legend(HEMP))
    return outlined(picture, INK)


def ships_wheel() -> Picture:
    picture = Picture(32, 36)
    picture.polygon([(14, 16), (19, 16), (22, 36), (11, 36)], TARPAULIN[1])
    wheel(picture, (16, 15), 13, CLEAR, TARPAULIN[4])
    for radius, tone in ((9, 3), (8, 2)):
        wheel(picture, (16, 15), radius, TARPAULIN[tone], TARPAULIN[4])
    picture.ellipse(16.5, 15.5, 2.5, 2.5, OILSKIN[1])
    return outlined(picture, INK)


def diving_helmet() -> Picture:
    picture = Picture(28, 24)
    picture.line(curve((9, 8), (0, 8), (3, 23)), DEAL[2], 2)
    picture.ellipse(16, 24, 10, 7, RUST[2])
    modelled(picture, RUST, 1)
    limb(picture, [(16, 11)] * 3, (9, 9), RUST[1:])
    picture.ellipse(18.5, 11.5, 5.5, 5.5, OILSKIN[1])
    picture.ellipse(18.5, 11.5, 4, 4, NAVY[0])
    picture.stamp(16, 8, "..1.. ..13. ..1.. 11111 ..1.. ..1..", legend(NAVY))
    picture.stamp(9, 21, "3..3..3..3..3..3", legend(OILSKIN))
    return outlined(picture, INK)


def puffins() -> Picture:
    picture = Picture(36, 16)
    for x in (1, 13, 24):
        picture.stamp(x, 3, """...nnnn... ..nn333o.. ..n33k3yoo ..n3333yo. ..nnnnn... .nnnn333..
                               .nnnn333.. nnnnn333.. nnnn2333.. nnn22332.. n..2222... ....o.o...
                               ....oooo..""", BIRD)
    return outlined(picture, INK)


def _lantern(picture: Picture, x: float, y: int, frame: int) -> None:
    flame = ("yfwy", "ywfy", "ywwy", "yffy")[frame]
    picture.stamp(x, y, f"""...11... ..1..1.. ..1221.. .112231. 1.yyyy.2 1y{flame}y2 1yfwwfy2
                            1yfwwfy2 1.yffy.2 .112231. 11122332""",
                  legend(NAVY) | {"y": OILSKIN[2], "f": OILSKIN[3], "w": WHITE[3]})


def storm_lantern(frame: int) -> Picture:
    picture = Picture(12, 16)
    _lantern(picture, 2, 5, frame)
    return outlined(picture, INK)


def hanging_lantern(frame: int) -> Picture:
    picture = Picture(28, 44)
    staff(picture, 22, 4, DEAL[1:])
    picture.line(curve((22, 9), (18, 0), (12, 5)), DEAL[3])
    x = 4 + round(sway(frame) * 1.6)
    picture.line([(12, 5), (x + 4, 11)], HEMP[1])
    _lantern(picture, x, 11, frame)
    return outlined(picture, INK)


def gull(frame: int) -> Picture:
    picture = Picture(24, 18)
    picture.stamp(3, 3, """...........333.... ..........333k3... ..........33333yyy
                           ..........2333.... .....111113333.... kk.11111111333....
                           .kk00111113333.... ..220000233332.... ....222223332.....
                           ......22222....... .......y.y........ .......y.y........
                           ........y.y....... ........y.y....... ........yyyy......""", BIRD)
    picture.line([(11, 7), (5, 5 + sway(frame) * 2)], WHITE[1])
    picture.line([(13, 3), (11, 2 + frame % 2)], WHITE[3])
    return outlined(picture, INK)


def windsock(frame: int) -> Picture:
    picture = Picture(44, 48)
    streamer(picture, (36, 4), (33, 10), frame, (RUST[1:], WHITE[1:]) * 2 + (RUST[1:],), 0.55)
    staff(picture, 38, 3, WHITE)
    return outlined(picture, INK)


def signal_flags(frame: int) -> Picture:
    picture = Picture(28, 64)
    for i, stripes in enumerate(((NAVY[1:], WHITE[1:], NAVY[1:]), (OILSKIN[1:], NAVY[1:]),
                                 (WHITE[1:], RUST[1:]))):
        streamer(picture, (21, 5 + i * 13), (15 + i * 2, 9), frame, stripes, i // 2 * 0.9)
    staff(picture, 22, 3, DEAL[2:])
    return outlined(picture, INK)


def _frame(width: int, height: int) -> Picture:
    picture = Picture(width, height)
    for x in (8, width - 5):
        staff(picture, x, 3, DEAL[2:])
    return outlined(picture, INK)


def drying_net(frame: int) -> Picture:
    picture = _frame(64, 40)
    for x in range(12, 60, 5):
        top = 12 - (x - 34) ** 2 / 85
        foot = (x - 8 + sway(frame, x / 9) * 2, top + 20)
        picture.line(curve((x, top), (x, top + 12), foot, 8), WEED[3])
        picture.stamp(foot[0] - 1, foot[1], "233 122", legend(RUST))
    for drop in range(0, 20, 5):
        blown = drop ** 2 / 50 - sway(frame) * drop / 14
        rope(picture, (10 - blown, 4 + drop), (58 - blown, 4 + drop), 8, WEED[2])
    return picture


def kippers(frame: int) -> Picture:
    picture = _frame(56, 32)
    fish = picture.blank()
    for x in range(18, 50, 7):
        head = (x - 5 + sway(frame, x) * 1.5, 18)
        limb(fish, [(x, 8), (x - 1, 13), head], (0.8, 2.4), WHITE[:3])
        fish.stamp(x - 2, 5, "1...1 .111.", legend(WHITE))
        fish.dot(*head, INK)
    picture.paste(outlined(fish, INK))
    picture.rect(10, 5, 41, 1, HEMP[2])
    return picture


def umbrella(frame: int) -> Picture:
    """It has blown inside out."""
    picture = Picture(36, 36)
    ribs = ((4, 22), (5, 14), (9, 8), (15, 4), (23, 3))
    tips = [(x + sway(frame, x + y) * 1.5, y) for x, y in ribs]
    picture.line([(12, 11), (28, 30), *curve((28, 30), (33, 36), (26, 34), 6)], DEAL[4])
    for i, (first, second) in enumerate(zip(tips, tips[1:])):
        slack = ((first[0] + second[0]) / 2 + 2, (first[1] + second[1]) / 2 + 2)
        picture.polygon([(20, 20), first, slack, second], OILSKIN[2] if i % 2 else NAVY[2])
        picture.line([(20, 20), second], WHITE[1])
    block(picture, 23, 33, 9, 3, HEMP)
    return outlined(picture, INK)
