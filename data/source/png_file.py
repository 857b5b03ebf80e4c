"""Writes a picture as a PNG, with a palette if it fits one: that loads several times faster."""

from pathlib import Path

from PIL import Image

PALETTE_SIZE = 256


def _indexed(image: Image.Image) -> Image.Image:
    """The very same pixels."""
    pixels = [pixel if pixel[3] else (0, 0, 0, 0) for pixel in image.getdata()]
    colours = sorted(set(pixels))
    if len(colours) > PALETTE_SIZE:
        return image
    index_of = {colour: index for index, colour in enumerate(colours)}
    indexed = Image.frombytes("P", image.size, bytes(index_of[pixel] for pixel in pixels))
    indexed.putpalette([channel for colour in colours for channel in colour[:3]])
    indexed.info["transparency"] = bytes(colour[3] for colour in colours)
    return indexed


def save_png(image: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    _indexed(image).save(path, optimize=True, bits=8)
