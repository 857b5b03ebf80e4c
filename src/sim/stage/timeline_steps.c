// Reads the text of a timeline into its steps. docs/toolbox.md gives the form.
#include "builder.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const double LATEST_SECONDS = 600, USUAL_SECONDS = 0.5, SHORTEST_LOOP = 0.1;
static const char *const VERBS[] = {"signal", "spawn", "move",   "shake", "speak",
                                    "music",  "end",   "repeat", NULL};
static const StepKind VERB_KINDS[] = {STEP_ON,    STEP_SPAWN, STEP_MOVE, STEP_SHAKE,
                                      STEP_SPEAK, STEP_MUSIC, STEP_END,  STEP_REPEAT};

typedef struct {
    Builder *builder;
    const Source *source;
    Timeline *timeline;
    int number;     // of the step, as the designer counts them
    char *rest;     // of its line
    double seconds; // of the last step read
    bool has_ended;
} StepReader;

// Always false.
static bool PRINTF_LIKE(2, 3) refuse(const StepReader *reader, const char *format, ...) {
    char cause[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    source_error(reader->builder, reader->source, "step %d: %s", reader->number, cause);
    return false;
}

// "" at the end of the line. Quotes hold a name with spaces together.
static char *next_word(StepReader *reader) {
    char *word = reader->rest + strspn(reader->rest, " \t");
    bool is_quoted = *word == '"';
    word += is_quoted;
    char *end = word + strcspn(word, is_quoted ? "\"" : " \t");
    reader->rest = end + (*end != '\0');
    *end = '\0';
    return word;
}

static bool to_seconds(const char *word, double *seconds) {
    return text_to_number(word, seconds) && *seconds >= 0 && *seconds <= LATEST_SECONDS;
}

static bool read_time(StepReader *reader, Step *step) {
    const char *word = next_word(reader);
    double seconds = 0;
    if (!to_seconds(word + (*word == '+'), &seconds)) {
        return refuse(reader,
                      "\"%.40s\" is not a time; begin with the seconds from the start, up to %g, "
                      "or with + and the seconds since the last step",
                      word, LATEST_SECONDS);
    }
    seconds += *word == '+' ? reader->seconds : 0;
    if (seconds < reader->seconds || reader->has_ended) {
        return refuse(reader, "it comes %s; put the steps in order",
                      reader->has_ended ? "after the end" : "before the step above it");
    }
    reader->seconds = seconds;
    step->tick = ticks_in(seconds);
    return true;
}

static bool read_duration(StepReader *reader, const char *word, Step *step) {
    double seconds = USUAL_SECONDS;
    if (*word && !to_seconds(word, &seconds)) {
        return refuse(reader, "\"%.40s\" is not a number of seconds; write one such as 0.5", word);
    }
    step->ticks = (int)greater(ticks_in(seconds), 1);
    return true;
}

static const Source *next_named(const Builder *builder, const Source *after, const char *name) {
    for (const Source *source = after ? after + 1 : builder->sources;
         *name && source < builder->sources + builder->source_count; source++) {
        // A name of one letter keeps its case, since a sketch has both `d` and `D`.
        if (name[1] ? text_same_ignoring_case(source->object->name, name)
                    : strcmp(source->object->name, name) == 0) {
            return source;
        }
    }
    return NULL;
}

static bool refuse_name(const StepReader *reader, const char *name) {
    Guess guess = {.typed = name};
    for (int i = 0; i < reader->builder->source_count; i++) {
        if (reader->builder->sources[i].object->name[0]) {
            guess_offer(&guess, reader->builder->sources[i].object->name);
        }
    }
    return refuse(reader, "no thing is named \"%.40s\"; %s", name,
                  advice(&guess, "give one that name").text);
}

// Where a move ends: "X,Y" from where the thing is placed, or "to" a named object; then a row.
static bool read_destination(StepReader *reader, Step *step, const Source **to) {
    char *word = next_word(reader), *comma = strchr(word, ',');
    if (text_same_ignoring_case(word, "to")) {
        word = next_word(reader);
        if (!(*to = next_named(reader->builder, NULL, word))) {
            return refuse_name(reader, word);
        }
        reader->builder->sources[*to - reader->builder->sources].is_followed = true;
    } else if (!text_same_ignoring_case(word, "home")) {
        if (comma) {
            *comma++ = '\0';
        }
        if (!comma || !text_to_number(word, &step->offset.x) ||
            !text_to_number(comma, &step->offset.y) ||
            vec_length(step->offset) > FURTHEST_OUTSIDE) {
            return refuse(reader,
                          "it does not say where to move; write \"3,-2\" in tiles up to %d, "
                          "\"home\", or \"to\" and a name",
                          FURTHEST_OUTSIDE);
        }
    }
    word = next_word(reader);
    Row row = ROW_MIDDLE;
    if (row_parse(word, &row)) {
        step->row = row;
        word = next_word(reader);
    }
    return read_duration(reader, text_same_ignoring_case(word, "in") ? next_word(reader) : word,
                         step);
}

static bool aim_move(StepReader *reader, Step *step, const Source *to) {
    Thing *thing = &reader->builder->stage->things[step->thing];
    bool is_solid = thing->kind->layer == LAYER_GROUND;
    if (!kind_has(thing->kind, TRAIT_MOVABLE) || thing->route.count > 0) {
        return refuse(reader,
                      thing->route.count
                          ? "the %s has a path; remove that, or signal it instead"
                          : "a %s cannot be moved; use a platform, a saw, a target or a character",
                      thing->kind->name);
    }
    if (to) {
        Box box = stage_object_box(reader->builder->level, to->layer, to->object, thing->kind);
        step->offset = vec_rounded(
            vec_sub(vec(box_centre(box).x,
                        thing->kind->floats ? box_centre(box).y - thing->size.y / 2 : box.bottom),
                    thing->at));
        step->row =
            step->row < 0 && to->layer->in_row && !is_solid ? (int)to->layer->row : step->row;
    }
    step->row = step->row < 0 ? (int)thing->row : step->row;
    if (is_solid && step->row != (int)thing->row) {
        return refuse(reader, "a %s cannot change row; leave the row out", thing->kind->name);
    }
    thing->is_scripted = true;
    thing->script_reach = box_union(thing->script_reach, box_spanning(step->offset, step->offset));
    return true;
}

static bool add_step(StepReader *reader, Step step) {
    Timeline *timeline = reader->timeline;
    if (timeline->count == MAX_STEPS) {
        return refuse(reader, "the timeline is over the limit of %d steps; link it to a second one",
                      MAX_STEPS);
    }
    step.text = step.text ? memory_copy_text(step.text) : NULL;
    *APPEND(timeline->steps, timeline->count) = step;
    timeline->ticks = step.kind == STEP_REPEAT
                          ? step.tick
                          : (int)greater(timeline->ticks, step.tick + step.ticks);
    return true;
}

// A name may be shared, and the step is then made for each thing that has it.
static bool add_for_each(StepReader *reader, Step step, const char *name, const Source *to) {
    Builder *builder = reader->builder;
    int found = 0;
    for (const Source *source = NULL; (source = next_named(builder, source, name));) {
        Step own = step;
        own.thing = source->thing;
        if (own.thing == NO_THING || (step.kind == STEP_SPEAK && found > 0)) {
            continue;
        }
        found++;
        builder->sources[source - builder->sources].is_followed |= step.kind == STEP_SPEAK;
        if ((step.kind == STEP_MOVE && !aim_move(reader, &own, to)) || !add_step(reader, own)) {
            return false;
        }
        if (step.kind <= STEP_SPAWN) {
            *APPEND(builder->links, builder->link_count) =
                (ThingLink){reader->source->thing, own.thing, true};
            builder->stage->things[own.thing].is_spawned |= step.kind == STEP_SPAWN;
        }
    }
    return found > 0 || refuse_name(reader, name);
}

static bool is_at_end(StepReader *reader) {
    const char *word = next_word(reader);
    return !*word || refuse(reader, "\"%.40s\" is left over; remove it", word);
}

static bool read_step(StepReader *reader) {
    Step step = {.thing = NO_THING, .signal = NO_SIGNAL, .row = -1};
    if (!read_time(reader, &step)) {
        return false;
    }
    Guess verb = guess_among(next_word(reader), VERBS);
    if (verb.distance > 0) {
        return refuse(
            reader, "unknown step \"%.40s\"; %s", verb.typed,
            advice(&verb, "use signal, spawn, move, shake, speak, music, end or repeat").text);
    }
    for (int i = 0; VERBS[i]; i++) {
        step.kind = VERBS[i] == verb.best ? VERB_KINDS[i] : step.kind;
    }
    char *name = next_word(reader);
    const Source *to = NULL;
    switch (step.kind) {
    case STEP_SHAKE:
        return read_duration(reader, name, &step) && is_at_end(reader) && add_step(reader, step);
    case STEP_MUSIC:
        step.text = *name ? name : NULL;
        return is_at_end(reader) && add_step(reader, step);
    case STEP_SPEAK:
        step.text = text_trim(reader->rest);
        if (!*step.text) {
            return refuse(reader, "nothing is said; write who speaks, and then their words");
        }
        return text_same_ignoring_case(name, "hero") ? add_step(reader, step)
                                                     : add_for_each(reader, step, name, NULL);
    case STEP_END:
    case STEP_REPEAT:
        reader->has_ended = true;
        reader->rest = name;
        if (step.kind == STEP_REPEAT && reader->seconds < SHORTEST_LOOP) {
            return refuse(reader, "it would repeat with no time between; wait %g s or more",
                          SHORTEST_LOOP);
        }
        reader->timeline->repeats = step.kind == STEP_REPEAT;
        return is_at_end(reader) && add_step(reader, step);
    case STEP_MOVE:
        return read_destination(reader, &step, &to) && is_at_end(reader) &&
               add_for_each(reader, step, name, to);
    default:
        break;
    }
    char *state = text_trim(reader->rest);
    if (step.kind == STEP_ON &&
        (text_same_ignoring_case(state, "on") || text_same_ignoring_case(state, "off"))) {
        step.kind = text_same_ignoring_case(next_word(reader), "on") ? STEP_ON : STEP_OFF;
    }
    return is_at_end(reader) && add_for_each(reader, step, name, NULL);
}

static void read_timeline(Builder *builder, const Source *source, Thing *thing) {
    StepReader reader = {builder, source, &thing->timeline};
    char *text = memory_copy_text(thing->text);
    // A sketch has only one line for them, so there semicolons part the steps.
    const char *between = strpbrk(text, "\r\n") ? "\r\n" : ";";
    char *rest = NULL;
    for (char *line = strtok_r(text, between, &rest); line; line = strtok_r(NULL, between, &rest)) {
        reader.rest = text_trim(line);
        reader.number += *reader.rest != '\0';
        if (*reader.rest && *reader.rest != '#' && !read_step(&reader) &&
            thing->timeline.count == MAX_STEPS) {
            break;
        }
    }
    free(text);
}

void build_timelines(Builder *builder) {
    int count = 0;
    for (int i = 0; i < builder->source_count && !builder->level->borrowed; i++) {
        const Source *source = &builder->sources[i];
        Thing *thing = source->thing == NO_THING ? NULL : &builder->stage->things[source->thing];
        // Past the limit, build_signals refuses the level.
        if (thing && kind_has(thing->kind, TRAIT_TIMELINE) && thing->text &&
            count++ <= MAX_SIGNALS) {
            read_timeline(builder, source, thing);
        }
    }
}
