// A search leaves needless moves in its run, such as a jump on the spot or a walk to and fro while
// a platform comes. This tries the run without each, and keeps the change if it reaches the goal.
#include "search.h"

#include "candidate_inputs.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>
#include <string.h>

enum { BUDGET_TICKS = 250000, MAX_CHANGED_HOLDS = 24 }; // the latter in holds

// How far from the old run he may be where the change ends, and later, before it is given up.
static const double REJOIN = 0.7, STRAY = 2.5;

typedef struct {
    Vec at;
    Row row;
    bool grounded;
    float estimate;
} RunSample;

// A run's holds, not merged. There is a sample at the start of each, and one after the last.
typedef struct {
    Hold *holds;
    RunSample *samples;
    int count;
} SampledRun;

typedef struct {
    Search *search;
    SampledRun run;
    int at; // search->from is the World before this hold
} Smoother;

static RunSample sample_of(Search *search, const World *world) {
    const Hero *hero = &world->heroes[0];
    return (RunSample){hero->at, hero->row, hero->grounded,
                       heuristic_estimate(&search->heuristic, world)};
}

static SampledRun sampled_run_new(int capacity) {
    return (SampledRun){memory_new(capacity, sizeof(Hold)),
                        memory_new(capacity + 1, sizeof(RunSample))};
}

static void sampled_run_free(SampledRun *run) {
    free(run->holds);
    free(run->samples);
}

static GoalStatus sampled_run_add(Search *search, SampledRun *run, Hold hold) {
    GoalStatus status = search_play(search, &search->trial, &hold);
    run->holds[run->count++] = hold;
    run->samples[run->count] = sample_of(search, &search->trial);
    return status;
}

// Plays `change` in place of the holds from here up to `end`, then the rest.
static bool try_change(Smoother *smoother, int end, const Hold *change, int change_count) {
    Search *search = smoother->search;
    const SampledRun *old = &smoother->run;
    SampledRun run = sampled_run_new(old->count + change_count);
    run.count = smoother->at;
    memcpy(run.holds, old->holds, run.count * sizeof(Hold));
    memcpy(run.samples, old->samples, (run.count + 1) * sizeof(RunSample));
    search->trial = search->from;
    GoalStatus status = GOAL_NOT_YET;
    for (int i = 0; i < change_count && status == GOAL_NOT_YET; i++) {
        status = change[i].ticks > 0 ? sampled_run_add(search, &run, change[i]) : status;
    }
    for (int i = end; i < old->count && status == GOAL_NOT_YET; i++) {
        double off = vec_length(vec_sub(search->trial.heroes[0].at, old->samples[i].at));
        Hold hold = old->holds[i];
        hold.ticks += i == old->count - 1 ? TICKS_PER_SECOND : 0;
        status =
            off > (i == end ? REJOIN : STRAY) ? GOAL_LOST : sampled_run_add(search, &run, hold);
    }
    if (status != GOAL_REACHED) {
        sampled_run_free(&run);
        return false;
    }
    sampled_run_free(&smoother->run);
    smoother->run = run;
    return true;
}

// Joins two places on one floor with a plain run, after a wait if the timing mattered.
static bool try_straight_to(Smoother *smoother, int end) {
    const SampledRun *run = &smoother->run;
    RunSample from = run->samples[smoother->at];
    RunSample to = run->samples[end];
    double distance = fabs(to.at.x - from.at.x);
    if (!to.grounded || to.row != from.row || fabs(to.at.y - from.at.y) > 0.1 ||
        from.estimate - to.estimate > distance + 1.5) {
        return false;
    }
    int ticks = 0;
    float effort = 0;
    for (int i = smoother->at; i < end; i++) {
        ticks += run->holds[i].ticks;
        effort +=
            i > smoother->at ? effort_between(run->holds[i - 1].input, run->holds[i].input) : 0;
    }
    int least = smoother->search->hold_ticks;
    Hold walk = {{0, sign_of(to.at.x - from.at.x) * FULL_TILT},
                 ticks_in(distance / greater(smoother->search->def->tuning->run.limit, 1))};
    walk.ticks = walk.ticks < least / 2 ? 0 : greater(walk.ticks, least);
    Hold wait = {.ticks = ticks - walk.ticks};
    return (wait.ticks >= least && try_change(smoother, end, &walk, 1)) ||
           (wait.ticks >= least && effort > 1 &&
            try_change(smoother, end, (Hold[]){wait, walk}, 2));
}

static void straighten(Smoother *smoother) {
    int last = lesser(smoother->at + MAX_CHANGED_HOLDS, smoother->run.count - 1);
    while (last > smoother->at && !try_straight_to(smoother, last)) {
        last--;
    }
}

// Tries the same holds without one press, for as long as it was held.
static void drop_press(Smoother *smoother, unsigned button) {
    const SampledRun *run = &smoother->run;
    Hold change[MAX_CHANGED_HOLDS] = {0};
    int count = 0;
    for (const Hold *hold = &run->holds[smoother->at];
         count < MAX_CHANGED_HOLDS && hold < run->holds + run->count &&
         hold->input.buttons & button;
         hold++) {
        change[count] = *hold;
        change[count++].input.buttons &= ~button;
    }
    // A needless jump ends higher up, so the runs are compared only once he has landed.
    while (count < MAX_CHANGED_HOLDS && smoother->at + count < run->count - 1 &&
           !run->samples[smoother->at + count].grounded) {
        change[count] = run->holds[smoother->at + count];
        count++;
    }
    if (count > 0 && smoother->at + count == run->count) {
        change[count - 1].ticks += TICKS_PER_SECOND; // he may need longer to finish
    }
    try_change(smoother, smoother->at + count, change, count);
}

static void smooth_hold(Smoother *smoother) {
    const Search *search = smoother->search;
    if (search->from.heroes[0].grounded && !search->def->no_steering) {
        straighten(smoother);
    }
    for (unsigned button = BUTTON_JUMP; button <= BUTTON_ATTACK; button <<= 1) {
        if (smoother->run.holds[smoother->at].input.buttons & ~search->from.heroes[0].held.buttons &
            button) {
            drop_press(smoother, button);
        }
    }
}

void search_smooth(Search *search, Script *script, World *end) {
    Smoother smoother = {search, sampled_run_new(script->count)};
    search->from = search->trial = *search->tree.start;
    smoother.run.samples[0] = sample_of(search, &search->from);
    for (int i = 0; i < script->count; i++) {
        sampled_run_add(search, &smoother.run, script->holds[i]);
    }
    script_free(script);
    int64_t budget_end = search->tree.ticks + BUDGET_TICKS;
    for (; smoother.at < smoother.run.count; smoother.at++) {
        if (search->tree.ticks < budget_end) {
            smooth_hold(&smoother);
        }
        Hold hold = smoother.run.holds[smoother.at];
        search_play(search, &search->from, &hold);
        script_add(script, hold.input, hold.ticks);
    }
    *end = search->from;
    sampled_run_free(&smoother.run);
}
