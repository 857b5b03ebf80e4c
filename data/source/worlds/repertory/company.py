"""The players, the band and the public."""

from dataclasses import replace

from ..brushes import cylinder
from ..lineside import passengers
from ..lineside.passengers import BADGER, BEAR, EWE, GOOSE, HARE, PIG, Passenger
from ..picture import Picture, Point, Ramp, legend
from ..town.forms import ball, outlined
from ..town.palette import BRASS, FLAME, INDIGO, INK, PAPER, ROSE, WOOD
from ..world import Prop, animated, glowing, still

PUBLIC = (PIG, HARE, EWE, BEAR, GOOSE, BADGER)
CHIN = 28  # The line of a player's chin.
_GESTURE = ((28, 22), (30, 25), (31, 30), (30, 25))


def band() -> list[Prop]:
    """Each theme starts with these, so adding one here would renumber all their props."""
    return [animated(conductor, 240), animated(cellist, 280), animated(tuba_player, 300),
            animated(drummer, 200), animated(applauding_row, 130), still(music_stand),
            glowing(animated(candelabrum, 170), 4)]


def player(who: Passenger, coat: Ramp, paw: Point) -> Picture:
    """In a long coat, with room above for a hat. It is not yet outlined."""
    picture = Picture(44, 48)
    for x in (14, 20):
        picture.stamp(x, 43, "11... 11... 22... 2233.", legend(who.fur))
    picture.polygon([(14, CHIN), (23, CHIN), (26, 44), (11, 44)], coat[2])
    picture.step(picture.xs < 16, coat, -1)
    picture.rect(11, 43, 15, 1, coat[4])
    picture.stamp(15, CHIN, "44444444 .3.44.3. ....3... ........ ....4... ........ ....4...",
                  legend(PAPER))
    picture.line([(14, CHIN + 2), (9, CHIN + 6), (13, CHIN + 9)], coat[1], 2)
    picture.line([(22, CHIN + 3), (26, CHIN + 3), paw], coat[3], 2)
    picture.rect(paw[0], paw[1] - 1, 3, 3, who.fur[3])
    passengers.head(picture, 12, CHIN, who)
    return picture


def declaiming(who: Passenger, coat: Ramp, frame: int) -> tuple[Picture, Point]:
    """A player in mid speech, and where the raised paw is."""
    return player(who, coat, _GESTURE[frame]), _GESTURE[frame]


def note(picture: Picture, x: int, y: int, frame: int) -> Picture:
    picture.stamp(x + frame, y - frame * 2, ".44 .4. .4. 44. 44.", legend(PAPER))
    return picture


