"""What stands beside the line: sweepers and their signals. Also the coupling that is a switch."""

from collections.abc import Iterator

from actors.sprite import Sprite
from worlds.brushes import block, brickwork
from worlds.noise import facets
from worlds.picture import Picture

from .palette import BRASS, CANVAS, DANGER, INK, IRON, LIVERIES, STONE, TILE, WOOD

POST = 352  # It is tall enough to leave the top of the picture.


def _warning(picture: Picture, x: int, y: int, width: int, height: int) -> None:
    xs, ys = picture.xs, picture.ys
    inside = (xs >= x) & (xs < x + width) & (ys >= y) & (ys < y + height)
    picture.fill(inside, DANGER[2])
    picture.fill(inside & ((xs + ys) % 8 < 3), IRON[5])


def _post(picture: Picture, x: int) -> None:
    picture.rect(x, 0, 1, POST, IRON[2])
    picture.rect(x + 5, 0, 1, POST, IRON[3])
    picture.line([(x + 5 * (i % 2), y) for i, y in enumerate(range(0, POST + 1, 8))], IRON[3])


def gantry() -> Sprite:
    picture = Picture(TILE + 2, POST + 2 * TILE + 1)
    _post(picture, 2)
    picture.rect(1, POST, TILE, 2 * TILE, IRON[0])
    for y in (POST + 8, POST + 16):
        for x in (1, 9):
            picture.line([(x, y), (x + 7, y + 7)], DANGER[1])
            picture.line([(x, y + 7), (x + 7, y)], DANGER[2])
    for y in (POST, POST + 25):
        _warning(picture, 1, y, TILE, 7)
    _warning(picture, 1, POST, 5, 2 * TILE)
    picture.rect(1, POST, TILE, 1, DANGER[3])
    picture.rect(1, POST + 31, TILE, 1, DANGER[1])
    picture.outline(INK)
    return Sprite("thing.sweeper.idle", [picture.image()], anchor=(9, POST + 2 * TILE),
                  size=(TILE, 2 * TILE), repeat=(9, POST + 8, 8, 16))


def _mail_hook(frame: int) -> Picture:
    picture = Picture(30, POST + 22)
    _post(picture, 15)
    _warning(picture, 14, POST - 12, 8, 12)
    sway = (0, 1, 2, 1)[frame]
    picture.ellipse(18 + sway, POST + 13, 6, 7, CANVAS[1])
    picture.ellipse(18 + sway, POST + 12, 5, 5.5, CANVAS[3])
    picture.rect(13 + sway, POST + 12, 11, 3, DANGER[2])
    picture.rect(16, POST, 4, 6, CANVAS[2])
    picture.rect(15, POST + 4, 6, 1, WOOD[1])
    hook = [(15, POST), (11, POST + 3), (12, POST + 11), (9, POST + 16), (5, POST + 15),
            (3, POST + 11)]
    picture.line(hook, DANGER[2], 3)
    picture.line(hook, DANGER[3])
    picture.polygon([(1, POST + 12), (3, POST + 4), (7, POST + 12)], IRON[5])
    picture.outline(INK)
    return picture


