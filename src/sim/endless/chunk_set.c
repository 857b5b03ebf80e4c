#include "rowhopper/sim/chunk.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/hash.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/sim/course.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const Chunk *chunk;
    Physics *physics;
} CachedSpace;

struct SpaceCache {
    CachedSpace items[PLACED_COUNT + 1]; // the last used first
};

Physics *chunk_set_physics(const ChunkSet *chunk_set, const Chunk *chunk) {
    CachedSpace *items = chunk_set->spaces->items;
    int place = 0;
    while (place < COUNT_OF(chunk_set->spaces->items) - 1 && items[place].chunk != chunk) {
        place++;
    }
    CachedSpace space = items[place];
    if (space.chunk != chunk) {
        physics_free(space.physics);
        space = (CachedSpace){chunk, world_physics_new(&chunk->stage)};
    }
    memmove(items + 1, items, place * sizeof(CachedSpace));
    items[0] = space;
    return space.physics;
}

static void forget_spaces(const ChunkSet *chunk_set) {
    for (int i = 0; chunk_set->spaces && i < COUNT_OF(chunk_set->spaces->items); i++) {
        physics_free(chunk_set->spaces->items[i].physics);
        chunk_set->spaces->items[i] = (CachedSpace){0};
    }
}

static void add_map(ChunkSet *chunk_set, const char *path, Report *report) {
    Chunk *chunk = chunk_load(path, report);
    if (chunk) {
        chunk_set->spaces =
            chunk_set->spaces ? chunk_set->spaces : memory_new(1, sizeof *chunk_set->spaces);
        chunk_set->chunks = memory_resize(chunk_set->chunks, chunk_set->count + 1, sizeof(Chunk *));
        chunk_set->chunks[chunk_set->count++] = chunk;
    }
}

static bool is_map(const char *path) {
    return text_ends_with(path, ".tmx") || text_ends_with(path, ".tmj") ||
           text_ends_with(path, ".json");
}

void chunk_set_add(ChunkSet *chunk_set, const char *path, Report *report) {
    if (!file_exists(path_join(path, ".").text)) {
        add_map(chunk_set, path, report);
        return;
    }
    PathList files = folder_list(path, "");
    for (int i = 0; i < files.count; i++) {
        if (is_map(files.paths[i].text)) {
            add_map(chunk_set, files.paths[i].text, report);
        }
    }
    free(files.paths);
}

void chunk_set_filter(ChunkSet *chunk_set, bool (*keeps)(void *context, const Chunk *chunk),
                      void *context) {
    forget_spaces(chunk_set);
    int kept = 0;
    for (int i = 0; i < chunk_set->count; i++) {
        if (keeps(context, chunk_set->chunks[i])) {
            chunk_set->chunks[kept++] = chunk_set->chunks[i];
        } else {
            chunk_free(chunk_set->chunks[i]);
        }
    }
    chunk_set->count = kept;
}

bool chunk_set_is_playable(const ChunkSet *chunk_set) {
    for (int i = 0; i < chunk_set->count; i++) {
        if (chunk_set->chunks[i]->tier != OPENING_TIER) {
            return true;
        }
    }
    return false;
}

uint64_t chunk_set_hash(const ChunkSet *chunk_set) {
    uint64_t hash = HASH_START;
    for (int i = 0; i < chunk_set->count; i++) {
        hash = hash_int(hash_int(hash, (int64_t)chunk_set->chunks[i]->stage.hash),
                        chunk_set->chunks[i]->tier);
    }
    return hash;
}

void chunk_set_free(ChunkSet *chunk_set) {
    forget_spaces(chunk_set);
    free(chunk_set->spaces);
    for (int i = 0; i < chunk_set->count; i++) {
        chunk_free(chunk_set->chunks[i]);
    }
    free(chunk_set->chunks);
    *chunk_set = (ChunkSet){0};
}
