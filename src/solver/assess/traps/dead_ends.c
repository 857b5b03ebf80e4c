#include "dead_ends.h"

#include "explore.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/sim/look.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>

// A search must fail for this long, and for many times what the level or the puzzle took.
enum { LEAST_TICKS = 160000, MOST_TICKS = 2400000, TIMES_THE_GUIDE = 4, TIMES_THE_CONTROL = 12 };
enum {
    GLANCE_TICKS = 20000,
    SCREENING_TICKS = 15000,
    EXPLORING_TICKS = 120000,
    CONTROL_TICKS = 100000
};
enum { BUDGET_TICKS = 1800000, MAX_SUSPECTS = 16 };
static const double SAME_SPOT = 2, ALIKE_TILES = 8;

int64_t convincing_ticks(const TrapHunt *hunt) {
    return clamp(1.0 * TIMES_THE_GUIDE * hunt->guide_ticks, LEAST_TICKS, MOST_TICKS);
}

LevelSpot thing_spot(const Stage *stage, const World *world, int thing) {
    Look look = thing_look(stage, world, thing);
    return (LevelSpot){vec(box_centre(look.box).x, look.box.bottom), (Row)lround(look.depth)};
}

Trap trap_at(const PlaceGraph *graph, int id) {
    World world = place_world(graph, id);
    Trap trap = {graph->places[id].spot, .thing = NO_THING,
                 .respawn = {world.respawn_at, world.respawn_row},
                 .way_in = place_script(graph, id)};
    script_add(&trap.way_in, (Input){0}, TICKS_PER_SECOND);
    return trap;
}

void add_trap(const TrapHunt *hunt, Assessment *assessment, Trap trap) {
    if (hunt->assessor->is_stopped) {
        script_free(&trap.way_in);
    } else {
        *APPEND(assessment->traps, assessment->trap_count) = trap;
    }
}

static World last_sound_world(const PlaceGraph *graph, int id) {
    while (!(graph->places[id].leads & LEADS_TO_EXIT)) {
        id = graph->places[id].parent;
    }
    return place_world(graph, id);
}

// A crate that has fallen or met a wall cannot be pushed back.
static bool is_stuck(const Stage *stage, const Actor *crate) {
    return crate_is_against_wall(stage, crate) ||
           crate->at.y < stage->things[crate->thing].at.y - 0.5;
}

static int most_moved_crate(const Stage *stage, const World *before, const World *world,
                            bool only_stuck) {
    int crate = NO_THING;
    double furthest = 0.5;
    for (int i = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        if (!kind_has(stage->things[actor->thing].kind, TRAIT_PUSHABLE) || actor->hidden ||
            !actor->busy ||
            (only_stuck && !(is_stuck(stage, actor) && vec_length(actor->velocity) < 0.5))) {
            continue;
        }
        double moved = distance_between(thing_spot(stage, before, actor->thing).at, actor->at);
        moved += moved > 0.5 && crate_is_against_wall(stage, actor) ? stage->terrain.width : 0;
        if (moved > furthest) {
            furthest = moved;
            crate = actor->thing;
        }
    }
    return crate;
}

int blame_crate(const PlaceGraph *graph, int id, const World *world) {
    World before = last_sound_world(graph, id);
    int stuck = most_moved_crate(graph->stage, &before, world, true);
    return stuck != NO_THING ? stuck : most_moved_crate(graph->stage, &before, world, false);
}

// A crate that has fallen is no use wherever it is then pushed to.
static bool is_like(const Stage *stage, const Trap *trap, const Actor *crate) {
    Vec off = vec_sub(crate->at, trap->thing_spot.at);
    bool has_fallen =
        crate->thing == trap->thing && crate->at.y < stage->things[crate->thing].at.y - 0.5;
    return fabs(off.y) < 0.5 && crate->depth == trap->thing_spot.row &&
           (has_fallen || fabs(off.x) < SAME_SPOT);
}

bool has_known_crate(const Stage *stage, const Assessment *assessment, const World *world) {
    for (const Trap *trap = assessment->traps; trap < assessment->traps + assessment->trap_count;
         trap++) {
        for (int i = 0; i < world->things.actor_count && trap->cause == TRAP_CRATE; i++) {
            const Actor *actor = &world->things.actors[i];
            if (kind_has(stage->things[actor->thing].kind, TRAIT_PUSHABLE) && actor->busy &&
                is_like(stage, trap, actor)) {
                return true;
            }
        }
    }
    return false;
}

