// Signals and timelines, as a Stage holds them. Their state is in the World.
//
// A signal is on or off. It has one sender, and any number of receivers. A receiver's input is on
// while any of the signals that it obeys is.
#pragma once

#include "rowhopper/base/vec.h"

#include <stdint.h>

enum { MAX_SIGNALS = 512, NO_SIGNAL = -1 };

// A Stage numbers its signals so that each comes after those that set it at once.
typedef struct {
    int sender; // a timeline has one signal of its own, and one for each thing that its steps
                // switch
    int *receivers;
    int receiver_count;
} Signal;

// The World keeps a byte for each signal.
enum {
    SIGNAL_IS_ON = 1,
    SIGNAL_WAS_ON = 2, // as its receivers were last told
    SIGNAL_MEMORY = 4, // the rest is a number of the sender's own, times this
    SIGNAL_MAX_MEMORY = 63,
};

typedef enum {
    STEP_ON,
    STEP_OFF,
    STEP_SPAWN,
    STEP_MOVE,
    STEP_SHAKE,
    STEP_SPEAK,
    STEP_MUSIC,
    STEP_END,
    STEP_REPEAT
} StepKind;

typedef struct {
    StepKind kind;
    int tick;   // from the timeline's start
    int thing;  // what it acts on, or who speaks; else -1
    int signal; // for STEP_ON, STEP_OFF and STEP_SPAWN
    int ticks;  // how long a move or a shake takes
    Vec offset; // where a move ends, from where the thing is placed
    int row;    // and in which row
    char *text; // what is said, or the music's name
} Step;

enum { MAX_STEPS = 256 };

typedef struct {
    Step *steps; // in the order of their ticks
    int count;
    int ticks; // until it ends or repeats
    bool repeats;
} Timeline;
