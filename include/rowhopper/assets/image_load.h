// Reads pictures from files.
#pragma once

#include "rowhopper/assets/manifest.h"
#include "rowhopper/draw/image.h"

// Each gives an image for image_free, or NULL on failure.
Image *image_load(const char *path, Error *error);
Image *image_load_named(const ManifestSection *section, const char *key, Error *error);
