// What the writers of Tiled's files share.
#pragma once

#include "rowhopper/base/param.h"
#include "rowhopper/kit/tiled_files.h"

enum { TILE_PIXELS = 16 };

#define XML_HEADER "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

void tiled_print_attribute(Bytes *text, const char *key, const char *value);
// A <property> of the type that suits the Param, or a string if that is NULL. `value_key` is what
// this kind of file calls the value.
void tiled_print_property(Bytes *text, int indent, const char *name, const Param *param,
                          const char *value_key, const char *value);
