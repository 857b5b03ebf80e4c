"""The menagerie. They all face the engine, and whatever they wear blows back."""

import math

import numpy as np

from ..brushes import arch, block, curve, limb
from ..common1.plants import outlined, sway
from ..lineside.freight import modelled, streamer
from ..noise import facets
from ..picture import Picture, legend
from .palette import BRASS, CANVAS, CHERRY, HIDE, INK, PINK, PLUM, SLATE, TEAL, WOOD


def giraffe(frame: int) -> Picture:
    picture = Picture(56, 88)
    limb(picture, [(28, 90), (28, 44), (36, 16)], (7.5, 3.5), HIDE[2:3])
    patches = facets(picture, 7, 7, 4)
    inner = (patches == np.roll(patches, 1, 0)) & (patches == np.roll(patches, 1, 1))
    picture.fill(inner & picture.opaque & (picture.ys > 20), HIDE[1])
    limb(picture, [(38, 14), (44, 15), (50, 18)], (5.5, 3.2), HIDE[2:3])
    modelled(picture, HIDE, 1)
    picture.fill(picture.moved(picture.opaque, -2, 0) & ~picture.opaque & (picture.ys > 14),
                 WOOD[2])
    colours = legend(HIDE) | {"k": INK, "w": CANVAS[3], "b": WOOD[2]}
    picture.stamp(35, 3, "bb.bb bb.bb .2..2 .2..2 .2..2 .2..2", colours)
    picture.stamp(28, 9 + frame % 2, "332... .21122 ..222.", colours)
    picture.stamp(39, 12, "kk. wk. kk." if frame < 3 else "... ... kkk", colours)
    picture.stamp(46, 16, "....k. ...... k..... .kkkk.", colours)
    streamer(picture, (28, 33), (25, 5), frame, (TEAL[1:], CANVAS[1:]) * 3, 0.2)
    block(picture, 26, 33, 12, 5, TEAL[1:])
    block(picture, 15, 84, 26, 4, WOOD[1:])
    return outlined(picture, INK)


def seal(frame: int) -> Picture:
    picture = Picture(36, 48)
    limb(picture, [(17, 41), (8, 46), (4, 41)], (6, 1.5), SLATE[2:3])
    limb(picture, [(18, 41), (26, 38), (23, 26)], (7, 3.6), SLATE[2:3])
    limb(picture, [(23, 26), (24, 23), (26, 20)], (3.6, 1.5), SLATE[2:3])
    picture.polygon([(5, 43), (1, 38 + frame % 2), (7, 37 + frame % 2)], SLATE[2])
    modelled(picture, SLATE, 2)
    limb(picture, [(22, 39), (25, 45), (31, 45 - frame % 2 * 4)], (2.4, 1.2), SLATE[1:3])
    picture.stamp(22, 19, "...kk ..... ..... ..... k.... k....", {"k": INK})
    picture.stamp(18, 30, "10101010101 .010101010.", legend(PINK[1:]))
    ball, y = picture.blank(), (13, 9, 7, 9)[frame]
    ball.ellipse(26, y, 6, 6, CANVAS[2])
    turn = frame * math.pi / 4
    across = (ball.xs - 25.5) * math.cos(turn) + (ball.ys - y + 0.5) * math.sin(turn)
    ball.fill(ball.opaque & (across > 1.8), TEAL[3])
    ball.fill(ball.opaque & (across < -1.8), PLUM[3])
    picture.paste(ball)
    return outlined(picture, INK)


