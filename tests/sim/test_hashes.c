// Stored hashes must outlive additions to the game.
#include "support/trial.h"

// A later version of the first thing's kind, with one more property before all the others.
static void add_property(Stage *stage, double fallback, double value) {
    static ThingKind later;
    static Param properties[2 * MAX_THING_VALUES];
    Thing *thing = &stage->things[0];
    later = *thing->kind;
    properties[0] = (Param){"added", THING_VALUE(MAX_THING_VALUES - 1), fallback, 0, 9};
    for (int i = 0; i < later.properties.count; i++) {
        properties[i + 1] = later.properties.items[i];
    }
    later.properties = (ParamList){properties, later.properties.count + 1};
    thing->kind = &later;
    param_set(&properties[0], thing->values, value);
}

TEST(a_new_property_changes_a_levels_hash_only_where_it_is_set) {
    for (int i = 0; i < thing_kind_count(); i++) {
        Stage *stage = &trial_of("[middle]\n.o..@\n#####\n")->stage;
        stage->things[0].kind = thing_kind(i);
        params_reset(thing_kind(i)->properties, stage->things[0].values);
        uint64_t before = stage_hash(stage);
        add_property(stage, 3, 3);
        assert_int_equal(stage_hash(stage), before);
        stage->things[0].kind = thing_kind(i);
        add_property(stage, 3, 0);
        assert_int_not_equal(stage_hash(stage), before);
    }
}

TEST(every_property_of_every_kind_counts_in_a_levels_hash) {
    for (int i = 0; i < thing_kind_count(); i++) {
        Stage *stage = &trial_of("[middle]\n.o..@\n#####\n")->stage;
        Thing *thing = &stage->things[0];
        thing->kind = thing_kind(i);
        for (int p = 0; p < thing->kind->properties.count; p++) {
            const Param *param = &thing->kind->properties.items[p];
            if (param_has_number(param)) {
                uint64_t before = stage_hash(stage);
                param_set(param, thing->values, param_get(param, thing->values) + 0.5);
                assert_int_not_equal(stage_hash(stage), before);
            }
        }
    }
}

TEST(a_runs_hash_ignores_how_movers_timers_and_actors_are_numbered) {
    Trial *trial = trial_of("[middle]\n.@.....w...w..\n##############\n");
    play(trial, "20 right; 3 right dash");
    World other = trial->world;
    other.heroes[0].mover++;
    other.heroes[0].timers[TIMER_COUNT - 1] = 5;
    other.things.actors[0] = trial->world.things.actors[1];
    other.things.actors[1] = trial->world.things.actors[0];
    assert_int_equal(world_hash(&other), world_hash(&trial->world));

    other.things.actors[0].at.x += 1e-9;
    assert_int_not_equal(world_hash(&other), world_hash(&trial->world));
}

RUN_TESTS(CASE(a_new_property_changes_a_levels_hash_only_where_it_is_set),
          CASE(every_property_of_every_kind_counts_in_a_levels_hash),
          CASE(a_runs_hash_ignores_how_movers_timers_and_actors_are_numbered))
