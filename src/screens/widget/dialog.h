// A question over another menu. Add its answers with menu_add. Their handlers run after the dialog
// has closed, and an answer without one only closes it.
#pragma once

#include "menu.h"

enum { MAX_ANSWERS = 8 };

// The widget's own.
typedef struct {
    Menu menu;
    Menu *owner;
    char heading[128], text[768];
    MenuHandler *answers[MAX_ANSWERS];
    Rect panel, text_box;
} Dialog;

// The handlers are given `owner`.
Menu *dialog_open(App *app, Menu *owner, const char *heading, const char *text);
// For a question that keeps its own subject. The dialog must start a struct from memory_new, which
// is what the handlers are given.
Menu *dialog_start(App *app, Dialog *dialog, const char *heading, const char *text);
