// Makes a Thing of each object whose type names a kind.
#include "builder.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_GEMS = 32 };
static const double SMALLEST_SIDE = 0.25, LARGEST_SIDE = 256;

bool stage_takes_object(const LevelObject *object) {
    return thing_kind_named(object->type) != NULL;
}

static bool is_line(const LevelObject *object) {
    return object->shape == OBJECT_POLYLINE || object->shape == OBJECT_POLYGON;
}

static bool is_decoration(const LevelObject *object) {
    return !object->type[0] || text_same_ignoring_case(object->type, "scenery") ||
           (is_line(object) && text_same_ignoring_case(object->type, "path"));
}

// Returns the kind that was probably meant, or NULL.
static const ThingKind *report_unknown_type(const Builder *builder, const Source *source) {
    const char *type = source->object->type;
    Guess guess = guess_among(type, TILE_TYPES);
    if (guess.distance == 0) {
        source_warning(builder, source,
                       "%s is a type of tile, and does nothing as an object; paint it on the row's "
                       "tile layer",
                       type);
        return NULL;
    }
    guess = (Guess){.typed = type};
    guess_offer(&guess, "scenery");
    Bytes cure = {0};
    for (int i = 0; i < thing_kind_count(); i++) {
        guess_offer(&guess, thing_kind(i)->name);
        bytes_printf(&cure, "%s%s", i ? " " : "use scenery or one of: ", thing_kind(i)->name);
    }
    source_report(builder, source, source->object->type_origin, SEVERITY_ERROR,
                  "unknown type \"%.60s\"; %s", type, advice(&guess, cure.data).text);
    free(cure.data);
    return guess_is_close(&guess) ? thing_kind_named(guess.best) : NULL;
}

static Row row_of(const Builder *builder, const Source *source) {
    const LevelLayer *layer = source->layer;
    Row held = layer->in_row ? layer->row : ROW_MIDDLE, named = held;
    const Property *property = properties_find(source->object->properties, "row");
    if (!property || !property->value[0] || builder->level->borrowed) {
        return held;
    }
    if (!row_parse(property->value, &named)) {
        Guess guess = guess_among(property->value, ROW_NAMES);
        source_report(builder, source, property->origin, SEVERITY_ERROR,
                      "unknown row \"%.60s\"; %s", property->value,
                      advice(&guess, "use back, middle or front").text);
        return held;
    }
    if (layer->in_row && named != held) {
        source_warning(builder, source,
                       "its row property says %s, but its layer decides; move it to the %s row, or "
                       "remove the property",
                       ROW_NAMES[named], ROW_NAMES[named]);
    }
    return layer->in_row ? held : named;
}

static void place_thing(Builder *builder, Source *source) {
    const ThingKind *kind = source->kind;
    Box box = stage_object_box(builder->level, source->layer, source->object, kind);
    Thing thing = {
        .kind = kind, .row = row_of(builder, source), .link = NO_THING, .signal = NO_SIGNAL};
    thing.at = vec_rounded(vec(box_centre(box).x, box.bottom));
    thing.size = vec_rounded(vec(box.right - box.left, box.top - box.bottom));
    thing.rotation = stage_object_rotation(builder->level, source->object, kind);
    if (is_line(source->object) && !kind->has_polygon) {
        source_error(builder, source,
                     "a line or polygon cannot be a %s; clear its type, place a %s, and point that "
                     "one's path property at it",
                     kind->name, kind->name);
    } else if (!is_near_level(builder->level, thing.at, FURTHEST_OUTSIDE)) {
        source_error(builder, source, "the %s is far outside the map; move it in, or delete it",
                     kind->name);
    } else if (lesser(thing.size.x, thing.size.y) < SMALLEST_SIDE ||
               greater(thing.size.x, thing.size.y) > LARGEST_SIDE) {
        source_error(builder, source, "the %s is %g by %g tiles; make each side from %g to %g",
                     kind->name, thing.size.x, thing.size.y, SMALLEST_SIDE, LARGEST_SIDE);
    } else {
        if (kind->has_polygon) {
            read_polygon(builder, source, &thing);
        }
        // Until the things are sorted, the ordinal leads back to the source.
        thing.ordinal = (int)(source - builder->sources);
        *APPEND(builder->stage->things, builder->stage->thing_count) = thing;
    }
}

