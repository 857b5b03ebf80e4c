// What assessing each campaign level costs, or each level named. The targets are for two cores.
#include "bench.h"

#include "rowhopper/base/file.h"
#include "rowhopper/replay/recorder.h"
#include "rowhopper/solver/assess.h"
#include "rowhopper/view/run_framing.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum { CORES = 2, TARGET_SECONDS = 30, TARGET_MIB = 512 };

static double wall_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

// A campaign level is assessed from its proof, as levels/proofs/assess does.
static Script proof_of(const char *level) {
    Path path = path_printf("%s/levels/proofs/%s.replay", SOURCE_DIR, path_stem(level).text);
    if (!file_exists(path.text)) {
        return (Script){0};
    }
    Replay proof;
    Error error;
    bench_require(replay_read(&proof, path.text, &error), &error);
    Script script = replay_script(&proof);
    replay_free(&proof);
    return script;
}

static void measure(const char *path) {
    Stage stage;
    Level level;
    Report report = {0};
    bool is_loaded = stage_load(&stage, &level, path, (StageOptions){0}, &report);
    bench_require(is_loaded, report_first_error(&report));
    Tuning tuning = tuning_defaults();
    Script hint = proof_of(path);
    double cpu = bench_seconds(), wall = wall_seconds();
    Assessment found = assess(&(AssessDef){
        {&stage, &tuning, .hint = &hint}, DEFAULT_ERROR_SECONDS, frame_run, .threads = CORES});
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%-28s %5.1f %5.1f %5ld %7.1f %5d %6d %6d %7.2f\n", path_stem(path).text,
           bench_seconds() - cpu, wall_seconds() - wall, usage.ru_maxrss / 1024, found.ticks / 1e6,
           found.trap_count, found.unseen_count, assessment_window(&found), found.expected_deaths);
    fflush(stdout);
    assessment_free(&found);
    script_free(&hint);
    report_free(&report);
    level_free(&level);
    stage_free(&stage);
}

int main(int argc, char **argv) {
    printf("Targets: %d s on %d cores, and %d MiB. Memory is the peak so far.\n", TARGET_SECONDS,
           CORES, TARGET_MIB);
    printf("%-28s %5s %5s %5s %7s %5s %6s %6s %7s\n", "Level", "CPU s", "s", "MiB", "M ticks",
           "Traps", "Unseen", "Window", "Deaths");
    PathList campaign =
        argc > 1 ? (PathList){0} : folder_list(SOURCE_DIR "/levels/campaign", ".tmx");
    for (int i = 0; i < campaign.count; i++) {
        measure(campaign.paths[i].text);
    }
    for (int i = 1; i < argc; i++) {
        measure(argv[i]);
    }
    free(campaign.paths);
    return 0;
}
