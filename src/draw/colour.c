#include "rowhopper/draw/colour.h"

#include <stdlib.h>
#include <string.h>

bool colour_parse(const char *text, Colour *colour) {
    const char *digits = text + (text[0] == '#');
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        return false;
    }
    *colour = (Colour)strtoul(digits, NULL, 16) | (length == 6 ? 0xff000000 : 0);
    return true;
}
