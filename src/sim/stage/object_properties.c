// Reads a thing's properties by its kind's table.
#include "builder.h"

#include "rowhopper/base/memory.h"
#include "sim/things/route.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_ROUTE_POINTS = 256,
    MAX_TEXT_BYTES = 1000,
    MAX_SCRIPT_BYTES = 16000,
    ELLIPSE_POINTS = 48
};

// The view reads these properties from any object.
static const char VIEW_KEYS[] = "glow glow_colour";

typedef struct {
    Builder *builder;
    const Source *source;
    Thing *thing;
    const Property *property;
} Reading;

#define reading_error(reading, ...)                                                                \
    source_report((reading).builder, (reading).source, (reading).property->origin, SEVERITY_ERROR, \
                  __VA_ARGS__)

static int compare_with_source(const void *id, const void *source) {
    return sign_of(*(const double *)id - ((const Source *)source)->object->id);
}

// Finds the object that a property points at. A dead link is reported, and gives NULL.
static const Source *follow(Reading reading) {
    const Builder *builder = reading.builder;
    const Property *property = reading.property;
    double id = 0;
    if (!text_to_number(property->value, &id)) {
        reading_error(reading,
                      "%s is the text \"%.60s\"; make it a property of type object, and pick one",
                      property->name, property->value);
        return NULL;
    }
    Source *target =
        bsearch(&id, builder->sources, builder->source_count, sizeof(Source), compare_with_source);
    if (!target) {
        reading_error(reading, "%s points at object %.60s, which does not exist; pick another",
                      property->name, property->value);
        return NULL;
    }
    target->is_followed = true;
    return target;
}

// Either of a pair may name the other, or both may.
static void read_partner(Reading reading, const Source *target) {
    Thing *thing = reading.thing;
    const char *kind = thing->kind->name, *name = reading.property->name;
    if (target->kind != thing->kind || target == reading.source) {
        reading_error(reading, "%s points at %s, which is not another %s; pick one that is", name,
                      source_phrase(reading.builder, target).text, kind);
    } else if (target->thing != NO_THING) {
        Thing *other = &reading.builder->stage->things[target->thing];
        if ((thing->partner && thing->partner != other) ||
            (other->partner && other->partner != thing)) {
            reading_error(reading, "its %s makes three of one %s; tie them in pairs", name, kind);
        }
        thing->partner = other;
        other->partner = thing;
    }
}

static void read_link(Reading reading) {
    const Source *target = follow(reading);
    if (target && kind_has(reading.thing->kind, TRAIT_PAIRED)) {
        read_partner(reading, target);
        return;
    }
    unsigned sent = SIGNAL_OPEN;
    if (target && target->kind && target->kind->obeys & sent) {
        reading.thing->link = target->thing;
    } else if (target && !target->object->broken) {
        Bytes wanted = {0};
        for (int i = 0; i < thing_kind_count(); i++) {
            if (thing_kind(i)->obeys & sent) {
                bytes_printf(&wanted, "%s%s", wanted.size ? " or " : "", thing_kind(i)->name);
            }
        }
        reading_error(reading, "%s points at %s, which is not a %s; pick a %s",
                      reading.property->name, source_phrase(reading.builder, target).text,
                      wanted.data, wanted.data);
        free(wanted.data);
    }
}

bool thing_is_link_key(const char *key) {
    return strncasecmp(key, "link", 4) == 0 && key[4 + strspn(key + 4, "0123456789.")] == '\0';
}

static void read_signal_link(Reading reading) {
    const Source *target = follow(reading);
    if (target && target->thing != NO_THING) {
        *APPEND(reading.builder->links, reading.builder->link_count) =
            (ThingLink){reading.source->thing, target->thing};
    } else if (target && !target->kind && !target->object->broken) {
        reading_error(reading, "%s points at %s, which is not a thing; pick one that has a type",
                      reading.property->name, source_phrase(reading.builder, target).text);
    }
}

static bool is_same_point(Vec a, Vec b) {
    return vec_length(vec_sub(a, b)) < 1e-3;
}

