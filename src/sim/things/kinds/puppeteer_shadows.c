// Where the lantern throws the shadows of the Puppeteer's head and hand.
#include "puppeteer.h"

// With the flame this far to one side, they meet this far to the other.
static const double MARK = 8.5, MEETING = 12;
// In the last phase the flame must be this much higher.
static const double LIFT = 3.75;
static const Vec LEEWAY = {1.75, 1};
static const double FURTHEST_FLAME = 15;
enum { SETTLE_TICKS = 16 };

// From the animal's feet, with the middle of the booth to the left. Its art matches these.
static const struct {
    double left, right, height;
} LEDGES[BOSS_PHASES][2] = {
    [WITH_RABBIT] = {{1, 5.5, 3.5}, {-3.5, 0, 7}},
    [WITH_WOLF] = {{-4, -0.3, 3.5}, {-4.5, 1.2, 7}},
    [WITH_SWAN] = {{1.5, 4.5, 3.5}, {-3, -0.5, 7}},
};

// With no lantern, it is lit from where one should hang.
void puppeteer_watch_lantern(const ThingContext *ctx) {
    const ThingState *things = &ctx->world->things;
    Vec flame = vec(0, FLAME_HEIGHT);
    double nearest = FURTHEST_FLAME;
    for (const Actor *it = things->actors; it < things->actors + things->actor_count; it++) {
        if (!actor_kind(ctx->stage, it)->behaviour->light) {
            continue;
        }
        Vec at = vec_sub(light_of(ctx->stage, ctx->world, it->thing).at, ctx->thing->at);
        if (at.y >= 0 && vec_length(at) < nearest) {
            nearest = vec_length(at);
            flame = at;
        }
    }
    Puppeteer *own = OWN_STATE(Puppeteer, ctx->actor);
    own->flame_x = (int16_t)lrint(flame.x * FLAME_UNIT);
    own->flame_y = (uint8_t)lrint(flame.y * FLAME_UNIT);
}

static Vec meeting_place(const Actor *actor) {
    return vec(actor->facing * MEETING, lerp(FLAME_HEIGHT, HEAD_HEIGHT, HEAD_SCALE));
}

Vec puppeteer_mark(const Thing *thing, const Actor *actor) {
    return vec(-actor->facing * MARK,
               FLAME_HEIGHT + (boss_phase(thing, actor) == WITH_SWAN ? LIFT : 0));
}

bool puppeteer_is_lined_up(const Thing *thing, const Actor *actor) {
    Vec off = vec_sub(puppeteer_flame(actor), puppeteer_mark(thing, actor));
    return fabs(off.x) <= LEEWAY.x && off.y >= -LEEWAY.y;
}

// A pinned shadow cannot move, so its owner must go wherever the light says.
Vec puppeteer_station(const Thing *thing, const Actor *actor) {
    if (actor->pose == ASLEEP || actor->pose == BEATEN) {
        return vec(0, HEAD_HEIGHT);
    }
    Vec flame = actor->pose == PINNED ? puppeteer_flame(actor) : puppeteer_mark(thing, actor);
    return vec_lerp(flame, meeting_place(actor), 1 / HEAD_SCALE);
}

Vec puppeteer_head(const Thing *thing, const Actor *actor) {
    return vec_add(vec_sub(actor->at, thing->at), vec(0, HEAD_HEIGHT));
}

Vec puppeteer_shadow(const Thing *thing, const Actor *actor) {
    return light_throw((Light){puppeteer_flame(actor), HEAD_SCALE}, puppeteer_head(thing, actor));
}

// Its hand rises and falls with the flame, so the animal's feet stay on the floor.
Vec puppeteer_animal(const Actor *actor) {
    double meeting = meeting_place(actor).x;
    Vec hand = vec(lerp(-actor->facing * MARK, meeting, 1 / HAND_SCALE), 0);
    double thrown = light_throw((Light){puppeteer_flame(actor), HAND_SCALE}, hand).x;
    double settled = actor->pose == PINNED ? lesser(1.0 * actor->pose_ticks / SETTLE_TICKS, 1) : 0;
    return vec(lerp(thrown, meeting, settled), 0);
}

FloorSpan puppeteer_ledge(const Thing *thing, const Actor *actor, AnimalLedge which) {
    int phase = (int)lesser(boss_phase(thing, actor), WITH_SWAN);
    Vec feet = vec_add(thing->at, puppeteer_animal(actor));
    double a = feet.x + actor->facing * LEDGES[phase][which].left;
    double b = feet.x + actor->facing * LEDGES[phase][which].right;
    double y = feet.y + LEDGES[phase][which].height;
    return (FloorSpan){ROW_BACK, vec(lesser(a, b), y), vec(greater(a, b), y)};
}

int puppeteer_pin_ticks(const Thing *thing, const Actor *actor) {
    const int longest = 8;
    return (longest - boss_phase(thing, actor)) * TICKS_PER_SECOND;
}
