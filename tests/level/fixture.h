// Maps written inside a test, beside files in its scratch folder.
#pragma once

#include "rowhopper/level/level.h"
#include "support/scratch.h"
#include "support/test.h"

// 3x2 cells of 16 px, with gids 1 to 8 in sheet.png (64x32).
#define MAP_WITH(attributes, body)                                                                 \
    "<map orientation='orthogonal' width='3' height='2' tilewidth='16' "                           \
    "tileheight='16' " attributes ">\n" body "</map>"
#define SHEET                                                                                      \
    "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16'>"                           \
    "<image source='sheet.png'/></tileset>\n"
#define MAP(body) MAP_WITH("", body)
#define JSON_MAP(members) "{'width':3,'height':2,'tilewidth':16,'tileheight':16," members "}"

// A real PNG of that size, in the scratch folder.
Path fixture_png(const char *name, int width, int height);
// Apostrophes become quotes, which C would need escaped.
Path fixture_write(const char *name, const char *text);

// Each reads the text as the scratch file "map.tmx". The result lasts until the next call.
// Fails the test on any finding.
const Level *fixture_read(const char *text);
// Fails the test unless there is exactly one finding, an error. Returns it as it is printed.
const char *fixture_refusal(const char *text);
