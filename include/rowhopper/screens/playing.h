// The screen on which a level or an endless course is played. It runs the ticks, reloads a level
// when it is saved, and has a menu opened over itself when play is paused or the run is over.
#pragma once

#include "rowhopper/game/ghost.h"
#include "rowhopper/game/playthrough.h"
#include "rowhopper/screens/dev_tools.h"
#include "rowhopper/screens/play_scene.h"

typedef struct Playing Playing;

// {0} is an endless run, on a new course every time. The texts are copied.
typedef struct {
    PlaySource source;  // a run on chosen chunks sets no record
    const char *record; // a file to write the finished run to, or the best of several endless runs
    Campaign
        *campaign; // that the level is played in, and that outlives it; NULL for the game's own
    bool time_trial;
    int day; // a daily course's date, as 20261225, which is also its seed
    bool has_seed;
    uint64_t seed;
    bool is_preview; // no cutscene plays by itself
    bool is_credits; // nothing of the run is measured or saved
} PlayDef;

// Pushes the menu that suits the run: pause, or what follows its end.
typedef void PlayMenuOpener(App *app, Playing *playing);

// A word under the score, for a moment.
typedef struct {
    char text[48];
    double age; // seconds
} ScorePopup;

// The menus over it may read it, but change it only through the functions below.
struct Playing {
    Screen screen;
    const struct PlayMode *mode;
    PlayMenuOpener *open_menu;
    PlayScene *scene;
    Playthrough play;
    Ghost ghost;
    Clock clock;
    DevTools tools;
    bool time_trial;
    bool waiting;     // for the first input, with the world and the clock stopped
    double age;       // seconds since the title card appeared
    double since_end; // seconds since the run ended

    Path record; // "" for none
    bool has_recorded;
    bool record_failed; // the run that has ended could not be written
    int64_t recorded_score;

    struct {
        Path path;
        StageOptions options; // its `solid` points into play.setup
        Watch watch;
        LevelId id;
        Campaign *campaign;
        int campaign_index; // NO_LEVEL for a level that is not in it, and for an endless run
        int next_index;     // once the run is over: where play goes on, as campaign_after
        int split;          // the checkpoint reached last, or NO_THING
        Results results;    // once the run is over
        bool cutscene_is_due[CUTSCENE_TIMES];
    } level;
    struct {
        int day;
        bool keeps_seed;
        int best;          // the score to beat, or 0
        int score;         // after the last tick
        EndlessRun ended;  // the last run that ended
        Standing standing; // of that run
        ScorePopup popup;
    } endless;
};

// Pushes it. If the level or the chunks do not load it is NULL, and a notice says why.
Playing *playing_open(App *app, const PlayDef *def, PlayMenuOpener *open_menu);

// Each closes the screens above it, and play goes on.
void playing_retry(Playing *playing, App *app); // from the checkpoint
void playing_restart(Playing *playing, App *app, bool time_trial);
// Restarts the level as if for the first time, with its cutscenes.
void playing_retell(Playing *playing, App *app);
// Shows one cutscene now, whatever the player has done.
void playing_preview(Playing *playing, App *app, CutsceneTime time);
// Closes it along with the screens above.
void playing_leave(Playing *playing, App *app);