def _tunnel() -> Sprite:
    """A slab whose first three tiles are the portal. The rock repeats both ways."""
    width, height, portal = 8 * TILE, 6 * TILE, 3 * TILE
    rock = Picture(4 * TILE, 4 * TILE, wraps=True)
    rock.shade(~rock.opaque, (INK, IRON[0], STONE[0], IRON[1], STONE[1]),
               2.4 + 2 * facets(rock, 16, 16, 3))
    front = Picture(width, height)
    for x in range(portal, width, rock.width):
        for y in range(TILE - rock.height, height, rock.height):
            front.paste(rock, x, y)
    front.rect(0, 0, portal, height, STONE[3])
    brickwork(front, front.xs < portal, STONE[1:5], (16, 8), 5)
    for line, y in enumerate(range(0, height, 8)):
        block(front, 6, y, 12 + 6 * (line % 2), 8, STONE[2:])
    front.rect(portal - 1, 0, 2, height, INK)
    block(front, 0, 0, portal + 3, 8, STONE[2:])
    _warning(front, 0, 8, 7, height)
    _warning(front, 0, height - 6, portal, 6)
    front.rect(portal, height - 2, width, 2, DANGER[1])
    picture = Picture(width + 10, height + TILE + 2)
    for line in range(TILE):
        x = 1 + line // 2
        picture.rect(x, 1 + line, width, 1, STONE[1])
        picture.rect(x, 1 + line, portal + 3, 1, STONE[4])
        picture.rect(x, 2 + line, 1, height, STONE[2])
        picture.rect(x, 14 + line, 1, height - 12, INK if 1 < line < 14 else STONE[3])
    picture.paste(front, 9, TILE + 1)
    picture.outline(INK)
    return Sprite("thing.tunnel.idle", [picture.image()], anchor=(5 + width // 2, height + 9),
                  size=(width, height), repeat=(17 + portal, 2 * TILE + 1, 64, 64))


def _coupling(is_pulled: bool) -> Picture:
    picture = Picture(32, 30)
    tip = (26, 11) if is_pulled else (8, 5)
    picture.line([(15, 23), (tip[0] - 1, tip[1])], IRON[3], 3)
    picture.line([(16, 23), tip], IRON[5])
    knob = LIVERIES[2].paint[1:] if is_pulled else BRASS[1:]
    picture.ellipse(*tip, 4, 4, knob[1])
    picture.ellipse(tip[0] + 1, tip[1] - 1, 2, 2, knob[3])
    picture.ellipse(16, 27, 8, 7, BRASS[1])
    picture.ellipse(16, 27, 6, 5, BRASS[2])
    picture.rect(15, 23, 2, 2, INK)
    block(picture, 2, 26, 28, 4, IRON[1:5])
    lift = 9 * is_pulled
    picture.rect(4, 20 - lift, 3, 8, IRON[5])
    picture.ellipse(5.5, 18 - lift, 3.5, 3.5, BRASS[2])
    picture.rect(4, 17 - lift, 3, 2, INK)
    picture.outline(INK)
    return picture


def _signal(row: int, is_lit: bool) -> Picture:
    """Its lamps step down and to the right, as the rows do. Only the ring has the row's colour,
    since a green lamp would say that the line is clear."""
    picture = Picture(26, 42)
    picture.rect(2, 1, 22, 40, DANGER[2] if is_lit else IRON[4])
    picture.rect(1, 2, 24, 38, DANGER[2] if is_lit else IRON[4])
    picture.rect(3, 3, 20, 36, IRON[0])
    for index, livery in enumerate(LIVERIES):
        x, y = 10 + 3 * index, 10 + 11 * index
        if index != row:
            picture.ellipse(x, y, 3.5, 3.5, IRON[2])
            picture.ellipse(x, y, 2.5, 2.5, INK)
            continue
        picture.rect(3, y - 2, 20, 4, livery.lamp if is_lit else livery.paint[1])
        picture.ellipse(x, y, 6.5, 6.5, livery.lamp if is_lit else livery.paint[0])
        picture.ellipse(x, y, 4.5, 4.5, DANGER[2 if is_lit else 1])
        picture.ellipse(x + 1, y - 1, 2, 2, DANGER[3 if is_lit else 2])
    picture.outline(INK)
    return picture


def signal() -> Sprite:
    frames = [_signal(row, is_lit).image() for row in range(3) for is_lit in (False, True)]
    return Sprite("fx.signal", frames, anchor=(13, 21))


def train_icon() -> Sprite:
    picture = Picture(TILE, TILE)
    picture.stamp(1, 2, """
        iiiiii....iii. .pppp..b...i.. .pllp..b...i.. .pllpqqqqqqii. .ppppppppppiil
        .ppppppppppii. .ppppppppppii. bbbbbbbbbbbbbb .www..www...i. .wiw..wiw.w.ii
        .www..www.w.ii""", {"i": IRON[2], "p": LIVERIES[0].paint[2], "q": LIVERIES[0].paint[4],
                            "l": BRASS[4], "b": BRASS[2], "w": IRON[4]})
    picture.outline(INK)
    return Sprite("thing.train.idle", [picture.image()])


def others() -> Iterator[Sprite]:
    yield Sprite("thing.mail_hook.idle", [_mail_hook(frame).image() for frame in range(4)], 12,
                 anchor=(13, POST + 18))
    yield _tunnel()
    yield Sprite("thing.coupling.idle", [_coupling(False).image()])
    yield Sprite("thing.coupling.on", [_coupling(True).image()])
