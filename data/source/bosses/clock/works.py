"""What the Clock fights with. Each piece wears its row's colour, as well as its age."""

import numpy as np
from PIL import Image

from actors.sprite import Sprite

from ..borer.metal import rivets, slab, spokes, towards
from ..carving import Carving, rgba
from ..sorter.materials import PAPER, RED, disc, flat
from .materials import AGES, GOLD, INK, Age, cog, ring, roman, sprite_of, weathered

MIDDLE = (0, 0)
WHEELS_FRAMES, WHEELS_WIDTH, STRETCHES = 4, 128, 8


def _bob(age: Age) -> Carving:
    bob = Carving(-36, -36, 36, 36)
    for way in spokes(16, 0):
        bob.add(bob.stroke([towards(MIDDLE, way, 26), towards(MIDDLE, way, 34)], 4.5, 0.4),
                PAPER[:5], 0, 3)
    disc(bob, MIDDLE, 28, age.metal, 3, 14)
    bob.add(ring(bob, MIDDLE, 17, 3), age.label[1:], 14, 2)
    disc(bob, MIDDLE, 7, age.metal, 15, 7)
    return weathered(bob, age, 0)


def _rod(age: Age) -> Carving:
    """It points right from the bob, and is long enough to reach behind the dial."""
    rod = Carving(0, -8, 184, 8)
    for y in (-3.5, 3.5):
        rod.add(rod.stroke([(4, y), (180, y)], 1.8), age.metal, 0, 2)
    for x in range(36, 180, 36):
        rod.add(slab(rod, x - 2, -6.5, x + 2, 6.5), age.metal, 2, 2)
    return rod


def _hand(age: Age) -> Carving:
    hand = Carving(0, -13, 222, 13)
    hand.add(hand.stroke([(4, 0), (196, 0)], 4.5, 3.5), age.metal, 1, 4)
    for x, radius in ((118, 7), (170, 9)):
        hand.add(ring(hand, (x, 0), radius, 2.2), age.metal, 3, 2)
        disc(hand, (x, 0), radius - 2, age.label[1:], 3, 4)
    hand.add(hand.polygon([(180, 0), (191, -11), (221, 0), (191, 11)]), age.metal, 2, 6)
    return weathered(hand, age, 0)


def _cuckoo(is_pecking: bool) -> Carving:
    """It dives beak first, and stands on the tip of that."""
    bird = Carving(-40, -66, 40, 3)
    lift = -14 if is_pecking else 0
    for side in (-1, 1):
        for feather, ramp in enumerate((RED, GOLD[1:5], AGES[0].label[1:5], PAPER[1:5])):
            tip = (side * (35 - 3 * feather + lift / 3), -48 + 8 * feather + lift)
            bird.add(bird.stroke([(side * 8, -36), tip], 6, 3.5), ramp, feather, 4)
    bird.add(bird.oval((0, -42), 14, 18), RED, 6, 12)
    disc(bird, (0, -26), 15, AGES[0].wood[1:], 12, 12)
    for side in (-1, 1):
        gape = 0 if is_pecking else 6
        bird.add(bird.polygon([(side * 9, -21), (0, -24), (side * gape, 1)]), GOLD[1:], 24, 3)
        disc(bird, (side * 7, -29), 5, PAPER[3:], 24, 2)
        flat(bird, bird.oval((side * 6, -28), 2.2, 2.2) > 0, INK[0])
        bird.add(bird.stroke([(side * 13, -37), (side * 2, -32)], 1.7), INK[:2], 28, 1)
    return bird


def _tongs(stretch: int) -> Carving:
    """One cross of the lattice, which narrows as it lengthens."""
    cross = Carving(-19, -13, 19, 13)
    along, across = 2 + 2 * stretch, 10 - 0.7 * stretch
    for lean in (-1, 1):
        cross.add(cross.stroke([(-along, lean * across), (along, -lean * across)], 1.7), GOLD,
                  1 + lean, 2)
    return cross


def _numeral(age: Age, hour: int) -> Carving:
    """It hangs under the middle of its top, and is dark so that it shows against the dial."""
    step = Carving(-27, -2, 27, 38)
    outline = [(-16, 2), (-16, 2), (16, 2), (16, 2), (22, 27), (0, 36), (-22, 27)]
    shield = step.blob(outline)
    step.add(shield + 1, age.label[3:], 0, 2)
    flat(step, shield > 1.5, INK[0])
    flat(step, roman(step, hour, (0, 17), 11, 1.1) > 0, age.label[5])
    step.add(slab(step, -17, 0, 17, 6), age.metal, 4, 3)
    rivets(step, [(-13, 3), (13, 3)])
    return weathered(step, age, 2)


def _wheels(age: Age, frame: int) -> Image.Image:
    """A length of the mill that comes up through the floor. It joins on to itself."""
    half = WHEELS_WIDTH // 2
    mill = Carving(-half - 8, -6, half + 8, 64)
    mill.add(slab(mill, -half - 8, 28, half + 8, 70), INK[:1], -4, 1)
    for index, x in enumerate(range(-half, half + 1, half // 2)):
        turned = frame / WHEELS_FRAMES
        if index % 2:
            cog(mill, (x, 22), 26, 12, turned, age.metal, 4)
        else:
            cog(mill, (x, 28), 22, 10, -turned, age.metal[:4])
    flat(mill, mill.solid & (mill.ys < 3), RED[2])
    flat(mill, mill.ys > 58 - 4 * ((mill.xs + mill.ys) % 2), INK[0])
    return mill.picture(0).crop((8, 0, 8 + WHEELS_WIDTH, 68))


def _chain(age: Age) -> Carving:
    """It rises from the top of a weight, whose foot is its anchor."""
    chain = Carving(-5, -460, 5, -48)
    for y in range(-454, -50, 12):
        chain.add(1.1 - np.abs(chain.oval((0, y), 2.6, 4.4)), age.metal[:4], 0, 1)
        chain.add(chain.stroke([(0, y + 3), (0, y + 9)], 1.1), age.metal[:5], 1, 1)
    return chain


def sprites() -> list[Sprite]:
    wheels = [_wheels(age, frame) for age in AGES for frame in range(WHEELS_FRAMES)]
    return [*(sprite_of(name, [draw(age) for age in AGES]) for name, draw in
              (("bob", _bob), ("rod", _rod), ("hand", _hand), ("chain", _chain))),
            sprite_of("cuckoo", [_cuckoo(False), _cuckoo(True)]),
            sprite_of("tongs", [_tongs(stretch) for stretch in range(STRETCHES)]),
            sprite_of("numeral", [_numeral(age, hour) for age in AGES for hour in range(1, 13)]),
            Sprite("clock.wheels", wheels, anchor=(WHEELS_WIDTH // 2, 6)),
            Sprite("clock.depths", [Image.new("RGBA", (WHEELS_WIDTH, 112), rgba(INK[0]))],
                   anchor=(WHEELS_WIDTH // 2, -60))]
