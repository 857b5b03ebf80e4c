"""Animals who are only along for the ride. They face right, in soft colours."""

from dataclasses import dataclass

from ..brushes import block
from ..picture import Picture, Ramp, legend
from ..town.forms import ball, outlined
from ..town.palette import INDIGO, INK, IRON, PAPER, PLUM, ROSE, SAFFRON, TEAL, WOOD
from .palette import LEATHER

HEAD_HEIGHT = 15


@dataclass(frozen=True)
class Passenger:
    """In `head`, digits are tones of `fur`, w and v are white, p is pink and e is an eye."""
    head: str
    fur: Ramp
    coat: Ramp


BADGER = Passenger("""
    .vw....vw.... .12vwww21.... .2211www11... 22211www111.. 22v11ewww1e.. 2vww11www11w.
    2vwww11wwwwkk .vwwwwwwwwwkk ..vvwwwwvv... ....vvvv.....""", IRON, SAFFRON)
HARE = Passenger("""
    .23...33.... 2p3..3p3.... 2p3..3p3.... 2p3..3p3.... .23..3p2.... .233.33..... ..233333....
    .23333443... 223333333e.. 22333e333e3. 22333e33wwwp 2233333wwww. .223pp3wwv.. ..222vvvv...
    """, LEATHER, TEAL)
PIG = Passenger("""
    23......33... 2233333333... .2334444432.. 223444444e3.. 23344e444e333 23344e4433131
    2334444433131 2332244443333 .23334411.... ..2233333....""", ROSE, INDIGO)
EWE = Passenger("""
    ....www.ww..... ..vwwwwwwww.... .vwwwwwwwwww... 22vww2ww2ww33.. 2p2v2333333p3..
    .22v23we33we... .vvw233333333.. .vwwv23333333p. ..vvw22333333.. ...vv..2222....""",
                (0x2C2434, 0x443848, 0x60505C, 0x887478, 0xB09C98), PLUM)
GOOSE = Passenger("""
    ...3444...... ..344444..... .2344e44yy... .2344e4yyyyy. .234444yyyy.. ..23443......
    ..2344....... ..2344....... ..2344....... .23444.......""", PAPER, ROSE)
BEAR = Passenger("""
    .22.....33.. 21223333313. .2233333333. 222333333e3. 22333e333e33 22333e3344kk 22333334444k
    22233334k44. .222333444.. ..222222....""", WOOD, TEAL)


def head(picture: Picture, x: int, chin: int, who: Passenger, asleep: bool = False) -> None:
    colours = legend(who.fur) | {"w": PAPER[4], "v": PAPER[2], "p": ROSE[3], "k": INK,
                                 "y": SAFFRON[2], "e": INK}
    lines = who.head.split()
    if asleep:
        # Only the foot of each eye is left, drawn out into a lid.
        eyes = [i for i, line in enumerate(lines) if "e" in line]
        lines = [line.replace("e", "3") if i != eyes[-1] else line.replace("3e", "ee")
                 for i, line in enumerate(lines)]
    picture.stamp(x, chin - len(lines), " ".join(lines), colours)


def seated(who: Passenger, nod: int = 0, asleep: bool = False) -> Picture:
    """The seat is 8 px above the picture's foot."""
    picture = Picture(26, 37)
    picture.rect(13, 28, 4, 6, who.coat[0])
    picture.rect(13, 33, 6, 2, who.fur[1])
    ball(picture, (9, 23), 7, 7.5, who.coat[1:4])
    picture.ellipse(12, 27.5, 6, 2.5, who.coat[1])
    picture.rect(10, 17, 4, 2, PAPER[3])
    picture.line([(7, 20), (9, 24), (14, 23)], who.coat[1], 2)
    picture.rect(15, 22, 3, 3, who.fur[3])
    head(picture, 3 + nod, HEAD_HEIGHT + 2 + nod, who, asleep)
    return outlined(picture)


def reading(who: Passenger, frame: int) -> Picture:
    picture, paper = seated(who, frame // 3), Picture(26, 37)
    block(paper, 16, 15, 9, 11, PAPER[2:])
    paper.stamp(17, 17, "000.111 ....... 11..11. 11..... ....111 111.... ....11.", legend(PAPER))
    if frame == 2:
        paper.polygon([(20, 15), (24, 11), (25, 20), (20, 25)], PAPER[4])
    picture.paste(outlined(paper))
    picture.rect(15, 22, 2, 2, who.fur[3])
    return picture


def dozing(who: Passenger, frame: int) -> Picture:
    picture = seated(who, frame // 2, asleep=True)
    snore(picture, 18, 7, frame)
    return picture


def snore(picture: Picture, x: int, y: int, frame: int) -> None:
    if frame:
        picture.stamp(x + frame, y - frame * 2, "4444 ..4. .4.. 4444", legend(PAPER))


def waving(who: Passenger, frame: int, height: int = 17) -> Picture:
    """On foot, with a handkerchief. `height` is that of the chin."""
    picture = Picture(28, height + HEAD_HEIGHT + 2)
    foot = picture.height
    chin = foot - height
    for x in (5, 11):
        picture.rect(x, foot - 4, 3, 4, who.fur[1])
        picture.rect(x, foot - 2, 4, 2, who.fur[2])
    picture.polygon([(5, chin), (14, chin), (17, foot - 4), (2, foot - 4)], who.coat[2])
    picture.step((picture.xs < 7) | (picture.ys == foot - 5), who.coat, -1)
    for y in range(chin + 4, foot - 5, 3):
        picture.dot(11, y, who.coat[4])
    picture.rect(6, chin, 8, 2, PAPER[3])
    paw = (18 + (0, 1, 3, 1)[frame], chin - (6, 5, 2, 5)[frame])
    picture.line([(13, chin + 3), (17, chin + 1), paw], who.coat[3], 2)
    picture.stamp(paw[0] - 1, paw[1] - 5, ("4444. .4443 .443. ..3..", "..44. .4444 .4433 ..3.."
                                           )[frame % 2], legend(PAPER))
    picture.rect(paw[0], paw[1] - 1, 2, 2, who.fur[3])
    head(picture, 3, chin, who)
    return outlined(picture)
