#include "renderer.h"

#include "rowhopper/base/memory.h"

#include <assert.h>
#include <stdlib.h>

enum { IDLE_FRAMES_KEPT = 30 };
// A page is about half a MiB. A graphics card has room for more, and uploading costs it more.
enum { SOFTWARE_PAGES_KEPT = 8, CARD_PAGES_KEPT = 96 };

Renderer *renderer_new(SDL_Renderer *sdl, int width, int height) {
    Renderer *renderer = memory_new(1, sizeof *renderer);
    if (!sdl) {
        // All drawing goes to textures, so this surface is never seen.
        renderer->surface = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_RGB888);
        sdl = SDL_CreateSoftwareRenderer(renderer->surface);
        assert(sdl);
    }
    renderer->sdl = renderer->atlas.sdl = sdl;
    SDL_RendererInfo info;
    renderer->is_software =
        SDL_GetRendererInfo(sdl, &info) == 0 && info.flags & SDL_RENDERER_SOFTWARE;
    renderer->screen = (RenderTarget){renderer, .width = width, .height = height,
                                      .format = SDL_PIXELFORMAT_RGB888};
    renderer->window_scale = 1;
    return renderer;
}

void renderer_free(Renderer *renderer) {
    renderer_drop_textures(renderer);
    if (renderer->surface) {
        SDL_DestroyRenderer(renderer->sdl);
        SDL_FreeSurface(renderer->surface);
    }
    free(renderer);
}

static void drop_texture(RenderTarget *target) {
    if (target->texture) {
        SDL_DestroyTexture(target->texture);
        target->texture = NULL;
    }
}

static void drop_offscreen(Renderer *renderer, int idle_frames) {
    for (RenderTarget **link = &renderer->offscreen; *link;) {
        RenderTarget *target = *link;
        if (target->idle_frames++ < idle_frames) {
            link = &target->next;
        } else {
            *link = target->next;
            drop_texture(target);
            free(target);
        }
    }
}

void renderer_drop_textures(Renderer *renderer) {
    renderer_bind_window(renderer);
    renderer->enlarged = NULL;
    drop_offscreen(renderer, 0);
    drop_texture(&renderer->screen);
    atlas_empty(&renderer->atlas);
}

void renderer_end_frame(Renderer *renderer) {
    renderer_bind_window(renderer);
    renderer->enlarged = NULL;
    drop_offscreen(renderer, IDLE_FRAMES_KEPT);
    atlas_end_frame(&renderer->atlas,
                    renderer->is_software ? SOFTWARE_PAGES_KEPT : CARD_PAGES_KEPT);
}

// While the camera pulls back, its canvas passes through many sizes. Any used in this frame stays.
static void drop_other_sizes(Renderer *renderer, CacheKey key) {
    for (RenderTarget *target = renderer->offscreen; target; target = target->next) {
        if (target->key == key && target->idle_frames > 0) {
            drop_texture(target);
            target->generation = cache_key_new();
        }
    }
}

RenderTarget *renderer_offscreen(Renderer *renderer, CacheKey key, int width, int height,
                                 Uint32 format) {
    RenderTarget *target = renderer->offscreen;
    while (target && (target->key != key || target->width != width || target->height != height)) {
        target = target->next;
    }
    if (!target) {
        drop_other_sizes(renderer, key);
        target = memory_new(1, sizeof *target);
        *target = (RenderTarget){renderer, renderer->offscreen, key, cache_key_new(), width, height,
                                 format};
        renderer->offscreen = target;
    }
    target->idle_frames = 0;
    return target;
}

RenderTarget *target_resolve(RenderTarget *target) {
    Renderer *renderer = target->renderer;
    target = target == &renderer->screen && renderer->enlarged ? renderer->enlarged : target;
    if (!target->texture) {
        target->texture = SDL_CreateTexture(renderer->sdl, target->format, SDL_TEXTUREACCESS_TARGET,
                                            target->width, target->height);
    }
    return target;
}

SDL_Renderer *target_bind(RenderTarget *target) {
    Renderer *renderer = target->renderer;
    RenderTarget *actual = target_resolve(target);
    if (SDL_GetRenderTarget(renderer->sdl) != actual->texture) {
        SDL_SetRenderTarget(renderer->sdl, actual->texture);
        if (actual != target) {
            int scale = actual->width / target->width;
            SDL_RenderSetScale(renderer->sdl, (float)scale, (float)scale);
        }
    }
    return renderer->sdl;
}

void renderer_bind_window(Renderer *renderer) {
    SDL_SetRenderTarget(renderer->sdl, NULL);
}
