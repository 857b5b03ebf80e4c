// Input becomes intent: a steer, and presses that wait a little for their chance.
#include "sim/movers/mover.h"

#include "rowhopper/base/memory.h"

static const Param PARAMS[] = {
    {TUNABLE(input, buffer), 0.1, 0, 1, "s", "How long a press waits for its move to be possible"},
};
const ParamList INPUT_TUNING = PARAM_LIST(PARAMS);

static const struct {
    Button button;
    Timer timer;
} BUFFERS[] = {
    {BUTTON_JUMP, TIMER_JUMP_PRESS},
    {BUTTON_DASH, TIMER_DASH_PRESS},
    {BUTTON_SLIDE, TIMER_SLIDE_PRESS},
    {BUTTON_ATTACK, TIMER_ATTACK_PRESS},
};

Player player_of(const Tick *tick) {
    return (Player){
        .tick = tick,
        .tuning = tick->tuning,
        .hero = &tick->world->hero,
        .abilities = tick->stage->abilities & tuning_abilities(tick->tuning),
        .clinging_to = ID_NOTHING,
    };
}

static double steer_of(const Player *player, Input input) {
    if (player_within(player, TIMER_FORCED_STEER)) {
        return player->hero->forced_steer;
    }
    return player->tuning->run.automatic ? 1 : clamp((double)input.tilt / FULL_TILT, -1, 1);
}

void player_intend(Player *player, Input input) {
    Hero *hero = player->hero;
    for (int i = 0; i < TIMER_COUNT; i++) {
        hero->timers[i] -= hero->timers[i] > 0;
    }
    unsigned pressed = input.buttons & ~hero->held.buttons;
    int window = window_of(player->tuning->input.buffer);
    for (int i = 0; i < COUNT_OF(BUFFERS); i++) {
        if (pressed & BUFFERS[i].button) {
            hero->timers[BUFFERS[i].timer] = window;
        }
    }
    int hop = !!(pressed & BUTTON_FRONT) - !!(pressed & BUTTON_BACK);
    if (hop != 0) {
        hero->hop_wanted = hop;
        hero->hop_refused = false;
        hero->timers[TIMER_HOP_PRESS] = hero->timers[TIMER_HOP] + window; // queued behind a hop
    }
    hero->held = input;
    player->steer = steer_of(player, input);
}

bool player_take_press(Player *player, Timer press) {
    bool waiting = player_within(player, press);
    player->hero->timers[press] = 0;
    return waiting;
}

void player_announce(const Player *player, EventKind kind, double strength) {
    events_add(player->tick->events, (Event){kind, player->hero->row, player->hero->at, strength});
}
