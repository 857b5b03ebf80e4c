#include "hero_sprite.h"

#include "shadows.h"
#include "view/common/row_cues.h"

static const double BUMP_DEPTH = 0.3;
static const double STRETCH_STEP = 0.08; // his rim is a picture in the atlas for each step
static const Colour AFTERIMAGE_TINT = 0x983fe0d0, GHOST_TINT = 0x90b8e8ff, RIM_EDGE = 0x90201428;
enum {
    GHOST_FADE = 116,
    AFTERIMAGE_FADE = 80,
    FLICKER_TICKS = 8,
    SHIELD_RISE = 14,
    LOW_SHIELD_RISE = 8
};

Point hero_sprite_feet(const HeroSprite *hero, const Frame *frame) {
    Pose pose = hero_sprite_pose(hero, frame->share);
    double lunge = BUMP_DEPTH * sin(M_PI * hero->bump);
    return frame_follow(frame, project(pose.at, pose.depth + lunge), hero_sprite_is_moving(hero));
}

static Rect body_place(const HeroSprite *hero, const Frame *frame) {
    double stretch = nearest_pixel(hero->stretch / STRETCH_STEP) * STRETCH_STEP;
    return sprite_place(hero->sprite, hero_sprite_feet(hero, frame),
                        vec(1 / (1 + stretch), 1 + stretch), hero->pose.facing < 0);
}

static unsigned flips_of(int facing) {
    return facing < 0 ? FLIP_X : 0;
}

static void trail_draw(const HeroSprite *hero, const Frame *frame) {
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        const Afterimage *afterimage = &hero->trail[i];
        if (afterimage->ticks_left > 0) {
            Ink ink = {flips_of(afterimage->facing), .tint = AFTERIMAGE_TINT,
                       .fade = 256 -
                               (256 - AFTERIMAGE_FADE) * afterimage->ticks_left / AFTERIMAGE_TICKS};
            sprite_paint_at(frame->canvas, afterimage->sprite, afterimage->frame,
                            frame_pin(frame, afterimage->at), ink);
        }
    }
}

static Point neck_of(const HeroSprite *hero, Rect place, int frame) {
    const Sprite *sprite = hero->sprite;
    Point neck = sprite->necks[frame];
    int across = hero->pose.facing < 0 ? sprite->width - 1 - neck.x : neck.x;
    return (Point){place.x + across * place.width / sprite->width,
                   place.y + neck.y * place.height / sprite->height};
}

static void shield_draw(const HeroSprite *hero, const Frame *frame) {
    const Sprite *shield = assets_sprite(frame->assets, "fx.shield");
    Point centre = hero_sprite_feet(hero, frame);
    centre.y -= hero->pose.low ? LOW_SHIELD_RISE : SHIELD_RISE;
    sprite_paint_at(frame->canvas, shield, sprite_frame(shield, frame->seconds), centre, (Ink){0});
}

void hero_sprite_draw(const HeroSprite *hero, const Frame *frame) {
    if (!hero->sprite) {
        return;
    }
    trail_draw(hero, frame);
    int number = sprite_frame(hero->sprite, hero->clock);
    Rect place = body_place(hero, frame);
    bool flickers = hero->state.flickering && hero->ticks / FLICKER_TICKS % 2;
    unsigned flips = flips_of(hero->pose.facing);
    int glow = nearest_pixel(256 * greater(hero->glow * 0.8, flickers * 0.5));
    if (frame_has_depth(frame) && hero->pose.state != STATE_DEAD) {
        hero_sprite_draw_rim(hero, frame);
    }
    if (hero->sprite->necks) {
        scarf_draw_behind(&hero->scarf, frame->canvas, neck_of(hero, place, number));
    }
    sprite_paint(frame->canvas, hero->sprite, number, place, (Ink){flips});
    sprite_paint(frame->canvas, hero->sprite, number, place,
                 (Ink){flips, COLOUR_WHITE, .fade = 256 - glow});
    if (hero->sprite->necks) {
        scarf_draw_in_front(&hero->scarf, frame->canvas, neck_of(hero, place, number));
    }
    if (hero->state.shielded) {
        shield_draw(hero, frame);
    }
}

void hero_sprite_draw_ghost(const HeroSprite *hero, const Frame *frame) {
    if (hero->sprite) {
        Ink ink = {flips_of(hero->pose.facing), .tint = GHOST_TINT, .fade = GHOST_FADE};
        sprite_paint(frame->canvas, hero->sprite, sprite_frame(hero->sprite, hero->clock),
                     body_place(hero, frame), ink);
    }
}

// A dark line round the coloured one parts it from a backdrop of any colour.
void hero_sprite_draw_rim(const HeroSprite *hero, const Frame *frame) {
    if (hero->sprite && !frame->show) {
        Ink ink = {flips_of(hero->pose.facing), .outline = 2, .outline_edge = RIM_EDGE,
                   .multiplier = row_colour_at(hero_sprite_pose(hero, frame->share).depth)};
        sprite_paint(frame->canvas, hero->sprite, sprite_frame(hero->sprite, hero->clock),
                     body_place(hero, frame), ink);
    }
}

void hero_sprite_draw_wall_shadow(const HeroSprite *hero, const Frame *frame, Row row) {
    if (hero->sprite) {
        Rect place = sprite_place(hero->sprite, hero_sprite_feet(hero, frame), vec(1, 1),
                                  hero->pose.facing < 0);
        shadow_draw_on_wall(frame, row, hero->sprite, sprite_frame(hero->sprite, hero->clock),
                            place, flips_of(hero->pose.facing));
    }
}
