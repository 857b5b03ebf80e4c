"""The sound effects. Tuned ones are in C major, and the game moves them into the music's key."""

from dataclasses import dataclass

import numpy as np

from .harmony import pitch
from .instruments import (Instrument, bell, celesta, clink, glass, harp, hiss, horn, knock,
                          marimba, ocarina, resonant, sung, thump, tower_bell)
from .loudness import loudest_moment
from .waves import (Wave, band, clock, convolved, curve, decay, decibels, edged, hertz, layered,
                    noise, room, samples, sine, tone)

HIGHEST_PEAK = 0.7
LEAD_IN = 0.002
SOFT, HOLLOW, REEDY = (1, 0.2, 0.06), (1, 0, 0.25, 0, 0.08), (1, 0.6, 0.4, 0.25, 0.12, 0.06)


@dataclass(frozen=True)
class Effect:
    level: float  # LUFS at its loudest
    layers: tuple[tuple[float, Wave], ...]  # each with the time that it starts
    vary: float = 0  # semitones either way
    tuned: bool = False
    reverb: float = 0

    def wave(self) -> Wave:
        margin = samples(0.1)  # for the filter, which rings before a sound as well as after it
        wave = np.pad(layered(*self.layers), (margin, samples(0.8)))
        if self.reverb:
            wave += self.reverb * convolved(wave, room(0.68, 3))
        wave = band(wave, 45, 9000)[margin - samples(LEAD_IN):]
        wave *= min(decibels(self.level - loudest_moment(wave)), HIGHEST_PEAK / np.abs(wave).max())
        end = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * decibels(-46))[-1]
        return edged(wave[:end], LEAD_IN, 0.015)


def foley(level: float, *layers: tuple[float, Wave], vary: float = 1, reverb: float = 0) -> Effect:
    return Effect(level, layers, vary=vary, reverb=reverb)


def chime(level: float, *layers: tuple[float, Wave], reverb: float = 0.25) -> Effect:
    return Effect(level, layers, tuned=True, reverb=reverb)


def whoop(seconds: float, *pitches: float, timbre: tuple[float, ...] = SOFT,
          wobble: float = 0) -> Wave:
    """A tone that glides through those frequencies as it dies."""
    frequency = curve(seconds, *pitches) * (1 + wobble * sine(24 * clock(seconds)))
    return edged(tone(frequency, timbre) * decay(seconds, seconds / 2.5), 0.005, seconds / 2)


def whoosh(seconds: float, *centres: float, peak: float = 0.25) -> Wave:
    """Rushing air whose colour glides through those frequencies, loudest `peak` of the way in."""
    centre = curve(seconds, *centres)
    bands = [noise(seconds, middle / 1.3, middle * 1.3) * np.exp(-3 * np.log2(centre / middle) ** 2)
             for middle in np.geomspace(150, 7000, 12)]
    return edged(np.sum(bands, axis=0), seconds * peak, seconds * (1 - peak))


def rattle(seconds: float, count: int, low: float, high: float, metal: bool = False) -> Wave:
    """Pieces that fall one after another, ever fainter."""
    chance = np.random.RandomState(count)
    pieces = []
    for index in range(count):
        frequency = chance.uniform(low, high)
        piece = clink(frequency, 0.2) if metal else knock(frequency, 0.06)
        pieces.append(((index + chance.uniform(0, 0.7)) / count * seconds,
                       piece * chance.uniform(0.5, 1) * 0.2 ** (index / count)))
    return layered(*pieces)


def tune(instrument: Instrument, notes: str, gap: float, last: float = 0.1) -> Wave:
    """Those notes in turn, the last of them held."""
    names = notes.split()
    return layered(*((gap * index, instrument(hertz(pitch(name)),
                                              last if index == len(names) - 1 else gap))
                     for index, name in enumerate(names)))


def ping(note: str, seconds: float, instrument: Instrument = celesta) -> Wave:
    """One note, damped."""
    wave = instrument(hertz(pitch(note)), seconds)[:samples(seconds)]
    return edged(wave * decay(seconds, seconds / 3.5), 0.001, seconds / 2)


