// How the Doorkeeper looks: a blend of a few postures, and its shards, fire and ball.
#include "doorkeeper.h"

#include "sim/things/common/easing.h"

#include <stdlib.h>

enum { SWING_TICKS = 10, BOW_TICKS = 24, SINK_TICKS = 256, BLOOM_TICKS = 120 };
enum { EYES_SHUT, EYES_OPEN, EYES_ABLAZE, EYES_DAZED, EYES_CONTENT };

static const Vec SHOULDER = {-3.2, 6.6}, DOWN_THE_RAMP = {-0.866, -0.5},
                 SEAL_ON_HEAD = {-0.25, 1.7};
static const double UPPER_ARM = 6, FOREARM = 5.4;

// The arm's parts are given as the ways that they point.
typedef struct {
    Vec upper_arm, forearm, paw, head;
    double jaw;     // how far it is open, in tiles
    double in_rows; // 0 with its paws at its sides, and 1 with them over their rows
    double sunk;
} Posture;

static const Posture RESTING = {{-0.35, -0.94}, {-1, 0}, {-1, 0}, {0.7, 10.7}};
static const Posture ON_GUARD = {{-0.97, -0.1}, {-0.5, 0.86}, {-0.9, -0.3}, {0.7, 11.2}};
static const Posture ROARING = {{-0.9, 0.3}, {-0.2, 1}, {-0.6, 0.8}, {1.2, 11.7}, 1};
static const Posture RAISED = {{-0.85, 0.5}, {-0.65, 0.75}, {-0.9, 0.3}, {1, 11.5}, 0.35, 1};
static const Posture BOWED = {{-0.866, -0.5}, {-0.866, -0.5}, {-1, 0}, {0.8, 9.6}, 0, 1};
static const Posture SETTLED = {{-0.866, -0.5}, {-0.866, -0.5}, {-1, 0}, {1.6, 6.6}, 0, 1, 2.5};

typedef struct {
    const Actor *actor;
    const Doorkeeper *own;
    BossFigure *figure;
    Posture posture;
    int wear; // the frame of each piece of stone
    int tick;
} Drawing;

static Posture blend(Posture from, Posture to, double share) {
    return (Posture){vec_lerp(from.upper_arm, to.upper_arm, share),
                     vec_lerp(from.forearm, to.forearm, share),
                     vec_lerp(from.paw, to.paw, share),
                     vec_lerp(from.head, to.head, share),
                     lerp(from.jaw, to.jaw, share),
                     lerp(from.in_rows, to.in_rows, share),
                     lerp(from.sunk, to.sunk, share)};
}

static Posture roar_between(Posture from, int ticks, int length) {
    return blend(blend(from, ROARING, eased(ticks, length / 4.0)), ON_GUARD,
                 eased(ticks - length * 0.7, length * 0.3));
}

static Posture posture_of(const Thing *thing, const Actor *actor) {
    int ticks = actor->pose_ticks;
    switch (actor->pose) {
    case ASLEEP:
        return RESTING;
    case WAKING:
        return roar_between(RESTING, ticks, WAKE_TICKS);
    case AIMING:
        return blend(blend(ON_GUARD, RAISED, eased(ticks, AIM_TICKS / 2.0)), BOWED,
                     clamp(1 - 1.0 * (AIM_TICKS - ticks) / SWING_TICKS, 0, 1));
    case STUCK:
        return BOWED;
    case DAZED:
        return blend(ON_GUARD, BOWED, eased(ticks + 2, SWING_TICKS));
    case LIFTING:
        return blend(BOWED, ON_GUARD, eased(ticks, LIFT_TICKS));
    case BOWLING:
        return blend(BOWED, ON_GUARD, eased(ticks - BOW_TICKS, LIFT_TICKS));
    case REELING:
        return roar_between(BOWED, ticks,
                            boss_phase_is_new(thing, actor) ? ROAR_TICKS : REEL_TICKS);
    default: {
        Posture posture = blend(BOWED, SETTLED, eased(ticks - SINK_TICKS / 3.0, SINK_TICKS / 1.5));
        posture.jaw = eased(ticks, BOW_TICKS) - eased(ticks - SINK_TICKS / 2.0, SINK_TICKS / 2.0);
        return posture;
    }
    }
}

static void add(const Drawing *drawing, BossPart part) {
    part.at = vec_add(part.at, drawing->actor->at);
    figure_add(drawing->figure, part);
}

