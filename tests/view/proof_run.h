// A proof of the campaign, being played in front of a View.
#pragma once

#include "rowhopper/replay/playback.h"
#include "view_fixture.h"

typedef struct {
    Path level_file;
    ViewFixture *fixture;
    Replay replay;
    Playback playback;
} ProofRun;

int proof_count(void);
ProofRun *proof_open(int index);
void proof_close(ProofRun *run);
// Plays one tick. False at the end.
bool proof_step(ProofRun *run);
