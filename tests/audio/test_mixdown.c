#include "../../src/audio/mixdown.h"
#include "rowhopper/base/vec.h"
#include "support/test.h"

enum { HALF_SECOND = MIX_RATE / 2, PERIOD = 100 };

// Of the left side.
typedef struct {
    double peak, steepest;
    int cycles;
} Shape;

static double hum_at(int index) {
    return sin(2 * M_PI * index / PERIOD);
}

static Clip hum(int16_t *samples) {
    for (int i = 0; i < MIX_RATE; i++) {
        samples[i] = (int16_t)(hum_at(i) * INT16_MAX);
    }
    return (Clip){samples, MIX_RATE};
}

static Mixdown at_full_volume(void) {
    return (Mixdown){.music_gain = {1, 1}, .effects_gain = {1, 1}, .fade = {1, 1}};
}

// Half a second, with a hum that loud as the music.
static Shape run(Mixdown *mixdown, double music) {
    Shape shape = {0};
    float last = 0;
    for (int i = 0; i < HALF_SECOND; i++) {
        float frame[2] = {(float)(music * hum_at(i)), 0};
        mixdown_run(mixdown, frame, 1);
        shape.peak = greater(shape.peak, fabsf(frame[0]));
        shape.steepest = greater(shape.steepest, fabsf(frame[0] - last));
        shape.cycles += last < 0 && frame[0] >= 0;
        last = frame[0];
    }
    return shape;
}

TEST(a_quiet_voice_passes_unchanged_at_the_pitch_asked_for) {
    int16_t samples[MIX_RATE];
    Clip clip = hum(samples);
    Mixdown mixdown = at_full_volume();
    mixdown_start(&mixdown, (Voice){&clip, {0.5, 0.5}, 1.5});
    Shape shape = run(&mixdown, 0);
    assert_near(shape.peak, 0.5, 0.001);
    assert_near(shape.cycles, 1.5 * HALF_SECOND / PERIOD, 3);
}

TEST(every_voice_at_full_scale_and_in_phase_is_turned_down_rather_than_cut_off) {
    int16_t samples[MIX_RATE];
    Clip clips[2 * MAX_VOICES];
    Mixdown mixdown = at_full_volume();
    for (int i = 0; i < 2 * MAX_VOICES; i++) {
        clips[i] = hum(samples);
        mixdown_start(&mixdown, (Voice){&clips[i], {1, 1}, 1});
    }
    Shape shape = run(&mixdown, 1);
    assert_near(shape.peak, MIX_CEILING, 0.0001);
    assert_between(shape.steepest, 0, 1.1 * 2 * M_PI / PERIOD); // still a sine
    run(&mixdown, 0);
    run(&mixdown, 0); // the voices end, and the limiter lets go
    assert_near(run(&mixdown, 0.5).peak, 0.5, 0.001);
}

TEST(one_clip_started_many_times_at_once_is_no_louder) {
    int16_t samples[MIX_RATE];
    Clip clip = hum(samples);
    Mixdown mixdown = at_full_volume();
    for (int i = 0; i < 5; i++) {
        mixdown_start(&mixdown, (Voice){&clip, {0.1, 0.1}, 1});
    }
    assert_near(run(&mixdown, 0).peak, 0.1, 0.001);
}

TEST(the_music_ducks_without_a_click) {
    Mixdown mixdown = at_full_volume();
    mixdown.duck.target = 1;
    assert_between(run(&mixdown, 0.5).steepest, 0, 0.5 * 2 * M_PI / PERIOD);
    assert_between(run(&mixdown, 0.5).peak, 0.2, 0.25);
}

RUN_TESTS(CASE(a_quiet_voice_passes_unchanged_at_the_pitch_asked_for),
          CASE(every_voice_at_full_scale_and_in_phase_is_turned_down_rather_than_cut_off),
          CASE(one_clip_started_many_times_at_once_is_no_louder),
          CASE(the_music_ducks_without_a_click))
