"""The head and what moves on it. All but the seal are anchored between the eyes."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageChops

from actors.sprite import Sprite

from ..carving import Carving, Field, Place, smoothed, spiral
from .stone import DARK, GOLD, JADE, MARBLE, SPIRIT, STONE, grow_moss, worn

AMBER = ("e09a24", "ffd43f", "ffd43f", "fff4a8")
BLAZE = ("e82a4a", "ff4858", "ff7478", "ffd0c4")
THROAT = ("1d1128", "33205c", "4f1030")
SIDES = (-1, 1)


def _side(side: int, points: Sequence[Place], forward: float = 0) -> list[Place]:
    """Half of the face. It is turned to the left, which shifts whatever stands forward."""
    return [(x * (1.04 if side > 0 else -0.92) - forward, y) for x, y in points]


def _eye(head: Carving, side: int) -> Field:
    return head.blob(_side(side, [(11, 7), (11, 7), (16, -6), (30, -10), (42, -12), (42, -12),
                                  (36, 3), (24, 8)], 4))


def _ears(head: Carving) -> None:
    for side in SIDES:
        head.add(head.blob(_side(side, [(8, -36), (20, -72), (50, -104), (50, -104), (63, -64),
                                        (52, -14)])), STONE, -4, 9)
        hollow = head.blob(_side(side, [(22, -36), (30, -64), (48, -86), (48, -86), (53, -58),
                                        (46, -26)]))
        head.emboss(hollow, -7, 4, JADE)
        head.paint((head.ys < -84 + 3 * np.abs(head.xs % 8 - 4) / 2) & (hollow < 0), DARK)
        for x, y in ((44, -66), (36, -62), (49, -52)):
            head.add(head.stroke(_side(side, [(34, -32), (x - 3, y + 14), (x, y)]), 6, 0.6),
                     MARBLE, 0, 4)


def _face(head: Carving) -> None:
    for side in SIDES:
        for y, tip in ((26, (50, 48)), (16, (68, 31)), (2, (77, 8))):
            head.add(head.blob(_side(side, [(20, y - 18), (52, y - 10), tip, tip, (46, y + 17),
                                            (10, y + 14)])), MARBLE, 8 - y / 4, 8)
    half = [(22, -49), (46, -36), (56, -8), (52, 14), (30, 34), (10, 46)]
    skull = head.blob(_side(1, half) + _side(-1, half[::-1]))
    head.add(skull, STONE, 6, 38, 0.62)
    reach = np.abs(head.xs + 6)
    head.paint((skull > 0) & (head.ys > 7 + np.maximum(30 - reach, 0) / 2 - reach / 9), MARBLE)
    for side in SIDES:
        head.emboss(_eye(head, side) + 5, -4, 5)
        head.paint(_eye(head, side) > -2, DARK)
        brow = smoothed(_side(side, [(9, 1), (14, -12), (32, -16), (50, -21)], 4))
        head.emboss(head.stroke(brow, 4.2, 1.5), 4, 3)
        head.groove(_side(side, spiral((31, -31), 8, 1.5), 3), 1.2, 0.8, GOLD)
        for y in (13, 21):
            head.groove(smoothed(_side(side, [(28, y + 5), (40, y + 2), (54 - y / 3, y - 6)], 3)),
                        1.6, 0.6, JADE)


def _muzzle(head: Carving) -> None:
    lips = head.blob([(-16, 6), (6, 6), (13, 30), (4, 48), (-15, 53), (-31, 46), (-30, 28)])
    head.add(lips, MARBLE, 19, 16)
    head.add(head.stroke([(-5, 2), (-9, 18), (-16, 36)], 9, 7.5), STONE, 27, 9)
    head.add(head.blob([(-29, 33), (-5, 33), (-10, 43), (-17, 48), (-24, 43)]), DARK, 36, 5)
    head.paint(head.oval((-20, 36), 3, 1.2) > 0, MARBLE)
    head.groove(smoothed([(-16, 47), (-10, 51), (3, 45), (12, 32), (19, 29)]), 0.9, ramp=DARK)


def head_sprite() -> Sprite:
    head = Carving(-76, -108, 86, 60)
    _ears(head)
    _face(head)
    grow_moss(head, 5, -0.06)
    _muzzle(head)
    head.emboss(head.oval((-4, -27), 15, 15), 3, 2, GOLD)

    def break_ear(stone: Carving) -> None:
        stone.cut(stone.polygon([(20, -110), (80, -110), (80, -66), (56, -72), (50, -66),
                                 (43, -78), (35, -74), (20, -84)]))

    return worn("head", head, [
        [(6, -34), (22, -44), (34, -60)], [(-16, -22), (-36, -24), (-50, 4)],
        [(6, -18), (12, -8), (14, 24)], [(-10, -38), (-22, -46), (-26, -66)],
        [(44, -6), (46, 14), (36, 32)]], break_ear)


def jaw_sprite() -> Sprite:
    jaw = Carving(-40, 4, 28, 66)
    jaw.add(jaw.blob([(-24, 8), (20, 8), (16, 40), (0, 58), (-14, 63), (-28, 52)]), MARBLE, 0, 8)
    jaw.emboss(jaw.blob([(-22, 8), (16, 8), (11, 38), (-2, 51), (-14, 54), (-25, 47)]), -4, 2,
               THROAT)
    for x, y in ((-23, 50), (-3, 51), (6, 44)):
        jaw.add(jaw.stroke([(x, y), (x, y - 9)], 3, 0.5), MARBLE, 8, 3)
    return Sprite("doorkeeper.jaw", [jaw.picture()], anchor=jaw.anchor)


def _eyes(mood: str) -> Image.Image:
    eyes = Carving(-50, -18, 46, 14)
    for side in SIDES:
        ramp = {"open": AMBER, "ablaze": BLAZE, "dazed": AMBER}.get(mood, STONE)
        eyes.add(_eye(eyes, side), ramp, 0, 5, 0.5)
        if mood == "dazed":
            eyes.groove(_side(side, spiral((25, -1), 7, 1.6), 4), 0.9, ramp=DARK)
        elif ramp is STONE:
            bend = -9 if mood == "content" else 7
            eyes.groove(smoothed(_side(side, [(12, 5), (25, bend), (39, -6)], 4)), 1.3,
                        ramp=GOLD if mood == "content" else DARK)
    return eyes.picture(0)


def eye_sprites() -> list[Sprite]:
    pupils = Carving(-50, -18, 46, 14)
    centres = [_side(side, [(25, -1)], 4)[0] for side in SIDES]
    for centre in centres:
        pupils.add(pupils.oval(centre, 1.7, 5), DARK[:1], 0, 1)
    glare = Carving(-64, -30, 60, 30)
    near = np.maximum(*(glare.oval(centre, 34, 24) for centre in centres)) / 24
    moods = ("shut", "open", "ablaze", "dazed", "content")
    stare = Image.alpha_composite(_eyes("open"), ImageChops.offset(pupils.picture(0), -4, 1))
    return [Sprite("thing.stare.idle", [stare], anchor=pupils.anchor),  # for its cutscene
            Sprite("doorkeeper.eyes", [_eyes(mood) for mood in moods], anchor=pupils.anchor),
            Sprite("doorkeeper.pupils", [pupils.picture(0)], anchor=pupils.anchor),
            Sprite("doorkeeper.glare", [glare.glow(0.8 * near, "ff7040")], anchor=glare.anchor)]


def keyhole(stone: Carving, centre: Place, size: float) -> Field:
    x, y = centre
    slot = stone.polygon([(x, y - size / 2), (x + size / 2, y + size), (x - size / 2, y + size)])
    return np.maximum(stone.oval((x, y - 0.4 * size), 0.55 * size, 0.55 * size), slot)


def seal_sprites() -> list[Sprite]:
    """The seal is shut, open to a blow, and at peace."""
    frames = []
    for ramp in (JADE, SPIRIT, GOLD):
        seal = Carving(-14, -14, 14, 14)
        seal.add(seal.oval((0, 0), 11, 11), ramp, 0, 9, 0.6)
        seal.emboss(keyhole(seal, (0, 0), 7), -2, 1, DARK)
        frames.append(seal.picture(0))
    halo = Carving(-40, -40, 40, 40)
    near = np.maximum(halo.oval((0, 0), 40, 40) / 40, 0)
    rays = np.maximum(1 - np.minimum(np.abs(halo.xs), np.abs(halo.ys)) / 3, 0)
    return [Sprite("doorkeeper.seal", frames, anchor=(14, 14)),
            Sprite("doorkeeper.halo", [halo.glow(near * (0.5 + near + rays), "3fe0d0")],
                   anchor=halo.anchor)]
