#include "assess_report.h"

#include <stdio.h>

static void print_section(const AssessedLevel *assessed, int index) {
    const Section *section = &assessed->found.sections[index];
    char start[64], press[80] = "none";
    snprintf(start, sizeof start, "%s", spot_text(assessed->level, section->start).text);
    if (section->speed) {
        snprintf(start, sizeof start, "%s, at speed %d", ROW_NAMES[section->start.row],
                 section->speed);
    }
    if (!section->is_measured) {
        printf("%-22s not measured\n", start);
        return;
    }
    if (section->press) {
        snprintf(press, sizeof press, "%s at %s", section->press,
                 spot_text(assessed->level, section->tightest).text);
    }
    printf("%-22s %6d%c %7.1f%% %7.2f  %s\n", start, section->window_ticks,
           section->window_ticks < WIDEST_WINDOW ? ' ' : '+', 100 * section->clear_rate,
           section->expected_deaths, press);
}

static void print_findings(const AssessedLevel *assessed) {
    const Assessment *found = &assessed->found;
    Report findings = assess_findings(assessed);
    for (int i = 0; i < findings.count; i++) {
        printf("%s\n", error_text(&findings.items[i]).text);
        if (assessed->replays && i < found->trap_count) {
            Path command = path_printf("rowhopper play \"%s\" --replay \"%s\"", assessed->path,
                                       assessed->replays[i].text);
            text_make_printable(command.text);
            printf("    watch the way in: %s\n", command.text);
        }
    }
    if (found->trap_count > 0 && !assessed->replays) {
        printf("To watch the way into a trap, add --replays FOLDER.\n");
    }
    printf("%s", findings.count > 0 ? "\n" : "");
    report_free(&findings);
}

void print_assessment(const AssessedLevel *assessed) {
    const Assessment *found = &assessed->found;
    print_findings(assessed);
    if (found->section_count > 0) {
        printf("%-22s %7s %8s %7s  %s\n", "Section from", "Window", "Cleared", "Deaths",
               "Tightest press");
        for (int i = 0; i < found->section_count; i++) {
            print_section(assessed, i);
        }
        printf("\nTraps found: %d. Unseen dangers: %d. Expected deaths: %.2f.\n", found->trap_count,
               found->unseen_count, found->expected_deaths);
    }
    printf("Searched %.1f million ticks", found->ticks / 1e6);
    if (found->places > 0) {
        printf(" and %d places", found->places);
    }
    if (found->unsettled > 0) {
        printf(", leaving %d in doubt", found->unsettled);
    }
    printf(". What was not found may still be there.\n");
    if (found->unmeasured > 0) {
        printf("Moves that could not be timed, and are left out: %d.\n", found->unmeasured);
    }
    if (found->is_cut_short) {
        printf("--seconds cut the work short, so this is incomplete and may differ next time.\n");
    }
}

void print_pack_heading(int name_width) {
    printf("%-*s %6s %7s %7s %7s %8s\n", name_width, "Level", "Traps", "Unseen", "Window", "Deaths",
           "M ticks");
}

void print_pack_line(const char *name, int name_width, const Assessment *found) {
    printf("%-*s ", name_width, name);
    if (!found) {
        printf("does not load");
    } else if (!found->has_way) {
        printf("no way through was found");
    } else {
        printf("%6d %7d %7d %7.2f %8.1f", found->trap_count, found->unseen_count,
               assessment_window(found), found->expected_deaths, found->ticks / 1e6);
    }
    printf("%s\n", found && found->is_cut_short ? "  (cut short by --seconds)" : "");
    fflush(stdout);
}

static cJSON *json_of_spot(const Level *level, LevelSpot spot) {
    TiledCell cell = tiled_cell(level, spot.at);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "column", cell.column);
    cJSON_AddNumberToObject(json, "line", cell.line);
    json_add_text(json, "row", ROW_NAMES[spot.row]);
    return json;
}

