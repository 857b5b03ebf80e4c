"""The magpie as a puppet, which can be drawn at any scale, and her portraits."""

from dataclasses import dataclass, replace

from actors.paint import Picture, Point, blank, box, line, outlined, pick, polar, stamp
from actors.shapes import marking, oval, polygon
from actors.sprite import Pixel, Sprite

from .figure import PORTRAIT, between, big_eyes, limb, portraits, sweep, trimmed

FRAME = (80, 72)
ANCHOR = (44, 56)
# Her black has a blue gloss, so that she shows against the night.
BLACK, WHITE, BLUE = "nnaabc", "pqrr#", "abbcc"


@dataclass(frozen=True)
class Pose:
    """Points are in pixels from between her feet, y up. Angles run anticlockwise from ahead."""

    rump: Point = (-6, 9)
    chest: Point = (2, 15)
    head: Point = (5, 23)
    gaze: float = 0  # the way that her beak points
    gape: float = 0  # degrees between its halves
    tail: float = 172
    wing: float | None = None  # the way that its tip points, if it is spread
    feet: tuple[Point, Point] = ((-1, 0), (3, 0))
    eye: str = "sly"  # or wide, shut or sad
    crest: float = 150

    def grip(self, scale: float = 1) -> Pixel:
        """Where on the frame she holds what she carries: in her beak."""
        return _whole(polar(on_frame(self.head, scale), self.gaze - 10, 11 * scale))


def on_frame(point: Point, scale: float) -> Point:
    return (ANCHOR[0] + point[0]) * scale, (ANCHOR[1] - point[1]) * scale


def _whole(point: Point) -> Pixel:
    return round(point[0]), round(point[1])


def _tail(image: Picture, pose: Pose, scale: float) -> None:
    root = on_frame(pose.rump, scale)
    for turn, length in ((13, 14), (-11, 17), (0, 23)):
        points = [polar(root, pose.tail + turn, share * length * scale) for share in (0, 0.8, 1)]
        sweep(image, points, [radius * scale for radius in (1.6, 2.3, 1)],
              lambda along, lit: pick("nAA" if along < 0.2 else "ABBC" if along < 0.56 else "JJLM",
                                      lit), "n")


def _spread_wing(image: Picture, shoulder: Point, heading: float, scale: float, far: bool) -> None:
    wrist = polar(shoulder, heading, 8 * scale)
    for index in range(6):
        share = index / 5
        root = between(shoulder, wrist, share)
        angle = heading + (180 - heading) * 0.9 * (1 - share)
        flight = ("ppq" if far else "qr#") if index > 1 else ("aab" if far else "bcc")

        def feather(along: float, lit: float, ramp: str = flight) -> str:
            return pick(ramp if along < 0.8 else "nno", lit)

        points = [polar(root, angle, part * (12 + 4 * share) * scale) for part in (0, 0.6, 1)]
        sweep(image, points, [radius * scale for radius in (1.6, 2.3, 1)], feather, "o")
    limb(image, [shoulder, wrist, polar(wrist, heading, 3 * scale)],
         [radius * scale for radius in (3, 2.2, 1)], "naa" if far else BLUE, "n")


def _folded_wing(image: Picture, shoulder: Point, rump: Point, scale: float) -> None:
    def feathers(along: float, lit: float) -> str:
        if along < 0.45 and lit > 0.42:
            return pick(WHITE, lit)
        return pick(BLUE if along < 0.72 else "ABBC", lit)

    tip = (rump[0] - 4 * scale, rump[1] - 0.5 * scale)
    sweep(image, [shoulder, between(shoulder, tip, 0.45), tip],
          [radius * scale for radius in (3.2, 3.6, 0.9)], feathers, "n")


def _eye(image: Picture, at: Point, kind: str, scale: float) -> None:
    x, y = _whole(at)
    unit = max(1, round(scale))
    if kind == "shut":
        line(image, [(x - 2 * unit, y + unit), (x - unit, y), (x, y), (x + unit, y + unit)], "r")
        return
    tall = 5 if kind == "wide" else 3
    oval(image, (x - 2 * unit, y - (tall - 2) * unit, (4 + (tall > 3)) * unit, (tall + 1) * unit),
         "#")
    box(image, x, y - unit * (kind == "wide"), unit * (1 if kind == "wide" else 2), 2 * unit, "k")
    if kind != "wide":
        slant = unit if kind == "sly" else -unit
        for lid in range(y - unit, y):
            line(image, [(x - 2 * unit, lid - max(slant, 0)),
                         (x + 2 * unit - 1, lid + min(slant, 0))], "L")


