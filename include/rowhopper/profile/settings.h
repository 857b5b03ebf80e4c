// What the options screens change. Each number is a Param, and each member struct a section of
// settings.ini.
#pragma once

#include "rowhopper/profile/bindings.h"
#include "rowhopper/sim/tuning.h"

typedef enum { SCALING_WHOLE, SCALING_FITTED } Scaling;
typedef enum { GRAB_HOLD, GRAB_TOGGLE } GrabMode;

// Volumes, the dead zone, rumble and speed are percentages.
typedef struct {
    struct {
        double fullscreen, scaling, vsync, widening, timer;
    } video;
    struct {
        double master, music, effects;
    } audio;
    struct {
        double dead_zone, grab, rumble;
    } controls;
    struct {
        double speed, invincible, endless_stamina, extra_dashes, skipping;
        double high_contrast, shake, flashes;
    } assists;
    Bindings bindings;
} Settings;

typedef enum {
    SECTION_CONTROLS,
    SECTION_VIDEO,
    SECTION_AUDIO,
    SECTION_ASSISTS,
    SECTION_COUNT
} SettingsSection;

const char *settings_section_name(SettingsSection section);
// Offsets are into Settings.
ParamList settings_params(SettingsSection section);

Settings settings_defaults(void);

// Whether they make play easier, so that times are kept apart. Changes to the picture do not count.
bool settings_are_assisted(const Settings *settings);
// Copies the assists that the simulation knows of into a tuning.
void settings_assist(const Settings *settings, Tuning *tuning);
