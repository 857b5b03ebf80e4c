"""Damage that suits any wall."""

from random import Random

from .cell import tile
from .picture import Picture, Ramp


def crack(ramp: Ramp, seed: int) -> Picture:
    """A forked crack whose lower lip catches the light."""
    random = Random(seed)
    path = [(3 + y * 0.5 + random.randint(-2, 2), float(y)) for y in range(1, 15, 3)]
    picture = tile()
    picture.line(path, ramp[0])
    picture.line(path[1:3], ramp[0], 2)
    picture.line([path[2], (11, 5), (14, 6)], ramp[0])
    picture.fill(picture.moved(picture.opaque, -1, 1) & ~picture.opaque, ramp[5])
    return picture
