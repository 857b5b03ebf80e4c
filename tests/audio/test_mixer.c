#include "rowhopper/sim/events.h"
#include "support/tape.h"

#define DATA SOURCE_DIR "/data/"

typedef struct {
    Manifest manifest;
    Mixer *mixer;
    MixerSettings settings;
} ChunkSet;

static void deck_open(ChunkSet *chunk_set, const char *manifest) {
    Error error;
    assert_true(manifest_read(&chunk_set->manifest, manifest, &error));
    chunk_set->mixer = mixer_new(&chunk_set->manifest);
    chunk_set->settings = (MixerSettings){.music_volume = 1, .effects_volume = 1};
    tape_insert();
}

static void deck_close(ChunkSet *chunk_set) {
    mixer_free(chunk_set->mixer);
    manifest_free(&chunk_set->manifest);
    SDL_Quit();
}

// Long enough for one piece to fade out and the next to fade in.
static void settle(ChunkSet *chunk_set) {
    for (int i = 0; i < 3; i++) {
        mixer_update(chunk_set->mixer, &chunk_set->settings);
        tape_roll(0.45);
    }
}

static Take take_of(ChunkSet *chunk_set, Sound sound) {
    long from = tape_position();
    mixer_play(chunk_set->mixer, sound);
    return tape_between(from, tape_roll(0.7));
}

static void assert_fault(ChunkSet *chunk_set, const char *file, const char *words) {
    Error fault;
    assert_true(mixer_take_fault(chunk_set->mixer, &fault));
    assert_contains(fault.file, file);
    assert_contains(fault.message, words);
}

static void assert_no_fault(ChunkSet *chunk_set) {
    Error fault;
    if (mixer_take_fault(chunk_set->mixer, &fault)) {
        fail_msg("%s", error_text(&fault).text);
    }
}

TEST(a_sound_is_heard_at_its_gain_and_from_its_side) {
    ChunkSet chunk_set;
    deck_open(&chunk_set, DATA "manifest.ini");
    settle(&chunk_set);
    assert_near(tape_next(0.1).peak, 0, 0);
    Take plain = take_of(&chunk_set, (Sound){"coin", .gain = 1});
    assert_between(plain.peak, 0.1, 0.5);
    assert_near(take_of(&chunk_set, (Sound){"coin", .gain = 0.5}).peak, plain.peak / 2, 0.001);
    Take left = take_of(&chunk_set, (Sound){"coin", .gain = 1, .pan = -0.8});
    assert_near(left.level[0] / left.level[1], 3, 0.01);
    chunk_set.settings.effects_volume = 0.5;
    settle(&chunk_set);
    assert_near(take_of(&chunk_set, (Sound){"coin", .gain = 1}).peak, plain.peak / 4, 0.001);
    deck_close(&chunk_set);
}

TEST(every_event_at_once_over_the_music_does_not_clip) {
    ChunkSet chunk_set;
    deck_open(&chunk_set, DATA "manifest.ini");
    chunk_set.settings.music = "endless";
    settle(&chunk_set);
    long from = tape_position();
    for (int i = 0; i < 10 * EVENT_COUNT; i++) {
        mixer_play(chunk_set.mixer, (Sound){EVENT_NAMES[i % EVENT_COUNT], .gain = 1, .pan = 1});
    }
    assert_between(tape_between(from, tape_roll(1)).peak, 0.85, 0.9);
    assert_no_fault(&chunk_set);
    deck_close(&chunk_set);
}

TEST(music_changes_only_once_it_has_faded_and_obeys_its_volume) {
    ChunkSet chunk_set;
    deck_open(&chunk_set, DATA "manifest.ini");
    chunk_set.settings.music = "title";
    settle(&chunk_set);
    assert_between(tape_next(1).level[0], 0.05, 0.25);
    chunk_set.settings.music = "mine";
    mixer_update(chunk_set.mixer, &chunk_set.settings);
    assert_string_equal(mixer_music(chunk_set.mixer), "title");
    tape_roll(0.45);
    assert_near(tape_next(0.1).peak, 0, 0);
    settle(&chunk_set);
    assert_string_equal(mixer_music(chunk_set.mixer), "mine");
    assert_between(tape_next(1).level[0], 0.05, 0.25);
    chunk_set.settings.music_volume = 0;
    settle(&chunk_set);
    assert_near(tape_next(0.1).peak, 0, 0);
    deck_close(&chunk_set);
}

