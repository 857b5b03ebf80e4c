#include "rowhopper/draw/cache_key.h"

#include "rowhopper/base/hash.h"

#include <SDL_atomic.h>

CacheKey cache_key_new(void) {
    static SDL_atomic_t given;
    return hash_int(HASH_START, SDL_AtomicAdd(&given, 1));
}

CacheKey cache_key_named(const char *name) {
    return hash_text(HASH_START, name);
}
