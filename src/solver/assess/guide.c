#include "guide.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/look.h"

#include <stdlib.h>

enum { MARK_TICKS = 3, LONGEST_WALL_TOUCH = 24 };
// A foothold is made wherever he is, rather than let one move have more than this.
enum { MOST_INPUT_CHANGES = 9, MOST_TICKS = 1200 };

// In tiles. On the ground, marks are closer together than twice the first.
static const double GROUND_SLACK = 0.3, WALL_SLACK = 0.4, FACE_SLACK = 1.5, AIR_SLACK = 1;
static const double CRATE_SLACK = 1, SPEED_SLACK = 8;
// Checkpoints in one column are one, whatever their rows.
static const Vec CHECKPOINT_SLACK = {1, 8};

typedef struct {
    GuideMark mark;
    Input input; // of the next tick
    WaypointSet done;
    float strikes_left;
    bool pushes;
    int section;
} GuideTick;

bool hero_is_settled(const Hero *hero) {
    return hero->grounded && hero->timers[TIMER_HOP] == 0 && hero->state != STATE_DASH &&
           hero->state != STATE_SLIDE && hero->state != STATE_ATTACK && hero->state != STATE_CLIMB;
}

static Stance stance_of(const Hero *hero) {
    return hero_is_settled(hero)           ? STANCE_GROUND
           : hero->timers[TIMER_HOP] > 0   ? STANCE_AIR
           : hero->state == STATE_CLIMB    ? STANCE_WALL
           : hero->state == STATE_WALL_RUN ? STANCE_FACE
                                           : STANCE_AIR;
}

static Vec thing_place(const Stage *stage, const World *world, int thing) {
    return box_centre(thing_look(stage, world, thing).box);
}

static int support_of(const Stage *stage, const Hero *hero) {
    bool is_thing = hero->grounded && hero->support >= 0 && hero->support < stage->thing_count;
    return is_thing ? hero->support : NO_THING;
}

Vec guide_mark_place(const Stage *stage, const GuideMark *mark, const World *world) {
    return mark->support == NO_THING
               ? mark->spot.at
               : vec_add(thing_place(stage, world, mark->support), mark->on_support);
}

static GuideTick tick_of(const Worker *worker, const World *world) {
    const Hero *hero = &world->heroes[0];
    const Heuristic *heuristic = &worker->assessor->heuristic;
    GuideTick tick = {{hero_spot(world), hero->velocity, stance_of(hero),
                       hero->state == STATE_CLIMB, hero->dashes_used,
                       support_of(worker->stage, hero), .tick = world->tick},
                      .done = heuristic_waypoints_done(heuristic, world),
                      .pushes = crate_moves_near(worker->stage, world)};
    tick.strikes_left = heuristic_strikes_left(heuristic, world, tick.done);
    if (tick.mark.support != NO_THING) {
        tick.mark.on_support =
            vec_sub(hero->at, thing_place(worker->stage, world, tick.mark.support));
    }
    return tick;
}

// He is in no special state while he slides along a wall that he will jump off.
static void note_wall_touch(GuideTick *ticks, int last) {
    double x = ticks[last].mark.spot.at.x;
    for (int i = last;
         i >= 0 && i > last - LONGEST_WALL_TOUCH && ticks[i].mark.stance == STANCE_AIR &&
         fabs(ticks[i].mark.spot.at.x - x) < 0.02;
         i--) {
        ticks[i].mark.stance = STANCE_WALL;
    }
}

// One for the start, and one after each tick of the script.
static GuideTick *play_through(Worker *worker, Guide *guide, World world) {
    GuideTick *ticks = memory_new(guide->script.ticks + 1, sizeof *ticks);
    *APPEND(guide->sections, guide->section_count) = (GuideSection){hero_spot(&world), true, world};
    ticks[0] = tick_of(worker, &world);
    ScriptCursor cursor = {&guide->script};
    for (int i = 0; script_next(&cursor, &ticks[i].input); i++) {
        Events events;
        guide->ends_at_goal = worker_step(worker, &world, ticks[i].input, &events) == GOAL_REACHED;
        if (events_have(&events, EVENT_WALL_JUMP)) {
            note_wall_touch(ticks, i);
        }
        if (events_have(&events, EVENT_CHECKPOINT) && guide_section_at(guide, &world) == NO_ID) {
            *APPEND(guide->sections, guide->section_count) =
                (GuideSection){{world.respawn_at, world.respawn_row}};
        }
        GuideSection *section = &guide->sections[guide->section_count - 1];
        if (!section->is_entered && hero_is_settled(&world.heroes[0])) {
            section->is_entered = true;
            section->entry = world;
        }
        ticks[i + 1] = tick_of(worker, &world);
        ticks[i + 1].section = guide->section_count - 1;
    }
    return ticks;
}

