// Turns the uneven time between frames into whole ticks, and a share of one to draw by.
#pragma once

// After a stall the game resumes rather than races: no frame counts for more than this.
#define CLOCK_LONGEST_FRAME 0.1

// Starts as {0}.
typedef struct {
    double lead; // the share of the last tick that has been run but is still to come
} Clock;

// How many ticks to run for a frame that took `seconds`. `speed` is 1 for real time.
int clock_advance(Clock *clock, double seconds, double speed);

// How far to draw from the tick before the last to the last: above 0, and at most 1. So a frame
// always shows something of the last tick run.
double clock_blend(const Clock *clock);

typedef struct {
    char text[16];
} TimeText;

// "1:02.35"
TimeText time_text(int ticks);

// A display shows frames evenly, but the program is woken for them unevenly. Pace takes that
// jitter out of measured frame times, and keeps their sum.
typedef struct {
    double usual; // start it at the display's period
    double lag;   // measured, and not yet passed on
} Pace;

double pace_smooth(Pace *pace, double measured);
