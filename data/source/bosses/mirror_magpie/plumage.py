"""Her wings and her tail, at their full spread. Lengths are in pixels."""

import math
from collections.abc import Callable, Sequence

from PIL import ImageDraw

from actors.paint import Picture, Point, blank, inked, line, overlay, pick, polar
from actors.palette import COLOURS
from actors.sprite import Sprite
from story.figure import between, limb

# Each colour of the sheen, as its shaded and its lit side.
SHEEN = ("bc", "AB", "BC", "FG", "BC", "cd", "JL", "LM")

Placing = Callable[[Point], Point]


def feather(image: Picture, spine: Sequence[Point], widths: Sequence[float],
            colours: Sequence[str], seam: str = "n", place: Placing = lambda at: at) -> None:
    """Each stretch of the spine has two colours, for the vanes on its two sides."""
    part, edges = blank(*image.size), []
    for index, at in enumerate(spine):
        (ax, ay), (bx, by) = spine[max(index - 1, 0)], spine[min(index + 1, len(spine) - 1)]
        heading = math.degrees(math.atan2(ay - by, bx - ax))
        edges.append([place(polar(at, heading + turn, widths[index])) for turn in (90, -90)])
    pen = ImageDraw.Draw(part)
    for index, vanes in enumerate(colours):
        for side, key in enumerate(vanes):
            corners = (place(spine[index]), place(spine[index + 1]), edges[index + 1][side],
                       edges[index][side])
            pen.polygon([(round(x), round(y)) for x, y in corners], COLOURS[key])
    overlay(image, part, seam)


def _quill(root: Point, heading: float, length: float, shares: Sequence[float]) -> list[Point]:
    return [polar(root, heading + 9 * share, share * length) for share in shares]


def wing(image: Picture, shoulder: Point, lift: float, lean: float, far: bool) -> None:
    """It is drawn raised, and `lift` flattens it: 1 is straight up, and -1 straight down."""
    def place(at: Point) -> Point:
        return polar(polar(shoulder, lean, at[0]), lean + 90, -at[1] * lift)

    wrist, count = (5, -24), 12
    for index in range(count):
        share = index / (count - 1)
        root, heading = between((-2, 0), wrist, min(1.3 * share, 1)), 176 - 104 * share
        if share < 0.4:
            colours = ["ab", "ab", "bc", "AB"] if far else ["bc", "bc", "cd", "BC"]
        else:
            colours = ["pq", "pq", "ab", "aa"] if far else ["qr", "r#", "bc", "ab"]
        length = 27 + 17 * math.sin(2.05 * share) ** 2
        feather(image, _quill(root, heading, length, (0, 0.45, 0.8, 0.92, 1)),
                (2, 3.6, 3.4, 2.4, 0.4), colours, "a", place)
    for length, colours in ((19, ["ab", "AB"] if far else ["bc", "BC"]),
                            (11, ["aa", "ab"] if far else ["bc", "cd"])):
        for index in range(8):
            share = index / 7
            root = between((-1, 0), wrist, min(1.2 * share, 1))
            feather(image, _quill(root, 178 - 100 * share, length, (0, 0.7, 1)), (2.5, 3, 0.8),
                    colours, "a", place)
    limb(image, [place(at) for at in ((0, 0), (4, -12), wrist, (7, -31))], (5, 3.8, 3, 1),
         "naab" if far else "abbcd", "a")
    if not far:
        limb(image, [place(at) for at in ((-7, 0), (0, -3), (1, -10))], (2, 4.4, 1.5), "qr##", "a")


def tail(image: Picture, root: Point, heading: float, fan: float, time: float) -> None:
    """A ripple and a band of colour run down it once as `time` goes from 0 to 1."""
    steps = 12
    for place, length in ((3, 34), (-3, 36), (2, 47), (-2, 49), (1, 60), (-1, 62), (0, 76)):
        spine, widths, colours = [root], [2.0], []
        for step in range(1, steps + 1):
            share = step / steps
            ripple = 13 * share * math.sin(math.tau * (share * length / 110 - time))
            spine.append(polar(spine[-1], heading + place * fan + ripple, length / steps))
            widths.append(0.6 if step == steps else 2 + 2.4 * min(share, 0.8))
            shimmer = 0.09 * math.sin(math.tau * (share - time))
            colours.append(SHEEN[max(0, min(len(SHEEN) - 1,
                                            int((share - 0.04 + shimmer) * len(SHEEN))))])
        feather(image, spine, widths, colours, "a")
        glint = 3 + (round(time * 8) + 3 * place) % 8
        line(image, spine[glint:glint + 2], pick("DDN", glint / steps))


def loose_feathers() -> Sprite:
    frames = []
    for colours in (["qr", "r#", "bc"], ["bc", "BC", "LM"], ["ab", "bc", "cd"]):
        image = blank(18, 9)
        feather(image, [(3, 5), (8, 4), (13, 4), (17, 5)], (1, 2.6, 2.2, 0.3), colours)
        line(image, [(0, 6), (5, 5)], "r")
        frames.append(inked(image))
    return Sprite("magpie.feather", frames, anchor=(10, 5))
