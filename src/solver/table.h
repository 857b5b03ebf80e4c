// A hash table from keys to ids.
#pragma once

#include <stdint.h>

enum { NO_ID = -1 };

typedef struct {
    uint64_t key;
    int id;
} TableSlot;

// Starts as {0}.
typedef struct {
    TableSlot *slots;
    int count, room;
} Table;

// NO_ID if the key is not there.
int table_get(const Table *table, uint64_t key);
void table_put(Table *table, uint64_t key, int id);
void table_free(Table *table);

// Makes one key of several values.
static inline uint64_t key_with(uint64_t key, int64_t value) {
    key = (key + (uint64_t)value + 1) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}
