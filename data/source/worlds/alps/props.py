"""What the valley sends over the pass."""

from ..brushes import arch, block, curve, cylinder, foliage, limb
from ..common1.plants import outlined, sway
from ..lineside.freight import modelled, staff, streamer
from ..noise import noise
from ..picture import Picture, legend
from ..world import Prop, animated, still
from .chalet import landmark, snowed_on
from .palette import BERRY, CHEESE, FIR, FLEECE, GENTIAN, INK, IRON, SNOW, TIMBER


def draw() -> list[Prop]:
    return [*map(still, (skis, cheeses, churns, sledge, alphorn, fir, sapling, rucksack,
                         geraniums)),
            animated(cow, 200), animated(goat, 140), animated(st_bernard, 160),
            animated(marmot, 320), animated(snowman, 90), animated(flag, 80),
            animated(spindrift, 80), animated(landmark, 260)]


def skis() -> Picture:
    picture = Picture(32, 44)
    for foot, tip, paint in ((5, 19, BERRY), (19, 5, GENTIAN)):
        picture.line([(foot, 43), (tip, 6), (tip + (tip - foot) / 5, 3)], paint[2], 3)
        picture.line([(foot + 1, 43), (tip + 1, 6)], paint[3])
    picture.rect(11, 24, 5, 2, IRON[2])
    picture.line([(26, 43), (28, 14)], IRON[3])
    picture.rect(24, 38, 5, 1, IRON[2])
    picture.rect(27, 12, 2, 5, TIMBER[3])
    picture.ellipse(14, 44, 13, 3, SNOW[2])
    return outlined(picture, INK)


def cheeses() -> Picture:
    picture = Picture(44, 26)
    for x, y, rind in ((2, 19, TIMBER[3:]), (4, 12, BERRY), (3, 5, FLEECE)):
        picture.ellipse(x + 11, y + 5, 11, 2.5, rind[0])
        cylinder(picture, x, y, 22, 5, rind[:3])
        picture.ellipse(x + 11, y, 11, 2.5, rind[3])
        picture.stamp(x + 9, y + 3, "13331 13331", legend(BERRY) | {"3": FLEECE[3]})
    picture.polygon([(27, 26), (27, 20), (42, 14), (42, 26)], CHEESE[3])
    picture.stamp(29, 18, """........11.. ........12.. ...1........ ......11.... 11....12...1
                             12..........""", legend(CHEESE))
    return outlined(picture, INK)


def churns() -> Picture:
    picture = Picture(32, 24)
    for x, y in ((2, 2), (17, 6)):
        for inset, top, height in ((3, 2, 5), (2, 0, 2), (1, 6, 2), (0, 8, 16)):
            cylinder(picture, x + inset, y + top, 13 - inset * 2, height, IRON[1:])
        cylinder(picture, x, y + 11, 13, 3, GENTIAN[1:])
    return snowed_on(picture)


def sledge() -> Picture:
    picture = Picture(44, 18)
    picture.line([(2, 16), *curve((30, 16), (46, 15), (37, 4))], BERRY[2], 2)
    for x in (8, 26):
        picture.rect(x, 9, 2, 7, TIMBER[4])
    block(picture, 3, 7, 33, 3, TIMBER[3:])
    limb(picture, [(9, 4), (14, 4), (20, 4)], (3, 3), GENTIAN[1:])
    picture.stamp(11, 1, "x......x " * 6, {"x": FLEECE[2]})
    return outlined(picture, INK)


def alphorn() -> Picture:
    picture = Picture(64, 36)
    picture.line([(14, 35), (20, 15), (26, 35)], TIMBER[3])
    limb(picture, [(3, 3), (24, 18), (44, 31)], (1, 3), TIMBER[4:])
    limb(picture, [(44, 31), (52, 36), (56, 25)], (3, 5), TIMBER[4:])
    picture.step((picture.xs % 10 < 2) & (picture.xs < 50), TIMBER[3:], -2)
    picture.ellipse(57, 22, 6, 3, TIMBER[6])
    picture.ellipse(57, 22, 4.5, 1.8, TIMBER[1])
    picture.stamp(52, 28, ".2. 232 .2.", legend(BERRY))
    return outlined(picture, INK)


