#include "sim/things/kind.h"

static Sensor sensor(const Stage *stage, const Thing *thing) {
    Sensor sensor = sensor_of_box(stage, thing);
    sensor.box =
        box_grown(sensor.box, -lesser(0.15, thing->size.x / 4), -lesser(0.1, thing->size.y / 4));
    return sensor;
}

static const Behaviour BEHAVIOUR = {.sensor = sensor, .touch = touch_hazard};

const ThingKind THING_HURDLE = {
    .name = "hurdle",
    .help = "Deadly: jump it",
    .size = {1, 1},
    .scalable = true,
    .turns = true,
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_DEADLY,
    .behaviour = &BEHAVIOUR,
};
