// The questions and small acts that several kinds share.
#include "kind.h"

// Bodies rest this far inside one another.
static const double CONTACT_SLOP = 0.02;
// What turns solid further into him than this could crush him. Only a door, which he may be
// leaning on, is given more while he can duck.
static const double TIGHT_SLOP = 0.01;
static const double PROP_ROUNDING = 0.05;
// How far up an enemy the hero's feet must have been for a touch to be a stomp.
static const double STOMP_SHARE = 0.4;
static const Vec HURT_INSET = {0.1, 0.15};

static Box self_box(const ThingContext *ctx) {
    return actor_box(ctx->stage, ctx->actor);
}

ThingHints actor_toughness(const Stage *stage, const Actor *actor) {
    const ThingKind *kind = actor_kind(stage, actor);
    ThingHints hints = actor->serial ? (ThingHints){0} : thing_hints(&stage->things[actor->thing]);
    return hints.health ? hints : (ThingHints){.health = kind->health, .weak_to = kind->weak_to};
}

bool actor_piece(const Stage *stage, const Actor *whole, int number, Actor *piece) {
    const Thing *thing = &stage->things[whole->thing];
    if (!thing->kind->behaviour->piece || whole->serial) {
        return false;
    }
    *piece = *whole;
    piece->serial = (uint8_t)number;
    piece->pose = POSE_RESTING;
    return thing->kind->behaviour->piece(thing, whole, number, piece);
}

void actor_activate(const ThingKind *kind, Actor *actor) {
    if (actor->pose != POSE_ACTIVE && kind->poses[POSE_ACTIVE]) {
        actor_pose(actor, POSE_ACTIVE);
    }
    actor->clock = 0;
    actor->busy = true;
}

Sensor sensor_of_box(const Stage *stage, const Thing *thing) {
    return (Sensor){thing_box(thing), mask_of(thing->row, thing->kind->layer),
                    (int)(thing - stage->things)};
}

Sensor sensor_in_all_rows(const Stage *stage, const Thing *thing) {
    Sensor sensor = sensor_of_box(stage, thing);
    sensor.category = mask_in_all_rows(thing->kind->layer);
    return sensor;
}

void self_announce(const ThingContext *ctx, EventKind kind) {
    self_call(ctx, kind, NULL);
}

void self_call(const ThingContext *ctx, EventKind kind, const char *sound) {
    events_add(ctx->events,
               (Event){kind, actor_row(ctx->actor), box_centre(self_box(ctx)), .sound = sound});
}

void self_move_to(const ThingContext *ctx, Vec at) {
    ctx->actor->velocity = vec_scale(vec_sub(at, ctx->actor->at), TICKS_PER_SECOND);
    ctx->actor->at = at;
}

bool self_is_used(const ThingContext *ctx) {
    return things_used(&ctx->world->things, ctx->actor->thing);
}

bool self_has_input(const ThingContext *ctx) {
    return thing_inputs_on(&ctx->world->things, ctx->thing) > 0;
}

bool self_is_on(const ThingContext *ctx) {
    return signal_is_on(&ctx->world->things, ctx->thing->signal);
}

int self_memory(const ThingContext *ctx) {
    int signal = ctx->thing->signal;
    return signal == NO_SIGNAL ? 0 : ctx->world->things.signals[signal] / SIGNAL_MEMORY;
}

bool resumes_always(const Thing *thing, int byte) {
    (void)thing;
    (void)byte;
    return true;
}

bool hero_meets(const ThingContext *ctx, Box box) {
    return box_overlaps(hull_box(hero_hull(ctx->hero, ctx->tuning)), box);
}

bool hero_swipes(const ThingContext *ctx, Box box) {
    return ctx->hero->state == STATE_ATTACK &&
           box_overlaps(hero_attack_box(ctx->hero, ctx->tuning), box);
}

bool hero_is_within(const ThingContext *ctx, double x, double y) {
    return box_overlaps(box_grown(self_box(ctx), x, y), box_spanning(ctx->hero->at, ctx->hero->at));
}

