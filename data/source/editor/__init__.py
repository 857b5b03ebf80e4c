"""The pictures that stand for things in Tiled: each sprite, fitted to the box that it plays as."""

import configparser
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageOps

# A slab's front face is this far from its anchor, which is halfway into the row.
FRONT_FACE = (4, 8)
SLABS = {"platform", "crumbler", "crate", "door", "lock", "cart", "belt", "block", "seesaw",
         "pulley", "pendulum", "barrel"}
# These show nothing of what they do in their resting pose.
TELLING_POSES = {"belt": "right", "wind": "up"}


def first_frame(data: Path, sprite: configparser.SectionProxy) -> Image.Image:
    strip = Image.open(data / sprite["file"]).convert("RGBA")
    return strip.crop((0, 0, strip.width // int(sprite.get("frames", "1")), strip.height))


def front_face(frame: Image.Image, anchor: str, size: tuple[int, int]) -> Image.Image:
    x, y = (int(part) + shift for part, shift in zip(anchor.split(","), FRONT_FACE))
    return frame.crop((x - size[0] // 2, y - size[1], x + size[0] // 2, y))


def fitted(frame: Image.Image, size: tuple[int, int]) -> Image.Image:
    figure = frame.crop(frame.getbbox())
    width, height = min(figure.width, size[0]), min(figure.height, size[1])
    picture = Image.new("RGBA", size)
    picture.paste(figure.resize((width, height), Image.Resampling.BOX),
                  ((size[0] - width) // 2, size[1] - height))
    return picture


def build(data: Path) -> None:
    manifest = configparser.ConfigParser(interpolation=None)
    manifest.read(data / "manifest.ini")
    for art in sorted(data.glob("bosses/*/art.ini")):
        text = art.read_text(encoding="utf-8")
        manifest.read_string(text.replace("file = ", f"file = {art.parent.relative_to(data)}/"))
    tileset = data.parent / "levels/tilesets/things.tsx"
    types = ElementTree.parse(data.parent / "levels/tiled/objecttypes.xml")
    for tile in ElementTree.parse(tileset).iter("tile"):
        kind, image = tile.attrib["type"], tile[0].attrib
        size = (int(image["width"]), int(image["height"]))
        sprite = manifest[f"sprite thing.{kind}.{TELLING_POSES.get(kind, 'idle')}"]
        frame = first_frame(data, sprite)
        is_slab = kind in SLABS
        picture = front_face(frame, sprite["anchor"], size) if is_slab else fitted(frame, size)
        if types.find(f"*[@name='{kind}']/*[@name='facing'][@default='left']") is not None:
            picture = ImageOps.mirror(picture)
        path = tileset.parent / image["source"]
        path.parent.mkdir(exist_ok=True)
        picture.save(path, optimize=True)
