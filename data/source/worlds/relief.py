"""Light on the inside of big solids, in shapes larger than any tile.

The game multiplies the terrain by it, channel by channel. 100 (0x64) changes nothing.
"""

from random import Random

import numpy as np

from .noise import facets
from .picture import Picture

WIDTH, HEIGHT = 384, 192


def _sheet() -> Picture:
    return Picture(WIDTH, HEIGHT, wraps=True)


def strata() -> Picture:
    """Folded beds of rock, two of them rich in crystal."""
    sheet = _sheet()
    rock = (0x585860, 0x727278, 0x8A888C, 0xA09C9E, 0xB8B2AE, 0xD4CCC0)
    amethyst = (0x585860, 0x927488, 0xB088A2, 0xCA98B6, 0xE4A8CA, 0xFFC4DE)
    beryl = (0x585860, 0x648886, 0x70A69C, 0x7CC0AE, 0x88DAC0, 0xA0FFD8)
    turn = sheet.xs * 2 * np.pi / WIDTH
    chips = facets(sheet, 22, 12, 3, HEIGHT // 12)
    level = (sheet.ys + 13 * np.sin(turn) + 5 * np.sin(3 * turn + 1) + chips * 4) % HEIGHT
    beds = ((0, rock, 3), (34, rock, 2), (58, amethyst, 3), (70, rock, 3), (108, rock, 2),
            (138, beryl, 2), (149, rock, 2))
    for start, ramp, tone in beds:
        bed = level >= start
        sheet.shade(bed, ramp, tone + 0.9 + chips * 0.55 - np.minimum((level - start) / 30, 1))
        sheet.fill(bed & (level < start + 4), ramp[tone + 2])
        sheet.fill(bed & (level < start + 2), ramp[0])
    return sheet


def ashlar() -> Picture:
    """Courses of great blocks, some warm with the sunset and some green with damp."""
    sheet, random = _sheet(), Random(5)
    plain, warm = (0x707074, 0x908E8E, 0xA4A09C, 0xC8C0B4), (0x707074, 0xA89890, 0xC0AC9C, 0xE8D0B4)
    damp = (0x707074, 0x7C988C, 0x8CB098, 0xACD4AC)
    for y in range(0, HEIGHT, 32):
        widths = random.sample((48, 48, 64, 64, 80, 80), 6)
        x = random.randrange(0, 64, 16)
        for width in widths:
            ramp = random.choice((plain, plain, plain, warm, warm, damp))
            sheet.rect(x, y, width, 32, ramp[0])
            sheet.rect(x + 1, y, width - 2, 30, ramp[3])
            sheet.rect(x + 1, y + 2, width - 4, 28, ramp[random.choice((1, 2))])
            x += width
    return sheet


def brickwork() -> Picture:
    """Storeys between string courses, in bricks of uneven firing."""
    sheet, random = _sheet(), Random(9)
    ramp = (0x747478, 0x9C9490, 0xB0A49A, 0xC4B2A2, 0xDCC4AC, 0xF4ECE0)
    patches = facets(sheet, 48, 24, 2, HEIGHT // 24)
    for y in range(0, HEIGHT, 4):
        for x in range(-(y % 8), WIDTH - y % 8, 8):
            tone = 2.5 + patches[y, x] * 0.9 + random.uniform(-0.6, 0.6) + (random.random() < 0.04)
            sheet.rect(x, y, 8, 4, ramp[min(int(tone), 4)])
    for y in (0, HEIGHT // 2):
        sheet.rect(0, y, WIDTH, 4, ramp[5])
        sheet.rect(0, y + 4, WIDTH, 3, ramp[0])
    return sheet
