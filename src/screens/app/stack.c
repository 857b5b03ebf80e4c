#include "rowhopper/screens/stack.h"

#include "rowhopper/base/memory.h"

#include <assert.h>
#include <stdlib.h>

static void list_add(ScreenList *list, Screen *screen) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
    *APPEND(list->items, list->count) = screen;
}

void stack_push(Stack *stack, Screen *screen) {
    list_add(&stack->next, screen);
    stack->changing = true;
}

void stack_pop(Stack *stack) {
    if (stack->next.count > 0) {
        list_add(&stack->closing, stack->next.items[--stack->next.count]);
        stack->changing = true;
    }
}

void stack_pop_to(Stack *stack, const Screen *screen) {
    while (screen_list_top(&stack->next) != screen) {
        assert(stack->next.count > 0 && "pop only to a screen that is in the stack");
        stack_pop(stack);
    }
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

bool stack_settle(Stack *stack, App *app) {
    bool changed = stack->changing;
    while (stack->changing) { // a screen may answer being shown with another change
        stack->changing = false;
        close_popped(stack, app);
        stack->now.count = 0;
        for (int i = 0; i < stack->next.count; i++) {
            list_add(&stack->now, stack->next.items[i]);
        }
        Screen *top = screen_list_top(&stack->now);
        if (top && top->kind->shown) {
            top->kind->shown(top, app);
        }
    }
    return changed;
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
    stack_pop_to(stack, NULL);
    stack_settle(stack, app);
    free(stack->now.items);
    free(stack->next.items);
    free(stack->closing.items);
    *stack = (Stack){0};
}