def hero_effects() -> dict[str, Effect]:
    return {
        "step": foley(-32, (0, thump(0.06, 260, 150)), (0, 0.7 * hiss(0.06, 600, 2600, 0.004))),
        "climb": foley(-30, (0, hiss(0.05, 900, 3200, 0.004)), (0, 0.4 * knock(330, 0.05)),
                       (0.035, 0.5 * hiss(0.05, 1300, 3800, 0.004)), vary=1.5),
        "jump": foley(-21, (0, whoop(0.15, 250, 430, 560)), (0, 0.4 * whoosh(0.12, 700, 1800))),
        "land": foley(-21, (0, thump(0.16, 210, 85)), (0, 0.8 * hiss(0.13, 300, 1900, 0.003))),
        "hop": chime(-21, (0, 0.7 * whoosh(0.14, 900, 2400, 1300)),
                     (0, 0.4 * whoop(0.05, 260, 390)),
                     (0.02, ping("c5", 0.2, marimba)), reverb=0),
        "blocked": foley(-19, (0, knock(190, 0.14)),
                         (0, 0.5 * whoop(0.12, 200, 140, timbre=HOLLOW)),
                         (0.075, 0.6 * knock(160, 0.12)), vary=0.5),
        "turn": foley(-29, (0, whoosh(0.11, 2400, 1300, peak=0.1)),
                      (0, 0.1 * whoop(0.07, 900, 1200))),
        "bonk": foley(-22, (0, knock(390, 0.13)), (0, 0.6 * thump(0.1, 300, 170))),
        "slide": foley(-23, (0, whoosh(0.42, 2200, 1200, 600, peak=0.06)),
                       (0, 0.25 * rattle(0.3, 14, 500, 1400))),
        "dash": foley(-17, (0, whoosh(0.27, 900, 3000, 1500, 600, peak=0.12)),
                      (0, 0.5 * thump(0.14, 240, 90)), (0, 0.2 * whoop(0.2, 400, 1000, 700))),
        "wall_run": foley(-23, (0, whoosh(0.3, 600, 1500, 2300)),
                          (0, 0.4 * rattle(0.15, 3, 350, 600))),
        "wall_jump": foley(-22, (0, knock(300, 0.08)), (0.01, 0.7 * whoosh(0.16, 1000, 2600))),
        "grab": foley(-26, (0, thump(0.07, 330, 200)), (0.005, hiss(0.08, 900, 3300, 0.003))),
        "mantle": foley(-24, (0, hiss(0.07, 700, 2600, 0.005)),
                        (0.03, 0.5 * whoop(0.12, 290, 350, 470)),
                        (0.1, 0.5 * thump(0.06, 260, 160))),
        "attack": foley(-20, (0, whoosh(0.19, 700, 3400, 1100, peak=0.35)),
                        (0.02, 0.15 * whoop(0.14, 500, 900, 400)), vary=1.5),
        "die": foley(-14, (0, thump(0.3, 220, 62)), (0, 0.7 * hiss(0.22, 400, 2800)),
                     (0, 0.4 * whoop(0.11, 700, 1150, 900, timbre=REEDY)),
                     (0.09, 0.5 * whoop(0.4, 780, 520, 300, 150, timbre=HOLLOW, wobble=0.04)),
                     vary=0.6, reverb=0.2),
        "respawn": chime(-21, (0, 0.6 * whoosh(0.22, 500, 2600, peak=0.7)),
                         (0.04, tune(marimba, "g4 c5 g5", 0.055))),
        "near_miss": foley(-21, (0, whoosh(0.24, 3600, 2600, 800, peak=0.3)),
                           (0.03, 0.2 * whoop(0.2, 1500, 1400, 950))),
    }


def reward_effects() -> dict[str, Effect]:
    return {
        "coin": chime(-21, (0, 0.6 * ping("g5", 0.08)), (0.045, ping("c6", 0.34)),
                      (0, 0.1 * clink(2093, 0.06)), reverb=0.12),
        "gem": chime(-14, (0, tune(celesta, "c5 g5 c6 e6 g6 c7", 0.06, 0.25)),
                     (0, 0.3 * tune(glass, "c5", 0, 0.4)), (0.1, 0.3 * tune(glass, "e5", 0, 0.3))),
        "refill": chime(-19, (0, 0.6 * whoop(0.1, 520, 1570)), (0.05, ping("g6", 0.3)),
                        (0.09, 0.5 * ping("d6", 0.3))),
        "checkpoint": chime(-16, (0, 0.6 * whoosh(0.3, 400, 1500)),
                            (0.02, tune(harp, "c4 g4 c5 e5", 0.05)), (0.22, 0.7 * ping("g5", 0.8))),
        "finish": chime(-13, (0, tune(ocarina, "g4 c5 e5 g5 e5 g5 c6", 0.095, 0.6)),
                        (0, 0.7 * tune(harp, "c3 g3 c4 e4 g4 c5", 0.095)),
                        (0.57, 0.3 * tune(horn, "e4", 0, 0.6)),
                        (0.57, 0.3 * tune(horn, "g4", 0, 0.6)),
                        (0.57, 0.35 * tune(celesta, "c6 e6 g6 c7", 0.07)),
                        (0.57, 0.8 * thump(0.3, 150, 65))),
        "magnet": chime(-16, (0, whoop(0.45, 131, 262, 262, timbre=REEDY, wobble=0.05)),
                        (0.1, 0.6 * tune(marimba, "c5 g5 c5 g5 c6", 0.055))),
        "shield": chime(-16, (0, 0.5 * whoop(0.2, 200, 523)),
                        (0.05, 0.5 * tune(glass, "c5", 0, 0.2)),
                        (0.1, 0.4 * tune(glass, "g5", 0, 0.2)), (0.14, 0.5 * ping("e6", 0.5))),
        "multiplier": chime(-16, (0, tune(marimba, "c5 e5 d5 g5 e5 a5", 0.05)),
                            (0.3, ping("c6", 0.5))),
        "shield_break": foley(-15, (0, thump(0.18, 260, 100)), (0, 0.7 * hiss(0.2, 1500, 6000)),
                              (0, 0.6 * rattle(0.3, 11, 1100, 2700, metal=True)),
                              (0.02, 0.4 * whoop(0.3, 780, 260)), reverb=0.2),
    }


