// What the commands load from their arguments. Each prints its own messages.
#pragma once

#include "cli.h"

#include "rowhopper/base/path.h"
#include "rowhopper/cutscene/cutscene.h"
#include "rowhopper/replay/script.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/sim/tuning.h"

typedef struct {
    Level level;
    Stage stage;
    StageOptions options; // with --at and --solid applied, to reload with
} LoadedLevel;

// Loads the first operand, adding --at and --solid to `options`. On failure nothing is left to
// free.
Status load_level(const Arguments *arguments, StageOptions options, LoadedLevel *loaded);
void loaded_level_free(LoadedLevel *loaded);

// Reports a theme that the manifest does not have, and any mistake in the LevelStyle.
void art_check(const Level *level, const Stage *stage, Report *report);

// A map in a folder named chunks/ is a piece of the endless course.
bool path_is_chunk(const char *path);

// Only applies --at and --solid, for a command that leaves the loading to the game.
Status load_stage_options(const Arguments *arguments, StageOptions *options);

// --cutscene WHEN, which must have been given.
Status load_cutscene_time(const Arguments *arguments, CutsceneTime *time);
// Always false. Says that the level has no such cutscene.
bool cutscene_is_missing(const char *level, CutsceneTime time, Error *error);

// --tuning NAME|FILE, or the defaults. `file`, unless NULL, gets the path read, or "".
Status load_tuning(const Arguments *arguments, Tuning *tuning, Path *file);
// Reads a replay or an input script.
bool read_hint(const char *path, Script *hint, Error *error);
// --hint. Without it the script is empty.
Status load_hint(const Arguments *arguments, Script *hint);

typedef struct {
    int column, line;
} TiledCell;

// The cell that his feet are in, as Tiled numbers it and --at takes it.
TiledCell tiled_cell(const Level *level, Vec feet);
