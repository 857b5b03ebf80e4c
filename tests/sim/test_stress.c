// Random levels and random input must never break the hero, nor smash a crate for nothing.
// ROWHOPPER_STRESS_TICKS sets how long it runs, and ROWHOPPER_STRESS_SEED the first level.
#include "rowhopper/base/memory.h"
#include "rowhopper/sim/look.h"
#include "support/chaos.h"
#include "support/geometry.h"
#include "support/trial.h"

#include <stdio.h>

enum { TICKS_PER_LEVEL = 4000, TICKS_BETWEEN_ESCAPES = 500, FLICKER_TICKS = 16 };

static long setting(const char *name, long fallback) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : fallback;
}

static double distance_to_cell(const CellForm *form, Vec low, Vec high) {
    static const Vec SQUARE[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    if (form->kind != CELL_SOLID && form->kind != CELL_SLICK) {
        return INFINITY;
    }
    double least = form->polygon_count ? INFINITY : segment_to_polygon(low, high, SQUARE, 4);
    for (int i = 0; i < form->polygon_count; i++) {
        Polygon polygon = form->polygons[i];
        least = lesser(least, segment_to_polygon(low, high, polygon.points, polygon.count));
    }
    return least;
}

// Only what is within `reach` is measured.
static double distance_to_cells(const Terrain *terrain, Row row, Vec a, Vec b, double reach) {
    double least = INFINITY;
    Box box = box_grown(box_spanning(a, b), reach, reach);
    for (int y = (int)floor(box.bottom); y <= box.top; y++) {
        for (int x = (int)floor(box.left); x <= box.right; x++) {
            least = lesser(least, distance_to_cell(terrain_cell(terrain, row, x, y),
                                                   vec_sub(a, vec(x, y)), vec_sub(b, vec(x, y))));
        }
    }
    return least;
}

static double distance_to_terrain(const Terrain *terrain, Row row, Vec a, Vec b, double reach) {
    return lesser(lesser(a.x, terrain->width - a.x), distance_to_cells(terrain, row, a, b, reach));
}

static double distance_to_polygon(const Body *body, Vec low, Vec high) {
    enum { MOST_CORNERS = 128 };
    Vec corners[MOST_CORNERS];
    int count = body->outline.polygon->count;
    for (int i = 0; i < count; i++) {
        corners[i] = body_corner(body, i);
    }
    return segment_to_polygon(low, high, corners, count);
}

static double distance_to_body(const Body *body, Vec low, Vec high, double reach) {
    if (body->outline.tiles) {
        Vec origin = body_tiles_origin(body);
        return distance_to_cells(body->outline.tiles, body->row, vec_sub(low, origin),
                                 vec_sub(high, origin), reach);
    }
    if (body_has_polygon(body)) {
        return distance_to_polygon(body, low, high);
    }
    bool is_turned = body_has_outline(body);
    Vec half = is_turned ? body->outline.half : body->hull.half,
        up = is_turned ? body->outline.up : vec(0, 1);
    Vec along = vec_scale(vec(up.y, -up.x), half.x),
        top = vec_add(body->hull.centre, vec_scale(up, half.y)),
        bottom = vec_sub(body->hull.centre, vec_scale(up, half.y));
    Vec corners[] = {vec_sub(bottom, along), vec_add(bottom, along), vec_add(top, along),
                     vec_sub(top, along)};
    return segment_to_polygon(low, high, corners, 4) - body->hull.radius;
}

// The bodies of one tick, and where each was at its end, by id.
typedef struct {
    const Body *bodies[PHYSICS_MAX_BODIES];
    int count;
    Hull hulls[MAX_THINGS - ID_HERO];
} Places;

static double distance_to_bodies(const Places *now, Row row, Vec low, Vec high, double reach) {
    Box near = box_grown(box_spanning(low, high), reach, reach);
    double least = INFINITY;
    for (int i = 0; i < now->count; i++) {
        const Body *body = now->bodies[i];
        if (body->id != ID_HERO && body->row == row && !body->one_way && !body->squeezed &&
            (body_has_outline(body) || box_overlaps(hull_box(body->hull), near))) {
            least = lesser(least, distance_to_body(body, low, high, reach));
        }
    }
    return least;
}

static bool can_get_away(const Trial *trial) {
    // He can hop, crawl or jump up into a pocket of just his size, and must leave it the same way.
    static const Input TRIES[] = {
        {0, FULL_TILT},
        {0, -FULL_TILT},
        {BUTTON_JUMP, 0},
        {BUTTON_BACK, 0},
        {BUTTON_FRONT, 0},
        {BUTTON_SLIDE, FULL_TILT},
        {BUTTON_SLIDE, -FULL_TILT},
        {BUTTON_SLIDE | BUTTON_JUMP, 0},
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

static Hull *place_of(Places *places, int id) {
    return &places->hulls[id - ID_HERO];
}

static void note_places(Trial *trial, Places *places) {
    places->count = 0;
    for (int id = ID_HERO; id < trial->stage.thing_count; id++) {
        const Body *body = physics_body(trial->physics, id);
        *place_of(places, id) = body ? body->hull : (Hull){0};
        if (body) {
            places->bodies[places->count++] = body;
        }
    }
}

// Whether a platform moves into the body, or into a pile of loose bodies that it is part of.
static bool is_pressed(Trial *trial, Places *places, const Body *victim) {
    const double touching = 0.3; // a push carries on through the pile within the tick
    const Body *pile[PHYSICS_MAX_BODIES] = {victim};
    int count = 1;
    for (int i = 0; i < count; i++) {
        Hull near = *place_of(places, pile[i]->id);
        for (int id = ID_HERO; id < trial->stage.thing_count; id++) {
            const Body *other = physics_body(trial->physics, id);
            for (int j = 0; j < count; j++) {
                other = pile[j] == other ? NULL : other;
            }
            if (!other || (other->is_shadow && victim->kind != BODY_HERO) ||
                (other->row != victim->row && other->kind != BODY_HERO)) {
                continue;
            }
            bool is_loose = other->kind != BODY_PLATFORM;
            Nearest nearest =
                hull_nearest_hull(near, is_loose ? *place_of(places, id) : other->hull);
            bool moves = other->shift.x != 0 || other->shift.y != 0 ||
                         other->outline.scale != other->outline.was_scale;
            if (body_has_outline(other)) {
                Hull grown = {near.centre, near.half, near.radius + touching};
                if (moves && body_outline_depth(other, grown) > 0) {
                    return true;
                }
            } else if (nearest.gap < touching && is_loose) {
                pile[count++] = other;
            } else if (nearest.gap < touching && moves &&
                       (nearest.gap < -0.01 || vec_dot(other->shift, nearest.normal) > 0)) {
                return true;
            }
        }
    }
    return false;
}

// The press came in the middle of the tick, so it may show only before that or only after.
static const char *fault_of_crush(Trial *trial, Places *before, Places *after) {
    for (int i = 0; i < after->count; i++) {
        const Body *body = after->bodies[i];
        if (body->squeezed && !is_pressed(trial, before, body) && !is_pressed(trial, after, body)) {
            return body->id == ID_HERO ? "he was crushed by nothing"
                                       : "a crate was smashed by nothing";
        }
    }
    return NULL;
}

// Bit N of each is whether it happened N ticks ago.
typedef struct {
    unsigned events[EVENT_COUNT], states[STATE_COUNT];
    unsigned state_changes, ground_changes;
    Events log[FLICKER_TICKS]; // the latest is at `ticks`, modulo its size
    int ticks;
} Recent;

static int times_made(const Recent *recent, const Event *event) {
    int times = 0;
    for (const Events *log = recent->log; log < recent->log + FLICKER_TICKS; log++) {
        for (const Event *it = log->items; it < log->items + log->count; it++) {
            times += it->kind == event->kind && it->maker == event->maker;
        }
    }
    return times;
}

// Eight drills that each chug five times a second fill every other tick, yet none is at fault. So
// the ticks are counted again, without the things that have been heard only once or twice.
static bool is_chorus(const Recent *recent, EventKind kind) {
    int ticks = 0;
    for (int age = 0; age < FLICKER_TICKS; age++) {
        const Events *log = &recent->log[(recent->ticks + FLICKER_TICKS - age) % FLICKER_TICKS];
        bool counts = false;
        for (const Event *it = log->items; it < log->items + log->count; it++) {
            counts |= it->kind == kind && (!it->maker || times_made(recent, it) > 2);
        }
        ticks += counts && recent->events[kind] >> age & 1;
    }
    return ticks < FLICKER_TICKS / 2;
}

static bool repeats(unsigned *history, bool happens) {
    *history = (*history << 1 | happens) & ((1U << FLICKER_TICKS) - 1);
    return *history && __builtin_popcount(*history) >= FLICKER_TICKS / 2;
}

// Nothing may happen on every tick, or on every other, unless the player's own presses do.
static const char *fault_of_flicker(Recent *recent, const Hero *before, const Hero *hero,
                                    const Events *events) {
    static char fault[64];
    bool is_steady = input_same(before->held, hero->held);
    Events *log = &recent->log[++recent->ticks % FLICKER_TICKS];
    log->count = events->count;
    // Only this test plays on from an exit, so what happens there really happens once.
    bool happens[EVENT_COUNT] = {0}, counts = is_steady && !events_have(events, EVENT_FINISH);
    for (int i = 0; i < events->count; i++) {
        log->items[i] = events->items[i];
        happens[events->items[i].kind] = counts;
    }
    for (EventKind kind = 0; kind < EVENT_COUNT; kind++) {
        if (repeats(&recent->events[kind], happens[kind]) && !is_chorus(recent, kind)) {
            snprintf(fault, sizeof fault, "\"%s\" repeats", EVENT_NAMES[kind]);
            return fault;
        }
    }
    // A quick run of different states is no flicker, so only a return to a recent one counts.
    bool returns = before->state != hero->state && recent->states[hero->state] & 0xff;
    for (State state = 0; state < STATE_COUNT; state++) {
        repeats(&recent->states[state], state == hero->state);
    }
    if (repeats(&recent->state_changes, is_steady && returns)) {
        return "his state flickers";
    }
    return repeats(&recent->ground_changes, is_steady && before->grounded != hero->grounded)
               ? "his footing flickers"
               : NULL;
}

// A machine stays within the reach that it states, and a pair's rope keeps its length.
static const char *fault_of_things(const Trial *trial) {
    const ThingState *things = &trial->world.things;
    for (const Actor *it = things->actors; it < things->actors + things->actor_count; it++) {
        const Thing *thing = &trial->stage.things[it->thing];
        if (!isfinite(it->at.x + it->at.y + it->velocity.x + it->velocity.y)) {
            return "a thing's number is not finite";
        }
        Look look = thing_look(&trial->stage, &trial->world, it->thing);
        Vec rope = vec_sub(vec(box_centre(look.box).x, look.box.top), look.mount.at);
        if (look.mount.kind == MOUNT_HOOK &&
            fabs(vec_length(rope) - (look.mount.at.y - thing_box(thing).top)) > 1e-6) {
            return "a rope has stretched";
        }
        if (thing->partner && !it->hidden) {
            Look other = thing_look(&trial->stage, &trial->world,
                                    (int)(thing->partner - trial->stage.things));
            if (fabs(it->at.y + other.box.bottom - thing->at.y - thing->partner->at.y) > 1e-6) {
                return "a pair has come apart";
            }
        }
    }
    return NULL;
}

// NULL if all is well.
static const char *fault_of(Trial *trial, const Hero *before, const Places *now) {
    const Hero *hero = trial->hero;
    if (!isfinite(hero->at.x + hero->at.y + hero->velocity.x + hero->velocity.y + hero->depth)) {
        return "a number is not finite";
    }
    if (hero->state == STATE_DEAD) {
        return hero->at.y < 0 ? "he fell through the floor" : NULL;
    }
    Hull hull = hero_hull(hero, &trial->tuning);
    Vec low = vec_sub(hull.centre, hull.half), high = vec_add(hull.centre, hull.half);
    double reach = hull.radius - 0.02;
    if (distance_to_terrain(&trial->stage.terrain, hero->row, low, high, reach) < reach) {
        return "he is in the terrain";
    }
    if (distance_to_bodies(now, hero->row, low, high, reach) < reach) {
        return "he is in a platform or crate";
    }
    Vec was = vec(before->at.x, before->at.y + hull.radius);
    bool continuous = before->state != STATE_DEAD && !before->arriving && before->row == hero->row;
    if (continuous && distance_to_terrain(&trial->stage.terrain, hero->row, was, low, 1e-6) == 0) {
        return "he passed through the terrain";
    }
    if (continuous && vec_length(vec_sub(low, was)) > 2) {
        return "he was thrown";
    }
    return trial->world.tick % TICKS_BETWEEN_ESCAPES || can_get_away(trial) ? NULL : "he is stuck";
}

// Each kind draws a lot of its own, so a new kind changes only the levels that it is picked for.
static const ThingKind *kind_at_random(Random *random) {
    uint64_t draw = random_next(random), highest = 0;
    const ThingKind *picked = NULL;
    for (int i = 0; i < thing_kind_count(); i++) {
        Random own = {draw};
        for (const char *letter = thing_kind(i)->name; *letter; letter++) {
            own = (Random){random_next(&own) + (uint8_t)*letter};
        }
        uint64_t lot = random_next(&own);
        picked = lot >= highest ? thing_kind(i) : picked;
        highest = lot >= highest ? lot : highest;
    }
    return picked;
}

static bool survives_level(long seed, int *states_seen) {
    Random random = {(uint64_t)seed};
    const ThingKind *kinds[CHAOS_MAX_KINDS];
    for (int i = 0; i < CHAOS_MAX_KINDS; i++) {
        kinds[i] = kind_at_random(&random);
    }
    // In the first levels every kind leads in turn, unless ROWHOPPER_STRESS_KIND names one.
    kinds[0] = seed <= thing_kind_count() ? thing_kind(seed % thing_kind_count()) : kinds[0];
    const char *leader = getenv("ROWHOPPER_STRESS_KIND");
    kinds[0] = leader ? thing_kind_named(leader) : kinds[0];
    assert_non_null(kinds[0]);
    // A figure throws a shadow only by a lamp.
    kinds[1] = kinds[0]->has_polygon ? thing_kind_named("limelight") : kinds[1];
    Bytes sketch =
        chaos_sketch(&random, kinds, random_below(&random, CHAOS_MAX_KINDS) + 1, seed % 4 == 0);
    if (seed % 3 == 0) {
        chaos_add_links(&random, &sketch);
    }
    Trial *trial = random_below(&random, 2)
                       ? trial_of(sketch.data)
                       : trial_on(chaos_hand_drawn_stage(&random, sketch.data));
    free(sketch.data);
    Input input = {0};
    Events events;
    Recent recent = {0};
    static Places places[2];
    for (int tick = 1; tick <= TICKS_PER_LEVEL; tick++) {
        Hero before = *trial->hero;
        // A flicker shows only while the input is left alone.
        input = tick % 200 < 150 ? chaos_input(&random, input) : input;
        world_step(&trial->stage, &trial->tuning, trial->physics, &trial->world, &input, &events);
        trial->world.finished = false; // An exit must not end the test.
        *states_seen |= 1 << trial->hero->state;
        // A crate may start inside something, which is the level's fault.
        bool restarted = tick == 1 || events_have(&events, EVENT_RESPAWN);
        note_places(trial, &places[tick % 2]);
        const char *fault =
            restarted ? NULL : fault_of_crush(trial, &places[1 - tick % 2], &places[tick % 2]);
        fault = fault ? fault : fault_of_flicker(&recent, &before, trial->hero, &events);
        fault = fault ? fault : fault_of_things(trial);
        fault = fault ? fault : fault_of(trial, &before, &places[tick % 2]);
        if (fault) {
            print_error("seed %ld, tick %d, %s at %.4f,%.4f in %s: %s\n", seed, tick,
                        STATE_NAMES[trial->hero->state], trial->hero->at.x, trial->hero->at.y,
                        ROW_NAMES[trial->hero->row], fault);
            return false;
        }
    }
    return true;
}

TEST(levels_in_which_a_long_run_found_faults_are_sound) {
    static const long SEEDS[] = {2067,  3948,  5110,  6537,  9076, 11470,
                                 15920, 19369, 21091, 22804, 23107};
    int states_seen = 0;
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        assert_true(survives_level(SEEDS[i], &states_seen));
    }
}

TEST(nothing_breaks_the_hero) {
    long first = setting("ROWHOPPER_STRESS_SEED", 1);
    long usual = (long)thing_kind_count() * TICKS_PER_LEVEL;
    long levels = setting("ROWHOPPER_STRESS_TICKS", usual) / TICKS_PER_LEVEL;
    int faults = 0, states_seen = 0;
    for (long seed = first; seed < first + levels; seed++) {
        faults += !survives_level(seed, &states_seen);
    }
    assert_int_equal(faults, 0);
    if (levels >= 50) {
        assert_int_equal(states_seen, (1 << STATE_COUNT) - 1);
    }
}

// Whether that many makers, taking turns on every other tick, are found at fault.
static bool turns_flicker(int first_maker, int makers) {
    Recent recent = {0};
    Hero hero = {0};
    bool flickers = false;
    for (int tick = 0; tick < 4 * FLICKER_TICKS; tick++) {
        Events events = {tick % 2, {{EVENT_ROLL, .maker = first_maker + tick / 2 % makers}}};
        flickers |= fault_of_flicker(&recent, &hero, &hero, &events) != NULL;
    }
    return flickers;
}

TEST(one_that_repeats_itself_is_at_fault_but_a_chorus_is_not) {
    assert_true(turns_flicker(0, 1) && turns_flicker(1, 1) && turns_flicker(1, 2));
    assert_false(turns_flicker(1, 8));
}

RUN_TESTS(CASE(nothing_breaks_the_hero), CASE(levels_in_which_a_long_run_found_faults_are_sound),
          CASE(one_that_repeats_itself_is_at_fault_but_a_chorus_is_not))
