"""Loudness in LUFS, after ITU-R BS.1770, with its weighting curve approximated."""

import numpy as np

from .waves import RATE, Wave, samples

STEP = 0.1


def block_powers(wave: Wave, steps: int) -> Wave:
    """The weighted power of every stretch `steps` long. Mono counts as two equal channels."""
    lines = np.atleast_2d(wave)
    size = samples(STEP)
    count = lines.shape[1] // size + 1
    padded = np.pad(lines, ((0, 0), (0, count * size - lines.shape[1])))
    spectra = np.abs(np.fft.rfft(padded.reshape(len(lines), count, size))) ** 2
    frequency = np.fft.rfftfreq(size, 1 / RATE)
    treble = (frequency / 1682) ** 4
    bass = (frequency / 38) ** 2
    weights = (1 + 2.51 * treble) / (1 + treble) * (bass / (1 + bass)) ** 2
    powers = 2 * (spectra * weights).sum(axis=2).mean(axis=0) * 2 / size ** 2
    return np.asarray(np.convolve(powers, np.ones(steps) / steps))


def lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)


def loudness(wave: Wave) -> float:
    """Of a whole piece or part, leaving out its rests."""
    powers = block_powers(wave, 4)
    sounding = powers[powers > 1e-7]
    return lufs(float(sounding[sounding > sounding.mean() / 10].mean()))


def loudest_moment(wave: Wave) -> float:
    """Over 0.2 s, which is about how long the ear gathers a short sound."""
    return lufs(float(block_powers(wave, 2).max()))
