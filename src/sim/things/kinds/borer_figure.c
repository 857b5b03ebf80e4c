// How the Borer looks: one rigid machine that pitches as it moves, and all that flies off it.
#include "borer.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"

enum { EYE_SHUT, EYE_OPEN, EYE_FIERCE, EYE_DAZED, EYE_BROKEN };
enum { SPIN_FRAMES = 6, SMOKE_FRAMES = 6, FIRE_FRAMES = 6 };

// Places on the machine are measured from the middle of its axis, along it and up.
static const double AXIS_HEIGHT = 2.75, HOVER_HEIGHT = 4.5, DEPTH_OF_BURROW = 12;
static const Vec POINT = {6.5, 0}, CHIMNEY = {-0.9, 4.6}, BOILER = {-1.5, 1.5};
static const Vec LEVEL = {1, 0}, NOSE_UP = {0.75, 0.66}, NOSE_DOWN = {0.6, -0.8}, UPENDED = {0, -1};

// As if it faced right, and measured from its actor.
typedef struct {
    Vec middle, heading;
} Attitude;

typedef struct {
    const Actor *actor;
    BossFigure *figure;
    Attitude attitude;
    int tick;
} BorerDrawing;

static double ramp(double ticks, double from, double to) {
    return clamp((ticks - from) / (to - from), 0, 1);
}

// Rises from 0 to 1 and falls back, as a thrown thing does.
static double arc(double share) {
    return 4 * share * (1 - share);
}

static Attitude leaping(const Actor *actor) {
    enum { REARED = 22, OVER = 84, PLUNGES = LEAP_TICKS - 10 };
    int ticks = actor->pose_ticks;
    double to_go = 1 - ramp(ticks, 0, OVER), turned = ramp(ticks, REARED, OVER);
    double top = HALF_LENGTH + lerp(HOVER_HEIGHT, DIVE_HEIGHT, ramp(ticks, PLUNGES, LEAP_TICKS));
    Vec heading = vec_lerp(vec_lerp(LEVEL, NOSE_UP, ramp(ticks, 0, REARED)), UPENDED, turned);
    heading.x += arc(turned) / 3;
    return (Attitude){{-borer_of(actor)->leap * LENGTH_STEP * to_go * sqrt(to_go),
                       lerp(top, AXIS_HEIGHT, to_go * to_go * to_go)},
                      heading};
}

// Thrown back from a seam in the floor, it drops through the hole.
static Attitude upended(const Actor *actor) {
    double jam = HALF_LENGTH + borer_of(actor)->reach * LENGTH_STEP - 0.25;
    double share = actor->pose == REELING ? 1.0 * actor->pose_ticks / REEL_TICKS : 0;
    return (Attitude){{0, jam + 4 * arc(share * 1.85)}, {0.25 * arc(ramp(share, 0, 0.6)), -1}};
}

static Attitude attitude_of(const Actor *actor) {
    int ticks = actor->pose_ticks;
    double share = 0;
    switch (actor->pose) {
    case SURFACING:
        share = 1 - ramp(ticks, 0, SURFACE_TICKS);
        return (Attitude){{-3 * share, AXIS_HEIGHT + 3 * arc(share) - 8 * share * share},
                          vec_lerp(LEVEL, NOSE_UP, share)};
    case BURROWING:
        share = ramp(ticks, 0, BURROW_TICKS);
        return (Attitude){{0, AXIS_HEIGHT + arc(share) - DEPTH_OF_BURROW * share * share},
                          vec_lerp(LEVEL, NOSE_DOWN, sqrt(share))};
    case LEAPING:
        return leaping(actor);
    case DIVING:
        return (Attitude){{0, HALF_LENGTH + borer_dive_height(actor)}, UPENDED};
    case JAMMED:
    case REELING:
    case WRECKED:
        if (borer_of(actor)->attack == FROM_ABOVE) {
            return upended(actor);
        }
        share = actor->pose == JAMMED ? 0 : 0.55 * arc(ramp(ticks, 0, REEL_TICKS * 0.7));
        break;
    case STARTING:
        share = 0.2 * arc(ramp(ticks, 0, START_TICKS));
        break;
    case AIMING: // It rears on its tail.
        share = 0.16 * (ramp(ticks, 0, AIM_TICKS / 3.0) - ramp(ticks, AIM_TICKS - 10, AIM_TICKS));
        break;
    default:
        break;
    }
    return (Attitude){{0, AXIS_HEIGHT + 4 * share}, vec_lerp(LEVEL, NOSE_UP, share)};
}

