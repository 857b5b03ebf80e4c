// The order in which a scene is drawn: from the sky forwards, a row at a time.
#include "view_state.h"

#include "rowhopper/sim/tick.h"
#include "view/actors/boss_draw.h"
#include "view/actors/figures.h"
#include "view/actors/line_draw.h"
#include "view/actors/shadows.h"
#include "view/actors/silhouettes.h"
#include "view/actors/spike_draw.h"
#include "view/effects/cover_fade.h"
#include "view/effects/false_walls.h"
#include "view/effects/glaze.h"
#include "view/effects/light_map.h"
#include "view/terrain/moving_planes.h"

static const Vec HERO_SHADOW_SIZE = {1.15, 1};
// In the dark every thing glows a little, so that no danger is unseen.
static const Colour LANTERN_LIGHT = 0xfffff0d0, THING_GLOW = 0xffa0a0a0;
static const double GLOW_MARGIN = 0.75, FIGURE_LIGHT = 4; // tiles
enum { CORPSE_TICKS = 24 };

Frame view_frame(const View *view, Canvas *canvas, const Scene *scene, double share) {
    double seconds = greater(view->ticks + share - 1, 0) * TICK_SECONDS;
    Frame frame = {
        .canvas = canvas,
        .assets = view->assets,
        .scene = scene,
        .style = &view->style,
        .sky = {view->style.theme, .seconds = seconds,
                .travelled =
                    view->travelled - view->animation.country_speed * (1 - share) * TICK_SECONDS},
        .share = share,
        .seconds = seconds,
        .hero_depth = hero_sprite_pose(&view->animation.heroes[0], share).depth,
    };
    for (int i = 0; i < scene->count; i++) {
        frame.arts[i] = view_art(view, scene->stages[i].stage);
    }
    moving_planes_find(&frame);
    return frame;
}

typedef struct {
    View *view;
    const Frame *frame;
    CoverFocus focus;
    bool hero_is_covered;
} Composer;

static bool shows_in_row(const HeroSprite *hero, const Frame *frame, Row row) {
    bool has_left = frame->show && !frame->show->figures[FOX_FIGURE].is_shown;
    return hero->present && !has_left && hero->dead_ticks < CORPSE_TICKS &&
           row_drawn_in(hero_sprite_pose(hero, frame->share).depth) == row;
}

static void cover_keep_behind(const Composer *composer) {
    Frame opened =
        false_walls_opened(&composer->view->visible, composer->frame, composer->focus.row);
    cover_keep(&opened, composer->focus);
}

// `row` may be IN_FRONT_OF_ROWS.
static void scenery_draw(Composer *composer, int row) {
    const Frame *frame = composer->frame;
    bool fades = row > (int)composer->focus.row &&
                 scenery_may_cover(frame, row, cover_core(composer->focus));
    if (fades) {
        cover_keep_behind(composer);
    }
    scenery_draw_layers(&composer->view->scenery, frame, row);
    if (row == ROW_BACK) {
        shadow_play_draw(&composer->view->visible, frame);
    }
    if (row < ROW_COUNT) {
        false_walls_draw_row(&composer->view->scenery, &composer->view->visible, frame, (Row)row);
        glaze_draw(&composer->view->visible, frame, (Row)row);
    }
    if (fades) {
        cover_fade(frame, composer->focus);
        composer->hero_is_covered = true;
    }
}

static void solids_draw(Composer *composer, Row row) {
    const VisibleThings *visible = &composer->view->visible;
    bool fades = row > composer->focus.row &&
                 solids_cover(visible, row, cover_core(composer->focus), true).width > 0;
    if (fades) {
        cover_keep_behind(composer);
    }
    things_draw(visible, composer->frame, row, true);
    if (fades) {
        // The software renderer darkens all that it blends, so the rest of the window is spared.
        Rect solids = solids_cover(visible, row, cover_window(composer->focus), true);
        Canvas within = canvas_clipped(composer->frame->canvas, rect_grown(solids, TILE / 2));
        Frame narrowed = *composer->frame;
        narrowed.canvas = &within;
        cover_fade(&narrowed, composer->focus);
        composer->hero_is_covered = true;
    }
}

