#include "view_state.h"

#include "rowhopper/sim/tick.h"
#include "widen.h"

enum { BUBBLE_WRAP = 200, BUBBLE_PADDING = 6, BUBBLE_RISE = 28, BUBBLE_MARGIN = 6, TAIL = 4 };
static const Colour BUBBLE_CREAM = 0xfffff4d6;

static Point shown_at(const View *view, Vec pixels) {
    Vec away = vec_scale(vec_sub(pixels, view->shown.centre), 1 / view->shown.zoom);
    return point_nearest(vec_add(away, vec(CANVAS_WIDTH / 2.0, CANVAS_HEIGHT / 2.0)));
}

Point view_project(const View *view, Vec at, double depth) {
    return shown_at(view, project(at, depth));
}

static void sign_draw(const View *view, Canvas *canvas) {
    const Motion *motion = &view->motion;
    double shown = motion->sign_shown;
    LabelStyle style = {colour_faded(COLOUR_INK, shown), .align = ALIGN_CENTRE, .wrap = BUBBLE_WRAP,
                        .prompts = view->options.prompts};
    Point text = label_measure(view->assets, motion->sign_text, style);
    Point tip = shown_at(view, motion->sign_at);
    tip.y -= nearest_pixel(BUBBLE_RISE - 6 * (1 - shown));
    Rect box = {.width = text.x + 2 * BUBBLE_PADDING + 2,
                .height = text.y + 2 * BUBBLE_PADDING - 2};
    box.x =
        most(least(tip.x - box.width / 2, CANVAS_WIDTH - BUBBLE_MARGIN - box.width), BUBBLE_MARGIN);
    box.y = most(tip.y - box.height, BUBBLE_MARGIN);
    sprite_draw_box(canvas, assets_sprite(view->assets, "ui.bubble"), box,
                    (SpriteStyle){.fade = 1 - shown});
    tip.x = least(most(tip.x, box.x + 2 * TAIL), box.x + box.width - 2 * TAIL);
    for (int i = 0; i <= TAIL + 1; i++) {
        int half = least(TAIL + 1 - i, TAIL), y = box.y + box.height - 2 + i;
        if (i > 0) {
            canvas_fill(canvas, (Rect){tip.x - half, y, 2 * half + 1, 1}, style.colour);
        }
        canvas_fill(canvas, (Rect){tip.x - half + 1, y, 2 * half - 1, 1},
                    colour_faded(BUBBLE_CREAM, shown));
    }
    label_draw(canvas, view->assets, motion->sign_text, box.x + box.width / 2,
               box.y + BUBBLE_PADDING - 2, style);
}

static void scene_draw(View *view, Canvas *canvas, const Scene *scene, double share, Shot shot) {
    Frame frame = view_frame(view, canvas, scene, share);
    frame.camera = vec_sub(shot.centre, vec(canvas->width / 2.0, canvas->height / 2.0));
    // From whole pixels, so that the layers only ever step when the terrain does.
    Point centre = point_nearest(shot.centre);
    frame.sky.scroll = vec(centre.x - view->rebased,
                           view_limits(view, scene).top - CANVAS_HEIGHT / 2.0 - centre.y);
    frame.sky.corner =
        (Point){(canvas->width - CANVAS_WIDTH) / 2, (canvas->height - CANVAS_HEIGHT) / 2};
    view_compose(view, &frame);
}

void view_draw(View *view, Canvas *canvas, const Scene *scene, double share) {
    view_settle(view, scene);
    const Motion *motion = &view->motion;
    Shot shot = camera_shot(&motion->camera, share);
    if (view->options.shake) {
        shot.centre = vec_add(shot.centre, juice_shake(&motion->juice));
    }
    if (shot.zoom > 1) {
        view->wide = view->wide.pixels ? view->wide : canvas_new(WIDE_WIDTH, WIDE_HEIGHT);
        scene_draw(view, &view->wide, scene, share, shot);
        widen_shrink(canvas, &view->wide, shot.zoom);
    } else {
        scene_draw(view, canvas, scene, share, shot);
    }
    Point centre = point_nearest(shot.centre);
    view->shown = (Shot){vec(centre.x, centre.y), shot.zoom};

    juice_draw_speed_lines(&motion->juice, canvas, (view->ticks + share) * TICK_SECONDS);
    if (motion->sign_shown > 0) {
        sign_draw(view, canvas);
    }
    if (view->options.flashes) {
        juice_draw_flash(&motion->juice, canvas);
    }
    Pose hero = figure_pose(&motion->hero, share);
    juice_draw_iris(&motion->juice, canvas,
                    view_project(view, vec(hero.at.x, hero.at.y + 1), hero.depth));
}

void view_draw_film(View *view, Canvas *canvas, double share) {
    Scene scene = view_film_scene(view);
    view_draw(view, canvas, &scene, share);
}
