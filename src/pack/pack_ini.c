#include "pack_ini.h"

#include "rowhopper/base/ini_file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/level/advice.h"
#include "rowhopper/level/linked_path.h"
#include "rowhopper/pack/level_names.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_KIB = 64, MAX_FINDINGS = 50 };

// In a list of keys, each has the place of its enum.
enum { KEY_ID, KEY_TITLE, KEY_AUTHOR, KEY_ENDING, KEY_ORDER, KEY_MAP, KEY_CREDITS };
static const char *const PACK_KEYS[] = {"id",    "title", "author",  "ending",
                                        "order", "map",   "credits", NULL};
enum { KEY_WORLD_TITLE, KEY_WORLD_ORDER };
static const char *const WORLD_KEYS[] = {"title", "order", NULL};
enum { KEY_AFTER, KEY_GEMS, KEY_SECRET };
static const char *const LEVEL_KEYS[] = {"after", "gems", "secret", NULL};

typedef struct {
    Pack *pack;
    Report *report;
    int first_finding;
    const IniEntry *entry;
    int *order; // the indices of the levels that `order` has named so far
    int order_count;
    int credits, credits_line; // the level that `credits` names, or NO_LEVEL; and where
} PackIniReader;

#define refuse(reader, ...)                                                                        \
    report_error((reader)->report, (reader)->entry->file, (reader)->entry->line, __VA_ARGS__)

static bool has_patience(const PackIniReader *reader) {
    const Report *report = reader->report;
    return report->errors + report->warnings - reader->first_finding < MAX_FINDINGS;
}

// An unknown key is only a warning, so that a pack made for a later release still plays.
static int find_key(const PackIniReader *reader, const char *const *keys) {
    const IniEntry *entry = reader->entry;
    int index = text_list_index(keys, entry->key);
    if (index < 0) {
        Guess guess = guess_among(entry->key, keys);
        report_warning(reader->report, entry->file, entry->line,
                       "unknown key \"%.60s\" has no effect; %s", entry->key,
                       advice(&guess, "choose from ").text);
    }
    return index;
}

// What follows "world " in "[world 2]"; NULL in a section of another kind.
static const char *section_argument(const IniEntry *entry, const char *kind) {
    size_t length = strlen(kind);
    bool fits = strncmp(entry->section, kind, length) == 0 && entry->section[length] == ' ';
    return fits ? entry->section + length + strspn(entry->section + length, " ") : NULL;
}

static bool read_whole(const char *text, int least, int most, int *number) {
    double value = 0;
    bool valid =
        text_to_number(text, &value) && value == floor(value) && value >= least && value <= most;
    *number = valid ? (int)value : 0;
    return valid;
}

static void read_text(const PackIniReader *reader, char *text, size_t size) {
    if (snprintf(text, size, "%s", reader->entry->value) >= (int)size) {
        refuse(reader, "%s is over the limit of %d bytes; shorten it", reader->entry->key,
               (int)size - 1);
    }
    text_make_printable(text);
}

