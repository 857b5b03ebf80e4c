// What all bosses share. A boss is one actor, which says on each tick what it threatens, where it
// can be stood on and struck, and how it looks. Its phases, tells and health are handled for it.
#pragma once

#include "rowhopper/sim/tick.h"
#include "rowhopper/sim/world.h"

enum { BOSS_PHASES = 3, BOSS_STUN_TICKS = TICKS_PER_SECOND };
enum { MAX_THREATS = 8, MAX_LEDGES = 4, MAX_BOSS_PARTS = 128 };
// In tiles: how far outside its box it may draw, and the most that its `way_to_strike` may give.
enum { BOSS_REACH = 32, BOSS_LONGEST_WAY = 100 };

// A straight piece of one row's floor, which may slope. `from` is its left end.
typedef struct {
    Row row;
    Vec from, to;
} FloorSpan;

// An attack. While `age` is under `tell` it is only a mark on its floor, which sounds at the age of
// 0. From then on it hurts up to `height` above that floor.
typedef struct {
    FloorSpan floor;
    double height;
    int age, tell; // ticks
} Threat;

static inline bool threat_is_live(const Threat *threat) {
    return threat->age >= threat->tell;
}

// All that the hero can meet of it on one tick.
typedef struct {
    Threat threats[MAX_THREATS];
    FloorSpan ledges[MAX_LEDGES];      // he stands on these, and passes them from below
    FloorSpan ledges_were[MAX_LEDGES]; // a tick ago
    int threat_count, ledge_count;
    Box weak_spots[ROW_COUNT]; // empty in a row from which it cannot be struck
    bool hurts_itself;         // it takes a strike now, with no blow from him
    Box windy;                 // in all rows
    Vec wind;
} BossShape;

typedef enum {
    PART_BEHIND = 1 << 0, // its row's terrain is drawn over it, and distance does not dim it
    PART_GLOWS = 1 << 1,  // it is added to the picture, as light
    PART_FLIPPED = 1 << 2,
    PART_CARRIED = 1 << 3,  // `at` is from the boss's feet, which are smoothed between ticks
    PART_UNDIMMED = 1 << 4, // it is as bright in any row
    PART_REARMOST = 1 << 5, // it is drawn with the back row, whatever its depth, so it hides nobody
} PartFlag;

typedef struct {
    const char *sprite; // its name in the level's art
    Vec at;             // of the sprite's anchor
    double depth;
    int frame; // counts round and round
    unsigned flags;
    double fade; // 0 is solid and 1 is gone
    Vec turn;    // the way that the sprite's right points, about its anchor; 0,0 for no turn
} BossPart;

// Within a row, later parts are drawn over earlier ones.
typedef struct {
    BossPart parts[MAX_BOSS_PARTS];
    int count;
} BossFigure;

// Its kind's `health` is shared equally among its phases, and its actor's `pose` is its own affair.
// It is fighting for as long as its actor is busy and it has health left.
typedef struct Boss {
    const char *title;
    const char *roar; // the sound at the end of a phase, or NULL for the usual one
    Vec recoil;       // the speed at which a strike throws him back; 0,0 for none
    // Offsets along a line that he can sometimes stand on, in any row, for the solver to plan by.
    const Vec *footing;
    int footing_count;
    bool is_on_the_way; // it is beaten on the way to the exit, so the solver heads there throughout

    void (*shape)(const Thing *thing, const Actor *actor, BossShape *shape);
    // Answers a strike, which `damage` counts already.
    void (*struck)(const Thing *thing, Actor *actor);
    void (*figure)(const Thing *thing, const Actor *actor, const World *world, BossFigure *figure);
    // Guides the solver: how far he is from his next strike, in tiles, with 12 for each second that
    // he must wait. It should fall steadily as he plays well.
    double (*way_to_strike)(const Thing *thing, const Actor *actor, const Hero *hero);
} Boss;

// From 0; BOSS_PHASES once it is beaten.
static inline int boss_phase(const Thing *thing, const Actor *actor) {
    return actor->damage * BOSS_PHASES / thing->kind->health;
}

// Whether the last strike was the one that ended a phase.
static inline bool boss_phase_is_new(const Thing *thing, const Actor *actor) {
    return actor->damage * BOSS_PHASES % thing->kind->health == 0;
}

// That of the phases which it has lost. It wakes with this much.
static inline int boss_saved_damage(const Thing *thing, const ThingState *things) {
    int lost = thing->signal == NO_SIGNAL ? 0 : things->signals[thing->signal] / SIGNAL_MEMORY;
    return lost * thing->kind->health / BOSS_PHASES;
}

void shape_add_threat(BossShape *shape, Threat threat);
void shape_add_ledge(BossShape *shape, FloorSpan ledge);
// For one that turns about its middle. It lifts and lowers him, as a seesaw does. A row may
// have one, and the boss then has no other ledges.
void shape_add_turning_ledge(BossShape *shape, FloorSpan ledge, FloorSpan was);
void figure_add(BossFigure *figure, BossPart part);

// The actor of a boss that he is fighting, or NULL.
const Actor *boss_in_fight(const Stage *stage, const World *world);
// The boss may be awake or asleep.
BossShape boss_shape(const Stage *stage, const World *world, int thing);
void boss_figure(const Stage *stage, const World *world, int thing, BossFigure *figure);
// From 1 on the tick of a strike, down to 0.
double boss_flash(const Stage *stage, const World *world, int thing);
