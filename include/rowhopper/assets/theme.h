// The art of one world, as docs/assets.md lays it out.
#pragma once

#include "rowhopper/assets/image_load.h"
#include "rowhopper/base/row.h"
#include "rowhopper/draw/sprite.h"

enum { BACKDROP_STRIP = 64 };

// What an upright strip of a backdrop holds, so that its clear and hidden parts need not be drawn.
typedef struct {
    short shown_from, shown_to; // the lines between which it is not clear
    short
        solid_from; // this line and all below it are opaque; the image's height if the last is not
} BackdropStrip;

typedef struct {
    Image *image;
    BackdropStrip *strips;
    Colour above; // carries on upwards from an opaque first line; else 0
    Vec parallax;
    double top, drift;
} BackdropLayer;

typedef struct {
    const ManifestSection *section;
    Image *terrain, *tops, *sides;
    Image *relief; // may be NULL
    Colour haze, shadow;
    const Sprite *air; // may be NULL
    int air_count;
    Vec air_velocity;
    BackdropLayer *layers; // the furthest first
    int layer_count;
    int users;
} Theme;

// The bands of `tops` after the three rows', and those of `sides`.
enum { TOP_SLICK = ROW_COUNT, TOP_ONE_WAY, TOP_BANDS };
enum { SIDE_SOLID, SIDE_SLICK, SIDE_BANDS };

// `air` is the sprite that the section names, if there is one. Free the theme even on failure.
bool theme_load(Theme *theme, const Manifest *manifest, const ManifestSection *section,
                const Sprite *air, Error *error);
void theme_free(Theme *theme);
