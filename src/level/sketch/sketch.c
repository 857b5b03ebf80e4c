// Reads a sketch's sections, and lays out the Level: a group for each row.
#include "sketch.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/unicode.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { SECTION_LEVEL = ALL_ROWS + 1, SECTION_THINGS, SECTION_UNKNOWN, SECTION_NONE };
enum { MAX_LEVEL_PROPERTIES = 256 };

static const char *const SECTIONS[] = {"[back]",  "[middle]", "[front]", "[all]",
                                       "[level]", "[things]", NULL};
static const char *const TILE_LAYERS[] = {"back tiles", "middle tiles", "front tiles"};
static const char *const OBJECT_LAYERS[] = {"back things", "middle things", "front things"};

static char grid_letter(const LetterGrid *grid, int x, int y) {
    const GridLine *line = y >= 0 && y < grid->count ? &grid->lines[grid->count - 1 - y] : NULL;
    return (char)(line && x >= 0 && x < line->length && line->text[x] != ' ' ? line->text[x] : '.');
}

char sketch_letter(const Sketch *sketch, Row row, int x, int y) {
    char own = grid_letter(&sketch->grids[row], x, y);
    if (own != '.') {
        return own;
    }
    char shared = grid_letter(&sketch->grids[ALL_ROWS], x, y);
    return (char)(shared == '@' && row != ROW_MIDDLE ? '.' : shared);
}

Origin sketch_origin(const Sketch *sketch, Row row, int x, int y) {
    const LetterGrid *grid =
        &sketch->grids[grid_letter(&sketch->grids[row], x, y) != '.' ? row : ALL_ROWS];
    assert(y >= 0 && y < grid->count);
    return (Origin){sketch->level->origin.file, grid->lines[grid->count - 1 - y].number};
}

static bool is_ignored(const char *line) {
    char first = line[strspn(line, " \t")];
    return first == '\0' || first == ';';
}

static bool read_first_line(Sketch *sketch, Lines *lines) {
    char *line = lines_next(lines);
    while (line && is_ignored(line)) {
        line = lines_next(lines);
    }
    const char *file = sketch->level->origin.file;
    if (!line) {
        report_error(sketch->report, file, 0,
                     "the file is empty; save it again, or start one with \"rowhopper new\"");
        return false;
    }
    line = text_plain_name(line);
    if (text_same_ignoring_case(line, "rowhopper sketch 1")) {
        return true;
    }
    char *version = strrchr(line, ' ');
    if (version) {
        *version++ = '\0';
    }
    if (version && text_same_ignoring_case(line, "rowhopper sketch")) {
        report_error(sketch->report, file, lines->number,
                     "sketch version %.20s is unknown; this Rowhopper reads version 1", version);
    } else {
        report_error(sketch->report, file, lines->number,
                     "this is neither a Tiled map nor a sketch; name a TMX or JSON map, or begin "
                     "the file with \"rowhopper sketch 1\"");
    }
    return false;
}

static int open_section(Sketch *sketch, const char *name, Origin origin) {
    int section = text_list_index(SECTIONS, name);
    if (section < 0) {
        Guess guess = guess_among(name, SECTIONS);
        report_error(
            sketch->report, AT(origin), "unknown section %.40s; %s", name,
            advice(&guess, "use [all], [back], [middle], [front], [level] or [things]").text);
    } else if (section <= ALL_ROWS && sketch->grids[section].count > 0) {
        report_error(sketch->report, AT(origin), "a second %s section; join the two",
                     SECTIONS[section]);
    } else {
        return section;
    }
    return SECTION_UNKNOWN;
}

static void read_level_property(Sketch *sketch, char *line, Origin origin) {
    Level *level = sketch->level;
    char *value = strchr(line, '=');
    if (!value) {
        report_error(sketch->report, AT(origin),
                     "this line has no \"=\"; write it as \"par = 30\", not \"%.60s\"", line);
        return;
    }
    if (level->properties.count == MAX_LEVEL_PROPERTIES) {
        report_error(sketch->report, AT(origin), "over %d properties; remove some",
                     MAX_LEVEL_PROPERTIES);
        return;
    }
    *value++ = '\0';
    Property property = {arena_text(level->arena, text_plain_name(line)),
                         arena_text(level->arena, text_trim(value)), origin};
    if (properties_find(level->properties, property.name)) {
        report_error(sketch->report, AT(origin), "%.40s is set twice; remove one", property.name);
        return;
    }
    *APPEND(level->properties.items, level->properties.count) = property;
}

