// The shipped sounds and music, decoded as the game decodes them.
#include "../../src/audio/sound_files.h"
#include "rowhopper/base/vec.h"
#include "support/test.h"

#include <SDL.h>

typedef struct {
    double seconds, peak, level, mean;
    double first, last;
} Figures;

static Figures figures_of(const ManifestSection *section) {
    SoundFile sound;
    Error error;
    if (!sound_file_read(&sound, section, &error)) {
        fail_msg("%s", error_text(&error).text);
    }
    Figures figures = {.seconds = (double)sound.clip.count / MIX_RATE};
    for (int i = 0; i < sound.clip.count; i++) {
        figures.last = (double)sound.clip.samples[i] / INT16_MAX;
        figures.first = i == 0 ? figures.last : figures.first;
        figures.peak = greater(figures.peak, fabs(figures.last));
        figures.level += figures.last * figures.last / sound.clip.count;
        figures.mean += figures.last / sound.clip.count;
    }
    figures.level = 10 * log10(figures.level);
    free(sound.clip.samples);
    return figures;
}

// Returns how many there are.
static int check_each(const char *kind, void (*check)(Figures)) {
    Manifest manifest;
    Error error;
    assert_true(manifest_read(&manifest, SOURCE_DIR "/data/manifest.ini", &error));
    assert_int_equal(Mix_OpenAudioDevice(MIX_RATE, AUDIO_F32SYS, 2, 512, NULL, 0), 0);
    int count = 0;
    for (int i = 0; i < manifest.section_count; i++) {
        if (strcmp(manifest.sections[i].kind, kind) == 0) {
            print_message("# %s\n", manifest.sections[i].name);
            check(figures_of(&manifest.sections[i]));
            count++;
        }
    }
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
    manifest_free(&manifest);
    return count;
}

static void check_sound(Figures sound) {
    assert_between(sound.peak, 0.05, 0.9);
    assert_near(sound.first, 0, 0.01);
    assert_near(sound.last, 0, 0.01);
    assert_near(sound.mean, 0, 0.002);
}

static void check_music(Figures music) {
    assert_between(music.seconds, 45, 180);
    assert_between(music.peak, 0.3, 0.9);
    assert_near(music.level, -19.5, 1.5);
    assert_near(music.mean, 0, 0.001);
    assert_near(music.first, music.last, 0.015);
}

TEST(every_sound_is_audible_and_neither_clips_nor_clicks) {
    assert_true(check_each("sound", check_sound) > 0);
}

TEST(every_piece_is_long_evenly_loud_and_meets_its_own_start) {
    assert_true(check_each("music", check_music) >= 5);
}

RUN_TESTS(CASE(every_sound_is_audible_and_neither_clips_nor_clicks),
          CASE(every_piece_is_long_evenly_loud_and_meets_its_own_start))
