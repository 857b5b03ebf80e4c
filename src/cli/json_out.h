// Results as JSON on standard output.
#pragma once

#include <cJSON.h>

// The key and text may come from a file: both are made printable. NULL text gives null.
void json_add_text(cJSON *object, const char *key, const char *text);
// Prints it, then frees it.
void json_print(cJSON *json);
