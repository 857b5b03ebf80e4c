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
} Reader;

// fields.c: a bad value is reported, and gives the fallback.
double field_number(Reader *reader, const Node *node, const char *key, double fallback,
                    double limit);
int field_whole(Reader *reader, const Node *node, const char *key, int fallback, int min, int max);
Vec field_pixels(Reader *reader, const Node *node, const char *x, const char *y, Vec fallback);
bool field_flag(Reader *reader, const Node *node, const char *key, bool fallback);
Gid field_gid(Reader *reader, const Node *node, const char *key, Gid fallback);
LevelColour field_colour(Reader *reader, const Node *node, const char *key, LevelColour fallback);
// Its class or type, by whichever name this version of Tiled used.
const char *field_type(Reader *reader, const Node *node, const char *fallback);
// Reports, once, that there are over `limit` of `what`, and stops the reading.
void reader_stop(Reader *reader, Origin origin, int limit, const char *what);

// properties.c
Properties read_properties(Reader *reader, const Node *owner);
// `own`, then those of `inherited` that it lacks.
Properties merge_properties(Reader *reader, Properties own, Properties inherited, Origin origin);

// files.c: `written` is a path as the file at `origin` gives it; `what` is "tileset" or the like.
Path resolve_path(const char *written, Origin origin);
bool read_named_file(Reader *reader, const char *written, Origin origin, const char *what,
                     Bytes *bytes);
// Its root must be tagged `what`. Free the document either way.
bool read_named_document(Reader *reader, const char *written, Origin origin, const char *what,
                         Document *document);

// images.c: an index into the Level's images, or NO_IMAGE if the node names none.
int read_image(Reader *reader, const Node *image);

// tilesets.c
void read_tilesets(Reader *reader, const Node *map);
// The first gid of the tileset at that path, which is added if the map does not list it.
Gid require_tileset(Reader *reader, const char *written, Origin origin);

// objects.c
LevelObject *read_objects(Reader *reader, const Node *group, bool are_shapes, int *count);

// cells.c
// Sets the layer's area, and returns how many cells reading it will take.
int64_t measure_cells(Reader *reader, const Node *node, LevelLayer *layer);
bool read_cells(Reader *reader, const Node *node, LevelLayer *layer);

// encodings.c: fills exactly `count` gids. On failure, the message is the cause alone.
bool decode_cells(const Node *data, Bytes text, Gid *gids, size_t count, Error *error);

// layers.c: false if some of the map's cells or layers are unknown.
bool read_layers(Reader *reader, const Node *map);
