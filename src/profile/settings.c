#include "rowhopper/profile/settings.h"

#define AT(member) offsetof(Settings, member)
#define FLAG(key, member, fallback, help)                                                          \
    { key, AT(member), fallback, 0, 1, "", help, PARAM_FLAG }
#define PERCENT(key, member, fallback, min, max, help)                                             \
    { key, AT(member), fallback, min, max, "%", help, PARAM_WHOLE }

static const char *const GRAB_MODES[] = {"hold", "toggle", NULL};
static const char *const SCALINGS[] = {"whole", "fitted", NULL};

static const Param CONTROLS[] = {
    PERCENT("dead_zone", controls.dead_zone, 25, 5, 60, "How far a stick tilts before it counts"),
    {"grab", AT(controls.grab), GRAB_HOLD, 0, 1, "",
     "Hold the button to grab, or press it once to grab and again to let go", PARAM_CHOICE,
     GRAB_MODES},
    PERCENT("rumble", controls.rumble, 100, 0, 100, "How hard the gamepad shakes"),
};

static const Param VIDEO[] = {
    FLAG("fullscreen", video.fullscreen, 0, "Fill the display. Alt+Enter does this anywhere"),
    {"scaling", AT(video.scaling), SCALING_WHOLE, 0, 1, "",
     "Whole keeps every pixel the same size; fitted fills the window", PARAM_CHOICE, SCALINGS},
    FLAG("vsync", video.vsync, 1, "Wait for the display, so that the picture never tears"),
    FLAG("widening", video.widening, 1, "Show a little more of the level at speed"),
    FLAG("timer", video.timer, 0, "Show the clock in every run, not only in time trials"),
};

static const Param AUDIO[] = {
    PERCENT("master", audio.master, 100, 0, 100, "The volume of everything"),
    PERCENT("music", audio.music, 70, 0, 100, "The volume of the music"),
    PERCENT("effects", audio.effects, 100, 0, 100, "The volume of jumps, coins and menus"),
};

static const Param ASSISTS[] = {
    PERCENT("game_speed", assists.speed, 100, 50, 100, "Slow the whole game down"),
    FLAG("invincible", assists.invincible, 0, "Spikes, saws and enemies cannot hurt you"),
    FLAG("endless_stamina", assists.endless_stamina, 0, "Climb for as long as you like"),
    {"extra_dashes", AT(assists.extra_dashes), 0, 0, 3, "", "More dashes before you must land",
     PARAM_WHOLE},
    FLAG("level_skipping", assists.skipping, 0, "Put \"Skip level\" in the pause menu"),
    FLAG("high_contrast", assists.high_contrast, 0, "Make the three rows easier to tell apart"),
    FLAG("screen_shake", assists.shake, 1, "Shake the picture on hard landings and power-ups"),
    FLAG("flashes", assists.flashes, 1, "Flash the picture on near misses and hits"),
};

static const struct {
    const char *name;
    ParamList params;
} SECTIONS[SECTION_COUNT] = {
    [SECTION_CONTROLS] = {"controls", PARAM_LIST(CONTROLS)},
    [SECTION_VIDEO] = {"video", PARAM_LIST(VIDEO)},
    [SECTION_AUDIO] = {"audio", PARAM_LIST(AUDIO)},
    [SECTION_ASSISTS] = {"assists", PARAM_LIST(ASSISTS)},
};

const char *settings_section_name(SettingsSection section) {
    return SECTIONS[section].name;
}

ParamList settings_params(SettingsSection section) {
    return SECTIONS[section].params;
}

Settings settings_defaults(void) {
    Settings settings = {0};
    for (SettingsSection section = 0; section < SECTION_COUNT; section++) {
        params_reset(SECTIONS[section].params, &settings);
    }
    bindings_reset(&settings.bindings, DEVICE_KEYBOARD, LAYOUT_DEFAULT);
    bindings_reset(&settings.bindings, DEVICE_PAD, LAYOUT_DEFAULT);
    return settings;
}

bool settings_are_assisted(const Settings *settings) {
    return settings->assists.speed < 100 || settings->assists.invincible ||
           settings->assists.endless_stamina || settings->assists.extra_dashes;
}

void settings_assist(const Settings *settings, Tuning *tuning) {
    tuning->assist.invincible = settings->assists.invincible;
    tuning->assist.endless_stamina = settings->assists.endless_stamina;
    tuning->assist.extra_dashes = settings->assists.extra_dashes;
}
