// progress.ini; docs/saves.md describes it.
#include "rowhopper/profile/progress.h"
#include "save_file.h"

#include "rowhopper/base/memory.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Look-ups are linear, so a file of any size must not be taken on trust.
enum { MAX_SECTIONS = 20000 };

static const char *const TIME_KEYS[] = {"time", "assisted_time"};
static const char *const RUN_KEYS[] = {"run", "assisted_run"};

static void reset(void *progress) {
    progress_free(progress);
}

// Numbers with spaces between them. One that is missing or too big spoils the lot.
typedef struct {
    const char *rest;
    bool invalid;
} NumberList;

static uint64_t next_number(NumberList *numbers, int base, uint64_t most) {
    const char *start = numbers->rest + strspn(numbers->rest, " ");
    char *end = NULL;
    errno = 0;
    uint64_t number = strtoull(start, &end, base);
    numbers->invalid |= !isxdigit((unsigned char)*start) || end == start || errno || number > most;
    numbers->rest = end;
    return numbers->invalid ? 0 : number;
}

static int next_count(NumberList *numbers) {
    return (int)next_number(numbers, 10, INT_MAX);
}

static bool all_read(const NumberList *numbers) {
    return !numbers->invalid && numbers->rest[0] == '\0';
}

static bool read_time(LevelProgress *level, bool assisted, NumberList numbers) {
    RunTime time = {.assisted = assisted, .level_hash = next_number(&numbers, 16, UINT64_MAX)};
    time.ticks = next_count(&numbers);
    while (numbers.rest[0] && time.split_count < MAX_SPLITS) {
        time.splits[time.split_count++] = next_count(&numbers);
    }
    level_add_time(level, &time);
    return all_read(&numbers) && time.ticks > 0;
}

static bool read_flag(const char *text, bool *flag) {
    *flag = strcmp(text, "yes") == 0;
    return *flag || strcmp(text, "no") == 0;
}

// A path keeps only plain bytes as they are. The rest, which INI might trim or take for a comment,
// are written as %XX.
static void print_file(const LevelProgress *level, Bytes *text) {
    bytes_printf(text, "file = %016" PRIx64 " ", level->hash);
    for (const unsigned char *at = (const unsigned char *)level->file.text; *at; at++) {
        bool is_plain = *at < 128 && (isalnum(*at) || strchr("/._-", *at));
        bytes_printf(text, is_plain ? "%c" : "%%%02X", *at);
    }
    bytes_printf(text, "\n");
}

static bool read_file(LevelProgress *level, NumberList numbers) {
    level->hash = next_number(&numbers, 16, UINT64_MAX);
    level->file = (Path){""};
    const char *at = numbers.rest + strspn(numbers.rest, " ");
    for (size_t length = 0; *at && length < sizeof level->file.text - 1; length++) {
        bool is_escape =
            at[0] == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
        level->file.text[length] =
            (char)(is_escape ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : at[0]);
        at += is_escape ? 3 : 1;
    }
    return !numbers.invalid && level->file.text[0] && !*at;
}

static bool read_level(Progress *progress, const char *name, const IniEntry *entry) {
    LevelId id;
    if (snprintf(id.text, sizeof id.text, "%s", name) >= (int)sizeof id.text) {
        return false;
    }
    LevelProgress *level = progress_edit_level(progress, id);
    NumberList numbers = {entry->value};
    if (strcmp(entry->key, "finished") == 0) {
        return read_flag(entry->value, &level->finished);
    }
    if (strcmp(entry->key, "skipped") == 0) {
        return read_flag(entry->value, &level->skipped);
    }
    if (strcmp(entry->key, "opened") == 0) {
        return read_flag(entry->value, &level->opened);
    }
    if (strcmp(entry->key, "file") == 0) {
        return read_file(level, numbers);
    }
    if (strcmp(entry->key, "gems") == 0) {
        level->gems = (unsigned)next_number(&numbers, 10, UINT_MAX);
        return all_read(&numbers);
    }
    bool assisted = strcmp(entry->key, TIME_KEYS[true]) == 0;
    return strcmp(entry->key, TIME_KEYS[assisted]) == 0 && read_time(level, assisted, numbers);
}

