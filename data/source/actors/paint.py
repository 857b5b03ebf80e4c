"""Brushes. All paint whole pixels in the palette's colours, lit from above and to the right."""

import math
from collections.abc import Callable, Iterable, Sequence

from PIL import Image, ImageChops, ImageDraw

from .palette import COLOURS
from .sprite import Pixel

Picture = Image.Image
Point = tuple[float, float]
Shader = Callable[[float, float], str]


def blank(width: int, height: int) -> Picture:
    return Image.new("RGBA", (width, height))


def stamp(image: Picture, part: Picture, x: int = 0, y: int = 0) -> Picture:
    """Lays `part` over `image`, clipped to it, and returns `image`."""
    layer = blank(*image.size)
    layer.paste(part, (x, y))
    image.alpha_composite(layer)
    return image


def centred(image: Picture, part: Picture, dx: int = 0, dy: int = 0) -> Picture:
    x, y = (image.width - part.width) // 2, (image.height - part.height) // 2
    return stamp(image, part, x + dx, y + dy)


def dot(image: Picture, x: float, y: float, key: str) -> None:
    if 0 <= x < image.width and 0 <= y < image.height:
        image.putpixel((int(x), int(y)), COLOURS[key])


def box(image: Picture, x: int, y: int, width: int, height: int, key: str) -> None:
    image.paste(COLOURS[key], (x, y, x + width, y + height))


def line(image: Picture, points: Sequence[Point], key: str) -> None:
    ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], fill=COLOURS[key])


def _from_colours(size: Pixel, colours: Iterable[Sequence[int]]) -> Picture:
    return Image.frombytes("RGBA", size, b"".join(map(bytes, colours)))


def shaded(width: int, height: int, shader: Shader) -> Picture:
    """Asks `shader` for the colour of each pixel, by its offset from the picture's centre."""
    keys = (shader(x + 0.5 - width / 2, y + 0.5 - height / 2)
            for y in range(height) for x in range(width))
    return _from_colours((width, height), (COLOURS[key] for key in keys))


def pick(ramp: str, share: float) -> str:
    """The colour `share` of the way along `ramp`."""
    return ramp[max(0, min(len(ramp) - 1, int(share * len(ramp))))]


def light(nx: float, ny: float) -> float:
    """How bright, from 0 to 1, a round surface is at this offset from its middle."""
    return 0.5 + 0.22 * nx - 0.5 * ny


def ball(width: int, height: int, ramp: str) -> Picture:
    def shader(x: float, y: float) -> str:
        nx, ny = 2 * x / width, 2 * y / height
        reach = nx * nx + ny * ny
        return pick(ramp, light(nx, ny) + 0.14 - 0.25 * reach) if reach <= 1 else "."
    return shaded(width, height, shader)


def tube(image: Picture, spine: Sequence[tuple[float, float, float]], shader: Shader) -> None:
    """Sweeps a disc along `spine` (x, y, radius). `shader` gets the share along, and the light."""
    nearest: dict[Pixel, tuple[float, float, float]] = {}
    for index, (cx, cy, radius) in enumerate(spine):
        for y in range(int(cy - radius), int(cy + radius) + 1):
            for x in range(int(cx - radius), int(cx + radius) + 1):
                nx, ny = (x + 0.5 - cx) / radius, (y + 0.5 - cy) / radius
                found = (math.hypot(nx, ny), index / (len(spine) - 1), light(nx, ny))
                if found[0] <= 1:
                    nearest[x, y] = min(found, nearest.get((x, y), found))
    for (x, y), (_, along, brightness) in nearest.items():
        dot(image, x, y, shader(along, brightness))


def polar(origin: Point, degrees: float, length: float) -> Point:
    """Angles run anticlockwise on the screen, from the right."""
    angle = math.radians(degrees)
    return origin[0] + length * math.cos(angle), origin[1] - length * math.sin(angle)


def silhouette(image: Picture, key: str) -> Picture:
    shape = blank(*image.size)
    shape.paste(COLOURS[key], mask=image.getchannel("A"))
    return shape


def outlined(image: Picture, key: str = "k") -> Picture:
    """The same size of picture, so leave a clear margin for the line."""
    result, shape = blank(*image.size), silhouette(image, key)
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        stamp(result, shape, dx, dy)
    return stamp(result, image)


def inked(image: Picture, key: str = "k") -> Picture:
    """Outlined, and a pixel larger on every side."""
    return outlined(centred(blank(image.width + 2, image.height + 2), image), key)


def clipped(image: Picture, shape: Picture) -> Picture:
    """Only what of `image` lies over `shape`."""
    result = blank(*image.size)
    result.paste(image, mask=ImageChops.darker(image.getchannel("A"), shape.getchannel("A")))
    return result


def overlay(image: Picture, part: Picture, seam: str) -> None:
    """Lays `part` over `image`, with a line of `seam` only where it covers something."""
    stamp(image, clipped(outlined(part, seam), image))
    stamp(image, part)


def recoloured(image: Picture, old: str, new: str) -> Picture:
    swaps = {COLOURS[a]: COLOURS[b] for a, b in zip(old, new, strict=True)}
    return _from_colours(image.size, (swaps.get(pixel, pixel) for pixel in image.getdata()))


def mirrored(image: Picture) -> Picture:
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def flipped(image: Picture) -> Picture:
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def turned(image: Picture, quarters: int) -> Picture:
    """Anticlockwise."""
    return image.rotate(90 * quarters, expand=True)


def glinted(image: Picture, place: float, key: str = "#") -> Picture:
    """With a diagonal streak of light at `place`, from -1 (top left) to 1."""
    middle = place * (image.width + image.height) / 2
    streak = shaded(image.width, image.height,
                    lambda x, y: key if abs(x + y - middle) < 1.5 else ".")
    return stamp(image.copy(), clipped(streak, image))
