// What a Level becomes: its terrain, its things and where he starts.
#include "stage_fixture.h"

#define SLOPE "<object><polygon points='0,16 16,0 16,16'/></object>"

static bool is_solid(const Stage *stage, double x, double y) {
    return terrain_solid_at(&stage->terrain, ROW_MIDDLE, vec(x, y)) != CELL_EMPTY;
}

static const Thing *thing_of(const Stage *stage, const char *kind) {
    for (int i = 0; i < stage->thing_count; i++) {
        if (stage->things[i].kind == thing_kind_named(kind)) {
            return &stage->things[i];
        }
    }
    fail_msg("there is no %s", kind);
    abort();
}

static double value_of(const Thing *thing, const char *key) {
    return param_get(params_find(thing->kind->properties, key), thing->values);
}

static void assert_box(const Thing *thing, double x, double y, double width, double height) {
    assert_near(thing->at.x, x, 1e-9);
    assert_near(thing->at.y, y, 1e-9);
    assert_near(thing->size.x, width, 1e-9);
    assert_near(thing->size.y, height, 1e-9);
}

TEST(a_sketch_letter_gives_its_kind_at_the_usual_size) {
    const Stage *stage =
        built(SKETCH "[middle]\n@.C.E.?.S.D.o.*.+.M.U.X.PPP.~~.J.B.H.T.O.K.w.h.s.g\n");
    assert_int_equal(stage->thing_count, 24);
    for (int i = 0; i < stage->thing_count; i++) {
        const Thing *thing = &stage->things[i];
        assert_ptr_equal(thing->kind, thing_kind(i));
        assert_memory_equal(&thing->size, &thing->kind->size, sizeof(Vec));
    }
    assert_ptr_equal(&stage->things[thing_of(stage, "switch")->link], thing_of(stage, "door"));
}

TEST(a_sketch_sets_properties_sizes_and_paths) {
    const Stage *stage = built(SKETCH "[level]\ntitle = Up & over\nTheme = Mine\npar = 12.5\n"
                                      "abilities = hop, jump dash\n"
                                      "[things]\n1 = platform; path = 0,0 6,0 6,2 loop; speed = 3\n"
                                      "2 = sign; text = Run; then jump\n3 = cart; size = 4,2\n"
                                      "[middle]\n....DD.....\n@11.DD.2.3E\n###########\n");
    assert_string_equal(stage->title, "Up & over");
    assert_string_equal(stage->theme, "mine");
    assert_near(stage->par, 12.5, 0);
    assert_int_equal(stage->abilities, 1 << ABILITY_HOP | 1 << ABILITY_JUMP | 1 << ABILITY_DASH);
    const Thing *platform = thing_of(stage, "platform");
    assert_box(platform, 2, 1.5, 2, 0.5);
    assert_near(value_of(platform, "speed"), 3, 0);
    assert_true(platform->route.loops && platform->route.count == 3);
    assert_memory_equal(&platform->route.points[2], (&(Vec){6, 2}), sizeof(Vec));
    assert_box(thing_of(stage, "door"), 5, 1, 2, 2);
    assert_box(thing_of(stage, "cart"), 9.5, 1, 4, 2);
    assert_string_equal(thing_of(stage, "sign")->text, "Run; then jump");
}

TEST(sketched_spikes_point_away_from_what_holds_them) {
    const Stage *stage =
        built(SKETCH "[middle]\n.#.#^.^#\n.^......\n........\n@.^....E\n########\n");
    const struct {
        int x, y;
        Vec points_to;
    } SPIKES[] = {{2, 1, {0, 1}}, {1, 3, {0, -1}}, {4, 4, {1, 0}}, {6, 4, {-1, 0}}};
    for (int i = 0; i < 4; i++) {
        const CellForm *form = terrain_cell(&stage->terrain, ROW_MIDDLE, SPIKES[i].x, SPIKES[i].y);
        assert_near(vec_dot(form->points_to, SPIKES[i].points_to), 1, 0);
    }
}

