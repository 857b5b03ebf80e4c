#include "figure.h"

#include "rowhopper/draw/sprite_ink.h"
#include "scarf.h"
#include "shadows.h"

#include <string.h>

static const double BUMP_DEPTH = 0.3, SLIGHTEST_STRETCH = 0.04;
static const Colour ECHO_TINT = 0x983fe0d0, GHOST_TINT = 0x90b8e8ff, OUTLINE = 0xfffff4d6;
enum { GHOST_FADE = 116, ECHO_FADE = 80, FLICKER_TICKS = 8, SHIELD_RISE = 14, LOW_SHIELD_RISE = 8 };

Point figure_feet(const Figure *figure, const Frame *frame) {
    Pose pose = figure_pose(figure, frame->share);
    double lunge = BUMP_DEPTH * sin(M_PI * figure->bump);
    return frame_follow(frame, project(pose.at, pose.depth + lunge), figure_is_moving(figure));
}

static Rect body_place(const Figure *figure, const Frame *frame) {
    double stretch = fabs(figure->stretch) < SLIGHTEST_STRETCH ? 0 : figure->stretch;
    return sprite_place(figure->sprite, figure_feet(figure, frame),
                        vec(1 / (1 + stretch), 1 + stretch), figure->pose.facing < 0);
}

static unsigned flips_of(int facing) {
    return facing < 0 ? FLIP_X : 0;
}

static void trail_draw(const Figure *figure, const Frame *frame) {
    for (int i = 0; i < TRAIL_LENGTH; i++) {
        const Echo *echo = &figure->trail[i];
        if (echo->ticks_left > 0) {
            Ink ink = {flips_of(echo->facing), .tint = ECHO_TINT,
                       .fade = 256 - (256 - ECHO_FADE) * echo->ticks_left / ECHO_TICKS};
            sprite_paint_at(frame->canvas, echo->sprite, echo->frame, frame_pin(frame, echo->at),
                            ink);
        }
    }
}

static Point neck_of(const Figure *figure, Rect place, int frame) {
    const Sprite *sprite = figure->sprite;
    Point neck = sprite->necks[frame];
    int across = figure->pose.facing < 0 ? sprite->width - 1 - neck.x : neck.x;
    return (Point){place.x + across * place.width / sprite->width,
                   place.y + neck.y * place.height / sprite->height};
}

static void shield_draw(const Figure *figure, const Frame *frame) {
    const Sprite *shield = assets_sprite(frame->assets, "fx.shield");
    Point centre = figure_feet(figure, frame);
    centre.y -= figure->pose.low ? LOW_SHIELD_RISE : SHIELD_RISE;
    sprite_paint_at(frame->canvas, shield, sprite_frame(shield, frame->seconds), centre,
                    (Ink){.mark = MARK_HERO});
}

void figure_draw(const Figure *figure, const Frame *frame) {
    if (!figure->sprite) {
        return;
    }
    trail_draw(figure, frame);
    int number = sprite_frame(figure->sprite, figure->clock);
    Rect place = body_place(figure, frame);
    bool flickers = figure->manner.flickering && figure->ticks / FLICKER_TICKS % 2;
    Ink ink = {flips_of(figure->pose.facing), .mark = MARK_HERO,
               .tint = colour_faded(COLOUR_WHITE, greater(figure->glow * 0.8, flickers * 0.5))};
    shadow_draw_on_wall(frame, figure->sprite, number, place, ink.flips,
                        figure_pose(figure, frame->share).depth);
    if (figure->sprite->necks) {
        scarf_draw_behind(figure, frame->canvas, neck_of(figure, place, number));
    }
    sprite_paint(frame->canvas, figure->sprite, number, place, ink);
    if (figure->sprite->necks) {
        scarf_draw_in_front(figure, frame->canvas, neck_of(figure, place, number));
    }
    if (figure->manner.shielded) {
        shield_draw(figure, frame);
    }
}

void figure_draw_ghost(const Figure *figure, const Frame *frame) {
    if (figure->sprite) {
        Ink ink = {flips_of(figure->pose.facing), .tint = GHOST_TINT, .fade = GHOST_FADE};
        sprite_paint(frame->canvas, figure->sprite, sprite_frame(figure->sprite, figure->clock),
                     body_place(figure, frame), ink);
    }
}

enum { STENCIL_SIDE = 128 };

void figure_draw_outline(const Figure *figure, const Frame *frame) {
    if (!figure->sprite) {
        return;
    }
    uint32_t shape[STENCIL_SIDE * STENCIL_SIDE];
    Rect place = body_place(figure, frame);
    int width = least(place.width + 2, STENCIL_SIDE),
        height = least(place.height + 2, STENCIL_SIDE);
    memset(shape, 0, sizeof *shape * width * height);
    Canvas stencil = {NULL, shape, width, height, {1, 1, width - 2, height - 2}};
    sprite_paint(&stencil, figure->sprite, sprite_frame(figure->sprite, figure->clock),
                 (Rect){1, 1, place.width, place.height}, (Ink){flips_of(figure->pose.facing)});
    Rect area = rect_shared((Rect){place.x, place.y, width - 2, height - 2}, frame->canvas->clip);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const uint32_t *own = canvas_at(&stencil, x - place.x + 1, y - place.y + 1);
            uint32_t *shown = canvas_at(frame->canvas, x, y);
            bool is_rim =
                pixel_is_opaque(*own) && !(own[-1] && own[1] && own[-width] && own[width]);
            if (is_rim && pixel_mark(*shown) != MARK_HERO) {
                *shown = OUTLINE;
            }
        }
    }
}
