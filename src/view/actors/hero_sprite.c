#include "hero_sprite.h"

#include "rowhopper/sim/tick.h"

#include <stdio.h>

static const double TELEPORT = 2; // tiles in one tick
static const double USUAL_RUN = 12, SKID_SPEED = 1, CRAWL_SPEED = 5, CREEP_SPEED = 0.1;
static const double STRETCH_SECONDS = 0.07, BUMP_SECONDS = 0.16, GLOW_SECONDS = 0.14;
static const double JUMP_STRETCH = 0.26, DASH_STRETCH = -0.2, BONK_STRETCH = -0.18;
static const double LEAST_SQUASH = 0.08, SQUASH_PER_TILE = 0.035, MOST_SQUASH = 0.32;
static const double FALL_STRETCH = 0.08, FAST_FALL = 20;

static const char *animation_name(Pose pose, AnimationState state) {
    if (state.acts) {
        return state.acts;
    }
    if (state.cheering) {
        return "cheer";
    }
    bool is_on_foot = pose.state == STATE_RUN || pose.state == STATE_IDLE;
    if (is_on_foot && state.pushing) {
        return "push";
    }
    if (is_on_foot && state.velocity.x * pose.facing < -SKID_SPEED) {
        return "skid";
    }
    if (pose.state == STATE_SLIDE && fabs(state.velocity.x) < CRAWL_SPEED) {
        return "crawl";
    }
    if (pose.state == STATE_CLIMB && fabs(state.velocity.y) < CREEP_SPEED) {
        return "hang";
    }
    return STATE_NAMES[pose.state];
}

static const Sprite *animation_sprite(const Assets *assets, const char *animation) {
    char name[32];
    snprintf(name, sizeof name, "hero.%s", animation);
    return assets_sprite(assets, name);
}

// The run animation plays at his speed, so that his feet do not slip.
static double animation_rate(Pose pose, AnimationState state) {
    double speed = fabs(state.velocity.x);
    if (pose.state == STATE_RUN && !state.pushing && !state.cheering) {
        return clamp(speed / USUAL_RUN, 0.4, 1.5);
    }
    return pose.state == STATE_SLIDE && speed < CREEP_SPEED ? 0 : 1;
}

static void animate(HeroSprite *hero, const Assets *assets) {
    const char *name = animation_name(hero->pose, hero->state);
    const Sprite *sprite = hero->sprite;
    if (name != hero->animation || hero->pose.state != hero->before.state) {
        hero->animation = name;
        sprite = animation_sprite(assets, name);
        sprite = sprite ? sprite : animation_sprite(assets, STATE_NAMES[hero->pose.state]);
    }
    double step = TICK_SECONDS * animation_rate(hero->pose, hero->state);
    hero->clock = sprite == hero->sprite ? hero->clock + step : 0;
    hero->sprite = sprite;
}

static void leave_trail(HeroSprite *hero) {
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        hero->trail[i].ticks_left -= hero->trail[i].ticks_left > 0;
    }
    if (hero->pose.state == STATE_DASH && hero->ticks % AFTERIMAGE_EVERY == 0) {
        hero->trail[hero->ticks / AFTERIMAGE_EVERY % TRAIL_LENGTH] =
            (Afterimage){hero->sprite, sprite_frame(hero->sprite, hero->clock), hero->pose.facing,
                         project(hero->before.at, hero->before.depth), AFTERIMAGE_TICKS};
    }
}

static bool continues(const HeroSprite *hero, Pose pose) {
    bool reborn = hero->pose.state == STATE_DEAD && pose.state != STATE_DEAD;
    return hero->present && !reborn && vec_length(vec_sub(pose.at, hero->pose.at)) < TELEPORT;
}

void hero_sprite_tick(HeroSprite *hero, const Assets *assets, Pose pose, AnimationState state) {
    if (!continues(hero, pose)) {
        *hero = (HeroSprite){.present = true, .pose = pose, .scarf = scarf_at_rest(pose.facing)};
    }
    hero->before = hero->pose;
    hero->pose = pose;
    hero->state = state;
    hero->ticks++;
    hero->dead_ticks += pose.state == STATE_DEAD;
    animate(hero, assets);
    leave_trail(hero);
    hero->scarf.facing = pose.facing;
    hero->scarf.is_fast = vec_length(state.velocity) > 1;
    hero->scarf.is_grey = state.dash_spent;
    scarf_tick(&hero->scarf,
               vec_sub(project(hero->before.at, hero->before.depth), project(pose.at, pose.depth)));
    double rest = state.velocity.y < -FAST_FALL ? FALL_STRETCH : 0;
    hero->stretch = lerp(hero->stretch, rest, TICK_SECONDS / STRETCH_SECONDS);
    hero->bump = approach(hero->bump, 0, TICK_SECONDS / BUMP_SECONDS);
    hero->glow = approach(hero->glow, 0, TICK_SECONDS / GLOW_SECONDS);
}

void hero_sprite_tick_pose(HeroSprite *hero, const Assets *assets, Pose pose) {
    AnimationState state = {0};
    if (continues(hero, pose)) {
        state.velocity = vec_scale(vec_sub(pose.at, hero->pose.at), TICKS_PER_SECOND);
    }
    hero_sprite_tick(hero, assets, pose, state);
}

void hero_sprite_react(HeroSprite *hero, const Event *event) {
    switch (event->kind) {
    case EVENT_JUMP:
    case EVENT_LAUNCH:
    case EVENT_STOMP:
        hero->stretch = JUMP_STRETCH;
        hero->clock = 0;
        break;
    case EVENT_LAND:
        hero->stretch = -lesser(LEAST_SQUASH + event->strength * SQUASH_PER_TILE, MOST_SQUASH);
        break;
    case EVENT_DASH:
        hero->stretch = DASH_STRETCH;
        break;
    case EVENT_BONK:
        hero->stretch = BONK_STRETCH;
        break;
    case EVENT_BLOCKED:
        hero->bump = sign_of(event->strength);
        hero->stretch = BONK_STRETCH;
        break;
    case EVENT_REFILL:
    case EVENT_RESPAWN:
    case EVENT_SHIELD_BREAK:
    case EVENT_NEAR_MISS:
        hero->glow = 1;
        break;
    default:
        break;
    }
}

void hero_sprite_move(HeroSprite *hero, Vec tiles) {
    hero->pose.at = vec_add(hero->pose.at, tiles);
    hero->before.at = vec_add(hero->before.at, tiles);
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        hero->trail[i].at = vec_add(hero->trail[i].at, pixels_of(tiles));
    }
}

Pose hero_sprite_pose(const HeroSprite *hero, double share) {
    Pose pose = hero->pose;
    pose.at = vec_lerp(hero->before.at, pose.at, share);
    pose.depth = lerp(hero->before.depth, pose.depth, share);
    return pose;
}

bool hero_sprite_is_moving(const HeroSprite *hero) {
    return fabs(hero->pose.at.x - hero->before.at.x) * TILE > 0.1;
}
