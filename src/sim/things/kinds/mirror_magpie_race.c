// The Magpie's first phase. She flies backwards ahead of him, so the row that he takes steers her
// into the stacks on her way. If she passes one, or leaves him behind, she has won.
#include "mirror_magpie.h"

static const double LEAD = 7, WINNING_LEAD = 26, PACE = 7, HEIGHT = 1, VOLLEY_LENGTH = 10;
static const Vec FASTEST = {40, 24}, SOARING = {9, 7};

// A stack is a barrier that can be rammed. NULL if none is left beyond her home.
static const Thing *next_stack(const ThingContext *ctx) {
    const Thing *things = ctx->stage->things;
    double end = magpie_duel_court(ctx->thing).x;
    for (int i = ctx->actor->thing; i < ctx->stage->thing_count && things[i].at.x < end; i++) {
        if (kind_has(things[i].kind, TRAIT_BARRIER) &&
            thing_hints(&things[i]).weak_to & STRIKE_RAM && !things_used(&ctx->world->things, i)) {
            return &things[i];
        }
    }
    return NULL;
}

// The height of her path where she is.
static double course_height(const Thing *thing, const Actor *actor) {
    int passed = OWN_STATE(const Magpie, actor)->corners;
    Vec from = magpie_corner(thing, passed), to = magpie_corner(thing, passed + 1);
    return lerp(from.y, to.y, clamp((actor->at.x - from.x) / greater(to.x - from.x, 1), 0, 1));
}

// She keeps her own pace, unless he presses her. Until her first crash she waits for him, so that
// he has time to see what she does.
static void fly_on(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    double x = actor->at.x, pace = actor->damage > 0 ? PACE : 0;
    double height = magpie_clearance(ctx, course_height(ctx->thing, actor)) + HEIGHT;
    magpie_fly(ctx, vec(x, height), FASTEST);
    self_move_to(ctx, vec(clamp(ctx->hero->at.x + LEAD, x + pace * TICK_SECONDS,
                                x + FASTEST.x * TICK_SECONDS),
                          actor->at.y));
}

static void throw_at_corner(const ThingContext *ctx) {
    Magpie *own = OWN_STATE(Magpie, ctx->actor);
    int next = own->corners + 1;
    if (next < ctx->thing->route.count - 2 &&
        ctx->actor->at.x >= magpie_corner(ctx->thing, next).x) {
        own->corners++;
        magpie_throw(ctx, 1U << ctx->hero->hop_to);
    }
}

static Effect escape(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    self_move_to(ctx, vec_add(actor->at, vec_scale(SOARING, TICK_SECONDS)));
    return (Effect){actor->pose_ticks >= ESCAPE_TICKS ? EFFECT_KILL : EFFECT_NONE};
}

static Effect play(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Magpie *own = OWN_STATE(Magpie, actor);
    if (actor->pose == ESCAPING) {
        return escape(ctx);
    }
    const Thing *stack = next_stack(ctx);
    if (!stack) {
        own->stack_row = ROW_COUNT;
        own->volley_rows = 0;
        actor_pose(actor, MAGPIE_DUEL.first_pose);
        return NO_EFFECT;
    }
    fly_on(ctx);
    throw_at_corner(ctx);
    own->stack_row = (uint8_t)stack->row;
    own->stack_gap = (uint8_t)clamp(ceil(stack->at.x - actor->at.x), 0, UINT8_MAX);
    Box body = actor_box(ctx->stage, actor), box = thing_box(stack);
    if (body.left > box.right ||
        (actor->damage > 0 && actor->at.x - ctx->hero->at.x > WINNING_LEAD)) {
        actor_pose(actor, ESCAPING);
        magpie_chatter(ctx);
    } else if (body.right > box.left && actor_row(actor) == stack->row && !actor->stun_ticks) {
        actor_pose(actor, STUNG);
        return (Effect){EFFECT_RAM, .box = box};
    }
    return NO_EFFECT;
}

static int volley_floors(const Thing *thing, const Actor *actor, Row row, FloorSpan *floors) {
    Vec corner = magpie_corner(thing, OWN_STATE(const Magpie, actor)->corners);
    floors[0] = level_span(row, corner, 0, VOLLEY_LENGTH);
    return 1;
}

static double way_to_strike(const Thing *thing, const Actor *actor, const Hero *hero) {
    const Magpie *own = OWN_STATE(const Magpie, actor);
    const double time_to_choose = 14, wrong_row = 5, fallen = 3;
    if (actor->pose == ESCAPING) {
        return BOSS_LONGEST_WAY;
    }
    double rows_off = fabs((double)hero->hop_to - (ROW_FRONT - own->stack_row));
    double choosing = own->stack_gap < time_to_choose ? rows_off : 0;
    return own->stack_gap + actor->at.x - hero->at.x + wrong_row * choosing +
           fallen * greater(course_height(thing, actor) - 1 - hero->at.y, 0);
}

const MagpiePhase MAGPIE_RACE = {
    .notice = 5,
    .first_pose = RACING,
    .volley_tell = 72,
    .play = play,
    .volley_floors = volley_floors,
    .way_to_strike = way_to_strike,
};
