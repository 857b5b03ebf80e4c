// An SDL_Renderer, and every texture that the game has on it.
//
// A texture is only ever a cache: nothing outside draw/ holds one, and each can be made again from
// an Image or by drawing. So all can be dropped at any time, as when a graphics device is reset.
#pragma once

#include "atlas.h"

typedef struct Renderer Renderer;

typedef struct RenderTarget {
    Renderer *renderer;
    struct RenderTarget *next;
    CacheKey key, generation;
    int width, height;
    Uint32 format;
    SDL_Texture *texture; // NULL until it is needed
    int idle_frames;
} RenderTarget;

struct Renderer {
    SDL_Renderer *sdl;
    SDL_Surface *surface; // of a software renderer that is ours to destroy; else NULL
    bool is_software;
    Atlas atlas;
    RenderTarget screen;
    RenderTarget *enlarged;  // takes the screen's place until the frame ends; usually NULL
    int window_scale;        // window pixels to one of the screen's, when it was last shown
    RenderTarget *offscreen; // a list
};

// With no `sdl`, it makes a software renderer.
Renderer *renderer_new(SDL_Renderer *sdl, int width, int height);
void renderer_free(Renderer *renderer);
void renderer_drop_textures(Renderer *renderer);
// Turns back to the window, and drops what has not been used lately.
void renderer_end_frame(Renderer *renderer);

RenderTarget *renderer_offscreen(Renderer *renderer, CacheKey key, int width, int height,
                                 Uint32 format);
// The target that holds its pixels now, with a texture.
RenderTarget *target_resolve(RenderTarget *target);
// Makes it what SDL draws on.
SDL_Renderer *target_bind(RenderTarget *target);
void renderer_bind_window(Renderer *renderer);

static inline SDL_Rect sdl_rect(Rect rect) {
    return (SDL_Rect){rect.x, rect.y, rect.width, rect.height};
}

// What is opaque is copied, which the software renderer does several times faster than blending.
static inline SDL_BlendMode sdl_blend(Blend blend, bool is_opaque) {
    static const SDL_BlendMode MODES[] = {SDL_BLENDMODE_BLEND, SDL_BLENDMODE_NONE,
                                          SDL_BLENDMODE_ADD, SDL_BLENDMODE_MOD};
    return blend == BLEND_ALPHA && is_opaque ? SDL_BLENDMODE_NONE : MODES[blend];
}
