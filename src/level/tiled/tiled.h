// Reads a Tiled map, and the tilesets, templates and images that it names.
#pragma once

#include "../reader.h"
#include "document.h"

#include "rowhopper/base/path.h"

// Far past any real map, and small enough for sums in an int.
#define FURTHEST_PIXEL 1e8

typedef struct {
    const char *path;
    LevelObject object;
    const char *tileset; // the path of the one that its gid is in, or NULL
    Gid tileset_first_gid;
    Origin tileset_origin;
} Template;

typedef struct {
    Level *level;
    Report *report;
    Template *templates;
    int template_count;
    int object_count, shape_count;
    int64_t property_count, bytes_read;
    bool stopped; // by a limit
} TiledReader;

// attributes.c: a bad value is reported, and gives the fallback.
double attribute_number(TiledReader *reader, const Element *element, const char *key,
                        double fallback, double limit);
int attribute_whole(TiledReader *reader, const Element *element, const char *key, int fallback,
                    int min, int max);
Vec attribute_pixels(TiledReader *reader, const Element *element, const char *x, const char *y,
                     Vec fallback);
bool attribute_flag(TiledReader *reader, const Element *element, const char *key, bool fallback);
Gid attribute_gid(TiledReader *reader, const Element *element, const char *key, Gid fallback);
LevelColour attribute_colour(TiledReader *reader, const Element *element, const char *key,
                             LevelColour fallback);
// 'layer "Sky"' or "object 9"
Phrase element_phrase(const Element *element);
// Its class or type, by whichever name this version of Tiled used.
const char *attribute_type(TiledReader *reader, const Element *element, const char *fallback);
// Reports, once, that there are over `limit` of `what`, and stops the reading.
void reader_stop(TiledReader *reader, Origin origin, int limit, const char *what);

// unsupported.c: both add to the Level's `ignored`.
void note_unsupported(TiledReader *reader, const Element *element);
void note_newer_format(TiledReader *reader, const Element *root);

// properties.c
Properties read_properties(TiledReader *reader, const Element *owner);
// `own`, then those of `inherited` that it lacks.
Properties merge_properties(TiledReader *reader, Properties own, Properties inherited,
                            Origin origin);

// linked_files.c: `written` is a path as the file at `origin` gives it; `what` is its kind.
Path resolve_path(const char *written, Origin origin);
// Returns the path that it read, or NULL.
const char *read_named_file(TiledReader *reader, const char *written, Origin origin,
                            const char *what, bool is_text, Bytes *bytes);
// Its root must be tagged `what`. Free the document either way.
bool read_named_document(TiledReader *reader, const char *written, Origin origin, const char *what,
                         Document *document);

// images.c: an index into the Level's images, or NO_IMAGE if the element names none.
int read_image(TiledReader *reader, const Element *image);

// tilesets.c
void read_tilesets(TiledReader *reader, const Element *map);
// The first gid of the tileset at that path, which is added if the map does not list it.
Gid require_tileset(TiledReader *reader, const char *written, Origin origin);

// object_groups.c
LevelObject *read_objects(TiledReader *reader, const Element *group, bool are_shapes, int *count);

// tile_layers.c
// Sets the layer's area, and returns how many cells reading it will take.
int64_t measure_cells(TiledReader *reader, const Element *element, LevelLayer *layer);
bool read_cells(TiledReader *reader, const Element *element, LevelLayer *layer);

// encodings.c: fills exactly `count` gids. On failure, the message is the cause alone.
bool decode_cells(const Element *data, Bytes text, Gid *gids, size_t count, Error *error);

// layers.c: false if some of the map's cells or layers are unknown.
bool read_layers(TiledReader *reader, const Element *map);
