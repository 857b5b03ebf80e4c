"""The hermit crab that wears the lighthouse's lamp as a shell. Only his claw and bubbles kill."""

import math

from actors.grids import grid
from actors.paint import (Picture, blank, box, centred, dot, flipped, line, mirrored, outlined,
                          pick, shaded, stamp, tube)
from actors.shapes import lay, marking, oval
from actors.slab import face

FRAME = (64, 48)


def _legs(step: int) -> Picture:
    """Those on the right."""
    image = blank(*FRAME)
    for index, (knee, toe) in enumerate((((58, 32), 60), ((52, 37), 53), ((44, 40), 44))):
        lift = 2 if (step + 2 * index) % 4 == 1 else 0
        joints = [(38, 38, 2.2), (knee[0], knee[1] - lift, 2.6), (toe + 2, 42 - lift, 1.8),
                  (toe, 46.5 - lift, 0.8)]
        spine = [(x + (u - x) * t / 12, y + (v - y) * t / 12, r + (s - r) * t / 12)
                 for (x, y, r), (u, v, s) in zip(joints, joints[1:]) for t in range(13)]
        leg = blank(*FRAME)
        tube(leg, spine, lambda along, lit: pick("677" if along > 0.82 else "22334", lit))
        lay(image, leg.crop((0, 0, FRAME[0] - 1, FRAME[1] - 1)), 0, 0)
    return image


def _glass(x: int, y: int) -> str:
    if x in (0, 1, 8, 31, 38, 39):
        return "j" if x < 20 else "l"
    return "c" if (x + y) % 15 in (9, 10, 12) and abs(x - 19.5) > 12 else "b" if x > 31 else "a"


def _lamp() -> Picture:
    """It is dark, so that his head stands out against it."""
    image = blank(*FRAME)
    oval(image, (29, 1, 6, 5), "jlm")
    oval(image, (11, 4, 42, 20), "AABBBBC", "k")
    stamp(image, face(40, 21, _glass), 12, 13)
    for y, rim in ((12, "mlj"), (33, "mllji")):
        lay(image, face(46, len(rim), lambda x, y: rim[y]), 9, y)
    for x in range(12, 54, 5):
        dot(image, x, 35, "i")
    for x, y in ((16, 7), (21, 5)):
        lay(image, grid("lighthouse", "barnacle"), x, y, "A")
    stamp(image, grid("lighthouse", "seaweed"), 44, 9)
    return image


def _head(glance: int) -> Picture:
    image = blank(*FRAME)
    for x in (26, 36):
        stamp(image, face(2, 6, lambda x, y: "34"[x]), x, 17)
    oval(image, (18, 21, 28, 14), "223334", "1")
    marking(image, (22, 28, 20, 8), "677")
    line(image, [(27, 31), (29, 29), (34, 29), (36, 31)], "k")
    for x in (29, 34):
        dot(image, x, 30, "#")
    eye = grid("lighthouse", "crab_eye")
    for x, picture in ((22, eye), (34, mirrored(eye))):
        lay(image, picture, x, 10)
        box(image, x + 3 + glance, 13, 2, 3, "k")
    return image


def _crab(frame: int) -> Picture:
    image = stamp(_legs(frame), mirrored(_legs(frame + 1)))
    oval(image, (22, 34, 20, 9), "1223", "k")
    bob = frame % 2
    lay(image, _lamp(), 0, bob)
    lay(image, _head((0, 1, 0, -1)[frame]), 0, bob)
    return outlined(image)


def _finger(thickness: int, gape: int, ramp: str) -> Picture:
    """The upper half of a claw. Its toothed edge rises by `gape` from hinge to tip."""
    def shell(x: int, y: int) -> str:
        along = (x - 6) / 25
        if not 0 < along < 1:
            return "."
        edge = 16 - gape * along - 2.5 * math.sin(math.pi * max(0, 2 * along - 1))
        back = 16 - gape * along - thickness * math.sin(math.pi * along ** 1.15) ** 0.6
        if back <= y < edge:
            return pick(ramp, (edge - y) / (edge - back) - 0.01)
        tooth = 18 <= x <= 27 and edge <= y < edge + (1, 2, 1, 0)[(x - 18) % 4]
        return "#" if tooth else "."
    return face(32, 32, shell)


def _claw(gape: int) -> Picture:
    image = blank(32, 32)
    oval(image, (1, 12, 8, 10), "stuu")
    lay(image, flipped(_finger(8, gape, "uutt")), 0, 1)
    lay(image, _finger(11, gape // 2, "tuuuv"), 0, 0)
    oval(image, (4, 8, 15, 17), "ttuuv", "s")
    for x, y in ((11, 11), (14, 13), (10, 15)):
        box(image, x, y, 2, 1, "w")
    return outlined(image)


def _bubble(width: int, height: int) -> Picture:
    """Boiling, and red as all that kills is."""
    def film(x: float, y: float) -> str:
        nx, ny = 2 * x / width, 2 * y / height
        reach = math.hypot(nx, ny)
        if reach > 1:
            return "."
        if math.hypot(nx - 0.3, ny + 0.35) < 0.26:
            return "#"
        if reach > 0.78:
            return "v" if nx > ny else "u"
        return "w" if reach > 0.55 and ny - nx > 0.75 else "u" if reach > 0.55 else "t"
    return outlined(centred(blank(16, 16), shaded(width, height, film)))


def strips() -> dict[str, list[Picture]]:
    return {
        "crab": [_crab(frame) for frame in range(4)],
        "claw": [_claw(9), _claw(0)],
        "bubble": [_bubble(*size) for size in ((14, 14), (14, 12), (12, 12), (12, 14))],
    }
