"""The furniture of the dining and sleeping cars, and their passengers."""

from ..brushes import arch, block, cylinder
from ..common1.building import vessel
from ..common1.plants import frond, sway
from ..lineside import baggage, passengers
from ..lineside.palette import LEATHER, PLUSH, TIN
from ..picture import Picture, legend
from ..town.forms import ball, cloth, outlined, ring
from ..town.palette import BRASS, FLAME, INDIGO, INK, LEAF, PAPER, ROSE, TEAL
from ..world import Prop, animated, glowing, still
from .palette import GILT, MAHOGANY


def draw() -> list[Prop]:
    return [*map(still, (baggage.suitcases, baggage.hatboxes, baggage.carpet_bag, armchair,
                         dessert_trolley, ice_bucket, coat_stand, curtain, wall_rack)),
            *(glowing(still(lamp), 5) for lamp in (dinner_table, standard_lamp, wall_lamp)),
            glowing(animated(chandelier, 260), 7), glowing(animated(diners, 520), 5),
            animated(palm, 240), animated(bunks, 650), animated(gramophone, 220),
            animated(reading_badger, 700), animated(dozing_bear, 600),
            glowing(still(landmark), 8), glowing(still(long_table), 5)]


def _shade(picture: Picture, x: int, y: int, half: int) -> None:
    """Pleated pink silk, lit from within."""
    picture.polygon([(x - half / 2, y), (x + half / 2, y), (x + half, y + half + 1),
                     (x - half, y + half + 1)], ROSE[4])
    picture.ellipse(x, y + half * 0.7, half / 2, half / 2, FLAME[4])
    for left in range(x - half, x + half, 2):
        picture.rect(left, y + half + 1, 1, 2, FLAME[2])


def armchair() -> Picture:
    picture = Picture(24, 30)
    for x in (3, 18):
        picture.rect(x, 26, 2, 4, MAHOGANY[4])
    arch(picture, 1, 1, 9, 25, PLUSH[2])
    picture.rect(7, 5, 2, 16, PLUSH[3])
    picture.rect(4, 2, 5, 5, PAPER[3])
    block(picture, 2, 21, 20, 6, PLUSH[1:4])
    ball(picture, (13, 20), 9, 2.5, PLUSH[2:])
    picture.stamp(4, 10, "1.. ... ..1 ... 1.. ... ..1", legend(PLUSH))
    return outlined(picture)


def _sat_in_armchair(sitter: Picture) -> Picture:
    picture = Picture(31, 38)
    picture.paste(armchair(), 0, 8)
    picture.paste(sitter, 5, 0)
    return picture


def reading_badger(frame: int) -> Picture:
    return _sat_in_armchair(passengers.reading(passengers.BADGER, frame))


def dozing_bear(frame: int) -> Picture:
    return _sat_in_armchair(passengers.dozing(passengers.BEAR, frame))


def dinner_table() -> Picture:
    picture = Picture(34, 32)
    cylinder(picture, 15, 24, 4, 8, MAHOGANY[2:])
    picture.rect(11, 30, 12, 2, MAHOGANY[4])
    picture.polygon([(2, 17), (32, 17), (33, 26), (25, 23), (17, 27), (9, 23), (1, 26)], PAPER[3])
    picture.step((picture.xs % 8 == 2) & (picture.ys > 19), PAPER, -1)
    picture.rect(2, 17, 30, 1, PAPER[4])
    picture.rect(16, 8, 2, 9, GILT[3])
    _shade(picture, 17, 1, 6)
    picture.stamp(3, 12, "...4... .23443. 2233443 2233333 4444444", legend(TIN))
    picture.stamp(25, 11, "4..4 4rr4 .rr. .4.. .4.. 444.", legend(TIN) | {"r": ROSE[2]})
    return outlined(picture)


def long_table() -> Picture:
    """Its cloth covers three solid tiles, with room to slide beneath them."""
    picture = Picture(62, 52)
    for x in (11, 53):
        picture.rect(x, 42, 2, 10, MAHOGANY[4])
    picture.polygon([(1, 11), (51, 11), (60, 28), (60, 44), (9, 44), (1, 29)], PAPER[2])
    picture.rect(10, 28, 51, 16, PAPER[3])
    picture.step((picture.xs % 8 == 2) & (picture.xs > 10) & (picture.ys > 31), PAPER, -1)
    picture.rect(10, 42, 51, 2, ROSE[2])
    picture.polygon([(1, 11), (51, 11), (60, 28), (10, 28)], PAPER[4])
    for x in (17, 45):
        picture.ellipse(x, 21, 6, 3, TIN[2])
        picture.ellipse(x, 20.5, 3, 1.5, ROSE[2])
    picture.rect(30, 8, 2, 12, GILT[3])
    picture.rect(28, 20, 6, 1, GILT[2])
    _shade(picture, 31, 1, 6)
    return outlined(picture)


