#include "rowhopper/draw/canvas.h"

#include "renderer.h"
#include "rowhopper/base/memory.h"

#include <assert.h>

enum { MAX_WINDOW_SCALE = 4, SIZE_STEP = 64, BATCH_RECTS = 64 };
static const double LEAST_SHARP_SCALE = 0.75; // below this, a pixel is too small to have edges
static const double SLIGHT_SHRINK = 1.1; // up to this, too little is lost to be worth more pixels

static Canvas canvas_of(RenderTarget *target) {
    return (Canvas){target, target->width, target->height, {0, 0, target->width, target->height}};
}

Canvas canvas_on(SDL_Renderer *sdl, int width, int height) {
    Canvas canvas = canvas_of(&renderer_new(sdl, width, height)->screen);
    canvas_clear(&canvas, 0);
    return canvas;
}

Canvas canvas_new(int width, int height) {
    return canvas_on(NULL, width, height);
}

void canvas_free(Canvas *canvas) {
    if (canvas->target) {
        assert(canvas->target == &canvas->target->renderer->screen && "it is an offscreen canvas");
        renderer_free(canvas->target->renderer);
    }
    *canvas = (Canvas){0};
}

bool canvas_pays_per_pixel(const Canvas *canvas) {
    return canvas->target->renderer->is_software;
}

Canvas canvas_clipped(const Canvas *canvas, Rect rect) {
    Canvas clipped = *canvas;
    clipped.clip = rect_shared(canvas->clip, rect);
    return clipped;
}

// Sizes are rounded up, so that one which changes a little each frame keeps its texture.
static Canvas offscreen_in(Renderer *renderer, CacheKey key, int width, int height, Uint32 format) {
    Rect steps = rect_in_grid((Rect){0, 0, width, height}, SIZE_STEP, SIZE_STEP);
    RenderTarget *target = renderer_offscreen(renderer, key, steps.width * SIZE_STEP,
                                              steps.height * SIZE_STEP, format);
    return (Canvas){target, width, height, {0, 0, width, height}};
}

Canvas canvas_offscreen(const Canvas *canvas, CacheKey key, int width, int height) {
    return offscreen_in(canvas->target->renderer, key, width, height, SDL_PIXELFORMAT_ARGB8888);
}

CacheKey canvas_generation(const Canvas *canvas) {
    return canvas->target->generation;
}

void canvas_reset(Canvas *canvas) {
    renderer_drop_textures(canvas->target->renderer);
}

// A part of the canvas, in the pixels of the texture that holds it now.
static Rect in_texture(const Canvas *canvas, Rect part) {
    int scale = target_resolve(canvas->target)->width / canvas->target->width;
    return (Rect){part.x * scale, part.y * scale, part.width * scale, part.height * scale};
}

Image *canvas_read(const Canvas *canvas) {
    SDL_Rect all = sdl_rect(in_texture(canvas, canvas->clip));
    Image *image = image_new(all.w, all.h);
    Colour *pixels = image->pixels;
    SDL_RenderReadPixels(target_bind(canvas->target), &all, SDL_PIXELFORMAT_RGB888, pixels,
                         (int)image->pitch);
    for (int i = 0; i < all.w * all.h; i++) {
        pixels[i] = colour_with_alpha(pixels[i], 255);
    }
    return image;
}

bool canvas_save_png(const Canvas *canvas, const char *path, Error *error) {
    Image *image = canvas_read(canvas);
    bool saved = image_save_png(image, path, error);
    image_free(image);
    return saved;
}

static SDL_Renderer *bind_colour(const Canvas *canvas, Colour colour, Blend blend) {
    SDL_Renderer *sdl = target_bind(canvas->target);
    SDL_SetRenderDrawColor(sdl, colour >> 16 & 0xff, colour >> 8 & 0xff, colour & 0xff,
                           colour >> 24);
    SDL_SetRenderDrawBlendMode(sdl, sdl_blend(blend, colour_alpha(colour) == 255));
    return sdl;
}

