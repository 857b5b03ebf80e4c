"""The fox's echo, which is his own frames in violet, and the dots that mark its way."""

from . import fox, hero
from .paint import Picture, ball, blank, box, centred, inked, outlined, recoloured
from .sprite import Sprite

POSES = ("idle", "run", "jump", "fall", "slide", "dash", "wall_run", "climb", "attack")
DUCKING = fox.Pose((0, 6), (1, 10), (2, 11), ((-5, 0), (5, 0)), ((-6, 14), (8, 15)),
                   (190, 160, 120), "strain", "flat")
# Each of his colours, and the violet that stands for it.
HIS, VIOLET = "k123456789abcdefghnopqrABCD", "kIJJLMN#kIIIJLIIJLIIJLMIJL#"


def _shade(frame: Picture) -> Picture:
    """A thick dark outline shows it against any sky, even through the haze of a far row."""
    return outlined(recoloured(frame, HIS, VIOLET), "k")


def _dial() -> Picture:
    """A sundial, by which the editor shows the area."""
    image = centred(blank(16, 16), inked(ball(14, 14, "jlm")))
    box(image, 7, 3, 2, 6, "i")
    box(image, 7, 7, 5, 2, "i")
    return image


def _dot(width: int, ramp: str) -> Picture:
    return inked(ball(width, width, ramp), "k")


def sprites() -> list[Sprite]:
    his = {sprite.name: sprite for sprite in hero.sprites()}
    figures = [Sprite(f"thing.echo_figure.{pose}", [_shade(frame) for frame in sprite.frames],
                      sprite.fps, sprite.loop, fox.ANCHOR, lazy=True)
               for pose in POSES for sprite in [his[f"hero.{pose}"]]]
    return [
        Sprite("thing.echo.idle", [_dial()]),
        *figures,
        Sprite("thing.echo_figure.duck", [_shade(fox.draw(DUCKING))], anchor=fox.ANCHOR,
               lazy=True),
        Sprite("thing.echo_dot.idle", [_dot(4, "IJM")], anchor=(3, 3)),
        Sprite("thing.echo_dot.near", [_dot(5, "IJLN")], anchor=(3, 3)),
    ]
