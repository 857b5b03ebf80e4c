#include "rowhopper/screens/dev_tools.h"

// A key that the player has bound to an action does only that.
static bool is_free_key(const App *app, const SDL_Event *event) {
    Control key = {DEVICE_KEYBOARD, (int)event->key.keysym.scancode};
    return !bindings_actions(&app->profile.settings.bindings, key) &&
           !(event->key.keysym.mod & KMOD_ALT);
}

static bool is_free_stick(const App *app, const SDL_Event *event) {
    int button = event->cbutton.button;
    return (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) &&
           (button == SDL_CONTROLLER_BUTTON_LEFTSTICK ||
            button == SDL_CONTROLLER_BUTTON_RIGHTSTICK) &&
           !bindings_actions(&app->profile.settings.bindings, (Control){DEVICE_PAD, button});
}

// One stick acts on its release, since until then the other may yet join it.
static void click_stick(DevTools *tools, App *app, const SDL_ControllerButtonEvent *click) {
    if (click->type == SDL_CONTROLLERBUTTONDOWN) {
        tools->both_sticks = ++tools->sticks_down == 2;
        tools->panel.open ^= tools->both_sticks;
        tools->panel.by_pad = true;
    } else if (tools->sticks_down > 0) {
        tools->sticks_down--;
        if (tools->panel.open && !tools->both_sticks) {
            tuning_panel_click_stick(&tools->panel, app, click->button);
        }
    }
}

void dev_tools_let_go(DevTools *tools) {
    tools->sticks_down = 0;
    tools->panel.held = (Control){0};
}

void dev_tools_event(DevTools *tools, App *app, const SDL_Event *event) {
    if (is_free_stick(app, event)) {
        click_stick(tools, app, &event->cbutton);
    }
    if (event->type == SDL_KEYDOWN && !is_free_key(app, event)) {
        return;
    }
    if (tools->panel.open) {
        tuning_panel_event(&tools->panel, app, event);
    }
    if (event->type != SDL_KEYDOWN) {
        return;
    }
    SDL_Scancode key = event->key.keysym.scancode;
    if (key == SDL_SCANCODE_F4) {
        tools->steps += tools->frozen;
        tools->frozen = true;
    } else if (!event->key.repeat) {
        tools->overlay ^= key == SDL_SCANCODE_F1;
        tools->panel.open ^= key == SDL_SCANCODE_F2;
        tools->panel.by_pad = false;
        tools->frozen ^= key == SDL_SCANCODE_F3;
    }
}

int dev_tools_ticks(DevTools *tools, Clock *clock, double seconds, double speed) {
    int steps = tools->steps;
    tools->steps = 0;
    if (!tools->frozen) {
        return clock_advance(clock, seconds, speed);
    }
    *clock = (Clock){0}; // show the last tick itself
    return steps;
}

void dev_tools_draw(const DevTools *tools, App *app, const View *view, const Run *run,
                    double blend) {
    if (tools->overlay) {
        debug_overlay_draw(app, view, run, blend);
    }
    if (tools->panel.open) {
        tuning_panel_draw(&tools->panel, app);
    }
    if (tools->frozen) {
        label_draw(&app->canvas, app->assets, tr("Frozen   {key:F4} one tick   {key:F3} go on"),
                   CANVAS_WIDTH / 2, CANVAS_HEIGHT - LINE_HEIGHT - 6,
                   (LabelStyle){.outline = COLOUR_INK, .align = ALIGN_CENTRE});
    }
}
