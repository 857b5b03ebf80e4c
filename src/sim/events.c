#include "rowhopper/sim/events.h"

void events_add(Events *events, Event event) {
    if (events->count < MAX_EVENTS) {
        events->items[events->count++] = event;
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
