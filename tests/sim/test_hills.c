// Hills whose every corner is a little off must play as exact ones do.
// ROWHOPPER_HILLS sets how many of each sort are tried.
#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"
#include "support/drawn_map.h"

enum { WIDTH = 24, HEIGHT = 16, APRON = 3, CELL = 16, LOWEST = 2 * CELL, HIGHEST = 8 * CELL };

typedef struct {
    const char *type;
    const char *shape;
    double error;     // the most that a corner is off, in pixels
    int least_pixels; // of a tile's side
} Sort;

// Half of the errors are at their limit, where rounding is hardest.
static double error_of(Random *random, const DrawnMap *map, double most) {
    double share =
        random_below(random, 2) ? random_between(random, -1, 1) : random_below(random, 2) * 2 - 1;
    return share * most * CELL / map->tile_size;
}

// `left` and `right` are the heights of the ground within the cell, in sixteenths.
static void draw_cell(Random *random, DrawnMap *map, Sort sort, int x, int y, int left, int right) {
    Vec corners[] = {{0, left}, {CELL, right}, {CELL, 0}, {0, 0}};
    bool is_line = strcmp(sort.shape, "polyline") == 0;
    Bytes shape = {0};
    bytes_printf(&shape, "%s", sort.shape);
    for (int i = 0; i < (is_line ? 2 : 4); i++) {
        if ((i == 2 && right == 0) || (i == 3 && left == 0)) {
            continue;
        }
        double across = corners[i].x + error_of(random, map, sort.error);
        double down = CELL - corners[i].y + error_of(random, map, sort.error);
        bytes_printf(&shape, " %g,%g", across, down);
    }
    map_draw(map, x, y, sort.type, shape.data);
    free(shape.data);
}

// The ground's height at the right of a column, which a single tile can join to its left.
static int next_height(Random *random, int height) {
    static const int RISES[] = {0, 3, 4, 5, 8, 8, 11, 16, 16, 16};
    int rise = RISES[random_below(random, COUNT_OF(RISES))];
    bool climbs = height <= LOWEST || (height < HIGHEST && random_below(random, 2));
    int room = climbs ? CELL - height % CELL : (height - 1) % CELL + 1;
    return height + (climbs ? 1 : -1) * (rise < room ? rise : room);
}

// Fills `heights`, in sixteenths, for each line between columns.
static void draw_hill(Random *random, DrawnMap *map, Sort sort, int *heights) {
    heights[0] = 4 * CELL;
    for (int x = 0; x < WIDTH; x++) {
        int left = heights[x];
        int right = heights[x + 1] =
            x < APRON || x >= WIDTH - APRON ? left : next_height(random, left);
        int y = ((left > right ? left : right) - 1) / CELL;
        draw_cell(random, map, sort, x, y, left - y * CELL, right - y * CELL);
        map_fill(map, x, 0, x + 1, strcmp(sort.type, "one_way") == 0 ? 1 : y);
    }
}

// NULL if he keeps to the ground, at full speed, all the way.
static const char *fault_of_run(Trial *trial, const int *heights, int way, double tilt) {
    int first = way > 0 ? 1 : WIDTH - 1;
    place(trial, first, (double)heights[first] / CELL + 0.125);
    play(trial, "20; 12 x=%g", way * tilt);
    while (trial->hero->at.x > 0.9 && trial->hero->at.x < WIDTH - 0.9) {
        double before = trial->hero->at.x;
        play(trial, "1 x=%g", way * tilt);
        const Frame *frame = &trial->frames[trial->frame_count - 1];
        Vec at = frame->hero.at;
        double ground = lerp(heights[(int)at.x], heights[(int)at.x + 1], fmod(at.x, 1)) / CELL;
        if (!frame->hero.grounded || frame->events) {
            return "he left the ground";
        }
        if ((at.x - before) * way < 0.99 * tilt * trial->tuning.run.limit * TICK_SECONDS) {
            return "he was slowed";
        }
        if (at.y < ground - 0.2 || at.y > ground + 0.5) {
            return "he is off the surface";
        }
    }
    return NULL;
}

static void assert_hills_can_be_run(Sort sort) {
    const char *setting = getenv("ROWHOPPER_HILLS");
    long count = setting ? strtol(setting, NULL, 10) : 100;
    int faults = 0;
    for (int seed = 0; seed < count; seed++) {
        Random random = {(uint64_t)seed};
        DrawnMap map = {WIDTH, HEIGHT, sort.least_pixels * (2 + seed % 3) / 2};
        int heights[WIDTH + 1];
        draw_hill(&random, &map, sort, heights);
        Trial *trial = trial_on_map(&map, vec(1, HEIGHT - 2));
        for (int way = -1; way <= 1; way += 2) {
            const char *fault = fault_of_run(trial, heights, way, seed % 5 ? 1 : 0.3);
            if (fault && faults++ < 8) {
                print_error("hill %d, way %d, at %.4f,%.4f: %s\n", seed, way, trial->hero->at.x,
                            trial->hero->at.y, fault);
            }
        }
    }
    assert_int_equal(faults, 0);
}

TEST(hills_that_are_half_a_pixel_off_can_be_run_over_both_ways) {
    assert_hills_can_be_run((Sort){"solid", "polygon", 0.5, 16});
}

TEST(so_can_hills_of_one_ways) {
    assert_hills_can_be_run((Sort){"one_way", "polygon", 0.5, 16});
}

TEST(so_can_hills_drawn_as_lines) {
    assert_hills_can_be_run((Sort){"solid", "polyline", 0.5, 16});
}

TEST(so_can_hills_of_large_tiles_whose_errors_are_too_many_pixels_to_snap) {
    assert_hills_can_be_run((Sort){"solid", "polygon", 2, 64});
}

RUN_TESTS(CASE(hills_that_are_half_a_pixel_off_can_be_run_over_both_ways),
          CASE(so_can_hills_of_one_ways), CASE(so_can_hills_drawn_as_lines),
          CASE(so_can_hills_of_large_tiles_whose_errors_are_too_many_pixels_to_snap))
