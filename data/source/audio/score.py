"""Reads the notation of scores/*.txt, which docs/assets.md describes."""

import configparser
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from .harmony import Chord, key_shift, pitch
from .instruments import DRUMS, INSTRUMENTS

HITS = {"X": 1.0, "x": 0.7, "o": 0.4}
OFF_BEAT_FORCE = 0.85
DEFAULT_QUALITY = "4"


@dataclass
class Note:
    start: float  # in beats, as is the length
    length: float
    pitches: list[int]  # none for a drum
    force: float


@dataclass
class Voice:
    instrument: str
    level: float = 0  # decibels, beside the other voices
    pan: float = 0
    reverb: float = 0.1
    echo: float = 0
    lowest: int = 48  # of the notes that it takes from chords
    octave: float = 0  # by which its written notes are moved
    part: str = ""  # of a piece that has several
    notes: list[Note] = field(default_factory=list)


@dataclass
class Score:
    tempo: float
    beats: int  # to a bar
    swing: float
    room: float
    key: int  # semitones from C major
    quality: int  # of the Vorbis encoding
    voices: dict[str, Voice]
    length: int = 0  # beats

    def parts(self) -> dict[str, "Score"]:
        """A score for each part, all of one length. A plain piece has one, with no name."""
        return {part: replace(self, voices={name: voice for name, voice in self.voices.items()
                                            if voice.part == part})
                for part in dict.fromkeys(voice.part for voice in self.voices.values())}


def read_voice(text: str) -> Voice:
    instrument, *words = text.split()
    if instrument not in INSTRUMENTS and instrument not in DRUMS:
        raise ValueError(f'unknown instrument "{instrument}"; choose from '
                         + ", ".join([*INSTRUMENTS, *DRUMS]))
    voice = Voice(instrument)
    for key, _, value in (word.partition("=") for word in words):
        if key == "from":
            voice.lowest = pitch(value)
        elif key == "part":
            voice.part = value
        elif key in ("level", "pan", "reverb", "echo", "octave"):
            setattr(voice, key, float(value))
        else:
            raise ValueError(f'unknown setting "{key}"; '
                             "use level, pan, reverb, echo, from, octave or part")
    return voice


def bars_of(text: str) -> list[str]:
    return [bar.strip() for line in text.splitlines() for bar in line.split("|") if bar.strip()]


def steps_of(text: str, bar_count: int, is_drum: bool) -> Iterator[tuple[float, float, str]]:
    """Each sign, with its start and length in bars. A short line repeats."""
    bars = bars_of(text)
    if not bars or bar_count % len(bars):
        raise ValueError(f"{len(bars)} bars do not fit the {bar_count} bars of chords")
    for number in range(bar_count):
        bar = bars[number % len(bars)]
        signs = list(bar.replace(" ", "")) if is_drum else bar.split()
        for place, sign in enumerate(signs):
            yield number + place / len(signs), 1 / len(signs), sign


def pitches_of(sign: str, chord: Chord, voice: Voice) -> list[int]:
    if sign == "*":
        return chord.voiced(voice.lowest)
    if sign.isdigit():
        return [chord.degree(int(sign), voice.lowest)]
    return [pitch(sign) + round(12 * voice.octave)]


def add_line(score: Score, voice: Voice, text: str, chords: list[list[Chord]]) -> None:
    is_drum = voice.instrument in DRUMS
    sounding = None
    for at, share, sign in steps_of(text, len(chords), is_drum):
        start, length = score.length + at * score.beats, share * score.beats
        if sign == ".":
            sounding = None
        elif is_drum:
            if sign not in HITS:
                raise ValueError(f'"{sign}" is not a drum stroke; use X, x, o or a dot')
            voice.notes.append(Note(start, length, [], HITS[sign]))
        elif sign != "-":
            bar = chords[int(at)]
            pitches = pitches_of(sign, bar[int(at % 1 * len(bar) + 1e-9)], voice)
            sounding = Note(start, length, pitches, 1 if start % 1 < 1e-9 else OFF_BEAT_FORCE)
            voice.notes.append(sounding)
        elif sounding:
            sounding.length += length


def lines_of(sections: configparser.ConfigParser, name: str) -> dict[str, str]:
    if name not in sections:
        raise ValueError(f"there is no section [{name}]")
    lines = {voice: text for voices, text in sections[name].items() for voice in voices.split()}
    return {**lines_of(sections, lines.pop("like")), **lines} if "like" in lines else lines


def add_section(score: Score, lines: Mapping[str, str]) -> None:
    chords = [[Chord.named(name) for name in bar.split()] for bar in bars_of(lines["chords"])]
    for name, text in lines.items():
        try:
            if name in score.voices:
                add_line(score, score.voices[name], text, chords)
            elif name != "chords":
                raise ValueError("no such voice; add it to [voices]")
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None
    score.length += len(chords) * score.beats


def read_score(path: Path) -> Score:
    sections = configparser.ConfigParser(comment_prefixes=(";",), interpolation=None)
    sections.read(path, encoding="utf-8")
    place = "voices"
    try:
        voices = {name: read_voice(text) for name, text in lines_of(sections, place).items()}
        place = "piece"
        piece = lines_of(sections, place)
        score = Score(float(piece["tempo"]), int(piece["beats"]), float(piece.get("swing", "0")),
                      float(piece["room"]), key_shift(*piece["key"].split()),
                      int(piece.get("quality", DEFAULT_QUALITY)), voices)
        for place in piece["form"].split():
            add_section(score, lines_of(sections, place))
    except KeyError as key:
        raise SystemExit(f"{path}: [{place}] needs {key}") from None
    except ValueError as error:
        raise SystemExit(f"{path}: [{place}] {error}") from None
    return score
