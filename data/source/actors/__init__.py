"""Draws the hero, the things, the effects and the interface, and lists them in the manifest."""

from pathlib import Path

from manifest import replace_part

from . import (centipede, charger, critters, inspector, marionette, mole, shade, swooper, terrier,
               thief)
from . import echo, glimmer, seedling, water
from . import moth, planter, tin_gardener
from . import (characters, course, effects, enemies, font, glyphs, ground, hazards, hero, interface,
               logo, machinery, pickups, shield_bearer, signals, solids, theatre)

PARTS = {
    "Hero": (hero.sprites,),
    "Things": (course.sprites, pickups.sprites, solids.sprites, hazards.sprites, enemies.sprites,
               shield_bearer.sprites, signals.sprites, characters.sprites, ground.sprites,
               machinery.sprites, charger.sprites, swooper.sprites, centipede.sprites,
               mole.sprites, thief.sprites, critters.sprites, inspector.sprites, terrier.sprites,
               theatre.sprites, shade.sprites, marionette.sprites, echo.sprites,
               seedling.sprites,
               planter.sprites, tin_gardener.sprites, moth.sprites, water.sprites),
    "Effects": (effects.sprites, glimmer.sprites),
    "Interface": (font.sprites, logo.sprites, interface.sprites, glyphs.sprites,
                  characters.portraits),
}


def build(data_dir: Path) -> None:
    path = data_dir / "manifest.ini"
    manifest = path.read_text(encoding="utf-8")
    for heading, sources in PARTS.items():
        sprites = [sprite for source in sources for sprite in source()]
        manifest = replace_part(manifest, heading, (sprite.section() for sprite in sprites))
        for sprite in sprites:
            sprite.save(data_dir)
    logo.save_icons(data_dir)
    path.write_text(manifest, encoding="utf-8")
