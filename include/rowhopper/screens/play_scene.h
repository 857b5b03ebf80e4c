// A level, or the chunks of an endless course, loaded with all that it takes to play and show it.
#pragma once

#include "rowhopper/cutscene/cutscene.h"
#include "rowhopper/game/watch.h"
#include "rowhopper/replay/run.h"
#include "rowhopper/screens/screen.h"
#include "rowhopper/view/hud.h"
#include "rowhopper/view/view.h"

// What to load. {0} is the endless course of the game's own chunks.
typedef struct {
    const char *level; // NULL for an endless course
    StageOptions options;
    char *const *chunks; // maps, or folders of them, to use in place of the game's own chunks
    int chunk_count;
} PlaySource;

// It stays where it was allocated, because the View and every Run point into it.
typedef struct {
    Playfield field; // points at the stage or at the chunk set
    Level level;
    Stage stage;
    ChunkSet chunk_set;
    Cutscene cutscenes[CUTSCENE_TIMES];
    View *view;
    Assets *own_assets;       // NULL unless the level has art of its own
    const Manifest *manifest; // that has its music; NULL on a course
    const char *music;        // as of the last tick shown
} PlayScene;

// NULL if the level or one of its images is at fault. A chunk at fault is reported and left out,
// and the result is NULL only if that leaves no course. Either way `watch`, unless NULL, is set on
// the level's files.
PlayScene *play_scene_load(Assets *assets, PlaySource source, Watch *watch, Report *report);
void play_scene_free(PlayScene *scene);

// Shows the view the tick that the run has just made. `film_pose` is NULL except in a film.
void play_scene_tick(PlayScene *scene, const Run *run, const Events *events, const Pose *film_pose);

// Has the screen play the scene's music.
void play_scene_set_music(const PlayScene *scene, Screen *screen);

// The HUD as a run starts it off: with the clock in a level, and with the score on a course.
Hud hud_of_run(const Run *run);
