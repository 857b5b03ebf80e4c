#include "search_tree.h"

#include "packed_world.h"
#include "rowhopper/base/memory.h"

#include <assert.h>
#include <stddef.h>
#include <stdlib.h>

enum { RING_BYTES = 48 << 20, STORE_INTERVAL = 16 };

SearchTree tree_new(const SolverDef *def, Physics *physics) {
    SearchTree tree = {.def = def, .physics = physics, .start = def->start};
    tree.ring = memory_resize(NULL, RING_BYTES + sizeof(World), 1);
    tree_clear(&tree);
    return tree;
}

void tree_clear(SearchTree *tree) {
    free(tree->nodes);
    tree->nodes = NULL;
    tree->count = 0;
    tree->written = sizeof(max_align_t);
    tree_add(tree, (SearchNode){.input = tree->start->heroes[0].held});
}

void tree_free(SearchTree *tree) {
    free(tree->nodes);
    free(tree->ring);
}

int tree_add(SearchTree *tree, SearchNode node) {
    assert(node.parent < tree->count || tree->count == ROOT);
    *APPEND(tree->nodes, tree->count) = node;
    return tree->count - 1;
}

void tree_step(SearchTree *tree, World *world, Input input, Events *events) {
    world_step(tree->def->stage, tree->def->tuning, tree->physics, world, &input, events);
    tree->ticks++;
}

static void store(SearchTree *tree, int node, const World *world) {
    size_t size = world_packed_size(tree->def->stage, world);
    world_pack(tree->def->stage, world, tree->ring + tree->written % RING_BYTES);
    tree->nodes[node].stored = tree->written;
    tree->written += (size / sizeof(max_align_t) + 1) * sizeof(max_align_t);
}

static bool is_stored(const SearchTree *tree, int node) {
    int64_t stored = tree->nodes[node].stored;
    return stored > 0 && tree->written - stored <= RING_BYTES;
}

void tree_restore(SearchTree *tree, int node, World *world) {
    assert(node >= ROOT && node < tree->count);
    int *path = NULL;
    int length = 0;
    for (; node != ROOT && !is_stored(tree, node); node = tree->nodes[node].parent) {
        *APPEND(path, length) = node;
    }
    if (node == ROOT) {
        *world = *tree->start;
    } else {
        world_unpack(tree->def->stage, tree->ring + tree->nodes[node].stored % RING_BYTES, world);
    }
    while (length-- > 0) {
        const SearchNode *next = &tree->nodes[path[length]];
        for (int tick = 0; tick < next->ticks; tick++) {
            Events events;
            tree_step(tree, world, next->input, &events);
        }
        if (length % STORE_INTERVAL == 0) {
            store(tree, path[length], world);
        }
    }
    free(path);
}

Script tree_script(const SearchTree *tree, int node) {
    Script script = {0};
    for (; node != ROOT; node = tree->nodes[node].parent) {
        script_add(&script, tree->nodes[node].input, tree->nodes[node].ticks);
    }
    for (int i = 0, j = script.count - 1; i < j; i++, j--) {
        Hold hold = script.holds[i];
        script.holds[i] = script.holds[j];
        script.holds[j] = hold;
    }
    return script;
}
