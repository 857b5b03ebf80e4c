#include "attached.h"

#include "index.h"
#include "pool.h"

// No sensor reaches this many tiles to the side of its thing's box.
static const double SENSOR_OVERHANG = 4;

static Vec offset_of(const Stage *stage, const Actor *carrier) {
    return vec_sub(carrier->at, stage->things[carrier->thing].at);
}

Vec attached_offset(const Stage *stage, const World *world, Row row, Vec feet) {
    int moving = stage_moving_terrain_at(stage, row, feet);
    if (moving == NO_THING) {
        return vec(0, 0);
    }
    Actor carrier = actor_now(stage, world, moving);
    return offset_of(stage, &carrier);
}

// The carrier has already made this tick's move, and the actor has not.
void attached_take_home(const ThingContext *ctx) {
    Actor carrier = actor_now(ctx->stage, ctx->world, ctx->thing->carrier);
    Vec offset = offset_of(ctx->stage, &carrier);
    if (pool_find(&ctx->world->things, carrier.thing) >= 0) {
        offset = vec_sub(offset, vec_scale(carrier.velocity, TICK_SECONDS));
    }
    ctx->actor->at = vec_sub(ctx->actor->at, offset);
    ctx->actor->velocity = vec(0, 0);
}

void attached_take_back(const ThingContext *ctx) {
    Actor carrier = actor_now(ctx->stage, ctx->world, ctx->thing->carrier);
    Vec offset = offset_of(ctx->stage, &carrier);
    if (pool_find(&ctx->world->things, carrier.thing) < 0) {
        offset = vec_add(offset, vec_scale(carrier.velocity, TICK_SECONDS));
    }
    ctx->actor->at = vec_add(ctx->actor->at, offset);
    ctx->actor->velocity = vec_add(ctx->actor->velocity, carrier.velocity);
    ctx->actor->hidden |= carrier.hidden && !actor_is_collected(ctx->stage, ctx->actor);
}

typedef struct {
    const Tick *tick;
    Box near;
    int carrier; // of the last thing, and so most likely of the next
    Vec offset;
} SensorSearch;

static void add_if_near(void *context, int index) {
    SensorSearch *search = context;
    const Stage *stage = search->tick->stage;
    const Thing *thing = &stage->things[index];
    if (!thing->is_attached || thing_wakes(thing)) {
        return;
    }
    if (thing->carrier != search->carrier) {
        Actor carrier = actor_now(stage, search->tick->world, thing->carrier);
        search->carrier = thing->carrier;
        search->offset = offset_of(stage, &carrier);
    }
    if (fabs(thing->at.x + search->offset.x - box_centre(search->near).x) >
        (thing->size.x + search->near.right - search->near.left) / 2 + SENSOR_OVERHANG) {
        return;
    }
    Sensor sensor = thing->kind->behaviour->sensor(stage, thing);
    sensor.box = box_moved(sensor.box, search->offset);
    if (box_overlaps(sensor.box, search->near)) {
        physics_add_sensor(search->tick->physics, sensor);
    }
}

void attached_add_sensors(const Tick *tick, Box near) {
    if (tick->stage->moving_terrain_count > 0) {
        // A checkpoint's sensor reaches above its box.
        index_visit(tick->stage->things, tick->stage->thing_count,
                    box_grown(near, 0, RESPAWN_COLUMN_HEIGHT), add_if_near,
                    &(SensorSearch){tick, near, NO_THING});
    }
}
