#include "particles.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>

typedef enum { AT_EVENT, AT_FEET, AT_CHEST } BurstOrigin;

// Lengths are in pixels, y down, with x the way that the hero faces.
typedef struct {
    EventKind event;
    const char *sprite;
    int count;
    BurstOrigin source;
    Vec offset, velocity;
    Vec spread; // they fly off round an ellipse of these speeds
    double gravity;
    Colour tint;
    int least_strength;
} Burst;

#define GOLD 0xc0ffd84a
#define TEAL 0xc03fe0d0
#define VIOLET 0xc0c890ff
#define BLUE 0xc070b0ff
#define RED 0xc0ff4858
#define GREEN 0xc070e070

// clang-format off
static const Burst BURSTS[] = {
    {EVENT_JUMP, "fx.dust", 2, AT_FEET, {0, 0}, {0, -8}, {60, 8}},
    {EVENT_LAND, "fx.dust", 2, AT_FEET, {0, -1}, {0, -8}, {110, 8}, .least_strength = 1},
    {EVENT_LAND, "fx.dust", 4, AT_FEET, {0, -2}, {0, -18}, {170, 16}, .least_strength = 7},
    {EVENT_HOP, "fx.dust", 2, AT_FEET, {0, -1}, {0, -6}, {30, 4}},
    {EVENT_BLOCKED, "fx.star", 3, AT_CHEST, {0, -12}, {0, -70}, {70, 30}, 420},
    {EVENT_TURN, "fx.dust", 2, AT_FEET, {-6, -1}, {-70, -22}, {30, 14}},
    {EVENT_BONK, "fx.dust", 2, AT_CHEST, {0, -14}, {0, 10}, {40, 5}},
    {EVENT_SLIDE, "fx.dust", 2, AT_FEET, {-4, -2}, {-60, -24}, {30, 16}},
    {EVENT_DASH, "fx.ring", 1, AT_CHEST, .tint = TEAL},
    {EVENT_DASH, "fx.sparkle", 5, AT_CHEST, {0, 0}, {160, 0}, {110, 36}, .tint = TEAL},
    {EVENT_WALL_RUN, "fx.spark", 1, AT_FEET, {-2, -4}},
    {EVENT_WALL_JUMP, "fx.dust", 4, AT_FEET, {-6, -8}, {16, 0}, {12, 56}},
    {EVENT_GRAB, "fx.dust", 2, AT_CHEST, {6, -4}, {-8, 0}, {6, 24}},
    {EVENT_MANTLE, "fx.dust", 2, AT_FEET, {6, -4}, {0, -10}, {24, 6}},
    {EVENT_DIE, "fx.burst", 1, AT_CHEST},
    {EVENT_DIE, "fx.star", 8, AT_CHEST, {0, 0}, {0, -50}, {190, 190}, 300},
    {EVENT_RESPAWN, "fx.ring", 1, AT_CHEST},
    {EVENT_RESPAWN, "fx.sparkle", 8, AT_CHEST, {0, 0}, {0, -10}, {90, 90}, .tint = TEAL},
    {EVENT_CHECKPOINT, "fx.ring", 1, AT_EVENT, {0, -12}, .tint = GOLD},
    {EVENT_CHECKPOINT, "fx.star", 6, AT_EVENT, {0, -12}, {0, -90}, {90, 60}, 380},
    {EVENT_FINISH, "fx.ring", 1, AT_EVENT, .tint = GOLD},
    {EVENT_FINISH, "fx.star", 16, AT_EVENT, {0, -8}, {0, -170}, {190, 130}, 420},
    {EVENT_COIN, "fx.sparkle", 4, AT_EVENT, {0, 0}, {0, -20}, {50, 50}, .tint = GOLD},
    {EVENT_GEM, "fx.ring", 1, AT_EVENT, .tint = VIOLET},
    {EVENT_GEM, "fx.sparkle", 12, AT_EVENT, .spread = {140, 140}, .tint = VIOLET},
    {EVENT_REFILL, "fx.sparkle", 8, AT_EVENT, .spread = {100, 100}, .tint = TEAL},
    {EVENT_MAGNET, "fx.ring", 1, AT_EVENT, .tint = BLUE},
    {EVENT_MAGNET, "fx.sparkle", 8, AT_EVENT, .spread = {110, 110}, .tint = BLUE},
    {EVENT_SHIELD, "fx.ring", 1, AT_EVENT, .tint = BLUE},
    {EVENT_SHIELD, "fx.sparkle", 8, AT_EVENT, .spread = {110, 110}},
    {EVENT_MULTIPLIER, "fx.ring", 1, AT_EVENT, .tint = GREEN},
    {EVENT_MULTIPLIER, "fx.sparkle", 8, AT_EVENT, .spread = {110, 110}, .tint = GREEN},
    {EVENT_SHIELD_BREAK, "fx.ring", 1, AT_EVENT, .tint = BLUE},
    {EVENT_SHIELD_BREAK, "fx.debris", 10, AT_EVENT, {0, 0}, {0, -60}, {150, 150}, 600, BLUE},
    {EVENT_NEAR_MISS, "fx.spark", 1, AT_CHEST, {-8, 6}},
    {EVENT_SIGNAL, "fx.spark", 1, AT_EVENT},
    {EVENT_TOGGLE, "fx.dust", 6, AT_EVENT, .spread = {50, 70}},
    {EVENT_LAUNCH, "fx.dust", 4, AT_EVENT, {0, 0}, {0, -20}, {70, 10}},
    {EVENT_CRACK, "fx.debris", 3, AT_EVENT, {0, 12}, {0, 10}, {40, 10}, 500},
    {EVENT_CRUMBLE, "fx.debris", 10, AT_EVENT, {0, 4}, {0, -10}, {70, 40}, 600},
    {EVENT_SMASH, "fx.puff", 1, AT_EVENT},
    {EVENT_SMASH, "fx.debris", 8, AT_EVENT, {0, 0}, {0, -90}, {110, 80}, 600},
    {EVENT_RUMBLE, "fx.dust", 6, AT_EVENT, {0, 12}, {0, -12}, {110, 10}},
    {EVENT_STOMP, "fx.puff", 1, AT_EVENT},
    {EVENT_STOMP, "fx.star", 4, AT_EVENT, {0, 0}, {0, -70}, {100, 40}, 420},
    {EVENT_DEFEAT, "fx.puff", 1, AT_EVENT},
    {EVENT_DEFEAT, "fx.star", 4, AT_EVENT, {0, 0}, {70, -80}, {70, 50}, 420},
    {EVENT_DAMAGE, "fx.star", 3, AT_EVENT, {0, -8}, {0, -70}, {80, 30}, 420},
    {EVENT_DEFLECT, "fx.spark", 1, AT_EVENT},
    {EVENT_KEY, "fx.sparkle", 8, AT_EVENT, .spread = {110, 110}, .tint = GOLD},
    {EVENT_UNLOCK, "fx.ring", 1, AT_EVENT, .tint = GOLD},
    {EVENT_TELL, "fx.alert", 1, AT_EVENT, {0, -22}},
    {EVENT_LEAP, "fx.dust", 3, AT_EVENT, {0, 8}, {0, -6}, {44, 6}},
    {EVENT_SHOOT, "fx.spark", 1, AT_EVENT},
    {EVENT_MOTOR, "fx.dust", 4, AT_EVENT, {0, -6}, {0, -24}, {60, 12}},
    {EVENT_CREAK, "fx.dust", 1, AT_EVENT, {0, 4}, {0, 18}, {16, 6}},
    {EVENT_CLUNK, "fx.dust", 4, AT_EVENT, {0, 0}, {0, -14}, {70, 10}},
    {EVENT_ROLL, "fx.dust", 1, AT_EVENT, {0, 8}, {0, -10}, {12, 6}},
    {EVENT_GUST, "fx.dust", 3, AT_CHEST, .spread = {50, 50}},
    {EVENT_SKID, "fx.sparkle", 2, AT_FEET, {0, -1}, {0, -30}, {30, 12}, 200},
    {EVENT_BREAK, "fx.puff", 1, AT_EVENT},
    {EVENT_BREAK, "fx.debris", 8, AT_EVENT, {0, 0}, {70, -70}, {110, 110}, 600},
    {EVENT_BREAK, "fx.debris", 14, AT_EVENT, {0, 0}, {70, -70}, {190, 220}, 600, .least_strength = 2},
    {EVENT_BREAK, "fx.dust", 8, AT_EVENT, .spread = {90, 130}, .least_strength = 2},
    {EVENT_WARN, "fx.sparkle", 8, AT_EVENT, {0, 0}, {0, -30}, {260, 12}, .tint = RED},
    {EVENT_SLAM, "fx.puff", 6, AT_EVENT, {0, -8}, {0, -20}, {230, 24}},
    {EVENT_SLAM, "fx.dust", 16, AT_EVENT, {0, -4}, {0, -40}, {420, 50}},
    {EVENT_SLAM, "fx.debris", 12, AT_EVENT, {0, -8}, {0, -240}, {240, 130}, 700},
    {EVENT_BLAST, "fx.sparkle", 14, AT_EVENT, {0, -12}, {0, -90}, {380, 150}, .tint = GOLD},
    {EVENT_RIPPLE, "fx.ring", 1, AT_EVENT, .tint = GOLD},
    {EVENT_RIPPLE, "fx.sparkle", 6, AT_EVENT, .spread = {90, 70}, .tint = GOLD},
    {EVENT_SECRET, "fx.sparkle", 8, AT_CHEST, .spread = {90, 90}, .tint = GOLD},
};
// clang-format on