// Any file will do as music, and a short one shows the loop.
TEST(music_loops) {
    ChunkSet chunk_set;
    Path manifest = scratch_write("loop.ini", "[music short]\nfile = " DATA "sounds/spring.ogg\n");
    deck_open(&chunk_set, manifest.text);
    chunk_set.settings.music = "short";
    settle(&chunk_set);
    tape_roll(1);
    assert_true(tape_next(1).peak > 0.1);
    deck_close(&chunk_set);
}

TEST(a_tuned_sound_moves_into_the_key_of_the_music) {
    ChunkSet chunk_set;
    Path manifest =
        scratch_write("keys.ini", "[sound tuned]\nfile = " DATA "sounds/coin.ogg\ntuned = yes\n"
                                  "[sound plain]\nfile = " DATA "sounds/coin.ogg\n"
                                  "[music high]\nfile = " DATA "music/title.ogg\nkey = 12\n");
    deck_open(&chunk_set, manifest.text);
    chunk_set.settings = (MixerSettings){"high", .effects_volume = 1};
    settle(&chunk_set);
    double energies[2];
    for (int tuned = 0; tuned < 2; tuned++) {
        long from = tape_position();
        mixer_play(chunk_set.mixer, (Sound){tuned ? "tuned" : "plain", .gain = 1});
        long to = tape_roll(0.7);
        energies[tuned] = pow(tape_between(from, to).level[0], 2) * (double)(to - from);
    }
    assert_near(energies[1] / energies[0], 0.5, 0.01); // an octave up, it lasts half as long
    deck_close(&chunk_set);
}

TEST(with_no_device_it_says_why_and_carries_on) {
    ChunkSet chunk_set;
    deck_open(&chunk_set, DATA "manifest.ini");
    SDL_setenv("SDL_AUDIODRIVER", "gramophone", 1);
    chunk_set.settings.music = "title";
    mixer_update(chunk_set.mixer, &chunk_set.settings);
    mixer_play(chunk_set.mixer, (Sound){"coin", .gain = 1});
    mixer_update(chunk_set.mixer, &chunk_set.settings);
    assert_contains(mixer_why_silent(chunk_set.mixer), "gramophone");
    assert_null(mixer_music(chunk_set.mixer));
    assert_no_fault(&chunk_set);
    deck_close(&chunk_set);
}

TEST(each_bad_asset_is_named_once_and_the_rest_still_play) {
    scratch_write("torn.ogg", "OggS, and then nothing of use");
    scratch_write("empty.ogg", "");
    Path manifest = scratch_write("bad.ini", "[sound jump]\nfile = torn.ogg\n"
                                             "[sound land]\nfile = gone.ogg\n"
                                             "[sound hop]\nfile = empty.ogg\n"
                                             "[sound gem]\nfile = torn.ogg\ntuned = maybe\n"
                                             "[sound coin]\nfile = " DATA "sounds/coin.ogg\n"
                                             "[music title]\nfile = torn.ogg\n");
    ChunkSet chunk_set;
    deck_open(&chunk_set, manifest.text);
    chunk_set.settings.music = "title";
    settle(&chunk_set);
    settle(&chunk_set);
    assert_fault(&chunk_set, "torn.ogg", "[music title]: it is damaged");
    assert_fault(&chunk_set, "torn.ogg", "[sound jump]: it is damaged");
    assert_fault(&chunk_set, "gone.ogg", "[sound land]: there is no such file");
    assert_fault(&chunk_set, "empty.ogg", "[sound hop]: it is damaged");
    assert_fault(&chunk_set, "bad.ini", "[sound gem] tuned: write yes or no");
    for (int i = 0; i < 2; i++) {
        mixer_play(chunk_set.mixer, (Sound){"dash", .gain = 1});
        assert_near(take_of(&chunk_set, (Sound){"jump", .gain = 1}).peak, 0, 0);
    }
    assert_fault(&chunk_set, "bad.ini", "there is no [sound dash]");
    assert_no_fault(&chunk_set);
    assert_true(take_of(&chunk_set, (Sound){"coin", .gain = 1}).peak > 0.1);
    deck_close(&chunk_set);
}

RUN_TESTS(CASE(a_sound_is_heard_at_its_gain_and_from_its_side),
          CASE(every_event_at_once_over_the_music_does_not_clip),
          CASE(music_changes_only_once_it_has_faded_and_obeys_its_volume), CASE(music_loops),
          CASE(a_tuned_sound_moves_into_the_key_of_the_music),
          CASE(with_no_device_it_says_why_and_carries_on),
          CASE(each_bad_asset_is_named_once_and_the_rest_still_play))
