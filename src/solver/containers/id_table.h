// A hash table from keys to ids.
#pragma once

#include <stdint.h>

enum { NO_ID = -1 };

typedef struct {
    uint64_t key;
    int id;
} IdTableEntry;

// An IdTable starts as {0}.
typedef struct {
    IdTableEntry *entries;
    int count, capacity;
} IdTable;

// NO_ID if the key is not there.
int id_table_get(const IdTable *table, uint64_t key);
void id_table_put(IdTable *table, uint64_t key, int id);
void id_table_free(IdTable *table);

// Makes one key of several values.
static inline uint64_t key_with(uint64_t key, int64_t value) {
    key = (key + (uint64_t)value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}
