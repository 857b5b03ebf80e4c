#include "studio.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/replay/script.h"
#include "support/scratch.h"

Assets *shipped_assets(void) {
    Error error;
    Assets *assets = assets_load(SOURCE_DIR "/data/manifest.ini", &error);
    if (!assets) {
        fail_msg("%s", error_text(&error).text);
    }
    return assets;
}

Studio *studio_open(const char *level_text) {
    Studio *studio = memory_new(1, sizeof *studio);
    Report report = {0};
    if (!stage_load(&studio->stage, &studio->level, scratch_write("level", level_text).text,
                    (StageOptions){.exit_optional = true}, &report)) {
        fail_msg("%s", error_text(report_first_error(&report)).text);
    }
    report_free(&report);
    studio->tuning = tuning_defaults();
    studio->physics = world_physics_new(&studio->stage);
    world_init(&studio->world, &studio->stage);
    studio->before = studio->world;
    studio->assets = shipped_assets();
    Error error;
    studio->view = view_new(studio->assets, &studio->level, &studio->stage, &error);
    if (!studio->view) {
        fail_msg("%s", error_text(&error).text);
    }
    studio->canvas = canvas_new(CANVAS_WIDTH, CANVAS_HEIGHT);
    return studio;
}

void studio_close(Studio *studio) {
    canvas_free(&studio->canvas);
    view_free(studio->view);
    assets_free(studio->assets);
    physics_free(studio->physics);
    stage_free(&studio->stage);
    level_free(&studio->level);
    free(studio);
}

Scene studio_scene(const Studio *studio) {
    return scene_of(&studio->stage, &studio->tuning, &studio->before, &studio->world);
}

void studio_play(Studio *studio, const char *script_text) {
    char *lines = memory_copy_text(script_text);
    for (char *end = strchr(lines, ';'); end; end = strchr(end, ';')) {
        *end = '\n';
    }
    Script script;
    Error error;
    assert_true(script_parse(&script, lines, "script", &error));
    Scene scene = studio_scene(studio);
    Input input;
    for (ScriptCursor at = {&script}; script_next(&at, &input);) {
        Events events;
        studio->before = studio->world;
        world_step(&studio->stage, &studio->tuning, studio->physics, &studio->world, &input,
                   &events);
        view_tick(studio->view, &scene, &events);
    }
    script_free(&script);
    free(lines);
}

const Canvas *studio_draw(Studio *studio) {
    Scene scene = studio_scene(studio);
    view_draw(studio->view, &studio->canvas, &scene, 1);
    return &studio->canvas;
}

Point studio_feet(const Studio *studio) {
    return view_project(studio->view, studio->world.heroes[0].at, studio->world.heroes[0].depth);
}

uint32_t colour_at(const Canvas *canvas, int x, int y) {
    assert_true(rect_holds(canvas->clip, x, y));
    return canvas->pixels[y * canvas->width + x] & 0xffffff;
}

int count_of_colour(const Canvas *canvas, Rect area, uint32_t colour) {
    int count = 0;
    for (int i = 0; i < area.width * area.height; i++) {
        count += colour_at(canvas, area.x + i % area.width, area.y + i / area.width) == colour;
    }
    return count;
}

int count_different(const Canvas *a, const Canvas *b, Rect area) {
    int count = 0;
    for (int i = 0; i < area.width * area.height; i++) {
        int x = area.x + i % area.width, y = area.y + i / area.width;
        count += colour_at(a, x, y) != colour_at(b, x, y);
    }
    return count;
}

double mean_brightness(const Canvas *canvas, Rect area) {
    double total = 0;
    for (int i = 0; i < area.width * area.height; i++) {
        uint32_t colour = colour_at(canvas, area.x + i % area.width, area.y + i / area.width);
        total += 0.299 * (colour >> 16) + 0.587 * (colour >> 8 & 0xff) + 0.114 * (colour & 0xff);
    }
    return total / (area.width * area.height);
}

Canvas copy_of(const Canvas *canvas) {
    Canvas copy = canvas_new(canvas->width, canvas->height);
    memcpy(copy.pixels, canvas->pixels, sizeof *copy.pixels * copy.width * copy.height);
    return copy;
}

Rect round_hero(const Studio *studio) {
    Point feet = studio_feet(studio);
    return (Rect){feet.x - 30, feet.y - 40, 60, 44};
}

Rect patch_at(const Studio *studio, Vec at, double depth) {
    Point centre = view_project(studio->view, at, depth);
    return (Rect){centre.x - 2, centre.y - 2, 4, 4};
}
