// A search leaves fidgets in its run: a jump on the spot, a walk to and fro while a platform comes.
// This tries the run without each one, and keeps the change if the rest still reaches the goal.
#include "search.h"

#include "options.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>
#include <string.h>

enum { BUDGET_TICKS = 250000, LONGEST_FIDGET = 24 }; // the latter in holds

// How far from the old run he may be where the change ends, and later, before it is given up.
static const double REJOIN = 0.7, STRAY = 2.5;

typedef struct {
    Vec at;
    Row row;
    bool grounded;
    float estimate;
} Mark;

// Holds that are not merged, each with where it begins; one more mark is where the last ends.
typedef struct {
    Hold *holds;
    Mark *marks;
    int count;
} Take;

typedef struct {
    Search *search;
    Take take;
    int at; // search->from is the World before this hold
} Polisher;

static Mark mark_of(Search *search, const World *world) {
    const Hero *hero = &world->heroes[0];
    return (Mark){hero->at, hero->row, hero->grounded, guide_estimate(&search->guide, world)};
}

static Take take_new(int room) {
    return (Take){memory_new(room, sizeof(Hold)), memory_new(room + 1, sizeof(Mark))};
}

static void take_free(Take *take) {
    free(take->holds);
    free(take->marks);
}

static GoalStatus take_add(Search *search, Take *take, Hold hold) {
    GoalStatus status = search_play(search, &search->trial, &hold);
    take->holds[take->count++] = hold;
    take->marks[take->count] = mark_of(search, &search->trial);
    return status;
}

// Plays `change` in place of the holds from here up to `end`, then the rest.
static bool try_change(Polisher *polisher, int end, const Hold *change, int change_count) {
    Search *search = polisher->search;
    const Take *old = &polisher->take;
    Take take = take_new(old->count + change_count);
    take.count = polisher->at;
    memcpy(take.holds, old->holds, take.count * sizeof(Hold));
    memcpy(take.marks, old->marks, (take.count + 1) * sizeof(Mark));
    search->trial = search->from;
    GoalStatus status = GOAL_NOT_YET;
    for (int i = 0; i < change_count && status == GOAL_NOT_YET; i++) {
        status = change[i].ticks > 0 ? take_add(search, &take, change[i]) : status;
    }
    for (int i = end; i < old->count && status == GOAL_NOT_YET; i++) {
        double off = vec_length(vec_sub(search->trial.heroes[0].at, old->marks[i].at));
        Hold hold = old->holds[i];
        hold.ticks += i == old->count - 1 ? TICKS_PER_SECOND : 0;
        status = off > (i == end ? REJOIN : STRAY) ? GOAL_LOST : take_add(search, &take, hold);
    }
    if (status != GOAL_REACHED) {
        take_free(&take);
        return false;
    }
    take_free(&polisher->take);
    polisher->take = take;
    return true;
}

// Between two places on one floor: a plain run, with a wait before it if the time mattered.
static bool try_straight_to(Polisher *polisher, int end) {
    const Take *take = &polisher->take;
    Mark from = take->marks[polisher->at];
    Mark to = take->marks[end];
    double distance = fabs(to.at.x - from.at.x);
    if (!to.grounded || to.row != from.row || fabs(to.at.y - from.at.y) > 0.1 ||
        from.estimate - to.estimate > distance + 1.5) {
        return false;
    }
    int ticks = 0;
    float fuss = 0;
    for (int i = polisher->at; i < end; i++) {
        ticks += take->holds[i].ticks;
        fuss += i > polisher->at ? fuss_between(take->holds[i - 1].input, take->holds[i].input) : 0;
    }
    int least = polisher->search->hold_ticks;
    Hold run = {{0, sign_of(to.at.x - from.at.x) * FULL_TILT},
                ticks_in(distance / greater(polisher->search->def->tuning->run.limit, 1))};
    run.ticks = run.ticks < least / 2 ? 0 : greater(run.ticks, least);
    Hold wait = {.ticks = ticks - run.ticks};
    return (wait.ticks >= least && try_change(polisher, end, &run, 1)) ||
           (wait.ticks >= least && fuss > 1 && try_change(polisher, end, (Hold[]){wait, run}, 2));
}

static void straighten(Polisher *polisher) {
    int last = lesser(polisher->at + LONGEST_FIDGET, polisher->take.count - 1);
    while (last > polisher->at && !try_straight_to(polisher, last)) {
        last--;
    }
}

// The same holds without one press, for as long as it was held.
static void drop_press(Polisher *polisher, unsigned button) {
    const Take *take = &polisher->take;
    Hold change[LONGEST_FIDGET] = {0};
    int count = 0;
    for (const Hold *hold = &take->holds[polisher->at];
         count < LONGEST_FIDGET && hold < take->holds + take->count && hold->input.buttons & button;
         hold++) {
        change[count] = *hold;
        change[count++].input.buttons &= ~button;
    }
    // A needless jump ends higher up, so the runs are compared only once he has landed.
    while (count < LONGEST_FIDGET && polisher->at + count < take->count - 1 &&
           !take->marks[polisher->at + count].grounded) {
        change[count] = take->holds[polisher->at + count];
        count++;
    }
    if (count > 0 && polisher->at + count == take->count) {
        change[count - 1].ticks += TICKS_PER_SECOND; // he may need longer to finish
    }
    try_change(polisher, polisher->at + count, change, count);
}

static void polish_hold(Polisher *polisher) {
    const Search *search = polisher->search;
    if (search->from.heroes[0].grounded && !search->def->no_steering) {
        straighten(polisher);
    }
    for (unsigned button = BUTTON_JUMP; button <= BUTTON_ATTACK; button <<= 1) {
        if (polisher->take.holds[polisher->at].input.buttons &
            ~search->from.heroes[0].held.buttons & button) {
            drop_press(polisher, button);
        }
    }
}

void search_polish(Search *search, Script *script, World *end) {
    Polisher polisher = {search, take_new(script->count)};
    search->from = search->trial = *search->tree.start;
    polisher.take.marks[0] = mark_of(search, &search->from);
    for (int i = 0; i < script->count; i++) {
        take_add(search, &polisher.take, script->holds[i]);
    }
    script_free(script);
    int64_t budget_end = search->tree.ticks + BUDGET_TICKS;
    for (; polisher.at < polisher.take.count; polisher.at++) {
        if (search->tree.ticks < budget_end) {
            polish_hold(&polisher);
        }
        Hold hold = polisher.take.holds[polisher.at];
        search_play(search, &search->from, &hold);
        script_add(script, hold.input, hold.ticks);
    }
    *end = search->from;
    take_free(&polisher.take);
}
