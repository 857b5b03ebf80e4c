"""The furniture of the foyer, its staff, and those who came early."""

import math

from ..backstage import company
from ..backstage.drapes import festoons, tied_curtain
from ..backstage.lettering import inscribe
from ..backstage.markings import bill, great_mask
from ..backstage.palette import GILT, MARBLE, OPAL, VELVET
from ..brushes import arch, block, curve, cylinder, foliage
from ..common1.building import cornice, pillar, vessel
from ..common1.plants import sway
from ..lineside import baggage, passengers
from ..lineside.passengers import BADGER, BEAR, EWE, GOOSE, HARE, PIG, Passenger
from ..picture import Picture, legend
from ..pullman.props import palm
from ..town.forms import around, awning, ball, dial, outlined, swag
from ..town.palette import INDIGO, LEAF, PAPER, PLUM, ROSE, TEAL, WOOD
from ..world import FRAME_COUNT, Prop, animated, glowing, still


def draw() -> list[Prop]:
    return [*map(still, (rope_stand, easel, bust, flower_urn, column, baggage.hatboxes,
                         company.costume_rail, wall_playbill, wall_portrait, wall_drapes)),
            glowing(still(torchere), 5), glowing(still(wall_sconce), 4),
            glowing(animated(box_office, 480), 5), animated(palm, 260), animated(fountain, 130),
            animated(tall_clock, 300), animated(usher, 320), animated(ice_seller, 420),
            animated(settee, 620), glowing(animated(landmark, 220), 9)]


def rope_stand() -> Picture:
    picture = Picture(42, 21)
    for drop, tone in ((1, 1), (0, 3)):
        swag(picture, (5, 6 + drop), (36, 6 + drop), 7, 4, VELVET[tone])
    for x in (5, 37):
        vessel(picture, x, 1, (2, 4, 4, 2, 4, *[2] * 12, 4, 6, 8), GILT[1:])
    return outlined(picture)


def easel() -> Picture:
    picture = Picture(38, 62)
    company.trestle(picture, (19, 1), 11, 62, WOOD)
    picture.paste(bill("SWAN", GOOSE, INDIGO), 3, 6)
    block(picture, 1, 50, 36, 3, GILT[1:4])
    return outlined(picture)


def bust() -> Picture:
    """The founder."""
    picture = Picture(20, 42)
    pillar(picture, (6, 22, 8, 20), MARBLE[1:])
    vessel(picture, 10, 12, (8, 12, 14, 14, 12, 10, 6, 4, 4, 8), MARBLE[1:])
    passengers.head(picture, 4, 13, Passenger(PIG.head, MARBLE, MARBLE))
    picture.stamp(4, 3, "3.3.3.3. .2.2.2.2", legend(LEAF))
    return outlined(picture)


def flower_urn() -> Picture:
    picture = Picture(32, 42)
    foliage(picture, [(16, 14, 12, 9)], LEAF[1:], 4, 1.8)
    for i in range(11):
        x, y = around((0, 0), 3.3 * math.sqrt(i), i * 2.4)
        ball(picture, (16 + x, 12 + y * 0.8), 2.4, 2.4, (ROSE, PAPER, PLUM)[i % 3][2:])
    vessel(picture, 16, 23, (18, 14, 12, 12, 14, 16, 16, 16, 14, 12, 8, 4, 4, 4, 6, 4, 8, 12, 12),
           MARBLE[1:])
    return outlined(picture)


def column() -> Picture:
    picture = Picture(24, 96)
    pillar(picture, (6, 8, 12, 88), MARBLE[1:])
    vessel(picture, 12, 1, (22, 22, 18, 20, 18, 16, 16, 14, 14, 14), GILT[1:])
    picture.outline(MARBLE[0])
    return picture


def wall_playbill() -> Picture:
    picture = Picture(38, 50)
    block(picture, 0, 0, 38, 50, GILT[1:4])
    picture.paste(bill("PIGLET", PIG, TEAL), 3, 3)
    return picture


