// What an assessment found.
#pragma once

#include "rowhopper/replay/script.h"
#include "rowhopper/sim/thing.h"

enum {
    WIDEST_WINDOW = 120, // in ticks; a wider one, or a section with no press, is given as this
    FAIR_WINDOW = 19,    // lets a press be 80 ms early or late
    PLAYER_COUNT = 200,  // who try each section
};

typedef struct {
    Vec at;
    Row row;
} LevelSpot;

typedef enum {
    TRAP_GROUND,     // the place has no way out, whatever he has done
    TRAP_SHUT_IN,    // it has one, but not with things as they are: a door is shut, say
    TRAP_CRATE,      // he has pushed something to where it is no use
    TRAP_CHECKPOINT, // he can die, but comes back to where no way leads on
} TrapCause;

typedef struct {
    LevelSpot spot; // his feet
    TrapCause cause;
    int thing; // what is in the way, or has been pushed; or NO_THING
    LevelSpot thing_spot;
    LevelSpot respawn; // where a retry puts him
    bool retry_helps;
    bool can_die;  // but he cannot finish
    Script way_in; // from the start
} Trap;

// From one checkpoint to the next, by the most forgiving way found.
typedef struct {
    LevelSpot start;
    int speed;        // in a chunk; otherwise 0
    bool is_measured; // false if the work was cut short first
    int window_ticks; // of its tightest press
    LevelSpot tightest;
    const char *press; // "jump", "hop" and so on; NULL if the way needs none
    bool miss_kills;
    double clear_rate; // at the first attempt
    double expected_deaths;
} Section;

typedef struct {
    LevelSpot spot;
    const char *what; // the name of its kind, "spikes" or "drop"
    bool is_covered;  // by a nearer row; otherwise it is outside the picture
} UnseenDanger;

typedef struct {
    LevelSpot spot;
    double share; // of the players who try its section
} PlayerDeath;

typedef struct {
    LevelSpot furthest; // that the search for a way through got
    bool has_way;       // without one, nothing else is measured
    bool is_cut_short;  // by the def's `report`

    Trap *traps;
    Section *sections;
    UnseenDanger *unseen;
    PlayerDeath *deaths;
    int trap_count, section_count, unseen_count, death_count;
    double expected_deaths;

    int64_t ticks;  // simulated in all
    int places;     // that he was seen to reach; one counts again for each state of the level
    int unsettled;  // those of them from which there was no time to look for a way out
    int unmeasured; // moves of the way that could not be made again, and so have no window
} Assessment;

void assessment_free(Assessment *assessment);

// The narrowest window of any section that was measured.
int assessment_window(const Assessment *assessment);
// False if another section has a tighter press in the same place, as those of a chunk do.
bool section_is_worst_nearby(const Assessment *assessment, int index);
