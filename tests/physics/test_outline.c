#include "support/trial.h"

static const Terrain *terrain_of(const char *sketch) {
    return &trial_of(sketch)->stage.terrain;
}

static const Edge *edge_from(const Terrain *terrain, double x, double y) {
    for (int i = 0; i < terrain->edge_count; i++) {
        if (terrain->edges[i].a.x == x && terrain->edges[i].a.y == y) {
            return &terrain->edges[i];
        }
    }
    fail_msg("no edge starts at %g,%g", x, y);
    return terrain->edges;
}

TEST(a_block_of_cells_is_four_edges_that_know_their_neighbours) {
    const Terrain *terrain = terrain_of("[middle]\n@\n#{200}\n#{200}\n");
    assert_int_equal(terrain->edge_count, 4);
    const Edge *top = edge_from(terrain, 200, 2);
    assert_true(edge_normal(top).y == 1);
    assert_true(top->before.x == 200 && top->before.y == 0 && top->after.x == 0 &&
                top->after.y == 0);
}

TEST(a_long_slope_is_one_edge_with_nothing_hidden_under_it) {
    const Terrain *terrain = terrain_of("[middle]\n@./\n./#\n/##\n");
    assert_int_equal(terrain->edge_count, 3);
    assert_true(edge_from(terrain, 3, 3)->b.x == 0);
}

TEST(slick_has_its_own_edges_and_a_one_way_only_its_top) {
    const Terrain *terrain = terrain_of("[middle]\n@.===\n.\n##%%\n");
    assert_int_equal(terrain->edge_count, 7);
    assert_int_equal(edge_from(terrain, 4, 1)->kind, CELL_SLICK);
    assert_int_equal(edge_from(terrain, 2, 1)->kind, CELL_SOLID);
    assert_int_equal(edge_from(terrain, 5, 3)->kind, CELL_ONE_WAY);
}

TEST(shapes_in_either_winding_join_up_and_are_clipped_to_their_cell) {
    Vec left[] = {{-3, 0}, {-3, 1}, {0.5, 1}, {0.5, 0}},
        right[] = {{0.5, 0}, {1, 0}, {1, 9}, {0.5, 9}};
    Terrain terrain;
    terrain_init(&terrain, 2, 1);
    int form =
        terrain_add_form(&terrain, &(CellForm){CELL_SOLID, (Polygon[]){{left, 4}, {right, 4}}, 2});
    terrain_set(&terrain, ROW_BACK, 0, 0, form);
    terrain_set(&terrain, ROW_BACK, 1, 0, form);
    assert_true(terrain_trace(&terrain));
    assert_int_equal(terrain.edge_count, 4);
    assert_true(edge_from(&terrain, 2, 1)->b.x == 0);
    terrain_free(&terrain);
}

TEST(what_is_too_thin_for_the_outline_is_not_solid) {
    const double hair = 0.4 / POLYGON_STEPS_PER_TILE;
    Vec strip[] = {{0, 0.25}, {hair, 0.25}, {hair, 0.75}, {0, 0.75}};
    Vec whiskered[] = {{0, 0}, {1, 0}, {1, 0.5}, {hair, 0.5}, {hair, 1}, {0, 1}};
    Terrain terrain;
    terrain_init(&terrain, 1, 1);
    int form = terrain_add_form(
        &terrain, &(CellForm){CELL_SOLID, (Polygon[]){{strip, 4}, {whiskered, 6}}, 2});
    assert_int_equal(terrain.forms[form].polygon_count, 1);
    assert_true(polygon_bounds(terrain.forms[form].polygons[0]).top == 0.5);
    terrain_free(&terrain);
}

TEST(an_outline_past_the_limit_is_refused) {
    Terrain terrain;
    terrain_init(&terrain, 512, 512);
    int form = terrain_add_form(&terrain, &(CellForm){CELL_SOLID});
    for (int i = 0; i < 512 * 512; i++) {
        terrain_set(&terrain, ROW_FRONT, i % 512, i / 512, (i + i / 512) % 2 ? form : 0);
    }
    assert_false(terrain_trace(&terrain));
    terrain_free(&terrain);
}

TEST(a_hull_deep_in_a_solid_overlaps_it_in_that_row_only) {
    Trial *trial = trial_of("[middle]\n@\n#####\n#####\n#####\n#####\n#####\n");
    Hull buried = hull_standing(vec(2.5, 1.5), vec(0.75, 1.75), 0.375);
    Probe middle = {mask_of_solids(ROW_MIDDLE), ID_NOTHING},
          back = {mask_of_solids(ROW_BACK), ID_NOTHING};
    assert_true(physics_overlap(trial->physics, buried, middle) > 0.375);
    assert_true(physics_overlap(trial->physics, buried, back) == 0);
}

RUN_TESTS(CASE(a_block_of_cells_is_four_edges_that_know_their_neighbours),
          CASE(a_long_slope_is_one_edge_with_nothing_hidden_under_it),
          CASE(slick_has_its_own_edges_and_a_one_way_only_its_top),
          CASE(shapes_in_either_winding_join_up_and_are_clipped_to_their_cell),
          CASE(what_is_too_thin_for_the_outline_is_not_solid),
          CASE(an_outline_past_the_limit_is_refused),
          CASE(a_hull_deep_in_a_solid_overlaps_it_in_that_row_only))
