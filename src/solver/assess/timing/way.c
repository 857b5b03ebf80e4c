#include "way.h"

#include "move_search.h"
#include "rowhopper/base/memory.h"
#include "windows.h"

#include <stdlib.h>

// What a section may spend on its tightest moves: a sum, and more for each tick of its length. It
// gets a share of that once it has no narrow window left.
enum { IMPROVING_TICKS = 400000, IMPROVING_TICKS_PER_TICK = 400, SHARE_IF_ROOMY = 7 };
// Above the first, only a thorough search of the move is made. Under the second, even a move that
// is not the tightest is worth improving, since it costs lives.
enum { WIDE_WINDOW = 60, NARROW_WINDOW = 26 };
// A thorough search comes first, then the cheap detours, joining it to each neighbour, and the
// rest.
enum { TRY_JOIN_BEFORE = 1 + CHEAP_DETOUR_SORTS, TRY_JOIN_AFTER, TRY_COUNT = 3 + DETOUR_SORTS };

static bool plan_move(Rehearsal *rehearsal, WayMove *planned, bool thorough) {
    rehearsal_begin_move(rehearsal, planned);
    // Measuring wide windows is costly, and tells nothing while another is narrow.
    bool is_wide = thorough && move_window(&planned->move) >= COMFORTABLE_WINDOW;
    if (!find_move(rehearsal, thorough, is_wide ? WIDEST_WINDOW : COMFORTABLE_WINDOW,
                   &planned->move)) {
        return false;
    }
    planned->is_measured = is_wide;
    planned->reached = rehearse(rehearsal, &planned->move);
    return planned->reached != NO_ID;
}

static bool is_same_start(const World *a, const World *b) {
    return a->tick == b->tick && distance_between(a->heroes[0].at, b->heroes[0].at) == 0;
}

// Plans it again from where the guide was, and keeps the better.
static bool try_guides_start(Rehearsal *rehearsal, WayMove *planned, bool found, bool thorough) {
    WayMove other = *planned;
    other.start = planned->guide->footholds[planned->from].world;
    if (!is_same_start(&other.start, &planned->start) && plan_move(rehearsal, &other, thorough) &&
        (!found || move_window(&other.move) > move_window(&planned->move))) {
        *planned = other;
        return true;
    }
    return found;
}

// Adds moves along the guide, until one gets to `end`. It gives up, and is false, at a move whose
// window is no wider than `rival`.
static bool plan_along(Rehearsal *rehearsal, Way *way, const Guide *guide, int from, int end,
                       int rival) {
    World world = guide->footholds[from].world;
    while (from < end && worker_goes_on(rehearsal->worker)) {
        WayMove planned = {world, guide, from, from + 1};
        bool found = plan_move(rehearsal, &planned, false);
        if (!found || move_window(&planned.move) < NARROW_WINDOW) {
            found = try_guides_start(rehearsal, &planned, found, false);
        }
        if (rival > 0 && (!found || move_window(&planned.move) <= rival)) {
            return false;
        }
        if (!found) {
            way->unmeasured++;
            world = guide->footholds[++from].world;
            continue;
        }
        from = planned.rejoins = planned.reached;
        *APPEND(way->moves, way->count) = planned;
        rehearsal_begin_move(rehearsal, &planned);
        rehearse(rehearsal, &planned.move);
        rehearsal_landing(rehearsal, &world);
    }
    return from >= end;
}

static void replace_moves(Way *way, int first, int last, const WayMove *moves, int count) {
    Way spliced = *way;
    spliced.moves = NULL;
    spliced.count = 0;
    for (int i = 0; i < way->count; i++) {
        for (int j = 0; i == first && j < count; j++) {
            *APPEND(spliced.moves, spliced.count) = moves[j];
        }
        if (i < first || i > last) {
            *APPEND(spliced.moves, spliced.count) = way->moves[i];
        }
    }
    free(way->moves);
    *way = spliced;
}

static void search_thoroughly(Rehearsal *rehearsal, WayMove *planned) {
    WayMove other = *planned;
    if (plan_move(rehearsal, &other, true) && other.reached >= planned->reached &&
        move_window(&other.move) >= move_window(&planned->move)) {
        *planned = other;
    }
}

// One move may be easier than two.
static void try_joining(Rehearsal *rehearsal, Way *way, int index) {
    if (index < 0 || index + 1 >= way->count ||
        way->moves[index].guide != way->moves[index + 1].guide) {
        return;
    }
    WayMove joined = way->moves[index], next = way->moves[index + 1];
    int rival = lesser(move_window(&joined.move), move_window(&next.move));
    joined.first = next.reached;
    joined.rejoins = next.rejoins;
    joined.tries = 0;
    if (plan_move(rehearsal, &joined, false) && move_window(&joined.move) > rival) {
        replace_moves(way, index, index + 1, &joined, 1);
    }
}

