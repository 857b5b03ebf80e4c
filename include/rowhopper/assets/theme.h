// The art of one world, as docs/assets.md lays it out.
#pragma once

#include "rowhopper/assets/image_load.h"
#include "rowhopper/draw/spans.h"
#include "rowhopper/draw/sprite.h"

typedef struct {
    Spans picture;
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
