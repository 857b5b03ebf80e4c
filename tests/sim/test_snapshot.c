#include "rowhopper/base/file.h"
#include "rowhopper/base/hash.h"
#include "support/chaos.h"
#include "support/chipmunk_build.h"
#include "support/trial.h"

enum { TICKS = 1500, SNAPSHOTS = 10, LEVELS_PER_KIND = 3 };

typedef struct {
    Input inputs[TICKS];
    uint64_t hashes[TICKS];
    World snapshots[SNAPSHOTS];
} History;

static Trial *live_in(Bytes sketch, Random random, History *history) {
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    Input input = {0};
    Events events;
    const int span = TICKS / SNAPSHOTS;
    for (int tick = 0, snapshot_at = 0; tick < TICKS; tick++) {
        snapshot_at = tick % span ? snapshot_at : tick + random_below(&random, span);
        if (tick == snapshot_at) {
            history->snapshots[tick / span] = trial->world;
        }
        history->inputs[tick] = input = chaos_input(&random, input);
        world_step(&trial->stage, &trial->tuning, trial->physics, &trial->world, &input, &events);
        trial->world.finished = false; // An exit must not end the test.
        history->hashes[tick] = world_hash(&trial->world);
    }
    return trial;
}

static Trial *live_through(const ThingKind *kind, int level, History *history) {
    Random random = {hash_text(level, kind->name)};
    Bytes sketch = chaos_sketch(&random, &kind, 1, false);
    return live_in(sketch, random, history);
}

static void assert_continues(const Trial *trial, Physics *physics, const History *history,
                             int from) {
    World world = history->snapshots[from];
    Events events;
    for (int tick = world.tick, end = tick + 400; tick < end && tick < TICKS; tick++) {
        world_step(&trial->stage, &trial->tuning, physics, &world, &history->inputs[tick], &events);
        world.finished = false;
        assert_int_equal(world_hash(&world), history->hashes[tick]);
    }
}

static void assert_restores(const Trial *trial, const History *history) {
    for (int i = SNAPSHOTS - 1; i >= 0; i--) {
        Physics *fresh = world_physics_new(&trial->stage);
        assert_continues(trial, trial->physics, history, i);
        assert_continues(trial, fresh, history, i);
        physics_free(fresh);
    }
}

TEST(a_restored_world_continues_bit_for_bit_in_the_same_space_and_in_a_fresh_one) {
    static History history;
    for (int kind = 0; kind < thing_kind_count(); kind++) {
        assert_restores(live_through(thing_kind(kind), 0, &history), &history);
    }
}

TEST(so_does_one_whose_things_are_linked) {
    static History history;
    for (int first = 0; first < thing_kind_count(); first += 3) {
        Random random = {first};
        const ThingKind *kinds[CHAOS_MAX_KINDS];
        for (int i = 0; i < CHAOS_MAX_KINDS; i++) {
            kinds[i] = thing_kind(i < 3 ? (first + i) % thing_kind_count()
                                        : random_below(&random, thing_kind_count()));
        }
        Bytes sketch = chaos_sketch(&random, kinds, CHAOS_MAX_KINDS, false);
        chaos_add_links(&random, &sketch);
        assert_restores(live_in(sketch, random, &history), &history);
    }
}

static uint64_t hash_runs_with(const ThingKind *kind) {
    static History history;
    uint64_t hash = HASH_START;
    for (int level = 0; level < LEVELS_PER_KIND; level++) {
        live_through(kind, level, &history);
        hash = hash_bytes(hash, history.hashes, sizeof history.hashes);
    }
    return hash;
}

// CI runs this under gcc and clang, at -O0 and -O2. A new kind adds a line to the file, and a new
// property may change its own kind's. If any other line changes, so has the simulation.
TEST(the_simulation_is_the_one_that_its_version_names) {
    skip_if_chipmunk_rounds_differently();
    const char *path = SOURCE_DIR "/tests/sim/simulation.hashes";
    Bytes now = {0}, stored = {0};
    bytes_printf(&now, "version %d\n", SIM_VERSION);
    for (int i = 0; i < thing_kind_count(); i++) {
        bytes_printf(&now, "%016llx %s\n", (unsigned long long)hash_runs_with(thing_kind(i)),
                     thing_kind(i)->name);
    }
    Error error;
    assert_true(!getenv("ROWHOPPER_RENEW") || file_write(path, now.data, now.size, &error));
    assert_true(file_read_text(path, &stored, &error));
    if (strcmp(now.data, stored.data) != 0) {
        print_error("%sThese differ from %s. If that is meant, see docs/architecture.md.\n",
                    now.data, path);
        fail();
    }
    free(now.data);
    free(stored.data);
}

RUN_TESTS(CASE(so_does_one_whose_things_are_linked),
          CASE(a_restored_world_continues_bit_for_bit_in_the_same_space_and_in_a_fresh_one),
          CASE(the_simulation_is_the_one_that_its_version_names))
