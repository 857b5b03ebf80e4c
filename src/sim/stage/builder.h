// The steps that turn a Level into a Stage.
#pragma once

#include "rowhopper/level/advice.h"
#include "rowhopper/sim/stage_build.h"

// How far outside the level a thing or its path may be, in tiles.
enum { FURTHEST_OUTSIDE = 256 };

// An object, and what became of it.
typedef struct {
    const LevelLayer *layer;
    const LevelObject *object;
    const ThingKind *kind; // what it is or was meant to be, even if it was refused; or NULL
    int thing;             // an index into the Stage's things, or NO_THING
    bool is_followed;      // a path, a link or a step points at it
    bool is_unsafe;        // a respawn point that has had its warning
} Source;

// A link, before the signals are numbered.
typedef struct {
    int sender,
        receiver; // things; the receiver is NO_THING for a sender that needs a signal anyway
    bool is_step; // a timeline's steps switch it, not the timeline's own signal
} ThingLink;

typedef struct {
    Stage *stage;
    const Level *level;
    StageOptions options;
    Report *report;
    Source *sources; // by rising object id
    int source_count;
    ThingLink *links;
    int link_count;
    // After a mistake of these kinds, further findings would only follow from it.
    bool terrain_in_doubt, things_in_doubt;
} Builder;

void build_properties(Builder *builder);
void check_rows(Builder *builder);
void build_things(Builder *builder);
void build_terrain(Builder *builder);
void build_hollows(Builder *builder);
void build_outlines(Builder *builder);
void build_moving_outlines(Builder *builder);
void build_timelines(Builder *builder);
void build_signals(Builder *builder);
// Part of build_signals. The links must be sorted, with no two alike.
void build_times(Builder *builder);
void build_start(Builder *builder);

// These add the warnings of `check`. The last two need a whole Stage.
void review_objects(const Builder *builder);
void review_places(const Builder *builder);
void review_crowds(const Builder *builder);
void review_idling(const Builder *builder);

// cells.c: makes a terrain of the tiles of the level, or of a part of it.
void build_cells(Builder *builder, const Level *level, Terrain *terrain, bool open_ends);

// forms.c: adds what the tile is to the terrain. Returns its form's number, or -1 if reported.
// A tile's flips share `reported_flaws`, so that each flaw in its shapes is reported once.
int add_tile_form(Builder *builder, Terrain *terrain, Gid gid, unsigned *reported_flaws);
void check_scenery_tile(const Builder *builder, FoundTile found);
CellKind tile_cell_kind(const Tile *tile);

// object_properties.c
void read_thing_properties(Builder *builder, const Source *source);

// spelling.c
bool is_misspelling(const Guess *guess);

// standing_room.c
bool hero_fits(const Terrain *terrain, Row row, Vec feet, bool standing);
// Moves feet that are a little way into the ground or a wall to where he fits. False if none is.
bool find_footing(const Terrain *terrain, Row row, Vec *feet);
bool find_leftmost_footing(const Terrain *terrain, Row row, Vec *feet);

// offshoots.c
void build_offshoots(const Builder *builder);
// Any pointer to a Thing is stale afterwards.
void append_things(const Builder *builder, const Thing *added, int count);

// places.c
// The object that a thing was made of, or that its parent was.
const Source *source_of_thing(const Builder *builder, int thing);
// Rounding hides what sines and odd tile sizes leave in the last digits.
Vec vec_rounded(Vec v);
// "middle, cell 5,7", for the cell just above that point.
Phrase cell_phrase(const Level *level, const char *layer_name, Vec at);
// "object 12 in middle, cell 5,7"
Phrase source_phrase(const Builder *builder, const Source *source);
// Whether the object only marks a place: it is a point, one cell, or about its kind's own size.
bool object_is_marker(const Level *level, const LevelObject *object, const ThingKind *kind);
bool is_near_level(const Level *level, Vec at, double margin);
void source_report(const Builder *builder, const Source *source, Origin origin, Severity severity,
                   const char *format, ...) PRINTF_LIKE(5, 6);
#define source_error(builder, source, ...)                                                         \
    source_report(builder, source, (source)->object->origin, SEVERITY_ERROR, __VA_ARGS__)
#define source_warning(builder, source, ...)                                                       \
    source_report(builder, source, (source)->object->origin, SEVERITY_WARNING, __VA_ARGS__)

void read_polygon(const Builder *builder, const Source *source, Thing *thing);
// Once the signals are numbered.
void build_ages(const Builder *builder);
// Once the things are prepared.
void build_shadows(const Builder *builder);
