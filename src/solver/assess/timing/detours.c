#include "detours.h"

// It may be kept out of the middle of the tight move, in its row or at its height; be kept from
// dashing; or be made to push a crate all the way, where it stops as soon as a jump is possible.
typedef enum {
    AVOIDS_NOTHING,
    AVOIDS_ROW,
    AVOIDS_HEIGHT,
    AVOIDS_DASH,
    AVOIDS_SHORT_PUSH
} Avoidance;

enum { WHOLE_SECTION = 1000, TICKS_TO_CRATE = 180, LONGEST_PUSH = 1200 };
static const struct {
    int moves_back; // where it starts
    Avoidance avoids;
    int hold_ticks, max_ticks;
} DETOURS[DETOUR_SORTS] = {
    {4, AVOIDS_SHORT_PUSH, 0, 20000},
    {2, AVOIDS_DASH, 0, 30000},
    {1, AVOIDS_ROW, 0, 20000},
    {1, AVOIDS_NOTHING, 17, 15000},
    {WHOLE_SECTION, AVOIDS_HEIGHT, 0, 40000},
    {WHOLE_SECTION, AVOIDS_ROW, 0, 50000},
    {0, AVOIDS_NOTHING, 14, 20000},
    {3, AVOIDS_NOTHING, 20, 25000},
};

static const Vec AVOIDED_IN_ROW = {1, 5}, AVOIDED_AT_HEIGHT = {1, 2};

typedef struct {
    Worker *worker;
    const SectionPlan *plan;
    GuideTarget target;
    Avoidance avoids;
    LevelSpot avoided;
} DetourGoal;

// The foothold of the level's guide that he has got back to, or NO_ID.
static int rejoined_at(const DetourGoal *goal, const World *world) {
    if (!hero_is_settled(&world->heroes[0])) {
        return NO_ID;
    }
    int reached = guide_target_reached(goal->worker, &goal->target, world);
    bool is_past = guide_section_at(goal->plan->guide, world) > goal->plan->section;
    return reached == NO_ID && is_past ? goal->plan->end : reached;
}

static GoalStatus judge_detour(void *context, const World *world) {
    const DetourGoal *goal = context;
    Vec off = vec_sub(world->heroes[0].at, goal->avoided.at);
    Vec reach = goal->avoids == AVOIDS_HEIGHT ? AVOIDED_AT_HEIGHT : AVOIDED_IN_ROW;
    bool is_barred = goal->avoids == AVOIDS_HEIGHT ||
                     (goal->avoids == AVOIDS_ROW && world->heroes[0].row == goal->avoided.row);
    if (is_barred && fabs(off.x) < reach.x && fabs(off.y) < reach.y) {
        return GOAL_LOST;
    }
    return rejoined_at(goal, world) == NO_ID ? GOAL_NOT_YET : GOAL_REACHED;
}

// Where he is halfway between the tightest press and the landing.
static LevelSpot middle_of(Rehearsal *rehearsal, const WayMove *planned) {
    rehearsal_begin_move(rehearsal, planned);
    rehearse(rehearsal, &planned->move);
    World world;
    int press = planned->move.presses[move_tightest(&planned->move)].tick;
    return rehearsal_spot(rehearsal, (press + rehearsal_landing(rehearsal, &world)) / 2);
}

static bool has_dash(const Move *move) {
    bool found = false;
    for (int i = 0; i < move->count; i++) {
        found |= move->presses[i].channel == CHANNEL_TAP && move->presses[i].value & BUTTON_DASH;
    }
    return found;
}

// Move -1 stands for the checkpoint, since the first move may begin well past it.
static const World *start_of(const SectionPlan *plan, int move) {
    const GuideSection *section = &plan->guide->sections[plan->section];
    bool is_earlier = section->is_entered && section->entry.tick < plan->moves[0].start.tick;
    return move >= 0    ? &plan->moves[move].start
           : is_earlier ? &section->entry
                        : &plan->moves[0].start;
}

