// A cutscene as it is being acted: who is where, and what is being said. It is a plain value.
//
//     Performance show = performance_of(&cutscene);
//     until it is over:  performance_tick(&show);  and at a press:  performance_go_on(&show);
#pragma once

#include "rowhopper/cutscene/cutscene.h"

enum { MAX_HIDDEN_KINDS = 16, MAX_BEAT_SOUNDS = 4 };

typedef struct {
    Vec at; // feet, in tiles
    double depth;
} FigureSpot;

typedef struct {
    BeatKind gait;
    FigureSpot from, to;
    double age, seconds; // it is under way while its age is the less
} FigureMove;

typedef struct {
    bool is_shown;
    FigureSpot spot;
    FigureMove move;
    int facing;  // -1 or 1
    int carrier; // or NO_FIGURE
    const char *pose;
    const char *emote; // or NULL
    double pose_age, emote_age;
} Figure;

typedef struct {
    const Cutscene *cutscene;
    int next;       // the beat that is still to come
    double seconds; // since it began
    double wait;    // seconds until the next beat
    double closing; // seconds since it began to fade out, or 0
    Figure figures[MAX_FIGURES];

    Figure camera;               // its spot is the ground in the middle of the picture
    double closeness, was_close; // from 0, as in play, to 1; and the same before this move
    bool is_wide;                // is what it is moving to
    double shake;                // seconds left
    const ThingKind *hidden[MAX_HIDDEN_KINDS];

    const Beat *line; // that is waiting for the player, or NULL
    double line_age;
    bool is_hurried; // all of the line shows, however new it is

    const char *music;                   // NULL for the level's
    const Beat *sounds[MAX_BEAT_SOUNDS]; // the sounds and lines that the last tick began
    int sound_count;
} Performance;

// The cutscene must outlive it.
Performance performance_of(const Cutscene *cutscene);
void performance_tick(Performance *show);
// The player's press: it shows the rest of a line, or goes on from one that is all shown.
void performance_go_on(Performance *show);
void performance_skip(Performance *show);
// A tick with no player, which leaves each line for as long as it takes to read.
void performance_tick_unattended(Performance *show);

bool performance_is_over(const Performance *show);
// From 0 to 1, which is black. It fades in and out.
double performance_darkness(const Performance *show);
// How much of the line has appeared, from 0 to 1.
double performance_line_share(const Performance *show);
// The figure's pose, which is "talk" while an idle one speaks.
const char *performance_pose(const Performance *show, int figure);
bool performance_hides(const Performance *show, const ThingKind *kind);

// ---- Shared with talks ----

// A line cannot be left at once, so that a press that was meant for play does not lose it.
#define SPEECH_LEAST_SECONDS 0.25

// How much of some words has appeared after that long, from 0 to 1.
double speech_share(const char *words, double seconds);
