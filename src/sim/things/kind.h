// What a kind of thing is made of. A new kind is one file in kinds/ that defines a ThingKind and
// its Behaviour, and one row of the table in kinds/meson.build.
#pragma once

#include "rowhopper/sim/tick.h"
#include "rowhopper/sim/world.h"

struct CameraHint;
struct Country;
struct Light;
struct Look;

// What a thing sees when it acts. It may change only its own actor.
typedef struct {
    const Stage *stage;
    const Tuning *tuning;
    Physics *physics;
    const World *world;
    const Hero *hero; // the one who touches it, or else the nearest
    Events *events;
    const Thing *thing; // for a spawn, the thing that spawned it
    Actor *actor;
} ThingContext;

// A thing asks for any change outside its own actor. Only effects.c carries it out.
typedef enum {
    EFFECT_NONE,
    EFFECT_HURT,
    EFFECT_FINISH,
    EFFECT_RESPAWN_HERE,
    EFFECT_SHOW_TEXT,
    EFFECT_SIGNAL, // to the thing that it links to
    EFFECT_ADD_COIN,
    EFFECT_ADD_PRIZE,
    EFFECT_POWER,
    EFFECT_REFILL,
    EFFECT_LAUNCH,
    EFFECT_STRUCK, // the hero has hit it
    EFFECT_SPAWN,
    EFFECT_SPEND, // only sets its `used` bit
    EFFECT_SEND,  // sets its signal
    EFFECT_PRESS, // the same, and activates it
    EFFECT_STEPS, // carries out the steps of its timeline that are due at the tick `which`
    EFFECT_SPEAK, // says its text, once activated
    EFFECT_KILL,
    EFFECT_BLOW, // these two are his Surroundings for the next tick
    EFFECT_SLIP,
    EFFECT_REMEMBER, // notes his pose in the PoseHistory, and sees that it has its first spawn
    EFFECT_BRUSH,    // works whatever in `box` a touch of his would, and can be `brushed`
    EFFECT_BOUNCE,   // launches him, and leaves it as it is but stunned for `seconds`
    EFFECT_RENEW,    // it and all that is aboard it wake afresh
    EFFECT_RAM,      // hits the other things in `box`, and throws props away from itself.
                     // It also breaks whatever is weak to the Strike `which`
} EffectKind;

typedef struct {
    EffectKind kind;
    int which; // the Power, the Strike, the index into its kind's `spawns`, or the signal's byte
    double amount; // a power's factor, or the slip
    double seconds;
    Vec velocity;    // of a launch, a wind or what is rammed
    EventKind event; // of a wind, a slip, a spawn, or a press that changes the signal; or 0
    Box box;
} Effect;

#define NO_EFFECT ((Effect){EFFECT_NONE})