def wall_portrait() -> Picture:
    picture = Picture(30, 38)
    ball(picture, (15, 20), 14, 17, GILT[1:])
    picture.ellipse(15, 20, 11, 14, TEAL[3])
    ball(picture, (14, 28), 7, 5, PLUM[2:])
    passengers.head(picture, 7, 24, EWE)
    picture.stamp(10, 0, "33..4..33 .3334333. ..2...2..", legend(GILT))
    return picture


def wall_drapes() -> Picture:
    picture = Picture(64, 80)
    for side, x in ((-1, 1), (1, 41)):
        tied_curtain(picture, (x, 3, 22, 77), side, VELVET[1:], GILT)
    festoons(picture, (2, 3, 60, 12), 20, VELVET[1:], GILT)
    block(picture, 0, 0, 64, 4, GILT[1:4])
    return picture


def _globes(picture: Picture, x: int, y: int) -> None:
    for dx, dy in ((-8, 4), (8, 4), (0, -2)):
        picture.line(curve((x - 0.5, y + 12), (x + dx, y + 15), (x + dx - 0.5, y + dy)), GILT[2])
        ball(picture, (x + dx, y + dy), 3.6, 4, OPAL[2:])
        picture.rect(x + dx - 2, y + dy + 4, 4, 1, GILT[3])


def torchere() -> Picture:
    picture = Picture(26, 58)
    _globes(picture, 13, 7)
    vessel(picture, 13, 19, (4, 6, 4, *[2] * 12, 4, 6, 4, *[2] * 13, 4, 6, 6, 4, 6, 8, 12, 12),
           GILT[1:])
    return outlined(picture)


def wall_sconce() -> Picture:
    picture = Picture(26, 28)
    _globes(picture, 13, 7)
    vessel(picture, 13, 18, (4, 6, 8, 8, 6, 4, 2, 2), GILT[1:])
    picture.outline(GILT[0])
    return picture


