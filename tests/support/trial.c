#include "support/trial.h"
#include "support/sketch.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/replay/script.h"
#include "rowhopper/sim/stage_build.h"

#include <stdio.h>

static Stage stage_of(const char *sketch) {
    Bytes text = {0};
    for (const char *at = sketch; *at; at++) {
        char *end = NULL;
        long copies = at[1] == '{' ? strtol(at + 2, &end, 10) : 0;
        for (long i = 0; i < (copies ? copies : 1); i++) {
            bytes_append(&text, at, 1);
        }
        at = copies ? end : at;
    }
    Stage stage = stage_from_sketch(text.data);
    free(text.data);
    return stage;
}

Trial *trial_of(const char *sketch) {
    return trial_on(stage_of(sketch));
}

Trial *trial_on(Stage stage) {
    static Trial trials[4];
    static int made;
    Trial *trial = &trials[made++ % COUNT_OF(trials)];
    if (trial->physics) {
        physics_free(trial->physics);
        stage_free(&trial->stage);
        free(trial->frames);
    }
    *trial = (Trial){stage, tuning_defaults(), .hero = &trial->world.heroes[0]};
    trial->physics = world_physics_new(&trial->stage);
    world_init(&trial->world, &trial->stage);
    APPEND(trial->frames, trial->frame_count)->hero = *trial->hero;
    return trial;
}

void tune(Trial *trial, const char *ini) {
    Error error;
    if (!tuning_parse(&trial->tuning, ini, "test", &error)) {
        fail_msg("%s", error.message);
    }
}

void place(Trial *trial, double x, double y) {
    *trial->hero = hero_placed(vec(x, y), trial->hero->row);
}

void trial_step(Trial *trial, Input input) {
    Events events;
    world_step(&trial->stage, &trial->tuning, trial->physics, &trial->world, &input, &events);
    Frame *frame = APPEND(trial->frames, trial->frame_count);
    frame->hero = *trial->hero;
    for (int i = 0; i < events.count; i++) {
        frame->events |= UINT64_C(1) << events.items[i].kind;
    }
}

void play(Trial *trial, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *separator; (separator = strchr(text, ';'));) {
        *separator = '\n';
    }
    Script script = {0};
    Error error;
    if (!script_parse(&script, text, "test", &error)) {
        fail_msg("%s", error.message);
    }
    Input input;
    for (ScriptCursor at = {&script}; script_next(&at, &input);) {
        trial_step(trial, input);
    }
    script_free(&script);
}

int play_until(Trial *trial, const char *words, EventKind kind) {
    for (int i = 0; i < 1200; i++) {
        play(trial, "1 %s", words);
        if (trial->frames[trial->frame_count - 1].events >> kind & 1) {
            return trial->frame_count - 1;
        }
    }
    fail_msg("no %s in ten seconds", EVENT_NAMES[kind]);
    return 0;
}

int count_events(const Trial *trial, EventKind kind) {
    int count = 0;
    for (int i = 0; i < trial->frame_count; i++) {
        count += (int)(trial->frames[i].events >> kind & 1);
    }
    return count;
}

int tick_of(const Trial *trial, EventKind kind) {
    for (int i = 0; i < trial->frame_count; i++) {
        if (trial->frames[i].events >> kind & 1) {
            return i;
        }
    }
    return 0;
}

int ticks_in_state(const Trial *trial, State state) {
    int count = 0;
    for (int i = 1; i < trial->frame_count; i++) {
        count += trial->frames[i].hero.state == state;
    }
    return count;
}

double highest_y(const Trial *trial) {
    double highest = -INFINITY;
    for (int i = 1; i < trial->frame_count; i++) {
        highest = greater(highest, trial->frames[i].hero.at.y);
    }
    return highest;
}

Trial *trial_with_wall(const char *top, const char *line, int lines, const char *bottom) {
    Bytes sketch = {0};
    bytes_printf(&sketch, "[all]\n%s", top);
    for (int i = 0; i < lines; i++) {
        bytes_printf(&sketch, "%s\n", line);
    }
    bytes_printf(&sketch, "%s", bottom);
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    return trial;
}
