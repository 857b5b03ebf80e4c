#include "rowhopper/sim/direction.h"
#include "sim/things/kind.h"

enum { SHOT, ZOOM, SPEED, LEAD };
enum { FRAME, FOLLOW, LOCK_X, LOCK_Y, SCROLL_RIGHT, SCROLL_LEFT, SCROLL_UP, SCROLL_DOWN };

static const Param PROPERTIES[] = {
    {"shot", THING_VALUE(SHOT), FRAME, 0, 7, "", "What the picture does while he is inside",
     PARAM_CHOICE,
     (const char *const[]){"frame", "follow", "lock_x", "lock_y", "scroll_right", "scroll_left",
                           "scroll_up", "scroll_down", NULL}},
    {"zoom", THING_VALUE(ZOOM), 1, 1, 1.5, "", "How many times further than usual it sees"},
    {"speed", THING_VALUE(SPEED), 6, 0.5, 20, "tiles/s", "How fast it scrolls"},
    {"lead", THING_VALUE(LEAD), 1, 0, 1, "", "How far it looks ahead of him; less shows a pursuer"},
};

// He can push the picture on from this near its leading edge, and is lost this far past the other.
static const double PUSH_MARGIN = 8, LOST_MARGIN = 2;

typedef struct {
    double middle; // of the picture, measured along the way that it scrolls
} Scroll;

// 0,0 if it does not scroll.
static Vec scroll_way(const Thing *thing) {
    static const Vec WAYS[] = {[SCROLL_RIGHT] = {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    return WAYS[(int)thing->values[SHOT]];
}

// It scrolls while he is inside, from wherever he came in. After a respawn it waits for him to
// move.
static Effect tick(const ThingContext *ctx) {
    const Thing *thing = ctx->thing;
    Actor *actor = ctx->actor;
    Vec way = scroll_way(thing), hero = vec_add(ctx->hero->at, vec(0, 0.5));
    if (thing->values[SHOT] < SCROLL_RIGHT || ctx->hero->state == STATE_DEAD) {
        return NO_EFFECT;
    }
    Scroll *scroll = OWN_STATE(Scroll, actor);
    double half_view = fabs(vec_dot(way, VIEW_TILES)) * thing->values[ZOOM] / 2,
           along = vec_dot(way, hero);
    double far_end =
        vec_dot(way, box_centre(thing_box(thing))) + fabs(vec_dot(way, thing->size)) / 2;
    bool has_moved = vec_length(vec_sub(ctx->hero->at, ctx->world->things.reset_at)) > 0.5;
    double next = actor->busy ? scroll->middle + thing->values[SPEED] * TICK_SECONDS : along;
    scroll->middle = lesser(greater(next, along - half_view + PUSH_MARGIN),
                            greater(far_end - half_view, along - half_view));
    actor->busy =
        box_overlaps(thing_box(thing), box_spanning(hero, hero)) && (actor->busy || has_moved);
    return (Effect){actor->busy && along < scroll->middle - half_view - LOST_MARGIN ? EFFECT_KILL
                                                                                    : EFFECT_NONE};
}

static void camera(const Thing *thing, const Actor *actor, CameraHint *hint) {
    int shot = (int)thing->values[SHOT];
    Vec way = scroll_way(thing);
    hint->zoom = thing->values[ZOOM];
    hint->lead_cut = 1 - thing->values[LEAD];
    hint->bounds = thing_box(thing);
    hint->has_bounds = shot == FRAME;
    hint->locks_x = shot == LOCK_X || (actor->busy && way.x != 0);
    hint->locks_y = shot == LOCK_Y || (actor->busy && way.y != 0);
    hint->centre = actor->busy ? vec_scale(way, OWN_STATE(const Scroll, actor)->middle)
                               : box_centre(hint->bounds);
}

static uint16_t hash(const Actor *actor) {
    return actor->busy ? (uint16_t)lrint(OWN_STATE(const Scroll, actor)->middle / 2) : 0;
}

static const char *advice(const Thing *thing) {
    return thing->values[SHOT] < SCROLL_RIGHT && thing_sets(thing, "speed")
               ? "has a speed but does not scroll; set its \"shot\""
               : NULL;
}

static const Behaviour BEHAVIOUR = {.tick = tick, .camera = camera, .hash = hash};

const ThingKind THING_CAMERA = {
    .name = "camera",
    .help = "An unseen zone that frames a room, locks an axis, scrolls by itself or pulls back",
    .size = {1, 1},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_UNSEEN | TRAIT_MATTERS,
    .advice = advice,
    .behaviour = &BEHAVIOUR,
};
