"""Fountains, which play, then trickle, then freeze."""

from ..brushes import curve
from ..common1.building import vessel
from ..picture import Picture
from ..world import FRAME_COUNT
from .ageing import weathered
from .mason import plinth, slab
from .season import SNOW, Season

Tier = tuple[int, int]  # the line of a bowl's lip, and its width


def _stonework(width: int, height: int, season: Season, tiers: tuple[Tier, ...]) -> Picture:
    picture, x = Picture(width, height), width // 2
    for (y, span), (below, _) in zip(tiers, tiers[1:]):
        girth, length = span // 14 * 2 + 4, below - y
        swell = [girth + 2 * round(girth * 0.25 * (1 - abs(line / length - 0.7) * 5))
                 if abs(line / length - 0.7) < 0.2 else girth for line in range(length)]
        vessel(picture, x, y, swell, season.stone[2:])
        depth = span // 7 + 2
        bowl = [2 * round((span / 2 - 1) * (1 - (line / depth) ** 2) ** 0.7)
                for line in range(depth)]
        vessel(picture, x, y + 2, bowl, season.stone[1:7])
        picture.step((picture.ys > y + 3) & (picture.ys < y + depth) & (picture.xs % 5 == 0),
                     season.stone, -1)
        slab(picture, season, x - span // 2, y, span, 3)
    vessel(picture, x, tiers[0][0] - 8, (2, 4, 6, 6, 4, 2, 2, 4), season.metal[1:])
    y, span = tiers[-1]
    plinth(picture, season, x, span, height - y)
    for left in range(x - span // 2 + 2, x + span // 2 - 4, (span - 10) // (span // 26)):
        slab(picture, season, left, y, 6, height - y)
    return weathered(picture, season, 0.25)


def _fountain(width: int, height: int, season: Season, tiers: tuple[Tier, ...]) -> list[Picture]:
    stonework, frames, x = _stonework(width, height, season, tiers), [], width // 2
    for frame in range(1 if season.is_ruined else FRAME_COUNT):
        picture = stonework.blank()
        picture.paste(stonework)
        for (y, span), (below, _) in zip(tiers, tiers[1:]):
            falls = span // 4 if season.is_ruined else span // 36 * 2 + 1
            for across in (span * i // falls - span // 2 for i in range(falls + 1)):
                _fall(picture, season, x + across, (y + 3, below), across / span, frame)
        if season.is_new:
            y, span = tiers[0]
            for reach in (-0.8, -0.4, 0.4, 0.8):
                jet = curve((x, y - 8), (x + reach * span * 0.6, 14 - y), (x + reach * span, y), 40)
                for i, point in enumerate(jet):
                    is_lit = (i // 2 - frame) % FRAME_COUNT < 2
                    picture.rect(*point, 1 + span // 30, 1 + span // 30, season.water[4 + is_lit])
        frames.append(picture)
    return frames


def _fall(picture: Picture, season: Season, x: int, lines: tuple[int, int], lean: float,
          frame: int) -> None:
    top, bottom = lines
    if season.is_ruined:
        length = (bottom - top) * (0.25 + abs(lean) * 1.1 + x * 7 % 5 * 0.07)
        picture.polygon([(x - 2, top), (x + 2, top), (x, top + length)], season.water[4])
        picture.rect(x, top, 1, length * 0.6, SNOW[5])
        return
    breadth = 1 + season.is_new + (bottom - top) // 24
    for y in range(top, bottom):
        beat = (y // 2 - frame + x) % FRAME_COUNT
        if season.is_new or beat < 3:
            picture.rect(x - breadth / 2 + lean * (y - top) ** 0.5 * 2, y, breadth, 1,
                         season.water[(5, 4, 4, 3)[beat]])
    picture.stamp(x - 3 + lean * (bottom - top) ** 0.5 * 2, bottom - 3,
                  ("x...x ..x.. .xxx.", ".x.x. x...x .xxx.")[frame % 2], {"x": season.water[5]})


def fountain(season: Season) -> list[Picture]:
    return _fountain(64, 64, season, ((22, 16), (36, 36), (54, 60)))


def great_fountain(season: Season) -> list[Picture]:
    return _fountain(192, 176, season, ((34, 36), (66, 76), (108, 124), (154, 186)))
