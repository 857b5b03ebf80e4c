// Reads a [sprite NAME] section of the manifest.
#pragma once

#include "rowhopper/assets/image_load.h"
#include "rowhopper/draw/sprite.h"

// Free it even on failure.
bool sprite_load(Sprite *sprite, const ManifestSection *section, Error *error);
void sprite_free(Sprite *sprite);
