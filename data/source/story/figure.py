"""What the people share: limbs, eyes, and the animations that each of them has."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from actors.paint import Picture, Point, Shader, blank, box, line, outlined, overlay, pick, tube
from actors.shapes import oval
from actors.sprite import Pixel, Sprite

FRAME = (48, 56)
FEET = (24, 54)
PORTRAIT = (48, 48)
MOODS = ("", "glad", "worried")


@dataclass(frozen=True)
class Beat:
    """One frame of a person's acting. Lengths are in pixels."""

    sink: int = 0  # of the body, as they breathe
    nod: int = 0  # of the head, beyond that
    step: int = 0  # the near foot is this far forward, and the far one as far back
    wave: int = 0  # a hand is this much raised
    is_open: bool = False  # the mouth
    blinks: bool = False


IDLE = [Beat(sink=int(index % 8 in (3, 4, 5, 6)), nod=int(index % 8 == 7) - int(index % 8 == 3),
             blinks=index == 13) for index in range(16)]
TALK = [Beat(is_open=True, wave=2, nod=-1), Beat(wave=3), Beat(is_open=True, wave=4), Beat(wave=3),
        Beat(is_open=True, sink=1, wave=1), Beat(sink=1)]
FLY = [Beat(wave=wave, is_open=True) for wave in (7, 4, -1, 3)]
WAVE = [Beat(wave=wave, nod=-int(wave > 5), sink=int(wave < 4), is_open=True)
        for wave in (3, 5, 7, 5, 7, 5)]
WALK = [Beat(step=step, sink=int(abs(step) == 3), wave=-step // 2)
        for step in (3, 1, -1, -3, -1, 1)]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def sweep(image: Picture, points: Sequence[Point], radii: Sequence[float], shader: Shader,
          seam: str = "k") -> None:
    """Adds a rounded shape that runs through the points, as thick at each as its radius."""
    part, spine = blank(*image.size), []
    for a, b, r, s in zip(points, points[1:], radii, radii[1:]):
        steps = 2 * math.ceil(math.dist(a, b)) + 1
        spine += [(*between(a, b, step / steps), r + (s - r) * step / steps)
                  for step in range(steps + 1)]
    tube(part, spine, shader)
    overlay(image, part, seam)


def limb(image: Picture, points: Sequence[Point], radii: Sequence[float], ramp: str,
         seam: str = "k") -> None:
    sweep(image, points, radii, lambda _, lit: pick(ramp, lit), seam)


def feet(image: Picture, beat: Beat, ramp: str, spread: int = 3, width: int = 6) -> None:
    x, y = FEET
    for across in (spread - beat.step, -spread + beat.step):
        limb(image, [(x + across / 2, y - 7), (x + across, y - 3)], (2, 1.6), ramp)
        oval(image, (x + across - 2, y - 4, width, 3), ramp, "k")


def small_eye(image: Picture, x: int, y: int, blinks: bool, lid: str = "k") -> None:
    if blinks:
        box(image, x - 1, y + 2, 3, 1, lid)
    else:
        box(image, x, y, 2, 3, "k")
        box(image, x, y, 1, 1, "#")


def big_eyes(image: Picture, near: Pixel, far: Pixel | None, mood: str, brow: str,
             lash: str = "k") -> None:
    """A portrait's eyes, by their top-left corners. The far one is narrower."""
    for corner, width, inward in ((near, 6, 1), (far, 4, -1)):
        if corner is None:
            continue
        x, y = corner
        right = x + width - 1
        if mood == "glad":
            for down in (0, 1):
                line(image,
                     [(x - 1, y + 5 + down), (x + 1, y + 2 + down), (right - 1, y + 2 + down),
                      (right + 1, y + 5 + down)], lash)
        elif mood == "startled":
            oval(image, (x - 1, y - 1, width + 2, 10), "r##", "k")
            box(image, x + width // 2, y + 3, 2, 2, "k")
        else:
            oval(image, (x, y, width, 8), "k")
            box(image, x + 1, y + 1, width // 3, 2, "#")
            box(image, x + 2, y + 6, width - 4, 1, "q" if mood == "worried" else "9")
        # A brow is given by its height over the eye at the outer end, and at the inner.
        outer, inner = {"worried": (0, 4), "stern": (3, -1), "startled": (4, 4),
                        "puzzled": (0, 0) if inward > 0 else (4, 5)}.get(mood, (2, 2))
        ends = (x - 1, right + 1)[::inward]
        for up in range(2 if mood in ("worried", "stern", "puzzled") else 1):
            line(image, [(ends[0], y - outer - up), (ends[1], y - inner - up)], brow)


def trimmed(sprite: Sprite) -> Sprite:
    """Without the margin that no frame uses, so that an emote can go just over its top."""
    boxes = [bounds for frame in sprite.frames if (bounds := frame.getbbox())]
    left, top = (min(bounds[side] for bounds in boxes) for side in (0, 1))
    right, bottom = (max(bounds[side] for bounds in boxes) for side in (2, 3))
    x, y = sprite.anchor or FEET
    return replace(sprite,
                   frames=[frame.crop((left, top, right, bottom)) for frame in sprite.frames],
                   anchor=(x - left, y - top), neck=[(a - left, b - top) for a, b in sprite.neck])


def portraits(name: str, draw: Callable[[str, bool], Picture],
              moods: Sequence[str] = MOODS) -> list[Sprite]:
    """`draw` gets the mood, and whether the mouth is open."""
    return [Sprite(f"portrait.{name}.{mood}".rstrip("."), [draw(mood, False), draw(mood, True)], 8)
            for mood in moods]


def person(name: str, body: Callable[[Picture, Beat], None],
           face: Callable[[Picture, str, bool], None], pace: int = 10,
           flies: bool = False) -> list[Sprite]:
    """Every animation and portrait of someone. Both functions paint on a blank picture."""
    def frame(beat: Beat) -> Picture:
        image = blank(*FRAME)
        body(image, beat)
        return outlined(image)

    def portrait(mood: str, is_open: bool) -> Picture:
        image = blank(*PORTRAIT)
        face(image, mood, is_open)
        return outlined(image)

    acts = [("idle", IDLE, pace * 6 // 10), ("talk", TALK, pace), ("walk", WALK, pace + 2),
            ("wave", WAVE, pace)]
    if flies:
        acts.append(("fly", FLY, pace + 6))
    return [trimmed(Sprite(f"thing.{name}.{pose}", [frame(beat) for beat in beats], fps))
            for pose, beats, fps in acts] + portraits(name, portrait)