def thing_effects() -> dict[str, Effect]:
    return {
        "switch": chime(-18, (0, knock(700, 0.05)), (0.06, knock(330, 0.1)),
                        (0.08, 0.5 * tune(marimba, "g5 c6", 0.08)), reverb=0.1),
        "door": foley(-19, (0, whoosh(0.4, 180, 300, 420)), (0, 0.4 * rattle(0.36, 12, 250, 520)),
                      (0.33, 0.8 * thump(0.22, 170, 75)), vary=0.5, reverb=0.15),
        "spring": foley(-17, (0, whoop(0.42, 150, 380, 480, 540, timbre=HOLLOW, wobble=0.1)),
                        (0, 0.6 * knock(240, 0.08))),
        "crack": foley(-22, (0, hiss(0.05, 900, 4200)), (0, rattle(0.26, 7, 500, 1500)), vary=2),
        "crumble": foley(-20, (0, 0.7 * thump(0.2, 170, 75)), (0, hiss(0.5, 180, 1300, 0.01)),
                         (0.02, 0.7 * rattle(0.45, 16, 220, 900)), vary=2),
        "smash": foley(-17, (0, thump(0.18, 230, 90)), (0, hiss(0.16, 600, 3800)),
                       (0.01, rattle(0.28, 9, 300, 1100)), vary=1.5, reverb=0.1),
        "rumble": foley(-18, (0, 0.4 * clink(880, 0.3)), (0.12, 0.4 * clink(880, 0.4)),
                        (0, whoosh(0.9, 150, 230, 300)), (0.1, 0.6 * rattle(0.7, 10, 150, 260)),
                        vary=0.5),
        "creak": foley(-25, (0, 0.6 * whoop(0.3, 190, 260, 230, 310, timbre=HOLLOW, wobble=0.12)),
                       (0, rattle(0.26, 11, 380, 620)), vary=2.5),
        "clunk": foley(-20, (0, thump(0.16, 190, 80)), (0, 0.8 * knock(260, 0.09)),
                       (0.04, 0.3 * rattle(0.16, 4, 700, 1300, metal=True)), vary=1.5),
        "roll": foley(-26, (0, knock(210, 0.08)), (0, 0.6 * whoosh(0.18, 170, 240, 190)), vary=2),
        "stomp": foley(-17, (0, thump(0.14, 280, 100)), (0, 0.5 * hiss(0.07, 500, 2400)),
                       (0.02, 0.7 * whoop(0.2, 420, 230, 480, 720, timbre=HOLLOW)), vary=1.5),
        "defeat": foley(-17, (0, knock(420, 0.08)), (0, 0.8 * hiss(0.14, 700, 3200)),
                        (0.02, 0.6 * whoop(0.24, 900, 640, 240, wobble=0.07)), vary=1.5),
        "damage": foley(-17, (0, knock(330, 0.1)), (0, 0.7 * thump(0.12, 240, 110)),
                        (0.03, 0.5 * whoop(0.2, 760, 520, 600, wobble=0.09)), vary=1.5),
        "deflect": foley(-19, (0, ping("f#6", 0.22, clink)), (0, 0.6 * knock(900, 0.04)), vary=1),
        "tell": foley(-19, (0, whoop(0.09, 520, 700, timbre=REEDY, wobble=0.05)),
                      (0.11, whoop(0.13, 660, 990, timbre=REEDY, wobble=0.05)), vary=0.5),
        "leap": foley(-21, (0, whoop(0.22, 140, 300, 250, timbre=REEDY, wobble=0.08)),
                      (0, 0.5 * whoosh(0.2, 500, 1300)), vary=1.5),
        "spit": foley(-19, (0, whoop(0.06, 280, 900)),
                      (0.02, 0.8 * whoosh(0.17, 2800, 900, peak=0.1)),
                      (0.04, 0.4 * whoop(0.13, 800, 380)), vary=1.5),
        "speak": chime(-24, (0, whoop(0.07, 480, 523, 523, timbre=HOLLOW)),
                       (0.06, 0.8 * whoop(0.1, 620, 659, 659, timbre=HOLLOW)), reverb=0.08),
        "quake": foley(-17, (0, thump(0.35, 150, 55)), (0, whoosh(0.8, 220, 160, 150, peak=0.08)),
                       (0.16, 0.6 * thump(0.3, 120, 55)), (0.05, 0.35 * rattle(0.6, 13, 160, 480)),
                       reverb=0.15),
        "key": chime(-17, (0, 0.5 * rattle(0.12, 4, 2200, 3400, metal=True)),
                     (0.05, tune(celesta, "e5 a5 e6", 0.07, 0.2))),
        "unlock": chime(-17, (0, 0.5 * rattle(0.1, 3, 1300, 2000, metal=True)),
                        (0.12, knock(620, 0.05)), (0.19, knock(280, 0.12)),
                        (0.19, 0.7 * thump(0.18, 200, 85)),
                        (0.26, 0.5 * tune(celesta, "g5 c6", 0.08)), reverb=0.15),
    }


