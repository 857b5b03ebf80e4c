"""The three doors at which he is too late. Something shiny hangs in each window."""

from dataclasses import dataclass

from actors.paint import Picture, blank, box, line, outlined, pick, shaded, stamp
from actors.shapes import lay, oval, polygon
from actors.sprite import Sprite

SIZE = (72, 72)
GLINT_FRAMES = 8


@dataclass(frozen=True)
class House:
    """Ramps, and the size of what the wall is built from."""

    name: str
    wall: str
    block: tuple[int, int]
    roof: str
    door: str


HOUSES = (House("cottage", "PQRRS", (11, 6), "fgghh", "ABBC"),
          House("cabin", "effgg", (31, 5), "noopp", "EFFG"),
          House("lodge", "e1122", (8, 4), "aabbc", "IJJL"))


def _courses(width: int, height: int, ramp: str, block: tuple[int, int]) -> Picture:
    def shader(x: float, y: float) -> str:
        course, down = divmod(int(y + height / 2), block[1])
        column, along = divmod(int(x + width / 2) + course % 2 * block[0] // 2, block[0])
        if down == block[1] - 1 or along == 0:
            return ramp[0]
        return pick(ramp, 0.25 + (column * 7 + course * 5) % 4 / 9 + 0.25 * (down == 0))
    return shaded(width, height, shader)


def _roof(house: House) -> Picture:
    roof = _courses(70, 26, house.roof, (5, 5))
    for y in range(roof.height):
        slope = (roof.height - 1 - y) * 3 // 5
        box(roof, 0, y, slope, 1, ".")
        box(roof, roof.width - slope, y, slope, 1, ".")
    box(roof, 15, 0, 40, 2, house.roof[-1])
    return roof


def _draw(house: House, frame: int) -> Picture:
    image = stamp(blank(*SIZE), _courses(58, 40, house.wall, house.block), 7, 31)
    box(image, 7, 33, 58, 3, house.wall[0])
    stamp(image, _courses(9, 10, house.wall, (5, 3)), 44, 2)
    lay(image, _roof(house), 1, 8)
    door = blank(18, 32)
    oval(door, (0, 0, 18, 18), house.door[1])
    box(door, 0, 9, 18, 23, house.door[1])
    for plank in (4, 9, 13):
        box(door, plank, 2, 1, 30, house.door[0])
    box(door, 16, 7, 1, 24, house.door[3])
    box(door, 5, 18, 8, 3, "j")
    box(door, 6, 19, 6, 1, "k")
    oval(door, (13, 13, 3, 3), "jlm")
    lay(image, door, 14, 38)
    box(image, 11, 69, 24, 2, "R")
    polygon(image, [(41, 41), (57, 41), (57, 56), (41, 56)], "7", "k")
    box(image, 42, 42, 15, 14, "I")
    for x, drop in ((45, 5), (49, 8), (53, 4)):
        line(image, [(x, 42), (x, 42 + drop)], "L")
        glints = frame == x // 4 % 4 * 2
        oval(image, (x - 1, 42 + drop, 3, 4), "#" if glints else "jlm" if x == 49 else "pqr")
    for x in (42, 48, 55):
        line(image, [(x, 57), (x, 53), (x + 1, 52), (x + 2, 53), (x + 2, 54)], "h")
    polygon(image, [(39, 57), (59, 57), (58, 60), (40, 60)], "g", "k")
    return outlined(image)


def sprites() -> list[Sprite]:
    return [Sprite(f"thing.{house.name}.idle",
                   [_draw(house, frame) for frame in range(GLINT_FRAMES)],
                   5, anchor=(23, 71)) for house in HOUSES]