// Every function is optional.
typedef struct Behaviour {
    // A kind with a `sensor` never moves, and has an actor only while an effect has activated it.
    // The others are awake whenever a hero is near.
    Sensor (*sensor)(const Stage *stage, const Thing *thing);
    bool moves_if_routed; // with a path, it does without its `sensor`

    // What it is in each row, for a kind that also stands in the rows after its own: stage/ages.c.
    const ThingKind *const *ages;
    // Gives one such age the size and the polygon that its properties ask for.
    void (*grow)(Thing *age);

    // Adjusts an actor that stands at home. A sleeping thing is drawn this way too.
    void (*wake)(const Thing *thing, const World *world, Actor *actor);
    // Adjusts a new spawn, which starts where its parent is. It lasts for as long as it is busy.
    void (*spawned)(const ThingContext *parent, Actor *actor);
    // Moves it, before the physics step.
    void (*place)(const ThingContext *ctx);
    // Adjusts the body that fills its box. False if it has none just now.
    bool (*body)(const ThingContext *ctx, Body *body);
    // Acts, after the physics step.
    Effect (*tick)(const ThingContext *ctx);
    // Narrows its box to where it is dangerous. False if it is not dangerous just now.
    bool (*danger)(const Actor *actor, Box *box);
    // Answers a hero who is at or close to `box`: its sensor, or where it is dangerous.
    Effect (*touch)(const ThingContext *ctx, Box box);
    // Answers an EFFECT_BRUSH that meets its sensor.
    Effect (*brushed)(const ThingContext *ctx);
    // Answers one of the messages that its kind obeys, from any one of its inputs.
    Effect (*obey)(const ThingContext *ctx, Message message);
    // Answers an EFFECT_RAM. Without it, an enemy that rides is defeated and the rest are spared.
    Effect (*rammed)(const ThingContext *ctx, Vec velocity);
    // Places one of its pieces, which are numbered from 1; false past the last. A piece is drawn
    // and touched as a spawn is, but has no state: it starts as a copy of the whole, which answers
    // for it.
    bool (*piece)(const Thing *thing, const Actor *whole, int number, Actor *piece);
    // Gives its signal's byte at the start of a run, if that may be other than 0.
    int (*first_signal)(const ThingState *things, const Thing *thing);
    // Whether to activate it at the start and after a respawn, if its signal's byte is not 0.
    bool (*resumes)(const Thing *thing, int byte);
    // Says what it asks of the camera while a hero is inside it.
    void (*camera)(const Thing *thing, const Actor *actor, struct CameraHint *hint);
    // Says how fast it has the country go by.
    void (*country)(const Thing *thing, const World *world, struct Country *country);
    // Gives the light of a lamp whose hints have `shadows`.
    struct Light (*light)(const Thing *thing, const Actor *actor);
    // Adjusts how it is drawn.
    void (*look)(const Stage *stage, const World *world, struct Look *look);
    // Sums up the part of its own state that tells runs apart, for replays and for the solver.
    uint16_t (*hash)(const Actor *actor);
} Behaviour;

// The values of a later age that say that it is one, and how far above it its `parent` stands.
enum { AGE_IS_LATER = THING_SHOWN - 2, AGE_RISE };

// An actor's own struct, which has that type:  Aim *aim = OWN_STATE(Aim, ctx->actor);
#define OWN_STATE(type, actor)                                                                     \
    ((type *)(actor)->state + 0 * sizeof(struct {                                                  \
                                  _Static_assert(sizeof(type) <= ACTOR_STATE_BYTES,                \
                                                 "raise ACTOR_STATE_BYTES");                       \
                                  char unused;                                                     \
                              })) // NOLINT(*-macro-parentheses)

// Pose 0 shows at rest. Pose 1, if the kind has one, shows while an effect has activated it.
enum { POSE_RESTING, POSE_ACTIVE };
extern const char *const ONLY_IDLE[];

extern const char *const FACING_NAMES[];
#define FACING_PROPERTY(index, help)                                                               \
    { "facing", THING_VALUE(index), 0, 0, 1, "", help, PARAM_CHOICE, FACING_NAMES }

static inline int8_t facing_of(double choice) {
    return choice ? 1 : -1;
}

// A coin, a gem, a key or a power-up.
static inline bool kind_is_pickup(const ThingKind *kind) {
    return kind->floats && kind->layer != LAYER_OBSTACLE && kind->behaviour->touch;
}

// Respawn points in one column are one, if they are no further apart than this.
enum { RESPAWN_COLUMN_HEIGHT = 6 };

// ---- Actors ----

static inline const ThingKind *actor_kind(const Stage *stage, const Actor *actor) {
    const ThingKind *placed = stage->things[actor->thing].kind;
    return actor->serial ? placed->spawns[actor->spawn] : placed;
}

static inline Vec actor_size(const Stage *stage, const Actor *actor) {
    return actor->serial ? actor_kind(stage, actor)->size : stage->things[actor->thing].size;
}

static inline Box actor_box(const Stage *stage, const Actor *actor) {
    return box_standing(actor->at, actor_size(stage, actor));
}

static inline Row actor_row(const Actor *actor) {
    return (Row)lrint(clamp(actor->depth, ROW_BACK, ROW_FRONT));
}

// A pickup that follows the hero outlasts the moving terrain that it came from.
static inline bool actor_is_collected(const Stage *stage, const Actor *actor) {
    return actor->busy && actor_kind(stage, actor)->layer == LAYER_COLLECTIBLE;
}

static inline void actor_pose(Actor *actor, int pose) {
    actor->pose = (uint8_t)pose;
    actor->pose_ticks = 0;
}

