#pragma once

#include "rowhopper/base/text.h"
#include "rowhopper/replay/script.h"

// Appends text that reads back as the same script.
void script_print(const Script *script, Bytes *text);
