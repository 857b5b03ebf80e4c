#include "sound_files.h"

#include "rowhopper/base/archive.h"
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/vec.h"

#include <stdlib.h>
#include <string.h>

enum { LOUDEST = 4, OCTAVE = 12 };

static bool refuse_file(const ManifestSection *section, const Path *path, Error *error) {
    return error_set(error, path->text, 0, "[%s %s]: %s; restore it, or correct the manifest",
                     section->kind, section->name,
                     file_exists(path->text) ? "it is damaged, or is not an Ogg or WAV file"
                                             : "there is no such file");
}

// A chunk is in the device's format, stereo floats, which takes four times the memory.
static Clip clip_of(const Mix_Chunk *chunk) {
    const float *frame = (const float *)chunk->abuf;
    int count = (int)(chunk->alen / (2 * sizeof *frame));
    Clip clip = {memory_new((size_t)count, sizeof *clip.samples), count};
    for (int i = 0; i < count; i++, frame += 2) {
        clip.samples[i] = (int16_t)(clamp((frame[0] + frame[1]) / 2, -1, 1) * INT16_MAX);
    }
    return clip;
}

static bool read_tuned(const ManifestSection *section, bool *tuned, Error *error) {
    const char *text = manifest_text(section, "tuned");
    *tuned = text && strcmp(text, "yes") == 0;
    return !text || *tuned || strcmp(text, "no") == 0 ||
           manifest_refuse(section, "tuned", "write yes or no", error);
}

bool sound_file_read(SoundFile *sound, const ManifestSection *section, Error *error) {
    *sound = (SoundFile){.volume = 1};
    Path path;
    if (!manifest_path(section, "file", &path, error) ||
        !manifest_numbers(section, "volume", &sound->volume, 1, LOUDEST, error) ||
        !manifest_numbers(section, "vary", &sound->vary, 1, OCTAVE, error) ||
        !read_tuned(section, &sound->tuned, error)) {
        return false;
    }
    Mix_Chunk *chunk = Mix_LoadWAV(path.text);
    if (!chunk) {
        return refuse_file(section, &path, error);
    }
    sound->clip = clip_of(chunk);
    Mix_FreeChunk(chunk);
    return true;
}

bool music_file_open(MusicFile *music, const Manifest *manifest, const ManifestSection *section,
                     Error *error) {
    *music = (MusicFile){0};
    Path path;
    if (!manifest_path(section, "file", &path, error) ||
        !manifest_numbers(section, "key", &music->key, 1, OCTAVE, error)) {
        return false;
    }
    if (manifest_text(section, "part_of")) {
        music->parts = music_parts_open(manifest, section, error);
        return music->parts != NULL;
    }
    if (!archive_split_inner(path.text, &(ArchivePath){0})) {
        music->stream = Mix_LoadMUS(path.text);
    } else if (file_read(path.text, &music->bytes, error)) {
        music->stream =
            Mix_LoadMUS_RW(SDL_RWFromConstMem(music->bytes.data, (int)music->bytes.size), true);
    }
    return music->stream || refuse_file(section, &path, error);
}

void music_file_close(MusicFile *music) {
    Mix_FreeMusic(music->stream);
    free(music->bytes.data);
    music_parts_free(music->parts);
}
