// The numbers and texts that a replay file is made of: seven bits to a byte, low bits first.
#pragma once

#include "rowhopper/base/text.h"

#include <stdint.h>

void wire_put(Bytes *bytes, uint64_t value);
void wire_put_signed(Bytes *bytes, int64_t value);
void wire_put_text(Bytes *bytes, const char *text);

// Past the end, or once a value is out of its range, it is `broken` and reads only zeroes.
typedef struct {
    const uint8_t *at;
    size_t left;
    bool broken;
} Wire;

uint64_t wire_get(Wire *wire, uint64_t max);
// From -max to max.
int64_t wire_get_signed(Wire *wire, int64_t max);
uint8_t wire_get_byte(Wire *wire);
void wire_get_text(Wire *wire, char *text, size_t capacity);
