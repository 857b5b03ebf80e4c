"""The fox's animations, pose by pose. Each line is hip, chest, chin, feet, hands and tail."""

from dataclasses import replace

from . import fox
from .effects import crescent
from .fox import Pose
from .paint import blank, box, mirrored, outlined, stamp
from .sprite import Sprite

STAND = Pose((0, 9), (0, 14), (0, 17), ((-2, 0), (3, 0)), ((2, 9), (6, 10)), (205, 150, 85))

JUMP = [
    Pose((0, 10), (1, 15), (1, 18), ((-3, -1), (5, 4)), ((-6, 14), (9, 18)), (205, 225, 200),
         ears="back", raised=True, satchel_lift=-1),
    Pose((0, 10), (1, 15), (1, 18), ((-4, 1), (5, 5)), ((-7, 15), (10, 18)), (200, 215, 225),
         ears="back", raised=True, satchel_lift=-1),
    Pose((0, 10), (1, 15), (1, 18), ((-3, 3), (4, 5)), ((-7, 16), (9, 15)), (185, 190, 220)),
]

FALL = [
    Pose((0, 10), (0, 15), (0, 17), ((-3, 2), (5, 2)), ((-7, 16), (8, 16)), (190, 150, 105),
         ears="lifted", satchel_lift=1),
    Pose((0, 10), (0, 15), (0, 17), ((-4, 1), (5, 3)), ((-7, 17), (8, 15)), (186, 144, 122),
         satchel_lift=2),
    Pose((0, 10), (0, 15), (0, 17), ((-3, 1), (4, 2)), ((-7, 16), (8, 16)), (188, 150, 92),
         ears="lifted", satchel_lift=1),
]

SLIDE = [
    Pose((5, 3), (-1, 4), (-5, 4), ((14, 1), (12, 3)), ((-8, 1), (0, 5)), (180, 180, tip),
         "keen", "flat", raised=True, satchel_lift=-1)
    for tip in (150, 165, 180)
]

DASH = [
    Pose((-3, 11), (2, 13), (6, 13), ((-14, 5), (-11, 3)), ((-5, 15), (-3, 13)), tail,
         "keen", "flat", satchel_lift=2)
    for tail in ((145, 163, 180), (148, 170, 166), (145, 160, 192))
]

SKID = [
    Pose((0, 7), (-2, 12), (-3, 15), ((7, 1), (3, 0)), ((-8, 13), (6, 14)), tail,
         "strain", "lifted", satchel_lift=1)
    for tail in ((185, 140, 80), (180, 130, 65))
]

DEAD = [
    Pose((1, 10), (-1, 15), (-2, 17), ((-5, 2), (8, 4)), ((-8, 15), (8, 16)), (175, 160, 160),
         "shock", "lifted", satchel_lift=2),
    Pose((2, 11), (-2, 15), (-4, 16), ((6, 3), (10, 8)), ((-9, 12), (7, 16)), (215, 200, 150),
         "hurt", "back", raised=True, satchel_lift=1),
    Pose((2, 11), (-3, 13), (-6, 13), ((9, 6), (10, 12)), ((-7, 7), (5, 17)), (240, 215, 170),
         "hurt", "flat", raised=True),
]

WIND_UP = Pose((-1, 8), (1, 13), (2, 15), ((-4, 0), (4, 0)), ((4, 11), (7, 13)), (170, 120, 70),
               "keen", "back")
# He spins on the spot to swipe, so these two are shown mirrored.
SWIPE = Pose((-3, 9), (0, 13), (2, 15), ((-4, 0), (4, 0)), ((5, 11), (7, 13)), (170, 175, 150),
             "keen", "back", satchel_lift=2)
FOLLOW_THROUGH = replace(SWIPE, tail=(180, 195, 205), satchel_lift=1)
RECOVER = replace(WIND_UP, chin=(1, 16), hands=((2, 9), (6, 11)), tail=(205, 180, 130), ears="up")


def _idle() -> list[Pose]:
    """Three breaths, with a blink in one and a flick of the ear in another."""
    poses = []
    for frame in range(24):
        beat = frame % 8
        chest, chin = int(3 <= beat <= 6), int(beat >= 4)
        poses.append(replace(
            STAND, chest=(0, 14 - chest), chin=(0, 17 - chin),
            hands=((2, 9 - chest), (6, 10 - chest)),
            tail=(205, 150 + (0, 3, 6, 8, 6, 3, 0, -2)[beat],
                  85 + (-8, -6, 0, 10, 18, 16, 8, 0)[beat]),
            face="blink" if frame == 13 else "calm",
            ears="twitch" if frame in (18, 20) else "up"))
    return poses


def _run() -> list[Pose]:
    """Contact, down, pass and up, once for each leg. The tail and satchel lag behind the hips."""
    feet = ((7, 1), (2, 0), (-4, 0), (-9, 2), (-9, 4), (-4, 4), (2, 4), (7, 4))
    hands = ((-5, 14), (0, 10), (4, 9), (8, 13), (8, 13), (6, 10), (1, 10), (-5, 15))
    tails = ((150, 150, 195), (150, 140, 165), (160, 152, 135), (158, 165, 160))
    poses = []
    for frame in range(8):
        beat, other = frame % 4, (frame + 4) % 8
        bob = (0, -1, 0, 1)[beat]
        poses.append(Pose(
            (0, 9 + bob), (2, 14 + bob), (3, 16 + bob), (feet[frame], feet[other]),
            (hands[frame], hands[other]), tails[beat],
            ears=("lean", "lean", "back", "back")[beat], satchel_lift=(2, 1, 0, 0)[beat]))
    return poses


