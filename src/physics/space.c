// Builds the Chipmunk space and its static shapes, and finds them again.
#include "space.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"

#include <assert.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// The tree's 32-bit stamp rises with every added shape, and its wrap would change results.
enum { STEPS_PER_SPACE = 10000000 };
enum { BLOCK_TILES = 4, BLOCK_MARGIN = 2 };
// Chipmunk raises this to the length of a tick with libm's pow. It is the default but for its last
// bits, which put the true result so near a double that every libm returns that one.
static const double COLLISION_BIAS = 0x1.d71320cdf432fp-10;

// Debian's Chipmunk greets standard output from its first space, which would spoil a trace.
static cpSpace *new_quiet_space(void) {
    fflush(stdout);
    int output = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY);
    bool muted = output >= 0 && nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0;
    cpSpace *space = cpSpaceNew();
    if (muted) {
        fflush(stdout);
        dup2(output, STDOUT_FILENO);
    }
    close(output);
    close(nowhere);
    return space;
}

static cpBB bounds_of(Box box) {
    return cpBBNew(box.left, box.bottom, box.right, box.top);
}

static cpShape *new_static_shape(cpBody *ground, StaticShape *fixed) {
    const Edge *edge = fixed->edge;
    cpShape *shape = NULL;
    if (edge) {
        shape = cpSegmentShapeNew(ground, to_chipmunk(edge->a), to_chipmunk(edge->b), 0);
        cpSegmentShapeSetNeighbors(shape, to_chipmunk(edge->before), to_chipmunk(edge->after));
        cpShapeSetFriction(shape, FRICTION);
    } else {
        shape = cpBoxShapeNew2(ground, bounds_of(fixed->place.box), 0);
        cpShapeSetSensor(shape, cpTrue);
    }
    cpShapeSetFilter(shape,
                     cpShapeFilterNew(CP_NO_GROUP, fixed->place.category, CP_ALL_CATEGORIES));
    cpShapeSetUserData(shape, fixed);
    return shape;
}

static void open_space(Physics *physics, cpSpace *space) {
    physics->space = space;
    physics->steps_in_space = 0;
    cpSpaceSetCollisionSlop(space, 0.02);
    cpSpaceSetCollisionBias(space, COLLISION_BIAS);
    cpSpaceAddWildcardHandler(space, COLLIDES_AS_BODY)->preSolveFunc = step_accept_contact;
    for (int i = 0; i < physics->static_count; i++) {
        StaticShape *fixed = &physics->statics[i];
        fixed->shape = cpSpaceAddShape(space, new_static_shape(cpSpaceGetStaticBody(space), fixed));
    }
}

static void close_space(Physics *physics) {
    cpSpaceFree(physics->space);
    for (int i = 0; i < physics->static_count; i++) {
        cpShapeFree(physics->statics[i].shape);
    }
}

void space_keep_fresh(Physics *physics) {
    if (++physics->steps_in_space > STEPS_PER_SPACE) {
        close_space(physics);
        // Any thread may get here, so this leaves standard output alone.
        open_space(physics, cpSpaceNew());
    }
}

static void add_edge(Physics *physics, const Edge *edge) {
    Sensor place = {box_spanning(edge->a, edge->b), mask_of(edge->row, LAYER_GROUND), ID_TERRAIN};
    physics->statics[physics->static_count++] = (StaticShape){place, edge};
}

static void add_level_walls(Physics *physics) {
    const double beyond = 10000; // the sky is open, but he cannot get over them
    const Terrain *terrain = physics->terrain;
    for (int i = 0; i < COUNT_OF(physics->level_walls); i++) {
        double x = i % 2 ? terrain->width : 0;
        Vec low = vec(x, -beyond), high = vec(x, terrain->height + beyond);
        Vec a = i % 2 ? high : low, b = i % 2 ? low : high;
        physics->level_walls[i] = (Edge){a, b, a, b, (Row)(i / 2), CELL_SLICK};
        add_edge(physics, &physics->level_walls[i]);
    }
}

