#include "move.h"

#include "rowhopper/solver/assessment.h"

#include <string.h>

enum {
    GRAB_BUTTONS = BUTTON_GRAB | BUTTON_UP | BUTTON_DOWN,
    TAP_BUTTONS = BUTTON_BACK | BUTTON_FRONT | BUTTON_SLIDE | BUTTON_DASH | BUTTON_ATTACK,
};

// Slide is held for longer, since a jump meanwhile drops him through a one-way platform.
static int tap_ticks(unsigned buttons) {
    return buttons & BUTTON_SLIDE ? 60 : 12;
}

Input move_input(const Move *move, int tick) {
    Input input = move->first;
    unsigned tapped = 0, coming = 0;
    for (const TimedPress *press = move->presses; press < move->presses + move->count; press++) {
        if (press->tick > tick) {
            // A button has to be up for a tick before it can be pressed again.
            bool is_button = press->channel == CHANNEL_JUMP || press->channel == CHANNEL_TAP;
            coming |= is_button && press->tick == tick + 1 ? press->value : 0;
        } else if (press->channel == CHANNEL_STICK) {
            input.tilt = press->value;
        } else if (press->channel == CHANNEL_TAP) {
            tapped |= tick < press->tick + tap_ticks(press->value) ? press->value : 0;
        } else {
            input.buttons &= press->channel == CHANNEL_JUMP ? ~BUTTON_JUMP : ~GRAB_BUTTONS;
            input.buttons |= press->value;
        }
    }
    input.buttons = (input.buttons | tapped) & ~coming;
    return input;
}

int move_last_tick(const Move *move) {
    int last = -1;
    for (int i = 0; i < move->count; i++) {
        last = greater(last, move->presses[i].tick);
    }
    return last;
}

void move_sort(Move *move) {
    for (int i = 1; i < move->count; i++) {
        TimedPress press = move->presses[i];
        int place = i;
        for (; place > 0 && move->presses[place - 1].tick > press.tick; place--) {
            move->presses[place] = move->presses[place - 1];
        }
        move->presses[place] = press;
    }
}

bool move_add(Move *move, TimedPress press) {
    if (move->count == MAX_PRESSES) {
        return false;
    }
    move->presses[move->count++] = press;
    move_sort(move);
    return true;
}

void move_remove(Move *move, int index) {
    move->count--;
    memmove(&move->presses[index], &move->presses[index + 1],
            (move->count - index) * sizeof(TimedPress));
}

bool move_shift(Move *move, int index, int by, int rest_by) {
    int latest[CHANNEL_TAP + 1] = {-1, -1, -1, -1};
    bool is_sound = true;
    for (int i = 0; i < move->count; i++) {
        TimedPress *press = &move->presses[i];
        press->tick += i == index ? by : i > index ? rest_by : 0;
        is_sound &= press->tick > latest[press->channel];
        latest[press->channel] = press->channel == CHANNEL_TAP ? -1 : press->tick;
    }
    return is_sound;
}

static bool add_changes(Move *move, int tick, Input before, Input now) {
    unsigned changed = before.buttons ^ now.buttons;
    const TimedPress presses[] = {{tick, CHANNEL_STICK, now.tilt},
                                  {tick, CHANNEL_GRAB, now.buttons & GRAB_BUTTONS},
                                  {tick, CHANNEL_TAP, changed & now.buttons & TAP_BUTTONS},
                                  {tick, CHANNEL_JUMP, now.buttons & BUTTON_JUMP}};
    return (now.tilt == before.tilt || move_add(move, presses[0])) &&
           (!(changed & GRAB_BUTTONS) || move_add(move, presses[1])) &&
           (!presses[2].value || move_add(move, presses[2])) &&
           (!(changed & BUTTON_JUMP) || move_add(move, presses[3]));
}

bool move_of_script(Move *move, const Script *script, int from, int to, Input held) {
    Script part = {0};
    script_add_part(&part, script, from, to);
    // What he holds as he arrives needs no timing.
    if (part.count > 0) {
        Input first = part.holds[0].input;
        held = (Input){held.buttons & first.buttons, first.tilt};
    }
    *move = (Move){.first = {held.buttons & ~TAP_BUTTONS, held.tilt}};
    bool fits = true;
    for (int i = 0, tick = 0; i < part.count && fits; tick += part.holds[i++].ticks) {
        fits = add_changes(move, tick, held, part.holds[i].input);
        held = part.holds[i].input;
    }
    script_free(&part);
    return fits;
}

int move_tightest(const Move *move) {
    int tightest = -1;
    for (int i = 0; i < move->count; i++) {
        if (i == 0 || press_window(move->presses[i]) < press_window(move->presses[tightest])) {
            tightest = i;
        }
    }
    return tightest;
}

int move_window(const Move *move) {
    return move->count == 0
               ? WIDEST_WINDOW
               : lesser(press_window(move->presses[move_tightest(move)]), WIDEST_WINDOW);
}

const char *press_name(TimedPress press) {
    switch (press.channel) {
    case CHANNEL_STICK:
        return press.value < 0 ? "go left" : press.value > 0 ? "go right" : "stop";
    case CHANNEL_JUMP:
        return press.value ? "jump" : "let go of jump";
    case CHANNEL_GRAB:
        return press.value ? "grab" : "let go of grab";
    default:
        return press.value & BUTTON_DASH     ? "dash"
               : press.value & BUTTON_SLIDE  ? "slide"
               : press.value & BUTTON_ATTACK ? "attack"
                                             : "hop";
    }
}
