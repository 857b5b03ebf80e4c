// The order of the errands. Only a switch whose door is in the way of something is worth going to.
#include "guide.h"

#include "rowhopper/base/memory.h"

#include <assert.h>

enum { COST_SHUT_DOOR = 1000, COST_ERRAND = 2 };
// It weighs this many of the nearest errands; past MAX_PLANS, only the very nearest.
enum { CHOICES = 4, MAX_PLANS = 100000 };

Doors guide_open_doors(const Guide *guide, Errands done) {
    Doors open = 0;
    for (int i = 1; i < guide->errand_count; i++) {
        open |= done >> i & 1 ? guide->errands[i].opens : 0;
    }
    return open;
}

static Errands errands_needed(const Guide *guide, Errands done, const Way *ways, Doors open) {
    Errands needed = 1 | (guide->gems & ~done);
    Doors in_the_way = 0;
    for (Errands before = 0; needed != before;) {
        before = needed;
        for (int i = 0; i < guide->errand_count; i++) {
            in_the_way |= needed >> i & 1 ? ways[i].doors & ~open : 0;
        }
        for (int i = 0; i < guide->errand_count; i++) {
            needed |= (Errands)((guide->errands[i].opens & in_the_way) != 0) << i;
        }
    }
    return guide->gems & ~done ? needed & ~1U : needed;
}

static float cost_of_rest(Guide *guide, Errands done, int last) {
    uint64_t key = (uint64_t)done * MAX_ERRANDS + last;
    int id = table_get(&guide->plan_ids, key);
    if (id == NO_ID) {
        // A little for each errand, so that finishing one is always progress.
        float cost = COST_ERRAND + guide_plan(guide, done, guide->errands[last].onward);
        id = guide->plan_count;
        *APPEND(guide->plans, guide->plan_count) = cost;
        table_put(&guide->plan_ids, key, id);
    }
    return guide->plans[id];
}

static int nearest_of(const Guide *guide, Errands errands, const Way *ways) {
    int nearest = NO_ID;
    for (int i = 0; i < guide->errand_count; i++) {
        if (errands >> i & 1 && (nearest == NO_ID || ways[i].cost < ways[nearest].cost)) {
            nearest = i;
        }
    }
    return nearest;
}

float guide_plan(Guide *guide, Errands done, const Way *ways) {
    Doors open = guide_open_doors(guide, done);
    Errands needed = errands_needed(guide, done, ways, open);
    Errands clear = 0;
    for (int i = 0; i < guide->errand_count; i++) {
        clear |= ways[i].doors & ~open ? 0 : needed & 1U << i;
    }
    Errands left = clear ? clear : needed;
    float best = INFINITY;
    for (int i = 0; left && i < (guide->plan_count < MAX_PLANS ? CHOICES : 1); i++) {
        int next = nearest_of(guide, left, ways);
        assert(next != NO_ID);
        left &= ~(1U << next);
        float rest = next == 0 ? 0 : cost_of_rest(guide, done | 1U << next, next);
        best = lesser(best, ways[next].cost + rest);
    }
    return best + (clear ? 0 : COST_SHUT_DOOR);
}
