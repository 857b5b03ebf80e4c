#include "signals.h"

#include "kind.h"

#include "rowhopper/base/random.h"

#include <assert.h>
#include <string.h>

void signal_set(ThingState *things, int signal, int byte) {
    if (signal == NO_SIGNAL) {
        return;
    }
    assert(signal < MAX_SIGNALS && byte >= 0 && byte <= UINT8_MAX);
    int before = things->signals[signal] & ~SIGNAL_WAS_ON, after = byte & ~SIGNAL_WAS_ON;
    things->signals[signal] ^= before ^ after;
    things->signals_changed |= before != after;
    // Each value has a term of its own in the progress hash, so that it can be taken out again.
    things->progress ^= random_next(&(Random){(uint64_t)(signal + 1) << 32 | before}) ^
                        random_next(&(Random){(uint64_t)(signal + 1) << 32 | after});
}

void signals_save(const Stage *stage, ThingState *things) {
    memcpy(things->saved_signals, things->signals, stage->signal_count);
    things->saved_music = things->music;
    things->wants_save = false;
}

void signals_start(const Stage *stage, ThingState *things) {
    for (int i = 0; i < stage->signal_count; i++) {
        const Thing *sender = &stage->things[stage->signals[i].sender];
        if (sender->signal == i && sender->kind->behaviour->first_signal) {
            signal_set(things, i, sender->kind->behaviour->first_signal(things, sender));
        }
    }
    signals_save(stage, things);
}
