#include "players.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"
#include "windows.h"

#include <stdlib.h>

enum { MAX_GROUPS = 8, MAX_TRIES = 20, GROUP_TICKS = 8, STAND_TICKS = 60 };
enum { REPLAN_REACH = 24, REPLAN_STEP = 4 };
// A window of this many deviations is missed less than once in a million tries.
enum { SAFE_DEVIATIONS = 10 };
static const double GROUP_TILES = 0.75;

// Players who have landed alike make one plan between them.
typedef struct {
    World world;
    int count;
} PlayerGroup;

// Group 0 is at the move's own start, and has no World.
typedef struct {
    PlayerGroup groups[MAX_GROUPS];
    int count;
} PlayerCrowd;

typedef struct {
    Rehearsal *rehearsal;
    const ReachMap *trapped;
    bool is_first_attempt;
    double deviation;          // in ticks
    const WayMove *now, *next; // `next` is NULL unless it is worth planning afresh
    PlayerCrowd *before, *after;
    PlayResult result;
} PlayerRun;

// A sum of twelve uniform numbers is near enough, and is the same on every system.
static double random_normal(Random *random) {
    double sum = 0;
    for (int i = 0; i < 12; i++) {
        sum += random_between(random, -0.5, 0.5);
    }
    return sum;
}

static bool is_risky(const PlayerRun *run, const WayMove *planned) {
    return move_window(&planned->move) < SAFE_DEVIATIONS * run->deviation ||
           (run->is_first_attempt && planned->surprised_tick > 0);
}

// With `carries`, each error also delays the presses after it.
static Move with_errors(const PlayerRun *run, const Move *plan, const int *errors, bool carries) {
    Move move = *plan;
    move.count = 0;
    int latest[CHANNEL_TAP + 1] = {0};
    for (int i = 0, carried = 0; i < plan->count; i++) {
        TimedPress press = plan->presses[i];
        int error = errors[i] + carried;
        if (run->is_first_attempt && i == run->now->surprised_press && run->now->surprised_tick) {
            error = greater(error, run->now->surprised_tick - run->now->move.presses[i].tick);
        }
        carried = carries ? error : 0;
        press.tick += error;
        bool is_button = press.channel == CHANNEL_JUMP || press.channel == CHANNEL_TAP;
        bool is_lost = is_button && press.value && press.tick < -ticks_buffered(run->rehearsal);
        // An early press waits for the landing, and he never lets go before he has pressed.
        int least = press.channel == CHANNEL_TAP ? 0 : latest[press.channel];
        press.tick = greater(press.tick, lesser(plan->presses[i].tick, 1));
        press.tick = greater(press.tick, least);
        latest[press.channel] = press.tick + 1;
        if (!is_lost) {
            move_add(&move, press);
        }
    }
    return move;
}

static void join_group(PlayerRun *run, int reached) {
    PlayerCrowd *crowd = run->after;
    int index = 0;
    if (run->next && reached == run->next->from) {
        World landed;
        rehearsal_landing(run->rehearsal, &landed);
        for (index = 1; index < crowd->count; index++) {
            const World *other = &crowd->groups[index].world;
            if (distance_between(other->heroes[0].at, landed.heroes[0].at) < GROUP_TILES &&
                abs(other->tick - landed.tick) < GROUP_TICKS) {
                break;
            }
        }
        if (index == crowd->count && index < MAX_GROUPS) {
            crowd->groups[crowd->count++] = (PlayerGroup){landed};
        }
    }
    crowd->groups[index % MAX_GROUPS].count++;
}

typedef enum { TRY_ARRIVED, TRY_MISSED, TRY_DIED } TryEnd;

static TryEnd try_once(PlayerRun *run, const Move *plan) {
    Rehearsal *rehearsal = run->rehearsal;
    int errors[MAX_PRESSES] = {0};
    for (int i = 0; i < plan->count; i++) {
        errors[i] = (int)lround(run->deviation * random_normal(&rehearsal->worker->random));
    }
    // He adapts his later presses in the two ways that the windows allow for.
    Move move = with_errors(run, plan, errors, false);
    int reached = rehearse(rehearsal, &move);
    if (reached == NO_ID && plan->count > 1) {
        move = with_errors(run, plan, errors, true);
        reached = rehearse(rehearsal, &move);
    }
    if (reached != NO_ID) {
        join_group(run, reached);
        return TRY_ARRIVED;
    }
    bool is_fatal = miss_is_fatal(rehearsal, &move);
    LevelSpot end = hero_spot(&rehearsal->world);
    if (!is_fatal && !reach_map_has(run->trapped, end.row, end.at.x, floor(end.at.y + 0.5))) {
        return TRY_MISSED;
    }
    end = rehearsal->last_spot;
    end.at.y = greater(end.at.y, 0);
    *APPEND(run->result.deaths, run->result.death_count) = (PlayerDeath){end, 1.0 / PLAYER_COUNT};
    run->result.died++;
    return TRY_DIED;
}

