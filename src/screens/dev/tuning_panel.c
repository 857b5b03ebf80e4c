// What keys, the mouse and the pad do to the tuning panel.
#include "tuning_panel_layout.h"

#include "rowhopper/base/standard_paths.h"
#include "rowhopper/game/tuning_save.h"

#include <string.h>

static const double FIRST_REPEAT_SECONDS = 0.35, NEXT_REPEAT_SECONDS = 0.08;

// A round number near a twentieth of the default, so that steps suit 0.05 and 150 alike.
static double step_of(const Param *param) {
    if (param->type != PARAM_NUMBER) {
        return 1;
    }
    double size = param->fallback != 0 ? fabs(param->fallback) : (param->max - param->min) / 5;
    double decade = pow(10, floor(log10(size / 20)));
    return size / 20 >= 5 * decade ? 5 * decade : decade;
}

static void set_value(TuningPanel *panel, App *app, double value) {
    const Param *param = chosen(panel);
    value = clamp(round(value * 1e6) / 1e6, param->min, param->max); // 0.3, not 0.30000000000000004
    panel->unsaved |= value != param_get(param, &app->tuning);
    param_set(param, &app->tuning, value);
}

static void nudge(TuningPanel *panel, App *app, int steps) {
    const Param *param = chosen(panel);
    set_value(panel, app, param_get(param, &app->tuning) + steps * step_of(param));
}

static void turn_section(TuningPanel *panel, int by) {
    int count = tuning_section_count();
    panel->section = (panel->section + by + count) % count;
    panel->row = 0;
}

static void move_row(TuningPanel *panel, int by) {
    panel->row += by;
    if (panel->row < 0) {
        turn_section(panel, -1);
        panel->row = params_of(panel).count - 1;
    } else if (panel->row == params_of(panel).count) {
        turn_section(panel, 1);
    }
}

static void save(TuningPanel *panel, App *app) {
    Error error;
    Path before = app->tuning_file;
    if (!tuning_save(&app->tuning, &app->tuning_file, paths_shipped("data").text,
                     app->profile.folder.text, &error)) {
        app_complain(app, &error);
        return;
    }
    panel->unsaved = false;
    watch_file(&app->tuning_watch, app->tuning_file.text); // so that our own save causes no reload
    app_report_reload(app, RELOAD_TUNING, &(Report){0});
    if (strcmp(before.text, app->tuning_file.text) == 0) {
        app_notice(app, "Saved %s", app->tuning_file.text);
    } else {
        app_notice(app, "Saved. Next time, play with --tuning %s", app->tuning_file.text);
    }
}

static void take_key(TuningPanel *panel, App *app, SDL_Keysym key) {
    SDL_Scancode code = key.scancode;
    bool shift = key.mod & KMOD_SHIFT;
    if (code == SDL_SCANCODE_TAB) {
        turn_section(panel, shift ? -1 : 1);
    } else if (code == SDL_SCANCODE_LEFTBRACKET || code == SDL_SCANCODE_PAGEUP) {
        move_row(panel, -1);
    } else if (code == SDL_SCANCODE_RIGHTBRACKET || code == SDL_SCANCODE_PAGEDOWN) {
        move_row(panel, 1);
    } else if (code == SDL_SCANCODE_MINUS || code == SDL_SCANCODE_KP_MINUS) {
        nudge(panel, app, shift ? -10 : -1);
    } else if (code == SDL_SCANCODE_EQUALS || code == SDL_SCANCODE_KP_PLUS) {
        nudge(panel, app, shift ? 10 : 1);
    } else if (code == SDL_SCANCODE_BACKSPACE) {
        set_value(panel, app, chosen(panel)->fallback);
    } else if (code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER) {
        save(panel, app);
    }
}

static void drag_to(TuningPanel *panel, App *app, int x) {
    const Param *param = chosen(panel);
    double value =
        lerp(param->min, bar_end(param), clamp((double)(x - BAR_LEFT) / BAR_WIDTH, 0, 1));
    set_value(panel, app, round(value / step_of(param)) * step_of(param));
}

static void take_click(TuningPanel *panel, App *app, int x, int y) {
    int count = params_of(panel).count;
    if (rect_holds((Rect){LEFT, TOP, WIDTH, ROWS_TOP - TOP}, x, y)) {
        turn_section(panel, x < LEFT + WIDTH / 2 ? -1 : 1);
    } else if (rect_holds((Rect){LEFT, ROWS_TOP, WIDTH, count * LINE_HEIGHT}, x, y)) {
        panel->row = (y - ROWS_TOP) / LINE_HEIGHT;
        panel->dragging = x >= BAR_LEFT && x <= BAR_LEFT + BAR_WIDTH;
        if (panel->dragging) {
            drag_to(panel, app, x);
        }
    }
}

bool tuning_panel_claims(const TuningPanel *panel, const SDL_Event *event) {
    return panel->open && event->type == SDL_CONTROLLERBUTTONDOWN &&
           event->cbutton.button >= SDL_CONTROLLER_BUTTON_DPAD_UP &&
           event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
}

static void take_dpad(TuningPanel *panel, App *app, double until_repeat) {
    int button = panel->held.code;
    if (button == SDL_CONTROLLER_BUTTON_DPAD_UP || button == SDL_CONTROLLER_BUTTON_DPAD_DOWN) {
        move_row(panel, button == SDL_CONTROLLER_BUTTON_DPAD_UP ? -1 : 1);
    } else {
        nudge(panel, app, button == SDL_CONTROLLER_BUTTON_DPAD_LEFT ? -1 : 1);
    }
    panel->by_pad = true;
    panel->until_repeat = until_repeat;
}

void tuning_panel_update(TuningPanel *panel, App *app, double seconds) {
    if (!panel->open) {
        panel->held = (Control){0};
    }
    if (panel->held.device == DEVICE_PAD && panel->until_repeat <= 0) {
        take_dpad(panel, app, NEXT_REPEAT_SECONDS);
    }
    panel->until_repeat -= seconds;
}

void tuning_panel_click_stick(TuningPanel *panel, App *app, int button) {
    if (button == SDL_CONTROLLER_BUTTON_LEFTSTICK) {
        save(panel, app);
    } else {
        set_value(panel, app, chosen(panel)->fallback);
    }
}

void tuning_panel_press(TuningPanel *panel, const Press *press) {
    int code = press->control.code;
    if (panel->open && press->has_control && press->control.device == DEVICE_PAD &&
        !press->actions && (code == PAD_RIGHT_STICK_LEFT || code == PAD_RIGHT_STICK_RIGHT)) {
        turn_section(panel, code == PAD_RIGHT_STICK_LEFT ? -1 : 1);
    }
}

void tuning_panel_event(TuningPanel *panel, App *app, const SDL_Event *event) {
    if (tuning_panel_claims(panel, event)) {
        panel->held = (Control){DEVICE_PAD, event->cbutton.button};
        take_dpad(panel, app, FIRST_REPEAT_SECONDS);
    } else if (event->type == SDL_CONTROLLERBUTTONUP && event->cbutton.button == panel->held.code) {
        panel->held = (Control){0};
    } else if (event->type == SDL_KEYDOWN) {
        take_key(panel, app, event->key.keysym);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        take_click(panel, app, event->button.x, event->button.y);
    } else if (event->type == SDL_MOUSEMOTION) {
        panel->dragging &= (event->motion.state & SDL_BUTTON_LMASK) != 0;
        if (panel->dragging) {
            drag_to(panel, app, event->motion.x);
        }
    } else if (event->type == SDL_MOUSEWHEEL) {
        nudge(panel, app, sign_of(event->wheel.y));
    }
}
