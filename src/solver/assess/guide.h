// A run that the solver found, cut at its footholds: where he lands, takes hold of a wall, or has
// done something that opens the way. The solver's own presses may be needlessly tight, so a guide
// only says where to go. Any move that gets him to a later foothold is as good.
#pragma once

#include "worker.h"

typedef enum { STANCE_GROUND, STANCE_WALL, STANCE_FACE, STANCE_AIR } Stance;

// One moment of a foothold.
typedef struct {
    LevelSpot spot;
    Vec velocity;
    Stance stance;
    bool climbs;
    int dashes_used;
    int support;    // the thing that he stands on, or NO_THING
    Vec on_support; // his place, measured from that
    int tick;       // the World's
    int foothold;
} GuideMark;

typedef struct {
    World world; // as it begins
    int tick;    // of the script
    int first_mark;
    WaypointSet done;
    float strikes_left;
    GuideMark take_off; // where he makes the first press after it, other than with the stick
    int take_off_tick;  // of the script
    double lowest;      // that his feet get before the next foothold
    int section;        // of its take-off
} Foothold;

typedef struct {
    LevelSpot start;
    bool is_entered;
    World entry; // as he first stands in it
} GuideSection;

typedef struct {
    Script script;
    Foothold *footholds; // the last is the end of the run, and has one mark
    int count;
    GuideMark *marks;
    int mark_count;
    bool ends_at_goal;
    GuideSection *sections; // from the start, then from each checkpoint that he lights
    int section_count;
} Guide;

Guide *guide_new(Worker *worker, const World *start, const Script *script);
void guide_free(Guide *guide);

// He stands, and is in the middle of nothing.
bool hero_is_settled(const Hero *hero);
// Where the mark is now, since what it is on may have moved.
Vec guide_mark_place(const Stage *stage, const GuideMark *mark, const World *world);
// Whether he has done all that the guide did between those two footholds: switches, strikes and
// pushes.
bool guide_deeds_are_done(const Worker *worker, const Guide *guide, int from, int to,
                          const World *world);

// Footholds of a guide, any of which he may make for.
typedef struct {
    const Guide *guide;
    int from;        // the one that he sets out from
    int first, last; // the range
    double start_height;
    bool keeps_time; // he must also live until the guide got there
} GuideTarget;

// The last of them that he is at, or NO_ID. The goal is not among them.
int guide_target_reached(const Worker *worker, const GuideTarget *target, const World *world);
// The last section whose start is where he would respawn, or NO_ID.
int guide_section_at(const Guide *guide, const World *world);
