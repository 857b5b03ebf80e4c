#include "rowhopper/sim/events.h"
#include "support/tape.h"

#define DATA SOURCE_DIR "/data/"

typedef struct {
    Manifest manifest;
    Mixer *mixer;
    MixerWish wish;
} Deck;

static void deck_open(Deck *deck, const char *manifest) {
    Error error;
    assert_true(manifest_read(&deck->manifest, manifest, &error));
    deck->mixer = mixer_new(&deck->manifest);
    deck->wish = (MixerWish){.music_volume = 1, .effects_volume = 1};
    tape_insert();
}

static void deck_close(Deck *deck) {
    mixer_free(deck->mixer);
    manifest_free(&deck->manifest);
    SDL_Quit();
}

// Long enough for one piece to fade out and the next to fade in.
static void settle(Deck *deck) {
    for (int i = 0; i < 3; i++) {
        mixer_update(deck->mixer, &deck->wish);
        tape_roll(0.45);
    }
}

static Take take_of(Deck *deck, Sound sound) {
    long from = tape_position();
    mixer_play(deck->mixer, sound);
    return tape_between(from, tape_roll(0.7));
}

static void assert_fault(Deck *deck, const char *file, const char *words) {
    Error fault;
    assert_true(mixer_take_fault(deck->mixer, &fault));
    assert_contains(fault.file, file);
    assert_contains(fault.message, words);
}

static void assert_no_fault(Deck *deck) {
    Error fault;
    if (mixer_take_fault(deck->mixer, &fault)) {
        fail_msg("%s", error_text(&fault).text);
    }
}

TEST(a_sound_is_heard_at_its_gain_and_from_its_side) {
    Deck deck;
    deck_open(&deck, DATA "manifest.ini");
    settle(&deck);
    assert_near(tape_next(0.1).peak, 0, 0);
    Take plain = take_of(&deck, (Sound){"coin", .gain = 1});
    assert_between(plain.peak, 0.1, 0.5);
    assert_near(take_of(&deck, (Sound){"coin", .gain = 0.5}).peak, plain.peak / 2, 0.001);
    Take left = take_of(&deck, (Sound){"coin", .gain = 1, .pan = -0.8});
    assert_near(left.level[0] / left.level[1], 3, 0.01);
    deck.wish.effects_volume = 0.5;
    settle(&deck);
    assert_near(take_of(&deck, (Sound){"coin", .gain = 1}).peak, plain.peak / 4, 0.001);
    deck_close(&deck);
}

TEST(every_event_at_once_over_the_music_does_not_clip) {
    Deck deck;
    deck_open(&deck, DATA "manifest.ini");
    deck.wish.music = "endless";
    settle(&deck);
    long from = tape_position();
    for (int i = 0; i < 10 * EVENT_COUNT; i++) {
        mixer_play(deck.mixer, (Sound){EVENT_NAMES[i % EVENT_COUNT], .gain = 1, .pan = 1});
    }
    assert_between(tape_between(from, tape_roll(1)).peak, 0.85, 0.9);
    assert_no_fault(&deck);
    deck_close(&deck);
}

TEST(music_changes_only_once_it_has_faded_and_obeys_its_volume) {
    Deck deck;
    deck_open(&deck, DATA "manifest.ini");
    deck.wish.music = "title";
    settle(&deck);
    assert_between(tape_next(1).level[0], 0.05, 0.25);
    deck.wish.music = "mine";
    mixer_update(deck.mixer, &deck.wish);
    assert_string_equal(mixer_music(deck.mixer), "title");
    tape_roll(0.45);
    assert_near(tape_next(0.1).peak, 0, 0);
    settle(&deck);
    assert_string_equal(mixer_music(deck.mixer), "mine");
    assert_between(tape_next(1).level[0], 0.05, 0.25);
    deck.wish.music_volume = 0;
    settle(&deck);
    assert_near(tape_next(0.1).peak, 0, 0);
    deck_close(&deck);
}

// Any file will do as music, and a short one shows the loop.
TEST(music_loops) {
    Deck deck;
    Path manifest = scratch_write("loop.ini", "[music short]\nfile = " DATA "sounds/spring.ogg\n");
    deck_open(&deck, manifest.text);
    deck.wish.music = "short";
    settle(&deck);
    tape_roll(1);
    assert_true(tape_next(1).peak > 0.1);
    deck_close(&deck);
}

TEST(a_tuned_sound_moves_into_the_key_of_the_music) {
    Deck deck;
    Path manifest =
        scratch_write("keys.ini", "[sound tuned]\nfile = " DATA "sounds/coin.ogg\ntuned = yes\n"
                                  "[sound plain]\nfile = " DATA "sounds/coin.ogg\n"
                                  "[music high]\nfile = " DATA "music/title.ogg\nkey = 12\n");
    deck_open(&deck, manifest.text);
    deck.wish = (MixerWish){"high", .effects_volume = 1};
    settle(&deck);
    double energies[2];
    for (int tuned = 0; tuned < 2; tuned++) {
        long from = tape_position();
        mixer_play(deck.mixer, (Sound){tuned ? "tuned" : "plain", .gain = 1});
        long to = tape_roll(0.7);
        energies[tuned] = pow(tape_between(from, to).level[0], 2) * (double)(to - from);
    }
    assert_near(energies[1] / energies[0], 0.5, 0.01); // an octave up, it lasts half as long
    deck_close(&deck);
}

TEST(with_no_device_it_says_why_and_carries_on) {
    Deck deck;
    deck_open(&deck, DATA "manifest.ini");
    SDL_setenv("SDL_AUDIODRIVER", "gramophone", 1);
    deck.wish.music = "title";
    mixer_update(deck.mixer, &deck.wish);
    mixer_play(deck.mixer, (Sound){"coin", .gain = 1});
    mixer_update(deck.mixer, &deck.wish);
    assert_contains(mixer_why_silent(deck.mixer), "gramophone");
    assert_null(mixer_music(deck.mixer));
    assert_no_fault(&deck);
    deck_close(&deck);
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
    Deck deck;
    deck_open(&deck, manifest.text);
    deck.wish.music = "title";
    settle(&deck);
    settle(&deck);
    assert_fault(&deck, "torn.ogg", "[music title]: it is damaged");
    assert_fault(&deck, "torn.ogg", "[sound jump]: it is damaged");
    assert_fault(&deck, "gone.ogg", "[sound land]: there is no such file");
    assert_fault(&deck, "empty.ogg", "[sound hop]: it is damaged");
    assert_fault(&deck, "bad.ini", "[sound gem] tuned: write yes or no");
    for (int i = 0; i < 2; i++) {
        mixer_play(deck.mixer, (Sound){"dash", .gain = 1});
        assert_near(take_of(&deck, (Sound){"jump", .gain = 1}).peak, 0, 0);
    }
    assert_fault(&deck, "bad.ini", "there is no [sound dash]");
    assert_no_fault(&deck);
    assert_true(take_of(&deck, (Sound){"coin", .gain = 1}).peak > 0.1);
    deck_close(&deck);
}

RUN_TESTS(CASE(a_sound_is_heard_at_its_gain_and_from_its_side),
          CASE(every_event_at_once_over_the_music_does_not_clip),
          CASE(music_changes_only_once_it_has_faded_and_obeys_its_volume), CASE(music_loops),
          CASE(a_tuned_sound_moves_into_the_key_of_the_music),
          CASE(with_no_device_it_says_why_and_carries_on),
          CASE(each_bad_asset_is_named_once_and_the_rest_still_play))
