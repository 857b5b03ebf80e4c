#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/replay/playback.h"

#include "runs.h"
#include "support/scratch.h"

#include <zlib.h>

static Bytes encoded_lesson(void) {
    Stage stage = stage_from_sketch(COURSE);
    Replay replay = record(&stage, LESSON);
    Bytes bytes = {0};
    replay_encode(&replay, &bytes);
    replay_free(&replay);
    stage_free(&stage);
    return bytes;
}

static void assert_refused(const void *data, size_t size, const char *message) {
    Replay replay;
    Error error;
    assert_false(replay_decode(&replay, data, size, "run.replay", &error));
    assert_contains(error.message, message);
    assert_null(replay.ticks);
}

TEST(everything_comes_back_from_the_file) {
    Stage stage = stage_from_sketch(COURSE);
    Replay written = record(&stage, LESSON);
    written.setup = (ReplaySetup){7,          UINT64_MAX, "one.tmx",        true, UINT64_MAX - 1,
                                  "3,4,back", "Ground",   tuning_defaults()};
    written.setup.tuning.run.limit = 11.123456789;
    written.result.score = -5000000000;
    *APPEND(written.chunks, written.chunk_count) = (ReplayChunk){"1-brooks", 64};
    Replay read;
    Error error;
    assert_true(replay_write(&written, scratch_path("a.replay").text, &error));
    assert_true(replay_read(&read, scratch_path("a.replay").text, &error));

    assert_true(read.setup.sim_version == 7 && read.setup.level_hash == UINT64_MAX);
    assert_true(read.setup.endless && read.setup.seed == UINT64_MAX - 1);
    assert_string_equal(read.setup.level_name, "one.tmx");
    assert_string_equal(read.setup.at, "3,4,back");
    assert_string_equal(read.setup.solid, "Ground");
    assert_true(tuning_same(&read.setup.tuning, &written.setup.tuning));
    assert_true(read.result.finished && read.result.coins == 2 && read.result.deaths == 1);
    assert_true(read.result.score == -5000000000);
    assert_true(read.chunk_count == 1 && read.chunks[0].width == 64);
    assert_string_equal(read.chunks[0].name, "1-brooks");
    assert_int_equal(read.tick_count, written.tick_count);
    for (int i = 0; i < read.tick_count; i++) {
        assert_true(input_same(read.ticks[i].input, written.ticks[i].input));
        assert_int_equal(read.ticks[i].check, written.ticks[i].check);
        Pose a = replay_pose(&read, i);
        Pose b = replay_pose(&written, i);
        assert_near(vec_length(vec_sub(a.at, b.at)), 0, 0.003);
        assert_near(a.depth, b.depth, 0.01);
        assert_true(a.state == b.state && a.facing == b.facing && a.low == b.low);
    }
    replay_free(&read);
    replay_free(&written);
    stage_free(&stage);
}

TEST(a_file_cut_anywhere_is_called_cut) {
    Bytes bytes = encoded_lesson();
    for (size_t size = 0; size < bytes.size; size++) {
        assert_refused(bytes.data, size, "cut short");
    }
    free(bytes.data);
}

TEST(a_change_to_any_byte_is_noticed) {
    Bytes bytes = encoded_lesson();
    for (size_t i = 0; i < bytes.size; i++) {
        bytes.data[i] ^= 4;
        assert_refused(bytes.data, bytes.size, i > 24 ? "damaged or altered" : "replay");
        bytes.data[i] ^= 4;
    }
    assert_refused(bytes.data, bytes.size + 1, "damaged or altered");
    free(bytes.data);
}

// Wraps contents of 128 to 16,383 bytes as the format asks, so that only they can be at fault.
static Bytes wrapped(const uint8_t *contents, size_t size) {
    uint8_t packed[17000];
    uLongf length = sizeof packed;
    assert_int_equal(compress2(packed, &length, contents, size, Z_NO_COMPRESSION), Z_OK);
    Bytes bytes = {0};
    bytes_printf(&bytes, "rowhopper replay 1\n");
    bytes_append(&bytes, (uint8_t[]){size | 128, size >> 7, length | 128, length >> 7}, 4);
    bytes_append(&bytes, packed, length);
    uint32_t sum = crc32(0, (uint8_t *)bytes.data, bytes.size);
    bytes_append(&bytes, (uint8_t[]){sum, sum >> 8, sum >> 16, sum >> 24}, 4);
    return bytes;
}

