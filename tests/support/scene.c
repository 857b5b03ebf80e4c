#include "support/scene.h"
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

Scene *scene_of(const char *sketch) {
    static Scene scenes[4];
    static int made;
    Scene *scene = &scenes[made++ % COUNT_OF(scenes)];
    if (scene->physics) {
        physics_free(scene->physics);
        stage_free(&scene->stage);
        free(scene->frames);
    }
    *scene = (Scene){stage_of(sketch), tuning_defaults(), .hero = &scene->world.hero};
    scene->physics = world_physics_new(&scene->stage);
    world_init(&scene->world, &scene->stage, &scene->tuning);
    APPEND(scene->frames, scene->frame_count)->hero = *scene->hero;
    return scene;
}

void tune(Scene *scene, const char *ini) {
    Error error;
    if (!tuning_parse(&scene->tuning, ini, "test", &error)) {
        fail_msg("%s", error.message);
    }
}

void place(Scene *scene, double x, double y) {
    *scene->hero = hero_placed(vec(x, y), scene->hero->row);
}

static void step(Scene *scene, Input input) {
    Events events;
    world_step(&scene->stage, &scene->tuning, scene->physics, &scene->world, input, &events);
    Frame *frame = APPEND(scene->frames, scene->frame_count);
    frame->hero = *scene->hero;
    for (int i = 0; i < events.count; i++) {
        frame->events |= UINT64_C(1) << events.items[i].kind;
    }
}

void play(Scene *scene, const char *format, ...) {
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
        step(scene, input);
    }
    script_free(&script);
}

int play_until(Scene *scene, const char *words, EventKind kind) {
    for (int i = 0; i < 1200; i++) {
        play(scene, "1 %s", words);
        if (scene->frames[scene->frame_count - 1].events >> kind & 1) {
            return scene->frame_count - 1;
        }
    }
    fail_msg("no %s in ten seconds", EVENT_NAMES[kind]);
    return 0;
}

int count_events(const Scene *scene, EventKind kind) {
    int count = 0;
    for (int i = 0; i < scene->frame_count; i++) {
        count += (int)(scene->frames[i].events >> kind & 1);
    }
    return count;
}

int tick_of(const Scene *scene, EventKind kind) {
    for (int i = 0; i < scene->frame_count; i++) {
        if (scene->frames[i].events >> kind & 1) {
            return i;
        }
    }
    return 0;
}

int ticks_in_state(const Scene *scene, State state) {
    int count = 0;
    for (int i = 1; i < scene->frame_count; i++) {
        count += scene->frames[i].hero.state == state;
    }
    return count;
}

double highest_y(const Scene *scene) {
    double highest = -INFINITY;
    for (int i = 1; i < scene->frame_count; i++) {
        highest = greater(highest, scene->frames[i].hero.at.y);
    }
    return highest;
}

Scene *scene_with_wall(const char *top, const char *line, int lines, const char *bottom) {
    Bytes sketch = {0};
    bytes_printf(&sketch, "[all]\n%s", top);
    for (int i = 0; i < lines; i++) {
        bytes_printf(&sketch, "%s\n", line);
    }
    bytes_printf(&sketch, "%s", bottom);
    Scene *scene = scene_of(sketch.data);
    free(sketch.data);
    return scene;
}
