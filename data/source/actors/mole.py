"""The mole wears a miner's lamp, and is red only where it can hurt. Its hill has the green cap of a
spring."""

from .paint import Picture, blank, box, line, outlined, polar, stamp
from .shapes import flushed, marking, oval, polygon
from .sprite import Sprite

FRAME, ANCHOR = (64, 84), (32, 80)
MIDDLE, GROUND = ANCHOR


def _above_ground(image: Picture) -> Picture:
    box(image, 0, GROUND, FRAME[0], FRAME[1] - GROUND, ".")
    return image


def _heap(width: int, height: int) -> Picture:
    image = blank(*FRAME)
    oval(image, (MIDDLE - width // 2, GROUND - height, width, 2 * height + 2), "eeffggh")
    _above_ground(image)
    for step, x in enumerate(range(MIDDLE - width // 2, MIDDLE - 3 + width // 2, 4)):
        oval(image, (x, GROUND - 2 - step % 2, 5, 4), "efgh")
    return image


def _paw(image: Picture, x: int, y: int, degrees: float, ramp: str) -> None:
    for finger in (-35, 0, 35):
        for beside in (0, 1):
            line(image, [(x - beside, y), polar((x - beside, y), degrees + finger, 10)], "7")
    oval(image, (x - 5, y - 4, 10, 9), ramp, "k")


def _mole(height: int, look: int = 0, raised: bool = False) -> Picture:
    image, top = blank(*FRAME), GROUND - height
    oval(image, (19, top + 3, 26, 58), "sttuuv" if raised else "nIJJLL")
    marking(image, (27, top + 24, 15, 26), "vvw" if raised else "LLM")
    oval(image, (21, top, 22, 12), "ijllm", "k")
    box(image, 18, top + 9, 28, 2, "j")
    oval(image, (33 + look, top, 8, 8), "D##", "i")
    for x, brow in ((27, 0), (35, 2)):
        box(image, x + look, top + 12, 5, 4, "#")
        box(image, x + look + 2, top + 13, 2, 3, "k")
        line(image, [(x + look, top + 11 + brow), (x + look + 4, top + 13 - brow)], "k")
    box(image, 30 + look, top + 21, 9, 3 + 4 * raised, "k")
    oval(image, (28 + look, top + 16, 15, 7), "567")
    for x in (32, 35):
        box(image, x + look, top + 23, 2, 3, "#")
    oval(image, (37 + look, top + 14, 8, 6), "uvw", "k")
    for x, side in ((16, 1), (48, -1)):
        if raised:
            _paw(image, x, top + 11, 90 + 15 * side, "tuvw")
        else:
            _paw(image, x + 3 * side, top + 26, 90 + 150 * side, "5vww")
    return _above_ground(image)


def _in_hole(figure: Picture, width: int = 34, height: int = 4) -> Picture:
    return stamp(outlined(figure), outlined(_heap(width, height)))


def _clods(image: Picture, age: float, reach: float) -> Picture:
    """Earth that has been in the air for that share of its flight."""
    clods = blank(*FRAME)
    for index, (aside, power) in enumerate(((-1, 0.5), (0.9, 0.6), (-0.55, 0.85), (0.5, 0.8),
                                            (-0.15, 1), (0.2, 0.92), (-0.8, 0.7), (0.7, 0.4))):
        size = 5 + index % 3 if reach > 20 else 3 + index % 2
        x = MIDDLE - 3 + aside * (11 + 17 * age)
        y = GROUND - 8 - reach * power * 3.2 * age * (1.1 - age)
        if reach > 20 or index < 5:
            oval(clods, (round(x), round(y), size, size), "fgh")
    return stamp(outlined(clods), image)


def _trembling(frame: int) -> Picture:
    """It is much wider than he is, since it starts under his feet. The claws are already out."""
    image = blank(*FRAME)
    for side in (-1, 1):
        _paw(image, MIDDLE + 12 * side, GROUND - 11 - 3 * ((frame // 2 + (side > 0)) % 2),
             90 - 15 * side, "tuvw")
    image = stamp(image, _heap(50 + 2 * (frame % 2), 10 + 2 * (frame % 2)))
    crack = [(x, GROUND - 4 + (x // 4 + frame // 2) % 2 * 3 - 3 * (16 < x < 48))
             for x in range(8, 57, 4)]
    for below, colour in enumerate("wvu"):
        line(image, [(x, y + below) for x, y in crack], colour)
    for side in (-1, 1):
        for clod in (0, 1):
            age = (frame + 2 * clod + (side > 0)) % 4
            x = MIDDLE - 3 + side * (19 + 2 * age + clod)
            y = GROUND - (15, 26, 31, 23)[age] + 4 * clod
            oval(image, (x, y, 6 - clod, 6 - clod), "uvw" if clod else "fgh")
    image = outlined(flushed(image) if frame % 2 else image)
    return stamp(blank(*FRAME), image, (0, 1, 0, -1)[frame])


def _hill(width: int, height: int, cap: str = "FGGH") -> Picture:
    image, top = _heap(width, height), GROUND - height
    marking(image, (MIDDLE - 2 - width // 2, top - 3, width + 4, 12), cap)
    polygon(image, [(MIDDLE, top + 1), (MIDDLE - 4, top + 5), (MIDDLE + 4, top + 5)], "7")
    return outlined(image)


def sprites() -> list[Sprite]:
    peeks = ((35, 0), (36, 0), (36, 1), (35, 1), (36, 1), (35, 0), (35, -2), (36, -2))
    bursts = (30, 44, 47, 46, 43, 41, 39)
    poses = {
        "mole.idle": ([_in_hole(_mole(height, look)) for height, look in peeks], 7, True),
        "mole.dive": ([_clods(_in_hole(_mole(height)), frame / 6, 18)
                       for frame, height in enumerate((39, 35, 28, 19, 10, 3))], 15, False),
        "mole.tell": ([_trembling(frame) for frame in range(4)], 16, True),
        "mole.burst": ([_clods(_in_hole(_mole(height, raised=True), 38, 6), (frame + 1) / 7.5, 70)
                        for frame, height in enumerate(bursts)], 20, False),
        "molehill.idle": ([_hill(30, 12), _hill(30, 12), _hill(28, 13), _hill(30, 12)], 6, True),
        "molehill.bounce": ([_hill(34, 8), _hill(24, 18), _hill(28, 14), _hill(32, 11)], 14, False),
        "molehill.sink": ([_hill(30, height, cap) for height in (11, 9, 7)
                           for cap in ("FGGH", "fgh")], 8, False),
    }
    return [Sprite(f"thing.{name}", frames, fps, loop, ANCHOR)
            for name, (frames, fps, loop) in poses.items()]