// A retry may put him back in an earlier section, from which he must get past this one again.
static bool can_finish(const TrapHunt *hunt, const World *world, int section) {
    Escape quick = {*world, LEADS_TO_EXIT, section, SCREENING_TICKS};
    search_escapes(hunt, &quick, 1);
    return quick.leads || search_hard(hunt, world, LEADS_TO_EXIT, section, convincing_ticks(hunt));
}

bool retry_helps(const TrapHunt *hunt, int id) {
    World world = place_world(hunt->graph, id);
    world = world_after_retry(hunt, &world);
    return can_finish(hunt, &world, hunt->graph->places[id].section);
}

// The same World with every crate as it was earlier.
static World with_crates_of(const Stage *stage, World world, const World *earlier) {
    for (Actor *actor = world.things.actors; actor < world.things.actors + world.things.actor_count;
         actor++) {
        if (kind_has(stage->things[actor->thing].kind, TRAIT_PUSHABLE)) {
            actor->at = thing_spot(stage, earlier, actor->thing).at;
            actor->velocity = vec(0, 0);
            actor->support = ID_NOTHING;
            actor->still = false;
        }
    }
    return world;
}

// Failing to solve a puzzle proves little. So exploring must fail too; and the same search must
// succeed with the crates put back, and is then given many times as long without them.
static void try_crate(const TrapHunt *hunt, int id, int crate, Assessment *assessment) {
    const PlaceGraph *graph = hunt->graph;
    int section = graph->places[id].section;
    explore_from(hunt->assessor, hunt->graph, hunt->guide, id, LEADS_TO_EXIT, EXPLORING_TICKS);
    if (graph->places[id].leads & LEADS_TO_EXIT) {
        return;
    }
    World world = place_world(graph, id), before = last_sound_world(graph, id);
    Escape control = {with_crates_of(graph->stage, world, &before), LEADS_TO_EXIT, section,
                      CONTROL_TICKS, .is_trial = true};
    search_escapes(hunt, &control, 1);
    assessment->unsettled += !control.leads;
    int64_t ticks = greater(LEAST_TICKS, 1.0 * TIMES_THE_CONTROL * control.ticks);
    if (!control.leads || search_hard(hunt, &world, LEADS_TO_EXIT, section, ticks)) {
        return;
    }
    Trap trap = trap_at(graph, id);
    trap.cause = TRAP_CRATE;
    trap.thing = crate;
    trap.thing_spot = thing_spot(graph->stage, &world, crate);
    trap.can_die = true;
    trap.retry_helps = retry_helps(hunt, id);
    add_trap(hunt, assessment, trap);
}

static void try_checkpoint(const TrapHunt *hunt, int id, const World *respawned,
                           Assessment *assessment) {
    for (const Trap *trap = assessment->traps; trap < assessment->traps + assessment->trap_count;
         trap++) {
        if (!trap->retry_helps &&
            distance_between(trap->respawn.at, respawned->respawn_at) < SAME_SPOT) {
            return;
        }
    }
    // The guide says nothing of how hard it is to go on from a checkpoint that it never saw. So a
    // failed search counts only if exploring has run out of places too.
    if (guide_section_at(hunt->guide, respawned) == NO_ID &&
        !explore_from(hunt->assessor, hunt->graph, hunt->guide, id, LEADS_TO_EXIT,
                      2 * EXPLORING_TICKS)) {
        assessment->unsettled += !(hunt->graph->places[id].leads & LEADS_TO_EXIT);
        return;
    }
    if (!search_hard(hunt, respawned, LEADS_TO_EXIT, hunt->graph->places[id].section,
                     2 * convincing_ticks(hunt))) {
        Trap trap = trap_at(hunt->graph, id);
        trap.cause = TRAP_CHECKPOINT;
        trap.can_die = true;
        add_trap(hunt, assessment, trap);
    }
}

typedef struct {
    int id;
    int crate; // or NO_THING, if it is his checkpoint that is in doubt
    // The crate has fallen, but can still be pushed on: to a wall, or into a pit to come back. So
    // it is only explored from.
    bool is_loose;
} DeadEndSuspect;

static bool is_first(IdTable *seen, uint64_t key) {
    bool is_new = id_table_get(seen, key) == NO_ID;
    id_table_put(seen, key, 0);
    return is_new;
}

