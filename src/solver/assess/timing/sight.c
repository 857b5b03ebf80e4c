#include "sight.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/look.h"
#include "rowhopper/sim/tick.h"
#include "visibility.h"

#include <stdlib.h>

enum {
    WORLD_TICKS = 4,    // between the Worlds that are kept
    MEMORY_TICKS = 360, // what he saw longer ago than this, he has forgotten
    KEPT_WORLDS = MEMORY_TICKS / WORLD_TICKS + 1,
    LINGER_TICKS = 60,   // after a move should have ended, within which he must die of straying
    FALL_TICKS = 240,    // for which an escape is followed until he lands
    SURVIVAL_TICKS = 45, // past that death, for an escape to count
    MAX_LOOKS = 32,
};

static const double SAME_DANGER_TILES = 4, LONG_DROP = 6;
static const Vec GAP_SIZE = {3, 0.5};

// The run so far: what the camera follows on every tick, and a ring of its last few Worlds.
typedef struct {
    CameraCue *cues;
    int count;
    World *worlds;
    World now;
} RunHistory;

typedef struct {
    Worker *worker;
    RunHistory planned, strayed;
    UnseenDanger *found;
    int count;
} SightCheck;

static GoalStatus advance(Worker *worker, RunHistory *history, Input input) {
    if (history->count % WORLD_TICKS == 0) {
        history->worlds[history->count / WORLD_TICKS % KEPT_WORLDS] = history->now;
    }
    *APPEND(history->cues, history->count) = (CameraCue){
        hero_pose(&history->now.heroes[0]), world_camera_hint(worker->stage, &history->now)};
    Events events;
    return worker_step(worker, &history->now, input, &events);
}

static const World *world_at(const RunHistory *history, int tick) {
    return &history->worlds[tick / WORLD_TICKS % KEPT_WORLDS];
}

static void copy_history(RunHistory *to, const RunHistory *from) {
    to->count = 0;
    for (int i = 0; i < from->count; i++) {
        *APPEND(to->cues, to->count) = from->cues[i];
    }
    for (int i = 0; i < KEPT_WORLDS && i * WORLD_TICKS < from->count; i++) {
        to->worlds[i] = from->worlds[i];
    }
    to->now = from->now;
}

// How he strays from the plan.
typedef struct {
    Input input;   // that he holds from then on
    int slack;     // for how many ticks he could still have made the press
    int ticks;     // within which he must die of it
    double lowest; // that the planned move goes
    bool is_long_drop;
} Straying;

// If he falls past the planned move, what lies below is not the point. The danger is then the gap
// that he ran into, or in a long drop the empty air beside the landing. In mid-air he knows of it.
static Danger drop_of(const SightCheck *check, Straying straying, int passed) {
    const RunHistory *run = &check->strayed;
    Pose pose = run->cues[passed].pose;
    if (straying.is_long_drop) {
        return (Danger){"drop", box_standing(vec(pose.at.x, straying.lowest), GAP_SIZE),
                        (Row)lround(pose.depth), NO_THING};
    }
    if (!check->planned.now.heroes[0].grounded) {
        return (Danger){NULL};
    }
    while (passed > check->planned.count && pose.state != STATE_RUN && pose.state != STATE_IDLE) {
        pose = run->cues[--passed].pose;
    }
    return (Danger){"drop", box_standing(pose.at, GAP_SIZE), (Row)lround(pose.depth), NO_THING};
}

static Danger danger_of(const SightCheck *check, Straying straying) {
    const RunHistory *run = &check->strayed;
    const Hero *hero = &run->now.heroes[0];
    const Stage *stage = check->worker->stage;
    Box near = box_grown(hero_hurt_box(hero, check->worker->tuning), 0.5, 0.5);
    for (int i = check->planned.count; i < run->count; i++) {
        if (run->cues[i].pose.at.y < straying.lowest - 0.1) {
            return drop_of(check, straying, i);
        }
    }
    Look looks[MAX_LOOKS];
    int count = things_looks(stage, &run->now, near, looks, MAX_LOOKS);
    for (int i = 0; i < count; i++) {
        if (looks[i].hazard && fabs(looks[i].depth - hero->depth) < 1) {
            return (Danger){looks[i].kind->name, looks[i].box, hero->row, looks[i].thing,
                            looks[i].id};
        }
    }
    for (int x = floor(near.left); x < near.right; x++) {
        for (int y = floor(near.bottom); y < near.top; y++) {
            if (terrain_cell(&stage->terrain, hero->row, x, y)->kind == CELL_SPIKES) {
                return (Danger){"spikes", {x, y, x + 1, y + 1}, hero->row, NO_THING};
            }
        }
    }
    return (Danger){NULL};
}

static bool survives(Worker *worker, World world, Input input, int ticks) {
    // A button that is held already has to be let go first.
    world.heroes[0].held.buttons &= ~input.buttons;
    GoalStatus status = GOAL_NOT_YET;
    for (int tick = 0; status == GOAL_NOT_YET && tick < ticks + FALL_TICKS &&
                       (tick < ticks || !world.heroes[0].grounded);
         tick++) {
        Events events;
        status = worker_step(worker, &world, input, &events);
    }
    return status != GOAL_LOST;
}

