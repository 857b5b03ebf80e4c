"""Special ground and air: belt, block, wind and ice, and the false wall's icon."""

from .grids import grid
from .paint import Picture, ball, blank, box, centred, dot, inked, mirrored, stamp, turned
from .slab import DEPTH, SHEAR, bevelled, face, slab, slab_sprite
from .sprite import Sprite

TILE = 16
WIND_TILE, WIND_STEP = 48, 2
# The line, the start and the length of each streak, and how many laps it makes in one loop.
STREAKS = ((3, 5, 15, 1), (13, 30, 9, 1), (22, 14, 18, 2), (30, 41, 12, 1), (40, 22, 8, 1))


def _belt(way: int, travel: int) -> Picture:
    """The band has moved `travel` pixels. Only a running belt has lit arrows."""
    def along(x: int, sign: int = 1) -> int:
        return (x * (way or 1) - sign * travel) % TILE

    def front_pixel(x: int, y: int) -> str:
        if y < 3 or y > 12:
            return "q" if along(x, 1 if y < 3 else -1) % 8 < 2 else "o" if y in (0, 13) else "n"
        if y in (3, 12):
            return "k" if y == 3 else "o"
        arrow = (along(x) + int(abs(y - 7.5))) % TILE
        return "lm"[arrow == 3] if way and arrow < 4 else "o" if y < 6 else "p"

    front = face(64, TILE, front_pixel)
    roller = inked(centred(ball(8, 8, "pqr"), ball(2, 2, "n")))
    stamp(stamp(front, roller, -1, 3), roller, 55, 3)
    top = face(64, DEPTH, lambda x, y: "nnqppppp"[along(x) % 8])
    return slab(front, top, face(SHEAR, TILE, lambda x, y: "o" if y % 4 == 0 else "n"))


def _block(name: str, ramp: str) -> Picture:
    """Three cells each way, so that the middle one can repeat."""
    front, top, side = blank(48, 48), blank(48, DEPTH), blank(SHEAR, 48)
    for first in range(0, 48, TILE):
        stamp(top, bevelled(face(TILE, DEPTH, lambda x, y: ramp[2]), ramp[3], ramp[1]), first)
        stamp(side, bevelled(face(SHEAR, TILE, lambda x, y: ramp[1]), ramp[1], ramp[0]), 0, first)
        for second in range(0, 48, TILE):
            stamp(front, grid("ground", name), first, second)
    return slab(front, top, side)


def _streaks(frame: int) -> Picture:
    """They blow to the right. A dark edge keeps them in sight against a pale sky."""
    image = blank(WIND_TILE, WIND_TILE)
    for y, start, length, laps in STREAKS:
        for step in range(length):
            x = (start + step + frame * WIND_STEP * laps) % WIND_TILE
            if step > length // 3:
                dot(image, x, y, "#")
                dot(image, x, y + 1, "q")
            elif step % 2:
                dot(image, x, y, "r")
    return image


def _calm(frame: int) -> Picture:
    image = blank(WIND_TILE, WIND_TILE)
    for index, (y, x, _, _) in enumerate(STREAKS):
        box(image, x, y + (0, 1, 2, 1)[(frame + index) % 4], 2, 1, "r")
    return image


def _wind(pose: str, frames: list[Picture], fps: int) -> Sprite:
    return Sprite(f"thing.wind.{pose}", frames, fps, size=(WIND_TILE, WIND_TILE),
                  repeat=(0, 0, WIND_TILE, WIND_TILE))


def sprites() -> list[Sprite]:
    """A belt and a wind move a tile a second, and the game speeds them up."""
    rightwards = [_streaks(frame) for frame in range(WIND_TILE // WIND_STEP)]
    blowing = {"left": [mirrored(frame) for frame in rightwards], "right": rightwards,
               "up": [turned(frame, 1) for frame in rightwards],
               "down": [turned(frame, 3) for frame in rightwards]}
    blocks = {"idle": "OPRS", "dash": "ABCD", "swipe": "EFGH", "signal": "IJLM", "ram": "efgh"}
    return [
        *(slab_sprite(f"belt.{pose}", [_belt(way, step) for step in range(TILE if way else 1)],
                      (64, TILE), TILE, repeat=(9, 12, TILE, 1))
          for pose, way in (("idle", 0), ("left", -1), ("right", 1))),
        *(slab_sprite(f"block.{pose}", [_block(pose, ramp)], (48, 48), repeat=(TILE,) * 4)
          for pose, ramp in blocks.items()),
        _wind("idle", [_calm(frame) for frame in range(4)], 3),
        *(_wind(pose, frames, TILE // WIND_STEP) for pose, frames in blowing.items()),
        Sprite("thing.ice.idle", [grid("ground", "ice")]),
        Sprite("thing.ice.edge", [grid("ground", "icicles")]),
        Sprite("thing.false_wall.idle", [grid("ground", "false_wall")]),
    ]
