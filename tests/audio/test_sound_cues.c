#include "rowhopper/audio/sound_cues.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"
#include "view/view_fixture.h"

// He stands in the middle row, in the middle of the picture.
typedef struct {
    SoundCues cues;
    Stage stage;
    World world;
    Vec origin, centre;
} Spot;

static Spot spot_new(void) {
    return (Spot){.world.heroes[0].row = ROW_MIDDLE};
}

static Sounds tick(Spot *spot, Events events) {
    Scene scene = scene_of(&spot->stage, NULL, &spot->world, &spot->world);
    scene.stages[0].origin = spot->origin;
    return sound_cues_tick(&spot->cues, &scene, &events, spot->centre);
}

static Sound hear(Spot *spot, EventKind kind, Row row, double x) {
    return tick(spot, (Events){1, {{kind, row, {x, 0}}}}).items[0];
}

static int sounds_in_a_second(Spot *spot) {
    int count = 0;
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        count += tick(spot, (Events){0}).count;
    }
    return count;
}

TEST(every_event_and_footstep_has_a_sound_in_the_manifest) {
    Assets *assets = shipped_assets();
    const Manifest *manifest = assets_manifest(assets);
    Spot spot = spot_new();
    for (EventKind kind = 0; kind < EVENT_COUNT; kind++) {
        Sound sound = hear(&spot, kind, ROW_MIDDLE, 0);
        assert_string_equal(sound.name, EVENT_NAMES[kind]);
        assert_non_null(manifest_find(manifest, "sound", sound.name));
    }
    spot.world.heroes[0].velocity = vec(1000, 1000); // a step in every tick
    for (State state_now = 0; state_now < STATE_COUNT; state_now++) {
        spot.world.heroes[0].state = state_now;
        Sounds sounds = tick(&spot, (Events){0});
        assert_int_equal(sounds.count, state_now == STATE_RUN || state_now == STATE_WALL_RUN ||
                                           state_now == STATE_CLIMB);
        assert_true(sounds.count == 0 || manifest_find(manifest, "sound", sounds.items[0].name));
    }
    assets_free(assets);
}

TEST(sounds_come_from_their_side_and_fade_with_rows_and_past_the_edge) {
    Spot spot = spot_new();
    assert_near(hear(&spot, EVENT_TELL, ROW_MIDDLE, -10).pan, -0.4, 0.01);
    assert_near(hear(&spot, EVENT_TELL, ROW_MIDDLE, 19).gain, 1, 0);
    assert_near(hear(&spot, EVENT_TELL, ROW_BACK, 19).gain, 0.6, 0.01);
    assert_near(hear(&spot, EVENT_TELL, ROW_MIDDLE, 24).gain, 0.25, 0.01);
    assert_null(hear(&spot, EVENT_TELL, ROW_MIDDLE, 30).name);
    spot.centre = vec(100, 0);
    assert_near(hear(&spot, EVENT_RESPAWN, ROW_MIDDLE, 0).gain, 1, 0);
    spot.origin = vec(100, 0);
    assert_near(hear(&spot, EVENT_TELL, ROW_MIDDLE, 10).pan, 0.4, 0.01);
}

TEST(coins_climb_in_a_streak_that_a_pause_ends) {
    static const int NOTES[] = {-5, -3, 0, 2, 4, 7, 9, 12, 7, 9, 12, 7};
    Spot spot = spot_new();
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        assert_near(hear(&spot, EVENT_COIN, ROW_MIDDLE, 0).semitones, NOTES[i], 0);
    }
    assert_int_equal(sounds_in_a_second(&spot), 0);
    assert_near(hear(&spot, EVENT_COIN, ROW_MIDDLE, 0).semitones, NOTES[0], 0);
}

TEST(a_harder_landing_is_louder_and_lower) {
    Spot spot = spot_new();
    Sounds sounds = tick(&spot, (Events){2,
                                         {{EVENT_LAND, ROW_MIDDLE, .strength = 8},
                                          {EVENT_LAND, ROW_MIDDLE, .strength = 25}}});
    assert_true(sounds.items[1].gain > 2 * sounds.items[0].gain);
    assert_true(sounds.items[1].semitones < sounds.items[0].semitones);
}

TEST(footsteps_keep_pace_with_him_and_stop_at_the_exit) {
    Spot spot = spot_new();
    spot.world.heroes[0].state = STATE_RUN;
    assert_int_equal(sounds_in_a_second(&spot), 0);
    spot.world.heroes[0].velocity.x = -12;
    assert_int_equal(sounds_in_a_second(&spot), 4);
    spot.world.heroes[0].velocity.x = 6;
    assert_int_equal(sounds_in_a_second(&spot), 2);
    spot.world.finished = true;
    assert_int_equal(sounds_in_a_second(&spot), 0);
}

TEST(the_centre_that_he_is_heard_from_is_the_middle_of_the_picture) {
    ViewFixture *fixture = fixture_open(SKETCH "[middle]\n.@......\n########\n");
    fixture_play(fixture, "10");
    fixture_draw(fixture);
    Point middle = view_project(fixture->view, view_centre(fixture->view), ROW_MIDDLE);
    assert_near(middle.x, CANVAS_WIDTH / 2.0, 1);
    assert_near(middle.y, CANVAS_HEIGHT / 2.0, 1);
    fixture_close(fixture);
}

TEST(wheels_clatter_only_where_there_is_a_track) {
    ViewFixture *fixture = fixture_open(SKETCH "[things]\nt = track\n[middle]\nt@\n###\n");
    Spot spot = spot_new();
    assert_int_equal(sounds_in_a_second(&spot) + sounds_in_a_second(&spot), 0);
    spot.stage = fixture->stage;
    assert_int_equal(sounds_in_a_second(&spot) + sounds_in_a_second(&spot), 1);
    fixture_close(fixture);
}

RUN_TESTS(CASE(wheels_clatter_only_where_there_is_a_track),
          CASE(every_event_and_footstep_has_a_sound_in_the_manifest),
          CASE(sounds_come_from_their_side_and_fade_with_rows_and_past_the_edge),
          CASE(coins_climb_in_a_streak_that_a_pause_ends),
          CASE(a_harder_landing_is_louder_and_lower),
          CASE(footsteps_keep_pace_with_him_and_stop_at_the_exit),
          CASE(the_centre_that_he_is_heard_from_is_the_middle_of_the_picture))
