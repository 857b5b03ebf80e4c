// He sees only what his lamp lights, along his own row, and he keeps to a timetable. So he is
// passed by another row, or waited out behind a crate, and beaten only where he is not looking.
#include "rowhopper/sim/look.h"
#include "sim/things/common/roaming.h"

enum { FACING = ROAM_VALUES, PACES, PERIOD, PHASE, DISTANCE, TELL };
enum { STANDING, PACING, TURNING, STARTLED, FLASHING, TOPPLING };
enum { BEAM_LIT, BEAM_WARNING, BEAM_FLASHING };
enum { TURN_TICKS = 90, FLASH_TICKS = 36, TOPPLE_TICKS = 84 };
// The flash hurts only as it starts, so that a slide or a jump can outlast it.
enum { HURT_TICKS = 8 };

static const Param PROPERTIES[] = {
    ROAM_PROPERTIES(4),
    FACING_PROPERTY(FACING, "The way that he faces for the first half of his period"),
    {"paces", THING_VALUE(PACES), 1, 0, 1, "", "Walks his range; or else turns on the spot",
     PARAM_FLAG},
    {"period", THING_VALUE(PERIOD), 8, 0, 60, "s",
     "The time there and back; at 0 he stands, and never turns"},
    {"phase", THING_VALUE(PHASE), 0, 0, 1, "", "How far through his period he begins"},
    {"distance", THING_VALUE(DISTANCE), 9, 2, 20, "tiles", "How far his lamp shines"},
    {"tell", THING_VALUE(TELL), 0.6, 0.5, 5, "s", "How long he whistles before the lamp flashes"},
};

// The beam is above a slide, and low enough for one crate to stop it.
static const double BEAM_BOTTOM = 0.8125, BEAM_TOP = 1.5625, BEAM_EDGE = 0.1, LAMP_AHEAD = 0.875;
static const double SHORTEST_PERIOD = 2, HURRY_SPEED = 8, LEAST_SPEED = 0.1, LAMP_LIGHT = 3;

typedef struct {
    float beam;   // its length, from the lamp
    bool on_duty; // he has taken his place since he woke
} Lookout;

// ---- The timetable ----

typedef struct {
    int8_t facing;
    double x; // from his home
} Patrol;

// Each half of the period is a walk from end to end, and then a turn.
static Patrol post_at(const Thing *thing, int64_t tick) {
    int8_t facing = facing_of(thing->values[FACING]);
    if (thing->values[PERIOD] == 0) {
        return (Patrol){facing, 0};
    }
    int period = ticks_in(greater(thing->values[PERIOD], SHORTEST_PERIOD));
    double half = period / 2.0, into = fmod(tick + thing->values[PHASE] * period, period);
    if (into >= half) {
        into -= half;
        facing = (int8_t)-facing;
    }
    Box bounds = thing->values[PACES] ? roam_bounds(thing) : (Box){0};
    double share = lesser(into / (half - TURN_TICKS), 1);
    return (Patrol){facing, lerp(bounds.left, bounds.right, facing > 0 ? share : 1 - share)};
}

// The speed that brings him nearest to his post in one stride.
static double speed_to_post(const ThingContext *ctx) {
    double x = roam_home(ctx).x + post_at(ctx->thing, ctx->world->tick + STRIDE_TICKS).x;
    return roam_speed_to(ctx, x, HURRY_SPEED);
}

// He wakes at home, and walks the rest at once, since a wall or a ledge may be in the way.
static void take_post(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    double farthest = roam_room(ctx, -1) + roam_room(ctx, 1);
    const double stride = STRIDE_TICKS * TICK_SECONDS;
    for (int i = 0; i < farthest / (HURRY_SPEED * stride) && actor->support != ID_NOTHING; i++) {
        walk_plan(ctx, speed_to_post(ctx), 0);
        actor->at = vec_add(actor->at, vec_scale(actor->velocity, stride));
    }
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    actor->facing = post_at(thing, world->tick).facing;
    OWN_STATE(Lookout, actor)->beam = (float)thing->values[DISTANCE];
}

// ---- The lamp ----

