"""What is carried in a cutscene, and the emotes that go over a figure's head."""

from actors.grids import grid
from actors.paint import Picture, blank, glinted, inked, stamp
from actors.sprite import Sprite

EMOTES = ("surprise", "question", "love", "song", "dots", "sweat", "tick")


def _shiny(name: str) -> Sprite:
    plain = grid("story", name)
    return Sprite(f"thing.{name}.idle", [inked(glinted(plain, place))
                                         for place in (-0.5, 0, 0.5, 2, 2, 2)])


def _raised(part: Picture, lift: int, room: int) -> Picture:
    return stamp(blank(part.width, part.height + room), part, 0, room - lift)


def sprites() -> list[Sprite]:
    parcel = inked(grid("story", "parcel"))
    return [
        # It ticks.
        Sprite("thing.parcel.idle", [_raised(parcel, lift, 1) for lift in (0, 0, 0, 0, 0, 1)], 6),
        _shiny("bell"),
        _shiny("spoon"),
        *(Sprite(f"emote.{name}", [_raised(inked(grid("story", name)), lift, 5)
                                   for lift in (0, 4, 5, 3, 2)], 20, loop=False)
          for name in EMOTES),
    ]
