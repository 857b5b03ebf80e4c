"""The colours of distant things, which are paler and fewer than those of the terrain."""

from dataclasses import dataclass
from typing import TypeVar

from ..picture import Ramp

Choice = TypeVar("Choice")

SNOW = (0x94A8D4, 0xB8C8E8, 0xDCE6F6, 0xF8FCFF)
BARK = (0x3C2C38, 0x5C4448, 0x806058, 0xA08468)
TIMBER = (0x7C5838, 0xB88850, 0xE4BC78)
GOLD = (0x98682C, 0xD0A040, 0xF8DC78)
LAMP = 0xFFD878


@dataclass(frozen=True)
class Aspect:
    """How the far garden looks in one season. Ramps have five tones; grass and copper, four."""
    name: str
    age: int
    growth: float  # the height of a tree, as a share of its prime
    leaves: Ramp
    blossom: Ramp  # of the showier trees
    evergreen: Ramp
    grass: Ramp
    stone: Ramp
    brick: Ramp
    copper: Ramp

    @property
    def is_new(self) -> bool:
        return self.age == 0

    @property
    def is_ruined(self) -> bool:
        return self.age == 2

    def pick(self, spring: Choice, autumn: Choice, winter: Choice) -> Choice:
        return (spring, autumn, winter)[self.age]


SEASONS = (
    Aspect("spring", 0, 0.7,
           leaves=(0x38805C, 0x50A060, 0x78C068, 0xA8DC78, 0xD8F098),
           blossom=(0xB86C9C, 0xDC8CB0, 0xF4B0C8, 0xFFD4DC, 0xFFF4F0),
           evergreen=(0x245850, 0x307458, 0x489460, 0x70B868, 0xA4D878),
           grass=(0x489460, 0x64B064, 0x88C86C, 0xB4E080),
           stone=(0x80789C, 0xB0A8B8, 0xD8D0C8, 0xF0E8D8, 0xFFFCEC),
           brick=(0x904C50, 0xB86458, 0xD88064, 0xECA078, 0xF8C8A0),
           copper=(0x904838, 0xC06C44, 0xE89858, 0xFFC888)),
    Aspect("autumn", 1, 1.0,
           leaves=(0x8C5038, 0xB87434, 0xDC9C38, 0xF0C450, 0xFCE488),
           blossom=(0x6C2C44, 0x9C3840, 0xC85438, 0xE88040, 0xF8B058),
           evergreen=(0x28443C, 0x385C40, 0x547844, 0x80984C, 0xB4B85C),
           grass=(0x787040, 0x988C48, 0xBCA850, 0xDCC468),
           stone=(0x645064, 0x947878, 0xC0A080, 0xE0C490, 0xF8E4B0),
           brick=(0x603440, 0x844444, 0xA45C4C, 0xC07C58, 0xD8A070),
           copper=(0x2C5858, 0x3C8074, 0x60AC90, 0x9CD4B0)),
    Aspect("winter", 2, 1.1,
           leaves=(0x6878A4, *SNOW), blossom=(0x7878A8, *SNOW),
           evergreen=(0x28405C, 0x345868, 0x4C7480, *SNOW[2:]), grass=SNOW,
           stone=(0x3C4468, 0x5C6488, 0x8088A4, 0xA4ACC0, 0xC8D0DC),
           brick=(0x403854, 0x5C4860, 0x78606C, 0x947C84, 0xB0A0A4),
           copper=(0x2C4458, 0x3C6470, 0x588888, 0x88B0AC)))
