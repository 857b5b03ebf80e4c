#include "rowhopper/screens/play_scene.h"
#include "rowhopper/base/translate.h"

#include "rowhopper/assets/level_assets.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/standard_paths.h"
#include "rowhopper/sim/direction.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    PlayScene *scene;
    Assets *assets;
    Report *report;
} SceneLoader;

static bool load_art(const SceneLoader *loader, const Level *level, const Stage *stage) {
    View **view = &loader->scene->view;
    Error error;
    bool loaded = *view ? view_add_stage(*view, level, stage, &error)
                        : (*view = view_new(loader->scene->own_assets ? loader->scene->own_assets
                                                                      : loader->assets,
                                            level, stage, &error)) != NULL;
    if (!loaded) {
        report_add(loader->report, &error);
    }
    return loaded;
}

// A timeline's music comes first, then that of the hero's row, the level's, and its theme's.
static const char *level_music(const PlayScene *scene, const World *world) {
    const char *music = world ? world_music(&scene->stage, world) : NULL;
    music = music ? music
                  : level_row_music(&scene->level,
                                    world ? world->heroes[0].row : scene->stage.start_row);
    bool is_known = music && manifest_find(scene->manifest, "music", music);
    return is_known ? music : view_music(scene->view);
}

static bool load_level(const SceneLoader *loader, PlaySource source) {
    PlayScene *scene = loader->scene;
    if (!stage_load(&scene->stage, &scene->level, source.level, source.options, loader->report) ||
        !level_assets_load(&scene->own_assets, &scene->level, loader->report) ||
        !load_art(loader, &scene->level, &scene->stage)) {
        return false;
    }
    for (CutsceneTime time = CUTSCENE_BEFORE; time <= CUTSCENE_AFTER; time++) {
        if (!cutscene_read(&scene->cutscenes[time], time, &scene->level, &scene->stage,
                           loader->report)) {
            return false;
        }
    }
    scene->field.stage = &scene->stage;
    scene->manifest = assets_manifest(scene->own_assets ? scene->own_assets : loader->assets);
    scene->music = level_music(scene, NULL);
    return true;
}

static bool load_chunk_art(void *loader, const Chunk *chunk) {
    return load_art(loader, &chunk->level, &chunk->stage);
}

static bool is_opening(void *context, const Chunk *chunk) {
    (void)context;
    return chunk->tier == OPENING_TIER;
}

static bool load_course(SceneLoader *loader, PlaySource source) {
    ChunkSet *chunk_set = &loader->scene->chunk_set;
    Path shipped = paths_shipped("levels/chunks");
    chunk_set_add(chunk_set, shipped.text, loader->report);
    // Chosen chunks borrow the game's openings. Faults in its other chunks then do not matter.
    if (source.chunk_count > 0) {
        report_free(loader->report);
        chunk_set_filter(chunk_set, is_opening, NULL);
    }
    for (int i = 0; i < source.chunk_count; i++) {
        chunk_set_add(chunk_set, source.chunks[i], loader->report);
    }
    chunk_set_filter(chunk_set, load_chunk_art, loader);
    if (!chunk_set_is_playable(chunk_set)) {
        report_error(loader->report, source.chunk_count > 0 ? source.chunks[0] : shipped.text, 0,
                     "no chunk to make a course of; it takes a sound map of tier 1 to %d",
                     HARDEST_TIER);
        return false;
    }
    loader->scene->field.chunk_set = chunk_set;
    loader->scene->music = "endless";
    return true;
}

PlayScene *play_scene_load(Assets *assets, PlaySource source, Watch *watch, Report *report) {
    PlayScene *scene = memory_new(1, sizeof *scene);
    SceneLoader loader = {scene, assets, report};
    bool loaded = source.level ? load_level(&loader, source) : load_course(&loader, source);
    if (watch) {
        watch_level(watch, &scene->level);
    }
    if (!loaded) {
        play_scene_free(scene);
        return NULL;
    }
    return scene;
}

void play_scene_free(PlayScene *scene) {
    view_free(scene->view);
    assets_free(scene->own_assets);
    cutscene_free(&scene->cutscenes[CUTSCENE_BEFORE]);
    cutscene_free(&scene->cutscenes[CUTSCENE_AFTER]);
    chunk_set_free(&scene->chunk_set);
    stage_free(&scene->stage);
    level_free(&scene->level);
    free(scene);
}

void play_scene_tick(PlayScene *scene, const Run *run, const Events *events,
                     const Pose *film_pose) {
    if (run_shift(run) != 0) {
        view_rebase(scene->view, vec(-run_shift(run), 0));
    }
    if (!run_is_endless(run)) {
        scene->music = level_music(scene, run_world(run));
    }
    Scene now = run_scene(run);
    if (film_pose) {
        view_tick_pose(scene->view, &now, *film_pose);
    } else {
        view_tick(scene->view, &now, events);
    }
}

void play_scene_set_music(const PlayScene *scene, Screen *screen) {
    screen->music = scene->music;
    screen->manifest = scene->manifest;
}

Hud hud_of_run(const Run *run) {
    Scene now = run_scene(run);
    Hud hud = hud_of(now.stages[now.live].stage, now.tuning, run_world(run));
    if (run_is_endless(run)) {
        hud.seconds = -1;
        snprintf(hud.headline, sizeof hud.headline, "%d", course_score(&run->course));
        snprintf(hud.note, sizeof hud.note, tr_format("%d tiles"), run->course.distance);
    }
    return hud;
}