def diners(frame: int) -> Picture:
    """They nod to each other in turn."""
    picture = Picture(78, 38)
    picture.paste(_sat_in_armchair(passengers.seated(passengers.GOOSE, frame == 0)))
    picture.pixels = picture.pixels[:, ::-1].copy()
    picture.paste(_sat_in_armchair(passengers.seated(passengers.PIG, frame == 2)))
    picture.paste(dinner_table(), 22, 6)
    return picture


def dessert_trolley() -> Picture:
    picture = Picture(32, 28)
    for x in (4, 26):
        picture.rect(x, 14, 1, 11, GILT[3])
        ring(picture, (x + 0.5, 25.5), 2.5, 1.5, GILT[2])
    picture.line([(1, 9), (4, 10), (4, 14), (28, 14)], GILT[4])
    picture.rect(4, 22, 23, 1, GILT[3])
    picture.stamp(7, 4, """....r..... ...www.... ..wwwww... ..23w32... ..23332... .wwwwwww..
                           .w2w3w3w.. .2233332.. .2233332.. wwwwwwwww.""",
                  legend(ROSE[1:]) | {"w": PAPER[4], "r": ROSE[1]})
    picture.stamp(19, 9, "..34.. .2343. .2333. 223333 223333", legend(LEAF))
    picture.stamp(9, 18, "..34.... 3.344.3. .33444.3 .23333..", legend(TIN))
    return outlined(picture)


def ice_bucket() -> Picture:
    picture = Picture(16, 28)
    picture.line([(6, 11), (8, 6)], LEAF[1], 3)
    picture.line([(9, 5), (10, 1)], GILT[4], 2)
    vessel(picture, 8, 10, (12, 10, 10, 10, 8, 8, 6, *[2] * 9, 6, 8), TIN[1:])
    picture.rect(3, 10, 3, 7, PAPER[4])
    return outlined(picture)


def coat_stand() -> Picture:
    picture = Picture(22, 44)
    cylinder(picture, 10, 4, 2, 40, MAHOGANY[4:])
    picture.line([(5, 43), (10, 38), (16, 43)], MAHOGANY[4])
    picture.line([(4, 7), (10, 12), (17, 7)], MAHOGANY[5])
    picture.polygon([(5, 10), (9, 14), (10, 32), (1, 31), (2, 15)], TEAL[1])
    picture.line([(5, 13), (6, 30)], TEAL[2])
    picture.stamp(13, 1, ".12221. .12221. .12221. .rrrrr. 1122221", legend(TIN) | {"r": ROSE[1]})
    return outlined(picture)


def curtain() -> Picture:
    picture = Picture(20, 46)
    cloth(picture, (3, 3), (13, 42), PLUSH)
    picture.rect(1, 1, 18, 2, GILT[3])
    return outlined(picture)


def wall_rack() -> Picture:
    picture = Picture(42, 20)
    baggage.case(picture, 5, 4, 18, 8, LEATHER)
    baggage.hatbox(picture, 26, 4, 10, TEAL)
    outlined(picture)
    net = (abs(picture.ys - 13) < 6 - (picture.xs - 21) ** 2 / 90) & (picture.ys > 9)
    picture.fill(net & (((picture.xs + picture.ys) % 4 == 0)
                        | ((picture.xs - picture.ys) % 4 == 0)), GILT[2])
    return picture


def standard_lamp() -> Picture:
    picture = Picture(22, 44)
    vessel(picture, 11, 10, (*[2] * 14, 4, 4, *[2] * 15, 4, 8, 10), GILT[2:5])
    _shade(picture, 11, 1, 9)
    return outlined(picture)


def wall_lamp() -> Picture:
    picture = Picture(14, 19)
    vessel(picture, 7, 7, (2, 2, 2, 2, 4, 6, 6, 4, 2, 2), GILT[2:5])
    _shade(picture, 7, 1, 5)
    return outlined(picture)