TEST(a_tile_s_type_decides_its_cell) {
    const Stage *stage =
        built(MAP(TILES("<tile id='1' type='One_Way'/><tile id='2' class='slick'/>"
                        "<tile id='3' type='spikes'/><tile id='4' type='scenery'/>"
                        "<tile id='5' type='grass'/>") ROW("1,2,3,4,5,6", START EXIT)));
    CellKind wanted[] = {CELL_SOLID, CELL_ONE_WAY, CELL_SLICK, CELL_SPIKES, CELL_EMPTY, CELL_SOLID};
    for (int x = 0; x < 6; x++) {
        assert_int_equal(terrain_cell(&stage->terrain, ROW_MIDDLE, x, 0)->kind, wanted[x]);
    }
}

TEST(a_collision_shape_flips_with_its_cell) {
    const Stage *stage = built(MAP(
        TILES("<tile id='1'><objectgroup>" SLOPE "</objectgroup></tile>"
              "<tile id='2'><objectgroup><object width='16' height='4'/><object><point/></object>"
              "</objectgroup></tile>")
            ROW("1,2,2147483650,1073741826,536870915,2684354563", START EXIT)));
    assert_true(is_solid(stage, 1.8, 0.5) && !is_solid(stage, 1.2, 0.5));
    assert_true(is_solid(stage, 2.2, 0.5) && !is_solid(stage, 2.8, 0.5));
    assert_true(is_solid(stage, 3.5, 0.8) && !is_solid(stage, 3.5, 0.2));
    assert_true(is_solid(stage, 4.1, 0.5) && !is_solid(stage, 4.5, 0.9));
    assert_true(is_solid(stage, 5.9, 0.5) && !is_solid(stage, 5.1, 0.5));
}

TEST(things_are_placed_by_points_boxes_and_tiles) {
    const Stage *stage = built(MAP(TILES("") ROW(
        FLOOR, START EXIT
        "<object type='coin' x='40' y='8'><point/></object>"
        "<object type='crate' x='32' y='16' width='32' height='32'/>"
        "<object type='platform' x='16' y='16' width='64' height='8'/>"
        "<object type='walker' gid='2147483649' x='64' y='48'/>") "<objectgroup "
                                                                  "offsetx='16'><object "
                                                                  "type='gem' x='8' "
                                                                  "y='8'>" PROPERTY("row",
                                                                                    "Back") "</"
                                                                                            "ob"
                                                                                            "je"
                                                                                            "ct"
                                                                                            "><"
                                                                                            "/o"
                                                                                            "bj"
                                                                                            "ec"
                                                                                            "tg"
                                                                                            "ro"
                                                                                            "up"
                                                                                            ">"));
    assert_box(thing_of(stage, "coin"), 2.5, 3, 1, 1);
    assert_box(thing_of(stage, "crate"), 3, 1, 1, 1);
    assert_box(thing_of(stage, "platform"), 3, 2.5, 4, 0.5);
    assert_box(thing_of(stage, "walker"), 4.5, 1, 1, 1);
    assert_box(thing_of(stage, "gem"), 1.5, 3, 1, 1);
    assert_int_equal(thing_of(stage, "gem")->row, ROW_BACK);
    double flipped = value_of(thing_of(stage, "walker"), "facing");
    assert_true(flipped != value_of(thing_of(built(SKETCH "[all]\n@wE"), "walker"), "facing"));
}

TEST(the_hash_follows_play_and_nothing_else) {
    uint64_t hash = built(SKETCH "[middle]\n.\n.\n@....E\n######\n")->hash;
    assert_int_equal(
        built(MAP(PROPERTY("title", "x") TILES("") ROW("3,4,5,6,7,8", EXIT START)))->hash, hash);
    assert_int_equal(built("<map width='6' height='4' tilewidth='70' tileheight='35'>" TILES("")
                               ROW(FLOOR, "<object type='start' x='35' y='105'/><object "
                                          "type='exit' x='385' y='105'/>") "</map>")
                         ->hash,
                     hash);
    assert_int_not_equal(built(SKETCH "[middle]\n.\n.\n@....E\n###.##\n")->hash, hash);
    assert_int_not_equal(built(SKETCH "[middle]\n.\n.\n@.o..E\n######\n")->hash, hash);
    assert_int_not_equal(
        built(SKETCH "[level]\nabilities = hop\n[middle]\n.\n.\n@....E\n######\n")->hash, hash);
}

