"""Lanterns, booths and fireworks, and the big wheel."""

import math

from ..brushes import arch, block, cylinder, foliage, limb
from ..picture import CLEAR, Picture, Point, Ramp, legend
from ..town.forms import around, awning, ball, cone, outlined, phase, ring, swag
from ..town.palette import BRASS, DYES, FLAME, INDIGO, INK, PAPER, PLUM, ROSE, TEAL, WOOD
from ..world import FRAME_COUNT, Prop, animated, still
from .lanterns import GLOWS, lantern, mask, pleated

# A wheel that is ridden turns anticlockwise by one cabin in this many frames, each this long.
WHEEL_FRAMES, WHEEL_FRAME_MS = 16, 60


def draw() -> list[Prop]:
    return [*map(still, (tent, mask_booth, lantern_tree, drum, rockets, wall_fans)),
            animated(lantern_pole, 240), animated(lantern_string, 260), animated(carp_kite, 130),
            animated(balloons, 280), animated(carousel, 150), animated(rose_firework, 190),
            animated(teal_firework, 230), _turning("landmark", 144, 12),
            _turning("small_wheel", 96, 8),
            Prop("small_wheel_legs", [_legs(176)]), Prop("landmark_legs", [_legs(272)])]


def big_top(picture: Picture, x: int, y: int, half: int, ramps: tuple[Ramp, Ramp]) -> None:
    """A striped, pointed roof whose eaves are on line `y`."""
    for i, left in enumerate(range(x - half, x + half, 6)):
        ramp = ramps[i % 2]
        picture.ellipse(left + 3, y + 1, 3, 4, ramp[2])
        picture.polygon([(left, y), (x + (left - x) * 0.4, y - half * 0.36), (x, y - half * 0.85),
                         (x + (left + 6 - x) * 0.4, y - half * 0.36), (left + 6, y)], ramp[3])
    picture.stamp(x, y - half * 0.85 - 6, "333.. 33333 333.. 3.... 3.... 3.... 3.... 3....",
                  legend(ramps[0]))


def tent() -> Picture:
    picture = Picture(68, 68)
    for i in range(9):
        picture.rect(7 + i * 6, 34, 6, 34, (PLUM, PAPER)[i % 2][1 + (i > 1)])
    picture.polygon([(34, 38), (46, 68), (22, 68)], FLAME[1])
    picture.polygon([(34, 48), (41, 68), (27, 68)], FLAME[3])
    big_top(picture, 34, 34, 30, (PLUM, PAPER))
    return outlined(picture)


def mask_booth() -> Picture:
    picture = Picture(64, 60)
    block(picture, 6, 12, 52, 48, WOOD[1:])
    picture.rect(9, 14, 46, 32, FLAME[1])
    picture.paste(mask(), 6, 17)
    picture.paste(pleated(8, (ROSE, TEAL)), 37, 24)
    awning(picture, (8, 46), (48, 3), 6, (TEAL,))
    awning(picture, (2, 2), (60, 11), 6, (TEAL, PAPER))
    return outlined(picture)


def lantern_tree() -> Picture:
    picture = Picture(88, 96)
    for tip in ((20, 38), (46, 24), (68, 40)):
        limb(picture, [(43, 96), (46, 54), tip], (5, 1.5), WOOD[:3])
    foliage(picture, [(44, 19, 22, 14), (21, 33, 16, 11), (66, 34, 17, 11), (42, 36, 14, 8)],
            PLUM[:4], 4)
    outlined(picture)
    for i, (x, y) in enumerate(((13, 50), (29, 56), (60, 55), (75, 49))):
        picture.rect(x, 43, 1, y - 42, BRASS[1])
        lantern(picture, (x, y), 5, 5, GLOWS[i % 2])
    return picture


def drum() -> Picture:
    picture = Picture(32, 40)
    picture.line([(4, 39), (24, 20), (6, 20), (26, 39)], WOOD[2], 2)
    ball(picture, (16, 15), 13, 13, PLUM[1:4])
    ball(picture, (16, 15), 10, 10, PAPER[2:4])
    for i in range(10):
        picture.dot(*around((16, 15), 11.5, i * math.tau / 10), BRASS[4])
    picture.line([(20, 39), (29, 22)], WOOD[4])
    return outlined(picture)


