#include "tile_layers.h"

#include "rowhopper/base/text.h"
#include "shading.h"
#include "view/common/row_cues.h"

enum { SHARED_TILES = 89 }; // these have the same shapes in every theme's sheet

typedef struct {
    Canvas *canvas;
    Plane plane;
    Point origin;
    bool live; // which cells to paint
    int64_t milliseconds;
    TilesPainted painted;
} TilePass;

static Ink layer_ink(const LevelLayer *layer, Gid gid) {
    Colour multiplier = colour_of_level(layer->tint);
    return (Ink){
        .flips = (gid & GID_FLIP_X ? FLIP_X : 0) | (gid & GID_FLIP_Y ? FLIP_Y : 0) |
                 (gid & GID_FLIP_DIAGONAL ? FLIP_DIAGONAL : 0),
        .is_fixed_size = true,
        .multiplier = multiplier,
        .fade = multiplier ? nearest_pixel(256 * (1 - clamp(layer->opacity, 0, 1))) : 256,
    };
}

Ink tile_ink(const StageArt *art, const LevelLayer *layer, Gid gid) {
    Ink ink = layer_ink(layer, gid);
    if (layer->in_row) {
        ink.tint = haze_at(art, layer->row, art->style->high_contrast);
        ink.multiplier = art->style->lighting.rows[layer->row];
    }
    return ink;
}

const Image *tile_picture(const StageArt *art, int row, Gid gid, Rect *source) {
    FoundTile found = level_tile(art->level, gid);
    if (!found.tileset) {
        return NULL;
    }
    const Theme *theme = row < 0 ? art->style->theme : art->style->row_themes[row];
    bool is_restyled = theme != art->style->theme && found.id < SHARED_TILES &&
                       art_is_of_theme(art, (Row)row, found.tileset);
    if (found.tileset->themed || is_restyled) {
        int columns = theme->terrain->width / TILE;
        *source = (Rect){found.id % columns * TILE, found.id / columns * TILE, TILE, TILE};
        return theme->terrain;
    }
    *source = (Rect){found.source.x, found.source.y, found.source.width, found.source.height};
    return found.image == NO_IMAGE ? NULL : art->images[found.image];
}

static bool is_of_plane(Plane plane, int index) {
    const LevelLayer *layer = &plane.art->level->layers[index];
    return plane_is_row(plane)
               ? layer->kind == LEVEL_TILES && layer->in_row && (int)layer->row == plane.index
               : index == plane.index - ROW_COUNT;
}

static bool is_in_place(const LevelLayer *layer) {
    return layer->parallax.x == 1 && layer->parallax.y == 1 && layer->offset.x == 0 &&
           layer->offset.y == 0;
}

// The projection shows a little beyond a level's sides and bottom, so its rim is repeated there.
static Gid gid_at(const Level *level, const LevelLayer *layer, int x, int y) {
    if (is_in_place(layer)) {
        x = least(most(x, 0), level->bounds.width - 1);
        y = most(y, 0);
    }
    return layer_gid(layer, level_column(level, x), level_line(level, y));
}

static bool tile_is_live(const StageArt *art, const LevelLayer *layer, Gid gid) {
    FoundTile found = level_tile(art->level, gid);
    bool is_translucent = found.tileset && found.image != NO_IMAGE &&
                          art->is_translucent[found.image] &&
                          !(layer->in_row && art_is_of_theme(art, layer->row, found.tileset));
    return is_translucent || layer->opacity < 1 || layer->tint.alpha < 255 ||
           (found.tile && found.tile->frame_count > 0);
}

static bool cell_is_live(Plane plane, int x, int y) {
    const Level *level = plane.art->level;
    for (int i = 0; i < level->layer_count; i++) {
        Gid gid = is_of_plane(plane, i) ? gid_at(level, &level->layers[i], x, y) : 0;
        if (gid && tile_is_live(plane.art, &level->layers[i], gid)) {
            return true;
        }
    }
    return false;
}

