"""The flymen, their tackle, and the machines that make the weather."""

from ..backstage import company
from ..backstage.company import cable, spoked_wheel, trestle
from ..backstage.lettering import inscribe
from ..backstage.markings import hank
from ..backstage.palette import GILT, HEMP, MARBLE, OPAL, VELVET
from ..brushes import arch, block, cylinder
from ..common1.building import vessel
from ..common1.colours import hazed
from ..common1.plants import sway
from ..lineside import baggage, passengers
from ..lineside.palette import TIN
from ..lineside.passengers import BADGER, BEAR, EWE, HARE, PIG
from ..picture import Picture
from ..town.forms import ball, ladder, outlined, puffs, ring
from ..town.palette import DYES, IRON, PAPER, ROSE, TEAL, WOOD
from ..world import FRAME_COUNT, Prop, animated, glowing, still
from . import scenery
from .palette import LIME


def draw() -> list[Prop]:
    return [*map(still, (pin_rail, company.rope_coil, stepladder, paint_pots, rolled_cloths,
                         fire_buckets, company.costume_rail, baggage.hamper, wall_tackle, wall_rope,
                         wall_cloth)),
            glowing(still(ghost_light), 5), glowing(animated(company.wall_cage_lamp, 420), 4),
            glowing(animated(prompt_desk, 640), 4), animated(thunder_sheet, 110),
            animated(wind_machine, 140), animated(flyman, 240), animated(tea_break, 420),
            animated(wall_fairy, 300), glowing(animated(landmark, 260), 9)]


def pin_rail() -> Picture:
    picture = Picture(58, 40)
    for x in (3, 51):
        cylinder(picture, x, 8, 4, 32, WOOD[1:4])
    block(picture, 1, 8, 56, 5, WOOD[2:])
    for x in (15, 29, 43):
        vessel(picture, x, 1, (2, 4, 4, 2, 2, 2, 2), WOOD[2:])
    outlined(picture)
    for x in (7, 21, 35):
        picture.paste(hank(), x, 4)
    return picture


def stepladder() -> Picture:
    picture = Picture(26, 50)
    picture.line([(11, 9), (22, 48)], WOOD[2], 2)
    picture.line([(11, 32), (18, 32)], HEMP[3])
    ladder(picture, 2, 8, 42)
    _pot(picture, 7, 1, 1)
    return outlined(picture)


def _pot(picture: Picture, x: int, y: int, dye: int) -> None:
    vessel(picture, x, y, [8] * 7, TIN[1:])
    picture.rect(x - 4, y, 8, 2, DYES[dye][3])
    picture.rect(x - 2 + dye, y, 1, 5, DYES[dye][3])


def paint_pots() -> Picture:
    picture = Picture(30, 22)
    picture.line([(11, 8), (15, 1)], WOOD[4], 2)
    for dye, (x, y) in enumerate(((5, 15), (14, 15), (10, 8), (24, 15))):
        _pot(picture, x, y, dye)
    return outlined(picture)


def rolled_cloths() -> Picture:
    picture = Picture(30, 58)
    for i, top in enumerate((9, 3, 16)):
        for y in range(top, 58):
            tied = (y - top) % 22 == 8
            cylinder(picture, 2 + i * 7 + (58 - y) // 10, y, 7, 1,
                     HEMP[:2] if tied else DYES[i][2:] if y < top + 5 else PAPER[1:])
    return outlined(picture)


def fire_buckets() -> Picture:
    picture = Picture(36, 32)
    cylinder(picture, 16, 8, 3, 24, WOOD[1:4])
    block(picture, 2, 1, 32, 9, PAPER[2:])
    inscribe(picture, 18, 3, "SAND", VELVET[2])
    for x in (8, 27):
        ring(picture, (x, 15), 5, 1, IRON[3])
        vessel(picture, x, 15, (12, 10, 10, 10, 10, 8, 8, 8, 6), TIN[1:])
        picture.rect(x - 4, 14, 8, 1, HEMP[3])
    return outlined(picture)


def wall_tackle() -> Picture:
    picture = Picture(16, 64)
    for x in (4, 10):
        cable(picture, x, 8, 46, HEMP)
    for y in (8, 46):
        ball(picture, (8, y), 6, 7, WOOD[2:])
        picture.rect(7, y - 8, 2, 17, IRON[3])
    picture.line([(8, 55), (5, 58), (6, 62), (10, 62), (11, 59)], IRON[3])
    return picture


def wall_rope() -> Picture:
    """It joins on to another above or below."""
    picture = Picture(2, 64)
    cable(picture, 0, 0, 64, HEMP)
    return picture


