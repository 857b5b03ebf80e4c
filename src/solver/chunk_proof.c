#include "rowhopper/solver/chunk_proof.h"

enum { MAX_TICKS = 2000000 };

static GoalStatus judge(void *context, const World *world, const Events *events) {
    const Hero *hero = &world->heroes[0];
    if (course_blocks(hero) || events_have(events, EVENT_SHIELD_BREAK)) {
        return GOAL_LOST;
    }
    if (hero->at.x < ((const Terrain *)context)->width) {
        return GOAL_NOT_YET;
    }
    bool is_settled = hero->state == STATE_RUN && hero->timers[TIMER_HOP] == 0;
    return is_settled ? GOAL_REACHED : GOAL_LOST;
}

SolverDef chunk_solver_def(const Chunk *chunk, const Tuning *tuning, const World *start) {
    int width = chunk->stage.terrain.width;
    return (SolverDef){
        .stage = &chunk->stage,
        .tuning = tuning,
        .start = start,
        .judge = judge,
        .toward = {width, CHUNK_FLOOR, width + 1, CHUNK_FLOOR + 1},
        .no_steering = true,
        .hold_ticks = CHUNK_HOLD_TICKS,
        .max_ticks = MAX_TICKS,
        .context = (void *)&chunk->stage.terrain,
    };
}

Solution chunk_solve(const Chunk *chunk, const Tuning *tuning, const World *start,
                     const Script *hint) {
    SolverDef def = chunk_solver_def(chunk, tuning, start);
    def.hint = hint;
    return solve(&def);
}

static bool prove_from(ChunkPick pick, Row row, const Tuning *tuning, Error *error) {
    Tuning paced = course_tuning(tuning, pick.speed);
    World start = course_entry(pick, &paced, row);
    Solution solution = chunk_solve(pick.chunk, &paced, &start, NULL);
    bool found = solution.found;
    if (!found) {
        error_set(error, pick.chunk->level.origin.file, 0,
                  "no way found from the %s row at speed %d: he got as far as column %d of the %s "
                  "row; ease what follows, or change the tier",
                  ROW_NAMES[row], pick.speed, (int)solution.progress.at.x,
                  ROW_NAMES[solution.progress.row]);
    }
    solution_free(&solution);
    return found;
}

bool chunk_prove_at(ChunkPick pick, const Tuning *tuning, Error *error) {
    return prove_from(pick, ROW_BACK, tuning, error) &&
           prove_from(pick, ROW_MIDDLE, tuning, error) &&
           prove_from(pick, ROW_FRONT, tuning, error);
}

bool chunk_prove(const Chunk *chunk, const Tuning *tuning, Error *error) {
    for (int speed = chunk->speeds.slowest; speed <= chunk->speeds.fastest; speed++) {
        if (!chunk_prove_at((ChunkPick){chunk, speed}, tuning, error)) {
            return false;
        }
    }
    return true;
}
