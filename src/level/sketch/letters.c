// The letters that stand for things: those built in, and those that [things] defines.
#include "sketch.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/unicode.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_LETTER_PROPERTIES = 16, MAX_PATH_POINTS = 64 };

typedef struct {
    const char *type;
    char letter;
    bool joins;     // neighbouring letters make one thing, which fills them
    bool solid;     // its cells are painted as ground
    bool slab;      // it is half a tile thick, and its top is level with its cell's
    bool is_corner; // its letter is in the top-left cell of its size
} BuiltInLetter;

static const BuiltInLetter BUILT_IN[] = {
    {"start", '@'},
    {"checkpoint", 'C'},
    {"exit", 'E'},
    {"sign", '?'},
    {"switch", 'S'},
    {"door", 'D', .joins = true},
    {"coin", 'o'},
    {"gem", '*'},
    {"dash_refill", '+'},
    {"magnet", 'M'},
    {"shield", 'U'},
    {"multiplier", 'X'},
    {"platform", 'P', .slab = true, .joins = true},
    {"crumbler", '~', .slab = true, .joins = true},
    {"spring", 'J'},
    {"crate", 'B'},
    {"hurdle", 'H'},
    {"beam", 'T', .joins = true},
    {"saw", 'O'},
    {"cart", 'K', .joins = true},
    {"walker", 'w'},
    {"hopper", 'h'},
    {"spitter", 's'},
    {"shield_bearer", 'g'},
    {"plate", '_'},
    {"key", 'k'},
    {"lock", 'L', .joins = true},
    {"trigger", 0, .joins = true},
    {"group", 0, .joins = true},
    {"camera", 0, .joins = true},
    {"belt", 'Z', .joins = true},
    {"wind", 'W', .joins = true},
    {"ice", 'I', .joins = true},
    {"block", 'x', .joins = true},
    {"false_wall", ':', .joins = true, .solid = true},
    {"moving_terrain", 0, .is_corner = true},
    {"train", 0, .is_corner = true},
    {"seesaw", 0, .slab = true, .joins = true},
    {"pulley", 0, .slab = true, .joins = true},
    {"pendulum", 0, .slab = true, .joins = true},
    {"water", 0, .joins = true},
};

void letters_reset(Sketch *sketch) {
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++) {
        sketch->letters[(int)BUILT_IN[i].letter].type =
            BUILT_IN[i].letter ? BUILT_IN[i].type : NULL;
    }
    sketch->letters['S'].door = 'D';
    sketch->letters['k'].links = "L";
}

static BuiltInLetter built_in_for(const Letter *letter) {
    for (int i = 0; i < COUNT_OF(BUILT_IN); i++) {
        if (text_same_ignoring_case(BUILT_IN[i].type, letter->type)) {
            return BUILT_IN[i];
        }
    }
    return (BuiltInLetter){0};
}

bool letter_joins(const Letter *letter) {
    return built_in_for(letter).joins;
}

bool letter_is_solid(const Letter *letter) {
    return letter->type && built_in_for(letter).solid;
}

Box letter_box(const Letter *letter, Box block) {
    BuiltInLetter built_in = built_in_for(letter);
    Vec size = vec(block.right - block.left, block.top - block.bottom);
    if (built_in.slab) {
        size.y = size.y > 1 ? size.y : 0.5;
    } else if (built_in.joins) {
        size = vec(size.x > 1 ? size.x : 0, size.y > 1 ? size.y : 0); // 0 is the kind's own size
    }
    size = letter->size.x > 0 ? letter->size : size;
    if (built_in.is_corner) {
        return (Box){block.left, block.top - size.y, block.left + size.x, block.top};
    }
    double bottom = built_in.slab ? block.top - size.y : block.bottom;
    return box_standing(vec(box_centre(block).x, bottom), size);
}

static bool read_pair(char *text, Vec *pair) {
    char *comma = strchr(text, ',');
    if (!comma) {
        return false;
    }
    *comma = '\0';
    return text_to_number(text, &pair->x) && text_to_number(comma + 1, &pair->y) &&
           fabs(pair->x) <= LEVEL_MAX_SIDE && fabs(pair->y) <= LEVEL_MAX_SIDE;
}

static bool read_path(Arena *arena, Letter *letter, char *text) {
    Vec points[MAX_PATH_POINTS];
    int count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(text, " \t", &rest); word; word = strtok_r(NULL, " \t", &rest)) {
        if (text_same_ignoring_case(word, "loop")) {
            letter->path_loops = true;
        } else if (count == MAX_PATH_POINTS || !read_pair(word, &points[count++])) {
            return false;
        }
    }
    letter->path = arena_copy(arena, points, count, sizeof(Vec));
    letter->path_count = count;
    return count >= 2;
}