static bool is_walled(const Stage *stage, const World *world, int crate) {
    return crate_is_against_wall(stage,
                                 &(Actor){thing_spot(stage, world, crate).at, .thing = crate});
}

static uint64_t crates_moved_key(const Stage *stage, const World *world) {
    uint64_t sum = 0;
    for (int i = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        if (kind_has(stage->things[actor->thing].kind, TRAIT_PUSHABLE) && is_stuck(stage, actor) &&
            actor->busy && !actor->hidden) {
            sum += key_with(key_with(lround(actor->at.x / ALIKE_TILES), lround(actor->at.y)),
                            crate_is_against_wall(stage, actor));
        }
    }
    return sum;
}

// One for each way that crates get stuck, and for each state that a checkpoint is lit in, unless it
// has been `seen` before.
static int list_suspects(const PlaceGraph *graph, IdTable *seen,
                         DeadEndSuspect suspects[MAX_SUSPECTS]) {
    int count = 0;
    for (int id = 0; id < graph->count && count < MAX_SUSPECTS - 1; id++) {
        const Place *place = &graph->places[id];
        if (place->parent == NO_ID || place->is_settled) {
            continue;
        }
        const Place *parent = &graph->places[place->parent];
        bool has_pushed = place->key.level != parent->key.level && !(place->leads & LEADS_TO_EXIT);
        if (!has_pushed && place->checkpoint == parent->checkpoint) {
            continue;
        }
        World world = place_world(graph, id), before = last_sound_world(graph, id);
        int crate = has_pushed ? most_moved_crate(graph->stage, &before, &world, true) : NO_THING;
        if (crate != NO_THING && is_first(seen, crates_moved_key(graph->stage, &world))) {
            suspects[count++] =
                (DeadEndSuspect){id, crate, !is_walled(graph->stage, &world, crate)};
        }
        uint64_t column = key_with(key_with(0, lround(world.respawn_at.x)),
                                   lround(world.respawn_at.y / ALIKE_TILES));
        if (place->checkpoint != parent->checkpoint &&
            is_first(seen, key_with(column, (int64_t)place->key.signals))) {
            suspects[count++] = (DeadEndSuspect){id, NO_THING};
        }
    }
    return count;
}

static void try_suspects(const TrapHunt *hunt, const DeadEndSuspect *suspects, int count,
                         int64_t limit, Assessment *assessment) {
    Escape *escapes = memory_new(count, sizeof *escapes);
    for (int i = 0; i < count; i++) {
        World world = place_world(hunt->graph, suspects[i].id);
        if (suspects[i].crate != NO_THING) {
            explore_from(hunt->assessor, hunt->graph, hunt->guide, suspects[i].id, LEADS_TO_EXIT,
                         GLANCE_TICKS * (1 + suspects[i].is_loose));
        }
        escapes[i] =
            (Escape){suspects[i].crate == NO_THING ? world_after_retry(hunt, &world) : world,
                     LEADS_TO_EXIT, hunt->graph->places[suspects[i].id].section,
                     suspects[i].is_loose ? 1 : SCREENING_TICKS};
    }
    search_escapes(hunt, escapes, count);
    for (int i = 0; i < count && !hunt->assessor->is_stopped; i++) {
        const World *world = &escapes[i].start;
        if (escapes[i].leads || suspects[i].is_loose ||
            has_known_crate(hunt->graph->stage, assessment, world)) {
            continue;
        }
        if (hunt->assessor->ticks >= limit) {
            assessment->unsettled++;
        } else if (suspects[i].crate == NO_THING) {
            try_checkpoint(hunt, suspects[i].id, world, assessment);
        } else {
            try_crate(hunt, suspects[i].id, suspects[i].crate, assessment);
        }
    }
    free(escapes);
}

// Exploring round one suspect may turn up others.
void find_dead_ends(const TrapHunt *hunt, Assessment *assessment) {
    int64_t limit = hunt->assessor->ticks + BUDGET_TICKS;
    DeadEndSuspect suspects[MAX_SUSPECTS];
    IdTable seen = {0};
    for (int count; !hunt->assessor->is_stopped &&
                    (count = list_suspects(hunt->graph, &seen, suspects)) > 0;) {
        if (hunt->assessor->ticks < limit) {
            try_suspects(hunt, suspects, count, limit, assessment);
        } else {
            assessment->unsettled += count;
        }
    }
    id_table_free(&seen);
}
