// A run in progress, of a level or of an endless course. Whatever plays, records, verifies or shows
// a run goes through this, and need not ask which kind it is.
//
// A Run is a plain value: a copy is a snapshot, which lasts until the original is closed.
#pragma once

#include "rowhopper/sim/course.h"
#include "rowhopper/sim/scene.h"

// Among a tick's buttons: "retry from the checkpoint" comes just before the tick.
enum { RUN_RETRY = 1 << 15 };

// What a run is played on. Exactly one of the two is set, and it must outlive the run.
typedef struct {
    const Stage *stage;
    const ChunkSet *chunk_set;
} Playfield;

// Equal for playfields that give the same runs.
uint64_t playfield_hash(Playfield field);

typedef struct {
    bool finished;
    int coins, deaths;
    unsigned gems; // bit N is gem N
    int64_t score; // endless runs only
} RunResult;

typedef struct {
    Playfield field;
    union {
        struct {
            Physics *physics; // scratch, which snapshots share
            Tuning tuning;
            World before, world; // draw between these
        } level;
        Course course;
    };
} Run;

// Follow it with run_start, as often as needed. Only an endless run uses the seed.
void run_open(Run *run, Playfield field);
void run_start(Run *run, const Tuning *tuning, uint64_t seed);
void run_close(Run *run);

// Replaces the contents of `events`. Once the run is over, its tick count stands still.
void run_step(Run *run, const Input inputs[MAX_HEROES], Events *events);
void run_retune(Run *run, const Tuning *tuning);

static inline bool run_is_endless(const Run *run) {
    return run->field.chunk_set != NULL;
}

// The World that the heroes are in, and its physics.
const World *run_world(const Run *run);
Physics *run_physics(const Run *run);
Scene run_scene(const Run *run);
// The tiles by which the last tick moved the Scene's origin to the right.
int run_shift(const Run *run);

int run_tick(const Run *run);
bool run_is_over(const Run *run);
RunResult run_result(const Run *run);
// The first hero's pose, measured from the start of the run.
Pose run_pose(const Run *run);
uint64_t run_hash(const Run *run);
