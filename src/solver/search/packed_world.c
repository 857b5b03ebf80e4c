#include "packed_world.h"

#include "rowhopper/sim/thing_search.h"

#include <assert.h>
#include <string.h>

enum { HEAD_BYTES = offsetof(World, things) };

static_assert(HEAD_BYTES + sizeof(ThingState) == sizeof(World), "keep `things` last in a World");

size_t world_packed_size(const Stage *stage, const World *world) {
    return HEAD_BYTES + things_packed_size(stage, &world->things);
}

void world_pack(const Stage *stage, const World *world, void *packed) {
    memcpy(packed, world, HEAD_BYTES);
    things_pack(stage, &world->things, (char *)packed + HEAD_BYTES);
}

void world_unpack(const Stage *stage, const void *packed, World *world) {
    memcpy(world, packed, HEAD_BYTES);
    things_unpack(stage, (const char *)packed + HEAD_BYTES, &world->things);
}
