// How the Sorting Machine looks: its cabinet, its face, and its arms with their stamps.
#include "sorter.h"

#include "sim/things/common/easing.h"

enum { MOUTH_SHUT, MOUTH_GRIN, MOUTH_GRIT, MOUTH_AGAPE, MOUTH_STUFFED };
enum { EYE_SHUT, EYE_OPEN, EYE_NARROW, EYE_RED, EYE_CRACKED };
enum { SWING_TICKS = 8, SETTLE_TICKS = 40, ARM_LINKS = 20, MARK_TICKS = 200 };

static const Vec HEAD = {3, 10.5}, EYE = {1.9, 0.9}, BROW = {1.9, 2.7}, MOUTH = {0, -2.6};
static const Vec WHISKERS = {0, -1.1}, CAP = {0, 3.2}, WHISTLE = {-2.9, 8.2};
static const Vec SHOULDERS[] = {{-1, 13}, {-1.5, 10}}, RESTS[] = {{-13.5, 10}, {-8.5, 8.5}};
static const double HOVER = 6.5, STEP_HEIGHT = 3.5, WRIST = 4.4;

typedef struct {
    int eye, mouth;
    double frown; // the slope of its brows; below 0 it is worried
    double shake; // in tiles
} Mood;

// Where a stamp's sole is.
typedef struct {
    Vec at;
    double depth;
} Stamp;

void sorter_add(const SorterDrawing *drawing, BossPart part) {
    part.at = vec_add(part.at, drawing->actor->at);
    figure_add(drawing->figure, part);
}

// The place in the back row that is drawn at the same point.
static Vec seen_at_back(Vec at, double depth) {
    return vec_add(at, vec(depth / 2, -depth));
}

double sorter_veil(const SorterDrawing *drawing, Box box, double depth) {
    const Hero *hero = drawing->hero;
    Vec his = seen_at_back(vec_sub(hero->at, drawing->actor->at), hero->depth - depth);
    double clear = greater(greater(box.left - his.x, his.x - box.right) - 0.8,
                           greater(box.bottom - his.y - 2.2, his.y + 0.3 - box.top));
    return depth > hero->depth + 0.25 ? 0.7 * clamp(0.5 - clear, 0, 1) : 0;
}

static void add_at_back(const SorterDrawing *drawing, const char *sprite, Vec at, int frame,
                        Vec turn) {
    sorter_add(drawing, (BossPart){sprite, at, ROW_BACK, frame, PART_UNDIMMED, .turn = turn});
}

static Mood mood_of(const SorterDrawing *drawing) {
    const Actor *actor = drawing->actor;
    const Post *post = &drawing->own->post;
    bool is_doomed = drawing->phase == WITH_FOX
                         ? post->stage == POST_RIDING && drawing->hero->row != post->chute &&
                               drawing->hero->at.x - actor->at.x > sorter_mouth(ROW_BACK) - 6
                         : post->row != post->chute;
    switch (actor->pose) {
    case ASLEEP:
        return (Mood){EYE_SHUT, MOUTH_SHUT};
    case WAKING:
        return (Mood){EYE_OPEN, MOUTH_AGAPE, eased(actor->pose_ticks, WAKE_TICKS) - 0.5, 0.07};
    case JAMMED:
        return (Mood){EYE_RED, MOUTH_STUFFED, -0.4, 0.2};
    case BEATEN:
        return actor->busy ? (Mood){EYE_RED, MOUTH_AGAPE, -0.6, 0.3}
                           : (Mood){EYE_CRACKED, MOUTH_STUFFED, -0.3};
    default:
        if (post->stage == POST_SORTED) {
            return (Mood){EYE_SHUT, MOUTH_GRIN, -0.15};
        }
        return is_doomed ? (Mood){EYE_OPEN, MOUTH_AGAPE, -0.5, 0.07}
                         : (Mood){EYE_NARROW, drawing->phase ? MOUTH_GRIT : MOUTH_GRIN, 0.4};
    }
}

