"""Each instrument turns a frequency and the time that a note is held into a wave."""

from collections.abc import Callable

import numpy as np

from .waves import RATE, Wave, clock, curve, decay, edged, layered, noise, sine, struck, tone

Instrument = Callable[[float, float], Wave]


def saw(softness: float) -> list[float]:
    return [n ** -softness for n in range(1, 25)]


def resonant(frequency: float, softness: float, *formants: float) -> list[float]:
    """A saw's harmonics, heard through a body that rings at those frequencies."""
    harmonics = np.array(saw(softness))
    partials = frequency * np.arange(1, len(harmonics) + 1)
    for formant in formants:
        harmonics *= 1 + 2 * np.exp(-4 * np.log2(partials / formant) ** 2)
    return list(harmonics / np.linalg.norm(harmonics))


def sung(frequency: float, seconds: float, vibrato: float, scoop: float = 0) -> Wave:
    """A pitch that slides up by `scoop` semitones, and wavers once the note has settled."""
    time = clock(seconds)
    waver = vibrato * sine(5.3 * time) * np.clip((time - 0.15) / 0.3, 0, 1)
    return np.asarray(frequency * np.exp2((waver - scoop * decay(seconds, 0.015)) / 12))


def closing(pitch: Wave, bright: list[float], dull: list[float], half_life: float) -> Wave:
    """Starts bright and mellows, as through a closing filter."""
    brightness = decay(len(pitch) / RATE, half_life)
    return tone(pitch, bright) * brightness + tone(pitch, dull) * (1 - brightness)


# ---- Blown and bowed ----

def ocarina(frequency: float, held: float) -> Wave:
    seconds = held + 0.06
    body = tone(sung(frequency, seconds, 0.14, 0.5), (1, 0.12, 0.1, 0.02))
    breath = noise(seconds, frequency, frequency * 3) * (0.03 + 0.15 * decay(seconds, 0.025))
    return edged((body + breath) * curve(seconds, 1, 0.95, 0.75), 0.025, 0.09)


def flute(frequency: float, held: float) -> Wave:
    seconds = held + 0.05
    body = tone(sung(frequency, seconds, 0.16, 0.7), (1, 0.42, 0.22, 0.08, 0.04, 0.015))
    breath = noise(seconds, 1200, 4500) * (0.05 + 0.3 * decay(seconds, 0.02))
    return edged((body + breath) * curve(seconds, 0.9, 1, 0.7), 0.03, 0.08)


def clarinet(frequency: float, held: float) -> Wave:
    seconds = held + 0.04
    harmonics = (1, 0.05, 0.55, 0.08, 0.28, 0.05, 0.11, 0.02, 0.04)
    body = tone(sung(frequency, seconds, 0.08, 0.6), harmonics)
    return edged(body * curve(seconds, 1, 0.9, 0.7), 0.025, 0.07)


def horn(frequency: float, held: float) -> Wave:
    seconds = held + 0.05
    pitch = sung(frequency, seconds, 0.13, 0.8)
    body = closing(pitch, saw(1.1), saw(1.7), 0.2) + 0.35 * tone(pitch * 1.004, saw(1.7))
    return edged(body * curve(seconds, 1, 0.85, 0.7), 0.03, 0.08)


def oboe(frequency: float, held: float) -> Wave:
    seconds = held + 0.04
    harmonics = (0.8, 1, 0.7, 0.3, 0.16, 0.1, 0.05, 0.02)
    body = tone(sung(frequency, seconds, 0.12, 0.3), harmonics)
    return edged(body * curve(seconds, 0.9, 1, 0.7), 0.02, 0.07)


def whistle(frequency: float, held: float) -> Wave:
    seconds = held + 0.04
    body = tone(sung(frequency, seconds, 0.25, 1.2), (1, 0.04, 0.02))
    breath = 0.05 * noise(seconds, frequency, frequency * 2)
    return edged((body + breath) * curve(seconds, 0.85, 1, 0.6), 0.03, 0.08)


def accordion(frequency: float, held: float) -> Wave:
    """Two reeds, tuned apart so that they beat."""
    seconds = held + 0.03
    steady = curve(seconds, frequency, frequency)
    harmonics = (1, 0.5, 0.6, 0.25, 0.3, 0.12, 0.12, 0.05, 0.04)
    body = tone(steady * 0.9985, harmonics) + 0.5 * tone(steady * 1.005, harmonics)
    return edged(body * curve(seconds, 1, 0.85, 0.8), 0.015, 0.06)


