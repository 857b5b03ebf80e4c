// The whole game from its title screen: a sitting that can also work the menus, by any device.
#pragma once

#include "rowhopper/screens/menu.h"
#include "sitting.h"

// Its campaign is three short levels in two worlds. Running right and jumping finishes each.
typedef struct {
    App *app;
    Path folder;
    Device device; // that the functions below use
    VirtualPad pad;
    bool running;
} Console;

// `folder` is a scratch folder's name.
void console_start(Console *console, const char *folder, Device device);
void console_stop(Console *console);
void console_wait(Console *console, double seconds);

void console_hold(Console *console, int code, bool down);
void console_tap(Console *console, int code);
void console_menu(Console *console, MenuAction action);
// Steers to the first item with that label.
void console_select(Console *console, const char *label);
void console_choose(Console *console, const char *label);
// With the mouse; `across` is from 0 at the item's left to 1 at its right.
void console_click(Console *console, const char *label, double across);
// Until the results can be answered. `jump` is the code to jump with.
void console_finish_level(Console *console, int jump);

// NULL if the top menu has none.
const MenuItem *console_item(const Console *console, const char *label);
// Every notice on the screen.
const char *console_notices(const Console *console);

#define assert_screen(console, name) assert_on_screen((console)->app, name)
#define LEVEL_TEXT SKETCH "[all]\n##############\n[middle]\n.@.*.#....E...\n.\n"
