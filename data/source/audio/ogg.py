"""Ogg Vorbis files, through vorbis-tools."""

import subprocess
from pathlib import Path

import numpy as np

from .waves import RATE, Wave


def write_ogg(path: Path, wave: Wave, quality: int) -> None:
    """A fixed serial number makes the same wave give the same bytes."""
    lines = np.atleast_2d(wave)
    path.parent.mkdir(exist_ok=True)
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-chan={len(lines)}", f"--raw-rate={RATE}",
                    f"--quality={quality}", "--serial=1", f"--output={path}", "-"],
                   input=np.round(lines.T * 32767).astype("<i2").tobytes(), check=True)


def read_ogg(path: Path, channels: int) -> Wave:
    raw = subprocess.run(["oggdec", "--quiet", "--raw", "--output=-", str(path)],
                         stdout=subprocess.PIPE, check=True).stdout
    return np.asarray(np.frombuffer(raw, "<i2").reshape(-1, channels).T / 32768)
