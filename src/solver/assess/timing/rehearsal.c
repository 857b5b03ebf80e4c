#include "rehearsal.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>

enum { SNAPSHOT_TICKS = 8, STUCK_TICKS = 20, REST_TICKS = 30, LEAST_PATIENCE = 240 };
enum { FLOORS_AHEAD = 3, FOOTHOLDS_AHEAD = 8, RUN_UP_SNAPSHOTS = 12 };
// He aims a little past a mark, since he must touch whatever the guide touched there.
static const double OVERSHOOT = 0.25, DEAD_ZONE = 0.1, FALL_ROOM = 4;

// A thing further than this from his way is taken to be no part of it.
static const double THING_REACH = 8;

// How he gets to a foothold once the presses are over.
typedef struct {
    const GuideMark *mark; // NULL until he begins
    int way, began, last_gain;
    double least_distance;
} Walk;

Rehearsal *rehearsal_new(Worker *worker) {
    Rehearsal *rehearsal = memory_new(1, sizeof *rehearsal);
    rehearsal->worker = worker;
    rehearsal->worlds = memory_resize(NULL, LONGEST_MOVE / SNAPSHOT_TICKS + 1, sizeof(World));
    return rehearsal;
}

void rehearsal_free(Rehearsal *rehearsal) {
    free(rehearsal->worlds);
    free(rehearsal);
}

// While a timeline runs, staying alive may be all that the guide's moves are for.
static bool timeline_runs(const Stage *stage, const World *world) {
    for (int i = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        if (actor->busy && kind_has(stage->things[actor->thing].kind, TRAIT_TIMELINE)) {
            return true;
        }
    }
    return false;
}

static bool things_may_interfere(const Rehearsal *rehearsal) {
    const Stage *stage = rehearsal->worker->stage;
    const Foothold *to = &rehearsal->target.guide->footholds[rehearsal->target.first];
    Box way = box_spanning(rehearsal_start(rehearsal)->heroes[0].at, to->world.heroes[0].at);
    way = box_grown(way, THING_REACH, THING_REACH);
    for (const Thing *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
        bool is_inert =
            kind_has(thing->kind, TRAIT_PUSHABLE | TRAIT_PRIZE | TRAIT_REFILLS) ||
            (kind_has(thing->kind, TRAIT_UNSEEN) && !kind_has(thing->kind, TRAIT_TERRAIN));
        bool changes = thing->shown || (kind_has(thing->kind, TRAIT_MATTERS) && !is_inert);
        if (changes && box_overlaps(thing->range, way)) {
            return true;
        }
    }
    return false;
}

void rehearsal_begin(Rehearsal *rehearsal, const World *start, const Guide *guide, int from,
                     int first) {
    const Foothold *footholds = guide->footholds;
    int last = first;
    for (int floors = 1;
         last + 1 < guide->count && last < first + FOOTHOLDS_AHEAD && floors < FLOORS_AHEAD;) {
        floors += guide->marks[footholds[++last].first_mark].stance == STANCE_GROUND;
    }
    double height = start->heroes[0].at.y;
    rehearsal->target = (GuideTarget){
        guide, from,   first,
        last,  height, timeline_runs(rehearsal->worker->stage, &footholds[from].world)};
    for (int i = from; i <= last; i++) {
        height = lesser(height, footholds[i].lowest);
    }
    rehearsal->floor = height - FALL_ROOM;
    rehearsal->patience = LEAST_PATIENCE + footholds[first].tick - footholds[from].tick;
    rehearsal->worlds[0] = *start;
    rehearsal->known_ticks = 0;
    rehearsal->has_things = things_may_interfere(rehearsal);
}

