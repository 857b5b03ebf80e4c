// The questions and small acts that several kinds share.
#include "kind.h"

// Bodies rest this far inside one another.
static const double CONTACT_SLOP = 0.02;
// How far up an enemy the hero's feet must have been for a touch to be a stomp.
static const double STOMP_SHARE = 0.4;

static Box turn_box(const Turn *turn) {
    return box_standing(turn->actor->at, turn->thing->size);
}

Sensor sensor_of_box(const Stage *stage, const Thing *thing) {
    return (Sensor){thing_box(thing), mask_of(thing->row, thing->kind->layer),
                    (int)(thing - stage->things)};
}

void turn_announce(const Turn *turn, EventKind kind) {
    events_add(turn->events, (Event){kind, actor_row(turn->actor), box_centre(turn_box(turn))});
}

void turn_move_to(const Turn *turn, Vec at) {
    turn->actor->velocity = vec_scale(vec_sub(at, turn->actor->at), TICKS_PER_SECOND);
    turn->actor->at = at;
}

bool turn_is_used(const Turn *turn) {
    return things_used(&turn->world->things, turn->actor->thing);
}

bool turn_hero_meets(const Turn *turn, Box box) {
    return box_overlaps(hull_box(hero_hull(turn->hero, turn->tuning)), box);
}

bool turn_hero_within(const Turn *turn, double x, double y) {
    return box_overlaps(box_grown(turn_box(turn), x, y),
                        box_spanning(turn->hero->at, turn->hero->at));
}

bool turn_clear_of_hero(const Turn *turn) {
    const Hero *hero = turn->hero;
    Row row = actor_row(turn->actor);
    if (hero->row != row && !(hero->timers[TIMER_HOP] > 0 && hero->hop_to == row)) {
        return true;
    }
    Hull hull = hull_standing(turn->actor->at, turn->thing->size, 0);
    return hull_nearest_hull(hero_hull(hero, turn->tuning), hull).gap > -CONTACT_SLOP;
}

bool turn_has_room(const Turn *turn) {
    Hull hull = hull_standing(turn->actor->at, turn->thing->size, 0);
    Probe crates = {mask_of(turn->thing->row, LAYER_PROP), ID_NOTHING};
    return turn_clear_of_hero(turn) && physics_overlap(turn->physics, hull, crates) < CONTACT_SLOP;
}

bool danger_always(const Actor *actor, Box *box) {
    (void)box;
    return !actor->hidden;
}

Effect touch_hazard(const Turn *turn, Box box) {
    bool hit = box_overlaps(hero_hurt_box(turn->hero, turn->tuning), box);
    return (Effect){hit ? EFFECT_HURT : EFFECT_NONE};
}

// Stomps and swipes are judged on the whole of both boxes, and hurt on less: ties go to the hero.
Effect touch_enemy(const Turn *turn, Box box) {
    const Hero *hero = turn->hero;
    if (hero->state == STATE_ATTACK && box_overlaps(hero_attack_box(hero, turn->tuning), box)) {
        return (Effect){EFFECT_DEFEAT};
    }
    double fall = -hero_velocity(hero).y * TICK_SECONDS;
    bool from_above = hero->at.y + fall >= lerp(box.bottom, box.top, STOMP_SHARE);
    if (!hero->grounded && fall > 0 && from_above && turn_hero_meets(turn, box)) {
        return (Effect){EFFECT_STOMP};
    }
    return touch_hazard(turn, box_grown(box, -0.1, -0.15));
}