static Box beam_box(const Actor *actor) {
    double lamp = actor->at.x + actor->facing * LAMP_AHEAD;
    double end = lamp + actor->facing * (double)OWN_STATE(const Lookout, actor)->beam;
    return box_spanning(vec(lamp, actor->at.y + BEAM_BOTTOM), vec(end, actor->at.y + BEAM_TOP));
}

static double clear_length(const ThingContext *ctx, double height) {
    const Actor *actor = ctx->actor;
    Probe solids = {mask_of_solids(actor_row(actor)), actor->thing, .past_one_way = true};
    double most = LAMP_AHEAD + ctx->thing->values[DISTANCE];
    Vec from = vec(actor->at.x, actor->at.y + height);
    Hit hit =
        physics_raycast(ctx->physics, from, vec(from.x + actor->facing * most, from.y), solids);
    return greater(hit.share * most - LAMP_AHEAD, 0);
}

static void shine(const ThingContext *ctx) {
    OWN_STATE(Lookout, ctx->actor)->beam = (float)lesser(clear_length(ctx, BEAM_BOTTOM + BEAM_EDGE),
                                                         clear_length(ctx, BEAM_TOP - BEAM_EDGE));
}

static bool is_shining(const Actor *actor) {
    return !actor->hidden && actor->damage == 0 && OWN_STATE(const Lookout, actor)->beam > 0;
}

static bool sees_hero(const ThingContext *ctx) {
    return is_shining(ctx->actor) && ctx->hero->row == actor_row(ctx->actor) &&
           ctx->hero->state != STATE_DEAD &&
           box_overlaps(hero_hurt_box(ctx->hero, ctx->tuning), beam_box(ctx->actor));
}

static bool beam_danger(const Actor *beam, Box *box) {
    *box = beam_box(beam);
    return beam->pose == BEAM_FLASHING && beam->pose_ticks < HURT_TICKS;
}

// Asleep, as on a map of the whole level, he has no physics to ask. The tiles stand in for it.
static float beam_at_home(const Stage *stage, const Thing *thing, int facing) {
    Site site = stage_site(stage, thing->row, thing->at);
    Vec feet = box_centre(site_box(site, box_spanning(thing->at, thing->at)));
    float length = 0;
    while (length < thing->values[DISTANCE]) {
        Vec end = vec_add(feet, vec(facing * (LAMP_AHEAD + length), BEAM_BOTTOM));
        if (terrain_solid_at(site.terrain, thing->row, end) != CELL_EMPTY) {
            break;
        }
        length += 0.125F;
    }
    return length;
}

static void beam_look(const Stage *stage, const World *world, Look *look) {
    Actor inspector = actor_now(stage, world, look->thing);
    Lookout *own = OWN_STATE(Lookout, &inspector);
    if (!own->on_duty) {
        own->beam = beam_at_home(stage, &stage->things[look->thing], inspector.facing);
    }
    look->visible &= own->beam > 0;
    look->box = beam_box(&inspector);
    look->light = lesser((look->box.right - look->box.left) / 2 + 1, MAX_THING_LIGHT);
    look->hazard = look->pose == BEAM_FLASHING;
}

static const ThingKind BEAM = {
    .name = "lamp_beam",
    .size = {1, 0.75},
    .poses = (const char *const[]){"idle", "tell", "flash", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_AREA,
    .behaviour = &(const Behaviour){.danger = beam_danger, .look = beam_look},
};

static bool piece(const Thing *thing, const Actor *inspector, int number, Actor *beam) {
    (void)thing;
    beam->pose = inspector->pose == FLASHING   ? BEAM_FLASHING
                 : inspector->pose == STARTLED ? BEAM_WARNING
                                               : BEAM_LIT;
    return number == 1 && is_shining(inspector);
}

// ---- What he does ----

// However late an alarm has made him, he never turns without the whole of its tell.
static void patrol(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->pose == TURNING) {
        if (actor->pose_ticks >= TURN_TICKS) {
            actor->facing = (int8_t)-actor->facing;
            shine(ctx);
            actor_pose(actor, STANDING);
        }
    } else if (post_at(ctx->thing, ctx->world->tick + TURN_TICKS).facing != actor->facing) {
        actor_pose(actor, TURNING);
    }
}

