// The fox as he is drawn: the hero, or a ghost.
#pragma once

#include "scarf.h"
#include "view/common/frame.h"

enum { TRAIL_LENGTH = 4, AFTERIMAGE_EVERY = 7, AFTERIMAGE_TICKS = AFTERIMAGE_EVERY * TRAIL_LENGTH };

// What the animation needs beyond a Pose. A ghost or a pose track has only the velocity.
typedef struct {
    Vec velocity; // tiles a second, relative to what he stands on
    bool pushing, cheering, shielded, flickering;
    bool dash_spent;
    const char *acts; // the animation that a cutscene asks for, or NULL
} AnimationState;

// A fading copy of the hero that a dash leaves behind.
typedef struct {
    const Sprite *sprite;
    int frame, facing;
    Vec at; // pixels
    int ticks_left;
} Afterimage;

typedef struct {
    bool present;
    Pose pose, before; // in Scene coordinates
    AnimationState state;
    const char *animation; // the name that `sprite` was found by
    const Sprite *sprite;
    double clock;   // seconds of that sprite's animation
    double stretch; // above 0 he is taller and thinner, below it squashed
    double bump;    // of a refused hop: its sign is the way, and it runs down from 1 to 0
    double glow;    // a white flash, from 1 down to 0
    Scarf scarf;
    Afterimage trail[TRAIL_LENGTH];
    int ticks, dead_ticks;
} HeroSprite;

void hero_sprite_tick(HeroSprite *hero, const Assets *assets, Pose pose, AnimationState state);
// With the animation state guessed from how the poses change.
void hero_sprite_tick_pose(HeroSprite *hero, const Assets *assets, Pose pose);
// The strength of a landing is how far he fell, in tiles.
void hero_sprite_react(HeroSprite *hero, const Event *event);
void hero_sprite_move(HeroSprite *hero, Vec tiles);

// His pose at `share` of the way through the last tick.
Pose hero_sprite_pose(const HeroSprite *hero, double share);
bool hero_sprite_is_moving(const HeroSprite *hero);
// Where his feet are on the canvas.
Point hero_sprite_feet(const HeroSprite *hero, const Frame *frame);

void hero_sprite_draw(const HeroSprite *hero, const Frame *frame);
void hero_sprite_draw_ghost(const HeroSprite *hero, const Frame *frame);
// A line round him in his row's colour. hero_sprite_draw has it; draw it again over what hides him.
void hero_sprite_draw_rim(const HeroSprite *hero, const Frame *frame);
void hero_sprite_draw_wall_shadow(const HeroSprite *hero, const Frame *frame, Row row);
