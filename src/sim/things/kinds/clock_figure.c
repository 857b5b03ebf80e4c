// The Clock's case and face. It is as old as the time that he is in, so it ages as he hops.
#include "clock.h"

#include "sim/things/common/easing.h"

// These are the frames of its art.
enum { STERN, SHOUTING, ALARMED, HURT, GLAD };
enum { WHEEL_FRAMES = 4 };

enum { RING_TICKS = 60, SHOUT_TICKS = 36 };
static const Vec EYE = {2.05, 1.55}, BROW = {2.1, 3.05}, MOUTH = {0, -2.75};
static const Vec BELL = {4.2, 4.2}, SHOULDER = {6, -2.4};

typedef struct {
    const ClockPicture *picture;
    Vec hub;
    int mood;
} Dial;

static int mood_of(const Thing *thing, const Actor *actor) {
    Clockwork own = clockwork_of(actor);
    Cuckoo cuckoo = clock_cuckoo(thing, actor);
    switch (actor->pose) {
    case ASLEEP:
        return STERN;
    case WAKING:
        return SHOUTING;
    case REELING:
        return actor->pose_ticks < BOSS_STUN_TICKS ? HURT : SHOUTING;
    case BEATEN:
        return actor->pose_ticks < PEACE_TICKS ? HURT : GLAD;
    default:
        if (clock_is_cracked(actor, ROW_BACK)) {
            return ALARMED;
        }
        bool shouts = cuckoo.is_out ? cuckoo.age < SHOUT_TICKS : own.hour && own.beat < SHOUT_TICKS;
        return shouts ? SHOUTING : STERN;
    }
}

static void put(const Dial *dial, BossPart part) {
    part.at = vec_add(part.at, dial->hub);
    part.depth = ROW_BACK;
    part.flags |= PART_BEHIND;
    clock_put(dial->picture, part);
}

// The sprite has that many frames for each age. During a hop one age fades into the next.
static void put_aged(const Dial *dial, BossPart part, int frames) {
    double age = clamp(dial->picture->world->heroes[0].depth, ROW_BACK, ROW_FRONT);
    age = dial->mood == GLAD ? ROW_BACK : age;
    part.frame += (int)age * frames;
    put(dial, part);
    if (age > floor(age)) {
        part.frame += frames;
        part.fade = ceil(age) - age;
        put(dial, part);
    }
}

static Vec on_side(Vec right, int side) {
    return vec(side * right.x, right.y);
}

static void add_case(const Dial *dial) {
    const Actor *actor = dial->picture->actor;
    int tick = dial->picture->world->tick;
    bool rings = dial->mood == SHOUTING || dial->mood == HURT ||
                 (clockwork_of(actor).hour > 0 && clockwork_of(actor).beat < RING_TICKS &&
                  actor->pose != BEATEN);
    int turned = tick / (dial->mood == STERN || dial->mood == GLAD ? 10 : 4) % WHEEL_FRAMES;
    for (int side = -1; side <= 1; side += 2) {
        int frame = side < 0 ? turned : WHEEL_FRAMES - 1 - turned;
        put_aged(dial, (BossPart){"clock.wheel", on_side(SHOULDER, side), .frame = frame},
                 WHEEL_FRAMES);
        double lean = 0.75 + (rings ? 0.22 * wave(tick + side + 1, 14) : 0);
        put_aged(dial, (BossPart){"clock.bell", on_side(BELL, side), .turn = {1, -side * lean}}, 1);
    }
    put_aged(dial, (BossPart){"clock.case"}, 1);
}

static void add_features(const Dial *dial) {
    static const double FROWNS[] = {
        [STERN] = 0.32, [SHOUTING] = 0.5, [ALARMED] = -0.3, [HURT] = -0.45, [GLAD] = -0.12};
    const ClockPicture *picture = dial->picture;
    Vec way = vec_sub(picture->world->heroes[0].at, vec_add(picture->thing->at, dial->hub));
    Vec glance = vec(clamp(way.x / 24, -0.45, 0.45), clamp(way.y / 24, -0.35, 0.2));
    for (int side = -1; side <= 1; side += 2) {
        put(dial, (BossPart){"clock.eye", on_side(EYE, side), .frame = dial->mood});
        if (dial->mood != HURT && dial->mood != GLAD) {
            put(dial, (BossPart){"clock.pupil", vec_add(on_side(EYE, side), glance),
                                 .frame = dial->mood == ALARMED});
        }
        double frown = FROWNS[dial->mood];
        put(dial, (BossPart){"clock.brow", vec_sub(on_side(BROW, side), vec(0, frown)),
                             .frame = side > 0, .turn = {1, side * frown}});
    }
    put(dial, (BossPart){"clock.mouth", MOUTH, .frame = dial->mood});
}

// Its hands are its moustache, until it fights with them. They spin when it is hurt.
static void add_moustache(const Dial *dial) {
    const ClockPicture *picture = dial->picture;
    int tick = picture->world->tick;
    bool is_in_use =
        boss_phase(picture->thing, picture->actor) == WITH_HANDS && picture->actor->pose == GOING;
    for (int side = -1; side <= 1 && !is_in_use; side += 2) {
        double twitch = tick / (TICKS_PER_SECOND / 2) % 2 ? 0.05 : -0.05;
        double droop = dial->mood == GLAD ? 0.12 : dial->mood == STERN ? -0.42 : -0.2;
        Vec turn =
            dial->mood == HURT ? spinning(tick, 48 + 12 * side) : vec(side, droop + side * twitch);
        put(dial, (BossPart){"clock.moustache", .frame = side > 0, .turn = turn});
    }
    put_aged(dial, (BossPart){"clock.nose"}, 1);
}

void clock_figure(const Thing *thing, const Actor *actor, const World *world, BossFigure *figure) {
    ClockPicture picture = {thing, actor, world, figure};
    Dial dial = {&picture, clock_hub(thing, actor), mood_of(thing, actor)};
    put_aged(&dial, (BossPart){"clock.stand"}, 1);
    clock_draw_hangings(&picture);
    dial.hub.x += dial.mood == HURT ? 0.2 * wave(world->tick, 16) : 0;
    add_case(&dial);
    add_features(&dial);
    add_moustache(&dial);
    clock_draw_works(&picture);
    clock_draw_magpie(&picture);
}
