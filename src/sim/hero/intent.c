// Turns input into steering, and into buffered presses that wait until their move is possible.
#include "context.h"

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

HeroContext hero_context(const Tick *tick, int index) {
    return (HeroContext){
        .tick = tick,
        .tuning = tick->tuning,
        .hero = &tick->world->heroes[index],
        .id = ID_HERO - index,
        .abilities = tick->stage->abilities & tuning_abilities(tick->tuning),
        .began_grounded = tick->world->heroes[index].grounded,
        .clinging_to = ID_NOTHING,
    };
}

static double steer_of(const HeroContext *ctx, Input input) {
    if (hero_within(ctx, TIMER_FORCED_STEER)) {
        return ctx->hero->forced_steer;
    }
    return ctx->tuning->run.automatic ? 1 : clamp((double)input.tilt / FULL_TILT, -1, 1);
}

void hero_intend(HeroContext *ctx, Input input) {
    Hero *hero = ctx->hero;
    for (int i = 0; i < TIMER_COUNT; i++) {
        hero->timers[i] -= hero->timers[i] > 0;
    }
    unsigned pressed = input.buttons & ~hero->held.buttons;
    int window = window_of(ctx->tuning->input.buffer);
    for (int i = 0; i < COUNT_OF(BUFFERS); i++) {
        if (pressed & BUFFERS[i].button) {
            hero->timers[BUFFERS[i].timer] = window;
        }
    }
    int hop = !!(pressed & BUTTON_FRONT) - !!(pressed & BUTTON_BACK);
    if (hop != 0) {
        hero->hop_wanted = hop;
        hero->hop_refused = false;
        hero->pressed_with_hop = pressed & (hop < 0 ? BUTTON_UP : BUTTON_DOWN);
        hero->timers[TIMER_HOP_PRESS] = hero->timers[TIMER_HOP] + window; // queued behind a hop
    }
    hero->pressed_with_hop &= input.buttons;
    hero->spent_on_hop &= input.buttons;
    hero->held = input;
    ctx->steer = steer_of(ctx, input);
}

bool hero_take_press(HeroContext *ctx, Timer press) {
    bool waiting = hero_within(ctx, press);
    ctx->hero->timers[press] = 0;
    return waiting;
}

void hero_announce(const HeroContext *ctx, EventKind kind, double strength) {
    events_add(ctx->tick->events, (Event){kind, ctx->hero->row, ctx->hero->at, strength});
}
