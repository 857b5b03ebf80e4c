"""What carts run on. A railway's ramps have five tones, of which the first is the ink."""

from dataclasses import dataclass

from ..brushes import block
from ..cell import TILE, tile
from ..picture import CLEAR, Picture, Ramp, legend
from ..sheet import TOP_LENGTH, top_band
from ..world import Prop
from .fittings import FLAME, beam, lantern
from .shapes import ball, outlined

STEEL = (0x1C1E2C, 0x444A5E, 0x727C90, 0xA8B4C0, 0xE4ECF0)
RAIL_LINES = (3, 11)


@dataclass(frozen=True)
class Railway:
    sleepers: Ramp
    frame: Ramp

    def one_way(self, left_end: bool, right_end: bool) -> Picture:
        """A rail on the ends of its sleepers, over a truss."""
        picture = tile()
        colours = legend(self.frame) | legend(STEEL, "abcde") | legend(self.sleepers, "pqrst")
        for x in (0, 8):
            picture.stamp(x, 0, """eeeeeeee bbcbbbcb apstspaa .prrqp.. 33333333 22122222
                                   00000000""", colours)
        picture.stamp(0, 7, """0230........0320 .0230......0320. ..0230....0320.. ...0230..0320...
                               ....02300320.... 3333333443333333 0000000000000000""", colours)
        if left_end:
            picture.rect(0, 11, 5, 3, CLEAR)
        if right_end:
            picture.rect(11, 11, 5, 3, CLEAR)
        return picture

    def deck(self) -> Picture:
        """The game lays the row's floor over this, and only what is dark shows through."""
        band = top_band(self.sleepers[4])
        band.fill(band.xs % 8 > 5, self.sleepers[2])
        for y in RAIL_LINES:
            band.rect(0, y + 1, TOP_LENGTH, 1, STEEL[0])
        for y in (2, 13):
            band.rect(0, y, TOP_LENGTH, 1, STEEL[4])
        return band

    def decals(self) -> dict[str, Picture]:
        return {"rails": self._rails(TILE), "rails_broken": self._broken_rails(),
                "trestle_leg": self._leg(), "trestle": self._bay(32)}

    def props(self) -> list[Prop]:
        return [Prop("track", [self._rails(64)]), Prop("trestle", [self._bay(64)]),
                Prop("buffers", [self._buffers()])]

    def _rails(self, length: int) -> Picture:
        """Seen as a top face is, so that it lies on the floor of the cell that it is put in."""
        picture = Picture(length, TILE, wraps=True)
        for x in range(0, length, 8):
            for y in range(2, 15):
                picture.stamp(x + y // 2, y, "232", legend(self.sleepers))
        for y in RAIL_LINES:
            for line, tone in enumerate((4, 2, 0)):
                picture.rect(0, y + line, length, 1, STEEL[tone])
        return picture

    def _broken_rails(self) -> Picture:
        picture = tile()
        picture.paste(self._rails(TILE), -10)
        for y in RAIL_LINES:
            picture.stamp(6, y, "444..... 22244... 0002244. ...00224 .....00.", legend(STEEL))
        return picture

    def _leg(self) -> Picture:
        picture = tile()
        beam(picture, (8, -6), (8, 22), 6, self.frame)
        picture.stamp(6, 7, "3..3", legend(STEEL))
        return picture

    def _bay(self, size: int) -> Picture:
        """Repeats both ways."""
        picture = Picture(size, size)
        beam(picture, (0, 0), (size, size), 2, self.frame)
        beam(picture, (size, 0), (0, size), 2, self.frame)
        beam(picture, (-4, 2), (size + 4, 2), 2, self.frame)
        for x in (2, size - 2):
            beam(picture, (x, -4), (x, size + 4), 4, self.frame)
            picture.dot(x, 2, STEEL[3])
        return picture

    def _buffers(self) -> Picture:
        """They face left."""
        picture = Picture(44, 44)
        beam(picture, (18, 22), (40, 44), 4, self.frame)
        beam(picture, (17, 17), (17, 44), 6, self.frame)
        with outlined(picture, STEEL[0]) as part:
            block(part, 5, 27, 8, 4, STEEL[1:4])
            ball(part, (4, 29, 2.5, 6), STEEL[1:])
            part.rect(11, 20, 10, 16, STEEL[4])
            part.fill(part.coloured(STEEL[4]) & (part.xs > 10) & ((part.xs + part.ys) % 10 < 5),
                      FLAME[0])
        lantern(picture, 17, 4, STEEL)
        return picture