def _wall_run() -> Sprite:
    """The run, pitched forward, with one paw trailing on the wall and scoring it."""
    poses = [replace(
        pose, hip=(-1, pose.hip[1] + 1), chest=(3, pose.chest[1]), chin=(7, pose.chin[1] - 1),
        feet=((pose.feet[0][0] - 3, pose.feet[0][1]), (pose.feet[1][0] - 3, pose.feet[1][1] + 1)),
        hands=((8, pose.chest[1] - 5), (-6, 21)),
        tail=(pose.tail[0] + 12, pose.tail[1] + 18, pose.tail[2] + 5), face="keen", ears="back")
        for pose in _run()]
    sprite = _animate("wall_run", poses, 22)
    for index, frame in enumerate(sprite.frames):
        for claw in range(3):
            length = 3 + (2 * index + 3 * claw) % 8
            box(frame, 23 - length, 20 + 2 * claw, length, 1, "7")
    return sprite


def _climb() -> list[Pose]:
    hands, feet = (19, 16, 13, 11, 14, 17), (1, 4, 7, 6, 4, 2)
    return [Pose(
        (-2, 9 + frame % 3 // 2), (-1, 14 + frame % 3 // 2), (-4, 17 + frame % 3 // 2),
        ((4, feet[frame]), (4, feet[frame - 3])), ((6, hands[frame]), (6, hands[frame - 3] + 1)),
        (215, 225 + (0, 6, 9, 6, 0, -3)[frame], 160 + (10, 0, -10, -15, -5, 5)[frame]),
        "keen", "back", raised=True) for frame in range(6)]


def _hang() -> list[Pose]:
    return [Pose((-2, 9), (-1, 14), (-3, 17), ((4, 3), (4, 6)), ((6, 14), (6, 18)),
                 (215, 225, tip), ears="lean", raised=True) for tip in (145, 158, 170, 158)]


def _crawl() -> list[Pose]:
    steps = ((2, 0), (0, 0), (-2, 0), (-3, 0), (-1, 1), (1, 1))
    return [Pose(
        (-6, 5), (0, 5), (5, 2 + frame % 3 // 2),
        ((-9 + steps[frame][0], 0), (-8 + steps[frame - 3][0], 0)),
        ((1 + steps[frame - 3][0], 1 + steps[frame - 3][1]), (4 + steps[frame][0], 1)),
        (170, 175 + steps[frame][0], 175 - 4 * steps[frame][0]),
        ears="flat", satchel_lift=2, nape=(-6, 7)) for frame in range(6)]


def _push() -> list[Pose]:
    feet = ((-2, 0), (-5, 0), (-8, 0), (-11, 1), (-8, 2), (-4, 2))
    return [Pose(
        (-6, 8), (-2, 12), (-2, 14 + frame % 3 // 2), (feet[frame], feet[frame - 3]),
        ((5, 11), (6, 13)), (175, 140, 110 + 8 * (frame % 3)), "strain", "back")
        for frame in range(6)]


def _cheer() -> list[Pose]:
    """He hops, waving the letter that he came to deliver."""
    return [Pose(
        (0, 9 + lift), (0, 14 + lift), (-1, 17 + lift),
        ((-3, max(0, lift + tuck)), (3, max(0, lift + tuck))),
        ((-7, 15 + lift), (11, 19 + lift + tuck)), (195, 150 + 4 * lift, 70 + 14 * tuck),
        "glad", "back" if tuck == 1 else "up", letter=True)
        for lift, tuck in ((-1, 0), (-2, 0), (2, 1), (4, 2), (5, 3), (4, 2), (2, 0), (0, 0))]


def _animate(name: str, poses: list[Pose], fps: int, loop: bool = True) -> Sprite:
    return Sprite(f"hero.{name}", [fox.draw(pose) for pose in poses], fps, loop, fox.ANCHOR,
                  neck=[pose.neck() for pose in poses])


def _attack() -> Sprite:
    poses = [WIND_UP, SWIPE, FOLLOW_THROUGH, replace(SWIPE, tail=(185, 190, 150)), RECOVER]
    sprite = _animate("attack", poses, 25, loop=False)
    frames, neck = list(sprite.frames), list(sprite.neck)
    for index, age in ((1, 0.0), (2, 0.4), (3, 0.8)):
        smear = stamp(blank(*fox.FRAME), crescent(62, 32, age, "347#"), 1, 14)
        frames[index] = stamp(outlined(smear, "2"), mirrored(frames[index]))
        neck[index] = (fox.FRAME[0] - neck[index][0] - fox.COLLAR_WIDTH, neck[index][1])
    return replace(sprite, frames=frames, neck=neck)


def sprites() -> list[Sprite]:
    return [
        _animate("idle", _idle(), 7),
        _animate("run", _run(), 18),
        _animate("jump", JUMP, 9, loop=False),
        _animate("fall", FALL, 12),
        _animate("slide", SLIDE, 16),
        _animate("dash", DASH, 20),
        _wall_run(),
        _animate("climb", _climb(), 14),
        _attack(),
        _animate("dead", DEAD, 12, loop=False),
        _animate("crawl", _crawl(), 12),
        _animate("hang", _hang(), 5),
        _animate("skid", SKID, 16),
        _animate("push", _push(), 9),
        _animate("cheer", _cheer(), 12),
    ]