static Vec on_machine(const BorerDrawing *drawing, Vec place) {
    Vec along = drawing->attitude.heading, up = vec(-along.y, along.x);
    return vec_add(drawing->attitude.middle,
                   vec_add(vec_scale(along, place.x), vec_scale(up, place.y)));
}

static bool is_underground(const Actor *actor) {
    bool is_in_floor = actor->pose == SURFACING || actor->pose == BURROWING ||
                       actor->pose == DIVING ||
                       (actor->pose == REELING && borer_of(actor)->attack == FROM_ABOVE);
    return is_in_floor || (borer_of(actor)->is_in_bedrock && actor->pose != LEAPING);
}

static void add_loose(const BorerDrawing *drawing, BossPart part) {
    const Actor *actor = drawing->actor;
    part.at.x *= actor->facing;
    // Its actor may jump as a pose begins, and the smoothing would drag the picture after it.
    if (actor->pose_ticks > 0) {
        part.flags |= PART_CARRIED;
    } else {
        part.at = vec_add(part.at, actor->at);
    }
    part.depth = actor->depth;
    part.flags |= actor->facing < 0 ? PART_FLIPPED : 0;
    figure_add(drawing->figure, part);
}

// The machine's sprites share one anchor, so that they turn as one.
static void add_fixed(const BorerDrawing *drawing, BossPart part) {
    const Actor *actor = drawing->actor;
    Vec heading = drawing->attitude.heading;
    part.at = vec_add(part.at, drawing->attitude.middle);
    part.turn = vec(heading.x, heading.y * actor->facing);
    part.flags |= is_underground(actor) ? PART_BEHIND : 0;
    add_loose(drawing, part);
}

static int eye_of(const BorerDrawing *drawing) {
    enum { BLINK_PERIOD = 310, BLINK_TICKS = 10 };
    switch (drawing->actor->pose) {
    case PARKED:
        return EYE_SHUT;
    case AIMING:
    case CHARGING:
    case LEAPING:
    case DIVING:
        return EYE_FIERCE;
    case JAMMED:
    case REELING:
        return EYE_DAZED;
    case WRECKED:
        return drawing->actor->pose_ticks < WRECK_TICKS * 0.6 ? EYE_DAZED : EYE_BROKEN;
    default:
        return drawing->tick % BLINK_PERIOD < BLINK_TICKS ? EYE_SHUT : EYE_OPEN;
    }
}

// Its bit is blown off at the last, and lands behind it.
static void add_lost_bit(const BorerDrawing *drawing) {
    double share = ramp(drawing->actor->pose_ticks, 0, REEL_TICKS * 1.3);
    Vec at = vec(lerp(4.5, -9.5, share), lerp(AXIS_HEIGHT, 1.6, share) + 9 * arc(share));
    add_loose(drawing,
              (BossPart){"borer.lost_bit", at,
                         .turn = {1 - 2 * arc(share), 1.5 * share * drawing->actor->facing}});
}