static bool begins_foothold(const GuideTick *tick, const Foothold *last) {
    const GuideTick *before = tick - 1;
    if (tick->mark.stance != STANCE_GROUND) {
        return tick->mark.stance != STANCE_AIR && tick->mark.stance != before->mark.stance;
    }
    return before->mark.stance != STANCE_GROUND || tick->mark.support != before->mark.support ||
           tick->done & ~last->done || (before->pushes && !tick->pushes);
}

// A press that waits in the buffer as he lands belongs to the next move, which makes it afresh.
static void unbuffer(Hero *hero, Input next) {
    static const struct {
        unsigned buttons;
        Timer timer;
    } BUFFERS[] = {{BUTTON_JUMP, TIMER_JUMP_PRESS},
                   {BUTTON_DASH, TIMER_DASH_PRESS},
                   {BUTTON_SLIDE, TIMER_SLIDE_PRESS},
                   {BUTTON_BACK | BUTTON_FRONT, TIMER_HOP_PRESS}};
    for (int i = 0; i < COUNT_OF(BUFFERS); i++) {
        if (hero->timers[BUFFERS[i].timer] > 1 && next.buttons & BUFFERS[i].buttons) {
            hero->timers[BUFFERS[i].timer] = 0;
            hero->held.buttons &= ~BUFFERS[i].buttons;
        }
    }
}

static void add_foothold(Guide *guide, const World *world, const GuideTick *tick, int index) {
    Foothold *foothold = APPEND(guide->footholds, guide->count);
    *foothold =
        (Foothold){*world,     index, guide->mark_count,    tick->done,   tick->strikes_left,
                   tick->mark, index, tick->mark.spot.at.y, tick->section};
    unbuffer(&foothold->world.heroes[0], tick->input);
}

static void find_footholds(Worker *worker, Guide *guide, World world, const GuideTick *ticks) {
    int changes = 0;
    bool has_taken_off = false;
    for (int i = 0; i <= guide->script.ticks; i++) {
        const GuideTick *tick = &ticks[i];
        Foothold *last = i > 0 ? &guide->footholds[guide->count - 1] : NULL;
        bool is_overdue = last && (changes >= MOST_INPUT_CHANGES || i - last->tick >= MOST_TICKS);
        if (!last || i == guide->script.ticks || is_overdue || begins_foothold(tick, last)) {
            add_foothold(guide, &world, tick, i);
            last = &guide->footholds[guide->count - 1];
            changes = 0;
            has_taken_off = false;
        }
        bool is_on_it =
            tick->mark.stance == ticks[last->tick].mark.stance && tick->mark.stance != STANCE_AIR;
        if (i == last->tick || (is_on_it && (i - last->tick) % MARK_TICKS == 0)) {
            *APPEND(guide->marks, guide->mark_count) = tick->mark;
            guide->marks[guide->mark_count - 1].foothold = guide->count - 1;
        }
        Input held = i == last->tick ? last->world.heroes[0].held : world.heroes[0].held;
        if (!has_taken_off &&
            (is_on_it || i == last->tick || tick->input.buttons & ~held.buttons)) {
            last->take_off = tick->mark;
            last->take_off_tick = i;
            last->section = tick->section;
            has_taken_off = tick->input.buttons & ~held.buttons;
        }
        last->lowest = lesser(last->lowest, tick->mark.spot.at.y);
        changes += !input_same(tick->input, held);
        Events events;
        worker_step(worker, &world, tick->input, &events);
    }
}

Guide *guide_new(Worker *worker, const World *start, const Script *script) {
    Guide *guide = memory_new(1, sizeof *guide);
    script_add_part(&guide->script, script, 0, script->ticks);
    GuideTick *ticks = play_through(worker, guide, *start);
    find_footholds(worker, guide, *start, ticks);
    free(ticks);
    return guide;
}

