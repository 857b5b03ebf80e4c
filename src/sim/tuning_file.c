// A Tuning as INI text; docs/tuning.md describes it.
#include "rowhopper/sim/tuning.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/ini_file.h"
#include "rowhopper/base/vec.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Suggests the nearest key of any section, since the mistake may be in either name.
static bool refuse_key(const IniEntry *entry, Error *error) {
    Guess section_guess = {.typed = entry->section};
    TuningSection nearest = tuning_section(0);
    const Param *nearest_param = &nearest.params.items[0];
    int least = INT32_MAX;
    for (int i = 0; i < tuning_section_count(); i++) {
        TuningSection section = tuning_section(i);
        section_guess.best = NULL;
        guess_offer(&section_guess, section.name);
        for (int j = 0; j < section.params.count; j++) {
            Guess key_guess = {.typed = entry->key};
            guess_offer(&key_guess, section.params.items[j].key);
            int distance = key_guess.distance + (int)lesser(section_guess.distance, 3);
            if (distance < least) {
                least = distance;
                nearest = section;
                nearest_param = &section.params.items[j];
            }
        }
    }
    return error_set(error, entry->file, entry->line,
                     "unknown key \"%s\" %s%s%s; did you mean \"%s\" in [%s], which takes %s?",
                     entry->key, entry->section[0] ? "in [" : "outside any section", entry->section,
                     entry->section[0] ? "]" : "", nearest_param->key, nearest.name,
                     param_range_text(nearest_param).text);
}

static bool take_entry(void *tuning, const IniEntry *entry, Error *error) {
    char text[256]; // no value here holds a "#", so one begins a remark
    snprintf(text, sizeof text, "%.*s", (int)strcspn(entry->value, "#"), entry->value);
    const Param *param = tuning_find(entry->section, entry->key);
    if (!param) {
        return refuse_key(entry, error);
    }
    double value = 0;
    if (!param_parse(param, text_trim(text), &value, entry->file, entry->line, error)) {
        return false;
    }
    param_set(param, tuning, value);
    return true;
}

bool tuning_parse(Tuning *tuning, const char *text, const char *file, Error *error) {
    Tuning parsed = tuning_defaults();
    if (!ini_file_parse(text, file, take_entry, &parsed, error)) {
        return false;
    }
    *tuning = parsed;
    return true;
}

bool tuning_read(Tuning *tuning, const char *path, Error *error) {
    Bytes text;
    bool read = file_read_text(path, &text, error) && tuning_parse(tuning, text.data, path, error);
    free(text.data);
    return read;
}

void tuning_print(const Tuning *tuning, TuningScope scope, Bytes *text) {
    bytes_append(text, "", 0);
    for (int i = 0; i < tuning_section_count(); i++) {
        TuningSection section = tuning_section(i);
        bool headed = false;
        for (int j = 0; j < section.params.count; j++) {
            const Param *param = &section.params.items[j];
            double value = param_get(param, tuning);
            if (scope == TUNING_CHANGED && value == param->fallback) {
                continue;
            }
            if (!headed) {
                bytes_printf(text, "%s[%s]\n", text->size ? "\n" : "", section.name);
                headed = true;
            }
            bytes_printf(text, "%s = %s\n", param->key, param_text(param, value).text);
        }
    }
}
