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
    CameraHint hint = {.zoom = 1};
    if (search.smallest) {
        Actor actor = actor_now(stage, world, (int)(search.smallest - stage->things));
        search.smallest->kind->behaviour->camera(search.smallest, &actor, &hint);
    }
    return hint;
}

const char *world_music(const Stage *stage, const World *world) {
    StepRef music = world->things.music;
    return music.step_from_1 ? stage->things[music.thing].timeline.steps[music.step_from_1 - 1].text
                             : NULL;
}
