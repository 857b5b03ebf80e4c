"""The Sorting Machine. Its kind's figure puts these parts together."""

from PIL import Image

from actors.sprite import Sprite

from . import arms, belts, cabinet, chutes, face, post

# The name and frame of each part of it at rest, and its place from the cabinet's foot.
Placing = tuple[str, int, int, int]
WHOLE = (256, 272)
FOOT = (152, 272)


def _assembled(parts: list[Sprite], eye: str, mouth: str, step: int = 0) -> Image.Image:
    lid = face.EYES.index(eye)
    places: list[Placing] = [
        ("cabinet", step, 0, 0), ("head", 0, 0, -168), ("mouth", face.MOUTHS.index(mouth), 0, -126),
        ("cap", 0, 0, -219 - step % 2), ("whiskers", 0, 0, -150), ("whiskers", 1, 0, -150),
        ("eye", lid, -30, -182), ("eye", lid, 30, -182), ("brow", 0, -30, -208),
        ("brow", 0, 30, -208)]
    by_name = {sprite.name.removeprefix("sorter."): sprite for sprite in parts}
    picture = Image.new("RGBA", WHOLE)
    for name, frame, x, y in places:
        left, top = by_name[name].anchor or (0, 0)
        layer = Image.new("RGBA", WHOLE)
        layer.paste(by_name[name].frames[frame], (FOOT[0] + x - left, FOOT[1] + y - top))
        picture.alpha_composite(layer)
    return picture


def sprites() -> list[Sprite]:
    parts = [*cabinet.sprites(), *face.sprites()]
    # Its chutes stand where its doors are, so the doors themselves need no picture.
    return [Sprite("thing.sorter.idle", [_assembled(parts, "shut", "shut")]),
            *(Sprite(f"thing.unseen.{pose}", [Image.new("RGBA", (16, 16))])
              for pose in ("idle", "open")),
            *parts, *arms.sprites(), *belts.sprites(), *chutes.sprites(), *post.sprites()]
