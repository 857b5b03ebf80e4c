// The words that levels, traces and the manifest use.
#include "rowhopper/base/text.h"
#include "rowhopper/sim/events.h"
#include "rowhopper/sim/hero.h"
#include "rowhopper/sim/thing_state.h"

const char *const ABILITY_NAMES[ABILITY_COUNT] = {
    "hop", "jump", "slide", "dash", "wall_run", "climb", "wall_jump", "attack",
};

const char *const STATE_NAMES[STATE_COUNT] = {
    "idle", "run", "jump", "fall", "slide", "dash", "wall_run", "climb", "attack", "dead",
};

const char *const TIMER_NAMES[TIMER_COUNT] = {
    "jump press", "dash press", "slide press",   "attack press", "hop press",  "hop",
    "coyote",     "lift",       "dash cooldown", "forced steer", "climb jump", "mantle",
    "lost grip",  "lost face",  "drop",          "safe",         "float",
};

const char *const POWER_NAMES[POWER_COUNT] = {"magnet", "shield", "multiplier"};

const char *const EVENT_NAMES[EVENT_COUNT] = {
    "jump",      "land",      "hop",   "blocked", "turn",   "bonk",    "slide",      "dash",
    "wall_run",  "wall_jump", "grab",  "mantle",  "attack", "die",     "respawn",    "checkpoint",
    "finish",    "coin",      "gem",   "refill",  "magnet", "shield",  "multiplier", "shield_break",
    "near_miss", "switch",    "door",  "spring",  "crack",  "crumble", "smash",      "rumble",
    "stomp",     "defeat",    "tell",  "leap",    "spit",   "damage",  "deflect",    "key",
    "unlock",    "quake",     "speak", "motor",   "gust",   "skid",    "break",      "secret",
    "creak",     "clunk",     "roll",  "warn",    "slam",   "roar",    "blast",      "ripple",
};

bool ability_parse(const char *name, Ability *ability) {
    for (int i = 0; i < ABILITY_COUNT; i++) {
        if (text_same_ignoring_case(name, ABILITY_NAMES[i])) {
            *ability = (Ability)i;
            return true;
        }
    }
    return false;
}
