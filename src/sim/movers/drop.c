// Slide plus jump drops through a one-way platform.
#include "mover.h"

static bool has_solid_footing(const HeroContext *ctx) {
    Probe probe = hero_probe(ctx);
    probe.past_one_way = true;
    return physics_sweep(ctx->tick->physics, ctx->body->hull, vec(0, -0.02), probe).id !=
           ID_NOTHING;
}

// A one-way takes back feet that are only a little way into it. Under a slope, the same fall takes
// them less far in, so he is put lower.
static double depth_to_clear(const HeroContext *ctx) {
    enum { MOST_STEPS = 8 };
    const double step = 0.05;
    Probe one_ways_too = hero_probe(ctx);
    one_ways_too.past_one_way = false;
    double depth = ctx->tuning->slide.drop_depth;
    for (int i = 0; i < MOST_STEPS; i++, depth += step) {
        Hull sunk = hull_moved(ctx->body->hull, vec(0, -depth));
        if (!physics_sweep(ctx->tick->physics, sunk, vec(0, -step / 2), one_ways_too).one_way) {
            break;
        }
    }
    return depth;
}

static bool starts(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    bool wanted = hero_holds(ctx, BUTTON_SLIDE) && hero_within(ctx, TIMER_JUMP_PRESS);
    if (!wanted || !hero->grounded || !hero->on_one_way || has_solid_footing(ctx)) {
        return false;
    }
    hero->timers[TIMER_JUMP_PRESS] = hero->timers[TIMER_SLIDE_PRESS] = 0;
    hero->timers[TIMER_COYOTE] = 0;
    hero->timers[TIMER_DROP] = 1;
    hero->grounded = false;
    hero->velocity.y = lesser(hero->velocity.y, 0);
    if (hero->state == STATE_SLIDE) {
        // The slide press only asked for the drop, so the speed of the slide is taken away.
        hero->velocity.x = ctx->steer * ctx->tuning->run.limit;
    }
    Vec down = vec(0, -depth_to_clear(ctx));
    hero_shift(ctx, vec_scale(down, hero_sweep(ctx, vec(0, 0), down).share));
    return true;
}

const Mover DROP_MOVER = {"drop", .abilities = NEEDS(SLIDE), .needs = GATE_JUMP, .starts = starts};
