// It winds to and fro between two rows, and never enters the third. Its body follows its head along
// a track that is fixed in the level, so the head shows where all the rest will be.
#include "sim/things/common/roaming.h"
#include "sim/things/route.h"

enum { INTO = ROAM_VALUES, LENGTH, BEND, SPEED, PHASE, BOUNCE };
enum { CRAWLING, RISING, SINKING };
enum { SEGMENT, TAIL }; // among its spawns

static const Param PROPERTIES[] = {
    {"range", THING_VALUE(ROAM_RANGE), 8, 1, 100, "tiles", "How far it goes to each side"},
    {"path", 0, 0, 0, 0, "", "A line to crawl along and back, up walls too, in place of its range",
     PARAM_PATH},
    {"into", THING_VALUE(INTO), 0, 0, 2, "",
     "Its second row; usually the middle, or from there the front", PARAM_CHOICE,
     (const char *const[]){"usual", "back", "front", NULL}},
    {"length", THING_VALUE(LENGTH), 7, 2, 14, "tiles", "From its head to its tail"},
    {"bend", THING_VALUE(BEND), 5, 0, 100, "tiles",
     "About how far it goes between changes of row; at 0 it changes only to turn back"},
    {"speed", THING_VALUE(SPEED), 4, 1, 14, "tiles/s", "How fast it crawls"},
    {"phase", THING_VALUE(PHASE), 0, 0, 1, "", "How far through its round trip it begins"},
    {"bounce", THING_VALUE(BOUNCE), 4, 2, 20, "tiles", "How high its back throws him"},
};

static const double SPACING = 0.5, BOUNCE_SECONDS = 0.15;
// A change of row takes this much of its track. In a turn it swings out past the end by the bulge.
static const double CROSSING = 1.5, BULGE = 0.4;
static const Vec HEARING = {10, 6};

static double track_length(const Thing *thing) {
    return thing->route.count > 0 ? thing->route.length : 2 * thing->values[ROAM_RANGE];
}

static double lap_length(const Thing *thing) {
    return 2 * (track_length(thing) + CROSSING);
}

static int lap_ticks(const Thing *thing) {
    return (int)lesser(lap_length(thing) / thing->values[SPEED] * TICKS_PER_SECOND, 1 << 28);
}

static Row second_row(const Thing *thing) {
    return thing->row != ROW_MIDDLE ? ROW_MIDDLE : thing->values[INTO] == 1 ? ROW_BACK : ROW_FRONT;
}

static Vec track_point(const Thing *thing, double along) {
    return thing->route.count > 0 ? route_point(&thing->route, along)
                                  : vec(along - thing->values[ROAM_RANGE], 0);
}

// 0 in its own row and 1 in its second, on the way out. The bends share the track equally.
static double weave(const Thing *thing, double along) {
    double length = track_length(thing), bend = thing->values[BEND];
    double stretches = bend > 0 ? round(length / greater(bend, 2 * CROSSING)) : 1;
    if (stretches < 2) {
        return 0;
    }
    double nearest = clamp(round(along / length * stretches), 1, stretches - 1);
    double past = clamp((along - nearest * length / stretches) / CROSSING + 0.5, 0, 1);
    return fmod(nearest, 2) == 1 ? past : 1 - past;
}

// Puts the actor, as an offset from home, that far behind where the head is at its clock.
static void put_on_track(const Thing *thing, double behind, Actor *actor) {
    double length = track_length(thing), lap = lap_length(thing);
    double gone =
        fmod(lap * actor->clock / lap_ticks(thing) + lap * ceil(behind / lap) - behind, lap);
    bool returns = gone >= lap / 2;
    gone -= returns ? lap / 2 : 0;
    double turned = greater(gone - length, 0) / CROSSING;
    double along = returns ? greater(length - gone, 0) : lesser(gone, length);
    double side = returns ? 1 - weave(thing, along) : weave(thing, along);
    actor->depth = lerp(thing->row, second_row(thing), lerp(side, 1 - side, turned));

    Vec ahead = vec_sub(track_point(thing, lesser(along + SPACING / 2, length)),
                        track_point(thing, greater(along - SPACING / 2, 0)));
    ahead = vec_scale(ahead, (returns ? -1 : 1) / greater(vec_length(ahead), 1e-6));
    actor->at =
        vec_add(track_point(thing, along), vec_scale(ahead, BULGE * 4 * turned * (1 - turned)));
    ahead = vec_scale(ahead, turned > 0.5 ? -1 : 1);
    actor->facing = ahead.x < 0 ? -1 : 1;
    actor_keep_pose(actor, fabs(ahead.y) < 0.8 ? CRAWLING : ahead.y > 0 ? RISING : SINKING);
}

