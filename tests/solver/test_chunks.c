// With ROWHOPPER_SOAK set, every speed in between is proved too.
#include "support/pilot.h"
#include "support/test.h"

TEST(every_chunk_has_a_way_through_from_each_row_at_its_slowest_and_fastest) {
    ChunkSet chunk_set = chunk_set_of(SHIPPED_CHUNKS);
    Tuning tuning = tuning_defaults();
    assert_true(chunk_set.count >= 40);
    for (int i = 0; i < chunk_set.count; i++) {
        const Chunk *chunk = chunk_set.chunks[i];
        Error error;
        bool proved =
            getenv("ROWHOPPER_SOAK")
                ? chunk_prove(chunk, &tuning, &error)
                : chunk_prove_at((ChunkPick){chunk, chunk->speeds.slowest}, &tuning, &error) &&
                      chunk_prove_at((ChunkPick){chunk, chunk->speeds.fastest}, &tuning, &error);
        if (!proved) {
            fail_msg("%s", error_text(&error).text);
        }
    }
    chunk_set_free(&chunk_set);
}

TEST(a_chunk_that_cannot_be_passed_is_not_proved) {
    ChunkSet chunk_set = chunk_set_of_sketch("........^^^^^^^^^^^^^^^^^^^^^^^^", 1);
    Tuning tuning = tuning_defaults();
    Error error;
    assert_true(chunk_prove_at((ChunkPick){chunk_set.chunks[0], 12}, &tuning, &error));
    chunk_set.chunks[0]->stage.abilities &= ~(1U << ABILITY_HOP);
    assert_false(chunk_prove(chunk_set.chunks[0], &tuning, &error));
    assert_contains(error.message, "from the middle row at speed 12");
    chunk_set_free(&chunk_set);
}

RUN_TESTS(CASE(every_chunk_has_a_way_through_from_each_row_at_its_slowest_and_fastest),
          CASE(a_chunk_that_cannot_be_passed_is_not_proved))
