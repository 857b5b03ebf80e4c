#include "rowhopper/pack/level_names.h"

#include "rowhopper/level/advice.h"

#include <stdlib.h>
#include <string.h>

// From the worst.
typedef enum { FIT_NONE, FIT_END, FIT_WHOLE } NameFit;

static bool is_rest_of(const char *key, const char *wanted) {
    size_t length = strlen(wanted);
    return strncmp(key, wanted, length) == 0 && (!key[length] || key + length == strrchr(key, '.'));
}

static NameFit fit_of(const char *key, const char *wanted) {
    if (is_rest_of(key, wanted)) {
        return FIT_WHOLE;
    }
    for (const char *slash = key; (slash = strchr(slash, '/')); slash++) {
        if (is_rest_of(slash + 1, wanted)) {
            return FIT_END;
        }
    }
    return FIT_NONE;
}

static void explain_unknown(const Pack *pack, const char *name, Error *error) {
    Path stem = path_stem(name), best;
    best.text[0] = '\0';
    Guess nearest = {0};
    for (int i = 0; i < pack->level_count; i++) {
        Path known = path_stem(pack->levels[i].name.text);
        Guess guess = {.typed = stem.text};
        guess_offer(&guess, known.text);
        if (i == 0 || guess.distance < nearest.distance) {
            best = known;
            nearest = guess;
            nearest.best = best.text;
        }
    }
    nearest.typed = stem.text;
    error_set(error, "", 0, "the pack has no level \"%.80s\"; %s", name,
              advice(&nearest, "give the name of a level's file").text);
}

int pack_find_level(const Pack *pack, const char *name, Error *error) {
    char *wanted = text_folded(path_tidy(path_with_slashes(name).text).text);
    int found = NO_LEVEL, rival = NO_LEVEL;
    NameFit best = FIT_NONE;
    for (int i = 0; i < pack->level_count; i++) {
        NameFit fit = fit_of(pack->levels[i].key, wanted);
        if (fit > best) {
            best = fit, found = i, rival = NO_LEVEL;
        } else if (fit == best && fit != FIT_NONE) {
            rival = i;
        }
    }
    free(wanted);
    if (found == NO_LEVEL) {
        explain_unknown(pack, name, error);
    } else if (rival != NO_LEVEL) {
        error_set(error, "", 0, "\"%.80s\" could be \"%.120s\" or \"%.120s\"; write it in full",
                  name, pack->levels[found].name.text, pack->levels[rival].name.text);
    }
    return rival == NO_LEVEL ? found : NO_LEVEL;
}

int pack_find_exit_level(const Pack *pack, int from, const char *name, Error *error) {
    Path beside = path_join(path_folder(pack->levels[from].name.text).text, name);
    int found = pack_find_level(pack, beside.text, error);
    return found != NO_LEVEL ? found : pack_find_level(pack, name, error);
}
