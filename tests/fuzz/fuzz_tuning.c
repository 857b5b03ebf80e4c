#include "fuzz.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes text = fuzz_text(data, size);
    Tuning tuning;
    Error error;
    if (tuning_parse(&tuning, text.data, "fuzz.ini", &error)) {
        fuzz_play(fuzz_stage(), &tuning, size, 300);
    } else {
        fuzz_check_error(&error);
    }
    free(text.data);
    return 0;
}
