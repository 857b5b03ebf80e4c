#include "view_state.h"

#include "rowhopper/sim/tick.h"

static const double AIRBORNE_SECONDS = 0.15, HEADING_SECONDS = 0.12, SIGN_SECONDS = 0.1;
static const double SCUFF_SPEED = 6;
enum { SCUFF_EVERY = 8, SHIELD_WARNING_TICKS = 240, SHIELD_BLINK_TICKS = 15 };

static Pose pose_in(const Scene *scene) {
    const PlacedStage *live = &scene->stages[scene->live];
    Pose pose = hero_pose(&live->world->heroes[0]);
    pose.at = vec_add(pose.at, live->origin);
    return pose;
}

static Manner manner_in(const Scene *scene) {
    const World *world = scene->stages[scene->live].world;
    const Hero *hero = &world->heroes[0];
    int shield = world->things.tally.powers[POWER_SHIELD].left;
    return (Manner){
        .velocity = world->finished ? vec(0, 0) : hero->velocity,
        .pushing = hero->pushing,
        .cheering = world->finished,
        .shielded = shield > SHIELD_WARNING_TICKS || shield / SHIELD_BLINK_TICKS % 2,
        .flickering = hero->timers[TIMER_SAFE] > 0 && !world->finished,
        .dash_spent = !hero_has_dash(hero, scene->tuning),
    };
}

static bool is_supported(State state) {
    return state == STATE_IDLE || state == STATE_RUN || state == STATE_SLIDE ||
           state == STATE_CLIMB || state == STATE_WALL_RUN;
}

static Subject subject_of(const Figure *hero) {
    Vec step = pixels_of(vec_sub(hero->pose.at, hero->before.at));
    return (Subject){project(hero->pose.at, ROW_MIDDLE), vec_scale(step, TICKS_PER_SECOND),
                     hero->pose.facing, is_supported(hero->pose.state)};
}

// All that follows from the hero's figure, once it has been ticked.
static void follow_hero(View *view, const Scene *scene) {
    Motion *motion = &view->motion;
    const Figure *hero = &motion->hero;
    Subject subject = subject_of(hero);
    bool is_dead = hero->pose.state == STATE_DEAD;
    if (hero->ticks == 1) {
        camera_cut(&motion->camera, subject, view_limits(view, scene));
        motion->heading = subject.facing;
    } else if (is_dead) {
        camera_hold(&motion->camera);
    } else {
        camera_tick(&motion->camera, subject, view_limits(view, scene), view->options.widening);
    }
    motion->heading = lerp(motion->heading, subject.facing, TICK_SECONDS / HEADING_SECONDS);
    motion->airborne = lerp(motion->airborne, !subject.supported, TICK_SECONDS / AIRBORNE_SECONDS);
    motion->drop = hero->ticks == 1 ? 0 : greater(motion->peak - hero->pose.at.y, 0);
    motion->peak = hero->pose.at.y + (subject.supported ? 0 : motion->drop);
    motion->dead_ticks = is_dead ? motion->dead_ticks + 1 : 0;

    // Where death ends the run he never comes back, and the iris must not stay shut.
    double dying =
        motion->dead_ticks * TICK_SECONDS / greater(scene->tuning->hero.respawn_time, 0.01);
    bool will_respawn =
        is_dead && dying < 1.1 && !scene->stages[scene->live].stage->terrain.open_ends;
    juice_tick(&motion->juice, subject.velocity.x / TILE, will_respawn ? dying : -1);

    particles_tick(&motion->particles);
    bool scuffs = hero->pose.state == STATE_SLIDE || hero->pose.state == STATE_WALL_RUN;
    if (scuffs && fabs(hero->manner.velocity.x) > SCUFF_SPEED && hero->ticks % SCUFF_EVERY == 0) {
        particles_scuff(&motion->particles, view->assets, hero->pose);
    }
}

// A bubble that is going fades out before the next comes.
static void follow_signs(Motion *motion, const PlacedStage *live) {
    int index = live->world->things.sign;
    const char *text = index == NO_THING ? NULL : live->stage->things[index].text;
    text = text && text[0] ? text : NULL;
    if (motion->sign_shown == 0) {
        motion->sign_text = text;
    }
    bool stays = text && text == motion->sign_text;
    motion->sign_shown = approach(motion->sign_shown, stays, TICK_SECONDS / SIGN_SECONDS);
    if (stays) {
        Look sign = thing_look(live->stage, live->world, index);
        Vec top = vec(box_centre(sign.box).x, sign.box.top);
        motion->sign_at = project(vec_add(top, live->origin), sign.depth);
    }
}

static void react(View *view, Event event) {
    Motion *motion = &view->motion;
    if (event.kind == EVENT_LAND) {
        // Its speed says little: any full jump comes down at the fall cap.
        event.strength = motion->drop;
    }
    figure_react(&motion->hero, &event);
    particles_react(&motion->particles, view->assets, event, motion->hero.pose);
    juice_react(&motion->juice, &event);
    if (!view->options.flashes) {
        motion->hero.glow = 0;
    }
}

static void follow_world(View *view, const Scene *scene) {
    Manner manner = manner_in(scene);
    manner.flickering &= view->options.flashes;
    figure_tick(&view->motion.hero, view->assets, pose_in(scene), manner);
    follow_hero(view, scene);
    follow_signs(&view->motion, &scene->stages[scene->live]);
}

void view_settle(View *view, const Scene *scene) {
    if (!view->motion.hero.present) {
        follow_world(view, scene);
    }
}

void view_tick(View *view, const Scene *scene, const Events *events) {
    view->ticks++;
    follow_world(view, scene);
    for (int i = 0; i < events->count; i++) {
        Event event = events->items[i];
        event.at = vec_add(event.at, scene->stages[scene->live].origin);
        react(view, event);
    }
}

void view_tick_pose(View *view, const Scene *scene, Pose pose) {
    view->ticks++;
    figure_tick_pose(&view->motion.hero, view->assets, pose);
    follow_hero(view, scene);
    Pose before = view->motion.hero.before;
    if (pose.state == STATE_DEAD && before.state != STATE_DEAD) {
        react(view, (Event){EVENT_DIE, row_nearest(pose.depth), pose.at});
    }
}

void view_tick_ghost(View *view, const Pose *ghost) {
    if (ghost) {
        figure_tick_pose(&view->motion.ghost, view->assets, *ghost);
    } else {
        view->motion.ghost.present = false;
    }
}

void view_cut(View *view) {
    view->motion = (Motion){0};
}

void view_rebase(View *view, Vec by) {
    Motion *motion = &view->motion;
    Vec pixels = pixels_of(by);
    camera_move(&motion->camera, pixels);
    figure_move(&motion->hero, by);
    figure_move(&motion->ghost, by);
    particles_move(&motion->particles, pixels);
    motion->peak += by.y;
    motion->sign_at = vec_add(motion->sign_at, pixels);
    view->shown.centre = vec_add(view->shown.centre, pixels);
    view->rebased += pixels.x;
}
