"""A mask in a jester's hood, over a ruff and an empty cloak. The anchor is the mask's middle."""

import numpy as np

from actors.sprite import Sprite

from ..carving import Carving, Field, smoothed
from ..sorter.materials import flat
from .materials import (GOLD, HOLLOW, LILAC, MOTLEY, PORCELAIN, VELVET, bell, silhouette,
                        sprite_of)

MOODS = ("smug", "cackling", "alarmed", "hurt")
SWAYS = (0, 2, 3, 2, 0, -2, -3, -2)
SHADOW = "4c3470"
CRACKS = (((-3, -30), (-6, -23), (-2, -19), (-6, -12)),
          ((22, 0), (15, 4), (16, 10), (10, 12), (11, 22)))


def _cloak(body: Carving, sway: int) -> None:
    for index, x in enumerate((-32, 32, -17, 17, 0)):
        tip = (x * 1.1 - sway * (1 + index % 2), 62 - abs(x) * 0.3)
        tail = body.stroke(smoothed([(x * 0.5, 32), (x * 0.95, 44), tip]), 13, 1)
        body.add(tail, MOTLEY if index in (2, 3) else VELVET, index, 7)
        bell(body, tip, 3.5, 9)


def _hood(body: Carving, sway: int) -> None:
    for side, cloth in ((-1, VELVET), (1, MOTLEY)):
        tip = (side * 56 + sway, -12 + side * sway)
        bend = (side * 52, -38 + side * sway / 2)
        horn = smoothed([(side * 8, -20), (side * 28, -42), bend, tip])
        body.add(body.stroke(horn, 15, 1.5), cloth, 4, 11)
        bell(body, (tip[0], tip[1] + 4), 6, 10)
    body.add(body.oval((0, -3), 30, 35), VELVET, 10, 12)
    opening = body.oval((0, 0), 25, 31)
    body.emboss(opening + 2, 1.5, 1, GOLD)
    flat(body, opening > 0, HOLLOW)


def _body(sway: int) -> Carving:
    body = Carving(-68, -52, 68, 68)
    _cloak(body, sway)
    _hood(body, sway)
    for x in (-38, 38, -29, 29, -20, 20, -10, 10, 0):
        y = 37 - x * x / 130
        body.add(body.stroke([(x * 0.75, y - 6), (x, y + 1)], 4, 6.5), LILAC, 22 - abs(x) / 5, 5)
        flat(body, body.oval((x, y + 3), 2, 1.6) > 0, LILAC[1])
    return body


def _eye_hole(mask: Carving, side: int, mood: str) -> Field:
    if mood == "alarmed":
        return mask.oval((side * 10, -7), 7, 8)
    if mood == "hurt":
        return np.maximum(*(mask.stroke([(side * 10 - 4, -7 - lean), (side * 10 + 4, -7 + lean)],
                                        1.5) for lean in (-4, 4)))
    if mood == "cackling":
        return mask.stroke(smoothed([(side * 4, -4), (side * 10, -13), (side * 17, -7)]), 2, 1.2)
    return mask.blob([(side * x, y) for x, y in
                      ((2, -3), (2, -3), (7, -11), (20, -14), (20, -14), (16, -2))])


def _mouth_hole(mask: Carving, mood: str) -> Field:
    if mood == "alarmed":
        return mask.oval((0, 19), 4.5, 6)
    if mood == "hurt":
        return mask.stroke([(-10, 20), (-6, 16), (-2, 20), (2, 16), (6, 20), (10, 17)], 1.5)
    depth = 30 if mood == "cackling" else 23
    return mask.blob([(-18, 6), (-18, 6), (-8, 15), (8, 15), (18, 6), (18, 6), (8, depth),
                      (-8, depth)])


def _mask(mood: str, cracks: int) -> Carving:
    mask = Carving(-26, -32, 26, 38)
    mask.add(mask.blob([(-20, -30), (20, -30), (26, 2), (12, 26), (0, 38), (-12, 26), (-26, 2)]),
             PORCELAIN, 0, 12)
    mask.tone += 0.08
    mask.emboss(mask.stroke([(0, -6), (1, 8)], 1.5, 3.4), 4, 3)
    for side in (-1, 1):
        flat(mask, _eye_hole(mask, side, mood) > 0, HOLLOW)
        inner = -24 if mood in MOODS[2:] else -15
        brow = smoothed([(side * 4, inner), (side * 11, -24), (side * 17, -19)])
        flat(mask, mask.stroke(brow, 1.1, 0.6) > 0, VELVET[2])
        tear = mask.polygon([(side * 10, 0), (side * 13, 4), (side * 10, 10), (side * 7, 4)])
        flat(mask, tear > 0, VELVET[4])
    mouth = _mouth_hole(mask, mood)
    flat(mask, mouth > -1, MOTLEY[3])
    flat(mask, mouth > 0, HOLLOW)
    if mood == "cackling":
        flat(mask, (mouth > 0.5) & (mask.ys < 18) & (mask.xs % 4 > 1), PORCELAIN[3])
    for crack in CRACKS[:cracks]:
        flat(mask, (mask.stroke(crack, 0.7) > 0) & mask.solid, VELVET[0])
    return mask


def _eyes() -> Carving:
    eyes = Carving(-16, -12, 16, 0)
    for side in (-1, 1):
        eyes.add(eyes.oval((side * 10, -7), 2, 2.4), GOLD[3:], 0, 2)
    return eyes


def _shadow() -> Sprite:
    """Twice its size. Nothing is behind the mask, so light comes through that."""
    frames = []
    for sway in SWAYS:
        body = _body(sway)
        holes = [*(_eye_hole(body, side, "smug") for side in (-1, 1)), _mouth_hole(body, "smug")]
        cover = (body.solid & (np.maximum.reduce(holes) <= 0)).repeat(2, 0).repeat(2, 1)
        around = sum(np.roll(cover, (x, y), (0, 1)) * 1 for x in (-1, 0, 1) for y in (-1, 0, 1))
        frames.append(silhouette(np.asarray(around) > 4, SHADOW))
    return Sprite("puppeteer.shadow", frames, anchor=(2 * body.anchor[0], 2 * body.anchor[1]))


def _heap() -> Carving:
    heap = Carving(-76, -52, 76, 4)
    for side, cloth in ((-1, VELVET), (1, MOTLEY)):
        horn = smoothed([(0, -26), (side * 26, -34), (side * 42, -6), (side * 62, -3)])
        heap.add(heap.stroke(horn, 14, 2), cloth, 0, 9)
        bell(heap, (side * 66, -5), 6, 6)
    heap.add(heap.blob([(-44, 2), (-44, 2), (-20, -30), (24, -32), (46, 2), (46, 2)]), VELVET, 4, 9)
    for x in range(-36, 40, 9):
        heap.add(heap.oval((x, -4 - x % 4), 6, 6), LILAC, 12, 5)
    return heap


def sprites() -> list[Sprite]:
    return [sprite_of("body", [_body(sway) for sway in SWAYS]),
            sprite_of("mask", [_mask(mood, cracks) for cracks in range(3) for mood in MOODS]),
            sprite_of("eyes", [_eyes()]), sprite_of("heap", [_heap()]), _shadow()]
