"""HUD icons and menu parts."""

from .grids import grid
from .paint import Picture, blank, inked, mirrored, recoloured, stamp
from .pickups import icon
from .sprite import Sprite

DRAWN = ("clock", "skull", "lock", "check", "medal", "assist", "arrow_right")


def _frame(corner: Picture) -> Picture:
    """A box with this top left corner at all four."""
    half = stamp(blank(2 * corner.width, corner.height), corner)
    stamp(half, mirrored(corner), corner.width)
    image = stamp(blank(half.width, 2 * half.height), half)
    return stamp(image, half.rotate(180), 0, half.height)


def sprites() -> list[Sprite]:
    icons = {name: icon(name) for name in ("coin", "gem", "magnet", "shield", "multiplier")}
    icons |= {name: inked(grid("interface", name)) for name in DRAWN}
    icons["gem_empty"] = recoloured(icons["gem"], "JLMN#", "nnopp")
    icons["arrow_left"] = mirrored(icons["arrow_right"])
    pointer = inked(grid("interface", "cursor"))
    boxes = {name: _frame(grid("interface", name)) for name in ("panel", "bubble")}
    return [
        *[Sprite(f"ui.{name}", [image.crop(image.getbbox())]) for name, image in icons.items()],
        Sprite("ui.cursor", [stamp(blank(12, 11), pointer, x) for x in (0, 0, 1, 2, 2, 1)]),
        *[Sprite(f"ui.{name}", [image], size=image.size, repeat=(6, 6, 4, 4))
          for name, image in boxes.items()],
    ]
