"""The three engines. Line 0 of their pictures is the rail, so all the others are negative."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from worlds.brushes import arch, block, cylinder
from worlds.picture import CLEAR, Picture, Point, Ramp

from .fittings import barrel, frame, nameplate, rivets, rounded
from .gear import FRAMES, bogie, buffer, turned
from .palette import BRASS, CANVAS, INK, IRON, LAMPLIGHT, LIVERIES, TILE, WOOD, Livery
from .piece import SCENERY, SOLID, Piece

COLUMNS, LINES = 22, 11
STROKE = 2 * FRAMES  # frames to a turn of the driving wheels
CAB, BOILER, SMOKEBOX, NOSE, BUFFERS = 16, 96, 256, 304, 336
FOOTPLATE, BOILER_TOP, CAB_TOP = -48, -96, -128


class Design(NamedTuple):
    # How high it is solid, in tiles above the rail, in each column from the cab to the buffers.
    outline: str
    drivers: Sequence[int]
    radius: int


def _cab(picture: Picture, livery: Livery, windows: int) -> None:
    paint, width = livery.paint, BOILER - CAB
    block(picture, CAB, CAB_TOP, width, FOOTPLATE - CAB_TOP, paint[1:4])
    barrel(picture, CAB, CAB_TOP, width, 11, livery.roof)
    picture.rect(CAB, CAB_TOP + 11, width, 1, INK)
    pane = (width - 12) // windows
    for x in range(CAB + 8, BOILER - pane + 1, pane):
        rounded(picture, x, -112, pane - 4, 28, BRASS[2])
        rounded(picture, x + 2, -110, pane - 8, 24, WOOD[0])
        picture.rect(x + 2, -94, pane - 8, 7, WOOD[1])
        picture.rect(x + 2, -89, pane - 8, 3, LAMPLIGHT[0])
    picture.stamp(BOILER - pane + 1, -101, """
        ..iiiiii...... .iiiiiiii..... .iiibbiiiiii.. .gwwkkkww..... ggwwkwkkww....
        .gwwwkkkkwww.. .gwwwwwwwwwwkk .ggwwwwwwwww.. ..gggwwww..... ..bbbbbbb.....
        .iiibbbiii.... iiiiibiiiiww.. iiiiiiiiiiww.. iiiiiiiiii.... iiiiiiiiii....""",
                  {"i": IRON[3], "b": BRASS[2], "g": CANVAS[1], "w": CANVAS[3], "k": INK})
    rounded(picture, CAB + 6, -79, width - 12, 26, BRASS[2])
    rounded(picture, CAB + 7, -78, width - 14, 24, livery.trim[2])
    nameplate(picture, CAB + width // 2, -70, f"No{LIVERIES.index(livery) + 1}", livery.trim[0])


def _boiler(picture: Picture, livery: Livery) -> None:
    height = FOOTPLATE - BOILER_TOP
    barrel(picture, BOILER, BOILER_TOP, SMOKEBOX - BOILER, height, livery.paint)
    barrel(picture, SMOKEBOX, BOILER_TOP, NOSE - SMOKEBOX, height, IRON)
    for x in (BOILER, 132, 218, SMOKEBOX - 3):
        barrel(picture, x, BOILER_TOP + 4, 3, height - 4, BRASS)
    rivets(picture, (SMOKEBOX + 4, NOSE - 5), range(-90, FOOTPLATE, 5), IRON[4])
    picture.rect(BOILER + 4, -82, NOSE - BOILER - 14, 1, IRON[5])
    picture.rect(BOILER + 4, -81, NOSE - BOILER - 14, 1, livery.paint[0])
    door = picture.blank()
    door.ellipse(NOSE, -72, 8, 22, IRON[1])
    door.ellipse(NOSE, -76, 5, 14, IRON[2])
    door.rect(NOSE + 6, -75, 5, 5, BRASS[2])
    door.fill(door.xs < NOSE, CLEAR)
    picture.paste(door)


def _chimney(picture: Picture, top: int) -> None:
    x = SMOKEBOX
    cylinder(picture, x, top, 32, BOILER_TOP - top, IRON[:4])
    cylinder(picture, x, BOILER_TOP - 3, 32, 3, BRASS[:4])
    cylinder(picture, x - 2, top, 36, 6, BRASS)
    picture.rect(x, top + 6, 32, 1, INK)
    picture.ellipse(x + 12, top - 8, 13, 5, BRASS[0])
    picture.ellipse(x + 12, top - 8, 11, 3.5, INK)


def _dome(picture: Picture, x: int) -> None:
    cylinder(picture, x, BOILER_TOP - TILE, 32, TILE, BRASS)
    picture.rect(x - 1, BOILER_TOP - 3, 34, 1, BRASS[0])
    cylinder(picture, x - 2, BOILER_TOP - 2, 36, 3, BRASS[:4])
    for radius, tone in ((13, 1), (11, 2), (7, 3), (3, 4)):
        picture.ellipse(x + 15 - radius / 4, BOILER_TOP - 26 + radius / 5, radius, radius / 2,
                        BRASS[tone])


def _headlamp(picture: Picture, x: int, y: int) -> None:
    block(picture, x, y, 10, 12, BRASS[:3])
    arch(picture, x + 2, y - 3, 6, 4, BRASS[1])
    picture.ellipse(x + 10, y + 6, 3, 5, LAMPLIGHT[3])


def _frames(picture: Picture, livery: Livery) -> None:
    trim = livery.trim
    picture.rect(CAB, FOOTPLATE, NOSE - CAB, 2 * TILE, IRON[0])
    rivets(picture, range(CAB + 4, NOSE, 8), (-40, -20), IRON[2])
    block(picture, CAB, FOOTPLATE, 40, 2 * TILE, trim[1:4])
    for y in (-36, -26):
        block(picture, CAB + 8, y, 22, 3, IRON[2:5])
    block(picture, NOSE, -32, BUFFERS - NOSE, TILE, trim[1:4])
    picture.rect(NOSE, -32, BUFFERS - NOSE, 4, livery.paint[3])
    rivets(picture, range(NOSE + 4, BUFFERS, 6), (-25, -20), BRASS[2])
    for line, colour in enumerate((BRASS[3], trim[3], trim[2], INK)):
        picture.rect(CAB, FOOTPLATE + line, NOSE - CAB, 1, colour)
    buffer(picture, CAB, -32, -1)
    buffer(picture, BUFFERS, -32, 1)


def _kingfisher(picture: Picture, livery: Livery) -> None:
    """A racer: a low chimney, smoke deflectors and a bird's wing."""
    _cab(picture, livery, 2)
    _chimney(picture, BOILER_TOP - TILE)
    picture.polygon([(226, -48), (246, -91), (300, -91), (304, -84), (304, -48)], INK)
    picture.polygon([(228, -48), (247, -90), (299, -90), (303, -84), (303, -48)], livery.paint[2])
    for feather, y in enumerate(range(-84, -56, 7)):
        tip = 248 + 9 * feather
        picture.polygon([(tip, y), (297, y), (297, y + 5), (tip + 6, y + 5)],
                        (0x3FE0D0, 0x1C93A0, BRASS[3], BRASS[2])[feather])
    picture.rect(BOILER + 3, -54, 130, 2, 0x3FE0D0)
    _headlamp(picture, NOSE + 16, -46)


