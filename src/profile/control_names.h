#pragma once

#include "rowhopper/profile/bindings.h"

// Names with spaces between them. False if one is unknown, or there are too many.
bool binding_parse(Device device, const char *names, Binding *binding);
// -1 if it is not there.
int binding_find(const Binding *binding, int code);