TEST(nonsense_under_a_good_checksum_is_refused_or_harmless) {
    enum { STREAM_STARTS = 23 };
    Bytes good = encoded_lesson();
    uint8_t contents[16000];
    uLongf size = sizeof contents;
    assert_int_equal(uncompress(contents, &size, (uint8_t *)good.data + STREAM_STARTS,
                                good.size - STREAM_STARTS),
                     Z_OK);
    int loaded = 0;
    int refused = 0;
    for (size_t i = 0; i < size; i += 3) {
        contents[i] ^= 0xa5;
        Bytes bytes = wrapped(contents, size);
        contents[i] ^= 0xa5;
        Replay replay;
        Error error;
        if (replay_decode(&replay, bytes.data, bytes.size, "", &error)) {
            assert_between(replay_pose(&replay, 100.5).depth, ROW_BACK, ROW_FRONT);
            loaded++;
        } else {
            assert_contains(error.message, "make no sense");
            refused++;
        }
        replay_free(&replay);
        free(bytes.data);
    }
    assert_true(loaded > 0 && refused > 0);
    free(good.data);
}

TEST(other_files_are_not_taken_for_replays) {
    assert_refused("60 right\n", 9, "not a replay");
}

TEST(a_newer_format_is_neither_read_nor_overwritten) {
    Path path = scratch_write("new.replay", "rowhopper replay 2\nwho knows");
    Replay replay;
    Error error;
    assert_false(replay_read(&replay, path.text, &error));
    assert_contains(error.message, "update the game");

    Stage stage = stage_from_sketch(COURSE);
    replay = record(&stage, "10");
    assert_false(replay_write(&replay, path.text, &error));
    assert_contains(error.message, "left as it is");
    replay_free(&replay);
    stage_free(&stage);
}

// Never record this file again: it stands for the replays that players already have.
TEST(a_replay_of_format_1_always_loads) {
    Replay replay;
    Error error;
    assert_true(replay_read(&replay, SOURCE_DIR "/tests/replay/format-1.replay", &error));
    assert_string_equal(replay.setup.level_name, "course.txt");
    assert_true(replay.result.finished && replay.result.coins == 2 && replay.result.deaths == 1);
    assert_near(replay_pose(&replay, 0).at.x, 1.5, 0.01);
    assert_int_equal(replay_pose(&replay, 140).state, STATE_DEAD);
    assert_int_equal(replay_pose(&replay, 280).state, STATE_JUMP);
    assert_near(replay_pose(&replay, 280).depth, ROW_BACK, 0.01);
    assert_near(replay_pose(&replay, replay.tick_count).at.x, 37.7, 0.3);
    replay_free(&replay);
}

// Nor this one.
TEST(an_endless_replay_of_format_1_always_loads) {
    Replay replay;
    Error error;
    assert_true(replay_read(&replay, SOURCE_DIR "/tests/replay/format-1-endless.replay", &error));
    assert_true(replay.setup.endless && replay.setup.seed == 5 && replay.result.score == 103);
    assert_int_equal(replay.chunk_count, 3);
    assert_string_equal(replay.chunks[0].name, "0-the-gate");
    assert_string_equal(replay.chunks[1].name, "1-culvert");
    assert_true(replay.chunks[0].width == 40 && replay.chunks[1].width == 54);
    assert_near(replay_pose(&replay, 402).at.x, 40.2, 0.05);
    assert_int_equal(replay_pose(&replay, replay.tick_count).state, STATE_DEAD);
    replay_free(&replay);
}

RUN_TESTS(CASE(everything_comes_back_from_the_file), CASE(a_file_cut_anywhere_is_called_cut),
          CASE(a_change_to_any_byte_is_noticed),
          CASE(nonsense_under_a_good_checksum_is_refused_or_harmless),
          CASE(other_files_are_not_taken_for_replays),
          CASE(a_newer_format_is_neither_read_nor_overwritten),
          CASE(a_replay_of_format_1_always_loads), CASE(an_endless_replay_of_format_1_always_loads))
