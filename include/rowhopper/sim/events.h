// What happened during a tick. Traces, sound, particles and rumble all come from these.
#pragma once

#include "rowhopper/base/row.h"
#include "rowhopper/base/vec.h"

typedef enum {
    EVENT_JUMP, // every take-off, from a wall too
    EVENT_LAND, // strength: the speed of the fall
    EVENT_HOP,
    EVENT_BLOCKED, // strength: -1 for a hop to the back, 1 to the front
    EVENT_TURN,
    EVENT_BONK, // his head met a ceiling
    EVENT_SLIDE,
    EVENT_DASH,
    EVENT_WALL_RUN,
    EVENT_WALL_JUMP,
    EVENT_GRAB,
    EVENT_MANTLE,
    EVENT_ATTACK,
    EVENT_DIE,
    EVENT_RESPAWN,
    EVENT_CHECKPOINT,
    EVENT_FINISH,
    EVENT_COIN,
    EVENT_GEM,
    EVENT_REFILL,
    EVENT_MAGNET,
    EVENT_SHIELD,
    EVENT_MULTIPLIER,
    EVENT_SHIELD_BREAK,
    EVENT_NEAR_MISS,
    EVENT_SIGNAL, // a thing signals its link
    EVENT_TOGGLE, // a thing opens or shuts
    EVENT_LAUNCH, // a thing throws him
    EVENT_CRACK,  // ground starts to shake
    EVENT_CRUMBLE,
    EVENT_SMASH,  // a prop was crushed
    EVENT_RUMBLE, // a thing sets off
    EVENT_STOMP,
    EVENT_DEFEAT,
    EVENT_TELL,
    EVENT_LEAP, // an enemy changes row
    EVENT_SHOOT,
    EVENT_DAMAGE,  // an enemy survives a strike
    EVENT_DEFLECT, // a strike does it no harm
    EVENT_KEY,
    EVENT_UNLOCK,
    EVENT_QUAKE, // strength: for how many seconds the ground shakes
    EVENT_SPEAK, // play may stop for it; the simulation does not
    EVENT_MOTOR, // a belt starts, stops or reverses
    EVENT_GUST,
    EVENT_SKID,
    EVENT_BREAK,  // strength: the area of the block
    EVENT_SECRET, // he finds a false wall
    EVENT_CREAK,  // machinery starts to move, or turns back
    EVENT_CLUNK,  // machinery or moving terrain stops
    EVENT_ROLL,   // a barrel has made half a turn
    EVENT_WARN,   // a boss marks a row
    EVENT_SLAM,
    EVENT_ROAR,
    EVENT_BLAST,
    EVENT_RIPPLE, // a change reaches a later time
    EVENT_COUNT
} EventKind;

// As traces and the manifest's sounds name them.
extern const char *const EVENT_NAMES[EVENT_COUNT];

typedef struct {
    EventKind kind;
    Row row;
    Vec at;
    double strength;
    int repeats;        // how many more of its kind it stands for, on a crowded tick
    int speaker;        // EVENT_SPEAK only: a thing, or -1 for the hero
    const char *speech; // what is said, a page to a line. It lasts as long as the Stage
    const char *sound;  // what is heard in place of its kind's sound, or NULL
    int maker;          // one more than the thing whose own act it is, or 0
} Event;

// Past EVENTS_APART, events of one kind are merged. So every one is counted, however many come.
enum { EVENTS_APART = 48, MAX_EVENTS = EVENTS_APART + EVENT_COUNT };

typedef struct {
    int count;
    Event items[MAX_EVENTS];
} Events;

void events_add(Events *events, Event event);
// Puts the events from number `first` onwards down to the thing.
void events_credit(Events *events, int first, int thing);
bool events_have(const Events *events, EventKind kind);
