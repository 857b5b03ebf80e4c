"""The temple's square-cut patterns."""

from ..picture import Picture, Ramp

FRET = "xxxxxxx. x.....x. x.xxx.x. x.x...x. x.xxxxx. x....... xxxxxxxx"
MASK = """x.x.xxxxx.x.x xxx.x.x.x.xxx ............. xxxxx.x.xxxxx x...x.x.x...x x.x.x.x.x.x.x
          xxxxx.x.xxxxx .....xxx..... xx.........xx x.xxxxxxxxx.x ..x.x.x.x.x.. x.x.......x.x
          x.xxxxxxxxx.x"""
EYE = """xx..x.x.x..xx x...x.x.x...x ............. ....xxxxx.... ..xx.....xx.. xx...xxx...xx
         x....x.x....x xx...xxx...xx ..xx.....xx.. ....xxxxx.... ............. x...x.x.x...x
         xx..x.x.x..xx"""


def inscribe(picture: Picture, x: int, y: int, pattern: str, scale: int, ramp: Ramp) -> None:
    """Raises a pattern from the wall. Takes tones for its shadow, its face and its lit edge."""
    lines = pattern.split()
    raised = Picture(len(lines[0]) * scale + 2, len(lines) * scale + 2)
    for line, word in enumerate(lines):
        for column, letter in enumerate(word):
            if letter == "x":
                raised.rect(1 + column * scale, 1 + line * scale, scale, scale, ramp[1])
    raised.fill(raised.edge(0, -1), ramp[2])
    raised.fill(raised.moved(raised.opaque, -1, 1) & ~raised.opaque, ramp[0])
    picture.paste(raised, x - 1, y - 1)
