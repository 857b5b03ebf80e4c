#include "rowhopper/base/file.h"
#include "rowhopper/sim/events.h"
#include "support/tape.h"

#include <fcntl.h>
#include <unistd.h>

#define DATA SOURCE_DIR "/data/"

typedef struct {
    Manifest manifest;
    Mixer *mixer;
    MixerSettings settings;
} Rig;

static void rig_open(Rig *rig, const char *manifest) {
    Error error;
    assert_true(manifest_read(&rig->manifest, manifest, &error));
    rig->mixer = mixer_new(&rig->manifest);
    rig->settings = (MixerSettings){.music_volume = 1, .effects_volume = 1};
    tape_insert();
}

static void rig_close(Rig *rig) {
    mixer_free(rig->mixer);
    manifest_free(&rig->manifest);
    SDL_Quit();
}

// Long enough for one piece to fade out and the next to fade in.
static void settle(Rig *rig) {
    for (int i = 0; i < 3; i++) {
        mixer_update(rig->mixer, &rig->settings);
        tape_roll(0.45);
    }
}

static Take take_of(Rig *rig, Sound sound) {
    long from = tape_position();
    mixer_play(rig->mixer, sound);
    return tape_between(from, tape_roll(0.7));
}

static void assert_fault(Rig *rig, const char *file, const char *words) {
    Error fault;
    assert_true(mixer_take_fault(rig->mixer, &fault));
    assert_contains(fault.file, file);
    assert_contains(fault.message, words);
}

static void assert_no_fault(Rig *rig) {
    Error fault;
    if (mixer_take_fault(rig->mixer, &fault)) {
        fail_msg("%s", error_text(&fault).text);
    }
}

TEST(a_sound_is_heard_at_its_gain_and_from_its_side) {
    Rig rig;
    rig_open(&rig, DATA "manifest.ini");
    settle(&rig);
    assert_near(tape_next(0.1).peak, 0, 0);
    Take plain = take_of(&rig, (Sound){"coin", .gain = 1});
    assert_between(plain.peak, 0.1, 0.5);
    assert_near(take_of(&rig, (Sound){"coin", .gain = 0.5}).peak, plain.peak / 2, 0.001);
    Take left = take_of(&rig, (Sound){"coin", .gain = 1, .pan = -0.8});
    assert_near(left.level[0] / left.level[1], 3, 0.01);
    rig.settings.effects_volume = 0.5;
    settle(&rig);
    assert_near(take_of(&rig, (Sound){"coin", .gain = 1}).peak, plain.peak / 4, 0.001);
    rig_close(&rig);
}

TEST(every_event_at_once_over_the_music_does_not_clip) {
    Rig rig;
    rig_open(&rig, DATA "manifest.ini");
    rig.settings.music = "endless";
    settle(&rig);
    long from = tape_position();
    for (int i = 0; i < 10 * EVENT_COUNT; i++) {
        mixer_play(rig.mixer, (Sound){EVENT_NAMES[i % EVENT_COUNT], .gain = 1, .pan = 1});
    }
    assert_between(tape_between(from, tape_roll(1)).peak, 0.85, 0.9);
    assert_no_fault(&rig);
    rig_close(&rig);
}

TEST(music_changes_only_once_it_has_faded_and_obeys_its_volume) {
    Rig rig;
    rig_open(&rig, DATA "manifest.ini");
    rig.settings.music = "title";
    settle(&rig);
    assert_between(tape_next(1).level[0], 0.05, 0.25);
    rig.settings.music = "mine";
    mixer_update(rig.mixer, &rig.settings);
    assert_string_equal(mixer_music(rig.mixer), "title");
    tape_roll(0.45);
    assert_near(tape_next(0.1).peak, 0, 0);
    settle(&rig);
    assert_string_equal(mixer_music(rig.mixer), "mine");
    assert_between(tape_next(1).level[0], 0.05, 0.25);
    rig.settings.music_volume = 0;
    settle(&rig);
    assert_near(tape_next(0.1).peak, 0, 0);
    rig_close(&rig);
}

TEST(another_part_of_the_piece_takes_over_at_once_with_no_gap) {
    Rig rig;
    rig_open(&rig, DATA "manifest.ini");
    rig.settings.music = "garden_autumn";
    settle(&rig);
    rig.settings.music = "garden_spring";
    mixer_update(rig.mixer, &rig.settings);
    assert_string_equal(mixer_music(rig.mixer), "garden_spring");
    for (int i = 0; i < 10; i++) {
        assert_between(tape_next(0.1).level[0], 0.02, 0.3);
    }
    rig.settings.music = "garden_2_spring";
    mixer_update(rig.mixer, &rig.settings);
    assert_string_equal(mixer_music(rig.mixer), "garden_spring");
    settle(&rig);
    assert_string_equal(mixer_music(rig.mixer), "garden_2_spring");
    assert_no_fault(&rig);
    rig_close(&rig);
}