def ground_effects() -> dict[str, Effect]:
    return {
        "motor": foley(-20, (0, knock(210, 0.1)), (0, 0.6 * thump(0.15, 160, 80)),
                       (0.04, 0.5 * whoop(0.4, 70, 120, 140, timbre=REEDY, wobble=0.06)),
                       (0.06, 0.3 * rattle(0.35, 8, 300, 500)), vary=0.5),
        "gust": foley(-27, (0, whoosh(1.2, 350, 620, 480, 330, peak=0.3)),
                      (0, 0.25 * whoosh(1.1, 1100, 1700, 1000, peak=0.4)), vary=2),
        "skid": foley(-30, (0, whoosh(0.26, 4200, 3600, peak=0.3)),
                      (0, 0.15 * rattle(0.18, 6, 2600, 3800, metal=True)), vary=1),
        "break": foley(-15, (0, thump(0.24, 210, 62)), (0, hiss(0.2, 400, 3600)),
                       (0, 0.7 * knock(480, 0.07)), (0.03, 0.8 * rattle(0.45, 15, 260, 1300)),
                       vary=1.5, reverb=0.12),
        "secret": chime(-19, (0, 0.4 * whoosh(0.4, 500, 1900)),
                        (0.05, tune(celesta, "d5 e5 a5 g5 d6", 0.075, 0.3))),
    }


def creature_effects() -> dict[str, Effect]:
    return {
        "snort": foley(-17, (0, whoosh(0.16, 1500, 700, peak=0.15)),
                       (0.18, whoosh(0.14, 1600, 800, peak=0.15)),
                       (0.3, 0.8 * whoop(0.4, 190, 240, 200, timbre=REEDY, wobble=0.09))),
        "gallop": foley(-22, (0, knock(240, 0.06)), (0.05, 0.7 * knock(300, 0.06)),
                        (0.1, thump(0.09, 200, 90)), vary=1.5),
        "crash": foley(-15, (0, thump(0.3, 200, 55)), (0, knock(310, 0.14)),
                       (0.14, 0.25 * whoop(0.5, 1300, 1100, 1250, 900, wobble=0.06)), reverb=0.15),
        "screech": foley(-20, (0, whoop(0.5, 1300, 2100, 1900, 1350, timbre=REEDY, wobble=0.03)),
                         (0, 0.3 * whoosh(0.45, 3000, 2200)), reverb=0.25),
        "swoop": foley(-23, (0, whoosh(0.6, 2200, 1100, 500, peak=0.5))),
        "skitter": foley(-27, (0, rattle(0.3, 12, 1300, 2600)), vary=2),
        "dig": foley(-24, *((0.09 * scrape, hiss(0.08, 400, 2200, 0.01)) for scrape in range(4))),
        "tremor": foley(-18, (0, whoosh(0.8, 150, 200, 330, peak=0.8)),
                        *((0.11 * beat, (0.3 + 0.1 * beat) * thump(0.1, 170 + 15 * beat, 90))
                          for beat in range(7)), vary=0.5),
        "burst": foley(-16, (0, thump(0.22, 240, 70)), (0, hiss(0.25, 300, 2400)),
                       (0.02, 0.5 * whoop(0.14, 300, 760, timbre=HOLLOW)),
                       (0.12, 0.5 * rattle(0.35, 10, 200, 700))),
        "snicker": foley(-23, *((0.065 * note, whoop(0.06, 1150 - 90 * note, 900 - 90 * note,
                                                     timbre=REEDY)) for note in range(3)), vary=2),
        "scamper": foley(-31, (0, rattle(0.22, 5, 350, 600)), (0, 0.5 * whoosh(0.2, 1800, 2600))),
        "croak": foley(-28, (0, whoop(0.09, 210, 260, timbre=REEDY, wobble=0.2)),
                       (0.11, whoop(0.12, 250, 330, timbre=REEDY, wobble=0.2)), vary=3),
        "mew": foley(-28, (0, whoop(0.36, 620, 930, 860, 600, timbre=REEDY)), vary=2),
        "squeak": foley(-31, (0, whoop(0.05, 2900, 3600)), (0.08, whoop(0.06, 3500, 2700)), vary=3),
        "flutter": foley(-28, *((0.07 * beat, 0.8 ** beat * hiss(0.06, 500, 2400, 0.008))
                                for beat in range(6)), vary=3),
    }


