// What the Sorting Machine's rules and its figure have in common. Places are offsets from its feet.
#pragma once

#include "rowhopper/sim/boss.h"
#include "sim/things/kind.h"

// Its phases, and its poses.
enum { WITH_CRATES, WITH_SHUFFLE, WITH_FOX };
enum { ASLEEP, WAKING, STAMPING, JAMMED, BEATEN };
// What becomes of a piece of post, which is a crate or, in the last phase, the fox.
enum {
    POST_DUE,
    POST_DROPPING,
    POST_RIDING,
    POST_TUMBLING,
    POST_SKIDDING,
    POST_SORTED,
    POST_STUCK
};

enum {
    WAKE_TICKS = 150,
    STEP_TICKS = 34, // from one blow of a round to the next
    BLOW_TICKS = 14,
    LIFT_TICKS = 44,
    SACK_TICKS = 26, // more, for the sacks to roll clear
    JAM_TICKS = 130,
    TANTRUM_TICKS = 220,
    COLLAPSE_TICKS = 380,
    DROP_TICKS = 84,
    TUMBLE_TICKS = 44,
    SWALLOW_TICKS = 70,
};

static const double BELT_SPEEDS[ROW_COUNT] = {4, 6, 5};
static const double SPOUTS[] = {-27, -21}, FAR_END = -24;
static const double COURT_LEFT = -31, STAMP_WIDTH = 6, CRATE_SIZE = 2, SACK_RADIUS = 0.8;

typedef struct {
    int16_t x; // of a crate, in POST_STEPS to the tile
    uint8_t ticks;
    uint8_t stage : 3;
    uint8_t swipes : 2;
    uint8_t count : 3; // of those that have gone before it, round and round
    uint8_t label : 2; // the row where its own chute belongs
    uint8_t chute : 2; // the row where that chute is now
    uint8_t row : 2;
    uint8_t next_row : 2; // where a swipe sends it; while it tumbles, where it came from
} Post;
enum { POST_STEPS = 960 };

// One attack: a few blows, each further from the chutes, on all rows but one.
typedef struct {
    uint8_t aim : 6; // half tiles from the row's chute to the first blow
    uint8_t spared : 2;
} Round;
enum { NO_ROUND = ROW_COUNT }; // as its `spared`

typedef struct {
    Post post;
    Round round, last_round;
} Sorter;

// Each nearer chute is further along, so that none hides another, or him.
static inline double sorter_mouth(double depth) {
    return -9.5 + 2.5 * depth;
}

static inline double post_x(const Post *post) {
    return 1.0 * post->x / POST_STEPS;
}

// Stamp 0 is the further one.
static inline Row round_row(Round round, int stamp) {
    return (Row)(stamp + (stamp >= round.spared));
}

// The middle of a blow.
static inline double round_x(Round round, int stamp, double blow) {
    double x = sorter_mouth(round_row(round, stamp)) - round.aim / 2.0 - (blow + 0.5) * STAMP_WIDTH;
    return greater(x, COURT_LEFT + STAMP_WIDTH / 2);
}

static inline int round_blows(int phase) {
    return phase == WITH_CRATES ? 1 : 3;
}

// The tick of the round on which a blow lands.
static inline int blow_tick(int phase, int blow) {
    return (phase == WITH_CRATES ? 84 : 72) + blow * STEP_TICKS;
}

static inline int round_ticks(int phase) {
    return blow_tick(phase, round_blows(phase) - 1) + BLOW_TICKS + LIFT_TICKS +
           (phase == WITH_FOX ? SACK_TICKS : 0);
}

// In the last phase it bowls a string of sacks down the spared row, one more after each jam.
static inline int sorter_sacks(const Actor *actor) {
    return 3 + actor->damage % 3;
}

// One that has yet to come out is at the chute's mouth.
static inline double sorter_sack(const Actor *actor, int sack) {
    const double speed = 24, spacing = 1.8;
    double gone = speed * TICK_SECONDS * (actor->pose_ticks - blow_tick(WITH_FOX, 0));
    return sorter_mouth(OWN_STATE(const Sorter, actor)->round.spared) -
           greater(gone - sack * spacing, 0);
}

// Whether a gale comes out of its chutes.
static inline bool sorter_blows(int phase, const Actor *actor) {
    int stage = OWN_STATE(const Sorter, actor)->post.stage;
    return phase == WITH_FOX && (actor->pose == JAMMED || actor->pose == WAKING ||
                                 stage == POST_SORTED || stage == POST_DUE);
}

// Sends for the next piece of post.
void post_send(const ThingContext *ctx);
void post_tick(const ThingContext *ctx);
double post_way_to_jam(const Thing *thing, const Actor *actor, const Hero *hero);

// ---- Its figure ----

typedef struct {
    const Actor *actor;
    const Sorter *own;
    const Hero *hero;
    BossFigure *figure;
    int phase, tick;
} SorterDrawing;

// Adds a part whose place is an offset from its feet.
void sorter_add(const SorterDrawing *drawing, BossPart part);
// Its chutes, and the post on its belts.
void sorter_add_works(const SorterDrawing *drawing);
// The `fade` that lets him be seen through a part which fills the box.
double sorter_veil(const SorterDrawing *drawing, Box box, double depth);
void sorter_figure(const Thing *thing, const Actor *actor, const World *world, BossFigure *figure);
