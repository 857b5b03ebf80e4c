#include "effects.h"
#include "rowhopper/sim/history.h"

#include "near_miss.h"
#include "pool.h"
#include "respawn.h"
#include "signals.h"
#include "timeline.h"

#include <assert.h>

// A thing that survives a strike is stunned for long enough to get clear of it.
enum { STUN_TICKS = TICKS_PER_SECOND };

static const EventKind POWER_EVENTS[POWER_COUNT] = {EVENT_MAGNET, EVENT_SHIELD, EVENT_MULTIPLIER};

static void announce(const Tick *tick, EventKind kind, int id) {
    Actor actor = actor_now(tick->stage, tick->world, id);
    ThingContext ctx = thing_context(tick, &actor);
    self_announce(&ctx, kind);
}

static void announce_at_hero(const Tick *tick, EventKind kind) {
    const Hero *hero = tick->hero;
    events_add(tick->events, (Event){kind, hero->row, hero_hull(hero, tick->tuning).centre});
}

// A spawn has no `used` bit: it just ends.
static void spend(const Tick *tick, int id) {
    if (id < MAX_THINGS) {
        things_set_used(tick->stage, &tick->world->things, id, true);
        if (kind_has(tick->stage->things[id].kind, TRAIT_VANISHES)) {
            signal_set(&tick->world->things, tick->stage->things[id].signal, SIGNAL_IS_ON);
        }
    } else {
        pool_wake(tick->stage, tick->world, id)->busy = false;
    }
}

static void use_up(const Tick *tick, int thing, EventKind event) {
    announce(tick, event, thing);
    spend(tick, thing);
}

static void score(Tally *tally, double points) {
    tally->points = (int)lesser(tally->points + points * tally_multiplier(tally), INT32_MAX);
}

static double distance_to_hero(const Tick *tick, int thing) {
    const Thing *placed = &tick->stage->things[thing];
    return vec_length(vec_sub(placed->at, tick->hero->at)) + fabs(placed->row - tick->hero->depth);
}

static void show_text(const Tick *tick, int thing) {
    int *shown = &tick->world->things.sign;
    if (*shown == NO_THING || distance_to_hero(tick, thing) < distance_to_hero(tick, *shown)) {
        *shown = thing;
    }
}

static void send_open(const Tick *tick, int sender) {
    const Thing *from = &tick->stage->things[sender];
    int to = from->relay ? from->relay : from->link;
    ThingContext receiver = thing_context(tick, pool_wake(tick->stage, tick->world, to));
    const ThingKind *kind = receiver.thing->kind;
    assert(kind->obeys & SIGNAL_OPEN && "building the Stage checks every link");
    // A signal on every tick only holds the receiver's timer at its start, so it makes no sound.
    if (receiver.actor->pose != POSE_ACTIVE || receiver.actor->clock > 1) {
        announce(tick, EVENT_SIGNAL, sender);
    }
    effect_apply(tick, kind->behaviour->obey(&receiver, SIGNAL_OPEN), to);
}

static void finish(const Tick *tick, int thing) {
    if (!tick->world->finished) {
        announce(tick, EVENT_FINISH, thing);
        tick->world->exit = thing;
    }
    tick->world->finished = true;
}

static void reach_checkpoint(const Tick *tick, int thing) {
    if (respawn_point_reach(tick->stage, tick->world, thing)) {
        announce(tick, EVENT_CHECKPOINT, thing);
    }
}

static void take_coin(const Tick *tick, int coin) {
    ThingState *things = &tick->world->things;
    use_up(tick, coin, EVENT_COIN);
    things->coins++;
    things->tally.coins++;
    score(&things->tally, tick->tuning->things.coin_points);
}

static void take_prize(const Tick *tick, int prize) {
    int ordinal = tick->stage->things[prize].ordinal;
    use_up(tick, prize, EVENT_GEM);
    assert(ordinal < 32 && "building the Stage limits the gems");
    tick->world->things.gems |= 1U << ordinal;
}

static void take_power(const Tick *tick, Effect effect, int source) {
    Tally *tally = &tick->world->things.tally;
    use_up(tick, source, POWER_EVENTS[effect.which]);
    if (ticks_in(effect.seconds) > tally->powers[effect.which].left) {
        tally->powers[effect.which].left = ticks_in(effect.seconds);
        tally->powers[effect.which].total = ticks_in(effect.seconds);
    }
    if (effect.which == POWER_MULTIPLIER) {
        tally->factor = (int)effect.amount;
    }
}

static void activate(const Tick *tick, int thing, EventKind event) {
    announce(tick, event, thing);
    pool_activate(tick->stage, tick->world, thing);
}

