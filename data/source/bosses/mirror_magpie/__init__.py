"""The Magpie as a boss. Her kind's figure puts these parts together."""

from actors.sprite import Sprite

from . import bird, cues, loot


def sprites() -> list[Sprite]:
    return [*bird.sprites(), *cues.sprites(), *loot.sprites()]
