#include "guide.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/look.h"

#include <stdlib.h>

enum { COST_UNCHARTED = 50000 };
static const double COST_FALL_SPEED = 0.03;
enum { MAX_EXITS = 64, ALL_ROWS = (1 << ROW_COUNT) - 1 };

// A switch can be swiped, even through its own door.
static Target target_of(const Model *model, const Thing *thing) {
    bool swiped = thing->kind == &THING_SWITCH && model_can(model, ABILITY_ATTACK);
    return (Target){box_grown(thing->range, swiped ? model->tuning->attack.reach : 0, 0),
                    1U << thing->row};
}

static void chart_goal(Guide *guide, const SolverDef *def) {
    Target targets[MAX_EXITS] = {{def->toward, ALL_ROWS}};
    int count = def->judge != NULL;
    for (int i = 0; i < def->stage->thing_count && !def->judge && count < MAX_EXITS; i++) {
        if (def->stage->things[i].kind == &THING_EXIT) {
            targets[count++] = target_of(&guide->model, &def->stage->things[i]);
        }
    }
    guide->errands[0].target = targets[0];
    guide->errands[0].ways = graph_ways(&guide->graph, targets, count, 0);
}

// A door's number is that of the first errand that opens it.
static Doors door_for(Guide *guide, int thing) {
    for (int i = 1; i < guide->errand_count; i++) {
        if (guide->errands[i].thing->link == thing) {
            return guide->errands[i].opens;
        }
    }
    chart_add_door(&guide->model.chart, &guide->stage->things[thing], guide->errand_count);
    return 1 << guide->errand_count;
}

// Past MAX_ERRANDS, the guide takes a door to be open, and the search must find the switch.
static void add_errands(Guide *guide, const ThingKind *kind) {
    for (int i = 0; i < guide->stage->thing_count && guide->errand_count < MAX_ERRANDS; i++) {
        const Thing *thing = &guide->stage->things[i];
        if (thing->kind == kind && (kind == &THING_GEM || thing->link != NO_THING)) {
            Doors opens = kind == &THING_GEM ? 0 : door_for(guide, thing->link);
            guide->gems |= (kind == &THING_GEM) << guide->errand_count;
            guide->errands[guide->errand_count++] =
                (Errand){thing, target_of(&guide->model, thing), opens};
        }
    }
}

static void join_errands(Guide *guide, Errand *from) {
    for (int to = 0; to < guide->errand_count; to++) {
        from->onward[to].cost = COST_UNCHARTED;
    }
    for (int id = 0; id < guide->graph.count; id++) {
        float toll = guide->graph.vertices[id].spot.phase == PHASE_FLY ? COST_TAKE_FLIGHT : 0;
        for (int to = 0; to < guide->errand_count && from->ways[id].cost == 0; to++) {
            Way way = guide->errands[to].ways[id];
            if (way.cost + toll < from->onward[to].cost) {
                from->onward[to] = (Way){way.cost + toll, way.doors};
            }
        }
    }
}

static Abilities abilities_in(const SolverDef *def) {
    static const unsigned NEEDS[ABILITY_COUNT] = {
        [ABILITY_HOP] = BUTTON_BACK | BUTTON_FRONT,
        [ABILITY_JUMP] = BUTTON_JUMP,
        [ABILITY_SLIDE] = BUTTON_SLIDE,
        [ABILITY_DASH] = BUTTON_DASH,
        [ABILITY_WALL_RUN] = BUTTON_GRAB,
        [ABILITY_CLIMB] = BUTTON_GRAB,
        [ABILITY_WALL_JUMP] = BUTTON_JUMP,
        [ABILITY_ATTACK] = BUTTON_ATTACK,
    };
    Abilities abilities = def->stage->abilities & tuning_abilities(def->tuning);
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        if (!(NEEDS[ability] & ~def->forbidden_buttons)) {
            abilities &= ~(1U << ability);
        }
    }
    return abilities;
}

// A huge level takes seconds to chart, and the caller may give up meanwhile.
static bool is_still_wanted(const SolverDef *def, const World *start) {
    SolverProgress progress = {.at = start->heroes[0].at, .row = start->heroes[0].row};
    return !def->report || def->report(def->context, &progress);
}

// False if the caller gave up.
static bool chart_errands(Guide *guide, const SolverDef *def, const World *start) {
    while (graph_grow(&guide->graph, &guide->model)) {
        if (!is_still_wanted(def, start)) {
            return false;
        }
    }
    chart_goal(guide, def);
    for (int i = 1; i < guide->errand_count; i++) {
        if (!is_still_wanted(def, start)) {
            return false;
        }
        Errand *errand = &guide->errands[i];
        errand->ways = graph_ways(&guide->graph, &errand->target, 1, errand->opens);
    }
    for (int i = 1; i < guide->errand_count; i++) {
        join_errands(guide, &guide->errands[i]);
    }
    return true;
}

Guide guide_new(const SolverDef *def, const World *start) {
    Guide guide = {
        .stage = def->stage,
        .model = model_new(def->stage, def->tuning, abilities_in(def)),
        .errand_count = 1,
    };
    if (def->gems) {
        add_errands(&guide, &THING_GEM);
    }
    add_errands(&guide, &THING_SWITCH);
    for (int i = 0; i < def->stage->thing_count; i++) {
        if (def->stage->things[i].kind->layer == LAYER_PROP) {
            *APPEND(guide.crates, guide.crate_count) = i;
        }
    }
    Spot first = model_spot(&guide.model, &start->heroes[0]);
    first.x = clamp(first.x, 0, guide.model.chart.width - 1); // he may start before an open end
    first.y = clamp(first.y, 0, guide.model.chart.height - 1);
    guide.graph = graph_new(first);
    guide.is_whole = chart_errands(&guide, def, start);
    return guide;
}

