#include "wire.h"

#include <string.h>

enum { MORE_BYTES = 0x80, VALUE_BITS = 0x7f };

void wire_put(Bytes *bytes, uint64_t value) {
    do {
        uint8_t byte = (value & VALUE_BITS) | (value > VALUE_BITS ? MORE_BYTES : 0);
        bytes_append(bytes, &byte, 1);
        value >>= 7;
    } while (value > 0);
}

// 0, -1, 1, -2, 2 become 0, 1, 2, 3, 4, so that small values stay short.
void wire_put_signed(Bytes *bytes, int64_t value) {
    wire_put(bytes, value < 0 ? ~((uint64_t)value << 1) : (uint64_t)value << 1);
}

void wire_put_text(Bytes *bytes, const char *text) {
    wire_put(bytes, strlen(text));
    bytes_append(bytes, text, strlen(text));
}

uint8_t wire_get_byte(Wire *wire) {
    wire->broken |= wire->left == 0;
    if (wire->broken) {
        return 0;
    }
    wire->left--;
    return *wire->at++;
}

uint64_t wire_get(Wire *wire, uint64_t max) {
    uint64_t value = 0;
    uint8_t byte = MORE_BYTES;
    for (int shift = 0; shift < 64 && byte & MORE_BYTES; shift += 7) {
        byte = wire_get_byte(wire);
        value |= (uint64_t)(byte & VALUE_BITS) << shift;
    }
    wire->broken |= byte & MORE_BYTES || value > max;
    return wire->broken ? 0 : value;
}

int64_t wire_get_signed(Wire *wire, int64_t max) {
    uint64_t folded = wire_get(wire, (uint64_t)max << 1);
    return folded & 1 ? -(int64_t)(folded >> 1) - 1 : (int64_t)(folded >> 1);
}

void wire_get_text(Wire *wire, char *text, size_t capacity) {
    size_t size = wire_get(wire, capacity - 1);
    for (size_t i = 0; i < size; i++) {
        text[i] = (char)wire_get_byte(wire);
    }
    text[size] = '\0';
}
