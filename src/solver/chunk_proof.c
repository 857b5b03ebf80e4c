#include "rowhopper/solver/chunk_proof.h"

enum { MAX_TICKS = 2000000 };

static Ruling judge(void *context, const World *world, const Events *events) {
    const Hero *hero = &world->hero;
    if (course_blocks(hero) || events_have(events, EVENT_SHIELD_BREAK)) {
        return RULING_DEAD_END;
    }
    if (hero->at.x < *(const int *)context) {
        return RULING_GO_ON;
    }
    bool is_settled = hero->state == STATE_RUN && hero->timers[TIMER_HOP] == 0;
    return is_settled ? RULING_GOAL : RULING_DEAD_END;
}

Solution chunk_solve(const Chunk *chunk, const Tuning *tuning, const World *start,
                     const Script *hint) {
    int width = chunk->stage.terrain.width;
    return solve(&(Puzzle){
        .stage = &chunk->stage,
        .tuning = tuning,
        .start = start,
        .hint = hint,
        .judge = judge,
        .toward = {width, CHUNK_FLOOR, width + 1, CHUNK_FLOOR + 1},
        .no_steering = true,
        .hold_ticks = CHUNK_HOLD_TICKS,
        .max_ticks = MAX_TICKS,
        .context = &width,
    });
}

static bool prove_from(Deal deal, Row row, const Tuning *tuning, Error *error) {
    Tuning paced = course_tuning(tuning, deal.speed);
    World start = course_entry(deal, &paced, row);
    Solution solution = chunk_solve(deal.chunk, &paced, &start, NULL);
    bool found = solution.found;
    if (!found) {
        error_set(error, deal.chunk->level.origin.file, 0,
                  "no way found from the %s row at speed %d: he got as far as column %d of the %s "
                  "row; ease what follows, or change the tier",
                  ROW_NAMES[row], deal.speed, (int)solution.progress.at.x,
                  ROW_NAMES[solution.progress.row]);
    }
    solution_free(&solution);
    return found;
}

bool chunk_prove_at(Deal deal, const Tuning *tuning, Error *error) {
    return prove_from(deal, ROW_BACK, tuning, error) &&
           prove_from(deal, ROW_MIDDLE, tuning, error) &&
           prove_from(deal, ROW_FRONT, tuning, error);
}

bool chunk_prove(const Chunk *chunk, const Tuning *tuning, Error *error) {
    for (int speed = chunk->speeds.slowest; speed <= chunk->speeds.fastest; speed++) {
        if (!chunk_prove_at((Deal){chunk, speed}, tuning, error)) {
            return false;
        }
    }
    return true;
}
