// Warnings about what plays, but is probably not what its designer meant.
#include "builder.h"

#include "rowhopper/sim/tuning.h"
#include "sim/things/chase.h"

// The box that holds the thing all along its path.
static Box thing_reach(const Thing *thing) {
    return route_cover(&thing->route, thing_box(thing));
}

// The first cell that he would come down on, or CELL_EMPTY over a pit.
static CellKind fall_from(const Terrain *terrain, Row row, Vec feet, double *landing) {
    for (int y = (int)lesser(floor(feet.y), terrain->height); y >= 0; y--) {
        CellKind kind = terrain_cell(terrain, row, (int)floor(feet.x), y)->kind;
        if (kind != CELL_EMPTY && (kind != CELL_ONE_WAY || y + 1 <= feet.y + 0.01)) {
            *landing = y + (kind != CELL_SPIKES);
            return kind;
        }
    }
    *landing = 0;
    return CELL_EMPTY;
}

static const Thing *first_across(const Stage *stage, const Thing *respawn, Layer layer, Box box) {
    for (int i = 0; i < stage->thing_count; i++) {
        const Thing *thing = &stage->things[i];
        if (thing->row != respawn->row || thing->kind->layer != layer) {
            continue;
        }
        if (box_overlaps(thing_reach(thing), box) &&
            (box_overlaps(thing_box(thing), box) ||
             !chase_spares_rest(thing, kind_has(respawn->kind, TRAIT_START)))) {
            return thing;
        }
    }
    return NULL;
}

static void review_respawn(const Builder *builder, const Source *source, const Thing *thing) {
    const Stage *stage = builder->stage;
    const char *name = thing->kind->name;
    Vec feet = thing->at;
    if (!find_footing(&stage->terrain, thing->row, &feet)) {
        if (!kind_has(thing->kind, TRAIT_START)) {
            source_error(builder, source,
                         "the %s is inside a wall; move it so that it stands on the ground", name);
        }
        return;
    }
    Tuning usual = tuning_defaults();
    double landing = 0;
    CellKind ground = fall_from(&stage->terrain, thing->row, feet, &landing);
    Box fall = box_standing(feet, vec(usual.hero.width, usual.hero.height));
    fall.bottom = lesser(landing, feet.y);
    const Thing *danger = first_across(stage, thing, LAYER_OBSTACLE, fall);
    bool caught = first_across(stage, thing, LAYER_GROUND, fall) != NULL;
    if (!hero_fits(&stage->terrain, thing->row, feet, true)) {
        source_warning(builder, source, "he has no room to stand at the %s; leave two cells clear",
                       name);
    } else if (ground == CELL_EMPTY && !caught && !builder->terrain_in_doubt) {
        source_warning(builder, source,
                       "the %s is over nothing, so he falls to his death; put ground under it in "
                       "the %s row",
                       name, ROW_NAMES[thing->row]);
    } else if (danger || (ground == CELL_SPIKES && !caught)) {
        source_warning(builder, source,
                       "the %s is unsafe, as he appears in reach of %s%s; move them apart", name,
                       danger ? "a " : "", danger ? danger->kind->name : "spikes");
    }
}

static void review_thing(const Builder *builder, const Source *source, const Thing *thing) {
    const Terrain *terrain = &builder->stage->terrain;
    Box level_and_sky = {0, 0, terrain->width, INFINITY};
    if (!box_overlaps(thing_reach(thing), level_and_sky)) {
        if (!kind_has(thing->kind, TRAIT_START)) {
            source_warning(builder, source, "the %s is outside the map; move it in, or delete it",
                           thing->kind->name);
        }
    } else if (kind_has(thing->kind, TRAIT_RESPAWN)) {
        review_respawn(builder, source, thing);
    } else if (thing->route.count == 0 &&
               terrain_solid_at(terrain, thing->row, box_centre(thing_box(thing))) != CELL_EMPTY &&
               terrain_solid_at(terrain, thing->row,
                                vec(thing->at.x, thing->at.y + thing->size.y * 0.75)) !=
                   CELL_EMPTY) {
        source_warning(builder, source,
                       "the %s is inside a wall; move it, or put it in another row",
                       thing->kind->name);
    }
}

void review_things(const Builder *builder) {
    for (int i = 0; i < builder->source_count; i++) {
        const Source *source = &builder->sources[i];
        const LevelObject *object = source->object;
        const ThingKind *named = object->type[0] ? NULL : thing_kind_named(object->name);
        if (source->thing != NO_THING) {
            review_thing(builder, source, &builder->stage->things[source->thing]);
        } else if (named && !kind_has(named, TRAIT_START | TRAIT_GOAL) && !object->broken &&
                   object->point_count == 0) {
            source_warning(builder, source,
                           "it is named \"%s\" but has no type, so it does nothing; set its type "
                           "(or class)",
                           named->name);
        }
    }
}
