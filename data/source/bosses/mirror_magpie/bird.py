"""The story's magpie with every feather spread, and the parcel in her claws."""

from dataclasses import dataclass, replace

from PIL import ImageChops

from actors.grids import grid
from actors.paint import Picture, blank, inked, outlined, stamp
from actors.shapes import daze
from actors.sprite import Sprite
from story import magpie
from story.figure import limb, trimmed
from story.magpie import Pose

from . import plumage
from .cues import ROW_LIGHTS

SCALE = 2.25
FRAME = (round(magpie.FRAME[0] * SCALE), round(magpie.FRAME[1] * SCALE))
ANCHOR = (round(magpie.ANCHOR[0] * SCALE), round(magpie.ANCHOR[1] * SCALE))


@dataclass(frozen=True)
class Flight:
    pose: Pose
    lift: float  # of her wings, from -1 to 1
    lean: float = 10  # degrees that they are swept back
    fan: float = 6  # degrees between the feathers of her tail
    is_dazed: bool = False


def _draw(flight: Flight, time: float) -> Picture:
    image, pose = blank(*FRAME), flight.pose
    rump, chest = magpie.on_frame(pose.rump, SCALE), magpie.on_frame(pose.chest, SCALE)
    plumage.wing(image, (chest[0] + 1, chest[1] - 4), flight.lift * 0.92, flight.lean - 26, True)
    plumage.tail(image, rump, pose.tail, flight.fan, time)
    x, y = magpie.on_frame(pose.feet[0], SCALE)
    parcel = inked(grid("story", "parcel"))
    stamp(image, parcel, round(x) - parcel.width // 2, round(y))
    for side in (-3, 3):
        limb(image, [((rump[0] + chest[0]) / 2 + side, (rump[1] + chest[1]) / 2), (x + side, y),
                     (x + side + 1, y + 3)], (1.6, 1.2, 1.4), "pq")
    magpie.draw_body(image, pose, SCALE)
    plumage.wing(image, (chest[0] - 9, chest[1] - 1), flight.lift, flight.lean, False)
    magpie.draw_head(image, pose, SCALE)
    if flight.is_dazed:
        x, y = magpie.on_frame(pose.head, SCALE)
        daze(image, (round(x), round(y) - 19), round(4 * time))
    return outlined(image)


def _animations() -> dict[str, list[Flight]]:
    hover = Pose((-6, 11), (2, 17), (7, 24), -8, 0, 190, feet=((1, 5), (1, 5)), crest=150)
    rear = Pose((-3, 10), (1, 19), (4, 27), -14, 40, 178, feet=((8, 10), (8, 10)), crest=120)
    dive = Pose((-8, 9), (1, 8), (9, 9), 2, 0, 177, feet=((-16, 7), (-16, 7)), crest=170)
    reel = Pose((-4, 10), (0, 18), (1, 25), 18, 44, 200, feet=((8, 11), (8, 11)), eye="wide",
                crest=105)
    return {
        "hover": [Flight(magpie.raised(hover, rise), lift) for lift, rise in (
            (1, -0.5), (0.8, -1), (0.3, -0.5), (-0.45, 0), (-0.7, 0.5), (-0.4, 1), (0.35, 0.5),
            (0.8, 0))],
        "laugh": [Flight(replace(hover, head=(4, 26 - dip), gaze=44 - 9 * dip, gape=54 - 16 * dip,
                                 eye="shut", crest=190), lift, 22, 9)
                  for dip, lift in ((0, 1), (1, 0.5), (2, -0.5), (1, 0.6))],
        "rear": [Flight(replace(rear, gape=gape), lift, 26, 13)
                 for gape, lift in ((44, 1), (20, 0.92), (44, 1), (8, 0.85))],
        "dive": [Flight(dive, lift, 24, 2.5) for lift in (0.62, 0.55, 0.48, 0.55)],
        "reel": [Flight(replace(reel, gaze=gaze), lift, lean, 15, True) for gaze, lift, lean in (
            (22, 0.9, 50), (14, -0.6, 0), (6, 0.7, 70), (14, -0.4, 30))],
    }


def _rim(frame: Picture, colour: tuple[int, int, int]) -> Picture:
    rim, wider = blank(*frame.size), outlined(outlined(frame))
    rim.paste((*colour, 255),
              mask=ImageChops.subtract(wider.getchannel("A"), frame.getchannel("A")))
    return rim


def sprites() -> list[Sprite]:
    parts = []
    for name, flights in _animations().items():
        frames = [_draw(flight, index / len(flights)) for index, flight in enumerate(flights)]
        rims = [_rim(frame, light) for light in ROW_LIGHTS for frame in frames]
        parts += [trimmed(Sprite(f"magpie.{name}", frames, 16, anchor=ANCHOR)),
                  trimmed(Sprite(f"magpie.{name}.rim", rims, anchor=ANCHOR))]
    # Tiled shows the first of these, and a cutscene can cast her.
    whole = replace(parts[0], name="thing.mirror_magpie.idle")
    laughing = replace(parts[2], name="thing.mirror_magpie.laugh")
    return [whole, laughing, *parts, plumage.loose_feathers()]