static void keep_watch(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->pose == STARTLED) {
        if (actor->pose_ticks >= ticks_in(ctx->thing->values[TELL])) {
            actor_pose(actor, FLASHING);
            self_call(ctx, EVENT_SHOOT, "hiss");
        }
    } else if (actor->pose == FLASHING) {
        if (actor->pose_ticks >= FLASH_TICKS) {
            actor_pose(actor, STANDING);
        }
    } else if (sees_hero(ctx)) {
        actor_pose(actor, STARTLED);
        self_call(ctx, EVENT_TELL, "pea_whistle");
    } else {
        patrol(ctx);
    }
}

// He never walks backwards: if he is ahead of the timetable, he waits for it.
static void plan(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    double speed = 0;
    if (actor->pose == STANDING || actor->pose == PACING) {
        speed = speed_to_post(ctx);
        speed = speed * actor->facing < LEAST_SPEED ? 0 : speed;
        actor_keep_pose(actor, speed == 0 ? STANDING : PACING);
    }
    walk_plan(ctx, speed, 0);
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Lookout *own = OWN_STATE(Lookout, actor);
    walk_move(ctx);
    if (!own->on_duty) {
        walk_plan(ctx, 0, 0);
        take_post(ctx);
        own->on_duty = true;
    }
    shine(ctx);
    if (actor->damage > 0) {
        actor_keep_pose(actor, TOPPLING);
    } else {
        keep_watch(ctx);
    }
    if (walk_is_due(ctx)) {
        plan(ctx);
    }
    if (actor->pose != TOPPLING || actor->pose_ticks < TOPPLE_TICKS) {
        return NO_EFFECT;
    }
    self_announce(ctx, EVENT_DEFEAT);
    return (Effect){EFFECT_SPEND};
}

// His beam cannot be struck, and the spike on his helmet cannot be stood on.
static Effect touch(const ThingContext *ctx, Box box) {
    if (box.bottom > ctx->actor->at.y + BEAM_EDGE) {
        return touch_hazard(ctx, box);
    }
    Effect effect = touch_enemy(ctx, box);
    bool is_stomp = effect.kind == EFFECT_STRUCK && effect.which == STRIKE_STOMP;
    return is_stomp ? touch_hazard(ctx, box) : effect;
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    (void)world;
    look->light = look->pose == TOPPLING ? 0 : LAMP_LIGHT;
}

// Its reach holds the beam, or that would not be touched.
static ThingHints hints(const Thing *thing) {
    ThingHints hints = roam_hints(thing, 0);
    hints.reach = box_grown(hints.reach, LAMP_AHEAD + thing->values[DISTANCE], 0);
    return hints;
}

static const char *advice(const Thing *thing) {
    double period = thing->values[PERIOD];
    if (period > 0 && period < SHORTEST_PERIOD) {
        return "has no time to turn round; give it a period of 2 or more, or 0";
    }
    if ((period == 0 || !thing->values[PACES]) && thing_sets(thing, "range")) {
        return "does not pace, so its range does nothing; remove that";
    }
    return roam_advice(thing);
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .tick = tick,
    .danger = danger_always,
    .touch = touch,
    .piece = piece,
    .look = look,
};

const ThingKind THING_INSPECTOR = {
    .name = "inspector",
    .help = "An enemy whose lamp watches his row; a swipe from behind or a hop into him beats him",
    .size = {1, 3},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "walk", "turn", "tell", "flash", "topple", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_VANISHES | TRAIT_RENEWS | TRAIT_MATTERS | TRAIT_RIDES,
    .hints = hints,
    .advice = advice,
    .site_advice = roam_site_advice,
    .health = 2, // one strike topples him, and the fall does the rest
    .weak_to = STRIKE_BEHIND | STRIKE_HOP,
    .spawns = (const ThingKind *const[]){&BEAM, NULL},
    .behaviour = &BEHAVIOUR,
};
