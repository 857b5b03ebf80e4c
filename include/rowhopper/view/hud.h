// Coins, gems, time and power-ups, along the top of the canvas.
#pragma once

#include "rowhopper/assets/assets.h"
#include "rowhopper/sim/world.h"
#include "rowhopper/view/boss_bar.h"

typedef struct {
    const char *sprite;
    double left; // the share of its time that remains
} HudPowerUp;

typedef struct {
    int coins;
    int gem_count;
    unsigned gems;  // bit N is set if gem N is in hand
    double seconds; // negative hides the clock
    HudPowerUp power_ups[POWER_COUNT];
    int power_up_count;
    double depth;      // of the hero, for the row gauge; negative hides it
    bool names_times;  // beside that gauge
    char headline[48]; // at the top centre, large: a score, say
    char note[64];     // under the clock: a split or a distance, say
    Colour note_colour;
    HudBoss boss;
} Hud;

// The HUD of an ordinary level. Another mode may change its fields before drawing it.
Hud hud_of(const Stage *stage, const Tuning *tuning, const World *world);
void hud_draw(Canvas *canvas, const Assets *assets, const Hud *hud);
