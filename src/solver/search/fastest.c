// A pass goes along the run. From each point a beam search finds where he can get furthest in the
// next few seconds, and an ordinary search must then finish from there, sooner than the run did.
// Each pass has a wider beam than the last.
#include "fastest.h"

#include "candidate_inputs.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"
#include "search.h"
#include "state_key.h"

#include <stdlib.h>

enum { FIRST_WIDTH = 6, LAST_WIDTH = 96, WIDENING = 4 };
// In holds. Only the first part of what the beam finds is kept, since its end may be a dead end.
enum { BEAM_DEPTH = 48, KEPT_DEPTH = 32 };
enum { FINISH_TICKS = 30000, FINISH_TICKS_PER_TICK = 40, TRIM_TICKS = 600000 };

typedef struct {
    const SolverDef *def;
    SearchSetup setup;
    Heuristic heuristic;
    Solution *best;
    int hold_ticks;
    bool stopped;
} Improver;

typedef struct {
    World world;
    float estimate;
    uint64_t bucket;
    Input inputs[BEAM_DEPTH];
    int ticks; // since the beam began
} BeamState;

typedef struct {
    BeamState *states;
    int count, width;
} Beam;

static bool may_go_on(Improver *improver) {
    const SolverDef *def = improver->def;
    SolverProgress progress = improver->best->progress;
    progress.ticks = improver->best->ticks;
    progress.run_ticks = improver->best->script.ticks;
    improver->stopped = improver->stopped ||
                        (def->max_ticks > 0 && progress.ticks >= def->max_ticks) ||
                        (def->report && !def->report(def->context, &progress));
    return !improver->stopped;
}

// Cuts the hold short at the goal or a dead end.
static GoalStatus play(Improver *improver, World *world, Hold *hold) {
    const SolverDef *def = improver->def;
    GoalStatus status = GOAL_NOT_YET;
    int ticks = 0;
    for (Events events; ticks < hold->ticks && status == GOAL_NOT_YET; ticks++) {
        world_step(def->stage, def->tuning, improver->setup.physics, world, &hold->input, &events);
        status = goal_status(def, world, &events);
    }
    improver->best->ticks += ticks;
    hold->ticks = ticks;
    return status;
}

// Adds what it plays of the holds to `played`.
static GoalStatus play_all(Improver *improver, World *world, const Hold *holds, int count,
                           Script *played) {
    GoalStatus status = GOAL_NOT_YET;
    for (int i = 0; i < count && status == GOAL_NOT_YET; i++) {
        Hold hold = holds[i];
        status = play(improver, world, &hold);
        script_add(played, hold.input, hold.ticks);
    }
    return status;
}

// Plays the two scripts from the start, and keeps the run if it is the quickest yet.
static void offer_run(Improver *improver, const Script *head, const Script *tail) {
    World world = *improver->def->start;
    Script run = {0};
    GoalStatus status = play_all(improver, &world, head->holds, head->count, &run);
    if (status == GOAL_NOT_YET) {
        status = play_all(improver, &world, tail->holds, tail->count, &run);
    }
    if (status == GOAL_REACHED && run.ticks < improver->best->script.ticks) {
        Script slower = improver->best->script;
        improver->best->script = run;
        improver->best->end = world;
        run = slower;
    }
    script_free(&run);
}

// The beam holds the best states, but only one of those that are alike.
static void beam_offer(Beam *beam, const BeamState *state) {
    int place = NO_ID, worst = 0;
    for (int i = 0; i < beam->count; i++) {
        place = beam->states[i].bucket == state->bucket ? i : place;
        worst = beam->states[i].estimate > beam->states[worst].estimate ? i : worst;
    }
    if (place == NO_ID && beam->count < beam->width) {
        beam->states[beam->count++] = *state;
        return;
    }
    place = place == NO_ID ? worst : place;
    if (state->estimate < beam->states[place].estimate) {
        beam->states[place] = *state;
    }
}

static void beam_expand(Improver *improver, const BeamState *from, int depth, Beam *next,
                        BeamState *winner) {
    const SolverDef *def = improver->def;
    InputList candidates = candidate_inputs(def, &improver->heuristic.model, &from->world);
    for (int i = 0; i < candidates.count; i++) {
        BeamState state = *from;
        Hold hold = {candidates.items[i], improver->hold_ticks};
        GoalStatus status = play(improver, &state.world, &hold);
        state.inputs[depth] = hold.input;
        state.ticks += hold.ticks;
        if (status == GOAL_REACHED && (winner->ticks == 0 || state.ticks < winner->ticks)) {
            *winner = state;
        } else if (status == GOAL_NOT_YET) {
            // Speed in hand is worth the ground that it will soon gain.
            double speed = fabs(hero_velocity(&state.world.heroes[0]).x);
            state.estimate = heuristic_estimate(&improver->heuristic, &state.world) - speed / 16;
            state.bucket = state_key_motion(def->stage, &state.world);
            beam_offer(next, &state);
        }
    }
}

