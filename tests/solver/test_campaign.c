// Holds every level in levels/campaign to what the campaign promises.
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"
#include "rowhopper/replay/playback.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/sim/tick.h"

#include "support/test.h"

#include <stdio.h>

enum { GEMS = 3, LAST_BEFORE_BOSS = 6, BOSS_NUMBER = 7 };
enum { LEAST_SECONDS = 30, LONG_SECONDS = 50, BOSS_SECONDS = 40, FIRST_LONG_WORLD = 4 };

// From a name such as "2-7-the-borer".
typedef struct {
    int world, number;
} LevelNumber;

static LevelNumber number_of(const char *name) {
    char *rest = NULL;
    LevelNumber level = {(int)strtol(name, &rest, 10)};
    level.number = *rest == '-' ? (int)strtol(rest + 1, &rest, 10) : 0;
    if (level.world < 1 || level.number < 1 || *rest != '-') {
        fail_msg("%s is not named WORLD-NUMBER-title", name);
    }
    return level;
}

static int shortest_proof(const char *name) {
    LevelNumber level = number_of(name);
    bool is_long = level.number == LAST_BEFORE_BOSS || level.world >= FIRST_LONG_WORLD;
    return ticks_in(level.number == BOSS_NUMBER ? BOSS_SECONDS
                    : is_long                   ? LONG_SECONDS
                                                : LEAST_SECONDS);
}

static void load_without_a_warning(const char *path, Stage *stage) {
    Level level;
    Report report = {0};
    stage_load(stage, &level, path, (StageOptions){.thorough = true}, &report);
    if (report.count > 0) {
        fail_msg("%s", error_text(&report.items[0]).text);
    }
    assert_int_equal(strcmp(properties_text(level.properties, "role", ""), "boss") == 0,
                     number_of(path_name(path)).number == BOSS_NUMBER);
    level_free(&level);
}

static void check_proof(const char *name, const Stage *stage, int least_ticks) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/levels/proofs/%s.replay", SOURCE_DIR, name);
    Replay proof;
    Error error;
    if (!replay_read(&proof, path.text, &error)) {
        fail_msg("%s", error_text(&error).text);
    }
    Tuning defaults = tuning_defaults();
    Verdict verdict = replay_verify(&proof, (Playfield){stage});
    if (verdict.sync != SYNC_EXACT || !tuning_same(&proof.setup.tuning, &defaults)) {
        fail_msg("the proof is out of date; run levels/proofs/record %s", name);
    }
    assert_true(verdict.result.finished);
    assert_int_equal(replay_gem_count(verdict.result), stage->gem_count);
    assert_int_equal(verdict.result.deaths, 0);
    assert_in_range(proof.tick_count, least_ticks, REPLAY_MAX_TICKS);
    replay_free(&proof);
}

// He gives up once he has got no further for a while: from then on it only repeats itself.
static bool right_and_jump_finishes(const Stage *stage, int held, int period) {
    enum { PATIENCE = 15 * TICKS_PER_SECOND };
    Tuning tuning = tuning_defaults();
    Physics *physics = world_physics_new(stage);
    World world;
    world_init(&world, stage);
    double furthest = 0;
    for (int tick = 0, end = PATIENCE; tick < end && !world.finished; tick++) {
        Input input = {tick % period < held ? BUTTON_JUMP : 0, FULL_TILT};
        Events events;
        world_step(stage, &tuning, physics, &world, &input, &events);
        if (world.heroes[0].at.x > furthest + 1) {
            furthest = world.heroes[0].at.x;
            end = tick + PATIENCE;
        }
    }
    physics_free(physics);
    return world.finished;
}

static double property_of(const Thing *thing, const char *key) {
    return param_get(params_find(thing->kind->properties, key), thing->values);
}

static void check_that_rides_come_back(const Stage *stage) {
    for (const Thing *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
        if (thing->kind == thing_kind_named("cart") && thing->route.count > 0 &&
            property_of(thing, "starts") != 0 && property_of(thing, "returns") == 0) {
            fail_msg("missing the cart at x = %g strands him; set its \"returns\"", thing->at.x);
        }
    }
}

static void check_level(void **state) {
    static const int RHYTHMS[][2] = {{0, 1}, {6, 12}, {12, 36}, {45, 60}, {60, 90}, {50, 150}};
    const char *path = *state;
    Stage stage;
    load_without_a_warning(path, &stage);
    assert_int_equal(stage.gem_count, GEMS);
    check_that_rides_come_back(&stage);
    check_proof(path_stem(path).text, &stage, shortest_proof(path_name(path)));
    for (int i = 0; i < COUNT_OF(RHYTHMS); i++) {
        if (right_and_jump_finishes(&stage, RHYTHMS[i][0], RHYTHMS[i][1])) {
            fail_msg("holding right, with jump for %d ticks in every %d, finishes it",
                     RHYTHMS[i][0], RHYTHMS[i][1]);
        }
    }
    stage_free(&stage);
}