static Route trace_route(const Level *level, const LevelObject *line) {
    Route route = {.points = memory_new(line->point_count, sizeof(Vec))};
    Vec first = level_to_tiles(level, object_place(line, line->points[0]));
    for (int i = 0; i < line->point_count; i++) {
        Vec point = level_to_tiles(level, object_place(line, line->points[i]));
        point = vec_rounded(vec_sub(point, first));
        if (i == 0 || !is_same_point(point, route.points[route.count - 1])) {
            route.points[route.count++] = point;
        }
    }
    route.loops = line->shape == OBJECT_POLYGON;
    while (route.loops && route.count > 1 &&
           is_same_point(route.points[0], route.points[route.count - 1])) {
        route.count--;
    }
    return route;
}

// An ellipse is run clockwise, from the point of it that is nearest to the thing.
static Route trace_ellipse(const Level *level, const LevelObject *ellipse, Vec thing_at) {
    Vec points[ELLIPSE_POINTS], half = vec_scale(ellipse->size, 0.5), turned[ELLIPSE_POINTS];
    int first = 0;
    double nearest = INFINITY;
    for (int i = 0; i < ELLIPSE_POINTS; i++) {
        Vec way = object_place(&(LevelObject){.rotation = 360.0 * i / ELLIPSE_POINTS}, vec(0, -1));
        points[i] = vec(half.x * (1 + way.x), half.y * (1 + way.y));
        Vec apart =
            vec_rounded(vec_sub(level_to_tiles(level, object_place(ellipse, points[i])), thing_at));
        if (vec_length(apart) < nearest) {
            nearest = vec_length(apart);
            first = i;
        }
    }
    for (int i = 0; i < ELLIPSE_POINTS; i++) {
        turned[i] = points[(first + i) % ELLIPSE_POINTS];
    }
    LevelObject polygon = {.shape = OBJECT_POLYGON,
                           .at = ellipse->at,
                           .rotation = ellipse->rotation,
                           .points = turned,
                           .point_count = ELLIPSE_POINTS};
    return trace_route(level, &polygon);
}

static void read_route(Reading reading) {
    const Level *level = reading.builder->level;
    const Source *target = follow(reading);
    const char *name = reading.property->name;
    if (!target || target->object->broken) {
        return;
    }
    bool is_ellipse = target->object->shape == OBJECT_ELLIPSE && !target->kind;
    if (target->object->point_count == 0 && !is_ellipse) {
        reading_error(
            reading,
            "%s points at %s, which is not a polyline or polygon, nor an ellipse; pick one", name,
            source_phrase(reading.builder, target).text);
        return;
    }
    if (target->object->point_count > MAX_ROUTE_POINTS) {
        reading_error(reading, "its %s is over the limit of %d points; simplify it", name,
                      MAX_ROUTE_POINTS);
        return;
    }
    Route route = is_ellipse
                      ? trace_ellipse(level, target->object, box_centre(thing_box(reading.thing)))
                      : trace_route(level, target->object);
    bool strays = false;
    for (int i = 0; i < route.count; i++) {
        strays |=
            !is_near_level(level, vec_add(reading.thing->at, route.points[i]), FURTHEST_OUTSIDE);
    }
    if (route.count >= 2 && !strays) {
        route.length = route_measure(&route);
        reading.thing->route = route;
        return;
    }
    free(route.points);
    reading_error(reading, "its %s %s", name,
                  strays ? "goes far outside the map; shorten it"
                         : "has no length; drag its points apart");
}

static void read_text(Reading reading, const Param *param) {
    // A sign's text must fit in one bubble.
    size_t limit = reading.thing->kind->obeys ? MAX_SCRIPT_BYTES : MAX_TEXT_BYTES;
    if (strlen(reading.property->value) > limit) {
        reading_error(reading, "its %s is over the limit of %zu bytes; shorten it",
                      reading.property->name, limit);
    } else {
        reading.thing->texts[param->offset] = memory_copy_text(reading.property->value);
    }
}

static void read_number(Reading reading, const Param *param) {
    double value = 0;
    Error error;
    if (param_parse(param, reading.property->value, &value, "", 0, &error)) {
        param_set(param, reading.thing->values, value);
    } else {
        reading_error(reading, "%s", error.message);
    }
}

