"""A named animation, and how it becomes a PNG and a section of the manifest."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image
from png_file import save_png

Pixel = tuple[int, int]

_FOLDERS = {"thing": "things", "spikes": "things", "glyph": "glyphs", "machine": "things"}


@dataclass(frozen=True)
class Sprite:
    """The fields are the manifest's keys, which docs/assets.md explains."""

    name: str
    frames: Sequence[Image.Image]
    fps: int = 10
    loop: bool = True
    anchor: Pixel | None = None
    size: Pixel | None = None
    repeat: tuple[int, int, int, int] | None = None
    neck: Sequence[Pixel] = ()
    file: str = ""
    lazy: bool = False

    def path(self) -> str:
        group = self.name.split(".")[0]
        stem = self.name if group == "spikes" else self.name.removeprefix(f"{group}.")
        return self.file or f"sprites/{_FOLDERS.get(group, group)}/{stem.replace('.', '_')}.png"

    def save(self, data_dir: Path) -> None:
        width, height = self.frames[0].size
        strip = Image.new("RGBA", (width * len(self.frames), height))
        for index, frame in enumerate(self.frames):
            if frame.size != (width, height):
                raise ValueError(f"{self.name}: make frame {index} {width}x{height}, as the first")
            strip.paste(frame, (index * width, 0))
        save_png(strip, data_dir / self.path())

    def section(self) -> str:
        animated = len(self.frames) > 1
        values = {
            "file": self.path(),
            "frames": str(len(self.frames)) if animated else "",
            "fps": str(self.fps) if animated else "",
            "loop": "" if self.loop else "no",
            "anchor": _commas(self.anchor),
            "size": _commas(self.size),
            "repeat": _commas(self.repeat),
            "neck": " ".join(_commas(point) for point in self.neck),
            "lazy": "yes" if self.lazy else "",
        }
        lines = [f"{key} = {value}\n" for key, value in values.items() if value]
        return f"[sprite {self.name}]\n" + "".join(lines)


def _commas(numbers: Sequence[int] | None) -> str:
    return ",".join(str(number) for number in numbers or ())


def write_level_art(folder: Path, package: str, sprites: Iterable[Sprite]) -> None:
    """Saves the sprites, and the art.ini that a map's `art` names."""
    sections = [f"; Written by data/source/rebuild {package}.\n"]
    for sprite in sprites:
        sprite.save(folder)
        sections.append(sprite.section())
    (folder / "art.ini").write_text("\n".join(sections), encoding="utf-8")
