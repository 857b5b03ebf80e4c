"""Paints the land under the landmarks: country, a mountain cut open, a city and railways."""

from functools import partial
from random import Random

import numpy as np
from PIL import Image

from . import scenery
from .grounds import paint_grounds
from .lines import paint_lines
from .palette import (AUTUMN, BLOSSOM, BRICK, DUSK, GOLD, INK, JADE, JUNGLE, LEAF, LIME, MOON_STONE,
                      PAPER, PENCIL, RED, SANDSTONE, SLATE, SNOW, STONE, WATER, WHITE, WOOD, Ramp,
                      colour, ramp)
from .pen import Drawing, Mask, Pen, grown, shifted
from .places import COUNTRY, PAGE, PAGES, POST_OFFICE, STOPS, Spot, main_road
from .playhouse import paint_playhouse
from .scenery import boulder, column, firs, houses, palm, trees
from .sheet import Cover, Sheet

MEADOW = ramp("a8c474 bcd282 d0de96")
CITY = 2 * PAGE

# Each is the ground nearest to its place: its wash, what grows on it, and how thickly.
DISTRICTS: tuple[tuple[Spot, Ramp, list[Drawing], int], ...] = (
    ((70, 230), MEADOW, trees(BLOSSOM) * 2 + trees(LEAF), 17),
    ((150, 100), ramp("aec8a0 c6d6ac dee2bc"), firs() * 2 + [boulder(LIME)], 14),
    ((250, 260), ramp("86a878 9cba80 b2c88c"), trees(LEAF) + [column], 16),
    ((320, 100), ramp("b0a0b4 c4b4bc d8c8c0"), trees(DUSK) + [column, column], 17),
    ((405, 260), ramp("5a9c68 72b06c 90c474"), trees(JUNGLE) + [palm], 12),
    ((475, 110), ramp("dca860 eac070 f2d488"), trees(AUTUMN) + [boulder(SANDSTONE)], 18),
    ((580, 260), ramp("7c88b0 909cc0 a8b2cc"), firs(MOON_STONE), 15),
    ((CITY + 70, 230), ramp("dcbc8c e8cc9c f0dcb0"), houses((BLOSSOM, GOLD, WHITE), RED), 21),
    ((CITY + 160, 100), ramp("d4c8c4 e4d8d0 f0e8dc"), houses((WHITE,), JADE), 21),
    ((CITY + 250, 250), ramp("d4b070 e2c480 ecd494"), houses((WHITE, LIME), WOOD), 21),
    ((CITY + 330, 100), ramp("98a0b4 acb2c0 c0c4cc"), houses((STONE,), SLATE), 20),
    ((CITY + 410, 250), ramp("bc8c7c cca088 dab498"), houses((BRICK,), STONE), 21),
    ((CITY + 490, 100), ramp("a494bc b8a8c8 ccbcd4"), houses((GOLD, BLOSSOM), DUSK), 21),
    ((CITY + 585, 230), ramp("8c98b8 a0acc4 b8c0d0"), houses((BRICK, LIME), SLATE), 21),
    ((COUNTRY + 70, 220), ramp("dcb0ac e8c4b8 f0d8c4"), houses((BRICK,), SLATE) + trees(LEAF), 19),
    ((COUNTRY + 160, 110), ramp("d8b450 e8c864 f2dc88"), [scenery.stook, scenery.poppies], 16),
    ((COUNTRY + 245, 250), ramp("6070a0 7484b0 8c9cc0"), firs(), 12),
    ((COUNTRY + 335, 110), ramp("d88860 e8a070 f0bc88"), [scenery.cactus, scenery.mesa], 20),
    ((COUNTRY + 410, 250), ramp("98b098 acc0a4 c8d0b0"), [boulder(STONE)], 22),
    ((COUNTRY + 510, 100), ramp("c4d0e8 e0e8f4 f8fcff"), firs(), 13),
    ((COUNTRY + 585, 260), MEADOW, trees(LEAF) * 2 + [scenery.sheep], 18),
)

RIVER = ((176, 62), (168, 84), (173, 130), (172, 160), (163, 188), (172, 216), (162, 248),
         (142, 278), (136, 306), (112, 340))
