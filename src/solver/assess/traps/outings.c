#include "outings.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/look.h"
#include "rowhopper/sim/tick.h"
#include "solver/search/candidate_inputs.h"

enum {
    WALK_TICKS = 30,       // are enough to leave a patch, if he can
    LONGEST_OUTING = 1800, // which only a long push or an endless bounce lasts
    LONGEST_FLIGHT = 480,
    RANDOM_HOLDS = 24,
    RANDOM_WAIT = 360,
    WAIT_SECONDS = 10, // for a signal to change; or, if a timer shows that one will, up to:
    TIMER_SECONDS = 125,
};

#define USES(ability) (1U << ABILITY_##ability)

// Each is tried to the left and to the right, unless it is on the spot. The last hold goes on until
// he is somewhere else.
typedef struct {
    int visit;
    Abilities needs;
    bool is_on_the_spot;
    bool topples;      // it is tried beside a stack of crates, and begins when he meets it
    bool stops_in_air; // he lets go of the stick, and so drops straight down
    struct {
        unsigned buttons;
        int ticks;
    } holds[3];
} Outing;

static const Outing OUTINGS[] = {
    {0, 0},
    {0, USES(JUMP), .holds = {{0, 1}, {BUTTON_JUMP, 4}, {BUTTON_JUMP}}},
    {0, USES(HOP), true, .holds = {{0, 1}, {BUTTON_BACK, 14}}},
    {0, USES(HOP), true, .holds = {{0, 1}, {BUTTON_FRONT, 14}}},
    {0, USES(JUMP), .topples = true, .holds = {{BUTTON_JUMP, 4}, {0, 40}}},
    {0, USES(SLIDE), .topples = true, .holds = {{BUTTON_SLIDE, 56}}},
    {1, USES(JUMP), .topples = true, .holds = {{BUTTON_JUMP, 8}, {0, 40}}},
    {1, 0, .stops_in_air = true},
    {1, USES(JUMP), .holds = {{0, 1}, {BUTTON_JUMP, 10}}},
    {1, USES(JUMP) | USES(HOP), true,
     .holds = {{0, 1}, {BUTTON_JUMP, 36}, {BUTTON_JUMP | BUTTON_BACK}}},
    {1, USES(JUMP) | USES(HOP), true,
     .holds = {{0, 1}, {BUTTON_JUMP, 36}, {BUTTON_JUMP | BUTTON_FRONT}}},
    {1, USES(SLIDE), .holds = {{0, 2}, {BUTTON_SLIDE, 56}}},
    {1, USES(SLIDE), true, .holds = {{0, 1}, {BUTTON_SLIDE | BUTTON_JUMP, 12}}},
    {2, USES(JUMP) | USES(DASH), .holds = {{0, 1}, {BUTTON_JUMP, 48}, {BUTTON_JUMP | BUTTON_DASH}}},
    {2, USES(JUMP) | USES(CLIMB),
     .holds = {{0, 1}, {BUTTON_JUMP, 24}, {BUTTON_JUMP | BUTTON_GRAB | BUTTON_UP}}},
    {2, USES(ATTACK), .holds = {{0, 2}, {BUTTON_ATTACK, 24}}},
};

typedef struct {
    Worker *worker;
    const PlaceGraph *graph;
    const Guide *guide;
    int id;
    World start, world;
    Script script;
    GoalStatus status;
    VisitResult result;
} Visit;

// False once he is dead or has finished.
static bool play(Visit *visit, Input input, int ticks) {
    for (int tick = 0; tick < ticks && visit->status == GOAL_NOT_YET; tick++) {
        Events events;
        visit->status = worker_step(visit->worker, &visit->world, input, &events);
        script_add(&visit->script, input, 1);
    }
    return visit->status == GOAL_NOT_YET;
}

// Notes where he has got to, and puts him back.
static void end_outing(Visit *visit) {
    if (visit->status == GOAL_NOT_YET) {
        *APPEND(visit->result.arrivals, visit->result.count) =
            place_of(visit->graph, visit->guide, &visit->world, visit->id, visit->script);
    } else {
        visit->result.leads |= visit->status == GOAL_REACHED ? LEADS_TO_EXIT : LEADS_TO_DEATH;
        script_free(&visit->script);
    }
    visit->script = (Script){0};
    visit->world = visit->start;
    visit->status = GOAL_NOT_YET;
}

