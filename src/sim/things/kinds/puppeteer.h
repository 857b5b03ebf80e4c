// What the Puppeteer's files share. Places are offsets from where it is put, on the floor in the
// middle of its booth. Its actor faces the side on which its shadow can be pinned.
#pragma once

#include "rowhopper/sim/boss.h"
#include "sim/things/shadow.h"

enum { ASLEEP, WAKING, LOOSE, PINNED, WRIGGLING, REELING, BEATEN };
enum { WITH_RABBIT, WITH_WOLF, WITH_SWAN };
enum { TELL_TICKS = 66, BLOW_TICKS = 60, ATTACK_TICKS = 150, FALL_TICKS = 300 };

// Its hand is nearer to the flame than its head is, so that shadow is larger and moves faster.
static const double HEAD_SCALE = 2, HAND_SCALE = 3;
static const double HEAD_HEIGHT = 7.25, FLAME_HEIGHT = 2.5;

typedef enum {
    GESTURE_NONE,
    GESTURE_POUNCE,
    GESTURE_GUARD,
    GESTURE_SNIP_LEFT,
    GESTURE_SNIP_RIGHT
} Gesture;

// What its free hand is doing.
typedef struct {
    uint8_t gesture, row, ticks;
    int8_t aim;    // in quarters of a tile
    bool has_bite; // the wolf joins in
} Attack;

enum { FLAME_UNIT = 16 };

typedef struct {
    int16_t flame_x; // these two are in pixels
    uint8_t flame_y;
    Attack attack;
} Puppeteer;

// The two places where he can stand on a shadow animal.
typedef enum { LEDGE_LOW, LEDGE_HIGH } AnimalLedge;

static inline Vec puppeteer_flame(const Actor *actor) {
    const Puppeteer *own = OWN_STATE(const Puppeteer, actor);
    return vec(1.0 * own->flame_x / FLAME_UNIT, 1.0 * own->flame_y / FLAME_UNIT);
}

// ---- puppeteer_shadows.c ----

// Notes where the nearest lantern is.
void puppeteer_watch_lantern(const ThingContext *ctx);
// Where its head should be now, and where it is.
Vec puppeteer_station(const Thing *thing, const Actor *actor);
Vec puppeteer_head(const Thing *thing, const Actor *actor);
// The middle of its head's shadow, and the feet of the animal.
Vec puppeteer_shadow(const Thing *thing, const Actor *actor);
Vec puppeteer_animal(const Actor *actor);
FloorSpan puppeteer_ledge(const Thing *thing, const Actor *actor, AnimalLedge which);
// The place for the flame that brings the two shadows together, and whether it is near enough.
Vec puppeteer_mark(const Thing *thing, const Actor *actor);
bool puppeteer_is_lined_up(const Thing *thing, const Actor *actor);
// How long the animal can keep its shadow pinned.
int puppeteer_pin_ticks(const Thing *thing, const Actor *actor);

// ---- puppeteer_attacks.c ----

void puppeteer_attack(const ThingContext *ctx);
void puppeteer_add_threats(const Thing *thing, const Actor *actor, BossShape *shape);
// The place on the floor or the animal that its free hand is at, or is about to come down on.
Vec puppeteer_target(const Thing *thing, const Actor *actor);
bool puppeteer_is_biting(const Actor *actor);

// ---- puppeteer_figure.c and puppeteer_cues.c ----

void puppeteer_figure(const Thing *thing, const Actor *actor, const World *world,
                      BossFigure *figure);
void puppeteer_add_cues(const Thing *thing, const Actor *actor, const World *world,
                        BossFigure *figure);

static inline bool puppeteer_is_performing(const Actor *actor) {
    return actor->pose == LOOSE || actor->pose == PINNED;
}