static void add_behind(const Drawing *drawing, const char *sprite, Vec at, int frame) {
    add(drawing, (BossPart){sprite, at, ROW_BACK, frame, PART_BEHIND});
}

static void add_halo(const Drawing *drawing, const char *sprite, Vec at, double strength) {
    add(drawing, (BossPart){sprite, at, ROW_BACK, 0, PART_BEHIND | PART_GLOWS, 1 - strength});
}

static int eyes_of(const Drawing *drawing) {
    enum { BLINK_PERIOD = 430, BLINK_TICKS = 12 };
    const Actor *actor = drawing->actor;
    int fire = drawing->own->fire_ticks;
    if (actor->pose == BEATEN) {
        return actor->pose_ticks < SINK_TICKS ? EYES_DAZED : EYES_CONTENT;
    }
    if (actor->pose == AIMING || (fire > 0 && fire <= FIRE_TELL_TICKS + FIRE_TICKS)) {
        return EYES_ABLAZE;
    }
    if (actor->pose == DAZED) {
        return EYES_DAZED;
    }
    bool winces = actor->pose == REELING && actor->pose_ticks < REEL_TICKS / 2;
    return actor->pose == ASLEEP || winces || drawing->tick % BLINK_PERIOD < BLINK_TICKS
               ? EYES_SHUT
               : EYES_OPEN;
}

static void add_head(const Drawing *drawing, Vec hero) {
    const Actor *actor = drawing->actor;
    bool is_open = actor->pose == STUCK || actor->pose == DAZED;
    Vec head = drawing->posture.head;
    head.x += drawing->posture.jaw * 0.12 * wave(drawing->tick, 12);
    head.y += actor->pose == ASLEEP ? 0 : 0.1 * wave(drawing->tick, 300);
    // Its pieces move by whole pixels, or they would tremble against each other.
    head = vec(round(head.x * 16) / 16, round(head.y * 16) / 16);
    add_behind(drawing, "doorkeeper.jaw", vec(head.x, head.y - drawing->posture.jaw), 0);
    add_behind(drawing, "doorkeeper.head", head, drawing->wear);
    int eyes = eyes_of(drawing);
    add_behind(drawing, "doorkeeper.eyes", head, eyes);
    if (eyes == EYES_OPEN || eyes == EYES_ABLAZE) {
        Vec way = vec_sub(hero, head);
        Vec gaze = vec(0.3 * way.x / (fabs(way.x) + 5), 0.14 * way.y / (fabs(way.y) + 3));
        add_behind(drawing, "doorkeeper.pupils", vec_add(head, gaze), 0);
        add_halo(drawing, "doorkeeper.glare", head, eyes == EYES_ABLAZE ? 1 : 0.35);
    }
    Vec seal = vec_add(head, SEAL_ON_HEAD);
    add_behind(drawing, "doorkeeper.seal", seal, actor->pose == BEATEN ? 2 : is_open);
    if (is_open) {
        add_halo(drawing, "doorkeeper.halo", seal, 0.75 + 0.25 * wave(drawing->tick, 70));
    }
}

static Vec unit(Vec way) {
    return vec_scale(way, 1 / vec_length(way));
}

// The turn that takes a sprite from the way that it was drawn pointing to another.
static Vec turn_between(Vec drawn, Vec way) {
    return vec(vec_dot(drawn, way), vec_cross(drawn, way));
}

static void add_arm(const Drawing *drawing, int paw) {
    const Actor *actor = drawing->actor;
    Posture posture = drawing->posture;
    // At its sides they are out of step, and out of his way.
    double apart = actor->pose == ASLEEP ? 0 : 1 - posture.in_rows;
    posture.upper_arm.y += apart * (0.08 * wave(drawing->tick + 90 * paw, 220) - 0.3 * paw + 0.15);
    double depth = lerp(0.3 * paw, doorkeeper_paw_row(actor, paw), posture.in_rows);
    Vec shoulder = vec(SHOULDER.x + (1 - posture.in_rows) * (1.4 * paw - 0.4), SHOULDER.y);
    Vec elbow = vec_add(shoulder, vec_scale(unit(posture.upper_arm), UPPER_ARM));
    Vec wrist = vec_add(elbow, vec_scale(unit(posture.forearm), FOREARM));
    add(drawing, (BossPart){"doorkeeper.upper_arm", shoulder, depth, drawing->wear,
                            .turn = turn_between(DOWN_THE_RAMP, posture.upper_arm)});
    add(drawing, (BossPart){"doorkeeper.forearm", elbow, depth, drawing->wear,
                            .turn = turn_between(DOWN_THE_RAMP, posture.forearm)});
    add(drawing, (BossPart){"doorkeeper.paw", wrist, depth, drawing->wear,
                            .turn = turn_between(vec(-1, 0), posture.paw)});
}

