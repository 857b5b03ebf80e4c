// A screen is a struct whose first member is a Screen, so that its functions can cast:
//
//     typedef struct { Screen screen; Menu menu; } Title;
//     static const ScreenKind TITLE = {.name = "title", .update = update, .draw = draw};
//
//     Title *title = memory_new(1, sizeof *title);
//     title->screen.kind = &TITLE;
//     app_push(app, &title->screen);
#pragma once

#include "rowhopper/assets/manifest.h"
#include "rowhopper/input/devices.h"

typedef struct App App;
typedef struct Screen Screen;

// Any of the functions may be NULL. Only the top screen gets `event`, `press` and `update`.
typedef struct {
    const char *name;
    bool see_through; // the screen under it is drawn first
    // Raw events, after the devices have seen them: for dropped files, rebinding and tool keys.
    void (*event)(Screen *screen, App *app, const SDL_Event *event);
    // True keeps the event from the devices, so that it neither plays nor makes a press.
    bool (*claims)(const Screen *screen, const SDL_Event *event);
    void (*press)(Screen *screen, App *app, const Press *press);
    void (*update)(Screen *screen, App *app, double seconds);
    // Every frame, even under another screen: for watching files and the like.
    void (*poll)(Screen *screen, App *app, double seconds);
    void (*draw)(Screen *screen, App *app);
    // It is now the top screen: newly pushed, or uncovered.
    void (*shown)(Screen *screen, App *app);
    // Releases what it holds. The App then frees the struct itself.
    void (*closed)(Screen *screen, App *app);
} ScreenKind;

struct Screen {
    const ScreenKind *kind;
    // A [music NAME], which ducks while the screen is covered. NULL leaves it to the screens
    // beneath, and if none has any, the title's plays.
    const char *music;
    const Manifest *manifest; // that has the music; NULL for the game's own
};
