// The end of a tick: receivers hear of the signals that have changed.
#include "things.h"

#include "attached.h"
#include "effects.h"
#include "pool.h"
#include "signals.h"

// A thing that appears begins afresh at its home, even if it had been defeated.
static void follow_presence(const Tick *tick, int index, bool was_shown) {
    const Thing *thing = &tick->stage->things[index];
    ThingState *things = &tick->world->things;
    if (thing_is_shown(things, thing) == was_shown) {
        return;
    }
    pool_remove(tick->stage, things, index);
    if (!was_shown && kind_has(thing->kind, TRAIT_RENEWS)) {
        things_set_used(tick->stage, things, index, false);
        signal_set(things, thing->signal, 0);
    }
    things->ticks_to_scan = 0;
    if (!kind_has(thing->kind, TRAIT_UNSEEN) && !things_used(things, index)) {
        Vec moved = attached_offset(tick->stage, tick->world, thing->row, thing->at);
        events_add(tick->events,
                   (Event){EVENT_TOGGLE, thing->row, vec_add(box_centre(thing_box(thing)), moved)});
    }
}

// He touches the pickup as if it had appeared where he is.
static void hand_over(const Tick *tick, int index) {
    const ThingKind *kind = tick->stage->things[index].kind;
    if (!kind_is_pickup(kind) || actor_now(tick->stage, tick->world, index).hidden) {
        return;
    }
    ThingContext ctx = thing_context(tick, pool_wake(tick->stage, tick->world, index));
    Tick for_hero = *tick;
    for_hero.hero = &tick->world->heroes[ctx.hero - tick->world->heroes];
    ctx.actor->at = ctx.hero->at;
    ctx.actor->depth = ctx.hero->row;
    effect_apply(&for_hero, kind->behaviour->touch(&ctx, actor_box(tick->stage, ctx.actor)), index);
}

// A sleeping receiver is woken only if its answer leaves it busy.
static void deliver(const Tick *tick, int index, Message message) {
    ThingState *things = &tick->world->things;
    Actor actor = actor_now(tick->stage, tick->world, index);
    ThingContext ctx = thing_context(tick, &actor);
    Effect effect = ctx.thing->kind->behaviour->obey(&ctx, message);
    if (actor.busy || pool_find(things, index) >= 0) {
        *pool_wake(tick->stage, tick->world, index) = actor;
    }
    effect_apply(tick, effect, index);
}

static void tell_receivers(const Tick *tick, int number) {
    const Signal *signal = &tick->stage->signals[number];
    ThingState *things = &tick->world->things;
    for (int i = 0; i < signal->receiver_count; i++) {
        int index = signal->receivers[i];
        const Thing *receiver = &tick->stage->things[index];
        if (receiver->shown != SHOWN_USUAL) {
            follow_presence(tick, index,
                            thing_input_was_on(things, receiver) ==
                                (receiver->shown == SHOWN_WHILE_ON));
            if (thing_hints(&tick->stage->things[signal->sender]).hands_over) {
                hand_over(tick, index);
            }
        } else if (receiver->kind->behaviour->obey) {
            deliver(tick, index, signal_is_on(things, number) ? SIGNAL_ON : SIGNAL_OFF);
        }
    }
}

// One pass is enough for any chain, thanks to the signals' order. A loop goes round once a tick.
void things_settle(const Tick *tick) {
    ThingState *things = &tick->world->things;
    int count = things->signals_changed ? tick->stage->signal_count : 0;
    things->signals_changed = false;
    for (int i = 0; i < count; i++) {
        bool is_on = signal_is_on(things, i);
        if (is_on != !!(things->signals[i] & SIGNAL_WAS_ON)) {
            tell_receivers(tick, i);
            things->signals[i] ^= SIGNAL_WAS_ON;
        }
    }
    if (things->wants_save) {
        signals_save(tick->stage, things);
    }
}
