#include "rowhopper/sim/look.h"
#include "sim/things/kind.h"

enum { RADIUS };

static const Param PROPERTIES[] = {
    {"radius", THING_VALUE(RADIUS), 8, 1, MAX_THING_LIGHT, "tiles",
     "How far it lights a dark level"},
};

static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *thing = &stage->things[look->thing];
    bool is_lit =
        thing->input_count == 0 || thing->shown || thing_inputs_on(&world->things, thing) > 0;
    look->pose = is_lit;
    look->light = is_lit ? thing->values[RADIUS] : 0;
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .look = look};

const ThingKind THING_LAMP = {
    .name = "lamp",
    .help = "Shines while its input is on, or always if it has none",
    .size = {1, 2},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "lit", NULL},
    .layer = LAYER_COLLECTIBLE,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