static bool can_stand(Rehearsal *rehearsal) {
    World world = *rehearsal_start(rehearsal);
    GoalStatus status = GOAL_NOT_YET;
    for (int tick = 0; tick < STAND_TICKS && status == GOAL_NOT_YET; tick++) {
        Events events;
        status = worker_step(rehearsal->worker, &world, (Input){0}, &events);
    }
    return status != GOAL_LOST && world.heroes[0].grounded &&
           !rehearsal->worker->assessor->search.no_steering;
}

// False if he would do better to stop and get ready, which puts him at the move's own start. He is
// given the same benefit if no plan is found, since a person has more ideas than this has.
static bool plan_afresh(PlayerRun *run, const World *landed, Move *plan) {
    const WayMove *now = run->now;
    Rehearsal *rehearsal = run->rehearsal;
    rehearsal_begin(rehearsal, landed, now->guide, now->from, now->first);
    *plan = now->move;
    double behind = (now->start.heroes[0].at.x - landed->heroes[0].at.x) *
                    (plan->first.tilt < 0 ? -1 : 1) / rehearsal->worker->tuning->run.limit;
    int by = plan->waits || !landed->heroes[0].grounded ? now->start.tick - landed->tick
                                                        : (int)lround(behind * TICKS_PER_SECOND);
    by = greater(by, 1 - plan->presses[0].tick);
    move_shift(plan, 0, by, by);
    if (!slide_until_it_works(rehearsal, plan, -REPLAN_REACH, REPLAN_REACH, REPLAN_STEP)) {
        return false;
    }
    centre_move(rehearsal, plan, SAFE_DEVIATIONS * run->deviation, 0);
    int planned = lesser(SAFE_DEVIATIONS * run->deviation, move_window(&now->move));
    return move_window(plan) >= planned - 2 ||
           (landed->heroes[0].grounded && !can_stand(rehearsal));
}

static void play_move(PlayerRun *run) {
    PlayerGroup *ready = &run->before->groups[0];
    int again = 0;
    for (int i = 1; i < run->before->count; i++) {
        const PlayerGroup *group = &run->before->groups[i];
        Move plan;
        if (!plan_afresh(run, &group->world, &plan)) {
            ready->count += group->count;
            continue;
        }
        for (int player = 0; player < group->count; player++) {
            again += try_once(run, &plan) == TRY_MISSED;
        }
    }
    rehearsal_begin_move(run->rehearsal, run->now);
    for (int player = 0; player < ready->count + again; player++) {
        for (int tries = 0; tries < MAX_TRIES && worker_goes_on(run->rehearsal->worker) &&
                            try_once(run, &run->now->move) == TRY_MISSED;) {
            tries++;
        }
    }
}

static int crowd_size(const PlayerCrowd *crowd) {
    int size = 0;
    for (int i = 0; i < crowd->count; i++) {
        size += crowd->groups[i].count;
    }
    return size;
}

PlayResult players_try(Rehearsal *rehearsal, const Way *way, const ReachMap *trapped,
                       bool is_first_attempt) {
    PlayerCrowd *crowds = memory_new(2, sizeof *crowds);
    PlayerRun run = {rehearsal,
                     trapped,
                     is_first_attempt,
                     rehearsal->worker->assessor->def->error_seconds * TICKS_PER_SECOND,
                     .before = &crowds[0],
                     .after = &crowds[1]};
    run.before->groups[0].count = PLAYER_COUNT;
    run.before->count = 1;
    for (int i = 0; i < way->count; i++) {
        run.now = &way->moves[i];
        if (run.now->move.count == 0 || !is_risky(&run, run.now)) {
            continue;
        }
        const WayMove *next = i + 1 < way->count ? run.now + 1 : NULL;
        bool follows = next && next->guide == run.now->guide && next->move.count > 0;
        run.next = follows && is_risky(&run, next) ? next : NULL;
        run.after->groups[0].count = 0;
        run.after->count = 1;
        play_move(&run);
        PlayerCrowd *spare = run.before;
        run.before = run.after;
        run.after = spare;
    }
    run.result.cleared = crowd_size(run.before);
    free(crowds);
    return run.result;
}
