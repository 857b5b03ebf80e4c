#include "rowhopper/replay/course_film.h"

#include "rowhopper/base/memory.h"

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

static const Chunk *stand_in_for(CourseFilm *film, const ReplayChunk *gone) {
    int width = (int)clamp(gone->width, CHUNK_LEAST_WIDTH, WIDEST_STAND_IN);
    for (int i = 0; i < film->stand_in_count; i++) {
        if (width_of(film->stand_ins[i]) == width) {
            return film->stand_ins[i];
        }
    }
    film->stand_ins = memory_grow(film->stand_ins, film->stand_in_count, sizeof(Chunk *));
    return film->stand_ins[film->stand_in_count++] = chunk_bare(width);
}

void course_film_open(CourseFilm *film, const Replay *replay, const ChunkSet *chunk_set) {
    memset(film, 0, sizeof *film);
    film->replay = replay;
    film->chunks = memory_new(replay->chunk_count, sizeof *film->chunks);
    int recorded_left = 0, left = 0;
    for (int i = 0; i < replay->chunk_count; i++) {
        const ReplayChunk *recorded = &replay->chunks[i];
        const Chunk *found = find_chunk(chunk_set, recorded->name);
        const Chunk *shown = found ? found : stand_in_for(film, recorded);
        film->chunks[i] = (FilmChunk){shown, !found, recorded_left, left};
        recorded_left += recorded->width;
        left += width_of(shown);
    }
    course_film_seek(film, 0);
}

static void place_hero(CourseFilm *film) {
    const Replay *replay = film->replay;
    Pose pose = replay_pose(replay, film->tick);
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

// As in a Course, the first chunk also lies behind itself.
static void place_legs(CourseFilm *film) {
    for (int i = 0; i < PLACED_COUNT; i++) {
        PlacedChunk *placed = &film->placed[i];
        int index = (int)clamp(film->live + i - PLACED_LIVE, 0, film->replay->chunk_count - 1);
        if (placed->chunk != film->chunks[index].chunk) {
            placed->chunk = film->chunks[index].chunk;
            world_init(&placed->world, &placed->chunk->stage);
            placed->before = placed->world;
        }
        placed->before.tick = film->tick;
        placed->world.tick = film->tick + 1;
    }
}

void course_film_seek(CourseFilm *film, int tick) {
    film->tick = (int)clamp(tick, 0, film->replay->tick_count);
    place_hero(film);
    place_legs(film);
}

void course_film_close(CourseFilm *film) {
    for (int i = 0; i < film->stand_in_count; i++) {
        chunk_free(film->stand_ins[i]);
    }
    free(film->stand_ins);
    free(film->chunks);
    memset(film, 0, sizeof *film);
}
