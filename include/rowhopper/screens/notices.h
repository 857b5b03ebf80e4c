// Short messages that come and go over any screen.
#pragma once

#include "rowhopper/assets/assets.h"

enum { MAX_NOTICES = 3 };

typedef struct {
    char text[768];
    bool is_fault;
    double age, life; // seconds
} Notice;

// The kinds of file that are reloaded when they are saved.
typedef enum { RELOAD_LEVEL, RELOAD_TUNING, RELOAD_COUNT } ReloadKind;

// Starts as {0}.
typedef struct {
    Notice items[MAX_NOTICES]; // the oldest first
    int count;
    Notice reload_errors[RELOAD_COUNT]; // each stays until its text is emptied
} Notices;

// The oldest makes way. One that is showing already starts its time again.
void notices_add(Notices *notices, const char *text, bool is_fault);
void notices_age(Notices *notices, double seconds);
void notices_draw(const Notices *notices, Canvas *canvas, const Assets *assets);

// A fault as the screen has room for it: the file's name without its folder.
ErrorText notice_text(const Error *error);
