// Where an object is, for the game and for its designer.
#include "builder.h"

#include <stdarg.h>
#include <string.h>

// The pictures of things in Tiled have this scale, whatever the size of a map's tiles.
enum { KIT_TILE_PIXELS = 16 };
// A rectangle drawn by hand may be this many tiles off the size that it is meant to be.
static const double SIZE_SLACK = 0.25;

Vec vec_rounded(Vec v) {
    return vec(round(v.x * 1e6) / 1e6 + 0.0, round(v.y * 1e6) / 1e6 + 0.0);
}

static Box drawn_box(const Level *level, const LevelLayer *layer, const LevelObject *object) {
    Box pixels = box_moved(object_bounds(object), layer->in_row ? vec(0, 0) : layer->offset);
    return box_spanning(level_to_tiles(level, vec(pixels.left, pixels.bottom)),
                        level_to_tiles(level, vec(pixels.right, pixels.top)));
}

// The object's own size in tiles, before any rotation.
static Vec drawn_size(const Level *level, const LevelObject *object) {
    return vec(fabs(object->size.x) / level->tile_width, fabs(object->size.y) / level->tile_height);
}

static bool is_about(Vec size, Vec other) {
    return fabs(size.x - other.x) <= SIZE_SLACK && fabs(size.y - other.y) <= SIZE_SLACK;
}

// Tiled gives a new object its picture's size in pixels, which is wrong on a map of other tiles.
static bool is_unscaled_picture(const Level *level, const LevelObject *object,
                                const ThingKind *kind) {
    Vec pictured = vec_scale(object->size, 1.0 / KIT_TILE_PIXELS);
    return object->gid && is_about(pictured, kind->size) &&
           (level->tile_width != KIT_TILE_PIXELS || level->tile_height != KIT_TILE_PIXELS);
}

// An object of one cell was given that size on purpose if it has the kind's own picture.
static bool is_sized_on_purpose(const Level *level, const LevelObject *object,
                                const ThingKind *kind) {
    LevelRect picture = object->gid ? level_tile(level, object->gid).source : (LevelRect){0};
    Vec pictured = vec_scale(vec(picture.width, picture.height), 1.0 / KIT_TILE_PIXELS);
    return kind->scalable && (object->is_sized || is_about(pictured, kind->size));
}

bool object_is_marker(const Level *level, const LevelObject *object, const ThingKind *kind) {
    Vec size = drawn_size(level, object);
    return size.x * size.y == 0 ||
           (is_about(size, vec(1, 1)) && !is_sized_on_purpose(level, object, kind)) ||
           is_about(size, kind->size) || is_unscaled_picture(level, object, kind);
}

Rotation stage_object_rotation(const Level *level, const LevelObject *object,
                               const ThingKind *kind) {
    double degrees =
        fmod(fmod(object->rotation, 360) + (object->gid & GID_FLIP_Y ? 540 : 360), 360);
    // A block that is turned by a right angle is just another upright block.
    degrees = kind->resizable ? fmod(fmod(object->rotation, 360) + 360, 360) : degrees;
    if (!kind->turns || fmod(degrees, kind->resizable ? 90 : 360) == 0) {
        return (Rotation){0};
    }
    Vec up = object_place(&(LevelObject){.rotation = degrees}, vec(0, -1));
    Vec size = drawn_size(level, object);
    if (kind->resizable) {
        size = vec(size.x > 0 ? size.x : kind->size.x, size.y > 0 ? size.y : kind->size.y);
    } else if (object_is_marker(level, object, kind)) {
        size = kind->size;
    }
    return (Rotation){degrees, vec_rounded(vec(up.x, -up.y)), size};
}

// A turned thing stands on the middle of the edge that was its object's bottom.
static Box turned_box(Vec centre, double drawn_height, Rotation rotation) {
    Vec up = rotation.up, half = vec_scale(rotation.size, 0.5);
    centre = vec_add(centre, vec_scale(up, half.y - drawn_height / 2));
    return box_grown(box_spanning(centre, centre), fabs(up.y) * half.x + fabs(up.x) * half.y,
                     fabs(up.x) * half.x + fabs(up.y) * half.y);
}

