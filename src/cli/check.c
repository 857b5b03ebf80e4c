// rowhopper check: every mistake in each level, in one run.
#include "json_out.h"
#include "load.h"
#include "themes.h"

#include "rowhopper/base/file.h"

#include <string.h>

static void check_level(const char *path, StageOptions options, Report *report) {
    Path folder = path_folder(file_real_path(path).text);
    options.open_ends = strcmp(path_name(folder.text), "chunks") == 0;
    LoadedLevel loaded;
    stage_load(&loaded.stage, &loaded.level, path, options, report);
    theme_check(&loaded.level, report);
    loaded_level_free(&loaded);
}

static void add_findings(cJSON *list, const Report *report) {
    for (int i = 0; i < report->count; i++) {
        const Error *finding = &report->items[i];
        cJSON *json = cJSON_CreateObject();
        json_add_text(json, "file", finding->file);
        cJSON_AddNumberToObject(json, "line", finding->line);
        json_add_text(json, "severity", severity_name(finding->severity));
        json_add_text(json, "message", finding->message);
        cJSON_AddItemToArray(list, json);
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
            add_findings(findings, &report);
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
