#include "rowhopper/solver/assess.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/solver/chunk_proof.h"
#include "timing/sections.h"
#include "timing/sight.h"
#include "traps/traps.h"

#include <assert.h>

enum { SOLVING_TICKS = 8000000 };

typedef struct {
    Guide *guide; // NULL if there is no way through
    SolverProgress progress;
} FirstRun;

static void find_first_run(Worker *worker, void *context, int index) {
    (void)index;
    FirstRun *run = context;
    const SolverDef *def = &worker->assessor->search;
    Solution solution = worker_search(
        worker, (SearchRequest){def->start, def->max_ticks > 0 ? def->max_ticks : SOLVING_TICKS,
                                .hint = def->hint, .smooths = true, .is_plain = true});
    run->progress = solution.progress;
    run->guide = solution.found ? guide_new(worker, def->start, &solution.script) : NULL;
    solution_free(&solution);
}

Assessment assess(const AssessDef *def) {
    assert(def->search.stage && def->search.tuning && !def->search.gems);
    Assessor *assessor = assessor_new(def);
    FirstRun run = {0};
    assessor_run(assessor, 1, find_first_run, &run);
    Assessment assessment = {{run.progress.at, run.progress.row}, run.guide != NULL};
    const Terrain *terrain = &def->search.stage->terrain;
    ReachMap trapped = reach_map_new(terrain->width, terrain->height);
    if (run.guide && !def->skips_traps) {
        find_traps(assessor, run.guide, run.progress.ticks, &assessment, &trapped);
    }
    if (run.guide && !def->skips_timing) {
        measure_sections(assessor, run.guide, &trapped, &assessment);
    }
    assessment.is_cut_short = assessor->is_stopped;
    assessment.ticks = assessor->ticks;
    reach_map_free(&trapped);
    guide_free(run.guide);
    assessor_free(assessor);
    return assessment;
}

static void add_chunk_run(Assessment *all, const Assessment *run, int speed) {
    if (all->has_way && !run->has_way) {
        all->has_way = false;
        all->furthest = run->furthest;
    }
    for (int i = 0; i < run->section_count; i++) {
        *APPEND(all->sections, all->section_count) = run->sections[i];
        all->sections[all->section_count - 1].speed = speed;
    }
    for (int i = 0; i < run->unseen_count; i++) {
        add_unseen(&all->unseen, &all->unseen_count, run->unseen[i]);
    }
    for (int i = 0; i < run->death_count; i++) {
        *APPEND(all->deaths, all->death_count) = run->deaths[i];
    }
    all->expected_deaths += run->expected_deaths;
    all->is_cut_short = run->is_cut_short;
    all->unmeasured += run->unmeasured;
    all->ticks += run->ticks;
}

Assessment assess_chunk(const Chunk *chunk, const AssessDef *def) {
    Assessment all = {.has_way = true};
    int runs = chunk->speeds.slowest == chunk->speeds.fastest ? ROW_COUNT : 2 * ROW_COUNT;
    for (int i = 0; i < runs && !all.is_cut_short; i++) {
        ChunkPick pick = {chunk, i < ROW_COUNT ? chunk->speeds.slowest : chunk->speeds.fastest};
        Tuning paced = course_tuning(def->search.tuning, pick.speed);
        World start = course_entry(pick, &paced, (Row)(i % ROW_COUNT));
        AssessDef own = *def;
        own.search = chunk_solver_def(chunk, &paced, &start);
        own.skips_traps = true;
        Assessment run = assess(&own);
        add_chunk_run(&all, &run, pick.speed);
        assessment_free(&run);
    }
    all.expected_deaths /= runs;
    for (int i = 0; i < all.death_count; i++) {
        all.deaths[i].share /= runs;
    }
    return all;
}