static void hero_shadow_draw(const View *view, const Frame *frame, const HeroSprite *hero) {
    Pose pose = hero_sprite_pose(hero, frame->share);
    shadow_draw(frame, &view->visible,
                (ShadowCaster){box_standing(pose.at, HERO_SHADOW_SIZE), pose.depth,
                               .is_moving = hero_sprite_is_moving(hero), .is_hero = !frame->show});
}

// `theme` is NULL for the level's own backdrop.
static void backdrop_paint(const View *view, const Frame *frame, Canvas *canvas,
                           const Theme *theme) {
    Colour background = frame->arts[frame->scene->live]->background;
    Sky sky = frame->sky;
    sky.theme = theme ? theme : sky.theme;
    if (background && !theme) {
        canvas_clear(canvas, background);
    } else {
        sky_draw(canvas, &sky, &view->scenery.hidden[ROW_BACK]);
    }
}

// The backdrop is that of the hero's row. After a hop, one fades into the next.
static void backdrops_draw(const View *view, const Frame *frame) {
    double depth = clamp(view->animation.backdrop_depth, ROW_BACK, ROW_FRONT);
    const Theme *further = view->style.row_backdrops[(int)floor(depth)],
                *nearer = view->style.row_backdrops[(int)ceil(depth)];
    backdrop_paint(view, frame, frame->canvas, further);
    if (nearer != further) {
        Canvas next = canvas_offscreen(frame->canvas, cache_key_named("next backdrop"),
                                       frame->canvas->width, frame->canvas->height);
        backdrop_paint(view, frame, &next, nearer);
        canvas_blend(frame->canvas, &next, depth - floor(depth));
    }
}

static void air_layer_draw(const Frame *frame, Row row) {
    if (!frame->is_map && !frame->arts[frame->scene->live]->background) {
        air_draw(frame->canvas, &frame->sky, frame->style->row_themes[row], row);
    }
}

static void row_draw(Composer *composer, Row row) {
    const Frame *frame = composer->frame;
    const View *view = composer->view;
    const HeroSprite *heroes[MAX_HEROES], *ghost = &view->animation.ghost;
    int hero_count = 0;
    for (int i = 0; i < MAX_HEROES; i++) {
        if (shows_in_row(&view->animation.heroes[i], frame, row)) {
            heroes[hero_count++] = &view->animation.heroes[i];
        }
    }
    track_draw(&view->visible, frame, row);
    things_draw_wall_shadows(&view->visible, frame, row);
    for (int i = 0; i < hero_count; i++) {
        hero_sprite_draw_wall_shadow(heroes[i], frame, row);
    }
    bosses_draw_behind(&view->visible, frame, row, view->options.flashes);
    scenery_draw(composer, (int)row);
    sweeps_draw(&view->visible, frame, row);
    things_draw_water(&view->visible, frame, row);
    spikes_draw(frame, row);
    solids_draw(composer, row);
    Point chest =
        point_sub(hero_sprite_feet(&view->animation.heroes[0], frame), (Point){0, TILE / 2});
    composer->hero_is_covered |=
        bosses_draw(&view->visible, frame, row, view->options.flashes, chest) &&
        row > composer->focus.row;
    composer->hero_is_covered |=
        row > composer->focus.row && sweepers_cover(&view->visible, row, chest);
    spikes_draw_hidden_by(&view->visible, frame, row);
    things_draw_hidden_by(&view->visible, frame, row);
    things_draw_shadows(&view->visible, frame, row);
    for (int i = 0; i < hero_count; i++) {
        hero_shadow_draw(view, frame, heroes[i]);
    }
    cutouts_draw(&view->visible, frame, row, chest);
    things_draw(&view->visible, frame, row, false);
    figures_draw(&view->visible, frame, row);
    if (shows_in_row(ghost, frame, row) && ghost->pose.state != STATE_DEAD) {
        hero_sprite_draw_ghost(ghost, frame);
    }
    for (int i = 0; i < hero_count; i++) {
        hero_sprite_draw(heroes[i], frame);
    }
    figures_draw_over_fox(frame, row);
    particles_draw(&view->animation.particles, frame, row);
}