static bool add_grid_line(Sketch *sketch, LetterGrid *grid, const char *text, Origin origin) {
    LevelRect *bounds = &sketch->level->bounds;
    int length = (int)strlen(text);
    *APPEND(grid->lines, grid->count) = (GridLine){text, length, origin.line};
    bounds->width = length > bounds->width ? length : bounds->width;
    bounds->height = grid->count > bounds->height ? grid->count : bounds->height;
    return size_is_allowed(bounds->width, bounds->height, origin, sketch->report);
}

// False if a part of the grids had to be left out.
static bool read_sections(Sketch *sketch, Lines *lines) {
    int section = SECTION_NONE;
    bool whole = true;
    for (char *line; (line = lines_next(lines)) && sketch->report->errors < REPORT_MAX_ITEMS;) {
        Origin origin = {sketch->level->origin.file, lines->number};
        if (section != SECTION_LEVEL && section != SECTION_THINGS) { // those may hold prose
            unicode_plain(line);
        }
        if (is_ignored(line)) {
            continue;
        }
        if (line[strspn(line, " \t")] == '[') {
            section = open_section(sketch, text_trim(line), origin);
        } else if (section == SECTION_NONE) {
            report_error(sketch->report, AT(origin),
                         "this line is in no section; put [middle] or [all] above it");
            section = SECTION_UNKNOWN;
        } else if (section == SECTION_LEVEL) {
            read_level_property(sketch, line, origin);
        } else if (section == SECTION_THINGS) {
            letters_define(sketch, text_trim(line), origin);
        } else if (section <= ALL_ROWS &&
                   !add_grid_line(sketch, &sketch->grids[section], line, origin)) {
            return false;
        }
        whole &= section != SECTION_UNKNOWN;
    }
    return whole && sketch->report->errors < REPORT_MAX_ITEMS;
}

// Each unknown letter is reported where it first appears. False if a line has lost its alignment.
static bool check_letters(Sketch *sketch, int section, bool reported[LETTER_COUNT + 1]) {
    const LetterGrid *grid = &sketch->grids[section];
    for (const GridLine *line = grid->lines; line && line < grid->lines + grid->count; line++) {
        for (int x = 0; x < line->length; x++) {
            int letter = (unsigned char)line->text[x];
            bool printable = letter >= ' ' && letter <= '~';
            int index = printable ? letter : LETTER_COUNT;
            if (reported[index] || strchr(". " TERRAIN_LETTERS, letter) ||
                (printable && sketch->letters[letter].type)) {
                continue;
            }
            reported[index] = true;
            Phrase cause = {"a tab or a letter that is not ASCII; use \".\" for an empty cell"};
            if (printable) {
                snprintf(cause.text, sizeof cause.text,
                         "unknown letter \"%c\"; use one of .#=/\\^o@CEB%%, or define it under "
                         "[things]",
                         letter);
            }
            int from_top = sketch->level->bounds.height - grid->count + (int)(line - grid->lines);
            report_error(sketch->report, sketch->level->origin.file, line->number,
                         "%s, cell %d,%d: %s", SECTIONS[section], x, from_top, cause.text);
        }
    }
    return !reported[LETTER_COUNT];
}

static void build_level(Sketch *sketch) {
    Level *level = sketch->level;
    bool reported[LETTER_COUNT + 1] = {0}, aligned = true;
    for (int section = 0; section <= ALL_ROWS; section++) {
        aligned &= check_letters(sketch, section, reported);
    }
    if (!aligned) {
        return;
    }
    if (level->bounds.height == 0) {
        report_error(sketch->report, level->origin.file, 0,
                     "the sketch has no cells; draw some under [middle]");
        return;
    }
    sketch_add_tileset(level);
    for (Row row = 0; row < (Row)ROW_COUNT; row++) {
        int group = level->layer_count;
        layer_join_row(level_add_layer(level, LEVEL_GROUP, ROW_NAMES[row], NO_LAYER), row);
        LevelLayer *tiles = level_add_layer(level, LEVEL_TILES, TILE_LAYERS[row], group);
        layer_join_row(tiles, row);
        sketch_paint(sketch, tiles);
        layer_join_row(level_add_layer(level, LEVEL_OBJECTS, OBJECT_LAYERS[row], group), row);
    }
    level->complete = true;
    sketch_place_things(sketch);
}

void sketch_read(Level *level, char *text, Report *report) {
    Sketch sketch = {.level = level, .report = report};
    level->is_sketch = true;
    level->tile_width = level->tile_height = SKETCH_TILE;
    letters_reset(&sketch);
    unicode_plain_blanks(text);
    Lines lines = lines_of(text);
    if (read_first_line(&sketch, &lines) && read_sections(&sketch, &lines)) {
        build_level(&sketch);
    }
    arena_adopt(level->arena, level->properties.items);
    for (int i = 0; i <= ALL_ROWS; i++) {
        free(sketch.grids[i].lines);
    }
}