static void read_source(Builder *builder, Source *source) {
    const LevelObject *object = source->object;
    bool borrowed = builder->level->borrowed;
    builder->things_in_doubt |= object->broken;
    if ((object->gid & GID_NUMBER) && !level_tile(builder->level, object->gid).tileset) {
        source_error(builder, source,
                     "unknown gid %u, which no tileset has; delete the object, or add its tileset",
                     (unsigned)(object->gid & GID_NUMBER));
        builder->things_in_doubt |= !borrowed && !object->type[0];
    }
    source->kind = thing_kind_named(object->type);
    if (source->kind) {
        place_thing(builder, source);
    } else if (!is_decoration(object) && !borrowed) {
        source->kind = report_unknown_type(builder, source);
    }
}

static int compare_sources(const void *a, const void *b) {
    const Source *one = a, *other = b;
    int by_id = sign_of((double)one->object->id - other->object->id);
    return by_id                        ? by_id
           : one->layer != other->layer ? (one->layer > other->layer) * 2 - 1
                                        : sign_of((double)(one->object - other->object));
}

// Things are sorted by place and kind, so that the file's order does not count.
static int compare_things(const void *a, const void *b) {
    const Thing *one = a, *other = b;
    int by_name = strcmp(one->kind->name, other->kind->name);
    double differences[] = {one->at.x - other->at.x, one->at.y - other->at.y,
                            (double)one->row - other->row, by_name, one->ordinal - other->ordinal};
    int order = 0;
    for (int i = 0; i < COUNT_OF(differences) && order == 0; i++) {
        order = sign_of(differences[i]);
    }
    return order;
}

static void list_sources(Builder *builder) {
    const Level *level = builder->level;
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        for (int j = 0; j < layer->object_count; j++) {
            *APPEND(builder->sources, builder->source_count) =
                (Source){layer, &layer->objects[j], NULL, NO_THING};
        }
    }
    if (builder->source_count > 0) {
        qsort(builder->sources, builder->source_count, sizeof(Source), compare_sources);
    }
}

static void sort_things(Builder *builder) {
    Stage *stage = builder->stage;
    if (stage->thing_count > 0) {
        qsort(stage->things, stage->thing_count, sizeof(Thing), compare_things);
    }
    for (int i = 0; i < stage->thing_count; i++) {
        builder->sources[stage->things[i].ordinal].thing = i;
    }
    for (int kind = 0; kind < thing_kind_count(); kind++) {
        for (int i = 0, count = 0; i < stage->thing_count; i++) {
            if (stage->things[i].kind == thing_kind(kind)) {
                stage->things[i].ordinal = count++;
            }
        }
    }
    for (int i = 0; i < stage->thing_count; i++) {
        stage->gem_count += kind_has(stage->things[i].kind, TRAIT_PRIZE);
    }
}

void build_things(Builder *builder) {
    Stage *stage = builder->stage;
    list_sources(builder);
    for (int i = 0; i < builder->source_count; i++) {
        read_source(builder, &builder->sources[i]);
    }
    sort_things(builder);
    for (int i = 0; i < builder->source_count; i++) {
        if (builder->sources[i].thing != NO_THING) {
            read_thing_properties(builder, &builder->sources[i]);
        }
    }
    if (stage->thing_count > MAX_THINGS) {
        report_error(builder->report, AT(builder->level->origin),
                     "%d things are over the limit of %d; remove some", stage->thing_count,
                     MAX_THINGS);
    }
    if (stage->gem_count > MAX_GEMS) {
        report_error(builder->report, AT(builder->level->origin),
                     "%d gems are over the limit of %d; make the rest coins", stage->gem_count,
                     MAX_GEMS);
    }
}
