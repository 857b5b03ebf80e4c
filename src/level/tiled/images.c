#include "tiled.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/level/image_size.h"

#include <stdlib.h>
#include <string.h>

// If the file cannot say, the map's own figures let the rest of it be checked.
static void measure(TiledReader *reader, const Element *element, const char *written,
                    LevelImage *image) {
    Bytes bytes;
    ImageSize size = {IMAGE_UNMEASURED};
    bool was_read = read_named_file(reader, written, element->origin, "image", false, &bytes);
    if (was_read) {
        size = image_size((const uint8_t *)bytes.data, bytes.size, image->path);
        free(bytes.data);
    }
    if (size.verdict == IMAGE_DAMAGED) {
        report_error(reader->report, AT(element->origin),
                     "image \"%s\" is damaged or cut short; save it again as a PNG", written);
    } else if (size.width > LEVEL_MAX_IMAGE_SIDE || size.height > LEVEL_MAX_IMAGE_SIDE ||
               size.width * size.height > LEVEL_MAX_IMAGE_AREA) {
        report_error(reader->report, AT(element->origin),
                     "image \"%s\" is over the limit of %d pixels a side and %d in all; make it "
                     "smaller",
                     written, LEVEL_MAX_IMAGE_SIDE, LEVEL_MAX_IMAGE_AREA);
    } else if (size.verdict == IMAGE_MEASURED) {
        image->width = (int)size.width;
        image->height = (int)size.height;
        return;
    } else if (size.verdict == IMAGE_UNMEASURED && was_read) {
        report_warning(reader->report, AT(element->origin),
                       "image \"%s\" is in a format that the game does not draw; save it as a PNG",
                       written);
    }
    image->width = attribute_whole(reader, element, "width", 0, -1, INT32_MAX);
    image->height = attribute_whole(reader, element, "height", 0, -1, INT32_MAX);
    image->width = (int)clamp(image->width, 0, LEVEL_MAX_IMAGE_SIDE);
    image->height = (int)clamp(image->height, 0, LEVEL_MAX_IMAGE_SIDE);
}

int read_image(TiledReader *reader, const Element *image) {
    Level *level = reader->level;
    const char *written = element_text(image, "source", NULL);
    if (!written) {
        if (element_child(image, "data")) {
            report_error(reader->report, AT(image->origin),
                         "an image is embedded in the file; save it as a PNG, and name that");
        }
        return NO_IMAGE;
    }
    Path path = resolve_path(written, image->origin);
    LevelImage entry = {.clear_colour = attribute_colour(reader, image, "trans", (LevelColour){0})};
    entry.has_clear_colour = entry.clear_colour.alpha > 0;
    const LevelImage *measured = NULL;
    for (int i = 0; i < level->image_count; i++) {
        if (strcmp(level->images[i].path, path.text) == 0) {
            measured = &level->images[i];
            if (memcmp(&measured->clear_colour, &entry.clear_colour, sizeof(LevelColour)) == 0) {
                return i;
            }
        }
    }
    if (level->image_count == LEVEL_MAX_FILES) {
        reader_stop(reader, image->origin, LEVEL_MAX_FILES, "images");
        return NO_IMAGE;
    }
    entry.path = arena_text(level->arena, path.text);
    if (measured) {
        entry.width = measured->width;
        entry.height = measured->height;
    } else {
        measure(reader, image, written, &entry);
    }
    *APPEND(level->images, level->image_count) = entry;
    return level->image_count - 1;
}
