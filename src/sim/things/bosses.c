// A boss keeps the phases that it has lost in its signal, which a checkpoint saves.
#include "bosses.h"

#include "effects.h"
#include "pool.h"
#include "signals.h"

#include <assert.h>

enum { FLASH_TICKS = 30 };
static const double LEDGE_THICKNESS = 0.25, PHASE_QUAKE = 1, DEFEAT_QUAKE = 2.5, RUBBLE = 4;

void shape_add_threat(BossShape *shape, Threat threat) {
    assert(shape->threat_count < MAX_THREATS && threat.floor.from.x < threat.floor.to.x);
    shape->threats[shape->threat_count++] = threat;
}

void shape_add_turning_ledge(BossShape *shape, FloorSpan ledge, FloorSpan was) {
    assert(shape->ledge_count < MAX_LEDGES && ledge.from.x < ledge.to.x);
    shape->ledges_were[shape->ledge_count] = was;
    shape->ledges[shape->ledge_count++] = ledge;
}

void shape_add_ledge(BossShape *shape, FloorSpan ledge) {
    shape_add_turning_ledge(shape, ledge, ledge);
}

void figure_add(BossFigure *figure, BossPart part) {
    assert(figure->count < MAX_BOSS_PARTS);
    figure->parts[figure->count++] = part;
}

static BossShape shape_of(const Thing *thing, const Actor *actor) {
    BossShape shape = {0};
    if (!actor->hidden) {
        thing->kind->boss->shape(thing, actor, &shape);
    }
    return shape;
}

const Actor *boss_in_fight(const Stage *stage, const World *world) {
    const ThingState *things = &world->things;
    for (const Actor *it = things->actors; it < things->actors + things->actor_count; it++) {
        const ThingKind *kind = actor_kind(stage, it);
        if (kind->boss && it->busy && it->damage < kind->health) {
            return it;
        }
    }
    return NULL;
}

BossShape boss_shape(const Stage *stage, const World *world, int thing) {
    Actor actor = actor_now(stage, world, thing);
    return shape_of(&stage->things[thing], &actor);
}

void boss_figure(const Stage *stage, const World *world, int thing, BossFigure *figure) {
    Actor actor = actor_now(stage, world, thing);
    figure->count = 0;
    stage->things[thing].kind->boss->figure(&stage->things[thing], &actor, world, figure);
}

double boss_flash(const Stage *stage, const World *world, int thing) {
    int since = BOSS_STUN_TICKS - actor_now(stage, world, thing).stun_ticks;
    return greater(1 - 1.0 * since / FLASH_TICKS, 0);
}

bool boss_is_dangerous(const Thing *thing, const Actor *actor) {
    BossShape shape = shape_of(thing, actor);
    bool is_dangerous = false;
    for (int i = 0; i < shape.threat_count; i++) {
        is_dangerous |= threat_is_live(&shape.threats[i]);
    }
    return is_dangerous;
}

static Vec up_from(FloorSpan ledge) {
    Vec along = vec_sub(ledge.to, ledge.from);
    double length = vec_length(along);
    return vec(-along.y / length, along.x / length);
}

static Body ledge_body(FloorSpan ledge, FloorSpan was, int thing) {
    double length = vec_length(vec_sub(ledge.to, ledge.from));
    Vec up = up_from(ledge);
    Body body = {.kind = BODY_PLATFORM,
                 .id = thing,
                 .row = ledge.row,
                 .other_row = ledge.row,
                 .support = ID_NOTHING,
                 .one_way = true};
    body.hull.centre =
        vec_sub(vec_lerp(ledge.from, ledge.to, 0.5), vec_scale(up, LEDGE_THICKNESS / 2));
    body_turn(&body, vec(length, LEDGE_THICKNESS), up, up_from(was));
    return body;
}

// A boss's ledges share its id, so he is carried as the first of them moves. Of those that turn,
// only the one in his row is therefore given a body.
static bool needs_body(const World *world, FloorSpan ledge, FloorSpan was) {
    return ledge.from.y == was.from.y || ledge.row == world->heroes[0].row;
}

void bosses_add_ledges(const Tick *tick) {
    const ThingState *things = &tick->world->things;
    int room = PHYSICS_MAX_BODIES - MAX_HEROES - things->actor_count;
    for (const Actor *it = things->actors; it < things->actors + things->actor_count; it++) {
        if (!actor_kind(tick->stage, it)->boss) {
            continue;
        }
        BossShape shape = shape_of(&tick->stage->things[it->thing], it);
        for (int i = 0; i < shape.ledge_count && room > 0; i++, room--) {
            if (needs_body(tick->world, shape.ledges[i], shape.ledges_were[i])) {
                Body body = ledge_body(shape.ledges[i], shape.ledges_were[i], it->thing);
                physics_add_body(tick->physics, &body);
            }
        }
    }
}

