// A cutscene's script, read and fitted to its level. docs/cutscenes.md has the language.
// It is only ever shown: nothing in this folder can write a World.
#pragma once

#include "rowhopper/level/level.h"
#include "rowhopper/sim/stage.h"

enum { MAX_FIGURES = 16, MAX_BEATS = 1000, FOX_FIGURE = 0, NO_FIGURE = -1 };

typedef enum { CUTSCENE_BEFORE, CUTSCENE_AFTER } CutsceneTime;
enum { CUTSCENE_TIMES = 2 };
// "before", "after", then NULL.
extern const char *const CUTSCENE_TIME_NAMES[CUTSCENE_TIMES + 1];

typedef struct {
    const char *name;  // in the script
    const char *art;   // as in "thing.ART.idle" and "portrait.ART"
    const char *title; // as the player reads it; may be ""
    int line;
} CastMember;

typedef struct {
    int figure; // that it is measured from, when its beat comes; or NO_FIGURE
    Vec at;     // feet, in tiles
    Row row;
    bool has_row; // otherwise it is that figure's
} CutscenePlace;

typedef enum {
    // What a figure does.
    BEAT_AT,
    BEAT_WALK,
    BEAT_HOP,
    BEAT_JUMP,
    BEAT_FLY,
    BEAT_FACE,
    BEAT_POSE,
    BEAT_EMOTE,
    BEAT_TAKE,
    BEAT_LEAVE,
    // What happens round them.
    BEAT_CAMERA,
    BEAT_WAIT,
    BEAT_SHAKE,
    BEAT_SOUND,
    BEAT_MUSIC,
    BEAT_HIDE,
    BEAT_SHOW,
    BEAT_SAY,
} BeatKind;

// The word for each kind but BEAT_SAY, then NULL.
extern const char *const BEAT_NAMES[BEAT_SAY + 1];

// One line of a script.
typedef struct {
    BeatKind kind;
    int line;
    bool overlaps;          // the next beat does not wait for it
    int figure, other;      // who does it, and who is faced or taken; or NO_FIGURE
    CutscenePlace place;    // that is gone to
    double seconds;         // negative for the usual time
    int facing;             // -1 or 1, if no other is faced
    bool is_wide;           // the camera shows as much as it does in play
    const ThingKind *hides; // or shows
    const char *name;       // of the pose, emote, sound, music or mood; NULL for no mood
    const char *words;      // that are said
} Beat;

// {0} is no cutscene.
typedef struct {
    char *file, *text;   // the names and words point into the text
    CutscenePlace opens; // where the fox and the camera are at first
    CastMember cast[MAX_FIGURES];
    int cast_count;
    Beat *beats;
    int beat_count;
} Cutscene;

// Reads the script that the map's "cutscene_before" or "cutscene_after" names, if any. Both report
// every line at fault, and are false if there was one. Free the Cutscene either way.
bool cutscene_read(Cutscene *cutscene, CutsceneTime time, const Level *level, const Stage *stage,
                   Report *report);
bool cutscene_parse(Cutscene *cutscene, const char *text, const char *file, CutsceneTime time,
                    const Level *level, const Stage *stage, Report *report);
void cutscene_free(Cutscene *cutscene);