def _potted_fir(width: int, height: int) -> Picture:
    picture, middle = Picture(width, height), width / 2
    cylinder(picture, middle - 2, height - 16, 4, 12, TIMBER[1:4])
    limb(picture, [(middle, height - 3)] * 3, (width / 7 + 1,) * 2, FLEECE[:2])
    for foot in range(height - 12, 10, -9):
        half, bough = foot / height * middle, picture.blank()
        x = middle - (1 - foot / height) ** 2 * 6
        bough.polygon([(x - half - 1, foot), (x - 2, max(foot - 19, 1)), (x + half, foot)], FIR[1])
        bough.shade(bough.opaque, FIR, 1.6 + bough.across(x) / half + noise(bough, 2, 4, foot))
        bough.shade(bough.opaque & (bough.ys < foot - 5 + noise(bough, 3, 9, foot) * 3), SNOW[1:],
                    1.5 + bough.across(x) / half * 2)
        picture.paste(bough)
    return outlined(picture, INK)


def fir() -> Picture:
    return _potted_fir(48, 72)


def sapling() -> Picture:
    return _potted_fir(28, 42)


def rucksack() -> Picture:
    picture = Picture(24, 26)
    picture.line([(19, 25), (17, 3)], TIMBER[5])
    picture.line(curve((12, 5), (17, 1), (22, 4), 6), IRON[3])
    arch(picture, 3, 10, 15, 16, FIR[2])
    modelled(picture, FIR, 2)
    limb(picture, [(4, 10), (10, 9), (16, 10)], (2.6, 2.6), BERRY[1:])
    picture.stamp(7, 7, "4.....4 " * 11 + "6.....6", legend(TIMBER))
    block(picture, 7, 20, 7, 5, FIR[1:])
    return outlined(picture, INK)


def geraniums() -> Picture:
    picture = Picture(32, 18)
    foliage(picture, [(9, 9, 5, 3), (22, 9, 5, 3), (16, 8, 5, 4)], FIR, 2, 1.5)
    for x, y in ((4, 5), (10, 2), (15, 6), (19, 2), (24, 6)):
        picture.stamp(x, y, ".33. 2332 .21.", legend(BERRY))
    limb(picture, [(5, 15), (16, 15), (27, 15)], (3.4, 3.4), TIMBER[2:5])
    return outlined(picture, INK)


def _beast(picture: Picture, body: tuple[int, int, int, int], leg: int) -> None:
    """A pale barrel on four legs, each `leg` wide."""
    x, y, rx, ry = body
    for along, tone in ((-rx + leg + 3, 0), (rx - leg * 2 - 4, 0), (-rx + 1, 2), (rx - leg - 2, 2)):
        picture.rect(x + along, y, leg, picture.height - y, FLEECE[tone])
        picture.rect(x + along, picture.height - 2, leg, 2, TIMBER[1])
    picture.ellipse(x, y, rx, ry, FLEECE[2])
    modelled(picture, FLEECE, 2)


def cow(frame: int) -> Picture:
    picture = Picture(64, 44)
    picture.ellipse(22, 33, 5, 3, BERRY[3])
    _beast(picture, (28, 23, 19, 10), 4)
    for x, y, radius in ((18, 18, 6), (33, 16, 5), (29, 28, 4), (42, 23, 3)):
        patch = picture.blank()
        patch.ellipse(x, y, radius * 1.2, radius, TIMBER[3])
        picture.overlay(patch)
    tuft = (3, 20 + sway(frame) * 3)
    picture.line(curve((11, 17), (6, 16), tuft), FLEECE[1])
    picture.ellipse(*tuft, 2, 2, TIMBER[2])
    limb(picture, [(43, 20), (47, 18), (50, 15)], (6, 5), FLEECE[1:3])
    picture.line([(43, 13), (48, 25)], GENTIAN[1], 2)
    picture.stamp(46 + round(sway(frame)), 26, ".123. .123. 11223 11223 ..0..", legend(CHEESE))
    picture.stamp(44, 5, """...3........3... ...33......33... ....3bbbbb33.... bbb.bbb22222.bbb
                            .bbbbbb22222bbb. ....bkb222k2.... ....bkb222k2.... ....bb222222....
                            .....2222222.... ....ppppppppp... ....ppkpppkpp... ....ppppppppp...""",
                  legend(FLEECE) | {"b": TIMBER[3], "k": INK, "p": BERRY[3]})
    picture.rect(49 + frame % 2, 17, 6, 2, BERRY[2])
    return outlined(picture, INK)


