"""Draws the wares that come out of the market's hoardings, as a level's own art for things.

| `sprite` | Is for | Whose box is, in tiles |
| --- | --- | --- |
| `umbrella` | A spring | 4x2.5 |
| `glove` | A spring, which may be turned | 3x3 |
| `cactus_2`, `cactus_3`, `cactus_4` | A hurdle | 2x6, 3x6, 4x6 |
| `swordfish` | A saw | 4x1.5 |
| `teapot` | A lamp, which tips while it is lit | 1x2, with its feet under the spout |
| `tea` | A hurdle | 1.5x8 |
| `steam` | An updraft | 6 wide, and a multiple of 3 high |
"""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from actors.sprite import Sprite, write_level_art
from PIL import Image
from worlds.brushes import block, limb
from worlds.market.bills import teapot
from worlds.picture import CLEAR, Picture
from worlds.town.forms import ball, outlined, puffs
from worlds.town.palette import INK, IRON, PAPER, SAFFRON, WOOD

TILE = 16
RED = (0x701830, 0xB02438, 0xE84048, 0xFF7868, 0xFFC0A8)
GREEN = (0x14502C, 0x208038, 0x40B048, 0x88DC60, 0xD0F890)
STEEL = (0x303C78, 0x5070B8, 0x88B0E8, 0xC8E4FF, 0xFFFFFF)
TEA = (0x903018, 0xD05C20, 0xF89030, 0xFFD078)


def _umbrella(squash: int) -> Picture:
    picture = Picture(80, 72)
    picture.line([(39, 2 + squash), (39, 64), (36, 68), (32, 68), (29, 63)], WOOD[4], 2)
    canopy = picture.blank()
    half = 34 + squash / 2
    for share, ramp in ((1, SAFFRON), (0.68, PAPER), (0.26, SAFFRON)):
        canopy.ellipse(40, 38, half * share, 32 - squash, ramp[3])
        canopy.ellipse(41, 37, half * share - 2, 30 - squash, ramp[4])
    canopy.fill(canopy.ys > 36, CLEAR)
    for i in range(5):
        canopy.ellipse(40 + (i - 2) * half * 0.39, 38, half * 0.18, 5, CLEAR)
    canopy.stamp(35, 16 + squash // 2, "....gg.... ...gggg... ..gggggg.. .gggggggg. gggggggggg "
                 "...gggg... ...gggg... ...gggg... ...gggg...", {"g": GREEN[1]})
    picture.paste(canopy)
    return outlined(picture)


def _glove(reach: int) -> Picture:
    """It punches upwards, from the middle of the picture."""
    picture = Picture(64, 128)
    top = 40 - reach
    picture.line([(23 + i % 2 * 16, top + 44 + (54 - top) * i / 6) for i in range(7)], IRON[4], 3)
    block(picture, 17, 98, 30, 6, SAFFRON[1:])
    ball(picture, (32, top + 19), 20, 20, RED[1:])
    thumb = picture.blank()
    ball(thumb, (13, top + 26), 8, 11, RED[1:4])
    thumb.outline(RED[0])
    picture.paste(thumb)
    block(picture, 20, top + 36, 25, 10, PAPER[1:])
    return outlined(picture)


def _cactus(tiles: int) -> Picture:
    width = tiles * TILE
    picture = Picture(width + 16, 104)
    for i in (*range(0, tiles, 2), *range(1, tiles, 2)):
        x, top = 16 + i * TILE, 12 + (i + tiles) % 2 * 5
        stem = picture.blank()
        stem.ellipse(x, top + 4, 8, 9, GREEN[2])
        stem.rect(x - 8, top + 4, 16, 80 - top, GREEN[2])
        for dx, tone in ((-8, 1), (-7, 1), (-3, 1), (2, 3), (5, 3)):
            stem.rect(x + dx, top + 2, 1, 80 - top, GREEN[tone])
        stem.outline(GREEN[0])
        for y in range(top + 4, 84, 11):
            for side in (-1, 1):
                stem.polygon([(x + side * 6, y - 2), (x + side * 14, y - 4),
                              (x + side * 6, y + 3)], RED[3])
        for dx in (-5, 0, 5):
            stem.polygon([(x + dx - 2, top), (x + dx * 1.7, top - 11), (x + dx + 3, top)], RED[3])
        picture.paste(stem)
    block(picture, 9, 88, width - 2, 15, (WOOD[1], *TEA[:3]))
    block(picture, 6, 84, width + 4, 6, (WOOD[1], *TEA[:3]))
    return outlined(picture)


