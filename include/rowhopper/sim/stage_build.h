// Compiles a Level into a Stage, applying the game's rules and reporting what breaks them.
#pragma once

#include "rowhopper/level/level.h"
#include "rowhopper/sim/stage.h"

// {0} suits an ordinary level.
typedef struct {
    const char *solid; // stage_load only: the layer to give to level_make_solid, or NULL
    bool has_at;       // start in this cell, by Tiled's numbers, rather than at the start object
    int at_column, at_line;
    Row at_row;
    bool exit_optional;
    bool open_ends; // an endless chunk: no walls at its ends, and it needs no start or exit
    bool thorough;  // also warn of what plays, but is probably not meant
} StageOptions;

// Reports every mistake, and is false if one was an error. The Stage is then empty.
bool stage_build(Stage *stage, const Level *level, StageOptions options, Report *report);

// Calls level_read, then stage_build. Free both either way; on failure the Level still lists its
// files.
bool stage_load(Stage *stage, Level *level, const char *path, StageOptions options, Report *report);

// Takes the tiles of a moving terrain out of `rest`, which level_part_of has made. Cut them in the
// order of the Stage's list.
Level stage_cut_tiles(Level *rest, const Thing *moving);

// The box of the thing that the object makes, in tiles.
Box stage_object_box(const Level *level, const LevelLayer *layer, const LevelObject *object,
                     const ThingKind *kind);

Rotation stage_object_rotation(const Level *level, const LevelObject *object,
                               const ThingKind *kind);
// Whether the key is "link", "link2", "link3" and so on.
bool thing_is_link_key(const char *key);

// The map's properties, and the types that a tile can have (which end in NULL).
extern const ParamList STAGE_PROPERTIES;
extern const char *const TILE_TYPES[];

// Whether the game plays the object as a thing, rather than drawing its tile as scenery.
bool stage_takes_object(const LevelObject *object);
