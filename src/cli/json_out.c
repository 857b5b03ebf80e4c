#include "json_out.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// JSON has an escape for a newline, so those stay.
static char *printable_copy(const char *text) {
    char *copy = memory_copy_text(text);
    text_make_printable(copy);
    for (const char *newline = text; (newline = strchr(newline, '\n')); newline++) {
        copy[newline - text] = '\n';
    }
    return copy;
}

void json_add_text(cJSON *object, const char *key, const char *text) {
    char *name = printable_copy(key), *value = text ? printable_copy(text) : NULL;
    cJSON_AddItemToObject(object, name, value ? cJSON_CreateString(value) : cJSON_CreateNull());
    free(name);
    free(value);
}

void json_print(cJSON *json) {
    char *text = cJSON_Print(json);
    if (!text) {
        abort();
    }
    puts(text);
    cJSON_free(text);
    cJSON_Delete(json);
}
