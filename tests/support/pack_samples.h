// The smallest levels that a pack can hold.
#pragma once

#define SKETCH_WITH(lines) "rowhopper sketch 1\n" lines "\n[all]\n......\n......\n.@..E.\n######\n"
#define PLAIN_SKETCH SKETCH_WITH("")

// A map that has only this in it. It reads, but is no playable level.
#define MAP_WITH(elements)                                                                         \
    "<map orientation=\"orthogonal\" width=\"1\" height=\"1\" tilewidth=\"16\" "                   \
    "tileheight=\"16\">" elements "</map>"
#define MAP_USING(tileset) MAP_WITH("<tileset firstgid=\"1\" source=\"" tileset "\"/>")
#define TILESET_NAMED(name)                                                                        \
    "<tileset name=\"" name "\" tilewidth=\"16\" tileheight=\"16\" tilecount=\"0\" "               \
    "columns=\"0\"/>"
