#include "rowhopper/sim/events.h"

#include <assert.h>

void events_add(Events *events, Event event) {
    for (int i = EVENTS_APART; i < events->count; i++) {
        if (events->items[i].kind == event.kind) {
            events->items[i].repeats += 1 + event.repeats;
            return;
        }
    }
    assert(events->count < MAX_EVENTS);
    events->items[events->count++] = event;
}

void events_credit(Events *events, int first, int thing) {
    for (int i = first; i < events->count; i++) {
        events->items[i].maker = thing + 1;
    }
}

bool events_have(const Events *events, EventKind kind) {
    for (int i = 0; i < events->count; i++) {
        if (events->items[i].kind == kind) {
            return true;
        }
    }
    return false;
}
