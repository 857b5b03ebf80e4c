// Objects, with what they leave unsaid taken from their template and then their tile.
#include "tiled.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_POINTS = 16384 };

static const LevelObject BLANK = {.name = "", .type = "", .text = "", .visible = true};

static const char *const SHAPE_TAGS[] = {
    [OBJECT_ELLIPSE] = "ellipse", [OBJECT_CAPSULE] = "capsule",   [OBJECT_POINT] = "point",
    [OBJECT_POLYGON] = "polygon", [OBJECT_POLYLINE] = "polyline", [OBJECT_TEXT] = "text",
};

static bool read_point(const char **text, Vec *point) {
    char *comma = NULL, *end = NULL;
    point->x = strtod(*text, &comma);
    if (comma == *text || *comma != ',') {
        return false;
    }
    point->y = strtod(comma + 1, &end);
    *text = end + strspn(end, " \t\r\n");
    return end > comma + 1 && fabs(point->x) <= FURTHEST_PIXEL && fabs(point->y) <= FURTHEST_PIXEL;
}

static void read_points(TiledReader *reader, const Element *shape, LevelObject *object) {
    Vec *points = NULL;
    int count = 0;
    bool valid = true;
    for (const char *text = element_text(shape, "points", ""); *text && valid;) {
        valid = count < MAX_POINTS && read_point(&text, APPEND(points, count));
    }
    if (!valid) {
        report_error(reader->report, AT(shape->origin),
                     "object %d: the %s is not a list of up to %d x,y points; draw it again",
                     object->id, shape->tag, MAX_POINTS);
        object->broken = true;
    }
    object->point_count = valid ? count : 0;
    object->points = arena_copy(reader->level->arena, points, object->point_count, sizeof(Vec));
    free(points);
}

static void read_shape(TiledReader *reader, const Element *element, LevelObject *object) {
    for (ObjectShape shape = OBJECT_ELLIPSE; shape <= OBJECT_TEXT; shape++) {
        const Element *child = element_child(element, SHAPE_TAGS[shape]);
        if (!child) {
            continue;
        }
        object->shape = shape;
        object->point_count = 0;
        if (shape == OBJECT_POLYGON || shape == OBJECT_POLYLINE) {
            read_points(reader, child, object);
        } else if (shape == OBJECT_TEXT && child->text.data) {
            object->text = arena_text(reader->level->arena, child->text.data);
        }
    }
}

static void apply_attributes(TiledReader *reader, const Element *element, LevelObject *object) {
    int errors_before = reader->report->errors;
    const char *name = element_text(element, "name", NULL);
    object->origin = element->origin;
    object->id = attribute_whole(reader, element, "id", 0, 0, INT32_MAX);
    object->name = name ? arena_text(reader->level->arena, name) : object->name;
    const char *type = attribute_type(reader, element, NULL);
    object->type = type ? type : object->type;
    object->type_origin = type ? element->origin : object->type_origin;
    object->at = attribute_pixels(reader, element, "x", "y", vec(0, 0));
    object->size = attribute_pixels(reader, element, "width", "height", object->size);
    object->rotation = attribute_number(reader, element, "rotation", object->rotation, 1e6);
    object->visible = attribute_flag(reader, element, "visible", object->visible);
    object->gid = attribute_gid(reader, element, "gid", object->gid);
    object->properties = merge_properties(reader, read_properties(reader, element),
                                          object->properties, element->origin);
    object->broken |= reader->report->errors > errors_before;
    read_shape(reader, element, object);
    note_unsupported(reader, element);
    if (object->type[0]) { // text with no type is a note, in any style
        note_unsupported(reader, element_child(element, "text"));
    }
}

static void read_template(TiledReader *reader, const Element *root, Template *template) {
    const Element *object = element_child(root, "object"),
                  *tileset = element_child(root, "tileset");
    if (!object || element_text(object, "template", NULL)) {
        report_error(reader->report, AT((object ? object : root)->origin),
                     "the template %s; make it again with Save As Template",
                     object ? "is itself made from a template" : "has no object");
        return;
    }
    template->object.broken = false;
    apply_attributes(reader, object, &template->object);
    if (element_text(tileset, "source", NULL)) {
        template->tileset = arena_text(reader->level->arena, element_attribute(tileset, "source"));
        template->tileset_first_gid =
            (Gid)attribute_whole(reader, tileset, "firstgid", 1, 1, GID_NUMBER);
        template->tileset_origin = tileset->origin;
    }
}