def harmonica(frequency: float, held: float) -> Wave:
    """Each note is bent up to, while the hands open round it."""
    seconds = held + 0.03
    body = closing(sung(frequency, seconds, 0.1, 1.6), [1, 0.4, 0.2, 0.05],
                   [1, 0.5, 0.8, 0.35, 0.45, 0.15, 0.18, 0.06, 0.05], 0.05)
    breath = 0.06 * noise(seconds, 1500, 4000)
    return edged((body + breath) * (1 + 0.15 * sine(6 * clock(seconds))), 0.02, 0.06)


def bassoon(frequency: float, held: float) -> Wave:
    seconds = held + 0.02
    body = tone(sung(frequency, seconds, 0.07, 0.4), resonant(frequency, 1.3, 480, 1150))
    return edged(body * curve(seconds, 1, 0.8, 0.6), 0.015, 0.06)


def muted_trumpet(frequency: float, held: float) -> Wave:
    seconds = held + 0.02
    body = closing(sung(frequency, seconds, 0.2, 1), saw(2), resonant(frequency, 1.3, 1700), 0.04)
    return edged(body * curve(seconds, 1, 0.8, 0.6), 0.015, 0.06)


def fiddle(frequency: float, held: float) -> Wave:
    seconds = held + 0.05
    body = tone(sung(frequency, seconds, 0.22, 0.6), resonant(frequency, 1.5, 500, 2400))
    rosin = noise(seconds, 1800, 5000) * (0.04 + 0.3 * decay(seconds, 0.015))
    return edged((body + rosin) * curve(seconds, 0.9, 1, 0.75), 0.02, 0.07)


def cello(frequency: float, held: float) -> Wave:
    seconds = held + 0.12
    body = tone(sung(frequency, seconds, 0.16, 0.3), resonant(frequency, 1.4, 230, 900))
    rosin = 0.03 * noise(seconds, 900, 3000)
    return edged((body + rosin) * curve(seconds, 0.8, 1, 0.9, 0.7), min(0.09, held / 4), 0.16)


def trombone(frequency: float, held: float) -> Wave:
    """The slide arrives a little after the breath."""
    seconds = held + 0.02
    pitch = sung(frequency, seconds, 0.15) * np.exp2(-decay(seconds, 0.03) / 8)
    body = closing(pitch, saw(2), resonant(frequency, 1.1, 600, 1300), 0.03)
    return edged(body * curve(seconds, 1, 0.9, 0.6), 0.02, 0.06)


def organ(frequency: float, held: float) -> Wave:
    seconds = held + 0.1
    pipes = (1, 0.7, 0.25, 0.4, 0, 0.12, 0, 0.15)
    return edged(tone(curve(seconds, frequency, frequency), pipes), 0.03, 0.14)


def strings(frequency: float, held: float) -> Wave:
    seconds = held + 0.3
    players = ((0.9965, 0.6), (1, 1), (1.0041, 0.5))
    body = np.sum([level * tone(sung(frequency * detune, seconds, 0.05), saw(1.6))
                   for detune, level in players], axis=0)
    return edged(body, min(0.25, held / 2), 0.4)


def glass(frequency: float, held: float) -> Wave:
    seconds = held + 0.4
    body = tone(curve(seconds, frequency, frequency), (1, 0.25, 0, 0.1))
    return edged(body * (1 + 0.2 * sine(3.1 * clock(seconds))), min(0.4, held / 2), 0.5)


# ---- Plucked and struck ----

def string_modes(place: float, half_life: float) -> list[tuple[float, float, float]]:
    """Of a string plucked at that share of its length."""
    return [(n, float(np.sin(np.pi * n * place)) / n ** 1.4, half_life / n ** 0.8)
            for n in range(1, 13)]


def harp(frequency: float, held: float) -> Wave:
    return edged(struck(held + 0.6, frequency, string_modes(0.36, 0.3)), 0.003, 0.4)


def lute(frequency: float, held: float) -> Wave:
    return edged(struck(held + 0.25, frequency, string_modes(0.14, 0.2)), 0.002, 0.2)


