#include "windows.h"

#include "rowhopper/sim/tick.h"

#include <stdlib.h>

// Near where he aims, a narrow gap in a window matters more, so the steps there are smaller.
enum { NEAR_TICKS = 15, NEAR_STEP = 5, FAR_STEP = 10 };
enum { MAX_PASSES = 3, SETTLED_TICKS = 2 };

int ticks_buffered(const Rehearsal *rehearsal) {
    const World *start = rehearsal_start(rehearsal);
    const Hero *hero = &start->heroes[0];
    bool is_level_start = start->tick <= rehearsal->worker->assessor->start.tick + 2;
    bool has_just_come =
        (hero->state != STATE_RUN && hero->state != STATE_IDLE) || hero->state_ticks == 0;
    return has_just_come && !is_level_start ? ticks_in(rehearsal->worker->tuning->input.buffer) : 0;
}

// `carry` is how many times as far the later presses move. The one that worked is tried first next
// time. A later turn needs twice as long to come back from.
static bool try_shift(Rehearsal *rehearsal, const Move *move, int index, int by, int *carry,
                      Move *shifted) {
    bool turns = move->presses[index].channel == CHANNEL_STICK && index == 0 &&
                 move->presses[index].value * move->first.tilt < 0;
    int choices = index == move->count - 1 ? 1 : turns ? 3 : 2;
    for (int i = 0; i < choices; i++) {
        int tried = (*carry + i) % (turns ? 3 : 2);
        *shifted = *move;
        if (move_shift(shifted, index, by, by * tried) && move_works(rehearsal, shifted)) {
            *carry = tried;
            return true;
        }
    }
    return false;
}

typedef struct {
    int way, reach, carry;
    bool is_closed;
} WindowSide;

static void widen(Rehearsal *rehearsal, const Move *move, int index, WindowSide *side) {
    Move shifted;
    int beyond = side->reach + (side->reach < NEAR_TICKS ? NEAR_STEP : FAR_STEP);
    if (try_shift(rehearsal, move, index, side->way * beyond, &side->carry, &shifted)) {
        side->reach = beyond;
        return;
    }
    side->is_closed = true;
    while (beyond - side->reach > 1) {
        int middle = (side->reach + beyond) / 2;
        bool works = try_shift(rehearsal, move, index, side->way * middle, &side->carry, &shifted);
        *(works ? &side->reach : &beyond) = middle;
    }
}

// Stops once the window is `enough`.
static void measure_window(Rehearsal *rehearsal, Move *move, int index, int enough) {
    WindowSide early = {-1, .carry = 1}, late = {1, .carry = 1};
    while (early.reach + 1 + late.reach < enough && !(early.is_closed && late.is_closed)) {
        bool is_early = late.is_closed || (!early.is_closed && early.reach < late.reach);
        widen(rehearsal, move, index, is_early ? &early : &late);
    }
    TimedPress *press = &move->presses[index];
    press->early = early.reach + (press->tick - early.reach <= 1 ? ticks_buffered(rehearsal) : 0);
    press->late = late.reach;
}

// Returns how far it moved the press.
static int centre_press(Rehearsal *rehearsal, Move *move, int index, int enough) {
    measure_window(rehearsal, move, index, enough);
    TimedPress press = move->presses[index];
    int middle = (press.late - press.early) / 2;
    int by = greater(middle, lesser(1 - press.tick, 0)), carry = 1;
    Move centred;
    if (by == 0 || !try_shift(rehearsal, move, index, by, &carry, &centred)) {
        return 0;
    }
    *move = centred;
    move->presses[index].early += by;
    move->presses[index].late -= by;
    return abs(by);
}

void centre_move(Rehearsal *rehearsal, Move *move, int enough, int rival) {
    bool is_stale = false;
    for (int pass = 0; pass < MAX_PASSES; pass++) {
        // Moving a press changes the windows of those before it, and may bring its own near a gap.
        is_stale = false;
        for (int i = 0; i < move->count; i++) {
            is_stale |=
                centre_press(rehearsal, move, i, enough) > (i > 0 ? SETTLED_TICKS : NEAR_TICKS);
        }
        move_sort(move);
        if (!is_stale || move_window(move) >= enough ||
            move_window(move) * (MAX_PASSES - pass) <= rival) {
            break;
        }
    }
    for (int i = 0; i < move->count && is_stale && move_window(move) >= rival; i++) {
        measure_window(rehearsal, move, i, enough);
    }
}

void measure_move(Rehearsal *rehearsal, Move *move) {
    for (int i = 0; i < move->count; i++) {
        measure_window(rehearsal, move, i, WIDEST_WINDOW);
    }
}

// A press goes with the one that undoes it, or alone.
static bool try_without(Rehearsal *rehearsal, Move *move, int index) {
    TimedPress press = move->presses[index];
    Move simpler = *move;
    move_remove(&simpler, index);
    if (move_works(rehearsal, &simpler)) {
        *move = simpler;
        return true;
    }
    for (int i = index; i < simpler.count && press.channel != CHANNEL_TAP; i++) {
        if (simpler.presses[i].channel == press.channel) {
            move_remove(&simpler, i);
            bool works = move_works(rehearsal, &simpler);
            *move = works ? simpler : *move;
            return works;
        }
    }
    return false;
}

// A direction or a grab that he can hold from the start needs no timing.
static bool try_from_start(Rehearsal *rehearsal, Move *move, int index) {
    TimedPress press = move->presses[index];
    Move simpler = *move;
    move_remove(&simpler, index);
    for (int i = 0; i < index; i++) {
        if (move->presses[i].channel == press.channel) {
            return false;
        }
    }
    if (press.channel == CHANNEL_STICK) {
        simpler.first.tilt = press.value;
    } else if (press.channel == CHANNEL_GRAB) {
        simpler.first.buttons = (simpler.first.buttons & BUTTON_JUMP) | press.value;
    } else {
        return false;
    }
    bool works = move_works(rehearsal, &simpler);
    *move = works ? simpler : *move;
    return works;
}

void simplify_move(Rehearsal *rehearsal, Move *move) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = move->count - 1; i >= move->waits; i--) {
            changed |= i < move->count &&
                       (try_without(rehearsal, move, i) || try_from_start(rehearsal, move, i));
        }
    }
}

bool slide_until_it_works(Rehearsal *rehearsal, Move *move, int earliest, int latest, int step) {
    for (int reach = 0; reach <= greater(-earliest, latest); reach += step) {
        for (int by = -reach; by <= reach; by += greater(2 * reach, 1)) {
            Move slid = *move;
            if (by >= earliest && by <= latest && (by == 0 || move->count > 0) &&
                move_shift(&slid, 0, by, by) && move_works(rehearsal, &slid)) {
                *move = slid;
                return true;
            }
        }
    }
    return false;
}