// The inputs that get furthest from there. They end at the goal if it is within reach.
static Script beam_search(Improver *improver, const World *from, int width) {
    Beam beam = {memory_new(width, sizeof(BeamState)), 1, width};
    Beam next = {memory_new(width, sizeof(BeamState)), 0, width};
    beam.states[0].world = *from;
    BeamState winner = {0};
    for (int depth = 0; depth < BEAM_DEPTH && winner.ticks == 0 && may_go_on(improver); depth++) {
        next.count = 0;
        for (int i = 0; i < beam.count; i++) {
            beam_expand(improver, &beam.states[i], depth, &next, &winner);
        }
        Beam last = beam;
        beam = next;
        next = last;
    }
    const BeamState *best = &winner;
    for (int i = 0; i < beam.count && winner.ticks == 0; i++) {
        best = i == 0 || beam.states[i].estimate < best->estimate ? &beam.states[i] : best;
    }
    Script script = {0};
    int most = best == &winner ? BEAM_DEPTH : KEPT_DEPTH;
    for (int i = 0; i < most && script.ticks < best->ticks; i++) {
        script_add(&script, best->inputs[i], improver->hold_ticks);
    }
    free(beam.states);
    free(next.states);
    return script;
}

// A way from there to the goal in under `ticks`; or an empty one.
static Script finish_from(Improver *improver, const World *from, int ticks) {
    SolverDef def = *improver->def;
    def.start = from;
    def.hint = NULL;
    def.report = NULL;
    def.max_ticks = FINISH_TICKS + (int64_t)FINISH_TICKS_PER_TICK * ticks;
    Solution solution = search_run(&def, improver->setup);
    improver->best->ticks += solution.ticks;
    Script script = {0};
    if (solution.found && solution.script.ticks < ticks) {
        script = solution.script;
        solution.script = (Script){0};
    }
    solution_free(&solution);
    return script;
}

// Takes the first few seconds off a script, in whole holds, and returns them.
static Script take_front(Script *script, int ticks) {
    Script front = {0}, rest = {0};
    for (int i = 0; i < script->count; i++) {
        script_add(front.ticks < ticks ? &front : &rest, script->holds[i].input,
                   script->holds[i].ticks);
    }
    script_free(script);
    *script = rest;
    return front;
}

// `tail` always finishes the run that `head` begins. It is an ordinary search's, so that what
// replaces it is compared with its like.
static void run_pass(Improver *improver, const Script *first_run, int width) {
    World world = *improver->def->start;
    Script head = {0}, tail = {0};
    script_add_part(&tail, first_run, 0, first_run->ticks);
    while (tail.count > 0 && may_go_on(improver)) {
        Script part = beam_search(improver, &world, width), played = {0}, rest = {0};
        World after = world;
        GoalStatus status = play_all(improver, &after, part.holds, part.count, &played);
        if (status == GOAL_NOT_YET && part.count > 0 && may_go_on(improver)) {
            rest = finish_from(improver, &after, tail.ticks - played.ticks + TICKS_PER_SECOND / 2);
        }
        if (rest.count > 0 || (status == GOAL_REACHED && played.ticks < tail.ticks)) {
            script_free(&tail);
            tail = rest;
        } else {
            script_free(&part);
            part = take_front(&tail, KEPT_DEPTH * improver->hold_ticks / 2);
        }
        play_all(improver, &world, part.holds, part.count, &head);
        offer_run(improver, &head, &tail);
        script_free(&part);
        script_free(&played);
    }
    script_free(&head);
    script_free(&tail);
}

// The beam's holds are whole multiples of the shortest, so many are a few ticks too long.
static void trim_holds(Improver *improver) {
    Solution *best = improver->best;
    int64_t limit = best->ticks + TRIM_TICKS;
    for (int i = best->script.count - 2; i >= 0 && best->ticks < limit; i--) {
        for (int cut = 8; cut > 0 && i < best->script.count - 1 && may_go_on(improver); cut /= 2) {
            if (best->script.holds[i].ticks - cut < improver->hold_ticks) {
                continue;
            }
            Script trimmed = {0};
            for (int j = 0; j < best->script.count; j++) {
                Hold hold = best->script.holds[j];
                bool is_last = j == best->script.count - 1;
                script_add(&trimmed, hold.input, hold.ticks + (is_last ? cut : j == i ? -cut : 0));
            }
            offer_run(improver, &trimmed, &(Script){0});
            script_free(&trimmed);
        }
    }
}

void search_fastest(const SolverDef *def, SearchSetup setup, Solution *solution) {
    setup.hurries = true;
    setup.smooths = false;
    Improver improver = {def, setup, heuristic_borrow(setup.heuristic), solution,
                         shortest_hold(def, (Input){0}).ticks};
    Script first_run = {0};
    script_add_part(&first_run, &solution->script, 0, solution->script.ticks);
    for (int width = FIRST_WIDTH; width <= LAST_WIDTH && may_go_on(&improver); width *= WIDENING) {
        int before = solution->script.ticks;
        run_pass(&improver, &first_run, width);
        if (solution->script.ticks < before || width == FIRST_WIDTH) {
            trim_holds(&improver);
        }
    }
    script_free(&first_run);
    heuristic_return(&improver.heuristic);
}
