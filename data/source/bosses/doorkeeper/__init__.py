"""The Doorkeeper, a stone fox. Its kind's figure puts these parts together."""

from PIL import Image

from actors.sprite import Sprite

from . import attacks, body, head


def _whole(parts: list[Sprite]) -> Sprite:
    """Its picture in Tiled, which fills its box."""
    picture = Image.new("RGBA", (192, 288))
    by_name = {sprite.name.removeprefix("doorkeeper."): sprite for sprite in parts}
    for name, (x, y) in (("body", (0, 0)), ("jaw", (8, -172)), ("head", (8, -172)),
                         ("eyes", (8, -172)), ("seal", (4, -199))):
        part = by_name[name]
        left, top = part.anchor or (0, 0)
        layer = Image.new("RGBA", picture.size)
        layer.paste(part.frames[0], (96 + x - left, 288 + y - top))
        picture.alpha_composite(layer)
    return Sprite("thing.doorkeeper.idle", [picture])


def sprites() -> list[Sprite]:
    parts = [head.head_sprite(), head.jaw_sprite(), *head.eye_sprites(), *head.seal_sprites(),
             body.body_sprite(), body.tail_sprite(), body.upper_arm_sprite(),
             body.forearm_sprite(), body.paw_sprite()]
    return [_whole(parts), *parts, attacks.shards_sprite(), attacks.fire_sprite(),
            attacks.ball_sprite(), attacks.flowers_sprite(), *attacks.ward_sprites()]
