"""What goes to market on the harvest trains, and who goes with it."""

import math
from random import Random

from ..brushes import arch, block, cylinder, foliage
from ..common1.plants import sway
from ..lineside import baggage, passengers
from ..lineside.palette import LEATHER, STRAW, TIN
from ..picture import Picture, Ramp, legend
from ..town.forms import around, awning, ball, outlined, ring
from ..town.palette import INDIGO, INK, IRON, LEAF, PAPER, ROSE, SAFFRON, TEAL, WOOD
from ..world import Prop, animated, glowing, still


def draw() -> list[Prop]:
    return [*map(still, (baggage.churns, baggage.hamper, baggage.mail_sacks, baggage.bicycle,
                         sheaf, pitchfork, apples, marrows, beehive, cider)),
            glowing(animated(baggage.lantern, 170), 4), animated(baggage.hens, 330),
            animated(scarecrow, 110), animated(sunflowers, 140), animated(cow, 380),
            animated(dozing_hare, 600), animated(reading_ewe, 700), animated(waving_goose, 150),
            still(landmark)]


def _heap(picture: Picture, x: int, rx: int, ry: int) -> None:
    heap, random = picture.blank(), Random(rx)
    ball(heap, (x, heap.height), rx, ry, STRAW[1:4])
    for i in range(rx * ry // 7):
        left, up = x + random.uniform(-0.8, 0.8) * rx, random.uniform(0.1, 1) * ry
        y = heap.height - up
        if heap.opaque[int(y), int(left)]:
            heap.line([(left, y), (left + (left - x) / rx * 4, y + 2)], STRAW[2 + i % 2 * 2])
    heap.outline(STRAW[0])
    picture.paste(heap)


def sheaf() -> Picture:
    picture = Picture(24, 28)
    for i in (-4, 4, -3, 3, -2, 2, -1, 1, 0):
        tip = (11 + i * 2.1, 5 + i * i * 0.3)
        picture.line([(11 + i * 1.4, 27), (11 + i * 0.5, 17), tip], STRAW[2 + i % 2], 2)
        picture.stamp(tip[0], tip[1] - 4, ".4 43 34 43 32", legend(STRAW))
    picture.rect(8, 17, 8, 2, ROSE[1])
    picture.outline(STRAW[0])
    return picture


def pitchfork() -> Picture:
    """Its tines are buried, so that nothing about it looks sharp."""
    picture = Picture(34, 32)
    picture.line([(17, 24), (24, 5)], WOOD[3], 2)
    ring(picture, (26, 4), 3, 1.2, WOOD[3])
    outlined(picture)
    _heap(picture, 17, 15, 12)
    return picture


def apples() -> Picture:
    picture = Picture(24, 19)
    for x, y in ((9, 4), (14, 4), (6, 7), (11, 7), (17, 7)):
        ball(picture, (x + 0.5, y + 0.5), 3, 3, (LEAF if x % 3 else ROSE)[1:])
    picture.polygon([(2, 9), (22, 9), (19, 19), (5, 19)], WOOD[3])
    picture.step((picture.xs % 3 == 0) | (picture.ys % 5 == 0), WOOD, -1)
    return outlined(picture)


def marrows() -> Picture:
    picture = Picture(34, 16)
    ball(picture, (14, 10), 13, 6, LEAF[1:4])
    picture.step((picture.ys + (picture.xs - 14) ** 2 // 70) % 3 == 0, LEAF, 1)
    ball(picture, (26, 12), 6, 4, PAPER[1:4])
    picture.stamp(10, 5, ".222. 23432 24442 23432 .222. .2.2. .2.2.", legend(INDIGO))
    return outlined(picture)


def beehive() -> Picture:
    picture = Picture(20, 20)
    ball(picture, (10, 16), 8, 14, STRAW[1:])
    picture.step(picture.ys % 3 == 0, STRAW, -1)
    arch(picture, 8, 15, 4, 5, STRAW[0])
    return outlined(picture)


def cider() -> Picture:
    picture = Picture(30, 20)
    picture.polygon([(2, 20), (6, 12), (14, 12), (18, 20)], WOOD[1])
    ball(picture, (10, 9), 8, 8, WOOD[2:4])
    picture.step(picture.xs % 3 == 0, WOOD, -1)
    ring(picture, (10, 9), 8, 1.4, TIN[1])
    picture.stamp(9, 10, "444 .3. .3.", legend(SAFFRON))
    picture.stamp(21, 10, "..aa... ..bb.a. .abbb.a abbbbba 2334443 2334443 2334443 2333333 "
                  "2233333 .22222.", legend(PAPER) | legend(LEATHER[2:], "ab"))
    return outlined(picture)


def scarecrow(frame: int) -> Picture:
    """He is going to a new field, and his scarf streams in the wind of the train."""
    picture = Picture(40, 48)
    picture.rect(20, 20, 2, 28, WOOD[2])
    for x in (4, 33):
        picture.stamp(x, 19, "4.3.4 .434. 33433 .4.3.", legend(STRAW))
    block(picture, 8, 19, 26, 5, INDIGO[1:4])
    flap = sway(frame) * 1.5
    picture.polygon([(15, 20), (27, 20), (26, 36), (21, 33), (18, 37), (10 + flap, 35)], INDIGO[2])
    block(picture, 21, 26, 4, 4, SAFFRON[1:4])
    ball(picture, (21, 13), 5.5, 5.5, PAPER[1:4])
    picture.stamp(18, 12, "k...k. ...... k....k .kkkk.", {"k": WOOD[0]})
    picture.line([(24, 18), (15, 17), (10, 14 + flap), (4, 15 - flap)], ROSE[2], 2)
    picture.ellipse(21, 6, 5, 4.5, STRAW[3])
    picture.rect(16, 6, 10, 2, ROSE[1])
    picture.ellipse(21, 9, 10, 1.5, STRAW[3])
    return outlined(picture)


def sunflowers(frame: int) -> Picture:
    picture = Picture(30, 40)
    for x, y in ((15, 7), (8, 17), (22, 19)):
        bloom = x + round(sway(frame, x))
        picture.line([(16, 32), (x + 2, y + 8), (bloom, y)], LEAF[2])
        picture.ellipse(x + 4, y + 9, 3, 1.5, LEAF[3])
        picture.stamp(bloom - 5, y - 5, """...3.3.3... .3.33333.3. ..3322233.. 3332aab2333
            .32aaabb23. 332aaaab233 .32aaaaa23. 3332aaa2333 ..3322233.. .3.33333.3. ...3.3.3...
            """, legend(SAFFRON) | legend(WOOD, "ab"))
    cylinder(picture, 10, 31, 12, 9, TIN[1:])
    picture.rect(9, 31, 14, 1, TIN[4])
    return outlined(picture)


def cow(frame: int) -> Picture:
    """She lies in the straw and chews."""
    picture = Picture(52, 28)
    ball(picture, (22, 20), 18, 10, PAPER[2:])
    patches = picture.blank()
    for x, y, rx in ((11, 15, 6), (26, 12, 5), (22, 23, 4)):
        patches.ellipse(x, y, rx, 4, LEATHER[2])
    picture.overlay(patches)
    picture.line([(5, 17), (2, 14 + frame % 2 * 6)], LEATHER[2], 2)
    picture.stamp(32, 4, """...w........w... ...ww.2333.ww... 22..22333ww..33. 2p2223333www33p3
        .22223333www333. ...22kk33wkk3... ...223333www3... ...22333wwww3... ....223wwwww3...
        ....2pppppppp... ....ppkppppkpp.. ....pppppppppp..""",
                  legend(LEATHER) | {"w": PAPER[4], "p": ROSE[4], "k": INK})
    picture.rect(37 + frame % 2, 16, 8, 2, ROSE[3])
    picture.line([(45, 16), (49, 17 + frame % 2)], LEAF[3])
    outlined(picture)
    _heap(picture, 26, 24, 4)
    return picture


def _sat_in_straw(sitter: Picture) -> Picture:
    picture = Picture(36, 37)
    _heap(picture, 15, 14, 15)
    picture.paste(sitter, 8, 1)
    return picture


def dozing_hare(frame: int) -> Picture:
    return _sat_in_straw(passengers.dozing(passengers.HARE, frame))


def reading_ewe(frame: int) -> Picture:
    return _sat_in_straw(passengers.reading(passengers.EWE, frame))


def waving_goose(frame: int) -> Picture:
    return passengers.waving(passengers.GOOSE, frame, 14)


def landmark() -> Picture:
    """A traction engine, garlanded for the harvest fair."""
    picture = Picture(128, 92)
    cylinder(picture, 101, 4, 9, 44, IRON[:4])
    cylinder(picture, 99, 2, 13, 4, SAFFRON[1:])
    for y, tone in enumerate((3, 4, 4, 3, 3, 3, *[2] * 9, *[1] * 6, 0, 0)):
        picture.rect(44, 42 + y, 56, 1, TEAL[tone])
        picture.rect(98, 42 + y, 17, 1, IRON[max(tone - 1, 0)])
    for x in (62, 78, 96):
        picture.rect(x, 42, 2, 23, SAFFRON[2])
    ball(picture, (85, 39), 6, 7, SAFFRON[1:])
    block(picture, 4, 44, 44, 28, TEAL[1:4])
    for x in (9, 48, 92):
        cylinder(picture, x, 16, 2, 28, SAFFRON[2:])
    awning(picture, (2, 7), (96, 9), 8, (PAPER, TEAL))
    picture.rect(103, 64, 4, 12, IRON[1])
    _wheel(picture, 56, 38, 13, IRON)
    _wheel(picture, 32, 65, 27, ROSE)
    _wheel(picture, 104, 77, 15, ROSE)
    foliage(picture, [(x, 19 + x % 16 // 4, 5, 2) for x in range(8, 98, 8)], LEAF[1:], 2, 1.4)
    for x in range(8, 96, 8):
        picture.stamp(x, 18 + x % 16 // 4, ".4. 434 .3.", legend(SAFFRON if x % 16 else ROSE))
    return outlined(picture)


def _wheel(picture: Picture, x: int, y: int, radius: int, paint: Ramp) -> None:
    wheel = picture.blank()
    for spoke in range(12):
        wheel.line([(x, y), around((x - 0.5, y - 0.5), radius - 3, spoke * math.tau / 12)],
                   paint[2], 1 + (radius > 20))
    ring(wheel, (x, y), radius, radius / 5 + 1, paint[2])
    ring(wheel, (x, y), radius, 2, IRON[3])
    ball(wheel, (x, y), radius / 5, radius / 5, SAFFRON[1:])
    picture.paste(outlined(wheel))