// The nearest that he might walk to. Failing that, he heads for the first.
static const GuideMark *choose_mark(const Rehearsal *rehearsal) {
    const GuideTarget *target = &rehearsal->target;
    const Guide *guide = target->guide;
    const World *world = &rehearsal->world;
    const GuideMark *first = &guide->marks[guide->footholds[target->first].first_mark];
    const GuideMark *chosen = first, *end = guide->marks + guide->mark_count;
    double least = INFINITY;
    for (const GuideMark *mark = first; mark < end && mark->foothold <= target->last; mark++) {
        if (mark->stance != STANCE_GROUND || mark->spot.row != world->heroes[0].row) {
            continue;
        }
        Vec off =
            vec_sub(guide_mark_place(rehearsal->worker->stage, mark, world), world->heroes[0].at);
        double distance = fabs(off.x) + 2 * fabs(off.y);
        if (distance < least && off.y < fabs(off.x) + 0.3 &&
            (mark->foothold == chosen->foothold ||
             guide_deeds_are_done(rehearsal->worker, guide, target->from, mark->foothold, world))) {
            least = distance;
            chosen = mark;
        }
    }
    return chosen;
}

static bool is_free_to_walk(const Hero *hero) {
    return hero_is_settled(hero) && hero->timers[TIMER_JUMP_PRESS] == 0 &&
           hero->timers[TIMER_DASH_PRESS] == 0 && hero->timers[TIMER_HOP_PRESS] == 0;
}

static Input walk_input(const Rehearsal *rehearsal, Walk *walk, int tick) {
    const World *world = &rehearsal->world;
    bool begins = !walk->mark;
    if (begins) {
        *walk = (Walk){choose_mark(rehearsal), .began = tick, .least_distance = INFINITY};
    }
    Vec off =
        vec_sub(guide_mark_place(rehearsal->worker->stage, walk->mark, world), world->heroes[0].at);
    walk->way = begins ? sign_of(off.x) : walk->way;
    bool is_early = rehearsal->target.keeps_time && world->tick < walk->mark->tick;
    if (vec_length(off) < walk->least_distance - 0.01 || is_early || !world->heroes[0].grounded) {
        walk->least_distance = vec_length(off);
        walk->last_gain = tick;
    }
    off.x += walk->way * OVERSHOOT * !is_early;
    bool steers = fabs(off.x) > DEAD_ZONE && !rehearsal->worker->assessor->search.no_steering;
    return (Input){0, steers * sign_of(off.x) * FULL_TILT};
}

// Goes back to the last snapshot that the move shares with the one before, and returns its tick.
static int rewind_for(Rehearsal *rehearsal, const Move *move) {
    int same = 0, limit = lesser(rehearsal->known_ticks - 1, move_last_tick(move));
    while (same < limit && input_same(move_input(move, same), rehearsal->inputs[same])) {
        same++;
    }
    rehearsal->world = rehearsal->worlds[same / SNAPSHOT_TICKS];
    return same - same % SNAPSHOT_TICKS;
}

static GoalStatus play_tick(Rehearsal *rehearsal, int tick, Input input) {
    Events events;
    GoalStatus status = worker_step(rehearsal->worker, &rehearsal->world, input, &events);
    rehearsal->inputs[tick] = input;
    rehearsal->known_ticks = tick + 1;
    if ((tick + 1) % SNAPSHOT_TICKS == 0) {
        rehearsal->worlds[(tick + 1) / SNAPSHOT_TICKS] = rehearsal->world;
    }
    return status;
}

static bool walks_now(const Rehearsal *rehearsal, const Move *move, const Walk *walk, int waited) {
    return walk->mark ||
           (waited > 0 && !move->holds_on && is_free_to_walk(&rehearsal->world.heroes[0]));
}

int rehearse(Rehearsal *rehearsal, const Move *move) {
    if (!worker_goes_on(rehearsal->worker)) {
        return NO_ID;
    }
    Walk walk = {0};
    int last_press = move_last_tick(move);
    for (int tick = rewind_for(rehearsal, move); tick < LONGEST_MOVE; tick++) {
        Input input = walks_now(rehearsal, move, &walk, tick - last_press)
                          ? walk_input(rehearsal, &walk, tick)
                          : move_input(move, tick);
        GoalStatus status = play_tick(rehearsal, tick, input);
        if (status != GOAL_NOT_YET) {
            return status == GOAL_REACHED ? rehearsal->target.guide->count - 1 : NO_ID;
        }
        int reached =
            guide_target_reached(rehearsal->worker, &rehearsal->target, &rehearsal->world);
        if (reached != NO_ID) {
            return reached;
        }
        bool is_stuck = walk.mark ? tick > walk.last_gain + STUCK_TICKS ||
                                        tick > walk.began + 4 * rehearsal->patience
                                  : tick > last_press + rehearsal->patience;
        if (is_stuck || rehearsal->world.heroes[0].at.y < rehearsal->floor) {
            break;
        }
    }
    return NO_ID;
}

