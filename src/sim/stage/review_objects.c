// Warnings about what a designer has done to an object that has no effect on play.
#include "builder.h"

static void review_shape(const Builder *builder, const Source *source) {
    const LevelObject *object = source->object;
    const ThingKind *kind = source->kind;
    bool is_block = (kind->resizable && kind->layer == LAYER_GROUND) ||
                    (kind->scalable && !object_is_marker(builder->level, object, kind));
    bool is_round = object->shape == OBJECT_ELLIPSE || object->shape == OBJECT_CAPSULE;
    if (!kind->turns && fmod(object->rotation, is_block ? 90 : 360) != 0) {
        source_warning(
            builder, source, "the %s is turned by %g degrees, but plays %s; set its rotation to 0",
            kind->name, object->rotation, is_block ? "as the level box round it" : "upright");
    }
    if (!kind->turns && !is_block && object->gid & GID_FLIP_Y) {
        source_warning(builder, source, "the %s is upside down, but plays upright; flip it back",
                       kind->name);
    }
    if (!kind->resizable && !kind->scalable && !object_is_marker(builder->level, object, kind)) {
        source_warning(
            builder, source,
            "the %s has been resized, but always plays as %g by %g tiles; give it that size",
            kind->name, kind->size.x, kind->size.y);
    }
    if (kind->resizable && is_round) {
        source_warning(builder, source,
                       "the %s is drawn round, but plays as a box; draw it as a rectangle",
                       kind->name);
    }
}

// A barrier that nothing opens is meant as a grille if a linked switch stands right behind it.
static bool is_grille(const Stage *stage, const Thing *barrier) {
    Box beside = box_grown(thing_box(barrier), 0.25, 0);
    for (const Thing *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
        if (thing->link != NO_THING && thing->row == barrier->row &&
            box_overlaps(thing_box(thing), beside)) {
            return true;
        }
    }
    return false;
}

// What is amiss with a thing's links, or NULL.
static const char *link_advice(const Stage *stage, const Thing *thing) {
    const ThingKind *kind = thing->kind;
    bool has_links = thing->signal != NO_SIGNAL && stage->signals[thing->signal].receiver_count > 0;
    bool only_sends =
        kind->sends == SIGNAL_ON_OFF && (!kind->obeys || kind_has(kind, TRAIT_AUTOMATIC));
    if (only_sends && !has_links && !kind_has(kind, TRAIT_TIMELINE)) {
        return "links to nothing; point its \"link\" property at a thing";
    }
    if (kind_has(kind, TRAIT_AUTOMATIC) && !kind_has(kind, TRAIT_TIMELINE) &&
        thing->input_count == 0) {
        return kind_has(kind, TRAIT_GATHERS) ? "has no enemy in it; draw it round some"
                                             : "has no input; link a thing to it";
    }
    if (thing->values[THING_SHOWN] != SHOWN_USUAL && thing->shown == SHOWN_USUAL) {
        return thing->input_count
                   ? "cannot appear or vanish; remove \"shown\""
                   : "has \"shown\" set, but nothing links to it; link a thing to it";
    }
    if (kind_has(kind, TRAIT_START) && thing->input_count > 0) {
        return "does nothing with a signal; remove the link to it";
    }
    return kind->advice ? kind->advice(thing) : NULL;
}

static void review_thing(const Builder *builder, const Source *source) {
    const ThingKind *kind = source->kind;
    const Thing *thing = &builder->stage->things[source->thing];
    if (!kind->has_polygon) {
        review_shape(builder, source);
    }
    if (!source->object->visible && !kind_has(kind, TRAIT_UNSEEN)) {
        source_warning(builder, source,
                       "the %s is hidden in Tiled, but is still in the game; show it, or delete it",
                       kind->name);
    }
    if (builder->things_in_doubt || builder->report->errors > 0) {
        return; // A link or a path may be missing only because of that mistake.
    }
    if (kind_has(kind, TRAIT_BARRIER) && !source->is_followed && thing->input_count == 0 &&
        !thing_hints(thing).weak_to && !is_grille(builder->stage, thing)) {
        source_warning(
            builder, source,
            "nothing opens the %s; link a switch or a key to it, or paint a wall instead",
            kind->name);
    }
    if (kind_has(kind, TRAIT_MOVABLE) && params_find(kind->properties, "text") && !thing->text &&
        !source->is_followed) {
        source_warning(builder, source,
                       "the %s has nothing to say; set their \"text\" property, or use \"speak\" "
                       "in a timeline",
                       kind->name);
    }
    const char *advice = link_advice(builder->stage, thing);
    if (advice) {
        source_warning(builder, source, "the %s %s", kind->name, advice);
    }
}

static void review_other(const Builder *builder, const Source *source) {
    const LevelObject *object = source->object;
    const ThingKind *named = object->type[0] ? NULL : thing_kind_named(object->name);
    bool is_in_doubt = builder->things_in_doubt || builder->report->errors > 0;
    bool is_scenery = object->gid || text_same_ignoring_case(object->type, "scenery");
    if (named && object->point_count == 0 && !source->is_followed) {
        if (!kind_has(named, TRAIT_START | TRAIT_GOAL)) {
            source_warning(
                builder, source,
                "it is named \"%s\" but has no type, so it does nothing; set its type (or class)",
                named->name);
        }
        return;
    }
    if (is_scenery || is_in_doubt || source->is_followed) {
        return;
    }
    if (object->point_count > 0 && (object->type[0] || source->layer->in_row)) {
        source_warning(
            builder, source,
            "no thing follows this path; point a thing's \"path\" property at it, or delete it");
    } else if (!object->type[0] && !object->name[0] && source->layer->in_row &&
               object->shape != OBJECT_TEXT) {
        source_warning(builder, source,
                       "this shape has no type, so it does nothing; give it one, paint tiles for "
                       "ground, or name it if it is a note");
    }
}

void review_objects(const Builder *builder) {
    for (int i = 0; i < builder->source_count; i++) {
        const Source *source = &builder->sources[i];
        if (source->thing != NO_THING) {
            review_thing(builder, source);
        } else if (!source->object->broken && !source->kind) {
            review_other(builder, source);
        }
    }
}
