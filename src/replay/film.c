#include "rowhopper/replay/film.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>
#include <string.h>

// This also bounds how many stand-ins a file can ask for.
enum { WIDEST_STAND_IN = 256 };

static int width_of(const Chunk *chunk) {
    return chunk->stage.terrain.width;
}

static const Chunk *find_chunk(const ChunkSet *chunk_set, const char *name) {
    for (int i = 0; i < chunk_set->count; i++) {
        if (strcmp(chunk_name(chunk_set->chunks[i]).text, name) == 0) {
            return chunk_set->chunks[i];
        }
    }
    return NULL;
}

static const Chunk *stand_in_for(Film *film, const ReplayChunk *gone) {
    int width = (int)clamp(gone->width, CHUNK_LEAST_WIDTH, WIDEST_STAND_IN);
    for (int i = 0; i < film->stand_in_count; i++) {
        if (width_of(film->stand_ins[i]) == width) {
            return film->stand_ins[i];
        }
    }
    film->stand_ins = memory_grow(film->stand_ins, film->stand_in_count, sizeof(Chunk *));
    return film->stand_ins[film->stand_in_count++] = chunk_bare(width);
}

void film_open(Film *film, const Replay *replay, Playfield field) {
    *film = (Film){replay, .chunks = memory_new(replay->chunk_count, sizeof *film->chunks)};
    int recorded_left = 0, left = 0;
    for (int i = 0; field.chunk_set && i < replay->chunk_count; i++) {
        const ReplayChunk *recorded = &replay->chunks[i];
        const Chunk *found = find_chunk(field.chunk_set, recorded->name);
        const Chunk *shown = found ? found : stand_in_for(film, recorded);
        film->chunks[i] = (FilmChunk){shown, !found, recorded_left, left};
        recorded_left += recorded->width;
        left += width_of(shown);
    }
}

void film_reset_things(Run *run) {
    if (run_is_endless(run)) {
        run->course = (Course){.passed = run->course.passed - run->course.shifted};
    } else {
        world_init(&run->level.world, run->field.stage);
    }
}

static void fit_pose_to_chunks(Film *film) {
    const Replay *replay = film->replay;
    Pose pose = film->pose;
    int live = film->live;
    while (live > 0 && pose.at.x < film->chunks[live].recorded_left) {
        live--;
    }
    while (live + 1 < replay->chunk_count && pose.at.x >= film->chunks[live + 1].recorded_left) {
        live++;
    }
    double share = (pose.at.x - film->chunks[live].recorded_left) / replay->chunks[live].width;
    pose.at.x = clamp(share, 0, 1) * width_of(film->chunks[live].chunk);
    pose.at.y = clamp(pose.at.y, -LEVEL_MAX_SIDE, LEVEL_MAX_SIDE);
    film->live = live;
    film->pose = pose;
}

// As in a real Course, the first chunk also lies behind itself.
static void place_chunks(const Film *film, Course *course, int tick) {
    for (int i = 0; i < PLACED_COUNT; i++) {
        PlacedChunk *placed = &course->placed[i];
        int index = (int)clamp(film->live + i - PLACED_LIVE, 0, film->replay->chunk_count - 1);
        if (placed->chunk != film->chunks[index].chunk) {
            placed->chunk = film->chunks[index].chunk;
            world_init(&placed->world, &placed->chunk->stage);
            placed->before = placed->world;
        }
        placed->before.tick = tick;
        placed->world.tick = tick + 1;
    }
    course->tuning = film->replay->setup.tuning;
    course->shifted = film->chunks[film->live].left - course->passed;
    course->passed += course->shifted;
}

static void place_hero(const Film *film, World *world, int tick) {
    const Replay *replay = film->replay;
    Hero *hero = &world->heroes[0];
    Pose pose = film->pose;
    bool goes_on = tick == world->tick + 1 && pose.state == hero->state;
    hero->state_ticks = goes_on ? hero->state_ticks + 1 : 0;
    hero->at = pose.at;
    hero->depth = pose.depth;
    hero->row = (Row)lround(pose.depth);
    hero->state = pose.state;
    hero->facing = pose.facing;
    hero->low = pose.low;
    hero->grounded =
        pose.state == STATE_IDLE || pose.state == STATE_RUN || pose.state == STATE_SLIDE;
    Vec step = vec_sub(replay_pose(replay, tick + 0.5).at, pose.at);
    hero->velocity = vec_scale(step, 2 * TICKS_PER_SECOND);
    world->tick = tick;
    world->finished = tick == replay->tick_count && replay->result.finished;
}

void film_show(Film *film, Run *run, int tick) {
    film->pose = replay_pose(film->replay, tick);
    if (run_is_endless(run)) {
        fit_pose_to_chunks(film);
        place_chunks(film, &run->course, tick);
    } else {
        run->level.before = run->level.world;
        place_hero(film, &run->level.world, tick);
    }
}

void film_close(Film *film) {
    for (int i = 0; i < film->stand_in_count; i++) {
        chunk_free(film->stand_ins[i]);
    }
    free(film->stand_ins);
    free(film->chunks);
}
