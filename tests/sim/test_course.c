#include "rowhopper/sim/tick.h"
#include "support/pilot.h"
#include "support/test.h"

#define WALL "....................#\n....................#"

typedef struct {
    ChunkSet chunk_set;
    Course course;
} Track;

static Track *track_of(const char *middle) {
    Track *track = malloc(sizeof *track);
    Tuning tuning = tuning_defaults();
    track->chunk_set = chunk_set_of_sketch(middle, 1);
    course_init(&track->course, &track->chunk_set, &tuning, 1);
    return track;
}

static void track_free(Track *track) {
    chunk_set_free(&track->chunk_set);
    free(track);
}

static void run(Track *track, int ticks, unsigned buttons) {
    for (Events events; ticks > 0; ticks--) {
        course_step(&track->course, (Input){buttons}, &events);
    }
}

static void run_to(Track *track, double x) {
    while (course_pose(&track->course).at.x < x && !course_is_over(&track->course)) {
        run(track, 1, 0);
    }
}

static Tally *tally_of(Track *track) {
    return &track->course.placed[PLACED_LIVE].world.things.tally;
}

TEST(a_seed_deals_one_course_which_gets_faster_and_harder_without_near_repeats) {
    ChunkSet chunk_set = chunk_set_of(SHIPPED_CHUNKS);
    ChunkPicker picker = {&chunk_set, {7}}, twin = {&chunk_set, {7}}, other = {&chunk_set, {8}};
    ChunkPick picks[400];
    int differences = 0;
    for (int i = 0; i < 400; i++) {
        ChunkPick pick = picks[i] = chunk_picker_next(&picker);
        assert_ptr_equal(chunk_picker_next(&twin).chunk, pick.chunk);
        differences += chunk_picker_next(&other).chunk != pick.chunk;
        assert_int_equal(pick.chunk->tier == OPENING_TIER, i == 0);
        assert_between(pick.speed, pick.chunk->speeds.slowest, pick.chunk->speeds.fastest);
        assert_in_range(pick.speed - (i ? picks[i - 1].speed : COURSE_FIRST_SPEED), 0, 1);
        for (int back = 1; back <= COURSE_MEMORY && back <= i; back++) {
            assert_ptr_not_equal(picks[i - back].chunk, pick.chunk);
        }
    }
    assert_true(differences > 300);
    assert_int_equal(picks[1].chunk->tier, 1);
    assert_true(picks[399].chunk->tier >= 3);
    assert_int_equal(picks[399].speed, COURSE_TOP_SPEED);
    chunk_set_free(&chunk_set);
}

TEST(a_jump_over_a_seam_is_the_same_as_any_other) {
    Track *across = track_of("."), *within = track_of(".");
    run_to(across, CHUNK_LEAST_WIDTH - 4);
    run_to(within, 10);
    double apart = course_pose(&across->course).at.x - course_pose(&within->course).at.x;
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        run(across, 1, BUTTON_JUMP | (tick > 30 ? BUTTON_BACK : 0));
        run(within, 1, BUTTON_JUMP | (tick > 30 ? BUTTON_BACK : 0));
        Pose pose = course_pose(&across->course), usual = course_pose(&within->course);
        assert_near(pose.at.x - apart, usual.at.x, 1e-6);
        assert_near(pose.at.y, usual.at.y, 1e-6);
        assert_near(pose.depth, usual.depth, 0);
    }
    assert_int_equal(across->course.passed, CHUNK_LEAST_WIDTH);
    track_free(across);
    track_free(within);
}

TEST(things_ahead_move_before_he_comes_and_are_found_as_the_proof_found_them) {
    Track *track = track_of("..............................w");
    const Course *course = &track->course;
    run(track, 20, BUTTON_BACK);
    run(track, 90, BUTTON_JUMP);
    run(track, 60, BUTTON_SLIDE);
    run_to(track, CHUNK_LEAST_WIDTH - 0.5);
    const PlacedChunk *ahead = &course->placed[PLACED_AHEAD];
    assert_true(ahead->world.things.actors[0].at.x < ahead->before.things.actors[0].at.x);
    run_to(track, CHUNK_LEAST_WIDTH);
    World found = *course_world(course);
    World proved =
        course_entry((ChunkPick){track->chunk_set.chunks[0], 12}, &course->tuning, ROW_BACK);
    found.heroes[0] = proved.heroes[0];
    assert_int_equal(world_hash(&found), world_hash(&proved));
    track_free(track);
}

TEST(a_wall_ends_the_run_whether_he_runs_or_slides_into_it) {
    for (int slides = 0; slides <= 1; slides++) {
        Track *track = track_of(WALL);
        run_to(track, 19);
        run(track, 18, slides ? BUTTON_SLIDE : 0);
        assert_true(course_is_over(&track->course));
        run(track, 2 * TICKS_PER_SECOND, 0);
        assert_true(course_is_over(&track->course));
        assert_int_equal(track->course.distance, 19);
        track_free(track);
    }
}

TEST(a_shield_buys_the_time_to_hop_round_a_wall) {
    Track *track = track_of(WALL);
    tally_of(track)->powers[POWER_SHIELD].left = 1000;
    run_to(track, 19);
    run(track, 60, 0);
    assert_int_equal(tally_of(track)->powers[POWER_SHIELD].left, 0);
    run(track, 60, BUTTON_FRONT);
    run_to(track, 100);
    assert_false(course_is_over(&track->course));
    track_free(track);
}

TEST(an_invincible_run_ends_only_if_he_stays_stuck) {
    Track *track = track_of(WALL);
    track->course.tuning.assist.invincible = 1;
    run_to(track, 19);
    run(track, 2 * TICKS_PER_SECOND, 0);
    assert_false(course_is_over(&track->course));
    run(track, 2 * TICKS_PER_SECOND, 0);
    assert_true(course_is_over(&track->course));
    track_free(track);
}

TEST(distance_and_coins_score_times_the_multiplier_across_seams) {
    Track *track = track_of("..........o");
    run_to(track, 30);
    assert_int_equal(course_score(&track->course), 30 + 10);
    tally_of(track)->powers[POWER_MULTIPLIER].left = 1000;
    tally_of(track)->factor = 3;
    run_to(track, 60);
    assert_int_equal(course_score(&track->course), (30 + 10) + 3 * (30 + 10));
    assert_int_equal(tally_of(track)->coins, 2);
    track_free(track);
}

TEST(a_coin_that_a_magnet_lifts_at_the_seam_still_counts) {
    Track *track = track_of(".......................................o\n.\n.\n.\n.\n.");
    tally_of(track)->powers[POWER_MAGNET].left = 1000;
    run_to(track, CHUNK_LEAST_WIDTH);
    assert_int_equal(tally_of(track)->coins, 0);
    run_to(track, CHUNK_LEAST_WIDTH + 10);
    assert_int_equal(tally_of(track)->coins, 1);
    track_free(track);
}

RUN_TESTS(CASE(a_seed_deals_one_course_which_gets_faster_and_harder_without_near_repeats),
          CASE(a_jump_over_a_seam_is_the_same_as_any_other),
          CASE(things_ahead_move_before_he_comes_and_are_found_as_the_proof_found_them),
          CASE(a_wall_ends_the_run_whether_he_runs_or_slides_into_it),
          CASE(a_shield_buys_the_time_to_hop_round_a_wall),
          CASE(an_invincible_run_ends_only_if_he_stays_stuck),
          CASE(distance_and_coins_score_times_the_multiplier_across_seams),
          CASE(a_coin_that_a_magnet_lifts_at_the_seam_still_counts))