CANAL = ((CITY + 250, 66), (CITY + 246, 120), (CITY + 228, 170), (CITY + 226, 310))
SKYLINE = ((590, 345), (600, 290), (566, 232), (548, 200), (566, 160), (590, 132), (612, 84),
           (640, 96), (668, 66), (704, 36), (742, 74), (776, 52), (822, 104), (838, 120),
           (910, 120), (934, 78), (964, 30), (996, 78), (1014, 122), (1094, 122), (1120, 80),
           (1164, 28), (1204, 76), (1228, 64), (1268, 116), (1290, 170), (1300, 250), (1322, 345))
CUTAWAY = ((650, 345), (646, 230), (656, 160), (700, 112), (770, 116), (826, 150), (912, 152),
           (964, 112), (1010, 152), (1100, 154), (1160, 108), (1226, 122), (1266, 170),
           (1276, 250), (1272, 345))
STRATA = (ramp("7c5c64 8c6a6c 9a7874"), ramp("96684f a67858 b48862"), ramp("6a5068 785c72 866a7c"),
          ramp("84564c 946452 a2725a"), ramp("564464 625070 705c7a"), ramp("463858 524062 5e4a6c"))
CAVES = {"2-1": ramp("1e1838 2c2452 43367a"), "2-2": ramp("3a2630 5a3a38 86583c"),
         "2-4": ramp("38182c 66262c a4442c"), "2-6": ramp("3a2628 58392e 7c5638"),
         "2-7": ramp("221c3c 2e3058 3c5074")}
GALLERY_Y = 324


def _hill(ramp: Ramp, half: int, height: int, pen: Pen, time: float) -> None:
    whole = pen.poly(-half, 0, -half / 2, height * 0.55, -half / 3, height * 0.6, 0, height,
                     half / 3, height * 0.7, half, 0)
    ridge = pen.poly(0, height, -3, height * 0.6, 3, height * 0.35, -2, 0, -half, 0, -half, height)
    cap = pen.y > height * 0.68 + abs(pen.x % 6 - 3)
    pen.flat(grown(whole) & (pen.y > 1), PENCIL)
    for part, paint in ((whole, ramp), (whole & cap & (height > 26), SNOW)):
        pen.flat(part, paint[2])
        pen.flat(part & ridge, paint[0])


