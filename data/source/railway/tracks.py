"""One row's track, as it rushes by. All its detail is in long streaks, which do not strobe."""

from collections.abc import Iterator

import numpy as np
from actors.sprite import Sprite
from worlds.noise import noise_at
from worlds.picture import CLEAR, Field, Mask, Picture, Ramp

from .palette import INK, IRON, STONE, WOOD

WIDTH = 256
# Lines of the picture. Wheels are drawn on a row's front face, so the near rail is at its edge.
RAIL_LEVEL, FAR_RAIL, NEAR_RAIL, FRONT = 8, 3, 15, 20
HEAD, BAND = 96, 32
BALLAST = (0x2C2638, 0x403848, 0x585060, 0x746C78, 0x948C90)
EARTH = (0x201C2C, 0x2C2434, 0x3A2E3C, 0x4A3A44, 0x5C4A4C)
SNOW = (0x6878B0, 0x8CA0D0, 0xB4C8E8, 0xD8E6F8, 0xF8FCFF)
SAND = (0x582C38, 0x7C4040, 0xA05C48, 0xC48058, 0xE0A870)
SEA = (0x142C38, 0x1C4048, 0x2C5C5C, 0x48807C, 0x88B4A8, 0xDCF0E8)


def _grain(picture: Picture, length: int, lines: int, seed: int) -> Field:
    """From 0 to 1. Each streak starts at a place of its own, so that none line up."""
    streak = picture.ys // lines
    along = (picture.xs + streak * streak * 37) % WIDTH
    return (noise_at(along / length, streak, WIDTH // length, seed) + 1) / 2


def _streak(picture: Picture, mask: Mask, ramp: Ramp, tone: float, seed: int) -> None:
    grain = _grain(picture, 64, 1, seed) + _grain(picture, 128, 4, seed + 1) - 1
    picture.shade(mask, ramp, tone + 2.2 * grain)


def _rail(picture: Picture, line: int, depth: int) -> None:
    picture.rect(0, line, WIDTH, depth + 1, INK)
    picture.rect(0, line, WIDTH, depth, IRON[2])
    picture.shade(picture.ys == line, IRON[3:], 0.6 + 2.6 * _grain(picture, 64, 1, line))


def _track(bed: Ramp, bank: Ramp) -> Picture:
    picture = Picture(WIDTH, HEAD + BAND, wraps=True)
    ys = picture.ys
    _streak(picture, ys < FRONT + 10, bed, 2.9, 1)
    _streak(picture, (ys > FAR_RAIL + 3) & (ys < NEAR_RAIL - 1) & (ys % 3 > 0), WOOD[:3], 1.3, 3)
    shoulder = FRONT + 5 + 7 * _grain(picture, 128, 1, 5)
    _streak(picture, ys >= shoulder, bank, 2.7, 7)
    picture.step(ys > HEAD / 2 + 40 * _grain(picture, 64, 1, 9), bank, -1)
    picture.rect(0, 0, WIDTH, 1, bed[0])
    _rail(picture, FAR_RAIL, 2)
    _rail(picture, NEAR_RAIL, 4)
    return picture


def _masonry() -> Picture:
    picture = _track(BALLAST, EARTH)
    ys = picture.ys
    _streak(picture, ys >= FRONT, STONE[1:5], 2.1, 11)
    picture.step((ys >= FRONT) & (ys % 8 == 0), STONE, -1)
    for line, tone in ((0, 5), (1, 4), (2, 4), (3, 3), (4, 1), (5, 2)):
        picture.rect(0, FRONT + line, WIDTH, 1, STONE[tone])
    return picture


def _viaduct() -> Picture:
    picture = _masonry()
    radius, spring = 104, HEAD - 4
    smear = 5 * (_grain(picture, WIDTH, 1, 13) - 0.5)
    rise = np.maximum(spring - picture.ys, 0) * radius / (spring - FRONT - 18)

    def opening(shift: int, grown: int) -> Mask:
        return np.hypot(picture.across(WIDTH / 2 + shift) + smear, rise) < radius + grown

    picture.step(opening(0, 9), STONE, 1)
    picture.fill(opening(0, 0), STONE[1])
    picture.fill(opening(0, 0) & opening(-8, 0), CLEAR)
    return picture


def _causeway() -> Picture:
    picture = _masonry()
    turn = picture.xs * np.pi * 2 / WIDTH
    depth = picture.ys - (FRONT + 21 + 3 * np.sin(turn) + 1.5 * np.sin(3 * turn + 1))
    picture.step(depth > -6, STONE, -1)
    _streak(picture, depth > 0, SEA[:5], 2.0, 17)
    picture.fill((depth > 0) & (_grain(picture, 32, 1, 19) > 0.9), SEA[4])
    picture.fill((depth > -1) & (depth < 1 + 7 * _grain(picture, 32, 1, 21)), SEA[4])
    picture.fill(abs(depth) < 1.5, SEA[5])
    return picture


def _sprite(name: str, picture: Picture) -> Sprite:
    return Sprite(f"thing.{name}.idle", [picture.image()], anchor=(WIDTH // 2, RAIL_LEVEL),
                  size=(WIDTH, 16), repeat=(0, HEAD, WIDTH, BAND))


def usual() -> Sprite:
    return _sprite("track", _track(BALLAST, EARTH))


def others() -> Iterator[Sprite]:
    yield _sprite("viaduct", _viaduct())
    yield _sprite("causeway", _causeway())
    yield _sprite("snow_track", _track(SNOW, SNOW))
    yield _sprite("desert_track", _track(SAND, SAND))
