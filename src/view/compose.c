// The order in which a scene is drawn: from the sky forwards, a row at a time.
#include "view_state.h"

#include "rowhopper/sim/tick.h"
#include "view/actors/shadows.h"
#include "view/actors/spike_draw.h"
#include "view/terrain/scenery.h"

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
        .hero_depth = hero_sprite_pose(&view->animation.heroes[0], share).depth,
        .high_contrast = view->options.high_contrast,
    };
    for (int i = 0; i < scene->count; i++) {
        frame.arts[i] = view_art(view, scene->stages[i].stage);
    }
    return frame;
}

static bool is_in_row(const HeroSprite *hero, const Frame *frame, Row row) {
    return hero->present && row_drawn_in(hero_sprite_pose(hero, frame->share).depth) == row;
}

static void row_draw(View *view, const Frame *frame, Row row) {
    const ViewAnimation *animation = &view->animation;
    scenery_draw(frame, &view->patches, (int)row);
    scenery_draw_row(frame, &view->patches, row);
    spikes_draw(frame, row);
    things_draw(&view->visible, frame, row, true);
    things_draw_shadows(&view->visible, frame, row);
    for (const HeroSprite *it = animation->heroes; it < animation->heroes + MAX_HEROES; it++) {
        if (is_in_row(it, frame, row) && it->dead_ticks < CORPSE_TICKS) {
            Pose pose = hero_sprite_pose(it, frame->share);
            ShadowCaster caster = {box_standing(pose.at, HERO_SHADOW_SIZE), pose.depth,
                                   .is_moving = hero_sprite_is_moving(it), .is_hero = true};
            shadow_draw(frame, &view->visible, caster);
        }
    }
    things_draw(&view->visible, frame, row, false);
    if (is_in_row(&animation->ghost, frame, row) && animation->ghost.pose.state != STATE_DEAD) {
        hero_sprite_draw_ghost(&animation->ghost, frame);
    }
    for (const HeroSprite *it = animation->heroes; it < animation->heroes + MAX_HEROES; it++) {
        if (is_in_row(it, frame, row) && it->dead_ticks < CORPSE_TICKS) {
            hero_sprite_draw(it, frame);
        }
    }
    particles_draw(&animation->particles, frame, row);
}

void view_compose(View *view, const Frame *frame) {
    const ViewAnimation *animation = &view->animation;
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
    visible_things_gather(&view->visible, frame);
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        row_draw(view, frame, row);
        if (is_in_row(&animation->heroes[0], frame, row)) {
            CoverFocus focus = {hero_sprite_feet(&animation->heroes[0], frame), row,
                                animation->heading, animation->airborne};
            cover_keep(&view->cover, frame->canvas, focus);
        }
    }
    for (Row row = ROW_BACK; row < ROW_FRONT; row++) {
        things_draw_hidden(&view->visible, frame, row);
    }
    scenery_draw(frame, &view->patches, IN_FRONT_OF_ROWS);
    if (animation->heroes[0].present) {
        cover_fade(&view->cover, frame->canvas);
    }
    for (const HeroSprite *it = animation->heroes; it < animation->heroes + MAX_HEROES; it++) {
        if (it->dead_ticks < CORPSE_TICKS) {
            hero_sprite_draw_outline(it, frame);
        }
    }
    if (has_air) {
        air_draw(frame->canvas, &frame->sky, AIR_NEAR);
    }
    patch_cache_end_frame(&view->patches);
}
