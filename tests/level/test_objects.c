// Objects, templates, properties and layers.
#include "fixture.h"

#define OBJECTS(body) "<objectgroup name='things'>" body "</objectgroup>"
#define JSON_OBJECTS(list) JSON_MAP("'layers':[{'type':'objectgroup','objects':[" list "]}]")

static const LevelObject *objects_of(const char *text) {
    return fixture_read(text)->layers[0].objects;
}

static void assert_bounds(const LevelObject *object, Box wanted) {
    Box box = object_bounds(object);
    assert_near(box.left, wanted.left, 1e-9);
    assert_near(box.bottom, wanted.bottom, 1e-9);
    assert_near(box.right, wanted.right, 1e-9);
    assert_near(box.top, wanted.top, 1e-9);
}

TEST(every_shape_reads_the_same_from_xml_and_json) {
    const char *forms[] = {
        MAP(OBJECTS("<object x='-1.5' y='1e-05'/><object><ellipse/></object>"
                    "<object><capsule/></object><object><point/></object>"
                    "<object><polygon points='0,0 4,0 4,-2.5'/></object>"
                    "<object><polyline points='0,0 1,1'/></object>"
                    "<object><text wrap='1'>Hi &amp; bye</text></object>")),
        JSON_OBJECTS("{'x':-1.5,'y':1e-05},{'ellipse':true},{'capsule':true},{'point':true},"
                     "{'polygon':[{'x':0,'y':0},{'x':4,'y':0},{'x':4,'y':-2.5}]},"
                     "{'polyline':[{'x':0,'y':0},{'x':1,'y':1}]},{'text':{'text':'Hi & bye'}}"),
    };
    for (int i = 0; i < 2; i++) {
        const LevelObject *objects = objects_of(forms[i]);
        for (ObjectShape shape = OBJECT_RECTANGLE; shape <= OBJECT_TEXT; shape++) {
            assert_int_equal(objects[shape].shape, shape);
        }
        assert_bounds(&objects[OBJECT_RECTANGLE], (Box){-1.5, 1e-5, -1.5, 1e-5});
        assert_bounds(&objects[OBJECT_POLYGON], (Box){0, -2.5, 4, 0});
        assert_string_equal(objects[OBJECT_TEXT].text, "Hi & bye");
    }
}

TEST(shapes_hang_from_their_anchor_and_tiles_stand_on_it) {
    const LevelObject *objects = objects_of(
        MAP(SHEET "<tileset firstgid='9' tilewidth='16' tileheight='16' objectalignment='top'>"
                  "<image source='sheet.png'/></tileset>" OBJECTS(
                      "<object x='10' y='20' width='4' height='6'/>"
                      "<object x='10' y='20' width='4' height='6' rotation='90'/>"
                      "<object x='10' y='20' gid='2147483649'/><object x='10' y='20' gid='9'/>")));
    assert_bounds(&objects[0], (Box){10, 20, 14, 26});
    assert_bounds(&objects[1], (Box){4, 20, 10, 24});
    assert_bounds(&objects[2], (Box){10, 4, 26, 20});
    assert_int_equal(objects[2].gid, GID_FLIP_X | 1);
    assert_bounds(&objects[3], (Box){2, 20, 18, 36});
}

#define PROPERTIES(list) "<properties>" list "</properties>"
#define IS(name, value) "<property name='" name "' value='" value "'/>"

TEST(an_instance_outranks_its_template_which_outranks_its_tile) {
    fixture_write("kit/set.tsx",
                  "<tileset tilewidth='16' tileheight='16'><image source='../sheet.png'/>"
                  "<tile id='2' class='saw'>" PROPERTIES(IS("a", "tile") IS("b", "tile")
                                                             IS("c", "tile")) "</tile></tileset>");
    fixture_write("kit/saw.tx",
                  "<template><tileset firstgid='11' source='set.tsx'/>"
                  "<object name='buzz' gid='13' width='24' height='24'>" PROPERTIES(
                      IS("a", "template") IS("b", "template")) "</object></template>");
#define INSTANCES                                                                                  \
    OBJECTS("<object template='kit/saw.tx' width='48'>" PROPERTIES(                                \
        IS("a", "own")) "</object><object template='kit/saw.tx' type='cart'/>")
    const char *with_and_without_its_tileset[] = {
        MAP(SHEET "<tileset firstgid='50' source='kit/set.tsx'/>" INSTANCES), MAP(SHEET INSTANCES)};
    for (int i = 0; i < 2; i++) {
        const Level *level = fixture_read(with_and_without_its_tileset[i]);
        const LevelObject *objects = level->layers[0].objects;
        assert_int_equal(level->tileset_count, 2);
        assert_int_equal(level_tile(level, objects[0].gid).id, 2);
        assert_string_equal(objects[0].name, "buzz");
        assert_string_equal(objects[0].type, "saw");
        assert_string_equal(objects[1].type, "cart");
        assert_bounds(&objects[0], (Box){0, -24, 48, 0});
        assert_string_equal(properties_text(objects[0].properties, "a", ""), "own");
        assert_string_equal(properties_text(objects[0].properties, "b", ""), "template");
        assert_string_equal(properties_text(objects[0].properties, "c", ""), "tile");
    }
}

