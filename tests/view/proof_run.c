#include "proof_run.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"

#include <stdio.h>

static PathList campaign_files(void) {
    return folder_list(SOURCE_DIR "/levels/campaign", ".tmx");
}

int proof_count(void) {
    PathList files = campaign_files();
    free(files.paths);
    return files.count;
}

ProofRun *proof_open(int index) {
    PathList files = campaign_files();
    ProofRun *run = memory_new(1, sizeof *run);
    run->level_file = files.paths[index];
    free(files.paths);
    run->fixture = fixture_open_file(run->level_file.text, NULL);
    Path proof;
    snprintf(proof.text, sizeof proof.text, SOURCE_DIR "/levels/proofs/%s.replay",
             path_stem(run->level_file.text).text);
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
