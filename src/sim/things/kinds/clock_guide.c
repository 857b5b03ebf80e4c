// How far he is from his next strike at the Clock, for the solver.
#include "clock.h"

static const double PER_ROW = 2, PER_TILE = 0.7, PER_TICK = 0.03;
// What is still to do once a weight is cracked, and once he is on a hand or a numeral.
static const double AFTER_CRACK = 38, AFTER_BOARDING = 16, PER_HOUR = 16;

static double way_to(const Thing *thing, const Hero *hero, Vec at, Row row) {
    return PER_TILE * vec_length(vec_sub(vec_add(thing->at, at), hero->at)) +
           PER_ROW * fabs(hero->depth - row);
}

static double way_to_target(const Thing *thing, const Actor *actor, const Hero *hero, Row row) {
    return way_to(thing, hero, vec_sub(clock_target(thing, actor, row), vec(0, 1)), row);
}

// Only height brings him nearer, and he gains it where the hands leave the floor.
static double way_up_hands(const Thing *thing, const Actor *actor, const Hero *hero) {
    const double jump = 4.6, boards_at = 10;
    Vec weight = clock_weight(actor->damage, ROW_BACK);
    if (hero->at.y - thing->at.y > jump) {
        return way_to_target(thing, actor, hero, ROW_BACK);
    }
    double off = fabs(hero->at.x - thing->at.x - sign_of(weight.x) * boards_at);
    return AFTER_BOARDING + PER_TILE * off - (hero->grounded ? hero->at.y - thing->at.y : 0);
}

static double way_over_numerals(const Thing *thing, const Actor *actor, const Hero *hero) {
    int hour = clockwork_of(actor).hour, left = clock_last_hour(actor) - hour;
    bool is_cracked = clockwork_of(actor).crack_age > 0;
    double later = is_cracked ? 0 : actor->damage == LAST_ROUND ? PER_HOUR * 1.5 : PER_HOUR * 2.5;
    if (left == 0) {
        return later + way_to_target(thing, actor, hero, is_cracked ? ROW_FRONT : ROW_BACK);
    }
    Numeral next = clock_numeral(hour + 1);
    return later + PER_HOUR * (left - 0.75) + way_to(thing, hero, next.at, next.row);
}

double clock_way_to_strike(const Thing *thing, const Actor *actor, const Hero *hero) {
    int phase = boss_phase(thing, actor);
    bool waits = actor->pose != GOING && clockwork_of(actor).hour == 0;
    double wait = waits ? PER_TICK * greater(2 * TICKS_PER_SECOND - actor->pose_ticks, 0) : 0;
    if (phase == WITH_HOURS) {
        return wait + way_over_numerals(thing, actor, hero);
    }
    if (clock_is_cracked(actor, ROW_BACK)) {
        return way_to_target(thing, actor, hero, ROW_FRONT);
    }
    return wait + AFTER_CRACK +
           (phase == WITH_HANDS ? way_up_hands(thing, actor, hero)
                                : way_to_target(thing, actor, hero, ROW_BACK));
}
