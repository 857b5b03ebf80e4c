// Shows a replay from its pose track alone, for when its inputs no longer give the same run. Things
// rest as they start.
//
// An endless run is shown over the chunks that it names, as they are today. Bare floor stands in
// for a chunk that is gone, and the hero's way through one of another width is stretched to fit.
#pragma once

#include "rowhopper/replay/replay.h"

typedef struct {
    const Chunk *chunk;
    bool is_stand_in;
    int recorded_left, left; // tiles from the start of the run: as it was, and as it is shown
} FilmChunk;

typedef struct {
    const Replay *replay;
    Pose pose; // of the last frame, in the Scene's own measure

    // The rest is for endless runs only.
    FilmChunk *chunks; // one for each of the replay's
    int live;          // the chunk that the hero is in
    Chunk **stand_ins;
    int stand_in_count;
} Film;

// The replay and the playfield must outlive the film.
void film_open(Film *film, const Replay *replay, Playfield field);
// Turns a started run into the scenery for a film. It cannot be stepped afterwards.
void film_reset_things(Run *run);
// Arranges the run so that its Scene shows that tick.
void film_show(Film *film, Run *run, int tick);
void film_close(Film *film);
