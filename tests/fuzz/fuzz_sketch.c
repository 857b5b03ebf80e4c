#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size > 0 && data[0] != '<' && data[0] != '{') {
        fuzz_level(data, size);
    }
    return 0;
}