def _buttercup(picture: Picture, livery: Livery) -> None:
    """An old beauty: a tall chimney, much brass and a cowcatcher."""
    _cab(picture, livery, 3)
    _dome(picture, 160)
    _chimney(picture, BOILER_TOP - 3 * TILE)
    cylinder(picture, SMOKEBOX, -128, 32, 3, BRASS[:4])
    for petal in range(5):
        picture.ellipse(*turned((280, -66), petal / 5 - 0.25, 6), 4.5, 4.5, BRASS[3])
    picture.ellipse(280, -66, 3.5, 3.5, BRASS[1])
    _headlamp(picture, NOSE, -100)
    picture.polygon([(312, -16), (336, -16), (351, -1), (312, -1)], livery.trim[0])
    for x in range(314, 336, 5):
        picture.line([(x, -16), (x + (x - 312) * 0.6, -3)], livery.trim[4], 2)


def _evergreen(picture: Picture, livery: Livery) -> None:
    """A hauler: a saddle tank over its boiler, and many small wheels."""
    _cab(picture, livery, 1)
    barrel(picture, 112, -112, 128, 58, livery.paint)
    frame(picture, 111, -113, 130, 60, livery.paint[0])
    frame(picture, 117, -104, 118, 44, BRASS[2])
    rivets(picture, range(115, 238, 5), (-107, -57), livery.paint[4])
    for x in (128, 224):
        for tier in range(3):
            y, half = -97 + 7 * tier, 4 + 2 * tier
            picture.polygon([(x, y), (x + half, y + 10), (x - half, y + 10)], livery.paint[0])
        picture.rect(x - 1, -73, 2, 5, livery.paint[0])
    picture.ellipse(172, -120, 12, 4.5, BRASS[1])
    picture.ellipse(172, -121, 10, 3, BRASS[3])
    _chimney(picture, BOILER_TOP - 2 * TILE)
    _headlamp(picture, NOSE + 2, -94)
    picture.polygon([(316, -16), (336, -16), (346, -2), (316, -2)], IRON[2])
    picture.line([(335, -16), (344, -3)], IRON[4], 2)


