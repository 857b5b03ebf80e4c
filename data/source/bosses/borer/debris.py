"""What flies off it, and what it shakes from the roof."""

from collections.abc import Callable
from random import Random

from actors.sprite import Sprite

from ..carving import OUTLINE, Carving, Ramp, rgba
from .ground import CRYSTAL, ROCK, facet, lump, prism
from .metal import BRASS, FIRE, IRON, PAINT, STEEL, rivets, spokes, towards

STEAM = ("8790ac", "b4c2d0", "dde6f0", "ffffff")
DANGER = ("4f1030", "9c1640", "e82a4a", "ff7478", "ffd0c4")


def _frames(name: str, half: int, count: int, draw: Callable[[Carving, int], None],
            is_outlined: bool = True) -> Sprite:
    frames = []
    for index in range(count):
        piece = Carving(-half, -half, half, half)
        draw(piece, index)
        picture = piece.picture(0.02)
        if not is_outlined:
            picture.putdata([(0, 0, 0, 0) if pixel == rgba(OUTLINE) else pixel
                             for pixel in picture.getdata()])
        frames.append(picture)
    return Sprite(f"borer.{name}", frames, anchor=(half, half))


def _cloud(cloud: Carving, radius: float, ramp: Ramp, turned: float) -> None:
    for index, way in enumerate(spokes(5, turned)):
        size = radius * (0.5 + 0.07 * (index * 2 % 3))
        cloud.add(cloud.oval(towards((0, 0), way, radius / 2), size, size), ramp, index, size)


def _smoke(cloud: Carving, frame: int) -> None:
    """Six frames of steam, and six of soot."""
    _cloud(cloud, 6 + 2.2 * (frame % 6), STEAM if frame < 6 else IRON[1:], frame / 8)


def _fire(flame: Carving, frame: int) -> None:
    colours = FIRE[max(2 - frame // 2, 0):5 - frame // 2]
    _cloud(flame, (6, 9, 10, 8, 6, 3)[frame], colours, frame / 5)


def _rubble(stone: Carving, frame: int) -> None:
    facet(stone, stone.polygon(lump((0, 0), (3, 5, 2.5, 7, 4)[frame], frame)), ROCK, 0, 3)


def _spark(spark: Carving, frame: int) -> None:
    way = spokes(8, 0.3)[frame]
    spark.add(spark.stroke([towards((0, 0), way, -5), towards((0, 0), way, 5)], 0.5, 1.5),
              FIRE[-2:], 0, 1)


def _shard(shard: Carving, frame: int) -> None:
    way = spokes(5, 0.4)[frame]
    length = 10 + 3 * frame
    facet(shard, shard.polygon(prism(towards((0, 0), way, -length / 2), way, length, length / 4)),
          CRYSTAL, 0, 5)


def _scrap(scrap: Carving, frame: int) -> None:
    if frame % 2:
        scrap.add(scrap.oval((0, 0), 5.5, 5.5), BRASS if frame == 1 else STEEL, 0, 2)
        for way in spokes(7, 0):
            scrap.add(scrap.oval(towards((0, 0), way, 6), 1.8, 1.8), BRASS if frame == 1 else STEEL,
                      0, 1.5)
        scrap.cut(scrap.oval((0, 0), 2, 2))
    else:
        scrap.add(scrap.polygon(lump((0, 0), 7.5, frame)[1:]), PAINT, 0, 2)
        rivets(scrap, [(-3, -1), (1, -3)])


def _stalactite() -> Sprite:
    """As it hangs and falls, and as it has burst. It is red, as all that kills is."""
    whole, burst, random = Carving(-26, -52, 26, 6), Carving(-26, -52, 26, 6), Random(1)
    for index, (x, length) in enumerate(((-11, 28), (11, 32), (0, 44))):
        facet(whole, whole.polygon([(x - 8, -42), (x + 8, -42), (x, length - 42)]), DANGER,
              8 * index, 8)
    for index, x in enumerate((-13, 13, 0)):
        facet(whole, whole.polygon(lump((x, -42), 8, index)), ROCK, 30 + 4 * index, 3)
    for index, lean in enumerate((-0.9, 0.9, -0.45, 0.45, 0)):
        way = complex(lean, -1)
        spike = prism((8 * lean, 2), way / abs(way), 46 - 24 * abs(lean) + random.uniform(-2, 2), 5)
        facet(burst, burst.polygon(spike), DANGER, 7 * index, 5)
    return Sprite("borer.stalactite", [whole.picture(0), burst.picture(0)], anchor=whole.anchor)


def sprites() -> list[Sprite]:
    return [_frames("smoke", 22, 12, _smoke, False), _frames("fire", 14, 6, _fire, False),
            _frames("rubble", 10, 5, _rubble), _frames("spark", 8, 8, _spark, False),
            _frames("shard", 14, 5, _shard), _frames("scrap", 10, 4, _scrap), _stalactite()]