// A machine or a shadow may be turned or sized otherwise than it was drawn.
static Body present_body(const ThingContext *ctx) {
    Body body = self_body(ctx);
    if (kind_has(ctx->thing->kind, TRAIT_MACHINE | TRAIT_SHADOW)) {
        ctx->thing->kind->behaviour->body(ctx, &body);
    }
    return body;
}

static double slop_of(const ThingContext *ctx) {
    return kind_has(ctx->thing->kind, TRAIT_BARRIER) ? CONTACT_SLOP : TIGHT_SLOP;
}

// One who has only just been placed is lifted out of an outline, since he may start on its slope.
static bool is_inside(const ThingContext *ctx, const Hero *hero) {
    Body body = present_body(ctx);
    Hull hull = hero_hull(hero, ctx->tuning);
    double slop = hero->low ? TIGHT_SLOP : slop_of(ctx);
    return body_has_outline(&body)
               ? (!hero->arriving || body.is_shadow) && body_outline_depth(&body, hull) >= slop
               : hull_nearest_hull(hull, body.hull).gap <= -slop;
}

bool self_clear_of_hero(const ThingContext *ctx) {
    Row row = actor_row(ctx->actor);
    FOR_HEROES(const Hero *, hero, ctx->world) {
        bool is_in_row = hero->row == row || (hero->timers[TIMER_HOP] > 0 && hero->hop_to == row);
        if (is_in_row && is_inside(ctx, hero)) {
            return false;
        }
    }
    return true;
}

// An outline fills only part of its box. A prop that moving terrain has brought along may start on
// its slope, and is lifted out; nothing else may press it at all.
static bool fills_box_at(const ThingContext *ctx, const Actor *prop) {
    Body body = present_body(ctx);
    Hull hull = hull_standing(prop->at, actor_size(ctx->stage, prop), PROP_ROUNDING);
    double slop = kind_has(ctx->thing->kind, TRAIT_TERRAIN) ? PROP_ROUNDING : TIGHT_SLOP;
    return !body_has_outline(&body) ||
           (prop->support != body.id && body_outline_depth(&body, hull) > slop);
}

bool self_clear_of_props(const ThingContext *ctx) {
    const ThingState *things = &ctx->world->things;
    // A prop's hull is a little smaller than its box.
    double slop = slop_of(ctx);
    Box inside = box_grown(self_box(ctx), -0.03 - slop, -slop);
    if (ctx->thing->carrier != NO_THING && !ctx->thing->is_attached) {
        // Its fellow riders may have made this tick's move already.
        Vec velocity = actor_now(ctx->stage, ctx->world, ctx->thing->carrier).velocity;
        inside =
            box_grown(inside, -fabs(velocity.x) * TICK_SECONDS, -fabs(velocity.y) * TICK_SECONDS);
    }
    for (int i = 0; i < things->actor_count; i++) {
        const Actor *other = &things->actors[i];
        if (other != ctx->actor && actor_kind(ctx->stage, other)->layer == LAYER_PROP &&
            !other->hidden && actor_row(other) == actor_row(ctx->actor) &&
            box_overlaps(actor_box(ctx->stage, other), inside) && fills_box_at(ctx, other)) {
            return false;
        }
    }
    return true;
}

bool self_has_room(const ThingContext *ctx) {
    return self_clear_of_hero(ctx) && self_clear_of_props(ctx);
}

bool thing_sets(const Thing *thing, const char *keys) {
    for (int i = 0; i < thing->kind->properties.count; i++) {
        const Param *param = &thing->kind->properties.items[i];
        if (text_word_index(keys, param->key) >= 0 &&
            param_get(param, thing->values) != param->fallback) {
            return true;
        }
    }
    return false;
}

bool body_of_tiles(const ThingContext *ctx, Body *body) {
    (void)ctx;
    return body->outline.tiles != NULL;
}

bool danger_always(const Actor *actor, Box *box) {
    (void)box;
    return !actor->hidden;
}

