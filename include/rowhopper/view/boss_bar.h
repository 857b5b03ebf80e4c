// A boss's name and health, at the top of the canvas.
#pragma once

#include "rowhopper/assets/assets.h"
#include "rowhopper/sim/world.h"

typedef struct {
    const char *title; // NULL hides its bar
    int health, full_health;
    double flash; // of the notch that it has just lost, from 1 down to 0
} HudBoss;

// It has no title unless he is fighting a boss.
HudBoss boss_bar_of(const Stage *stage, const World *world);
void boss_bar_draw(Canvas *canvas, const Assets *assets, const HudBoss *boss);