def banjo(frequency: float, held: float) -> Wave:
    string = edged(struck(held + 0.2, frequency, string_modes(0.07, 0.13)), 0.001, 0.15)
    return layered((0, string), (0, 0.12 * hiss(0.03, 700, 3500)))


def slide_guitar(frequency: float, held: float) -> Wave:
    seconds = held + 0.08
    body = closing(sung(frequency, seconds, 0.2, 1.2), resonant(frequency, 1, 1100), saw(1.6), 0.12)
    return edged(body * decay(seconds, 0.35), 0.003, 0.08)


def harpsichord(frequency: float, held: float) -> Wave:
    """Each key plucks two strings, an octave apart."""
    seconds, modes = held + 0.06, string_modes(0.08, 0.5)
    pair = struck(seconds, frequency, modes) + 0.4 * struck(seconds, frequency * 2.002, modes)
    return edged(pair, 0.001, 0.06)


def piano(frequency: float, held: float) -> Wave:
    """Its strings are stiff, which sharpens their upper modes."""
    modes = [(ratio * (1 + 0.0002 * ratio ** 2), level, half_life)
             for ratio, level, half_life in string_modes(0.13, 0.55)]
    return edged(struck(held + 0.25, frequency, modes), 0.003, 0.22)


def tack_piano(frequency: float, held: float) -> Wave:
    """It has tacks in its hammers, and has not been tuned for years."""
    return layered((0, piano(frequency * 0.997, held)), (0, 0.7 * piano(frequency * 1.004, held)),
                   (0, 0.25 * harpsichord(frequency, min(held, 0.08))))


def xylophone(frequency: float, held: float) -> Wave:
    modes = ((1, 1, 0.06), (3, 0.5, 0.025), (6.1, 0.15, 0.01))
    return edged(struck(min(held, 0.2) + 0.15, frequency, modes), 0.001, 0.1)


def marimba(frequency: float, held: float) -> Wave:
    modes = ((1, 1, 0.11), (4, 0.35, 0.03), (9.9, 0.08, 0.01))
    return edged(struck(held + 0.3, frequency, modes), 0.002, 0.2)


def celesta(frequency: float, held: float) -> Wave:
    modes = ((1, 1, 0.3), (2, 0.22, 0.18), (3, 0.06, 0.1), (4, 0.12, 0.06), (6.27, 0.04, 0.02))
    return edged(struck(held + 0.5, frequency, modes), 0.002, 0.45)


def dulcimer(frequency: float, held: float) -> Wave:
    """Each note has two strings, which are never quite in tune."""
    modes = string_modes(0.12, 0.32)[:8]
    pair = struck(held + 0.4, frequency, modes) + 0.5 * struck(held + 0.4, frequency * 1.003, modes)
    return edged(pair, 0.002, 0.35)


def pizzicato(frequency: float, held: float) -> Wave:
    return edged(struck(min(held, 0.3) + 0.15, frequency, string_modes(0.28, 0.08)), 0.004, 0.1)


def vibraphone(frequency: float, held: float) -> Wave:
    seconds = held + 0.3
    body = struck(seconds, frequency, ((1, 1, 0.8), (4, 0.25, 0.15), (10, 0.04, 0.03)))
    return edged(body * (1 + 0.22 * sine(4.4 * clock(seconds))), 0.003, 0.3)


def music_box(frequency: float, held: float) -> Wave:
    modes = ((1, 1, 0.32), (2, 0.12, 0.2), (3, 0.1, 0.08), (6.27, 0.22, 0.035))
    return edged(struck(held + 0.4, frequency, modes), 0.001, 0.4)


def bell(frequency: float, held: float) -> Wave:
    """A small steel gong. Its lowest mode is split in two, which makes it shimmer."""
    modes = ((1, 1, 0.4), (1.004, 0.4, 0.4), (2.4, 0.45, 0.16), (3, 0.2, 0.12), (4.5, 0.25, 0.05))
    return edged(struck(held + 0.6, frequency, modes), 0.001, 0.5)


def tower_bell(frequency: float, held: float) -> Wave:
    """It hums an octave under its note. A real one's minor third is left out, to suit any chord."""
    modes = ((0.5, 0.35, 1.1), (1, 1, 0.8), (1.003, 0.3, 0.8), (2, 0.7, 0.5), (3, 0.4, 0.3),
             (4.02, 0.25, 0.18), (5.43, 0.15, 0.08), (6.8, 0.08, 0.05))
    return edged(struck(held + 1.2, frequency, modes), 0.002, 1.1)