static void prop_lamps_add(Canvas *map, const Frame *frame, int placed) {
    const LevelStyle *style = &frame->arts[placed]->own_style;
    const PlacedStage *it = &frame->scene->stages[placed];
    for (int i = 0; i < style->lamp_count; i++) {
        Lamp lamp = style->lamps[i];
        lamp.at = vec_add(lamp.at, it->origin);
        int carrier = frame->arts[placed]->lamp_carriers[i];
        const MovingPlane *plane = frame_plane_of(frame, placed, carrier);
        if (plane) {
            Box home = box_moved(thing_box(&it->stage->things[carrier]), it->origin);
            lamp.at = vec_add(lamp.at, vec_sub(plane->origin, vec(home.left - 1, home.bottom - 1)));
        }
        if (plane || carrier == NO_THING) {
            light_map_add(map, frame, lamp);
        }
    }
}

static void darkness_draw(const View *view, const Frame *frame) {
    Canvas map;
    if (!light_map_begin(&map, frame)) {
        return;
    }
    for (int i = 0; i < view->lamp_count; i++) {
        light_map_add(&map, frame, view->lamps[i]);
    }
    for (int i = 0; i < frame->scene->count; i++) {
        prop_lamps_add(&map, frame, i);
    }
    for (int i = 0; i < view->visible.count; i++) {
        const Look *look = &view->visible.items[i].look;
        if (look->pool > 0) {
            light_map_add(&map, frame,
                          (Lamp){box_centre(look->box), ROW_BACK, look->pool,
                                 colour_faded(LANTERN_LIGHT, 1 - look->fade)});
        }
        if (kind_has(look->kind, TRAIT_AREA) || (look->ray.is_shadow && !look->solid)) {
            continue;
        }
        double reach =
            greater(look->box.right - look->box.left, look->box.top - look->box.bottom) / 2;
        Lamp glow = {box_centre(look->box), look->depth, reach + GLOW_MARGIN, THING_GLOW};
        light_map_add(&map, frame,
                      look->light > 0 ? (Lamp){glow.at, glow.depth, look->light, LANTERN_LIGHT}
                                      : glow);
    }
    for (int i = 0; i < MAX_HEROES; i++) {
        Pose pose = hero_sprite_pose(&view->animation.heroes[i], frame->share);
        light_map_add(&map, frame,
                      (Lamp){vec(pose.at.x, pose.at.y + 1), pose.depth,
                             frame->style->lighting.lantern, LANTERN_LIGHT});
    }
    for (int i = FOX_FIGURE + 1; frame->show && i < frame->show->cutscene->cast_count; i++) {
        const Figure *figure = &frame->show->figures[i];
        if (figure->is_shown) {
            light_map_add(&map, frame,
                          (Lamp){vec_add(figure->spot.at, vec(0, 1)), figure->spot.depth,
                                 FIGURE_LIGHT, LANTERN_LIGHT});
        }
    }
    light_map_apply(&map, frame);
}

void view_compose(View *view, const Frame *frame) {
    const ViewAnimation *animation = &view->animation;
    const HeroSprite *hero = &animation->heroes[0];
    Composer composer = {view,
                         frame,
                         {hero_sprite_feet(hero, frame), row_drawn_in(frame->hero_depth),
                          animation->heading, animation->airborne}};
    visible_things_gather(&view->visible, frame);
    scenery_prepare(&view->scenery, frame, composer.focus.row, cover_window(composer.focus));

    backdrops_draw(view, frame);
    if (!view->visible.tracks[ROW_FRONT].sprite) {
        scenery_draw_abyss(&view->scenery, frame);
    }
    air_layer_draw(frame, ROW_BACK);
    row_draw(&composer, ROW_BACK);
    air_layer_draw(frame, ROW_MIDDLE);
    row_draw(&composer, ROW_MIDDLE);
    row_draw(&composer, ROW_FRONT);
    scenery_draw(&composer, IN_FRONT_OF_ROWS);
    air_layer_draw(frame, ROW_FRONT);
    darkness_draw(view, frame);
    sweep_signals_draw(&view->visible, frame);
    if (composer.hero_is_covered && hero->dead_ticks < CORPSE_TICKS) {
        hero_sprite_draw_rim(hero, frame);
    }
    patch_cache_end_frame(&view->scenery.patches);
}