def box_office(frame: int) -> Picture:
    picture = Picture(48, 68)
    block(picture, 5, 20, 38, 48, WOOD[1:4])
    arch(picture, 10, 23, 28, 25, OPAL[2])
    ball(picture, (22, 46), 7, 6, BADGER.coat[1:4])
    passengers.head(picture, 16, 42 + frame // 2, BADGER, asleep=frame > 1)
    block(picture, 8, 50, 32, 16, VELVET[1:4])
    block(picture, 2, 47, 44, 3, MARBLE[2:])
    inscribe(picture, 24, 55, "TICKETS", GILT[4])
    for x in (5, 40):
        cylinder(picture, x, 20, 3, 27, GILT[1:])
    ball(picture, (24, 13), 14, 9, GILT[1:])
    vessel(picture, 24, 1, (2, 4, 2, 2), GILT[2:])
    awning(picture, (3, 12), (42, 7), 6, (VELVET, PAPER))
    return outlined(picture)


def fountain(frame: int) -> Picture:
    picture = Picture(44, 42)
    vessel(picture, 22, 14, (18, 16, 12, 6, 4, 4, 4, 6, 8, 6, 4, 4, 4, 4, 40, 42, 38, 36, 32, 26,
                             16, 10, 8, 8, 10, 14, 20, 20), MARBLE[1:])
    outlined(picture).rect(4, 28, 36, 1, TEAL[3])
    for side in (-1, 1):
        for reach, crest, foot in ((7, -10, 13), (16, -14, 27)):
            jet = curve((21.5, 13), (21.5 + side * (reach - 1), crest), (21.5 + side * reach, foot))
            for i, (x, y) in enumerate(jet):
                picture.rect(x, y, 1, 2, OPAL[4] if (i - frame) % FRAME_COUNT == 0 else TEAL[3])
    return picture


def tall_clock(frame: int) -> Picture:
    picture = Picture(22, 58)
    block(picture, 4, 18, 14, 32, WOOD[1:4])
    block(picture, 2, 48, 18, 10, WOOD[1:4])
    arch(picture, 1, 1, 20, 20, WOOD[2])
    dial(picture, (11, 11), 8, GILT, PAPER)
    arch(picture, 6, 23, 10, 23, WOOD[0])
    bob = (11 + sway(frame) * 2, 40)
    picture.line([(10.5, 24), (bob[0] - 0.5, 40)], GILT[1])
    ball(picture, bob, 2.5, 2.5, GILT[1:4])
    return outlined(picture)


def usher(frame: int) -> Picture:
    picture, paw = Picture(30, 33), (19 + frame % 2, 17 - frame // 2)
    company.standing(picture, 2, 15, Passenger(PIG.head, PIG.fur, TEAL), paw)
    picture.stamp(6, 2, "22233 22233 ggggg", legend(TEAL) | {"g": GILT[3]})
    block(picture, paw[0] + 1, paw[1] - 7, 6, 8, PAPER[2:])
    picture.rect(paw[0] + 3, paw[1] - 5, 3, 1, VELVET[2])
    return outlined(picture)


def ice_seller(frame: int) -> Picture:
    picture, bob = Picture(32, 34), frame % 2
    company.standing(picture, 2, 16, HARE, (15, 25 - bob))
    for i, flavour in enumerate((ROSE, OPAL, PAPER)):
        picture.rect(19 + i * 4, 21 - bob, 2, 3, WOOD[4])
        ball(picture, (20 + i * 4, 19 - bob), 2.2, 2.2, flavour[3:])
    block(picture, 16, 24 - bob, 15, 3, VELVET[1:4])
    return outlined(picture)


def settee(frame: int) -> Picture:
    picture = Picture(58, 38)
    for x in (4, 28, 52):
        picture.rect(x, 33, 2, 5, GILT[2])
    picture.ellipse(29, 24, 27, 12, GILT[2])
    ball(picture, (29, 24), 25, 10, VELVET[1:4])
    block(picture, 2, 29, 54, 5, VELVET[1:4])
    outlined(picture).paste(passengers.dozing(BEAR, frame), 5, 1)
    picture.paste(passengers.reading(GOOSE, frame), 29, 1)
    return picture


def landmark(frame: int) -> Picture:
    """The doors to the stalls, at the head of a red carpet."""
    picture = Picture(176, 172)
    picture.rect(18, 62, 140, 86, MARBLE[2])
    arch(picture, 40, 14, 96, 60, GILT[1])
    arch(picture, 42, 16, 92, 58, GILT[3])
    arch(picture, 46, 20, 84, 54, TEAL[2])
    for ray in range(13):
        angle = math.pi * (1 + ray / 12)
        picture.line([(88, 60), around((88, 60), 38, angle)], TEAL[3])
        ball(picture, around((88, 62), 47, angle), 3, 3,
             OPAL[3:] if (ray + frame) % FRAME_COUNT < 2 else OPAL[:3])
    great_mask(picture, 102, 45, 12, MARBLE, False)
    great_mask(picture, 76, 41, 13, GILT, True)
    for x in (58, 88):
        block(picture, x, 84, 30, 64, WOOD[1:4])
        block(picture, x + 5, 124, 20, 19, WOOD[2:])
    for x in (85, 89):
        picture.rect(x, 112, 2, 9, GILT[3])
    for side, x in ((-1, 50), (1, 88)):
        tied_curtain(picture, (x, 76, 38, 72), side, VELVET, GILT)
    festoons(picture, (49, 78, 78, 12), 26, VELVET, GILT)
    for x in (17, 35, 131, 149):
        pillar(picture, (x, 78, 10, 70), MARBLE[1:])
        block(picture, x - 3, 78, 16, 5, GILT[1:4])
    block(picture, 12, 66, 152, 12, MARBLE[1:4])
    cornice(picture, 8, 60, 160, GILT[1:])
    inscribe(picture, 88, 70, "THE SHADOW PLAY", VELVET[1])
    for x in (24, 152):
        _globes(picture, x, 40)
        vessel(picture, x, 52, (4, 2, 2, 4, 6, 4, 8, 10), GILT[1:])
    for step in range(6):
        block(picture, 12 - step * 2, 148 + step * 4, 152 + step * 4, 4, MARBLE[1:4])
        block(picture, 62 - step * 3, 148 + step * 4, 52 + step * 6, 4, VELVET[1:4])
    picture.outline(VELVET[0])
    return picture
