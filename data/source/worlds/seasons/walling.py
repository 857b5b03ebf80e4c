"""The light inside big solids: a blind arcade, which the years cover and then crack."""

import numpy as np

from ..brushes import arch
from ..noise import facets, noise
from ..picture import Picture
from ..relief import HEIGHT, WIDTH
from .ageing import creeper
from .season import Season

BAY, STOREY = 64, 96
GREYS = (0x30303A, 0x484850, 0x5A5A60, 0x78787A, 0x98A0A0, 0xB8CCCC)
FROST = 0xE0FFFF
IVY = (0x284028, 0x407C3C, 0x58A848, 0x78D858, 0xA0FF70)


def arcade(season: Season) -> Picture:
    sheet = Picture(WIDTH, HEIGHT, wraps=True)
    sheet.rect(0, 0, WIDTH, HEIGHT, GREYS[3])
    for y in range(0, HEIGHT, STOREY):
        sheet.rect(0, y, WIDTH, 4, GREYS[5])
        sheet.rect(0, y + 4, WIDTH, 2, GREYS[1])
        for x in range(0, WIDTH, BAY):
            arch(sheet, x + 8, y + 16, 48, 80, GREYS[4])
            arch(sheet, x + 12, y + 20, 40, 76, GREYS[0])
            arch(sheet, x + 12, y + 24, 36, 72, GREYS[2])
            sheet.rect(x + 29, y + 13, 6, 8, GREYS[5])
            sheet.rect(x - 12, y + 40, 24, 4, GREYS[5])
    # The patches fade out towards the top and bottom, where the sheet repeats.
    patches = noise(sheet, 40, 44, 8) - abs(sheet.ys / HEIGHT * 2 - 1) ** 4
    if season.is_mellow:
        creeper(sheet, patches > 0.3, IVY)
    if season.is_ruined:
        plates = facets(sheet, 24, 24, 5, HEIGHT // 24)
        seams = (plates != np.roll(plates, 1, 1)) | (plates != np.roll(plates, 1, 0))
        sheet.fill(seams & (patches > 0), GREYS[0])
        ledges = sheet.coloured(GREYS[5]) & ~sheet.moved(sheet.coloured(GREYS[5]), 0, 2)
        sheet.fill(ledges | (sheet.ys % STOREY < 2), FROST)
    return sheet