// Tiled saves a reference to nothing as 0.
static bool is_unset(const Param *param, const Property *property) {
    bool is_reference = param->type == PARAM_PATH || param->type == PARAM_LINK;
    return !property || !property->value[0] || (is_reference && strcmp(property->value, "0") == 0);
}

// Reports an unknown property, and returns whether it is a misspelling.
static bool report_unknown(Reading reading) {
    const ThingKind *kind = reading.thing->kind;
    Guess guess = {.typed = reading.property->name};
    guess_offer(&guess, "row");
    Bytes cure = {0};
    bytes_printf(&cure, "remove it, as a %s has %s", kind->name,
                 kind->properties.count ? "only" : "no properties");
    for (int i = 0; i < kind->properties.count; i++) {
        guess_offer(&guess, kind->properties.items[i].key);
        bytes_printf(&cure, "%s %s", i ? "," : "", kind->properties.items[i].key);
    }
    if (guess.distance > 0) {
        source_report(reading.builder, reading.source, reading.property->origin,
                      guess_is_close(&guess) ? SEVERITY_ERROR : SEVERITY_WARNING,
                      "unknown property \"%.60s\"; %s", guess.typed,
                      advice(&guess, cure.data).text);
    }
    free(cure.data);
    return guess.distance > 0 && guess_is_close(&guess);
}

// Returns whether a property that is missing needs no warning of its own.
static bool read_links_and_unknowns(Reading reading) {
    const LevelObject *object = reading.source->object;
    const ThingKind *kind = reading.thing->kind;
    static const Param LINK = {"link", .type = PARAM_LINK};
    bool explained = object->broken;
    for (int i = 0; i < object->properties.count && !reading.builder->level->borrowed; i++) {
        const Property *property = reading.property = &object->properties.items[i];
        if (thing_is_link_key(property->name) && kind_can_link(kind)) {
            if (!is_unset(&LINK, property)) {
                read_signal_link(reading);
                explained |= kind->sends & SIGNAL_OPEN;
            }
        } else if (text_word_index(VIEW_KEYS, property->name) < 0 &&
                   !params_find(kind->properties, property->name) &&
                   !params_find(COMMON_PROPERTIES, property->name)) {
            explained |= report_unknown(reading);
        }
    }
    return explained;
}

static void read_listed(Reading reading, ParamList params, bool explained) {
    const LevelObject *object = reading.source->object;
    for (int i = 0; i < params.count; i++) {
        const Param *param = &params.items[i];
        bool is_main_text = param->type == PARAM_TEXT && param->offset == THING_TEXT(0);
        Property typed = {param->key, object->text, object->origin}; // with Tiled's text tool
        reading.property = properties_find(object->properties, param->key);
        if (is_main_text && is_unset(param, reading.property)) {
            reading.property = &typed;
        }
        if (is_unset(param, reading.property)) {
            // A timeline may speak for a character, so the review asks after their text.
            bool needs_text = is_main_text && !kind_has(reading.thing->kind, TRAIT_MOVABLE);
            bool needs_link =
                param->type == PARAM_LINK && !kind_has(reading.thing->kind, TRAIT_PAIRED);
            if ((needs_link || needs_text) && !explained) {
                source_warning(reading.builder, reading.source,
                               "the %s has no %s; set its \"%s\" property",
                               reading.thing->kind->name, param->key, param->key);
            }
        } else if (param_has_number(param)) {
            read_number(reading, param);
        } else if (param->type == PARAM_TEXT) {
            read_text(reading, param);
        } else {
            (param->type == PARAM_PATH ? read_route : read_link)(reading);
        }
    }
}

void read_thing_properties(Builder *builder, const Source *source) {
    Reading reading = {builder, source, &builder->stage->things[source->thing]};
    ParamList params = source->kind->properties;
    bool explained = read_links_and_unknowns(reading);
    params_reset(params, reading.thing->values);
    params_reset(COMMON_PROPERTIES, reading.thing->values);
    // Its picture in Tiled faces the default way, so flipping the picture turns it round.
    const Param *facing = params_find(params, "facing");
    if (facing && (source->object->gid & GID_FLIP_X)) {
        param_set(facing, reading.thing->values, !facing->fallback);
    }
    read_listed(reading, params, explained);
    read_listed(reading, COMMON_PROPERTIES, explained);
}
