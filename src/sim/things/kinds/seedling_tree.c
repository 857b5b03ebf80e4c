// A seedling's second age. The crown and the boughs are one-way, and the trunk turns solid only
// once it has grown and he is clear of it, so a tree crushes nothing.
#include "seedling.h"

#include "rowhopper/sim/look.h"

enum { OUTLINE, GROWING, GROWN };
enum { LEFT_OUTLINE, RIGHT_OUTLINE, LEFT_GROWN, RIGHT_GROWN };
// The one value of a crown, and of a bough.
enum { CROWN_HEIGHT = 0, BOUGH_SPROUTS_AT = 0 };
enum { TRUNK_PART = 1, CROWN_PART, FIRST_BOUGH };
enum { LEAST_GROWING_TICKS = 36, TICKS_PER_TILE = 4 };
// On each side the boughs are a jump apart.
enum { BOUGHS_APART = 4, LOWEST_BOUGH = 3 };

static const Thing *seedling_of(const Stage *stage, const Thing *part) {
    return &stage->things[part->parent];
}

static int grown_at(const Thing *seedling) {
    return TREE_AT + LEAST_GROWING_TICKS + TICKS_PER_TILE * (int)seedling->values[SEEDLING_HEIGHT];
}

static double height_at(const Thing *seedling, int age) {
    double share = clamp((double)(age - TREE_AT) / (grown_at(seedling) - TREE_AT), 0, 1);
    return seedling->values[SEEDLING_HEIGHT] * share * share * (3 - 2 * share);
}

// A tree of Tomorrow is under snow.
static Growth begin_look(const Stage *stage, const World *world, Look *look, const char *snowy) {
    const Thing *part = &stage->things[look->thing];
    Growth growth = growth_of(stage, world, part);
    look->visible &= growth.is_there;
    look->light = growth.age <= TREE_AT ? OUTLINE_LIGHT : 0;
    look->sprite = part->row == ROW_FRONT ? snowy : NULL;
    return growth;
}

// ---- The trunk ----

static bool trunk_body(const ThingContext *ctx, Body *body) {
    (void)body;
    return growth_of(ctx->stage, ctx->world, ctx->thing).age >=
           grown_at(seedling_of(ctx->stage, ctx->thing));
}

static void trunk_place(const ThingContext *ctx) {
    if (growth_of(ctx->stage, ctx->world, ctx->thing).age == TREE_AT) {
        Vec foot = vec_add(ctx->actor->at, vec(0, 0.75));
        events_add(ctx->events, (Event){EVENT_RUMBLE, ctx->thing->row, foot, .sound = "grow"});
    }
}

static void trunk_look(const Stage *stage, const World *world, Look *look) {
    int age = begin_look(stage, world, look, NULL).age;
    double height = height_at(seedling_of(stage, &stage->things[look->thing]), age);
    look->pose = age > TREE_AT ? POSE_ACTIVE : OUTLINE;
    look->solid = age > TREE_AT;
    if (look->solid) {
        look->visible &= height >= 1;
        look->box.top = look->box.bottom + height;
    }
}