static void take_strike(const Tick *tick, Strike strike, int id) {
    Actor *actor = pool_wake(tick->stage, tick->world, id);
    ThingHints toughness = actor_toughness(tick->stage, actor);
    assert(actor->damage < toughness.health && "touch_enemy is for kinds with health");
    bool bounces = !(strike & STRIKE_SWIPE);
    if (bounces) {
        hero_bounce(tick->hero, tick->tuning->things.stomp_speed);
    }
    if (!(toughness.weak_to & strike)) {
        // A swipe lasts for many ticks, and is deflected once.
        if (bounces || !tick->hero->parried) {
            announce(tick, EVENT_DEFLECT, id);
        }
        tick->hero->parried = true;
    } else if (++actor->damage < toughness.health) {
        actor->stun_ticks = STUN_TICKS;
        announce(tick, EVENT_DAMAGE, id);
    } else {
        use_up(tick, id, bounces ? EVENT_STOMP : EVENT_DEFEAT);
    }
}

// Landing on several of its pieces is one bounce.
// A launch is a landing too: from then on he has the speed of the ground that threw him.
static void launch(const Tick *tick, Vec velocity, int id) {
    const Stage *stage = tick->stage;
    Hero *hero = tick->hero;
    int ground = stage->things[id % MAX_THINGS].carrier;
    while (ground != NO_THING && !stage->things[ground].tiles) {
        ground = stage->things[ground].carrier;
    }
    if (hero->aboard || ground != NO_THING) {
        hero->aboard = ground != NO_THING;
        hero->carried.x = hero->lift.x =
            hero->aboard ? actor_now(stage, tick->world, ground).velocity.x : 0;
    }
    hero_launch(hero, tick->tuning, velocity);
}

static void bounce(const Tick *tick, Effect effect, int id) {
    Actor *actor = pool_wake(tick->stage, tick->world, id);
    if (actor->stun_ticks == 0) {
        actor->stun_ticks = (uint8_t)ticks_in(effect.seconds);
        launch(tick, effect.velocity, id);
        announce_at_hero(tick, EVENT_LAUNCH);
    }
}

static void ram(const Tick *tick, Effect effect, int source) {
    ThingState *things = &tick->world->things;
    Actor rammer = actor_now(tick->stage, tick->world, source);
    for (Actor *it = things->actors; it < things->actors + things->actor_count; it++) {
        const ThingKind *kind = actor_kind(tick->stage, it);
        if (it->thing == source || it->serial || it->hidden || things_used(things, it->thing) ||
            actor_row(it) != actor_row(&rammer) ||
            !box_overlaps(actor_box(tick->stage, it), effect.box)) {
            continue;
        }
        if (thing_hints(&tick->stage->things[it->thing]).weak_to & effect.which) {
            use_up(tick, it->thing, EVENT_BREAK);
        } else if (kind->behaviour->rammed) {
            ThingContext ctx = thing_context(tick, it);
            Vec away = vec(sign_of(it->at.x - rammer.at.x) * effect.velocity.x, effect.velocity.y);
            effect_apply(tick, kind->behaviour->rammed(&ctx, away), it->thing);
        } else if (kind->health > 0 && kind_has(kind, TRAIT_RIDES)) {
            use_up(tick, it->thing, EVENT_DEFEAT);
        }
    }
}

static void add_spawn(const Tick *tick, int which, int parent_id) {
    Actor parent = actor_now(tick->stage, tick->world, parent_id);
    assert(parent.serial == 0 && "only a placed thing can spawn");
    Actor actor = {.at = parent.at,
                   .depth = parent.depth,
                   .thing = parent.thing,
                   .support = ID_NOTHING,
                   .serial = 1,
                   .spawn = which,
                   .facing = parent.facing,
                   .busy = true};
    while (pool_find(&tick->world->things, actor_id(&actor)) >= 0) {
        actor.serial++;
    }
    ThingContext ctx = thing_context(tick, &parent);
    const Behaviour *behaviour = actor_kind(tick->stage, &actor)->behaviour;
    if (behaviour->spawned) {
        behaviour->spawned(&ctx, &actor);
    }
    pool_add(tick->stage, tick->world, actor);
}

static void spawn(const Tick *tick, Effect effect, int parent_id) {
    add_spawn(tick, effect.which, parent_id);
    announce(tick, effect.event ? effect.event : EVENT_SHOOT, parent_id);
}

static void remember(const Tick *tick, int source) {
    ThingState *things = &tick->world->things;
    history_note(&things->history, tick->world->tick, hero_pose(tick->hero));
    if (pool_find(things, actor_id(&(Actor){.thing = source, .serial = 1})) < 0) {
        add_spawn(tick, 0, source);
    }
}

static void brush(const Tick *tick, Box box, int source) {
    Actor brusher = actor_now(tick->stage, tick->world, source);
    Sensor found[MAX_TOUCHES];
    int count = physics_touches(tick->physics, box, mask_of(actor_row(&brusher), LAYER_COLLECTIBLE),
                                found, MAX_TOUCHES);
    for (const Sensor *it = found; it < found + count; it++) {
        const Behaviour *behaviour = tick->stage->things[it->id].kind->behaviour;
        if (behaviour->brushed &&
            thing_is_shown(&tick->world->things, &tick->stage->things[it->id])) {
            Actor actor = actor_now(tick->stage, tick->world, it->id);
            ThingContext ctx = thing_context(tick, &actor);
            effect_apply(tick, behaviour->brushed(&ctx), it->id);
        }
    }
}

