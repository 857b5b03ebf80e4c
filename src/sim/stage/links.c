// Turns the links between things into numbered signals.
#include "builder.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

enum { MAX_LINKS = 8192 };

static void gather_enemies(Builder *builder, int group) {
    const Stage *stage = builder->stage;
    for (int i = 0; i < stage->thing_count && builder->link_count <= MAX_LINKS; i++) {
        Vec middle = box_centre(thing_box(&stage->things[i]));
        if (stage->things[i].kind->health > 0 &&
            box_overlaps(thing_box(&stage->things[group]), box_spanning(middle, middle))) {
            *APPEND(builder->links, builder->link_count) = (ThingLink){i, group};
        }
    }
}

// Links are sorted by what they join, since the order of the file must not change a level's hash.
static int compare_links(const void *a, const void *b) {
    const ThingLink *one = a, *other = b;
    return one->sender != other->sender       ? one->sender - other->sender
           : one->receiver != other->receiver ? one->receiver - other->receiver
                                              : one->is_step - other->is_step;
}

// It also drops any that is there twice.
static void sort_links(Builder *builder) {
    if (builder->link_count == 0) {
        return;
    }
    qsort(builder->links, builder->link_count, sizeof(ThingLink), compare_links);
    int kept = 1;
    for (int i = 1; i < builder->link_count; i++) {
        if (compare_links(&builder->links[kept - 1], &builder->links[i]) != 0) {
            builder->links[kept++] = builder->links[i];
        }
    }
    builder->link_count = kept;
}

static int add_signal(Stage *stage, int sender) {
    *APPEND(stage->signals, stage->signal_count) = (Signal){sender};
    return stage->signal_count - 1;
}

typedef enum { UNNUMBERED, NUMBERING, NUMBERED } Numbering;

// Numbers the senders that set this one at once, and then this one. Returns a thing on a loop of
// such senders, or NO_THING.
static int number_sender(const Builder *builder, Numbering *states, int sender) {
    Thing *thing = &builder->stage->things[sender];
    if (states[sender] != UNNUMBERED) {
        return states[sender] == NUMBERING ? sender : NO_THING;
    }
    states[sender] = NUMBERING;
    int loop = NO_THING;
    bool is_immediate = kind_has(thing->kind, TRAIT_AUTOMATIC) && !thing_hints(thing).waits;
    for (int i = 0; is_immediate && i < builder->link_count && loop == NO_THING; i++) {
        if (builder->links[i].receiver == sender) {
            loop = number_sender(builder, states, builder->links[i].sender);
        }
    }
    states[sender] = NUMBERED;
    thing->signal = add_signal(builder->stage, sender);
    return loop;
}

static void report_loop(const Builder *builder, int thing) {
    const Source *source = source_of_thing(builder, thing);
    source_error(builder, source,
                 "the links of this %s lead back to it with no time between; remove one, or put a "
                 "delay in the loop",
                 source->kind->name);
}

static void connect_link(Stage *stage, ThingLink link) {
    Thing *sender = &stage->things[link.sender], *receiver = &stage->things[link.receiver];
    int number = link.is_step ? add_signal(stage, link.sender) : sender->signal;
    for (Step *step = sender->timeline.steps;
         link.is_step && step < sender->timeline.steps + sender->timeline.count; step++) {
        step->signal =
            step->thing == link.receiver && step->kind <= STEP_SPAWN ? number : step->signal;
    }
    Signal *signal = &stage->signals[number];
    *APPEND(signal->receivers, signal->receiver_count) = link.receiver;
    *APPEND(receiver->inputs, receiver->input_count) = number;
}

static Shown shown_of(const Thing *thing) {
    Shown asked = (Shown)thing->values[THING_SHOWN];
    if (thing->input_count == 0 || kind_has(thing->kind, TRAIT_AUTOMATIC | TRAIT_START)) {
        return SHOWN_USUAL;
    }
    bool needs_path = params_find(thing->kind->properties, "on_signal") &&
                      !params_find(thing->kind->properties, "when_on") && thing->route.count == 0;
    bool answers = thing->kind->obeys & SIGNAL_ON && !needs_path && !thing->is_spawned;
    return asked == SHOWN_USUAL && !answers ? SHOWN_WHILE_ON : asked;
}

static int count_signals(const Builder *builder) {
    int count = 0;
    for (int i = 0; i < builder->link_count; i++) {
        const ThingLink *link = &builder->links[i];
        count += (i == 0 || link->sender != link[-1].sender) + link->is_step;
    }
    return count;
}

void build_signals(Builder *builder) {
    Stage *stage = builder->stage;
    for (int i = 0; i < stage->thing_count && !builder->level->borrowed; i++) {
        const ThingKind *kind = stage->things[i].kind;
        if (kind_has(kind, TRAIT_GATHERS)) {
            gather_enemies(builder, i);
        }
        // These keep their own state in their signal, so they need one even with no links.
        if (kind->boss || (kind->sends & SIGNAL_ON &&
                           (kind->offshoot || kind_has(kind, TRAIT_BARRIER | TRAIT_TIMELINE)))) {
            *APPEND(builder->links, builder->link_count) = (ThingLink){i, NO_THING};
        }
    }
    bool has_too_many = builder->link_count > MAX_LINKS;
    sort_links(builder);
    if (stage->rows_are_times && !has_too_many) {
        build_times(builder);
        sort_links(builder);
    }
    if (has_too_many || count_signals(builder) > MAX_SIGNALS) {
        report_error(builder->report, AT(builder->level->origin),
                     "the level is over the limit of %d signals or %d links; remove some",
                     MAX_SIGNALS, MAX_LINKS);
        return;
    }
    Numbering *states = memory_new(stage->thing_count, sizeof *states);
    for (int i = 0; i < builder->link_count; i++) {
        int loop = number_sender(builder, states, builder->links[i].sender);
        if (loop != NO_THING) {
            report_loop(builder, loop);
        }
    }
    free(states);
    for (int i = 0; i < builder->link_count; i++) {
        const ThingLink *link = &builder->links[i];
        if (link->receiver != NO_THING) {
            connect_link(stage, *link);
        }
    }
    for (int i = 0; i < stage->thing_count; i++) {
        stage->things[i].shown = shown_of(&stage->things[i]);
    }
}