static void add_figure(cJSON *json, const char *key, bool is_known, double value) {
    cJSON_AddItemToObject(
        json, key, is_known ? cJSON_CreateNumber(round(value * 1000) / 1000) : cJSON_CreateNull());
}

static cJSON *json_of_trap(const AssessedLevel *assessed, int index) {
    static const char *const CAUSES[] = {[TRAP_GROUND] = "ground",
                                         [TRAP_SHUT_IN] = "shut_in",
                                         [TRAP_CRATE] = "crate",
                                         [TRAP_CHECKPOINT] = "checkpoint"};
    const Trap *trap = &assessed->found.traps[index];
    cJSON *json = json_of_spot(assessed->level, trap->spot);
    cJSON_AddBoolToObject(json, "retry_helps", trap->retry_helps);
    cJSON_AddBoolToObject(json, "can_die", trap->can_die);
    json_add_text(json, "cause", CAUSES[trap->cause]);
    cJSON_AddItemToObject(json, "thing",
                          trap->thing == NO_THING
                              ? cJSON_CreateNull()
                              : json_of_spot(assessed->level, trap->thing_spot));
    json_add_text(json, "replay", assessed->replays ? assessed->replays[index].text : NULL);
    return json;
}

static cJSON *json_of_section(const Level *level, const Section *section) {
    cJSON *json = json_of_spot(level, section->tightest);
    add_figure(json, "window_ticks", section->is_measured, section->window_ticks);
    add_figure(json, "clear_rate", section->is_measured, section->clear_rate);
    add_figure(json, "expected_deaths", section->is_measured, section->expected_deaths);
    json_add_text(json, "press", section->is_measured ? section->press : NULL);
    cJSON_AddItemToObject(json, "start", json_of_spot(level, section->start));
    if (section->speed) {
        cJSON_AddNumberToObject(json, "speed", section->speed);
    }
    return json;
}

static void add_findings(cJSON *list, const AssessedLevel *assessed) {
    Report findings = assess_findings(assessed);
    for (int i = 0; i < findings.count; i++) {
        cJSON *json = cJSON_CreateObject();
        json_add_text(json, "severity", severity_name(findings.items[i].severity));
        json_add_text(json, "message", findings.items[i].message);
        cJSON_AddItemToArray(list, json);
    }
    report_free(&findings);
}

void json_add_assessment(cJSON *json, const AssessedLevel *assessed) {
    const Assessment *found = &assessed->found;
    cJSON_AddBoolToObject(json, "solved", found->has_way);
    cJSON *list = cJSON_AddArrayToObject(json, "traps");
    for (int i = 0; i < found->trap_count; i++) {
        cJSON_AddItemToArray(list, json_of_trap(assessed, i));
    }
    list = cJSON_AddArrayToObject(json, "sections");
    for (int i = 0; i < found->section_count; i++) {
        cJSON_AddItemToArray(list, json_of_section(assessed->level, &found->sections[i]));
    }
    add_figure(json, "expected_deaths", found->has_way, found->expected_deaths);
    list = cJSON_AddArrayToObject(json, "unseen");
    for (int i = 0; i < found->unseen_count; i++) {
        cJSON *danger = json_of_spot(assessed->level, found->unseen[i].spot);
        json_add_text(danger, "what", found->unseen[i].what);
        cJSON_AddBoolToObject(danger, "covered", found->unseen[i].is_covered);
        cJSON_AddItemToArray(list, danger);
    }
    add_findings(cJSON_AddArrayToObject(json, "findings"), assessed);
    cJSON *searched = cJSON_AddObjectToObject(json, "searched");
    cJSON_AddNumberToObject(searched, "ticks", (double)found->ticks);
    cJSON_AddNumberToObject(searched, "places", found->places);
    cJSON_AddNumberToObject(searched, "in_doubt", found->unsettled);
    cJSON_AddNumberToObject(searched, "untimed_moves", found->unmeasured);
    cJSON_AddBoolToObject(json, "cut_short", found->is_cut_short);
}