static const Burst SCUFF = {.sprite = "fx.dust", 1, AT_FEET, {-5, -2}, {-20, -16}, {10, 10}};
static const double LOOPING_SECONDS = 0.55, DRAG = 3.5;
enum { CHEST_HEIGHT = 14, FADING_TICKS = 12 };

static void throw_burst(Particles *particles, const Assets *assets, const Burst *burst, Event event,
                        Pose hero) {
    const Sprite *sprite = assets_sprite(assets, burst->sprite);
    if (!sprite) {
        return;
    }
    Vec at =
        burst->source == AT_EVENT ? project(event.at, event.row) : project(hero.at, hero.depth);
    at = vec_add(at, vec(burst->offset.x * hero.facing, burst->offset.y));
    at.y -= burst->source == AT_CHEST ? CHEST_HEIGHT : 0;
    double seconds = sprite->loops ? LOOPING_SECONDS : sprite->frames / greater(sprite->fps, 1);
    for (int i = 0; i < burst->count; i++) {
        Random *random = &particles->random;
        double angle = 2 * M_PI * (i + random_between(random, -0.3, 0.3)) / burst->count;
        double vigour = random_between(random, 0.6, 1);
        Vec velocity = vec(burst->velocity.x * hero.facing + cos(angle) * burst->spread.x * vigour,
                           burst->velocity.y + sin(angle) * burst->spread.y * vigour);
        *APPEND(particles->items, particles->count) = (Particle){sprite,
                                                                 at,
                                                                 velocity,
                                                                 burst->gravity,
                                                                 burst->tint,
                                                                 event.row,
                                                                 .life = ticks_in(seconds)};
    }
}

