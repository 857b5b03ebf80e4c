"""Redraws the small scenery of the ruins in another theme's materials."""

from dataclasses import dataclass

from ..picture import Picture, Ramp
from ..ruins import decals, terrain
from ..ruins.palette import BARK, BLOOM, MOSS, SPIRIT, STONE
from ..world import Decal, Prop
from .colours import recoloured


@dataclass(frozen=True)
class Materials:
    stone: Ramp  # nine tones
    plant: Ramp  # seven
    wood: Ramp  # five
    bloom: Ramp  # three
    light: Ramp  # four

    def picture(self, original: Picture) -> Picture:
        return recoloured(original, (*STONE, *MOSS, *BARK, *BLOOM, *SPIRIT),
                          (*self.stone, *self.plant, *self.wood, *self.bloom, *self.light))

    def prop(self, original: Prop) -> Prop:
        return Prop(original.name, [*map(self.picture, original.frames)], original.frame_ms)

    def decals(self, names: str) -> list[Decal]:
        """They keep their tiles."""
        known = {decal.name: decal for decal in decals.draw()}
        return [Decal(name, known[name].tile, self.picture(known[name].picture))
                for name in names.split()]

    def boards(self, left_end: bool, right_end: bool) -> Picture:
        return self.picture(terrain.one_way(left_end, right_end))
