#include "rowhopper/view/level_style.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/param.h"
#include "rowhopper/level/advice.h"

#include <stdlib.h>

static const char *const ROW_THEMES[ROW_COUNT] = {"back_theme", "middle_theme", "front_theme"};
static const char *const ROW_BACKDROPS[ROW_COUNT] = {"back_backdrop", "middle_backdrop",
                                                     "front_backdrop"};
static const char *const ROW_LIGHTS[ROW_COUNT] = {"back_light", "middle_light", "front_light"};
static const Param ZOOM = {"zoom", 0, 1, 1, MAX_ZOOM, ""};
static const Param LANTERN = {"lantern", 0, 6, 0, MAX_LAMP_RADIUS, "tiles"};
static const Param GLOW = {"glow", 0, 0, 0, MAX_LAMP_RADIUS, "tiles"};
static const Colour LAMPLIGHT = 0xffffe0a8;

typedef struct {
    Properties properties;
    const char *owner; // as a message names it
    Report *report;
} StyleReader;

// Tiled saves a property that was added and never set as an empty one.
static const Property *find_set(const StyleReader *reader, const char *key) {
    const Property *property = properties_find(reader->properties, key);
    return property && property->value[0] ? property : NULL;
}

static double read_number(const StyleReader *reader, const Param *param) {
    const Property *property = find_set(reader, param->key);
    double value = param->fallback;
    Error error;
    if (property && !param_parse(param, property->value, &value, AT(property->origin), &error)) {
        report_error(reader->report, AT(property->origin), "%s: %s", reader->owner, error.message);
        return param->fallback;
    }
    return value;
}

// A translucent colour is that much nearer to white.
static Colour read_colour(const StyleReader *reader, const char *key, Colour colour) {
    const Property *property = find_set(reader, key);
    if (property && !colour_parse(property->value, &colour)) {
        report_error(reader->report, AT(property->origin),
                     "%s: %s cannot be \"%.60s\"; use #RRGGBB or #AARRGGBB", reader->owner, key,
                     property->value);
    }
    return colour_tinted(COLOUR_WHITE, colour);
}

// A map may carry any notes, so only a name that is one slip from a known one is worth a word.
static void check_spelling(const StyleReader *reader, const Property *property) {
    Guess guess =
        guess_among(property->name, (const char *[]){"light", ZOOM.key, LANTERN.key, NULL});
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        guess_offer(&guess, ROW_THEMES[row]);
        guess_offer(&guess, ROW_BACKDROPS[row]);
        guess_offer(&guess, ROW_LIGHTS[row]);
    }
    if (guess.distance == 1) {
        report_warning(reader->report, AT(property->origin),
                       "%s: unknown property \"%.60s\"; did you mean \"%s\"?", reader->owner,
                       property->name, guess.best);
    }
}

static void read_lamps(LevelStyle *style, const Level *level, const LevelLayer *layer,
                       Report *report) {
    for (int i = 0; i < layer->object_count; i++) {
        const LevelObject *object = &layer->objects[i];
        if (!object->visible || !properties_find(object->properties, GLOW.key)) {
            continue;
        }
        char owner[32];
        snprintf(owner, sizeof owner, "object %d", object->id);
        StyleReader reader = {object->properties, owner, report};
        Vec centre = vec_add(box_centre(object_bounds(object)), layer->offset);
        *APPEND(style->lamps, style->lamp_count) =
            (Lamp){level_to_tiles(level, centre), layer->in_row ? layer->row : ROW_MIDDLE,
                   read_number(&reader, &GLOW), read_colour(&reader, "glow_colour", LAMPLIGHT)};
    }
}

LevelStyle level_style_read(const Level *level, Report *report) {
    // A map that was not made for this game may use these names for something else.
    StyleReader reader = {level->borrowed ? (Properties){0} : level->properties, "map properties",
                          report};
    LevelStyle style = {.zoom = read_number(&reader, &ZOOM)};
    style.lighting.ambient = read_colour(&reader, "light", COLOUR_WHITE);
    style.lighting.lantern = read_number(&reader, &LANTERN);
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        style.row_themes[row] = find_set(&reader, ROW_THEMES[row]);
        style.row_backdrops[row] = find_set(&reader, ROW_BACKDROPS[row]);
        style.lighting.rows[row] = read_colour(&reader, ROW_LIGHTS[row], COLOUR_WHITE);
    }
    for (int i = 0; i < reader.properties.count; i++) {
        check_spelling(&reader, &reader.properties.items[i]);
    }
    for (int i = 0; !level->borrowed && i < level->layer_count; i++) {
        if (level->layers[i].visible) {
            read_lamps(&style, level, &level->layers[i], report);
        }
    }
    return style;
}

void level_style_free(LevelStyle *style) {
    free(style->lamps);
    *style = (LevelStyle){0};
}
