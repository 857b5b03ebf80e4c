#include "rowhopper/audio/mixer.h"

#include "sound_files.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"
#include "rowhopper/base/vec.h"
#include "rowhopper/platform/system.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUFFER_FRAMES = 512, MOST_READ_AHEAD = 24, FOREVER = -1 };

typedef enum { DEVICE_UNTRIED, DEVICE_OPEN, DEVICE_ABSENT } DeviceState;

typedef struct {
    bool tried;
    SoundFile file; // with no samples if it failed
} CachedSound;

struct Mixer {
    const Manifest *manifest;
    DeviceState device;
    char why_silent[128];
    CachedSound *sounds;           // one for each section of the manifest
    int unread;                    // every sound before this section has been read
    int read_ahead;                // how many those are
    Path music_name, music_source; // "" for none; and the manifest that names it
    MusicFile music;
    Random random;
    Report faults;
    int faults_taken;

    SDL_mutex *lock; // guards the mixdown and the music's parts, which the audio thread runs
    Mixdown mixdown;
};

Mixer *mixer_new(const Manifest *manifest) {
    Mixer *mixer = memory_new(1, sizeof *mixer);
    *mixer = (Mixer){manifest};
    mixer->sounds = memory_new((size_t)manifest->section_count, sizeof *mixer->sounds);
    mixer->lock = SDL_CreateMutex();
    return mixer;
}

// SDL2_mixer has a lock of its own, so ours is let go before the old piece is closed.
static void replace_music(Mixer *mixer, MusicFile music) {
    MusicFile old = mixer->music;
    SDL_LockMutex(mixer->lock);
    mixer->music = music;
    SDL_UnlockMutex(mixer->lock);
    music_file_close(&old);
}