// The signal is saved on the tick of the strike, so no death can take a phase back.
static void end_phase(const Tick *tick, const Actor *actor) {
    const Thing *thing = &tick->stage->things[actor->thing];
    int lost = boss_phase(thing, actor);
    signal_set(&tick->world->things, thing->signal, lost * SIGNAL_MEMORY + (lost == BOSS_PHASES));
    tick->world->things.wants_save = true;
    events_add(tick->events,
               (Event){EVENT_ROAR, tick->hero->row, actor->at, .sound = thing->kind->boss->roar});
    events_add(tick->events, (Event){EVENT_QUAKE, tick->hero->row, actor->at,
                                     lost == BOSS_PHASES ? DEFEAT_QUAKE : PHASE_QUAKE});
    const Signal *signal = thing->signal == NO_SIGNAL ? NULL : &tick->stage->signals[thing->signal];
    for (int i = 0; signal && i < signal->receiver_count; i++) {
        Actor receiver = actor_now(tick->stage, tick->world, signal->receivers[i]);
        ThingContext ctx = thing_context(tick, &receiver);
        if (ctx.thing->kind->obeys & SIGNAL_PHASE) {
            effect_apply(tick, ctx.thing->kind->behaviour->obey(&ctx, SIGNAL_PHASE),
                         receiver.thing);
        }
    }
}

// `strike` is 0 if the boss has done it to itself.
static void take_strike(const Tick *tick, Actor *actor, Strike strike) {
    const Thing *thing = &tick->stage->things[actor->thing];
    const Boss *boss = thing->kind->boss;
    if (actor->stun_ticks > 0 || boss_phase(thing, actor) == BOSS_PHASES) {
        return;
    }
    Row row = strike ? tick->hero->row : actor_row(actor);
    Vec at =
        box_centre(strike ? shape_of(thing, actor).weak_spots[row] : actor_box(tick->stage, actor));
    events_add(tick->events, (Event){EVENT_DAMAGE, row, at});
    events_add(tick->events, (Event){EVENT_BREAK, row, at, RUBBLE});
    if (strike && vec_length(boss->recoil) > 0) {
        hero_launch(tick->hero, tick->tuning, boss->recoil);
    }
    actor->damage++;
    actor->stun_ticks = BOSS_STUN_TICKS;
    boss->struck(thing, actor);
    if (boss_phase_is_new(thing, actor)) {
        end_phase(tick, actor);
    }
}

static void land_strike(const Tick *tick, Actor *actor) {
    ThingContext ctx = thing_context(tick, actor);
    BossShape shape = shape_of(ctx.thing, actor);
    Box spot = shape.weak_spots[tick->hero->row];
    Effect effect = spot.left < spot.right ? touch_enemy(&ctx, spot) : NO_EFFECT;
    if (effect.kind == EFFECT_STRUCK && effect.which & ctx.thing->kind->weak_to) {
        take_strike(tick, actor, effect.which);
    } else if (shape.hurts_itself) {
        take_strike(tick, actor, 0);
    }
}

// The point of the floor that is nearest to a place along the row.
static Vec floor_at(FloorSpan span, double x) {
    return vec_lerp(span.from, span.to, clamp((x - span.from.x) / (span.to.x - span.from.x), 0, 1));
}

static bool threat_hurts(const Tick *tick, const Threat *threat) {
    Vec foot = floor_at(threat->floor, tick->hero->at.x);
    return threat_is_live(threat) && threat->floor.row == tick->hero->row &&
           box_overlaps(hero_hurt_box(tick->hero, tick->tuning),
                        box_standing(foot, vec(0, threat->height)));
}

// Threats are judged after the strike, so that a tie goes to the hero.
bool bosses_touch(const Tick *tick) {
    ThingState *things = &tick->world->things;
    bool hurts = false;
    for (Actor *it = things->actors; it < things->actors + things->actor_count; it++) {
        if (!actor_kind(tick->stage, it)->boss) {
            continue;
        }
        const Thing *thing = &tick->stage->things[it->thing];
        land_strike(tick, it);
        BossShape shape = shape_of(thing, it);
        if (shape.windy.left < shape.windy.right &&
            box_overlaps(shape.windy, hero_hurt_box(tick->hero, tick->tuning))) {
            effect_apply(tick, (Effect){EFFECT_BLOW, .velocity = shape.wind}, it->thing);
        }
        for (const Threat *threat = shape.threats; threat < shape.threats + shape.threat_count;
             threat++) {
            hurts |= threat_hurts(tick, threat);
            if (threat->age == 0 && !threat_is_live(threat)) {
                events_add(tick->events, (Event){EVENT_WARN, threat->floor.row,
                                                 floor_at(threat->floor, tick->hero->at.x),
                                                 .maker = it->thing + 1});
            }
        }
    }
    return hurts;
}