def boss_effects() -> dict[str, Effect]:
    return {
        "warn": chime(-16, (0, whoop(0.16, 392, 440, 440, timbre=REEDY)),
                      (0.17, whoop(0.34, 523, 587, 587, timbre=REEDY)),
                      (0, 0.5 * whoosh(0.6, 200, 700, peak=0.8)), reverb=0.12),
        "slam": foley(-13, (0, thump(0.5, 170, 48)), (0, 0.7 * hiss(0.25, 200, 2400)),
                      (0, 0.6 * knock(240, 0.1)), (0.05, 0.6 * rattle(0.6, 17, 180, 900)),
                      reverb=0.2),
        "roar": foley(-14, (0, whoop(1.2, 70, 124, 116, 92, 62, timbre=REEDY, wobble=0.09)),
                      (0, 0.6 * whoop(1.1, 106, 186, 172, 96, timbre=REEDY, wobble=0.12)),
                      (0, 0.8 * whoosh(1.2, 260, 760, 520, 220)), reverb=0.3),
        "chug": foley(-23, (0, thump(0.12, 130, 62)), (0, 0.6 * hiss(0.11, 350, 1700, 0.01)),
                      (0.09, 0.2 * clink(620, 0.07)), vary=0.7),
        "whistle": foley(-17, *((0, whoop(0.8, note * 0.8, note, note, note * 1.06, timbre=HOLLOW))
                                for note in (587, 698, 880)),
                         (0, whoosh(0.8, 1800, 3400)),
                         (0, whoop(0.9, 60, 110, 190, timbre=REEDY, wobble=0.15)), vary=0,
                         reverb=0.25),
        "grind": foley(-14, (0, thump(0.3, 220, 60)), (0, clink(930, 0.4)),
                       (0, 0.6 * whoop(0.55, 1500, 2100, 1900, 700, timbre=REEDY, wobble=0.08)),
                       (0, 0.7 * rattle(0.5, 26, 900, 3200, metal=True)), reverb=0.2),
        "blast": foley(-16, (0, whoosh(0.6, 400, 1800, 900, 500, peak=0.12)),
                       (0, 0.7 * thump(0.25, 140, 60)), (0.05, 0.25 * rattle(0.45, 12, 1400, 3000)),
                       reverb=0.12),
    }


def magpie_effects() -> dict[str, Effect]:
    def chack(high: float) -> Wave:
        return layered((0, whoop(0.06, high, 1.15 * high, 0.7 * high, timbre=REEDY, wobble=0.1)),
                       (0, 0.8 * hiss(0.05, 1500, 4500, 0.003)))

    return {
        "chatter": foley(-17, *((0.075 * beat, chack(high)) for beat, high in
                                enumerate((980, 1120, 1100, 1060, 1010, 940, 1250))), reverb=0.15),
        "squawk": foley(-16, (0, whoop(0.3, 800, 1500, 1300, 700, timbre=REEDY, wobble=0.12)),
                        (0, 0.5 * hiss(0.2, 1400, 4200, 0.005)), (0.3, 0.6 * chack(760)),
                        reverb=0.15),
        "cutlery": foley(-21, (0, rattle(0.35, 9, 1900, 3600, metal=True)),
                         (0, 0.6 * whoosh(0.3, 900, 2600))),
        "twang": foley(-18, (0, rattle(0.12, 6, 500, 1100)),
                       (0.02, 0.6 * whoop(0.45, 310, 300, 290, timbre=REEDY, wobble=0.14))),
    }


