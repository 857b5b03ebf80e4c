#include "load.h"

#include "rowhopper/game/start.h"
#include "rowhopper/replay/recorder.h"

#include <stdio.h>

// What rounds to zero has no sign.
static void print_number(double value) {
    printf("%.4f,", fabs(value) < 0.00005 ? 0 : value);
}

static void print_tick(int tick, const World *world, const Events *events) {
    const Hero *hero = &world->heroes[0];
    printf("%d,", tick);
    print_number(hero->at.x);
    print_number(hero->at.y);
    print_number(hero_velocity(hero).x);
    print_number(hero_velocity(hero).y);
    printf("%s,%s,%d,%d,", ROW_NAMES[hero->row], STATE_NAMES[hero->state], hero->grounded,
           world->things.coins);
    for (int i = 0; i < events->count; i++) {
        for (int copy = 0; copy <= events->items[i].repeats; copy++) {
            printf("%s%s", i + copy > 0 ? " " : "", EVENT_NAMES[events->items[i].kind]);
        }
    }
    printf("\n");
}

static void print_trace(const Stage *stage, const Tuning *tuning, const Script *script) {
    Run run;
    run_open(&run, (Playfield){stage});
    run_start(&run, tuning, 0);
    printf("tick,x,y,vx,vy,row,state,grounded,coins,events\n");
    ScriptCursor at = {script};
    Input inputs[MAX_HEROES] = {{0}};
    for (Events events; !run_is_over(&run) && !ferror(stdout) && script_next(&at, inputs);) {
        run_step(&run, inputs, &events);
        print_tick(run_tick(&run), run_world(&run), &events);
    }
    run_close(&run);
}

static Status record(const Arguments *arguments, const LoadedLevel *loaded, const Tuning *tuning,
                     const Script *script) {
    const char *path = option_value(arguments, OPTION_RECORD);
    Error error;
    if (script->ticks > REPLAY_MAX_TICKS) {
        error_set(&error, arguments->operands[1], 0,
                  "a replay holds up to %d ticks; shorten the script, or leave out --record",
                  REPLAY_MAX_TICKS);
        return fail_with(&error);
    }
    ReplaySetup setup =
        replay_setup((Playfield){&loaded->stage}, tuning, path_name(arguments->operands[0]));
    replay_note_options(&setup, loaded->options);
    Replay replay = replay_of_script(&loaded->stage, &setup, script);
    Status status = replay_write(&replay, path, &error) ? STATUS_OK : fail_with(&error);
    replay_free(&replay);
    return status;
}

static Status run_script(const Arguments *arguments, const LoadedLevel *loaded,
                         const Tuning *tuning) {
    Script script;
    Error error;
    if (!script_read(&script, arguments->operands[1], &error)) {
        return fail_with(&error);
    }
    Status status = option_value(arguments, OPTION_RECORD)
                        ? record(arguments, loaded, tuning, &script)
                        : STATUS_OK;
    if (status == STATUS_OK) {
        print_trace(&loaded->stage, tuning, &script);
    }
    script_free(&script);
    return status;
}

static Status run(const Arguments *arguments) {
    Tuning tuning;
    LoadedLevel loaded;
    Status status = load_tuning(arguments, &tuning, NULL);
    if (status == STATUS_OK) {
        status = load_level(arguments, (StageOptions){.exit_optional = true}, &loaded);
    }
    if (status == STATUS_OK) {
        status = run_script(arguments, &loaded, &tuning);
        loaded_level_free(&loaded);
    }
    return status;
}

const Command SIM_COMMAND = {
    .name = "sim",
    .operands = "LEVEL INPUTS",
    .summary = "run an input script and print a trace",
    .min_operands = 2,
    .max_operands = 2,
    .options = TAKES(RECORD) | TAKES(AT) | TAKES(SOLID) | TAKES(TUNING),
    .run = run,
};
