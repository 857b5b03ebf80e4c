#include "keep_place.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/look.h"

#include <stdlib.h>

static const double TOLERANCE = 0.05; // resting on a floor is not being in it

typedef struct {
    const Stage *stage;
    const Tuning *tuning;
    const World *fresh; // of that stage: where its doors and crates are
    Physics *physics;
} NewLevel;

static bool is_in_a_thing(const NewLevel *level, Box box, Row row) {
    Look looks[32];
    int count = things_looks(level->stage, level->fresh, box, looks, COUNT_OF(looks));
    for (int i = 0; i < count; i++) {
        const Thing *thing = &level->stage->things[looks[i].thing];
        bool stays =
            thing->route.count == 0 && !thing->is_attached && looks[i].rotation.degrees == 0;
        if (looks[i].solid && stays && thing->row == row && box_overlaps(box, looks[i].box)) {
            return true;
        }
    }
    return false;
}

static bool has_room(const NewLevel *level, const Hero *hero) {
    const Terrain *terrain = &level->stage->terrain;
    Hull hull = hero_hull(hero, level->tuning);
    Box box = box_grown(hull_box(hull), -TOLERANCE, -TOLERANCE);
    Probe solids = {.mask = mask_of_hero_solids(hero->row), .ignore = ID_NOTHING};
    return box.left >= 0 && box.right <= terrain->width &&
           terrain_solid_at(terrain, hero->row, hull.centre) == CELL_EMPTY &&
           physics_overlap(level->physics, hull, solids) < TOLERANCE &&
           !is_in_a_thing(level, box, hero->row);
}

static bool can_stand_in(const NewLevel *level, Row row, int x, int y) {
    Hero standing = {.at = vec(x + 0.5, y), .row = row};
    return y >= 0 && terrain_cell(&level->stage->terrain, row, x, y)->kind != CELL_SPIKES &&
           has_room(level, &standing);
}

// Looks through ever wider rings of cells. The sky is open, so it always finds one.
static Vec nearest_room(const NewLevel *level, Vec at, Row row) {
    const Terrain *terrain = &level->stage->terrain;
    at = vec(clamp(at.x, 0.5, terrain->width - 0.5), clamp(at.y, 0, terrain->height));
    Vec best = vec(at.x, terrain->height);
    double least = best.y - at.y;
    for (int ring = 0; ring - 1 < least; ring++) {
        for (int dy = ring; dy >= -ring; dy--) {
            int step = abs(dy) == ring ? 1 : 2 * ring;
            for (int dx = -ring; dx <= ring; dx += step) {
                int x = (int)at.x + dx;
                int y = (int)(at.y + TOLERANCE) + dy;
                double distance = vec_length(vec_sub(vec(x + 0.5, y), at));
                if (distance < least && can_stand_in(level, row, x, y)) {
                    best = vec(x + 0.5, y);
                    least = distance;
                }
            }
        }
    }
    return best;
}

// A map that grows at its left or bottom moves everything in it. The start shows by how much.
static double shift_along(int growth, double start_moved) {
    return fabs(start_moved) <= abs(growth) ? start_moved : 0;
}

static Vec shift_between(const Stage *old, const Stage *stage) {
    Vec moved = vec_sub(stage->start, old->start);
    return vec(shift_along(stage->terrain.width - old->terrain.width, moved.x),
               shift_along(stage->terrain.height - old->terrain.height, moved.y));
}

// One version of the level, and the shift that brings its things into the other version's measure.
typedef struct {
    const Stage *stage;
    Vec shift;
} Version;

static double distance_to(Version from, int thing, const Thing *other) {
    return vec_length(vec_sub(vec_add(from.stage->things[thing].at, from.shift), other->at));
}

// The thing of the same kind and in the same place in the other version, or NO_THING.
static int twin_of(Version from, int thing, const Stage *other) {
    const Thing *own = &from.stage->things[thing];
    for (int i = 0; i < other->thing_count; i++) {
        const Thing *twin = &other->things[i];
        if (twin->kind == own->kind && twin->row == own->row &&
            distance_to(from, thing, twin) < TOLERANCE) {
            return i;
        }
    }
    return NO_THING;
}

