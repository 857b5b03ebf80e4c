"""Parts of terrain: courses of stones, turf, floors, sides and the sheet for relief."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from ..brushes import flecks
from ..cell import TILE, Cell, by_column, tile
from ..noise import noise
from ..picture import Colour, Picture, Ramp, legend
from ..relief import HEIGHT, WIDTH
from ..sheet import SIDE_LENGTH, SIDE_WIDTH, TOP_LENGTH, top_band

# For relief: cool in the shade and warm in the light. Tone 2 changes nothing.
LIGHT = (0x303040, 0x4C4C58, 0x646464, 0x807E78, 0xA09A8C, 0xC4BCA4, 0xF0E4C4)
GREEN_LIGHT = (0x487858, 0x60A860, 0x88DC70)
_FRINGES = ("4565434565434554", "4347875433565434", "4554334568975444", "4435654334676544",
            "4689754334565434")


class Stone(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    depth: float  # from the air
    lot: float  # from 0 to 1, to vary it by


def stones(cell: Cell, courses: Sequence[int], joints: int) -> Iterator[Stone]:
    """One that runs off the tile is judged at the border, so it matches in the next tile."""
    y = 0
    for course, height in enumerate(courses):
        random = Random(cell.variant * 8 + course)
        first = random.randint(2, 5) + course % 2 * (3 if joints > 1 else 8)
        cuts = [first + i * random.randint(6, 7) for i in range(joints)]
        for left, right in zip((-6, *cuts), (*cuts, TILE + 6)):
            whole = left >= 0 and right <= TILE
            x = (left + right) / 2 if whole else 0 if left < 0 else TILE
            yield Stone(left, y, right - left, height, cell.depth(x, y + height / 2),
                        random.random() if whole else 0.5)
        y += height


def plain_tile(colour: Colour) -> Picture:
    picture = tile()
    picture.rect(0, 0, TILE, TILE, colour)
    return picture


def rim(picture: Picture, cell: Cell, ramp: Ramp) -> None:
    picture.step(cell.right == 0, ramp, 2)
    picture.fill((cell.left == 0) | (cell.below == 0), ramp[0])


def fringe(picture: Picture, cell: Cell, stone: Ramp, plant: Ramp, reach: float = 1) -> None:
    """Grass that hangs over the top edge, and shades the stone under it."""
    hang = by_column(_FRINGES[cell.variant % len(_FRINGES)]) * reach // 1
    picture.step(cell.above <= hang + 1, stone, -2)
    for limit, tone in ((hang + 1, 1), (hang, 3), (hang - 2, 4)):
        picture.fill(cell.above < limit, plant[tone])
    picture.fill(cell.above == 0, plant[5])


def coping(picture: Picture, cell: Cell, lines: Ramp) -> None:
    """A moulding that follows the top edge, with a colour for each line."""
    for line, colour in enumerate(lines):
        picture.fill(cell.above == line, colour)


def slab(ramp: Ramp, trim: Colour, left_end: bool, right_end: bool) -> Picture:
    """A one-way shelf of stone, with a bracket at each end. Takes nine tones."""
    picture = tile()
    for y, tone in enumerate((8, 7, 6, 5, 0)):
        picture.rect(0, y, TILE, 1, ramp[tone])
    picture.stamp(1, 2, "xx..xx..xx..xx", {"x": trim})
    if left_end:
        picture.stamp(0, 1, "0 0 0 0 .05660 .0560 ..050 ...0", legend(ramp))
    if right_end:
        picture.stamp(10, 5, "05660 .0560 .050 ..0", legend(ramp))
    return picture


def meadow(ramp: Ramp, flowers: Ramp, seed: int) -> Picture:
    """Takes three tones. The middle one is the ground."""
    band, random = top_band(ramp[1]), Random(seed)
    band.fill(noise(band, 16, 3, seed) + noise(band, 3, 1, seed) * 0.5 > 0.7, ramp[2])
    for _ in range(40):
        band.stamp(random.randrange(TOP_LENGTH), random.randrange(1, 14),
                   random.choice(("2.2 010", "0.0 .0.", "2 0", "00")), legend(ramp))
    for colour in flowers:
        flecks(band, colour, 7, (1, 2), colour)
    band.rect(0, 0, TOP_LENGTH, 1, ramp[0])
    return band


def track(ramp: Ramp, verge: Colour, seed: int) -> Picture:
    """Bare earth with two ruts. Takes four tones."""
    band = top_band(ramp[2])
    band.fill(noise(band, 12, 2, seed) > 0.45, ramp[3])
    band.fill(((band.ys == 5) | (band.ys == 11)) & (noise(band, 9, 3, seed + 1) > -0.3), ramp[1])
    flecks(band, ramp[0], 10, (1, 2), seed)
    ragged = noise(band, 3, 8, seed + 2) * 1.6
    band.fill((band.ys < 0.8 + ragged) | (band.ys > 15 + ragged), verge)
    return band


def paving(ramp: Ramp, length: int, depth: int, seed: int) -> Picture:
    """Flags of this size. Takes three tones, the first for the joints."""
    band, random = top_band(ramp[0]), Random(seed)
    for y in range(0, TILE, depth):
        for x in range(0, TOP_LENGTH, length):
            left = x + y // depth % 2 * length // 2
            band.rect(left, y + 1, length - 1, depth - 1, ramp[1 + (random.random() < 0.3)])
            band.rect(left + 1, y + 1, length // 2, 1, ramp[2])
    flecks(band, ramp[0], 8, (1, 3), seed)
    return band


def coursed_side(ramp: Ramp, course: int) -> Picture:
    """Takes three tones."""
    picture, random = Picture(SIDE_WIDTH, SIDE_LENGTH), Random(course)
    picture.rect(0, 0, SIDE_WIDTH, SIDE_LENGTH, ramp[0])
    for y in range(0, SIDE_LENGTH, course):
        picture.rect(0, y, SIDE_WIDTH, course - 1, ramp[random.choice((1, 1, 2))])
        picture.rect(random.randint(2, 5), y, 1, course, ramp[0])
    return picture


def relief_sheet(tone: int) -> Picture:
    sheet = Picture(WIDTH, HEIGHT, wraps=True)
    sheet.rect(0, 0, WIDTH, HEIGHT, LIGHT[tone])
    return sheet


def inlay(sheet: Picture, picture: Picture, x: int, y: int) -> None:
    """Pastes so that what runs off the bottom comes in at the top."""
    sheet.paste(picture, x, y)
    sheet.paste(picture, x, y - sheet.height)
