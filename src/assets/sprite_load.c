#include "sprite_load.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/text.h"

#include <stdlib.h>

enum { MAX_FRAMES = 256, MAX_MEASURE = 16384 };

static bool read_point(const ManifestSection *section, const char *key, Point *point,
                       Error *error) {
    double numbers[2] = {point->x, point->y};
    if (!manifest_numbers(section, key, numbers, 2, MAX_MEASURE, error)) {
        return false;
    }
    *point = (Point){(int)numbers[0], (int)numbers[1]};
    return true;
}

static bool read_frames(Sprite *sprite, const ManifestSection *section, Error *error) {
    double frames = 1;
    if (!manifest_numbers(section, "frames", &frames, 1, MAX_FRAMES, error) ||
        !manifest_numbers(section, "fps", &sprite->fps, 1, 1000, error)) {
        return false;
    }
    sprite->frames = (int)frames;
    if (sprite->frames < 1 || sprite->image->width % sprite->frames != 0) {
        return manifest_refuse(section, "frames",
                               "the image's width does not divide by this; make the frames all "
                               "one width",
                               error);
    }
    const char *loop = manifest_text(section, "loop");
    sprite->loops = !loop || !text_same_ignoring_case(loop, "no");
    sprite->width = sprite->image->width / sprite->frames;
    sprite->height = sprite->image->height;
    return true;
}

static bool read_repeat(Sprite *sprite, const ManifestSection *section, Error *error) {
    double numbers[4] = {0};
    if (!manifest_numbers(section, "repeat", numbers, 4, MAX_MEASURE, error)) {
        return false;
    }
    Rect part = {(int)numbers[0], (int)numbers[1], (int)numbers[2], (int)numbers[3]};
    sprite->repeat = rect_shared(part, (Rect){0, 0, sprite->width, sprite->height});
    if (sprite->repeat.width != part.width || sprite->repeat.height != part.height) {
        return manifest_refuse(section, "repeat", "it is not inside one frame; give x,y,w,h",
                               error);
    }
    return true;
}

static bool read_necks(Sprite *sprite, const ManifestSection *section, Error *error) {
    double numbers[MAX_FRAMES][2];
    if (!manifest_text(section, "neck")) {
        return true;
    }
    if (!manifest_numbers(section, "neck", (double *)numbers, 2 * sprite->frames, MAX_MEASURE,
                          error)) {
        return false;
    }
    sprite->necks = memory_new((size_t)sprite->frames, sizeof(Point));
    for (int i = 0; i < sprite->frames; i++) {
        sprite->necks[i] = (Point){(int)numbers[i][0], (int)numbers[i][1]};
    }
    return true;
}

bool sprite_load(Sprite *sprite, const ManifestSection *section, Error *error) {
    *sprite = (Sprite){section->name, image_load_named(section, "file", error), .fps = 10};
    if (!sprite->image || !read_frames(sprite, section, error)) {
        return false;
    }
    sprite->anchor = (Point){sprite->width / 2, sprite->height};
    sprite->size = (Point){sprite->width, sprite->height};
    return read_point(section, "anchor", &sprite->anchor, error) &&
           read_point(section, "size", &sprite->size, error) &&
           read_repeat(sprite, section, error) && read_necks(sprite, section, error);
}

void sprite_free(Sprite *sprite) {
    image_free(sprite->image);
    free(sprite->necks);
}