// Where a tile goes on its plane.
static Rect tile_target(const StageArt *art, Gid gid, int x, int y) {
    const Level *level = art->level;
    TilePlace place = level_tile_place(level, gid);
    Vec corner = vec((double)level_column(level, x) * level->tile_width,
                     (double)level_line(level, y) * level->tile_height);
    return art_rect(art, vec_add(corner, place.top_left), place.size);
}

static void paint_tile(TilePass *pass, const LevelLayer *layer, Gid gid, int x, int y) {
    const StageArt *art = pass->plane.art;
    Point origin = pass->origin;
    FoundTile found = level_tile(art->level, gid);
    bool is_of_theme =
        layer->in_row && found.tileset && art_is_of_theme(art, layer->row, found.tileset);
    if (layer->in_row && found.tile && text_same_ignoring_case(found.tile->type, "spikes")) {
        if (is_of_theme) {
            return; // they are a sprite
        }
        origin = point_sub(origin, (Point){ROW_SHIFT / 2, ROW_RISE / 2});
    }
    bool is_hollow = layer->in_row && art_is_hollow(art, layer->row, x, y);
    if (is_hollow && art->is_opened) {
        return;
    }
    gid = level_tile_frame(art->level, gid, pass->milliseconds);
    Rect source, cell = rect_moved(cell_rect(x, y), pass->origin), clip = pass->canvas->clip;
    const Image *image = tile_picture(art, layer->in_row ? (int)layer->row : -1, gid, &source);
    if (!image) {
        return;
    }
    // A patch is hazed and lit as a whole, once it has been painted.
    Ink ink = pass->live ? tile_ink(art, layer, gid) : layer_ink(layer, gid);
    Rect target = rect_moved(tile_target(art, gid, x, y), origin);
    if (image_draw(pass->canvas, image, source, target, ink) && !pass->live &&
        rect_is_inside(cell, target) && rect_is_inside(cell, clip)) {
        // What is behind a false wall must be drawn, for when it fades.
        pass->painted.opaque_cells |= (uint32_t)!is_hollow
                                      << ((cell.y - clip.y) / TILE * PATCH_COLUMNS +
                                          (cell.x - clip.x) / TILE);
        if (is_of_theme && !ink.flips && source.width == TILE && source.height == TILE) {
            relief_apply(pass->canvas, art, layer->row, (Point){x, y}, image, rect_corner(source),
                         cell);
        }
    }
}

static void paint_layer(TilePass *pass, const LevelLayer *layer, Rect cells) {
    const Level *level = pass->plane.art->level;
    for (int down = 0; down < cells.height; down++) {
        int y = cells.y + (level->draws_upwards ? down : cells.height - 1 - down);
        for (int across = 0; across < cells.width; across++) {
            int x = cells.x + (level->draws_leftwards ? cells.width - 1 - across : across);
            Gid gid = gid_at(level, layer, x, y);
            if (gid && cell_is_live(pass->plane, x, y) == pass->live) {
                paint_tile(pass, layer, gid, x, y);
            } else if (gid) {
                pass->painted.has_live_cells = true;
            }
        }
    }
}

// The cells whose tiles can reach an area. A designer's spikes move up and left into their row.
static Rect cells_reaching(Plane plane, Rect area) {
    area.width += plane_is_row(plane) * ROW_SHIFT / 2;
    area.height += plane_is_row(plane) * ROW_RISE / 2;
    return rect_grown(cells_under(area), plane.art->overhang);
}

static TilesPainted paint(TilePass pass) {
    const Level *level = pass.plane.art->level;
    Rect cells = cells_reaching(pass.plane, rect_from(pass.canvas->clip, pass.origin));
    for (int i = 0; i < level->layer_count; i++) {
        if (is_of_plane(pass.plane, i)) {
            paint_layer(&pass, &level->layers[i], cells);
        }
    }
    return pass.painted;
}

