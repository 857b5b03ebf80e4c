#include "proof_run.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"

static PathList campaign_files(const char *levels) {
    return folder_list(path_join(levels, "campaign").text, ".tmx");
}

int proof_count(const char *levels) {
    PathList files = campaign_files(levels);
    free(files.paths);
    return files.count;
}

ProofRun *proof_open(const char *levels, int index) {
    PathList files = campaign_files(levels);
    ProofRun *run = memory_new(1, sizeof *run);
    run->level_file = files.paths[index];
    free(files.paths);
    run->fixture = fixture_open_file(run->level_file.text, NULL);
    Path proof = path_printf("%s/proofs/%s.replay", levels, path_stem(run->level_file.text).text);
    Error error;
    assert_true(replay_read(&run->replay, proof.text, &error));
    playback_open(&run->playback, &run->replay, (Playfield){&run->fixture->stage});
    run->fixture->tuning = run->replay.setup.tuning;
    return run;
}

void proof_close(ProofRun *run) {
    playback_close(&run->playback);
    replay_free(&run->replay);
    fixture_close(run->fixture);
    free(run);
}

bool proof_step(ProofRun *run) {
    ViewFixture *fixture = run->fixture;
    Events events;
    if (!playback_step(&run->playback, &events)) {
        return false;
    }
    fixture->before = fixture->world;
    fixture->world = run->playback.run.level.world;
    Scene scene = fixture_scene(fixture);
    view_tick(fixture->view, &scene, &events);
    return true;
}
