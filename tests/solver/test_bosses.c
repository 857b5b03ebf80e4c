// Holds every campaign level with a boss to what all bosses promise. Its proof leads the way.
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/replay/playback.h"
#include "rowhopper/sim/boss.h"
#include "rowhopper/sim/look.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/solver/solver.h"
#include "support/chaos.h"
#include "support/test.h"

enum { SHORTEST_TELL = TICKS_PER_SECOND / 2, LONGEST_LULL = 3 * TICKS_PER_SECOND };
enum { MOST_BOSSES = 16, MOST_STRIKES = 60, RANDOM_TICKS = 3000, SEARCH_TICKS = 4000000 };

// The World before a tick of the proof, and that tick's input.
typedef struct {
    World world;
    Input input;
} Moment;

// What a player could have seen and heard of one row.
typedef struct {
    int marked_ticks;
    bool was_heard, was_live;
} RowWatch;

typedef struct {
    Stage stage;
    Tuning tuning;
    Physics *physics;
    int boss, health;
    Input *inputs; // of the proof
    int input_count;
    Moment strikes[MOST_STRIKES];

    World world;
    Events events;
    RowWatch rows[ROW_COUNT];
    int attacks;
} Fight;

static int health_left(const Fight *fight) {
    return thing_look(&fight->stage, &fight->world, fight->boss).health;
}

static bool is_beaten(const Fight *fight) {
    return signal_is_on(&fight->world.things, fight->stage.things[fight->boss].signal);
}

static void step(Fight *fight, Input input) {
    world_step(&fight->stage, &fight->tuning, fight->physics, &fight->world, &input,
               &fight->events);
}

static bool was_warned_of(const Events *events, Row row) {
    bool was_warned = false;
    for (int i = 0; i < events->count; i++) {
        was_warned |= events->items[i].kind == EVENT_WARN && events->items[i].row == row;
    }
    return was_warned;
}

// Fails if a row turns deadly with too short a tell, or a silent one.
static void watch_tells(Fight *fight) {
    BossShape shape = boss_shape(&fight->stage, &fight->world, fight->boss);
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        RowWatch *watch = &fight->rows[row];
        bool is_marked = false, is_live = false;
        for (const Threat *it = shape.threats; it < shape.threats + shape.threat_count; it++) {
            *(threat_is_live(it) ? &is_live : &is_marked) |= it->floor.row == row;
        }
        if (is_live && !watch->was_live && fight->world.heroes[0].state != STATE_DEAD) {
            assert_in_range(watch->marked_ticks, SHORTEST_TELL, LONGEST_LULL);
            assert_true(watch->was_heard);
            fight->attacks++;
        }
        *watch = (RowWatch){is_marked ? watch->marked_ticks + 1 : 0,
                            is_marked && (watch->was_heard || was_warned_of(&fight->events, row)),
                            is_live};
    }
}

static void restart(Fight *fight, const World *from) {
    fight->world = *from;
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        // A tell may be under way already.
        fight->rows[row] = (RowWatch){SHORTEST_TELL, true, true};
    }
}

static void retry(Fight *fight) {
    world_kill_hero(&fight->world, &fight->events);
    do {
        step(fight, (Input){0});
    } while (!events_have(&fight->events, EVENT_RESPAWN));
}

static int find_boss(const Stage *stage) {
    for (int i = 0; i < stage->thing_count; i++) {
        if (stage->things[i].kind->boss) {
            return i;
        }
    }
    return NO_THING;
}

static void follow_proof(Fight *fight, const char *level_file) {
    Replay proof;
    Error error;
    Path path = path_printf(SOURCE_DIR "/levels/proofs/%s.replay", path_stem(level_file).text);
    assert_true(replay_read(&proof, path.text, &error));
    Playback playback;
    playback_open(&playback, &proof, (Playfield){&fight->stage});
    world_init(&fight->world, &fight->stage);
    for (Events events; playback_step(&playback, &events);) {
        Moment before = {fight->world, playback.run.level.world.heroes[0].held};
        int health = health_left(fight);
        fight->world = playback.run.level.world;
        *APPEND(fight->inputs, fight->input_count) = before.input;
        if (health_left(fight) < health) {
            fight->strikes[fight->health - health] = before;
        }
    }
    assert_true(is_beaten(fight));
    playback_close(&playback);
    replay_free(&proof);
}

