#include "rowhopper/sim/direction.h"

#include "index.h"
#include "kind.h"

typedef struct {
    const Stage *stage;
    const World *world;
    const Thing *smallest;
} ZoneSearch;

static void offer_zone(void *context, int index) {
    ZoneSearch *search = context;
    const Thing *thing = &search->stage->things[index], *best = search->smallest;
    if (thing->kind->behaviour->camera && thing_is_shown(&search->world->things, thing) &&
        (!best || thing->size.x * thing->size.y < best->size.x * best->size.y)) {
        search->smallest = thing;
    }
}

CameraHint world_camera_hint(const Stage *stage, const World *world) {
    ZoneSearch search = {stage, world};
    Vec middle = vec_add(world->heroes[0].at, vec(0, 0.5));
    index_visit(stage->things, stage->thing_count, box_spanning(middle, middle), offer_zone,
                &search);
    const Hero *hero = &world->heroes[0];
    CameraHint hint = {.zoom = 1, .ride = hero->aboard ? hero->carried.x : 0};
    if (search.smallest) {
        Actor actor = actor_now(stage, world, (int)(search.smallest - stage->things));
        search.smallest->kind->behaviour->camera(search.smallest, &actor, &hint);
    }
    return hint;
}

typedef struct {
    const Stage *stage;
    const World *world;
    Country country;
} TrackSearch;

static void offer_track(void *context, int index) {
    TrackSearch *search = context;
    const Thing *thing = &search->stage->things[index];
    if (thing->kind->behaviour->country && thing_is_shown(&search->world->things, thing)) {
        thing->kind->behaviour->country(thing, search->world, &search->country);
    }
}

// A track reaches everywhere, so it is found where nothing else is.
Country world_country(const Stage *stage, const World *world) {
    const Vec underground = {-1000, -1000};
    TrackSearch search = {stage, world};
    index_visit(stage->things, stage->thing_count, box_spanning(underground, underground),
                offer_track, &search);
    return search.country;
}

const char *world_music(const Stage *stage, const World *world) {
    StepRef music = world->things.music;
    return music.step_from_1 ? stage->things[music.thing].timeline.steps[music.step_from_1 - 1].text
                             : NULL;
}
