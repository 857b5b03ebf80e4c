// rowhopper check: every mistake in each level or pack, in one run.
#include "check.h"

#include "json_out.h"
#include "load.h"

#include "rowhopper/assets/route_map.h"
#include "rowhopper/level/advice.h"
#include "rowhopper/level/role.h"
#include "rowhopper/pack/pack_review.h"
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

// The caller frees the result.
static LoadedLevel check_level(const char *path, StageOptions options, Report *report) {
    options.open_ends = path_is_chunk(path);
    LoadedLevel loaded;
    if (stage_load(&loaded.stage, &loaded.level, path, options, report) && options.open_ends) {
        chunk_check(&loaded.level, &loaded.stage, report);
    }
    level_report_ignored(&loaded.level, report);
    level_check_role(&loaded.level, report);
    art_check(&loaded.level, &loaded.stage, report);
    check_signs(&loaded.level, report);
    return loaded;
}

// Each level has a report of its own, as the readers ask of one whether all is well so far.
static LoadedLevel check_member(const char *path, Report *report) {
    Report own = {0};
    LoadedLevel loaded = check_level(path, (StageOptions){.thorough = true}, &own);
    for (int i = 0; i < own.count; i++) {
        report_add(report, &own.items[i]);
    }
    report_free(&own);
    return loaded;
}

static void check_map(const Pack *pack, Report *report) {
    RouteMap map;
    Error error;
    if (!route_map_read(&map, pack, &error)) {
        report_add(report, &error);
    }
    route_map_free(&map);
}

void check_pack(const Pack *pack, Report *report) {
    PackReview review = {pack};
    for (int i = 0; i < pack->level_count; i++) {
        LoadedLevel loaded = check_member(pack->levels[i].path.text, report);
        // A level that did not load may have any number of gems.
        int gem_count = loaded.stage.title ? loaded.stage.gem_count : PACK_MAX_GEMS;
        pack_review_level(&review, i, &loaded.level, gem_count, report);
        loaded_level_free(&loaded);
    }
    pack_review_finish(&review, report);
    if (pack->map.text[0]) {
        check_map(pack, report);
    }
    for (int i = 0; i < pack->files.count; i++) {
        const char *path = pack->files.paths[i].text;
        if (pack_file_is_chunk(pack, path) || strcmp(path, pack->credits.text) == 0) {
            LoadedLevel loaded = check_member(path, report);
            loaded_level_free(&loaded);
        }
    }
}

static void check_operand(const char *path, StageOptions options, Report *report) {
    if (!path_is_pack(path)) {
        LoadedLevel loaded = check_level(path, options, report);
        loaded_level_free(&loaded);
        return;
    }
    Pack pack;
    if (pack_read(&pack, path, report)) {
        check_pack(&pack, report);
    }
    pack_free(&pack);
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
    for (int i = 0; options.solid && i < arguments->operand_count; i++) {
        if (path_is_pack(arguments->operands[i])) {
            return fail_usage(arguments->command, "--solid is for one level, not for a pack");
        }
    }
    cJSON *findings = option_value(arguments, OPTION_JSON) ? cJSON_CreateArray() : NULL;
    bool failed = false;
    for (int i = 0; i < arguments->operand_count; i++) {
        Report report = {0};
        check_operand(arguments->operands[i], options, &report);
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
    .operands = "LEVEL|PACK...",
    .summary = "report every mistake in each level or pack",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = TAKES(JSON) | TAKES(SOLID),
    .run = run,
};