def railway_effects() -> dict[str, Effect]:
    def joint(low: float) -> Wave:
        """A wheel on a rail joint, heard through the floor."""
        return edged(layered((0, thump(0.12, 1.5 * low, low)),
                             (0, 0.5 * knock(2.4 * low, 0.07)),
                             (0, 0.6 * hiss(0.08, 300, 1300, 0.004))), 0.006)

    def pipe(note: str, seconds: float) -> Wave:
        """It sounds flat until the steam is up."""
        frequency = hertz(pitch(note))
        body = tone(sung(frequency, seconds, 0.1, 2), (1, 0.25, 0.2, 0.05))
        return edged(body + 0.5 * noise(seconds, frequency, 2 * frequency), 0.04, seconds / 3)

    def yap(high: float) -> Wave:
        return layered((0, whoop(0.11, 0.6 * high, high, 0.85 * high, 0.5 * high, timbre=REEDY,
                                 wobble=0.03)), (0, 0.6 * hiss(0.09, 1100, 3200, 0.008)))

    pea = sine(34 * clock(0.5))
    trill = edged(tone(curve(0.5, 2050, 2250, 2250, 2200, 2100) * (1 + 0.045 * pea), SOFT)
                  * (1 + 0.5 * pea) + 0.4 * noise(0.5, 1800, 3600), 0.012, 0.08)
    return {
        "signal_bell": chime(-17, (0, 0.85 * ping("c6", 0.45, bell)), (0.2, ping("c6", 0.7, bell)),
                             reverb=0.12),
        "whoosh": foley(-19, (0, whoosh(0.55, 1500, 1900, 700, 330, peak=0.35)),
                        (0.1, 0.6 * whoosh(0.4, 260, 150))),
        "clatter": foley(-33, (0, 0.65 * joint(135)), (0.12, joint(112)),
                         (0.4, 0.5 * joint(130)), (0.52, 0.8 * joint(106)), vary=0.7),
        "steam_whistle": chime(-17, *((start, pipe(note, seconds))
                                      for start, seconds in ((0, 0.24), (0.32, 1))
                                      for note in ("e5", "g5", "a5", "c6")), reverb=0.35),
        "hiss": foley(-23, (0, whoosh(1.1, 4600, 3800, 3200, 2200, peak=0.04)),
                      (0, 0.4 * knock(310, 0.06)),
                      (0.05, 0.06 * whoop(0.7, 1900, 1850, 1700, wobble=0.01))),
        "uncouple": foley(-17, (0, 0.6 * clink(1150, 0.12)), (0.09, clink(410, 0.35)),
                          (0.09, thump(0.2, 190, 75)),
                          (0.16, 0.4 * rattle(0.35, 8, 800, 1700, metal=True)),
                          (0.2, 0.45 * whoosh(0.45, 4000, 2600, peak=0.08)), reverb=0.12),
        "pea_whistle": foley(-20, (0, edged(trill[:samples(0.1)], release=0.03)), (0.15, trill),
                             vary=0.5, reverb=0.1),
        "yap": foley(-20, (0, yap(900)), (0.16, 0.9 * yap(1000)), vary=1.5),
    }


def sorter_effects() -> dict[str, Effect]:
    return {
        "stamp": foley(-14, (0, 0.5 * knock(720, 0.04)), (0.03, thump(0.32, 210, 58)),
                       (0.03, 0.8 * knock(270, 0.1)), (0.03, 0.8 * hiss(0.09, 700, 3600)),
                       (0.22, 0.25 * whoop(0.08, 260, 620, timbre=HOLLOW)), reverb=0.15),
        "jam": foley(-15, *((0.012 * tooth * (tooth + 3), knock(900 - 90 * tooth, 0.06))
                            for tooth in range(6)),
                     (0, 0.5 * whoop(0.6, 240, 190, 110, 60, timbre=REEDY, wobble=0.15)),
                     (0.56, thump(0.2, 200, 70)), (0.56, 0.6 * clink(520, 0.25)),
                     (0.62, 0.5 * whoop(0.4, 330, 560, 600, timbre=HOLLOW, wobble=0.12)),
                     vary=0.5, reverb=0.12),
        "ding": chime(-17, (0, 0.4 * knock(1500, 0.03)), (0, ping("g6", 1, bell)), reverb=0.15),
        "chute": foley(-21, (0, 0.6 * knock(380, 0.06)), (0.02, whoosh(0.45, 2400, 1300, 600)),
                       (0.04, 0.3 * rattle(0.32, 9, 400, 900)),
                       (0.36, 0.6 * whoop(0.09, 210, 480, timbre=HOLLOW)), vary=1.5),
    }


