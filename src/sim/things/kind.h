// What a kind of thing is made of. A new kind is one file that defines a ThingKind, and one row in
// kinds.c. Every function is optional.
#pragma once

#include "rowhopper/sim/look.h"
#include "rowhopper/sim/tick.h"

// What a thing sees when it acts. It may change only its own actor.
typedef struct {
    const Stage *stage;
    const Tuning *tuning;
    Physics *physics;
    const World *world;
    const Hero *hero;
    Events *events;
    const Thing *thing;
    Actor *actor;
} ThingContext;

// What a thing asks for. Only effects.c carries it out.
typedef enum {
    EFFECT_NONE,
    EFFECT_HURT,
    EFFECT_FINISH,
    EFFECT_CHECKPOINT,
    EFFECT_READ,
    EFFECT_OPEN, // the door that it links to
    EFFECT_COIN,
    EFFECT_GEM,
    EFFECT_POWER,
    EFFECT_REFILL,
    EFFECT_LAUNCH,
    EFFECT_STOMP,
    EFFECT_DEFEAT,
    EFFECT_SPIT,
    EFFECT_SPEND, // only sets its `used` bit
} EffectKind;

typedef struct {
    EffectKind kind;
    Power power;
    double amount; // the speed of a launch, or a multiplier's factor
    double seconds;
} Effect;

#define NO_EFFECT ((Effect){EFFECT_NONE})

typedef struct Behaviour {
    // A kind with a `sensor` never moves, and has an actor only while an effect has roused it.
    // The others are awake whenever the hero is near.
    Sensor (*sensor)(const Stage *stage, const Thing *thing);
    bool moves_if_routed; // with a path, it does without its `sensor`

    // Adjusts an actor that stands at home. It is also how a sleeping thing is drawn.
    void (*wake)(const Thing *thing, const World *world, Actor *actor);
    // Moves it, before the physics step.
    void (*place)(const ThingContext *ctx);
    // Adjusts the body that fills its box. False if it has none just now.
    bool (*body)(const ThingContext *ctx, Body *body);
    // After the physics step.
    Effect (*tick)(const ThingContext *ctx);
    // Where an actor is dangerous, given its box. False if it is not just now.
    bool (*danger)(const Actor *actor, Box *box);
    // The hero is at or close to `box`: its sensor, or where it is dangerous.
    Effect (*touch)(const ThingContext *ctx, Box box);
    void (*look)(const Stage *stage, const World *world, Look *look);

    bool vanishes; // once used
    bool renews;   // a respawn clears its `used` bit
    bool matters;  // to where the hero can go: the solver tells Worlds apart by it
    bool rides;    // a platform that it is placed on
} Behaviour;

extern const ThingKind THING_SIGN, THING_DASH_REFILL, THING_MAGNET, THING_SHIELD, THING_MULTIPLIER,
    THING_PLATFORM, THING_CRUMBLER, THING_SPRING, THING_CRATE, THING_HURDLE, THING_BEAM, THING_SAW,
    THING_CART, THING_WALKER, THING_HOPPER, THING_SPITTER;

// Every kind's first pose is its resting one. An effect rouses it into its second, if it has one.
enum { POSE_RESTING, POSE_ROUSED };
extern const char *const ONLY_IDLE[];

extern const char *const FACING_NAMES[];
#define FACING_PROPERTY(index, help)                                                               \
    { "facing", THING_VALUE(index), 0, 0, 1, "", help, PARAM_CHOICE, FACING_NAMES }

static inline int8_t facing_of(double choice) {
    return choice ? 1 : -1;
}

static inline Box thing_box(const Thing *thing) {
    return box_standing(thing->at, thing->size);
}

static inline Row actor_row(const Actor *actor) {
    return (Row)lrint(clamp(actor->depth, ROW_BACK, ROW_FRONT));
}

static inline void actor_pose(Actor *actor, int pose) {
    actor->pose = (uint8_t)pose;
    actor->pose_ticks = 0;
}

// ---- Shared by the kinds ----

// Its whole box, in its own row and layer.
Sensor sensor_of_box(const Stage *stage, const Thing *thing);

// The thing's actor if it is awake, or else the one that it would wake as.
Actor actor_now(const Stage *stage, const World *world, int thing);
// The same as if it were asleep.
Actor actor_at_home(const Stage *stage, const World *world, int thing);

// Adds an event at the middle of the actor.
void self_announce(const ThingContext *ctx, EventKind kind);
// Sets the actor's place, and its velocity to match.
void self_move_to(const ThingContext *ctx, Vec at);
bool self_is_used(const ThingContext *ctx);
// Whether the hero's capsule, boxed, overlaps the box.
bool hero_meets(const ThingContext *ctx, Box box);
// Whether the hero is within that many tiles of the actor's box, along and up.
bool hero_is_within(const ThingContext *ctx, double x, double y);
// Whether the actor could turn solid where it is without the hero being inside it.
bool self_clear_of_hero(const ThingContext *ctx);
// The same, and without a crate being inside it. Only after the physics step.
bool self_has_room(const ThingContext *ctx);

// The `danger` of what is always deadly, and the `touch` of what is deadly throughout its box.
bool danger_always(const Actor *actor, Box *box);
Effect touch_hazard(const ThingContext *ctx, Box box);
// The `touch` of what can be stomped or swiped.
Effect touch_enemy(const ThingContext *ctx, Box box);
