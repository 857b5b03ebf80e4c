#include "rowhopper/screens/dev_tools.h"

// A key that the player has bound to an action does only that.
static bool is_free_key(const App *app, const SDL_Event *event) {
    Control key = {DEVICE_KEYBOARD, (int)event->key.keysym.scancode};
    return !bindings_actions(&app->profile.settings.bindings, key) &&
           !(event->key.keysym.mod & KMOD_ALT);
}

void dev_tools_event(DevTools *tools, App *app, const SDL_Event *event) {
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
        label_draw(&app->canvas, app->assets, "Frozen   {key:F4} one tick   {key:F3} go on",
                   CANVAS_WIDTH / 2, CANVAS_HEIGHT - LINE_HEIGHT - 6,
                   (LabelStyle){.outline = COLOUR_INK, .align = ALIGN_CENTRE});
    }
}
