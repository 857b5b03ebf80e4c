"""What the game puts on any route map: the fox, the stops, and the labels."""

from PIL import Image

from actors.paint import blank, dot, inked, line, outlined, tube
from actors.sprite import Sprite

from .palette import BLUE, CRYSTAL, DARK, GOLD, INK, JADE, PAPER, PENCIL, RED, SLATE, WHITE, Ramp
from .pen import Mask, Pen, around, grown, shifted, wave

_FOX = """
..9........9....
..99......99....
..933....229....
..2773..2252....
..277333332.....
.23344444433....
.233334443333...
223333#k333k3...
223333kk333k3449
.26773kk33377799
666777777777777.
.6677777997776..
...666777766....
...BCCCCCCC.....
....bccddcb.....
...gggfcccc3....
...gmgfccb33....
...fffbbbb......
"""


def _fox(time: float, stride: float) -> Image.Image:
    image = blank(32, 27)
    bob = int(abs(wave(time)) > 0.7) if stride else -int(time >= 0.5)
    flick = wave(time + 0.2) * (1.2 if stride else 0.8)
    tail = [(15 - step, 20 - bob - step * step / (24 if stride else 14) + flick * step / 9,
             1.4 + 2.2 * wave(step / 24)) for step in range(11)]
    tube(image, tail, lambda along, light: ("67" if along > 0.7 else "23")[light > 0.4])
    for hip, swing, key in ((20, -wave(time), "2"), (17, wave(time), "3")):
        x, y = round(hip + stride * swing), 25 - (stride > 0 and swing > 0.5)
        for side in (0, 1):
            line(image, [(hip + side, 20), (x + side, y - 1)], key)
        line(image, [(x, y), (x + 2, y)], "9")
    for y, row in enumerate(_FOX.split(), 4 - bob):
        for x, key in enumerate(row, 11):
            if key != ".":
                dot(image, x, y, key)
    line(image, [(14, 17 - bob), (11, 16 - bob - round(flick))], "C")
    # A white edge, as a paper figure has, lifts him off the landmarks.
    return inked(outlined(image), "#")


def _marker(role: str, state: int) -> Image.Image:
    """The states are locked, open and finished."""
    pen = Pen(40, 30, 15)
    face = pen.oval(0, 0, 9, 6)
    if role == "boss":
        face = pen.poly(*(number for point in range(20) for x, y in
                          [around(0, 0, 11 if point % 2 else 16, point / 20)]
                          for number in (x - 0.5, y * 0.68 - 0.5)))
    elif role == "secret":
        face = pen.poly(-11, 0, 0, 7, 10, 0, 0, -7)
    fresh: Ramp = {"boss": RED, "secret": CRYSTAL, "night": SLATE}.get(role, GOLD)
    paint = (PAPER if role != "boss" else (RED[0], DARK, RED[0]), fresh,
             JADE if role == "level" else fresh)[state]
    ink = PENCIL if paint is PAPER else INK
    pen.inked(face | shifted(face, 0, 2), paint[0], ink)
    pen.flat(face, paint[2])
    pen.flat(~grown(~face), paint[1])
    emblem: Mask = {
        "boss": pen.poly(-6, -4, -7, 3, -3, 0, -1, 4, 0, 4, 2, 0, 6, 3, 5, -4),
        "night": pen.oval(0, 0, 4) & ~pen.oval(2, 1, 3.2),
        "secret": pen.oval(0, 1, 2) | pen.box(-1, -3, 1, 0),
    }.get(role, pen.line(-4, 0, -2, -2, 3, 3, width=2) if state == 2 else pen.oval(0, 0, 3, 2))
    pen.flat(emblem, (PENCIL if paint is PAPER else RED[1], WHITE[2],
                      WHITE[2] if role == "level" else GOLD[2])[state])
    return pen.image()


def _gem(found: bool) -> Image.Image:
    pen = Pen(10, 10, 5)
    pen.inked(pen.poly(-2, 2, 1, 2, 2, 1, 0, -2, -1, -2, -3, 1), CRYSTAL[1] if found else PAPER[0],
              INK if found else PENCIL)
    pen.flat(pen.box(-1, 1, 2, 3), CRYSTAL[2] if found else PAPER[2])
    return pen.image()


def _cursor(time: float) -> Image.Image:
    pen = Pen(24, 92, 46)
    y = 30 + round(1.6 * wave(time))
    arrow = pen.poly(-7, y + 7, 6, y + 7, 0, y, -1, y) | pen.box(-3, y + 7, 3, y + 12)
    pen.flat(grown(arrow, 3), INK)
    pen.flat(grown(arrow, 2), WHITE[2])
    pen.solid(arrow, RED, ink=RED[0])
    return pen.image()


def _label(airmail: bool) -> Image.Image:
    pen = Pen(48, 43 if airmail else 22, 0)
    card = pen.box(-23, 2, 23, pen.origin[1] - 1)
    pen.flat(shifted(grown(card), 0, 1), DARK, 110)
    pen.inked(card, WHITE[2])
    for stripe, paint in ((0, RED), (2, BLUE)) if airmail else ():
        pen.flat(card & grown(~card, 2) & ((pen.x + pen.y) // 4 % 4 == stripe), paint[1])
    return pen.image()


def _stamp(paint: Ramp) -> Image.Image:
    pen = Pen(48, 28, 0)
    whole = pen.y >= 0
    edge = whole & ~pen.box(-23, 1, 23, 27)
    pen.flat(whole & ~(edge & ((pen.x + pen.y) % 4 < 2)), PAPER[0])
    pen.flat(pen.box(-21, 3, 21, 25), paint[0])
    pen.flat(pen.box(-20, 4, 20, 24), paint[1])
    pen.flat(pen.box(-20, 4, 20, 24) & pen.ring(18, 6, 11, 1), paint[2])
    return pen.image()


def sprites() -> list[Sprite]:
    return [
        Sprite("map.fox.idle", [_fox(frame / 4, 0) for frame in range(4)], 4, anchor=(19, 27)),
        Sprite("map.fox.walk", [_fox(frame / 6, 3) for frame in range(6)], 16, anchor=(19, 27)),
        *(Sprite(f"map.stop.{role}", [_marker(role, state) for state in range(3)], anchor=(20, 15))
          for role in ("level", "boss", "secret", "night")),
        Sprite("map.gem", [_gem(False), _gem(True)], anchor=(5, 5)),
        Sprite("map.cursor", [_cursor(frame / 6) for frame in range(6)], 8),
        Sprite("map.card", [_label(True)], repeat=(16, 12, 16, 16)),
        Sprite("map.label", [_label(False)], repeat=(16, 8, 16, 4)),
        Sprite("map.stamp", [_stamp(BLUE)]),
        Sprite("map.stamp.boss", [_stamp(RED)]),
    ]
