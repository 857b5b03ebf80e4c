#include "leg.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/sim/tick.h"
#include "sim/things/effects.h"

#include <string.h>

// A toe that catches a ledge on the way up is not a crash.
static const double STUMBLE_SECONDS = 0.05;
// He cannot turn back, so a dead end must finish even a run that nothing can hurt.
static const double STRANDED_SECONDS = 3;

void course_init(Course *course, const Deck *deck, const Tuning *tuning, uint64_t seed) {
    memset(course, 0, sizeof *course);
    course->dealer = (Dealer){.deck = deck, .random = {seed}};
    Deal first = dealer_next(&course->dealer);
    course->tuning = course_tuning(tuning, first.speed);
    leg_begin(&course->legs[LEG_BEHIND], first);
    leg_begin(&course->legs[LEG_LIVE], first);
    leg_begin(&course->legs[LEG_AHEAD], dealer_next(&course->dealer));
    Leg *live = &course->legs[LEG_LIVE];
    live->before = live->world = course_entry(first, &course->tuning, ROW_MIDDLE);
}

void course_retune(Course *course, const Tuning *tuning) {
    course->tuning = course_tuning(tuning, course->legs[LEG_LIVE].speed);
}

const World *course_world(const Course *course) {
    return &course->legs[LEG_LIVE].world;
}

Physics *course_physics(const Course *course, int leg) {
    return deck_physics(course->dealer.deck, course->legs[leg].chunk);
}

bool course_is_over(const Course *course) {
    return course_world(course)->hero.state == STATE_DEAD;
}

// A wall hurts as a hazard does, so a shield buys him the time to get round it.
static void judge_walls(Course *course, Events *events) {
    Leg *live = &course->legs[LEG_LIVE];
    course->blocked_ticks = course_blocks(&live->world.hero) ? course->blocked_ticks + 1 : 0;
    Tick tick = {&live->chunk->stage, &course->tuning, course_physics(course, LEG_LIVE),
                 &live->world, events};
    if (course->blocked_ticks > ticks_in(STRANDED_SECONDS) ||
        (course->blocked_ticks > ticks_in(STUMBLE_SECONDS) && effect_wound(&tick))) {
        world_kill_hero(&live->world, events);
    }
}

static void count_distance(Course *course) {
    const World *world = course_world(course);
    int gained = course->passed + (int)floor(world->hero.at.x) - course->distance;
    if (gained > 0) {
        course->distance += gained;
        course->distance_points += gained * tally_multiplier(&world->things.tally);
    }
}

static void follow_from_behind(Course *course, Events *events) {
    Leg *behind = &course->legs[LEG_BEHIND];
    World *live = &course->legs[LEG_LIVE].world;
    if (live->hero.at.x > CHUNK_LEAST_WIDTH) {
        return;
    }
    behind->world.hero = live->hero;
    behind->world.hero.at.x += leg_width(behind);
    behind->world.things.tally = live->things.tally;
    leg_idle(behind, &course->tuning, course_physics(course, LEG_BEHIND), -leg_width(behind),
             events);
    // Coins that a magnet lifted before the seam still reach him.
    live->things.tally.coins = behind->world.things.tally.coins;
    live->things.tally.points = behind->world.things.tally.points;
}

static void lead_on(Course *course, Events *events) {
    int width = leg_width(&course->legs[LEG_LIVE]), first = events->count;
    double short_by = greater(width - course_world(course)->hero.at.x, 0);
    leg_approach(&course->legs[LEG_AHEAD], &course->tuning, course_physics(course, LEG_AHEAD),
                 short_by, events);
    for (int i = first; i < events->count; i++) {
        events->items[i].at.x += width;
    }
}

static void hand_over(World *to, const World *from, int width) {
    to->hero = from->hero;
    to->hero.at.x -= width;
    to->things.tally = from->things.tally;
}

static void cross_seam(Course *course, Events *events) {
    Leg *legs = course->legs;
    int width = leg_width(&legs[LEG_LIVE]);
    legs[LEG_BEHIND] = legs[LEG_LIVE];
    legs[LEG_LIVE] = legs[LEG_AHEAD];
    leg_begin(&legs[LEG_AHEAD], dealer_next(&course->dealer));
    hand_over(&legs[LEG_LIVE].world, &legs[LEG_BEHIND].world, width);
    hand_over(&legs[LEG_LIVE].before, &legs[LEG_BEHIND].before, width);
    course_retune(course, &course->tuning);
    course->passed += width;
    course->shifted = width;
    for (int i = 0; i < events->count; i++) {
        events->items[i].at.x -= width;
    }
}

void course_step(Course *course, Input input, Events *events) {
    Leg *live = &course->legs[LEG_LIVE];
    course->shifted = 0;
    events->count = 0;
    for (int i = 0; i < LEG_COUNT; i++) {
        course->legs[i].before = course->legs[i].world;
    }
    if (course_is_over(course)) {
        leg_idle(live, &course->tuning, course_physics(course, LEG_LIVE), 0, events);
        leg_idle(&course->legs[LEG_AHEAD], &course->tuning, course_physics(course, LEG_AHEAD),
                 leg_width(live), events);
        return;
    }
    world_step(&live->chunk->stage, &course->tuning, course_physics(course, LEG_LIVE), &live->world,
               input, events);
    course->tick++;
    judge_walls(course, events);
    count_distance(course);
    follow_from_behind(course, events);
    lead_on(course, events);
    if (live->world.hero.at.x >= leg_width(live)) {
        cross_seam(course, events);
    }
}

int course_score(const Course *course) {
    double points = course_world(course)->things.tally.points;
    return (int)lesser(points + course->distance_points, INT32_MAX);
}

Pose course_pose(const Course *course) {
    Pose pose = hero_pose(&course_world(course)->hero);
    pose.at.x += course->passed;
    return pose;
}

uint64_t course_hash(const Course *course) {
    uint64_t hash =
        hash_int(world_hash(course_world(course)), (int64_t)course->dealer.random.state);
    return hash_int(hash_int(hash, course->blocked_ticks), course->distance_points);
}