static void add_machine(const BorerDrawing *drawing) {
    const Actor *actor = drawing->actor;
    int eye = eye_of(drawing), tick = drawing->tick;
    bool is_running = actor->pose != PARKED && eye != EYE_BROKEN;
    bool strains = eye == EYE_FIERCE || eye == EYE_DAZED;
    int spin = is_running ? tick / (strains ? 2 : 4) % SPIN_FRAMES : 0;
    Vec shudder = vec(strains * (tick / 3 % 2) / 16.0, is_running * (tick / 7 % 2) / 16.0);
    int tread = strains ? tick / 2 : (int)(8 * actor->at.x) * actor->facing;
    if (actor->pose == WRECKED) {
        add_lost_bit(drawing);
    } else {
        int wear = actor->damage / 2;
        add_fixed(drawing,
                  (BossPart){"borer.bit", shudder,
                             .frame = wear * SPIN_FRAMES + spin * (actor->pose != JAMMED)});
    }
    add_fixed(drawing, (BossPart){"borer.hull", shudder, .frame = actor->damage});
    add_fixed(drawing, (BossPart){"borer.tracks", .frame = tread});
    add_fixed(drawing, (BossPart){"borer.flywheel", shudder, .frame = spin});
    add_fixed(drawing, (BossPart){"borer.eye", shudder, .frame = eye});
    if (eye == EYE_OPEN || eye == EYE_FIERCE) {
        double flicker = actor->damage > 3 && tick / 5 % 7 == 0 ? 0.5 : 0;
        add_fixed(drawing, (BossPart){"borer.beam", shudder, .frame = eye == EYE_FIERCE,
                                      .flags = PART_GLOWS, .fade = flicker});
    }
    if (actor->pose == JAMMED || eye == EYE_FIERCE) {
        double heat = ramp(actor->pose == JAMMED ? actor->pose_ticks * 4 : actor->clock, 0, 160);
        add_fixed(drawing,
                  (BossPart){"borer.heat", shudder, .flags = PART_GLOWS, .fade = 1 - heat});
    }
}

// Many of one sprite, thrown from one place.
typedef struct {
    const char *sprite;
    int count, life;      // ticks
    Vec velocity, spread; // tiles a second
    double gravity;
    int first_frame, frames; // played once over its life; with no frames, each keeps one of its own
} Spray;

static const Spray STEAM = {"borer.smoke", 9, 72, {-7, 6}, {1.5, 1.5}, -4, 0, SMOKE_FRAMES};
static const Spray SOOT = {"borer.smoke", 7, 84, {-4, 5}, {2, 1.5}, -3, SMOKE_FRAMES, SMOKE_FRAMES};
static const Spray WISP = {"borer.smoke", 4, 260, {0, 1.5}, {0.4, 0.3}, 0, 0, SMOKE_FRAMES};
static const Spray FLAMES = {"borer.fire", 5, 36, {-3, 5}, {3, 2}, 0, 0, FIRE_FRAMES};
static const Spray SPOIL = {"borer.rubble", 14, 54, {-7, 13}, {13, 8}, 70};
static const Spray GRIT = {"borer.rubble", 4, 36, {-9, 7}, {4, 3}, 60};
static const Spray SPARKS = {"borer.spark", 22, 24, {-9, 6}, {22, 24}, 40};
static const Spray SCRAP = {"borer.scrap", 10, REEL_TICKS, {-4, 19}, {11, 7}, 55};
static const Spray SHARDS = {"borer.shard", 24, REEL_TICKS, {1, 15}, {15, 13}, 50};

static void add_thrown(const BorerDrawing *drawing, const Spray *spray, Vec from, int seed,
                       int age) {
    Random random = {(uint64_t)seed};
    Vec velocity = vec(spray->velocity.x + spray->spread.x * random_between(&random, -1, 1),
                       spray->velocity.y + spray->spread.y * random_between(&random, -1, 1));
    double seconds = age * TICK_SECONDS;
    velocity.y -= spray->gravity * seconds / 2;
    int frame = spray->frames ? spray->first_frame + age * spray->frames / spray->life : seed;
    add_loose(drawing,
              (BossPart){spray->sprite, vec_add(from, vec_scale(velocity, seconds)), .frame = frame,
                         .fade = ramp(age, spray->life * 0.75, spray->life)});
}

