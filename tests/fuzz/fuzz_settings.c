#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_profile("settings.ini", data, size);
    return 0;
}
