"""The doors at which he is too late. Something shiny hangs in each window."""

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


def courses(width: int, height: int, ramp: str, block: tuple[int, int]) -> Picture:
    def shader(x: float, y: float) -> str:
        course, down = divmod(int(y + height / 2), block[1])
        column, along = divmod(int(x + width / 2) + course % 2 * block[0] // 2, block[0])
        if down == block[1] - 1 or along == 0:
            return ramp[0]
        return pick(ramp, 0.25 + (column * 7 + course * 5) % 4 / 9 + 0.25 * (down == 0))
    return shaded(width, height, shader)


def _roof(house: House) -> Picture:
    roof = courses(70, 26, house.roof, (5, 5))
    for y in range(roof.height):
        slope = (roof.height - 1 - y) * 3 // 5
        box(roof, 0, y, slope, 1, ".")
        box(roof, roof.width - slope, y, slope, 1, ".")
    box(roof, 15, 0, 40, 2, house.roof[-1])
    return roof


def door(ramp: str) -> Picture:
    image = blank(18, 32)
    oval(image, (0, 0, 18, 18), ramp[1])
    box(image, 0, 9, 18, 23, ramp[1])
    for plank in (4, 9, 13):
        box(image, plank, 2, 1, 30, ramp[0])
    box(image, 16, 7, 1, 24, ramp[3])
    box(image, 5, 18, 8, 3, "j")
    box(image, 6, 19, 6, 1, "k")
    oval(image, (13, 13, 3, 3), "jlm")
    return image


def _window(frame: int) -> Picture:
    """In its place on a picture of the whole house."""
    image = blank(*SIZE)
    polygon(image, [(41, 41), (57, 41), (57, 56), (41, 56)], "7", "k")
    box(image, 42, 42, 15, 14, "I")
    for x, drop in ((45, 5), (49, 8), (53, 4)):
        line(image, [(x, 42), (x, 42 + drop)], "L")
        glints = frame == x // 4 % 4 * 2
        oval(image, (x - 1, 42 + drop, 3, 4), "#" if glints else "jlm" if x == 49 else "pqr")
    for x in (42, 48, 55):
        line(image, [(x, 57), (x, 53), (x + 1, 52), (x + 2, 53), (x + 2, 54)], "h")
    polygon(image, [(39, 57), (59, 57), (58, 60), (40, 60)], "g", "k")
    return image


def _draw(house: House, frame: int) -> Picture:
    image = stamp(blank(*SIZE), courses(58, 40, house.wall, house.block), 7, 31)
    box(image, 7, 33, 58, 3, house.wall[0])
    stamp(image, courses(9, 10, house.wall, (5, 3)), 44, 2)
    lay(image, _roof(house), 1, 8)
    lay(image, door(house.door), 14, 38)
    box(image, 11, 69, 24, 2, "R")
    lay(image, _window(frame), 0, 0)
    return outlined(image)


def _guards_van(frame: int) -> Picture:
    image = blank(*SIZE)
    for x in (8, 47):
        oval(image, (x, 56, 15, 15), "nopq")
        oval(image, (x + 2, 58, 11, 11), "n")
        oval(image, (x + 5, 61, 5, 5), "jlm")
    box(image, 1, 57, 70, 2, "p")
    for x in (1, 69):
        box(image, x, 55, 2, 6, "q")
    lay(image, courses(62, 4, "nnoo", (12, 4)), 5, 56)
    lay(image, courses(60, 22, "EFFF", (5, 30)), 6, 34)
    lay(image, courses(60, 15, "5667", (5, 30)), 6, 19)
    box(image, 6, 34, 60, 1, "l")
    box(image, 53, 6, 3, 10, "o")
    box(image, 52, 5, 5, 2, "p")
    lay(image, courses(22, 8, "5667", (22, 9)), 13, 8)
    for x in (15, 22, 29):
        box(image, x, 10, 4, 3, "I")
    polygon(image, [(11, 8), (15, 6), (32, 6), (36, 8)], "p", "k")
    polygon(image, [(2, 20), (5, 17), (14, 15), (57, 15), (66, 17), (69, 20)], "p", "k")
    line(image, [(5, 17), (14, 15), (57, 15), (66, 17)], "q")
    line(image, [(2, 20), (69, 20)], "o")
    lay(image, door("efgh"), 14, 24)
    for y in (58, 63, 68):
        polygon(image, [(17, y), (30, y), (30, y + 1), (17, y + 1)], "h", "k")
    for x in (16, 31):
        box(image, x, 57, 1, 14, "g")
    lay(image, _window(frame), 0, -14)
    polygon(image, [(67, 27), (70, 27), (70, 32), (67, 32)], "j", "k")
    box(image, 68, 28, 2, 4, "ml"[frame // 2 % 2])
    return outlined(image)


def _stage_door(frame: int) -> Picture:
    image = blank(*SIZE)
    oval(image, (21, 2, 30, 28), "5667")
    stamp(image, courses(62, 52, "899PP", (8, 4)), 5, 19)
    lay(image, courses(68, 5, "5667", (6, 5)), 2, 15)
    # The masks of comedy and tragedy.
    for x, ramp, corners in ((27, "jllm", 10), (36, "qr##", 12)):
        oval(image, (x, 5, 9, 9), ramp, "k")
        for eye in (2, 6):
            box(image, x + eye, 8, 1, 1, "k")
        line(image, [(x + 2, corners), (x + 3, 11), (x + 5, 11), (x + 6, corners)], "k")
    lay(image, door("ABBC"), 14, 38)
    polygon(image, [(22, 41), (23, 44), (26, 44), (24, 46), (25, 49), (22, 47), (19, 49), (20, 46),
                    (18, 44), (21, 44)], "l")
    box(image, 11, 69, 24, 2, "R")
    polygon(image, [(12, 25), (33, 25), (37, 34), (8, 34)], "L", "k")
    for stripe in range(4):
        polygon(image, [(13 + 6 * stripe, 25), (14 + 6 * stripe, 25), (12 + 8 * stripe, 34),
                        (9 + 8 * stripe, 34)], "N")
    for bulb in range(8):
        box(image, 8 + 4 * bulb, 35, 2, 2, "m" if (bulb + frame) % 4 == 0 else "j")
    polygon(image, [(43, 23), (55, 23), (55, 36), (43, 36)], "7", "k")
    oval(image, (45, 25, 9, 7), "FFG")
    box(image, 49, 27, 2, 5, "b")
    box(image, 45, 33, 9, 1, "9")
    lay(image, _window(frame), 0, 1)
    return outlined(image)


def _post_office(frame: int) -> Picture:
    image = _draw(House("post_office", "5667", (8, 4), "aabbc", "ijjl"), frame)
    polygon(image, [(24, 13), (47, 13), (47, 28), (24, 28)], "7", "k")
    line(image, [(24, 13), (35, 22), (36, 22), (47, 13)], "5")
    oval(image, (33, 19, 6, 6), "JLM")
    return image


def sprites() -> list[Sprite]:
    frames = range(GLINT_FRAMES)
    homes = {house.name: [_draw(house, frame) for frame in frames] for house in HOUSES}
    homes["guards_van"] = [_guards_van(frame) for frame in frames]
    homes["stage_door"] = [_stage_door(frame) for frame in frames]
    homes["post_office"] = [_post_office(frame) for frame in frames]
    return [Sprite(f"thing.{name}.idle", pictures, 5, anchor=(23, 71))
            for name, pictures in homes.items()]