def wall_cloth() -> Picture:
    picture = Picture(scenery.WIDTH + 8, scenery.HEIGHT + 26)
    for x in (12, scenery.WIDTH - 6):
        cable(picture, x, 0, 22, HEMP)
    picture.paste(hazed(scenery.sea(), LIME[12], 0.45), 4, 23)
    for y in (20, picture.height - 3):
        block(picture, 0, y, picture.width, 3, HEMP[1:4])
    return picture


def ghost_light() -> Picture:
    picture = Picture(18, 50)
    trestle(picture, (9, 40), 5, 50, IRON)
    cylinder(picture, 8, 12, 2, 30, IRON[2:])
    ball(picture, (9, 7), 4.5, 5.5, OPAL[2:])
    picture.rect(6, 12, 6, 2, IRON[3])
    return outlined(picture)


def prompt_desk(frame: int) -> Picture:
    picture = Picture(44, 40)
    trestle(picture, (33, 26), 6, 40, WOOD)
    block(picture, 24, 24, 19, 3, WOOD[2:])
    picture.line([(40, 23), (41, 13), (37, 10)], GILT[2])
    vessel(picture, 34, 9, (4, 8, 10, 10), TEAL[1:4])
    picture.rect(31, 13, 6, 2, OPAL[4])
    outlined(picture).paste(company.on_stool(passengers.reading(BADGER, frame)), 0, 3)
    return picture


def thunder_sheet(frame: int) -> Picture:
    picture = Picture(38, 58)
    for x in (1, 34):
        cylinder(picture, x, 2, 3, 56, WOOD[1:4])
    block(picture, 1, 1, 36, 4, WOOD[2:])
    for y in range(7, 48):
        wave = sway(frame, y / 4)
        picture.rect(8 + wave * y / 36 + 0.5, y, 22, 1, TIN[2 + (wave > 0.3) + (wave > 0.9)])
    inscribe(picture, 19, 11, "BANG", TIN[0])
    return outlined(picture)


def wind_machine(frame: int) -> Picture:
    picture = Picture(38, 36)
    arch(picture, 3, 1, 30, 26, PAPER[3])
    picture.ellipse(18, 17, 12, 12, PAPER[1])
    spoked_wheel(picture, (18, 17), 13, 8, frame, WOOD)
    trestle(picture, (18, 17), 11, 36, HEMP)
    return outlined(picture)


def flyman(frame: int) -> Picture:
    picture, pull = Picture(30, 64), (0, 3, 7, 3)[frame]
    company.standing(picture, 3, 46, BEAR, (19, 43 + pull))
    outlined(picture)
    cable(picture, 22, 0, 62, HEMP, frame)
    picture.ellipse(23, 62, 6, 2, HEMP[2])
    return picture


def tea_break(frame: int) -> Picture:
    picture = Picture(44, 40)
    trestle(picture, (34, 32), 4, 40, IRON)
    ball(picture, (34, 28), 5, 4, TEAL[2:])
    picture.line([(38, 28), (41, 24)], TEAL[3])
    ring(picture, (34, 24), 4, 1, IRON[3])
    outlined(picture).paste(company.on_stool(passengers.dozing(HARE, frame)), 0, 3)
    puffs(picture, (39, 22), (-4, -18), frame, PAPER[2:])
    return picture


def wall_fairy(frame: int) -> Picture:
    """Nobody has let her down since the matinee."""
    picture, x = Picture(38, 72), 13 + round(sway(frame) * 1.4)
    for y in (50, 57):
        ball(picture, (x - 4, y - frame % 2), 6, 3.5, OPAL[2:])
    company.standing(picture, x, 52, passengers.Passenger(PIG.head, PIG.fur, PAPER), (x + 16, 55))
    picture.ellipse(x + 6, 63, 10, 2.5, ROSE[4])
    outlined(picture).line([(18, 0), (x + 5, 42)], IRON[3])
    picture.line([(x + 18, 54), (x + 20, 47)], GILT[3])
    return picture


def landmark(frame: int) -> Picture:
    """The cloud on which a goddess comes down to put the plot right."""
    picture = Picture(184, 176)
    scenery.sun(picture, 92, 76, 34, frame / FRAME_COUNT)
    for x in (38, 146):
        scenery.cloud(picture, x, 128, 16, ROSE[3:] + MARBLE[4:])
    arch(picture, 78, 104, 28, 36, GILT[1])
    arch(picture, 80, 106, 24, 34, VELVET[2])
    picture.paste(passengers.reading(EWE, frame), 81, 106)
    scenery.cloud(picture, 92, 156, 18, MARBLE[1:])
    for x in (46, 138):
        scenery.cloud(picture, x, 150 + round(sway(frame, x)), 14, MARBLE[1:])
    picture.outline(GILT[0])
    for x in (20, 162):
        cable(picture, x, 10, 122, HEMP, frame)
        spoked_wheel(picture, (x + (9 if x < 92 else -7), 10), 9, 6, frame, WOOD)
    return picture
