"""The Borer's materials. Its parts are all measured from the middle of its axis."""

from collections.abc import Iterable

from ..carving import Carving, Field, Place, Ramp

PAINT = ("33142c", "5c1c30", "8c2c30", "bc442e", "e06a34", "f79c50", "ffd490")
BRASS = ("4d2c33", "7d4a38", "a86c2c", "d09c38", "ecc858", "fff0a8")
STEEL = ("1e2238", "323a54", "4c5a74", "71849c", "a0b4c4", "d0e0e8", "ffffff")
IRON = ("15122a", "221e38", "322e4a", "484660", "66687e", "9094a8")
FIRE = ("9c1640", "e8482a", "ff9030", "ffd43f", "fff8c8")
SOOT = ("110e24", "1d1128", "2c2038")


def slab(part: Carving, left: float, top: float, right: float, bottom: float) -> Field:
    return part.polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def rivets(part: Carving, places: Iterable[Place], ramp: Ramp | None = None) -> None:
    for place in places:
        part.emboss(part.oval(place, 1.6, 1.6), 2, 1.6, ramp)


def spokes(count: int, turned: float) -> list[complex]:
    """Ways that share a circle equally, `turned` of the way from each to the next."""
    ways = [1j ** (4 * (index + turned) / count) for index in range(count)]
    return [complex(round(way.real, 4), round(way.imag, 4)) for way in ways]


def towards(centre: Place, way: complex, distance: float) -> Place:
    return centre[0] + distance * way.real, centre[1] + distance * way.imag