// NULL if the level has no boss.
static Fight *fight_open(const char *level_file) {
    Fight *fight = memory_new(1, sizeof *fight);
    Level level;
    Report report = {0};
    assert_true(stage_load(&fight->stage, &level, level_file, (StageOptions){0}, &report));
    fight->boss = find_boss(&fight->stage);
    assert_int_equal(fight->boss != NO_THING,
                     strcmp(properties_text(level.properties, "role", ""), "boss") == 0);
    report_free(&report);
    level_free(&level);
    if (fight->boss == NO_THING) {
        stage_free(&fight->stage);
        free(fight);
        return NULL;
    }
    fight->tuning = tuning_defaults();
    fight->physics = world_physics_new(&fight->stage);
    fight->health = fight->stage.things[fight->boss].kind->health;
    assert_in_range(fight->health, BOSS_PHASES, MOST_STRIKES);
    assert_int_equal(fight->health % BOSS_PHASES, 0);
    follow_proof(fight, level_file);
    return fight;
}

static Fight *fights[MOST_BOSSES];
static int fight_count;

#define FOR_FIGHTS(fight)                                                                          \
    for (Fight **next = fights, *(fight); next < fights + fight_count && ((fight) = *next); next++)

static int open_fights(void **state) {
    (void)state;
    PathList levels = folder_list(SOURCE_DIR "/levels/campaign", ".tmx");
    for (int i = 0; i < levels.count; i++) {
        Fight *fight = fight_open(levels.paths[i].text);
        if (fight) {
            assert_true(fight_count < MOST_BOSSES);
            fights[fight_count++] = fight;
        }
    }
    free(levels.paths);
    return fight_count == 0;
}

static int close_fights(void **state) {
    (void)state;
    for (int i = 0; i < fight_count; i++) {
        physics_free(fights[i]->physics);
        stage_free(&fights[i]->stage);
        free(fights[i]->inputs);
        free(fights[i]);
    }
    return 0;
}

// Leaves the World as it is on the tick of that strike, counted from 1.
static void land_strike(Fight *fight, int number) {
    restart(fight, &fight->strikes[number - 1].world);
    step(fight, fight->strikes[number - 1].input);
    assert_int_equal(health_left(fight), fight->health - number);
}

// A lull is a time with nothing to dodge, to climb or to strike. In a race no weak spot shows, so
// a strike that lands also ends one.
TEST(every_attack_is_told_and_no_lull_is_long) {
    FOR_FIGHTS(fight) {
        world_init(&fight->world, &fight->stage);
        for (int i = 0, lull = 0; i < fight->input_count; i++) {
            int health = health_left(fight);
            step(fight, fight->inputs[i]);
            watch_tells(fight);
            BossShape shape = boss_shape(&fight->stage, &fight->world, fight->boss);
            Box spot = shape.weak_spots[fight->world.heroes[0].row];
            bool is_quiet = shape.threat_count + shape.ledge_count == 0 &&
                            spot.left == spot.right && health_left(fight) == health;
            lull = is_quiet && boss_in_fight(&fight->stage, &fight->world) ? lull + 1 : 0;
            if (lull > LONGEST_LULL) {
                fail_msg("%s has done nothing for 3 s at tick %d of its proof",
                         fight->stage.things[fight->boss].kind->name, i);
            }
        }
        assert_true(fight->attacks >= BOSS_PHASES);
    }
}

TEST(a_death_on_the_tick_of_a_strike_keeps_just_the_phases_that_are_won) {
    FOR_FIGHTS(fight) {
        for (int number = 1, each = fight->health / BOSS_PHASES; number <= fight->health;
             number++) {
            land_strike(fight, number);
            retry(fight);
            assert_int_equal(health_left(fight), fight->health - number / each * each);
            assert_int_equal(is_beaten(fight), number == fight->health);
        }
    }
}

