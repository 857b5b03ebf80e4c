// What a level, or a tuning, can allow or forbid.
#pragma once

#include <stdbool.h>

// Level hashes hold these numbers, so a new ability goes at the end.
typedef enum {
    ABILITY_HOP,
    ABILITY_JUMP,
    ABILITY_SLIDE,
    ABILITY_DASH,
    ABILITY_WALL_RUN,
    ABILITY_CLIMB,
    ABILITY_WALL_JUMP,
    ABILITY_ATTACK,
    ABILITY_COUNT
} Ability;

typedef unsigned Abilities; // bit N is Ability N
enum { ALL_ABILITIES = (1 << ABILITY_COUNT) - 1 };

extern const char *const ABILITY_NAMES[ABILITY_COUNT];

// Ignores letter case.
bool ability_parse(const char *name, Ability *ability);

static inline bool abilities_have(Abilities set, Ability ability) {
    return set >> ability & 1;
}
