#include "rowhopper/sim/course.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/sim/tick.h"
#include "sim/things/effects.h"

#include <string.h>

// A toe that catches a ledge on the way up is not a crash.
static const double STUMBLE_SECONDS = 0.05;
// He cannot turn back, so a dead end must finish even a run that nothing can hurt.
static const double STRANDED_SECONDS = 3;

void course_init(Course *course, const ChunkSet *chunk_set, const Tuning *tuning, uint64_t seed) {
    memset(course, 0, sizeof *course);
    course->picker = (ChunkPicker){.chunk_set = chunk_set, .random = {seed}};
    ChunkPick first = chunk_picker_next(&course->picker);
    course->tuning = course_tuning(tuning, first.speed);
    placed_chunk_begin(&course->placed[PLACED_BEHIND], first);
    placed_chunk_begin(&course->placed[PLACED_LIVE], first);
    placed_chunk_begin(&course->placed[PLACED_AHEAD], chunk_picker_next(&course->picker));
    PlacedChunk *live = &course->placed[PLACED_LIVE];
    live->before = live->world = course_entry(first, &course->tuning, ROW_MIDDLE);
}

void course_retune(Course *course, const Tuning *tuning) {
    course->tuning = course_tuning(tuning, course->placed[PLACED_LIVE].speed);
}

const World *course_world(const Course *course) {
    return &course->placed[PLACED_LIVE].world;
}

Physics *course_physics(const Course *course, int placed) {
    return chunk_set_physics(course->picker.chunk_set, course->placed[placed].chunk);
}

bool course_is_over(const Course *course) {
    return course_world(course)->heroes[0].state == STATE_DEAD;
}

// A wall hurts as a hazard does, so a shield buys him the time to get round it.
static void judge_walls(Course *course, Events *events) {
    PlacedChunk *live = &course->placed[PLACED_LIVE];
    course->blocked_ticks = course_blocks(&live->world.heroes[0]) ? course->blocked_ticks + 1 : 0;
    Tick tick = {&live->chunk->stage, &course->tuning, course_physics(course, PLACED_LIVE),
                 &live->world,        events,          live->world.heroes};
    if (course->blocked_ticks > ticks_in(STRANDED_SECONDS) ||
        (course->blocked_ticks > ticks_in(STUMBLE_SECONDS) && effect_wound(&tick))) {
        world_kill_hero(&live->world, events);
    }
}

static void count_distance(Course *course) {
    const World *world = course_world(course);
    int gained = course->passed + (int)floor(world->heroes[0].at.x) - course->distance;
    if (gained > 0) {
        course->distance += gained;
        course->distance_points += gained * tally_multiplier(&world->things.tally);
    }
}

static void follow_from_behind(Course *course, Events *events) {
    PlacedChunk *behind = &course->placed[PLACED_BEHIND];
    World *live = &course->placed[PLACED_LIVE].world;
    if (live->heroes[0].at.x > CHUNK_LEAST_WIDTH) {
        return;
    }
    behind->world.heroes[0] = live->heroes[0];
    behind->world.heroes[0].at.x += placed_chunk_width(behind);
    behind->world.things.tally = live->things.tally;
    placed_chunk_idle(behind, &course->tuning, course_physics(course, PLACED_BEHIND),
                      -placed_chunk_width(behind), events);
    // Coins that a magnet lifted before the seam still reach him.
    live->things.tally.coins = behind->world.things.tally.coins;
    live->things.tally.points = behind->world.things.tally.points;
}

static void lead_on(Course *course, Events *events) {
    int width = placed_chunk_width(&course->placed[PLACED_LIVE]), first = events->count;
    double short_by = greater(width - course_world(course)->heroes[0].at.x, 0);
    placed_chunk_approach(&course->placed[PLACED_AHEAD], &course->tuning,
                          course_physics(course, PLACED_AHEAD), short_by, events);
    for (int i = first; i < events->count; i++) {
        events->items[i].at.x += width;
    }
}

static void hand_over(World *to, const World *from, int width) {
    to->heroes[0] = from->heroes[0];
    to->heroes[0].at.x -= width;
    to->things.tally = from->things.tally;
}

static void cross_seam(Course *course, Events *events) {
    PlacedChunk *placed = course->placed;
    int width = placed_chunk_width(&placed[PLACED_LIVE]);
    placed[PLACED_BEHIND] = placed[PLACED_LIVE];
    placed[PLACED_LIVE] = placed[PLACED_AHEAD];
    placed_chunk_begin(&placed[PLACED_AHEAD], chunk_picker_next(&course->picker));
    hand_over(&placed[PLACED_LIVE].world, &placed[PLACED_BEHIND].world, width);
    hand_over(&placed[PLACED_LIVE].before, &placed[PLACED_BEHIND].before, width);
    course_retune(course, &course->tuning);
    course->passed += width;
    course->shifted = width;
    for (int i = 0; i < events->count; i++) {
        events->items[i].at.x -= width;
    }
}

void course_step(Course *course, Input input, Events *events) {
    PlacedChunk *live = &course->placed[PLACED_LIVE];
    course->shifted = 0;
    events->count = 0;
    for (int i = 0; i < PLACED_COUNT; i++) {
        course->placed[i].before = course->placed[i].world;
    }
    if (course_is_over(course)) {
        placed_chunk_idle(live, &course->tuning, course_physics(course, PLACED_LIVE), 0, events);
        placed_chunk_idle(&course->placed[PLACED_AHEAD], &course->tuning,
                          course_physics(course, PLACED_AHEAD), placed_chunk_width(live), events);
        return;
    }
    world_step(&live->chunk->stage, &course->tuning, course_physics(course, PLACED_LIVE),
               &live->world, &input, events);
    course->tick++;
    judge_walls(course, events);
    count_distance(course);
    follow_from_behind(course, events);
    lead_on(course, events);
    if (live->world.heroes[0].at.x >= placed_chunk_width(live)) {
        cross_seam(course, events);
    }
}

int course_score(const Course *course) {
    double points = course_world(course)->things.tally.points;
    return (int)lesser(points + course->distance_points, INT32_MAX);
}

Pose course_pose(const Course *course) {
    Pose pose = hero_pose(&course_world(course)->heroes[0]);
    pose.at.x += course->passed;
    return pose;
}

Scene course_scene(const Course *course) {
    Scene scene = {.count = PLACED_COUNT, .live = PLACED_LIVE, .tuning = &course->tuning};
    int left = -placed_chunk_width(&course->placed[PLACED_BEHIND]);
    for (int i = 0; i < PLACED_COUNT; i++) {
        const PlacedChunk *placed = &course->placed[i];
        scene.stages[i] =
            (PlacedStage){&placed->chunk->stage, vec(left, 0), &placed->before, &placed->world};
        left += placed_chunk_width(placed);
    }
    return scene;
}

uint64_t course_hash(const Course *course) {
    uint64_t hash =
        hash_int(world_hash(course_world(course)), (int64_t)course->picker.random.state);
    return hash_int(hash_int(hash, course->blocked_ticks), course->distance_points);
}