def _far_hills(sheet: Sheet, left: int, right: int, y: int) -> None:
    random = Random(left)
    for base, paint, low, high in ((y, ramp("b4a8bc c8bcc8 dcd0d0"), 22, 38),
                                   (y + 6, ramp("9cb49c b0c4a4 c8d4ac"), 11, 20)):
        for x in range(left + 30, right - 20, 34):
            height = random.randrange(low, high)
            sheet.put(partial(_hill, paint, 16 + height // 2, height),
                      (x + random.randrange(14), base))


def _fields(sheet: Sheet, ground: Mask) -> None:
    """A patchwork of crops, between dry-stone walls."""
    across, down = (sheet.x + sheet.y // 2) // 34, (sheet.y - sheet.x // 9) // 19
    for column_index, row, tone in ((2, 8, GOLD), (3, 8, LEAF), (3, 9, WOOD), (4, 9, GOLD),
                                    (5, 15, GOLD), (6, 15, LEAF), (6, 16, WOOD), (5, 16, LEAF)):
        field = ground & (across == column_index) & (down == row)
        sheet.flat(grown(field), STONE[0])
        sheet.flat(field, tone[2])
        sheet.flat(field & ((sheet.y - sheet.x // 9) % 3 == 0), tone[1])


def _waters(sheet: Sheet) -> Mask:
    river = sheet.roughened(sheet.trace(RIVER, 11) | (sheet.reach(178, 74, 26, 8) < 1), 2, 5)
    gorge = sheet.roughened(sheet.trace(RIVER[2:7], 30), 4, 7)
    sheet.wash(gorge, LIME, sheet.noise(3, 14, 9) * 1.3, STONE[0])
    coast = 300 + sheet.noise(60, 999, 11) * 7 + np.maximum(0, sheet.x - CITY - 620) * 0.35
    sea = (sheet.y > coast) & (sheet.x > CITY) & (sheet.x < CITY + 760)
    canal = sheet.trace(CANAL, 10)
    sheet.wash(shifted(sea, 0, -5) | grown(canal, 2), STONE, sheet.dither * 2, INK)
    bay = sheet.roughened((sheet.reach(COUNTRY + 408, 262, 72, 58) < 1)
                          | (sheet.reach(COUNTRY + 408, 345, 120, 62) < 1), 4, 13)
    sheet.flat(grown(bay, 3), LIME[2])
    water = river | sea | canal | bay
    sheet.wash(water, WATER, sheet.noise(26, 3, 12) * 0.62, WATER[0])
    sheet.flat(sea & ~shifted(sea, 0, 2), WATER[2])
    wet: Mask = water | gorge
    return wet


def _mountain(sheet: Sheet) -> Mask:
    whole = sheet.roughened(sheet.trace(SKYLINE), 2.5, 20)
    tops = [x for before, (x, y), after in zip(SKYLINE, SKYLINE[1:], SKYLINE[2:])
            if y < min(before[1], after[1])]
    crags = sheet.noise(7, 16, 22)
    nearest = np.argmin([abs(sheet.x[:1] - x) for x in tops], axis=0)
    across = sheet.x - np.array(tops)[nearest]
    light = np.where(across + crags * 9 + sheet.y / 7 > 8, 0.45, -0.55) + crags * 0.45
    sheet.wash(whole, ramp("6c6c9c 8c88b0 b0a8c4"), light, INK)
    ledges = (sheet.reach(874, 126, 54, 20) < 1) | (sheet.reach(1054, 128, 60, 21) < 1)
    sheet.wash(whole & ((sheet.y < 88 + crags * 16) | sheet.roughened(ledges, 4, 23)), SNOW, light)
    return whole


def _cutaway(sheet: Sheet) -> tuple[Mask, Mask]:
    """Returns the rock that it shows, and what is hollow in it."""
    rock = sheet.roughened(sheet.trace(CUTAWAY), 3, 30)
    sheet.flat(grown(rock, 3), INK)
    sheet.flat(grown(rock, 2), LIME[1])
    depth = (sheet.y - 118 + sheet.noise(90, 70, 31) * 15 + sheet.noise(12, 40, 32) * 2) / 37
    bed = np.clip(depth.astype(int), 0, len(STRATA) - 1)
    grain = sheet.noise(17, 3, 33) * 0.8
    for index, paint in enumerate(STRATA):
        sheet.wash(rock & (bed == index), paint, grain)
    sheet.flat(rock & (bed != np.roll(bed, 1, axis=0)), colour("4c3850"))
    glows = [(sheet.reach(stop.at[0], stop.at[1] - 34, 49, 50), CAVES[stop.number], stop.at[1])
             for stop in STOPS if stop.number in CAVES]
    tunnels = sheet.trace(main_road(), 19) | sheet.trace(
        ((660, GALLERY_Y - 7), (1260, GALLERY_Y - 7)), 15)
    chambers = [sheet.roughened((glow < 1) & (sheet.y < floor + 8), 4, 34)
                for glow, _, floor in glows]
    hollow = rock & np.any([sheet.roughened(tunnels, 1.6, 36), *chambers], axis=0)
    sheet.flat(shifted(hollow, 0, 2) & rock, LIME[0])
    sheet.wash(hollow, ramp("2c2038 382840 443048"), rim=INK)
    for chamber, (glow, paint, _) in zip(chambers, glows):
        sheet.wash(chamber & rock, paint, 1.25 - glow * 2 + sheet.dither * 0.9)
    gallery = hollow & (sheet.y > GALLERY_Y - 16)
    sheet.flat(gallery & ((sheet.x % 38 < 2) | (sheet.y == GALLERY_Y - 12) & (sheet.x % 38 < 7)),
               WOOD[1])
    sheet.flat(gallery & (sheet.y == GALLERY_Y - 10) & (sheet.x % 38 == 6), GOLD[2])
    sheet.flat(rock & (sheet.y == GALLERY_Y) & (sheet.x > 660) & (sheet.x < 1260), STONE[1])
    return rock, hollow


def _kept_clear(sheet: Sheet) -> Mask:
    """Where the foot of a tree or a house would hide the road, a stop or a landmark."""
    road = sheet.trace(main_road(), 20)
    clear = road | shifted(road, 0, 12) | (sheet.reach(*POST_OFFICE, 40, 66) < 1)
    for stop in STOPS:
        if stop.landmark and stop.branches_from:
            clear |= sheet.reach(stop.at[0], stop.at[1] - 8, 28, 36) < 1
        elif stop.landmark:
            clear |= sheet.reach(stop.at[0], stop.at[1] - 18, 47, 56) < 1
        else:
            clear |= sheet.reach(stop.at[0], stop.at[1] + 7, 17, 17) < 1
    return clear


def paint_route() -> list[Image.Image]:
    sheet = Sheet(PAGES)
    paint_playhouse(sheet.last_page())
    _far_hills(sheet, 0, PAGE + 60, 62)
    _far_hills(sheet, 780, 1160, 118)
    _far_hills(sheet, CITY - 40, COUNTRY + PAGE - 10, 64)
    behind_peaks = (sheet.x > 704) & (sheet.x < 1228)
    edge = COUNTRY + PAGE + 24 - abs(sheet.y - 200) // 7
    ground = sheet.roughened((sheet.y > 64) & (sheet.x < edge) & ~behind_peaks, 4, 3)
    xs = sheet.x + sheet.noise(30, 22, 4) * 16 + sheet.dither * 9
    nearest = np.argmin([((xs - x) ** 2 + (sheet.y - y) ** 2 / 2).astype(np.float32)
                         for (x, y), *_ in DISTRICTS], axis=0)
    sheet.flat(grown(ground), PENCIL)
    for index, (_, paint, _, _) in enumerate(DISTRICTS):
        sheet.wash(ground & (nearest == index), paint)
    tufts = (sheet.x * 7 + sheet.y * sheet.y * 13) % 211 == 0
    tufts = ground & (tufts | shifted(tufts, 1, 1) | shifted(tufts, 2, 0))
    sheet.pixels[tufts] = sheet.pixels[tufts] // 7 * 6
    _fields(sheet, ground)
    farmed = sheet.trace(((0, 148), (90, 158), (76, 216), (0, 200)))
    farmed |= sheet.reach(50, 320, 66, 34) < 1
    water = _waters(sheet)
    mountain = _mountain(sheet)
    rock, hollow = _cutaway(sheet)
    lines = grown(paint_lines(sheet, water), 3)
    clear = _kept_clear(sheet) | lines | shifted(lines, 0, 10)
    free = ground & ~(clear | farmed | grown(water | mountain, 6)) & (sheet.y > 76)
    free &= sheet.noise(34, 26, 6) > np.where(sheet.x < PAGE, -0.3, -0.7)
    buried = ~grown(~rock | hollow, 9) & (sheet.x > PAGE)
    slopes = mountain & ~grown(rock, 6) & ~clear & (sheet.y > 100) & (sheet.noise(20, 20, 8) > 0)
    finds = (scenery.crystals, scenery.crystals, scenery.nuggets, scenery.nuggets, boulder(STONE),
             boulder(STONE), scenery.ammonite, scenery.fishbone)
    covers = [Cover(free & (nearest == index), drawings, gap,
                    None if paint is MEADOW else paint[0])
              for index, (_, paint, drawings, gap) in enumerate(DISTRICTS)]
    sheet.scatter([*covers, Cover(slopes & ~shifted(rock, 0, 18), firs(), 12),
                   Cover(shifted(buried, 0, 4), finds, 30, STRATA[2][1])], 1)
    grounds = Sheet(1)
    paint_grounds(grounds)
    return sheet.pages() + grounds.pages()


def paint_plain() -> Image.Image:
    """A page for any route, which keeps to its middle."""
    sheet = Sheet(1)
    _far_hills(sheet, 0, PAGE, 56)
    ground = sheet.roughened((sheet.y > 58) & (sheet.y < 326), 4, 3)
    sheet.wash(ground, MEADOW, rim=PENCIL)
    sheet.flat(ground & ((sheet.x * 7 + sheet.y * sheet.y * 13) % 97 == 0), PAPER[2])
    margins = ground & ((abs(sheet.y - 72) < 8) | (sheet.y > 298)) & (sheet.noise(40, 40, 6) > -0.2)
    sheet.scatter([Cover(margins, trees(LEAF) + firs(), 13, MEADOW[0])], 1)
    return sheet.pages()[0]