TEST(a_start_a_little_way_into_the_floor_is_lifted_out) {
    const Stage *stage =
        built(MAP(TILES("") ROW(FLOOR, "<object type='start' x='24' y='50.3'/>" EXIT)));
    assert_memory_equal(&stage->start, (&(Vec){1.5, 1}), sizeof(Vec));
}

TEST(at_starts_him_in_a_cell_by_tiled_s_numbers) {
    StageOptions at = {.has_at = true, .at_column = 2, .at_line = 0, .at_row = ROW_FRONT};
    const Stage *stage = built_with(SKETCH "[all]\n....E\n#####\n", at);
    assert_true(stage->start.x == 2.5 && stage->start.y == 1 && stage->start_row == ROW_FRONT);
    at.at_line = 1;
    assert_contains(findings_with(SKETCH "[all]\n....E\n#####\n", at),
                    "cell 2,1: --at would start him in a wall");
    at.at_line = 2;
    assert_contains(findings_with(SKETCH "[all]\n....E\n#####\n", at), "a line from 0 to 1");
}

#define FOREIGN                                                                                    \
    MAP(TILES("") "<layer name='Walls'><data encoding='csv'>1,0,0,0,0,0, 1,0,0,0,0,0, "            \
                  "1,0,0,0,0,0, 1,0,1,1,1,1</data></layer>"                                        \
                  "<objectgroup><object type='goblin'/><object type='door' width='1' "             \
                  "height='1'/></objectgroup>")

#define BORROWED(width, height, cells)                                                             \
    "<map width='" #width "' height='" #height "' tilewidth='16' tileheight='16'>" TILES(          \
        "") "<layer name='Ground'><data encoding='csv'>" cells "</data></layer></map>"

static void assert_borrowed_start(const char *map, double x, double y) {
    const Stage *stage = built_with(map, (StageOptions){.solid = "Ground"});
    assert_near(stage->start.x, x, 0);
    assert_near(stage->start.y, y, 0);
}

TEST(in_a_borrowed_map_he_starts_inside_a_closed_room_but_not_in_a_small_cave) {
    assert_borrowed_start(BORROWED(4, 5, "0,0,0,0, 1,1,1,1, 1,0,0,1, 1,0,0,1, 1,1,1,1"), 1.5, 1);
    assert_borrowed_start(
        BORROWED(6, 6,
                 "0,0,0,0,0,0, 0,1,1,1,1,0, 0,1,0,0,1,0, 0,1,0,0,1,0, 0,1,1,1,1,0, 0,0,0,0,0,0"),
        2.5, 2);
    assert_borrowed_start(BORROWED(4, 5, "0,0,0,0, 1,1,1,1, 1,0,1,1, 1,0,1,1, 1,1,1,1"), 0.5, 4);
}

TEST(solid_borrows_a_map_that_has_no_rows) {
    const Stage *stage = built_with(FOREIGN, (StageOptions){.solid = "walls"});
    assert_true(stage->start.x == 2.5 && stage->start.y == 1 && stage->thing_count == 0);
    assert_contains(findings_with(FOREIGN, (StageOptions){.solid = "wall"}),
                    "did you mean \"Walls\"?");
    assert_contains(findings(FOREIGN), "the map has no rows");
}

TEST(a_chunk_needs_no_start_or_exit) {
    assert_true(
        built_with(SKETCH "[all]\n.\n###\n", (StageOptions){.open_ends = true})->terrain.open_ends);
}

RUN_TESTS(CASE(a_sketch_letter_gives_its_kind_at_the_usual_size),
          CASE(a_sketch_sets_properties_sizes_and_paths),
          CASE(sketched_spikes_point_away_from_what_holds_them),
          CASE(a_tile_s_type_decides_its_cell), CASE(a_collision_shape_flips_with_its_cell),
          CASE(things_are_placed_by_points_boxes_and_tiles),
          CASE(the_hash_follows_play_and_nothing_else),
          CASE(a_start_a_little_way_into_the_floor_is_lifted_out),
          CASE(at_starts_him_in_a_cell_by_tiled_s_numbers),
          CASE(solid_borrows_a_map_that_has_no_rows),
          CASE(in_a_borrowed_map_he_starts_inside_a_closed_room_but_not_in_a_small_cave),
          CASE(a_chunk_needs_no_start_or_exit))
