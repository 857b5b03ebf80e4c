// One tick, averaged over the campaign's proofs, against a bare cpSpaceStep with a resting capsule.
#include "bench.h"

#include "rowhopper/base/file.h"
#include "rowhopper/replay/replay.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/sim/tick.h"

#include <chipmunk/chipmunk.h>
#include <stdio.h>

enum { ROUNDS = 7 };

static double time_bare_steps(int steps) {
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, -80));
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(body, cpv(0.3, 0.875));
    cpShape *floor = cpSegmentShapeNew(cpSpaceGetStaticBody(space), cpv(-50, 0), cpv(50, 0), 0);
    cpShape *capsule = cpSegmentShapeNew(body, cpv(0, -0.5), cpv(0, 0.5), 0.375);
    cpSpaceAddShape(space, floor);
    cpSpaceAddShape(space, capsule);
    double start = bench_seconds();
    for (int i = 0; i < steps; i++) {
        cpSpaceStep(space, TICK_SECONDS);
    }
    double seconds = bench_seconds() - start;
    cpSpaceFree(space);
    cpShapeFree(floor);
    cpShapeFree(capsule);
    cpBodyFree(body);
    return seconds;
}

static double time_proof(const Stage *stage, const Replay *proof) {
    Physics *physics = world_physics_new(stage);
    World world;
    Events events;
    world_init(&world, stage);
    double start = bench_seconds();
    for (int i = 0; i < proof->tick_count; i++) {
        world_step(stage, &proof->setup.tuning, physics, &world, &proof->ticks[i].input, &events);
    }
    double seconds = bench_seconds() - start;
    physics_free(physics);
    Error error;
    bench_require(world.finished || error_set(&error, stage->title, 0, "its proof is out of date"),
                  &error);
    return seconds;
}

int main(void) {
    PathList levels = folder_list(SOURCE_DIR "/levels/campaign", ".tmx");
    double ticks = 0, ours = 0, bare = 0;
    for (int i = 0; i < levels.count; i++) {
        Stage stage;
        Level level;
        Replay proof;
        Report report = {0};
        Error error;
        bool loaded = stage_load(&stage, &level, levels.paths[i].text, (StageOptions){0}, &report);
        bench_require(loaded, report_first_error(&report));
        char path[sizeof(Path) * 2];
        snprintf(path, sizeof path, SOURCE_DIR "/levels/proofs/%s.replay",
                 path_stem(levels.paths[i].text).text);
        bench_require(replay_read(&proof, path, &error), &error);

        // Taken in turns, and the best of each, so that a busy moment counts against neither.
        double best = INFINITY, best_bare = INFINITY;
        for (int round = 0; round < ROUNDS; round++) {
            best = lesser(best, time_proof(&stage, &proof));
            best_bare = lesser(best_bare, time_bare_steps(proof.tick_count));
        }
        printf("%-24s %5.2f us a tick\n", stage.title, best / proof.tick_count * 1e6);
        ticks += proof.tick_count;
        ours += best;
        bare += best_bare;
        replay_free(&proof);
        report_free(&report);
        level_free(&level);
        stage_free(&stage);
    }
    bench_print_ratio("tick", ours / ticks * 1e6, bare / ticks * 1e6, "us", 10);
    free(levels.paths);
    return 0;
}
