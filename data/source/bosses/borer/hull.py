"""The boiler, cab and chimney, which each strike leaves worse; and the headlamp, its one eye."""

from copy import deepcopy

import numpy as np
from PIL import Image

from actors.sprite import Sprite

from ..carving import Carving, Place, smoothed
from .metal import BRASS, FIRE, IRON, PAINT, SOOT, STEEL, rivets, slab, spokes, towards

EYES = ("shut", "open", "fierce", "dazed", "broken")
LAMP = (19, -40)
GLASS = ("123048", "17506a", "2e8389", "78c5ab", "d8f4da")
LENS = ("e8ac30", "ffd43f", "fff4a8", "fffdf2", "ffffff")
ANGRY = ("9c1640", "e82a4a", "ff7478", "ffd0c4")


def _cab(hull: Carving) -> None:
    hull.add(hull.stroke([(-96, -22), (-103, -44)], 1.6), STEEL, 0, 2)  # the brake
    hull.add(hull.oval((-103, -46), 3.5, 3.5), PAINT, 2, 3)
    hull.add(hull.polygon([(-98, 20), (-98, -20), (-92, -52), (-58, -52), (-54, 20)]), PAINT, 14, 6)
    hull.add(hull.blob([(-100, -49), (-100, -49), (-96, -59), (-74, -63), (-52, -58), (-48, -49),
                        (-48, -49)]), IRON, 22, 5)
    hull.emboss(hull.oval((-76, -34), 12, 12), 3, 3, BRASS)
    hull.emboss(hull.oval((-76, -34), 8.5, 8.5), -3, 5, GLASS)
    hull.tone[(hull.stroke([(-81, -33), (-75, -39)], 1.2) > 0)] = 0.7
    warning = slab(hull, -97, 2, -56, 13) > 0
    hull.paint(warning, BRASS[2:])
    hull.paint(warning & ((hull.xs + hull.ys) % 12 < 6), IRON)
    hull.groove([(-97, -17), (-56, -17)], 0.7)
    rivets(hull, [(x, -12) for x in range(-93, -58, 7)])


def _chimney(hull: Carving) -> None:
    hull.add(hull.polygon([(-21, -26), (-20, -52), (-28, -67), (0, -67), (-8, -52), (-7, -26)]),
             IRON, 4, 8)
    hull.add(hull.stroke([(-27, -70), (-1, -70)], 4), BRASS, 10, 4)
    hull.add(hull.stroke([(-20, -50), (-8, -50)], 2), BRASS, 11, 2)
    hull.add(hull.oval((-38, -32), 10, 14), BRASS, 2, 10)
    hull.add(hull.stroke([(-38, -44), (-38, -54)], 1.5, 2.5), BRASS, 2, 2)  # the whistle


def _boiler(hull: Carving) -> None:
    boiler = hull.stroke([(-44, -3), (24, -3)], 29)
    hull.add(boiler, PAINT, 4, 29, 0.7)
    hull.cut((hull.xs - 43).astype(np.float64))
    hull.tone[(np.abs(hull.ys + 20) < 1.6) & (boiler > 4)] = 0.2
    for x in (-52, -26):
        hull.emboss(np.minimum(2.6 - np.abs(hull.xs - x), boiler * 9), 2, 1.5, BRASS)
    rivets(hull, [(-20, y) for y in range(-26, 16, 6)])
    hull.add(slab(hull, 33, -38, 44, 38), IRON, 24, 4)
    for y in range(-33, 36, 11):
        hull.add(slab(hull, 35, y - 3, 47, y + 3), BRASS, 28, 2)
    hull.add(hull.stroke([(LAMP[0] - 12, LAMP[1] + 4), LAMP], 11, 16), IRON, 14, 9)


def _grin(hull: Carving) -> None:
    """The door of its firebox."""
    mouth = hull.blob([(-15, -17), (-15, -17), (6, -10), (32, -13), (32, -13), (32, 12), (32, 12),
                       (0, 12), (-12, -2)])
    hull.emboss(mouth + 2.2, 2, 2, IRON)
    hull.height[mouth > 0] = 24
    hull.paint(mouth > 0, FIRE)
    hull.tone[mouth > 0] = (mouth / 19 - 0.56)[mouth > 0]
    for x in range(-7, 32, 9):
        upper: list[Place] = [(x - 5, -17), (x + 5, -17), (x + 3, -9), (x, -1), (x - 3, -9)]
        lower: list[Place] = [(x, 14), (x + 9, 14), (x + 4.5, 2)]
        for corners in (upper, lower):
            tooth = np.minimum(hull.polygon(corners), mouth * 4)
            hull.tone[tooth > 0] = 0.2
            hull.emboss(tooth, 2, 2, STEEL)
            hull.paint((tooth > 0) & (tooth < 0.8), SOOT)


def _dent(hull: Carving, centre: Place, radius: float, seed: int) -> None:
    dent = hull.oval(centre, radius, radius * 0.8) + 2 * hull.noise(4, seed)
    hull.emboss(dent, -4, radius / 2)
    hull.paint((dent > radius / 3) & hull.solid, STEEL[:5])


