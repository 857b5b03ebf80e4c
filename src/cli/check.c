// rowhopper check: every mistake in each level, in one run.
#include "json_out.h"
#include "load.h"

#include "rowhopper/level/advice.h"
#include "rowhopper/profile/bindings.h"
#include "rowhopper/sim/chunk.h"

#include <string.h>

// A sign shows "{jump}" as the player's own key, and a name that is no action's as it was typed.
static void check_prompts(const LevelObject *object, Report *report) {
    const Property *text = properties_find(object->properties, "text");
    for (const char *open = text ? strchr(text->value, '{') : NULL; open;
         open = strchr(open + 1, '{')) {
        char name[32], close = '\0';
        Action action = 0;
        if (sscanf(open, "{%31[A-Za-z_]%c", name, &close) != 2 || close != '}' ||
            action_parse(name, &action)) {
            continue;
        }
        Guess guess = {.typed = name};
        for (action = 0; action < ACTION_COUNT; action++) {
            guess_offer(&guess, action_name(action));
        }
        report_warning(report, AT(text->origin), "{%s} is not an action; %s (object %d)", name,
                       advice(&guess, "use one of: ").text, object->id);
    }
}

static void check_signs(const Level *level, Report *report) {
    for (int i = 0; i < level->layer_count && !level->borrowed; i++) {
        for (int j = 0; j < level->layers[i].object_count && report->count < REPORT_MAX_ITEMS;
             j++) {
            if (stage_takes_object(&level->layers[i].objects[j])) {
                check_prompts(&level->layers[i].objects[j], report);
            }
        }
    }
}

static void check_level(const char *path, StageOptions options, Report *report) {
    options.open_ends = path_is_chunk(path);
    LoadedLevel loaded;
    if (stage_load(&loaded.stage, &loaded.level, path, options, report) && options.open_ends) {
        chunk_check(&loaded.level, &loaded.stage, report);
    }
    level_report_ignored(&loaded.level, report);
    theme_check(&loaded.level, report);
    check_signs(&loaded.level, report);
    loaded_level_free(&loaded);
}

static void add_finding(cJSON *list, const Error *finding) {
    cJSON *json = cJSON_CreateObject();
    json_add_text(json, "file", finding->file);
    cJSON_AddNumberToObject(json, "line", finding->line);
    json_add_text(json, "severity", severity_name(finding->severity));
    json_add_text(json, "message", finding->message);
    cJSON_AddItemToArray(list, json);
}

static void add_findings(cJSON *list, const char *path, const Report *report) {
    for (int i = 0; i < report->count; i++) {
        add_finding(list, &report->items[i]);
    }
    int unlisted = report->errors + report->warnings - report->count;
    if (unlisted > 0) {
        Error more;
        error_set(&more, path, 0, "and %d more; mend these first", unlisted);
        more.severity = SEVERITY_WARNING;
        add_finding(list, &more);
    }
}

static Status run(const Arguments *arguments) {
    StageOptions options = {.thorough = true, .solid = option_value(arguments, OPTION_SOLID)};
    cJSON *findings = option_value(arguments, OPTION_JSON) ? cJSON_CreateArray() : NULL;
    bool failed = false;
    for (int i = 0; i < arguments->operand_count; i++) {
        Report report = {0};
        check_level(arguments->operands[i], options, &report);
        if (findings) {
            add_findings(findings, arguments->operands[i], &report);
        } else {
            print_report(&report);
        }
        failed |= report.errors > 0;
        report_free(&report);
    }
    if (findings) {
        json_print(findings);
    }
    return failed ? STATUS_BAD_INPUT : STATUS_OK;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "LEVEL...",
    .summary = "report every mistake in each level",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = TAKES(JSON) | TAKES(SOLID),
    .run = run,
};
