"""The cast of the sea play, and its properties."""

from ..brushes import curve, cylinder, limb
from ..common1.plants import frond, sway
from ..lineside import passengers
from ..lineside.passengers import BADGER, BEAR, EWE, GOOSE, HARE, PIG
from ..picture import Picture, legend
from ..repertory import company
from ..repertory.scenery import scroll, star
from ..town.forms import around, ball, outlined, pennants, phase, ring, swag
from ..town.palette import BRASS, FLAME, INDIGO, INK, IRON, LEAF, PAPER, ROSE, SAFFRON, TEAL, WOOD
from ..world import Prop, animated, glowing, still
from .terrain import CORAL


def draw() -> list[Prop]:
    return [*company.band(), animated(pirate, 320), animated(neptune, 420), animated(mermaid, 380),
            animated(sailor_in_a_tub, 340), animated(wind_machine, 160), animated(palm, 280),
            animated(seaweed, 260), animated(bunting, 240),
            *map(still, (anchor, lifebelt, helm, coral)), glowing(still(ships_lantern), 4),
            glowing(animated(landmark, 300), 6)]


def pirate(frame: int) -> Picture:
    picture, (x, y) = company.declaiming(BADGER, CORAL, frame)
    picture.polygon([(8, 20), (13, 13), (18, 11), (23, 13), (28, 20)], INDIGO[1])
    picture.rect(9, 19, 19, 1, BRASS[3])
    picture.stamp(17, 14, "444 444 .4.", legend(PAPER))
    picture.line(curve((x + 2, y - 1), (x + 8, y - 4), (x + 8, y - 12)), WOOD[4], 2)
    return outlined(picture)


def neptune(frame: int) -> Picture:
    lift = frame % 2
    picture = company.player(BEAR, TEAL, (29, 30 - lift))
    picture.polygon([(14, 27), (24, 27), (19 + lift, 39)], PAPER[3])
    picture.stamp(13, 14, "4..4..4..4 3.333.33.3 3333333333 2222222222", legend(BRASS))
    picture.rect(31, 16 - lift, 1, 31, BRASS[3])
    picture.stamp(28, 10 - lift, "...4... 4..4..4 3..3..3 3..3..3 3..3..3 .33333.", legend(BRASS))
    return outlined(picture)


def mermaid(frame: int) -> Picture:
    picture, flick = Picture(42, 36), sway(frame) * 2
    ball(picture, (15, 33), 13, 8, IRON[2:])
    limb(picture, ((14, 23), (30, 34), (33, 19 + flick)), (6, 1.5), TEAL[2:])
    picture.polygon([(33, 21 + flick), (28, 13 + flick), (34, 16 + flick), (40, 14 + flick)],
                    TEAL[3])
    ball(picture, (13, 18), 6, 5, ROSE[2:])
    picture.stamp(10, 17, "44.44 33.33", legend(PAPER))
    passengers.head(picture, 7, 14, PIG, asleep=frame == 3)
    picture.line([(15, 3), (8, 3), (5, 8), (6, 14), (3, 20)], SAFFRON[3], 3)
    return company.note(outlined(picture), 22, 6, frame)


def sailor_in_a_tub(frame: int) -> Picture:
    picture, bob = Picture(42, 38), frame // 2
    picture.paste(company.clapping(company.dressed(GOOSE, INDIGO), 0), 8, bob)
    picture.stamp(13, 4 + bob, ".44444. 4444444 .11111.", legend(PAPER))
    picture.line([(21, 9 + bob), (31, 7 + bob)], BRASS[3], 2)
    ball(picture, (20, 29), 17, 6, PAPER[2:])
    picture.line(curve((2, 21), (19, 28), (37, 21)), PAPER[4], 2)
    for x in (9, 28):
        picture.rect(x, 34, 3, 4, BRASS[3])
    return outlined(picture)


def wind_machine(frame: int) -> Picture:
    hand = around((31, 33), 3, phase(frame))
    picture = Picture(54, 48)
    picture.line([(30, 46), (39, 32), (48, 46)], WOOD[2], 2)
    ball(picture, (40, 32), 10, 10, PAPER[2:])
    for slat in range(6):
        picture.line([(40, 32), around((40, 32), 9, (slat * 4 + frame) * 0.262)], WOOD[3])
    picture.paste(company.player(EWE, SAFFRON, hand))
    return outlined(picture)


def palm(frame: int) -> Picture:
    """It stands in a fire bucket."""
    picture = Picture(52, 68)
    limb(picture, ((24, 60), (20, 38), (26, 16)), (3, 2), WOOD[2:])
    picture.step(picture.ys % 5 == 0, WOOD, -1)
    for dx, dy in ((-22, 12), (22, 13), (-19, -3), (20, -2), (-6, -12), (9, -11)):
        frond(picture, (26, 16, 26 + dx * 0.6, 8 + min(dy, 0) / 2, 26 + dx,
                        16 + dy + sway(frame, dx)), 4, LEAF[2:])
    cylinder(picture, 18, 58, 12, 10, CORAL[1:4])
    return outlined(picture)