static void read_id(const PackIniReader *reader) {
    char *id = reader->pack->id;
    read_text(reader, id, sizeof reader->pack->id);
    for (char *letter = id; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    if (id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-_.")]) {
        refuse(reader,
               "the id \"%s\" is not plain; use only a to z, digits, \"-\", \"_\" and \".\"", id);
    }
}

static int find_level(const PackIniReader *reader, const char *name) {
    Error error;
    int index = pack_find_level(reader->pack, name, &error);
    if (index == NO_LEVEL) {
        refuse(reader, "%s", error.message);
    }
    return index;
}

typedef void LevelTaker(PackIniReader *reader, int index, int argument);

static void read_level_list(PackIniReader *reader, LevelTaker *take, int argument) {
    char *names = memory_copy_text(reader->entry->value), *rest = NULL;
    for (char *name = strtok_r(names, ",", &rest); name && has_patience(reader);
         name = strtok_r(NULL, ",", &rest)) {
        name = text_trim(name);
        int index = name[0] ? find_level(reader, name) : NO_LEVEL;
        if (index != NO_LEVEL) {
            take(reader, index, argument);
        }
    }
    free(names);
}

static void take_in_order(PackIniReader *reader, int index, int world) {
    PackLevel *levels = reader->pack->levels;
    const PackLevel *last =
        reader->order_count > 0 ? &levels[reader->order[reader->order_count - 1]] : NULL;
    if (levels[index].number > 0) {
        refuse(reader, "\"%s\" is in the order twice; remove one", levels[index].name.text);
    } else if (last && (world == 0) != (last->world == 0)) {
        refuse(reader, "both [pack] and a world have an order; give each level to a world");
    } else if (last && world < last->world) {
        refuse(reader, "world %d comes after world %d; put the worlds in order", world,
               last->world);
    } else {
        levels[index].world = world;
        levels[index].number = last && last->world == world ? last->number + 1 : 1;
        *APPEND(reader->order, reader->order_count) = index;
    }
}

static void read_pack_entry(PackIniReader *reader) {
    Pack *pack = reader->pack;
    switch (find_key(reader, PACK_KEYS)) {
    case KEY_ID:
        read_id(reader);
        break;
    case KEY_TITLE:
        read_text(reader, pack->title, sizeof pack->title);
        break;
    case KEY_AUTHOR:
        read_text(reader, pack->author, sizeof pack->author);
        break;
    case KEY_ENDING:
        read_text(reader, pack->ending, sizeof pack->ending);
        break;
    case KEY_ORDER:
        read_level_list(reader, take_in_order, 0);
        break;
    case KEY_MAP:
        pack->map = reader->entry->value[0] ? linked_path(reader->entry->value, pack->ini.text)
                                            : (Path){""};
        break;
    case KEY_CREDITS:
        reader->credits =
            reader->entry->value[0] ? find_level(reader, reader->entry->value) : NO_LEVEL;
        reader->credits_line = reader->entry->line;
        break;
    default:
        break;
    }
}

static PackWorld *world_numbered(Pack *pack, int number) {
    for (int i = 0; i < pack->world_count; i++) {
        if (pack->worlds[i].number == number) {
            return &pack->worlds[i];
        }
    }
    *APPEND(pack->worlds, pack->world_count) = (PackWorld){number};
    return &pack->worlds[pack->world_count - 1];
}

static void read_world_entry(PackIniReader *reader, const char *argument) {
    int number = 0;
    if (!read_whole(argument, 1, PACK_MAX_NUMBER, &number)) {
        refuse(reader, "[world %.60s] has no number; write [world 1], and give it a title below",
               argument);
        return;
    }
    PackWorld *world = world_numbered(reader->pack, number);
    int key = find_key(reader, WORLD_KEYS);
    if (key == KEY_WORLD_TITLE) {
        read_text(reader, world->title, sizeof world->title);
    } else if (key == KEY_WORLD_ORDER) {
        read_level_list(reader, take_in_order, number);
    }
}

static void take_as_needed(PackIniReader *reader, int index, int owner) {
    PackLevel *level = &reader->pack->levels[owner];
    if (level->after_count == PACK_MAX_AFTER) {
        refuse(reader, "after is over the limit of %d levels; name only the last of each road",
               PACK_MAX_AFTER);
    } else {
        level->after[level->after_count++] = index;
    }
}

static void read_secret(const PackIniReader *reader, PackLevel *level) {
    static const char *const WORDS[] = {"no", "yes", "false", "true", "0", "1", NULL};
    int word = text_list_index(WORDS, reader->entry->value);
    level->is_secret = word % 2 == 1;
    if (word < 0) {
        refuse(reader, "secret cannot be \"%.60s\"; write yes or no", reader->entry->value);
    }
}

static void read_level_entry(PackIniReader *reader, const char *name) {
    int index = find_level(reader, name);
    if (index == NO_LEVEL) {
        return;
    }
    PackLevel *level = &reader->pack->levels[index];
    level->line = reader->entry->line;
    int key = find_key(reader, LEVEL_KEYS);
    if (key == KEY_AFTER) {
        level->has_after = true;
        read_level_list(reader, take_as_needed, index);
    } else if (key == KEY_SECRET) {
        read_secret(reader, level);
    } else if (key == KEY_GEMS &&
               !read_whole(reader->entry->value, 0, PACK_MAX_GEMS, &level->gems)) {
        refuse(reader, "gems cannot be \"%.60s\"; give a whole number", reader->entry->value);
    }
}

static bool read_outline(void *context, const IniEntry *entry, Error *error) {
    (void)error;
    PackIniReader *reader = context;
    reader->entry = entry;
    if (!has_patience(reader) || section_argument(entry, "level")) {
        return true;
    }
    if (!entry->section[0] || strcmp(entry->section, "pack") == 0) {
        read_pack_entry(reader);
    } else if (section_argument(entry, "world")) {
        read_world_entry(reader, section_argument(entry, "world"));
    } else {
        report_warning(reader->report, entry->file, entry->line,
                       "unknown section [%.60s] has no effect; use [pack], [world NUMBER] or "
                       "[level NAME]",
                       entry->section);
    }
    return true;
}

static bool read_openings(void *context, const IniEntry *entry, Error *error) {
    (void)error;
    PackIniReader *reader = context;
    reader->entry = entry;
    if (has_patience(reader) && section_argument(entry, "level")) {
        read_level_entry(reader, section_argument(entry, "level"));
    }
    return true;
}

// The credits were found as a level is, but nothing may count them as one.
static void set_credits_apart(PackIniReader *reader) {
    Pack *pack = reader->pack;
    PackLevel *credits = &pack->levels[reader->credits];
    const char *fault = credits->number > 0      ? "it is in an order too; take it out of that"
                        : pack->level_count == 1 ? "it is the only level; add one for it to follow"
                                                 : NULL;
    if (fault) {
        report_error(reader->report, pack->ini.text, reader->credits_line,
                     "\"%s\" cannot be the credits: %s", credits->name.text, fault);
        return;
    }
    pack->credits = credits->path;
    free(credits->key);
    pack->level_count--;
    memmove(credits, credits + 1, (size_t)(pack->level_count - reader->credits) * sizeof *credits);
    for (int i = 0; i < reader->order_count; i++) {
        reader->order[i] -= reader->order[i] > reader->credits;
    }
}

static void put_in_order(const PackIniReader *reader) {
    Pack *pack = reader->pack;
    PackLevel *ordered = NULL;
    int count = 0;
    for (int i = 0; i < reader->order_count; i++) {
        *APPEND(ordered, count) = pack->levels[reader->order[i]];
    }
    for (const PackLevel *level = pack->levels; level < pack->levels + pack->level_count; level++) {
        if (level->number == 0) {
            report_warning(reader->report, pack->ini.text, 0,
                           "\"%s\" is in no order, so it is left out; add it to one, or move it "
                           "out of the pack",
                           level->name.text);
            free(level->key);
        }
    }
    free(pack->levels);
    pack->levels = ordered;
    pack->level_count = count;
}

static bool read_file(const char *path, Bytes *text, Error *error) {
    return file_read_text(path, text, error) &&
           (text->size <= MAX_KIB << 10 ||
            error_set(error, path, 0, "it is over the limit of %d KiB; shorten it", MAX_KIB));
}

// What opens a level is read in a second pass, since it refers to levels by their final places.
void pack_ini_apply(Pack *pack, Report *report) {
    PackIniReader reader = {pack, report, report->errors + report->warnings, .credits = NO_LEVEL};
    const char *path = pack->ini.text;
    int errors_before = report->errors;
    Bytes text;
    Error error;
    if (!read_file(path, &text, &error) ||
        !ini_file_parse(text.data, path, read_outline, &reader, &error)) {
        report_add(report, &error);
    }
    if (report->errors == errors_before && reader.credits != NO_LEVEL) {
        set_credits_apart(&reader);
    }
    if (report->errors == errors_before) {
        if (reader.order_count > 0) {
            put_in_order(&reader);
        }
        ini_file_parse(text.data, path, read_openings, &reader, &error);
    }
    free(reader.order);
    free(text.data);
}