// Walks on until a crate that he has met stops. The script is empty if he meets none.
static Script push_all_the_way(Worker *worker, World *world, int tilt) {
    Script script = {0};
    int last_moved = 0;
    for (Events events;
         script.ticks <
         (last_moved ? lesser(last_moved + SOLVER_HOLD_TICKS, LONGEST_PUSH) : TICKS_TO_CRATE);) {
        script_add(&script, (Input){0, tilt}, 1);
        if (worker_step(worker, world, (Input){0, tilt}, &events) != GOAL_NOT_YET) {
            last_moved = 0;
            break;
        }
        last_moved = crate_moves_near(worker->stage, world) ? script.ticks : last_moved;
    }
    if (last_moved == 0) {
        script_free(&script);
    }
    return script;
}

static bool has_crate(const Stage *stage, const World *world) {
    bool found = false;
    for (int i = 0; i < world->things.actor_count; i++) {
        found |= kind_has(stage->things[world->things.actors[i].thing].kind, TRAIT_PUSHABLE);
    }
    return found;
}

// Looks back from the tight move for a start from which he walks into a crate, and moves `first`
// there.
static Script find_push(Worker *worker, const SectionPlan *plan, int tight, int *first,
                        World *world) {
    Script script = {0};
    int earliest = *first;
    for (int move = tight; move >= earliest && script.ticks == 0; move--) {
        *first = move;
        *world = *start_of(plan, move);
        if (has_crate(worker->stage, world)) {
            script = push_all_the_way(worker, world, plan->moves[tight].move.first.tilt);
        }
    }
    return script;
}

static DetourGoal goal_of(Rehearsal *rehearsal, const SectionPlan *plan, int first, int tight,
                          int sort) {
    const WayMove *moves = plan->moves;
    int passed = plan->first;
    for (int i = 0; i < first; i++) {
        passed = moves[i].rejoins < moves[first].rejoins ? moves[i].rejoins : passed;
    }
    int last = lesser(greater(plan->end, moves[tight].rejoins) + 2, plan->guide->count - 1);
    return (DetourGoal){rehearsal->worker,
                        plan,
                        {plan->guide, passed, moves[tight].rejoins, last},
                        DETOURS[sort].avoids,
                        middle_of(rehearsal, &moves[tight])};
}

Detour find_detour(Rehearsal *rehearsal, const SectionPlan *plan, int tight, int sort) {
    Worker *worker = rehearsal->worker;
    Avoidance avoids = DETOURS[sort].avoids;
    int first = greater(tight - DETOURS[sort].moves_back, -1);
    World world = *start_of(plan, first);
    Script script =
        avoids == AVOIDS_SHORT_PUSH ? find_push(worker, plan, tight, &first, &world) : (Script){0};
    if ((avoids == AVOIDS_SHORT_PUSH && script.ticks == 0) ||
        (avoids == AVOIDS_DASH && !has_dash(&plan->moves[tight].move))) {
        return (Detour){0};
    }
    DetourGoal goal = goal_of(rehearsal, plan, first, tight, sort);
    bool is_dashless = avoids == AVOIDS_DASH || avoids == AVOIDS_SHORT_PUSH;
    Solution solution = worker_search(
        worker, (SearchRequest){&world, DETOURS[sort].max_ticks, judge_detour, &goal,
                                .heuristic = is_dashless ? worker->assessor->dashless : NULL,
                                .forbidden_buttons = avoids == AVOIDS_DASH ? BUTTON_DASH : 0,
                                .hold_ticks = DETOURS[sort].hold_ticks, .smooths = true});
    Detour detour = {.first = greater(first, 0)};
    if (solution.found) {
        script_add_part(&script, &solution.script, 0, solution.script.ticks);
        detour.guide = guide_new(worker, start_of(plan, first), &script);
        detour.rejoins =
            detour.guide->ends_at_goal ? plan->guide->count - 1 : rejoined_at(&goal, &solution.end);
    }
    script_free(&script);
    solution_free(&solution);
    return detour;
}
