// Prepares part of an Image for the atlas, with the changes that SDL cannot make as it draws, or
// that its software renderer makes slowly.
#pragma once

#include "rowhopper/draw/image.h"
#include "rowhopper/draw/ink.h"

// `size` is that of the result after any flips, but without its outline. The caller frees it.
Image *variant_new(const Image *image, Rect source, Point size, const Ink *ink);
// What shows within `bounds` of an image at `corner`, turned clockwise about the origin.
Image *variant_turned(const Image *image, Point corner, double degrees, Rect bounds);
CacheKey variant_key(const Image *image, Rect source, Point size, const Ink *ink);