def lamp_effects() -> dict[str, Effect]:
    # The flame spits ever faster, so that the ear can tell when it will go out.
    spits = (0, 0.17, 0.31, 0.42, 0.51, 0.58, 0.63)
    return {
        "lamp_on": chime(-19, (0, thump(0.16, 180, 80)), (0, 0.6 * knock(300, 0.07)),
                         (0.04, 0.7 * whoosh(0.55, 250, 900, 1400, peak=0.3)),
                         (0.08, 0.16 * tune(glass, "c5", 0, 0.25)),
                         (0.14, 0.1 * tune(glass, "g5", 0, 0.2)), reverb=0.15),
        "gutter": foley(-17, *((at, hiss(0.11, 700, 3800, 0.004)) for at in spits),
                        *((at, 0.5 * whoop(0.08, 880 - 700 * at, 620 - 500 * at, timbre=HOLLOW))
                          for at in spits),
                        (0, 0.4 * whoosh(0.75, 700, 420, 200, peak=0.6)),
                        (0.66, 0.6 * thump(0.09, 200, 90)), vary=0),
        "lamp_lift": foley(-22, (0, 0.6 * clink(1250, 0.14)), (0.08, 0.4 * clink(1650, 0.2)),
                           (0.02, 0.3 * whoop(0.14, 900, 1300, timbre=REEDY, wobble=0.04)),
                           (0, 0.7 * whoosh(0.26, 350, 900))),
        "castors": foley(-27, (0, whoosh(0.36, 190, 260, 200, peak=0.4)),
                         (0, 0.5 * rattle(0.32, 10, 260, 420)),
                         (0.12, 0.12 * whoop(0.12, 1500, 1900, 1750, wobble=0.02)), vary=1.5),
    }


def audience_effects() -> dict[str, Effect]:
    chance = np.random.RandomState(5)

    def clapper(start: float, gap: float, colour: float) -> Wave:
        """Each pair of hands has its own pace and pitch, and tires in its own time."""
        times = np.arange(start, chance.uniform(1.3, 2.4), gap)
        clap = hiss(0.06, colour, 2.6 * colour)
        return layered(*((at + chance.uniform(0, 0.03), clap * chance.uniform(0.5, 1) * (2.6 - at))
                         for at in times))

    def breath(high: float) -> Wave:
        pitches = curve(0.5, high, 1.3 * high, 1.4 * high)
        return edged(tone(pitches, resonant(1.3 * high, 1.8, 750, 1150)), 0.12, 0.3)

    return {
        "applause": foley(-19, *((0, clapper(0.015 * seat, chance.uniform(0.16, 0.27),
                                             chance.uniform(600, 1700))) for seat in range(24)),
                          reverb=0.4),
        "gasp": foley(-20, (0, whoosh(0.5, 800, 1300, 1700)),
                      *((0.008 * seat, 0.07 * breath(chance.uniform(130, 340)))
                        for seat in range(14)), reverb=0.4),
        "whisper": foley(-27, (0, 0.5 * hiss(0.05, 500, 1800)), (0.03, whoosh(0.24, 5200, 6000)),
                         (0.3, 0.7 * whoosh(0.14, 1100, 2000)), (0.42, whoosh(0.16, 3200, 2800)),
                         (0.57, 0.6 * whoosh(0.13, 1700, 1000)),
                         (0.68, 0.8 * whoosh(0.3, 5600, 4600)), vary=1.5, reverb=0.3),
    }


def puppet_effects() -> dict[str, Effect]:
    def hah(high: float, seconds: float) -> Wave:
        voice = tuple(resonant(high, 1.1, 850, 1500))
        return layered((0, 0.5 * hiss(0.06, 900, 3000, 0.01)),
                       (0.02, whoop(seconds, high, 1.12 * high, 0.8 * high, timbre=voice,
                                    wobble=0.04)))

    return {
        "boing": foley(-18, (0, 0.6 * knock(200, 0.07)),
                       (0, whoop(0.6, 110, 250, 290, 310, 320, timbre=REEDY, wobble=0.16)), vary=2),
        "rattle": foley(-22, (0, rattle(0.3, 8, 600, 1500)),
                        (0.14, 0.7 * rattle(0.26, 6, 450, 1100)), vary=2),
        "snip": foley(-17, (0, 0.6 * whoosh(0.07, 3000, 5500, peak=0.8)), (0.06, clink(2500, 0.07)),
                      (0.06, 0.6 * knock(1100, 0.03)),
                      (0.08, 0.5 * whoop(0.3, 760, 620, 300, timbre=REEDY, wobble=0.05))),
        "cackle": foley(-17, (0, hah(400, 0.2)),
                        *((0.24 + 0.115 * beat, hah(540 - 40 * beat, 0.09)) for beat in range(5)),
                        (0.83, hah(320, 0.36)), reverb=0.3),
    }


