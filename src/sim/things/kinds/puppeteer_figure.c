// The Puppeteer's picture: its shadows on the screen, then its arms, its body and its hands.
#include "puppeteer.h"

#include <stdlib.h>

// These are the frames of its art.
enum { SMUG, CACKLING, ALARMED, HURT, MOODS };
enum { RABBIT, WOLF, WOLF_BITING, SWAN };
enum { SPIDER_UP, SPIDER_STEP, SPIDER_DOWN };

enum { MOST_PUFFS = 36, SWAY_TICKS = 14, REACH_TICKS = 30, DROP_TICKS = 8, FORM_TICKS = 24 };
static const unsigned BODILY = PART_REARMOST | PART_UNDIMMED;
static const Vec SHOULDER = {1.6, -2.3}, HAND_AT_REST = {5.2, -1.6}, WRIST = {0, 3.4};
static const double HOVER = 4.5, LOOSE_FADE = 0.55, SEEN_THROUGH = 0.65, HEAP_HEIGHT = 1.6;

typedef struct {
    const Thing *thing;
    const Actor *actor;
    const World *world;
    BossFigure *figure;
    Vec head;
} Tableau;

static void put(const Tableau *tableau, BossPart part) {
    part.at = vec_add(part.at, tableau->thing->at);
    figure_add(tableau->figure, part);
}

static double share_of(int ticks, int whole) {
    double share = clamp(1.0 * ticks / whole, 0, 1);
    return share * share * (3 - 2 * share);
}

// From -1 to 1 and back.
static double swing(int ticks, int period) {
    return 2 * share_of(abs(ticks % period - period / 2), period / 2) - 1;
}

static int mood_of(const Actor *actor) {
    static const int MOOD_IN[] = {
        [ASLEEP] = SMUG,        [WAKING] = CACKLING, [LOOSE] = SMUG,  [PINNED] = ALARMED,
        [WRIGGLING] = CACKLING, [REELING] = HURT,    [BEATEN] = HURT,
    };
    Attack attack = OWN_STATE(const Puppeteer, actor)->attack;
    return actor->pose == LOOSE && attack.ticks >= TELL_TICKS ? CACKLING : MOOD_IN[actor->pose];
}

static int sway_of(const Tableau *tableau) {
    return tableau->world->tick * (mood_of(tableau->actor) == SMUG ? 1 : 2) / SWAY_TICKS;
}

static void add_mask(const Tableau *tableau, Vec at, double depth) {
    int cracks = (int)lesser(boss_phase(tableau->thing, tableau->actor), WITH_SWAN);
    int mood = mood_of(tableau->actor);
    put(tableau, (BossPart){"puppeteer.mask", at, depth, cracks * MOODS + mood, BODILY});
    if (mood == SMUG || mood == ALARMED) {
        Vec way = vec_sub(tableau->world->heroes[0].at, vec_add(tableau->thing->at, at));
        Vec glance = vec(clamp(way.x / 40, -0.19, 0.19), clamp(way.y / 60, -0.07, 0.07));
        put(tableau, (BossPart){"puppeteer.eyes", vec_add(at, glance), depth, 0, BODILY});
    }
}

static void add_shadow(const Tableau *tableau, double fade) {
    Vec at = light_throw((Light){puppeteer_flame(tableau->actor), HEAD_SCALE}, tableau->head);
    put(tableau, (BossPart){"puppeteer.shadow", at, ROW_BACK, sway_of(tableau), PART_BEHIND, fade});
}

// A sleeve of puffs, which sags between its ends. `side` is -1 for the left one.
static void add_arm(const Tableau *tableau, int side, Vec wrist, double depth, double sag) {
    Vec shoulder = vec_add(tableau->head, vec(side * SHOULDER.x, SHOULDER.y));
    Vec elbow = vec_add(vec_lerp(shoulder, wrist, 0.5), vec(side * 1.5, -sag));
    int puffs = (int)clamp(3 + 2 * vec_length(vec_sub(wrist, shoulder)), 0, MOST_PUFFS);
    for (int i = 0; i <= puffs; i++) {
        double along = 1.0 * i / puffs;
        Vec at = vec_lerp(vec_lerp(shoulder, elbow, along), vec_lerp(elbow, wrist, along), along);
        put(tableau, (BossPart){"puppeteer.sleeve", at, lerp(ROW_FRONT, depth, along), i, BODILY});
    }
}

static Vec resting_place(const Tableau *tableau, int side) {
    double bob = 0.2 * side * swing(tableau->world->tick, 200);
    return vec_add(tableau->head, vec(side * HAND_AT_REST.x, HAND_AT_REST.y + bob));
}

static void add_idle_hand(const Tableau *tableau, int side) {
    Vec at = resting_place(tableau, side);
    add_arm(tableau, side, vec_add(at, WRIST), ROW_FRONT, 1);
    put(tableau, (BossPart){"puppeteer.spider", at, ROW_FRONT, sway_of(tableau) / 2 % 2,
                            BODILY | (side < 0 ? PART_FLIPPED : 0)});
}

static BossPart animal_part(const Tableau *tableau) {
    const Actor *actor = tableau->actor;
    int phase = boss_phase(tableau->thing, actor);
    int frame = phase == WITH_WOLF ? WOLF + puppeteer_is_biting(actor)
                                   : (phase == WITH_RABBIT ? RABBIT : SWAN);
    double fade =
        actor->pose == PINNED ? 0 : lerp(1, LOOSE_FADE, share_of(actor->pose_ticks, FORM_TICKS));
    unsigned flags = BODILY | (actor->facing < 0 ? PART_FLIPPED : 0);
    return (BossPart){"puppeteer.animal", puppeteer_animal(actor), ROW_BACK, frame, flags, fade};
}

