// Makes a blind test of whether the hero's row can be read from a still frame:
//
//     build/tests/row_frames SEED FOLDER KEY_FILE
//
// It writes 40 frames of the campaign's proofs into the folder, with no HUD, and the answers into
// the key file. The levels and the rows have even shares of them, and half are in the air. The seed
// picks their ticks and their order. Moments in mid-hop, when he has no one row, are left out.
#include "proof_run.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/random.h"

#include <stdio.h>

enum { FRAME_COUNT = 40, SCALE = 2 };

typedef struct {
    int level;
    Row row;
    bool in_air;
    int tick;
} Moment;

// Each suitable tick is as likely as any other. It is 0 if there is none.
static int pick_tick(Moment moment, Random *random) {
    ProofRun *run = proof_open(TODAYS_LEVELS, moment.level);
    const Hero *hero = &run->fixture->world.heroes[0];
    int picked = 0;
    for (int seen = 0; proof_step(run);) {
        if (hero->depth == moment.row && hero->grounded != moment.in_air &&
            random_below(random, ++seen) == 0) {
            picked = run->playback.tick;
        }
    }
    proof_close(run);
    return picked;
}

// A level's frames are made one after another, so they differ in row. Where a proof has no moment
// of the sort wanted, the next level's stands in.
static void pick_moments(Moment moments[FRAME_COUNT], Random *random) {
    int first_level = random_below(random, proof_count(TODAYS_LEVELS));
    for (int i = 0; i < FRAME_COUNT; i++) {
        Moment moment = {.row = (Row)(i % ROW_COUNT), .in_air = i % 2};
        for (int tries = 0; moment.tick == 0 && tries < proof_count(TODAYS_LEVELS); tries++) {
            moment.level = (first_level + i * proof_count(TODAYS_LEVELS) / FRAME_COUNT + tries) %
                           proof_count(TODAYS_LEVELS);
            moment.tick = pick_tick(moment, random);
        }
        int place = random_below(random, i + 1);
        moments[i] = moments[place];
        moments[place] = moment;
    }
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
    Moment moments[FRAME_COUNT] = {0};
    pick_moments(moments, &random);
    for (int i = 0; saved && i < FRAME_COUNT; i++) {
        ProofRun *run = proof_open(TODAYS_LEVELS, moments[i].level);
        while (run->playback.tick < moments[i].tick) {
            proof_step(run);
        }
        char name[32];
        snprintf(name, sizeof name, "%02d.png", i + 1);
        saved = save_enlarged(fixture_draw(run->fixture), path_join(folder, name).text, error);
        bytes_printf(key, "%s %s %s %s %d\n", name,
                     ROW_NAMES[row_nearest(run->fixture->world.heroes[0].depth)],
                     moments[i].in_air ? "air" : "ground", path_stem(run->level_file.text).text,
                     moments[i].tick);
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