// Its eyes are dials, whose needles follow him. A jam sets them spinning.
static void add_eye(const SorterDrawing *drawing, Mood mood, Vec head, int side) {
    Vec eye = vec_add(head, vec(side * EYE.x, EYE.y));
    Vec gaze = vec_sub(drawing->hero->at, vec_add(drawing->actor->at, eye));
    add_at_back(drawing, "sorter.eye", eye, mood.eye, vec(0, 0));
    if (mood.eye != EYE_SHUT) {
        Vec way = mood.eye == EYE_RED       ? spinning(drawing->tick, 32 + 8 * side)
                  : mood.eye == EYE_CRACKED ? vec(side * 0.4, -1)
                                            : gaze;
        add_at_back(drawing, "sorter.needle", eye, 0, way);
    }
    double lift = mood.eye == EYE_NARROW ? -0.55 : mood.eye == EYE_SHUT ? -0.3 : 0.1;
    add_at_back(drawing, "sorter.brow", vec_add(head, vec(side * BROW.x, BROW.y + lift)), 0,
                vec(1, side * mood.frown));
}

static void add_head(const SorterDrawing *drawing) {
    Mood mood = mood_of(drawing);
    int tick = drawing->tick, wear = drawing->actor->damage / 3;
    double slump = drawing->phase == BOSS_PHASES
                       ? eased(drawing->actor->pose_ticks - COLLAPSE_TICKS + 90, 54)
                       : 0;
    Vec head = vec_add(
        HEAD, vec(mood.shake * wave(tick, 10), 0.12 * wave(tick, 200) * (1 - slump) - 1.5 * slump));
    add_at_back(drawing, "sorter.head", head, wear, vec(0, 0));
    add_at_back(drawing, "sorter.mouth", vec_add(head, MOUTH), mood.mouth, vec(0, 0));
    double jolt = mood.shake * (4 + 2 * wave(tick, 24));
    add_at_back(drawing, "sorter.cap", vec_add(head, vec(CAP.x + slump, CAP.y + jolt)), 0,
                vec(1, mood.shake * wave(tick, 36) - 0.25 * slump));
    for (int side = -1; side <= 1; side += 2) {
        double bristle = 0.05 * wave(tick, 100) + jolt / 3 - 0.6 * slump;
        add_eye(drawing, mood, head, side);
        add_at_back(drawing, "sorter.whiskers", vec_add(head, WHISKERS), side > 0,
                    vec(1, side * bristle));
    }
    for (int puff = 0; puff < 3 && (mood.shake > 0 || slump > 0); puff++) {
        double age = (tick + puff * 20) % 60 / 60.0;
        sorter_add(drawing, (BossPart){"sorter.steam", vec_add(WHISTLE, vec(-2 * age, 4 * age)),
                                       ROW_BACK, (int)(age * 4), PART_UNDIMMED, age * age});
    }
}

static Stamp stamp_between(Stamp from, Stamp to, double share) {
    return (Stamp){vec_lerp(from.at, to.at, share), lerp(from.depth, to.depth, share)};
}

static Stamp stamp_over(Round round, int stamp, double blow, double height) {
    return (Stamp){vec(round_x(round, stamp, blow), height), round_row(round, stamp)};
}

// It rears while its rows are marked, drops, and strides to each further blow.
static Stamp stamp_at_work(const SorterDrawing *drawing, int stamp) {
    const Sorter *own = drawing->own;
    int ticks = drawing->actor->pose_ticks, last = round_blows(drawing->phase) - 1;
    if (ticks < blow_tick(drawing->phase, 0)) {
        double drop = clamp(1.0 * (blow_tick(drawing->phase, 0) - ticks) / SWING_TICKS, 0, 1);
        Stamp from = own->last_round.spared == NO_ROUND
                         ? (Stamp){RESTS[stamp], ROW_BACK}
                         : stamp_over(own->last_round, stamp, last, HOVER);
        double height = (HOVER + 1.5 * eased(ticks - SETTLE_TICKS, 22)) * drop;
        return stamp_between(from, stamp_over(own->round, stamp, 0, height),
                             eased(ticks, SETTLE_TICKS));
    }
    int blow = (int)lesser(floor(1.0 * (ticks - blow_tick(drawing->phase, 0)) / STEP_TICKS), last);
    int lifted = ticks - blow_tick(drawing->phase, blow) - BLOW_TICKS;
    if (blow == last) {
        return stamp_over(own->round, stamp, blow, HOVER * eased(lifted + 4, LIFT_TICKS / 2.0));
    }
    double stride = clamp(1.0 * lifted / (STEP_TICKS - BLOW_TICKS), 0, 1);
    return stamp_over(own->round, stamp, blow + eased(stride, 1),
                      4 * STEP_HEIGHT * stride * (1 - stride));
}

