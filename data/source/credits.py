"""Draws the lettering that the credits are built from, as that map's own art.

A letter's colour says how it behaves. The art also sets everyone in the story waving.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from PIL import Image

import story
from actors.font import CAP_LINE, CELL_HEIGHT, glyph
from actors.logo import embossed
from actors.paint import Picture, blank, box, outlined, silhouette, stamp
from actors.shapes import polygon
from actors.sprite import Pixel, Sprite
from story.figure import limb

LETTER = (24, 28)  # its box, which is 1.5 by 1.75 tiles

# The colours of a style's front, top and side, and the words that the map spells in it.
STYLES = {
    "firm": (("BCCD", "B", "A"), "ROWHOPPER SDL2_IMAGE TILED EXPAT ZLIB"),
    "loose": (("jllm", "j", "i"), "MADE FOR ROWHOPPER SDL2_MIXER CJSON LIBZIP UTF8PROC"),
    "springy": (("LMMN", "L", "J"), "BY AI MODELS SDL2 THANK YOU FOR PLAYING"),
    "brittle": (("2334", "2", "1"), "LIBVORBISFILE CMOCKA"),
    "hanging": (("cddr", "c", "b"), "CHIPMUNK2D ZSTANDARD MESON"),
}
# The font is too coarse to show these letters' diagonals.
SLANTED = {"M": ((0, 6), (0, 0), (2, 3), (4, 0), (4, 6)), "N": ((0, 6), (0, 0), (4, 6), (4, 0)),
           "W": ((0, 0), (0, 6), (2, 3), (4, 6), (4, 0)), "V": ((0, 0), (2, 6), (4, 0)),
           "Z": ((0, 0), (4, 0), (0, 6), (4, 6))}
CRATES = "THE END"
HEADINGS = {"made": "Code, levels, art and music", "physics": "Physics",
            "window": "Window, input and sound", "levels": "Levels are edited in",
            "files": "Files are read with", "built": "Built and tested with"}
# A thing in a map shows only its `idle`, so these poses of the story's need names of their own.
HELD_POSES = {"thing.workshop.going": "thing.home.idle",
              "thing.clockmaker.embrace": "thing.reunion.idle",
              "thing.nursery_clock.ringing": "thing.chiming.idle"}


def _enlarged(character: str, scale: int) -> Picture:
    """A character of the font, with no room to its sides."""
    cell = blank(2, CELL_HEIGHT) if character == " " else glyph(character)
    left, _, right, _ = cell.getbbox() or (0, 0, 2, 0)
    cell = cell.crop((left, CAP_LINE, right, cell.height))
    return cell.resize((cell.width * scale, cell.height * scale), Image.Resampling.NEAREST)


def _strokes(character: str) -> list[tuple[Pixel, ...]]:
    """The lines that join the character's neighbouring pixels, on a grid of 5 by 7."""
    if character in SLANTED:
        return [SLANTED[character]]
    cell = _enlarged(character, 1)
    inked = [(x, y) for x in range(cell.width) for y in range(cell.height)
             if cell.getchannel("A").getpixel((x, y))]
    return [((x, min(y, 6)), (a, min(b, 6))) for (x, y), (a, b) in combinations(inked, 2)
            if max(abs(x - a), abs(y - b)) == 1
            and (x == a or y == b or not {(x, b), (a, y)} & set(inked))]


def _capital(character: str) -> Picture:
    """The font's, traced with a thick round pen to fill a letter's box."""
    strokes = _strokes(character)
    middle = max(x for stroke in strokes for x, _ in stroke) / 2
    pitch = 8 / max(middle, 1.5)
    shape = blank(*LETTER)
    for stroke in strokes:
        limb(shape, [(12 + (x - middle) * pitch, 3 + y * 11 / 3) for x, y in stroke],
             [2.7] * len(stroke), "#", ".")
    return shape


def _poses(style: str, character: str) -> dict[str, list[Picture]]:
    letter = embossed(_capital(character), *STYLES[style][0])
    poses = {"idle": [letter]}
    if style == "loose":
        poses["shake"] = [stamp(blank(*letter.size), letter, across) for across in (-1, 1)]
        poses["gone"] = [stamp(blank(*letter.size), silhouette(_capital(character), "7"), 4, 7)]
    elif style == "springy":
        poses["bounce"] = [
            stamp(blank(*letter.size), letter.resize((letter.width, height),
                                                     Image.Resampling.NEAREST),
                  0, letter.height - height) for height in (16, 24, 33, 28, 36)]
    return poses


def _letters() -> Iterator[Sprite]:
    for style, (_, words) in STYLES.items():
        for character in sorted(set(words) - {" "}):
            for pose, frames in _poses(style, character).items():
                yield Sprite(f"thing.{style}_{character.lower()}.{pose}", frames, 20,
                             loop=pose != "bounce", anchor=(14, 32))


def _crate(character: str) -> Sprite:
    image = embossed(silhouette(Image.new("RGBA", (16, 16), "white"), "#"), "677", "h", "g")
    letter = silhouette(_enlarged(character, 2), "J")
    stamp(image, letter, 12 - letter.width // 2, 8)
    return Sprite(f"thing.crate_{character.lower()}.idle", [image], anchor=(10, 20))


def _banner(name: str, words: str) -> Sprite:
    letters = [_enlarged(character, 2) for character in words]
    width = sum(letter.width + 2 for letter in letters) + 44
    image = blank(width, 30)
    for edge, inward in ((1, 1), (width - 2, -1)):
        polygon(image, [(edge + across * inward, y)
                        for across, y in ((0, 8), (18, 8), (18, 28), (0, 28), (6, 18))], "5")
    polygon(image, [(13, 1), (width - 14, 1), (width - 14, 23), (13, 23)], "7", "k")
    box(image, 13, 22, width - 26, 2, "6")
    x = 23
    for letter in letters:
        stamp(image, silhouette(letter, "I"), x, 4)
        x += letter.width + 2
    return Sprite(f"thing.heading_{name}.idle", [outlined(image)])


def _winning_post() -> Sprite:
    frames = []
    for frame in range(4):
        image = blank(26, 50)
        box(image, 1, 1, 2, 48, "7")
        for x in range(20):
            for square in range(3):
                ripple = (0, 1, 1, 0)[(x // 3 - frame) % 4]
                box(image, 3 + x, 2 + 4 * square + ripple, 1, 4, "#J"[(x // 4 + square) % 2])
        frames.append(outlined(image))
    return Sprite("thing.winning_post.idle", frames, 8, anchor=(2, 50))


def _borrowed() -> Iterator[Sprite]:
    for sprite in story.all_sprites():
        name = HELD_POSES.get(sprite.name, sprite.name.replace(".wave", ".idle"))
        if name != sprite.name:
            yield replace(sprite, name=name, file=f"../{sprite.file}")


def build(data_dir: Path) -> None:
    folder = data_dir / "credits"
    drawn = [replace(sprite, file=f"{sprite.name.removeprefix('thing.').replace('.', '_')}.png")
             for sprite in (*_letters(), _winning_post(), *map(_crate, sorted(set(CRATES) - {" "})),
                            *(_banner(*heading) for heading in HEADINGS.items()))]
    for sprite in drawn:
        sprite.save(folder)
    sections = [sprite.section() for sprite in (*drawn, *_borrowed())]
    (folder / "art.ini").write_text(
        "\n".join(["; Written by data/source/rebuild credits.\n", *sections]), encoding="utf-8")
