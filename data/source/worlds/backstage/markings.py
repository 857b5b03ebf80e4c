"""Playbills, masks and other small things to hang on a wall or lay over a solid."""

from ..brushes import block
from ..cell import tile
from ..lineside import passengers
from ..picture import Picture, Ramp, legend
from ..town.forms import around, ball, ring
from ..town.palette import INDIGO, PAPER, TEAL
from .lettering import inscribe
from .palette import GILT, HEMP, MARBLE, VELVET

_SMILE = """.23333334. 2333333344 2311331134 2133133314 2333333334 2133333314 2311111134
            .23111134. .22333333. ..222333.."""
_FROWN = """.23333334. 2333333344 2331331334 2113333114 2343333334 2333113334 2331111334
            .21333314. .22333333. ..222333.."""


def mask(picture: Picture, x: int, y: int, ramp: Ramp, smiles: bool) -> None:
    """Ten pixels square."""
    picture.stamp(x, y, _SMILE if smiles else _FROWN, legend((ramp[0], ramp[0], *ramp[2:])))


def great_mask(picture: Picture, x: int, y: int, size: int, ramp: Ramp, smiles: bool) -> None:
    """About its centre. `size` is half its width."""
    ball(picture, (x, y), size, size * 1.25, ramp[1:])
    mood = 1 if smiles else -1
    for dx, dy, half, bend in ((-0.42, -0.3, 0.26, -mood), (0.42, -0.3, 0.26, -mood),
                               (0, 0.58, 0.5, mood)):
        across = picture.across(x + dx * size - 0.5) / (half * size)
        down = (picture.ys - y - dy * size) / (half * size) * bend + 0.3
        bow = 1 - across ** 2
        picture.fill((down < bow * 0.9) & (down > bow * 0.15), ramp[0])
    picture.line([(x, y - size * 0.2), (x - size * 0.15, y + size * 0.2), (x, y + size * 0.25)],
                 ramp[1])


def bill(title: str, star: passengers.Passenger, ink: Ramp) -> Picture:
    picture = Picture(32, 44)
    block(picture, 0, 0, 32, 44, PAPER[2:])
    inscribe(picture, 16, 3, title, ink[1])
    picture.ellipse(16, 22, 13, 12, ink[3])
    ball(picture, (15, 30), 7, 4, star.coat[1:4])
    passengers.head(picture, 10, 27, star)
    for y, half in ((36, 12), (38, 8), (40, 10)):
        picture.rect(16 - half, y, half * 2, 1, ink[2])
    picture.fill((picture.ys > 35) & picture.coloured(ink[2]) & (picture.xs % 5 == 0), PAPER[3])
    return picture


def playbill() -> Picture:
    picture = Picture(32, 32)
    block(picture, 1, 1, 30, 30, PAPER[1:4])
    inscribe(picture, 16, 4, "TONIGHT", VELVET[1])
    picture.rect(4, 11, 24, 14, INDIGO[2])
    mask(picture, 5, 12, GILT, True)
    mask(picture, 17, 14, MARBLE, False)
    picture.rect(7, 27, 18, 1, PAPER[0])
    return picture


def comedy() -> Picture:
    picture = tile()
    mask(picture, 3, 3, GILT, True)
    return picture


def tragedy() -> Picture:
    picture = tile()
    mask(picture, 3, 3, MARBLE, False)
    return picture


def cue_sheet() -> Picture:
    picture = tile()
    picture.stamp(3, 2, """3333t33334 3333333334 3113111134 3333333334 3113111334 3333333334
                           3113111134 3333333334 3113113322 333333332. 22222222..""",
                  legend(PAPER) | {"t": TEAL[1]})
    return picture


def chalk_tally() -> Picture:
    picture = tile()
    for x in range(3, 13, 3):
        picture.line([(x, 4), (x + x % 2, 11)], PAPER[1])
    picture.line([(1, 10), (14, 5)], PAPER[2])
    return picture


def hank() -> Picture:
    """Spare rope on a peg."""
    picture = Picture(16, 32)
    for radius, tone in ((6, 1), (4.5, 3), (3, 2)):
        loop = [around((0, 0), radius, step * 0.315) for step in range(21)]
        picture.line([(7 + x, 5 + (y + radius) * 1.9) for x, y in loop], HEMP[tone])
    ring(picture, (8, 5), 2.5, 2.5, HEMP[4])
    return picture