def chandelier(frame: int) -> Picture:
    """It swings with the carriage."""
    picture = Picture(38, 26)
    x = 19 + round(sway(frame) * 1.4)
    picture.line([(19, 0), (x, 19)], GILT[3])
    for side in (-1, 1):
        picture.line([(x, 16), (x + side * 6, 20), (x + side * 11, 18), (x + side * 11, 13)],
                     GILT[3])
        _shade(picture, x + side * 11, 7, 4)
    ball(picture, (x + 0.5, 20), 3, 4, FLAME[2:])
    return outlined(picture)


def palm(frame: int) -> Picture:
    picture = Picture(42, 46)
    for x, y in ((3, 22), (38, 24), (7, 8), (35, 9), (23, 3)):
        frond(picture, (21, 35, 21 + (x - 21) * 0.2, y - 6, x + sway(frame, x) * 0.8, y), 4,
              LEAF[2:])
    vessel(picture, 21, 34, (14, 12, 12, 14, 14, 14, 14, 12, 10, 8, 8, 10), BRASS[1:])
    picture.outline(LEAF[0])
    return picture


def bunks(frame: int) -> Picture:
    picture = Picture(50, 50)
    for y, who, quilt, beat in ((23, passengers.PIG, TEAL, frame),
                                (45, passengers.BEAR, INDIGO, (frame + 2) % 4)):
        ball(picture, (10, y - 3), 7, 3.5, PAPER[2:])
        passengers.head(picture, 7, y - 2, who, asleep=True)
        ball(picture, (30, y - 1), 15, 6 + beat // 2, quilt[1:4])
        picture.step((picture.xs % 5 == 0) & (abs(picture.ys - y + 3) < 5) & (picture.xs > 20),
                     quilt, -1)
        picture.rect(17, y - 5, 3, 5, PAPER[4])
        block(picture, 2, y, 46, 3, MAHOGANY[2:5])
        passengers.snore(picture, 20, y - 10, beat)
    for x in (2, 46):
        cylinder(picture, x, 10, 2, 40, GILT[2:5])
        ball(picture, (x + 1, 9), 2, 2, GILT[2:])
    return outlined(picture)


def gramophone(frame: int) -> Picture:
    picture = Picture(34, 42)
    for x in (4, 17):
        picture.rect(x, 30, 2, 12, MAHOGANY[4])
    block(picture, 3, 25, 17, 7, MAHOGANY[3:])
    picture.rect(5, 24, 13, 1, INK)
    picture.line([(6, 23), (4, 18), (8, 15)], BRASS[2], 2)
    picture.polygon([(7, 15), (17, 6), (21, 20), (9, 18)], BRASS[3])
    picture.ellipse(20, 13, 4, 8, BRASS[4])
    picture.ellipse(20.5, 13, 2.5, 6, BRASS[1])
    outlined(picture)
    picture.stamp(26 + frame, 10 - frame * 3, ".44 .4. .4. 44. 44.", legend(PAPER))
    return picture


def landmark() -> Picture:
    """The saloon's grand piano with its lid up, and a hare to play it."""
    picture = Picture(104, 60)
    picture.polygon([(44, 33), (96, 5), (101, 9), (92, 33)], MAHOGANY[1])
    picture.line([(43, 32), (96, 4), (101, 8)], MAHOGANY[4], 2)
    picture.line([(84, 33), (88, 11)], GILT[3])
    picture.rect(46, 31, 46, 2, GILT[2])
    for x in (36, 62, 91):
        vessel(picture, x, 44, (6, 6, 4, 6, 6, *[4] * 6, 2, 2, 2, 4, 4), MAHOGANY[2:])
    block(picture, 32, 33, 66, 12, MAHOGANY[2:5])
    picture.fill((abs(picture.xs - 65) < 29) & (abs(picture.ys - 39) + abs(picture.xs % 6 - 3) < 3),
                 MAHOGANY[5])
    block(picture, 23, 41, 11, 4, MAHOGANY[2:5])
    picture.stamp(23, 39, "....000000 4444444444", legend((INK, *PAPER[1:])))
    picture.polygon([(32, 33), (35, 22), (40, 23), (37, 33)], PAPER[4])
    picture.rect(46, 22, 1, 10, GILT[3])
    _shade(picture, 46, 15, 5)
    vessel(picture, 13, 49, (16, 16, 14, *[2] * 6, 8, 12), PLUSH[1:])
    outlined(picture)
    picture.paste(passengers.seated(passengers.HARE, asleep=True), 5, 19)
    return picture
