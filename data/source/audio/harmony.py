"""Note and chord names. A pitch is a MIDI note number."""

import re
from dataclasses import dataclass

LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7), "dim": (0, 3, 6),
}


def pitch_class(name: str) -> int:
    """Of "C", "f#" or "Bb"."""
    return (LETTERS[name[0].lower()] + {"": 0, "#": 1, "b": -1}[name[1:]]) % 12


def pitch(name: str) -> int:
    """Of "c4", which is middle C, or "f#5"."""
    if not re.fullmatch(r"[a-g][#b]?\d", name):
        raise ValueError(f'"{name}" is not a note; write one like c4, f#5 or bb3')
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def first_from(lowest: int, wanted_class: int) -> int:
    return lowest + (wanted_class - lowest) % 12


def key_shift(tonic: str, mode: str) -> int:
    """The fewest semitones that move C major's notes onto this key's."""
    above = {"major": 0, "dorian": 2, "minor": 9}
    if mode not in above:
        raise ValueError(f'unknown mode "{mode}"; choose from {", ".join(above)}')
    return first_from(-6, pitch_class(tonic) - above[mode])


@dataclass(frozen=True)
class Chord:
    root: int
    steps: tuple[int, ...]

    @staticmethod
    def named(name: str) -> "Chord":
        match = re.fullmatch(r"([A-G][#b]?)(.*)", name)
        if not match or match[2] not in QUALITIES:
            raise ValueError(f'"{name}" is not a chord; write one like C, F#m, Bbmaj7 or G7')
        return Chord(pitch_class(match[1]), QUALITIES[match[2]])

    def voiced(self, lowest: int) -> list[int]:
        """Within the octave from `lowest`, so that the parts move little between chords."""
        return sorted(first_from(lowest, self.root + step) for step in self.steps)

    def degree(self, number: int, lowest: int) -> int:
        """1, 3 and 5 are its root, third and fifth; 8, 10 and 12 are an octave up."""
        octave, place = divmod(number - 1, 7)
        if place not in (0, 2, 4):
            raise ValueError(f"{number} is not in the chord; use 1, 3, 5, 8, 10, 12 or 15")
        return first_from(lowest, self.root) + self.steps[place // 2] + 12 * octave
