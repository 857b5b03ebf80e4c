"""What still moves under the stage."""

import numpy as np

from ..backstage import company
from ..backstage.company import cable, spoked_wheel, trestle
from ..backstage.drapes import festoons
from ..backstage.palette import GILT, HEMP, MARBLE, OPAL, VELVET
from ..brushes import arch, block, cylinder, limb
from ..common1.building import flame, vessel
from ..common1.plants import sway
from ..lineside import baggage, passengers
from ..picture import Picture, legend
from ..town.forms import ball, dial, outlined, puffs
from ..town.palette import INK, IRON, LEAF, PAPER, ROSE, TEAL, WOOD
from ..world import Prop, animated, glowing, still
from . import lumber
from .palette import OAK


def draw() -> list[Prop]:
    return [*map(still, (lumber.throne, lumber.armour, lumber.harp, lumber.double_bass,
                         lumber.swan_boat, lumber.dress_form, lumber.wig_stands, lumber.kettledrum,
                         lumber.wall_masks, lumber.wall_cobweb, company.rope_coil,
                         company.costume_rail, baggage.hamper)),
            glowing(animated(company.wall_cage_lamp, 420), 4), glowing(animated(boiler, 150), 4),
            glowing(animated(cauldron, 220), 3), glowing(animated(mouse_theatre, 260), 2),
            animated(pantomime_horse, 380), animated(dust_sheet, 700), animated(understudy, 640),
            glowing(animated(landmark, 240), 8)]


def boiler(frame: int) -> Picture:
    picture = Picture(34, 60)
    cylinder(picture, 14, 1, 6, 20, IRON[2:])
    vessel(picture, 17, 18, (10, 18, 22, 24, *[26] * 35, 30, 30, 30), TEAL[:4])
    for y in (25, 39):
        cylinder(picture, 4, y, 26, 2, GILT[1:4])
    dial(picture, (17, 33), 5, GILT, PAPER)
    arch(picture, 10, 43, 14, 13, IRON[0])
    flame(picture, 17, 56, 12, frame)
    for x in (13, 16, 19):
        picture.rect(x, 44, 1, 12, IRON[1])
    return outlined(picture)


def cauldron(frame: int) -> Picture:
    picture = Picture(28, 42)
    for x in (6, 19):
        picture.rect(x, 38, 3, 4, IRON[2])
    ball(picture, (14, 32), 11, 8, IRON[2:])
    picture.ellipse(14, 25, 11, 2.5, IRON[3])
    picture.ellipse(14, 25, 9, 1.5, OPAL[2])
    puffs(outlined(picture), (13, 24), (2, -20), frame, OPAL[1:4])
    return picture


def mouse_theatre(frame: int) -> Picture:
    """The mice have a play of their own."""
    picture = Picture(46, 28)
    block(picture, 1, 5, 28, 23, WOOD[1:4])
    picture.polygon([(1, 5), (15, 1), (29, 5)], WOOD[4])
    picture.rect(4, 8, 22, 16, OPAL[3])
    festoons(picture, (4, 6, 22, 3), 11, VELVET[2:], VELVET)
    fur = legend(MARBLE) | {"p": ROSE[3], "k": INK}
    picture.stamp(9 + frame % 3 * 2, 17 - frame % 2 * 2,
                  "..p.p.. ..000.. ..0k0p. 0.000.0 .00000. ..000.. ..0.0..", fur)
    for x in (32, 39):
        picture.stamp(x, 22 - (frame + x) % 2, ".p.p. .222. pk22. .222. 2222p 2222.", fur)
    return outlined(picture)


