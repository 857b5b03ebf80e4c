// Endless runs played by search. With ROWHOPPER_SOAK set they are of full length.
#include "rowhopper/sim/tick.h"
#include "support/pilot.h"
#include "support/test.h"

#include <time.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static int sized(int usual, int soaking) {
    return getenv("ROWHOPPER_SOAK") ? soaking : usual;
}

// 0 where the allocator does not tell.
static double bytes_in_use(void) {
#ifdef __GLIBC__
    struct mallinfo2 use = mallinfo2();
    return (double)(use.uordblks + use.hblkhd);
#else
    return 0;
#endif
}

TEST(a_search_survives_on_every_seed) {
    ChunkSet chunk_set = chunk_set_of(SHIPPED_CHUNKS);
    Tuning tuning = tuning_defaults();
    Pilot pilot = {0};
    Course course;
    int seeds = sized(2, 20), tiles = sized(3000, 10000);
    for (int seed = 1; seed <= seeds; seed++) {
        course_init(&course, &chunk_set, &tuning, seed);
        for (Events events; course.distance < tiles;) {
            course_step(&course, pilot_input(&pilot, &course), &events);
            assert_false(course_is_over(&course));
        }
    }
    print_message("# %d tiles on each of %d seeds\n", tiles, seeds);
    pilot_free(&pilot);
    chunk_set_free(&chunk_set);
}

typedef struct {
    double most_bytes, seconds;
    int seams;
    double stride_error; // the worst at a seam, measured from the start of the run
} Stretch;

static Stretch run_stretch(Course *course, ScriptCursor *cursor, int ticks) {
    Stretch stretch = {0};
    const PlacedChunk *live = &course->placed[PLACED_LIVE];
    clock_t started = clock();
    Events events;
    for (Input input; ticks > 0 && script_next(cursor, &input); ticks--) {
        double stride = live->speed * TICK_SECONDS, from = course_pose(course).at.x;
        course_step(course, input, &events);
        assert_between(live->world.heroes[0].at.x, 0, live->chunk->stage.terrain.width);
        assert_int_equal(course->distance, (int)course_pose(course).at.x);
        if (course->shifted) {
            stretch.seams++;
            stretch.stride_error =
                greater(stretch.stride_error, fabs(course_pose(course).at.x - from - stride));
            stretch.most_bytes = greater(stretch.most_bytes, bytes_in_use());
        }
    }
    stretch.seconds = (double)(clock() - started) / CLOCKS_PER_SEC;
    return stretch;
}

static Script find_run(const ChunkSet *chunk_set, const Tuning *tuning, int ticks) {
    Pilot pilot = {0};
    Script script = {0};
    Course course;
    course_init(&course, chunk_set, tuning, 0);
    for (Events events; script.ticks < ticks;) {
        Input input = pilot_input(&pilot, &course);
        script_add(&script, input, 1);
        course_step(&course, input, &events);
    }
    pilot_free(&pilot);
    return script;
}

// The stretches are compared from the third minute, when he has all but reached top speed.
TEST(a_long_run_ends_as_light_and_as_exact_as_it_began) {
    enum { MINUTE = 60 * TICKS_PER_SECOND, STRETCH = 2 * MINUTE, SPACE_BYTES = 200000 };
    int minutes = sized(8, 60);
    ChunkSet chunk_set = chunk_set_of(SHIPPED_CHUNKS);
    Tuning tuning = tuning_defaults();
    Script script = find_run(&chunk_set, &tuning, minutes * MINUTE);
    ScriptCursor cursor = {&script};
    Course course;
    course_init(&course, &chunk_set, &tuning, 0);
    run_stretch(&course, &cursor, STRETCH);
    Stretch early = run_stretch(&course, &cursor, STRETCH);
    run_stretch(&course, &cursor, minutes * MINUTE - 3 * STRETCH);
    Stretch late = run_stretch(&course, &cursor, STRETCH);
    assert_int_equal(course.tick, minutes * MINUTE);
    assert_between(late.most_bytes, 0, early.most_bytes + SPACE_BYTES);
    assert_true(early.seams > 10 && late.seams > 10);
    assert_between(early.stride_error, 0, 1e-9);
    assert_between(late.stride_error, 0, 1e-9);
    print_message("# after %d minutes and %d tiles: tick cost x%.2f, memory x%.3f\n", minutes,
                  course.distance, late.seconds / early.seconds,
                  late.most_bytes / greater(early.most_bytes, 1));
    script_free(&script);
    chunk_set_free(&chunk_set);
}

RUN_TESTS(CASE(a_search_survives_on_every_seed),
          CASE(a_long_run_ends_as_light_and_as_exact_as_it_began))
