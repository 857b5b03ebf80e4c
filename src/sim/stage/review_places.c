// Warnings about things that are placed where they cannot do their job.
#include "builder.h"

#include "rowhopper/sim/tuning.h"
#include "sim/things/common/chase.h"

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
        // A boss or a sweeper does no harm where it is drawn: it hurts only after a tell.
        if (thing->shown == SHOWN_WHILE_ON || thing->row != respawn->row ||
            thing->kind->layer != layer || thing->kind->boss ||
            kind_has(thing->kind, TRAIT_LINESIDE)) {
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

static void review_respawn(const Builder *builder, Source *source, const Thing *thing) {
    const Stage *stage = builder->stage;
    const char *name = thing->kind->name;
    Site site = stage_site(stage, thing->row, thing->at);
    Vec feet = vec_sub(thing->at, site.origin);
    if (!find_footing(site.terrain, thing->row, &feet)) {
        if (!kind_has(thing->kind, TRAIT_START)) {
            source_error(builder, source,
                         "the %s is inside a wall; move it so that it stands on the ground", name);
        }
        return;
    }
    Tuning usual = tuning_defaults();
    double landing = 0;
    CellKind ground = fall_from(site.terrain, thing->row, feet, &landing);
    Box fall = box_standing(feet, vec(usual.hero.width, usual.hero.height));
    fall.bottom = lesser(landing, feet.y);
    fall = box_moved(fall, site.origin);
    const Thing *danger = first_across(stage, thing, LAYER_OBSTACLE, fall);
    bool caught = first_across(stage, thing, LAYER_GROUND, fall) != NULL;
    int warnings = builder->report->warnings;
    if (!hero_fits(site.terrain, thing->row, feet, true)) {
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
    source->is_unsafe = builder->report->warnings > warnings;
}

// The highest that his head can get: a jump off the map's top or off a thing, or a launch.
static double highest_reach(const Stage *stage) {
    Tuning defaults = tuning_defaults(), usual = stage_tuning(stage, &defaults);
    double jump = 1 + usual.jump.speed * usual.jump.speed /
                          (2 * usual.gravity.strength * usual.gravity.rising);
    double highest = stage->terrain.height + jump;
    for (int i = 0; i < stage->thing_count; i++) {
        const Thing *thing = &stage->things[i];
        double launch = thing_hints(thing).launch_height;
        bool bears = launch > 0 || thing->kind->layer == LAYER_GROUND ||
                     kind_has(thing->kind, TRAIT_FOOTING | TRAIT_PUSHABLE);
        highest =
            bears ? greater(highest, thing_reach(thing).top + greater(jump, launch)) : highest;
    }
    return highest + usual.hero.height;
}

static bool is_in_wall(const Stage *stage, const Thing *thing) {
    Site site = stage_site(stage, thing->row, thing->at);
    Vec feet = vec_sub(thing->at, site.origin);
    return terrain_solid_at(site.terrain, thing->row, vec(feet.x, feet.y + thing->size.y / 2)) !=
               CELL_EMPTY &&
           terrain_solid_at(site.terrain, thing->row, vec(feet.x, feet.y + thing->size.y * 0.75)) !=
               CELL_EMPTY;
}

// An echo goes through walls, so a plate or a switch may be sealed in one for it.
static bool is_sealed_for_echo(const Stage *stage, const Thing *thing) {
    if (!(thing->kind->sends & SIGNAL_OFF) || thing->kind->layer != LAYER_COLLECTIBLE ||
        thing->row == ROW_FRONT) {
        return false;
    }
    for (const Thing *area = stage->things; area < stage->things + stage->thing_count; area++) {
        if (kind_has(area->kind, TRAIT_AREA) && thing_hints(area).presses &&
            area->row <= thing->row && box_overlaps(thing_box(area), thing_box(thing))) {
            return true;
        }
    }
    return false;
}

static void review_thing(const Builder *builder, Source *source, double highest) {
    const Thing *thing = &builder->stage->things[source->thing];
    const Terrain *terrain = &builder->stage->terrain;
    Box level_and_sky = {0, 0, terrain->width, INFINITY};
    if (thing->is_scripted) {
        return; // It may wait out of sight for its turn.
    }
    if (thing_stays_behind(thing) &&
        stage_moving_terrain_at(builder->stage, thing->row, thing->at) != NO_THING) {
        source_warning(builder, source,
                       "the %s is inside moving terrain, which does not take it along; move it out",
                       thing->kind->name);
    } else if (!box_overlaps(thing_reach(thing), level_and_sky)) {
        if (!kind_has(thing->kind, TRAIT_START)) {
            source_warning(builder, source, "the %s is outside the map; move it in, or delete it",
                           thing->kind->name);
        }
    } else if (kind_has(thing->kind, TRAIT_RESPAWN)) {
        review_respawn(builder, source, thing);
    } else if (thing_reach(thing).bottom > highest) {
        source_warning(builder, source,
                       "the %s is %.0f tiles above the map's top, out of his reach; move it down, "
                       "or make the map taller",
                       thing->kind->name, thing->at.y - terrain->height);
    } else if (thing->kind->site_advice) {
        const char *advice = thing->kind->site_advice(builder->stage, thing);
        if (advice && !builder->terrain_in_doubt) {
            source_warning(builder, source, "the %s %s", thing->kind->name, advice);
        }
    } else if (thing->route.count == 0 && is_in_wall(builder->stage, thing) &&
               !is_sealed_for_echo(builder->stage, thing)) {
        source_warning(builder, source,
                       "the %s is inside a wall; move it, or put it in another row",
                       thing->kind->name);
    }
}

void review_places(const Builder *builder) {
    double highest = highest_reach(builder->stage);
    for (int i = 0; i < builder->source_count; i++) {
        if (builder->sources[i].thing != NO_THING &&
            !kind_has(builder->sources[i].kind, TRAIT_UNSEEN)) {
            review_thing(builder, &builder->sources[i], highest);
        }
    }
}
