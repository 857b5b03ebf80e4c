#include "figures.h"

#include "rowhopper/assets/cutscene_art.h"
#include "shadows.h"

enum { FOX_HEIGHT = 36, EMOTE_GAP = 2 };
static const Point FOX_PAWS = {11, -10}; // from his feet
static const Vec SHADOW_SIZE = {1, 1};

// A figure's art need have only its idle pose.
static const Sprite *sprite_of(const Frame *frame, int figure) {
    const Cutscene *cutscene = frame->show->cutscene;
    const char *pose = performance_pose(frame->show, figure);
    const Sprite *sprite =
        assets_sprite(frame->assets, cutscene_pose_name(cutscene, figure, pose).text);
    return sprite ? sprite
                  : assets_sprite(frame->assets, cutscene_pose_name(cutscene, figure, "idle").text);
}

static Point feet_of(const Frame *frame, const Figure *figure) {
    return frame_pin(frame, project(figure->spot.at, figure->spot.depth));
}

static void paint(const Frame *frame, int figure, Point at, int facing) {
    const Sprite *sprite = sprite_of(frame, figure);
    const Figure *it = &frame->show->figures[figure];
    if (sprite) {
        sprite_paint(frame->canvas, sprite, sprite_frame(sprite, it->pose_age),
                     sprite_place(sprite, at, vec(1, 1), facing < 0),
                     (Ink){facing < 0 ? FLIP_X : 0});
    }
}

// Where what it carries goes, from its feet, when it faces right.
static Point grip_of(const Frame *frame, int figure) {
    const Sprite *sprite = sprite_of(frame, figure);
    if (figure == FOX_FIGURE || !sprite || !sprite->necks) {
        return FOX_PAWS;
    }
    int number = sprite_frame(sprite, frame->show->figures[figure].pose_age);
    return point_sub(sprite->necks[number], sprite->anchor);
}

// A load is held by its middle.
static void loads_draw(const Frame *frame, int carrier) {
    const Figure *figures = frame->show->figures;
    for (int i = 0; i < frame->show->cutscene->cast_count; i++) {
        if (figures[i].is_shown && figures[i].carrier == carrier && sprite_of(frame, i)) {
            Point grip = grip_of(frame, carrier);
            grip = (Point){grip.x * figures[carrier].facing,
                           grip.y + sprite_of(frame, i)->anchor.y / 2};
            paint(frame, i, point_add(feet_of(frame, &figures[carrier]), grip),
                  figures[carrier].facing);
        }
    }
}

static bool stands_in(const Figure *figure, Row row) {
    return figure->is_shown && figure->carrier == NO_FIGURE &&
           row_drawn_in(figure->spot.depth) == row;
}

void figures_draw(const VisibleThings *visible, const Frame *frame, Row row) {
    for (int i = FOX_FIGURE + 1; frame->show && i < frame->show->cutscene->cast_count; i++) {
        const Figure *figure = &frame->show->figures[i];
        if (stands_in(figure, row)) {
            shadow_draw(
                frame, visible,
                (ShadowCaster){box_standing(figure->spot.at, SHADOW_SIZE), figure->spot.depth});
            paint(frame, i, feet_of(frame, figure), figure->facing);
            loads_draw(frame, i);
        }
    }
}

static void emote_draw(const Frame *frame, int figure) {
    const Figure *it = &frame->show->figures[figure];
    const Sprite *emote = assets_sprite(frame->assets, path_printf("emote.%s", it->emote).text),
                 *body = sprite_of(frame, figure);
    if (emote && body) {
        Point at = feet_of(frame, it);
        at.y -= EMOTE_GAP + (figure == FOX_FIGURE ? FOX_HEIGHT : body->anchor.y);
        sprite_paint_at(frame->canvas, emote, sprite_frame(emote, it->emote_age), at, (Ink){0});
    }
}

void figures_draw_over_fox(const Frame *frame, Row row) {
    if (frame->show && stands_in(&frame->show->figures[FOX_FIGURE], row)) {
        loads_draw(frame, FOX_FIGURE);
    }
    for (int i = 0; frame->show && i < frame->show->cutscene->cast_count; i++) {
        if (frame->show->figures[i].emote && stands_in(&frame->show->figures[i], row)) {
            emote_draw(frame, i);
        }
    }
}
