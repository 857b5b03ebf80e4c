"""Wine-dark marble, edged in white and gilt."""

import numpy as np

from ..backstage.drapes import festoons
from ..backstage.lettering import inscribe
from ..backstage.markings import comedy, playbill, tragedy
from ..backstage.palette import GILT, MARBLE, VELVET
from ..brushes import arch, block
from ..cell import tile
from ..common1.building import pillar, vessel
from ..noise import noise
from ..picture import Picture, Ramp
from ..sheet import TOP_LENGTH, top_band
from ..town import floors
from ..town.forms import ball, decals
from ..town.masonry import Masonry
from ..world import Decal
from .palette import COPING, PORPHYRY

WALL = Masonry(
    PORPHYRY, COPING, GILT,
    surface="""cccccccccccdcccc ccccccccccdccccc cccccccccccccccc ccdccccccccccccc
               cccccccccccccccc cccccccccccccccc cccccccdcccccccc cccccccccccccccc""",
    corner="4543431Ca 4543431Da 4543431Ca 4543431Ba",
    coping="""55555555 44444444 33433343 11111111 DEDCDEDC CDCACDCA ACAaACAa aaaaaaaa bbbbbbbb""",
    ledge="55555555 CCCCCCCC aaaaaaaa Dcddddcb .DcccccD ..aDDDa. ...aaa..",
    marks=("..e .e. .d. d..", "dd.. ..de", "b.. .bb"))


def tops() -> list[Picture]:
    return [_inlaid((0x28285C, 0x3C4480, 0x4C5898, 0x6470AC)),
            _inlaid((0x5C3848, 0xE4D0A8, 0xF4E4C0, 0xFCF0D8)),
            _inlaid((0x28504C, 0x589070, 0x68A47C, 0x88BC94)), floors.sheets(MARBLE[1:], 16)]


def _inlaid(ramp: Ramp) -> Picture:
    band = top_band(ramp[2])
    band.fill((band.xs // 16 + band.ys // 8) % 2 == 0, ramp[1])
    band.fill(abs(noise(band, 14, 4, 2)) < 0.05, ramp[3])
    band.rect(0, 15, TOP_LENGTH, 1, ramp[3])
    band.rect(0, 0, TOP_LENGTH, 1, ramp[0])
    return band


def relief() -> Picture:
    """Veined slabs, opened like a book and framed in gilt."""
    wall = Picture(192, 128, wraps=True)
    dx, dy = abs(wall.xs % 96 - 47.5), abs(wall.ys % 64 - 31.5)
    vein = np.sin((dx + dy * 1.4) / 4 + noise(wall, 12, 9, 4) * 1.6)
    wall.shade(~wall.opaque, PORPHYRY, 2.6 + vein * 0.7 + (vein > 0.97))
    inset = np.minimum(np.minimum(48 - dx, 32 - dy), np.hypot(48 - dx, 32 - dy) - 8)
    for limit, colour in ((7, PORPHYRY[1]), (6, GILT[1]), (5, PORPHYRY[0]), (4, PORPHYRY[1])):
        wall.fill(inset < limit, colour)
    wall.fill(80 - dx - dy < 5, GILT[1])
    return WALL.relief(wall)


def ornaments() -> list[Decal]:
    return decals(comedy, tragedy, rosette, valance, bar_sign, pilaster, playbill, niche)


def rosette() -> Picture:
    picture = tile()
    dx, dy = picture.xs - 7.5, picture.ys - 7.5
    petal = np.cos(np.arctan2(dy, dx) * 8)
    picture.shade(np.hypot(dx, dy) < 5.5 + petal, GILT, 1.4 + petal + (dx - dy) / 12)
    ball(picture, (8, 8), 2, 2, GILT[2:])
    return picture


def valance() -> Picture:
    picture = tile()
    festoons(picture, (0, 0, 16, 11), 16, VELVET[1:], GILT)
    return picture


def bar_sign() -> Picture:
    picture = tile()
    block(picture, 0, 3, 16, 9, GILT[1:4])
    inscribe(picture, 8, 5, "BAR", PORPHYRY[0])
    return picture


def pilaster() -> Picture:
    picture = Picture(16, 32)
    pillar(picture, (3, 0, 10, 32), MARBLE[:4])
    return picture


def niche() -> Picture:
    picture = Picture(32, 32)
    for inset, colour in ((0, GILT[2]), (1, GILT[0]), (2, PORPHYRY[0]), (5, PORPHYRY[1])):
        arch(picture, 4 + inset, 1 + inset, 24 - 2 * inset, 29 - inset, colour)
    vessel(picture, 16, 12, (8, 4, 4, 6, 10, 12, 12, 12, 10, 10, 8, 6, 4, 2, 2, 4, 8), MARBLE[1:])
    block(picture, 2, 29, 28, 3, MARBLE[1:4])
    return picture
