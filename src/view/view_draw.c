#include "view_state.h"

#include "rowhopper/base/translate.h"
#include "rowhopper/sim/tick.h"

enum { PROMPT_RISE = 26 };
static const double BEYOND_DARKNESS = 0.6;

static Point shown_at(const View *view, Vec pixels) {
    Vec away = vec_scale(vec_sub(pixels, view->shown.centre), 1 / view->shown.zoom);
    return point_nearest(vec_add(away, vec(CANVAS_WIDTH / 2.0, CANVAS_HEIGHT / 2.0)));
}

Point view_project(const View *view, Vec at, double depth) {
    return shown_at(view, project(at, depth));
}

// The ground carries on past the ends of a level narrower than the canvas, but is dimmed there.
static void beyond_ends_draw(const View *view, Canvas *canvas, Box limits) {
    if (limits.right - limits.left < CANVAS_WIDTH * view->shown.zoom) {
        Colour dark = colour_faded(view->style.theme->shadow, BEYOND_DARKNESS);
        int left = shown_at(view, vec(limits.left, 0)).x,
            right = shown_at(view, vec(limits.right, 0)).x;
        canvas_fill(canvas, (Rect){0, 0, left, CANVAS_HEIGHT}, dark);
        canvas_fill(canvas, (Rect){right, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, dark);
    }
}

Frame view_frame_at(const View *view, Canvas *canvas, const Scene *scene, double share, Vec aim) {
    Frame frame = view_frame(view, canvas, scene, share);
    frame.camera = vec_sub(aim, vec(canvas->width / 2.0, canvas->height / 2.0));
    // The sky scrolls by whole pixels, so that its layers only step when the terrain does.
    Point centre = point_nearest(aim);
    frame.sky.scroll = vec(centre.x - view->rebased,
                           view_limits(view, scene).top - canvas->height / 2.0 - centre.y);
    frame.sky.corner =
        (Point){(canvas->width - CANVAS_WIDTH) / 2, (canvas->height - CANVAS_HEIGHT) / 2};
    return frame;
}

static void scene_draw(View *view, Canvas *canvas, const Scene *scene, double share,
                       Framing framing) {
    Frame frame = view_frame_at(view, canvas, scene, share, framing.centre);
    view_compose(view, &frame);
}

// Over whoever he could speak to.
static void talk_prompts_draw(const View *view, Canvas *canvas) {
    for (int i = 0; i < view->visible.count; i++) {
        const Look *look = &view->visible.items[i].look;
        if (look->listens && view->options.offers_talk) {
            Point at = view_project(view, vec(box_centre(look->box).x, look->box.top), look->depth);
            label_draw(canvas, view->assets, tr("{attack} Talk"), at.x, at.y - PROMPT_RISE,
                       (LabelStyle){.outline = COLOUR_INK,
                                    .align = ALIGN_CENTRE,
                                    .prompts = view->options.prompts});
        }
    }
}

void view_draw(View *view, Canvas *canvas, const Scene *scene, double share) {
    view_settle(view, scene);
    const ViewAnimation *animation = &view->animation;
    Framing framing = camera_framing(&animation->camera, share);
    if (view->options.shake) {
        framing.centre = vec_add(framing.centre, screen_effects_shake(&animation->effects));
    }
    // Pulled back, it draws the same pixels on a larger canvas. Its sides are even, to keep a
    // centre.
    Point size = point_nearest(vec_scale(vec(CANVAS_WIDTH, CANVAS_HEIGHT), framing.zoom / 2));
    framing.zoom = 2.0 * size.x / CANVAS_WIDTH;
    if (framing.zoom > 1) {
        Canvas wide = canvas_offscreen(canvas, cache_key_named("wide"), 2 * size.x, 2 * size.y);
        scene_draw(view, &wide, scene, share, framing);
        canvas_shrink(canvas, &wide);
    } else {
        scene_draw(view, canvas, scene, share, framing);
    }
    Point centre = point_nearest(framing.centre);
    view->shown = (Framing){vec(centre.x, centre.y), framing.zoom};

    beyond_ends_draw(view, canvas, view_limits(view, scene));
    screen_effects_draw_speed_lines(&animation->effects, canvas,
                                    (view->ticks + share) * TICK_SECONDS);
    BubbleSetting setting = view_bubble_setting(view, scene, view->shown, share);
    bubble_draw(&animation->bubble, canvas, &setting);
    talk_prompts_draw(view, canvas);
    if (view->options.flashes) {
        screen_effects_draw_flash(&animation->effects, canvas);
    }
    Pose hero = hero_sprite_pose(&animation->heroes[0], share);
    screen_effects_draw_iris(&animation->effects, canvas,
                             view_project(view, vec(hero.at.x, hero.at.y + 1), hero.depth));
}
