// A level against the same level ten times longer, with ten times the things.
#include "bench.h"

#include "rowhopper/sim/stage_build.h"
#include "rowhopper/view/view.h"

#include <malloc.h>
#include <stdlib.h>

enum { USUAL_STRETCHES = 8, TICKS = 2400, ROUNDS = 7 };

// Forty columns. The front row's floor is clear, so that he can run and jump through it all.
static const char *const STRETCH[] = {
    "[back]",
    "......oooo.................#####........",
    "......####.......PPP.......#####...O....",
    "...........................#####........",
    "..w.......B.....^^^...../#######....h...",
    "########################################",
    "[middle]",
    "............ooo.........................",
    "............===......~~......ooooo......",
    ".....H...........w........J.........C...",
    "#########...############################",
    "[front]",
    "...o...o...o...o...o...o...o...o...o....",
    "........................................",
    "########################################",
};

static Bytes sketch_of(int stretches) {
    Bytes sketch = {0};
    bytes_printf(&sketch, "rowhopper sketch 1\n[things]\nP = platform; path = 0,0 4,2\n"
                          "O = saw; path = 0,0 0,3\n");
    const size_t lines = sizeof STRETCH / sizeof *STRETCH;
    for (size_t line = 0; line < lines; line++) {
        for (int i = 0; i < (STRETCH[line][0] == '[' ? 1 : stretches); i++) {
            bytes_printf(&sketch, "%s", STRETCH[line]);
        }
        bytes_printf(&sketch, "\n");
        if (line == lines - 2) {
            sketch.data[sketch.size - (size_t)stretches * 40] = '@';
        }
    }
    return sketch;
}

typedef struct {
    double load, memory, tick, frame;
} Costs;

static Input input_at(int tick) {
    return (Input){tick % 120 < 30 ? BUTTON_JUMP : 0, FULL_TILT};
}

static double heap_mib(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
}

static void time_play(const Stage *stage, Physics *physics, View *view, Costs *costs) {
    Tuning tuning = tuning_defaults();
    World world, before;
    Events events;
    world_init(&world, stage);
    double start = bench_seconds();
    for (int tick = 0; tick < TICKS; tick++) {
        Input input = input_at(tick);
        world_step(stage, &tuning, physics, &world, &input, &events);
    }
    costs->tick = lesser(costs->tick, (bench_seconds() - start) / TICKS * 1e6);

    Canvas canvas = canvas_new(CANVAS_WIDTH, CANVAS_HEIGHT);
    Scene scene = scene_of(stage, &tuning, &before, &world);
    world_init(&world, stage);
    start = bench_seconds();
    for (int tick = 0; tick < TICKS; tick++) {
        before = world;
        Input input = input_at(tick);
        world_step(stage, &tuning, physics, &world, &input, &events);
        view_tick(view, &scene, &events);
        if (tick % 2) {
            view_draw(view, &canvas, &scene, 1);
            canvas_show(&canvas, (Rect){0});
        }
    }
    costs->frame = lesser(costs->frame, (bench_seconds() - start) / (TICKS / 2.0) * 1e3);
    canvas_free(&canvas);
}

// Keeps the best time of each kind.
static void measure(Assets *assets, int stretches, Costs *costs) {
    Bytes sketch = sketch_of(stretches);
    Level level;
    Stage stage;
    Report report = {0};
    Error error;
    double heap = heap_mib(), start = bench_seconds();
    bool built = level_parse(&level, sketch.data, sketch.size, "scale.txt", &report) &&
                 stage_build(&stage, &level, (StageOptions){.exit_optional = true}, &report);
    bench_require(built, report_first_error(&report));
    Physics *physics = world_physics_new(&stage);
    // Before the view, whose cost is the theme's and would flatter the ratios.
    costs->load = lesser(costs->load, (bench_seconds() - start) * 1e3);
    costs->memory = heap_mib() - heap;

    View *view = view_new(assets, &level, &stage, &error);
    bench_require(view, &error);
    time_play(&stage, physics, view, costs);
    view_free(view);
    physics_free(physics);
    stage_free(&stage);
    level_free(&level);
    report_free(&report);
    free(sketch.data);
}

int main(void) {
    Error error;
    Assets *assets = assets_load(SOURCE_DIR "/data/manifest.ini", &error);
    bench_require(assets, &error);
    Costs usual = {INFINITY, 0, INFINITY, INFINITY}, tenfold = usual;
    for (int round = 0; round < ROUNDS; round++) {
        measure(assets, USUAL_STRETCHES, &usual);
        measure(assets, 10 * USUAL_STRETCHES, &tenfold);
    }
    bench_print_ratio("tick", tenfold.tick, usual.tick, "us", 1.2);
    bench_print_ratio("frame", tenfold.frame, usual.frame, "ms", 1.2);
    bench_print_ratio("load", tenfold.load, usual.load, "ms", 12);
    bench_print_ratio("memory", tenfold.memory, usual.memory, "MiB", 12);
    assets_free(assets);
    return 0;
}
