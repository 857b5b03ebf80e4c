// What the Puppeteer does with its free hand, and with the wolf's jaw.
#include "puppeteer.h"

enum { AIM_UNIT = 4, SNIP_EVERY = 20 };
static const double BOOTH = 18, FORESIGHT = 0.5; // tiles to each side, and seconds
// A pounce on the floor spares him on the animal's lower ledge.
static const Vec SPIDER = {5, 3.25}, SCISSORS = {2.5, 2.5};
static const double SNIP_LEAD = 11, SNIP_RUN = 12, BITE_HEIGHT = 3.2;
static const double GUARD_REACH = 11, GUARD_HEIGHT = 4;

static Attack attack_of(const Actor *actor) {
    return OWN_STATE(const Puppeteer, actor)->attack;
}

// The way that the scissors run, or 0 for another gesture.
static int heading_of(Gesture gesture) {
    return (gesture == GESTURE_SNIP_RIGHT) - (gesture == GESTURE_SNIP_LEFT);
}

static Gesture choose_gesture(const ThingContext *ctx, double x) {
    int phase = boss_phase(ctx->thing, ctx->actor);
    if (phase == WITH_SWAN && ctx->actor->pose == PINNED &&
        fabs(x - puppeteer_animal(ctx->actor).x) < GUARD_REACH) {
        return GESTURE_GUARD;
    }
    if (phase == WITH_RABBIT || (phase == WITH_SWAN && heading_of(attack_of(ctx->actor).gesture))) {
        return GESTURE_POUNCE;
    }
    // They come at him from ahead, unless there is no room there.
    int ahead = fabs(x) > BOOTH - SNIP_LEAD / 2 ? -sign_of(x) : ctx->hero->facing;
    return ahead > 0 ? GESTURE_SNIP_LEFT : GESTURE_SNIP_RIGHT;
}

static Attack plan(const ThingContext *ctx) {
    double x = clamp(ctx->hero->at.x - ctx->thing->at.x, -BOOTH, BOOTH);
    Gesture gesture = choose_gesture(ctx, x);
    double lead = heading_of(gesture) ? -heading_of(gesture) * SNIP_LEAD
                                      : FORESIGHT * hero_velocity(ctx->hero).x;
    return (Attack){
        .gesture = gesture,
        .row = gesture == GESTURE_GUARD ? ROW_BACK : ctx->hero->hop_to,
        .aim = (int8_t)lrint(clamp(x + lead, -BOOTH, BOOTH) * AIM_UNIT),
        .has_bite = ctx->actor->pose == PINNED && boss_phase(ctx->thing, ctx->actor) == WITH_WOLF,
    };
}

Vec puppeteer_target(const Thing *thing, const Actor *actor) {
    Attack attack = attack_of(actor);
    if (attack.gesture == GESTURE_GUARD) {
        FloorSpan ledge = puppeteer_ledge(thing, actor, LEDGE_HIGH);
        return vec_sub(vec_lerp(ledge.from, ledge.to, 0.5), thing->at);
    }
    double run = clamp(1.0 * (attack.ticks - TELL_TICKS) / BLOW_TICKS, 0, 1) * SNIP_RUN;
    return vec(1.0 * attack.aim / AIM_UNIT + heading_of(attack.gesture) * run, 0);
}

bool puppeteer_is_biting(const Actor *actor) {
    Attack attack = attack_of(actor);
    return actor->pose == PINNED && attack.has_bite && attack.ticks >= TELL_TICKS &&
           attack.ticks < TELL_TICKS + BLOW_TICKS;
}

static void sound_blow(const ThingContext *ctx, Attack attack) {
    Vec at = vec_add(ctx->thing->at, puppeteer_target(ctx->thing, ctx->actor));
    int age = attack.ticks - TELL_TICKS;
    if (heading_of(attack.gesture) && age >= 0 && age < BLOW_TICKS && age % SNIP_EVERY == 0) {
        events_add(ctx->events, (Event){EVENT_SHOOT, attack.row, at, .sound = "snip"});
    } else if (age == 0) {
        events_add(ctx->events, (Event){EVENT_SLAM, attack.row, at});
    }
}

void puppeteer_attack(const ThingContext *ctx) {
    Attack *attack = &OWN_STATE(Puppeteer, ctx->actor)->attack;
    if (attack->gesture == GESTURE_NONE || ++attack->ticks == ATTACK_TICKS) {
        *attack = plan(ctx);
    }
    sound_blow(ctx, *attack);
}

// The whole of the scissors' run is marked, but only their blades hurt.
static Threat hand_threat(const Thing *thing, const Actor *actor) {
    Attack attack = attack_of(actor);
    if (attack.gesture == GESTURE_GUARD) {
        return (Threat){puppeteer_ledge(thing, actor, LEDGE_HIGH), GUARD_HEIGHT, attack.ticks,
                        TELL_TICKS};
    }
    Vec at = vec_add(thing->at, puppeteer_target(thing, actor));
    Vec size = heading_of(attack.gesture) ? SCISSORS : SPIDER;
    double run = attack.ticks < TELL_TICKS ? heading_of(attack.gesture) * SNIP_RUN : 0;
    FloorSpan floor = {attack.row, vec(at.x + lesser(run, 0) - size.x / 2, at.y),
                       vec(at.x + greater(run, 0) + size.x / 2, at.y)};
    return (Threat){floor, size.y, attack.ticks, TELL_TICKS};
}

void puppeteer_add_threats(const Thing *thing, const Actor *actor, BossShape *shape) {
    Attack attack = attack_of(actor);
    if (attack.gesture == GESTURE_NONE || attack.ticks >= TELL_TICKS + BLOW_TICKS) {
        return;
    }
    shape_add_threat(shape, hand_threat(thing, actor));
    if (attack.has_bite) {
        shape_add_threat(shape, (Threat){puppeteer_ledge(thing, actor, LEDGE_LOW), BITE_HEIGHT,
                                         attack.ticks, TELL_TICKS});
    }
}
