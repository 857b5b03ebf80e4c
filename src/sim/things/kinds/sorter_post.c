// The Sorting Machine's post, from the spout to a chute.
#include "sorter.h"

#include <stdlib.h>

static const double TUMBLE_SPEED = 9, SKID_SPEED = 14, CHUTE_HEIGHT = 3, CHUTE_PULL = 0.5;

static Post *post_of(const ThingContext *ctx) {
    return &OWN_STATE(Sorter, ctx->actor)->post;
}

static void begin(Post *post, int stage) {
    post->stage = stage;
    post->ticks = 0;
}

static int swipes_needed(const Thing *thing, const Actor *actor) {
    return boss_phase(thing, actor) == WITH_SHUFFLE ? 2 : 1;
}

static void announce(const ThingContext *ctx, EventKind kind, double x, const char *sound) {
    Vec at = vec_add(ctx->actor->at, vec(x, CRATE_SIZE / 2));
    events_add(ctx->events, (Event){kind, post_of(ctx)->row, at, .sound = sound});
}

// A crate is never sent to his row or to the spout that he is nearer.
void post_send(const ThingContext *ctx) {
    Post *post = post_of(ctx);
    int count = post->count + 1;
    bool is_fox = boss_phase(ctx->thing, ctx->actor) == WITH_FOX;
    Row row = (ctx->hero->hop_to + 1 + count / 2 % 2) % ROW_COUNT;
    double spout = SPOUTS[ctx->hero->at.x - ctx->actor->at.x < (SPOUTS[0] + SPOUTS[1]) / 2];
    *post = (Post){.x = (int16_t)(spout * POST_STEPS),
                   .stage = is_fox ? POST_DUE : POST_DROPPING,
                   .count = count,
                   .label = row,
                   .chute = row,
                   .row = row,
                   .next_row = row == ROW_MIDDLE ? count % 2 * ROW_FRONT : ROW_MIDDLE};
}

static void go_down_chute(const ThingContext *ctx) {
    Post *post = post_of(ctx);
    bool is_right = post->row == post->chute;
    begin(post, is_right ? POST_SORTED : POST_STUCK);
    announce(ctx, is_right ? EVENT_CLUNK : EVENT_SMASH, sorter_mouth(post->row),
             is_right ? "ding" : "jam");
}

static void slide(Post *post, double speed) {
    double x = lesser(post_x(post) + speed * TICK_SECONDS, sorter_mouth(post->row));
    post->x = (int16_t)lrint(x * POST_STEPS);
}

static void ride(const ThingContext *ctx, double speed) {
    Post *post = post_of(ctx);
    slide(post, speed);
    if (post_x(post) >= sorter_mouth(post->row)) {
        go_down_chute(ctx);
    }
}

static bool is_batted(const ThingContext *ctx) {
    const Post *post = post_of(ctx);
    Box box =
        box_standing(vec_add(ctx->actor->at, vec(post_x(post), 0)), vec(CRATE_SIZE, CRATE_SIZE));
    return ctx->hero->row == post->row &&
           (hero_swipes(ctx, box) || (ctx->hero->state == STATE_DASH && hero_meets(ctx, box)));
}

static void bat(const ThingContext *ctx) {
    Post *post = post_of(ctx);
    announce(ctx, EVENT_STOMP, post_x(post), NULL);
    Row from = post->row;
    post->row = post->next_row;
    post->next_row = from;
    post->swipes++;
    if (post->swipes < swipes_needed(ctx->thing, ctx->actor)) {
        post->chute = post->row;
        announce(ctx, EVENT_MOTOR, sorter_mouth(post->row), "chute");
    }
    begin(post, POST_TUMBLING);
}

// From the middle, the next swipe sends it on the way that it was going.
static void land(const ThingContext *ctx) {
    Post *post = post_of(ctx);
    if (post->stage == POST_TUMBLING) {
        post->next_row = post->row == ROW_MIDDLE ? ROW_FRONT - post->next_row : ROW_MIDDLE;
    }
    announce(ctx, EVENT_CLUNK, post_x(post), NULL);
    begin(post, post->row == post->chute ? POST_RIDING : POST_SKIDDING);
}

static void crate_tick(const ThingContext *ctx) {
    Post *post = post_of(ctx);
    if (post->stage == POST_RIDING && is_batted(ctx)) {
        bat(ctx);
    } else if (post->stage == POST_RIDING || post->stage == POST_SKIDDING) {
        ride(ctx, post->stage == POST_RIDING ? BELT_SPEEDS[post->row] : SKID_SPEED);
    } else if (post->stage == POST_TUMBLING) {
        slide(post, TUMBLE_SPEED);
    }
    if ((post->stage == POST_DROPPING && post->ticks >= DROP_TICKS) ||
        (post->stage == POST_TUMBLING && post->ticks >= TUMBLE_TICKS)) {
        land(ctx);
    }
}

// He gets the label of his row once he has been blown to the far end.
static void fox_tick(const ThingContext *ctx) {
    Post *post = post_of(ctx);
    Vec hero = vec_sub(ctx->hero->at, ctx->actor->at);
    double past_mouth = hero.x - sorter_mouth(ctx->hero->row);
    if (post->stage == POST_DUE && hero.x < FAR_END) {
        post->label = post->chute = post->row = ctx->hero->hop_to;
        begin(post, POST_DROPPING);
    } else if (post->stage == POST_DROPPING && post->ticks >= DROP_TICKS) {
        begin(post, POST_RIDING);
    } else if (post->stage == POST_RIDING && past_mouth > -CHUTE_PULL && hero.x < 0 &&
               fabs(hero.y) < CHUTE_HEIGHT && ctx->hero->state != STATE_DEAD) {
        post->row = ctx->hero->row;
        go_down_chute(ctx);
    }
}

void post_tick(const ThingContext *ctx) {
    Post *post = post_of(ctx);
    post->ticks += post->ticks < UINT8_MAX;
    if (post->stage == POST_SORTED && post->ticks >= SWALLOW_TICKS) {
        post_send(ctx);
    } else if (boss_phase(ctx->thing, ctx->actor) == WITH_FOX) {
        fox_tick(ctx);
    } else {
        crate_tick(ctx);
    }
}

// ---- For the solver ----

double post_way_to_jam(const Thing *thing, const Actor *actor, const Hero *hero) {
    const double per_tick = 0.1, per_row = 3, per_swipe = 16, lost = 80;
    const Post *post = &OWN_STATE(const Sorter, actor)->post;
    double x = hero->at.x - actor->at.x;
    if (post->stage == POST_DUE) {
        return lost + (x - FAR_END) / 2 - per_swipe;
    }
    if (post->stage == POST_SORTED) {
        return lost - per_tick * post->ticks;
    }
    double wait = post->stage == POST_DROPPING   ? per_tick * (DROP_TICKS - post->ticks)
                  : post->stage == POST_TUMBLING ? per_tick * (TUMBLE_TICKS - post->ticks)
                                                 : 0;
    if (boss_phase(thing, actor) == WITH_FOX) {
        return 3 * wait + fabs(sorter_mouth(ROW_FRONT) - x) +
               per_row * (hero->hop_to == post->chute);
    }
    int swipes = swipes_needed(thing, actor) - post->swipes;
    if (swipes == 0) {
        return wait + (sorter_mouth(post->row) - post_x(post)) / 2;
    }
    return wait + per_swipe * (swipes + 0.5) + fabs(post_x(post) - 1 - x) +
           per_row * abs((int)hero->hop_to - post->row);
}