// Repeats a sprite along a floor. Its frames are spread over `length`, each copy a little apart.
static void add_along(const Drawing *drawing, const char *sprite, const Threat *threat,
                      int length) {
    enum { FRAMES = 8, STAGGER = 3 };
    const double spacing = 1.25;
    FloorSpan span = threat->floor;
    int count = (int)ceil((span.to.x - span.from.x) / spacing);
    for (int i = 0; i < count; i++) {
        int age = threat->age - threat->tell + i * i % STAGGER;
        figure_add(drawing->figure,
                   (BossPart){sprite, vec_lerp(span.from, span.to, (i + 0.5) / count), span.row,
                              (int)lesser(1.0 * age * FRAMES / length, FRAMES - 1),
                              i * i % 5 % 2 ? PART_FLIPPED : 0});
    }
}

static void add_attacks(const Drawing *drawing, const Thing *thing) {
    const Actor *actor = drawing->actor;
    BossShape shape = {0};
    thing->kind->boss->shape(thing, actor, &shape);
    for (const Threat *it = shape.threats; it < shape.threats + shape.threat_count; it++) {
        if (threat_is_live(it) && it->floor.row != drawing->own->spared) {
            bool is_fire = it->tell == FIRE_TELL_TICKS;
            add_along(drawing, is_fire ? "doorkeeper.fire" : "doorkeeper.shards", it,
                      is_fire ? FIRE_TICKS : SHARD_TICKS);
        }
    }
    if (actor->pose == BOWLING) {
        double held = 1 - lesser(1.0 * actor->pose_ticks / BALL_TELL_TICKS, 1);
        Vec ball = vec(doorkeeper_ball(actor), BALL_RADIUS + 6 * eased(held, 0.3));
        int frame = (int)(-4 * ball.x);
        add(drawing, (BossPart){"doorkeeper.halo", ball, drawing->own->spared, 0, PART_GLOWS, 0.2});
        add(drawing, (BossPart){"doorkeeper.ball", ball, drawing->own->spared, frame});
    }
}

// Flowers open along its arms once it is at peace.
static void add_flowers(const Drawing *drawing, int paw) {
    enum { COUNT = 9, FRAMES = 4, FRAME_TICKS = 8 };
    for (int i = 0; i < COUNT; i++) {
        int age = drawing->actor->pose_ticks - SINK_TICKS - i * BLOOM_TICKS / (COUNT + FRAMES);
        Vec at = vec_lerp(ARM_LINE[1], ARM_LINE[0], (i + 0.3 * ((i + paw) % 3)) / (COUNT + 1));
        if (age >= 0) {
            add(drawing,
                (BossPart){"doorkeeper.flowers", at, doorkeeper_paw_row(drawing->actor, paw),
                           (int)lesser(1.0 * age / FRAME_TICKS, FRAMES - 1),
                           i % 2 ? PART_FLIPPED : 0});
        }
    }
}

void doorkeeper_figure(const Thing *thing, const Actor *actor, const World *world,
                       BossFigure *figure) {
    Drawing drawing = {actor,
                       OWN_STATE(const Doorkeeper, actor),
                       figure,
                       posture_of(thing, actor),
                       (int)lesser(boss_phase(thing, actor), WITH_BALL),
                       world->tick};
    double sunk = drawing.posture.sunk, sway = actor->busy ? wave(world->tick, 360) : 0;
    add_behind(&drawing, "doorkeeper.tail", vec(0.2 * sway, -2 * sunk - 0.15 * sway), drawing.wear);
    add_behind(&drawing, "doorkeeper.body", vec(0, -sunk), drawing.wear);
    add_head(&drawing, vec_sub(world_nearest_hero(world, actor->at)->at, actor->at));
    for (int paw = 0; paw < 2; paw++) {
        add_arm(&drawing, paw);
        if (actor->pose == BEATEN) {
            add_flowers(&drawing, paw);
        }
    }
    add_attacks(&drawing, thing);
}
