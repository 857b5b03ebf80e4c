// Wires the things of a random sketch together at random.
#include "support/chaos.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_LETTERS = 32 };

typedef struct {
    const ThingKind *kind;
    char letter;
    bool has_path;
} DrawnLetter;

// Reads a line of [things]. Its kind is NULL for any other line.
static DrawnLetter letter_of(const char *line) {
    char name[32] = "";
    DrawnLetter found = {0};
    if (sscanf(line, "%c = %31[a-z_]", &found.letter, name) == 2) {
        found.kind = thing_kind_named(name);
        found.has_path = memmem(line, strcspn(line, "\n"), "path", 4) != NULL;
    }
    return found;
}

static bool is_drawn(const char *grids, char letter) {
    for (const char *line = grids; *line; line += strcspn(line, "\n") + 1) {
        if (*line != '[' && memchr(line, letter, strcspn(line, "\n"))) {
            return true;
        }
    }
    return false;
}

static void add_steps(Random *random, Bytes *out, const DrawnLetter *drawn, int count) {
    bytes_printf(out, "; steps = 0 shake");
    for (int i = 0; i < 5; i++) {
        DrawnLetter to = drawn[random_below(random, count)];
        bytes_printf(out, "; +0.%d ", 2 + random_below(random, 8));
        if (kind_has(to.kind, TRAIT_MOVABLE) && !to.has_path) {
            int x = random_below(random, 13) - 6, y = random_below(random, 5);
            bytes_printf(out, "move %c %d,%d in %d", to.letter, x, y, 1 + random_below(random, 2));
        } else {
            int verb = random_below(random, 3);
            bytes_printf(out, "%s %c%s", verb ? "signal" : "spawn", to.letter,
                         verb > 1 ? " off" : "");
        }
    }
    bytes_printf(out, "; +0.5 %s", random_below(random, 2) ? "repeat" : "end");
}

static void add_wiring(Random *random, Bytes *out, DrawnLetter from, const DrawnLetter *drawn,
                       int count) {
    for (int tries = 0; kind_can_link(from.kind) && tries < 3; tries++) {
        DrawnLetter to = drawn[random_below(random, count)];
        // Logic links only onwards, since a loop of it is refused.
        if (!kind_has(to.kind, TRAIT_AUTOMATIC) || to.letter > from.letter) {
            bytes_printf(out, "; link = %c", to.letter);
            break;
        }
    }
    if (kind_has(from.kind, TRAIT_TIMELINE)) {
        add_steps(random, out, drawn, count);
    }
}

void chaos_add_links(Random *random, Bytes *sketch) {
    const char *grids = strstr(sketch->data, "[back]");
    DrawnLetter drawn[MAX_LETTERS];
    int count = 0;
    for (const char *line = sketch->data; line < grids; line += strcspn(line, "\n") + 1) {
        drawn[count] = letter_of(line);
        count += drawn[count].kind && is_drawn(grids, drawn[count].letter);
    }
    Bytes out = {0};
    for (const char *line = sketch->data; line < grids; line += strcspn(line, "\n") + 1) {
        DrawnLetter from = letter_of(line);
        // A text takes the rest of its line, so the links go before it; and the steps go last.
        size_t length = strcspn(line, "\n");
        size_t head =
            from.kind && params_find(from.kind->properties, "text") ? strcspn(line, ";\n") : length;
        bytes_append(&out, line, head);
        if (from.kind && count > 0) {
            add_wiring(random, &out, from, drawn, count);
        }
        bytes_append(&out, line + head, length - head + 1);
    }
    bytes_printf(&out, "%s", grids);
    free(sketch->data);
    *sketch = out;
}
