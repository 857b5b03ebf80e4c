// Adds a shadow to the Stage for each lamp and each thing that can come within its reach.
#include "builder.h"

#include "rowhopper/base/memory.h"
#include "sim/things/index.h"
#include "sim/things/shadow.h"

#include <stdlib.h>

enum { MAX_SHADOWS = 2048, ROUND_CORNERS = 12 };

static bool casts_shadow(const Thing *thing) {
    return thing->row == ROW_FRONT && !thing->tiles && !thing->kind->boss &&
           (thing->polygon.count > 0 || thing->kind->behaviour->body);
}

// Where its middle can get to. A prop can be pushed anywhere within the lamp's reach.
static Box centres_of(const Thing *thing, double reach) {
    Box centres = box_grown(thing->range, -thing->size.x / 2, -thing->size.y / 2);
    return kind_has(thing->kind, TRAIT_PUSHABLE) || thing_hints(thing).rolls
               ? box_grown(centres, 2 * reach, 0)
               : centres;
}

static double gap_between(Box a, Box b) {
    return vec_length(vec(greater(greater(a.left - b.right, b.left - a.right), 0),
                          greater(greater(a.bottom - b.top, b.bottom - a.top), 0)));
}

// A machine's turn is left out, since it changes.
static Polygon outline_of(const Thing *caster) {
    static const Vec CORNERS[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    static const Vec QUARTER[] = {{1, 0}, {0.866, 0.5}, {0.5, 0.866}};
    Polygon outline = {0};
    bool is_turned = caster->rotation.degrees != 0;
    Vec half = vec_scale(is_turned ? caster->rotation.size : caster->size, 0.5);
    Vec up = is_turned && !kind_has(caster->kind, TRAIT_MACHINE) ? caster->rotation.up : vec(0, 1);
    bool is_round = thing_hints(caster).is_round;
    int count = caster->polygon.count > 0 ? caster->polygon.count : is_round ? ROUND_CORNERS : 4;
    for (int i = 0; i < count; i++) {
        Vec point = is_round ? QUARTER[i % 3] : CORNERS[i % 4];
        for (int turns = is_round ? i / 3 : 0; turns > 0; turns--) {
            point = vec(-point.y, point.x);
        }
        *APPEND(outline.points, outline.count) =
            caster->polygon.count > 0 ? caster->polygon.points[i]
                                      : vec_turned(vec(point.x * half.x, point.y * half.y), up);
    }
    return outline;
}

// All the places of a shadow's middle at one scale.
static Box throw_of(Box lamps, Box casters, double scale, double reach) {
    Box thrown = {scale * casters.left + (1 - scale) * (scale > 1 ? lamps.right : lamps.left),
                  scale * casters.bottom + (1 - scale) * (scale > 1 ? lamps.top : lamps.bottom),
                  scale * casters.right + (1 - scale) * (scale > 1 ? lamps.left : lamps.right),
                  scale * casters.top + (1 - scale) * (scale > 1 ? lamps.bottom : lamps.top)};
    Box pool = box_grown(lamps, scale * reach, scale * reach);
    return (Box){
        clamp(thrown.left, pool.left, pool.right), clamp(thrown.bottom, pool.bottom, pool.top),
        clamp(thrown.right, pool.left, pool.right), clamp(thrown.top, pool.bottom, pool.top)};
}

static Thing shadow_of(const Stage *stage, int lamp_index, int caster_index) {
    const Thing *lamp = &stage->things[lamp_index], *caster = &stage->things[caster_index];
    Shadows hints = thing_hints(lamp).shadows;
    Thing shadow = {.kind = &THING_SHADOW,
                    .row = ROW_BACK,
                    .link = NO_THING,
                    .signal = NO_SIGNAL,
                    .lamp = lamp_index,
                    .caster = caster_index,
                    .polygon = outline_of(caster)};
    for (int i = 0; i < shadow.polygon.count; i++) {
        shadow.polygon.points[i] = vec_scale(shadow.polygon.points[i], hints.scale);
    }
    // Its box holds it at any scale and any turn.
    Box bounds = polygon_bounds(shadow.polygon);
    Vec size =
        vec(2 * greater(bounds.right, -bounds.left), 2 * greater(bounds.top, -bounds.bottom));
    size = kind_has(caster->kind, TRAIT_MACHINE) && caster->kind->turns
               ? vec(vec_length(size), vec_length(size))
               : size;
    shadow.size = vec_scale(size, greater(hints.other_scale / hints.scale, 1) + 0.001);
    Vec middle = light_throw((Light){box_centre(thing_box(lamp)), hints.scale},
                             box_centre(thing_box(caster)));
    shadow.at = vec(middle.x, middle.y - shadow.size.y / 2);
    Box lamps = centres_of(lamp, 0), casters = centres_of(caster, hints.reach);
    shadow.script_reach =
        box_moved(box_union(throw_of(lamps, casters, hints.scale, hints.reach),
                            throw_of(lamps, casters, hints.other_scale, hints.reach)),
                  vec_scale(middle, -1));
    return shadow;
}

typedef struct {
    const Stage *stage;
    int lamp;
    Thing *shadows;
    int count;
} CasterSearch;

static void offer_caster(void *context, int index) {
    CasterSearch *search = context;
    const Thing *lamp = &search->stage->things[search->lamp],
                *thing = &search->stage->things[index];
    double reach = thing_hints(lamp).shadows.reach;
    if (casts_shadow(thing) && index != lamp->carrier && search->count <= MAX_SHADOWS &&
        gap_between(centres_of(lamp, 0), centres_of(thing, reach)) <= reach) {
        *APPEND(search->shadows, search->count) = shadow_of(search->stage, search->lamp, index);
    }
}

// A boss may have a shadow of its own.
static bool stage_has_boss(const Stage *stage) {
    for (int i = 0; i < stage->thing_count; i++) {
        if (stage->things[i].kind->boss) {
            return true;
        }
    }
    return false;
}

void build_shadows(const Builder *builder) {
    Stage *stage = builder->stage;
    CasterSearch search = {stage};
    for (const Source *it = builder->sources; it < builder->sources + builder->source_count; it++) {
        double reach =
            it->thing == NO_THING ? 0 : thing_hints(&stage->things[it->thing]).shadows.reach;
        if (reach == 0) {
            continue;
        }
        Shadows hints = thing_hints(&stage->things[it->thing]).shadows;
        stage->widest_pool =
            greater(stage->widest_pool, reach * greater(hints.scale, hints.other_scale));
        int before = search.count;
        search.lamp = it->thing;
        index_visit(stage->things, stage->thing_count,
                    box_grown(stage->things[it->thing].range, 3 * reach, reach), offer_caster,
                    &search);
        if (search.count == before && before <= MAX_SHADOWS && builder->options.thorough &&
            !stage_has_boss(stage)) {
            source_warning(builder, it,
                           "nothing in the front row comes within reach of the %s, so it throws no "
                           "shadow; add a cutout, or use a lamp",
                           it->kind->name);
        }
    }
    if (search.count > MAX_SHADOWS || stage->thing_count + search.count > MAX_THINGS) {
        report_error(builder->report, AT(builder->level->origin),
                     "its shadows are over the limit of %d, or bring its things over %d; remove "
                     "some lamps, or shorten their reach",
                     MAX_SHADOWS, MAX_THINGS);
    }
    if (search.count > 0) {
        append_things(builder, search.shadows, search.count);
        stage->shadow_count = search.count;
        things_prepare(stage);
    }
    free(search.shadows);
}
