"""The Borer, a runaway drill. Its kind's figure puts these parts together."""

from collections.abc import Mapping

from PIL import Image

from actors.sprite import Sprite

from . import bit, debris, ground, hull, running_gear


def _assembled(parts: list[Sprite], frames: Mapping[str, int]) -> Image.Image:
    picture = Image.new("RGBA", (216, 128))
    by_name = {sprite.name.removeprefix("borer."): sprite for sprite in parts}
    for name in ("bit", "hull", "tracks", "flywheel", "eye"):
        part = by_name[name]
        left, top = part.anchor or (0, 0)
        layer = Image.new("RGBA", picture.size)
        layer.paste(part.frames[frames.get(name, 0)], (108 - left, 84 - top))
        picture.alpha_composite(layer)
    return picture


def _wholes(parts: list[Sprite]) -> list[Sprite]:
    """Its picture in Tiled, and its poses in a cutscene."""
    running = [_assembled(parts, {"bit": step, "tracks": step % running_gear.TREAD_FRAMES,
                                  "flywheel": step, "eye": hull.EYES.index("fierce")})
               for step in range(bit.SPIN_FRAMES)]
    return [Sprite("thing.borer.idle", [_assembled(parts, {})]),
            Sprite("thing.borer.running", running, fps=24)]


def sprites() -> list[Sprite]:
    parts = [*bit.sprites(), *hull.sprites(), *running_gear.sprites()]
    return [*_wholes(parts), *parts, *debris.sprites(), *ground.sprites()]