void mixer_free(Mixer *mixer) {
    if (mixer->device == DEVICE_OPEN) {
        Mix_SetPostMix(NULL, NULL);
        replace_music(mixer, (MusicFile){0});
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    for (int i = 0; i < mixer->manifest->section_count; i++) {
        free(mixer->sounds[i].file.clip.samples);
    }
    SDL_DestroyMutex(mixer->lock);
    report_free(&mixer->faults);
    free(mixer->sounds);
    free(mixer);
}

static void fill_buffer(void *context, Uint8 *bytes, int size) {
    Mixer *mixer = context;
    float *frames = (float *)bytes;
    int count = size / (int)(2 * sizeof *frames);
    SDL_LockMutex(mixer->lock);
    if (mixer->music.parts) {
        music_parts_play(mixer->music.parts, frames, count);
    }
    mixdown_run(&mixer->mixdown, frames, count);
    SDL_UnlockMutex(mixer->lock);
}

// No change of format is allowed, so SDL converts for a device that wants another.
static void open_device(Mixer *mixer) {
    system_quiet_sound_library();
    bool has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    if (has_driver && Mix_OpenAudioDevice(MIX_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) == 0) {
        mixer->device = DEVICE_OPEN;
        Mix_SetPostMix(fill_buffer, mixer);
        return;
    }
    mixer->device = DEVICE_ABSENT;
    snprintf(mixer->why_silent, sizeof mixer->why_silent, "%s", SDL_GetError());
    if (has_driver) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

static const ManifestSection *find_section(Mixer *mixer, const Manifest *manifest, const char *kind,
                                           const char *name) {
    const ManifestSection *section = manifest_find(manifest, kind, name);
    if (!section) {
        Error error;
        error_set(&error, manifest->file, 0, "there is no [%s %s]; add it, with a file", kind,
                  name);
        report_add_once(&mixer->faults, &error, 0);
    }
    return section;
}

static const SoundFile *sound_of(Mixer *mixer, const ManifestSection *section) {
    CachedSound *cached = &mixer->sounds[section - mixer->manifest->sections];
    Error error;
    if (!cached->tried && !sound_file_read(&cached->file, section, &error)) {
        report_add_once(&mixer->faults, &error, 0);
    }
    cached->tried = true;
    return &cached->file;
}

// The manifest begins with the sounds of every level. The rest wait until they are first played.
static void read_next_sound(Mixer *mixer) {
    while (mixer->unread < mixer->manifest->section_count && mixer->read_ahead < MOST_READ_AHEAD) {
        const ManifestSection *section = &mixer->manifest->sections[mixer->unread++];
        if (strcmp(section->kind, "sound") == 0) {
            sound_of(mixer, section);
            mixer->read_ahead++;
            return;
        }
    }
}

// Two levels may each have their own piece of one name.
static const char *source_of(const Manifest *manifest, const char *name) {
    const ManifestSection *section = manifest_find(manifest, "music", name);
    return section ? section->file : "";
}

static void start_music(Mixer *mixer, const Manifest *manifest, const char *name) {
    replace_music(mixer, (MusicFile){0});
    mixer->music_name = path_of(name);
    mixer->music_source = path_of(source_of(manifest, name));
    const ManifestSection *section = name[0] ? find_section(mixer, manifest, "music", name) : NULL;
    if (!section) {
        return;
    }
    Error error;
    MusicFile music;
    if (!music_file_open(&music, manifest, section, &error)) {
        report_add_once(&mixer->faults, &error, 0);
    }
    replace_music(mixer, music);
    if (music.stream) {
        Mix_PlayMusic(music.stream, FOREVER);
    }
}

// Another part of the piece that is playing takes over where that has got to.
static void follow_part(Mixer *mixer, const char *name) {
    SDL_LockMutex(mixer->lock);
    if (mixer->music.parts && music_parts_choose(mixer->music.parts, name)) {
        mixer->music_name = path_of(name);
    }
    SDL_UnlockMutex(mixer->lock);
}

// Squaring the volume makes a slider's steps sound about even.
static double gain_of(double volume) {
    return volume * volume;
}

void mixer_update(Mixer *mixer, const MixerSettings *settings) {
    if (mixer->device == DEVICE_UNTRIED) {
        open_device(mixer);
    }
    if (mixer->device != DEVICE_OPEN) {
        return;
    }
    const char *wanted = settings->music ? settings->music : "";
    const Manifest *manifest = settings->manifest ? settings->manifest : mixer->manifest;
    bool same_source = strcmp(source_of(manifest, wanted), mixer->music_source.text) == 0;
    if (same_source) {
        follow_part(mixer, wanted);
    }
    bool changes = !same_source || strcmp(wanted, mixer->music_name.text) != 0;
    Mixdown *mixdown = &mixer->mixdown;
    SDL_LockMutex(mixer->lock);
    mixdown->music_gain.target = gain_of(settings->music_volume);
    mixdown->effects_gain.target = gain_of(settings->effects_volume);
    mixdown->duck.target = settings->ducked;
    mixdown->fade.target = !changes;
    bool has_faded = mixdown->fade.now == 0;
    SDL_UnlockMutex(mixer->lock);
    if (changes && has_faded) {
        start_music(mixer, manifest, wanted);
    } else {
        read_next_sound(mixer);
    }
}

void mixer_play(Mixer *mixer, Sound sound) {
    const ManifestSection *section = mixer->device == DEVICE_OPEN
                                         ? find_section(mixer, mixer->manifest, "sound", sound.name)
                                         : NULL;
    if (!section) {
        return;
    }
    const SoundFile *file = sound_of(mixer, section);
    double semitones = sound.semitones + (file->tuned ? mixer->music.key : 0) +
                       random_between(&mixer->random, -file->vary, file->vary);
    double gain = sound.gain * file->volume, pan = clamp(sound.pan, -1, 1);
    Voice voice = {&file->clip, {gain * sqrt(1 - pan), gain * sqrt(1 + pan)}, exp2(semitones / 12)};
    SDL_LockMutex(mixer->lock);
    mixdown_start(&mixer->mixdown, voice);
    SDL_UnlockMutex(mixer->lock);
}

bool mixer_take_fault(Mixer *mixer, Error *error) {
    if (mixer->faults_taken == mixer->faults.count) {
        return false;
    }
    *error = mixer->faults.items[mixer->faults_taken++];
    return true;
}

const char *mixer_why_silent(const Mixer *mixer) {
    return mixer->device == DEVICE_ABSENT ? mixer->why_silent : NULL;
}

const char *mixer_music(const Mixer *mixer) {
    return mixer->music.stream || mixer->music.parts ? mixer->music_name.text : NULL;
}