// Added in scan order, the shapes make Chipmunk's tree a list.
static void shuffle_statics(Physics *physics) {
    Random random = {1};
    for (int i = physics->static_count - 1; i > 0; i--) {
        StaticShape *other = &physics->statics[random_below(&random, i + 1)];
        StaticShape swapped = *other;
        *other = physics->statics[i];
        physics->statics[i] = swapped;
    }
}

Physics *physics_new(const Terrain *terrain, const Sensor *fixed, int fixed_count) {
    assert(terrain->form_count > 0 && "call terrain_init first");
    Physics *physics = memory_new(1, sizeof *physics);
    physics->terrain = terrain;
    physics->steepest_ground = 1.2;
    size_t room = (size_t)COUNT_OF(physics->level_walls) + terrain->edge_count +
                  terrain->spike_count + fixed_count;
    physics->statics = memory_new(room, sizeof(StaticShape));
    physics->found = memory_new(room, sizeof(const StaticShape *));

    for (int i = 0; i < terrain->edge_count; i++) {
        add_edge(physics, &terrain->edges[i]);
    }
    for (int i = 0; i < terrain->spike_count; i++) {
        SpikeRun run = terrain->spikes[i];
        physics->statics[physics->static_count++].place =
            (Sensor){run.box, mask_of(run.row, LAYER_OBSTACLE), ID_SPIKES};
    }
    for (int i = 0; i < fixed_count; i++) {
        physics->statics[physics->static_count++].place = fixed[i];
    }
    shuffle_statics(physics);
    if (!terrain->open_ends) {
        add_level_walls(physics); // last, or their height would skew the whole tree
    }
    open_space(physics, new_quiet_space());
    return physics;
}

void physics_free(Physics *physics) {
    if (!physics) {
        return;
    }
    close_space(physics);
    for (int i = 0; i < PHYSICS_MAX_BODIES; i++) {
        cpShapeFree(physics->slots[i].box);
        cpShapeFree(physics->slots[i].capsule);
        cpShapeFree(physics->slots[i].circle);
        cpBodyFree(physics->slots[i].chipmunk_body);
    }
    moving_edges_free(physics);
    cpSpaceFree(physics->rig_space);
    free(physics->statics);
    free((void *)physics->found);
    free(physics);
}

typedef struct {
    const StaticShape **items;
    int count;
} QueryResults;

static void collect_static(cpShape *shape, void *data) {
    QueryResults *results = data;
    results->items[results->count++] = cpShapeGetUserData(shape);
}

// Bodies are in the space only during a step, so this finds nothing but static shapes.
static StaticShapes ask_tree(Physics *physics, Box box) {
    QueryResults results = {physics->found};
    cpSpaceBBQuery(physics->space, bounds_of(box), CP_SHAPE_FILTER_ALL, collect_static, &results);
    return (StaticShapes){results.items, results.count};
}

StaticShapes space_statics_near(Physics *physics, Box box) {
    Vec centre = box_centre(box);
    int x = (int)(centre.x / BLOCK_TILES), y = (int)(centre.y / BLOCK_TILES);
    Box bounds = box_grown(
        box_moved((Box){0, 0, BLOCK_TILES, BLOCK_TILES}, vec(x * BLOCK_TILES, y * BLOCK_TILES)),
        BLOCK_MARGIN, BLOCK_MARGIN);
    if (box.left < bounds.left || box.right > bounds.right || box.bottom < bounds.bottom ||
        box.top > bounds.top) {
        return ask_tree(physics, box);
    }
    CachedQuery *block =
        &physics->blocks[(unsigned)x % BLOCK_CACHE_SIDE][(unsigned)y % BLOCK_CACHE_SIDE];
    if (block->bounds.left != bounds.left || block->bounds.bottom != bounds.bottom) {
        StaticShapes statics = ask_tree(physics, bounds);
        block->bounds = bounds;
        block->count = statics.count;
        for (int i = 0; i < statics.count && i < BLOCK_CAPACITY; i++) {
            block->statics[i] = statics.items[i];
        }
    }
    return block->count <= BLOCK_CAPACITY ? (StaticShapes){block->statics, block->count}
                                          : ask_tree(physics, box);
}