void guide_free(Guide *guide) {
    for (int i = 0; i < guide->errand_count; i++) {
        free(guide->errands[i].ways);
    }
    free(guide->plans);
    table_free(&guide->plan_ids);
    free(guide->crates);
    graph_free(&guide->graph);
    model_free(&guide->model);
}

Errands guide_errands_done(const Guide *guide, const World *world) {
    Errands done = 0;
    for (int i = 1; i < guide->errand_count; i++) {
        const Thing *thing = guide->errands[i].thing;
        bool is_done = guide->errands[i].opens
                           ? !thing_look(guide->stage, world, thing->link).solid
                           : things_used(&world->things, (int)(thing - guide->stage->things));
        done |= (Errands)is_done << i;
    }
    return done;
}

// The model has only the spots that it can get to itself. Failing that, try some that are worse.
static int vertex_like(const Guide *guide, Spot spot) {
    const Table *ids = &guide->graph.ids;
    int id = table_get(ids, spot_key(spot));
    if (id == NO_ID && spot.phase == PHASE_WALL_RUN) {
        for (int faces = SPENT_BACK_FACE; id == NO_ID && faces < 8; faces += SPENT_BACK_FACE) {
            spot.spent = (spot.spent & SPENT_DASH) | faces;
            id = table_get(ids, spot_key(spot));
        }
    }
    spot.phase = spot.phase > RISE_BEATS ? 1 : spot.phase;
    for (; id == NO_ID && spot.phase >= -FALL_BEATS; spot.phase--) {
        id = table_get(ids, spot_key(spot));
        if (id == NO_ID) {
            Spot other = spot;
            other.spent = spot.spent & SPENT_DASH ? SPENT_DASH : 0;
            id = table_get(ids, spot_key(other));
        }
    }
    return id;
}

static void consider(const Guide *guide, int id, float toll, Way *ways) {
    for (int i = 0; i < guide->errand_count && id != NO_ID; i++) {
        Way way = guide->errands[i].ways[id];
        if (way.cost + toll < ways[i].cost) {
            ways[i] = (Way){way.cost + toll, way.doors, way.crate_step};
        }
    }
}

// The model charges for bringing a crate from its home to the step. This is what is saved of that
// by now: by the pushing that he has done, and by his being behind the crate.
static float crate_credit(const Guide *guide, const World *world, Spot step) {
    int charged = chart_at(&guide->model.chart, step.row, step.x, step.y).push;
    double owed = charged * (COST_FETCH + COST_PUSH);
    for (int i = 0; i < guide->crate_count; i++) {
        if ((int)guide->stage->things[guide->crates[i]].row != step.row) {
            continue;
        }
        Look crate = thing_look(guide->stage, world, guide->crates[i]);
        Vec to_step = vec_sub(vec(step.x + 0.5, step.y - 0.5), box_centre(crate.box));
        if (!crate.visible || to_step.y > 1) {
            continue;
        }
        double push = fabs(to_step.x);
        double lead = (world->heroes[0].at.x - box_centre(crate.box).x) * sign_of(to_step.x) + 1;
        double aside = abs((int)world->heroes[0].row - step.row) +
                       fabs(world->heroes[0].at.y - crate.box.bottom) / 2;
        double fetch = lesser(greater(lead, 0) + aside, push);
        owed = lesser(owed, COST_PUSH * (push - lesser(to_step.y, 0)) + COST_FETCH * fetch);
    }
    return charged * (COST_FETCH + COST_PUSH) - owed;
}

static bool is_barred(const Guide *guide, Spot spot, Errands done) {
    int door = chart_at(&guide->model.chart, spot.row, spot.x, spot.y).door;
    return door > 0 && !(guide_open_doors(guide, done) >> (door - 1) & 1);
}

float guide_estimate(Guide *guide, const World *world) {
    Vec at = world->heroes[0].at;
    Way ways[MAX_ERRANDS] = {{0}};
    for (int i = 0; i < guide->errand_count; i++) {
        Vec straight = vec_sub(box_centre(guide->errands[i].target.box), at);
        ways[i].cost = COST_UNCHARTED + vec_length(straight);
    }
    // He is between two cells' centres. Taking the better of them makes the estimate smooth.
    Spot spot = model_spot(&guide->model, &world->heroes[0]);
    Errands done = guide_errands_done(guide, world);
    for (int side = 0; side < 2; side++) {
        spot.x = floor(at.x - 0.5) + side;
        Spot flying = {spot.x, floor(at.y + 0.5), spot.row, PHASE_FLY};
        if (spot.x != floor(at.x) && is_barred(guide, flying, done)) {
            continue;
        }
        float toll = fabs(spot.x + 0.5 - at.x);
        consider(guide, vertex_like(guide, spot), toll, ways);
        if (!model_is_buried(&guide->model, flying)) {
            consider(guide, table_get(&guide->graph.ids, spot_key(flying)), toll + COST_TAKE_FLIGHT,
                     ways);
        }
    }
    for (int i = 0; i < guide->errand_count; i++) {
        // Pushing that the way to the goal needs still counts while he runs another errand first.
        int step = ways[i].crate_step ? ways[i].crate_step : ways[0].crate_step;
        if (step && !(done >> i & 1)) {
            ways[i].cost -= crate_credit(guide, world, guide->graph.vertices[step].spot);
        }
    }
    // The model's cells are coarse. Of two falls that it takes to be the same, the slower is
    // better.
    return guide_plan(guide, done, ways) +
           COST_FALL_SPEED * greater(-world->heroes[0].velocity.y, 0) * !world->heroes[0].grounded;
}