def _driver(picture: Picture, centre: Point, radius: int, turns: float, paint: Ramp) -> None:
    for inset, colour in ((0, INK), (1, IRON[4]), (3, paint[2]), (5, INK)):
        picture.ellipse(*centre, radius - inset, radius - inset, colour)
    hub = (centre[0] - 1, centre[1] - 1)
    for spoke in range(10):
        picture.line([hub, turned(hub, turns + spoke / 10, radius - 5)], paint[2], 2)
    picture.polygon([turned(centre, turns + 0.5 + step / 20, radius - 4) for step in range(-3, 4)],
                    paint[3])
    picture.ellipse(*centre, 5, 5, paint[3])
    picture.ellipse(*centre, 2.5, 2.5, BRASS[2])


def _rod(picture: Picture, start: Point, end: Point) -> None:
    for lift, colour, thickness in ((3, INK, 5), (2, IRON[4], 3), (2, IRON[5], 1)):
        picture.line([(x - 2, y - lift) for x, y in (start, end)], colour, thickness)


def _motion(picture: Picture, design: Design, livery: Livery, step: int) -> None:
    turns, radius = step / STROKE, design.radius
    picture.paste(bogie(livery, step % FRAMES), SMOKEBOX, -TILE)
    picture.paste(bogie(livery, step % FRAMES), CAB, -TILE)
    pins = [turned((x, -radius), turns, radius * 0.42) for x in design.drivers]
    for x in design.drivers:
        _driver(picture, (x, -radius), radius, turns, livery.wheels)
    crosshead = (240 + pins[0][0] - design.drivers[0], -28)
    for y in (-33, -24):
        picture.rect(226, y, 30, 1, IRON[3])
    _rod(picture, pins[0], pins[-1])
    _rod(picture, crosshead, (SMOKEBOX + 4, -28))
    _rod(picture, pins[len(pins) // 2], crosshead)
    for pin in (*pins, crosshead):
        picture.ellipse(*pin, 4, 4, INK)
        picture.ellipse(*pin, 3, 3, BRASS[3])
    barrel(picture, SMOKEBOX, -41, 42, 24, livery.trim)
    for x in (SMOKEBOX, SMOKEBOX + 39):
        barrel(picture, x, -42, 3, 26, BRASS)


ENGINES = ((_kingfisher, Design("88888666666666677622", (100, 148, 196), 23)),
           (_buttercup, Design("88888666677666699622", (108, 184), 30)),
           (_evergreen, Design("88888677777777688622", (80, 118, 156, 194), 18)))


def pieces() -> Iterator[tuple[Livery, Piece]]:
    for livery, (dress, design) in zip(LIVERIES, ENGINES):
        body = Picture(COLUMNS * TILE, LINES * TILE, top=-LINES * TILE)
        _boiler(body, livery)
        _frames(body, livery)
        dress(body, livery)
        nameplate(body, 176, -75, livery.name, livery.trim[1])
        body.fill(body.edge(1, 0) | body.edge(-1, 0), INK)
        frames = []
        for step in range(STROKE):
            moving = body.blank()
            moving.paste(body)
            _motion(moving, design, livery, step)
            frames.append(moving)
        cells = ["".join(SOLID if 1 < height <= int(top) else SCENERY
                         for top in f"0{design.outline}0") for height in range(LINES, 0, -1)]
        yield livery, Piece("engine", frames, cells)