static void press(const Tick *tick, Effect effect, int source) {
    const Thing *thing = &tick->stage->things[source];
    ThingState *things = &tick->world->things;
    bool changes = signal_is_on(things, thing->signal) != (effect.which & SIGNAL_IS_ON);
    if (thing->link != NO_THING && !things_used(things, thing->link)) {
        send_open(tick, source);
    } else if (changes && effect.event) {
        announce(tick, effect.event, source);
    }
    signal_set(things, thing->signal, effect.which);
    pool_activate(tick->stage, tick->world, source);
}

static void speak(const Tick *tick, int speaker) {
    Actor actor = actor_now(tick->stage, tick->world, speaker);
    events_add(tick->events, (Event){EVENT_SPEAK, actor_row(&actor), actor.at, .speaker = speaker,
                                     .speech = tick->stage->things[speaker].text});
    pool_activate(tick->stage, tick->world, speaker);
    things_set_used(tick->stage, &tick->world->things, speaker, true);
    signal_set(&tick->world->things, tick->stage->things[speaker].signal, SIGNAL_IS_ON);
}

static double stronger(double a, double b) {
    return fabs(a) == fabs(b) ? greater(a, b) : fabs(a) > fabs(b) ? a : b;
}

// Areas do not add up, or he would feel the joint between two that are alike.
static void surround(const Tick *tick, Effect effect) {
    Surroundings *now = &tick->hero->surroundings;
    now->wind =
        vec(stronger(now->wind.x, effect.velocity.x), stronger(now->wind.y, effect.velocity.y));
    now->slip = greater(now->slip, effect.amount);
    if (effect.event) {
        announce_at_hero(tick, effect.event);
    }
}

void effect_apply(const Tick *tick, Effect effect, int source) {
    World *world = tick->world;
    switch (effect.kind) {
    case EFFECT_NONE:
    case EFFECT_HURT:
        break;
    case EFFECT_FINISH:
        finish(tick, source);
        break;
    case EFFECT_RESPAWN_HERE:
        reach_checkpoint(tick, source);
        break;
    case EFFECT_SHOW_TEXT:
        show_text(tick, source);
        break;
    case EFFECT_SIGNAL:
        send_open(tick, source);
        break;
    case EFFECT_ADD_COIN:
        take_coin(tick, source);
        break;
    case EFFECT_ADD_PRIZE:
        take_prize(tick, source);
        break;
    case EFFECT_POWER:
        take_power(tick, effect, source);
        break;
    case EFFECT_REFILL:
        hero_refill(tick->hero);
        activate(tick, source, EVENT_REFILL);
        break;
    case EFFECT_LAUNCH:
        launch(tick, effect.velocity, source);
        activate(tick, source, EVENT_LAUNCH);
        break;
    case EFFECT_STRUCK:
        take_strike(tick, effect.which, source);
        break;
    case EFFECT_SPAWN:
        spawn(tick, effect, source);
        break;
    case EFFECT_SPEND:
        spend(tick, source);
        break;
    case EFFECT_SEND:
        signal_set(&world->things, tick->stage->things[source].signal, effect.which);
        break;
    case EFFECT_PRESS:
        press(tick, effect, source);
        break;
    case EFFECT_STEPS:
        timeline_run_steps(tick, source, effect.which);
        break;
    case EFFECT_SPEAK:
        speak(tick, source);
        break;
    case EFFECT_KILL:
        tick->hero->is_lost = true;
        break;
    case EFFECT_BLOW:
    case EFFECT_SLIP:
        surround(tick, effect);
        break;
    case EFFECT_REMEMBER:
        remember(tick, source);
        break;
    case EFFECT_BRUSH:
        brush(tick, effect.box, source);
        break;
    case EFFECT_BOUNCE:
        bounce(tick, effect, source);
        break;
    case EFFECT_RENEW:
        pool_remove(tick->stage, &world->things, source);
        world->things.ticks_to_scan = 0;
        break;
    case EFFECT_RAM:
        ram(tick, effect, source);
        break;
    }
}

bool effect_wound(const Tick *tick) {
    Hero *hero = tick->hero;
    int *shield = &tick->world->things.tally.powers[POWER_SHIELD].left;
    near_miss_cancel(&tick->world->things);
    if (hero->timers[TIMER_SAFE] > 0 || tick->tuning->assist.invincible) {
        return false;
    }
    if (*shield == 0) {
        return true;
    }
    *shield = 0;
    hero->timers[TIMER_SAFE] = ticks_in(tick->tuning->things.safe_time);
    announce_at_hero(tick, EVENT_SHIELD_BREAK);
    return false;
}

void effect_near_miss(const Tick *tick) {
    Tally *tally = &tick->world->things.tally;
    tally->near_misses++;
    score(tally, tick->tuning->things.near_miss_points);
    announce_at_hero(tick, EVENT_NEAR_MISS);
}

void effects_age(ThingState *things) {
    things->sign = NO_THING;
    for (int power = 0; power < POWER_COUNT; power++) {
        things->tally.powers[power].left -= things->tally.powers[power].left > 0;
    }
}
