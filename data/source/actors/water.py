"""Water at three ages: a bright stream, a dark pond with lilies, and ice. And a sluice."""

import math
from collections.abc import Callable

from .paint import (Picture, ball, blank, box, centred, dot, inked, line, outlined, polar,
                    recoloured, shaded, stamp)
from .slab import DEPTH, SHEAR, face, ghost, laid_flat, slab, slab_sprite
from .sprite import Sprite

# Every texture repeats at this length both ways, as src/sim/things/kinds/water_ice.c expects.
PERIOD, FRAMES = 32, 8
SIZE = (48, 60)
REPEAT = (2, 10, PERIOD, PERIOD)
# From the depths to the foam.
STREAM, POND = "bcdd#", "naABC"
# Where each ripple starts on its line, and its length.
RIPPLES = {1: (3, 7), 4: (19, 10), 7: (8, 5), 9: (26, 8), 12: (12, 9), 14: (29, 4)}

Texture = Callable[[int, int], str]


def _ripple(along: int, across: int) -> int:
    """2 at a ripple's tip, 1 on the rest of it, and otherwise 0."""
    start, length = RIPPLES.get(across % DEPTH, (0, 0))
    into = (along - start - across // DEPTH * 13) % PERIOD
    return 0 if into >= length else 2 if into >= length - 3 else 1


def _body(front: Texture, top: Texture) -> Picture:
    """Water has no side and no outline, since it lies against its banks."""
    image = blank(SIZE[0] + SHEAR, SIZE[1] + DEPTH)
    stamp(image, laid_flat(face(SIZE[0], DEPTH, top)))
    return stamp(image, face(*SIZE, front), SHEAR, DEPTH)


def _stream(way: int, travel: int) -> Picture:
    def front(x: int, y: int) -> str:
        along = x * way - travel
        return "#D"[along % 16 < 6] if y == 0 else "bcd"[_ripple(along, y + 2)]
    return _body(front, lambda x, y: "cd#"[_ripple(x * way - travel, y)] if y else "d")


def _pond(way: int, travel: int) -> Picture:
    """It is nearly still, and darkens fast. Red leaves float on it, for it kills."""
    sway = round(1.4 * math.sin(2 * math.pi * travel / PERIOD)) * way

    def top(x: int, y: int) -> str:
        leaf = {(6, 5): "u", (7, 5): "v", (8, 5): "u", (6, 6): "t", (7, 6): "t", (22, 11): "3",
                (23, 11): "u", (24, 11): "u", (23, 12): "t"}.get(((x - sway) % PERIOD, y))
        return leaf or ("ABB"[_ripple(x + (sway if y % 2 else -sway), y)] if y else "a")

    def front(x: int, y: int) -> str:
        if (x % PERIOD, (y + travel) % PERIOD) in ((9, 14), (25, 27)) and y >= REPEAT[1]:
            return "B"
        return "BC"[(x + 2 * sway) % 16 < 5] if y == 0 else "Aa"[y + 2 * ((x + y) % 2) > 7]
    return _body(front, top)


def _torrent(ramp: str, way: int, travel: int) -> Picture:
    """It runs down the picture, or up."""
    def front(x: int, y: int) -> str:
        streak = _ripple(y * way - travel, x) or _ripple(y * way - travel + 9, x - 1)
        return ramp[2 + streak] if streak else ramp[1 if x % 8 < 6 else 0]

    def top(x: int, y: int) -> str:
        return ramp[(1, 3, 4)[_ripple(x + (travel if y % 2 else -travel), y)]]

    image = _body(front, top)
    for x in range(SHEAR):
        stamp(image, face(1, SIZE[1], lambda _, y: ramp[_ripple(y * way - travel, 5 * x)]), x,
              2 * x + 1)
    return image


def _sheet() -> Picture:
    def top(x: int, y: int) -> str:
        gleam = (x + 2 * y) % PERIOD
        return "d" if y == 0 else "#" if gleam < 5 or gleam in (8, 9) else "D"

    def front(x: int, y: int) -> str:
        gleam = (x + y) % PERIOD
        if y < 2 or (y < 2 + (5, 3, 0, 0, 0, 2, 0, 0, 7, 4, 1, 0, 0, 3, 0, 0)[x % 16]):
            return "#D"[y > 1]
        is_bubble = (x % PERIOD, y % PERIOD) in ((6, 12), (21, 19), (22, 19), (13, 27))
        return "D" if gleam in (14, 15, 16, 19) or is_bubble else "dc"[y > SIZE[1] - 3]

    return recoloured(slab(face(*SIZE, front), face(SIZE[0], DEPTH, top),
                           face(SHEAR, SIZE[1], lambda x, y: "c")), "k", "b")


def _icefall() -> Picture:
    """Tiers of icicles, which look as if they could be climbed."""
    def front(x: int, y: int) -> str:
        drop = (y + (0, 11, 21, 6)[x // 8 % 4]) % PERIOD
        off = abs(x % 8 - 3.5)
        return "cd"[drop < 26] if off > 4.2 - drop / 8 else "#" if x % 8 in (4, 5) else "D"

    return recoloured(slab(face(*SIZE, front), face(SIZE[0], DEPTH, lambda x, y: "#"),
                           face(SHEAR, SIZE[1], lambda x, y: "cd"[x % 4 == 1])), "k", "b")


def _foam(frame: int, blobs: tuple[tuple[int, int, int], ...], lean: float) -> Picture:
    """Each blob is a place and a size. Drops fly up from them, and `lean` forward."""
    image = blank(48, 48)
    for index, (x, y, size) in enumerate(blobs):
        swell = size + (0, 1, 2, 1)[(frame + index) % 4]
        stamp(image, ball(swell, swell, "dD##"), x - swell // 2, y - swell // 2)
    image = outlined(image, "c")
    for index, (x, y, _) in enumerate(blobs):
        age = (frame + 3 * index) % FRAMES
        box(image, round(x + (lean + index % 3 - 1) * age), y - 6 - age * (9 - age) // 2, 2, 2, "#")
    return image


def _crystals(frame: int) -> Picture:
    image = blank(48, 48)
    for index, (x, y) in enumerate(((20, 19), (23, 25), (26, 31), (28, 37), (27, 43))):
        reach = 4 + (frame + 3 * index) % 4 * 2
        for degrees in (-25, 20, 70):
            line(image, [(x, y), polar((x, y), degrees, reach - abs(degrees) / 30)], "#")
    return outlined(image, "d")


def _shards(frame: int) -> Picture:
    image = blank(48, 64)
    for index, (x, y) in enumerate(((10, 18), (18, 24), (5, 27), (14, 32), (21, 20))):
        age = (frame + 3 * index) % FRAMES
        size = 7 - age // 2
        shard = shaded(size, size, lambda u, v: "D#"[u > 0] if 2 * abs(u) < size / 2 - v else ".")
        stamp(image, inked(shard, "c"), x - age // 2, y + age * age // 2)
    return image


def _lily(ramp: str, bloom: int) -> Picture:
    def pad(x: float, y: float) -> str:
        reach = (x / 18) ** 2 + (y / 6) ** 2
        if reach > 1 or (x > 3 and abs(y - x / 6) < x / 12):
            return "."
        return ramp[0] if reach > 0.6 and y > 1 else ramp[2 if reach > 0.6 else 1]

    image = stamp(blank(40, 24), outlined(shaded(40, 16, pad), "E"), 0, 7)
    flower = blank(15, 11)
    for degrees in (15, 165, 50, 130, 90):
        line(flower, [(7, 9), polar((7, 9), degrees, bloom)], "N#"[degrees % 40 == 10])
    dot(flower, 7, 8, "l")
    return stamp(image, outlined(flower, "L"), 3, 3)


def _bud() -> Picture:
    """Where a lily will float."""
    return shaded(40, 24, lambda x, y: "G" if 0.7 < (x / 17) ** 2 + ((y - 3) / 5.5) ** 2 < 1
                  and x % 6 < 3 else ".")


def _sluice(lift: int, degrees: float, ramp: str) -> Picture:
    """A gate in a frame, under the wheel that winds it up."""
    image = blank(28, 52)
    if lift:
        stamp(image, face(14, lift, lambda x, y: "dD#"[_ripple(y - int(degrees), x)]), 7, 51 - lift)
    stamp(image, face(14, 14, lambda x, y: "fgggh"[4 - y % 5]), 7, 37 - lift)
    box(image, 13, 12, 2, 26 - lift, "p")
    for x in (3, 21):
        stamp(image, face(4, 31, lambda u, _: "efgg"[u]), x, 20)
    stamp(image, face(26, 4, lambda _, y: "hggf"[y]), 1, 19)
    wheel = shaded(21, 21, lambda x, y: ramp[1 + (y < x)] if 6.4 < math.hypot(x, y) < 9 else ".")
    for spoke in range(6):
        line(wheel, [(10, 10), polar((10, 10), degrees + 60 * spoke, 10)], ramp[1])
    return stamp(outlined(image), inked(centred(wheel, ball(5, 5, ramp))), 2, 0)


def _area(name: str, frames: list[Picture], fps: int = 10) -> Sprite:
    return slab_sprite(name, frames, SIZE, fps, repeat=REPEAT)


def sprites() -> list[Sprite]:
    travels = range(0, PERIOD, PERIOD // FRAMES)
    wave = ((16, 23, 7), (22, 21, 8), (19, 30, 9), (26, 28, 10), (23, 38, 9), (29, 37, 9),
            (30, 44, 5))
    spray = ((7, 33, 8), (15, 30, 10), (24, 29, 11), (33, 32, 10), (19, 37, 9), (29, 38, 9),
             (39, 37, 7), (11, 39, 7))
    crests = {"idle": [_foam(frame, wave, 1) for frame in range(FRAMES)],
              "spray": [_foam(frame, spray, 0) for frame in range(FRAMES)],
              "crystals": [_crystals(frame) for frame in range(4)],
              "shards": [_shards(frame) for frame in range(FRAMES)]}
    lilies = {"idle": _lily("FGH", 7), "sink": _lily("EFG", 5), "dry": _bud()}
    return [
        Sprite("thing.water.idle", [face(64, 16, lambda x, y: "cd#"[_ripple(x, y)])],
               size=(64, 16), repeat=(0, 0, PERIOD, 16)),
        *(_area(f"{name}.{pose}", [paint(way, travel) for travel in travels], fps)
          for name, paint, fps in (("stream", _stream, 30), ("pond", _pond, 6))
          for pose, way in (("idle", 1), ("left", -1))),
        *(_area(f"{name}.{pose}", [_torrent(ramp, way, travel) for travel in travels], 30)
          for name, ramp in (("stream", STREAM), ("pond", POND))
          for pose, way in (("up", -1), ("down", 1))),
        _area("ice_sheet.idle", [_sheet()]),
        _area("ice_sheet.fall", [_icefall()]),
        _area("frost.idle", [ghost(recoloured(_sheet(), "b", "k"), "D")]),
        *(Sprite(f"thing.crest.{pose}", frames, 20, anchor=(24, 26))
          for pose, frames in crests.items()),
        *(Sprite(f"thing.lily.{pose}", [picture], anchor=(20, 17))
          for pose, picture in lilies.items()),
        Sprite("thing.sluice.idle", [_sluice(0, 0, "jlm")]),
        Sprite("thing.sluice.on", [_sluice(13, 15 * frame, "BCD") for frame in range(4)], 16),
    ]
