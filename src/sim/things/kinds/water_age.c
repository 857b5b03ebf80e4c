// What the stream, the pond and the ice have in common: each does what the age before it did, a
// moment later.
#include "water.h"

#include "rowhopper/sim/look.h"
#include "sim/things/common/glimmer.h"

enum { WAVE, SPRAY, CRYSTALS, SHARDS };
enum { HEAD_PIECE = 1, TAIL_PIECE };
enum { SPARK, CREST };

const Thing *water_age_in(const Stage *stage, const Thing *offshoot, Row row) {
    const Thing *first = offshoot - ((int)offshoot->values[WATER_NUMBER] - 1);
    return first + (row - stage->things[offshoot->parent].row);
}

Flow water_age_flow(const Stage *stage, const World *world, const Thing *age) {
    Actor actor = actor_now(stage, world, (int)(age - stage->things));
    return flow_of(&actor);
}

// It wakes out of sight, where nobody can tell that it has not lagged.
void water_age_wake(const Thing *age, const World *world, Actor *actor) {
    const Thing *source = age + (age->parent - actor->thing);
    *OWN_STATE(Flow, actor) = water_source_flow(source, age->parent, &world->things);
}

// The top of the end where it comes in; or the foot, if it rises.
static Vec inlet_of(const Thing *age) {
    Box box = flow_box(age, (Flow){0});
    return vec(box_centre(box).x, box.top);
}

static Glimmer glimmer_to(const Thing *age) {
    return (Glimmer){inlet_of(age), inlet_of(age), age->row - 1, age->row};
}

void water_age_listen(const ThingContext *ctx, const char *sound) {
    const Thing *age = ctx->thing;
    Flow *flow = OWN_STATE(Flow, ctx->actor);
    bool is_first = age->values[WATER_NUMBER] == 1;
    const Thing *earlier = is_first ? &ctx->stage->things[age->parent] : age - 1;
    if (flow->wait > 0 || water_age_flow(ctx->stage, ctx->world, earlier).is_fed != flow->is_fed) {
        if (!is_first) {
            glimmer_chime(ctx, glimmer_to(age), ++flow->wait);
        }
        if (is_first || flow->wait == GLIMMER_ROW_TICKS) {
            flow->wait = 0;
            flow->is_fed = !flow->is_fed;
            events_add(ctx->events, (Event){EVENT_MOTOR, age->row, inlet_of(age), .sound = sound});
        }
    }
    ctx->actor->busy = !flow_is_settled(age, *flow);
}

// Water foams at its head. Ice grows crystals there, and falls to shards at its tail.
static void place_crest(const Thing *age, Flow flow, bool is_head, Actor *crest) {
    bool is_ice = age->row == ROW_FRONT, is_level = flow_is_level(age);
    bool has_arrived = flow.head == flow_length(age) && (is_ice || is_level);
    uint16_t along = is_head ? flow.head : flow.tail;
    Box edge = flow_box(age, (Flow){along, along});
    crest->spawn = CREST;
    crest->at = vec(box_centre(edge).x, edge.top);
    crest->facing = flow_way(age) == FLOWS_LEFT ? -1 : 1;
    crest->pose = !is_head ? SHARDS : is_ice ? CRYSTALS : is_level ? WAVE : SPRAY;
    crest->hidden = flow_is_dry(flow) || (is_head ? has_arrived : !is_ice || flow.tail == 0);
    crest->solid = false;
}

bool water_age_piece(const Thing *age, const Actor *whole, int number, Actor *piece) {
    Flow flow = flow_of(whole);
    if (number <= TAIL_PIECE) {
        place_crest(age, flow, number == HEAD_PIECE, piece);
        return true;
    }
    return flow.wait > 0 && glimmer_piece(glimmer_to(age), flow.wait, number - TAIL_PIECE, piece);
}

// An even number of pixels across keeps the end that is still from trembling.
void water_age_show(Look *look, Box box) {
    const double steps = 8;
    look->box = (Box){round(box.left * steps) / steps, round(box.bottom * steps) / steps,
                      round(box.right * steps) / steps, round(box.top * steps) / steps};
    look->visible = look->box.left < look->box.right && look->box.bottom < look->box.top;
    look->flows = true;
}

static void look_of_crest(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    look->pose_ticks = world->tick;
    look->light = 1;
}

static const ThingKind WATER_CREST = {
    .name = "crest",
    .size = {1, 1},
    .poses = (const char *const[]){"idle", "spray", "crystals", "shards", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA,
    .behaviour = &(const Behaviour){.look = look_of_crest},
};

const ThingKind *const WATER_SPAWNS[] = {[SPARK] = &THING_SPARK, [CREST] = &WATER_CREST, NULL};
