// Generated levels whose answers are known. ROWHOPPER_SOAK makes the sample much larger.
#include "generated_levels.h"
#include "rowhopper/solver/assess.h"
#include "support/test.h"

enum { LONGEST_RUN = 600 };

static int sample_size(int usual, int large) {
    return getenv("ROWHOPPER_SOAK") ? large : usual;
}

static Assessment traps_of(const GeneratedLevel *level) {
    Tuning tuning = tuning_defaults();
    Assessment found = assess(&(AssessDef){{&level->stage, &tuning}, .skips_timing = true});
    if (!found.has_way) {
        fail_msg("no way through:\n%s", level->sketch);
    }
    return found;
}

TEST(planted_traps_are_found_where_they_are) {
    int count = sample_size(5, 100), missed = 0;
    for (int seed = 0; seed < count; seed++) {
        GeneratedLevel level = generate_trap(seed, (Plant)(seed % PLANT_COUNT), false);
        Assessment found = traps_of(&level);
        for (int i = 0; i < found.trap_count; i++) {
            Vec at = found.traps[i].spot.at;
            if (!box_overlaps(box_grown(level.site, 0, 0.5), box_spanning(at, at)) ||
                !found.traps[i].retry_helps) {
                fail_msg("seed %d: a wrong trap at %.1f,%.1f:\n%s", seed, at.x, at.y, level.sketch);
            }
        }
        if (found.trap_count != 1) {
            print_message("# seed %d has %d traps\n", seed, found.trap_count);
        }
        missed += found.trap_count == 0;
        assessment_free(&found);
        generated_level_free(&level);
    }
    print_message("# found %d of %d\n", count - missed, count);
    assert_true(20 * missed <= count);
}

TEST(no_sound_level_is_called_trapped) {
    for (int seed = 0; seed < sample_size(5, 100); seed++) {
        GeneratedLevel level = generate_trap(seed, (Plant)(seed % PLANT_COUNT), true);
        Assessment found = traps_of(&level);
        if (found.trap_count > 0) {
            fail_msg("seed %d: a trap at %.1f,%.1f:\n%s", seed, found.traps[0].spot.at.x,
                     found.traps[0].spot.at.y, level.sketch);
        }
        assessment_free(&found);
        generated_level_free(&level);
    }
}

// Counts the lengths of run-up after which a held jump gets him to the exit.
static int brute_force_window(const GeneratedLevel *level, const Tuning *tuning) {
    Physics *physics = world_physics_new(&level->stage);
    World running;
    world_init(&running, &level->stage);
    Input run = {0, level->way * FULL_TILT}, jump = {BUTTON_JUMP, run.tilt};
    Events events;
    int window = 0;
    for (; running.deaths == 0;
         world_step(&level->stage, tuning, physics, &running, &run, &events)) {
        World world = running;
        while (!world.finished && world.deaths == 0 && world.tick < LONGEST_RUN) {
            world_step(&level->stage, tuning, physics, &world, &jump, &events);
        }
        window += world.finished;
    }
    physics_free(physics);
    return window;
}

TEST(windows_agree_with_brute_force) {
    Tuning tuning = tuning_defaults();
    int count = sample_size(5, 80), exact = 0;
    for (int seed = 0; seed < count; seed++) {
        GeneratedLevel level = generate_gap(seed);
        int window = brute_force_window(&level, &tuning);
        Assessment found = assess(&(AssessDef){{&level.stage, &tuning}, .skips_traps = true});
        assert_int_equal(found.section_count, 1);
        Section section = found.sections[0];
        if (abs(section.window_ticks - window) > 3) {
            fail_msg("seed %d: %d ticks, not %d:\n%s", seed, section.window_ticks, window,
                     level.sketch);
        }
        exact += section.window_ticks == window;
        assert_between(section.tightest.at.x, level.site.left - 6, level.site.right + 6);
        assert_int_equal(section.tightest.row, level.stage.start_row);
        assessment_free(&found);
        generated_level_free(&level);
    }
    print_message("# %d of %d are exact\n", exact, count);
}

RUN_TESTS(CASE(planted_traps_are_found_where_they_are), CASE(no_sound_level_is_called_trapped),
          CASE(windows_agree_with_brute_force))