// The hand is on the line from the flame to the animal, and has its shape.
static void add_miming_hand(const Tableau *tableau) {
    const Vec cuff = {1.9, 0.8};
    const Actor *actor = tableau->actor;
    BossPart hand = animal_part(tableau);
    double formed = actor->pose == LOOSE ? share_of(actor->pose_ticks, FORM_TICKS) : 1;
    Vec place = vec_lerp(puppeteer_flame(actor), hand.at, 1 / HAND_SCALE);
    hand.at = vec_lerp(resting_place(tableau, -actor->facing), place, formed);
    hand.sprite = "puppeteer.mime";
    hand.depth = ROW_FRONT;
    hand.fade = 0;
    add_arm(tableau, -actor->facing, vec_add(hand.at, vec(actor->facing * cuff.x, cuff.y)),
            ROW_FRONT, 0);
    put(tableau, hand);
}

static bool would_hide_him(const Tableau *tableau, const BossPart *hand) {
    const Hero *hero = tableau->world->heroes;
    Vec way = vec_sub(hero->at, vec_add(tableau->thing->at, hand->at));
    return hero->depth < hand->depth && fabs(way.x) < 4 && way.y > -4 && way.y < 4;
}

// It reaches out during the tell, strikes, and comes home. Returns the hand, which goes on top.
static BossPart add_striking_arm(const Tableau *tableau) {
    const Actor *actor = tableau->actor;
    Attack attack = OWN_STATE(const Puppeteer, actor)->attack;
    bool snips = attack.gesture >= GESTURE_SNIP_LEFT, is_live = attack.ticks >= TELL_TICKS;
    double out =
        lesser(share_of(attack.ticks, REACH_TICKS),
               share_of(ATTACK_TICKS - attack.ticks, ATTACK_TICKS - TELL_TICKS - BLOW_TICKS));
    Vec target = puppeteer_target(tableau->thing, actor);
    target.y += snips ? 0 : HOVER * share_of(TELL_TICKS - attack.ticks, DROP_TICKS);
    BossPart hand = {
        snips ? "puppeteer.scissors" : "puppeteer.spider",
        vec_lerp(resting_place(tableau, actor->facing), target, out),
        lerp(ROW_FRONT, attack.row, out),
        !snips && is_live ? SPIDER_DOWN : attack.ticks / 10 % 2,
        PART_UNDIMMED | (attack.gesture == GESTURE_SNIP_RIGHT ? PART_FLIPPED : 0),
    };
    hand.fade = would_hide_him(tableau, &hand) ? SEEN_THROUGH : 0;
    Vec wrist = snips ? vec(attack.gesture == GESTURE_SNIP_LEFT ? 1.9 : -1.9, 2.6) : WRIST;
    add_arm(tableau, actor->facing, vec_add(hand.at, wrist), hand.depth, -3 * out);
    return hand;
}

static void add_body(const Tableau *tableau, double depth) {
    put(tableau, (BossPart){"puppeteer.body", tableau->head, depth, sway_of(tableau), BODILY});
    add_mask(tableau, tableau->head, depth);
}

// There was nobody in it. It drops in a heap, and its hands make off by themselves.
static void add_downfall(Tableau *tableau) {
    int ticks = (int)lesser(tableau->actor->pose_ticks, FALL_TICKS), landed = FALL_TICKS / 2;
    double fallen = share_of(ticks - landed + REACH_TICKS, REACH_TICKS);
    double depth = lerp(ROW_FRONT, ROW_BACK, fallen);
    tableau->head.y = lerp(tableau->head.y, HEAP_HEIGHT, fallen);
    if (ticks < landed) {
        add_shadow(tableau, 1.0 * ticks / landed);
        add_body(tableau, depth);
    } else {
        put(tableau, (BossPart){"puppeteer.heap", vec(0, 0), ROW_BACK, 0, BODILY});
        add_mask(tableau, vec(0.4, HEAP_HEIGHT), ROW_BACK);
    }
    double fled = greater(ticks - landed, 0) / landed;
    for (int side = -1; side <= 1 && ticks < FALL_TICKS; side += 2) {
        Vec at = vec(resting_place(tableau, side).x + side * 18 * fled * fled,
                     lerp(HEAD_HEIGHT + HAND_AT_REST.y, 0, fallen));
        put(tableau, (BossPart){"puppeteer.spider", at, depth, ticks / 6 % 2, BODILY});
    }
}

void puppeteer_figure(const Thing *thing, const Actor *actor, const World *world,
                      BossFigure *figure) {
    bool shakes = mood_of(actor) == HURT || actor->pose == PINNED;
    Vec drift =
        shakes ? vec(0.12 * swing(world->tick, 20), 0) : vec(0, 0.15 * swing(world->tick, 240));
    Tableau tableau = {thing, actor, world, figure, vec_add(puppeteer_head(thing, actor), drift)};
    if (actor->pose == BEATEN) {
        add_downfall(&tableau);
        return;
    }
    add_shadow(&tableau, actor->pose == PINNED ? 0 : LOOSE_FADE / 2);
    if (puppeteer_is_performing(actor)) {
        put(&tableau, animal_part(&tableau));
        BossPart hand = add_striking_arm(&tableau);
        add_body(&tableau, ROW_FRONT);
        add_miming_hand(&tableau);
        put(&tableau, hand);
    } else {
        add_idle_hand(&tableau, -1);
        add_idle_hand(&tableau, 1);
        add_body(&tableau, ROW_FRONT);
    }
    puppeteer_add_cues(thing, actor, world, figure);
}
