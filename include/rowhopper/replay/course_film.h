// An endless run shown from its track alone, over the chunks that it names, as they are today.
// Things rest as they start. Bare floor stands in for a chunk that is gone, and his way through one
// of another width is stretched to fit.
#pragma once

#include "rowhopper/replay/replay.h"
#include "rowhopper/sim/course.h"

typedef struct {
    const Chunk *chunk;
    bool is_stand_in;
    int recorded_left, left; // tiles from the start of the run: as it was, and as it is shown
} FilmChunk;

typedef struct {
    const Replay *replay;
    FilmChunk *chunks; // one for each of the replay's
    Chunk **stand_ins;
    int stand_in_count;

    int tick;
    int live;  // the chunk that he is in
    Pose pose; // from that chunk's corner
    PlacedChunk placed[PLACED_COUNT];
} CourseFilm;

// At tick 0. The replay, which must be an endless one, and the deck must outlive it.
void course_film_open(CourseFilm *film, const Replay *replay, const ChunkSet *chunk_set);
// A tick outside the run means its nearer end.
void course_film_seek(CourseFilm *film, int tick);
void course_film_close(CourseFilm *film);
