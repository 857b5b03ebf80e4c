// Tells a misspelling from a designer's own word, where any name is allowed.
#include "builder.h"

// These real words are each a letter or two from a row, a type of tile or a property of the map.
static const char *const ORDINARY_WORDS[] = {
    "bank",  "bar",    "bark",   "black",   "block",  "brick",  "bricks", "click",
    "font",  "fronds", "frond",  "frost",   "fruit",  "pack",   "pad",    "pair",
    "park",  "part",   "puddle", "rack",    "riddle", "sack",   "slice",  "slide",
    "slime", "spices", "spider", "spiders", "spines", "spires", "stack",  "stakes",
    "stick", "sticky", "thick",  "tile",    "tiles",  "time",   NULL,
};

bool is_misspelling(const Guess *guess) {
    return guess_is_close(guess) && guess_among(guess->typed, ORDINARY_WORDS).distance > 0;
}
