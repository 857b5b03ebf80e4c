// Where an object is, for the game and for its designer.
#include "builder.h"

#include <stdarg.h>
#include <string.h>

Vec vec_rounded(Vec v) {
    return vec(round(v.x * 1e6) / 1e6 + 0.0, round(v.y * 1e6) / 1e6 + 0.0);
}

static Box drawn_box(const Level *level, const LevelLayer *layer, const LevelObject *object) {
    Box pixels = box_moved(object_bounds(object), layer->in_row ? vec(0, 0) : layer->offset);
    return box_spanning(level_to_tiles(level, vec(pixels.left, pixels.bottom)),
                        level_to_tiles(level, vec(pixels.right, pixels.top)));
}

Box stage_object_box(const Level *level, const LevelLayer *layer, const LevelObject *object,
                     const ThingKind *kind) {
    Box drawn = drawn_box(level, layer, object);
    Vec size = kind->size, centre = box_centre(drawn);
    if (kind->resizable) {
        size.x = drawn.right > drawn.left ? drawn.right - drawn.left : size.x;
        size.y = drawn.top > drawn.bottom ? drawn.top - drawn.bottom : size.y;
    }
    return box_standing(vec(centre.x, kind->floats ? centre.y - size.y / 2 : drawn.bottom), size);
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
