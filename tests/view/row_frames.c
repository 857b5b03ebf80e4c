// Makes a blind test of whether the hero's row can be read from a still frame:
//
//     build/tests/row_frames SEED FOLDER KEY_FILE
//
// It writes 40 frames of the campaign's proofs into the folder, with no HUD, and the answers into
// the key file. The seed picks the level and tick of each, and which half are in the air. Moments
// in mid-hop, when he has no one row, are left out.
#include "proof_run.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/random.h"

#include <stdio.h>

enum { FRAME_COUNT = 40, SCALE = 2 };

static bool suits(const Hero *hero, bool in_air) {
    return hero->depth == floor(hero->depth) && hero->grounded != in_air;
}

// Each suitable tick is as likely as any other.
static int pick_tick(int level, bool in_air, Random *random) {
    ProofRun *run = proof_open(level);
    int picked = 0;
    for (int seen = 0; proof_step(run);) {
        if (suits(&run->fixture->world.heroes[0], in_air) && random_below(random, ++seen) == 0) {
            picked = run->playback.tick;
        }
    }
    proof_close(run);
    return picked;
}

// It is enlarged as the usual window enlarges it.
static bool save_enlarged(const Canvas *canvas, const char *path, Error *error) {
    Image *frame = canvas_read(canvas);
    Canvas large = canvas_new(SCALE * canvas->width, SCALE * canvas->height);
    image_draw(&large, frame, canvas->clip, large.clip, (Ink){0});
    bool saved = canvas_save_png(&large, path, error);
    canvas_free(&large);
    image_free(frame);
    return saved;
}

static bool write_frames(Random random, const char *folder, Bytes *key, Error *error) {
    bool saved = folder_make(folder, error);
    for (int i = 0, air_left = FRAME_COUNT / 2; saved && i < FRAME_COUNT; i++) {
        bool in_air = random_below(&random, FRAME_COUNT - i) < air_left;
        air_left -= in_air;
        int level = random_below(&random, proof_count()), tick = pick_tick(level, in_air, &random);
        ProofRun *run = proof_open(level);
        while (run->playback.tick < tick) {
            proof_step(run);
        }
        char name[32];
        snprintf(name, sizeof name, "frame-%02d.png", i + 1);
        saved = save_enlarged(fixture_draw(run->fixture), path_join(folder, name).text, error);
        bytes_printf(key, "%s %s %s %s %d\n", name,
                     ROW_NAMES[row_nearest(run->fixture->world.heroes[0].depth)],
                     in_air ? "air" : "ground", path_stem(run->level_file.text).text, tick);
        proof_close(run);
    }
    return saved;
}

int main(int count, char **arguments) {
    double seed = 0;
    if (count != 4 || !text_to_number(arguments[1], &seed) || seed < 0 || seed > UINT32_MAX) {
        fprintf(stderr, "usage: row_frames SEED FOLDER KEY_FILE\n");
        return 2;
    }
    Bytes key = {0};
    Error error;
    bool saved = write_frames((Random){(uint64_t)seed}, arguments[2], &key, &error) &&
                 file_write(arguments[3], key.data, key.size, &error);
    if (!saved) {
        fprintf(stderr, "%s\n", error_text(&error).text);
    }
    free(key.data);
    return !saved;
}
