#include "rowhopper/screens/notices.h"

#include "rowhopper/base/path.h"
#include "rowhopper/base/vec.h"
#include "rowhopper/ui/label.h"

#include <stdio.h>
#include <string.h>

enum { PADDING = 6, GAP = 3, WIDEST = CANVAS_WIDTH - 80, TOP = 6 }; // clear of the ground
static const double SHORTEST_LIFE = 2, LETTERS_READ_A_SECOND = 18, FADE_SECONDS = 0.25;
static const Colour FAULT_EDGE = 0xffff5a5a, FAULT_TEXT = 0xffffd9c9, PLAIN_EDGE = 0xff6f7896;

static void notices_remove(Notices *notices, int index) {
    notices->count--;
    memmove(&notices->items[index], &notices->items[index + 1],
            (notices->count - index) * sizeof *notices->items);
}

void notices_add(Notices *notices, const char *text, bool is_fault) {
    for (int i = notices->count - 1; i >= 0; i--) {
        if (strcmp(notices->items[i].text, text) == 0) {
            notices_remove(notices, i);
        }
    }
    if (notices->count == MAX_NOTICES) {
        notices_remove(notices, 0);
    }
    Notice *notice = &notices->items[notices->count++];
    double reading = (double)strlen(text) / LETTERS_READ_A_SECOND;
    *notice = (Notice){.is_fault = is_fault, .life = greater(SHORTEST_LIFE, 1 + reading)};
    snprintf(notice->text, sizeof notice->text, "%s", text);
}

void notices_age(Notices *notices, double seconds) {
    for (int i = notices->count - 1; i >= 0; i--) {
        notices->items[i].age += seconds;
        if (notices->items[i].age >= notices->items[i].life) {
            notices_remove(notices, i);
        }
    }
}

// Returns the top of the next one.
static int draw_notice(Canvas *canvas, const Assets *assets, const Notice *notice, int top,
                       double solidity) {
    LabelStyle style = {
        .colour = colour_faded(notice->is_fault ? FAULT_TEXT : COLOUR_WHITE, solidity),
        .wrap = WIDEST,
        .verbatim = true,
    };
    Point size = label_measure(assets, notice->text, style);
    Rect box = {(canvas->width - size.x) / 2 - PADDING, top, size.x + 2 * PADDING,
                size.y + PADDING};
    canvas_fill(canvas, box, colour_faded(COLOUR_INK, 0.94 * solidity));
    canvas_frame(canvas, box, colour_faded(notice->is_fault ? FAULT_EDGE : PLAIN_EDGE, solidity));
    label_draw(canvas, assets, notice->text, box.x + PADDING, box.y + PADDING / 2, style);
    return box.y + box.height + GAP;
}

void notices_draw(const Notices *notices, Canvas *canvas, const Assets *assets) {
    int top = TOP;
    for (int i = 0; i < RELOAD_COUNT; i++) {
        if (notices->reload_errors[i].text[0]) {
            top = draw_notice(canvas, assets, &notices->reload_errors[i], top, 1);
        }
    }
    for (int i = 0; i < notices->count; i++) {
        const Notice *notice = &notices->items[i];
        double solidity = clamp((notice->life - notice->age) / FADE_SECONDS, 0.01, 1);
        top = draw_notice(canvas, assets, notice, top, solidity);
    }
}

ErrorText notice_text(const Error *error) {
    Error brief = *error;
    snprintf(brief.file, sizeof brief.file, "%s", path_name(error->file));
    bool names_itself = strncmp(brief.message, brief.file, strlen(brief.file)) == 0;
    if (!names_itself) {
        return error_text(&brief);
    }
    ErrorText text;
    snprintf(text.text, sizeof text.text, "%s", error->message);
    return text;
}
