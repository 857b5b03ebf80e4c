#include "escape.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/thing_search.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>
#include <string.h>

// A patient search begins again after each spell of waiting in which things near him have changed.
enum {
    PATIENT_SECONDS = 130,
    SPELL_SECONDS = 4,
    SPELL_TICKS = 10000,
    SPELL_REACH = 12,
    SPELL_GRAIN = 100000
};
enum {
    HARD_SEARCHES = 2,
    FIRST_HARD_TICKS = 25000,
    HARD_GROWTH = 5,
    RETRY_SECONDS = 8,
    BLIND_TICKS = 900
};
// A place's key is costly, and he stays in one for longer than this.
enum { KEY_TICKS = 4 };

typedef struct {
    const TrapHunt *hunt;
    Escape *escapes;
} EscapeBatch;

typedef struct {
    const TrapHunt *hunt;
    const Escape *escape;
} EscapeGoal;

static unsigned leads_from(const EscapeGoal *goal, const World *world) {
    const PlaceGraph *graph = goal->hunt->graph;
    if (world->finished || guide_section_at(goal->hunt->guide, world) > goal->escape->section) {
        return LEADS_TO_EXIT;
    }
    return world->heroes[0].state == STATE_DEAD ? LEADS_TO_DEATH
           : hero_is_placed(&world->heroes[0]) && !goal->escape->is_trial
               ? place_graph_leads(graph, place_key(graph, world).whole)
               : 0;
}

static GoalStatus judge(void *context, const World *world) {
    const EscapeGoal *goal = context;
    bool is_due = world->tick % KEY_TICKS == 0;
    return is_due && leads_from(goal, world) & goal->escape->wanted ? GOAL_REACHED : GOAL_NOT_YET;
}

static void note_way_out(Worker *worker, const EscapeGoal *goal, Escape *escape, World world,
                         const Script *script) {
    Input input;
    for (ScriptCursor at = {script}; script_next(&at, &input);) {
        Events events;
        worker_step(worker, &world, input, &events);
        if (hero_is_placed(&world.heroes[0]) && world.tick % KEY_TICKS == 0) {
            *APPEND(escape->keys, escape->key_count) = place_key(goal->hunt->graph, &world).whole;
        }
    }
    escape->leads = leads_from(goal, &world) & escape->wanted;
}

// Most levels kill whoever runs on and only jumps at walls, and that costs far less than a search.
static void run_blindly(Worker *worker, EscapeGoal *goal, Escape *escape, int tilt) {
    World world = escape->start;
    const Hero *hero = &world.heroes[0];
    Script script = {0};
    GoalStatus status = GOAL_NOT_YET;
    double furthest = -INFINITY;
    for (int gained = 0; status == GOAL_NOT_YET && script.ticks < BLIND_TICKS &&
                         script.ticks - gained < TICKS_PER_SECOND;) {
        bool is_stopped = script.ticks - gained > SOLVER_HOLD_TICKS;
        bool jumps = hero->held.buttons ? !hero->grounded : is_stopped;
        Input input = {jumps ? BUTTON_JUMP : 0, tilt};
        Events events;
        script_add(&script, input, 1);
        status = worker_step(worker, &world, input, &events) == GOAL_NOT_YET ? judge(goal, &world)
                                                                             : GOAL_REACHED;
        if (hero->at.x * tilt > furthest + 1) {
            furthest = hero->at.x * tilt;
            gained = script.ticks;
        }
    }
    if (status == GOAL_REACHED) {
        note_way_out(worker, goal, escape, escape->start, &script);
    }
    script_free(&script);
}

static void search_from(Worker *worker, EscapeGoal *goal, Escape *escape, const World *start,
                        int64_t max_ticks) {
    Solution solution = worker_search(
        worker, (SearchRequest){start, max_ticks, judge, goal, .heuristic = escape->heuristic,
                                .death_is_goal = escape->wanted & LEADS_TO_DEATH});
    if (solution.found) {
        note_way_out(worker, goal, escape, *start, &solution.script);
    }
    solution_free(&solution);
}