static void crawl(const Thing *thing, const World *world, Actor *actor) {
    int lap = lap_ticks(thing);
    actor->clock = (world->tick % lap + (int)(thing->values[PHASE] * lap)) % lap;
    put_on_track(thing, 0, actor);
    actor->at = vec_add(actor->at, thing->at);
}

// It rattles as its head changes row.
static void place(const ThingContext *ctx) {
    bool was_in_row = ctx->actor->depth == actor_row(ctx->actor);
    crawl(ctx->thing, ctx->world, ctx->actor);
    if (was_in_row && ctx->actor->depth != actor_row(ctx->actor) && !ctx->actor->hidden &&
        hero_is_within(ctx, HEARING.x, HEARING.y)) {
        self_call(ctx, EVENT_CREAK, "skitter");
    }
}

static bool piece(const Thing *thing, const Actor *head, int number, Actor *segment) {
    int count = (int)(thing->values[LENGTH] / SPACING) - 1;
    // Moving terrain may have taken the head along, so the body is placed from that.
    put_on_track(thing, 0, segment);
    Vec home = vec_sub(head->at, segment->at);
    put_on_track(thing, number * SPACING, segment);
    segment->at = vec_add(segment->at, home);
    segment->spawn = number == count ? TAIL : SEGMENT;
    segment->pose_ticks = (uint16_t)(head->clock + number * TICKS_PER_SECOND / 10);
    return number <= count;
}

static Effect touch(const ThingContext *ctx, Box box) {
    return touch_springy(ctx, box, ctx->thing->values[BOUNCE], BOUNCE_SECONDS);
}

static ThingHints hints(const Thing *thing) {
    ThingHints hints = roam_hints(thing, 0);
    hints.reach = box_grown(hints.reach, BULGE, thing->route.count > 0 ? BULGE : 0);
    hints.launch_height = thing->values[BOUNCE];
    return hints;
}

static const char *advice(const Thing *thing) {
    if (thing->row != ROW_MIDDLE && thing_sets(thing, "into")) {
        return "can wind only into the middle row from here; remove \"into\"";
    }
    if (thing->values[LENGTH] > lap_length(thing)) {
        return "is longer than its round trip; shorten it, or give it more room";
    }
    return thing->route.count > 0 && thing_sets(thing, "range") ? roam_advice(thing) : NULL;
}

static const char *site_advice(const Stage *stage, const Thing *thing) {
    enum { SAMPLES = 256 };
    Actor head = {0};
    for (int i = 0; i < SAMPLES; i++) {
        put_on_track(thing, lap_length(thing) * i / SAMPLES, &head);
        Vec middle = vec_add(box_centre(thing_box(thing)), head.at);
        if (terrain_solid_at(&stage->terrain, actor_row(&head), middle) != CELL_EMPTY) {
            return "crawls through a wall; clear its way in both of its rows, or lessen its range";
        }
    }
    return NULL;
}

static const char *const POSES[] = {"idle", "rise", "sink", NULL};
static const Behaviour OF_BODY = {.danger = danger_always};
static const ThingKind BODY[] = {
    {"centipede_segment", .size = {0.75, 0.75}, .poses = POSES, .layer = LAYER_OBSTACLE,
     .behaviour = &OF_BODY},
    {"centipede_tail", .size = {0.75, 0.75}, .poses = POSES, .layer = LAYER_OBSTACLE,
     .behaviour = &OF_BODY},
};

static const Behaviour BEHAVIOUR = {
    .wake = crawl, .place = place, .danger = danger_always, .touch = touch, .piece = piece};

const ThingKind THING_CENTIPEDE = {
    .name = "centipede",
    .help = "A long enemy that winds between two rows, and never the third; its back bounces him",
    .size = {1, 0.75},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = POSES,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_MATTERS,
    .hints = hints,
    .advice = advice,
    .site_advice = site_advice,
    .spawns = (const ThingKind *const[]){&BODY[SEGMENT], &BODY[TAIL], NULL},
    .behaviour = &BEHAVIOUR,
};