def _tear(hull: Carving, centre: Place, radius: float, seed: int) -> None:
    """A hole, with ribs and the fire behind them."""
    hole = np.where(hull.solid, hull.oval(centre, radius * 1.3, radius) + 4 * hull.noise(4, seed),
                    -9)
    hull.emboss(hole + 1.5, 1.5, 1, STEEL)
    hull.emboss(hole, -5, 1, SOOT)
    hull.paint(hole > 3, FIRE[:4])
    hull.paint((hole > 0) & (hull.xs % 6 < 2), IRON)


def _batter(hull: Carving, strike: int) -> None:
    if strike == 1:
        _dent(hull, (-8, -25), 8, 3)
        _dent(hull, (-86, -8), 9, 4)
    elif strike == 2:
        for way in spokes(5, 0.3):
            hull.groove([(-75, -33), towards((-76, -34), way, 9)], 0.7, ramp=SOOT)
        hull.cut(hull.polygon([(-12, -80), (-9, -66), (-5, -69), (-1, -58), (12, -80)]))
    elif strike == 3:
        _tear(hull, (-29, -21), 9, 5)
        hull.cut(hull.polygon([(-48, -60), (-46, -38), (-39, -42), (-35, -36), (-28, -44),
                               (-30, -60)]))
    elif strike == 4:
        hull.cut(hull.polygon([(-108, -70), (-108, -38), (-92, -40), (-86, -50), (-80, -47),
                               (-74, -56), (-68, -52), (-62, -70)]))
        _dent(hull, (38, 20), 9, 6)
    elif strike == 5:
        _tear(hull, (-82, -6), 12, 7)
        hull.cut(hull.polygon([(-34, -80), (-30, -58), (-19, -62), (-14, -54), (-6, -60),
                               (4, -80)]))
    else:
        hull.tone -= 0.12 + 0.2 * (hull.noise(8, 8) > 0.1)
        hull.paint(hull.material == hull.ramps.index(FIRE), SOOT)
        hull.paint(hull.material == hull.ramps.index(FIRE[:4]), SOOT)


def _hull_sprite() -> Sprite:
    hull = Carving(-110, -78, 50, 42)
    for add in (_cab, _chimney, _boiler, _grin):
        add(hull)
    frames = [hull.picture(0.04)]
    for strike in range(1, 7):
        _batter(hull, strike)
        frames.append(hull.picture(0.04))
    return Sprite("borer.hull", frames, anchor=hull.anchor)


def _eye(lamp: Carving, mood: str) -> Image.Image:
    eye, (x, y) = deepcopy(lamp), LAMP
    lens = eye.oval(LAMP, 13, 13)
    eye.emboss(lens, 3, 12, {"fierce": ANGRY, "broken": IRON}.get(mood, LENS))
    eye.tone[lens > 0] = lens[lens > 0] / 40
    if mood in ("open", "fierce"):
        eye.paint(eye.oval((x + 5, y + 1), 4.5 if mood == "open" else 2.6, 6.5) > 0, SOOT)
        eye.paint(eye.oval((x + 3.5, y - 2), 1.4, 1.4) > 0, LENS[-1:])
    elif mood == "dazed":
        coil = [towards(LAMP, way, 10 - index * 0.55) for index, way in enumerate(spokes(9, 0) * 2)]
        eye.paint(eye.stroke(smoothed(coil), 0.9) > 0, SOOT)
    elif mood == "broken":
        for way in (-1, 1):
            eye.groove([(x - 6, y - 6 * way), (x + 6, y + 6 * way)], 1.7, ramp=SOOT)
    lid, slant = {"shut": (7, 0), "open": (-7, 0.25), "fierce": (-4, 0.55)}.get(mood, (-11, -0.2))
    above = y + lid + slant * (eye.xs - x) - eye.ys
    eye.add(np.minimum(lens + 1, above * 3), PAINT, 8, 7, 0.5)
    eye.add(np.minimum(lens + 4, 1.7 - np.abs(above)), IRON, 13, 1.5)
    return eye.picture(0.02)


def _beam(colour: str) -> Image.Image:
    """It falls on the floor of its row, which it so picks out."""
    air = _beam_air()
    far = np.maximum(air.xs - LAMP[0], 1)
    slope = (air.ys - LAMP[1]) / (far + 24)
    cone = np.minimum((0.2 - np.abs(slope - 0.27)) * 9, 0.62)
    cone *= np.clip(air.oval(LAMP, 290, 150) / 70, 0, 1)
    pool = np.minimum(air.oval((190, 44), 92, 8) / 4, 0.7)
    halo = air.oval(LAMP, 30, 30) / 26
    return air.glow(np.maximum.reduce([cone * (far > 12) * (air.ys < 44), pool, halo]), colour)


def _beam_air() -> Carving:
    return Carving(-12, -72, 292, 54)


def sprites() -> list[Sprite]:
    lamp = Carving(LAMP[0] - 20, LAMP[1] - 20, LAMP[0] + 20, LAMP[1] + 20)
    lamp.add(lamp.oval(LAMP, 17, 17), BRASS, 0, 4)
    return [_hull_sprite(),
            Sprite("borer.eye", [_eye(lamp, mood) for mood in EYES], anchor=lamp.anchor),
            Sprite("borer.beam", [_beam("b09850"), _beam("ff3838")], anchor=_beam_air().anchor)]