// It replaces the moves that it makes needless, if it is more forgiving than the tight one.
static void try_detour(Rehearsal *rehearsal, Way *way, SectionPlan plan, int tight, int sort) {
    plan.moves = way->moves;
    Detour detour = find_detour(rehearsal, &plan, tight, sort);
    if (!detour.guide) {
        return;
    }
    *APPEND(way->detours, way->detour_count) = detour;
    Way other = {0};
    if (plan_along(rehearsal, &other, detour.guide, 0, detour.guide->count - 1,
                   move_window(&way->moves[tight].move))) {
        int last = tight;
        while (last + 1 < way->count && way->moves[last + 1].rejoins <= detour.rejoins) {
            last++;
        }
        for (int i = 0; i < other.count; i++) {
            other.moves[i].rejoins = detour.rejoins;
        }
        replace_moves(way, detour.first, last, other.moves, other.count);
    }
    free(other.moves);
}

static bool is_worth_a_try(const WayMove *planned, int tightest_window) {
    int window = move_window(&planned->move);
    int tries = window >= WIDEST_WINDOW   ? 0
                : window >= WIDE_WINDOW   ? 1
                : window >= NARROW_WINDOW ? TRY_JOIN_BEFORE
                                          : TRY_COUNT;
    return planned->tries < tries && (window <= tightest_window || window < NARROW_WINDOW);
}

// Makes the next try at the tightest move that has one left. False if there is none.
static bool improve(Rehearsal *rehearsal, Way *way, SectionPlan plan) {
    int index = NO_ID;
    for (int i = 0; i < way->count; i++) {
        if (is_worth_a_try(&way->moves[i], move_window(&way_tightest(way)->move)) &&
            (index == NO_ID ||
             move_window(&way->moves[i].move) < move_window(&way->moves[index].move))) {
            index = i;
        }
    }
    if (index == NO_ID) {
        return false;
    }
    int tries = way->moves[index].tries++;
    if (tries == 0) {
        search_thoroughly(rehearsal, &way->moves[index]);
    } else if (tries == TRY_JOIN_BEFORE || tries == TRY_JOIN_AFTER) {
        try_joining(rehearsal, way, index - (tries == TRY_JOIN_BEFORE));
    } else {
        try_detour(rehearsal, way, plan, index, tries - (tries < TRY_JOIN_BEFORE ? 1 : 3));
    }
    return true;
}

// A quick search stops measuring at a window that is wide enough.
static void measure_fully(Rehearsal *rehearsal, Way *way) {
    for (WayMove *planned = way->moves; planned < way->moves + way->count; planned++) {
        Move move = planned->move;
        if (planned->is_measured || move.count == 0 || move_window(&move) < COMFORTABLE_WINDOW) {
            continue;
        }
        rehearsal_begin_move(rehearsal, planned);
        centre_move(rehearsal, &move, WIDEST_WINDOW, 0);
        if (move_window(&move) >= COMFORTABLE_WINDOW || move.count == 1) {
            planned->move = move;
        } else {
            measure_move(rehearsal, &planned->move);
        }
        planned->is_measured = true;
    }
}

Way way_find(Rehearsal *rehearsal, const Guide *guide, int section) {
    int first = 0, last = guide->count - 1;
    while (first < last && guide->footholds[first].section < section) {
        first++;
    }
    SectionPlan plan = {guide, section, first, first};
    while (plan.end < last && guide->footholds[plan.end].section <= section) {
        plan.end++;
    }
    Worker *worker = rehearsal->worker;
    Way way = {0};
    plan_along(rehearsal, &way, guide, first, plan.end, 0);
    measure_fully(rehearsal, &way);
    int64_t length = guide->footholds[plan.end].tick - guide->footholds[first].tick;
    int64_t began = worker->ticks, budget = IMPROVING_TICKS + IMPROVING_TICKS_PER_TICK * length;
    for (bool goes_on = way.count > 0; goes_on;) {
        bool is_roomy = move_window(&way_tightest(&way)->move) >= NARROW_WINDOW;
        goes_on = worker->ticks - began < budget / (is_roomy ? SHARE_IF_ROOMY : 1) &&
                  worker_goes_on(worker) && improve(rehearsal, &way, plan);
    }
    measure_fully(rehearsal, &way);
    return way;
}

void way_free(Way *way) {
    for (int i = 0; i < way->detour_count; i++) {
        guide_free(way->detours[i].guide);
    }
    free(way->detours);
    free(way->moves);
}

WayMove *way_tightest(const Way *way) {
    WayMove *tightest = NULL;
    for (WayMove *planned = way->moves; planned < way->moves + way->count; planned++) {
        if (!tightest || tightest->move.count == 0 ||
            move_window(&planned->move) < move_window(&tightest->move)) {
            tightest = planned;
        }
    }
    return tightest;
}
