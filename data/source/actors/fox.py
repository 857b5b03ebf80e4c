"""The fox as a puppet: drawn head, paws and satchel on a painted body, limbs and tail."""

import math
from dataclasses import dataclass

from .grids import grid
from .paint import (Picture, Point, blank, clipped, line, outlined, overlay, pick, polar,
                    recoloured, stamp, tube)
from .sprite import Pixel

FRAME = (64, 56)
ANCHOR = (32, 44)
COLLAR_WIDTH = 6  # the game wraps the scarf this far forward from the neck
LEG_BONE, ARM_BONE = 3.9, 3.4
TAIL_LENGTH = 22
TAIL_RADII = (1.2, 1.6, 2.8, 4.0, 4.6, 4.4, 3.5, 2.0, 0.75)


@dataclass(frozen=True)
class Pose:
    """Points are in pixels from between his feet, y up. Pairs are the near limb, then the far."""

    hip: Pixel
    chest: Pixel
    chin: Pixel
    feet: tuple[Pixel, Pixel]
    hands: tuple[Pixel, Pixel]
    tail: tuple[int, int, int]  # its heading in degrees at root, middle and tip; 180 is behind him
    face: str = "calm"
    ears: str = "up"
    raised: bool = False
    satchel_lift: int = 0
    letter: bool = False
    nape: Pixel | None = None  # where the scarf is tied, when that is not under his chin

    def neck(self) -> Pixel:
        return _on_frame(self.nape or (self.chin[0] - 3, self.chin[1]))


def _on_frame(point: Pixel) -> Pixel:
    return ANCHOR[0] + point[0], ANCHOR[1] - point[1]


def _joint(root: Point, end: Point, bone: float, bend: int) -> Point:
    """The knee (`bend` 1) or elbow (-1) between two bones of one length."""
    half = math.dist(root, end) / 2
    heading = math.degrees(math.atan2(root[1] - end[1], end[0] - root[0]))
    return polar(polar(root, heading, half), heading + 90 * bend,
                 math.sqrt(max(0, bone * bone - half * half)))


def _spine(points: list[Point], radii: tuple[float, ...]) -> list[tuple[float, float, float]]:
    steps = [step / 8 for step in range(9)]
    return [(a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t, r + (s - r) * t)
            for a, b, r, s in zip(points, points[1:], radii, radii[1:]) for t in steps]


def _leg(hip: Pixel, foot: Pixel) -> Picture:
    image = blank(*FRAME)
    root, ankle = _on_frame(hip), _on_frame((foot[0], foot[1] + 2))
    knee = _joint(root, ankle, LEG_BONE, 1)
    tube(image, _spine([root, knee, ankle], (2.4, 1.6, 1.1)),
         lambda along, lit: pick("233" if along < 0.6 else "122", lit))
    shape = "flat" if foot[1] == 0 else "heel" if foot[0] > hip[0] + 3 else "toe"
    return stamp(image, grid("fox", f"foot_{shape}"), ankle[0] - 1, ankle[1] - (shape != "flat"))


def _arm(shoulder: Pixel, hand: Pixel) -> Picture:
    image = blank(*FRAME)
    root, wrist = _on_frame(shoulder), _on_frame(hand)
    tube(image, _spine([root, _joint(root, wrist, ARM_BONE, -1), wrist], (1.6, 1.3, 1.1)),
         lambda along, lit: pick("ccd" if along < 0.5 else "233", lit))
    return stamp(image, grid("fox", "paw"), wrist[0] - 1, wrist[1] - 1)


def tail(size: Pixel, start: Point, headings: tuple[int, int, int], scale: float = 1) -> Picture:
    root, middle, tip = headings
    points, joints = [polar(start, root, 2)], len(TAIL_RADII) - 1
    for index in range(joints):
        t = 2 * index / (joints - 1)
        heading = root + (middle - root) * min(t, 1) + (tip - middle) * max(t - 1, 0)
        points.append(polar(points[-1], heading, scale * TAIL_LENGTH / joints))

    def fur(along: float, lit: float) -> str:
        jag = 0.12 * abs(lit * 3 % 1 - 0.5)
        return pick("56777" if along > 0.58 + jag else "122334", lit + 0.08)

    image = blank(*size)
    tube(image, _spine(points, tuple(scale * radius for radius in TAIL_RADII)), fur)
    return image


def _torso(pose: Pose) -> Picture:
    image, strap = blank(*FRAME), blank(*FRAME)
    hip, chest = _on_frame(pose.hip), _on_frame(pose.chest)
    waist = (hip[0] + (chest[0] - hip[0]) / 3, hip[1] + (chest[1] - hip[1]) / 3)
    tube(image, _spine([waist, chest], (3.8, 3.4)), lambda _, lit: pick("bbccc", lit + 0.05))
    line(strap, [(chest[0] + 3, chest[1] - 2), (hip[0] - 2, hip[1] - 1)], "f")
    return stamp(image, clipped(strap, image))


def head(face: str, ears: str, raised: bool = False) -> Picture:
    image = stamp(blank(23, 18), grid("fox", f"ears_{ears}"))
    stamp(image, grid("fox", "head_raised" if raised else "head"), 4, 7)
    return stamp(image, grid("fox", face), 11 - raised, 9 - raised)


def _in_shade(limb: Picture) -> Picture:
    return recoloured(limb, "23cd67", "12bb56")


def draw(pose: Pose) -> Picture:
    (hip_x, hip_y), (chest_x, chest_y) = pose.hip, pose.chest
    image = tail(FRAME, _on_frame(pose.hip), pose.tail)
    overlay(image, _in_shade(_arm((chest_x + 1, chest_y), pose.hands[1])), "k")
    overlay(image, _in_shade(_leg((hip_x + 1, hip_y), pose.feet[1])), "k")
    overlay(image, _leg((hip_x - 1, hip_y), pose.feet[0]), "k")
    overlay(image, _torso(pose), "a")
    bag = _on_frame((hip_x - 7, hip_y + 4 + pose.satchel_lift))
    overlay(image, stamp(blank(*FRAME), grid("fox", "satchel"), *bag), "k")
    corner = _on_frame((pose.chin[0] - 12, pose.chin[1] + 18))
    overlay(image, stamp(blank(*FRAME), head(pose.face, pose.ears, pose.raised), *corner), "k")
    knot = stamp(blank(*FRAME), grid("fox", "knot"), *pose.neck())
    stamp(image, clipped(knot, _torso(pose)))
    overlay(image, _arm((chest_x - 1, chest_y - 1), pose.hands[0]), "a")
    if pose.letter:
        held = _on_frame((pose.hands[1][0] - 2, pose.hands[1][1] + 5))
        overlay(image, stamp(blank(*FRAME), grid("fox", "letter"), *held), "k")
    left, top, right, bottom = image.getbbox() or (0, 0, 0, 0)
    if min(left, top, FRAME[0] - right, FRAME[1] - bottom) < 1:
        raise ValueError(f"{pose} reaches the edge of the frame; enlarge FRAME")
    return outlined(image)