// A crate is pushed as far as it will go, which is where it does harm.
static void go_on_to_a_place(Visit *visit, Input input, bool stops_in_air) {
    const Hero *hero = &visit->world.heroes[0];
    uint64_t patch = visit->graph->places[visit->id].key.patch;
    for (int tick = 0, flight = 0, calm = WALK_TICKS;
         tick < LONGEST_OUTING && flight < LONGEST_FLIGHT; tick++) {
        calm = crate_moves_near(visit->worker->stage, &visit->world) ? 0 : calm + 1;
        bool is_over = patch_key(hero) != patch || tick >= WALK_TICKS || input.tilt == 0;
        if (hero_is_placed(hero) && is_over && calm >= WALK_TICKS / 4) {
            return;
        }
        flight = hero->grounded ? 0 : flight + 1;
        input.tilt = stops_in_air && flight > 0 ? 0 : input.tilt;
        if (!play(visit, input, 1)) {
            return;
        }
    }
}

static void go_on_outing(Visit *visit, const Outing *outing, int tilt) {
    while (outing->topples && visit->script.ticks < WALK_TICKS &&
           !crate_moves_near(visit->worker->stage, &visit->world) &&
           play(visit, (Input){0, tilt}, 1)) {
    }
    int last = COUNT_OF(outing->holds) - 1;
    for (int i = 0; i < last; i++) {
        play(visit, (Input){outing->holds[i].buttons, tilt}, outing->holds[i].ticks);
    }
    go_on_to_a_place(visit, (Input){outing->holds[last].buttons, tilt}, outing->stops_in_air);
    end_outing(visit);
}

static void play_at_random(Visit *visit) {
    Worker *worker = visit->worker;
    const Assessor *assessor = worker->assessor;
    const Hero *hero = &visit->world.heroes[0];
    if (visit->world.things.actor_count > 0 && random_below(&worker->random, 4) == 0) {
        play(visit, (Input){0}, random_below(&worker->random, RANDOM_WAIT));
    }
    int on_ground = 1 + random_below(&worker->random, 4);
    bool has_flown = false;
    for (int i = 0; i < RANDOM_HOLDS && visit->status == GOAL_NOT_YET; i++) {
        if (hero_is_placed(hero) && (has_flown || i >= on_ground)) {
            break;
        }
        InputList inputs =
            candidate_inputs(&assessor->search, &assessor->heuristic.model, &visit->world);
        play(visit, random_input(&inputs, hero, &worker->random),
             SOLVER_HOLD_TICKS + random_below(&worker->random, SOLVER_HOLD_TICKS));
        has_flown |= !hero->grounded;
    }
    go_on_to_a_place(visit, (Input){0}, false);
    end_outing(visit);
}

// How long it is worth standing still for a door to shut, a signal to change or ground to go.
static int ticks_to_wait(const Stage *stage, const World *world) {
    int seconds = 0;
    for (int i = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        const Thing *thing = &stage->things[actor->thing];
        bool signals = kind_has(thing->kind, TRAIT_BARRIER) || thing->signal != NO_SIGNAL;
        if ((actor->busy && !actor->serial && signals) || is_ground_set_off(stage, world, actor)) {
            bool shows_timer = thing_look(stage, world, actor->thing).time_left > 0;
            seconds = greater(seconds, shows_timer ? TIMER_SECONDS : WAIT_SECONDS);
        }
    }
    return ticks_in(seconds);
}

static void wait_for_a_change(Visit *visit) {
    int ticks = ticks_to_wait(visit->worker->stage, &visit->world);
    uint64_t key = visit->graph->places[visit->id].key.whole;
    while (visit->script.ticks < ticks && play(visit, (Input){0}, WALK_TICKS) &&
           place_key(visit->graph, &visit->world).whole == key) {
    }
    if (ticks > 0) {
        go_on_to_a_place(visit, (Input){0}, false);
        end_outing(visit);
    }
}

VisitResult visit_place(Worker *worker, const PlaceGraph *graph, const Guide *guide, int id) {
    Visit visit = {worker, graph, guide, id, place_world(graph, id)};
    visit.world = visit.start;
    int number = graph->places[id].visits;
    for (const Outing *outing = OUTINGS; outing < OUTINGS + COUNT_OF(OUTINGS); outing++) {
        if (outing->visit != number ||
            outing->needs & ~worker->assessor->heuristic.model.abilities ||
            (outing->topples && !graph->places[id].has_stack)) {
            continue;
        }
        go_on_outing(&visit, outing, outing->is_on_the_spot ? 0 : FULL_TILT);
        if (!outing->is_on_the_spot) {
            go_on_outing(&visit, outing, -FULL_TILT);
        }
    }
    // A wait is long, and the places around this one can make it too.
    if (number == id % 3) {
        wait_for_a_change(&visit);
    }
    for (int i = 0; i < lesser(number, 3); i++) {
        play_at_random(&visit);
    }
    return visit.result;
}