def goat(frame: int) -> Picture:
    picture = Picture(36, 34)
    _beast(picture, (15, 21, 10, 5), 2)
    limb(picture, [(22, 19), (25, 16), (26, 11)], (3.5, 2.6), FLEECE[1:])
    limb(picture, [(26, 10), (29, 11), (32, 13)], (3, 1.6), FLEECE[1:])
    limb(picture, [(26, 7), (22, -1), (17, 6)], (1.6, 0.7), TIMBER[3:5])
    picture.line([(30, 15), (28 + sway(frame), 19)], FLEECE[1], 2)
    picture.line([(6, 18), (3, 15 + frame % 2)], FLEECE[2], 2)
    picture.stamp(21, 9, "000....k", legend(FLEECE) | {"k": INK})
    return outlined(picture, INK)


def st_bernard(frame: int) -> Picture:
    picture = Picture(36, 32)
    limb(picture, [(11, 29), (4, 29), (3, 22 + sway(frame) * 2)], (2.2, 1.6), FLEECE[1:])
    limb(picture, [(15, 26), (19, 22), (22, 15)], (7, 5), TIMBER[2:5])
    limb(picture, [(24, 17), (25, 24), (24, 31)], (4.5, 2.5), FLEECE[1:])
    picture.ellipse(17, 31, 5, 2, FLEECE[2])
    picture.ellipse(23, 9, 6, 6, TIMBER[4])
    picture.stamp(24, 3, """33...... .33..... k33..... k3333kk. .3333kk. 2333333. 222kkk.. .22pp...
                            ...pp...""", legend(FLEECE) | {"k": INK, "p": BERRY[3]})
    limb(picture, [(20, 6), (17, 7), (14, 10 + sway(frame))], (2, 2.6), TIMBER[1:3])
    picture.stamp(23, 16, ".155551. 41555514 31444413 .133331.", legend(TIMBER))
    return outlined(picture, INK)


def marmot(frame: int) -> Picture:
    picture = Picture(24, 20)
    picture.stamp(8, (11, 5, 3, 4)[frame], """3.333.3. .344444. .4k44k4. .445k55. .345w54. 3344444.
                  3315513. 3355554. 3355554. 3355554. 3355554. 3355554. 3355554.""",
                  legend(TIMBER) | {"k": INK, "w": SNOW[3]})
    picture.ellipse(12, 20, 11, 6, SNOW[2])
    modelled(picture, SNOW, 1)
    return outlined(picture, INK)


def snowman(frame: int) -> Picture:
    picture = Picture(44, 44)
    for y, radius in ((36, 10), (23, 7.5), (13, 5.5)):
        limb(picture, [(28, y)] * 3, (radius, radius), SNOW[1:])
    picture.line([(34, 23), (40, 19), (41, 15)], TIMBER[3])
    streamer(picture, (24, 16), (21, 4), frame, (BERRY[1:], FLEECE[1:]) * 3, 0.1)
    block(picture, 23, 17, 11, 3, BERRY[1:])
    picture.stamp(22, 4, """c..ggggg.... .cgggggg.... ..ggggggg... gggggggggggg ............
                            ............ ............ ......k..k.. ............ ........cccccc""",
                  {"g": FIR[2], "k": INK, "c": CHEESE[1]})
    picture.stamp(31, 23, "k . . k . . . . . . k", {"k": INK})
    return outlined(picture, INK)


def flag(frame: int) -> Picture:
    picture = Picture(36, 52)
    streamer(picture, (29, 4), (27, 13), frame, (GENTIAN[1:], FLEECE[1:], GENTIAN[1:]), 0.6)
    staff(picture, 30, 3, TIMBER[3:])
    return outlined(picture, INK)


def spindrift(frame: int) -> Picture:
    """Snow that smokes off a drift."""
    picture = Picture(48, 16)
    lip = (31, 7)
    picture.polygon([*curve((22, 16), (32, 14), lip), *curve(lip, (40, 7), (47, 16))], SNOW[2])
    modelled(picture, SNOW, 2)
    picture.outline(SNOW[0])
    for i in range(9):
        blown = (i * 11 + frame * 7) % 28
        picture.rect(28 - blown, 7 + (i % 5 - 3) * blown / 14, 4 - blown // 9, 1, SNOW[3])
    return picture
