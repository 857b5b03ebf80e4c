#include "rowhopper/screens/stack.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/screens/app.h"

#include <assert.h>
#include <stdlib.h>

static Screen *list_top(const ScreenList *list) {
    return list->count > 0 ? list->items[list->count - 1] : NULL;
}

static void list_add(ScreenList *list, Screen *screen) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    *APPEND(list->items, list->count) = screen;
}

void app_push(App *app, Screen *screen) {
    list_add(&app->stack.next, screen);
    app->stack.changing = true;
}

void app_pop(App *app) {
    Stack *stack = &app->stack;
    if (stack->next.count > 0) {
        list_add(&stack->closing, stack->next.items[--stack->next.count]);
        stack->changing = true;
    }
}

void app_pop_to(App *app, const Screen *screen) {
    while (app_top(app) != screen) {
        assert(app_top(app) && "pop only to a screen that is in the stack");
        app_pop(app);
    }
}

void app_quit(App *app) {
    app_pop_to(app, NULL);
}

Screen *app_top(const App *app) {
    return list_top(&app->stack.next);
}

static void close_popped(Stack *stack, App *app) {
    for (int i = 0; i < stack->closing.count; i++) {
        Screen *screen = stack->closing.items[i];
        if (screen->kind->closed) {
            screen->kind->closed(screen, app);
        }
        free(screen);
    }
    stack->closing.count = 0;
}

void stack_settle(Stack *stack, App *app) {
    while (stack->changing) { // a screen may answer being shown with another change
        stack->changing = false;
        close_popped(stack, app);
        stack->now.count = 0;
        for (int i = 0; i < stack->next.count; i++) {
            list_add(&stack->now, stack->next.items[i]);
        }
        if (app->devices) {
            devices_flush(app->devices);
        }
        Screen *top = list_top(&stack->now);
        if (top && top->kind->shown) {
            top->kind->shown(top, app);
        }
    }
}

void stack_draw(const Stack *stack, App *app) {
    int lowest = stack->now.count - 1;
    while (lowest > 0 && stack->now.items[lowest]->kind->see_through) {
        lowest--;
    }
    for (int i = lowest; i >= 0 && i < stack->now.count; i++) {
        Screen *screen = stack->now.items[i];
        if (screen->kind->draw) {
            screen->kind->draw(screen, app);
        }
    }
}

void stack_free(Stack *stack, App *app) {
    app_quit(app);
    stack_settle(stack, app);
    free(stack->now.items);
    free(stack->next.items);
    free(stack->closing.items);
    *stack = (Stack){0};
}
