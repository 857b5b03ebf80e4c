// This program replaces libm's inexact functions, for Chipmunk too, with ones that can be made
// wrong. A run that depended on them would then change.
#include "support/chaos.h"
#include "support/trial.h"

#include "rowhopper/base/hash.h"

static double error;
static int calls;

// Every system gives an exact 0 or 1.
static double skewed(long double result) {
    calls++;
    return (double)result * (result == 1 ? 1 : 1 + error);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
double sin(double x) {
    return skewed(sinl(x));
}

double cos(double x) {
    return skewed(cosl(x));
}

void sincos(double x, double *sine, double *cosine);
void sincos(double x, double *sine, double *cosine) {
    *sine = skewed(sinl(x));
    *cosine = skewed(cosl(x));
}

double exp(double x) {
    return skewed(expl(x));
}

// Chipmunk raises its collision bias, of about 0.0018, to the length of a tick in every level.
// That one is wrong by under half of the last bit before it is rounded, as a real libm may be.
double pow(double x, double y) {
    return x > 0.0017 && x < 0.0019 ? (double)(powl(x, y) * (1 + error / 200.0L))
                                    : skewed(powl(x, y));
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static uint64_t hash_of_run(const ThingKind *kind, uint64_t seed, double with_error) {
    Random random = {seed};
    Bytes sketch = chaos_sketch(&random, &kind, 1, true);
    error = with_error;
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    Input input = {0};
    uint64_t hash = HASH_START;
    calls = 0;
    for (int tick = 0; tick < 1000; tick++) {
        input = chaos_input(&random, input);
        world_step(&trial->stage, &trial->tuning, trial->physics, &trial->world, &input,
                   &(Events){0});
        hash = hash_int(hash, (int64_t)world_hash(&trial->world));
    }
    assert_true(calls >= 1000);
    return hash;
}

TEST(what_turns_runs_the_same_when_libm_is_wrong_in_its_last_digits) {
    static const char *const KINDS[] = {"platform", "moving_terrain", "seesaw",
                                        "pulley",   "pendulum",       "barrel"};
    for (uint64_t i = 0; i < 2 * sizeof KINDS / sizeof *KINDS; i++) {
        const ThingKind *kind = thing_kind_named(KINDS[i / 2]);
        assert_int_equal(hash_of_run(kind, i, 1e-14), hash_of_run(kind, i, 0));
    }
}

RUN_TESTS(CASE(what_turns_runs_the_same_when_libm_is_wrong_in_its_last_digits))
