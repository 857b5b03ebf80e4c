// What the egg, the caterpillar and the moth know of each other.
#pragma once

#include "sim/things/common/ages.h"
#include "sim/things/common/roaming.h"

enum {
    MOTH_SPEED = ROAM_VALUES,
    MOTH_PAUSE,
    MOTH_PATROL,
    MOTH_TIME,
    MOTH_HEIGHT,
    MOTH_RISE,
    MOTH_PERIOD,
    MOTH_PHASE,
    MOTH_BOUNCE,
    MOTH_VALUES,
};
_Static_assert((int)MOTH_VALUES <= (int)AGE_IS_LATER, "the ages keep values after these");

// The poses of the caterpillar and of the moth.
enum { MOTH_AWAKE, MOTH_ASLEEP, MOTH_STIRRING };
extern const char *const MOTH_POSES[];

enum { MOTH_PROPERTY_COUNT = MOTH_VALUES + 1 };
extern const Param MOTH_PROPERTIES[MOTH_PROPERTY_COUNT];
extern const ThingKind MOTH_EGG, MOTH_CATERPILLAR, THING_MOTH;
extern const ThingKind *const MOTH_AGES[ROW_COUNT];

// The place that a later age keeps to, which is where it has heard that the egg lies. The ticks are
// those of a glimmer on its way, and stay at GLIMMER_ROW_TICKS while its news holds.
typedef struct {
    float offset; // from home
    uint8_t move_ticks, sleep_ticks;
} Haunt;

// Takes the haunt after that offset, a glimmer's flight late. Returns how far it went.
double haunt_follow(const ThingContext *ctx, double offset);
// The `piece` that shows a change on its way to it.
bool haunt_piece(const Thing *age, const Actor *whole, int number, Actor *piece);
// Counts a tick of a glimmer's flight to it, or ends the count. Returns whether that has arrived.
bool haunt_hears(const ThingContext *ctx, uint8_t *ticks, bool is_sent);
// From -1 to 1 and back, once in its period, by the level's clock.
double haunt_swing(const Thing *age, const World *world);
