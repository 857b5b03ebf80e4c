// Where the rows are times, puts a relay in each link to a later row, and refuses any link to an
// earlier one.
#include "builder.h"

#include "rowhopper/base/memory.h"
#include "sim/things/kind.h"
#include "sim/things/relay.h"

#include <stdlib.h>

enum { TIMELESS = -1 };

// When a thing is, and the thing that is seen to set it off.
typedef struct {
    int row; // or TIMELESS
    int cause;
    bool has_others; // of that same time
} Date;

typedef struct {
    Builder *builder;
    Date *dates;
    Thing *relays;
    int relay_count;
} Dating;

// What belongs to the player or roams all the rows is of no time. Logic gets one from its inputs.
static int own_time(const Thing *thing) {
    const ThingKind *kind = thing->kind;
    ThingHints hints = thing_hints(thing);
    if (kind_has(kind, TRAIT_AUTOMATIC | TRAIT_START | TRAIT_RESPAWN | TRAIT_GOAL) || kind->boss ||
        kind->behaviour->camera || hints.hands_over) {
        return TIMELESS;
    }
    if (hints.all_rows) {
        return kind_has(kind, TRAIT_UNSEEN) ? TIMELESS : ROW_BACK;
    }
    return (int)thing->row;
}

// Logic is as late as its latest input.
static void date_logic(const Builder *builder, Date *dates) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (const ThingLink *it = builder->links; it < builder->links + builder->link_count;
             it++) {
            if (it->receiver == NO_THING ||
                !kind_has(builder->stage->things[it->receiver].kind, TRAIT_AUTOMATIC)) {
                continue;
            }
            Date from = dates[it->sender], *to = &dates[it->receiver];
            if (from.row > to->row) {
                *to = from;
                has_changed = true;
            } else if (from.row == to->row && !to->has_others &&
                       (from.has_others || from.cause != to->cause)) {
                has_changed = to->has_others = true;
            }
        }
    }
}

// How many rows later the receiver is. An earlier one is reported.
static int rows_between(const Dating *dating, int sender, int receiver) {
    Date from = dating->dates[sender], to = dating->dates[receiver];
    if (from.row == TIMELESS || to.row == TIMELESS) {
        return 0;
    }
    if (to.row < from.row) {
        const Builder *builder = dating->builder;
        const Source *cause = source_of_thing(builder, from.cause);
        const Source *effect = source_of_thing(builder, receiver);
        bool is_direct = from.cause == sender;
        source_error(builder, cause,
                     "this %s is in %s, and %s%s would change the %s in %s (%s), but no change "
                     "goes back in time; move the %s to the %s row%s, or remove the link",
                     cause->kind->name, TIME_NAMES[from.row], is_direct ? "its link" : "through ",
                     is_direct ? "" : builder->stage->things[sender].kind->name, effect->kind->name,
                     TIME_NAMES[to.row], source_phrase(builder, effect).text, cause->kind->name,
                     ROW_NAMES[to.row], to.row > ROW_BACK ? " or behind it" : "");
    }
    return to.row - from.row;
}

// Returns the index that it will have.
static int add_relay(Dating *dating, int sender, int receiver, int rows) {
    const Stage *stage = dating->builder->stage;
    Date date = dating->dates[sender];
    int parent = date.has_others ? sender : date.cause;
    *APPEND(dating->relays, dating->relay_count) = (Thing){
        .kind = &THING_RELAY,
        .row = (Row)date.row,
        .at = stage->things[parent].at,
        .size = THING_RELAY.size,
        .values = {[RELAY_ROWS] = rows, [RELAY_TARGET] = receiver},
        .link = NO_THING,
        .signal = NO_SIGNAL,
        .parent = parent,
    };
    return stage->thing_count + dating->relay_count - 1;
}

static void relay_link(Dating *dating, int index) {
    Builder *builder = dating->builder;
    ThingLink link = builder->links[index];
    int rows = link.receiver == NO_THING ? 0 : rows_between(dating, link.sender, link.receiver);
    // A timeline that spawns a thing keeps its own time.
    if (rows <= 0 || (link.is_step && builder->stage->things[link.receiver].is_spawned)) {
        return;
    }
    int relay = add_relay(dating, link.sender, link.receiver, rows);
    const Timeline *timeline = &builder->stage->things[link.sender].timeline;
    for (Step *it = timeline->steps; link.is_step && it < timeline->steps + timeline->count; it++) {
        it->thing = it->thing == link.receiver && it->kind <= STEP_OFF ? relay : it->thing;
    }
    builder->links[index].receiver = relay;
    *APPEND(builder->links, builder->link_count) = (ThingLink){relay, link.receiver};
}

// A switch's door and a timeline's moves are not among the links.
static void date_other_changes(Dating *dating, int index) {
    Thing *thing = &dating->builder->stage->things[index];
    int rows = thing->link == NO_THING ? 0 : rows_between(dating, index, thing->link);
    if (rows > 0) {
        thing->relay = add_relay(dating, index, thing->link, rows);
        dating->relays[dating->relay_count - 1].link = thing->link;
    }
    for (int i = 0; i < thing->timeline.count; i++) {
        const Step *step = &thing->timeline.steps[i];
        if (step->kind == STEP_MOVE && rows_between(dating, index, step->thing) < 0) {
            return;
        }
    }
}

void build_times(Builder *builder) {
    Stage *stage = builder->stage;
    Dating dating = {builder, memory_new(stage->thing_count, sizeof(Date))};
    for (int i = 0; i < stage->thing_count; i++) {
        dating.dates[i] = (Date){own_time(&stage->things[i]), i};
    }
    date_logic(builder, dating.dates);
    for (int i = 0, count = builder->link_count; i < count; i++) {
        relay_link(&dating, i);
    }
    for (int i = 0; i < stage->thing_count; i++) {
        date_other_changes(&dating, i);
    }
    append_things(builder, dating.relays, dating.relay_count);
    free(dating.relays);
    free(dating.dates);
}
