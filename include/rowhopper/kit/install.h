// What Tiled needs beside a level that lives outside the game's own levels/ folder.
#pragma once

#include "rowhopper/base/error.h"
#include "rowhopper/base/path.h"

#define PROJECT_FILE "rowhopper.tiled-project"
#define KIT_FOLDER "rowhopper-kit"

// Gives the folder a project file, and a KIT_FOLDER of tilesets, pictures, types and extensions.
// Files that are already there are left alone.
bool kit_install(const char *folder, Error *error);

// The nearest folder, from this one upwards, that has a project file. `way_up` gets "../" for each
// step.
bool kit_find_project(const char *folder, Path *found, Path *way_up);
