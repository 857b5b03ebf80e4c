#include "rowhopper/base/hash.h"
#include "support/chaos.h"
#include "support/trial.h"

enum { TICKS = 1500, SNAPSHOTS = 10, LEVELS = 12 };

typedef struct {
    Input inputs[TICKS];
    uint64_t hashes[TICKS];
    World snapshots[SNAPSHOTS];
} History;

static Trial *live_through(uint64_t seed, History *history) {
    Random random = {seed};
    Bytes sketch = chaos_sketch(&random);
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
        history->hashes[tick] = world_hash(&trial->world);
    }
    return trial;
}

static void assert_continues(const Trial *trial, Physics *physics, const History *history,
                             int from) {
    World world = history->snapshots[from];
    Events events;
    for (int tick = world.tick, end = tick + 400; tick < end && tick < TICKS; tick++) {
        world_step(&trial->stage, &trial->tuning, physics, &world, &history->inputs[tick], &events);
        assert_int_equal(world_hash(&world), history->hashes[tick]);
    }
}

TEST(a_restored_world_continues_bit_for_bit_in_the_same_space_and_in_a_fresh_one) {
    static History history;
    for (int seed = 1; seed <= LEVELS; seed++) {
        Trial *trial = live_through((uint64_t)seed, &history);
        for (int i = SNAPSHOTS - 1; i >= 0; i--) {
            Physics *fresh = world_physics_new(&trial->stage);
            assert_continues(trial, trial->physics, &history, i);
            assert_continues(trial, fresh, &history, i);
            physics_free(fresh);
        }
    }
}

// CI runs this under gcc and clang, at -O0 and -O2. If a change to the simulation is meant, raise
// SIM_VERSION, put the new hash here, and re-record the proofs.
TEST(the_simulation_is_the_one_that_its_version_names) {
    static History history;
    uint64_t hash = HASH_START;
    for (int seed = 1; seed <= LEVELS; seed++) {
        live_through((uint64_t)seed, &history);
        hash = hash_int(hash, (int64_t)history.hashes[TICKS - 1]);
    }
    assert_int_equal(SIM_VERSION, 2);
    assert_int_equal(hash, UINT64_C(0xfda7a8009ee4130c));
}

RUN_TESTS(CASE(a_restored_world_continues_bit_for_bit_in_the_same_space_and_in_a_fresh_one),
          CASE(the_simulation_is_the_one_that_its_version_names))
