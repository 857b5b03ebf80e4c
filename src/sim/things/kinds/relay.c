// Carries each change of one link to a later row, as a glimmer. No level places it: see
// stage/times.c. One with a `link` stands between a switch and its door, and has no signal.
#include "sim/things/relay.h"

#include "sim/things/common/glimmer.h"

enum { MAX_CHANGES = 5 };
// Its signal keeps this number while a change is on its way, so that a respawn can finish it.
enum { UNDER_WAY = 1 };

typedef struct {
    uint8_t ages[MAX_CHANGES]; // in ticks, the oldest first
    uint8_t count;
    bool is_on;      // at the far end
    bool is_touched; // the switch has been, since the last tick
} Changes;

static bool near_end_is_on(const Changes *changes) {
    return changes->is_on != (changes->count % 2 == 1);
}

// With no room for another change, it and the one before cancel out.
static void set_near_end(Changes *changes, bool on) {
    if (on == near_end_is_on(changes)) {
        return;
    }
    if (changes->count == MAX_CHANGES) {
        changes->count--;
    } else {
        changes->ages[changes->count++] = 0;
    }
}

static Glimmer glimmer_of(const Thing *relay, const Actor *actor) {
    int rows = (int)relay->values[RELAY_ROWS];
    Vec way = vec_scale(actor->velocity, rows * GLIMMER_ROW_TICKS * TICK_SECONDS);
    return (Glimmer){actor->at, vec_add(actor->at, way), relay->row, (Row)(relay->row + rows)};
}

static Vec middle_of(const ThingContext *ctx, int thing) {
    Actor actor = actor_now(ctx->stage, ctx->world, thing);
    return box_centre(actor_box(ctx->stage, &actor));
}

// Either end may be on the move.
static void aim(const ThingContext *ctx) {
    const Thing *relay = ctx->thing;
    ctx->actor->at = middle_of(ctx, relay->parent);
    Vec way = vec_sub(middle_of(ctx, (int)relay->values[RELAY_TARGET]), ctx->actor->at);
    ctx->actor->velocity =
        vec_scale(way, TICKS_PER_SECOND / (relay->values[RELAY_ROWS] * GLIMMER_ROW_TICKS));
}

static Effect obey(const ThingContext *ctx, Message message) {
    Changes *changes = OWN_STATE(Changes, ctx->actor);
    if (message == SIGNAL_OPEN) {
        changes->is_touched = true;
    } else {
        changes->is_on = self_is_on(ctx);
    }
    set_near_end(changes, message != SIGNAL_OFF);
    actor_activate(ctx->thing->kind, ctx->actor);
    return send_signal(changes->is_on, UNDER_WAY);
}

static void advance(const ThingContext *ctx, Changes *changes) {
    Glimmer glimmer = glimmer_of(ctx->thing, ctx->actor);
    for (int i = 0; i < changes->count; i++) {
        glimmer_chime(ctx, glimmer, ++changes->ages[i]);
    }
    while (changes->count > 0 && changes->ages[0] >= glimmer_ticks(glimmer)) {
        changes->is_on = !changes->is_on;
        changes->count--;
        for (int i = 0; i < changes->count; i++) {
            changes->ages[i] = changes->ages[i + 1];
        }
    }
}

// A respawn activates it with nothing on the way, and the far end then agrees at once.
static Effect tick(const ThingContext *ctx) {
    Changes *changes = OWN_STATE(Changes, ctx->actor);
    bool opens_door = ctx->thing->link != NO_THING;
    bool is_resumed = changes->count == 0 && !changes->is_on;
    aim(ctx);
    advance(ctx, changes);
    if (!opens_door) {
        ctx->actor->clock = changes->ages[0];
        ctx->actor->busy = changes->count > 0;
        return ctx->actor->busy ? send_signal(changes->is_on, UNDER_WAY)
                                : send_signal(self_has_input(ctx), 0);
    }
    set_near_end(changes, changes->is_touched);
    changes->is_touched = false;
    ctx->actor->busy = changes->count > 0 || changes->is_on;
    bool is_shut = !things_used(&ctx->world->things, ctx->thing->link);
    return (Effect){is_shut && (changes->is_on || is_resumed) ? EFFECT_SIGNAL : EFFECT_NONE};
}

static bool piece(const Thing *relay, const Actor *whole, int number, Actor *piece) {
    const Changes *changes = OWN_STATE(const Changes, whole);
    int change = (number - 1) / GLIMMER_PIECES;
    return change < changes->count && glimmer_piece(glimmer_of(relay, whole), changes->ages[change],
                                                    (number - 1) % GLIMMER_PIECES + 1, piece);
}

static bool resumes(const Thing *relay, int byte) {
    (void)relay;
    return byte >= SIGNAL_MEMORY;
}

static int first_signal(const ThingState *things, const Thing *relay) {
    return thing_inputs_on(things, relay) > 0;
}

static uint16_t hash(const Actor *actor) {
    return OWN_STATE(const Changes, actor)->count;
}

static ThingHints hints(const Thing *relay) {
    (void)relay;
    return (ThingHints){.relays = true};
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .tick = tick,
    .obey = obey,
    .piece = piece,
    .first_signal = first_signal,
    .resumes = resumes,
    .hash = hash,
};

const ThingKind THING_RELAY = {
    .name = "relay",
    .size = {1, 1},
    .poses = (const char *const[]){"idle", "busy", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_UNSEEN | TRAIT_AUTOMATIC | TRAIT_MATTERS,
    .hints = hints,
    .sends = SIGNAL_OPEN | SIGNAL_ON_OFF,
    .obeys = SIGNAL_OPEN | SIGNAL_ON_OFF,
    .spawns = (const ThingKind *const[]){&THING_SPARK, NULL},
    .behaviour = &BEHAVIOUR,
};