// Any file will do as music, and a short one shows the loop.
TEST(music_loops) {
    Rig rig;
    Path manifest = scratch_write("loop.ini", "[music short]\nfile = " DATA "sounds/spring.ogg\n");
    rig_open(&rig, manifest.text);
    rig.settings.music = "short";
    settle(&rig);
    tape_roll(1);
    assert_true(tape_next(1).peak > 0.1);
    rig_close(&rig);
}

TEST(a_tuned_sound_moves_into_the_key_of_the_music) {
    Rig rig;
    Path manifest =
        scratch_write("keys.ini", "[sound tuned]\nfile = " DATA "sounds/coin.ogg\ntuned = yes\n"
                                  "[sound plain]\nfile = " DATA "sounds/coin.ogg\n"
                                  "[music high]\nfile = " DATA "music/title.ogg\nkey = 12\n");
    rig_open(&rig, manifest.text);
    rig.settings = (MixerSettings){"high", .effects_volume = 1};
    settle(&rig);
    double energies[2];
    for (int tuned = 0; tuned < 2; tuned++) {
        long from = tape_position();
        mixer_play(rig.mixer, (Sound){tuned ? "tuned" : "plain", .gain = 1});
        long to = tape_roll(0.7);
        energies[tuned] = pow(tape_between(from, to).level[0], 2) * (double)(to - from);
    }
    assert_near(energies[1] / energies[0], 0.5, 0.01); // an octave up, it lasts half as long
    rig_close(&rig);
}

TEST(with_no_device_it_says_why_and_carries_on) {
    Rig rig;
    rig_open(&rig, DATA "manifest.ini");
    SDL_setenv("SDL_AUDIODRIVER", "gramophone", 1);
    rig.settings.music = "title";
    mixer_update(rig.mixer, &rig.settings);
    mixer_play(rig.mixer, (Sound){"coin", .gain = 1});
    mixer_update(rig.mixer, &rig.settings);
    assert_contains(mixer_why_silent(rig.mixer), "gramophone");
    assert_null(mixer_music(rig.mixer));
    assert_no_fault(&rig);
    rig_close(&rig);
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
    Rig rig;
    rig_open(&rig, manifest.text);
    rig.settings.music = "title";
    settle(&rig);
    settle(&rig);
    assert_fault(&rig, "torn.ogg", "[music title]: it is damaged");
    assert_fault(&rig, "torn.ogg", "[sound jump]: it is damaged");
    assert_fault(&rig, "gone.ogg", "[sound land]: there is no such file");
    assert_fault(&rig, "empty.ogg", "[sound hop]: it is damaged");
    assert_fault(&rig, "bad.ini", "[sound gem] tuned: write yes or no");
    for (int i = 0; i < 2; i++) {
        mixer_play(rig.mixer, (Sound){"dash", .gain = 1});
        assert_near(take_of(&rig, (Sound){"jump", .gain = 1}).peak, 0, 0);
    }
    assert_fault(&rig, "bad.ini", "there is no [sound dash]");
    assert_no_fault(&rig);
    assert_true(take_of(&rig, (Sound){"coin", .gain = 1}).peak > 0.1);
    rig_close(&rig);
}

TEST(alsa_does_not_complain_of_a_missing_device) {
    Rig rig;
    rig_open(&rig, DATA "manifest.ini");
    SDL_setenv("SDL_AUDIODRIVER", "alsa", 1);
    SDL_setenv("AUDIODEV", "no_such_device", 1);
    Path log = scratch_write("stderr.txt", "");
    int usual = dup(STDERR_FILENO), file = open(log.text, O_WRONLY);
    dup2(file, STDERR_FILENO);
    mixer_update(rig.mixer, &rig.settings);
    dup2(usual, STDERR_FILENO);
    close(usual);
    close(file);
    unsetenv("AUDIODEV");
    assert_non_null(mixer_why_silent(rig.mixer));
    Bytes said;
    assert_true(file_read(log.text, &said, &(Error){0}));
    assert_string_equal(said.data, "");
    free(said.data);
    rig_close(&rig);
}

RUN_TESTS(CASE(a_sound_is_heard_at_its_gain_and_from_its_side),
          CASE(every_event_at_once_over_the_music_does_not_clip),
          CASE(music_changes_only_once_it_has_faded_and_obeys_its_volume),
          CASE(another_part_of_the_piece_takes_over_at_once_with_no_gap), CASE(music_loops),
          CASE(a_tuned_sound_moves_into_the_key_of_the_music),
          CASE(with_no_device_it_says_why_and_carries_on),
          CASE(each_bad_asset_is_named_once_and_the_rest_still_play),
          CASE(alsa_does_not_complain_of_a_missing_device))
