"""The art and music of the example pack "The Lighthouse Post"."""

from pathlib import Path

from actors.sprite import Sprite
from audio import write_music
from audio.score import read_score

from . import crab, keeper


def build(data_dir: Path) -> None:
    pack = data_dir.parent / "levels/examples/lighthouse"
    for name, frames in {**keeper.strips(), **crab.strips()}.items():
        Sprite(name, frames, file=f"{name}.png").save(pack)
    write_music(pack, "shanty.ogg", read_score(Path(__file__).parent / "shanty.txt"))