def garden_effects() -> dict[str, Effect]:
    def drops(seconds: float, count: int, low: float, high: float) -> Wave:
        """Each drop traps a bubble, whose note rises as it nears the surface."""
        chance = np.random.RandomState(count)
        return layered(*(((index + chance.uniform(0, 0.8)) / count * seconds,
                          whoop(0.05, note, 1.7 * note, timbre=(1,)) * 0.3 ** (index / count))
                         for index, note in enumerate(chance.uniform(low, high, count))))

    return {
        # It is heard once for each row that a change crosses, so it is over in about that time.
        "ripple": chime(-20, (0, 0.5 * ping("g5", 0.15)), (0.04, 0.7 * ping("c6", 0.2)),
                        (0.08, ping("g6", 0.4)), (0, 0.25 * whoosh(0.35, 2500, 5200))),
        "water": foley(-22, (0, 0.7 * whoosh(0.7, 2600, 3600, 3000)),
                       (0.05, 0.5 * drops(0.6, 15, 700, 1700))),
        "grow": chime(-17, (0, 0.6 * tune(harp, "c4 e4 g4 a4 c5 d5 e5 g5 c6", 0.05, 0.2)),
                      (0, 0.3 * whoop(0.45, 131, 196, 262, timbre=HOLLOW, wobble=0.08)),
                      (0.15, 0.6 * whoosh(0.6, 1500, 4200, 3400, peak=0.5))),
        "timber": foley(-16, (0, 0.4 * whoop(0.35, 260, 220, 150, timbre=REEDY, wobble=0.14)),
                        (0, 0.6 * rattle(0.25, 8, 350, 800)), (0.1, 0.4 * whoosh(0.3, 2400, 900)),
                        (0.3, thump(0.4, 160, 55)), (0.3, 0.7 * knock(190, 0.16)),
                        (0.32, 0.6 * hiss(0.5, 900, 4200, 0.01)), vary=0.7, reverb=0.15),
        "splash": foley(-19, (0, 0.7 * whoop(0.1, 190, 420)), (0, hiss(0.4, 700, 5200, 0.012)),
                        (0.08, 0.35 * drops(0.36, 8, 600, 1500)), vary=2),
        "freeze": chime(-20, (0, 0.6 * whoosh(0.55, 2200, 4200, 6200, peak=0.5)),
                        (0, 0.4 * rattle(0.45, 19, 2600, 5200, metal=True)),
                        (0.1, 0.35 * tune(celesta, "e7 d7 a6 e6", 0.08))),
    }


def clockwork_effects() -> dict[str, Effect]:
    def ratchet(low: float) -> Wave:
        """One turn of a key."""
        return layered(*((0.032 * tooth, clink(low + 70 * tooth, 0.04) + knock(low / 2, 0.04))
                         for tooth in range(6)))

    def call(note: str, seconds: float) -> Wave:
        return layered((0, tune(ocarina, note, 0, seconds)), (0, 0.3 * hiss(0.05, 600, 2400)))

    return {
        "wind_up": foley(-22, (0, 0.8 * ratchet(1500)), (0.28, ratchet(1750))),
        "rust": foley(-21, (0, 0.5 * whoop(0.45, 820, 1010, 760, 520, timbre=REEDY, wobble=0.09)),
                      (0, 0.6 * whoosh(0.45, 1700, 800)), (0.38, 0.7 * clink(310, 0.2)),
                      (0.4, 0.3 * rattle(0.25, 6, 1200, 2600)), vary=1.5),
        # A note played backwards, and then its repeats.
        "echo": chime(-21, (0, 0.7 * ping("g5", 0.25)[::-1]),
                      *((0.24 + 0.15 * again, 0.5 ** again * ping("c6", 0.2))
                        for again in range(4)), reverb=0.35),
        "tick_tock": foley(-22, (0, knock(1320, 0.07)), (0, 0.3 * clink(2640, 0.06)),
                           (0.25, knock(880, 0.1)), (0.25, 0.4 * knock(330, 0.09)), vary=0,
                           reverb=0.15),
        "chime": chime(-15, (0, 0.4 * knock(620, 0.04)), (0, ping("c4", 2.2, tower_bell))),
        "cuckoo": chime(-17, (0, 0.5 * knock(700, 0.04)), (0.03, call("g5", 0.11)),
                        (0.27, call("e5", 0.22)), reverb=0.2),
    }


def menu_effects() -> dict[str, Effect]:
    return {
        "menu.move": chime(-27, (0, ping("g5", 0.09, marimba)), reverb=0),
        "menu.adjust": chime(-24, (0, ping("c6", 0.08, marimba)), (0, 0.4 * knock(520, 0.04)),
                             reverb=0),
        "menu.choose": chime(-21, (0, ping("c5", 0.15, marimba)), (0.055, ping("g5", 0.3)),
                             reverb=0.12),
        "menu.back": chime(-23, (0, ping("e5", 0.12, marimba)), (0.06, ping("a4", 0.22, marimba)),
                           reverb=0.1),
        "menu.refuse": foley(-21, (0, whoop(0.09, 220, 208, timbre=HOLLOW)),
                             (0.1, whoop(0.14, 208, 175, timbre=HOLLOW)), vary=0),
    }


def all_effects() -> dict[str, Effect]:
    return {**hero_effects(), **reward_effects(), **thing_effects(), **ground_effects(),
            **creature_effects(), **boss_effects(), **magpie_effects(), **railway_effects(),
            **sorter_effects(), **lamp_effects(), **audience_effects(), **puppet_effects(),
            **garden_effects(), **clockwork_effects(), **menu_effects()}
