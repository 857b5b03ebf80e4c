// A sketch, between its text and the Level that it becomes.
#pragma once

#include "../reader.h"

enum { SKETCH_TILE = 16, ALL_ROWS = ROW_COUNT, LETTER_COUNT = 128 };

#define TERRAIN_LETTERS "#%=/\\rRFf^"

typedef struct {
    const char *text;
    int length;
    int number;
} GridLine;

typedef struct {
    GridLine *lines; // from the top
    int count;
} LetterGrid;

// What a letter stands for.
typedef struct {
    const char *type; // NULL if it is no thing
    Vec size;         // in tiles, if it was given
    Vec *path;        // in tiles, y up
    int path_count;
    bool path_loops;
    Vec ellipse;  // the size of its path, if that is one
    Vec *outline; // in tiles, y up
    int outline_count;
    double rotation;
    const char *links; // the letters that it links to, or NULL
    char door;         // the letter that it opens, or 0
    char partner;      // the letter that it is tied to, or 0
    bool broken;       // its definition has a mistake, which has been reported
    Properties properties;
    Origin origin; // line 0 for a built-in letter
} Letter;

typedef struct {
    Level *level;
    Report *report;
    LetterGrid grids[ROW_COUNT + 1]; // the last is [all]
    Letter letters[LETTER_COUNT];
} Sketch;

// The letter in that row once [all] is laid under it; '.' for an empty cell or one outside.
// `y` counts up from the bottom line.
char sketch_letter(const Sketch *sketch, Row row, int x, int y);
// The line of the file that it came from.
Origin sketch_origin(const Sketch *sketch, Row row, int x, int y);

// letters.c
void letters_reset(Sketch *sketch);
void letters_define(Sketch *sketch, char *line, Origin origin);
// The box, in tiles, of a thing drawn as that block of cells.
Box letter_box(const Letter *letter, Box block);
// Whether neighbouring letters make one larger thing.
bool letter_joins(const Letter *letter);
// Whether its thing needs solid tiles under it.
bool letter_is_solid(const Letter *letter);

// autotile.c
void sketch_add_tileset(Level *level);
void sketch_paint(const Sketch *sketch, LevelLayer *layer);

// letter_objects.c
void sketch_place_things(Sketch *sketch);
