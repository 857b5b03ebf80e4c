#include "move_search.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"
#include "usual_moves.h"
#include "windows.h"

#include <stdlib.h>

// How far from where the guide took off a move is tried, in ticks.
enum { EARLIEST = -66, LATEST = 36, QUICK_STEP = 6, THOROUGH_STEP = 3 };
enum { WAIT_STEP = 9, LONGEST_WAIT = 720, WAITS_TRIED = 2, SLOW_START = 4, RUN_UP = 30 };
enum { SEARCH_TICKS = 50000, MUTATION_TICKS = 20000, MUTATION_TRIES = 40 };

typedef struct {
    Rehearsal *rehearsal;
    bool thorough;
    int enough;
    MoveOutline outline;
    int64_t began; // the worker's ticks
    bool found;
    Move best;
} MoveSearch;

static bool is_satisfied(const MoveSearch *search) {
    int64_t spent = search->rehearsal->worker->ticks - search->began;
    return search->found ? move_window(&search->best) >= search->enough || spent > SEARCH_TICKS
                         : spent > 3 * (int64_t)SEARCH_TICKS;
}

// Roughly the chance of a miss, to choose between moves whose tightest presses are alike.
static double riskiness(const Move *move, int enough) {
    double risk = 0;
    for (int i = 0; i < move->count; i++) {
        double window = lesser(press_window(move->presses[i]), enough);
        risk += 1 / (window * window);
    }
    return risk;
}

static void keep_if_best(MoveSearch *search, Move move) {
    int rival = search->found ? move_window(&search->best) : 0;
    centre_move(search->rehearsal, &move, search->enough, rival);
    int gain = move_window(&move) - rival;
    if (gain > 0 || (gain == 0 &&
                     riskiness(&move, search->enough) < riskiness(&search->best, search->enough))) {
        search->best = move;
        search->found = true;
    }
}

// A press that he can do without may still make the others easier, so both are measured.
static void consider(MoveSearch *search, const Move *move, bool is_tidy) {
    Move simple = *move;
    if (!is_tidy) {
        simplify_move(search->rehearsal, &simple);
    }
    keep_if_best(search, simple);
    if (simple.count < move->count && search->thorough && !is_satisfied(search)) {
        keep_if_best(search, *move);
    }
}

static void try_timings(MoveSearch *search, Move move, bool is_tidy) {
    int step = search->thorough ? THOROUGH_STEP : QUICK_STEP;
    if (!is_satisfied(search) &&
        slide_until_it_works(search->rehearsal, &move, EARLIEST, LATEST, step)) {
        consider(search, &move, is_tidy);
    }
}

// He first stands still, or walks the other way for a longer run-up.
static bool with_prelude(Move *move, int tilt, int ticks) {
    int delay = SLOW_START + (tilt ? 2 * ticks + SLOW_START : ticks);
    int onward = move->first.tilt;
    move->first.tilt = tilt;
    move->waits = tilt == 0;
    return onward != 0 && move_shift(move, 0, delay, delay) &&
           move_add(move, (TimedPress){ticks, CHANNEL_STICK, onward});
}

// Tries it after waits of every length, and considers the first few spells in which it works.
static void try_waits(MoveSearch *search, const Move *move, int shortest) {
    const GuideTarget *target = &search->rehearsal->target;
    const Foothold *footholds = target->guide->footholds;
    int longest = LONGEST_WAIT + footholds[target->first].tick - footholds[target->from].tick;
    int step = search->thorough ? WAIT_STEP / 2 : WAIT_STEP;
    for (int wait = shortest, spells = 0;
         wait < longest && spells < WAITS_TRIED && !is_satisfied(search); wait += step) {
        Move waiting = *move;
        if (!with_prelude(&waiting, 0, wait)) {
            return;
        }
        if (move_works(search->rehearsal, &waiting)) {
            consider(search, &waiting, false);
            wait += COMFORTABLE_WINDOW;
            spells++;
        } else if (search->rehearsal->known_ticks < wait) {
            return; // He cannot stand here for so long.
        }
    }
}

// A move may work only because he happens to arrive at a good moment. If he could not set off a
// little later, but could on a later cycle, then setting off is a press with a window of its own.
static void allow_for_luck(MoveSearch *search) {
    Move lucky = search->best;
    for (int delay = COMFORTABLE_WINDOW / 2; delay <= COMFORTABLE_WINDOW;
         delay += COMFORTABLE_WINDOW / 2) {
        Move late = lucky;
        if (!with_prelude(&late, 0, delay) || move_works(search->rehearsal, &late)) {
            continue;
        }
        // He would time the rest by what he sees.
        for (int by = -2 * QUICK_STEP; by <= 2 * QUICK_STEP && late.count > 1; by += QUICK_STEP) {
            Move retimed = late;
            if (move_shift(&retimed, 1, by, by) && move_works(search->rehearsal, &retimed)) {
                late.count = 0;
            }
        }
        if (late.count > 0) {
            search->found = false;
            search->began = search->rehearsal->worker->ticks;
            try_waits(search, &lucky, delay);
            search->best = search->found ? search->best : lucky;
            search->found = true;
            return;
        }
    }
}

