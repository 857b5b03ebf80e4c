// Prepares part of an Image for the atlas, with the changes that SDL cannot make as it draws, or
// that its software renderer makes slowly.
#pragma once

#include "rowhopper/draw/image.h"
#include "rowhopper/draw/ink.h"

// `size` is that of the result after any flips, but without its outline. The caller frees it.
Image *variant_new(const Image *image, Rect source, Point size, const Ink *ink);
CacheKey variant_key(const Image *image, Rect source, Point size, const Ink *ink);
