#include "sim/things/kind.h"

static Sensor sensor(const Stage *stage, const Thing *thing) {
    Sensor sensor = sensor_of_box(stage, thing);
    sensor.box = box_grown(sensor.box, -lesser(0.15, thing->size.x / 4), 0);
    sensor.box.bottom += 1;
    sensor.box.top = greater(sensor.box.top, sensor.box.bottom + 0.1);
    return sensor;
}

static const Behaviour BEHAVIOUR = {.sensor = sensor, .touch = touch_hazard};

const ThingKind THING_BEAM = {
    .name = "beam",
    .help = "Deadly above its lowest tile: slide under it",
    .size = {1, 4},
    .resizable = true,
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_DEADLY,
    .behaviour = &BEHAVIOUR,
};
