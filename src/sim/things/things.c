#include "things.h"

#include "attached.h"
#include "bosses.h"
#include "effects.h"
#include "near_miss.h"
#include "pool.h"
#include "respawn.h"
#include "timeline.h"

#include "rowhopper/base/memory.h"

#define THINGS(field) offsetof(Tuning, things.field)

static const Param TUNABLES[] = {
    {"crate_mass", THINGS(crate_mass), 0.5, 0.05, 20, "", "The mass of a crate"},
    {"crate_speed", THINGS(crate_speed), 6, 0.5, 30, "tiles/s", "The fastest a crate is pushed"},
    {"gravity", THINGS(gravity), 80, 1, 300, "tiles/s²", "For crates, carts and enemies"},
    {"stomp_speed", THINGS(stomp_speed), 26, 1, 50, "tiles/s", "The bounce off a stomped enemy"},
    {"safe_time", THINGS(safe_time), 1.2, 0.1, 10, "s",
     "How long he is safe after a shield breaks"},
    {"magnet_reach", THINGS(magnet_reach), 5, 1, 8, "tiles", "How far a magnet pulls coins from"},
    {"near_miss", THINGS(near_miss), 0.5, 0, 2, "tiles", "How close a near miss must be"},
    {"coin_points", THINGS(coin_points), 10, 0, 1000, "", "The score for a coin", PARAM_WHOLE},
    {"near_miss_points", THINGS(near_miss_points), 25, 0, 1000, "", "The score for a near miss",
     PARAM_WHOLE},
};

const ParamList THINGS_TUNING = PARAM_LIST(TUNABLES);

Sensor *things_fixed_sensors(const Stage *stage, int *count) {
    Sensor *sensors = memory_new(stage->thing_count, sizeof *sensors);
    *count = 0;
    for (int i = 0; i < stage->thing_count; i++) {
        const Thing *thing = &stage->things[i];
        if (!thing_wakes(thing) && !thing->is_attached) {
            sensors[(*count)++] = thing->kind->behaviour->sensor(stage, thing);
        }
    }
    return sensors;
}

void things_reset(const Stage *stage, World *world) {
    ThingState *things = &world->things;
    things->reset_at = world->respawn_at;
    things->actor_count = 0;
    things->ticks_to_scan = 0;
    things->history.count = 0;
    things->sign = NO_THING;
    if (world->tick == 0) {
        things->checkpoint = NO_THING;
    }
    near_miss_cancel(things);
    respawn_things(stage, world);
}

static void add_body(const ThingContext *ctx, const Behaviour *behaviour, bool has_room) {
    Actor *actor = ctx->actor;
    Body body = self_body(ctx);
    actor->solid = !actor->hidden && behaviour->body(ctx, &body) && (has_room || body.one_way);
    if (actor->solid) {
        physics_add_body(ctx->physics, &body);
    }
}

// What appears, shuts or has waited for him also waits for crates, which may be anywhere by then.
static bool has_room_to_turn_solid(const ThingContext *ctx) {
    bool is_late = ctx->thing->shown != SHOWN_USUAL || ctx->actor->pose_ticks > 0 ||
                   kind_has(ctx->thing->kind, TRAIT_BARRIER);
    bool minds_props = is_late && !kind_has(ctx->thing->kind, TRAIT_SHADOW);
    return self_clear_of_hero(ctx) && (!minds_props || self_clear_of_props(ctx));
}

// What is carried is placed after what carries it, and a shadow after what throws it.
typedef enum { PLACE_TERRAIN, PLACE_PLAIN, PLACE_RIDER, PLACE_SHADOW } PlaceOrder;

static PlaceOrder place_order(const ThingKind *kind) {
    return kind_has(kind, TRAIT_TERRAIN)  ? PLACE_TERRAIN
           : kind_has(kind, TRAIT_RIDES)  ? PLACE_RIDER
           : kind_has(kind, TRAIT_SHADOW) ? PLACE_SHADOW
                                          : PLACE_PLAIN;
}

// Returns the orders that there are actors of, as bits.
static unsigned place_actors(const Tick *tick, PlaceOrder order) {
    unsigned present = 0;
    ThingState *things = &tick->world->things;
    for (int i = 0; i < things->actor_count; i++) {
        const ThingKind *kind = actor_kind(tick->stage, &things->actors[i]);
        const Behaviour *behaviour = kind->behaviour;
        PlaceOrder own = place_order(kind);
        present |= 1U << own;
        if (own != order) {
            continue;
        }
        ThingContext ctx = thing_context(tick, &things->actors[i]);
        // A thing turns solid only once the hero is out of it. Its own move may then push him.
        bool has_room = ctx.actor->solid || (behaviour->body && has_room_to_turn_solid(&ctx));
        bool is_attached = ctx.thing->is_attached && !ctx.actor->serial;
        if (is_attached) {
            attached_take_home(&ctx);
        }
        if (ctx.thing->is_scripted && !ctx.actor->serial) {
            timeline_place(&ctx);
        } else if (behaviour->place) {
            behaviour->place(&ctx);
        }
        if (is_attached) {
            attached_take_back(&ctx);
        }
        // A shadow that is not solid may have jumped to its place.
        has_room &= order != PLACE_SHADOW || ctx.actor->solid || has_room_to_turn_solid(&ctx);
        if (behaviour->body) {
            add_body(&ctx, behaviour, has_room);
        }
    }
    return present;
}

void things_place(const Tick *tick) {
    pool_scan(tick->stage, tick->world);
    unsigned present = tick->stage->moving_terrain_count > 0 ? ~0U : ~(1U << PLACE_TERRAIN);
    for (PlaceOrder order = PLACE_TERRAIN; order <= PLACE_SHADOW; order++) {
        if (present >> order & 1) {
            present = place_actors(tick, order);
        }
    }
    bosses_add_ledges(tick);
}

// What a thing's tick asked for.
typedef struct {
    Effect effect;
    int source, hero;
} Request;

static void grant(const Tick *tick, const Request *request) {
    Tick for_hero = *tick;
    for_hero.hero = &tick->world->heroes[request->hero];
    effect_apply(&for_hero, request->effect, request->source);
}

// What a ram throws would lose that speed as it read its body back, and a renewal reorders the
// pool.
static bool comes_last(Effect effect) {
    return effect.kind == EFFECT_RAM || effect.kind == EFFECT_RENEW;
}

void things_tick(const Tick *tick) {
    ThingState *things = &tick->world->things;
    Request last[MAX_ACTORS];
    int last_count = 0;
    for (int i = 0, count = things->actor_count; i < count; i++) {
        Actor *actor = &things->actors[i];
        const Behaviour *behaviour = actor_kind(tick->stage, actor)->behaviour;
        actor->pose_ticks += actor->pose_ticks < UINT16_MAX;
        actor->stun_ticks -= actor->stun_ticks > 0;
        if (!behaviour->tick) {
            continue;
        }
        ThingContext ctx = thing_context(tick, actor);
        int first_event = tick->events->count;
        Effect effect = behaviour->tick(&ctx);
        events_credit(tick->events, first_event, actor->thing);
        actor->state_hash = behaviour->hash ? behaviour->hash(actor) : 0;
        if (effect.kind != EFFECT_NONE) {
            Request request = {effect, actor_id(actor), (int)(ctx.hero - tick->world->heroes)};
            if (comes_last(effect)) {
                last[last_count++] = request;
            } else {
                grant(tick, &request);
            }
        }
    }
    for (int i = 0; i < last_count; i++) {
        grant(tick, &last[i]);
    }
    pool_sweep(tick->stage, things);
    effects_age(things);
}