def pantomime_horse(frame: int) -> Picture:
    """Its two halves do not agree."""
    picture = Picture(50, 42)
    for i, x in enumerate((10, 16, 28, 34)):
        lift = 3 * (i == (0, 4, 1, 4)[frame])
        picture.rect(x, 26, 4, 14 - lift, PAPER[2 + i % 2])
        picture.rect(x - 2 * (i < 2), 39 - lift, 6, 3, WOOD[2])
    limb(picture, ((9, 19), (2, 17), (4 + sway(frame), 30)), (1.5, 2), HEMP[2:])
    for x, y in ((15, 22), (30, 23)):
        ball(picture, (x, y), 9.5, 7, PAPER[2:])
    nod = frame // 2
    limb(picture, ((33, 21), (34, 12), (37, 8 + nod)), (5, 4), PAPER[2:])
    ball(picture, (42, 11 + nod), 6.5, 4, PAPER[2:])
    picture.line([(34, 2 + nod), (31, 8), (28, 16)], HEMP[1], 2)
    picture.stamp(36, 2 + nod, "3 33 33 . ...k ...k . .........k . .....kkkkk",
                  legend(PAPER) | {"k": INK})
    for x, y in ((12, 21), (18, 25), (31, 24), (34, 16)):
        picture.ellipse(x, y, 2.4, 2, TEAL[3])
    block(picture, 19, 16, 8, 9, VELVET[1:4])
    return outlined(picture)


def dust_sheet(frame: int) -> Picture:
    """Over a statue, which now and then scratches an itch."""
    picture = Picture(32, 46)
    for x in (10, 18):
        picture.rect(x, 41, 5, 5 - 2 * (frame == 3 and x > 10), MARBLE[2])
    sheet = picture.blank()
    sheet.ellipse(14, 8, 5, 6, PAPER[3])
    sheet.polygon([(9, 9), (19, 10), (22, 14), (28, 7 + 4 * (frame == 2)), (30, 20), (26, 42),
                   (3, 42), (5, 18)], PAPER[3])
    folds = np.sin((sheet.xs - 14) * 26 / (sheet.ys + 8))
    sheet.shade(sheet.opaque, PAPER, 3.3 + folds * np.minimum(sheet.ys / 26, 0.9))
    picture.paste(sheet)
    return outlined(picture)


def understudy(frame: int) -> Picture:
    return company.on_stool(passengers.reading(passengers.GOOSE, frame))


def landmark(frame: int) -> Picture:
    """The pantomime's dragon, asleep against the great drum that used to raise him."""
    picture, breath = Picture(216, 156), (0, 1, 2, 1)[frame]
    for along in range(36, 0, -2):
        wound = 4 < along < 32
        size = 56 - 5 * wound
        picture.ellipse(118 + along, 72, size, size, HEMP[3 - along % 4] if wound else OAK[2])
    picture.ellipse(118, 72, 54, 54, OAK[1])
    spoked_wheel(picture, (118, 72), 56, 12, frame, OAK[1:])
    trestle(picture, (118, 72), 44, 156, OAK[1:])
    _dragon(picture, breath)
    outlined(picture)
    for x in (180, 192):
        cable(picture, x, 0, 66, HEMP, frame)
    puffs(picture, (12, 124), (0, -34), frame, MARBLE[2:])
    return picture


def _dragon(picture: Picture, breath: int) -> None:
    hide = picture.blank()
    limb(hide, ((150, 142), (216, 160), (205, 112)), (11, 2), TEAL[1:])
    for x in range(80, 170, 15):
        y = 112 + abs(x - 122) ** 2 // 130 - breath
        picture.ellipse(x, y, 6, 9, ROSE[3])
    ball(hide, (122, 136), 54, 22 + breath, TEAL[1:])
    hide.step((hide.xs + hide.ys // 4 * 4) % 8 // 2 + hide.ys % 4 == 3, TEAL, -1)
    picture.paste(hide)
    block(picture, 132, 128, 14, 11, LEAF[2:])
    head = picture.blank()
    for x in (56, 68):
        limb(head, ((x, 120), (x + 2, 104), (x + 13, 101)), (4, 1.5), GILT[1:])
    ball(head, (58, 134), 22, 19, TEAL[1:])
    ball(head, (30, 142), 24, 12, TEAL[1:])
    ball(head, (14, 132), 5, 4, TEAL[2:])
    head.rect(12, 131, 3, 2, TEAL[0])
    head.line([(8, 146), (26, 149), (46, 147), (54, 142)], TEAL[0])
    head.line([(47, 127), (51, 131), (57, 131), (61, 127)], INK, 2)
    head.ellipse(63, 139, 4, 2.5, ROSE[3])
    ball(head, (88, 151), 12, 5, TEAL[2:])
    head.outline(TEAL[0])
    picture.paste(head)
