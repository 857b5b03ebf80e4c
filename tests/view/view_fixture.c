#include "view_fixture.h"

#include "rowhopper/assets/manifest.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/replay/script.h"
#include "support/scratch.h"

#include <string.h>

Assets *shipped_assets(void) {
    Error error;
    Assets *assets = assets_load(SOURCE_DIR "/data/manifest.ini", &error);
    if (!assets) {
        fail_msg("%s", error_text(&error).text);
    }
    return assets;
}

static bool has_same_terrain(const ManifestSection *a, const ManifestSection *b) {
    static const char *const KEYS[] = {"terrain", "tops", "sides", "relief", "haze", "shadow"};
    bool is_same = strcmp(a->kind, b->kind) == 0;
    for (int i = 0; is_same && i < COUNT_OF(KEYS); i++) {
        const char *first = manifest_text(a, KEYS[i]), *second = manifest_text(b, KEYS[i]);
        is_same = first && second ? strcmp(first, second) == 0 : first == second;
    }
    return is_same;
}

static const char *theme_at(int index, bool each_terrain_once) {
    static Manifest manifest; // It is kept, since the names are in it.
    Error error;
    if (!manifest.sections && !manifest_read(&manifest, SOURCE_DIR "/data/manifest.ini", &error)) {
        fail_msg("%s", error_text(&error).text);
    }
    int count = 0;
    for (int i = 0; i < manifest.section_count; i++) {
        bool counts = strcmp(manifest.sections[i].kind, "theme") == 0;
        for (int earlier = 0; counts && each_terrain_once && earlier < i; earlier++) {
            counts = !has_same_terrain(&manifest.sections[i], &manifest.sections[earlier]);
        }
        if (counts && count++ == index) {
            return manifest.sections[i].name;
        }
    }
    assert_true(count > 0);
    return NULL;
}

const char *shipped_theme(int index) {
    return theme_at(index, false);
}

const char *shipped_terrain(int index) {
    return theme_at(index, true);
}

ViewFixture *fixture_open(const char *level_text) {
    return fixture_open_file(scratch_write("level", level_text).text, NULL);
}

ViewFixture *fixture_open_file(const char *path, const char *solid) {
    ViewFixture *fixture = memory_new(1, sizeof *fixture);
    Report report = {0};
    if (!stage_load(&fixture->stage, &fixture->level, path,
                    (StageOptions){.solid = solid, .exit_optional = true}, &report)) {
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

static Image *area_of(const Canvas *canvas, Rect area) {
    assert_true(rect_is_inside(area, canvas->clip));
    Canvas part = canvas_clipped(canvas, area);
    return canvas_read(&part);
}

uint32_t colour_at(const Canvas *canvas, int x, int y) {
    Image *image = area_of(canvas, (Rect){x, y, 1, 1});
    uint32_t colour = image_pixel(image, 0, 0) & 0xffffff;
    image_free(image);
    return colour;
}

int count_of_colour(const Canvas *canvas, Rect area, uint32_t colour) {
    Image *image = area_of(canvas, area);
    int count = 0;
    for (int i = 0; i < area.width * area.height; i++) {
        count += (image_line(image, 0)[i] & 0xffffff) == colour;
    }
    image_free(image);
    return count;
}

int channel_gap(uint32_t a, uint32_t b) {
    int gap = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        gap = most(gap, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    }
    return gap;
}

int count_apart(const Canvas *a, Rect area, const Canvas *b, Point at, int slack) {
    Image *first = area_of(a, area),
          *second = area_of(b, (Rect){at.x, at.y, area.width, area.height});
    int count = 0;
    for (int i = 0; i < area.width * area.height; i++) {
        count += channel_gap(image_line(first, 0)[i], image_line(second, 0)[i]) > slack;
    }
    image_free(first);
    image_free(second);
    return count;
}

int count_different(const Canvas *a, const Canvas *b, Rect area) {
    return count_apart(a, area, b, rect_corner(area), 0);
}

Colour mean_colour(const Canvas *canvas, Rect area) {
    Image *image = area_of(canvas, area);
    Colour mean = image_mean(image, image_rect(image));
    image_free(image);
    return mean;
}

double mean_brightness(const Canvas *canvas, Rect area) {
    Colour colour = mean_colour(canvas, area);
    return 0.299 * (colour >> 16 & 0xff) + 0.587 * (colour >> 8 & 0xff) + 0.114 * (colour & 0xff);
}

Canvas canvas_showing(Image *image, Colour background) {
    Canvas canvas = canvas_new(image->width, image->height);
    canvas_clear(&canvas, background);
    image_draw(&canvas, image, canvas.clip, canvas.clip, (Ink){0});
    image_free(image);
    return canvas;
}

Canvas copy_of(const Canvas *canvas) {
    return canvas_showing(canvas_read(canvas), 0);
}

Rect round_hero(const ViewFixture *fixture) {
    Point feet = fixture_feet(fixture);
    return (Rect){feet.x - 30, feet.y - 40, 60, 44};
}

Rect patch_at(const ViewFixture *fixture, Vec at, double depth) {
    Point centre = view_project(fixture->view, at, depth);
    return (Rect){centre.x - 2, centre.y - 2, 4, 4};
}

Vec centre_of_ink(const Canvas *canvas, int *count) {
    Vec sum = {0};
    *count = 0;
    for (int i = 0; i < canvas->clip.width * canvas->clip.height; i++) {
        int x = i % canvas->clip.width, y = i / canvas->clip.width;
        if (colour_at(canvas, x, y)) {
            sum = vec_add(sum, vec(x + 0.5, y + 0.5));
            ++*count;
        }
    }
    return vec_scale(sum, 1.0 / *count);
}