// Returns what is wrong with it, or NULL.
static const char *read_setting(Arena *arena, Letter *letter, const char *key, char *value) {
    if (text_same_ignoring_case(key, "size")) {
        Vec size;
        if (!read_pair(value, &size) || size.x <= 0 || size.y <= 0) {
            return "the size is not two numbers above 0; write it as \"size = 3,0.5\"";
        }
        letter->size = size;
    } else if (text_same_ignoring_case(key, "rotation")) {
        if (!text_to_number(value, &letter->rotation)) {
            return "the rotation is not a number; write it in degrees clockwise, as \"rotation = "
                   "90\"";
        }
    } else if (text_same_ignoring_case(key, "link")) {
        letter->links = arena_text(arena, value);
    } else if (text_same_ignoring_case(key, "path") && text_word_index(value, "ellipse") == 0) {
        if (!read_pair(value + strlen("ellipse"), &letter->ellipse) || letter->ellipse.x <= 0 ||
            letter->ellipse.y <= 0) {
            letter->ellipse = vec(0, 0);
            return "the ellipse has no size; write it as \"path = ellipse 6,4\"";
        }
    } else if (text_same_ignoring_case(key, "path")) {
        if (!read_path(arena, letter, value)) {
            letter->path_count = 0;
            return "the path is not 2 to 64 points; write it as \"path = 0,0 6,0\"";
        }
    } else if (text_same_ignoring_case(key, "outline")) {
        Letter traced = {0};
        if (!read_path(arena, &traced, value) || traced.path_count < 3) {
            return "the outline is not 3 to 64 points; write it as \"outline = 0,0 2,0 1,2\"";
        }
        letter->outline = traced.path;
        letter->outline_count = traced.path_count;
    } else if (text_same_ignoring_case(key, "door")) {
        if (strlen(value) != 1) {
            return "the door is not one letter; write it as \"door = D\"";
        }
        letter->door = value[0];
    } else if (text_same_ignoring_case(key, "partner")) {
        if (strlen(value) != 1) {
            return "the partner is not one letter; write it as \"partner = 2\"";
        }
        letter->partner = value[0];
    } else if (letter->properties.count == MAX_LETTER_PROPERTIES) {
        return "too many properties; remove those that the thing does not have";
    } else {
        letter->properties.items[letter->properties.count++] =
            (Property){arena_text(arena, key), arena_text(arena, value), letter->origin};
    }
    return NULL;
}

// Cuts the text at the first of the separators, and returns what follows it, or NULL.
static char *cut_at(char *text, const char *separators) {
    char *found = strpbrk(text, separators);
    if (found) {
        *found++ = '\0';
    }
    return found;
}

static const char *read_settings(Level *level, Letter *letter, char *rest) {
    const char *keys[2 * MAX_LETTER_PROPERTIES] = {NULL};
    int key_count = 0;
    while (rest && *text_trim(rest)) {
        char *key = rest;
        if (key[strcspn(key, "=;")] != '=') {
            return "a property has no \"=\"; write it as \"speed = 3\"";
        }
        char *value = cut_at(key, "=");
        key = text_plain_name(key);
        // Texts and steps may hold semicolons, so they take the rest of the line.
        rest = text_same_ignoring_case(key, "text") || text_same_ignoring_case(key, "steps")
                   ? NULL
                   : cut_at(value, ";");
        if (text_list_index(keys, key) >= 0) {
            report_warning(&level->ignored, AT(letter->origin),
                           "[things]: %.40s is set twice, and only one counts; remove the other",
                           key);
        } else if (key_count < COUNT_OF(keys) - 1) {
            keys[key_count++] = key;
        }
        const char *mistake = read_setting(level->arena, letter, key, text_trim(value));
        if (mistake) {
            return mistake;
        }
    }
    return NULL;
}

static const char *read_definition(Sketch *sketch, char *line, Origin origin) {
    Arena *arena = sketch->level->arena;
    char *type = line + 1 + strspn(line + 1, " \t");
    if (line[0] <= ' ' || line[0] > '~' || *type++ != '=') {
        return "this is not one letter, \"=\" and a kind; write it as \"1 = saw; speed = 3\"";
    }
    if (strchr("." TERRAIN_LETTERS, line[0])) {
        return "this letter is terrain; choose another, such as a digit";
    }
    Letter *letter = &sketch->letters[(int)line[0]];
    if (letter->origin.line > 0) {
        return "this letter is already defined; choose another";
    }
    char *settings = cut_at(type, ";");
    *letter = (Letter){.type = arena_text(arena, text_plain_name(type)), .origin = origin};
    letter->properties.items = arena_alloc(arena, MAX_LETTER_PROPERTIES, sizeof(Property));
    const char *mistake = letter->type[0] ? read_settings(sketch->level, letter, settings)
                                          : "the kind is missing; write it as \"1 = saw\"";
    letter->broken = mistake != NULL;
    return mistake;
}

void letters_define(Sketch *sketch, char *line, Origin origin) {
    char remark[80];
    unicode_remark(line, remark, sizeof remark);
    const char *mistake = read_definition(sketch, line, origin);
    if (mistake) {
        report_error(sketch->report, AT(origin), "[things], \"%c\": %s%s", line[0], mistake,
                     remark);
    }
}
