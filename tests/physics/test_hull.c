// The sweep against brute force: small steps along the move, each measured plainly.
#include "rowhopper/base/random.h"
#include "rowhopper/physics/hull.h"
#include "support/geometry.h"
#include "support/test.h"

static double gap_at(Hull hull, Vec move, double share, Vec a, Vec b) {
    Box core =
        box_grown(hull_box(hull_moved(hull, vec_scale(move, share))), -hull.radius, -hull.radius);
    if (hull.half.x == 0) {
        return segment_to_segment(a, b, vec(core.left, core.bottom), vec(core.left, core.top)) -
               hull.radius;
    }
    Vec corners[] = {{core.left, core.bottom},
                     {core.right, core.bottom},
                     {core.right, core.top},
                     {core.left, core.top}};
    return segment_to_polygon(a, b, corners, 4) - hull.radius;
}

// Returns whether it was a hit.
static bool check_sweep(Hull hull, Vec move, Vec a, Vec b) {
    enum { STEPS = 32 };
    double start = gap_at(hull, move, 0, a, b);
    assert_near(hull_nearest_segment(hull, a, b).gap, start, 1e-9);
    if (start < -1e-9) {
        return false;
    }
    double share = hull_sweep_segment(hull, move, a, b);
    for (int step = 0; step <= STEPS; step++) {
        assert_true(gap_at(hull, move, lesser(share, 1) * step / STEPS, a, b) > -1e-6);
    }
    if (share <= 1) {
        assert_near(gap_at(hull, move, share, a, b), 0, 1e-6);
        assert_true(gap_at(hull, move, share + 1e-5, a, b) < 0); // not stopped by a mere graze
    }
    return share <= 1;
}

static Vec random_point(Random *random) {
    double x = random_between(random, -2, 2);
    return vec(x, random_between(random, -2, 2));
}

static const Hull CAPSULE = {.half = {0, 0.5}, .radius = 0.375};
static const Hull CRATE = {.half = {0.4375, 0.4375}, .radius = 0.0625};

TEST(random_sweeps_agree_with_brute_force) {
    Random random = {7};
    int hits = 0;
    for (int i = 0; i < 40000; i++) {
        Vec move = random_point(&random), a = random_point(&random), b = random_point(&random);
        hits += check_sweep(i % 2 ? CAPSULE : CRATE, move, a, b);
    }
    assert_true(hits > 4000);
}

TEST(exactly_aligned_sweeps_agree_with_brute_force) {
    static const Vec WAYS[] = {{1, 0},  {1, 1},   {0, 1},  {-1, 1},
                               {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    int hits = 0;
    for (int x = -16; x <= 16; x++) {
        for (int y = -16; y <= 16; y++) {
            for (int i = 0; i < 64; i++) {
                Hull hull = hull_moved(i / 32 ? CAPSULE : CRATE, vec(x / 8.0, y / 8.0));
                hits += check_sweep(hull, WAYS[i % 8], vec(0, 0), WAYS[i / 8 % 4]);
            }
        }
    }
    assert_true(hits > 4000);
}

TEST(two_hulls_meet_at_their_surfaces) {
    Hull crate = hull_moved(CRATE, vec(3, 0));
    assert_near(hull_sweep_hull(CAPSULE, vec(4, 0), crate), (3 - 0.5 - 0.375) / 4, 1e-12);
    assert_true(hull_sweep_hull(CAPSULE, vec(-4, 0), crate) > 1);
    assert_near(hull_nearest_hull(hull_moved(CAPSULE, vec(2.25, 0)), crate).gap, -0.125, 1e-12);
}

RUN_TESTS(CASE(random_sweeps_agree_with_brute_force),
          CASE(exactly_aligned_sweeps_agree_with_brute_force),
          CASE(two_hulls_meet_at_their_surfaces))