def sleeping_lion(frame: int) -> Picture:
    picture = Picture(60, 30)
    picture.ellipse(28, 24, 17, 8 + frame // 2, HIDE[2])
    picture.ellipse(17, 23, 8, 7, HIDE[2])
    modelled(picture, HIDE, 2)
    picture.line(curve((20, 19), (27, 23), (21, 28), 8), HIDE[0])
    tip = (3, 17 + sway(frame) * 2)
    picture.line(curve((10, 26), (4, 28), tip), HIDE[1])
    picture.ellipse(*tip, 2, 2.5, WOOD[2])
    for i in range(10):
        x, y = 43 + math.cos(i * 0.63) * 8, 17 + math.sin(i * 0.63) * 8
        picture.ellipse(x, y, 4.4, 4.4, WOOD[2])
        picture.ellipse(x + 1, y - 1, 2.4, 2, WOOD[3] if y < 18 else WOOD[2])
    picture.stamp(39, 11, """.22......22. .2133333312. ..22333333.. .2222333333. .2kk2233kk3.
                             .2222333333. .1222kkk333. .12www0www3. ..1ww000ww.. ...1wwwww...""",
                  legend(HIDE) | {"k": INK, "w": CANVAS[3]})
    for x in (38, 51):
        picture.ellipse(x, 28, 6, 2.5, HIDE[2])
        picture.stamp(x, 28, "0.0 0.0", legend(HIDE))
    return outlined(picture, INK)


def flamingo(frame: int) -> Picture:
    picture = Picture(28, 44)
    picture.line([(14, 27), (14, 43), (17, 43)], PINK[0])
    picture.line([(13, 27), (8, 33), (14, 34)], PINK[0])
    limb(picture, [(15, 22), (9, 21), (3, 23 + sway(frame))], (5, 1), PINK)
    limb(picture, [(18, 22), (25, 18), (18, 11)], (2, 1.3), PINK[1:])
    limb(picture, [(18, 11), (14, 4), (20, 4)], (1.3, 2.4), PINK[1:])
    picture.line(curve((16, 21), (13, 26), (8, 23), 6), PINK[0])
    picture.stamp(20, 3, "k.... ..ww. ..www ...kk ...k.", {"k": INK, "w": CANVAS[3]})
    return outlined(picture, INK)


def rabbit_in_hat(frame: int) -> Picture:
    picture = Picture(20, 28)
    picture.stamp(4, (13, 5, 2, 3)[frame], """33..33.... 3p3.3p3... .3p3.3p3.. ..33..33..
                  ...33333.. ..3333333. ..33k33k3. ..2333p33. ...23333.. ..223333.. ..223333..
                  ..223333.. ..223333..""", legend(CANVAS) | {"p": PINK[1], "k": INK})
    block(picture, 5, 17, 11, 11, PLUM)
    picture.rect(5, 18, 11, 2, CHERRY[2])
    block(picture, 2, 15, 17, 3, PLUM[1:])
    return outlined(picture, INK)


def landmark(frame: int) -> Picture:
    """The elephant, in her howdah."""
    picture = Picture(144, 136)
    for x in (42, 76):
        block(picture, x, 104, 15, 32, SLATE[:1] + SLATE[1:2] * 2)
    hide = picture.blank()
    hide.ellipse(62, 85, 40, 30, SLATE[2])
    for x in (34, 90):
        limb(hide, [(x, 92), (x - 2, 112), (x, 134)], (12, 8.5), SLATE[2:3])
    hide.ellipse(104, 70, 20, 22, SLATE[2])
    limb(hide, [(115, 76), (136, 92), (134, 62)], (9, 4.5), SLATE[2:3])
    limb(hide, [(134, 62), (131, 48), (137, 44 + sway(frame) * 1.5)], (4.5, 3), SLATE[2:3])
    modelled(hide, SLATE, 4)
    hide.step((hide.xs > 127) & (hide.ys % 5 == 0) | (hide.ys > 116) & (hide.ys < 126)
              & (hide.ys % 4 == 0) & (hide.xs % 14 > 5), SLATE, -1)
    picture.paste(hide)
    for x in (29, 85):
        picture.stamp(x, 133, ".22..22..22. 222.222.222. 111.111.111.", legend(CANVAS))
        block(picture, x - 4, 127, 18, 3, BRASS[1:])
    picture.line(curve((23, 78), (14, 90), (6, 86 + sway(frame) * 3)), SLATE[1], 2)
    _howdah(picture, frame)
    ear = 14 + sway(frame) * 1.5
    for grow, colour in ((1, SLATE[0]), (0, SLATE[3]), (-3, PINK[0]), (-4, SLATE[2])):
        picture.ellipse(104 - ear - grow * 0.7, 72, ear + grow, 20 + grow, colour)
    limb(picture, [(112, 85), (118, 97), (130, 95)], (2.8, 1), CANVAS[1:])
    picture.stamp(111, 65, ".kk. kwkk kkkk .kk.", {"k": INK, "w": CANVAS[3]})
    picture.polygon([(98, 48), (112, 48), (121, 57), (118, 64), (108, 56)], CHERRY[2])
    picture.line([(98, 49), (108, 56), (118, 64)], BRASS[3])
    streamer(picture, (106, 40), (16, 8), frame, (PINK,))
    block(picture, 105, 41, 3, 8, BRASS[1:])
    return outlined(picture, INK)


def _howdah(picture: Picture, frame: int) -> None:
    for inset, colour in ((0, BRASS[2]), (2, CHERRY[1]), (5, BRASS[1]), (6, CHERRY[2])):
        picture.rect(39 + inset, 56, 42 - inset * 2, 42 - inset, colour)
    picture.stamp(39, 98, "3.2." * 11 + " " + "2.1." * 11 + " " + "1..." * 11, legend(BRASS))
    picture.polygon([(60, 65), (69, 76), (60, 87), (51, 76)], BRASS[3])
    picture.polygon([(60, 69), (66, 76), (60, 83), (54, 76)], TEAL[2])
    for x in (42, 59, 76):
        picture.rect(x, 28, 2, 20, BRASS[2])
    block(picture, 39, 45, 42, 13, BRASS[1:])
    for x in range(42, 78, 6):
        arch(picture, x + 1, 48, 4, 8, TEAL[1])
    roof = picture.blank()
    roof.polygon([*curve((35, 28), (56, 22), (60, 10)), *curve((60, 10), (64, 22), (85, 28))],
                 CANVAS[3])
    for x in range(38, 85, 5):
        roof.ellipse(x, 29, 2.6, 3, CANVAS[2])
    roof.fill(roof.opaque & ((roof.xs - 59.5) / (roof.ys - 4.5) * 4 % 2 < 1), TEAL[2])
    picture.paste(roof)
    picture.rect(59, 2, 2, 10, BRASS[2])
    streamer(picture, (58, 2), (22, 6), frame, (CHERRY[1:],))
