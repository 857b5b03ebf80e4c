"""What she has stolen: the cutlery that she throws, and the hatboxes that she backs into."""

from actors.paint import Picture, blank, box, glinted, inked, line, outlined, recoloured, shaded
from actors.shapes import lay, oval, polygon
from actors.sprite import Sprite

STACK, STACK_FOOT = (60, 110), (30, 106)
# From the bottom: width, height, how far off centre, and the colours of the box and its ribbon.
BOXES = ((44, 21, 0, "JLMMN", "l"), (32, 17, -3, "56777", "c"), (38, 19, 3, "ABCCD", "7"),
         (28, 18, 1, "ijllm", "L"))


def _cutlery(is_fork: bool) -> Picture:
    """Upright, with its handle down."""
    image = blank(9, 26)
    box(image, 3, 10, 3, 16, "q")
    box(image, 4, 10, 2, 15, "r")
    if is_fork:
        polygon(image, [(0, 7), (8, 7), (8, 9), (5, 12), (3, 12), (0, 9)], "r")
        for x in (0, 4, 8):
            line(image, [(x, 0), (x, 7)], "#")
        for x in (1, 3, 7):
            line(image, [(x, 3), (x, 7)], "q")
    else:
        oval(image, (0, 0, 9, 13), "#rqp")
    return inked(image)


def _hatbox(width: int, height: int, ramp: str, ribbon: str) -> Picture:
    def shader(x: float, y: float) -> str:
        across = 2 * x / width
        down = y + height / 2 - 2 * (1 - across * across)
        is_lid = down < 4
        if down > height - 2 or not is_lid and abs(x) > width / 2 - 1.5:
            return "."
        if abs(x - 2) < 2:
            return ribbon
        shade = 2.7 + 1.6 * across - 1.4 * across * across + is_lid - 2 * (4 <= down < 5.5)
        is_stripe = not is_lid and int(across * (3 + across * across) + 8.5) % 2
        return ramp[max(0, min(len(ramp) - 1, int(shade) - is_stripe))]
    return shaded(width, height, shader)


def _hat(ramp: str, band: str, crown: int) -> Picture:
    image = blank(28, 20)
    oval(image, (6, 16 - crown, 16, crown + 2), ramp)
    box(image, 6, 12, 16, 3, band)
    oval(image, (0, 14, 28, 5), ramp, "k")
    oval(image, (17, 9, 6, 6), "67#", "k")
    return image


def _trunk() -> Picture:
    """It tops the stack, since the game lays a strip of floor on whatever is solid and wide."""
    image = blank(56, 37)
    polygon(image, [(0, 0), (8, 16), (8, 36), (0, 20)], "f")
    polygon(image, [(0, 0), (47, 0), (55, 15), (8, 15)], "h")
    box(image, 8, 16, 48, 21, "g")
    box(image, 8, 22, 48, 1, "e")
    box(image, 8, 35, 48, 2, "f")
    for x in (15, 45):
        box(image, x, 16, 4, 21, "e")
        box(image, x, 24, 4, 3, "l")
    box(image, 29, 20, 6, 6, "l")
    box(image, 31, 22, 2, 3, "i")
    box(image, 22, 29, 9, 5, "7")
    oval(image, (35, 28, 7, 6), "BC")
    return image


def _stack() -> list[Picture]:
    image, bottom = blank(*STACK), STACK_FOOT[1] + 2
    for width, height, shift, ramp, ribbon in BOXES:
        bottom -= height - 1
        lay(image, _hatbox(width, height, ramp, ribbon), STACK_FOOT[0] - width // 2 + shift,
            bottom - 1)
    lay(image, _trunk(), 2, 2)
    return [outlined(glinted(image, place)) for place in (-0.5, -0.25, 0, 0.25, 0.5, *[2] * 5)]


def sprites() -> list[Sprite]:
    cutlery = [_cutlery(True), _cutlery(False)]
    hats = [_hat("JLMN", "l", 13), _hat("ijlm", "c", 10), _hat("ABCD", "L", 15)]
    return [
        Sprite("magpie.cutlery", cutlery, anchor=(5, 14)),
        # It is red once it kills.
        Sprite("magpie.cutlery.stuck", [recoloured(piece, "pqr#", "tuvw") for piece in cutlery],
               anchor=(5, 26)),
        Sprite("magpie.hat", [inked(hat) for hat in hats], anchor=(15, 14)),
        Sprite("thing.hatboxes.idle", _stack(), 12, anchor=STACK_FOOT),
    ]