Effect touch_hazard(const ThingContext *ctx, Box box) {
    bool hit = box_overlaps(hero_hurt_box(ctx->hero, ctx->tuning), box);
    return (Effect){hit ? EFFECT_HURT : EFFECT_NONE};
}

static bool hero_stomps(const ThingContext *ctx, Box box) {
    const Hero *hero = ctx->hero;
    double fall = -hero_velocity(hero).y * TICK_SECONDS;
    bool from_above = hero->at.y + fall >= lerp(box.bottom, box.top, STOMP_SHARE);
    return !hero->grounded && fall > 0 && from_above && hero_meets(ctx, box);
}

// Returns 0 if he does not hit it.
static Strike strike_on(const ThingContext *ctx, Box box) {
    const Hero *hero = ctx->hero;
    bool hops_in = hero->timers[TIMER_HOP] > 0 && hero->hop_from != hero->row;
    if (hops_in && actor_toughness(ctx->stage, ctx->actor).weak_to & STRIKE_HOP &&
        hero_meets(ctx, box)) {
        return STRIKE_HOP;
    }
    if (hero_swipes(ctx, box)) {
        return (hero->at.x - ctx->actor->at.x) * ctx->actor->facing < 0 ? STRIKE_BEHIND
                                                                        : STRIKE_FRONT;
    }
    return hero_stomps(ctx, box) ? STRIKE_STOMP : 0;
}

static bool has_room_to_bounce(const ThingContext *ctx) {
    const Vec least_bounce = {0, 0.15};
    Probe solids = {mask_of_hero_solids(ctx->hero->row), ID_NOTHING};
    return physics_sweep(ctx->physics, hero_hull(ctx->hero, ctx->tuning), least_bounce, solids)
               .id == ID_NOTHING;
}

Effect bounce_off(const ThingContext *ctx, Box box, double height, double seconds) {
    double gravity = ctx->tuning->gravity.strength * ctx->tuning->gravity.rising;
    double rise = greater(box.bottom + height - ctx->hero->at.y, 0.25);
    return (Effect){EFFECT_BOUNCE, .seconds = seconds, .velocity = {0, sqrt(2 * gravity * rise)}};
}

Effect touch_springy(const ThingContext *ctx, Box box, double height, double seconds) {
    return hero_stomps(ctx, box) && has_room_to_bounce(ctx)
               ? bounce_off(ctx, box, height, seconds)
               : touch_hazard(ctx, box_grown(box, -HURT_INSET.x, -HURT_INSET.y));
}

void time_stun_after_hop(const ThingContext *ctx) {
    const int ticks_to_get_clear = 40;
    Actor *actor = ctx->actor;
    if (actor->stun_ticks == 0 || !(actor_toughness(ctx->stage, actor).weak_to & STRIKE_HOP) ||
        ctx->hero->hop_to != actor_row(actor) || !hero_meets(ctx, actor_box(ctx->stage, actor))) {
        return;
    }
    bool is_inside = ctx->hero->row == actor_row(actor);
    actor->stun_ticks = is_inside ? (uint8_t)greater(actor->stun_ticks, ticks_to_get_clear) : 0;
}

// Strikes are judged on the whole of both boxes, and hurt on less, so that ties go to the hero.
Effect touch_enemy(const ThingContext *ctx, Box box) {
    Strike strike = strike_on(ctx, box);
    Effect hurt = touch_hazard(ctx, box_grown(box, -HURT_INSET.x, -HURT_INSET.y));
    // A swipe that it deflects must not let him walk through it.
    bool is_parried = strike & STRIKE_SWIPE & ~actor_toughness(ctx->stage, ctx->actor).weak_to;
    // With no room to bounce he would do so on every other tick, so he sinks a little first.
    if (strike & STRIKE_STOMP & ~actor_toughness(ctx->stage, ctx->actor).weak_to &&
        !has_room_to_bounce(ctx)) {
        return hurt;
    }
    return !strike || (is_parried && hurt.kind) ? hurt : (Effect){EFFECT_STRUCK, strike};
}
