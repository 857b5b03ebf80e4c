"""Capitals for signs and playbills, three dots wide and five tall."""

from ..picture import Colour, Picture

_LETTERS = {
    "A": ".#. #.# ### #.# #.#", "B": "##. #.# ##. #.# ##.", "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.", "E": "### #.. ##. #.. ###", "F": "### #.. ##. #.. #..",
    "G": ".## #.. #.# #.# .##", "H": "#.# #.# ### #.# #.#", "I": "### .#. .#. .#. ###",
    "K": "#.# #.# ##. #.# #.#", "L": "#.. #.. #.. #.. ###", "N": "### #.# #.# #.# #.#",
    "O": ".#. #.# #.# #.# .#.", "P": "##. #.# ##. #.. #..", "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.", "T": "### .#. .#. .#. .#.", "U": "#.# #.# #.# #.# ###",
    "W": "#.# #.# ### ### #.#", "X": "#.# #.# .#. #.# #.#", "Y": "#.# #.# .#. .#. .#.", " ": "",
}


def inscribe(picture: Picture, middle: int, top: int, text: str, colour: Colour,
             size: int = 1) -> None:
    left = middle - (len(text) * 4 - 1) * size // 2
    for index, letter in enumerate(text):
        for y, line in enumerate(_LETTERS[letter].split()):
            for x, mark in enumerate(line):
                if mark == "#":
                    picture.rect(left + (index * 4 + x) * size, top + y * size, size, size, colour)