def _swordfish(frame: int) -> Picture:
    """It swims to the left."""
    picture = Picture(80, 36)
    wag = (0, 2, 0, -2)[frame]
    picture.polygon([(62, 19), (76 + wag, 6), (71, 19), (76 - wag, 31)], RED[2])
    picture.polygon([(32, 13), (38, 2), (43, 8), (47, 5), (56, 16)], RED[2])
    picture.polygon([(1, 19), (26, 16), (26, 21)], STEEL[4])
    picture.ellipse(43, 19, 23, 9, STEEL[1])
    picture.ellipse(42, 22, 20, 6, STEEL[3])
    picture.polygon([(38, 21), (48 + wag, 31), (46, 21)], RED[2])
    picture.stamp(26, 14, "kk.... wwkk.. wkkwkk wkkw.. .ww...", {"k": INK, "w": STEEL[4]})
    return outlined(picture)


def _image(picture: Picture) -> Image.Image:
    channels = [picture.pixels >> 16, picture.pixels >> 8, picture.pixels, picture.opaque * 255]
    return Image.frombytes("RGBA", (picture.width, picture.height),
                           np.dstack(channels).astype(np.uint8).tobytes())


def _teapot(tipped: bool, frame: int) -> Picture:
    picture = Picture(128, 112)
    teapot(picture, 60, 48, 25, PAPER)
    for i in range(5):
        picture.stamp(42 + i * 8, 50 - (i - 2) ** 2 // 2, ".rr. rrrr rrrr .rr.", {"r": RED[2]})
    if tipped:
        # Three shears turn it without leaving holes.
        for axis, slant in ((0, -0.32), (1, 0.57), (0, -0.32)):
            lines = picture.pixels.T if axis else picture.pixels
            for i, line in enumerate(lines):
                by = round((i - (60 if axis else 48)) * slant)
                line[:] = [*line[-by:], *line[:-by]]
        for drop in range(2):
            ball(picture, (102, 64 + drop * 20 + frame * 5), 2, 3, TEA[1:])
    else:
        puffs(picture, (99, 28), (4, -22), frame, PAPER[2:])
    return outlined(picture)


def _tea(frame: int) -> Picture:
    picture = Picture(48, 136)
    for y in range(4, 132):
        half = min(3 + y / 2.5, 10) + 1.2 * math.sin((y - frame * 8) * math.tau / 32)
        picture.rect(24 - half, y, half * 2, 1, TEA[1])
        picture.rect(27 - half, y, half * 2 - 5, 1, TEA[2])
    for i in range(8):
        x, y = 19 + i * 7 % 10, 12 + (i * 16 + frame * 8) % 112
        limb(picture, [(x, y), (x, y + 4), (x, y + 8)], (0.8, 1.2), (TEA[3],) * 3)
    outlined(picture)
    for x, drift in ((12, -5), (36, 5)):
        puffs(picture, (x, 130), (drift, -36), frame, PAPER[2:])
    return picture


def _steam(frame: int) -> Picture:
    """It joins on to itself downwards."""
    picture = Picture(96, 48)
    for i, x in enumerate((14, 37, 60, 82)):
        for y in range(48):
            turn = (y + frame * 6 + i * 19) * math.tau / 48
            half = 2.5 + 3.5 * math.sin(turn)
            if half > 0.5:
                left = x + 5 * math.cos(turn) - half
                picture.rect(left, y, half * 2, 1, PAPER[2])
                picture.rect(left + 1, y, half * 2 - 1, 1, PAPER[4])
    return picture


def _sprite(name: str, pictures: Sequence[Picture], anchor: tuple[int, int], fps: int = 10,
            loop: bool = True) -> Sprite:
    return Sprite(f"thing.{name}", [_image(picture) for picture in pictures], fps, loop, anchor,
                  file=f"{name.replace('.', '_')}.png")


def _sprites() -> Iterator[Sprite]:
    frames = range(4)
    yield _sprite("umbrella.idle", [_umbrella(s) for s in (0, 1, 2, 1)], (40, 46), 5)
    yield _sprite("umbrella.bounce", [_umbrella(s) for s in (9, 5, -2, 2)], (40, 46), 14, False)
    yield _sprite("glove.idle", [_glove(r) for r in (0, 2, 4, 2)], (32, 88), 8)
    yield _sprite("glove.bounce", [_glove(r) for r in (22, 36, 24, 8)], (32, 88), 14, False)
    for tiles in (2, 3, 4):
        yield _sprite(f"cactus_{tiles}.idle", [_cactus(tiles)], (tiles * 8 + 8, 102))
    yield _sprite("swordfish.idle", [_swordfish(f) for f in frames], (40, 31))
    yield _sprite("teapot.idle", [_teapot(False, f) for f in frames], (102, 88), 6)
    yield _sprite("teapot.lit", [_teapot(True, f) for f in frames], (102, 88), 14)
    yield _sprite("tea.idle", [_tea(f) for f in frames], (24, 132), 16)
    for pose in ("idle", "up"):
        yield Sprite(f"thing.steam.{pose}", [_image(_steam(f)) for f in range(8)], 2, size=(96, 48),
                     repeat=(0, 0, 96, 48), file="steam.png")


def build(data_dir: Path) -> None:
    write_level_art(data_dir / "adverts", "adverts", _sprites())
