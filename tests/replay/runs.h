// A small level and a run through it, for the tests in this folder.
#pragma once

#include "rowhopper/replay/recorder.h"
#include "rowhopper/sim/stage_build.h"

#include "support/sketch.h"
#include "support/test.h"

static const char COURSE[] = "[all]\n"
                             "########################################\n"
                             "[middle]\n"
                             ".@..o..o......^.......................E.\n"
                             "........................................\n";

// He dies on the spikes, then goes round them.
static const char LESSON[] =
    "135 right\n100\n20 right back\n30 right jump\n100 right\n20 right front\n"
    "600 right";

static inline Replay record(const Stage *stage, const char *text) {
    Script script;
    Error error;
    assert_true(script_parse(&script, text, "", &error));
    Tuning tuning = tuning_defaults();
    ReplaySetup setup = replay_setup((Playfield){stage}, &tuning, "course.txt");
    Replay replay = replay_of_script(stage, &setup, &script);
    script_free(&script);
    return replay;
}