TEST(a_death_just_before_the_last_strike_leaves_the_last_phase_to_do) {
    FOR_FIGHTS(fight) {
        restart(fight, &fight->strikes[fight->health - 1].world);
        retry(fight);
        assert_false(is_beaten(fight));
        assert_int_equal(health_left(fight), fight->health / BOSS_PHASES);
    }
}

static void play_at_random(Fight *fight, uint64_t seed) {
    Random random = {seed};
    Input input = {0};
    for (int tick = 0; tick < RANDOM_TICKS; tick++) {
        int health = health_left(fight), each = fight->health / BOSS_PHASES;
        bool was_beaten = is_beaten(fight);
        input = chaos_input(&random, input);
        step(fight, input);
        watch_tells(fight);
        const Hero *hero = &fight->world.heroes[0];
        assert_between(hero->at.x, 0, fight->stage.terrain.width);
        assert_true(isfinite(hero->at.y + hero->velocity.x + hero->velocity.y));
        if (events_have(&fight->events, EVENT_RESPAWN)) {
            assert_int_equal(health_left(fight), (health + each - 1) / each * each);
        } else {
            assert_between(health - health_left(fight), 0, 1);
        }
        assert_int_equal(is_beaten(fight), health_left(fight) == 0);
        assert_false(was_beaten && thing_look(&fight->stage, &fight->world, fight->boss).hazard);
        BossFigure figure;
        boss_figure(&fight->stage, &fight->world, fight->boss, &figure);
        for (const BossPart *it = figure.parts; it < figure.parts + figure.count; it++) {
            assert_true(isfinite(it->at.x + it->at.y + it->depth + it->turn.x + it->turn.y));
        }
    }
}

// One who cannot be hurt stays long enough to meet every attack.
TEST(random_input_breaks_nothing_in_any_phase) {
    FOR_FIGHTS(fight) {
        for (int run = 0; run < 2 * fight->health; run++) {
            land_strike(fight, 1 + run / 2);
            fight->tuning.assist.invincible = run % 2;
            play_at_random(fight, run);
            fight->tuning = tuning_defaults();
        }
    }
}

// He is held where he struck the last blow, and swipes on.
TEST(a_beaten_boss_takes_no_more_strikes) {
    FOR_FIGHTS(fight) {
        land_strike(fight, fight->health);
        for (int tick = 0; tick < 4 * BOSS_STUN_TICKS; tick++) {
            fight->world.heroes[0] = fight->strikes[fight->health - 1].world.heroes[0];
            step(fight, fight->strikes[fight->health - 1].input);
            assert_false(events_have(&fight->events, EVENT_DAMAGE));
            assert_true(is_beaten(fight));
            assert_null(boss_in_fight(&fight->stage, &fight->world));
        }
    }
}

TEST(the_level_can_be_finished_after_a_retry_in_any_phase) {
    FOR_FIGHTS(fight) {
        for (int lost = 0, each = fight->health / BOSS_PHASES; lost <= BOSS_PHASES; lost++) {
            land_strike(fight, lost ? lost * each : 1);
            retry(fight);
            Solution solution = solve(&(SolverDef){&fight->stage, &fight->tuning, &fight->world,
                                                   .max_ticks = SEARCH_TICKS});
            assert_true(solution.found);
            solution_free(&solution);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(every_attack_is_told_and_no_lull_is_long),
        CASE(a_death_on_the_tick_of_a_strike_keeps_just_the_phases_that_are_won),
        CASE(a_death_just_before_the_last_strike_leaves_the_last_phase_to_do),
        CASE(random_input_breaks_nothing_in_any_phase),
        CASE(a_beaten_boss_takes_no_more_strikes),
        CASE(the_level_can_be_finished_after_a_retry_in_any_phase),
    };
    return cmocka_run_group_tests(tests, open_fights, close_fights);
}