static int find_template(TiledReader *reader, const char *written, Origin origin) {
    Path path = resolve_path(written, origin);
    for (int i = 0; i < reader->template_count; i++) {
        if (strcmp(reader->templates[i].path, path.text) == 0) {
            return i;
        }
    }
    Template template = {arena_text(reader->level->arena, path.text), BLANK};
    template.object.broken = true;
    Document document;
    if (read_named_document(reader, written, origin, "template", &document)) {
        read_template(reader, document.root, &template);
    }
    document_free(&document);
    *APPEND(reader->templates, reader->template_count) = template;
    return reader->template_count - 1;
}

// A template numbers its tile by its own tileset. The first use renumbers it for the map.
static void adopt_template_tile(TiledReader *reader, int index) {
    Template template = reader->templates[index];
    Gid gid = template.object.gid;
    if (template.tileset && (gid & GID_NUMBER) >= template.tileset_first_gid) {
        Gid first = require_tileset(reader, template.tileset, template.tileset_origin);
        reader->templates[index].tileset = NULL;
        reader->templates[index].object.gid =
            (gid & GID_FLIPS) | ((gid - template.tileset_first_gid + first) & GID_NUMBER);
    }
}

static void inherit_from_tile(TiledReader *reader, LevelObject *object) {
    FoundTile found = level_tile(reader->level, object->gid);
    object->shape = OBJECT_TILE;
    object->point_count = 0;
    object->anchor = found.tileset ? found.tileset->anchor : vec(0, 1);
    object->broken |= found.tileset && found.tileset->broken && !found.tile && !object->type[0];
    object->size.x = object->size.x != 0 ? object->size.x : found.source.width;
    object->size.y = object->size.y != 0 ? object->size.y : found.source.height;
    if (found.tile) {
        object->type_origin = object->type[0] ? object->type_origin : found.tile->origin;
        object->type = object->type[0] ? object->type : found.tile->type;
        object->properties =
            merge_properties(reader, object->properties, found.tile->properties, object->origin);
    }
}

// Tiled opens a tileset whose collision shapes have lost their templates, so we do too.
static int find_shape_template(TiledReader *reader, const char *written, Origin origin) {
    Report *report = reader->report, findings = {0};
    reader->report = &findings;
    int index = find_template(reader, written, origin);
    reader->report = report;
    for (int i = 0; i < findings.count; i++) {
        findings.items[i].severity = reader->stopped ? SEVERITY_ERROR : SEVERITY_WARNING;
        report_add(report, &findings.items[i]);
    }
    report_free(&findings);
    return index;
}

static LevelObject read_object(TiledReader *reader, const Element *element, bool is_shape) {
    LevelObject object = BLANK;
    const char *written = element_text(element, "template", NULL);
    if (written) {
        int index =
            (is_shape ? find_shape_template : find_template)(reader, written, element->origin);
        if (!is_shape) {
            adopt_template_tile(reader, index);
        }
        object = reader->templates[index].object;
    }
    apply_attributes(reader, element, &object);
    if (is_shape || !(object.gid & GID_NUMBER)) {
        object.gid = 0;
    } else {
        inherit_from_tile(reader, &object);
    }
    return object;
}

LevelObject *read_objects(TiledReader *reader, const Element *group, bool are_shapes, int *count) {
    int wanted = 0;
    EACH_CHILD(element, group, "object") {
        wanted++;
    }
    *count = 0;
    int *total = are_shapes ? &reader->shape_count : &reader->object_count;
    if ((*total += wanted) > LEVEL_MAX_OBJECTS) {
        *total = LEVEL_MAX_OBJECTS;
        reader_stop(reader, group->origin, LEVEL_MAX_OBJECTS,
                    are_shapes ? "collision shapes" : "objects");
        return NULL;
    }
    LevelObject *objects = arena_alloc(reader->level->arena, wanted, sizeof(LevelObject));
    for (const Element *element = element_child(group, "object"); element && !reader->stopped;
         element = element_next(element)) {
        objects[(*count)++] = read_object(reader, element, are_shapes);
    }
    return objects;
}
