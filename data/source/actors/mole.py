"""The mole wears a miner's lamp, and is red only where it can hurt. Its hill has the green cap of a
spring."""

from .paint import Picture, blank, box, line, outlined, polar, stamp
from .shapes import flushed, marking, oval, polygon
from .sprite import Sprite

FRAME, ANCHOR = (48, 76), (24, 72)
GROUND = 72


def _above_ground(image: Picture) -> Picture:
    box(image, 0, GROUND, FRAME[0], FRAME[1] - GROUND, ".")
    return image


def _heap(width: int, height: int) -> Picture:
    image = blank(*FRAME)
    oval(image, (24 - width // 2, GROUND - height, width, 2 * height + 2), "eeffggh")
    _above_ground(image)
    for step, x in enumerate(range(24 - width // 2, 21 + width // 2, 4)):
        oval(image, (x, GROUND - 2 - step % 2, 5, 4), "efgh")
    return image


def _paw(image: Picture, x: int, y: int, degrees: float, ramp: str) -> None:
    for finger in (-35, 0, 35):
        line(image, [(x, y), polar((x, y), degrees + finger, 6)], "7")
    oval(image, (x - 3, y - 3, 7, 6), ramp, "k")


def _mole(height: int, look: int = 0, raised: bool = False) -> Picture:
    image, top = blank(*FRAME), GROUND - height
    oval(image, (16, top + 2, 16, 34), "sttuuv" if raised else "nIJJLL")
    marking(image, (21, top + 15, 9, 16), "vvw" if raised else "LLM")
    oval(image, (17, top, 14, 8), "ijllm", "k")
    line(image, [(15, top + 6), (32, top + 6)], "j")
    oval(image, (25 + look, top, 5, 5), "D##", "i")
    for x in (21, 26):
        box(image, x + look, top + 8, 3, 2, "#")
        box(image, x + look + 1, top + 8, 1, 2, "k")
    oval(image, (22 + look, top + 10, 9, 5), "567")
    box(image, 25 + look, top + 14, 3, 2 + raised, "#")
    oval(image, (27 + look, top + 9, 5, 4), "uvw", "k")
    for x, side in ((14, 1), (34, -1)):
        if raised:
            _paw(image, x, top + 6, 90 + 15 * side, "tuvw")
        else:
            _paw(image, x + 2 * side, top + 18, 90 + 150 * side, "5vww")
    return _above_ground(image)


def _in_hole(figure: Picture, width: int = 22, height: int = 3) -> Picture:
    return stamp(outlined(figure), outlined(_heap(width, height)))


def _clods(image: Picture, age: float, reach: float) -> Picture:
    """Earth that has been in the air for that share of its flight."""
    clods = blank(*FRAME)
    for index, (aside, power) in enumerate(((-1, 0.5), (0.9, 0.6), (-0.55, 0.85), (0.5, 0.8),
                                            (-0.15, 1), (0.2, 0.92), (-0.8, 0.7), (0.7, 0.4))):
        size = 3 + index % 3 if reach > 20 else 2 + index % 2
        x, y = 22 + aside * (6 + 13 * age), GROUND - 6 - reach * power * 3.2 * age * (1.1 - age)
        if reach > 20 or index < 5:
            oval(clods, (round(x), round(y), size, size), "fgh")
    return stamp(outlined(clods), image)


def _trembling(frame: int) -> Picture:
    """It is much wider than he is, since it starts under his feet."""
    image = _heap(36 + 2 * (frame % 2), 5 + 2 * (frame % 2))
    crack = [(x, 69 + (x // 4 + frame // 2) % 2 * 2 - (12 < x < 36)) for x in range(4, 45, 4)]
    for below in (0, 1):
        line(image, [(x, y + below) for x, y in crack], "vu"[below])
    for side in (-1, 1):
        for clod in (0, 1):
            age = (frame + 2 * clod + (side > 0)) % 4
            x, y = 22 + side * (13 + 2 * age + clod), GROUND - (10, 17, 20, 15)[age] + 3 * clod
            oval(image, (x, y, 4 - clod, 4 - clod), "uvw" if clod else "fgh")
    image = outlined(flushed(image) if frame % 2 else image)
    return stamp(blank(*FRAME), image, (0, 1, 0, -1)[frame])


def _hill(width: int, height: int, cap: str = "FGGH") -> Picture:
    image, top = _heap(width, height), GROUND - height
    marking(image, (22 - width // 2, top - 3, width + 4, 10), cap)
    polygon(image, [(24, top + 1), (21, top + 4), (27, top + 4)], "7")
    return outlined(image)


def sprites() -> list[Sprite]:
    peeks = ((23, 0), (24, 0), (24, 1), (23, 1), (24, 1), (23, 0), (23, -2), (24, -2))
    bursts = (20, 29, 31, 30, 28, 27, 26)
    poses = {
        "mole.idle": ([_in_hole(_mole(height, look)) for height, look in peeks], 7, True),
        "mole.dive": ([_clods(_in_hole(_mole(height)), frame / 6, 12)
                       for frame, height in enumerate((26, 21, 14, 7, 1, 0))], 15, False),
        "mole.tell": ([_trembling(frame) for frame in range(4)], 16, True),
        "mole.burst": ([_clods(_in_hole(_mole(height, raised=True), 26, 4), (frame + 1) / 7.5, 64)
                        for frame, height in enumerate(bursts)], 20, False),
        "molehill.idle": ([_hill(22, 9), _hill(22, 9), _hill(20, 10), _hill(22, 9)], 6, True),
        "molehill.bounce": ([_hill(26, 6), _hill(18, 14), _hill(20, 11), _hill(24, 8)], 14, False),
        "molehill.sink": ([_hill(22, height, cap) for height in (8, 7, 6)
                           for cap in ("FGGH", "fgh")], 8, False),
    }
    return [Sprite(f"thing.{name}", frames, fps, loop, ANCHOR)
            for name, (frames, fps, loop) in poses.items()]
