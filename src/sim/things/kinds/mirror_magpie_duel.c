// The Magpie's second phase. She dives along the court, rising as he jumps, and so runs him down
// in the middle row. He lets her beak go by, and then hops there: she hops into him.
//
// After one strike she makes him cross the middle first, after two she feints, and after three she
// makes him cross during the feint.
#include "mirror_magpie.h"

enum { WIND_TICKS = 90, TURN_TICKS = 40, FEINT_TICKS = 84 };
enum { THROWS_AFTER = 1, FEINTS_AFTER = 2, THROWS_LATE_AFTER = 3 };
static const double HALF_COURT = 20, POST = 15, POST_HEIGHT = 3, HIGHEST = 7, FEINT_GAP = 9;
static const double DIVE_SPEED = 18, SPEED_FOR_STRIKE = 2, DRAW_BACK = 2;
// Along her, from her feet; and how high both reach.
static const double TAIL = -5, CHEST = 1.4, BEAK = 2.6, TALL = 2.6;
static const Vec FASTEST = {30, 30};

// How far he is in front of her.
static double gap_ahead(const Actor *actor, const Hero *hero) {
    return (hero->at.x - actor->at.x) * actor->facing;
}

static Vec post_of(const Thing *thing, const Actor *actor) {
    return vec_add(magpie_duel_court(thing), vec(-actor->facing * POST, POST_HEIGHT));
}

// From the middle row he will need one of the others, and she takes one away.
static void throw_at_his_side(const ThingContext *ctx) {
    Row row = ctx->hero->hop_to;
    Row guess = ctx->actor->facing > 0 ? ROW_FRONT : ROW_BACK;
    magpie_throw(ctx, 1U << (row == ROW_MIDDLE ? guess : row));
}

static void circle(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Vec post = post_of(ctx->thing, actor);
    magpie_fly(ctx, post, FASTEST);
    bool is_in_court = fabs(ctx->hero->at.x - magpie_duel_court(ctx->thing).x) < HALF_COURT;
    if (!is_in_court || fabs(actor->at.x - post.x) > 1 || actor->pose_ticks < TURN_TICKS) {
        return;
    }
    OWN_STATE(Magpie, actor)->has_feinted = false;
    actor_pose(actor, WINDING);
    magpie_chatter(ctx);
    if (magpie_strikes(actor) >= THROWS_AFTER && magpie_strikes(actor) < THROWS_LATE_AFTER) {
        throw_at_his_side(ctx);
    }
}

static double his_height(const ThingContext *ctx) {
    double court = magpie_duel_court(ctx->thing).y;
    return clamp(ctx->hero->at.y, court, court + HIGHEST);
}

// She backs away a little, and then goes.
static void draw_back(const ThingContext *ctx, int ticks) {
    Actor *actor = ctx->actor;
    magpie_fly(ctx, vec(actor->at.x - actor->facing, his_height(ctx)), vec(DRAW_BACK, FASTEST.y));
    if (actor->pose_ticks >= ticks) {
        actor_pose(actor, DIVING);
        self_call(ctx, EVENT_GUST, "swoop");
    }
}

static void dive(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Magpie *own = OWN_STATE(Magpie, actor);
    double speed = DIVE_SPEED + SPEED_FOR_STRIKE * magpie_strikes(actor);
    self_move_to(ctx, vec(actor->at.x + actor->facing * speed * TICK_SECONDS, his_height(ctx)));
    double gap = gap_ahead(actor, ctx->hero);
    if ((actor->at.x - magpie_duel_court(ctx->thing).x) * actor->facing > HALF_COURT - BEAK) {
        actor->facing = (int8_t)-actor->facing;
        actor_pose(actor, CIRCLING);
    } else if (magpie_strikes(actor) >= FEINTS_AFTER && !own->has_feinted && gap < FEINT_GAP) {
        own->has_feinted = true;
        actor_pose(actor, FEINTING);
        magpie_chatter(ctx);
        if (magpie_strikes(actor) >= THROWS_LATE_AFTER) {
            throw_at_his_side(ctx);
        }
    }
}

