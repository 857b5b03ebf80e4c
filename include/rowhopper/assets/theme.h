// The art of one world, as docs/assets.md lays it out.
#pragma once

#include "rowhopper/assets/assets.h"
#include "rowhopper/assets/image_load.h"
#include "rowhopper/base/vec.h"
#include "rowhopper/draw/spans.h"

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

// Free it even on failure.
bool theme_load(Theme *theme, const Assets *assets, const ManifestSection *section, Error *error);
void theme_free(Theme *theme);

// NULL or an unknown name gives the manifest's first theme. One that has been given back stays in
// memory only until another has to be loaded.
const Theme *assets_borrow_theme(Assets *assets, const char *name, Error *error);
void assets_return_theme(Assets *assets, const Theme *theme);
