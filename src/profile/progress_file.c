// progress.ini; docs/saves.md describes it.
#include "save_file.h"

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
    bool spoilt;
} Fields;

static uint64_t next_field(Fields *fields, int base, uint64_t most) {
    const char *start = fields->rest + strspn(fields->rest, " ");
    char *end = NULL;
    errno = 0;
    uint64_t number = strtoull(start, &end, base);
    fields->spoilt |= !isxdigit((unsigned char)*start) || end == start || errno || number > most;
    fields->rest = end;
    return fields->spoilt ? 0 : number;
}

static int next_count(Fields *fields) {
    return (int)next_field(fields, 10, INT_MAX);
}

static bool fields_done(const Fields *fields) {
    return !fields->spoilt && fields->rest[0] == '\0';
}

static bool take_time(LevelProgress *level, bool assisted, Fields fields) {
    RunTime time = {.assisted = assisted, .level_hash = next_field(&fields, 16, UINT64_MAX)};
    time.ticks = next_count(&fields);
    while (fields.rest[0] && time.split_count < MAX_SPLITS) {
        time.splits[time.split_count++] = next_count(&fields);
    }
    level_add_time(level, &time);
    return fields_done(&fields) && time.ticks > 0;
}

static bool take_flag(const char *text, bool *flag) {
    *flag = strcmp(text, "yes") == 0;
    return *flag || strcmp(text, "no") == 0;
}

static bool take_level(Progress *progress, const char *name, const IniEntry *entry) {
    LevelId id;
    if (snprintf(id.text, sizeof id.text, "%s", name) >= (int)sizeof id.text) {
        return false;
    }
    LevelProgress *level = progress_edit_level(progress, id);
    Fields fields = {entry->value};
    if (strcmp(entry->key, "finished") == 0) {
        return take_flag(entry->value, &level->finished);
    }
    if (strcmp(entry->key, "skipped") == 0) {
        return take_flag(entry->value, &level->skipped);
    }
    if (strcmp(entry->key, "gems") == 0) {
        level->gems = (unsigned)next_field(&fields, 10, UINT_MAX);
        return fields_done(&fields);
    }
    bool assisted = strcmp(entry->key, TIME_KEYS[true]) == 0;
    return strcmp(entry->key, TIME_KEYS[assisted]) == 0 && take_time(level, assisted, fields);
}

static bool take_run(Progress *progress, int day, const IniEntry *entry) {
    Fields fields = {entry->value};
    EndlessRun run = {.assisted = strcmp(entry->key, RUN_KEYS[true]) == 0};
    run.score = next_count(&fields);
    run.distance = next_count(&fields);
    run.coins = next_count(&fields);
    run.seed = next_field(&fields, 10, UINT64_MAX);
    run.date = next_count(&fields);
    progress_add_run(progress, day, &run);
    return strcmp(entry->key, RUN_KEYS[run.assisted]) == 0 && fields_done(&fields);
}

static const char *after(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0 ? text + strlen(start) : NULL;
}

static bool take_known(Progress *progress, const IniEntry *entry) {
    const char *level = after(entry->section, "level ");
    Fields day = {after(entry->section, "daily ")};
    if (level) {
        return take_level(progress, level, entry);
    }
    if (day.rest) {
        return take_run(progress, next_count(&day), entry) && fields_done(&day);
    }
    return strcmp(entry->section, "endless") == 0 && take_run(progress, 0, entry);
}

static bool take(void *context, const IniEntry *entry, Error *error) {
    Progress *progress = context;
    if (progress->level_count + progress->table_count > MAX_SECTIONS) {
        return error_set(error, entry->file, entry->line, "it has over %d sections", MAX_SECTIONS);
    }
    return take_known(progress, entry) ||
           error_set(error, entry->file, entry->line, "line %d makes no sense", entry->line);
}

static void print_level(const LevelProgress *level, Bytes *text) {
    bytes_printf(text, "\n[level %s]\nfinished = %s\nskipped = %s\ngems = %u\n", level->id.text,
                 level->finished ? "yes" : "no", level->skipped ? "yes" : "no", level->gems);
    for (const RunTime *time = level->times; time < level->times + level->time_count; time++) {
        size_t line_start = text->size;
        bytes_printf(text, "%s = %016" PRIx64 " %d", TIME_KEYS[time->assisted], time->level_hash,
                     time->ticks);
        // Release 1 reads no line over 199 bytes, so a run of days loses its last splits.
        for (int i = 0; i < time->split_count && text->size - line_start < 180; i++) {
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

const SaveFormat PROGRESS_FORMAT = {"progress", 1, true, reset, take, print};
