// A movement test is a few lines of sketch, a few of input, and an assertion on the trace.
//
//     Trial *trial = trial_of("[middle]\n.@...\n#####\n");
//     play(trial, "30 right jump");
//     assert_near(trial->hero->at.y, 5.2, 0.1);
#pragma once

#include "rowhopper/sim/tick.h"
#include "rowhopper/sim/world.h"
#include "support/test.h"

typedef struct {
    Hero hero;
    uint64_t events; // bit N is EventKind N
} Frame;

typedef struct {
    Stage stage;
    Tuning tuning;
    Physics *physics;
    World world;
    Hero *hero;
    Frame *frames; // frames[N] is the hero after tick N; frames[0] is the start
    int frame_count;
} Trial;

#define FLAT "[all]\n.{10}@\n#{220}\n"

// "#{20}" stands for twenty of them. The last few trials stay valid, and are freed for you.
Trial *trial_of(const char *sketch);
// The trial takes the stage over.
Trial *trial_on(Stage stage);
// A sketch that is the same in all rows, with one line of the sketch repeated.
Trial *trial_with_wall(const char *top, const char *line, int lines, const char *bottom);
// Replaces the tuning with this INI text.
void tune(Trial *trial, const char *ini);
// Puts him there, in his row.
void place(Trial *trial, double x, double y);

void trial_step(Trial *trial, Input input);
// Runs an input script, made as by printf. ';' separates lines too.
void play(Trial *trial, const char *format, ...) PRINTF_LIKE(2, 3);
// Holds the words until the event, and returns that tick. Fails after ten seconds.
int play_until(Trial *trial, const char *words, EventKind kind);

int count_events(const Trial *trial, EventKind kind);
// The first tick with it, or 0.
int tick_of(const Trial *trial, EventKind kind);
int ticks_in_state(const Trial *trial, State state);
double highest_y(const Trial *trial);
