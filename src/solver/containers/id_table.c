#include "id_table.h"

#include "rowhopper/base/memory.h"

#include <assert.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 256 };

// The key's entry, or the empty one where it belongs.
static IdTableEntry *entry_for(const IdTable *table, uint64_t key) {
    for (uint64_t at = key_with(0, (int64_t)key);; at++) {
        IdTableEntry *entry = &table->entries[at & (table->capacity - 1)];
        if (entry->id == NO_ID || entry->key == key) {
            return entry;
        }
    }
}

static void grow(IdTable *table) {
    IdTable old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    table->entries = memory_new(table->capacity, sizeof *table->entries);
    for (int i = 0; i < table->capacity; i++) {
        table->entries[i].id = NO_ID;
    }
    for (int i = 0; i < old.capacity; i++) {
        if (old.entries[i].id != NO_ID) {
            *entry_for(table, old.entries[i].key) = old.entries[i];
        }
    }
    free(old.entries);
}

int id_table_get(const IdTable *table, uint64_t key) {
    return table->capacity ? entry_for(table, key)->id : NO_ID;
}

void id_table_put(IdTable *table, uint64_t key, int id) {
    assert(id != NO_ID && "NO_ID marks an empty entry");
    if (table->count >= table->capacity / 3 * 2) {
        grow(table);
    }
    IdTableEntry *entry = entry_for(table, key);
    table->count += entry->id == NO_ID;
    *entry = (IdTableEntry){key, id};
}

void id_table_free(IdTable *table) {
    free(table->entries);
    *table = (IdTable){0};
}
