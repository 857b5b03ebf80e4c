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
} Space;

struct Spaces {
    Space items[LEG_COUNT + 1]; // the last used first
};

Physics *deck_physics(const Deck *deck, const Chunk *chunk) {
    Space *items = deck->spaces->items;
    int place = 0;
    while (place < COUNT_OF(deck->spaces->items) - 1 && items[place].chunk != chunk) {
        place++;
    }
    Space space = items[place];
    if (space.chunk != chunk) {
        physics_free(space.physics);
        space = (Space){chunk, world_physics_new(&chunk->stage)};
    }
    memmove(items + 1, items, place * sizeof(Space));
    items[0] = space;
    return space.physics;
}

static void forget_spaces(const Deck *deck) {
    for (int i = 0; deck->spaces && i < COUNT_OF(deck->spaces->items); i++) {
        physics_free(deck->spaces->items[i].physics);
        deck->spaces->items[i] = (Space){0};
    }
}

static void add_map(Deck *deck, const char *path, Report *report) {
    Chunk *chunk = chunk_load(path, report);
    if (chunk) {
        deck->spaces = deck->spaces ? deck->spaces : memory_new(1, sizeof *deck->spaces);
        deck->chunks = memory_resize(deck->chunks, deck->count + 1, sizeof(Chunk *));
        deck->chunks[deck->count++] = chunk;
    }
}

static bool is_map(const char *path) {
    return text_ends_with(path, ".tmx") || text_ends_with(path, ".tmj") ||
           text_ends_with(path, ".json");
}

void deck_add(Deck *deck, const char *path, Report *report) {
    if (!file_exists(path_join(path, ".").text)) {
        add_map(deck, path, report);
        return;
    }
    PathList files = folder_list(path, "");
    for (int i = 0; i < files.count; i++) {
        if (is_map(files.paths[i].text)) {
            add_map(deck, files.paths[i].text, report);
        }
    }
    free(files.paths);
}

void deck_filter(Deck *deck, bool (*keeps)(void *context, const Chunk *chunk), void *context) {
    forget_spaces(deck);
    int kept = 0;
    for (int i = 0; i < deck->count; i++) {
        if (keeps(context, deck->chunks[i])) {
            deck->chunks[kept++] = deck->chunks[i];
        } else {
            chunk_free(deck->chunks[i]);
        }
    }
    deck->count = kept;
}

bool deck_is_playable(const Deck *deck) {
    for (int i = 0; i < deck->count; i++) {
        if (deck->chunks[i]->tier != OPENING_TIER) {
            return true;
        }
    }
    return false;
}

uint64_t deck_hash(const Deck *deck) {
    uint64_t hash = HASH_START;
    for (int i = 0; i < deck->count; i++) {
        hash =
            hash_int(hash_int(hash, (int64_t)deck->chunks[i]->stage.hash), deck->chunks[i]->tier);
    }
    return hash;
}

void deck_free(Deck *deck) {
    forget_spaces(deck);
    free(deck->spaces);
    for (int i = 0; i < deck->count; i++) {
        chunk_free(deck->chunks[i]);
    }
    free(deck->chunks);
    *deck = (Deck){0};
}
