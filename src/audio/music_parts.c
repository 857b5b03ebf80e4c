#include "music_parts.h"

#include "mixdown.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/vec.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

enum { MAX_MUSIC_PARTS = 8 };

typedef struct {
    Path name;
    Bytes bytes; // the whole file, so that the audio thread never waits for a disk
    OggVorbis_File decoder;
    Ramp share; // of what is heard, from 0 to 1
} MusicPart;

struct MusicParts {
    MusicPart items[MAX_MUSIC_PARTS];
    int count;
    int64_t length, position; // in frames
};

// A level's own piece is not part of a shipped one, even if their names are the same.
static bool is_same_piece(const ManifestSection *section, const ManifestSection *first) {
    const char *piece = manifest_text(section, "part_of");
    return piece && strcmp(piece, manifest_text(first, "part_of")) == 0 &&
           strcmp(section->kind, "music") == 0 && strcmp(section->file, first->file) == 0;
}

static bool open_decoder(MusicPart *part) {
    FILE *file = fmemopen(part->bytes.data, part->bytes.size, "rb");
    if (file && ov_open(file, &part->decoder, NULL, 0) != 0) {
        fclose(file);
        return false;
    }
    return file != NULL;
}

static bool is_playable(OggVorbis_File *decoder) {
    const vorbis_info *info = ov_info(decoder, 0);
    return ov_streams(decoder) == 1 && ov_pcm_total(decoder, 0) > 0 && info->rate == MIX_RATE &&
           info->channels <= 2;
}

static bool add_part(MusicParts *parts, const ManifestSection *section, Error *error) {
    if (parts->count == MAX_MUSIC_PARTS) {
        return manifest_refuse(section, "part_of", "a piece can have no more than 8 parts", error);
    }
    MusicPart *part = &parts->items[parts->count++];
    part->name = path_of(section->name);
    Path path;
    if (!manifest_path(section, "file", &path, error) ||
        !file_read(path.text, &part->bytes, error)) {
        return false;
    }
    if (!open_decoder(part) || !is_playable(&part->decoder)) {
        return manifest_refuse(section, "file",
                               "a part must be Ogg Vorbis at 44100 Hz, in mono or stereo", error);
    }
    parts->length = ov_pcm_total(&parts->items[0].decoder, 0);
    return ov_pcm_total(&part->decoder, 0) == parts->length ||
           manifest_refuse(section, "file", "make it exactly as long as the other parts", error);
}

MusicParts *music_parts_open(const Manifest *manifest, const ManifestSection *first, Error *error) {
    MusicParts *parts = memory_new(1, sizeof *parts);
    bool opened = add_part(parts, first, error);
    for (int i = 0; opened && i < manifest->section_count; i++) {
        const ManifestSection *section = &manifest->sections[i];
        if (section != first && is_same_piece(section, first)) {
            opened = add_part(parts, section, error);
        }
    }
    if (!opened) {
        music_parts_free(parts);
        return NULL;
    }
    parts->items[0].share = (Ramp){1, 1};
    return parts;
}

void music_parts_free(MusicParts *parts) {
    for (int i = 0; parts && i < parts->count; i++) {
        ov_clear(&parts->items[i].decoder);
        free(parts->items[i].bytes.data);
    }
    free(parts);
}

bool music_parts_choose(MusicParts *parts, const char *name) {
    int chosen = 0;
    while (chosen < parts->count && strcmp(parts->items[chosen].name.text, name) != 0) {
        chosen++;
    }
    if (chosen == parts->count) {
        return false;
    }
    for (int i = 0; i < parts->count; i++) {
        parts->items[i].share.target = i == chosen;
    }
    return true;
}

// A silent part is not decoded, so it has to catch up when it is next heard.
static void play_part(MusicPart *part, int64_t position, float *frames, int count) {
    OggVorbis_File *decoder = &part->decoder;
    if (ov_pcm_tell(decoder) != position && ov_pcm_seek(decoder, position) != 0) {
        return;
    }
    int right = ov_info(decoder, 0)->channels - 1;
    float **lines;
    long decoded;
    while (count > 0 && (decoded = ov_read_float(decoder, &lines, count, NULL)) > 0) {
        for (long i = 0; i < decoded; i++, count--, frames += 2) {
            // Different instruments add up by their power, so a straight fade would dip halfway.
            double share = ramp_step(&part->share, PART_FADE_SECONDS);
            float gain = share == 1 ? 1 : (float)sin(share * M_PI / 2);
            frames[0] += gain * lines[0][i];
            frames[1] += gain * lines[right][i];
        }
    }
}

void music_parts_play(MusicParts *parts, float *frames, int count) {
    while (count > 0) {
        int64_t to_end = parts->length - parts->position;
        int stretch = count < to_end ? count : (int)to_end;
        for (MusicPart *part = parts->items; part < parts->items + parts->count; part++) {
            if (part->share.now > 0 || part->share.target > 0) {
                play_part(part, parts->position, frames, stretch);
            }
        }
        parts->position = (parts->position + stretch) % parts->length;
        frames += 2 * (size_t)stretch;
        count -= stretch;
    }
}
