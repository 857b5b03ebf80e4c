"""What it throws at him, the ward that bars his way, and the flowers of its defeat."""

import numpy as np
from PIL import Image

from actors.sprite import Sprite

from ..carving import Carving, rgba, smoothed
from .stone import GOLD, MOSS, SPIRIT, STONE

DANGER = ("4f1030", "9c1640", "e82a4a", "ff7478", "ffd0c4")
FLAME = (("e82a4a",), ("ff7478",), ("ffd0c4",))
PETAL = ("9060e0", "c79cff", "f0dcff", "ffffff")


def shards_sprite() -> Sprite:
    frames = []
    for tall in (30, 38, 34, 34, 34, 33, 31, 20):
        shards = Carving(-18, -42, 18, 5)
        for base, (x, lean, share) in enumerate(((-7, -5, 0.6), (1, -2, 1), (8, 4, 0.5))):
            shards.add(shards.polygon([(x - 6, 2), (x + lean, -tall * share), (x + 6, 2)]),
                       DANGER, 3 * base, 6, 1)
        for x in (-8, 0, 8):
            shards.add(shards.oval((x, 1), 5, 3), STONE, 14, 3)
        frames.append(shards.picture())
    return Sprite("doorkeeper.shards", frames, anchor=(18, 42))


def fire_sprite() -> Sprite:
    frames = []
    for index, tall in enumerate((30, 46, 40, 45, 38, 44, 36, 24)):
        fire = Carving(-18, -52, 18, 10)
        sway = (4, -3, 1)[index % 3]
        for layer, ramp in enumerate(FLAME):
            size = 1 - 0.3 * layer
            tongue = smoothed([(0, -3), (-sway, -tall * size * 0.4), (sway, -tall * size * 0.7),
                               (sway / 2, -tall * size)])
            fire.add(fire.stroke(tongue, 11 * size, 0.5), ramp, 2 * layer, 1)
        frames.append(fire.picture(0))
    return Sprite("doorkeeper.fire", frames, anchor=(18, 52))


def ball_sprite() -> Sprite:
    """Its spikes say that it kills, and the seal's light that it is to be struck."""
    frames, spoke = [], complex(1, 0)
    for _ in range(4):
        ball = Carving(-24, -24, 24, 24)
        ball.add(ball.oval((0, 0), 16, 16), STONE, 0, 16)
        for _ in range(8):
            spike = [(far * spoke.real, far * spoke.imag) for far in (13, 22)]
            ball.add(ball.stroke(spike, 4, 0.5), DANGER, 9, 4)
            spoke *= complex(0.70711, 0.70711)
        ball.emboss(ball.oval((0, 0), 9, 9), 2, 2, GOLD)
        ball.emboss(ball.oval((0, 0), 6.5, 6.5), 2, 4, SPIRIT)
        frames.append(ball.picture())
        spoke *= complex(0.98079, -0.19509)
    return Sprite("doorkeeper.ball", frames, anchor=(24, 24))


def flowers_sprite() -> Sprite:
    frames = []
    for size in (0.3, 0.6, 1.15, 1):
        plant = Carving(-16, -22, 16, 8)
        plant.add(plant.oval((0, 3), 11 * size, 3.5), MOSS, 0, 3)
        for x, y in ((-7 * size, -4 * size), (4 * size, -12 * size)):
            plant.add(plant.stroke([(x / 2, 2), (x, y)], 0.8), MOSS, 1, 1)
            for dx, dy in ((0, -3), (3, -1), (2, 2.5), (-2, 2.5), (-3, -1)):
                plant.add(plant.oval((x + dx * size, y + dy * size), 2 * size, 2 * size),
                          PETAL, 4, 2)
            plant.add(plant.oval((x, y), 1.5, 1.5), GOLD[-2:], 7, 1)
        frames.append(plant.picture(0))
    return Sprite("doorkeeper.flowers", frames, anchor=(16, 22))


def _ward(rise: int, strength: float) -> Image.Image:
    """A lattice of light, which repeats every 16 lines."""
    ward = Carving(-12, -48, 12, 0)
    apart = np.abs(ward.xs) + np.abs((ward.ys + rise) % 16 - 8)
    lines = (np.abs(apart - 7) < 0.6) | (apart < 2.5)
    pixels = np.zeros((*apart.shape, 4), dtype=np.uint8)
    pixels[:] = rgba("c79cff")
    pixels[..., 3] = np.where(lines, 150, 28) * (np.abs(ward.xs) < 7) * strength
    return Image.fromarray(pixels, "RGBA")


def ward_sprites() -> list[Sprite]:
    """The art of the doors that it keeps shut."""
    poses = {"idle": [_ward(2 * step, 1) for step in range(8)],
             "open": [_ward(4 * step, 1 - step / 7) for step in range(8)]}
    return [Sprite(f"thing.ward.{pose}", frames, loop=pose == "idle", anchor=(12, 48),
                   size=(16, 48), repeat=(11, 16, 2, 16)) for pose, frames in poses.items()]
