"""The fox's acting, and Mrs Tawny, the postmistress."""

from dataclasses import replace

from actors import fox
from actors.characters import fox_portrait, owl, owl_portrait
from actors.hero import STAND
from actors.paint import Picture, box, line
from actors.sprite import Sprite

from .figure import big_eyes, portraits, trimmed

OWL_FEET = (15, 31)


def _fox_acts() -> dict[str, tuple[list[fox.Pose], int]]:
    sway = (-8, 0, 10, 0)
    return {
        "talk": ([replace(STAND, raised=raised, face=face, hands=((2, 9), (8, 11 + lift)),
                          tail=(205, 150, 85 + 4 * lift))
                  for raised, face, lift in ((True, "calm", 2), (False, "calm", 3),
                                             (True, "calm", 1), (False, "calm", 0))], 8),
        "proud": ([replace(STAND, chest=(1, 15), chin=(0, 18), hands=((-3, 10), (9, 21)),
                           raised=True,
                           face="glad", tail=(190, 130, 75 + tip)) for tip in sway], 7),
        "startled": ([replace(STAND, hip=(-1, 9), chest=(-2, 14), chin=(-3, 17),
                              feet=((-4, 0), (5, 1)),
                              hands=((-9, 15), (7, 17 + shake)), tail=(170, 125, 100 + 9 * shake),
                              face="shock", ears="lifted", satchel_lift=2) for shake in (0, 1)],
                     12),
        "weary": ([replace(STAND, hip=(0, 8), chest=(1, 13 - sigh), chin=(3, 14 - sigh),
                           hands=((3, 6), (6, 6)), tail=(200, 200, 175), face="blink", ears="flat")
                   for sigh in (0, 1)], 2),
        "ready": ([replace(STAND, hip=(-1, 8), chest=(1, 13), chin=(2, 15), feet=((-5, 0), (4, 0)),
                           hands=((4, 11), (8, 13)), tail=(170, 125, 75 + tip), face="keen",
                           ears="back")
                   for tip in sway], 9),
    }


def _fox_face(mood: str, is_open: bool) -> Picture:
    image = fox_portrait(is_open or mood == "startled", has_eyes=False)
    big_eyes(image, (19, 20), (32, 18), mood, "9")
    if mood in ("worried", "puzzled", "stern") and not is_open:
        box(image, 25, 31, 3, 3, "7")
        line(image, [(26, 36), (29, 34)], "9")
    return image


def _owl_face(mood: str, is_open: bool) -> Picture:
    image = owl_portrait("open" if is_open else "shut", has_eyes=mood != "glad")
    for x in (12, 29):
        if mood == "glad":
            big_eyes(image, (x + 3, 21), None, mood, "7")
        elif mood == "stern":
            box(image, x + 2, 21, 7, 3, "g")
            line(image, [(x + 1, 24), (x + 9, 24)], "k")
    return image


def _postmistress(pose: str, frames: list[Picture], fps: int) -> Sprite:
    return trimmed(Sprite(f"thing.postmistress.{pose}", frames, fps, anchor=OWL_FEET,
                          neck=[(28, 22)] * len(frames)))


def sprites() -> list[Sprite]:
    resting = [owl(index // 2 % 2, "blink" if index == 10 else "eye", has_letter=False)
               for index in range(12)]
    talking = [owl(nod, beak=beak, wave=wave, has_letter=False)
               for nod, beak,
               wave in ((0, "open", 3), (1, "shut", 2), (0, "open", 1), (0, "shut", 0))]
    return [
        *(Sprite(f"hero.{name}", [fox.draw(pose) for pose in poses], fps, anchor=fox.ANCHOR,
                 neck=[pose.neck() for pose in poses]) for name,
          (poses, fps) in _fox_acts().items()),
        *portraits("fox", _fox_face, ("glad", "worried", "puzzled", "startled", "stern")),
        _postmistress("idle", resting, 5),
        _postmistress("talk", talking, 8),
        _postmistress("hop", [owl(nod, wave=6 * nod, has_letter=False) for nod in (1, 0)], 7),
        _postmistress("wave", [owl(0, wave=wave, has_letter=False) for wave in (2, 5, 7, 5)], 8),
        *portraits("postmistress", _owl_face, ("", "glad", "stern")),
    ]
