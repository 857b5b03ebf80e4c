#include "mover.h"

#include "rowhopper/sim/inspect.h"

// An earlier row takes precedence.
// clang-format off
#define EACH_MOVER(X) \
    X(DASH)           \
    X(ATTACK)         \
    X(DROP)           \
    X(JUMP)           \
    X(CLIMB_JUMP)     \
    X(WALL_JUMP)      \
    X(CLIMB)          \
    X(WALL_RUN)       \
    X(SLIDE)          \
    X(CRAWL)          \
    X(HOP)            \
    X(HEAD_CORNER)    \
    X(SLIP)           \
    X(WIND)           \
    X(DOWNHILL)       \
    X(GRAVITY)        \
    X(RUN)
// clang-format on

#define DECLARE(name) extern const Mover name##_MOVER;
#define ADDRESS(name) &name##_MOVER,
EACH_MOVER(DECLARE)

const Mover *const MOVERS[] = {EACH_MOVER(ADDRESS)};
enum { ROWS = sizeof MOVERS / sizeof(const Mover *) };
const int MOVER_COUNT = ROWS;
_Static_assert((int)ROWS <= (int)MAX_MOVERS, "raise MAX_MOVERS");
