"""Each season's sky, and what falls from it."""

from ..common1.air import TUMBLE, motes
from ..common1.colours import dither, graded
from ..noise import noise
from ..picture import Picture
from ..world import Layer, Mood
from .season import SNOW, Season

FLAKE = (".1. 121 .1.", "0.0 .2. 0.0", "... .21 .11", ".0. 020 .0.")
SKIES = ((0x78B4EC, 0xB4DCF4, 0xFCECE8), (0x7C90C0, 0xE0B8A0, 0xFCDC9C),
         (0x48548C, 0x8488B4, 0xC8B8CC))
MOODS = (Mood(0xB4D4EC, 0x242840, 20, (-14, 12), 6, "garden_spring"),
         Mood(0xD8E8C0, 0x28161E, 18, (-22, 20), 7, "garden_autumn"),
         Mood(0xE4ECFC, 0x12162A, 44, (-8, 24), 3, "garden_winter"))


def sky(season: Season) -> list[Layer]:
    picture, ramp = Picture(640, 360, wraps=True), graded(SKIES[season.age], 7)
    picture.shade(~picture.opaque, ramp, picture.ys / 320 * len(ramp)
                  + noise(picture, 120, 5, 1) * 0.5 + dither(picture) * 0.3)
    return [Layer(picture, (0.02, 0))]


def air(season: Season) -> list[Picture]:
    if season.is_ruined:
        return motes(FLAKE, SNOW[3:])
    return motes(TUMBLE, season.bloom[2:] if season.is_new else season.leaves[2:])
