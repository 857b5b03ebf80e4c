"""Fire, clipped yews and the court's furniture."""

from ..brushes import block, cylinder, foliage
from ..common1.building import cornice, flame, pillar, vessel, wall
from ..common1.plants import flower_bed, outlined
from ..picture import CLEAR, Picture, legend
from ..ruins import props as ruins
from ..world import Prop, animated, still
from .palette import BRONZE, MATERIALS, PETAL, SLATE, YEW


def draw(door: Picture) -> list[Prop]:
    borrowed = (still(ruins.fox_statue), still(ruins.cypress), still(ruins.urn),
                animated(ruins.banner, 180))
    return [animated(brazier, 110), animated(beacon, 120),
            *map(still, (moon_pillar, topiary, bell_frame, moondial, moonflowers, boot_scraper)),
            *map(MATERIALS.prop, borrowed), Prop("landmark", [door])]


def brazier(frame: int) -> Picture:
    picture = Picture(28, 48)
    for foot in (5, 13, 21):
        picture.line([(13, 28), ((13 + foot) / 2, 40), (foot, 46)], BRONZE[2 + (foot > 13)], 2)
    vessel(picture, 14, 22, (24, 22, 20, 20, 18, 16, 12, 6), BRONZE[1:])
    picture.rect(4, 24, 20, 1, BRONZE[1])
    picture.outline(SLATE[0])
    flame(picture, 14, 22, 21, frame)
    return picture


def beacon(frame: int) -> Picture:
    picture = Picture(40, 104)
    wall(picture, (10, 48, 20, 50), SLATE, 5, (10, 6))
    cornice(picture, 6, 43, 28, SLATE[4:])
    block(picture, 6, 97, 28, 7, SLATE[4:])
    vessel(picture, 20, 32, (36, 34, 32, 32, 30, 28, 24, 18, 10, 10, 16), BRONZE[1:])
    picture.fill((picture.ys == 35) & picture.opaque & (picture.xs % 3 > 0), BRONZE[1])
    picture.outline(SLATE[0])
    flame(picture, 20, 32, 31, frame)
    return picture


def moon_pillar() -> Picture:
    picture = Picture(28, 104)
    picture.ellipse(14, 12, 11, 11, SLATE[7])
    picture.ellipse(14, 7, 9, 9, CLEAR)
    picture.step(picture.xs > 15, SLATE, 1)
    pillar(picture, (8, 23, 12, 81), SLATE[4:8])
    return outlined(picture, SLATE[0])


def topiary() -> Picture:
    picture = Picture(32, 64)
    cylinder(picture, 15, 10, 3, 44, BRONZE[:3])
    foliage(picture, [(16, 40, 11, 7), (16, 23, 8, 5.5), (16, 9, 5, 4.5)], YEW[1:6], 2, 1.4)
    vessel(picture, 16, 52, (20, 20, 16, 16, 16, 14, 14, 14, 12, 12, 14, 16), SLATE[4:8])
    return outlined(picture, SLATE[0])


def bell_frame() -> Picture:
    """The doorbell."""
    picture = Picture(56, 72)
    for x in (6, 44):
        pillar(picture, (x, 10, 6, 62), SLATE[4:8])
    cornice(picture, 1, 4, 54, SLATE[4:])
    vessel(picture, 28, 11, (2, 2, 2, 8, 12, 14, 14, *[16] * 9, 18, 18, 20, 22, 24, 24), BRONZE[1:])
    picture.step((picture.ys == 19) | (picture.ys == 29), BRONZE, -1)
    picture.rect(27, 33, 1, 20, SLATE[7])
    picture.rect(26, 52, 3, 7, PETAL[0])
    return outlined(picture, SLATE[0])


def moondial() -> Picture:
    picture = Picture(28, 36)
    for rx, ry in ((10, 10), (4, 10), (10, 3)):
        ring = picture.blank()
        ring.ellipse(14, 12, rx, ry, BRONZE[3])
        ring.ellipse(14, 12, rx - 1, ry - 1, CLEAR)
        picture.paste(ring)
    picture.line([(5, 21), (23, 2)], BRONZE[4])
    vessel(picture, 14, 22, (16, 16, 10, 6, 6, 8, 10, 10, 8, 6, 6, 10, 14, 16), SLATE[4:8])
    return picture


def moonflowers() -> Picture:
    return flower_bed(28, 18, YEW, ".121. 12221 .121. ..0..", legend(PETAL), 2)


def boot_scraper() -> Picture:
    """With the morning's milk."""
    picture = Picture(32, 14)
    picture.stamp(1, 4, """.33......33. 3..3....3..3 3.23....32.3 ...3....3... ...344443...
                           ...222222... ...3....3... ...3....3... ...2....2... ..222..222..""",
                  legend(BRONZE))
    for x in (19, 26):
        vessel(picture, x, 4, (2, 2, 2, *[4] * 7), PETAL)
    return outlined(picture, SLATE[0])
