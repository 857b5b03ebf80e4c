"""Synthesises the sound effects and the music, and lists them in the manifest."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from manifest import replace_part

from .effects import all_effects
from .loudness import loudness
from .music import perform
from .ogg import read_ogg, write_ogg
from .score import Score, read_score
from .waves import RATE, Wave

SOUND_QUALITY = 4
PIECES_AT_ONCE = 2  # each holds several copies of itself in memory


def build_sounds(data_dir: Path) -> list[str]:
    sections = []
    for name, effect in all_effects().items():
        file = f"sounds/{name.replace('.', '_')}.ogg"
        write_ogg(data_dir / file, effect.wave(), SOUND_QUALITY)
        sections.append(f"[sound {name}]\nfile = {file}\n"
                        + (f"vary = {effect.vary}\n" if effect.vary else "")
                        + ("tuned = yes\n" if effect.tuned else ""))
    return sections


def figures(loop: Wave) -> str:
    """The seam is the step from the last sample to the first, beside the largest step near it."""
    steps = np.abs(np.diff(np.concatenate((loop[:, -200:], loop[:, :200]), axis=1))).max(axis=0)
    return (f"{loop.shape[1] / RATE:.1f} s, {loudness(loop):.1f} LUFS, "
            f"peak {20 * np.log10(np.abs(loop).max()):.1f} dB, DC {abs(loop.mean()):.5f}, "
            f"seam {steps[199]:.4f} beside {np.delete(steps, 199).max():.4f}")


def write_music(folder: Path, file: str, score: Score) -> None:
    write_ogg(folder / file, perform(score), score.quality)
    print(f"  {file}: {figures(read_ogg(folder / file, 2))}", flush=True)


def build_piece(data_dir: Path, piece: str, part: str, score: Score) -> str:
    name = f"{piece}_{part}" if part else piece
    file = f"music/{name}.ogg"
    write_music(data_dir, file, score)
    return (f"[music {name}]\nfile = {file}\nkey = {score.key}\n"
            + (f"part_of = {piece}\n" if part else ""))


def build_music(data_dir: Path) -> list[str]:
    paths = sorted((Path(__file__).parent / "scores").glob("*.txt"))
    with ProcessPoolExecutor(PIECES_AT_ONCE) as pool:
        jobs = [pool.submit(build_piece, data_dir, path.stem, part, score)
                for path in paths for part, score in read_score(path).parts().items()]
        return [job.result() for job in jobs]


def build(data_dir: Path) -> None:
    sounds, music = build_sounds(data_dir), build_music(data_dir)
    manifest = data_dir / "manifest.ini"
    text = replace_part(manifest.read_text(encoding="utf-8"), "Sounds", sounds)
    manifest.write_text(replace_part(text, "Music", music).rstrip() + "\n", encoding="utf-8")
