#include "rowhopper/sim/hero.h"

#include "context.h"
#include "rowhopper/physics/physics.h"
#include "rowhopper/sim/tick.h"

Hero hero_placed(Vec feet, Row row) {
    return (Hero){.at = feet,
                  .row = row,
                  .depth = row,
                  .facing = 1,
                  .support = ID_NOTHING,
                  .mover = NO_MOVER,
                  .hop_from = row,
                  .hop_to = row,
                  .arriving = true};
}

Hull hero_hull(const Hero *hero, const Tuning *tuning) {
    Vec size = vec(tuning->hero.width, hero->low ? tuning->hero.low_height : tuning->hero.height);
    return hull_standing(hero->at, size, size.x / 2);
}

Box hero_hurt_box(const Hero *hero, const Tuning *tuning) {
    double inset = tuning->hero.hurt_inset;
    return box_grown(hull_box(hero_hull(hero, tuning)), -inset, -inset);
}

Box hero_attack_box(const Hero *hero, const Tuning *tuning) {
    Box body = hull_box(hero_hull(hero, tuning));
    return box_union(body, box_moved(body, vec(hero->facing * tuning->attack.reach, 0)));
}

Vec hero_velocity(const Hero *hero) {
    return vec_add(hero->velocity, hero->carried);
}

bool hero_has_dash(const Hero *hero, const Tuning *tuning) {
    return hero->dashes_used < tuning->dash.air_count + tuning->assist.extra_dashes;
}

void hero_refill(Hero *hero) {
    hero->dashes_used = 0;
    hero->stamina_used = 0;
}

void hero_bounce(Hero *hero, double speed) {
    // Under a low ceiling he would take hold again at once, and climb down onto the same thing.
    if (hero->state == STATE_CLIMB) {
        hero->timers[TIMER_LOST_GRIP] = ticks_in(LOST_HOLD_SECONDS);
    }
    hero_refill(hero);
    if (hero->state == STATE_DASH) {
        return;
    }
    hero->velocity = vec(hero->aboard ? hero->velocity.x : hero_velocity(hero).x, speed);
    hero->carried = vec(hero->aboard ? hero->carried.x : 0, 0);
    hero->launched = false;
    hero->grounded = false;
    hero->support = ID_NOTHING;
    hero->timers[TIMER_COYOTE] = 0;
    hero->mover = NO_MOVER;
    hero->state = STATE_JUMP;
    hero->state_ticks = 0;
}

void hero_launch(Hero *hero, const Tuning *tuning, Vec velocity) {
    if (hero->state == STATE_DASH) {
        hero->velocity.x =
            clamp(hero->velocity.x, -tuning->dash.exit_speed, tuning->dash.exit_speed);
        hero->state = STATE_FALL;
    }
    hero_bounce(hero, velocity.y);
    hero->launched = true;
    if (velocity.x != 0) {
        // He is steered with the throw at first, since he is most likely still running against it.
        hero->velocity.x = velocity.x;
        hero->drift = 0;
        hero->facing = hero->forced_steer = sign_of(velocity.x);
        hero->timers[TIMER_FORCED_STEER] = ticks_in(2 * tuning->wall_jump.steer_time);
    }
}

Pose hero_pose(const Hero *hero) {
    return (Pose){hero->at, hero->depth, hero->state, hero->facing, hero->low};
}
