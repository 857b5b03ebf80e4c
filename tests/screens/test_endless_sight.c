// The real camera, without its widening, over every chunk at the fastest that it can appear.
#include "app_driver.h"

#include "rowhopper/sim/look.h"
#include "rowhopper/sim/tick.h"
#include "support/pilot.h"

enum { WARNING_TICKS = TICKS_PER_SECOND * 7 / 10 };
// In tiles. The other rows are drawn half a tile aside and a tile up or down.
static const Vec HALF_PICTURE = {CANVAS_WIDTH / 32.0 - 0.5, CANVAS_HEIGHT / 32.0 - 1};
// What is further above or below him than this as he passes is not in his way.
static const double IN_HIS_WAY = 3;

// One tick, measured from the start of the run.
typedef struct {
    Vec camera;
    int passed;
    World live, ahead;
} Moment;

typedef struct {
    const Course *course;
    Box reached; // by him in the last tick, measured in the live chunk
    Box seen;    // WARNING_TICKS earlier, in the same measure
    int checked;
} Watcher;

static void assert_was_seen(Watcher *watcher, Box now, Box then, const char *what) {
    Box reached = watcher->reached;
    if (now.left <= reached.left || now.left > reached.right || now.bottom > reached.top ||
        now.top < reached.bottom) {
        return;
    }
    watcher->checked++;
    if (!box_overlaps(then, watcher->seen)) {
        fail_msg("%s: the %s at %g,%g comes into view too late",
                 watcher->course->placed[PLACED_LIVE].chunk->level.origin.file, what, now.left,
                 now.top);
    }
}

static void watch_tick(Watcher *watcher, const Moment *then) {
    const PlacedChunk *placed = &watcher->course->placed[PLACED_LIVE];
    const Stage *stage = &placed->chunk->stage;
    Vec camera = vec(then->camera.x - watcher->course->passed, then->camera.y);
    watcher->seen = box_grown(box_spanning(camera, camera), HALF_PICTURE.x, HALF_PICTURE.y);
    // A tile ahead of his feet, and a span that a thing coming at him cannot slip through.
    Vec feet = placed->world.heroes[0].at;
    watcher->reached = (Box){feet.x + 0.5, feet.y - IN_HIS_WAY, feet.x + 1, feet.y + IN_HIS_WAY};
    for (int i = 0; i < stage->terrain.edge_count; i++) {
        Box edge = box_spanning(stage->terrain.edges[i].a, stage->terrain.edges[i].b);
        assert_was_seen(watcher, edge, edge, "edge");
    }
    for (int i = 0; i < stage->terrain.spike_count; i++) {
        Box spikes = stage->terrain.spikes[i].box;
        assert_was_seen(watcher, spikes, spikes, "run of spikes");
    }
    const World *earlier = then->passed == watcher->course->passed ? &then->live : &then->ahead;
    for (int i = 0; i < stage->thing_count; i++) {
        if (stage->things[i].kind != thing_kind_named("coin")) {
            assert_was_seen(watcher, thing_look(stage, &placed->world, i).box,
                            thing_look(stage, earlier, i).box, stage->things[i].kind->name);
        }
    }
}

// It is run twice over, so that the camera comes to the second at full pace.
static int watch_chunk(PlayScene *scene, const ChunkSet *chunk_set, Moment *moments) {
    const Chunk *chunk = chunk_set->chunks[0];
    Tuning tuning = tuning_defaults();
    Run run;
    run_open(&run, (Playfield){.chunk_set = chunk_set});
    run_start(&run, &tuning, 0);
    const Course *course = &run.course;
    view_cut(scene->view);
    Pilot pilot = {0};
    Watcher watcher = {course};
    for (Events events; course->passed < 2 * chunk->stage.terrain.width;) {
        run_step(&run, (Input[MAX_HEROES]){pilot_input(&pilot, course)}, &events);
        play_scene_tick(scene, &run, &events, NULL);
        Moment *moment = &moments[course->tick % WARNING_TICKS];
        if (course->passed > 0) {
            watch_tick(&watcher, moment);
        }
        *moment =
            (Moment){vec_add(view_centre(scene->view), vec(course->passed, 0)), course->passed,
                     course->placed[PLACED_LIVE].world, course->placed[PLACED_AHEAD].world};
    }
    pilot_free(&pilot);
    run_close(&run);
    return watcher.checked;
}

TEST(every_obstacle_is_on_screen_for_seven_tenths_of_a_second_before_he_reaches_it) {
    App *app = open_app("watcher");
    Report report = {0};
    PlayScene *scene = play_scene_load(app->assets, (PlaySource){0}, NULL, &report);
    assert_int_equal(report.count, 0);
    view_set_options(scene->view, (ViewOptions){.widening = false});
    Moment *moments = calloc(WARNING_TICKS, sizeof *moments);
    for (int i = 0; i < scene->chunk_set.count; i++) {
        Chunk *chunk = scene->chunk_set.chunks[i];
        chunk->speeds.slowest = chunk->speeds.fastest;
        ChunkSet alone = {&chunk, 1, scene->chunk_set.spaces};
        int checked = watch_chunk(scene, &alone, moments);
        assert_true(checked > 0 || chunk->tier == OPENING_TIER);
    }
    free(moments);
    play_scene_free(scene);
    app_close(app);
}

RUN_TESTS(CASE(every_obstacle_is_on_screen_for_seven_tenths_of_a_second_before_he_reaches_it))