def _head(image: Picture, pose: Pose, scale: float) -> None:
    centre = on_frame(pose.head, scale)
    for turn, length in ((-32, 9), (-8, 10.5), (18, 9)):
        limb(image, [centre, polar(centre, pose.crest + turn, length * scale)],
             (2.6 * scale, 0.7 * scale), "nac", ".")
    limb(image, [on_frame(pose.chest, scale), centre], (4.2 * scale, 4.6 * scale), "nna", ".")
    side = round(12 * scale)
    oval(image, (*_whole((centre[0] - side / 2, centre[1] - side / 2)), side, side), "nnnnaabd")
    hinge = polar(centre, pose.gaze - 8, 4 * scale)
    for way, key, length in ((-1, "q", 5.4), (1, "r", 6.6)):
        heading = pose.gaze - 6 + way * pose.gape / 2
        corners = (hinge, polar(hinge, heading + 85 * way, 2.3 * scale),
                   polar(hinge, heading, length * scale))
        polygon(image, [_whole(corner) for corner in corners], key)
    _eye(image, polar(centre, pose.gaze + 45, 1.8 * scale), pose.eye, scale)


def _keepsake(image: Picture, pose: Pose, scale: float) -> None:
    """The clock key that she wears on a ribbon."""
    throat = between(on_frame(pose.chest, scale), on_frame(pose.head, scale), 0.3)
    x, y = _whole((throat[0] + 3 * scale, throat[1] + 2 * scale))
    unit = max(1, round(scale))
    line(image, [(x - 6 * scale, y - 4 * scale), (x - 3 * scale, y - 1.5 * scale), (x, y - scale)],
         "L")
    box(image, x - unit, y, 3 * unit, unit, "l")
    box(image, x, y + unit, unit, 2 * unit, "j")


def draw_head(image: Picture, pose: Pose, scale: float) -> None:
    _head(image, pose, scale)
    _keepsake(image, pose, scale)


def draw_body(image: Picture, pose: Pose, scale: float) -> None:
    rump, chest = on_frame(pose.rump, scale), on_frame(pose.chest, scale)
    sweep(image, [rump, between(rump, chest, 0.55), chest],
          [radius * scale for radius in (2.8, 6.8, 5.6)],
          lambda along, lit: pick(WHITE, lit + 0.5) if 0.1 < along < 0.97 and lit < 0.62
          else pick(BLACK, lit), ".")


def draw(pose: Pose, scale: float = 1) -> Picture:
    """The frame and its anchor are `scale` times FRAME and ANCHOR."""
    image = blank(round(FRAME[0] * scale), round(FRAME[1] * scale))
    rump, chest = on_frame(pose.rump, scale), on_frame(pose.chest, scale)
    belly, shoulder = between(rump, chest, 0.55), (chest[0] - 2.5 * scale, chest[1] - scale)
    if pose.wing is not None:
        _spread_wing(image, (shoulder[0] + 3 * scale, shoulder[1]),
                     pose.wing + (-22 if pose.wing < 180 else 22), scale, True)
    _tail(image, pose, scale)
    for index, foot in enumerate(pose.feet):
        heel = on_frame((foot[0], foot[1] + 1.5), scale)
        limb(image, [(belly[0] + (3 * index - 1) * scale, belly[1]), heel,
                     (heel[0] + 2.5 * scale, heel[1])], [0.75 * scale] * 3, "op", ".")
    draw_body(image, pose, scale)
    if pose.wing is None:
        _folded_wing(image, shoulder, rump, scale)
    else:
        _spread_wing(image, shoulder, pose.wing, scale, False)
    draw_head(image, pose, scale)
    return outlined(image)


PERCH = Pose()
GLIDE = Pose((-8, 11), (2, 13), (9, 17), -4, tail=178, feet=((-7, 4), (-5, 4)), crest=165)
WING_BEAT = (88, 120, 205, 262, 235, 140)


def raised(pose: Pose, by: float) -> Pose:
    return replace(pose, rump=(pose.rump[0], pose.rump[1] + by),
                   chest=(pose.chest[0], pose.chest[1] + by),
                   head=(pose.head[0], pose.head[1] + by))


def _idle() -> list[Pose]:
    """She holds still, and then moves all at once, as a bird does."""
    cocked = replace(PERCH, head=(7, 22), gaze=-22, crest=130)
    return ([PERCH] * 4 + [replace(PERCH, tail=tail) for tail in (148, 158, 168)] + [PERCH] * 2
            + [cocked] * 4 + [replace(PERCH, eye="shut"), replace(PERCH, head=(4, 24), gaze=14)]
            + [replace(PERCH, head=(4, 24), gaze=14)])


def _flight(pose: Pose) -> list[Pose]:
    return [replace(raised(pose, lift), wing=wing, tail=pose.tail + 4 * lift)
            for wing, lift in zip(WING_BEAT, (-1, -1, 0, 1, 2, 1))]


