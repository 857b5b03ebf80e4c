"""Clinker hulls, and the trawler that is going home by rail."""

from collections.abc import Sequence

from ..brushes import block, cylinder, rope
from ..lineside.freight import streamer
from ..picture import Picture, Ramp, legend
from .palette import DEAL, HEMP, INK, NAVY, OILSKIN, RUST, TARPAULIN, WEED, WHITE


def hull(picture: Picture, ends: tuple[int, int], lines: tuple[int, int],
         strakes: Sequence[Ramp]) -> None:
    """It sweeps up to a bow on the right. `lines` are those of the gunwale and the keel."""
    along = (picture.xs - ends[0]) / (ends[1] - ends[0])
    depth = lines[1] - lines[0]
    sheer = lines[0] - (along - 0.4) ** 2 * depth * 1.2
    down = (picture.ys - sheer) / (lines[1] - sheer)
    tuck = abs(down) ** 2.5
    body = (down >= 0) & (down < 1) & (along > tuck * 0.1) & (along < 1 - tuck * 0.2)
    for i, paint in enumerate(strakes):
        share = down * len(strakes) - i
        picture.shade(body & (share >= 0), paint, 2.0 + (share < 0.18) - (share > 0.8))
    picture.fill(body & (picture.ys < sheer + 2), TARPAULIN[3])


def landmark(frame: int) -> Picture:
    picture = Picture(176, 136)
    cylinder(picture, 116, 8, 4, 84, TARPAULIN[2:5])
    picture.line([(116, 72), (78, 44)], TARPAULIN[3], 2)
    cylinder(picture, 30, 46, 12, 46, OILSKIN[:3])
    cylinder(picture, 29, 44, 14, 7, DEAL[:3])
    block(picture, 46, 60, 36, 34, WHITE[1:])
    block(picture, 43, 56, 43, 5, RUST[1:])
    for x in (50, 60, 70):
        block(picture, x, 65, 8, 10, (OILSKIN[1], OILSKIN[3], OILSKIN[2]))
    picture.rect(47, 80, 34, 1, WHITE[1])
    for x, y in ((94, 90), (104, 88), (130, 88)):
        picture.ellipse(x, y, 9, 8, WEED[1])
    picture.step((picture.xs + picture.ys) % 3 == 0, WEED, 1)
    for x in (36, 76, 116):
        picture.polygon([(x - 6, 136), (x, 120), (x + 14, 120), (x + 20, 136)], DEAL[3])
    hull(picture, (6, 172), (92, 130), (WHITE, NAVY, NAVY, NAVY, RUST, RUST))
    picture.stamp(132, 94, """33..3.3...333.333 3.3.3.3...3.....3 33..333...333..3.
                              3.3.3.3.....3..3. 3.3.3.3...333..3.""", legend(WHITE))
    for x in (28, 62, 100):
        picture.stamp(x, 101, ".111. 1kkk2 1kk32 1kkk2 .222.", legend(OILSKIN) | {"k": INK})
    streamer(picture, (115, 8), (30, 8), frame, (RUST[1:], WHITE[1:], RUST[1:]))
    picture.outline(INK)
    for end in ((168, 76), (84, 57)):
        rope(picture, (118, 20), end, 2, HEMP[1])
    picture.line([(78, 44), (117, 28)], HEMP[1])
    for x in (44, 84, 122):
        picture.line([(x - 9, 135), (x, 91), (x + 9, 135)], HEMP[2])
    return picture