const ThingKind THING_TRUNK = {
    .name = "trunk",
    .size = {1, 1},
    .resizable = true,
    .poses = (const char *const[]){"idle", "grown", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_AREA,
    .behaviour = &(const Behaviour){.place = trunk_place, .body = trunk_body, .look = trunk_look},
};

// ---- The crown ----

// How far below its full height it is.
static double crown_sag(const Thing *seedling, int age) {
    return age < TREE_AT ? 0 : seedling->values[SEEDLING_HEIGHT] - height_at(seedling, age);
}

static void crown_place(const ThingContext *ctx) {
    const Thing *seedling = seedling_of(ctx->stage, ctx->thing);
    int age = growth_of(ctx->stage, ctx->world, ctx->thing).age;
    bool is_rising = age > TREE_AT && age <= grown_at(seedling);
    double rise = is_rising ? height_at(seedling, age) - height_at(seedling, age - 1) : 0;
    ctx->actor->at = vec_sub(ctx->thing->at, vec(0, crown_sag(seedling, age)));
    ctx->actor->velocity = vec(0, rise * TICKS_PER_SECOND);
}

static bool crown_body(const ThingContext *ctx, Body *body) {
    body->one_way = true;
    return growth_of(ctx->stage, ctx->world, ctx->thing).age >= TREE_AT;
}

static void crown_look(const Stage *stage, const World *world, Look *look) {
    const Thing *crown = &stage->things[look->thing], *seedling = seedling_of(stage, crown);
    int age = begin_look(stage, world, look, "snowy_crown").age;
    look->pose = age <= TREE_AT ? OUTLINE : age < grown_at(seedling) ? GROWING : GROWN;
    look->pose_ticks = age == GROWN_AT ? UINT16_MAX
                                       : age - (look->pose == GROWN ? grown_at(seedling)
                                                                    : (int)lesser(age, TREE_AT));
    look->solid = look->pose != OUTLINE;
    double top = seedling->at.y + height_at(seedling, look->solid ? age : GROWN_AT);
    look->box = box_moved(look->box, vec(0, top - look->box.top));
}

static ThingHints crown_hints(const Thing *crown) {
    return (ThingHints){.reach = {0, -crown->values[CROWN_HEIGHT], 0, 0}};
}

const ThingKind THING_CROWN = {
    .name = "crown",
    .size = {4, 0.5},
    .poses = (const char *const[]){"idle", "growing", "grown", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_AREA | TRAIT_FOOTING,
    .hints = crown_hints,
    .behaviour = &(const Behaviour){.place = crown_place, .body = crown_body, .look = crown_look},
};

// ---- The boughs ----

// Each unfurls as the crown passes it.
static bool bough_body(const ThingContext *ctx, Body *body) {
    body->one_way = true;
    return growth_of(ctx->stage, ctx->world, ctx->thing).age >=
           ctx->thing->values[BOUGH_SPROUTS_AT];
}

static void bough_look(const Stage *stage, const World *world, Look *look) {
    const Thing *bough = &stage->things[look->thing];
    int age = begin_look(stage, world, look, "snowy_bough").age;
    int own = age - (int)bough->values[BOUGH_SPROUTS_AT];
    bool is_left = bough->at.x < seedling_of(stage, bough)->at.x;
    look->pose = (own < 0 ? LEFT_OUTLINE : LEFT_GROWN) + !is_left;
    look->pose_ticks = age == GROWN_AT ? UINT16_MAX : (int)greater(own, 0);
    look->solid = own >= 0;
}

const ThingKind THING_BOUGH = {
    .name = "bough",
    .size = {2.5, 0.5},
    .poses = (const char *const[]){"idle", "right", "left_grown", "right_grown", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_AREA | TRAIT_FOOTING,
    .behaviour = &(const Behaviour){.body = bough_body, .look = bough_look},
};

// They go down the trunk by turns, first on the side that it falls to.
static bool describe_bough(const Thing *seedling, int index, Thing *bough) {
    int side = facing_of(seedling->values[SEEDLING_FACING]) * (index % 2 ? -1 : 1);
    int below_crown = (index / 2 + 1) * BOUGHS_APART - (index % 2 ? 0 : 1);
    double height = seedling->values[SEEDLING_HEIGHT] - below_crown;
    int age = TREE_AT;
    while (height_at(seedling, age) < height + 1) {
        age++;
    }
    bough->kind = &THING_BOUGH;
    bough->size = THING_BOUGH.size;
    bough->at = vec_add(seedling->at,
                        vec(side * (TRUNK_WIDTH + bough->size.x) / 2, height - bough->size.y));
    bough->values[BOUGH_SPROUTS_AT] = age;
    return seedling->values[SEEDLING_BRANCHES] && height >= LOWEST_BOUGH;
}

bool tree_part(const Thing *seedling, int number, Thing *part) {
    double height = seedling->values[SEEDLING_HEIGHT];
    part->row = (Row)(seedling->row + 1);
    if (number == TRUNK_PART) {
        part->kind = &THING_TRUNK;
        part->size = vec(TRUNK_WIDTH, height);
    } else if (number == CROWN_PART) {
        part->kind = &THING_CROWN;
        part->size = THING_CROWN.size;
        part->at.y += height - part->size.y;
        part->values[CROWN_HEIGHT] = height;
    }
    return number < FIRST_BOUGH || describe_bough(seedling, number - FIRST_BOUGH, part);
}
