#include "rowhopper/profile/progress.h"

#include "rowhopper/base/hash.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/path.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// As much of the text as fits, with '_' for whatever is unsafe in a file's name.
static void copy_plainly(char *plain, int size, const char *text) {
    int length = 0;
    for (; text[length] && length < size - 1; length++) {
        unsigned char letter = (unsigned char)text[length];
        bool is_plain = letter < 128 && (isalnum(letter) || letter == '-');
        plain[length] = (char)(is_plain ? tolower(letter) : '_');
    }
    plain[length] = '\0';
}

// A name that is not short, plain and lower-case gets a hash, to tell it from others like it.
static LevelId level_id(const char *prefix, const char *path) {
    Path stem = path_stem(path);
    char plain[25];
    copy_plainly(plain, COUNT_OF(plain), stem.text);
    LevelId id;
    if (plain[0] && strcmp(plain, stem.text) == 0) {
        snprintf(id.text, sizeof id.text, "%s%s", prefix, plain);
    } else {
        snprintf(id.text, sizeof id.text, "%s%s-%08x", prefix, plain,
                 (unsigned)hash_text(HASH_START, stem.text));
    }
    return id;
}

LevelId level_id_campaign(const char *path) {
    return level_id("", path);
}

LevelId level_id_custom(const char *path) {
    return level_id("custom-", path);
}

LevelId level_id_in_pack(const char *pack_id, const char *key) {
    char pack[13], level[13];
    copy_plainly(pack, COUNT_OF(pack), pack_id);
    copy_plainly(level, COUNT_OF(level), path_stem(key).text);
    LevelId id;
    snprintf(id.text, sizeof id.text, PACK_LEVEL_PREFIX "%s-%s-%016" PRIx64, pack, level,
             hash_text(hash_text(HASH_START, pack_id), key));
    return id;
}

static LevelProgress *find_level(const Progress *progress, LevelId id) {
    for (int i = 0; i < progress->level_count; i++) {
        if (strcmp(progress->levels[i].id.text, id.text) == 0) {
            return &progress->levels[i];
        }
    }
    return NULL;
}

const LevelProgress *progress_level(const Progress *progress, LevelId id) {
    static const LevelProgress UNPLAYED;
    const LevelProgress *level = find_level(progress, id);
    return level ? level : &UNPLAYED;
}

LevelProgress *progress_edit_level(Progress *progress, LevelId id) {
    LevelProgress *level = find_level(progress, id);
    if (!level) {
        level = APPEND(progress->levels, progress->level_count);
        level->id = id;
    }
    return level;
}

int level_gems_found(const LevelProgress *level) {
    return __builtin_popcount(level->gems);
}

const RunTime *level_best_time(const LevelProgress *level, uint64_t level_hash, bool assisted) {
    const RunTime *older = NULL;
    for (const RunTime *time = level->times; time < level->times + level->time_count; time++) {
        if (time->assisted == assisted && time->level_hash == level_hash) {
            return time;
        }
        older = time->assisted == assisted ? time : older;
    }
    return older;
}

const RunTime *level_time_on(const LevelProgress *level, uint64_t level_hash, bool assisted) {
    const RunTime *best = level_best_time(level, level_hash, assisted);
    return best && best->level_hash == level_hash ? best : NULL;
}

// Drops the oldest time of the kind that there is more of, so that neither crowds the other out.
static void drop_oldest_time(LevelProgress *level) {
    int assisted_count = 0;
    for (int i = 0; i < level->time_count; i++) {
        assisted_count += level->times[i].assisted;
    }
    int oldest = 0;
    while (level->times[oldest].assisted != (assisted_count * 2 >= level->time_count)) {
        oldest++;
    }
    level->time_count--;
    memmove(&level->times[oldest], &level->times[oldest + 1],
            (size_t)(level->time_count - oldest) * sizeof(RunTime));
}

bool level_add_time(LevelProgress *level, const RunTime *time) {
    const RunTime *best = level_time_on(level, time->level_hash, time->assisted);
    if (best) {
        if (time->ticks >= best->ticks) {
            return false;
        }
        level->times[best - level->times] = *time;
        return true;
    }
    if (level->time_count == MAX_TIMES_KEPT) {
        drop_oldest_time(level);
    }
    level->times[level->time_count++] = *time;
    return true;
}

static RunTable *find_table(const Progress *progress, int day, bool assisted) {
    for (int i = 0; i < progress->table_count; i++) {
        if (progress->tables[i].day == day && progress->tables[i].assisted == assisted) {
            return &progress->tables[i];
        }
    }
    return NULL;
}

const RunTable *progress_table(const Progress *progress, int day, bool assisted) {
    static const RunTable EMPTY;
    const RunTable *table = find_table(progress, day, assisted);
    return table ? table : &EMPTY;
}

int table_best_score(const RunTable *table) {
    return table->count > 0 ? table->runs[0].score : 0;
}

static bool runs_same(const EndlessRun *a, const EndlessRun *b) {
    return a->score == b->score && a->distance == b->distance && a->coins == b->coins &&
           a->seed == b->seed && a->date == b->date;
}

int progress_add_run(Progress *progress, int day, const EndlessRun *run) {
    RunTable *table = find_table(progress, day, run->assisted);
    if (!table) {
        table = APPEND(progress->tables, progress->table_count);
        *table = (RunTable){.day = day, .assisted = run->assisted};
    }
    int place = 0;
    for (; place < table->count && table->runs[place].score >= run->score; place++) {
        if (runs_same(&table->runs[place], run)) {
            return place + 1;
        }
    }
    if (place == TABLE_LENGTH) {
        return 0;
    }
    table->count += table->count < TABLE_LENGTH;
    memmove(&table->runs[place + 1], &table->runs[place],
            (size_t)(table->count - 1 - place) * sizeof *run);
    table->runs[place] = *run;
    return place + 1;
}

void progress_merge(Progress *into, const Progress *from) {
    for (int i = 0; i < from->level_count; i++) {
        const LevelProgress *theirs = &from->levels[i];
        LevelProgress *ours = progress_edit_level(into, theirs->id);
        ours->finished |= theirs->finished;
        ours->skipped |= theirs->skipped;
        ours->opened |= theirs->opened;
        ours->gems |= theirs->gems;
        if (theirs->file.text[0]) {
            ours->file = theirs->file;
            ours->hash = theirs->hash;
        }
        for (int time = 0; time < theirs->time_count; time++) {
            level_add_time(ours, &theirs->times[time]);
        }
    }
    for (int i = 0; i < from->table_count; i++) {
        for (int run = 0; run < from->tables[i].count; run++) {
            progress_add_run(into, from->tables[i].day, &from->tables[i].runs[run]);
        }
    }
}

void progress_free(Progress *progress) {
    free(progress->levels);
    free(progress->tables);
    *progress = (Progress){0};
}
