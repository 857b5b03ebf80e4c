"""The Puppeteer. Its kind's figure puts these parts together."""

from PIL import Image

from actors.sprite import Sprite

from . import body, cues, hands

WHOLE = (128, 176)
HEAD = (64, 60)


def _assembled(parts: list[Sprite]) -> Image.Image:
    picture = Image.new("RGBA", WHOLE)
    for part in parts:
        left, top = part.anchor or (0, 0)
        layer = Image.new("RGBA", WHOLE)
        layer.paste(part.frames[0], (HEAD[0] - left, HEAD[1] - top))
        picture.alpha_composite(layer)
    return picture


def sprites() -> list[Sprite]:
    parts = body.sprites()
    return [Sprite("thing.puppeteer.idle", [_assembled(parts[:3])]), *parts, *hands.sprites(),
            *cues.sprites()]
