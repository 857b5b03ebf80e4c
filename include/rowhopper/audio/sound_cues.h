// What the player hears of a tick: which sounds, how loud, how high and from which side.
#pragma once

#include "rowhopper/audio/mixer.h"
#include "rowhopper/sim/scene.h"

// Starts as {0}.
typedef struct {
    int streak, streak_ticks; // coins taken in quick succession, and the time left for another
    double stride;            // the share of a step that he has made since the last
    double rail;              // the share of a rail that his train has passed
    bool off_foot;
} SoundCues;

typedef struct {
    int count;
    Sound items[MAX_EVENTS + 2]; // and a footstep, and a train's wheels
} Sounds;

// Once a tick. `centre` is the point of the Scene in the middle of the picture.
Sounds sound_cues_tick(SoundCues *cues, const Scene *scene, const Events *events, Vec centre);