def metallophone(frequency: float, held: float) -> Wave:
    """A pair of bronze bars, tuned five hertz apart so that every note shimmers at one speed."""
    modes = ((1, 1, 0.6), (2.76, 0.2, 0.12), (5.4, 0.08, 0.04))
    lower, upper = (struck(held + 0.3, frequency + apart, modes) for apart in (-2, 3))
    return edged(lower + 0.55 * upper, 0.002, 0.3)


def kettle_gong(frequency: float, held: float) -> Wave:
    modes = ((1, 1, 0.13), (1.52, 0.15, 0.04), (2.01, 0.35, 0.08), (3.9, 0.1, 0.02))
    return edged(struck(held + 0.2, frequency, modes), 0.003, 0.18)


def great_gong(frequency: float, held: float) -> Wave:
    modes = ((1, 1, 1.3), (1.02, 0.4, 1.3), (2, 0.6, 0.9), (3, 0.25, 0.5), (4.2, 0.1, 0.2))
    return edged(struck(held + 1.5, frequency, modes), 0.015, 1.5)


def timpani(frequency: float, held: float) -> Wave:
    seconds = min(held, 0.6) + 0.4
    modes = ((1, 1, 0.2), (1.5, 0.5, 0.14), (1.98, 0.35, 0.11), (2.44, 0.18, 0.06))
    return layered((0, edged(struck(seconds, frequency, modes), 0.003, 0.3)),
                   (0, 0.5 * hiss(0.08, 150, 1100)))


def electric_piano(frequency: float, held: float) -> Wave:
    seconds = held + 0.1
    cycles = clock(seconds) * frequency
    bark = (0.1 + 0.22 * decay(seconds, 0.09)) * sine(cycles)
    return edged(sine(cycles + bark) * decay(seconds, 0.5), 0.003, 0.1)


# ---- Synthesisers ----

def pulse(frequency: float, held: float) -> Wave:
    seconds = held + 0.03
    bright = [float(np.sin(np.pi * n * 0.3)) / n for n in range(1, 15)]
    dull = [level * 0.78 ** n for n, level in enumerate(bright)]
    body = closing(sung(frequency, seconds, 0.2, 0.4), bright, dull, 0.1)
    return edged(body * curve(seconds, 1, 0.8, 0.7), 0.006, 0.05)


def buzz(frequency: float, held: float) -> Wave:
    seconds = held + 0.03
    pitch = sung(frequency, seconds, 0.25, 1.5)
    body = closing(pitch, saw(0.9), saw(1.3), 0.15) + 0.5 * tone(pitch * 1.006, saw(1.2))
    return edged(body * curve(seconds, 1, 0.85, 0.75), 0.006, 0.05)


def blip(frequency: float, held: float) -> Wave:
    seconds = held + 0.08
    body = closing(curve(seconds, frequency, frequency), saw(1.1), saw(2.6), 0.03)
    return edged(body * decay(seconds, 0.08), 0.003, 0.06)


# ---- Basses, with enough harmonics to carry on a laptop ----

def round_bass(frequency: float, held: float) -> Wave:
    body = tone(curve(held + 0.03, frequency, frequency), (1, 0.55, 0.25, 0.1, 0.04))
    return edged(body * decay(held + 0.03, 0.7), 0.008, 0.06)


def upright_bass(frequency: float, held: float) -> Wave:
    return edged(struck(held + 0.04, frequency, string_modes(0.2, 0.4)), 0.005, 0.07)


def tuba(frequency: float, held: float) -> Wave:
    seconds = held + 0.03
    body = closing(sung(frequency, seconds, 0, 0.7), [1, 0.9, 0.7, 0.45, 0.25, 0.12, 0.06],
                   [1, 0.6, 0.25, 0.08], 0.12)
    return edged(body * decay(seconds, 0.5), 0.02, 0.07)


def synth_bass(frequency: float, held: float) -> Wave:
    body = closing(curve(held, frequency, frequency), saw(1), saw(1.9), 0.05)
    return edged(body * decay(held, 0.4), 0.004, 0.035)


