#include "bubble.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/translate.h"
#include "rowhopper/draw/projection.h"
#include "rowhopper/sim/look.h"
#include "rowhopper/sim/tick.h"

enum { WRAP = 200, PADDING = 6, TAIL = 4, LEADER_SPACING = 5, LEADER_GAP = 8 };
enum { HERO_WIDTH = 40, HERO_HEIGHT = 40, JUMP_HEIGHT = 56 };
enum { THING_COST = 4, JUMP_COST = 100, HERO_COST = 1000 }; // a cell of floor costs 1
// The HUD has the top of the canvas, and its power-ups and notes the upper corners.
static const Rect CLEAR_OF_HUD = {68, 34, CANVAS_WIDTH - 2 * 68, CANVAS_HEIGHT - 34 - 6};
// Above a jump, in the ground, and then further off. The first of equals is chosen.
static const int OFFSETS[] = {-104, 76, -140, 112, -CANVAS_HEIGHT, CANVAS_HEIGHT};
static const double FADE_SECONDS = 0.1;
static const Colour CREAM = 0xfffff6e0; // that of its sprite

static Point on_canvas(const BubbleSetting *setting, Vec pixels) {
    Vec away = vec_scale(vec_sub(pixels, setting->centre), 1 / setting->zoom);
    return point_nearest(vec_add(away, vec(CANVAS_WIDTH / 2.0, CANVAS_HEIGHT / 2.0)));
}

// The point of the stage's middle row that is at a place on the canvas.
static Vec in_stage(const BubbleSetting *setting, int x, int y) {
    Vec away = vec_scale(vec(x - CANVAS_WIDTH / 2.0, y - CANVAS_HEIGHT / 2.0), setting->zoom);
    Vec pixels = vec_sub(vec_add(setting->centre, away), project(setting->origin, ROW_MIDDLE));
    return vec(pixels.x / TILE, -pixels.y / TILE);
}

static LabelStyle style_of(const BubbleSetting *setting, double shown) {
    return (LabelStyle){colour_faded(COLOUR_INK, shown), .align = ALIGN_CENTRE, .wrap = WRAP,
                        .prompts = setting->prompts};
}

static Point size_for(const BubbleSetting *setting, const char *text) {
    return point_add(label_measure(setting->assets, tr_content(text), style_of(setting, 1)),
                     (Point){2 * PADDING + 2, 2 * PADDING - 2});
}

static Rect box_at(Point tip, Point size, int offset) {
    Rect room = CLEAR_OF_HUD;
    return (Rect){most(least(tip.x - size.x / 2, room.x + room.width - size.x), room.x),
                  most(least(tip.y + offset - size.y / 2, room.y + room.height - size.y), room.y),
                  size.x, size.y};
}

static Rect hero_box(const BubbleSetting *setting) {
    Point feet = on_canvas(setting, setting->feet);
    return (Rect){feet.x - HERO_WIDTH / 2, feet.y - HERO_HEIGHT, HERO_WIDTH, HERO_HEIGHT + TAIL};
}

// How much of the action a box would cover.
static int cost_of(const BubbleSetting *setting, Rect box) {
    Rect hero = hero_box(setting),
         jump = {0, hero.y - JUMP_HEIGHT, CANVAS_WIDTH, hero.height + JUMP_HEIGHT};
    // The other rows are drawn a tile higher and lower.
    Box covered = box_grown(box_spanning(in_stage(setting, box.x, box.y),
                                         in_stage(setting, box.x + box.width, box.y + box.height)),
                            0.5, 1);
    Look looks[JUMP_COST / THING_COST];
    int cost =
        THING_COST * things_looks(setting->stage, setting->world, covered, looks, COUNT_OF(looks));
    const Terrain *terrain = &setting->stage->terrain;
    for (int y = (int)ceil(covered.bottom); y < covered.top; y++) {
        for (int x = (int)floor(covered.left); x < covered.right; x++) {
            for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
                cost += terrain_cell(terrain, row, x, y)->kind == CELL_EMPTY &&
                        terrain_cell(terrain, row, x, y - 1)->kind != CELL_EMPTY;
            }
        }
    }
    return cost + JUMP_COST * rects_meet(box, jump) + HERO_COST * rects_meet(box, hero);
}

