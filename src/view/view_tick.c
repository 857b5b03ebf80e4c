#include "view_state.h"

#include "camera_target.h"
#include "rowhopper/sim/tick.h"

#include <assert.h>

static const double AIRBORNE_SECONDS = 0.15, HEADING_SECONDS = 0.12, BACKDROP_SECONDS = 0.5;
static const double SCUFF_SPEED = 6;
enum { SCUFF_EVERY = 8, SHIELD_WARNING_TICKS = 240, SHIELD_BLINK_TICKS = 15 };

static Pose pose_in(const Scene *scene, int index) {
    const PlacedStage *live = &scene->stages[scene->live];
    Pose pose = hero_pose(&live->world->heroes[index]);
    pose.at = vec_add(pose.at, live->origin);
    return pose;
}

static AnimationState animation_state_in(const Scene *scene, int index) {
    const World *world = scene->stages[scene->live].world;
    const Hero *hero = &world->heroes[index];
    int shield = world->things.tally.powers[POWER_SHIELD].left;
    return (AnimationState){
        .velocity = world->finished ? vec(0, 0) : hero->velocity,
        .pushing = hero->pushing,
        .cheering = world->finished,
        .shielded = shield > SHIELD_WARNING_TICKS || shield / SHIELD_BLINK_TICKS % 2,
        .flickering = hero->timers[TIMER_SAFE] > 0 && !world->finished,
        .dash_spent = !hero_has_dash(hero, scene->tuning),
    };
}

// After a death the trains are back as they were, so the country takes their speed at once.
static void follow_country(View *view, const PlacedStage *live, bool is_cut) {
    Country country = world_country(live->stage, live->world);
    double *speed = &view->animation.country_speed;
    *speed = approach(*speed, country.speed * TILE,
                      is_cut ? INFINITY : country.acceleration * TILE * TICK_SECONDS);
    view->travelled += *speed * TICK_SECONDS;
}

// Moves the camera, the screen effects and the particles, once the hero's sprite has been ticked.
static void follow_hero(View *view, const Scene *scene) {
    ViewAnimation *animation = &view->animation;
    const HeroSprite *hero = &animation->heroes[0];
    const PlacedStage *live = &scene->stages[scene->live];
    CameraTarget target = camera_target(hero->before, hero->pose, view->zoom,
                                        world_camera_hint(live->stage, live->world), live->origin);
    bool is_dead = hero->pose.state == STATE_DEAD;
    follow_country(view, live, hero->ticks == 1);
    if (hero->ticks == 1) {
        camera_cut(&animation->camera, target, view_limits(view, scene));
        animation->heading = target.facing;
        animation->backdrop_depth = hero->pose.depth;
    } else if (is_dead) {
        camera_hold(&animation->camera);
    } else {
        camera_tick(&animation->camera, target, view_limits(view, scene), view->options.widening);
    }
    animation->heading = lerp(animation->heading, target.facing, TICK_SECONDS / HEADING_SECONDS);
    animation->airborne =
        lerp(animation->airborne, !target.supported, TICK_SECONDS / AIRBORNE_SECONDS);
    animation->backdrop_depth =
        approach(animation->backdrop_depth, hero->pose.depth, TICK_SECONDS / BACKDROP_SECONDS);
    animation->drop = hero->ticks == 1 ? 0 : greater(animation->peak - hero->pose.at.y, 0);
    animation->peak = hero->pose.at.y + (target.supported ? 0 : animation->drop);

    // Where death ends the run he never comes back, and the iris must not stay shut.
    double dying =
        hero->dead_ticks * TICK_SECONDS / greater(scene->tuning->hero.respawn_time, 0.01);
    bool will_respawn =
        is_dead && dying < 1.1 && !scene->stages[scene->live].stage->terrain.open_ends;
    screen_effects_tick(&animation->effects, target.velocity.x / TILE, will_respawn ? dying : -1);

    particles_tick(&animation->particles);
    bool scuffs = hero->pose.state == STATE_SLIDE || hero->pose.state == STATE_WALL_RUN;
    if (scuffs && fabs(hero->state.velocity.x) > SCUFF_SPEED && hero->ticks % SCUFF_EVERY == 0) {
        particles_scuff(&animation->particles, view->assets, hero->pose);
    }
}

BubbleSetting view_bubble_setting(const View *view, const Scene *scene, Framing framing,
                                  double share) {
    const PlacedStage *live = &scene->stages[scene->live];
    Pose hero = hero_sprite_pose(&view->animation.heroes[0], share);
    return (BubbleSetting){
        view->assets, view->options.prompts, live->stage,  live->world,
        live->origin, framing.centre,        framing.zoom, project(hero.at, hero.depth)};
}

static void react(View *view, Event event) {
    ViewAnimation *animation = &view->animation;
    if (event.kind == EVENT_LAND) {
        // A landing is judged by the height fallen, since every full jump lands at top speed.
        event.strength = animation->drop;
    }
    hero_sprite_react(&animation->heroes[0], &event);
    particles_react(&animation->particles, view->assets, event, animation->heroes[0].pose);
    screen_effects_react(&animation->effects, &event);
    if (!view->options.flashes) {
        animation->heroes[0].glow = 0;
    }
}

static void follow_world(View *view, const Scene *scene) {
    assert(scene->live >= 0 && scene->live < scene->count);
    for (int i = 0; i < MAX_HEROES; i++) {
        AnimationState state = animation_state_in(scene, i);
        state.flickering &= view->options.flashes;
        hero_sprite_tick(&view->animation.heroes[i], view->assets, pose_in(scene, i), state);
    }
    follow_hero(view, scene);
    BubbleSetting setting = view_bubble_setting(view, scene, view->animation.camera.framing, 1);
    bubble_tick(&view->animation.bubble, &setting);
}

void view_settle(View *view, const Scene *scene) {
    if (!view->animation.heroes[0].present) {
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
    hero_sprite_tick_pose(&view->animation.heroes[0], view->assets, pose);
    follow_hero(view, scene);
    Pose before = view->animation.heroes[0].before;
    if (pose.state == STATE_DEAD && before.state != STATE_DEAD) {
        react(view, (Event){EVENT_DIE, row_nearest(pose.depth), pose.at});
    }
}

void view_tick_ghost(View *view, const Pose *ghost) {
    if (ghost) {
        hero_sprite_tick_pose(&view->animation.ghost, view->assets, *ghost);
    } else {
        view->animation.ghost.present = false;
    }
}

void view_cut(View *view) {
    particles_clear(&view->animation.particles);
    view->animation = (ViewAnimation){0};
}

void view_rebase(View *view, Vec by) {
    ViewAnimation *animation = &view->animation;
    Vec pixels = pixels_of(by);
    camera_move(&animation->camera, pixels);
    for (int i = 0; i < MAX_HEROES; i++) {
        hero_sprite_move(&animation->heroes[i], by);
    }
    hero_sprite_move(&animation->ghost, by);
    particles_move(&animation->particles, pixels);
    animation->peak += by.y;
    animation->bubble.tip = vec_add(animation->bubble.tip, pixels);
    for (int i = 0; i < view->lamp_count; i++) {
        view->lamps[i].at = vec_add(view->lamps[i].at, by);
    }
    view->shown.centre = vec_add(view->shown.centre, pixels);
    view->rebased += pixels.x;
}
