#include "rowhopper/level/object.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/text.h"

const Property *properties_find(Properties properties, const char *name) {
    for (int i = 0; i < properties.count; i++) {
        if (text_same_ignoring_case(properties.items[i].name, name)) {
            return &properties.items[i];
        }
    }
    return NULL;
}

const char *properties_text(Properties properties, const char *name, const char *fallback) {
    const Property *property = properties_find(properties, name);
    return property ? property->value : fallback;
}

// Right angles are exact.
static Vec direction_of(double degrees) {
    static const Vec QUARTERS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    double turned = fmod(degrees, 360);
    if (fmod(turned, 90) == 0) {
        return QUARTERS[((int)(turned / 90) + 4) % 4];
    }
    return vec(cos(turned * M_PI / 180), sin(turned * M_PI / 180));
}

Vec object_place(const LevelObject *object, Vec from_anchor) {
    Vec along = direction_of(object->rotation), down = vec(-along.y, along.x);
    return vec_add(object->at,
                   vec_add(vec_scale(along, from_anchor.x), vec_scale(down, from_anchor.y)));
}

static Box bounds_of(const LevelObject *object, const Vec *points, int count) {
    Box box = {0};
    for (int i = 0; i < count; i++) {
        Vec point = object_place(object, points[i]);
        box = i == 0 ? box_spanning(point, point) : box_union(box, box_spanning(point, point));
    }
    return box;
}

Box object_bounds(const LevelObject *object) {
    if (object->point_count > 0) {
        return bounds_of(object, object->points, object->point_count);
    }
    Vec near = vec(-object->anchor.x * object->size.x, -object->anchor.y * object->size.y);
    Vec far = vec_add(near, object->size);
    Vec corners[] = {near, vec(far.x, near.y), far, vec(near.x, far.y)};
    return bounds_of(object, corners, COUNT_OF(corners));
}
