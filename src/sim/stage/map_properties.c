#include "builder.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/path.h"
#include "rowhopper/base/translate.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TITLE, THEME, ABILITIES, PAR, ROWS_ARE_TIMES };

static const Param PROPERTIES[] = {
    [TITLE] = {"title", .type = PARAM_TEXT, .help = "The level's name; else its file's"},
    [THEME] = {"theme", .type = PARAM_TEXT, .help = "Its backdrop and music; else ruins"},
    [ABILITIES] = {"abilities", .type = PARAM_TEXT, .help = "The moves that it allows; else all"},
    [PAR] = {"par", 0, 0, 0, 86400, "s", "The time to beat; 0 for none"},
    [ROWS_ARE_TIMES] = {"rows_are_times", 0, 0, 0, 1, "",
                        "Its rows are Yesterday, Today and Tomorrow", PARAM_FLAG},
};

const ParamList STAGE_PROPERTIES = PARAM_LIST(PROPERTIES);

const char *const TIME_NAMES[ROW_COUNT] = {TRANSLATABLE("Yesterday"), TRANSLATABLE("Today"),
                                           TRANSLATABLE("Tomorrow")};

static void report_ability(const Builder *builder, const char *word, Origin origin) {
    Guess guess = {.typed = word};
    Bytes cure = {0};
    for (int i = 0; i < ABILITY_COUNT; i++) {
        guess_offer(&guess, ABILITY_NAMES[i]);
        bytes_printf(&cure, "%s%s", i ? ", " : "choose from ", ABILITY_NAMES[i]);
    }
    report_error(builder->report, AT(origin), "map properties: unknown ability \"%.60s\"; %s", word,
                 advice(&guess, cure.data).text);
    free(cure.data);
}

static Abilities read_abilities(const Builder *builder, const Property *property) {
    static const char SEPARATORS[] = ", \t\r\n";
    Abilities listed = 0;
    char *words = memory_copy_text(property->value), *rest = NULL;
    for (char *word = strtok_r(words, SEPARATORS, &rest);
         word && builder->report->errors < REPORT_MAX_ITEMS;
         word = strtok_r(NULL, SEPARATORS, &rest)) {
        Ability ability = ABILITY_HOP;
        if (ability_parse(word, &ability)) {
            listed |= 1U << ability;
        } else {
            report_ability(builder, word, property->origin);
        }
    }
    free(words);
    return listed ? listed : ALL_ABILITIES;
}

// A map may carry any notes that its designer likes, so only a misspelling is a mistake.
static void check_spelling(const Builder *builder, const Property *property) {
    Guess guess = {.typed = property->name};
    for (int i = 0; i < COUNT_OF(PROPERTIES); i++) {
        guess_offer(&guess, PROPERTIES[i].key);
    }
    guess_offer(&guess, "cutscene_before");
    guess_offer(&guess, "cutscene_after");
    if (guess.distance > 0 && is_misspelling(&guess)) {
        report_printf(builder->report, guess.distance == 1 ? SEVERITY_ERROR : SEVERITY_WARNING,
                      AT(property->origin), "map properties: unknown property \"%.60s\"; %s",
                      property->name, advice(&guess, "").text);
    }
}

static char *copy_or(Properties properties, int which, const char *fallback) {
    const char *text = properties_text(properties, PROPERTIES[which].key, "");
    char *copy = memory_copy_text(text[0] ? text : fallback);
    text_make_printable(copy);
    return copy;
}

static double read_number(const Builder *builder, Properties properties, int which) {
    const Property *property = properties_find(properties, PROPERTIES[which].key);
    double number = 0;
    Error error;
    if (property && property->value[0] &&
        !param_parse(&PROPERTIES[which], property->value, &number, AT(property->origin), &error)) {
        report_error(builder->report, AT(property->origin), "map properties: %s", error.message);
    }
    return number;
}

static void read_tuning(const Builder *builder, const char *path) {
    Stage *stage = builder->stage;
    Tuning own;
    Error error;
    if (!tuning_read(&own, path, &error)) {
        report_add(builder->report, &error);
        return;
    }
    if (builder->options.open_ends) {
        report_error(
            builder->report, path, 0,
            "a chunk cannot have a tuning of its own; remove the map's \"tuning\" property");
        return;
    }
    for (int i = 0; i < tuning_section_count(); i++) {
        TuningSection section = tuning_section(i);
        for (const Param *param = section.params.items;
             param < section.params.items + section.params.count; param++) {
            if (param_get(param, &own) == param->fallback) {
                continue;
            }
            if (strcmp(section.name, "assist") == 0) {
                report_error(builder->report, path, 0,
                             "[assist] %s is the player's to choose; remove it", param->key);
            }
            *APPEND(stage->tuning_changes, stage->tuning_change_count) =
                (TuningChange){section.name, param, param_get(param, &own)};
        }
    }
}

void build_properties(Builder *builder) {
    Stage *stage = builder->stage;
    const Level *level = builder->level;
    Properties properties = level->borrowed ? (Properties){0} : level->properties;
    stage->title = copy_or(properties, TITLE, path_stem(level->origin.file).text);
    stage->theme = copy_or(properties, THEME, "ruins");
    for (char *letter = stage->theme; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }

    const Property *abilities = properties_find(properties, PROPERTIES[ABILITIES].key);
    stage->abilities = abilities ? read_abilities(builder, abilities) : ALL_ABILITIES;

    if (level->tuning_file && !level->borrowed) {
        read_tuning(builder, level->tuning_file);
    }

    stage->par = read_number(builder, properties, PAR);
    stage->rows_are_times = read_number(builder, properties, ROWS_ARE_TIMES) != 0;
    for (int i = 0; i < properties.count; i++) {
        check_spelling(builder, &properties.items[i]);
    }
}