void guide_free(Guide *guide) {
    if (guide) {
        script_free(&guide->script);
        free(guide->footholds);
        free(guide->marks);
        free(guide->sections);
        free(guide);
    }
}

bool guide_deeds_are_done(const Worker *worker, const Guide *guide, int from, int to,
                          const World *world) {
    const Heuristic *heuristic = &worker->assessor->heuristic;
    const Foothold *before = &guide->footholds[from], *after = &guide->footholds[to];
    WaypointSet done = heuristic_waypoints_done(heuristic, world);
    if (after->done & ~before->done & ~done ||
        (after->strikes_left < before->strikes_left &&
         heuristic_strikes_left(heuristic, world, done) > after->strikes_left)) {
        return false;
    }
    for (int i = 0; i < after->world.things.actor_count; i++) {
        int thing = after->world.things.actors[i].thing;
        if (!kind_has(worker->stage->things[thing].kind, TRAIT_PUSHABLE)) {
            continue;
        }
        Vec wanted = thing_place(worker->stage, &after->world, thing);
        if (after->world.things.actors[i].busy &&
            distance_between(thing_place(worker->stage, &before->world, thing), wanted) >
                CRATE_SLACK &&
            distance_between(thing_place(worker->stage, world, thing), wanted) > CRATE_SLACK) {
            return false;
        }
    }
    return true;
}

static bool is_at_mark(const Stage *stage, const GuideTarget *target, const GuideMark *mark,
                       const World *world) {
    const Hero *hero = &world->heroes[0];
    Vec off = vec_sub(hero->at, guide_mark_place(stage, mark, world));
    switch (mark->stance) {
    case STANCE_GROUND:
        return fabs(off.x) <= GROUND_SLACK && fabs(off.y) < 0.5;
    case STANCE_WALL:
        // A player who gains half the height of the guide's wall jump only needs more of them.
        return fabs(off.x) <= WALL_SLACK && off.y < 3 && !hero->grounded &&
               off.y > -clamp((mark->spot.at.y - target->start_height) / 2, 0.5, 2) &&
               (hero->state == STATE_CLIMB || !mark->climbs);
    case STANCE_FACE:
        return fabs(off.x) <= WALL_SLACK && fabs(off.y) <= FACE_SLACK &&
               hero->velocity.x * mark->velocity.x > 0;
    default:
        return vec_length(off) <= AIR_SLACK && hero->dashes_used <= mark->dashes_used &&
               distance_between(hero->velocity, mark->velocity) <= SPEED_SLACK;
    }
}

int guide_target_reached(const Worker *worker, const GuideTarget *target, const World *world) {
    const Guide *guide = target->guide;
    const Hero *hero = &world->heroes[0];
    Stance stance = stance_of(hero);
    int support = support_of(worker->stage, hero);
    int end = target->last + 1 < guide->count ? guide->footholds[target->last + 1].first_mark
                                              : guide->mark_count - guide->ends_at_goal;
    for (int i = end - 1; i >= guide->footholds[target->first].first_mark; i--) {
        const GuideMark *mark = &guide->marks[i];
        if (mark->spot.row != hero->row || mark->support != support ||
            (support == NO_THING && fabs(mark->spot.at.x - hero->at.x) > AIR_SLACK) ||
            (target->keeps_time && world->tick < mark->tick)) {
            continue;
        }
        bool fits = mark->stance == stance || mark->stance == STANCE_AIR ||
                    (mark->stance == STANCE_WALL && stance == STANCE_AIR);
        if (fits && is_at_mark(worker->stage, target, mark, world)) {
            if (guide_deeds_are_done(worker, guide, target->from, mark->foothold, world)) {
                return mark->foothold;
            }
            i = guide->footholds[mark->foothold].first_mark;
        }
    }
    return NO_ID;
}

int guide_section_at(const Guide *guide, const World *world) {
    for (int i = guide->section_count - 1; i >= 0; i--) {
        Vec off = vec_sub(world->respawn_at, guide->sections[i].start.at);
        if (fabs(off.x) < CHECKPOINT_SLACK.x && fabs(off.y) <= CHECKPOINT_SLACK.y) {
            return i;
        }
    }
    return NO_ID;
}