static bool mutate(MoveSearch *search, Move *move) {
    Random *random = &search->rehearsal->worker->random;
    int index = random_below(random, move->count);
    switch (random_below(random, 4)) {
    case 0:
        move_remove(move, index);
        return !(move->waits && index == 0);
    case 1: {
        int by = random_below(random, 41) - 20;
        return move_shift(move, index, by, by * random_below(random, 2));
    }
    default: {
        TimedPress press = random_press(&search->outline, random);
        press.tick = move->presses[index].tick + random_below(random, 80) - 10;
        return press.tick > (move->waits ? move->presses[0].tick : 0) && move_add(move, press);
    }
    }
}

// Makes the tightest press too early or too late, and looks for a change that saves him.
static void try_mutations(MoveSearch *search) {
    Worker *worker = search->rehearsal->worker;
    search->began = worker->ticks;
    int64_t limit = worker->ticks + MUTATION_TICKS;
    for (int round = 0; round < MUTATION_TRIES && worker->ticks < limit && !is_satisfied(search) &&
                        search->best.count > 0;
         round++) {
        Move missed = search->best;
        int index = move_tightest(&missed);
        int by = round % 2 ? missed.presses[index].late + THOROUGH_STEP
                           : -missed.presses[index].early - THOROUGH_STEP;
        bool can_miss = move_shift(&missed, index, by, by);
        for (int i = 0; can_miss && i < MUTATION_TRIES && worker->ticks < limit; i++) {
            Move mutant = missed;
            if (mutate(search, &mutant) && move_works(search->rehearsal, &mutant)) {
                move_sort(&mutant);
                keep_if_best(search, mutant);
                break;
            }
        }
    }
}

static void try_run_up(MoveSearch *search, Move move) {
    if (move.count > 0 && !move.waits && with_prelude(&move, -move.first.tilt, RUN_UP)) {
        for (int by = 0; by >= EARLIEST && !is_satisfied(search); by -= QUICK_STEP) {
            Move retimed = move;
            if (move_shift(&retimed, 1, by, by) && move_works(search->rehearsal, &retimed)) {
                keep_if_best(search, retimed);
                return;
            }
        }
    }
}

static void try_guides_move(MoveSearch *search) {
    Move copy;
    if ((search->found && is_satisfied(search)) || !guides_move(search->rehearsal, &copy)) {
        return;
    }
    copy.holds_on = !move_works(search->rehearsal, &copy);
    if (!copy.holds_on || move_works(search->rehearsal, &copy)) {
        consider(search, &copy, false);
    }
}

bool find_move(Rehearsal *rehearsal, bool thorough, int enough, Move *best) {
    MoveSearch search = {rehearsal, thorough, enough, move_outline(rehearsal),
                         rehearsal->worker->ticks};
    Move moves[MAX_USUAL_MOVES], core;
    int count = usual_moves(&search.outline, moves);
    for (int i = 0; i < count; i++) {
        try_timings(&search, moves[i], true);
    }
    bool has_core = guides_take_off(rehearsal, &search.outline, &core);
    if (has_core) {
        try_timings(&search, core, false);
    }
    try_guides_move(&search);

    bool can_stop = search.outline.stands && search.outline.tilt != 0;
    bool is_timed = can_stop && rehearsal->has_things;
    if (can_stop && search.found && search.best.count > 0 &&
        search.best.presses[0].early >= search.best.presses[0].tick - 1) {
        try_run_up(&search, search.best);
    }
    if (is_timed && search.found && !search.best.waits) {
        allow_for_luck(&search);
    }
    if (is_timed && !(search.found && move_window(&search.best) >= COMFORTABLE_WINDOW)) {
        search.began = rehearsal->worker->ticks;
        for (int i = 0; i < lesser(count, thorough ? 4 : 2); i++) {
            try_waits(&search, &moves[i], WAIT_STEP);
        }
        if (has_core) {
            try_waits(&search, &core, WAIT_STEP);
        }
    }
    if (search.found && thorough) {
        try_mutations(&search);
    }
    *best = search.best;
    return search.found;
}
