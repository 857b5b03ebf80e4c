#include "table.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

enum { FIRST_ROOM = 256 };

// The key's slot, or the empty one where it belongs.
static TableSlot *slot_for(const Table *table, uint64_t key) {
    for (uint64_t at = key_with(0, (int64_t)key);; at++) {
        TableSlot *slot = &table->slots[at & (table->room - 1)];
        if (slot->id == NO_ID || slot->key == key) {
            return slot;
        }
    }
}

static void grow(Table *table) {
    Table old = *table;
    table->room = old.room ? 2 * old.room : FIRST_ROOM;
    table->slots = memory_new(table->room, sizeof *table->slots);
    for (int i = 0; i < table->room; i++) {
        table->slots[i].id = NO_ID;
    }
    for (int i = 0; i < old.room; i++) {
        if (old.slots[i].id != NO_ID) {
            *slot_for(table, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
}

int table_get(const Table *table, uint64_t key) {
    return table->room ? slot_for(table, key)->id : NO_ID;
}

void table_put(Table *table, uint64_t key, int id) {
    if (table->count >= table->room / 3 * 2) {
        grow(table);
    }
    TableSlot *slot = slot_for(table, key);
    table->count += slot->id == NO_ID;
    *slot = (TableSlot){key, id};
}

void table_free(Table *table) {
    free(table->slots);
    *table = (Table){0};
}
