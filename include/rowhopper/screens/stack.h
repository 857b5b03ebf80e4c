// The App's screens. Screens change it through app_push and its kin.
#pragma once

#include "rowhopper/screens/screen.h"

typedef struct {
    Screen **items; // the top one last
    int count;
} ScreenList;

static inline Screen *screen_list_top(const ScreenList *list) {
    return list->count > 0 ? list->items[list->count - 1] : NULL;
}

// Starts as {0}.
typedef struct {
    ScreenList now;
    ScreenList next;    // as it will be after this frame
    ScreenList closing; // popped, and still to be freed
    bool changing;
} Stack;

void stack_push(Stack *stack, Screen *screen);
void stack_pop(Stack *stack);
void stack_pop_to(Stack *stack, const Screen *screen);
// Carries out the frame's changes. False if there were none.
bool stack_settle(Stack *stack, App *app);
// The top screen, over as many as show through it.
void stack_draw(const Stack *stack, App *app);
void stack_free(Stack *stack, App *app);
