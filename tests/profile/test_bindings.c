#include "rowhopper/profile/settings.h"
#include "support/test.h"

static Control key(const char *name) {
    Control control;
    assert_true(control_parse(DEVICE_KEYBOARD, name, &control));
    return control;
}

TEST(every_control_reads_back_from_its_name) {
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        for (int code = 0; code < (device == DEVICE_PAD ? PAD_CODE_COUNT : KEY_CODE_COUNT);
             code++) {
            Control read;
            assert_true(control_parse(device, control_name((Control){device, code}).text, &read));
            assert_int_equal(read.code, code);
        }
    }
}

TEST(the_stock_layouts_bind_every_move_without_a_conflict) {
    for (Layout layout = 0; layout < LAYOUT_CUSTOM; layout++) {
        Bindings bindings = {0};
        for (Device device = 0; device < DEVICE_COUNT; device++) {
            bindings_reset(&bindings, device, layout);
            for (Action action = 0; action < ACTION_SCREENSHOT; action++) {
                const Binding *binding = &bindings.of[device][action];
                assert_true(binding->count > 0);
                for (int i = 0; i < binding->count; i++) {
                    Control control = {device, binding->codes[i]};
                    assert_int_equal(bindings_conflicts(&bindings, action, control), 0);
                }
            }
        }
        assert_int_equal(bindings_layout(&bindings, DEVICE_KEYBOARD), layout);
    }
}

TEST(the_classic_layout_jumps_with_up_and_hops_with_q) {
    Bindings bindings = {0};
    bindings_reset(&bindings, DEVICE_KEYBOARD, LAYOUT_CLASSIC);
    assert_int_equal(bindings_actions(&bindings, key("up")),
                     1 << ACTION_JUMP | 1 << ACTION_CLIMB_UP);
    assert_int_equal(bindings_actions(&bindings, key("s")),
                     1 << ACTION_SLIDE | 1 << ACTION_CLIMB_DOWN);
    assert_int_equal(bindings_actions(&bindings, key("q")), 1 << ACTION_HOP_BACK);
}

TEST(a_key_with_another_job_is_a_conflict) {
    Bindings bindings = settings_defaults().bindings;
    assert_int_equal(bindings_conflicts(&bindings, ACTION_JUMP, key("x")), 1 << ACTION_DASH);
    assert_int_equal(bindings_conflicts(&bindings, ACTION_CLIMB_UP, key("a")), 1 << ACTION_LEFT);
    assert_int_equal(bindings_conflicts(&bindings, ACTION_JUMP, key("p")), 0);
}

TEST(bindings_are_replaced_added_and_removed) {
    Bindings bindings = settings_defaults().bindings;
    const Binding *jump = &bindings.of[DEVICE_KEYBOARD][ACTION_JUMP];
    bindings_put(&bindings, ACTION_JUMP, 0, key("1"));
    bindings_put(&bindings, ACTION_JUMP, 3, key("2"));
    bindings_put(&bindings, ACTION_JUMP, 3, key("2"));
    assert_int_equal(jump->count, 3);
    bindings_put(&bindings, ACTION_JUMP, MAX_BINDINGS, key("3"));
    bindings_put(&bindings, ACTION_JUMP, MAX_BINDINGS, key("4"));
    bindings_remove(&bindings, ACTION_JUMP, key("z"));
    Binding expected = {{key("1").code, key("2").code, key("4").code}, 3};
    assert_memory_equal(jump, &expected, sizeof expected);
    assert_int_equal(bindings_layout(&bindings, DEVICE_KEYBOARD), LAYOUT_CUSTOM);
    assert_int_equal(bindings_layout(&bindings, DEVICE_PAD), LAYOUT_DEFAULT);
}

TEST(only_assists_that_change_play_mark_a_time) {
    ParamList assists = settings_params(SECTION_ASSISTS);
    for (const Param *param = assists.items; param < assists.items + assists.count; param++) {
        Settings settings = settings_defaults();
        assert_false(settings_are_assisted(&settings));
        param_set(param, &settings, param->fallback == param->min ? param->max : param->min);
        bool changes_play =
            strstr("game_speed invincible endless_stamina extra_dashes", param->key);
        assert_int_equal(settings_are_assisted(&settings), changes_play);
    }
}

RUN_TESTS(CASE(every_control_reads_back_from_its_name),
          CASE(the_stock_layouts_bind_every_move_without_a_conflict),
          CASE(the_classic_layout_jumps_with_up_and_hops_with_q),
          CASE(a_key_with_another_job_is_a_conflict), CASE(bindings_are_replaced_added_and_removed),
          CASE(only_assists_that_change_play_mark_a_time))
