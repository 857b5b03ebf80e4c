// The Magpie's last phase. She mirrors him left for right as well, so they meet only at the mirror,
// which stands in a gap in the floor. She vaults over him there, unless he dashes.
//
// Each strike spills her cutlery on the floors that he is about to land on.
#include "mirror_magpie.h"

enum { VAULT_TICKS = 60, THROW_EVERY = 240, SPILL_TICK = 2 };
static const double MEETING = 3, VAULT_HEIGHT = 4, HOVER = 0.3, LOWEST = -2, FURTHEST = 21;
static const Vec FASTEST = {44, 34};

// By the strikes that she has taken in this phase.
static const unsigned SPILLS[STRIKES_IN_PHASE] = {
    0,
    1U << ROW_MIDDLE,
    1U << ROW_MIDDLE | 1U << ROW_BACK,
    1U << ROW_MIDDLE | 1U << ROW_FRONT,
};

static void reflect(const ThingContext *ctx, double lift) {
    const Hero *hero = ctx->hero;
    Vec mirror = magpie_mirror(ctx->thing);
    double height = magpie_clearance(ctx, greater(hero->at.y, mirror.y + LOWEST));
    double x = mirror.x + clamp(mirror.x - hero->at.x, -FURTHEST, FURTHEST);
    magpie_fly(ctx, vec(x, height + lift), FASTEST);
    ctx->actor->facing = (int8_t)-hero->facing;
}

// The speed of a dash outlasts it a little.
static bool is_dashing(const Hero *hero) {
    return hero->state == STATE_DASH || hero->timers[TIMER_DASH_COOLDOWN] > 0;
}

static void face_him(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    const Hero *hero = ctx->hero;
    Vec gap = vec_sub(hero->at, actor->at);
    bool is_over_gap = fabs(hero->at.x - magpie_mirror(ctx->thing).x) < HALF_GAP;
    if (is_over_gap && hero->row == ROW_MIDDLE && fabs(gap.x) < MEETING &&
        fabs(gap.y) < VAULT_HEIGHT) {
        bool is_caught = is_dashing(hero) && !actor->stun_ticks;
        actor_pose(actor, is_caught ? STUNG : VAULTING);
        if (!is_caught) {
            magpie_chatter(ctx);
        }
    } else if (actor->pose_ticks >= THROW_EVERY && !OWN_STATE(Magpie, actor)->volley_rows) {
        actor->pose_ticks = 0;
        magpie_throw(ctx, 1U << hero->hop_to);
    }
}

static Effect play(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->pose == REELING) {
        if (actor->pose_ticks == SPILL_TICK && magpie_strikes(actor) > 0) {
            magpie_throw(ctx, SPILLS[magpie_strikes(actor)]);
        }
    } else if (actor->pose == VAULTING) {
        reflect(ctx, VAULT_HEIGHT);
        if (actor->pose_ticks >= VAULT_TICKS) {
            actor_pose(actor, REFLECTING);
        }
    } else {
        reflect(ctx, HOVER);
        face_him(ctx);
    }
    return NO_EFFECT;
}

static int volley_floors(const Thing *thing, const Actor *actor, Row row, FloorSpan *floors) {
    (void)actor;
    floors[0] = level_span(row, magpie_mirror(thing), -HALF_MIRROR_COURT, -HALF_GAP);
    floors[1] = level_span(row, magpie_mirror(thing), HALF_GAP, HALF_MIRROR_COURT);
    return 2;
}

// Until she is his reflection again, he should get to the edge of the gap.
static double way_to_strike(const Thing *thing, const Actor *actor, const Hero *hero) {
    const Magpie *own = OWN_STATE(const Magpie, actor);
    const double per_tick = 0.1, wrong_row = 2, fallen = 6, unready = 16;
    Vec from = vec_sub(hero->at, magpie_mirror(thing));
    double way = fallen * greater(-from.y, 0);
    int wait = own->volley_rows >> ROW_MIDDLE & 1
                   ? MAGPIE_REFLECTION.volley_tell + VOLLEY_TICKS - own->volley_age
                   : 0;
    if (actor->pose != REFLECTING || wait > 0) {
        way += magpie_volley_cost(actor, hero) * (fabs(from.x) > HALF_GAP) / 2;
        return way + unready + per_tick * wait + fabs(fabs(from.x) - HALF_GAP - MEETING);
    }
    return way + fabs(from.x) + wrong_row * (hero->hop_to != ROW_MIDDLE);
}

const MagpiePhase MAGPIE_REFLECTION = {
    .notice = 2 * HALF_MIRROR_COURT,
    .first_pose = REFLECTING,
    .volley_tell = 116,
    .play = play,
    .volley_floors = volley_floors,
    .way_to_strike = way_to_strike,
};