INSTRUMENTS: dict[str, Instrument] = {play.__name__: play for play in (
    ocarina, flute, clarinet, horn, strings, glass, harp, lute, marimba, celesta, electric_piano,
    oboe, whistle, accordion, organ, dulcimer, pizzicato, vibraphone, music_box, timpani,
    harmonica, bassoon, muted_trumpet, fiddle, banjo, slide_guitar, harpsichord, piano, xylophone,
    cello, trombone, tack_piano, metallophone, kettle_gong, great_gong,
    bell, tower_bell, pulse, buzz, blip, round_bass, upright_bass, tuba, synth_bass)}


# ---- Drums ----

def thump(seconds: float, high: float, low: float) -> Wave:
    """A skin whose pitch drops as it rings."""
    pitch = low + (high - low) * decay(seconds, seconds / 16)
    return edged(tone(pitch, (1, 0.2, 0.05)) * decay(seconds, seconds / 6), 0.0015, seconds / 4)


def hiss(seconds: float, low: float, high: float, attack: float = 0.001) -> Wave:
    return edged(noise(seconds, low, high) * decay(seconds, seconds / 6), attack, seconds / 4)


def knock(frequency: float, seconds: float = 0.1) -> Wave:
    """Wood."""
    modes = ((1, 1, seconds / 7), (2.3, 0.45, seconds / 12), (4.1, 0.2, seconds / 20))
    return edged(struck(seconds, frequency, modes), 0.001, seconds / 4)


def clink(frequency: float, seconds: float) -> Wave:
    """Metal."""
    modes = ((1, 1, seconds / 7), (1.51, 0.5, seconds / 9), (2.76, 0.4, seconds / 12),
             (4.07, 0.15, seconds / 20))
    return edged(struck(seconds, frequency, modes), 0.001, seconds / 4)


DRUMS: dict[str, Callable[[], Wave]] = {
    "kick": lambda: layered((0, thump(0.26, 170, 52)), (0, 0.15 * hiss(0.02, 800, 3500))),
    "frame_drum": lambda: layered((0, thump(0.4, 140, 73)), (0, 0.3 * hiss(0.07, 200, 1200))),
    "tom": lambda: thump(0.3, 210, 123),
    "bongo": lambda: layered((0, thump(0.13, 400, 294)), (0, 0.3 * hiss(0.03, 900, 3500))),
    "snare": lambda: layered((0, 0.6 * thump(0.13, 280, 185)), (0, hiss(0.22, 900, 7000))),
    "clap": lambda: layered((0, 0.6 * hiss(0.04, 900, 4000)), (0.011, 0.7 * hiss(0.04, 800, 4500)),
                            (0.022, hiss(0.2, 900, 5000))),
    "brush": lambda: hiss(0.25, 1200, 6000, 0.01),
    "chuff": lambda: layered((0, hiss(0.17, 500, 3200, 0.012)), (0, 0.5 * hiss(0.1, 3000, 7000))),
    "block": lambda: knock(830),
    "bones": lambda: layered((0, 0.6 * knock(1750, 0.03)), (0.018, knock(1240, 0.05))),
    "swanee": lambda: edged(tone(curve(0.45, 523, 620, 1050, 1397), (1, 0.08)), 0.03, 0.06),
    "anvil": lambda: clink(1568, 0.45),
    "tick": lambda: knock(1976, 0.05),
    "tock": lambda: knock(1319, 0.07),
    "typewriter": lambda: layered((0, 0.3 * knock(520, 0.03)), (0.006, hiss(0.04, 1500, 6500)),
                                  (0.006, 0.4 * clink(2900, 0.04))),
    "carriage": lambda: layered(*((0.022 * tooth, 0.5 * knock(1300 + 60 * tooth, 0.025))
                                  for tooth in range(17)), (0, 0.25 * hiss(0.4, 1500, 5000, 0.2))),
    "tambourine": lambda: layered((0, hiss(0.16, 5000, 9500)), (0.008, 0.25 * clink(5200, 0.18))),
    "gong": lambda: layered((0, clink(147, 3.5)), (0, 0.35 * hiss(3, 300, 2400, 0.12))),
    "hat": lambda: hiss(0.07, 6500, 11000),
    "shaker": lambda: hiss(0.11, 4500, 9000, 0.015),
    "cymbal": lambda: hiss(1.8, 3800, 9500, 0.004),
}
