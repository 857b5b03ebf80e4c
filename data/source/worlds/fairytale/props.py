"""The cast of the pantomime, and its properties."""

from ..brushes import arch, curve, cylinder, foliage, limb
from ..common1.plants import sway
from ..lineside import passengers
from ..lineside.passengers import BADGER, BEAR, EWE, GOOSE, HARE, PIG
from ..picture import Picture, legend
from ..repertory import company
from ..repertory.scenery import scroll, star
from ..town.forms import around, ball, cone, outlined, ring, swag
from ..town.palette import (BRASS, FLAME, INDIGO, INK, IRON, LEAF, PAPER, PLUM, ROSE, SAFFRON, TEAL,
                            WOOD)
from ..world import Prop, animated, glowing, still


def draw() -> list[Prop]:
    return [*company.band(), glowing(animated(fairy, 240), 3), animated(dame, 300),
            animated(knight, 340), animated(wizard, 380), animated(pantomime_horse, 260),
            animated(bear_as_a_tree, 600), animated(beanstalk, 320),
            animated(spinning_wheel, 140), *map(still, (toadstools, rose_bush, signpost)),
            glowing(still(bluebell_lamp), 4), glowing(animated(fairy_lights, 300), 4),
            glowing(animated(landmark, 320), 7)]


def fairy(frame: int) -> Picture:
    """A pig, flying on a wire."""
    picture = Picture(44, 80)
    body, (x, y) = company.declaiming(PIG, PAPER, frame)
    for dy in (24, 32):
        ball(picture, (8, 32 + dy), 6 - frame % 2, 4, TEAL[3:])
    star(body, (18.5, 39), (9, 7), 9, ROSE[4])
    body.stamp(15, 16, "4.4.4 33333", legend(BRASS))
    body.line([(x + 1, y), (x + 5, y - 7)], PAPER[4])
    star(body, (x + 6, y - 9), (4.5, 2), 5, FLAME[3])
    picture.paste(body, 0, 31 + frame // 2)
    outlined(picture).rect(17, 0, 1, 47, IRON[3])
    return picture


def dame(frame: int) -> Picture:
    picture, (x, y) = company.declaiming(BADGER, ROSE, frame)
    ball(picture, (18 + sway(frame), 40), 13, 6, SAFFRON[2:])
    picture.fill(picture.coloured(*SAFFRON) & (picture.xs % 5 < 2) & (picture.ys % 4 < 2), ROSE[2])
    for y_wig, size in ((17, 7), (12, 5), (8, 3)):
        ball(picture, (17, y_wig), size, 3.5, PLUM[2:])
    picture.polygon([(x + 1, y), (x, y - 9), (x + 6, y - 8), (x + 9, y - 3)], TEAL[3])
    return outlined(picture)


def knight(frame: int) -> Picture:
    """With a saucepan for a helmet."""
    picture, (x, y) = company.declaiming(GOOSE, TEAL, frame)
    cylinder(picture, 12, 14, 10, 6, IRON[2:])
    picture.rect(4, 18, 9, 2, IRON[3])
    picture.rect(x + 1, y - 13, 2, 13, WOOD[4])
    picture.rect(x - 1, y - 3, 6, 1, WOOD[3])
    ball(picture, (13, 36), 6, 6, IRON[3:])
    picture.stamp(11, 34, "22.22 22222 .222. ..2..", legend(ROSE))
    return outlined(picture)


def wizard(frame: int) -> Picture:
    picture, (x, y) = company.declaiming(EWE, INDIGO, frame)
    cone(picture, (18, 20), 8, 18, INDIGO[1:])
    for spot in ((17, 11), (19, 16), (15, 38), (22, 40)):
        picture.dot(*spot, FLAME[3])
    outlined(picture)
    star(picture, (x + 6, y - 5), (2 + frame, 1), 4, FLAME[4])
    return picture


def pantomime_horse(frame: int) -> Picture:
    """Its two halves are out of step."""
    picture = Picture(54, 44)
    for i, x in enumerate((9, 15, 29, 35)):
        kick = 3 * (frame == i)
        picture.line([(x, 26), (x + kick, 34), (x, 39 - kick)], (TEAL, ROSE)[i // 2][2 + i % 2], 3)
        picture.rect(x, 41 - kick, 5, 3, WOOD[2])
    picture.line(curve((7, 20), (0, 18), (2, 31)), SAFFRON[3], 2)
    for x, y in ((14, 23 + frame % 2), (23, 25), (32, 23 - frame % 2)):
        ball(picture, (x, y), 9, 7, PAPER[2:])
        picture.ellipse(x - 1, y + 1, 3, 2, PLUM[3])
    limb(picture, ((35, 21), (37, 4), (47, 13)), (5, 4), PAPER[2:])
    picture.line(curve((29, 17), (31, 5), (38, 3)), SAFFRON[3], 3)
    picture.rect(42, 8, 2, 2, INK)
    picture.stamp(46, 12, "..1. .... 1111", legend(ROSE))
    return outlined(picture)


def bear_as_a_tree(frame: int) -> Picture:
    picture = Picture(46, 60)
    cylinder(picture, 15, 18, 17, 38, WOOD[1:4])
    for side in (-1, 1):
        y = 26 + frame // 2 * 3
        picture.line([(22 + side * 7, 41), (22 + side * 15, 37), (22 + side * 17, y)], WOOD[3], 3)
        foliage(picture, ((23 + side * 16, y - 2, 4, 3),), LEAF[1:], 2)
        picture.rect(21 + side * 5, 56, 5, 4, WOOD[3])
    foliage(picture, ((15, 15, 9, 6), (31, 15, 9, 6), (23, 10, 11, 7)), LEAF[1:], 1)
    company.peeping(picture, 17, 36, BEAR, asleep=frame == 3)
    return outlined(picture)


def beanstalk(frame: int) -> Picture:
    picture = Picture(40, 100)
    for y in range(96, 8, -22):
        side = 1 if y % 44 < 22 else -1
        limb(picture, ((20, y), (20 + side * 8, y - 11), (20, y - 22)),
             (1.6 + y / 40, 1 + y / 40), LEAF[2:])
        ball(picture, (20 + side * 12, y - 13 + sway(frame, y)), 6, 4, LEAF[2:])
        scroll(picture, (20 - side * 7, y - 9), 5, LEAF[4])
    cylinder(picture, 13, 91, 14, 9, FLAME[:3])
    return outlined(picture)


def spinning_wheel(frame: int) -> Picture:
    picture = Picture(36, 34)
    picture.line([(4, 33), (8, 24), (13, 13), (8, 24), (27, 22), (31, 33)], WOOD[2], 2)
    for spoke in range(6):
        picture.line([(13, 12), around((13, 12), 9, (spoke * 4 + frame) * 0.262)], WOOD[4])
    ring(picture, (13.5, 12.5), 11, 2, WOOD[3])
    picture.rect(28, 10, 1, 13, WOOD[3])
    ball(picture, (28.5, 9), 3, 5, SAFFRON[2:])
    return outlined(picture)


def toadstools() -> Picture:
    picture = Picture(26, 22)
    for x, y, size in ((9, 9, 7), (19, 15, 5)):
        cylinder(picture, x - 1, y, 3, 22 - y, PAPER[2:])
        cone(picture, (x + 0.5, y + 1), size, size + 2, PLUM[1:])
        picture.stamp(x - 2, y - 3, "..4.. ..... 4...4", legend(PAPER))
    return outlined(picture)


def rose_bush() -> Picture:
    picture = Picture(32, 22)
    foliage(picture, ((10, 16, 7, 6), (22, 16, 7, 6), (16, 11, 8, 7)), TEAL[1:4], 3)
    for x, y in ((7, 12), (14, 6), (21, 11), (14, 15)):
        picture.stamp(x, y, ".44. 4324 3443 .33.", legend(ROSE))
    return outlined(picture)


def signpost() -> Picture:
    picture = Picture(30, 36)
    limb(picture, ((14, 36), (18, 18), (14, 3)), (2, 1.5), WOOD[2:])
    for y, side in ((6, 1), (15, -1)):
        picture.polygon([(15 - side * 8, y + 1), (15 + side * 9, y - 2), (15 + side * 13, y + 1),
                         (15 + side * 10, y + 5), (15 - side * 8, y + 7)], PAPER[3])
        picture.stamp(10, y + 2, "00.000.0.0", legend(PAPER))
    return outlined(picture)


def bluebell_lamp() -> Picture:
    picture = Picture(28, 48)
    picture.line(curve((8, 47), (2, -10), (19, 7)), LEAF[3], 2)
    limb(picture, ((8, 46), (12, 34), (19, 31)), (2.5, 1), LEAF[2:])
    ball(picture, (20, 18), 4, 4, FLAME[3:])
    arch(picture, 14, 7, 12, 9, INDIGO[4])
    picture.stamp(13, 16, "4444.4444.4444 44....44....44", legend(INDIGO))
    return outlined(picture)


def fairy_lights(frame: int) -> Picture:
    picture = Picture(80, 18)
    for i, (x, y) in enumerate(swag(picture, (0, 1), (79, 1), 9, 8, LEAF[2])):
        picture.stamp(x, y + 1, "22 44 44" if (i + frame) % 4 else "22 33 33",
                      legend((FLAME, ROSE, TEAL)[i % 3]))
    return picture


def landmark(frame: int) -> Picture:
    """The pumpkin coach, with a hare on her way to the ball."""
    picture = Picture(168, 128)
    limb(picture, ((76, 36), (74, 16), (88, 14)), (6, 2), LEAF[2:])
    scroll(picture, (94, 18), 9, LEAF[3])
    ball(picture, (63, 28), 11, 5, LEAF[2:])
    pumpkin = (0x98442C, 0xC86830, 0xE88C3C, 0xF8B058)
    for dx in (-30, 30, -17, 17, 0):
        picture.ellipse(76 + dx, 68, 23, 38 - abs(dx) / 6, pumpkin[0])
        ball(picture, (76 + dx, 68), 22, 37 - abs(dx) / 6, pumpkin[1:])
    arch(picture, 59, 46, 34, 52, BRASS[4])
    arch(picture, 62, 49, 28, 46, ROSE[2])
    arch(picture, 64, 51, 24, 27, FLAME[4])
    picture.paste(company.clapping(HARE, frame), 66, 51)
    star(picture, (76, 87), (6, 2.5), 5, BRASS[4])
    for x in (38, 104):
        arch(picture, x - 1, 55, 12, 20, BRASS[4])
        arch(picture, x + 1, 57, 8, 16, FLAME[3])
    picture.line(curve((10, 76), (10, 112), (76, 106)) + curve((76, 106), (150, 112), (150, 78)),
                 BRASS[3], 3)
    for x in (14, 156):
        scroll(picture, (x, 76), 8, BRASS[3])
    picture.line([(132, 98), (134, 70)], BRASS[3], 2)
    ball(picture, (137, 70), 10, 3, ROSE[1:4])
    picture.paste(passengers.seated(GOOSE, frame // 2), 127, 39)
    for x, radius in ((36, 22), (120, 18)):
        hub = (x, 127 - radius)
        for spoke in range(10):
            picture.line([hub, around(hub, radius - 2, spoke * 0.628)], BRASS[4])
        ring(picture, hub, radius, 3, BRASS[3])
        ball(picture, hub, 4, 4, ROSE[2:])
    outlined(picture)
    for i, spot in enumerate(((20, 40), (120, 22), (44, 16), (150, 30))):
        star(picture, spot, (2 + (frame + i) % 4, 1), 4, FLAME[4])
    return picture
