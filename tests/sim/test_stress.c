// Random levels and random input must never break the hero.
// ROWHOPPER_STRESS_TICKS sets how long it runs, and ROWHOPPER_STRESS_SEED the first level.
#include "rowhopper/base/memory.h"
#include "support/chaos.h"
#include "support/geometry.h"
#include "support/trial.h"

enum { TICKS_PER_LEVEL = 4000, TICKS_BETWEEN_ESCAPES = 500 };

static long setting(const char *name, long fallback) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : fallback;
}

static double distance_to_cell(const CellForm *form, Vec low, Vec high) {
    static const Vec SQUARE[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    if (form->kind != CELL_SOLID && form->kind != CELL_SLICK) {
        return INFINITY;
    }
    return form->polygon_count
               ? segment_to_polygon(low, high, form->polygons[0].points, form->polygons[0].count)
               : segment_to_polygon(low, high, SQUARE, 4);
}

static double distance_to_terrain(const Terrain *terrain, Row row, Vec a, Vec b) {
    double least = lesser(a.x, terrain->width - a.x);
    Box box = box_spanning(a, b);
    for (int y = (int)box.bottom - 1; y <= (int)box.top + 1; y++) {
        for (int x = (int)box.left - 1; x <= (int)box.right + 1; x++) {
            least = lesser(least, distance_to_cell(terrain_cell(terrain, row, x, y),
                                                   vec_sub(a, vec(x, y)), vec_sub(b, vec(x, y))));
        }
    }
    return least;
}

static double distance_to_bodies(Trial *trial, Vec low, Vec high) {
    double least = INFINITY;
    for (int id = 0; id < trial->stage.thing_count; id++) {
        const Body *body = physics_body(trial->physics, id);
        if (body && body->row == trial->hero->row && !body->one_way && !body->squeezed) {
            Box core = box_grown(hull_box(body->hull), -body->hull.radius, -body->hull.radius);
            Vec corners[] = {{core.left, core.bottom},
                             {core.right, core.bottom},
                             {core.right, core.top},
                             {core.left, core.top}};
            least = lesser(least, segment_to_polygon(low, high, corners, 4) - body->hull.radius);
        }
    }
    return least;
}

static bool can_get_away(const Trial *trial) {
    // He can hop or crawl into a pocket of just his size, and must leave it the same way.
    static const Input TRIES[] = {
        {0, FULL_TILT},    {0, -FULL_TILT},           {BUTTON_JUMP, 0},           {BUTTON_BACK, 0},
        {BUTTON_FRONT, 0}, {BUTTON_SLIDE, FULL_TILT}, {BUTTON_SLIDE, -FULL_TILT},
    };
    for (int i = 0; i < COUNT_OF(TRIES); i++) {
        World world = trial->world;
        Events events;
        for (int tick = 0; tick < 90; tick++) {
            world_step(&trial->stage, &trial->tuning, trial->physics, &world,
                       tick % 30 ? &TRIES[i] : &(Input){0}, &events);
            if (vec_length(vec_sub(world.heroes[0].at, trial->hero->at)) > 0.1 ||
                events_have(&events, EVENT_HOP) || world.heroes[0].state == STATE_DEAD ||
                world.finished) {
                return true;
            }
        }
    }
    return false;
}

// NULL if all is well.
static const char *fault_of(Trial *trial, const Hero *before) {
    const Hero *hero = trial->hero;
    if (!isfinite(hero->at.x + hero->at.y + hero->velocity.x + hero->velocity.y + hero->depth)) {
        return "a number is not finite";
    }
    if (hero->state == STATE_DEAD) {
        return hero->at.y < 0 ? "he fell through the floor" : NULL;
    }
    Hull hull = hero_hull(hero, &trial->tuning);
    Vec low = vec_sub(hull.centre, hull.half), high = vec_add(hull.centre, hull.half);
    if (distance_to_terrain(&trial->stage.terrain, hero->row, low, high) < hull.radius - 0.02) {
        return "he is in the terrain";
    }
    if (distance_to_bodies(trial, low, high) < hull.radius - 0.02) {
        return "he is in a platform or crate";
    }
    Vec was = vec(before->at.x, before->at.y + hull.radius);
    bool continuous = before->state != STATE_DEAD && !before->arriving && before->row == hero->row;
    if (continuous && distance_to_terrain(&trial->stage.terrain, hero->row, was, low) == 0) {
        return "he passed through the terrain";
    }
    if (continuous && vec_length(vec_sub(low, was)) > 2) {
        return "he was thrown";
    }
    return trial->world.tick % TICKS_BETWEEN_ESCAPES || can_get_away(trial) ? NULL : "he is stuck";
}

static bool survives_level(long seed, int *states_seen) {
    Random random = {(uint64_t)seed};
    // Every kind leads in turn, among others at random.
    const ThingKind *kinds[CHAOS_MAX_KINDS];
    for (int i = 0; i < CHAOS_MAX_KINDS; i++) {
        kinds[i] =
            thing_kind(i ? random_below(&random, thing_kind_count()) : seed % thing_kind_count());
    }
    Bytes sketch = chaos_sketch(&random, kinds, random_below(&random, CHAOS_MAX_KINDS) + 1);
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    Input input = {0};
    Events events;
    for (int tick = 1; tick <= TICKS_PER_LEVEL; tick++) {
        Hero before = *trial->hero;
        input = chaos_input(&random, input);
        world_step(&trial->stage, &trial->tuning, trial->physics, &trial->world, &input, &events);
        trial->world.finished = false; // An exit must not end the test.
        *states_seen |= 1 << trial->hero->state;
        const char *fault = fault_of(trial, &before);
        if (fault) {
            print_error("seed %ld, tick %d, %s at %.4f,%.4f in %s: %s\n", seed, tick,
                        STATE_NAMES[trial->hero->state], trial->hero->at.x, trial->hero->at.y,
                        ROW_NAMES[trial->hero->row], fault);
            return false;
        }
    }
    return true;
}

TEST(nothing_breaks_the_hero) {
    long first = setting("ROWHOPPER_STRESS_SEED", 1);
    long levels = setting("ROWHOPPER_STRESS_TICKS", 300000) / TICKS_PER_LEVEL;
    int faults = 0, states_seen = 0;
    for (long seed = first; seed < first + levels; seed++) {
        faults += !survives_level(seed, &states_seen);
    }
    assert_int_equal(faults, 0);
    if (levels >= 50) {
        assert_int_equal(states_seen, (1 << STATE_COUNT) - 1);
    }
}

RUN_TESTS(CASE(nothing_breaks_the_hero))
