// Short messages that come and go over any screen.
#pragma once

#include "rowhopper/view/assets.h"

enum { MAX_NOTICES = 3 };

typedef struct {
    char text[640];
    bool is_fault;
    double age, life; // seconds
} Notice;

// Starts as {0}.
typedef struct {
    Notice items[MAX_NOTICES]; // the oldest first
    int count;
} Notices;

// The oldest makes way. One that is showing already starts its time again.
void notices_add(Notices *notices, const char *text, bool is_fault);
void notices_age(Notices *notices, double seconds);
void notices_draw(const Notices *notices, Canvas *canvas, const Assets *assets);

// A fault as the screen has room for it: the file's name without its folder.
ErrorText notice_text(const Error *error);
