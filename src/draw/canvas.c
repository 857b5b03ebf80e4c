#include "rowhopper/draw/canvas.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/vec.h"

#include <SDL_image.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

Canvas canvas_new(int width, int height) {
    uint32_t *pixels = memory_new((size_t)width * height, sizeof *pixels);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, width * 4,
                                                              SDL_PIXELFORMAT_RGB888);
    assert(surface);
    Canvas canvas = {surface, pixels, width, height, {0, 0, width, height}};
    canvas_clear(&canvas, 0xff000000);
    return canvas;
}

void canvas_free(Canvas *canvas) {
    SDL_FreeSurface(canvas->surface);
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

Canvas canvas_clipped(const Canvas *canvas, Rect rect) {
    Canvas clipped = *canvas;
    clipped.clip = rect_shared(canvas->clip, rect);
    return clipped;
}

static size_t append_to_bytes(SDL_RWops *stream, const void *data, size_t size, size_t count) {
    bytes_append(stream->hidden.unknown.data1, data, size * count);
    return count;
}

bool canvas_save_png(const Canvas *canvas, const char *path, Error *error) {
    Bytes png = {0};
    SDL_RWops stream = {.write = append_to_bytes, .hidden.unknown.data1 = &png};
    bool saved = IMG_SavePNG_RW(canvas->surface, &stream, 0) == 0
                     ? file_write(path, png.data, png.size, error)
                     : error_set(error, path, 0, "cannot make the picture: %s", IMG_GetError());
    free(png.data);
    return saved;
}

static void fill_exactly(Canvas *canvas, Rect area, uint32_t pixel) {
    for (int y = area.y; y < area.y + area.height; y++) {
        SDL_memset4(canvas_at(canvas, area.x, y), pixel, (size_t)area.width);
    }
}

void canvas_clear(Canvas *canvas, Colour colour) {
    fill_exactly(canvas, canvas->clip, pixel_tagged(colour, TAG_PLAIN));
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    Rect area = rect_shared(rect, canvas->clip);
    if (pixel_alpha(colour) == 255) {
        fill_exactly(canvas, area, colour);
        return;
    }
    for (int y = area.y; colour >> 24 && y < area.y + area.height; y++) {
        uint32_t *line = canvas_at(canvas, area.x, y);
        for (int x = 0; x < area.width; x++) {
            line[x] = pixel_tinted(line[x], colour);
        }
    }
}

void canvas_frame(Canvas *canvas, Rect rect, Colour colour) {
    int right = rect.x + rect.width - 1, bottom = rect.y + rect.height - 1;
    canvas_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x, bottom, rect.width, 1}, colour);
    canvas_fill(canvas, (Rect){rect.x, rect.y + 1, 1, rect.height - 2}, colour);
    canvas_fill(canvas, (Rect){right, rect.y + 1, 1, rect.height - 2}, colour);
}

void canvas_dot(Canvas *canvas, int x, int y, Colour colour) {
    if (rect_holds(canvas->clip, x, y)) {
        uint32_t *pixel = canvas_at(canvas, x, y);
        *pixel = pixel_tinted(*pixel, colour);
    }
}

void canvas_line(Canvas *canvas, Point from, Point to, Colour colour) {
    SDL_Rect clip = {canvas->clip.x, canvas->clip.y, canvas->clip.width, canvas->clip.height};
    if (!SDL_IntersectRectAndLine(&clip, &from.x, &from.y, &to.x, &to.y)) {
        return;
    }
    int steps = most(abs(to.x - from.x), abs(to.y - from.y));
    for (int step = 0; step <= steps; step++) {
        double share = steps ? (double)step / steps : 0;
        canvas_dot(canvas, nearest_pixel(lerp(from.x, to.x, share)),
                   nearest_pixel(lerp(from.y, to.y, share)), colour);
    }
}

Colour colour_faded(Colour colour, double share) {
    return pixel_with_alpha(colour, nearest_pixel(pixel_alpha(colour) * clamp(share, 0, 1)));
}

Rect rect_shared(Rect a, Rect b) {
    int left = most(a.x, b.x), right = least(a.x + a.width, b.x + b.width);
    int top = most(a.y, b.y), bottom = least(a.y + a.height, b.y + b.height);
    return left < right && top < bottom ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}
