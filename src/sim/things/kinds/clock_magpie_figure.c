// The magpie at his side. She flies ahead to whatever he must reach next, and carries him at need.
#include "clock.h"

#include "sim/things/common/easing.h"

enum { FLAP_TICKS = 8, HARD_FLAP_TICKS = 5, DASH_TICKS = 54, SWOOP_TICKS = 18 };
static const double OVER_TARGET = 1.9, OVER_NUMERAL = 4.75, GRIP = 1.7, HELD_FROM_TIP = 1;
static const Vec OFFSTAGE = {-24, 14};

typedef struct {
    Vec at;
    double depth;
} Airspace;

static Airspace between(Airspace from, Airspace to, double share) {
    return (Airspace){vec_lerp(from.at, to.at, share), lerp(from.depth, to.depth, share)};
}

static Airspace over_weight(int round, Row row) {
    return (Airspace){vec_add(clock_weight(round, row), vec(0, WEIGHT_SIZE.y / 2 + OVER_TARGET)),
                      row};
}

static Airspace over_numeral(int hour) {
    Numeral numeral = clock_numeral(hour);
    return (Airspace){vec_add(numeral.at, vec(0, OVER_NUMERAL)), numeral.row};
}

// She hangs on the tip of Tomorrow's hand for as long as she can, so that he can get on.
static Airspace by_the_hands(const Actor *actor) {
    int ticks = actor->pose == GOING ? clockwork_of(actor).beat % HANDS_TICKS : 0;
    Vec tip = vec_scale(clock_hand(actor->damage, 0, ROW_FRONT), HAND_LENGTH - HELD_FROM_TIP);
    Airspace holding = {vec_add(tip, vec(0, HUB_HEIGHT)), ROW_FRONT};
    double away =
        lesser(eased(ticks - HELD_TICKS, DASH_TICKS), eased(HANDS_TICKS - ticks, DASH_TICKS));
    return between(holding, over_weight(actor->damage, ROW_BACK), away);
}

static Airspace by_the_weights(const Thing *thing, const Actor *actor) {
    int age = clockwork_of(actor).crack_age, round = actor->damage;
    double mended = eased(age - GAP_OPENS - clock_gap_ticks(round), MEND_TICKS);
    Airspace before =
        boss_phase(thing, actor) == WITH_HANDS ? by_the_hands(actor) : over_weight(round, ROW_BACK);
    return between(before, over_weight(round, ROW_FRONT), eased(age, GAP_OPENS) - mended);
}

static Airspace by_the_numerals(const Actor *actor) {
    Clockwork own = clockwork_of(actor);
    int next = own.hour + (own.hour < clock_last_hour(actor));
    return between(over_numeral(own.hour), over_numeral(next),
                   own.hour > 0 ? eased(own.beat, DASH_TICKS) : 1);
}

static Airspace leading(const Thing *thing, const Actor *actor) {
    Airspace goal = boss_phase(thing, actor) == WITH_HOURS ? by_the_numerals(actor)
                                                           : by_the_weights(thing, actor);
    double arrived = eased(actor->pose_ticks, SETTLE_TICKS);
    if (actor->pose == WAKING) {
        return between((Airspace){OFFSTAGE}, goal, arrived);
    }
    if (actor->pose == REELING && clockwork_of(actor).hour == 0) {
        return between(over_weight(actor->damage - 1, ROW_FRONT), goal, arrived);
    }
    return goal;
}

static void put_her(const ClockPicture *picture, Airspace place, int facing, int flap_ticks) {
    clock_put(picture,
              (BossPart){"clock.magpie", place.at, place.depth, picture->world->tick / flap_ticks,
                         facing < 0 ? PART_FLIPPED : 0});
}

// Having set him down, she flies on ahead to the door.
static void add_farewell(const ClockPicture *picture, Airspace held) {
    const double speed = 14;
    double flown = speed * TICK_SECONDS * (picture->actor->pose_ticks - PEACE_TICKS);
    if (flown < 2 * TOWER) {
        held.at = vec_add(held.at, vec(flown, flown / 2));
        put_her(picture, held, 1, FLAP_TICKS);
    }
}

void clock_draw_magpie(const ClockPicture *picture) {
    const Actor *actor = picture->actor;
    const Hero *hero = picture->world->heroes;
    Vec his = vec_sub(hero->at, picture->thing->at);
    Airspace held = {vec_add(his, vec(0, GRIP)), hero->depth};
    bool is_set_down = actor->pose == BEATEN && actor->pose_ticks >= PEACE_TICKS &&
                       (his.y > BELFRY_HEIGHT - 1 || fabs(his.x) > TOWER);
    if (is_set_down) {
        add_farewell(picture, held);
    } else if (clock_lift_height(actor) > 0) {
        int age = clock_is_at_bay(actor) ? clockwork_of(actor).crack_age : SWOOP_TICKS;
        put_her(picture, between(over_numeral(TWELVE), held, eased(age, SWOOP_TICKS)), hero->facing,
                HARD_FLAP_TICKS);
    } else if (actor->pose != ASLEEP) {
        Airspace place = leading(picture->thing, actor);
        place.at.y += 0.2 * wave(picture->world->tick, 96);
        put_her(picture, place, his.x < place.at.x ? -1 : 1, FLAP_TICKS);
    }
}