static bool read_run(Progress *progress, int day, const IniEntry *entry) {
    NumberList numbers = {entry->value};
    EndlessRun run = {.assisted = strcmp(entry->key, RUN_KEYS[true]) == 0};
    run.score = next_count(&numbers);
    run.distance = next_count(&numbers);
    run.coins = next_count(&numbers);
    run.seed = next_number(&numbers, 10, UINT64_MAX);
    run.date = next_count(&numbers);
    progress_add_run(progress, day, &run);
    return strcmp(entry->key, RUN_KEYS[run.assisted]) == 0 && all_read(&numbers);
}

static const char *after(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static bool read_known(Progress *progress, const IniEntry *entry) {
    const char *level = after(entry->section, "level ");
    NumberList day = {after(entry->section, "daily ")};
    if (level) {
        return read_level(progress, level, entry);
    }
    if (day.rest) {
        return read_run(progress, next_count(&day), entry) && all_read(&day);
    }
    return strcmp(entry->section, "endless") == 0 && read_run(progress, 0, entry);
}

static bool read_entry(void *context, const IniEntry *entry, Error *error) {
    Progress *progress = context;
    if (progress->level_count + progress->table_count > MAX_SECTIONS) {
        return error_set(error, entry->file, entry->line, "it has over %d sections", MAX_SECTIONS);
    }
    return read_known(progress, entry) ||
           error_set(error, entry->file, entry->line, "line %d makes no sense", entry->line);
}

static void print_level(const LevelProgress *level, Bytes *text) {
    bytes_printf(text, "\n[level %s]\nfinished = %s\nskipped = %s\ngems = %u\n", level->id.text,
                 level->finished ? "yes" : "no", level->skipped ? "yes" : "no", level->gems);
    if (level->opened) {
        bytes_printf(text, "opened = yes\n");
    }
    if (level->file.text[0]) {
        print_file(level, text);
    }
    for (const RunTime *time = level->times; time < level->times + level->time_count; time++) {
        bytes_printf(text, "%s = %016" PRIx64 " %d", TIME_KEYS[time->assisted], time->level_hash,
                     time->ticks);
        for (int i = 0; i < time->split_count; i++) {
            bytes_printf(text, " %d", time->splits[i]);
        }
        bytes_printf(text, "\n");
    }
}

static void print_table(const RunTable *table, Bytes *text) {
    if (table->day) {
        bytes_printf(text, "\n[daily %d]\n", table->day);
    } else {
        bytes_printf(text, "\n[endless]\n");
    }
    for (const EndlessRun *run = table->runs; run < table->runs + table->count; run++) {
        bytes_printf(text, "%s = %d %d %d %" PRIu64 " %d\n", RUN_KEYS[run->assisted], run->score,
                     run->distance, run->coins, run->seed, run->date);
    }
}

static void print(const void *value, Bytes *text) {
    const Progress *progress = value;
    for (int i = 0; i < progress->level_count; i++) {
        print_level(&progress->levels[i], text);
    }
    for (int i = 0; i < progress->table_count; i++) {
        print_table(&progress->tables[i], text);
    }
}

// In release 1 each of these levels opened the next world. Other levels now lie between.
static const struct {
    const char *passed, *opened;
} VERSION_1_OPENINGS[] = {
    {"1-5-the-temple-wakes", "2-1-a-leap-in-the-dark"},
    {"2-5-runaway", "3-1-post-no-bills"},
};

static void upgrade(void *progress, int version) {
    for (int i = 0; version == 1 && i < COUNT_OF(VERSION_1_OPENINGS); i++) {
        const LevelProgress *last =
            progress_level(progress, level_id_campaign(VERSION_1_OPENINGS[i].passed));
        if (last->finished || last->skipped) {
            LevelId next = level_id_campaign(VERSION_1_OPENINGS[i].opened);
            progress_edit_level(progress, next)->opened = true;
        }
    }
}

const SaveFormat PROGRESS_FORMAT = {"progress", 2, true, reset, read_entry, print, upgrade};