void canvas_fill_all(Canvas *canvas, const Rect *rects, int count, Colour colour, Blend blend) {
    SDL_Rect batch[BATCH_RECTS];
    int waiting = 0;
    for (int i = 0; i < count; i++) {
        batch[waiting] = sdl_rect(rect_shared(rects[i], canvas->clip));
        waiting += batch[waiting].w > 0;
        if (waiting == COUNT_OF(batch) || (waiting > 0 && i == count - 1)) {
            SDL_RenderFillRects(bind_colour(canvas, colour, blend), batch, waiting);
            waiting = 0;
        }
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Colour colour) {
    canvas_fill_all(canvas, &rect, colour_alpha(colour) > 0, colour, BLEND_ALPHA);
}

void canvas_clear(Canvas *canvas, Colour colour) {
    canvas_fill(canvas, canvas->clip, colour_with_alpha(colour, 255));
}

void canvas_frame(Canvas *canvas, Rect rect, Colour colour) {
    int right = rect.x + rect.width - 1, bottom = rect.y + rect.height - 1;
    const Rect sides[] = {{rect.x, rect.y, rect.width, 1},
                          {rect.x, bottom, rect.width, 1},
                          {rect.x, rect.y + 1, 1, rect.height - 2},
                          {right, rect.y + 1, 1, rect.height - 2}};
    canvas_fill_all(canvas, sides, COUNT_OF(sides), colour, BLEND_ALPHA);
}

void canvas_dot(Canvas *canvas, int x, int y, Colour colour) {
    canvas_fill(canvas, (Rect){x, y, 1, 1}, colour);
}

// Each run of pixels is a rect, so that lines share a batch with fills and look the same
// everywhere.
void canvas_line(Canvas *canvas, Point from, Point to, Colour colour) {
    SDL_Rect clip = sdl_rect(canvas->clip);
    if (!SDL_IntersectRectAndLine(&clip, &from.x, &from.y, &to.x, &to.y)) {
        return;
    }
    Point way = point_sub(to, from);
    bool is_flat = abs(way.x) >= abs(way.y);
    int length = most(abs(way.x), abs(way.y)), steps = least(abs(way.x), abs(way.y));
    Rect runs[BATCH_RECTS];
    for (int step = 0, start = 0, count = 0; step <= steps; step++) {
        int end = step < steps ? (2 * step + 1) * length / (2 * steps) + 1 : length + 1;
        Point first = is_flat ? (Point){start, step} : (Point){step, start};
        Point size = is_flat ? (Point){end - start, 1} : (Point){1, end - start};
        runs[count++] =
            (Rect){way.x < 0 ? from.x - first.x - size.x + 1 : from.x + first.x,
                   way.y < 0 ? from.y - first.y - size.y + 1 : from.y + first.y, size.x, size.y};
        start = end;
        if (count == BATCH_RECTS || step == steps) {
            canvas_fill_all(canvas, runs, count, colour, BLEND_ALPHA);
            count = 0;
        }
    }
}

// Onto whatever is bound.
static void stretch(const Canvas *from, Rect source, Rect place, Blend blend, SDL_ScaleMode mode) {
    SDL_Texture *texture = target_resolve(from->target)->texture;
    SDL_Rect part = sdl_rect(in_texture(from, source)), to = sdl_rect(place);
    SDL_ScaleMode was = mode;
    // Setting the mode costs OpenGL a change of texture, even if it is the same.
    if (SDL_GetTextureScaleMode(texture, &was) == 0 && was != mode) {
        SDL_SetTextureScaleMode(texture, mode);
    }
    SDL_SetTextureBlendMode(texture, sdl_blend(blend, false));
    SDL_RenderCopy(from->target->renderer->sdl, texture, &part, &to);
}

void canvas_copy(Canvas *canvas, const Canvas *from, Rect source, Point at, Blend blend) {
    assert(from->target != canvas->target && from->target->renderer == canvas->target->renderer);
    Point shift = point_sub(at, rect_corner(source));
    Rect place = rect_shared(rect_moved(rect_shared(source, from->clip), shift), canvas->clip);
    if (place.width > 0) {
        target_bind(canvas->target);
        stretch(from, rect_from(place, shift), place, blend, SDL_ScaleModeNearest);
    }
}

void canvas_blend(Canvas *canvas, const Canvas *from, double opacity) {
    SDL_Texture *texture = target_resolve(from->target)->texture;
    SDL_SetTextureAlphaMod(texture, (Uint8)nearest_pixel(255 * opacity));
    canvas_copy(canvas, from, from->clip, rect_corner(from->clip), BLEND_ALPHA);
    SDL_SetTextureAlphaMod(texture, 255);
}

// NULL is the window.
static void bind_either(Renderer *renderer, RenderTarget *target) {
    if (target) {
        target_bind(target);
    } else {
        renderer_bind_window(renderer);
    }
}

static Rect quarter_of(Rect rect, int which) {
    int left = rect.width / 2, top = rect.height / 2;
    return (Rect){rect.x + which % 2 * left, rect.y + which / 2 * top,
                  which % 2 ? rect.width - left : left, which / 2 ? rect.height - top : top};
}

// Scales the clip of `from` into `place` on a target, or on the window if that is NULL.
//
// Nearest-pixel scaling by a fraction makes some columns wider than others, and they crawl as the
// view scrolls. So this enlarges by a whole number first, and smooths only what is left. It takes a
// quarter at a time, which keeps the enlarged texture small.
static void scale_sharply(const Canvas *from, RenderTarget *onto, Rect place) {
    Renderer *renderer = from->target->renderer;
    int width = in_texture(from, from->clip).width, factor = most(place.width / width + 1, 2);
    bool is_whole = place.width % width == 0;
    if (is_whole || place.width <= LEAST_SHARP_SCALE * width) {
        bind_either(renderer, onto);
        stretch(from, from->clip, place, BLEND_REPLACE,
                is_whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        return;
    }
    for (int i = 0; i < 4; i++) {
        Rect source = quarter_of(from->clip, i), pixels = in_texture(from, source);
        Canvas enlarged = offscreen_in(renderer, cache_key_named("enlarged"), pixels.width * factor,
                                       pixels.height * factor, SDL_PIXELFORMAT_RGB888);
        target_bind(enlarged.target);
        stretch(from, source, enlarged.clip, BLEND_REPLACE, SDL_ScaleModeNearest);
        bind_either(renderer, onto);
        stretch(&enlarged, enlarged.clip, quarter_of(place, i), BLEND_REPLACE, SDL_ScaleModeLinear);
    }
}

void canvas_shrink(Canvas *canvas, const Canvas *from) {
    Renderer *renderer = canvas->target->renderer;
    assert(canvas->target == &renderer->screen);
    int scale = from->clip.width > SLIGHT_SHRINK * canvas->width ? renderer->window_scale : 1;
    int width = canvas->width * scale, height = canvas->height * scale;
    renderer->enlarged = NULL;
    RenderTarget *onto = scale == 1 ? canvas->target
                                    : renderer_offscreen(renderer, cache_key_named("screen"), width,
                                                         height, SDL_PIXELFORMAT_RGB888);
    scale_sharply(from, onto, (Rect){0, 0, width, height});
    renderer->enlarged = onto == canvas->target ? NULL : onto;
    renderer_bind_window(renderer); // so that it is bound afresh, with its scale
}

void canvas_show(Canvas *canvas, Rect place) {
    Renderer *renderer = canvas->target->renderer;
    if (place.width > 0) {
        renderer_bind_window(renderer);
        int width = 0, height = 0;
        SDL_GetRendererOutputSize(renderer->sdl, &width, &height);
        if (place.width < width || place.height < height) {
            SDL_SetRenderDrawColor(renderer->sdl, 0, 0, 0, 255);
            SDL_RenderClear(renderer->sdl);
        }
        Canvas whole = canvas_of(canvas->target);
        scale_sharply(&whole, NULL, place);
        renderer->window_scale = least((place.width - 1) / canvas->width + 1, MAX_WINDOW_SCALE);
    }
    renderer_end_frame(renderer);
}
