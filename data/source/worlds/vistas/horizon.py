"""The five worlds that he has come through, as shapes on a far skyline."""

from ..brushes import arch
from ..picture import CLEAR, Colour, Picture


def _ruins(picture: Picture, x: int, foot: int, ink: Colour) -> None:
    for left, height in ((0, 44), (34, 34)):
        picture.rect(x + left, foot - height, 13, height, ink)
        picture.stamp(x + left, foot - height - 3, "xxx..xxx..xxx " * 3, {"x": ink})
    picture.rect(x, foot - 27, 40, 27, ink)
    arch(picture, x + 17, foot - 20, 13, 20, CLEAR)
    for left, height in ((54, 22), (63, 22), (72, 12)):
        picture.rect(x + left, foot - height, 3, height, ink)
    picture.rect(x + 52, foot - 24, 16, 3, ink)


def _mine(picture: Picture, x: int, foot: int, ink: Colour) -> None:
    picture.polygon([(x + 22, foot), (x + 52, foot - 24), (x + 84, foot)], ink)
    picture.ellipse(x + 10, foot - 40, 8, 8, ink)
    picture.ellipse(x + 10, foot - 40, 6, 6, CLEAR)
    picture.line([(x, foot), (x + 9, foot - 41), (x + 32, foot)], ink, 2)
    picture.line([(x + 2, foot - 40), (x + 17, foot - 40)], ink)
    picture.line([(x + 10, foot - 48), (x + 10, foot - 30), (x + 6, foot - 26), (x + 19, foot - 22),
                  (x + 3, foot - 12), (x + 26, foot - 10)], ink)


def _city(picture: Picture, x: int, foot: int, ink: Colour) -> None:
    for i, height in enumerate((12, 20, 16, 34, 22, 26, 15, 28, 18, 11)):
        left, top = x + i * 9, foot - height
        picture.rect(left, top, 9, height, ink)
        picture.polygon([(left, top), (left + 4.5, top - (26 if i % 4 == 3 else 5)),
                         (left + 9, top)], ink)
        picture.rect(left + 7, top - 6, 1, 6, ink)


def _railway(picture: Picture, x: int, foot: int, ink: Colour) -> None:
    picture.rect(x, foot - 24, 112, 24, ink)
    for left in range(x + 3, x + 108, 12):
        arch(picture, left, foot - 20, 9, 20, CLEAR)
    for left in range(x + 24, x + 70, 13):
        picture.rect(left, foot - 30, 12, 5, ink)
    picture.stamp(x + 76, foot - 33, "xxxx.....xx. x..x..x..xx. xxxxxxxxxxxx xxxxxxxxxxxx "
                  "xxxxxxxxxxxx xxxxxxxxxxxx xxxxxxxxxxxx .xx..xx..xx. .xx..xx..xx.", {"x": ink})
    for i in range(4):
        picture.ellipse(x + 83 - i * 8, foot - 37 - i * 2, 2 + i, 1.5 + i / 2, ink)


def _theatre(picture: Picture, x: int, foot: int, ink: Colour) -> None:
    picture.ellipse(x + 28, foot - 30, 15, 15, ink)
    picture.rect(x, foot - 22, 56, 22, ink)
    picture.polygon([(x - 4, foot - 22), (x + 28, foot - 36), (x + 60, foot - 22)], ink)
    picture.stamp(x + 27, foot - 54, "xxxx.. xxxxxx xxxx.. x x x xx xx xx", {"x": ink})
    for left in range(x + 5, x + 52, 7):
        picture.rect(left, foot - 19, 4, 12, CLEAR)


def journey(picture: Picture, foot: int, ink: Colour) -> None:
    """They stand in the order in which he met them."""
    for x, draw in ((14, _ruins), (108, _mine), (198, _city), (296, _railway), (566, _theatre)):
        draw(picture, x, foot, ink)
