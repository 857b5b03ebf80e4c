#include "scaler.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

static bool texture_sized(SDL_Renderer *renderer, SDL_Texture **texture, int access,
                          const SDL_Surface *canvas, int factor) {
    int width = 0;
    if (*texture && SDL_QueryTexture(*texture, NULL, NULL, &width, NULL) == 0 &&
        width == canvas->w * factor) {
        return true;
    }
    if (*texture) {
        SDL_DestroyTexture(*texture);
    }
    *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, access, canvas->w * factor,
                                 canvas->h * factor);
    return *texture != NULL;
}

static inline void widen(Uint32 *restrict to, const Uint32 *restrict from, int count, int factor) {
    for (const Uint32 *end = from + count; from < end; from++) {
        for (int copy = 0; copy < factor; copy++) {
            *to++ = *from;
        }
    }
}

// Each line is widened once and then copied, which takes half the time of SDL's software scaler.
static void write_enlarged(char *pixels, ptrdiff_t pitch, const SDL_Surface *canvas, int factor) {
    for (ptrdiff_t y = 0; y < canvas->h; y++) {
        const Uint32 *from = (const Uint32 *)((const char *)canvas->pixels + y * canvas->pitch);
        char *line = pixels + y * factor * pitch;
        // With a constant factor the compiler unrolls the usual sizes, 720p and 1080p.
        if (factor == 2) {
            widen((Uint32 *)line, from, canvas->w, 2);
        } else if (factor == 3) {
            widen((Uint32 *)line, from, canvas->w, 3);
        } else {
            widen((Uint32 *)line, from, canvas->w, factor);
        }
        for (ptrdiff_t copy = 1; copy < factor; copy++) {
            memcpy(line + copy * pitch, line, sizeof(Uint32) * canvas->w * factor);
        }
    }
}

static bool stream(Scaler *scaler, const SDL_Surface *canvas, int factor) {
    void *pixels = NULL;
    int pitch = 0;
    if (!texture_sized(scaler->renderer, &scaler->streamed, SDL_TEXTUREACCESS_STREAMING, canvas,
                       factor) ||
        SDL_LockTexture(scaler->streamed, NULL, &pixels, &pitch) != 0) {
        return false;
    }
    write_enlarged(pixels, pitch, canvas, factor);
    SDL_UnlockTexture(scaler->streamed);
    return true;
}

// The software renderer draws on the window's surface. Writing there ourselves saves a texture of
// that size, and a copy of it each frame. False if the surface does not suit.
static bool write_on_window(Scaler *scaler, const SDL_Surface *canvas, SDL_Rect picture) {
    SDL_Surface *surface = SDL_GetWindowSurface(scaler->window);
    if (!surface || surface->format->format != SDL_PIXELFORMAT_RGB888 || SDL_MUSTLOCK(surface) ||
        picture.x < 0 || picture.x + picture.w > surface->w || picture.y < 0 ||
        picture.y + picture.h > surface->h) {
        return false;
    }
    SDL_RenderFlush(scaler->renderer); // a clear may be waiting
    ptrdiff_t pitch = surface->pitch;
    write_enlarged((char *)surface->pixels + picture.y * pitch + picture.x * sizeof(Uint32), pitch,
                   canvas, picture.w / canvas->w);
    return true;
}

static bool enlarge(Scaler *scaler, const SDL_Surface *canvas, int factor) {
    if (!texture_sized(scaler->renderer, &scaler->enlarged, SDL_TEXTUREACCESS_TARGET, canvas,
                       factor) ||
        SDL_SetRenderTarget(scaler->renderer, scaler->enlarged) != 0) {
        return false;
    }
    SDL_SetTextureScaleMode(scaler->streamed, SDL_ScaleModeNearest);
    SDL_RenderCopy(scaler->renderer, scaler->streamed, NULL, NULL);
    SDL_SetRenderTarget(scaler->renderer, NULL);
    return true;
}

// Nearest-pixel scaling by a fraction makes some columns wider than others, and they crawl as the
// view scrolls. So it enlarges by a whole number first, and smooths only what is left.
void scaler_draw(Scaler *scaler, const SDL_Surface *canvas, SDL_Rect picture) {
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(scaler->renderer, &info);
    bool is_software = info.flags & SDL_RENDERER_SOFTWARE;
    bool is_whole = picture.w % canvas->w == 0;
    int factor = picture.w / canvas->w + !is_whole;
    if (is_software && is_whole && picture.h == canvas->h * factor &&
        write_on_window(scaler, canvas, picture)) {
        return;
    }
    if (!stream(scaler, canvas, is_software ? factor : 1)) {
        return;
    }
    bool enlarged = !is_software && !is_whole && enlarge(scaler, canvas, factor);
    SDL_Texture *texture = enlarged ? scaler->enlarged : scaler->streamed;
    SDL_SetTextureScaleMode(texture, is_whole ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
    SDL_RenderCopy(scaler->renderer, texture, NULL, &picture);
}