static void search_after_waits(Worker *worker, EscapeGoal *goal, Escape *escape) {
    World world = escape->start;
    IdTable seen = {0};
    for (int tick = 1; tick <= ticks_in(PATIENT_SECONDS) && !escape->leads &&
                       world.things.actor_count > 0 && worker_goes_on(worker);
         tick++) {
        Events events;
        GoalStatus status = worker_step(worker, &world, (Input){0}, &events);
        if (status != GOAL_NOT_YET) {
            escape->leads = leads_from(goal, &world) & escape->wanted;
            break;
        }
        if (tick % ticks_in(SPELL_SECONDS) != 0) {
            continue;
        }
        uint64_t key = things_key(worker->stage, &world, SPELL_REACH, SPELL_GRAIN) +
                       place_key(goal->hunt->graph, &world).whole;
        if (id_table_get(&seen, key) == NO_ID) {
            id_table_put(&seen, key, 0);
            search_from(worker, goal, escape, &world, SPELL_TICKS);
        }
    }
    id_table_free(&seen);
}

static void search_one(Worker *worker, void *context, int index) {
    const EscapeBatch *batch = context;
    Escape *escape = &batch->escapes[index];
    EscapeGoal goal = {batch->hunt, escape};
    escape->leads = leads_from(&goal, &escape->start) & escape->wanted;
    for (int way = 1; way >= -1 && !escape->leads && escape->wanted & LEADS_TO_DEATH; way -= 2) {
        run_blindly(worker, &goal, escape, way * FULL_TILT);
    }
    if (!escape->leads) {
        search_from(worker, &goal, escape, &escape->start, escape->max_ticks);
    }
    if (escape->is_patient) {
        search_after_waits(worker, &goal, escape);
    }
    escape->ticks = worker->ticks;
}

void search_escapes(const TrapHunt *hunt, Escape *escapes, int count) {
    assessor_run(hunt->assessor, count, search_one, &(EscapeBatch){hunt, escapes});
    for (Escape *escape = escapes; escape < escapes + count; escape++) {
        if (escape->leads && !escape->is_trial) {
            *APPEND(escape->keys, escape->key_count) = place_key(hunt->graph, &escape->start).whole;
            for (int i = 0; i < escape->key_count; i++) {
                place_graph_mark(hunt->graph, escape->keys[i], escape->leads);
            }
        }
        free(escape->keys);
        escape->keys = NULL;
        escape->key_count = 0;
    }
}

// The heuristic takes each crate to be at its home, which misleads it once one has been pushed far.
// This gives the stage's things with those crates where they are now, or NULL if there is none.
static Thing *things_as_pushed(const Stage *stage, const World *world) {
    Thing *things = NULL;
    for (int i = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        const Thing *thing = &stage->things[actor->thing];
        if (kind_has(thing->kind, TRAIT_PUSHABLE) && actor->busy && !actor->hidden) {
            if (!things) {
                things = memory_new(stage->thing_count, sizeof *things);
                memcpy(things, stage->things, stage->thing_count * sizeof *things);
            }
            things[actor->thing].at = actor->at;
        }
    }
    return things;
}

unsigned search_hard(const TrapHunt *hunt, const World *start, unsigned wanted, int section,
                     int64_t max_ticks) {
    Stage pushed = *hunt->graph->stage;
    pushed.things = things_as_pushed(hunt->graph->stage, start);
    Heuristic fresh =
        pushed.things ? assessor_heuristic(hunt->assessor, &pushed, 0) : (Heuristic){0};
    Escape *escapes = memory_new(HARD_SEARCHES, sizeof *escapes);
    unsigned leads = 0;
    for (int64_t left = max_ticks / HARD_SEARCHES, ticks = FIRST_HARD_TICKS; left > 0 && !leads;
         left -= ticks, ticks *= HARD_GROWTH) {
        ticks = left < 2 * ticks ? left : ticks;
        for (int i = 0; i < HARD_SEARCHES; i++) {
            escapes[i] = (Escape){*start,
                                  wanted,
                                  section,
                                  ticks,
                                  .heuristic = pushed.things && i > 0 ? &fresh : NULL,
                                  .is_patient = i == 0 && ticks == left};
        }
        search_escapes(hunt, escapes, HARD_SEARCHES);
        for (int i = 0; i < HARD_SEARCHES; i++) {
            leads |= escapes[i].leads;
        }
    }
    free(escapes);
    heuristic_free(&fresh);
    free(pushed.things);
    return leads;
}

static void retry(Worker *worker, void *context, int index) {
    (void)index;
    World *world = context;
    Events events = {0};
    world_kill_hero(world, &events);
    for (int tick = 0; tick < ticks_in(RETRY_SECONDS) && !events_have(&events, EVENT_RESPAWN);
         tick++) {
        worker_step(worker, world, (Input){0}, &events);
    }
}

World world_after_retry(const TrapHunt *hunt, const World *world) {
    World after = *world;
    assessor_run(hunt->assessor, 1, retry, &after);
    return after;
}