// The cells whose middles are in the box.
static Box on_grid(Box box) {
    return (Box){round(box.left), round(box.bottom), round(box.right), round(box.top)};
}

Box stage_object_box(const Level *level, const LevelLayer *layer, const LevelObject *object,
                     const ThingKind *kind) {
    Box drawn = drawn_box(level, layer, object);
    Vec size = kind->size, centre = box_centre(drawn);
    Rotation rotation = stage_object_rotation(level, object, kind);
    if (rotation.degrees != 0) {
        // The centre comes from libm's sine, whose last bits differ between systems.
        return turned_box(vec_rounded(centre), drawn_size(level, object).y, rotation);
    }
    if (kind->resizable && is_unscaled_picture(level, object, kind)) {
        // It grows from the corner by which Tiled placed it, so that it stays on the grid.
        return box_standing(vec(drawn.left + size.x / 2, drawn.bottom), size);
    }
    if (kind->resizable || (kind->scalable && !object_is_marker(level, object, kind))) {
        size.x = drawn.right > drawn.left ? drawn.right - drawn.left : size.x;
        size.y = drawn.top > drawn.bottom ? drawn.top - drawn.bottom : size.y;
    }
    Box box =
        box_standing(vec(centre.x, kind->floats ? centre.y - size.y / 2 : drawn.bottom), size);
    return kind_has(kind, TRAIT_TERRAIN) ? on_grid(box) : box;
}

bool is_near_level(const Level *level, Vec at, double margin) {
    return at.x >= -margin && at.x <= level->bounds.width + margin && at.y >= -margin &&
           at.y <= level->bounds.height + margin;
}

Phrase cell_phrase(const Level *level, const char *layer_name, Vec at) {
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "%.80s, cell %.0f,%.0f", layer_name,
             level_column(level, 0) + floor(at.x), level_line(level, 0) - floor(at.y + 0.25));
    return phrase;
}

static Phrase source_cell(const Builder *builder, const Source *source) {
    const LevelLayer *layer = source->layer;
    Box box = drawn_box(builder->level, layer, source->object);
    return cell_phrase(builder->level, layer->in_row ? ROW_NAMES[layer->row] : layer->name,
                       vec(box_centre(box).x, box.bottom));
}

const Source *source_of_thing(const Builder *builder, int thing) {
    for (const Source *it = builder->sources; it < builder->sources + builder->source_count; it++) {
        if (it->thing == thing) {
            return it;
        }
    }
    return source_of_thing(builder, builder->stage->things[thing].parent);
}

Phrase source_phrase(const Builder *builder, const Source *source) {
    Phrase cell = source_cell(builder, source);
    if (builder->level->is_sketch) {
        return cell;
    }
    Phrase phrase;
    snprintf(phrase.text, sizeof phrase.text, "object %d in %s", source->object->id, cell.text);
    return phrase;
}

// A mistake in a template, a tile or a sketch's letter comes up again with each object made from
// it.
static bool was_reported(const Report *report, Origin origin, const char *cause) {
    for (int i = 0; i < report->count; i++) {
        const Error *earlier = &report->items[i];
        if (earlier->line == origin.line && strcmp(earlier->file, origin.file) == 0 &&
            strstr(earlier->message, cause)) {
            return true;
        }
    }
    return false;
}

void source_report(const Builder *builder, const Source *source, Origin origin, Severity severity,
                   const char *format, ...) {
    // A borrowed map was made for another game, whose "door" need not be ours.
    if (builder->level->borrowed) {
        return;
    }
    Error finding;
    char cause[sizeof finding.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    Origin own = source->object->origin;
    bool is_shared = origin.file != own.file || origin.line != own.line;
    if (is_shared && was_reported(builder->report, origin, cause)) {
        return;
    }
    char id[32] = "";
    if (!builder->level->is_sketch) {
        snprintf(id, sizeof id, " (object %d)", source->object->id);
    }
    error_set(&finding, AT(origin), "%s: %s%s", source_cell(builder, source).text, cause, id);
    finding.severity = severity;
    report_add(builder->report, &finding);
}
