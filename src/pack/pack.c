#include "rowhopper/pack/pack.h"

#include "rowhopper/base/archive.h"

#include <stdlib.h>
#include <string.h>

bool path_is_pack(const char *path) {
    return archive_has_ending(path) || folder_exists(path);
}

static bool is_sketch(char *text) {
    static const char FIRST_WORDS[] = "rowhopper sketch";
    Lines lines = lines_of(text);
    for (char *line; (line = lines_next(&lines));) {
        line = text_trim(line);
        if (line[0] && line[0] != ';') {
            line[strnlen(line, strlen(FIRST_WORDS))] = '\0';
            return text_same_ignoring_case(line, FIRST_WORDS);
        }
    }
    return false;
}

// Tilesets have no layers, and a sprite sheet's JSON has layers but no tiles.
static bool is_json_map(const char *text) {
    return strstr(text, "\"layers\"") &&
           (strstr(text, "\"tilewidth\"") || strstr(text, "\"infinite\""));
}

bool file_is_level(const char *path) {
    enum { TMX, TMJ, JSON, TXT };
    static const char *const ENDINGS[] = {".tmx", ".tmj", ".json", ".txt", NULL};
    const char *dot = strrchr(path_name(path), '.');
    int ending = dot ? text_list_index(ENDINGS, dot) : -1;
    if (ending < JSON) {
        return ending >= TMX;
    }
    Bytes text;
    Error unused; // what is not text is not a level
    bool is_level = file_read_text(path, &text, &unused) &&
                    (is_json_map(text.data) || (ending == TXT && is_sketch(text.data)));
    free(text.data);
    return is_level;
}

void pack_free(Pack *pack) {
    for (int i = 0; i < pack->level_count; i++) {
        free(pack->levels[i].key);
    }
    free(pack->levels);
    free(pack->worlds);
    free(pack->files.paths);
    *pack = (Pack){0};
}

const char *pack_file_name(const Pack *pack, const char *path) {
    Path prefix = path_join(pack->root.text, "");
    size_t length = strlen(prefix.text);
    if (strncmp(path, prefix.text, length) != 0) {
        return NULL;
    }
    const char *name = path + length;
    return path_is_absolute(name) || strncmp(name, "../", 3) == 0 ? NULL : name;
}

bool pack_file_is_chunk(const Pack *pack, const char *path) {
    const char *name = pack_file_name(pack, path);
    return name && text_same_ignoring_case(path_folder(name).text, "chunks") && file_is_level(path);
}

const PackWorld *pack_world(const Pack *pack, int number) {
    for (int i = 0; i < pack->world_count; i++) {
        if (pack->worlds[i].number == number) {
            return &pack->worlds[i];
        }
    }
    return NULL;
}