bool miss_is_fatal(Rehearsal *rehearsal, const Move *move) {
    Walk walk = {0};
    int last_press = move_last_tick(move), reaction = ticks_in(REACTION_SECONDS);
    int tick = rewind_for(rehearsal, move);
    GoalStatus status = GOAL_NOT_YET;
    World *world = &rehearsal->world;
    rehearsal->last_spot = hero_spot(world);
    // These ticks go on past a foothold, so they are kept out of the snapshots.
    for (int rested = 0; status == GOAL_NOT_YET && rested < REST_TICKS && tick < LONGEST_MOVE;
         tick++) {
        bool gives_up =
            tick > (walk.mark ? walk.began + reaction : last_press + rehearsal->patience);
        Input input = gives_up ? (Input){0}
                      : walks_now(rehearsal, move, &walk, tick - last_press)
                          ? walk_input(rehearsal, &walk, tick)
                          : move_input(move, tick);
        Events events;
        status = worker_step(rehearsal->worker, world, input, &events);
        if (world->heroes[0].at.y > rehearsal->floor + FALL_ROOM / 2) {
            rehearsal->last_spot = hero_spot(world);
        }
        rested = gives_up && world->heroes[0].grounded ? rested + 1 : 0;
        // One who runs by himself has nothing to let go of, and no second try.
        rested *= !rehearsal->worker->assessor->search.no_steering || world->heroes[0].pushing;
    }
    return status == GOAL_LOST;
}

LevelSpot rehearsal_spot(Rehearsal *rehearsal, int ticks) {
    ticks = lesser(ticks, rehearsal->known_ticks);
    World world = rehearsal->worlds[ticks / SNAPSHOT_TICKS];
    for (int tick = ticks - ticks % SNAPSHOT_TICKS; tick < ticks; tick++) {
        Events events;
        worker_step(rehearsal->worker, &world, rehearsal->inputs[tick], &events);
    }
    return hero_spot(&world);
}

int rehearsal_landing(Rehearsal *rehearsal, World *landed) {
    const GuideTarget *target = &rehearsal->target;
    int reached = guide_target_reached(rehearsal->worker, target, &rehearsal->world);
    const Hero *end = &rehearsal->world.heroes[0];
    int landing = rehearsal->known_ticks;
    *landed = rehearsal->world;
    if (reached == NO_ID || !hero_is_settled(end) || target->keeps_time) {
        return landing;
    }
    // Snapshots on the floor where he ended are skipped, to find the one before he came to it.
    int last_snapshot = (landing - 1) / SNAPSHOT_TICKS, index = last_snapshot;
    for (; index >= 0; index--) {
        const World *world = &rehearsal->worlds[index];
        if (!hero_is_settled(&world->heroes[0]) || world->heroes[0].support != end->support ||
            !guide_deeds_are_done(rehearsal->worker, target->guide, target->from, reached, world)) {
            break;
        }
    }
    // A walk is left for the next move to make again as its run-up, unless it took any timing.
    int run_up = last_snapshot > RUN_UP_SNAPSHOTS ? last_snapshot - RUN_UP_SNAPSHOTS : 0;
    if (index < run_up && !rehearsal->has_things) {
        *landed = rehearsal->worlds[run_up];
        return run_up * SNAPSHOT_TICKS;
    }
    if (index < 0) {
        return landing;
    }
    World world = rehearsal->worlds[index];
    for (int tick = index * SNAPSHOT_TICKS; tick < landing; tick++) {
        Events events;
        worker_step(rehearsal->worker, &world, rehearsal->inputs[tick], &events);
        if (hero_is_settled(&world.heroes[0]) && world.heroes[0].support == end->support &&
            guide_deeds_are_done(rehearsal->worker, target->guide, target->from, reached, &world)) {
            *landed = world;
            return tick + 1;
        }
    }
    return landing;
}