static bool can_escape(Worker *worker, const World *world, int ticks) {
    static const unsigned BUTTONS[] = {0,           BUTTON_JUMP,  BUTTON_BACK,   BUTTON_FRONT,
                                       BUTTON_DASH, BUTTON_SLIDE, BUTTON_ATTACK, BUTTON_GRAB};
    static const int TILTS[] = {0, -FULL_TILT, FULL_TILT};
    for (int i = 0; i < COUNT_OF(BUTTONS) * COUNT_OF(TILTS); i++) {
        if (survives(worker, *world, (Input){BUTTONS[i / 3], TILTS[i % 3]}, ticks)) {
            return true;
        }
    }
    return false;
}

void add_unseen(UnseenDanger **list, int *count, UnseenDanger danger) {
    for (int i = 0; i < *count; i++) {
        LevelSpot known = (*list)[i].spot;
        if (known.row == danger.spot.row &&
            distance_between(known.at, danger.spot.at) < SAME_DANGER_TILES) {
            return;
        }
    }
    *APPEND(*list, *count) = danger;
}

// He has just died, after straying. Returns the tick at which he could first have reacted, if that
// is later than `last_chance` and too late for any escape; otherwise 0.
static int judge_death(SightCheck *check, const Danger *danger, int last_chance) {
    const RunHistory *run = &check->strayed;
    Worker *worker = check->worker;
    Box *views = memory_new(run->count, sizeof *views);
    worker->assessor->def->framer(worker->stage, run->cues, run->count, views);
    int oldest = greater(run->count - MEMORY_TICKS + WORLD_TICKS, 0);
    int seen = oldest - oldest % WORLD_TICKS;
    oldest = seen;
    Visibility last = OUT_OF_PICTURE;
    for (Visibility now; seen < run->count; seen += WORLD_TICKS, last = now) {
        now = danger_visibility(worker->stage, world_at(run, seen), danger, views[seen]);
        if (now == IN_SIGHT) {
            break;
        }
    }
    free(views);
    int reacts = seen + ticks_in(REACTION_SECONDS);
    if (seen == oldest || reacts <= last_chance ||
        (reacts < run->count &&
         can_escape(worker, world_at(run, reacts), run->count - reacts + SURVIVAL_TICKS))) {
        return 0;
    }
    LevelSpot spot = {vec(box_centre(danger->box).x, danger->box.bottom), danger->row};
    add_unseen(&check->found, &check->count,
               (UnseenDanger){spot, danger->name, last == BEHIND_NEARER_ROW});
    return reacts;
}

// From here he goes on as he is. Returns what judge_death does, or 0 if he comes to no harm.
static int stray(SightCheck *check, Straying straying) {
    RunHistory *run = &check->strayed;
    World world = check->planned.now;
    GoalStatus status = GOAL_NOT_YET;
    for (int tick = 0; tick < straying.ticks && status == GOAL_NOT_YET; tick++) {
        Events events;
        status = worker_step(check->worker, &world, straying.input, &events);
    }
    if (status != GOAL_LOST) {
        return 0;
    }
    copy_history(run, &check->planned);
    while (advance(check->worker, run, straying.input) == GOAL_NOT_YET) {
    }
    Danger danger = danger_of(check, straying);
    return danger.name ? judge_death(check, &danger, check->planned.count + straying.slack) : 0;
}

static void check_move(SightCheck *check, Rehearsal *rehearsal, WayMove *planned) {
    const Move *move = &planned->move;
    rehearsal_begin_move(rehearsal, planned);
    rehearse(rehearsal, move);
    World landed;
    int ticks = rehearsal_landing(rehearsal, &landed), began = check->planned.count;
    double lowest = lesser(planned->start.heroes[0].at.y, landed.heroes[0].at.y);
    for (int tick = 0; tick < ticks; tick += 2 * WORLD_TICKS) {
        lowest = lesser(lowest, rehearsal_spot(rehearsal, tick).at.y);
    }
    check->planned.now = planned->start;
    bool has_dropped = false;
    for (int tick = 0, next = 0; tick < ticks; tick++) {
        Input held = tick > 0 ? rehearsal->inputs[tick - 1] : planned->start.heroes[0].held;
        Input input = rehearsal->inputs[tick];
        // Past the move's end, what he meets is the next move's to answer.
        int reach = ticks - tick + LINGER_TICKS;
        bool is_press = next < move->count && move->presses[next].tick <= tick;
        if (is_press) {
            int reacts = stray(check, (Straying){held, move->presses[next].late, reach, lowest});
            if (reacts > 0 && planned->surprised_tick == 0) {
                planned->surprised_press = next;
                planned->surprised_tick = reacts - began;
            }
            next++;
        } else if (input.tilt != held.tilt && held.tilt != 0) {
            stray(check,
                  (Straying){held, 0, reach, lowest}); // He has stopped, or steers to a landing.
        }
        // Nothing tells him which way to steer down a long drop, so he may as well let go.
        double height = check->planned.now.heroes[0].at.y;
        if (!has_dropped && height < planned->start.heroes[0].at.y - 0.5 &&
            height > lowest + LONG_DROP) {
            has_dropped = true;
            stray(check, (Straying){{0}, 0, reach, lowest, true});
        }
        advance(check->worker, &check->planned, input);
    }
}

UnseenDanger *find_unseen(Rehearsal *rehearsal, Way *way, int *count) {
    World *worlds = memory_new((size_t)2 * KEPT_WORLDS, sizeof *worlds);
    SightCheck check = {rehearsal->worker, {.worlds = worlds}, {.worlds = worlds + KEPT_WORLDS}};
    for (int i = 0; i < way->count && worker_goes_on(check.worker); i++) {
        check_move(&check, rehearsal, &way->moves[i]);
    }
    free(check.planned.cues);
    free(check.strayed.cues);
    free(worlds);
    *count = check.count;
    return check.found;
}
