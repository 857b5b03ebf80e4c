#include "journey.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

// In pixels a second. Beyond STROLL pixels from his goal he hurries.
static const double PEN_SPEED = 190, WALK_SPEED = 170, STROLL = 130, HURRY_RATE = 7;
static const double HEAD_START_SECONDS = 0.4, COLOUR_SECONDS = 0.5, VIEW_RATE = 7;

int journey_refresh(Journey *journey, const Campaign *campaign, const Progress *progress) {
    int opened = NO_STOP;
    for (int i = journey->map.stop_count - 1; i >= 0; i--) {
        const RouteStop *stop = &journey->map.stops[i];
        StopState *state = &journey->stops[i];
        if (stop->level != NO_LEVEL && !state->is_open &&
            campaign_is_unlocked(campaign, progress, stop->level)) {
            state->is_open = state->is_reached = true;
            opened = i;
        }
        state->is_needed |= stop->level != NO_LEVEL;
        if (stop->from != NO_STOP) {
            journey->stops[stop->from].is_reached |= state->is_reached;
            journey->stops[stop->from].is_needed |= state->is_needed;
        }
    }
    return opened;
}

static void draw_at_once(Journey *journey, int stop) {
    for (; stop != NO_STOP; stop = journey->map.stops[stop].from) {
        journey->stops[stop].drawn = journey->map.stops[stop].length;
        journey->stops[stop].colour = journey->stops[stop].is_open;
    }
}

void journey_start(Journey *journey, const Campaign *campaign, const Progress *progress) {
    const RouteMap *map = &journey->map;
    journey->stops = memory_new((size_t)map->stop_count, sizeof *journey->stops);
    journey_refresh(journey, campaign, progress);
    for (int i = 0; i < map->stop_count; i++) {
        if (!journey->stops[i].is_open) {
            continue;
        }
        const LevelProgress *record =
            progress_level(progress, campaign->levels[map->stops[i].level].id);
        int before = map->stops[i].from;
        while (before != NO_STOP && map->stops[before].level == NO_LEVEL) {
            before = map->stops[before].from;
        }
        draw_at_once(journey, record->finished || record->skipped ? i : before);
    }
}

void journey_free(Journey *journey) {
    route_map_free(&journey->map);
    free(journey->stops);
}

static bool is_drawn(const Journey *journey, int stop) {
    return stop == NO_STOP || journey->stops[stop].drawn == journey->map.stops[stop].length;
}

void journey_head_for(Journey *journey, int stop) {
    while (stop > 0 && !journey->stops[stop].is_open) {
        stop = journey->map.stops[stop].from;
    }
    journey->goal = stop;
}

void journey_place(Journey *journey, int stop) {
    journey_head_for(journey, stop);
    journey->stop = journey->goal;
    while (!is_drawn(journey, journey->map.stops[journey->stop].from)) {
        journey->stop = journey->map.stops[journey->stop].from;
    }
    journey->along = journey->stops[journey->stop].drawn;
    journey->wait = journey_has_arrived(journey) ? 0 : HEAD_START_SECONDS;
    journey->page = route_page_at(point_nearest(journey_fox(journey)));
    journey->view_x = journey->page * CANVAS_WIDTH;
}

bool journey_has_arrived(const Journey *journey) {
    return journey->stop == journey->goal &&
           journey->along == journey->map.stops[journey->stop].length;
}

static double distance_left(const Journey *journey) {
    const RouteStop *stops = journey->map.stops;
    double between = 0, unwalked = stops[journey->stop].length - journey->along;
    for (int one = journey->stop, other = journey->goal; one != other;) {
        int *later = one > other ? &one : &other;
        between += stops[*later].length;
        *later = stops[*later].from;
    }
    bool is_ahead = route_passes(&journey->map, journey->goal, journey->stop);
    return between + (is_ahead ? unwalked : -unwalked);
}

// Along one road at most. Returns what is left of the distance.
static double walk(Journey *journey, double distance) {
    const RouteStop *stops = journey->map.stops, *here = &stops[journey->stop];
    bool is_ahead = route_passes(&journey->map, journey->goal, journey->stop);
    double end = is_ahead ? here->length : 0, left = distance - fabs(end - journey->along);
    journey->along = approach(journey->along, end, distance);
    StopState *state = &journey->stops[journey->stop];
    state->drawn = greater(state->drawn, journey->along); // he never outruns the ink
    if (left > 0 && !is_ahead) {
        journey->stop = here->from;
        journey->along = stops[here->from].length;
    } else if (left > 0 && journey->stop != journey->goal) {
        int next = journey->goal;
        while (stops[next].from != journey->stop) {
            next = stops[next].from;
        }
        journey->stop = next;
        journey->along = 0;
    }
    return left;
}

static void move_fox(Journey *journey, double seconds) {
    journey->wait = greater(journey->wait - seconds, 0);
    journey->is_walking = journey->wait == 0 && !journey_has_arrived(journey);
    if (!journey->is_walking) {
        return;
    }
    double hurry = greater(distance_left(journey) - STROLL, 0) * (1 - exp(-HURRY_RATE * seconds));
    bool is_new_road = journey->stops[journey->goal].colour == 0;
    double x = journey_fox(journey).x;
    double distance = WALK_SPEED * seconds + (is_new_road ? hurry / 8 : hurry);
    while (distance > 0 && !journey_has_arrived(journey)) {
        distance = walk(journey, distance);
    }
    double moved = journey_fox(journey).x - x;
    journey->faces_left = fabs(moved) > WALK_SPEED * seconds / 4 ? moved < 0 : journey->faces_left;
}

bool journey_update(Journey *journey, double seconds) {
    bool has_opened = false;
    move_fox(journey, seconds);
    for (int i = 0; i < journey->map.stop_count; i++) {
        StopState *state = &journey->stops[i];
        if (state->is_reached && is_drawn(journey, journey->map.stops[i].from)) {
            state->drawn =
                approach(state->drawn, journey->map.stops[i].length, PEN_SPEED * seconds);
        }
        if (state->is_open && is_drawn(journey, i)) {
            has_opened |= state->colour == 0 && seconds > 0;
            state->colour = approach(state->colour, 1, seconds / COLOUR_SECONDS);
        }
    }
    double wanted = journey->page * CANVAS_WIDTH;
    journey->view_x = approach(lerp(journey->view_x, wanted, 1 - exp(-VIEW_RATE * seconds)), wanted,
                               60 * seconds);
    return has_opened;
}

Vec journey_fox(const Journey *journey) {
    return journey->map.stops[journey->stop].road[(int)journey->along];
}

Point journey_on_canvas(const Journey *journey, Point at) {
    return (Point){at.x - nearest_pixel(journey->view_x), at.y};
}
