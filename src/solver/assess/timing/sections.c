#include "sections.h"

#include "players.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"
#include "sight.h"
#include "windows.h"

#include <stdlib.h>

typedef struct {
    Section section;
    PlayResult first_attempt;
    UnseenDanger *unseen;
    int unseen_count;
    int unmeasured;
} SectionResult;

typedef struct {
    const Guide *guide;
    const ReachMap *trapped;
    SectionResult *results;
} SectionWork;

static bool missing_kills(Rehearsal *rehearsal, const Move *move, int index) {
    TimedPress press = move->presses[index];
    const int misses[] = {-press.early - 2, press.late + 2};
    for (int i = 0; i < COUNT_OF(misses); i++) {
        Move missed = *move;
        if (move_shift(&missed, index, misses[i], misses[i]) && !move_works(rehearsal, &missed) &&
            miss_is_fatal(rehearsal, &missed)) {
            return true;
        }
    }
    return false;
}

static void describe_tightest(Rehearsal *rehearsal, const Way *way, Section *section) {
    WayMove *planned = way_tightest(way);
    if (!planned || planned->move.count == 0) {
        return;
    }
    Move *move = &planned->move;
    int index = move_tightest(move);
    rehearsal_begin_move(rehearsal, planned);
    section->window_ticks = move_window(move);
    section->press = press_name(move->presses[index]);
    section->miss_kills = missing_kills(rehearsal, move, index);
    rehearse(rehearsal, move);
    // A jump just after a ledge is shown on the ledge.
    int tick = move->presses[index].tick;
    section->tightest = rehearsal_spot(rehearsal, tick);
    int earlier = greater(tick - ticks_in(rehearsal->worker->tuning->jump.coyote) - 2, 0);
    LevelSpot ledge = rehearsal_spot(rehearsal, earlier);
    if (index == 0 && ledge.at.y > section->tightest.at.y && ledge.row == section->tightest.row) {
        section->tightest = ledge;
    }
}

// Deaths before the first success. If nobody got through, half a player is taken to have.
static double expected_deaths(PlayResult first, PlayResult later) {
    double each_later = later.died / greater(PLAYER_COUNT - later.died, 0.5);
    return (1 + each_later) * first.died / PLAYER_COUNT;
}

static void measure_section(Worker *worker, void *context, int index) {
    const SectionWork *work = context;
    SectionResult *result = &work->results[index];
    Section *section = &result->section;
    LevelSpot start = work->guide->sections[index].start;
    *section = (Section){start, .window_ticks = WIDEST_WINDOW, .tightest = start};

    Rehearsal *rehearsal = rehearsal_new(worker);
    Way way = way_find(rehearsal, work->guide, index);
    describe_tightest(rehearsal, &way, section);
    if (worker->assessor->def->framer) {
        result->unseen = find_unseen(rehearsal, &way, &result->unseen_count);
    }
    PlayResult later = result->first_attempt = players_try(rehearsal, &way, work->trapped, true);
    if (result->unseen_count > 0) {
        later = players_try(rehearsal, &way, work->trapped, false);
        free(later.deaths);
    }
    section->clear_rate = 1.0 * result->first_attempt.cleared / PLAYER_COUNT;
    section->expected_deaths = expected_deaths(result->first_attempt, later);
    section->is_measured = worker_goes_on(worker);
    result->unmeasured = way.unmeasured;
    way_free(&way);
    rehearsal_free(rehearsal);
}

// A long section that began last would leave the other threads idle. The caller frees the order.
static int *longest_first(const Guide *guide) {
    int *ticks = memory_new(guide->section_count, sizeof *ticks);
    for (const Foothold *it = guide->footholds; it + 1 < guide->footholds + guide->count; it++) {
        ticks[it->section] += it[1].tick - it->tick;
    }
    int *order = memory_new(guide->section_count, sizeof *order);
    for (int i = 0; i < guide->section_count; i++) {
        int at = i;
        for (; at > 0 && ticks[order[at - 1]] < ticks[i]; at--) {
            order[at] = order[at - 1];
        }
        order[at] = i;
    }
    free(ticks);
    return order;
}

void measure_sections(Assessor *assessor, const Guide *guide, const ReachMap *trapped,
                      Assessment *assessment) {
    SectionWork work = {guide, trapped, memory_new(guide->section_count, sizeof(SectionResult))};
    assessor->step = ASSESS_TIMING;
    Heuristic dashless = {0};
    if (nav_model_can(&assessor->heuristic.model, ABILITY_DASH)) {
        dashless = assessor_heuristic(assessor, assessor->search.stage, BUTTON_DASH);
        assessor->dashless = &dashless;
    }
    int *order = longest_first(guide);
    assessor_run_in_order(assessor, order, guide->section_count, measure_section, &work);
    free(order);
    assessor->dashless = NULL;
    heuristic_free(&dashless);
    for (SectionResult *result = work.results; result < work.results + guide->section_count;
         result++) {
        bool counts = result->section.is_measured;
        *APPEND(assessment->sections, assessment->section_count) = result->section;
        assessment->unmeasured += counts ? result->unmeasured : 0;
        assessment->expected_deaths += counts ? result->section.expected_deaths : 0;
        for (int i = 0; counts && i < result->unseen_count; i++) {
            add_unseen(&assessment->unseen, &assessment->unseen_count, result->unseen[i]);
        }
        for (int i = 0; counts && i < result->first_attempt.death_count; i++) {
            *APPEND(assessment->deaths, assessment->death_count) = result->first_attempt.deaths[i];
        }
        free(result->unseen);
        free(result->first_attempt.deaths);
    }
    free(work.results);
}