static Effect play(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    switch (actor->pose) {
    case REELING: // She will make for the end that is further from him.
        actor->facing = ctx->hero->at.x < magpie_duel_court(ctx->thing).x ? -1 : 1;
        break;
    case CIRCLING:
        circle(ctx);
        break;
    case WINDING:
        draw_back(ctx, WIND_TICKS);
        break;
    case FEINTING:
        draw_back(ctx, FEINT_TICKS);
        break;
    default:
        dive(ctx);
    }
    return NO_EFFECT;
}

static FloorSpan along_her(const Actor *actor, Vec at, double from, double to) {
    return actor->facing > 0 ? level_span(ROW_MIDDLE, at, from, to)
                             : level_span(ROW_MIDDLE, at, -to, -from);
}

// The mark stays ahead of her beak for the whole of a dive.
static void shape(const Thing *thing, const Actor *actor, BossShape *shape) {
    bool is_told = actor->pose == WINDING || actor->pose == FEINTING;
    if (!is_told && actor->pose != DIVING) {
        return;
    }
    Vec court = magpie_duel_court(thing);
    double beak = (actor->at.x - court.x) * actor->facing + BEAK;
    int age = is_told ? actor->pose_ticks : WIND_TICKS + actor->pose_ticks;
    shape_add_threat(shape,
                     (Threat){along_her(actor, court, lesser(beak, HALF_COURT - 1), HALF_COURT),
                              TALL, age, is_told ? WIND_TICKS : age + 1});
    if (actor->pose == DIVING) {
        FloorSpan body = along_her(actor, actor->at, TAIL, CHEST + 0.3);
        shape_add_threat(shape, (Threat){along_her(actor, actor->at, CHEST, BEAK), TALL});
        shape->weak_spots[ROW_MIDDLE] = box_spanning(body.from, vec_add(body.to, vec(0, TALL)));
    }
}

static int volley_floors(const Thing *thing, const Actor *actor, Row row, FloorSpan *floors) {
    (void)actor;
    floors[0] = level_span(row, magpie_duel_court(thing), -HALF_COURT, HALF_COURT);
    return 1;
}

static double way_to_strike(const Thing *thing, const Actor *actor, const Hero *hero) {
    const Magpie *own = OWN_STATE(const Magpie, actor);
    const double per_tick = 0.1, per_tile = 0.6, in_her_way = 5, missed = 70;
    double gap = gap_ahead(actor, hero), aside = fabs(hero->at.x - magpie_duel_court(thing).x);
    int ticks = magpie_strikes(actor) >= FEINTS_AFTER ? FEINT_TICKS : 0;
    switch (actor->pose) {
    case REELING:
    case CIRCLING:
        ticks += WIND_TICKS + TURN_TICKS + (actor->pose == REELING ? 2 : 1) * REEL_TICKS -
                 (int)lesser(actor->pose_ticks, REEL_TICKS);
        return per_tick * ticks + per_tile * (POST + DRAW_BACK) + in_her_way + aside;
    case WINDING:
        ticks += WIND_TICKS - actor->pose_ticks;
        break;
    case FEINTING:
        ticks -= actor->pose_ticks;
        break;
    default:
        ticks *= !own->has_feinted;
    }
    if (gap < TAIL || (gap < BEAK && actor->pose != DIVING)) {
        return missed;
    }
    bool is_in_middle = hero->hop_to == ROW_MIDDLE;
    return per_tick * ticks + per_tile * (gap - TAIL) + magpie_volley_cost(actor, hero) +
           in_her_way * (gap > BEAK ? 1 + is_in_middle : !is_in_middle) - in_her_way;
}

const MagpiePhase MAGPIE_DUEL = {
    .notice = 2 * HALF_COURT,
    .first_pose = CIRCLING,
    .volley_tell = 96,
    .play = play,
    .volley_floors = volley_floors,
    .shape = shape,
    .way_to_strike = way_to_strike,
};
