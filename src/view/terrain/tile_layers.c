#include "tile_layers.h"

#include "rowhopper/base/text.h"

typedef struct {
    Canvas *canvas;
    Plane plane;
    Point origin;
    bool animated; // which cells to paint
    int64_t milliseconds;
    Colour tint;
} TilePass;

Rect cells_under(Rect area) {
    int left = floor_divide(area.x, TILE), right = floor_divide(area.x + area.width - 1, TILE);
    int top = -1 - floor_divide(area.y, TILE);
    int bottom = -1 - floor_divide(area.y + area.height - 1, TILE);
    return (Rect){left, bottom, right - left + 1, top - bottom + 1};
}

Ink tile_ink(const LevelLayer *layer, Gid gid) {
    Colour multiplier = colour_of_level(layer->tint);
    return (Ink){
        .flips = (gid & GID_FLIP_X ? FLIP_X : 0) | (gid & GID_FLIP_Y ? FLIP_Y : 0) |
                 (gid & GID_FLIP_DIAGONAL ? FLIP_DIAGONAL : 0),
        .multiplier = multiplier == COLOUR_WHITE ? 0 : multiplier,
        .fade = multiplier ? nearest_pixel(256 * (1 - clamp(layer->opacity, 0, 1))) : 256,
    };
}

const Image *tile_picture(const StageArt *art, Gid gid, Rect *source) {
    FoundTile found = level_tile(art->level, gid);
    if (found.tileset && found.tileset->themed) {
        int columns = art->theme->terrain->width / TILE;
        *source = (Rect){found.id % columns * TILE, found.id / columns * TILE, TILE, TILE};
        return art->theme->terrain;
    }
    if (!found.tileset || found.image == NO_IMAGE) {
        return NULL;
    }
    *source = (Rect){found.source.x, found.source.y, found.source.width, found.source.height};
    return art->images[found.image];
}

static bool is_of_plane(Plane plane, int index) {
    const LevelLayer *layer = &plane.art->level->layers[index];
    return plane_is_row(plane)
               ? layer->kind == LEVEL_TILES && layer->in_row && (int)layer->row == plane.index
               : index == plane.index - ROW_COUNT;
}

// The projection shows a little beyond a level's sides and bottom, so its rim is repeated there.
static Gid gid_at(const Level *level, const LevelLayer *layer, int x, int y) {
    if (layer->parallax.x == 1 && layer->parallax.y == 1 && layer->offset.x == 0 &&
        layer->offset.y == 0) {
        x = least(most(x, 0), level->bounds.width - 1);
        y = most(y, 0);
    }
    return layer_gid(layer, level_column(level, x), level_line(level, y));
}

static bool cell_is_animated(Plane plane, int x, int y) {
    const Level *level = plane.art->level;
    for (int i = 0; i < level->layer_count; i++) {
        Gid gid = is_of_plane(plane, i) ? gid_at(level, &level->layers[i], x, y) : 0;
        const Tile *tile = gid ? level_tile(level, gid).tile : NULL;
        if (tile && tile->frame_count > 0) {
            return true;
        }
    }
    return false;
}

static void paint_tile(const TilePass *pass, const LevelLayer *layer, Gid gid, int x, int y) {
    const StageArt *art = pass->plane.art;
    const Level *level = art->level;
    Point origin = pass->origin;
    Ink ink = tile_ink(layer, gid);
    ink.tint = pass->tint;
    if (layer->in_row) {
        FoundTile found = level_tile(level, gid);
        if (found.tile && text_same_ignoring_case(found.tile->type, "spikes")) {
            if (art_is_of_theme(art, found.tileset)) {
                return; // they are a sprite
            }
            origin = point_sub(origin, (Point){ROW_SHIFT / 2, ROW_RISE / 2});
        }
        ink.tag = cell_is_solid(art_cell(art, layer->row, x, y)) ? TAG_FRONT + layer->row : 0;
    }
    gid = level_tile_frame(level, gid, pass->milliseconds);
    Rect source;
    const Image *image = tile_picture(art, gid, &source);
    if (image) {
        TilePlace place = level_tile_place(level, gid);
        Vec corner = vec((double)level_column(level, x) * level->tile_width,
                         (double)level_line(level, y) * level->tile_height);
        Rect target = art_rect(art, vec_add(corner, place.top_left), place.size);
        image_draw(pass->canvas, image, source, rect_moved(target, origin), ink);
    }
}

static bool paint_layer(const TilePass *pass, const LevelLayer *layer, Rect cells) {
    const Level *level = pass->plane.art->level;
    bool left_some_out = false;
    for (int down = 0; down < cells.height; down++) {
        int y = cells.y + (level->draws_upwards ? down : cells.height - 1 - down);
        for (int across = 0; across < cells.width; across++) {
            int x = cells.x + (level->draws_leftwards ? cells.width - 1 - across : across);
            Gid gid = gid_at(level, layer, x, y);
            if (gid && cell_is_animated(pass->plane, x, y) == pass->animated) {
                paint_tile(pass, layer, gid, x, y);
            } else if (gid) {
                left_some_out = true;
            }
        }
    }
    return left_some_out;
}

static bool paint(const TilePass *pass) {
    const StageArt *art = pass->plane.art;
    Rect area = rect_moved(pass->canvas->clip, point_sub((Point){0}, pass->origin));
    Rect cells = rect_grown(cells_under(area), art->overhang + plane_is_row(pass->plane));
    bool left_some_out = false;
    for (int i = 0; i < art->level->layer_count; i++) {
        if (is_of_plane(pass->plane, i)) {
            left_some_out |= paint_layer(pass, &art->level->layers[i], cells);
        }
    }
    return left_some_out;
}

void image_layer_paint(Canvas *canvas, const StageArt *art, const LevelLayer *layer, Point origin,
                       Colour tint) {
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
    Ink ink = tile_ink(layer, 0);
    ink.tint = tint;
    for (Rect copy = first; copy.y < end.y; copy.y += copy.height) {
        for (copy.x = first.x; copy.x < end.x; copy.x += copy.width) {
            image_draw(canvas, image, source, copy, ink);
        }
    }
}

bool tiles_paint_still(Canvas *canvas, Plane plane, Point origin) {
    const LevelLayer *layers = plane.art->level->layers;
    if (!plane_is_row(plane) && layers[plane.index - ROW_COUNT].kind == LEVEL_IMAGE) {
        image_layer_paint(canvas, plane.art, &layers[plane.index - ROW_COUNT], origin, 0);
        return false;
    }
    return paint(&(TilePass){canvas, plane, origin});
}

void tiles_paint_animated(Canvas *canvas, Plane plane, Point origin, double seconds, Colour tint) {
    paint(&(TilePass){canvas, plane, origin, true, (int64_t)(seconds * 1000), tint});
}
