"""Plays a Score into a stereo loop: whatever rings past the end is heard over the start."""

from functools import lru_cache

import numpy as np

from .instruments import DRUMS, INSTRUMENTS
from .loudness import loudness
from .score import Score, Voice
from .waves import RATE, Wave, band, convolved, decibels, hertz, room, samples

LOUDNESS = -17.0
KNEE, CEILING = 0.55, 0.8
ECHO_FEEDBACK = 0.4
PRESENCE = 0.4  # added treble, since the instruments are mellow
STRUM = 0.006  # seconds between the notes of a chord


@lru_cache(maxsize=256)
def note_wave(instrument: str, pitch: int, held: float) -> Wave:
    return DRUMS[instrument]() if instrument in DRUMS else INSTRUMENTS[instrument](
        hertz(pitch), held)


def seconds_at(score: Score, beat: float) -> float:
    """Swing delays the middle of each beat."""
    within = float(np.interp(beat % 1, (0, 0.5, 1), (0, 0.5 + score.swing, 1)))
    # A loop whose length has only small factors is transformed many times faster.
    beat_samples = round(RATE * 60 / score.tempo / 128) * 128
    return (beat // 1 + within) * beat_samples / RATE


def add_to_loop(track: Wave, start: int, wave: Wave) -> None:
    while len(wave):
        start %= len(track)
        part, wave = wave[:len(track) - start], wave[len(track) - start:]
        track[start:start + len(part)] += part
        start += len(part)


def play_voice(score: Score, voice: Voice) -> Wave:
    """Mono, at its level."""
    track = np.zeros(samples(seconds_at(score, score.length)))
    touch = np.random.RandomState(len(voice.notes))
    for note in voice.notes:
        start = seconds_at(score, note.start)
        held = round(seconds_at(score, note.start + note.length) - start, 3)
        for order, pitch in enumerate(note.pitches or [0]):
            wave = note_wave(voice.instrument, pitch, held)
            add_to_loop(track, samples(start + order * STRUM),
                        wave * note.force * touch.uniform(0.9, 1))
    return track * decibels(voice.level - loudness(track))


def panned(track: Wave, pan: float) -> Wave:
    return np.stack((track * np.sqrt(1 - pan), track * np.sqrt(1 + pan)))


def echoes(score: Score, track: Wave) -> Wave:
    """Repeats a beat apart, which cross from side to side."""
    gap = samples(seconds_at(score, 1))
    dull = band(track, 300, 3000)
    return np.asarray(sum(panned(np.roll(dull, gap * n), 0.7 * (-1) ** n) * ECHO_FEEDBACK ** (n - 1)
                          for n in range(1, 5)))


def rounded_off(wave: Wave) -> Wave:
    """Bends the few peaks above the knee, so that none passes the ceiling."""
    peaks = np.abs(wave) > KNEE
    over, span = np.abs(wave[peaks]) - KNEE, CEILING - KNEE
    rounded = wave.copy()
    rounded[peaks] -= np.sign(wave[peaks]) * (over - span * np.tanh(over / span))
    return rounded


def perform(score: Score) -> Wave:
    length = samples(seconds_at(score, score.length))
    mix, to_room, to_echo = np.zeros((2, length)), np.zeros(length), np.zeros(length)
    for voice in score.voices.values():
        if voice.notes:
            track = play_voice(score, voice)
            mix += panned(track, voice.pan)
            to_room += track * voice.reverb
            to_echo += track * voice.echo
    if to_echo.any():
        mix += echoes(score, to_echo)
    mix += convolved(to_room, np.stack((room(score.room, 1), room(score.room, 2))))
    mix = band(mix, 32, 13000) + PRESENCE * band(mix, 2200, 11000)
    return rounded_off(mix * decibels(LOUDNESS - loudness(mix)))