def rockets() -> Picture:
    picture = Picture(32, 44)
    for x, y, ramp in ((7, 14, TEAL), (16, 8, PLUM), (25, 17, INDIGO)):
        picture.line([(x, y + 10), (16, 42)], WOOD[4])
        cylinder(picture, x - 3, y, 6, 13, ramp[1:])
        cylinder(picture, x - 3, y + 5, 6, 2, PAPER[2:])
        ball(picture, (x, y - 1), 4, 3, PAPER[1:])
    cylinder(picture, 8, 34, 16, 10, WOOD[1:])
    return outlined(picture)


def wall_fans() -> Picture:
    picture = Picture(80, 56)
    for x, y, radius, ramps in ((0, 14, 16, (PLUM, TEAL)), (50, 24, 14, (INDIGO, ROSE)),
                                (22, 2, 22, (TEAL, PLUM))):
        picture.paste(pleated(radius, ramps), x, y)
    return picture


def lantern_pole(frame: int) -> Picture:
    picture = Picture(36, 68)
    limb(picture, [(6, 68), (2, -4), (23, 5)], (2, 1), WOOD[2:])
    x = 23 + round(math.sin(phase(frame)))
    picture.line([(23, 5), (x, 10)], BRASS[2])
    lantern(picture, (x, 9), 9, 9, GLOWS[0])
    return outlined(picture)


def lantern_string(frame: int) -> Picture:
    picture = Picture(128, 36)
    for i, (x, y) in enumerate(swag(picture, (0, 1), (127, 1), 14, 18, BRASS[2])):
        lantern(picture, (x + round(math.sin(phase(frame) + i)), y + 1), 6, 5 + i % 2, GLOWS[i % 3])
    return picture


def carp_kite(frame: int) -> Picture:
    picture = Picture(56, 72)
    for y, ramp in ((10, TEAL), (28, ROSE)):
        for i, half in enumerate("3445566666666666555554444333222234567"):
            middle = y + math.sin(i / 6 - phase(frame) + y) * i / 14
            for dy in range(-int(half), int(half)):
                scale = 10 < i < 30 and (i + abs(dy % 4 - 2)) % 4 == 0
                picture.dot(48 - i, middle + dy, ramp[4 if scale or i < 2 else 3 - (dy > 1)])
        picture.stamp(41, y - 3, "444 4k4 444", legend(PAPER) | {"k": INK})
    cylinder(picture, 50, 2, 2, 70, WOOD[3:])
    return outlined(picture)


def balloons(frame: int) -> Picture:
    picture = Picture(40, 64)
    places = [(x + math.sin(phase(frame) + x), y)
              for x, y in ((20, 10), (10, 19), (30, 20), (19, 26))]
    for place, ramp in zip(places, (PLUM, TEAL, INDIGO, ROSE)):
        ball(picture, place, 7, 8, ramp[1:])
    outlined(picture)
    strings = picture.blank()
    for place in places:
        strings.line([place, (20, 58)], PAPER[1])
    block(strings, 17, 58, 7, 6, BRASS)
    strings.paste(picture)
    return strings


def carousel(frame: int) -> Picture:
    picture = Picture(104, 96)
    cylinder(picture, 42, 48, 20, 42, FLAME[:4])
    horse = """...........4.4.. ..........c4444. .........cc44k44 .........c444.44 cc......c4444...
               .c444ddd44444... c.444ddd44444... ..33333333333... ..33......3.33.. .33.......3..3..
               .3........3....."""
    for i, x in enumerate((18, 41, 64, 86)):
        cylinder(picture, x, 48, 2, 42, BRASS[2:])
        picture.stamp(x - 6, 67 + round(math.sin(phase(frame + i)) * 4), horse,
                      legend(PAPER) | {"c": BRASS[2], "d": DYES[i][2], "k": INK})
    cylinder(picture, 6, 89, 92, 7, PLUM[:4])
    big_top(picture, 52, 49, 48, (ROSE, PAPER))
    return outlined(picture)


def burst(picture: Picture, centre: Point, radius: float, age: float, glow: Ramp) -> None:
    """A firework's trails, which droop and shorten as `age` goes from 0 to 1."""
    for count, reach in ((22, radius), (11, radius * 0.58)):
        for ray in range(count):
            for i in range(int(reach * age ** 2 * 0.8), int(reach * (0.35 + age * 0.65))):
                x, y = around(centre, i, ray * math.tau / count + reach)
                tone = int(i / (reach * (0.35 + age * 0.65)) * 4.4 - 0.6 - (age > 0.9))
                size = 1 + (tone > 1)
                if tone > 0 or i % 2:
                    picture.rect(x, y + i * i * age / radius / 5, size, size, glow[max(tone, 0)])


