// What a seedling shares with its later ages. They are its offshoots, and have no state: each is a
// function of its Growth, so they always agree.
#pragma once

#include "sim/things/common/glimmer.h"

enum {
    SEEDLING_HEIGHT,
    SEEDLING_FACING,
    SEEDLING_CAN,
    SEEDLING_CAN_HEIGHT,
    SEEDLING_BRANCHES,
    SEEDLING_AXE
};

// Ticks from the watering; and from a blow of the axe.
enum {
    SPROUT_AT = 16,
    TREE_AT = SPROUT_AT + GLIMMER_ROW_TICKS,
    LOG_AT = TREE_AT + GLIMMER_ROW_TICKS,
    FALL_TICKS = 44,
    GROWN_AT = 200,
    RISE_AT = GLIMMER_ROW_TICKS,
    RISE_TICKS = 24,
    TURNED_AT = RISE_AT + RISE_TICKS + FALL_TICKS,
};

typedef struct {
    bool is_there;
    int age;        // 0 while it is dry, and at most GROWN_AT
    int way;        // -1 or 1: where it is to fall
    int since_turn; // at most TURNED_AT
} Growth;

// Of the seedling that the part comes from.
Growth growth_of(const Stage *stage, const World *world, const Thing *part);

// Whether that row has ground, and room, at the seedling's foot.
bool seedling_has_soil(const Stage *stage, const Thing *seedling, Row row);

extern const ThingKind THING_TRUNK, THING_CROWN, THING_BOUGH, THING_LOG;

static const double TRUNK_WIDTH = 1;
// An outline shines, so that it is as clear from any row.
static const double OUTLINE_LIGHT = 0.5;

// Describes one of the tree's parts, which are numbered from 1; false past the last.
bool tree_part(const Thing *seedling, int number, Thing *part);
// Describes the log that has fallen that way.
void log_lay(const Stage *stage, const Thing *seedling, int way, Thing *log);
// Whether he can walk on that log.
bool log_is_walkable(const Thing *log);
