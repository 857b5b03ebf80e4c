// Plays each start and checkpoint with no input, and warns of those where that kills the hero.
#include "builder.h"

#include "sim/things/index.h"
#include "sim/things/pool.h"
#include "sim/things/route.h"

// He waits once for long, and then briefly from several points in the cycle of what moves nearby.
enum { LONG_WAIT = 20 * TICKS_PER_SECOND, SHORT_WAIT = 2 * TICKS_PER_SECOND, PHASES = 8 };
enum { MOST_TICKS = 2000000 };
// Only what passes this near can be what he stands on, or what hits him during a short wait.
static const double CLOSE = 3;

typedef struct {
    const Stage *stage;
    Box close;
    bool anything_wakes;
    double cycle_seconds; // the longest round trip among the things that pass close
} Neighbours;

static void note_neighbour(void *context, int index) {
    Neighbours *found = context;
    const Thing *thing = &found->stage->things[index];
    found->anything_wakes |= thing_wakes(thing);
    if (box_overlaps(thing->range, found->close) && params_find(thing->kind->properties, "phase") &&
        route_is_travelled(thing)) {
        found->cycle_seconds = greater(found->cycle_seconds, route_trip_seconds(thing));
    }
    if (box_overlaps(thing->range, found->close)) {
        found->cycle_seconds = greater(found->cycle_seconds, thing_hints(thing).cycle_seconds);
    }
}

typedef struct {
    Stage stage; // a copy that starts at the point under test
    Tuning tuning;
    Physics *physics;
    int ticks_left;
} IdleTest;

// Returns the ticks that he lives for, or 0 if he survives.
static int idle(IdleTest *test, bool is_respawn, int first_tick, int ticks) {
    World world;
    world_init_at(&world, &test->stage, first_tick);
    world.deaths = is_respawn;
    for (int tick = 1; tick <= ticks; tick++, test->ticks_left--) {
        Events events;
        world_step(&test->stage, &test->tuning, test->physics, &world, &(Input){0}, &events);
        if (world.heroes[0].state == STATE_DEAD) {
            return tick;
        }
    }
    return 0;
}

static void review_point(const Builder *builder, const Source *source, IdleTest *test) {
    const Stage *stage = builder->stage;
    const Thing *thing = &stage->things[source->thing];
    Box point = box_spanning(thing->at, thing->at);
    Neighbours found = {stage, box_grown(point, CLOSE, WAKE_REACH.y)};
    index_visit(stage->things, stage->thing_count, box_grown(point, WAKE_REACH.x, WAKE_REACH.y),
                note_neighbour, &found);
    if (!found.anything_wakes) {
        return;
    }
    bool is_start = kind_has(thing->kind, TRAIT_START) && !builder->options.has_at;
    test->stage.start = is_start ? stage->start : thing->at;
    test->stage.start_row = thing->row;
    int lived = idle(test, !is_start, 0, LONG_WAIT);
    for (int phase = 1; phase < PHASES && !lived && found.cycle_seconds > 0; phase++) {
        lived = idle(test, true, ticks_in(found.cycle_seconds * phase / PHASES), SHORT_WAIT);
    }
    if (lived) {
        source_warning(builder, source,
                       "the %s is unsafe, as he can die %.1f s after he appears there without "
                       "moving; give it firm ground that nothing deadly reaches",
                       thing->kind->name, lived * TICK_SECONDS);
    }
}

void review_idling(const Builder *builder) {
    const Stage *stage = builder->stage;
    if (stage->terrain.open_ends) {
        return; // In an endless run he never stands still.
    }
    IdleTest test = {*stage, tuning_defaults(), world_physics_new(stage), MOST_TICKS};
    for (int i = 0; i < builder->source_count; i++) {
        const Source *source = &builder->sources[i];
        if (source->thing == NO_THING || !kind_has(source->kind, TRAIT_RESPAWN) ||
            source->is_unsafe || stage->things[source->thing].input_count > 0) {
            continue;
        }
        if (test.ticks_left < 0) {
            source_warning(builder, source,
                           "there are too many checkpoints to try whether this one and later ones "
                           "are safe; remove some");
            break;
        }
        review_point(builder, source, &test);
    }
    physics_free(test.physics);
}
