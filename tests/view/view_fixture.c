#include "view_fixture.h"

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

ViewFixture *fixture_open(const char *level_text) {
    ViewFixture *fixture = memory_new(1, sizeof *fixture);
    Report report = {0};
    if (!stage_load(&fixture->stage, &fixture->level, scratch_write("level", level_text).text,
                    (StageOptions){.exit_optional = true}, &report)) {
        fail_msg("%s", error_text(report_first_error(&report)).text);
    }
    report_free(&report);
    fixture->tuning = tuning_defaults();
    fixture->physics = world_physics_new(&fixture->stage);
    world_init(&fixture->world, &fixture->stage);
    fixture->before = fixture->world;
    fixture->assets = shipped_assets();
    Error error;
    fixture->view = view_new(fixture->assets, &fixture->level, &fixture->stage, &error);
    if (!fixture->view) {
        fail_msg("%s", error_text(&error).text);
    }
    fixture->canvas = canvas_new(CANVAS_WIDTH, CANVAS_HEIGHT);
    return fixture;
}

void fixture_close(ViewFixture *fixture) {
    canvas_free(&fixture->canvas);
    view_free(fixture->view);
    assets_free(fixture->assets);
    physics_free(fixture->physics);
    stage_free(&fixture->stage);
    level_free(&fixture->level);
    free(fixture);
}

Scene fixture_scene(const ViewFixture *fixture) {
    return scene_of(&fixture->stage, &fixture->tuning, &fixture->before, &fixture->world);
}

void fixture_play(ViewFixture *fixture, const char *script_text) {
    char *lines = memory_copy_text(script_text);
    for (char *end = strchr(lines, ';'); end; end = strchr(end, ';')) {
        *end = '\n';
    }
    Script script;
    Error error;
    assert_true(script_parse(&script, lines, "script", &error));
    Scene scene = fixture_scene(fixture);
    Input input;
    for (ScriptCursor at = {&script}; script_next(&at, &input);) {
        Events events;
        fixture->before = fixture->world;
        world_step(&fixture->stage, &fixture->tuning, fixture->physics, &fixture->world, &input,
                   &events);
        view_tick(fixture->view, &scene, &events);
    }
    script_free(&script);
    free(lines);
}

const Canvas *fixture_draw(ViewFixture *fixture) {
    Scene scene = fixture_scene(fixture);
    view_draw(fixture->view, &fixture->canvas, &scene, 1);
    return &fixture->canvas;
}

Point fixture_feet(const ViewFixture *fixture) {
    return view_project(fixture->view, fixture->world.heroes[0].at, fixture->world.heroes[0].depth);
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

Rect round_hero(const ViewFixture *fixture) {
    Point feet = fixture_feet(fixture);
    return (Rect){feet.x - 30, feet.y - 40, 60, 44};
}

Rect patch_at(const ViewFixture *fixture, Vec at, double depth) {
    Point centre = view_project(fixture->view, at, depth);
    return (Rect){centre.x - 2, centre.y - 2, 4, 4};
}
