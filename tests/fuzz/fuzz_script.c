#include "fuzz.h"

#include "rowhopper/replay/script.h"
#include "support/script_text.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Bytes text = fuzz_text(data, size), printed = fuzz_text(data, 0);
    Script script = {0}, again = {0};
    Error error;
    if (script_parse(&script, text.data, "fuzz.txt", &error)) {
        script_print(&script, &printed);
        fuzz_require(script_parse(&again, printed.data, "printed", &error));
        fuzz_require(again.ticks == script.ticks && again.count == script.count);
    } else {
        fuzz_check_error(&error);
    }
    script_free(&script);
    script_free(&again);
    free(text.data);
    free(printed.data);
    return 0;
}
