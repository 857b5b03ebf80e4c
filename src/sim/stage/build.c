#include "builder.h"

#include <stdlib.h>
#include <string.h>

// The view holds every image decoded, and a large blank image is a very small file.
static void check_pixels(const Level *level, Report *report) {
    int64_t pixels = 0;
    for (int i = 0; i < level->image_count; i++) {
        pixels += (int64_t)level->images[i].width * level->images[i].height;
    }
    if (pixels > LEVEL_MAX_PIXELS) {
        report_error(
            report, AT(level->origin),
            "its images are over the limit of %d pixels together; use fewer or smaller ones",
            LEVEL_MAX_PIXELS);
    }
}

bool stage_build(Stage *stage, const Level *level, StageOptions options, Report *report) {
    *stage = (Stage){0};
    if (!level->complete) {
        return false;
    }
    int errors_before = report->errors;
    Builder builder = {stage, level, options, report};
    if (report->errors == 0) {
        check_pixels(level, report);
    }
    build_properties(&builder);
    check_rows(&builder);
    build_things(&builder);
    build_terrain(&builder);
    build_hollows(&builder);
    build_outlines(&builder);
    build_moving_outlines(&builder);
    build_timelines(&builder);
    build_signals(&builder);
    build_start(&builder);
    if (options.thorough) {
        review_objects(&builder);
        review_places(&builder);
    }
    if (report->errors == errors_before) {
        build_offshoots(&builder);
        build_ages(&builder);
        things_prepare(stage);
        build_shadows(&builder);
    }
    bool is_sound = report->errors == errors_before;
    if (is_sound) {
        stage->hash = stage_hash(stage);
    } else {
        stage_free(stage);
    }
    if (is_sound && options.thorough) {
        review_crowds(&builder);
        review_idling(&builder);
    }
    free(builder.sources);
    free(builder.links);
    return is_sound;
}

bool stage_load(Stage *stage, Level *level, const char *path, StageOptions options,
                Report *report) {
    *stage = (Stage){0};
    bool read = level_read(level, path, report);
    if (level->complete && options.solid && !level_make_solid(level, options.solid, report)) {
        return false;
    }
    // Even after a missing image, go on: one run should show every mistake.
    if (stage_build(stage, level, options, report) && read) {
        return true;
    }
    stage_free(stage);
    return false;
}

static void free_cells(Terrain *terrain) {
    if (terrain) {
        terrain_free(terrain);
    }
    free(terrain);
}

void stage_free(Stage *stage) {
    for (int i = 0; i < stage->thing_count; i++) {
        Thing *thing = &stage->things[i];
        for (int text = 0; text < MAX_THING_TEXTS; text++) {
            free(thing->texts[text]);
        }
        for (int step = 0; step < thing->timeline.count; step++) {
            free(thing->timeline.steps[step].text);
        }
        free(thing->timeline.steps);
        free(thing->inputs);
        free(thing->route.points);
        free(thing->polygon.points);
        free_cells(thing->tiles);
        free_cells(thing->painted_tiles);
    }
    for (int i = 0; i < stage->signal_count; i++) {
        free(stage->signals[i].receivers);
    }
    free(stage->signals);
    free(stage->tuning_changes);
    free(stage->things);
    free(stage->moving_terrains);
    free(stage->title);
    free(stage->theme);
    terrain_free(&stage->terrain);
    free_cells(stage->painted);
    *stage = (Stage){0};
}
