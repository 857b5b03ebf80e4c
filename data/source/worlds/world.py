"""What a world must supply."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from .cell import Cell
from .picture import Picture, Ramp

FRAME_COUNT = 4


@dataclass(frozen=True)
class Decal:
    """Scenery of one or more tiles, whose top-left tile has the id `tile`."""
    name: str
    tile: int
    picture: Picture


@dataclass(frozen=True)
class ExtraTile:
    """A tile that the terrain sheet has no place for. With no `kind` it is solid."""
    name: str
    kind: str
    picture: Picture


@dataclass(frozen=True)
class Prop:
    name: str
    frames: Sequence[Picture]
    frame_ms: int = 0
    glow: int = 0  # the radius of its light, in tiles


@dataclass(frozen=True)
class Layer:
    """Of a backdrop. Its picture's `top` is a canvas line."""
    picture: Picture
    parallax: tuple[float, float]
    drift: int = 0


@dataclass(frozen=True)
class Mood:
    """The keys of the theme's section in the manifest, and the rate of its air's sprite."""
    haze: int
    shadow: int
    air_count: int
    air_velocity: tuple[int, int]
    air_fps: int
    music: str


@dataclass(frozen=True)
class World:
    name: str
    face: Callable[[Cell], Picture]
    one_way: Callable[[bool, bool], Picture]  # Is it the left end? The right end?
    slick: Ramp  # six tones
    chevrons: Ramp  # four tones
    tops: Sequence[Picture]  # back, middle, front, one-way
    side: Picture
    relief: Picture
    decals: Sequence[Decal]
    props: Sequence[Prop]  # Maps refer to these by position: add new ones at the end.
    backdrop: Sequence[Layer]  # the furthest first
    air: Sequence[Picture]
    mood: Mood
    extras: Sequence[ExtraTile] = ()  # Maps refer to these by position too.


def still(draw: Callable[[], Picture]) -> Prop:
    return Prop(draw.__name__, [draw()])


def animated(draw: Callable[[int], Picture], frame_ms: int) -> Prop:
    return Prop(draw.__name__, [draw(frame) for frame in range(FRAME_COUNT)], frame_ms)


def glowing(prop: Prop, radius: int) -> Prop:
    return replace(prop, glow=radius)
