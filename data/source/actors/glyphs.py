"""Key caps and gamepad buttons. Buttons are named as SDL names them."""

from .grids import grid
from .paint import Picture, ball, blank, box, centred, inked, silhouette, stamp, turned
from .sprite import Sprite

QUARTER_TURNS = {"up": 0, "left": 1, "down": 2, "right": 3}
# Dark and light. B is not red, which is kept for danger.
FACE_BUTTONS = {"a": "FG", "b": "23", "x": "cd", "y": "jl"}
# What the other makes of pad have in the same places.
PLAYSTATION_FACES = {"a": ("cross", "d"), "b": ("circle", "4"), "x": ("square", "M"),
                     "y": ("triangle", "C")}
NINTENDO_FACES = {"a": "b", "b": "a", "x": "y", "y": "x", "back": "minus", "start": "plus"}


def _label(text: str, key: str = "k") -> Picture:
    image = blank(4 * len(text) - 1, 5)
    for index, letter in enumerate(text):
        stamp(image, grid("glyphs", f"small_{letter}"), 4 * index)
    return silhouette(image, key)


def _button(ramp: str, mark: Picture, ink: str = "k") -> Picture:
    image = centred(ball(11, 11, ramp[0]), ball(11, 10, ramp[1]), dy=-1)
    return inked(centred(image, silhouette(mark, ink)))


def _shoulder(shape: str, text: str) -> Picture:
    return inked(centred(grid("glyphs", shape), _label(text)))


def _d_pad(quarters: int) -> Picture:
    image = grid("glyphs", "d_pad")
    box(image, 4, 0, 3, 4, "m")
    return inked(turned(image, quarters))


def _stick(text: str) -> Picture:
    image = grid("glyphs", "stick")
    return inked(stamp(image, _label(text), 4, 1) if text else image)


def _other_makes() -> dict[str, Picture]:
    glyphs = {f"{name}.playstation": _button("no", grid("glyphs", mark), ink)
              for name, (mark, ink) in PLAYSTATION_FACES.items()}
    glyphs |= {f"{name}.nintendo": _button("no", grid("glyphs", mark), "#")
               for name, mark in NINTENDO_FACES.items()}
    for side, letter in (("left", "L"), ("right", "R")):
        glyphs[f"{side}shoulder.playstation"] = _shoulder("shoulder", f"{letter}1")
        glyphs[f"{side}trigger.playstation"] = _shoulder("trigger", f"{letter}2")
        glyphs[f"{side}shoulder.nintendo"] = _shoulder("shoulder", letter)
        glyphs[f"{side}trigger.nintendo"] = _shoulder("trigger", f"Z{letter}")
    return glyphs


def sprites() -> list[Sprite]:
    cap, arrow = inked(grid("glyphs", "key")), grid("glyphs", "arrow")
    glyphs = {name: _button(ramp, grid("glyphs", name)) for name, ramp in FACE_BUTTONS.items()}
    glyphs |= {name: _button("pr", grid("glyphs", name)) for name in ("back", "start", "guide")}
    for way, quarters in QUARTER_TURNS.items():
        glyphs[f"key_{way}"] = centred(cap.copy(), turned(arrow, quarters), dy=-1)
        glyphs[f"dp{way}"] = _d_pad(quarters)
    for side, letter in (("left", "L"), ("right", "R")):
        glyphs[f"{side}shoulder"] = _shoulder("shoulder", f"{letter}B")
        glyphs[f"{side}trigger"] = _shoulder("trigger", f"{letter}T")
        glyphs[f"{side}stick"] = _stick(letter)
    glyphs["stick"] = _stick("")
    glyphs |= _other_makes()
    return [Sprite("glyph.key", [cap], size=cap.size, repeat=(4, 4, 5, 4)),
            *[Sprite(f"glyph.{name}", [image]) for name, image in glyphs.items()]]