def _firework(frame: int, glow: Ramp) -> Picture:
    picture = Picture(96, 96)
    burst(picture, (48, 44), 42, (frame + 1) / FRAME_COUNT, glow)
    return picture


def rose_firework(frame: int) -> Picture:
    return _firework(frame, GLOWS[0])


def teal_firework(frame: int) -> Picture:
    return _firework(frame, GLOWS[1])


def still_wheel() -> Picture:
    """For the backdrop, with its cabins drawn on."""
    picture, hub = Picture(232, 256), (116, 108)
    rim = [around(hub, 100, (i + 0.5) * math.tau / 12) for i in range(12)]
    for i in range(12):
        picture.line([around(hub, 40, i * math.tau / 12), rim[i],
                      around(hub, 40, (i + 1) * math.tau / 12)], INDIGO[3])
        picture.line([hub, rim[i]], PAPER[1], 2)
    for radius, thickness in ((102, 4), (86, 2), (41, 3)):
        ring(picture, hub, radius, thickness, PAPER[2])
    for foot in (-62, -40, 40, 62):
        limb(picture, [hub, (116 + foot / 2, 182), (116 + foot, 256)], (2.5, 3.5), TEAL[1:4])
    for i, (x, y) in enumerate(rim):
        _gondola(picture, round(x), round(y), DYES[i % 4])
    picture.paste(pleated(18, (ROSE, TEAL)), 98, 90)
    awning(picture, (68, 232), (96, 8), 8, (ROSE, PAPER))
    outlined(picture)
    for i in range(48):
        x, y = around(hub, 85, i * math.tau / 48)
        picture.ellipse(x, y, 2, 2, FLAME[4 if i % 4 == 0 else 2])
    for i in range(12):
        for step in range(4):
            x, y = around(hub, 28 + step * 14, (i + 0.5) * math.tau / 12)
            picture.rect(x - 1, y - 1, 3, 3, GLOWS[i % 2][3 if step == 0 else 1])
    return picture


def _gondola(picture: Picture, x: int, y: int, ramp: Ramp) -> None:
    car = Picture(24, 28)
    ball(car, (12, 17), 10, 9, ramp[1:4])
    car.fill(car.ys < 17, CLEAR)
    car.rect(3, 8, 18, 9, ramp[1])
    for left in (5, 13):
        arch(car, left, 9, 6, 8, FLAME[3])
    cone(car, (12, 9), 12, 9, ramp[1:])
    picture.paste(car, x - 12, y - 2)


def _turning(name: str, radius: int, cabins: int) -> Prop:
    frames = [_wheel(radius, cabins, frame / WHEEL_FRAMES) for frame in range(WHEEL_FRAMES)]
    return Prop(name, frames, WHEEL_FRAME_MS)


def _wheel(radius: int, cabins: int, turned: float) -> Picture:
    """It has no cabins: those are platforms, one at the end of each spoke."""
    picture, hub = Picture(2 * radius + 16, 2 * radius + 16), (radius + 8, radius + 8)

    def at(share: float, spoke: float) -> Point:
        return around(hub, radius * share, -(spoke + turned) * math.tau / cabins)

    for i in range(cabins):
        picture.line([at(0.4, i - 0.5), at(0.84, i), at(0.4, i + 0.5)], INDIGO[3])
        picture.line([hub, at(1, i)], PAPER[1], 2)
    for share, thickness in ((1, 3), (0.85, 2), (0.41, 2)):
        ring(picture, hub, radius * share + 1, thickness, PAPER[1])
    picture.paste(pleated(16, (ROSE, TEAL)), hub[0] - 16, hub[1] - 16)
    outlined(picture)
    for i in range(cabins):
        for step in range(4):
            picture.ellipse(*at(0.85, i + step / 4), 2, 2, GLOWS[0][2])
            picture.ellipse(*at(0.25 + step * 0.15, i), 2, 2, GLOWS[1][2])
    return picture


def _legs(height: int) -> Picture:
    """The hub goes at the middle of the top edge."""
    picture, middle = Picture(height * 3 // 4, height), height * 3 // 8
    for share in (-0.33, -0.22, 0.22, 0.33):
        foot = share * height
        limb(picture, [(middle, 3), (middle + foot / 2, height / 2), (middle + foot, height)],
             (2.5, 3.5), INDIGO[:3])
    return outlined(picture)