def poses() -> dict[str, tuple[list[Pose], int]]:
    """Each animation, with its frames a second."""
    return {
        "idle": (_idle(), 8),
        "talk": ([replace(PERCH, gape=gape, gaze=gaze, head=(5 + out, 23), tail=172 - gaze)
                  for gape, gaze, out in ((34, 8, 1), (0, 2, 0), (24, 14, 0), (0, 0, 0))], 10),
        "hop": ([replace(raised(PERCH, lift), tail=tail, feet=((x, y), (x + 3, y)))
                 for lift, tail, x, y in ((-2, 160, -1, 0), (1, 190, -4, 0), (1, 178, 0, 3),
                                          (0, 155, 2, 1))], 14),
        "fly": (_flight(GLIDE), 14),
        "snatch": ([Pose((-7, 12), (0, 18), (6, 24), -30, gape, 215, wing, ((8, 5), (11, 7)),
                         "wide")
                    for gape, wing in ((40, 100), (30, 122), (0, 140), (30, 116))], 14),
        "laugh": ([replace(PERCH, head=(2, 24 - dip), chest=(1, 15 - dip), gaze=48 - 9 * dip,
                           gape=52 - 16 * dip, eye="shut", tail=176 - 9 * dip, crest=195)
                   for dip in (0, 1, 2, 1)], 14),
        "startled": ([Pose((-4, 10), (0, 18), (0, 27), 8, 48, 200, wing, ((-3, 0), (6, 3)), "wide",
                           105)
                      for wing in (118, 140)], 12),
        "wistful": ([Pose((-6, 8), (2, 13), (6, 20 - sigh), -26, 0, 192, eye=eye, crest=172)
                     for sigh, eye in ((0, "sad"), (0, "sad"), (0, "sad"), (1, "sad"), (1, "shut"),
                                       (1, "sad"))], 3),
    }


def _portrait_beak(image: Picture, mood: str, is_open: bool) -> None:
    drop = 5 * is_open + 2 * (mood in ("glad", "startled"))
    if drop:
        polygon(image, [(28, 26), (42, 26), (41, 28 + drop), (29, 30)], "8")
        box(image, 31, 28, 5, 1 + drop // 4, "5")
    polygon(image, [(27, 27), (30, 28 + drop // 3), (43, 28 + drop), (36, 31 + drop * 2 // 3),
                    (29, 32)], "o",
            "k")
    polygon(image, [(27, 26), (31, 20), (38, 21), (44, 25), (46, 28), (38, 27), (30, 27)], "p", "k")
    polygon(image, [(31, 21), (38, 22), (43, 25), (37, 24), (30, 24)], "q")
    line(image, [(33, 21), (37, 22)], "r")
    line(image, [(27, 27), (24, 29 if mood in ("wistful", "startled") else 25)], "k")


def _portrait(mood: str, is_open: bool) -> Picture:
    image = blank(*PORTRAIT)
    oval(image, (2, 31, 38, 32), BLACK)
    marking(image, (-4, 33, 22, 18), "qrr##")
    marking(image, (-5, 43, 19, 12), BLUE)
    marking(image, (16, 42, 28, 18), WHITE)
    rise = {"startled": -32, "wistful": 26}.get(mood, 0)
    for heading, length in ((160, 17), (138, 19), (114, 16)):
        limb(image, [(19, 17), polar((19, 17), heading + rise, length - 2 * (rise < 0))], (5, 0.8),
             "nabc", "k")
    head = blank(*PORTRAIT)
    oval(head, (5, 7, 31, 30), "nnnaabc")
    polygon(head, [(7, 26), (3, 33), (8, 32), (7, 37), (17, 35)], "n")
    line(head, [(17, 9), (23, 9), (28, 11)], "c")
    stamp(image, head)
    if mood in ("glad", "startled"):
        big_eyes(image, (18, 16), None, mood, "q", "r")
    else:
        oval(image, (15, 15, 11, 10), "r##", "k")
        oval(image, (20, 17, 5, 7), "Ak")
        box(image, 21, 19, 2, 2, "#")
        lid = ([(14, 20), (16, 14), (22, 13), (25, 15)] if mood
               else [(14, 15), (17, 13), (24, 14), (26, 18)])
        polygon(image, lid, "L")
        line(image, [(lid[0][0] - 2, lid[0][1] - 1), lid[0], lid[3]], "k")
        if mood:
            line(image, [(18, 24), (22, 24)], "d")
    _portrait_beak(image, mood, is_open)
    line(image, [(11, 37), (18, 40), (26, 40), (32, 36)], "L")
    line(image, [(12, 36), (18, 39), (26, 39)], "M")
    for x in (20, 25):
        oval(image, (x, 40, 5, 4), "jlm", "k")
    box(image, 24, 42, 2, 6, "l")
    box(image, 24, 44, 1, 4, "j")
    return outlined(image)


def sprites() -> list[Sprite]:
    acts = {pose: trimmed(Sprite(f"thing.magpie.{pose}", [draw(frame) for frame in frames], fps,
                                 anchor=ANCHOR, neck=[frame.grip() for frame in frames]))
            for pose, (frames, fps) in poses().items()}
    # A character has only its idle and talk poses, so she needs another name to be seen in flight.
    return [*acts.values(), replace(acts["fly"], name="thing.magpie_flying.idle"),
            *portraits("magpie", _portrait, ("", "glad", "startled", "wistful"))]