Rect tiles_bounds(Plane plane, Rect area) {
    const Level *level = plane.art->level;
    Rect cells = cells_reaching(plane, area), bounds = {0};
    for (int i = 0; i < level->layer_count; i++) {
        for (int at = 0; is_of_plane(plane, i) && at < cells.width * cells.height; at++) {
            int x = cells.x + at % cells.width, y = cells.y + at / cells.width;
            if (gid_at(level, &level->layers[i], x, y)) {
                bounds = rect_union(bounds, cell_rect(x, y));
            }
        }
    }
    return bounds.width
               ? rect_shared(slab_bounds(rect_grown(bounds, plane.art->overhang * TILE)), area)
               : bounds;
}

// A scenery tile is taken for a prop if it can be seen through; an opaque one is a wall or the sky.
static void paint_if_prop(TilePass *pass, const LevelLayer *layer, int x, int y) {
    const StageArt *art = pass->plane.art;
    Gid gid = gid_at(art->level, layer, x, y);
    Rect source;
    const Image *image = gid ? tile_picture(art, -1, gid, &source) : NULL;
    if (image && colour_alpha(image_mean(image, rect_shared(source, image_rect(image)))) < 255) {
        paint_tile(pass, layer, gid, x, y);
    }
}

void tiles_paint_hidden_props(Canvas *canvas, const StageArt *art, Row row, Point origin) {
    TilePass pass = {canvas, {art, row}, origin, .live = true};
    Rect cells = cells_under(rect_from(canvas->clip, origin));
    for (int i = 0; i < art->level->layer_count; i++) {
        const LevelLayer *layer = &art->level->layers[i];
        bool is_behind = layer->kind == LEVEL_TILES && !layer->in_row && layer->visible &&
                         is_in_place(layer) && art->drawn_before[i] <= (int)row;
        for (int at = 0; is_behind && at < cells.width * cells.height; at++) {
            int x = cells.x + at % cells.width, y = cells.y + at / cells.width;
            Rect place = rect_moved(cell_rect(x, y), origin);
            if (art_cell(art, row, x, y - 1)->kind != CELL_EMPTY ||
                art_cell(art, row, x + 1, y)->kind != CELL_EMPTY ||
                art_cell(art, row, x + 1, y - 1)->kind != CELL_EMPTY) {
                Canvas within = canvas_clipped(canvas, place);
                pass.canvas = &within;
                paint_if_prop(&pass, layer, x, y);
            }
        }
    }
}

void image_layer_paint(Canvas *canvas, const StageArt *art, const LevelLayer *layer, Point origin) {
    if (layer->image == NO_IMAGE) {
        return;
    }
    const Image *image = art->images[layer->image];
    Rect source = {0, 0, image->width, image->height}, clip = canvas->clip;
    Rect first = rect_moved(art_rect(art, vec(0, 0), vec(image->width, image->height)), origin);
    if (first.width <= 0 || first.height <= 0) {
        return;
    }
    first.x = layer->repeats_x ? clip.x - wrapped(clip.x - first.x, first.width) : first.x;
    first.y = layer->repeats_y ? clip.y - wrapped(clip.y - first.y, first.height) : first.y;
    Point end = {layer->repeats_x ? clip.x + clip.width : first.x + 1,
                 layer->repeats_y ? clip.y + clip.height : first.y + 1};
    Ink ink = tile_ink(art, layer, 0);
    for (Rect copy = first; copy.y < end.y; copy.y += copy.height) {
        for (copy.x = first.x; copy.x < end.x; copy.x += copy.width) {
            image_draw(canvas, image, source, copy, ink);
        }
    }
}

TilesPainted tiles_paint_still(Canvas *canvas, Plane plane, Point origin) {
    return paint((TilePass){canvas, plane, origin});
}

void tiles_paint_live(Canvas *canvas, Plane plane, Point origin, double seconds) {
    paint((TilePass){canvas, plane, origin, true, (int64_t)(seconds * 1000)});
}