static Stamp stamp_of(const SorterDrawing *drawing, int stamp) {
    const Actor *actor = drawing->actor;
    if (actor->pose == STAMPING) {
        return stamp_at_work(drawing, stamp);
    }
    bool flails = actor->busy;
    int tick = drawing->tick + 17 * stamp;
    Stamp rest = {
        vec_add(RESTS[stamp], vec_scale(spinning(tick, flails ? 44 : 300), flails ? 0.9 : 0.15))};
    if (actor->pose == ASLEEP || actor->pose == WAKING) {
        return rest;
    }
    Stamp limp = {vec(-5 - 7 * stamp, 0.4)};
    rest = stamp_between(stamp_over(drawing->own->round, stamp, 0, HOVER), rest,
                         eased(actor->pose_ticks, SETTLE_TICKS));
    return actor->pose == BEATEN
               ? stamp_between(rest, limp, eased(actor->pose_ticks - COLLAPSE_TICKS + 70, 34))
               : rest;
}

// A hose that arches over the belts, behind all that he can meet, and comes down to the wrist.
static void add_arm(const SorterDrawing *drawing, Vec shoulder, Vec wrist) {
    Vec over = vec(wrist.x, greater(shoulder.y + 3, wrist.y + 3.5)), last = shoulder;
    for (int link = 1; link <= ARM_LINKS; link++) {
        // The curve is fastest at the shoulder, so the links crowd there to stay evenly apart.
        double even = 1.0 * link / ARM_LINKS, share = even * (0.6 + 0.4 * even);
        Vec at = vec_lerp(vec_lerp(shoulder, over, share), vec_lerp(over, wrist, share), share);
        add_at_back(drawing, "sorter.link", vec_lerp(last, at, 0.5), 0, vec_sub(last, at));
        last = at;
    }
}

static void add_stamp(const SorterDrawing *drawing, Stamp stamp) {
    Box box = box_standing(stamp.at, vec(STAMP_WIDTH, WRIST));
    sorter_add(drawing, (BossPart){"sorter.stamp", stamp.at, stamp.depth, (int)lrint(stamp.depth),
                                   PART_UNDIMMED, sorter_veil(drawing, box, stamp.depth)});
}

// Each blow leaves its word on the belt, which carries it off.
static void add_marks(const SorterDrawing *drawing, Round round, int ticks) {
    double way = drawing->phase == WITH_FOX ? -1 : 1;
    for (int i = 0; round.spared != NO_ROUND && i < 2 * round_blows(drawing->phase); i++) {
        int stamp = i % 2, blow = i / 2, age = ticks - blow_tick(drawing->phase, blow);
        Row row = round_row(round, stamp);
        double x = round_x(round, stamp, blow) + way * BELT_SPEEDS[row] * age * TICK_SECONDS;
        if (age >= 0 && age < MARK_TICKS && x < sorter_mouth(row) - 1) {
            sorter_add(drawing, (BossPart){"sorter.mark", vec(x, 0), row, 0, PART_UNDIMMED,
                                           eased(age - MARK_TICKS / 2.0, MARK_TICKS / 2.0)});
        }
    }
}

void sorter_figure(const Thing *thing, const Actor *actor, const World *world, BossFigure *figure) {
    const Sorter *own = OWN_STATE(const Sorter, actor);
    SorterDrawing drawing = {
        actor, own, &world->heroes[0], figure, boss_phase(thing, actor), animation_ticks(world, 1)};
    Stamp stamps[] = {stamp_of(&drawing, 0), stamp_of(&drawing, 1)};
    for (int i = 0; i < 2; i++) {
        Vec wrist = vec_add(stamps[i].at, vec(0, WRIST));
        add_arm(&drawing, SHOULDERS[i], seen_at_back(wrist, stamps[i].depth));
    }
    add_at_back(&drawing, "sorter.cabinet", vec(HEAD.x, 0), actor->busy ? drawing.tick / 8 : 0,
                vec(0, 0));
    add_head(&drawing);
    if (actor->pose == STAMPING) {
        add_marks(&drawing, own->last_round, actor->pose_ticks + round_ticks(drawing.phase));
        add_marks(&drawing, own->round, actor->pose_ticks);
    }
    sorter_add_works(&drawing);
    add_stamp(&drawing, stamps[0]);
    add_stamp(&drawing, stamps[1]);
}