static bool has_moved(Version from, int thing, const ThingKind *kind, const Stage *other) {
    return from.stage->things[thing].kind == kind && twin_of(from, thing, other) == NO_THING;
}

// Things have no names that outlast a save. If as many checkpoints have left their places as have
// appeared in new ones, they are paired from left to right. Otherwise the nearest new one is taken.
static int moved_checkpoint(Version old, int checkpoint, Version now) {
    const ThingKind *kind = old.stage->things[checkpoint].kind;
    int gone = 0, gone_before = 0;
    for (int i = 0; i < old.stage->thing_count; i++) {
        bool is_gone = has_moved(old, i, kind, now.stage);
        gone += is_gone;
        gone_before += is_gone && i < checkpoint;
    }
    int appeared = 0, paired = NO_THING, nearest = NO_THING;
    double least = INFINITY;
    for (int i = 0; i < now.stage->thing_count; i++) {
        if (has_moved(now, i, kind, old.stage)) {
            paired = appeared++ == gone_before ? i : paired;
            double distance = distance_to(old, checkpoint, &now.stage->things[i]);
            nearest = distance < least ? i : nearest;
            least = lesser(least, distance);
        }
    }
    return appeared == gone ? paired : nearest;
}

// Lights the checkpoints that were lit, wherever they now are. If the last one touched has been
// deleted, the nearest that is still lit takes over.
static void carry_checkpoints(const ThingState *was, Version old, Version now, ThingState *things) {
    double least = INFINITY;
    for (int i = 0; was->checkpoint != NO_THING && i < old.stage->thing_count; i++) {
        if (old.stage->things[i].kind != old.stage->things[was->checkpoint].kind ||
            !things_used(was, i)) {
            continue;
        }
        int found = twin_of(old, i, now.stage);
        found = found == NO_THING ? moved_checkpoint(old, i, now) : found;
        if (found == NO_THING) {
            continue;
        }
        things->used[found / 64] |= UINT64_C(1) << found % 64;
        double distance = i == was->checkpoint
                              ? -1
                              : distance_to(old, was->checkpoint, &now.stage->things[found]);
        things->checkpoint = distance < least ? found : things->checkpoint;
        least = lesser(least, distance);
    }
}

void keep_place_on_reload(World *world, const Stage *old, const Stage *stage, const Tuning *tuning,
                          Physics *physics) {
    World fresh;
    world_init(&fresh, stage);
    NewLevel level = {stage, tuning, &fresh, physics};
    Vec shift = shift_between(old, stage);
    Hero hero = world->heroes[0];
    hero.at = vec_add(hero.at, shift);
    hero.support = hero.support >= 0 ? ID_NOTHING : hero.support; // things have new numbers
    bool fits = has_room(&level, &hero);

    Stage begun_here = *stage;
    begun_here.start = fits ? hero.at : nearest_room(&level, hero.at, hero.row);
    begun_here.start_row = hero.row;
    World next;
    world_init(&next, &begun_here);
    if (fits && hero.timers[TIMER_HOP] == 0) {
        next.heroes[0] = hero;
    }
    next.heroes[0].facing = hero.facing;
    next.heroes[0].held = hero.held;
    next.tick = world->tick;
    next.deaths = world->deaths;
    next.finished = world->finished;

    carry_checkpoints(&world->things, (Version){old, shift}, (Version){stage, vec_scale(shift, -1)},
                      &next.things);
    Hero reborn = {.at = stage->start, .row = stage->start_row};
    if (next.things.checkpoint != NO_THING) {
        const Thing *checkpoint = &stage->things[next.things.checkpoint];
        reborn = (Hero){.at = checkpoint->at, .row = checkpoint->row};
    }
    next.respawn_at =
        has_room(&level, &reborn) ? reborn.at : nearest_room(&level, reborn.at, reborn.row);
    next.respawn_row = reborn.row;
    *world = next;
}
