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

// Each has a campaign/ and its proofs/. Release 1's never change, so a test may rely on them.
#define TODAYS_LEVELS SOURCE_DIR "/levels"
#define RELEASE_1_LEVELS SOURCE_DIR "/tests/release-1"

int proof_count(const char *levels);
ProofRun *proof_open(const char *levels, int index);
void proof_close(ProofRun *run);
// Plays one tick. False at the end.
bool proof_step(ProofRun *run);
