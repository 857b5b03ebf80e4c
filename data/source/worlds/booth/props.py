"""The Puppeteer's stock, and its audience."""

from ..backstage.drapes import festoons, tied_curtain
from ..backstage.lettering import inscribe
from ..backstage.markings import great_mask
from ..backstage.palette import GILT, MARBLE, VELVET
from ..common1.plants import sway
from ..lineside.passengers import BADGER, GOOSE, HARE, PIG, Passenger
from ..picture import Picture, Ramp
from ..repertory import company
from ..repertory.scenery import star
from ..town.forms import outlined
from ..town.palette import INDIGO, LEAF, PAPER, ROSE, TEAL, WOOD
from ..world import Prop, animated, still
from .terrain import CRIMSON, PLUM

TROUPE = ((HARE, TEAL), (PIG, INDIGO), (GOOSE, ROSE), (BADGER, LEAF))


def draw() -> list[Prop]:
    return [*company.band(), animated(strung_hare, 420), animated(strung_pig, 380),
            animated(strung_goose, 460), *map(still, (trunk, curtain, landmark))]


def puppet_outline(index: int) -> Picture:
    who, coat = TROUPE[index % len(TROUPE)]
    return company.player(who, coat, (30, 20 + index % 3 * 6))


def _strung(who: Passenger, coat: Ramp, frame: int) -> Picture:
    picture, paw = Picture(44, 176), (30, 26 + sway(frame) * 3)
    picture.rect(21, 0, 1, 104, WOOD[1])
    for start, end in (((8, 102), (12, 158)), ((21, 104), (21, 142)),
                       ((34, 106), (paw[0] + 2, paw[1] + 126))):
        picture.line([start, end], WOOD[3])
    picture.line([(7, 102), (35, 106)], WOOD[2], 3)
    picture.paste(outlined(company.player(who, coat, paw)), 2, 126)
    return picture


def strung_hare(frame: int) -> Picture:
    return _strung(*TROUPE[0], frame)


def strung_pig(frame: int) -> Picture:
    return _strung(*TROUPE[1], frame)


def strung_goose(frame: int) -> Picture:
    return _strung(*TROUPE[2], frame)


def trunk() -> Picture:
    """Somebody is packed in it."""
    picture = Picture(48, 44)
    picture.paste(company.player(PIG, ROSE, (32, 22)), 4, -4)
    picture.rect(2, 24, 44, 20, PLUM[3])
    for x in (2, 10, 35, 43):
        picture.rect(x, 24, 3, 20, GILT[1])
    picture.rect(2, 24, 44, 2, GILT[3])
    star(picture, (24, 35), (7, 3), 5, GILT[3])
    return outlined(picture)


def curtain() -> Picture:
    picture = Picture(56, 304)
    tied_curtain(picture, (0, 0, 56, 304), -1, VELVET, GILT)
    return picture


def landmark() -> Picture:
    """The booth in which it began."""
    picture = Picture(96, 160)
    picture.rect(8, 44, 80, 116, PAPER[3])
    picture.fill(picture.opaque & (picture.xs % 16 < 8), CRIMSON[2])
    picture.rect(15, 54, 66, 50, GILT[2])
    picture.rect(18, 57, 60, 44, PLUM[0])
    picture.paste(company.player(HARE, TEAL, (31, 22)), 28, 58)
    festoons(picture, (18, 57, 60, 10), 20, VELVET, GILT)
    picture.rect(4, 100, 88, 6, GILT[2])
    picture.rect(14, 116, 68, 15, PLUM[1])
    inscribe(picture, 48, 121, "NO STRINGS", GILT[3])
    picture.polygon([(2, 46), (48, 10), (94, 46)], PLUM[3])
    picture.rect(2, 44, 92, 4, GILT[2])
    great_mask(picture, 48, 28, 12, MARBLE, True)
    return outlined(picture)