static void add_stream(const BorerDrawing *drawing, const Spray *spray, Vec from) {
    for (int i = 0; i < spray->count; i++) {
        int time = drawing->tick + i * spray->life / spray->count;
        add_thrown(drawing, spray, from, time / spray->life * spray->count + i, time % spray->life);
    }
}

static void add_burst(const BorerDrawing *drawing, const Spray *spray, Vec from) {
    for (int i = 0; i < spray->count && drawing->actor->pose_ticks < spray->life; i++) {
        add_thrown(drawing, spray, from, i, drawing->actor->pose_ticks);
    }
}

static void add_smoke(const BorerDrawing *drawing) {
    const Actor *actor = drawing->actor;
    Vec chimney = on_machine(drawing, CHIMNEY), boiler = on_machine(drawing, BOILER);
    if (actor->pose == PARKED || eye_of(drawing) == EYE_BROKEN) {
        add_stream(drawing, &WISP, chimney);
    } else if (boiler.y > 0) {
        add_stream(drawing, actor->damage < 2 ? &STEAM : &SOOT, chimney);
        if (actor->damage >= 3) {
            add_stream(drawing, &STEAM, boiler);
        }
        if (actor->damage >= 4) {
            add_stream(drawing, &FLAMES, chimney);
        }
    }
}

static void add_debris(const BorerDrawing *drawing) {
    const Actor *actor = drawing->actor;
    Vec point = on_machine(drawing, POINT);
    bool is_upended = borer_of(actor)->attack == FROM_ABOVE;
    if (actor->pose == JAMMED) {
        add_stream(drawing, &SPARKS, point);
    } else if (actor->pose == REELING || actor->pose == WRECKED) {
        add_burst(drawing, &SCRAP, vec(0, AXIS_HEIGHT + 1));
        add_burst(drawing, &SHARDS, is_upended ? vec(0, 0) : vec(HALF_LENGTH + 3, AXIS_HEIGHT));
    } else if (actor->pose == SURFACING || actor->pose == BURROWING ||
               (actor->pose == DIVING && point.y < 0)) {
        add_stream(drawing, &SPOIL, vec(point.x / 2, 0));
    } else if (actor->pose == CHARGING || (actor->pose == CHASING && is_underground(actor))) {
        add_stream(drawing, &SPOIL, on_machine(drawing, vec_scale(POINT, 0.7)));
    }
    if (actor->pose >= CHASING && actor->pose <= CHARGING) {
        add_stream(drawing, &GRIT, vec(-HALF_LENGTH + 1, 0));
    }
}

// Each piece hangs and trembles over its mark, and then drops.
static void add_roof_falls(const BorerDrawing *drawing) {
    enum { FALL_TICKS = 26 };
    const double height = 8.5;
    int age = drawing->actor->clock;
    double fallen = ramp(age, ROOF_TELL_TICKS - FALL_TICKS, ROOF_TELL_TICKS);
    for (int i = 0; i < ROOF_FALLS; i++) {
        FloorSpan floor;
        if (borer_roof_fall(drawing->actor, i, &floor)) {
            Vec above = vec(fallen > 0 ? 0 : (age / 4 + i) % 2 / 16.0,
                            height * (1 - fallen * fallen) + 3 * (1 - ramp(age, 0, 20)));
            figure_add(drawing->figure,
                       (BossPart){"borer.stalactite",
                                  vec_add(vec_lerp(floor.from, floor.to, 0.5), above), floor.row,
                                  age >= ROOF_TELL_TICKS, .fade = 1 - ramp(age, 0, 10)});
        }
    }
}

void borer_figure(const Thing *thing, const Actor *actor, const World *world, BossFigure *figure) {
    (void)thing;
    BorerDrawing drawing = {actor, figure, attitude_of(actor), world->tick};
    Vec *heading = &drawing.attitude.heading;
    *heading = vec_scale(*heading, 1 / vec_length(*heading));
    if (actor->pose != BURIED) {
        add_smoke(&drawing);
        add_machine(&drawing);
        add_debris(&drawing);
    }
    add_roof_falls(&drawing);
}