void particles_react(Particles *particles, const Assets *assets, Event event, Pose hero) {
    for (int i = 0; i < COUNT_OF(BURSTS); i++) {
        if (BURSTS[i].event == event.kind && fabs(event.strength) >= BURSTS[i].least_strength) {
            throw_burst(particles, assets, &BURSTS[i], event, hero);
        }
    }
}

void particles_scuff(Particles *particles, const Assets *assets, Pose hero) {
    throw_burst(particles, assets, &SCUFF, (Event){.row = row_nearest(hero.depth)}, hero);
}

void particles_clear(Particles *particles) {
    free(particles->items);
    *particles = (Particles){0};
}

void particles_tick(Particles *particles) {
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle it = particles->items[i];
        it.velocity = vec_scale(it.velocity, 1 - DRAG * TICK_SECONDS);
        it.velocity.y += it.gravity * TICK_SECONDS;
        it.at = vec_add(it.at, vec_scale(it.velocity, TICK_SECONDS));
        if (++it.age < it.life) {
            particles->items[kept++] = it;
        }
    }
    particles->count = kept;
}

void particles_move(Particles *particles, Vec pixels) {
    for (int i = 0; i < particles->count; i++) {
        particles->items[i].at = vec_add(particles->items[i].at, pixels);
    }
}

void particles_draw(const Particles *particles, const Frame *frame, Row row) {
    for (int i = 0; i < particles->count; i++) {
        const Particle *it = &particles->items[i];
        if (it->row == row) {
            int fading = it->sprite->loops ? most(FADING_TICKS - (it->life - it->age), 0) : 0;
            Ink ink = {.tint = it->tint, .fade = 256 * fading / FADING_TICKS};
            Vec at = vec_add(it->at, vec_scale(it->velocity, (frame->share - 1) * TICK_SECONDS));
            sprite_paint_at(frame->canvas, it->sprite,
                            sprite_frame(it->sprite, it->age * TICK_SECONDS), frame_pin(frame, at),
                            ink);
        }
    }
}
