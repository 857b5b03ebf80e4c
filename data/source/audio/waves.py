"""Oscillators, envelopes and filters. Times are in seconds and frequencies in hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 44100
Wave = NDArray[np.float64]  # mono, or with a left and a right line
TABLE_SIZE = 4096
HIGHEST_PARTIAL = 11000


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def hertz(pitch: float) -> float:
    """Of a MIDI note number: 60 is middle C."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def curve(seconds: float, *points: float) -> Wave:
    """Passes through evenly spaced positive values, in steps of equal ratio."""
    times = np.linspace(0, seconds, len(points))
    return np.asarray(np.exp(np.interp(clock(seconds), times, np.log(points))))


def decay(seconds: float, half_life: float) -> Wave:
    return np.asarray(np.exp2(-clock(seconds) / half_life))


def edged(wave: Wave, attack: float = 0.002, release: float = 0.02) -> Wave:
    """Eased in from silence and out to it, so that neither end clicks."""
    time = np.arange(len(wave)) / RATE
    ramps = np.minimum(time / attack, 1), np.minimum(time[::-1] / release, 1)
    return np.asarray(wave * (np.sin(ramps[0] * np.pi / 2) * np.sin(ramps[1] * np.pi / 2)) ** 2)


def sine(cycles: Wave) -> Wave:
    return np.asarray(np.sin(2 * np.pi * cycles))


def tone(frequency: Wave, harmonics: Sequence[float] = (1,)) -> Wave:
    """Follows `frequency`. Harmonics that would be shrill or alias are left out."""
    audible = harmonics[:max(1, int(HIGHEST_PARTIAL / frequency.max()))]
    cycle = np.arange(TABLE_SIZE + 1, dtype=np.float64) / TABLE_SIZE
    table = np.sum([level * sine(cycle * n) for n, level in enumerate(audible, 1)], axis=0)
    return np.asarray(np.interp(np.cumsum(frequency / RATE) % 1, cycle, table))


def struck(seconds: float, frequency: float, modes: Sequence[tuple[float, float, float]]) -> Wave:
    """A bar, bell or string. Each mode is a frequency ratio, a level and a half-life."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for ratio, level, half_life in modes:
        if frequency * ratio < HIGHEST_PARTIAL:
            wave += level * sine(time * frequency * ratio) * np.exp2(-time / half_life)
    return wave


def band(wave: Wave, low: float, high: float) -> Wave:
    """Falls by 12 dB an octave outside the band. It takes the wave to be a loop."""
    frequency = np.fft.rfftfreq(wave.shape[-1], 1 / RATE) + 1e-6
    response = ((1 + (low / frequency) ** 4) * (1 + (frequency / high) ** 4)) ** -0.5
    return np.asarray(np.fft.irfft(np.fft.rfft(wave) * response, wave.shape[-1]))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """With peaks of about 1. The same arguments give the same noise."""
    white = np.random.RandomState(seed + int(low + high)).standard_normal(samples(seconds))
    wave = band(band(white, low, high), low, high)
    return np.asarray(wave / (3 * wave.std()))


def layered(*layers: tuple[float, Wave]) -> Wave:
    """The sum of mono waves, each starting at its own time."""
    total = np.zeros(max(samples(start) + len(wave) for start, wave in layers))
    for start, wave in layers:
        total[samples(start):samples(start) + len(wave)] += wave
    return total


def room(seconds: float, seed: int) -> Wave:
    """The echo of a click in a room, of unit energy. Its treble dies first."""
    body = noise(seconds, 220, 2200, seed) * decay(seconds, seconds / 10)
    air = noise(seconds, 2200, 7000, seed) * decay(seconds, seconds / 22)
    echo = layered((0.015, edged(body + 0.7 * air, attack=0.01)))
    # Scaled by its gain where notes are, so that a send of 1 is about as loud as the dry sound.
    return np.asarray(echo / np.sqrt(np.sum(echo ** 2) * RATE / 2 / 2500))


def convolved(wave: Wave, response: Wave) -> Wave:
    """Whatever rings on past the end comes round to the start."""
    length = wave.shape[-1]
    return np.asarray(np.fft.irfft(np.fft.rfft(wave) * np.fft.rfft(response, length), length))
