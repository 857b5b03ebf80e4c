#include "rowhopper/replay/script.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/unicode.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// While a line is read, the two directions are held like buttons.
enum { WORD_LEFT = 1 << BUTTON_COUNT, WORD_RIGHT = WORD_LEFT << 1 };

static const struct {
    const char *name;
    unsigned bit;
} WORDS[] = {
    {"left", WORD_LEFT},   {"right", WORD_RIGHT},     {"up", BUTTON_UP},
    {"down", BUTTON_DOWN}, {"back", BUTTON_BACK},     {"front", BUTTON_FRONT},
    {"jump", BUTTON_JUMP}, {"slide", BUTTON_SLIDE},   {"dash", BUTTON_DASH},
    {"grab", BUTTON_GRAB}, {"attack", BUTTON_ATTACK},
};

typedef struct {
    const char *file;
    int number;
    char *rest;
    unsigned held;
    bool has_stick;
    double stick;
} ScriptLine;

static char *next_word(ScriptLine *line) {
    char *word = line->rest + strspn(line->rest, " \t");
    line->rest = word + strcspn(word, " \t");
    if (*line->rest) {
        *line->rest++ = '\0';
    }
    return *word ? word : NULL;
}

static bool read_stick(ScriptLine *line, const char *word, Error *error) {
    line->has_stick = true;
    if (text_to_number(word + 2, &line->stick) && fabs(line->stick) <= 1) {
        return true;
    }
    return error_set(error, line->file, line->number,
                     "\"%.40s\" is not a stick position; write a number from -1 to 1, as in x=0.4",
                     word);
}

static bool read_word(ScriptLine *line, const char *word, Error *error) {
    if ((word[0] == 'x' || word[0] == 'X') && word[1] == '=') {
        return read_stick(line, word, error);
    }
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (text_same_ignoring_case(word, WORDS[i].name)) {
            line->held |= WORDS[i].bit;
            return true;
        }
    }
    Guess guess = {.typed = word};
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        guess_offer(&guess, WORDS[i].name);
    }
    if (guess_is_close(&guess)) {
        return error_set(error, line->file, line->number,
                         "unknown word \"%.40s\"; did you mean \"%s\"?", word, guess.best);
    }
    return error_set(error, line->file, line->number,
                     "unknown word \"%.40s\"; use left, right, up, down, back, front, jump, slide, "
                     "dash, grab, attack or x=NUMBER",
                     word);
}

static Input line_input(const ScriptLine *line) {
    int keys = !!(line->held & WORD_RIGHT) - !!(line->held & WORD_LEFT);
    return (Input){.buttons = line->held & (WORD_LEFT - 1),
                   .tilt = lround((line->has_stick ? line->stick : keys) * FULL_TILT)};
}

static bool read_line(Script *script, ScriptLine *line, Error *error) {
    line->rest[strcspn(line->rest, "#")] = '\0';
    const char *count = next_word(line);
    if (!count) {
        return true;
    }
    double ticks = 0;
    if (!text_to_number(count, &ticks) || ticks < 0 || ticks != floor(ticks)) {
        return error_set(error, line->file, line->number,
                         "\"%.40s\" is not a number of ticks; start the line with a whole number, "
                         "as in \"60 right\"",
                         count);
    }
    if (ticks > SCRIPT_MAX_TICKS - script->ticks) {
        return error_set(error, line->file, line->number,
                         "the script is longer than %d ticks; shorten it", SCRIPT_MAX_TICKS);
    }
    for (const char *word; (word = next_word(line));) {
        if (!read_word(line, word, error)) {
            return false;
        }
    }
    script_add(script, line_input(line), (int)ticks);
    return true;
}

bool script_parse(Script *script, const char *text, const char *file, Error *error) {
    *script = (Script){0};
    char *copy = memory_copy_text(text);
    unicode_plain(copy);
    Lines lines = lines_of(copy);
    bool good = true;
    for (char *rest; good && (rest = lines_next(&lines));) {
        good = read_line(script, &(ScriptLine){file, lines.number, rest}, error);
    }
    free(copy);
    if (!good) {
        script_free(script);
    }
    return good;
}

bool script_read(Script *script, const char *path, Error *error) {
    *script = (Script){0};
    Bytes text = {0};
    bool good = file_read_text(path, &text, error) &&
                script_parse(script, text.data ? text.data : "", path, error);
    free(text.data);
    return good;
}

void script_free(Script *script) {
    free(script->holds);
    *script = (Script){0};
}

void script_add(Script *script, Input input, int ticks) {
    script->ticks += ticks;
    if (script->count > 0 && input_same(script->holds[script->count - 1].input, input)) {
        script->holds[script->count - 1].ticks += ticks;
    } else if (ticks > 0) {
        *APPEND(script->holds, script->count) = (Hold){input, ticks};
    }
}

bool script_next(ScriptCursor *cursor, Input *input) {
    if (cursor->hold == cursor->script->count) {
        return false;
    }
    Hold hold = cursor->script->holds[cursor->hold];
    *input = hold.input;
    if (++cursor->tick == hold.ticks) {
        cursor->hold++;
        cursor->tick = 0;
    }
    return true;
}

void script_add_part(Script *script, const Script *other, int from, int to) {
    for (int i = 0, start = 0; i < other->count && start < to; start += other->holds[i++].ticks) {
        int end = start + other->holds[i].ticks;
        int ticks = (end < to ? end : to) - (start > from ? start : from);
        if (ticks > 0) {
            script_add(script, other->holds[i].input, ticks);
        }
    }
}