// Starts the pose, unless it is in it already.
static inline void actor_keep_pose(Actor *actor, int pose) {
    if (actor->pose != pose) {
        actor_pose(actor, pose);
    }
}

// False if it has no piece of that number.
bool actor_piece(const Stage *stage, const Actor *whole, int number, Actor *piece);
// Its kind's health and weak points, unless its properties give others.
ThingHints actor_toughness(const Stage *stage, const Actor *actor);
// Restarts its clock, and makes it busy in its active pose.
void actor_activate(const ThingKind *kind, Actor *actor);
// The thing's actor if it is awake, or else the one that it would wake as.
Actor actor_now(const Stage *stage, const World *world, int thing);
// The actor that the thing would wake as.
Actor actor_at_home(const Stage *stage, const World *world, int thing);

// ---- For a kind's own functions ----

// The `sensor` that is the thing's whole box, in its own row and layer.
Sensor sensor_of_box(const Stage *stage, const Thing *thing);

// The same in all three rows.
Sensor sensor_in_all_rows(const Stage *stage, const Thing *thing);

// The thing's body, where its actor is and with its last move.
static inline Body self_body(const ThingContext *ctx) {
    const Actor *actor = ctx->actor;
    return thing_moving_body(ctx->thing, actor->thing, actor_row(actor), actor->at,
                             vec_scale(actor->velocity, TICK_SECONDS));
}

// Adds an event at the middle of the actor.
void self_announce(const ThingContext *ctx, EventKind kind);
// The same with a sound of its own.
void self_call(const ThingContext *ctx, EventKind kind, const char *sound);
// Sets the actor's place, and its velocity to match.
void self_move_to(const ThingContext *ctx, Vec at);
bool self_is_used(const ThingContext *ctx);
// Whether any signal that it obeys is on; whether its own is; and the number kept with its own.
bool self_has_input(const ThingContext *ctx);
bool self_is_on(const ThingContext *ctx);
int self_memory(const ThingContext *ctx);

static inline Effect send_signal(bool on, int memory) {
    return (Effect){EFFECT_SEND, on | memory * SIGNAL_MEMORY};
}

// The `resumes` of a kind that always does.
bool resumes_always(const Thing *thing, int byte);
// Whether the actor could turn solid where it is without a hero being inside it.
bool self_clear_of_hero(const ThingContext *ctx);
// The same for props, such as crates; and for both.
bool self_clear_of_props(const ThingContext *ctx);
bool self_has_room(const ThingContext *ctx);
// Whether the box round the hero's capsule overlaps this box.
bool hero_meets(const ThingContext *ctx, Box box);
// Whether the hero's swipe overlaps the box.
bool hero_swipes(const ThingContext *ctx, Box box);
// Whether the hero is within that many tiles of the actor's box, along and up.
bool hero_is_within(const ThingContext *ctx, double x, double y);

// Whether any of the properties, whose keys spaces separate, is not at its default.
bool thing_sets(const Thing *thing, const char *keys);

// The `pose_ticks` of an endless animation that plays this many times faster than it is drawn for.
static inline int animation_ticks(const World *world, double rate) {
    return (int)fmod(world->tick * rate, 1 << 30);
}

// The `body` of moving terrain.
bool body_of_tiles(const ThingContext *ctx, Body *body);
// The `danger` of what is always deadly.
bool danger_always(const Actor *actor, Box *box);
// The `touch` of what is deadly throughout its box.
Effect touch_hazard(const ThingContext *ctx, Box box);
// The `touch` of what hurts him, unless he comes down on it. It then throws his feet `height` above
// the bottom of the box, and is harmless for `seconds`.
Effect touch_springy(const ThingContext *ctx, Box box, double height, double seconds);
// The EFFECT_BOUNCE that does so.
Effect bounce_off(const ThingContext *ctx, Box box, double height, double seconds);
// For the `tick` of a kind that a hop can stun. That leaves him inside it, so it stays stunned
// until he is clear, or until he hops at it again.
void time_stun_after_hop(const ThingContext *ctx);
// The `touch` of a kind with health: the hero strikes it, or it hurts him.
Effect touch_enemy(const ThingContext *ctx, Box box);