// A world has six levels and then its boss.
static bool may_follow(LevelNumber last, LevelNumber next) {
    if (next.world != last.world) {
        return next.world == last.world + 1 && next.number == 1 && last.number >= BOSS_NUMBER;
    }
    return next.number == last.number + 1;
}

TEST(the_levels_are_numbered_without_gaps) {
    PathList levels = folder_list(SOURCE_DIR "/levels/campaign", ".tmx");
    LevelNumber last = {0, BOSS_NUMBER};
    for (int i = 0; i < levels.count; i++) {
        LevelNumber next = number_of(path_name(levels.paths[i].text));
        if (!may_follow(last, next)) {
            fail_msg("%d-%d comes after %d-%d", next.world, next.number, last.world, last.number);
        }
        last = next;
    }
    assert_true(last.world >= 5 && may_follow(last, (LevelNumber){last.world + 1, 1}));
    free(levels.paths);
}

// He keeps mostly to the right, and holds a new handful of buttons five times a second.
static void assert_romp_is_harmless(const Stage *stage, Random *random) {
    enum { TICKS = 180 * TICKS_PER_SECOND, HOLD = TICKS_PER_SECOND / 5 };
    static const Button BUTTONS[] = {BUTTON_JUMP,  BUTTON_DASH,   BUTTON_BACK, BUTTON_FRONT,
                                     BUTTON_SLIDE, BUTTON_ATTACK, BUTTON_GRAB};
    Tuning tuning = tuning_defaults();
    Physics *physics = world_physics_new(stage);
    World world;
    world_init(&world, stage);
    Input input = {0};
    for (int tick = 0; tick < TICKS && !world.finished; tick++) {
        if (tick % HOLD == 0) {
            input = (Input){.tilt = random_below(random, 5) == 0 ? -FULL_TILT : FULL_TILT};
            for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
                input.buttons |= random_below(random, 4) == 0 ? BUTTONS[i] : 0;
            }
        }
        Events events;
        world_step(stage, &tuning, physics, &world, &input, &events);
        if (world.deaths > 0) {
            fail_msg("he dies at %g,%g", world.heroes[0].at.x, world.heroes[0].at.y);
        }
    }
    physics_free(physics);
    assert_true(world.finished);
}

TEST(the_credits_have_a_proof_and_a_romp_through_them_ends_unharmed) {
    enum { ROMPS = 12 };
    Stage stage;
    Level level;
    Report report = {0};
    assert_true(stage_load(&stage, &level, SOURCE_DIR "/levels/campaign/story/credits.tmx",
                           (StageOptions){.thorough = true}, &report));
    assert_int_equal(report.count, 0);
    check_proof("credits", &stage, ticks_in(LONG_SECONDS));
    Random random = {1};
    for (int i = 0; i < ROMPS; i++) {
        assert_romp_is_harmless(&stage, &random);
    }
    stage_free(&stage);
    level_free(&level);
}

TEST(no_proof_is_left_over) {
    PathList levels = folder_list(SOURCE_DIR "/levels/campaign", ".tmx");
    PathList proofs = folder_list(SOURCE_DIR "/levels/proofs", ".replay");
    assert_int_equal(proofs.count, levels.count + 1); // the credits have one too
    free(levels.paths);
    free(proofs.paths);
}

int main(void) {
    PathList levels = folder_list(SOURCE_DIR "/levels/campaign", ".tmx");
    struct CMUnitTest *tests = memory_new(levels.count + 3, sizeof *tests);
    tests[0] = (struct CMUnitTest)CASE(no_proof_is_left_over);
    tests[1] = (struct CMUnitTest)CASE(the_levels_are_numbered_without_gaps);
    tests[2] =
        (struct CMUnitTest)CASE(the_credits_have_a_proof_and_a_romp_through_them_ends_unharmed);
    for (int i = 0; i < levels.count; i++) {
        char *path = levels.paths[i].text;
        tests[i + 3] = (struct CMUnitTest){path_name(path), check_level, .initial_state = path};
    }
    int failures = _cmocka_run_group_tests("campaign", tests, levels.count + 3, NULL, NULL);
    free(tests);
    free(levels.paths);
    return failures;
}
