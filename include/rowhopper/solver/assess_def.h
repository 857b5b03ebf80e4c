// What an assessment is asked to measure, and how.
#pragma once

#include "rowhopper/sim/direction.h"
#include "rowhopper/solver/solver_def.h"

static const double DEFAULT_ERROR_SECONDS = 0.05, REACTION_SECONDS = 0.3;

typedef enum { ASSESS_SOLVING, ASSESS_EXPLORING, ASSESS_ESCAPING, ASSESS_TIMING } AssessStep;

typedef struct {
    AssessStep step;
    int64_t ticks; // simulated so far
} AssessProgress;

// What the camera follows on one tick.
typedef struct {
    Pose pose;
    CameraHint hint;
} CameraCue;

// Gives what the picture shows of the middle row on each tick of a run.
typedef void RunFramer(const Stage *stage, const CameraCue *cues, int count, Box *views);

typedef struct {
    // The level, and what counts as a way through. `max_ticks` limits the search for one, and has a
    // default; `report` is not used.
    SolverDef search;
    double error_seconds; // the standard deviation of a simulated player's presses
    RunFramer *framer;    // NULL leaves sight out
    bool skips_traps, skips_timing;
    int threads; // 0 for every core

    // Called every few thousand ticks, from any thread but from one at a time. False gives up.
    bool (*report)(void *context, AssessProgress progress);
    void *context;
} AssessDef;
