#include "rowhopper/platform/window.h"

#include "fit.h"
#include "rowhopper/base/memory.h"

#include <stdlib.h>

struct Window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Point canvas_size;
    const Settings *settings;
    bool fullscreen, vsync; // as SDL has them now
    double frame_due;
    double pointer_moved_at;
};

static const SDL_Point USUAL_SIZE = {1280, 720};
static const double POINTER_SHOWN_SECONDS = 2;

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// Shrinks a size until it fits on the desktop with the window's frame.
static SDL_Point within_desktop(SDL_Window *handle, SDL_Point size) {
    SDL_Rect usable;
    int top = 0, left = 0, bottom = 0, right = 0;
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(handle), &usable) != 0) {
        return size;
    }
    SDL_GetWindowBordersSize(handle, &top, &left, &bottom, &right);
    Fit fit = {size,
               .drawable = {SDL_min(size.x, usable.w - left - right),
                            SDL_min(size.y, usable.h - top - bottom)},
               .scaling = SCALING_FITTED};
    SDL_Rect fitted = fit_picture(&fit);
    return (SDL_Point){fitted.w, fitted.h};
}

static void shrink_to_desktop(Window *window) {
    SDL_Point size;
    SDL_GetWindowSize(window->handle, &size.x, &size.y);
    SDL_Point fitted = within_desktop(window->handle, size);
    if (fitted.x < size.x) {
        SDL_SetWindowSize(window->handle, fitted.x, fitted.y);
        SDL_SetWindowPosition(window->handle, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED);
    }
}

// The window is hidden until it has its renderer. SDL may make it again for OpenGL, and a window
// that was already showing would then lose the focus, which pauses the game.
static bool create(Window *window, SDL_Point asked) {
    Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                   (window->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_Point size = asked.x ? asked : USUAL_SIZE;
    window->handle = SDL_CreateWindow("Rowhopper", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.x, size.y, flags);
    if (!window->handle) {
        return false;
    }
    window->renderer = SDL_CreateRenderer(window->handle, -1,
                                          SDL_RENDERER_TARGETTEXTURE |
                                              (window->vsync ? SDL_RENDERER_PRESENTVSYNC : 0));
    if (!window->renderer) {
        return false;
    }
    SDL_ShowWindow(window->handle);
    if (!asked.x && !window->fullscreen) {
        shrink_to_desktop(window);
    }
    return true;
}

// With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    bool is_blind = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    return !is_blind || SDL_GetHint("SDL_VIDEODRIVER") || SDL_SetError("there is no display") == 0;
}

// Hints that are newer than SDL 2.0.20 are named by their text, which it ignores.
static void set_hints(void) {
    // Asked for the software renderer, SDL would still load OpenGL just to show its picture.
    const char *renderer = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (renderer && SDL_strcasecmp(renderer, "software") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
#if defined(__linux__)
    // Without a path to its socket, Wayland would complain on standard error when SDL tried it.
    const char *socket = SDL_getenv("WAYLAND_DISPLAY");
    if (!SDL_getenv("XDG_RUNTIME_DIR") && !(socket && socket[0] == '/')) {
        SDL_SetHintWithPriority("SDL_VIDEODRIVER", "x11,kmsdrm", SDL_HINT_DEFAULT);
    }
#endif
}

Window *window_open(const WindowDef *def, Error *error) {
    set_hints();
    Window *window = memory_new(1, sizeof *window);
    *window = (Window){.canvas_size = def->canvas_size,
                       .settings = def->settings,
                       .fullscreen = def->settings->video.fullscreen,
                       .vsync = def->settings->video.vsync};
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 || !has_display() || !create(window, def->size)) {
        error_set(error, "", 0, "cannot open a window: %s; run this on a desktop", SDL_GetError());
        window_close(window);
        return NULL;
    }
    // An input method would take held letter keys for the start of an accent.
    SDL_StopTextInput();
    return window;
}

void window_close(Window *window) {
    if (!window) {
        return;
    }
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

void window_set_icon(Window *window, SDL_Surface *icon) {
    SDL_SetWindowIcon(window->handle, icon);
}

double window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode;
    bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) == 0;
    return known && mode.refresh_rate >= 20 ? mode.refresh_rate : 60;
}

static void follow_settings(Window *window) {
    if (window->fullscreen != (bool)window->settings->video.fullscreen) {
        window->fullscreen = !window->fullscreen;
        SDL_SetWindowFullscreen(window->handle,
                                window->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (window->vsync != (bool)window->settings->video.vsync) {
        window->vsync = !window->vsync;
        SDL_RenderSetVSync(window->renderer, window->vsync);
    }
}

static Fit current_fit(const Window *window) {
    Fit fit = {.canvas = window->canvas_size, .scaling = (Scaling)window->settings->video.scaling};
    SDL_GetWindowSize(window->handle, &fit.window.x, &fit.window.y);
    SDL_SetRenderTarget(window->renderer, NULL); // or it would measure a texture
    SDL_GetRendererOutputSize(window->renderer, &fit.drawable.x, &fit.drawable.y);
    return fit;
}

static bool is_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

// Drivers ignore vsync often enough that frames are always paced. Under vsync the pace is a little
// quick, so that a display which does hold us back is never missed.
void window_wait(Window *window) {
    double period = 1 / window_refresh_rate(window);
    period *= is_hidden(window) ? 3 : window->vsync ? 0.97 : 1;
    double now = seconds_now();
    window->frame_due = SDL_max(window->frame_due + period, now - period);
    if (window->frame_due > now) {
        SDL_Delay((Uint32)((window->frame_due - now) * 1000));
    }
}

SDL_Renderer *window_renderer(const Window *window) {
    return window->renderer;
}

SDL_Rect window_picture(Window *window) {
    follow_settings(window);
    Fit fit = current_fit(window);
    return is_hidden(window) ? (SDL_Rect){0} : fit_picture(&fit);
}

void window_present(Window *window) {
    if (!is_hidden(window)) {
        SDL_RenderPresent(window->renderer);
    }
    SDL_ShowCursor(seconds_now() - window->pointer_moved_at < POINTER_SHOWN_SECONDS);
}

static void to_canvas(Window *window, Sint32 *x, Sint32 *y) {
    Fit fit = current_fit(window);
    SDL_Point at = fit_to_canvas(&fit, (SDL_Point){*x, *y});
    *x = at.x;
    *y = at.y;
    window->pointer_moved_at = seconds_now();
}

void window_handle(Window *window, SDL_Event *event) {
    if (event->type == SDL_MOUSEMOTION) {
        to_canvas(window, &event->motion.x, &event->motion.y);
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        to_canvas(window, &event->button.x, &event->button.y);
    }
}

bool window_is_fullscreen_key(const SDL_Event *event) {
    SDL_Scancode key = event->key.keysym.scancode;
    return event->type == SDL_KEYDOWN && !event->key.repeat && event->key.keysym.mod & KMOD_ALT &&
           (key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER);
}
