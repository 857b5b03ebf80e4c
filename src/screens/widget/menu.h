// The one menu widget: a screen of items that keyboard, gamepad and mouse can all work.
//
//     typedef struct { Menu menu; int mine; } Shop;
//
//     static MENU_HANDLER(buy) { ... }
//     static void build(Menu *menu, App *app) {
//         menu_add(menu, "Buy", buy)->help = "One coin";
//     }
//     static const MenuKind SHOP = {MENU_OVER("shop"), .build = build};
//
//     Shop *shop = memory_new(1, sizeof *shop);
//     menu_open(app, &shop->menu, &SHOP);
#pragma once

#include "rowhopper/screens/app.h"
#include "rowhopper/view/backdrop.h"

typedef struct Menu Menu;
typedef struct MenuItem MenuItem;

typedef void MenuHandler(Menu *menu, App *app, const MenuItem *item);
// Starts a handler's definition. Few need all three of `menu`, `app` and `item`.
#define MENU_HANDLER(name)                                                                         \
    void name(Menu *menu MAYBE_UNUSED, App *app MAYBE_UNUSED, const MenuItem *item MAYBE_UNUSED)
#if defined(__GNUC__)
#define MAYBE_UNUSED __attribute__((unused))
#else
#define MAYBE_UNUSED
#endif

// `box` is where the item is on the canvas at this moment.
typedef void MenuPainter(const Menu *menu, App *app, const MenuItem *item, Rect box);

struct MenuItem {
    char label[128];
    char value[96]; // at the right; it may hold pictures, as any label
    const char *help;
    Rect box; // items with the same y are a line, which left and right move along
    int tag;  // for the handlers
    bool disabled;
    bool current;         // moving into its line lands on it, as on the open tab
    const Param *setting; // of the Settings: the widget shows, changes and saves it
    MenuHandler *choose, *erase;
    MenuHandler *reach; // the selection was moved onto it, other than by the mouse
    MenuPainter *paint; // NULL for the usual look
};

typedef struct {
    ScreenKind screen; // MENU_OVER or MENU_ALONE
    // Adds the items. It runs whenever the menu is shown, and after each choice.
    void (*build)(Menu *menu, App *app);

    // The rest may be left out.
    void (*scenery)(Menu *menu, App *app); // drawn under other menus too
    void (*draw)(Menu *menu, App *app);    // under the items
    void (*draw_over)(Menu *menu, App *app);
    void (*update)(Menu *menu, App *app, double seconds);
    bool (*press)(Menu *menu, App *app, const Press *press); // true keeps it from the widget
    MenuHandler *back;                                       // otherwise it closes
    void (*closed)(Menu *menu);
    const char *back_label; // in the footer; otherwise "Back"
    bool no_footer;
    bool hides_in_background; // so that a designer who has switched to Tiled sees the level
    void (*drop)(App *app, const char *path); // a file was dropped on the window
    double input_delay; // seconds in which presses meant for the game choose nothing
} MenuKind;

// Over the dimmed screen beneath it; or covering it, with a backdrop or scenery of its own.
#define MENU_OVER(name) MENU_SCREEN(name, true, menu_shown)
#define MENU_ALONE(name) MENU_SCREEN(name, false, menu_shown)
#define MENU_SCREEN(screen_name, is_see_through, on_shown)                                         \
    {                                                                                              \
        .name = (screen_name), .see_through = (is_see_through), .event = menu_event,               \
        .press = menu_press, .update = menu_update, .draw = menu_draw, .shown = (on_shown),        \
        .closed = menu_closed                                                                      \
    }

// What the player has just done, for feedback.
typedef enum { CUE_MOVE, CUE_CHOOSE, CUE_ADJUST, CUE_BACK, CUE_REFUSE, CUE_COUNT } MenuCue;

// The [sound NAME] of each.
extern const char *const CUE_SOUNDS[CUE_COUNT];

struct Menu {
    Screen screen;
    MenuItem *items;
    int count, selected;
    Rect area;       // menu_add stacks items from its top; they scroll if they overflow it
    int line_height; // MENU_LINE unless `build` changes it
    Align align;     // of the labels
    Backdrop *backdrop;

    // The widget's own.
    double age, shown_age, cue_age; // seconds
    MenuCue cue;
    int scroll;
    double scroll_shown;
    Box highlight; // glides to the selected item
    bool dragging; // the selected slider
};

enum { MENU_LINE = 20 };

// Pushes it. The menu must start a struct from memory_new.
void menu_open(App *app, Menu *menu, const MenuKind *kind);
// Under the last item. The pointer lasts until the next is added.
MenuItem *menu_add(Menu *menu, const char *label, MenuHandler *choose);
MenuItem *menu_add_setting(Menu *menu, const Param *setting);
// Puts the last `count` items side by side, in the first one's line.
void menu_join(Menu *menu, int count);
// A handler that closes the menu.
MenuHandler menu_leave;
void menu_rebuild(Menu *menu, App *app);
// NULL if there are no items.
const MenuItem *menu_selected(const Menu *menu);
// For a menu that steers by itself: selects an item as a press would, with its sound.
void menu_move_to(Menu *menu, App *app, int index);
// How far to one side the selection is, as it shakes when a disabled item is chosen.
int menu_shake(const Menu *menu);
// Drawn as its scenery, if it has no other.
void menu_set_backdrop(Menu *menu, App *app, const char *theme);
void menu_draw_backdrop(Menu *menu, App *app);

// For the widget's own files.
static inline const MenuKind *menu_kind(const Menu *menu) {
    return (const MenuKind *)menu->screen.kind;
}

// How far the items can scroll.
int menu_overflow(const Menu *menu);
// Selects an item and scrolls it into view.
void menu_select(Menu *menu, int index);

// For the macros above.
void menu_event(Screen *screen, App *app, const SDL_Event *event);
void menu_press(Screen *screen, App *app, const Press *press);
void menu_update(Screen *screen, App *app, double seconds);
void menu_draw(Screen *screen, App *app);
void menu_shown(Screen *screen, App *app);
void menu_closed(Screen *screen, App *app);
