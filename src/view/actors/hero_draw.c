#include "hero_sprite.h"

#include "shadows.h"

#include <string.h>

static const double BUMP_DEPTH = 0.3, SLIGHTEST_STRETCH = 0.04;
static const Colour AFTERIMAGE_TINT = 0x983fe0d0, GHOST_TINT = 0x90b8e8ff, OUTLINE = 0xfffff4d6;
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
    double stretch = fabs(hero->stretch) < SLIGHTEST_STRETCH ? 0 : hero->stretch;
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
    sprite_paint_at(frame->canvas, shield, sprite_frame(shield, frame->seconds), centre,
                    (Ink){.tag = TAG_HERO});
}

void hero_sprite_draw(const HeroSprite *hero, const Frame *frame) {
    if (!hero->sprite) {
        return;
    }
    trail_draw(hero, frame);
    int number = sprite_frame(hero->sprite, hero->clock);
    Rect place = body_place(hero, frame);
    bool flickers = hero->state.flickering && hero->ticks / FLICKER_TICKS % 2;
    Ink ink = {flips_of(hero->pose.facing), .tag = TAG_HERO,
               .tint = colour_faded(COLOUR_WHITE, greater(hero->glow * 0.8, flickers * 0.5))};
    shadow_draw_on_wall(frame, hero->sprite, number, place, ink.flips,
                        hero_sprite_pose(hero, frame->share).depth);
    if (hero->sprite->necks) {
        scarf_draw_behind(&hero->scarf, frame->canvas, neck_of(hero, place, number));
    }
    sprite_paint(frame->canvas, hero->sprite, number, place, ink);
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

void hero_sprite_draw_outline(const HeroSprite *hero, const Frame *frame) {
    if (!hero->sprite) {
        return;
    }
    enum { STENCIL_SIDE = 128 };
    uint32_t shape[STENCIL_SIDE * STENCIL_SIDE];
    Rect place = body_place(hero, frame);
    int width = least(place.width + 2, STENCIL_SIDE),
        height = least(place.height + 2, STENCIL_SIDE);
    memset(shape, 0, sizeof *shape * width * height);
    Canvas stencil = {NULL, shape, width, height, {1, 1, width - 2, height - 2}};
    sprite_paint(&stencil, hero->sprite, sprite_frame(hero->sprite, hero->clock),
                 (Rect){1, 1, place.width, place.height}, (Ink){flips_of(hero->pose.facing)});
    Rect area = rect_shared((Rect){place.x, place.y, width - 2, height - 2}, frame->canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const uint32_t *own = canvas_at(&stencil, x - place.x + 1, y - place.y + 1);
            uint32_t *shown = canvas_at(frame->canvas, x, y);
            bool is_rim =
                pixel_is_opaque(*own) && !(own[-1] && own[1] && own[-width] && own[width]);
            if (is_rim && pixel_tag(*shown) != TAG_HERO) {
                *shown = OUTLINE;
            }
        }
    }
}