TEST(a_json_template_lends_its_shape) {
    fixture_write(
        "line.tj",
        "{'type':'template','object':{'class':'path','polyline':[{'x':0,'y':0},{'x':8,'y':0}]}}");
    const LevelObject *object = objects_of(MAP(OBJECTS("<object template='line.tj' x='2'/>")));
    assert_string_equal(object->type, "path");
    assert_bounds(object, (Box){2, 0, 10, 0});
}

TEST(a_bad_template_is_reported_once_however_often_it_is_used) {
    fixture_write("self.tx", "<template><object template='self.tx'/></template>");
    assert_contains(
        fixture_refusal(MAP(OBJECTS("<object template='self.tx'/><object template='self.tx'/>"))),
        "self.tx:1: error: the template is itself made from a template");
    assert_contains(
        fixture_refusal(MAP(OBJECTS("<object template='no.tx'/><object template='no.tx'/>"))),
        "template \"no.tx\" is missing");
}

TEST(properties_may_be_long_nested_or_lists) {
    const char *forms[] = {
        MAP(PROPERTIES("<property name='story'>one\ntwo</property>"
                       "<property name='box' type='class'>" PROPERTIES(
                           IS("size", "2.5")) "</property>"
                                              "<property name='keys' type='list'><item "
                                              "value='a'/><item value='b'/></property>")),
        JSON_MAP("'layers':[],'properties':[{'name':'story','value':'one\\ntwo'},"
                 "{'name':'box','type':'class','value':{'size':2.5}},"
                 "{'name':'keys','type':'list','value':[{'value':'a'},{'value':'b'}]}]"),
    };
    for (int i = 0; i < 2; i++) {
        Properties properties = fixture_read(forms[i])->properties;
        assert_string_equal(properties_text(properties, "Story", ""), "one\ntwo");
        assert_string_equal(properties_text(properties, "box.size", ""), "2.5");
        assert_string_equal(properties_text(properties, "keys.1", ""), "b");
    }
}

TEST(a_layer_takes_on_its_groups) {
    const Level *level = fixture_read(
        MAP("<group offsetx='1' opacity='0.5' tintcolor='#80ff0000' parallaxx='0.5' visible='0'>"
            "<imagelayer offsetx='2' opacity='0.5' tintcolor='#80ff00' parallaxx='3' repeatx='1'>"
            "<image source='sheet.png'/></imagelayer></group><imagelayer><image "
            "source=''/></imagelayer>"));
    const LevelLayer *layer = &level->layers[1];
    assert_true(layer->offset.x == 3 && layer->opacity == 0.25 && layer->parallax.x == 1.5);
    assert_memory_equal(&layer->tint, (&(LevelColour){0x80, 0, 0, 0x80}), sizeof(LevelColour));
    assert_true(!layer->visible && layer->repeats_x && !layer->repeats_y && layer->image == 0);
    assert_int_equal(level->layers[2].image, NO_IMAGE);
}

TEST(a_row_is_known_by_its_name_and_ignores_editing_aids) {
    const Level *level =
        fixture_read(MAP("<group name='Back' visible='0' tintcolor='#000000'>"
                         "<objectgroup opacity='0.2'/></group>"
                         "<objectgroup name='FRONT'/><imagelayer name='middle'/>"));
    const LevelLayer *layers = level->layers;
    assert_true(layers[1].in_row && layers[1].row == ROW_BACK);
    assert_true(layers[1].visible && layers[1].opacity == 1 && layers[1].tint.red == 255);
    assert_true(layers[2].in_row && layers[2].row == ROW_FRONT);
    assert_false(layers[3].in_row);
}

TEST(a_bad_number_names_its_line_in_json_too) {
    assert_contains(fixture_refusal(JSON_OBJECTS("{'id':1},\n\n{'id':2,'x':'left'}")),
                    "map.tmx:3: error: object 2: x cannot be \"left\"");
    assert_contains(fixture_refusal(MAP(OBJECTS("<object id='4' y='nan'/>"))),
                    "object 4: y cannot be");
    assert_contains(fixture_refusal(MAP(OBJECTS("<object><polygon points='0,0 inf,1'/></object>"))),
                    "the polygon is not a list");
}

RUN_TESTS(CASE(every_shape_reads_the_same_from_xml_and_json),
          CASE(shapes_hang_from_their_anchor_and_tiles_stand_on_it),
          CASE(an_instance_outranks_its_template_which_outranks_its_tile),
          CASE(a_json_template_lends_its_shape),
          CASE(a_bad_template_is_reported_once_however_often_it_is_used),
          CASE(properties_may_be_long_nested_or_lists), CASE(a_layer_takes_on_its_groups),
          CASE(a_row_is_known_by_its_name_and_ignores_editing_aids),
          CASE(a_bad_number_names_its_line_in_json_too))
