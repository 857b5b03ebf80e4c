// Preloaded into an SDL2 game by peer.py, this adds a record to the file $FRAME_LOG at each
// SDL_RenderPresent. With $FRAME_LOG_NO_DRAW set it skips SDL's drawing calls, as if a graphics
// card took them for nothing.
#include <SDL.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static int log_file = -1;
static bool skips_drawing;
static double quads, uploaded; // since the start

__attribute__((constructor)) static void open_log(void) {
    const char *path = getenv("FRAME_LOG");
    log_file = path ? open(path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    skips_drawing = getenv("FRAME_LOG_NO_DRAW") != NULL;
}

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

// Declares `real`, which is SDL's own function of that name.
#define FIND_REAL(name)                                                                            \
    static __typeof__(name) *real;                                                                 \
    if (!real) {                                                                                   \
        *(void **)&real = dlsym(RTLD_NEXT, #name);                                                 \
    }

void SDL_RenderPresent(SDL_Renderer *renderer) {
    FIND_REAL(SDL_RenderPresent)
    if (!skips_drawing) {
        real(renderer);
    }
    const double record[] = {seconds_on(CLOCK_MONOTONIC), seconds_on(CLOCK_PROCESS_CPUTIME_ID),
                             seconds_on(CLOCK_THREAD_CPUTIME_ID), quads, uploaded};
    if (write(log_file, record, sizeof record) != sizeof record) {
        abort();
    }
}

#define DRAWING(name, count, parameters, arguments)                                                \
    int name parameters {                                                                          \
        FIND_REAL(name)                                                                            \
        quads += (count);                                                                          \
        return skips_drawing ? 0 : real arguments;                                                 \
    }

// These are all the drawing calls that either game makes in an ordinary frame.
DRAWING(SDL_RenderClear, 0, (SDL_Renderer * renderer), (renderer))
DRAWING(SDL_RenderFillRect, 1, (SDL_Renderer * renderer, const SDL_Rect *rect), (renderer, rect))
DRAWING(SDL_RenderFillRects, count, (SDL_Renderer * renderer, const SDL_Rect *rects, int count),
        (renderer, rects, count))
DRAWING(SDL_RenderCopy, 1,
        (SDL_Renderer * renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
         const SDL_Rect *dstrect),
        (renderer, texture, srcrect, dstrect))
DRAWING(SDL_RenderCopyEx, 1,
        (SDL_Renderer * renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
         const SDL_Rect *dstrect, const double angle, const SDL_Point *center,
         const SDL_RendererFlip flip),
        (renderer, texture, srcrect, dstrect, angle, center, flip))

int SDL_UpdateTexture(SDL_Texture *texture, const SDL_Rect *rect, const void *pixels, int pitch) {
    FIND_REAL(SDL_UpdateTexture)
    SDL_Rect whole = {0};
    SDL_QueryTexture(texture, NULL, NULL, &whole.w, &whole.h);
    uploaded += rect ? rect->w * rect->h : whole.w * whole.h;
    return real(texture, rect, pixels, pitch);
}
