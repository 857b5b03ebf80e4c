// A sign's bubble keeps clear of the hero, the HUD and the action.
#include "proof_run.h"

enum { CREAM = 0xfff6e0, HUD_HEIGHT = 32 };

// Nothing else has long lines of its colour. It is empty unless the bubble is fully open.
static Rect bubble_on_canvas(ViewFixture *fixture) {
    Image *image = canvas_read(fixture_draw(fixture));
    Rect box = {0};
    for (int y = 0; y < image->height; y++) {
        for (int x = 0, run = 0; x < image->width; x++) {
            run = (image_pixel(image, x, y) & 0xffffff) == CREAM ? run + 1 : 0;
            box = run > 40 ? rect_union(box, (Rect){x + 1 - run, y, run, 1}) : box;
        }
    }
    image_free(image);
    return box;
}

// Returns how many open bubbles it saw.
static int check_bubbles_in(const char *levels) {
    int checked = 0;
    for (int i = 0; i < proof_count(levels); i++) {
        ProofRun *run = proof_open(levels, i);
        while (proof_step(run)) {
            if (run->fixture->world.things.sign == NO_THING || run->playback.tick % 24) {
                continue;
            }
            Rect box = bubble_on_canvas(run->fixture);
            assert_true(box.width == 0 || box.y >= HUD_HEIGHT);
            Point feet = fixture_feet(run->fixture);
            if (rects_meet(box, (Rect){feet.x - TILE, feet.y - 2 * TILE, 2 * TILE, 2 * TILE})) {
                fail_msg("%s, tick %d: it covers him", run->level_file.text, run->playback.tick);
            }
            checked += box.width > 0;
        }
        proof_close(run);
    }
    return checked;
}

TEST(in_the_proofs_no_open_bubble_is_on_the_hero_or_under_the_hud) {
    assert_true(check_bubbles_in(RELEASE_1_LEVELS) > 30);
    assert_true(check_bubbles_in(TODAYS_LEVELS) > 10);
}

#define SIGN SKETCH "[things]\nS = sign; text = Mind the gap\n" FLAT_DEEP
#define FLAT_DEEP "[all]\n" GROUND GROUND GROUND GROUND GROUND GROUND GROUND GROUND

TEST(it_opens_above_him_unless_there_are_things_there) {
    const char *const sketches[] = {
        SIGN "[middle]\n..........@S\n" BELOW BELOW ".\n.\n",
        SIGN "[middle]\n.........ooooo\n" BELOW BELOW "..........@S\n" BELOW BELOW ".\n.\n",
    };
    for (int crowded = 0; crowded < 2; crowded++) {
        ViewFixture *fixture = fixture_open(sketches[crowded]);
        fixture_play(fixture, "30");
        Rect box = bubble_on_canvas(fixture);
        assert_true(box.width > 0);
        assert_int_equal(box.y > fixture_feet(fixture).y, crowded);
        fixture_close(fixture);
    }
}

TEST(it_closes_at_the_exit_where_a_card_would_lie_over_it) {
    ViewFixture *fixture =
        fixture_open(SKETCH "[things]\nS = sign; text = Mind the gap; reach = 9\n" FLAT_DEEP
                            "[middle]\n........@S.E\n" BELOW BELOW ".\n.\n");
    fixture_play(fixture, "30");
    assert_true(bubble_on_canvas(fixture).width > 0);
    fixture_play(fixture, "100 right");
    assert_true(fixture->world.finished);
    assert_int_equal(bubble_on_canvas(fixture).width, 0);
    fixture_close(fixture);
}

RUN_TESTS(CASE(in_the_proofs_no_open_bubble_is_on_the_hero_or_under_the_hud),
          CASE(it_opens_above_him_unless_there_are_things_there),
          CASE(it_closes_at_the_exit_where_a_card_would_lie_over_it))
