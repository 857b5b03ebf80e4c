// The sections of a tuning file that belong to the hero rather than to one mover.
#include "context.h"

static const Param PARAMS[] = {
    {TUNABLE(hero, mass), 1, 0.1, 10, "", "Matters only against crates: forces scale with it"},
    {TUNABLE(hero, width), 0.75, 0.5, 0.8, "tiles", "Of the capsule"},
    {TUNABLE(hero, height), 1.75, 1, 3, "tiles", "Of the capsule, standing"},
    {TUNABLE(hero, low_height), 0.85, 0.8, 1, "tiles", "Of the capsule, sliding"},
    {TUNABLE(hero, hurt_inset), 0.125, 0, 0.24, "tiles", "How far inside the capsule hazards test"},
    {TUNABLE(hero, steepest_ground), 1.19, 0.1, 2, "rise/run", "Steeper is a wall; 1.19 is 50°"},
    {TUNABLE(hero, wall_sweep), 0.05, 0.01, 0.2, "tiles", "No force goes into a wall this near"},
    {TUNABLE(hero, snap), 0.45, 0.02, 1, "tiles", "How far down he follows ground that drops away"},
    {TUNABLE(hero, respawn_time), 0.5, 0.05, 5, "s", "From death until control is back"},
};
const ParamList HERO_TUNING = PARAM_LIST(PARAMS);

#define ALLOWS(key, ability, help)                                                                 \
    { key, offsetof(Tuning, allow[ability]), 1, 0, 1, "", help, PARAM_FLAG }

static const Param ALLOWED[] = {
    ALLOWS("hop", ABILITY_HOP, "Hopping between rows"),
    ALLOWS("jump", ABILITY_JUMP, "Jumping"),
    ALLOWS("slide", ABILITY_SLIDE, "Sliding, and dropping through one-ways"),
    ALLOWS("dash", ABILITY_DASH, "Dashing"),
    ALLOWS("wall_run", ABILITY_WALL_RUN, "Running along a neighbouring row's face"),
    ALLOWS("climb", ABILITY_CLIMB, "Climbing"),
    ALLOWS("wall_jump", ABILITY_WALL_JUMP, "Jumping off walls"),
    ALLOWS("attack", ABILITY_ATTACK, "The tail swipe"),
};
const ParamList ALLOW_TUNING = PARAM_LIST(ALLOWED);

static const Param ASSISTS[] = {
    {TUNABLE(assist, invincible), 0, 0, 1, "", "Only a fall or a crush kills", PARAM_FLAG},
    {TUNABLE(assist, endless_stamina), 0, 0, 1, "", "Climbing never tires him", PARAM_FLAG},
    {TUNABLE(assist, extra_dashes), 0, 0, 99, "", "More dashes in the air", PARAM_WHOLE},
};
const ParamList ASSIST_TUNING = PARAM_LIST(ASSISTS);
