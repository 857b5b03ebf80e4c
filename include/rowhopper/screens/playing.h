// The screen on which a level is played. It opens pause and results over itself, reloads the level
// when it is saved, and saves progress at the exit.
//
//     playing_open(app, &(PlayDef){.path = app->campaign.levels[i].path.text});
#pragma once

#include "rowhopper/game/playthrough.h"
#include "rowhopper/screens/app.h"
#include "rowhopper/sim/stage_build.h"

typedef struct Playing Playing;

// All but the path may be left out. The texts are copied.
typedef struct {
    const char *path;
    bool time_trial;
    StageOptions options;
    const char *record; // a file to write the run to, at the exit or on leaving
} PlayDef;

// Pushes it. If the level does not load it is NULL, and a notice says why.
Playing *playing_open(App *app, const PlayDef *def);

// What pause and results need to know.
typedef struct {
    Path path;
    LevelId id;
    int campaign_index; // NO_LEVEL for any other level
    bool time_trial;
    const Stage *stage;
    const Playthrough *play;
    Results results; // once play->world.finished
} PlayStatus;

const PlayStatus *playing_status(const Playing *playing);

// Each closes the screens above it, and play goes on.
void playing_resume(Playing *playing, App *app);
void playing_retry(Playing *playing, App *app); // from the checkpoint
void playing_restart(Playing *playing, App *app, bool time_trial);
// Closes it along with the screens above. For the next level, follow with playing_open.
void playing_leave(Playing *playing, App *app);

// The screens that it opens over itself.
void pause_open(App *app, Playing *playing);
void results_open(App *app, Playing *playing);
