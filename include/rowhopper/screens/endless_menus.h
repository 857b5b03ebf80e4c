// The menus round an endless run. They know nothing of its rules.
#pragma once

#include "rowhopper/screens/app.h"

// Pushes a run's screen. `day` is that of the daily course, as 20261225, or 0 for a random one.
typedef void EndlessStarter(App *app, int day);

void endless_menu_open(App *app, EndlessStarter *start);

// A run's screen, as the menus over it see it.
typedef struct {
    Screen *screen;
    void (*restart)(Screen *screen, App *app); // it is on top again by then
} EndlessScreen;

void endless_pause_open(App *app, EndlessScreen under);
// `place` is what profile_record_run gave, or 0.
void game_over_open(App *app, EndlessScreen under, const EndlessRun *run, int day, int place);

// The local date, as 20261225.
int date_today(void);
