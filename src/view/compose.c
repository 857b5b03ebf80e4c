// The order in which a scene is drawn: from the sky forwards, a row at a time.
#include "view_state.h"

#include "rowhopper/sim/tick.h"
#include "scenery.h"
#include "shadows.h"

static const Vec HERO_SHADOW_SIZE = {1.15, 1};
enum { CORPSE_TICKS = 24 };

Frame view_frame(const View *view, Canvas *canvas, const Scene *scene, double share) {
    double seconds = greater(view->ticks + share - 1, 0) * TICK_SECONDS;
    Frame frame = {
        .canvas = canvas,
        .assets = view->assets,
        .scene = scene,
        .sky = {view->theme, .seconds = seconds},
        .share = share,
        .seconds = seconds,
        .hero_depth = figure_pose(&view->motion.hero, share).depth,
        .high_contrast = view->options.high_contrast,
    };
    for (int i = 0; i < scene->count; i++) {
        frame.arts[i] = view_art(view, scene->stages[i].stage);
    }
    return frame;
}

static bool is_in_row(const Figure *figure, const Frame *frame, Row row) {
    return figure->present && row_drawn_in(figure_pose(figure, frame->share).depth) == row;
}

static void row_draw(View *view, const Frame *frame, Row row) {
    const Motion *motion = &view->motion;
    bool shows_hero = is_in_row(&motion->hero, frame, row) && motion->dead_ticks < CORPSE_TICKS;
    scenery_draw(frame, &view->chunks, (int)row);
    scenery_draw_row(frame, &view->chunks, row);
    things_draw_solids(&view->sights, frame, row);
    things_draw_shadows(&view->sights, frame, row);
    if (shows_hero) {
        Pose pose = figure_pose(&motion->hero, frame->share);
        Caster caster = {box_standing(pose.at, HERO_SHADOW_SIZE), pose.depth,
                         .is_moving = figure_is_moving(&motion->hero), .is_hero = true};
        shadow_draw(frame, &view->sights, caster);
    }
    things_draw_others(&view->sights, frame, row);
    if (is_in_row(&motion->ghost, frame, row) && motion->ghost.pose.state != STATE_DEAD) {
        figure_draw_ghost(&motion->ghost, frame);
    }
    if (shows_hero) {
        figure_draw(&motion->hero, frame);
    }
    particles_draw(&motion->particles, frame, row);
}

void view_compose(View *view, const Frame *frame) {
    const Motion *motion = &view->motion;
    Colour background = frame->arts[frame->scene->live]->background;
    if (background) {
        canvas_clear(frame->canvas, background);
    } else {
        sky_draw(frame->canvas, &frame->sky);
    }
    bool has_air = !background && !frame->is_map;
    if (has_air) {
        air_draw(frame->canvas, &frame->sky, AIR_FAR);
    }
    sights_gather(&view->sights, frame);
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        row_draw(view, frame, row);
        if (is_in_row(&motion->hero, frame, row)) {
            Peephole hole = {figure_feet(&motion->hero, frame), row, motion->heading,
                             motion->airborne};
            cover_keep(&view->cover, frame->canvas, hole);
        }
    }
    for (Row row = ROW_BACK; row < ROW_FRONT; row++) {
        things_draw_hidden(&view->sights, frame, row);
    }
    scenery_draw(frame, &view->chunks, IN_FRONT_OF_ROWS);
    if (motion->hero.present) {
        cover_fade(&view->cover, frame->canvas);
    }
    if (motion->hero.present && motion->dead_ticks < CORPSE_TICKS) {
        figure_draw_outline(&motion->hero, frame);
    }
    if (has_air) {
        air_draw(frame->canvas, &frame->sky, AIR_NEAR);
    }
    chunks_end_frame(&view->chunks);
}