static int best_offset(const Bubble *bubble, const BubbleSetting *setting) {
    int best = 0, best_cost = 0;
    for (int i = 0; i < COUNT_OF(OFFSETS); i++) {
        int cost =
            cost_of(setting, box_at(on_canvas(setting, bubble->tip), bubble->size, OFFSETS[i]));
        if (i == 0 || cost < best_cost) {
            best = OFFSETS[i];
            best_cost = cost;
        }
    }
    return best;
}

static bool is_in_his_way(const Bubble *bubble, const BubbleSetting *setting) {
    Rect box = box_at(on_canvas(setting, bubble->tip), bubble->size, bubble->offset);
    return rects_meet(rect_grown(box, TILE), hero_box(setting)) &&
           best_offset(bubble, setting) != bubble->offset;
}

// A bubble fades out before it opens for another sign, or in another place.
void bubble_tick(Bubble *bubble, const BubbleSetting *setting) {
    // At the exit it would lie under the card that ends the level.
    int index = setting->world->finished ? NO_THING : setting->world->things.sign;
    const char *text = index == NO_THING ? NULL : setting->stage->things[index].text;
    bool opens = bubble->shown == 0;
    bubble->text = opens ? text : bubble->text;
    bool stays = text && text[0] && text == bubble->text;
    if (stays) {
        Look sign = thing_look(setting->stage, setting->world, index);
        bubble->tip = project(vec_add(vec(box_centre(sign.box).x, sign.box.top), setting->origin),
                              sign.depth);
    }
    if (stays && opens) {
        bubble->size = size_for(setting, text);
        bubble->offset = best_offset(bubble, setting);
    }
    bubble->shown = approach(bubble->shown, stays && !is_in_his_way(bubble, setting),
                             TICK_SECONDS / FADE_SECONDS);
}

// The tail starts at the edge that faces the sign, and a dotted line goes on from it. The line
// leaves a gap for the hero.
static void tail_draw(Canvas *canvas, Rect box, Point tip, Rect hero, double shown) {
    int way = tip.y > box.y ? 1 : -1, edge = way > 0 ? box.y + box.height - 2 : box.y + 1;
    int x = least(most(tip.x, box.x + 2 * TAIL), box.x + box.width - 2 * TAIL);
    Colour ink = colour_faded(COLOUR_INK, shown), cream = colour_faded(CREAM, shown);
    for (int i = 0; i <= TAIL + 1; i++) {
        int half = least(TAIL + 1 - i, TAIL), y = edge + way * i;
        canvas_fill(canvas, (Rect){x - half, y, 2 * half + 1, 1}, i > 0 ? ink : 0);
        canvas_fill(canvas, (Rect){x - half + 1, y, 2 * half - 1, 1}, cream);
    }
    int end = way > 0 ? tip.y - LEADER_GAP : tip.y + TILE + LEADER_GAP;
    for (int y = edge + way * (TAIL + 4); way * (end - y) > 0; y += way * LEADER_SPACING) {
        if (!rect_holds(hero, x, y)) {
            canvas_fill(canvas, (Rect){x, y, 1, 2}, cream);
            canvas_dot(canvas, x, y + 2, ink);
        }
    }
}

void bubble_draw(const Bubble *bubble, Canvas *canvas, const BubbleSetting *setting) {
    if (bubble->shown == 0) {
        return;
    }
    // It is measured again, since the player may have picked up another device.
    Point tip = on_canvas(setting, bubble->tip);
    Rect box = box_at(tip, size_for(setting, bubble->text), bubble->offset);
    sprite_draw_box(canvas, assets_sprite(setting->assets, "ui.bubble"), box,
                    (SpriteStyle){.fade = 1 - bubble->shown});
    tail_draw(canvas, box, tip, hero_box(setting), bubble->shown);
    label_draw(canvas, setting->assets, tr_content(bubble->text), box.x + box.width / 2,
               box.y + PADDING - 2, style_of(setting, bubble->shown));
}
