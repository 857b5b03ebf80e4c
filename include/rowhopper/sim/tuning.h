// Every number of the simulation. Lengths are in tiles and times in seconds. Each member struct is
// a section of a tuning file, and is described by a ParamList beside the code that uses it.
#pragma once

#include "rowhopper/base/param.h"
#include "rowhopper/base/text.h"
#include "rowhopper/sim/ability.h"

typedef enum { HOP_LINEAR, HOP_EASED } HopCurve;

typedef struct {
    struct {
        double mass, width, height, low_height, hurt_inset, steepest_ground, wall_sweep, snap;
        double respawn_time;
    } hero;
    struct {
        double buffer;
    } input;
    struct {
        double force, limit, air_control, stop_share, stop_time, rest_speed;
        double ground_bleed, air_bleed, clamp, automatic;
    } run;
    struct {
        double strength, falling, rising, released, apex, apex_speed, fall_cap;
    } gravity;
    struct {
        double speed, coyote, corner, lift_time;
    } jump;
    struct {
        double time, curve, nudge;
    } hop;
    struct {
        double speed, time, crawl_speed, jump_cancels, drop_depth;
    } slide;
    struct {
        double speed, time, exit_speed, cooldown, air_count, corner, pop_up;
    } dash;
    struct {
        double least_speed, level_time, time_limit;
    } wall_run;
    struct {
        double speed, stamina, jump_cost, slip_speed, turn_time, mantle_speed, foresight;
    } climb;
    struct {
        double reach, speed, steer_time;
    } wall_jump;
    struct {
        double time, reach;
    } attack;
    double allow[ABILITY_COUNT];
    struct {
        double invincible, endless_stamina, extra_dashes;
    } assist;

    struct {
        double crate_mass, crate_speed, gravity, stomp_speed, safe_time, magnet_reach;
        double near_miss, coin_points, near_miss_points;
    } things;
} Tuning;

typedef struct {
    const char *name;
    ParamList params; // offsets are into Tuning
} TuningSection;

int tuning_section_count(void);
TuningSection tuning_section(int index);
// NULL if there is none.
const Param *tuning_find(const char *section, const char *key);

Tuning tuning_defaults(void);
bool tuning_same(const Tuning *a, const Tuning *b);
// The abilities that its [allow] section leaves on.
Abilities tuning_abilities(const Tuning *tuning);

// Each starts from the defaults, and leaves `tuning` alone on failure.
bool tuning_read(Tuning *tuning, const char *path, Error *error);
bool tuning_parse(Tuning *tuning, const char *text, const char *file, Error *error);

// Appends INI text that reads back exactly: every value, or only those that are not the default.
typedef enum { TUNING_ALL, TUNING_CHANGED } TuningScope;
void tuning_print(const Tuning *tuning, TuningScope scope, Bytes *text);
