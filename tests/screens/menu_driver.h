// Drives the whole game from its title screen, working the menus by any device.
#pragma once

#include "../../src/screens/widget/menu.h"
#include "app_driver.h"

// Its campaign is three short levels in two worlds. Running right and jumping finishes each.
typedef struct {
    App *app;
    Path folder;
    Device device; // that the functions below use
    VirtualPad pad;
    bool running;
} MenuDriver;

// `folder` is a scratch folder's name.
void driver_start(MenuDriver *driver, const char *folder, Device device);
void driver_stop(MenuDriver *driver);
void driver_wait(MenuDriver *driver, double seconds);

void driver_hold(MenuDriver *driver, int code, bool down);
void driver_tap(MenuDriver *driver, int code);
void driver_menu(MenuDriver *driver, MenuAction action);
void driver_drop(MenuDriver *driver, const char *path);
// Steers to the first item with that label.
void driver_select(MenuDriver *driver, const char *label);
void driver_choose(MenuDriver *driver, const char *label);
// With the mouse; `across` is from 0 at the item's left to 1 at its right.
void driver_click(MenuDriver *driver, const char *label, double across);
// Until the results can be answered. `jump` is the code to jump with.
void driver_finish_level(MenuDriver *driver, int jump);

// NULL if the top menu has none.
const MenuItem *driver_item(const MenuDriver *driver, const char *label);
// Every notice on the screen.
const char *driver_notices(const MenuDriver *driver);

#define assert_screen(driver, name) assert_on_screen((driver)->app, name)
#define LEVEL_TEXT SKETCH "[all]\n##############\n[middle]\n.@.*.#....E...\n.\n"
