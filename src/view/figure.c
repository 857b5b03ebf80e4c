#include "figure.h"

#include "rowhopper/sim/tick.h"
#include "scarf.h"

#include <stdio.h>

static const double TELEPORT = 2; // tiles in one tick
static const double USUAL_RUN = 12, SKID_SPEED = 1, CRAWL_SPEED = 5, CREEP_SPEED = 0.1;
static const double STRETCH_SECONDS = 0.07, BUMP_SECONDS = 0.16, GLOW_SECONDS = 0.14;
static const double JUMP_STRETCH = 0.26, DASH_STRETCH = -0.2, BONK_STRETCH = -0.18;
static const double LEAST_SQUASH = 0.08, SQUASH_PER_TILE = 0.035, MOST_SQUASH = 0.32;
static const double FALL_STRETCH = 0.08, FAST_FALL = 20;

static const char *animation_name(Pose pose, Manner manner) {
    if (manner.cheering) {
        return "cheer";
    }
    bool is_on_foot = pose.state == STATE_RUN || pose.state == STATE_IDLE;
    if (is_on_foot && manner.pushing) {
        return "push";
    }
    if (is_on_foot && manner.velocity.x * pose.facing < -SKID_SPEED) {
        return "skid";
    }
    if (pose.state == STATE_SLIDE && fabs(manner.velocity.x) < CRAWL_SPEED) {
        return "crawl";
    }
    if (pose.state == STATE_CLIMB && fabs(manner.velocity.y) < CREEP_SPEED) {
        return "hang";
    }
    return STATE_NAMES[pose.state];
}

static const Sprite *hero_sprite(const Assets *assets, const char *animation) {
    char name[32];
    snprintf(name, sizeof name, "hero.%s", animation);
    return assets_sprite(assets, name);
}

// His feet keep time with the ground.
static double animation_rate(Pose pose, Manner manner) {
    double speed = fabs(manner.velocity.x);
    if (pose.state == STATE_RUN && !manner.pushing && !manner.cheering) {
        return clamp(speed / USUAL_RUN, 0.4, 1.5);
    }
    return pose.state == STATE_SLIDE && speed < CREEP_SPEED ? 0 : 1;
}

static void animate(Figure *figure, const Assets *assets) {
    const Sprite *sprite = hero_sprite(assets, animation_name(figure->pose, figure->manner));
    sprite = sprite ? sprite : hero_sprite(assets, STATE_NAMES[figure->pose.state]);
    double step = TICK_SECONDS * animation_rate(figure->pose, figure->manner);
    figure->clock = sprite == figure->sprite ? figure->clock + step : 0;
    figure->sprite = sprite;
}

static void leave_trail(Figure *figure) {
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        figure->trail[i].ticks_left -= figure->trail[i].ticks_left > 0;
    }
    if (figure->pose.state == STATE_DASH && figure->ticks % ECHO_EVERY == 0) {
        figure->trail[figure->ticks / ECHO_EVERY % TRAIL_LENGTH] =
            (Echo){figure->sprite, sprite_frame(figure->sprite, figure->clock), figure->pose.facing,
                   project(figure->before.at, figure->before.depth), ECHO_TICKS};
    }
}

static bool continues(const Figure *figure, Pose pose) {
    bool reborn = figure->pose.state == STATE_DEAD && pose.state != STATE_DEAD;
    return figure->present && !reborn && vec_length(vec_sub(pose.at, figure->pose.at)) < TELEPORT;
}

void figure_tick(Figure *figure, const Assets *assets, Pose pose, Manner manner) {
    if (!continues(figure, pose)) {
        *figure = (Figure){.present = true, .pose = pose};
        scarf_settle(figure);
    }
    figure->before = figure->pose;
    figure->pose = pose;
    figure->manner = manner;
    figure->ticks++;
    animate(figure, assets);
    leave_trail(figure);
    scarf_tick(figure);
    double rest = manner.velocity.y < -FAST_FALL ? FALL_STRETCH : 0;
    figure->stretch = lerp(figure->stretch, rest, TICK_SECONDS / STRETCH_SECONDS);
    figure->bump = approach(figure->bump, 0, TICK_SECONDS / BUMP_SECONDS);
    figure->glow = approach(figure->glow, 0, TICK_SECONDS / GLOW_SECONDS);
}

void figure_tick_pose(Figure *figure, const Assets *assets, Pose pose) {
    Manner manner = {0};
    if (continues(figure, pose)) {
        manner.velocity = vec_scale(vec_sub(pose.at, figure->pose.at), TICKS_PER_SECOND);
    }
    figure_tick(figure, assets, pose, manner);
}

void figure_react(Figure *figure, const Event *event) {
    switch (event->kind) {
    case EVENT_JUMP:
    case EVENT_SPRING:
    case EVENT_STOMP:
        figure->stretch = JUMP_STRETCH;
        figure->clock = 0;
        break;
    case EVENT_LAND:
        figure->stretch = -lesser(LEAST_SQUASH + event->strength * SQUASH_PER_TILE, MOST_SQUASH);
        break;
    case EVENT_DASH:
        figure->stretch = DASH_STRETCH;
        break;
    case EVENT_BONK:
        figure->stretch = BONK_STRETCH;
        break;
    case EVENT_BLOCKED:
        figure->bump = sign_of(event->strength);
        figure->stretch = BONK_STRETCH;
        break;
    case EVENT_REFILL:
    case EVENT_RESPAWN:
    case EVENT_SHIELD_BREAK:
    case EVENT_NEAR_MISS:
        figure->glow = 1;
        break;
    default:
        break;
    }
}

void figure_move(Figure *figure, Vec tiles) {
    figure->pose.at = vec_add(figure->pose.at, tiles);
    figure->before.at = vec_add(figure->before.at, tiles);
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        figure->trail[i].at = vec_add(figure->trail[i].at, pixels_of(tiles));
    }
}

Pose figure_pose(const Figure *figure, double share) {
    Pose pose = figure->pose;
    pose.at = vec_lerp(figure->before.at, pose.at, share);
    pose.depth = lerp(figure->before.depth, pose.depth, share);
    return pose;
}

bool figure_is_moving(const Figure *figure) {
    return fabs(figure->pose.at.x - figure->before.at.x) * TILE > 0.1;
}
