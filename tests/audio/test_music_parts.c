#include "../../src/audio/mixdown.h"
#include "../../src/audio/music_parts.h"
#include "rowhopper/base/vec.h"
#include "support/scratch.h"
#include "support/test.h"

#define DATA SOURCE_DIR "/data/"
#define PART(name, file) "[music " name "]\npart_of = piece\nfile = " file "\n"

// An awkward size, so that the end of a piece falls inside a buffer.
enum { FRAMES = 509, BUFFERS_A_SECOND = MIX_RATE / FRAMES };

typedef struct {
    float samples[2 * FRAMES];
} Stretch;

static MusicParts *open_at(const char *path, const char *name, Error *error) {
    Manifest manifest;
    assert_true(manifest_read(&manifest, path, error));
    MusicParts *parts = music_parts_open(&manifest, manifest_find(&manifest, "music", name), error);
    manifest_free(&manifest);
    return parts;
}

static MusicParts *shipped(const char *name) {
    MusicParts *parts = open_at(DATA "manifest.ini", name, &(Error){0});
    assert_non_null(parts);
    return parts;
}

static Stretch next_of(MusicParts *parts) {
    Stretch stretch = {0};
    music_parts_play(parts, stretch.samples, FRAMES);
    return stretch;
}

// Every sample is checked against the two parts, each played alone from the start.
static void check_hops(const char *first, const char *second) {
    const char *names[2] = {first, second};
    MusicParts *alone[2] = {shipped(first), shipped(second)}, *hopper = shipped(first);
    int row = 0;
    double share = 0;
    for (int buffer = 1; buffer < 104 * BUFFERS_A_SECOND; buffer++) { // past the end of the loop
        if (buffer % 600 == 0 || buffer % 1800 == 10) {               // some hops turn back early
            row = !row;
            assert_true(music_parts_choose(hopper, names[row]));
        }
        Stretch heard = next_of(hopper), a = next_of(alone[0]), b = next_of(alone[1]);
        double worst = 0;
        for (int i = 0; i < 2 * FRAMES; i++) {
            share = approach(share, row, i % 2 ? 0 : 1 / (PART_FADE_SECONDS * MIX_RATE));
            double wanted =
                a.samples[i] * cos(share * M_PI / 2) + b.samples[i] * sin(share * M_PI / 2);
            worst = greater(worst, fabs(heard.samples[i] - wanted));
        }
        assert_near(worst, 0, 0.0001);
    }
    music_parts_free(alone[0]);
    music_parts_free(alone[1]);
    music_parts_free(hopper);
}

TEST(a_hop_fades_across_at_the_same_sample) {
    check_hops("garden_spring", "garden_autumn");
    check_hops("garden_2_winter", "garden_2_autumn");
}

TEST(a_part_of_another_piece_cannot_be_chosen) {
    MusicParts *parts = shipped("garden_winter");
    assert_false(music_parts_choose(parts, "garden_2_winter"));
    assert_false(music_parts_choose(parts, "title"));
    music_parts_free(parts);
}

// A sound will do as a part, and is short and mono.
TEST(a_mono_part_is_heard_on_both_sides_and_loops) {
    Path manifest = scratch_write("mono.ini", PART("a", DATA "sounds/spring.ogg"));
    MusicParts *parts = open_at(manifest.text, "a", &(Error){0});
    double late_peak = 0;
    for (int buffer = 0; buffer < 2 * BUFFERS_A_SECOND; buffer++) {
        Stretch heard = next_of(parts);
        assert_near(heard.samples[0], heard.samples[1], 0);
        late_peak = buffer < BUFFERS_A_SECOND ? 0 : greater(late_peak, heard.samples[0]);
    }
    assert_true(late_peak > 0.05);
    music_parts_free(parts);
}

static void assert_refused(const char *manifest, const char *words) {
    Error error;
    assert_null(open_at(scratch_write("bad.ini", manifest).text, "a", &error));
    assert_contains(error_text(&error).text, words);
}

TEST(parts_that_are_unequal_damaged_or_missing_are_refused) {
    scratch_write("torn.ogg", "OggS, and then nothing of use");
    scratch_write("empty.ogg", "");
    assert_refused(PART("a", DATA "music/title.ogg") PART("b", DATA "music/mine.ogg"),
                   "[music b] file: make it exactly as long");
    assert_refused(PART("a", DATA "music/title.ogg") PART("b", "torn.ogg"), "must be Ogg Vorbis");
    assert_refused(PART("a", "empty.ogg"), "must be Ogg Vorbis");
    assert_refused(PART("a", "gone.ogg"), "gone.ogg");
}

RUN_TESTS(CASE(a_hop_fades_across_at_the_same_sample),
          CASE(a_part_of_another_piece_cannot_be_chosen),
          CASE(a_mono_part_is_heard_on_both_sides_and_loops),
          CASE(parts_that_are_unequal_damaged_or_missing_are_refused))
