#include "assess_findings.h"

#include "rowhopper/sim/tick.h"

#include <stdio.h>

// Narrower than this is too tight even for a level that is meant to be hard.
enum { HARD_WINDOW = 9 };

SpotText spot_text(const Level *level, LevelSpot spot) {
    TiledCell cell = tiled_cell(level, spot.at);
    SpotText text;
    snprintf(text.text, sizeof text.text, "%s, cell %d,%d", ROW_NAMES[spot.row], cell.column,
             cell.line);
    return text;
}

static void describe_cause(const AssessedLevel *assessed, const Trap *trap, Bytes *text) {
    const char *kind =
        trap->thing == NO_THING ? NULL : assessed->stage->things[trap->thing].kind->name;
    SpotText where = spot_text(assessed->level, trap->thing_spot);
    if (trap->cause == TRAP_GROUND) {
        bytes_printf(text, "he can get in here, and no way out was found");
    } else if (trap->cause == TRAP_CHECKPOINT) {
        bytes_printf(text,
                     "he can light a checkpoint here from which no way to the exit was found");
    } else if (trap->cause == TRAP_CRATE) {
        bytes_printf(
            text, "he can push the %s to %s, and as things then lie no way to the exit was found%s",
            kind, where.text, trap->can_die ? " without dying" : "");
    } else if (kind) {
        bytes_printf(text, "he can be here with the %s at %s shut, and no way out was found", kind,
                     where.text);
    } else {
        bytes_printf(text, "he can be here when the way out is gone or has not been opened, and no "
                           "other was found");
    }
}

static void add_trap_finding(const AssessedLevel *assessed, const Trap *trap, Report *report) {
    static const char *const CURES[] = {
        [TRAP_GROUND] = "add a step or a spring, lower a wall, or make it deadly",
        [TRAP_SHUT_IN] = "give him a switch on this side, a one-way floor, or another way back",
        [TRAP_CRATE] = "leave room to get behind it, or put a pit there so that it comes back",
        [TRAP_CHECKPOINT] =
            "add a way back, or make sure that he has what he needs before he gets here",
    };
    Bytes text = {0};
    describe_cause(assessed, trap, &text);
    SpotText respawn = spot_text(assessed->level, trap->respawn);
    if (trap->retry_helps) {
        bytes_printf(&text, "; only a retry gets him out; %s", CURES[trap->cause]);
    } else {
        bytes_printf(&text,
                     "; a retry does not help, as he comes back at %s; move that checkpoint, or %s",
                     respawn.text, CURES[trap->cause]);
    }
    report_error(report, assessed->path, 0, "%s: trap: %s",
                 spot_text(assessed->level, trap->spot).text, text.data);
    bytes_free(&text);
}

static void add_window_finding(const AssessedLevel *assessed, const Section *section,
                               Report *report) {
    int ticks = section->window_ticks;
    double speed =
        section->speed ? section->speed : stage_tuning(assessed->stage, assessed->tuning).run.limit;
    double tiles = ceil((FAIR_WINDOW - ticks) * TICK_SECONDS * speed);
    report_warning(
        report, assessed->path, 0,
        "%s: %s: he has %d tick%s (%.0f ms) to %s here, and a miss %s; %d ticks is fair, so "
        "give him about %.0f tile%s more room, or slow what he has to time",
        spot_text(assessed->level, section->tightest).text,
        ticks < HARD_WINDOW ? "too tight" : "tight", ticks, ticks == 1 ? "" : "s",
        ticks * TICK_SECONDS * 1000, section->press,
        section->miss_kills ? "kills him" : "sets him back", FAIR_WINDOW, tiles,
        tiles == 1 ? "" : "s");
}

static void add_unseen_finding(const AssessedLevel *assessed, const UnseenDanger *danger,
                               Report *report) {
    report_warning(
        report, assessed->path, 0, "%s: unseen: he must answer the %s here %s",
        spot_text(assessed->level, danger->spot).text, danger->what,
        danger->is_covered
            ? "while a nearer row is in the way, or within 0.3 s after; cut that row back, or move "
              "the danger"
            : "before it has been in the picture for 0.3 s; move it further on, give him a "
              "ledge to look from, or pull the camera back");
}

Report assess_findings(const AssessedLevel *assessed) {
    const Assessment *found = &assessed->found;
    Report report = {0};
    if (found->ticks == 0 && !found->is_cut_short) {
        report_error(&report, assessed->path, 0, "it does not load; run \"rowhopper check\" on it");
    } else if (!found->has_way) {
        report_error(&report, assessed->path, 0,
                     "%s: no way through was found, and he got furthest here; %s",
                     spot_text(assessed->level, found->furthest).text,
                     found->is_cut_short ? "give it more --seconds"
                                         : "ease what follows, or give your own run as --hint");
    }
    for (int i = 0; i < found->trap_count; i++) {
        add_trap_finding(assessed, &found->traps[i], &report);
    }
    for (int i = 0; i < found->section_count; i++) {
        const Section *section = &found->sections[i];
        if (section->is_measured && section->window_ticks < FAIR_WINDOW &&
            section_is_worst_nearby(found, i)) {
            add_window_finding(assessed, section, &report);
        }
    }
    for (int i = 0; i < found->unseen_count; i++) {
        add_unseen_finding(assessed, &found->unseen[i], &report);
    }
    return report;
}