def seaweed(frame: int) -> Picture:
    picture = Picture(24, 34)
    for x, top, ramp in ((6, 12, TEAL), (12, 3, LEAF), (17, 16, TEAL)):
        lean = sway(frame, x) * 2
        limb(picture, ((x, 33), (x - lean * 2, 20), (x + lean, top)), (2.4, 1), ramp[2:])
    return outlined(picture)


def bunting(frame: int) -> Picture:
    picture = Picture(80, 24)
    pennants(picture, swag(picture, (0, 1), (79, 1), 9, 9, PAPER[2]), 3, phase(frame))
    return picture


def anchor() -> Picture:
    picture = Picture(28, 34)
    picture.line(curve((3, 22), (13, 40), (23, 22)), IRON[4], 3)
    cylinder(picture, 12, 7, 4, 25, IRON[2:])
    ring(picture, (14, 5), 4, 2, IRON[4])
    picture.rect(6, 11, 16, 2, WOOD[3])
    picture.line([(11, 6), (18, 15), (9, 20), (18, 25), (25, 33)], PAPER[2])
    return outlined(picture)


def lifebelt() -> Picture:
    picture = Picture(22, 32)
    cylinder(picture, 10, 1, 3, 31, WOOD[2:])
    ring(picture, (11, 13), 9, 4, PAPER[4])
    picture.fill(picture.coloured(PAPER[4]) & (abs(abs(picture.xs - 10.5) - abs(picture.ys - 12.5))
                                               < 3), CORAL[2])
    return outlined(picture)


def helm() -> Picture:
    picture = Picture(30, 36)
    picture.polygon([(13, 14), (17, 14), (20, 36), (10, 36)], WOOD[2])
    for spoke in range(8):
        picture.line([(15, 14), around((15, 14), 12, spoke * 0.785)], WOOD[4])
    ring(picture, (15.5, 14.5), 9, 2, WOOD[3])
    ball(picture, (15.5, 14.5), 3, 3, BRASS[2:])
    return outlined(picture)


def coral() -> Picture:
    picture = Picture(28, 24)
    for x, y in ((3, 10), (8, 4), (15, 3), (21, 6), (24, 13)):
        limb(picture, ((14, 23), (x, 19), (x, y)), (2, 1.6), ROSE[2:])
    return outlined(picture)


def ships_lantern() -> Picture:
    picture = Picture(22, 46)
    picture.line([(4, 45), *curve((4, 10), (6, -3), (14, 5))], WOOD[3], 2)
    ball(picture, (15, 15), 5, 6, FLAME[2:])
    for y in (8, 20):
        picture.rect(12, y, 6, 2, BRASS[2])
    picture.rect(14, 6, 1, 14, BRASS[2])
    return outlined(picture)


def landmark(frame: int) -> Picture:
    """The sea serpent: hoops of cloth, and the stagehands who work it."""
    picture = Picture(204, 124)
    lift = [round(sway(frame, i * 1.6) * 2) for i in range(3)]
    for i, (x, y, who) in enumerate(((46, 70, HARE), (104, 58, PIG), (176, 34, EWE))):
        picture.rect(x + 6, y, 1, 102 - y + lift[i], WOOD[4])
        picture.paste(company.player(who, INDIGO, (29, 26 + lift[i])), x - 24, 76)
    hoops = (((14, 118), (-2, 100), (8, 76), (7, 2)),
             ((18, 118), (44, 10 + lift[0] * 2), (72, 118), (7, 8)),
             ((76, 118), (102, -10 + lift[1] * 2), (130, 118), (8, 9)),
             ((140, 118), (132, 20), (166, 26 + lift[2]), (11, 9)))
    for start, pull, end, radii in hoops:
        for left, top in curve(start, pull, end, 14)[2:-1]:
            picture.ellipse(left - 1, top - radii[0], 4, 5, CORAL[3])
        limb(picture, (start, pull, end), radii, LEAF[2:])
        for left, top in curve(start, pull, end, 9):
            picture.stamp(left - 2, top, "3...3 .333.", legend(SAFFRON))
    y = 26 + lift[2]
    star(picture, (162, y - 3), (20, 12), 9, CORAL[3])
    picture.line([(184, y + 9), (194, y + 16), (199, y + 13)], ROSE[3], 3)
    ball(picture, (170, y), 16, 13, LEAF[2:])
    ball(picture, (186, y + 3), 14, 8, LEAF[2:])
    picture.line(curve((170, y + 4), (180, y + 11), (197, y + 6)), LEAF[0])
    picture.rect(194, y - 1, 2, 2, LEAF[0])
    for x in (171, 181):
        ball(picture, (x, y - 9), 5, 6, PAPER[3:])
        picture.rect(x + frame // 2, y - 10, 3, 4, INK)
    for x in (14, 74, 126, 146):
        ball(picture, (x, 120), 12, 10, TEAL[3:])
        scroll(picture, (x, 118), 6, PAPER[4])
    return outlined(picture)
