"""The Clock. Its kind's figure puts these parts together."""

from PIL import Image, ImageFilter, ImageOps

from actors.sprite import Sprite
from story import magpie

from ..carving import rgba
from . import case, face, weights, works
from .materials import GOLD

WHOLE = (224, 288)
HUB = (112, 136)
EDITORS_PICTURE = (("stand", 0, 0), ("case", 0, 0), ("mouth", 0, 44), ("nose", 0, 0),
                   ("eye", -33, -25), ("eye", 33, -25), ("pupil", -33, -25), ("pupil", 33, -25))


def _assembled(parts: list[Sprite]) -> Image.Image:
    by_name = {sprite.name.removeprefix("clock."): sprite for sprite in parts}
    picture = Image.new("RGBA", WHOLE)
    for name, x, y in EDITORS_PICTURE:
        left, top = by_name[name].anchor or (0, 0)
        layer = Image.new("RGBA", WHOLE)
        layer.paste(by_name[name].frames[0], (HUB[0] + x - left, HUB[1] + y - top))
        picture.alpha_composite(layer)
    return picture


def _rimmed(frame: Image.Image) -> Image.Image:
    wider = ImageOps.expand(frame, 1)
    picture = Image.new("RGBA", wider.size)
    picture.paste(rgba(GOLD[4]), mask=wider.getchannel("A").filter(ImageFilter.MaxFilter(3)))
    picture.alpha_composite(wider)
    return picture


def _magpie() -> Sprite:
    """A rim of light shows her against the dark of the tower."""
    flying = next(sprite for sprite in magpie.sprites() if sprite.name == "thing.magpie.fly")
    left, top = flying.anchor or (0, 0)
    return Sprite("clock.magpie", [_rimmed(frame) for frame in flying.frames],
                  anchor=(left + 1, top + 1))


def sprites() -> list[Sprite]:
    parts = [*case.sprites(), *face.sprites()]
    return [Sprite("thing.clock.idle", [_assembled(parts)]), *parts, *works.sprites(),
            *weights.sprites(), _magpie()]
