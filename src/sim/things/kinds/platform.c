#include "sim/things/route.h"

enum { WAITS = ROUTE_VALUES, ONE_WAY, SLICK };

static const Param PROPERTIES[] = {
    ROUTE_PROPERTIES(4),
    {"waits", THING_VALUE(WAITS), 0, 0, 1, "", "Rests until stood on, then makes one round trip",
     PARAM_FLAG},
    {"one_way", THING_VALUE(ONE_WAY), 0, 0, 1, "", "Lets him through from below", PARAM_FLAG},
    {"slick", THING_VALUE(SLICK), 0, 0, 1, "", "Its sides give no grip", PARAM_FLAG},
};

static void wake(const Thing *thing, const World *world, Actor *actor) {
    if (!thing->values[WAITS]) {
        route_join(thing, world->tick, actor);
    }
}

static void make_one_trip(const Turn *turn) {
    Actor *actor = turn->actor;
    actor->busy |= turn->hero->grounded && turn->hero->support == actor->thing;
    actor->clock += actor->busy;
    if (actor->clock * TICK_SECONDS >= route_trip_seconds(turn->thing)) {
        actor->clock = 0;
        actor->busy = false;
    }
    turn_move_to(turn, route_place(turn->thing, actor->clock * TICK_SECONDS));
}

static void place(const Turn *turn) {
    if (!turn->thing->values[WAITS]) {
        route_follow(turn->thing, turn->world->tick + 1, turn->actor);
    } else if (route_is_travelled(turn->thing)) {
        make_one_trip(turn);
    }
}

static bool body(const Turn *turn, Body *body) {
    body->one_way = turn->thing->values[ONE_WAY];
    body->slick = turn->thing->values[SLICK];
    return true;
}

static const Behaviour BEHAVIOUR = {.wake = wake, .place = place, .body = body, .matters = true};

const ThingKind THING_PLATFORM = {
    .name = "platform",
    .help = "Ground that follows a path, and carries, pushes or crushes what it meets",
    .size = {3, 0.5},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "speed phase pause waits one_way slick",
    .poses = ONLY_IDLE,
    .layer = LAYER_GROUND,
    .behaviour = &BEHAVIOUR,
};
