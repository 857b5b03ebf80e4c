#include "view_state.h"

#include "bubble.h"
#include "rowhopper/sim/tick.h"
#include "widen.h"

static const double BEYOND_DARKNESS = 0.6;

static Point shown_at(const View *view, Vec pixels) {
    Vec away = vec_scale(vec_sub(pixels, view->shown.centre), 1 / view->shown.zoom);
    return point_nearest(vec_add(away, vec(CANVAS_WIDTH / 2.0, CANVAS_HEIGHT / 2.0)));
}

Point view_project(const View *view, Vec at, double depth) {
    return shown_at(view, project(at, depth));
}

// The ground carries on past the ends of a level narrower than the canvas, but he cannot.
static void beyond_ends_draw(const View *view, Canvas *canvas, Box limits) {
    if (limits.right - limits.left < CANVAS_WIDTH) {
        Colour dark = colour_faded(view->theme->shadow, BEYOND_DARKNESS);
        int left = shown_at(view, vec(limits.left, 0)).x,
            right = shown_at(view, vec(limits.right, 0)).x;
        canvas_fill(canvas, (Rect){0, 0, left, CANVAS_HEIGHT}, dark);
        canvas_fill(canvas, (Rect){right, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, dark);
    }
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

// He jumps in front of a bubble, never behind it.
static void sign_draw(const View *view, Canvas *canvas, const Scene *scene, double share,
                      Shot shot) {
    const Motion *motion = &view->motion;
    Rect bubble = bubble_draw(canvas, view->assets, view->options.prompts, motion->sign_text,
                              shown_at(view, motion->sign_at), motion->sign_shown);
    Canvas over_bubble = canvas_clipped(canvas, bubble);
    Frame frame = view_frame(view, &over_bubble, scene, share);
    Pose pose = figure_pose(&motion->hero, share);
    Vec feet = project(pose.at, pose.depth);
    Vec centre = vec_lerp(feet, shot.centre, 1 / shot.zoom);
    frame.camera =
        vec_sub(shot.zoom > 1 ? centre : shot.centre, vec(CANVAS_WIDTH / 2.0, CANVAS_HEIGHT / 2.0));
    if (pose.state != STATE_DEAD) {
        figure_draw(&motion->hero, &frame);
    }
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

    beyond_ends_draw(view, canvas, view_limits(view, scene));
    juice_draw_speed_lines(&motion->juice, canvas, (view->ticks + share) * TICK_SECONDS);
    if (motion->sign_shown > 0) {
        sign_draw(view, canvas, scene, share, shot);
    }
    if (view->options.flashes) {
        juice_draw_flash(&motion->juice, canvas);
    }
    Pose hero = figure_pose(&motion->hero, share);
    juice_draw_iris(&motion->juice, canvas,
                    view_project(view, vec(hero.at.x, hero.at.y + 1), hero.depth));
}
