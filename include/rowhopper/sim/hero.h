// The hero, as the World holds him.
#pragma once

#include "rowhopper/physics/hull.h"
#include "rowhopper/sim/input.h"
#include "rowhopper/sim/tuning.h"

#include "rowhopper/base/row.h"

typedef enum {
    STATE_IDLE,
    STATE_RUN,
    STATE_JUMP,
    STATE_FALL,
    STATE_SLIDE,
    STATE_DASH,
    STATE_WALL_RUN,
    STATE_CLIMB,
    STATE_ATTACK,
    STATE_DEAD,
    STATE_COUNT
} State;

extern const char *const STATE_NAMES[STATE_COUNT];

// Ticks left. Each counts down to 0 by itself.
typedef enum {
    TIMER_JUMP_PRESS,
    TIMER_DASH_PRESS,
    TIMER_SLIDE_PRESS,
    TIMER_ATTACK_PRESS,
    TIMER_HOP_PRESS,
    TIMER_HOP,
    TIMER_COYOTE,
    TIMER_LIFT,
    TIMER_DASH_COOLDOWN,
    TIMER_FORCED_STEER,
    TIMER_CLIMB_JUMP,
    TIMER_MANTLE,
    TIMER_LOST_GRIP,
    TIMER_LOST_FACE,
    TIMER_DROP,
    TIMER_SAFE,  // hazards pass through him
    TIMER_FLOAT, // an updraft has just held him
    TIMER_COUNT
} Timer;

extern const char *const TIMER_NAMES[TIMER_COUNT];

// A face of a neighbouring row that he has wall-run since he last landed.
typedef struct {
    Row row;
    double left, right; // how far it stretches; both 0 for none
    double height;      // of his feet when he left it
    bool moves;         // it is part of moving terrain, and these measures go along with that
    int16_t body;       // that terrain's physics id
} UsedFace;

// What the areas that he touched on the last tick do to him on this one. All zero is nothing.
typedef struct {
    Vec wind;    // the velocity of the air
    double slip; // the share of his grip that the ground takes away
} Surroundings;

enum { MAX_USED_FACES = 3, NO_MOVER = -1 };

typedef struct {
    Vec at;       // his feet
    Vec velocity; // relative to what he stands on
    Vec carried;  // the velocity of what he stands on
    Row row;      // the nearer row: hazards and pickups count here
    double depth; // 0 is the back row and 2 the front; between them during a hop
    State state;
    int state_ticks; // since the state began
    int facing;      // -1 or 1
    bool low;        // the short capsule
    bool grounded;
    bool aboard;  // he last touched moving terrain, so he stays `carried` in the air
    bool pushing; // against a wall or a crate
    int support;  // the physics id of what he stands on
    int dashes_used;
    double stamina_used;
    int timers[TIMER_COUNT];
    Surroundings surroundings;

    // The rest is the movers' own memory.
    Input held;
    int mover; // the row of the movers' table that holds him
    Row hop_from, hop_to;
    int hop_wanted;            // -1 or 1
    bool hop_refused;          // the buffered press has had its bump
    int forced_steer;          // -1 or 1: away from the wall that he last jumped off
    bool launched;             // rising by a spring: letting go of jump does not cut it short
    bool arriving;             // just placed: he has yet to find his footing
    unsigned spent_on_hop;     // BUTTON_UP or BUTTON_DOWN, while the press that hopped holds it
    unsigned pressed_with_hop; // the same, for the press that waits to hop
    bool hopping_into_spikes;  // he touches those of the row that he has yet to reach
    bool head_blocked;         // a ceiling stops his rise, and has had its bonk
    bool mantling;
    bool is_lost; // a thing has killed him outright, whatever protects him
    bool parried; // a thing has deflected this swipe
    Vec ground_normal;
    bool on_one_way;
    Vec lift;     // the speed that his platform lends to a jump
    double drift; // lent speed that he keeps in the air until he steers against it
    UsedFace used_faces[MAX_USED_FACES]; // the newest first
} Hero;

// A hero at rest, facing right. If that is inside a solid, his first tick lifts him out.
Hero hero_placed(Vec feet, Row row);

Hull hero_hull(const Hero *hero, const Tuning *tuning);
// Hazards test this box, which is smaller than the capsule.
Box hero_hurt_box(const Hero *hero, const Tuning *tuning);
// What his tail sweeps while the state is STATE_ATTACK.
Box hero_attack_box(const Hero *hero, const Tuning *tuning);
// His velocity relative to the level.
Vec hero_velocity(const Hero *hero);
// Whether he has a dash in hand; it says nothing of the cooldown or of what the level allows.
bool hero_has_dash(const Hero *hero, const Tuning *tuning);

// ---- What things can do to him, through the world ----

// Throws him upwards and refills him, unless he dashes. The height depends on holding jump.
void hero_bounce(Hero *hero, double speed);
// Throws him out of any state, and refills him. With no sideways part, he keeps his own.
void hero_launch(Hero *hero, const Tuning *tuning, Vec velocity);
// Gives back his dashes and stamina.
void hero_refill(Hero *hero);

// All that it takes to draw him. Ghosts and pose tracks are made of these.
typedef struct {
    Vec at;
    double depth;
    State state;
    int facing;
    bool low;
} Pose;

Pose hero_pose(const Hero *hero);
