"""The backdrops of world 6: seven places, each drawn once and seen in three seasons."""

from pathlib import Path

from manifest import keys_of, replace_part

from .. import backdrop_section
from ..world import Layer
from . import avenue, cascade, clockwork, folly, glasshouse, orchard, parterre
from .distance import cropped
from .season import SEASONS

PLACES = {"orchard": orchard.draw, "parterre": parterre.draw, "cascade": cascade.draw,
          "folly": folly.draw, "glasshouse": glasshouse.draw, "avenue": avenue.draw,
          "clockwork": clockwork.draw}
SOFT_RAIN = {"air": "air.temple", "air_count": "30", "air_velocity": "-50,280"}
WEATHER = {"cascade_spring": SOFT_RAIN, "cascade_autumn": SOFT_RAIN}


def build(data_dir: Path) -> None:
    """Each theme has a backdrop of its own, and takes the rest from its season's theme."""
    path = data_dir / "manifest.ini"
    manifest = path.read_text(encoding="utf-8")
    sections = []
    for place, draw in PLACES.items():
        for season in SEASONS:
            name = f"{place}_{season.name}"
            keys = keys_of(manifest, f"theme {season.name}") | WEATHER.get(name, {})
            sections.append(f"[theme {name}]\n"
                            + "".join(f"{key} = {value}\n" for key, value in keys.items()))
            for number, whole in enumerate(draw(season), 1):
                layer = Layer(cropped(whole.picture), whole.parallax, whole.drift)
                layer.picture.save(data_dir / "sprites" / name / f"backdrop{number}.png")
                sections.append(backdrop_section(name, number, layer))
    path.write_text(replace_part(manifest, "World 6 backdrops", sections), encoding="utf-8")
