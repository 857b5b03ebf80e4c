// Swipes for the endless mode. SDL reports a finger as a mouse, so one path serves both.
#include "devices_state.h"

#include "rowhopper/sim/tick.h"

#include <stdlib.h>

enum { SWIPE_PIXELS = 14 };
static const double JUMP_HELD_SECONDS = 0.4; // long enough for a jump of full height

static bool emit(Swipes *swipes, Action action) {
    swipes->swiped = true;
    swipes->action = action;
    if (action == ACTION_JUMP || action == ACTION_SLIDE) {
        swipes->jump_ticks_left = action == ACTION_JUMP ? ticks_in(JUMP_HELD_SECONDS) : 0;
    }
    return true;
}

// The rows recede up and to the left, so a swipe to the left is a hop back.
static bool follow(Swipes *swipes, SDL_Point to) {
    int across = to.x - swipes->from.x, down = to.y - swipes->from.y;
    if (abs(across) < SWIPE_PIXELS && abs(down) < SWIPE_PIXELS) {
        return false;
    }
    if (abs(across) > abs(down)) {
        return emit(swipes, across < 0 ? ACTION_HOP_BACK : ACTION_HOP_FRONT);
    }
    return emit(swipes, down < 0 ? ACTION_JUMP : ACTION_SLIDE);
}

bool swipes_handle(Swipes *swipes, const SDL_Event *event) {
    bool is_open = swipes->allowed && swipes->down && !swipes->swiped;
    if (event->type == SDL_MOUSEMOTION) {
        return is_open && follow(swipes, (SDL_Point){event->motion.x, event->motion.y});
    }
    if (event->type == SDL_MOUSEWHEEL || event->button.button != SDL_BUTTON_LEFT) {
        return false;
    }
    SDL_Point at = {event->button.x, event->button.y};
    swipes->down = event->type == SDL_MOUSEBUTTONDOWN;
    if (swipes->down) {
        swipes->from = at;
        swipes->swiped = false;
        return false;
    }
    return is_open && (follow(swipes, at) || emit(swipes, ACTION_JUMP));
}