def clapping(who: Passenger, frame: int) -> Picture:
    """From the waist up, facing us."""
    picture = Picture(22, 28)
    ball(picture, (10, 24), 8, 8, who.coat[1:4])
    picture.rect(7, 16, 7, 2, PAPER[4])
    passengers.head(picture, 4, 16 + frame // 2 % 2, who)
    for side in (-1, 1):
        x = 9 + side * (1 + frame % 2 * 4)
        picture.line([(9 + side * 7, 24), (x, 22)], who.coat[1], 2)
        picture.rect(x, 19, 3, 4, PAPER[3 + (side > 0)])
    return picture


def applauding_row(frame: int) -> Picture:
    picture = Picture(74, 38)
    for seat, who in enumerate((EWE, PIG, HARE)):
        x = 13 + seat * 24
        picture.ellipse(x, 22, 11, 12, BRASS[2])
        picture.ellipse(x, 22, 10, 11, ROSE[1])
        picture.paste(clapping(who, frame + seat), x - 10, 2)
        ball(picture, (x, 31), 11, 3, ROSE[1:4])
        for dx in (-8, 6):
            picture.rect(x + dx, 33, 2, 5, BRASS[2])
    return outlined(picture)


def conductor(frame: int) -> Picture:
    picture, (x, y) = declaiming(GOOSE, INDIGO, frame)
    picture.polygon([(12, 36), (5, 44 - frame % 2), (13, 42)], INDIGO[1])
    outlined(picture).line([(x + 2, y - 1), (x + 9, y - 9 + (y - 22))], PAPER[4])
    return picture


def cellist(frame: int) -> Picture:
    picture = player(BEAR, INDIGO, (28, 25))
    ball(picture, (28, 41), 6, 5, FLAME[:3])
    ball(picture, (28, 34), 4.5, 4, FLAME[:3])
    picture.rect(27, 18, 2, 20, WOOD[1])
    picture.stamp(27, 16, "33. 323 .33", legend(WOOD))
    picture.stamp(25, 39, "0....0 0.44.0", legend(WOOD))
    x = (15, 18, 21, 18)[frame]
    outlined(picture).line([(x, 38), (x + 17, 35)], PAPER[3])
    picture.rect(x, 37, 3, 3, WOOD[3])
    return picture


def tuba_player(frame: int) -> Picture:
    picture, blast = player(PIG, INDIGO, (26, 34)), frame % 2
    ball(picture, (28, 37), 7, 7, BRASS[2:])
    picture.ellipse(28, 37, 3, 3, BRASS[1])
    picture.line([(24, 25), (26, 27), (26, 33)], BRASS[3])
    picture.polygon([(30, 36), (30, 25), (26 - blast, 18), (40 + blast, 18), (35, 25), (35, 36)],
                    BRASS[3])
    picture.ellipse(33, 18, 7 + blast, 2.5, BRASS[4])
    picture.ellipse(33, 18, 5 + blast, 1.4, BRASS[1])
    return note(outlined(picture), 32, 8, frame)


def drummer(frame: int) -> Picture:
    y = (24, 29, 33, 28)[frame]
    picture = player(HARE, INDIGO, (27, y))
    picture.rect(32, 43, 3, 5, BRASS[1])
    ball(picture, (33, 39), 8, 6, FLAME[:3])
    picture.ellipse(33, 36, 8, 2, PAPER[4])
    picture.line([(29, y), (34, y - 2)], WOOD[4])
    picture.ellipse(35, y - 1, 2, 2, ROSE[3])
    return outlined(picture)


def music_stand() -> Picture:
    picture = Picture(18, 28)
    picture.line([(4, 27), (8, 23), (8, 10), (8, 23), (12, 27)], BRASS[2])
    picture.polygon([(1, 3), (9, 4), (16, 1), (17, 11), (3, 13)], PAPER[3])
    picture.stamp(4, 5, "0.0...0.0. 1111.11111 .......... .0.0..00.. 1111.11111", legend(PAPER))
    return outlined(picture)


def candle(picture: Picture, x: float, y: float, frame: int) -> None:
    """It stands on the point."""
    picture.rect(x - 2, y, 5, 1, BRASS[3])
    picture.rect(x, y - 5, 2, 5, PAPER[4])
    picture.stamp(x - 1, y - 9, (".2. .3. 343 .4.", "..2 .33 .43 .4.", "... .3. 343 .4.",
                                 "2.. 33. 34. .4.")[frame % 4], legend(FLAME))


def candelabrum(frame: int) -> Picture:
    picture = Picture(24, 46)
    cylinder(picture, 10, 12, 3, 32, BRASS[1:4])
    for y, size in ((22, 3), (33, 2.5), (44, 6)):
        ball(picture, (11.5, y), size, 2, BRASS[1:])
    picture.line([(3, 15), (5, 19), (17, 19), (19, 15)], BRASS[3])
    outlined(picture)
    for i, (x, y) in enumerate(((3, 14), (11, 11), (19, 14))):
        candle(picture, x, y, frame + i)
    return picture


def peeping(picture: Picture, x: int, chin: int, who: Passenger, asleep: bool = False) -> None:
    """A head, put through a hole in the scenery."""
    picture.ellipse(x + 6, chin - 5, 8, 8, INK)
    passengers.head(picture, x, chin, who, asleep)


def dressed(who: Passenger, coat: Ramp) -> Passenger:
    return replace(who, coat=coat)
