#include "roaming.h"

#include "area.h"
#include "sim/things/attached.h"
#include "sim/things/route.h"

// It looks for ground further ahead than its longest stride, and near enough to follow a slope.
static const double TOE = 0.86;
static const double AT_BOUND = 0.05, LONGEST_DROP = 3;
enum { HALVINGS = 4 };

Box roam_bounds(const Thing *thing) {
    double range = thing->route.count > 0 ? 0 : thing->values[ROAM_RANGE];
    return route_cover(&thing->route, (Box){-range, 0, range, 0});
}

ThingHints roam_hints(const Thing *thing, double height) {
    // A thing's range already covers its path.
    double range = thing->route.count > 0 ? 0 : thing->values[ROAM_RANGE];
    return (ThingHints){.reach = {-range, -height, range, height}, .roams = true};
}

Vec roam_home(const ThingContext *ctx) {
    const Thing *thing = ctx->thing;
    return vec_add(thing->at, attached_offset(ctx->stage, ctx->world, thing->row, thing->at));
}

double roam_room(const ThingContext *ctx, int way) {
    Box bounds = roam_bounds(ctx->thing);
    double x = ctx->actor->at.x - roam_home(ctx).x;
    return greater(way < 0 ? x - bounds.left : bounds.right - x, 0);
}

bool roam_has_ground(const ThingContext *ctx, int way) {
    const Actor *actor = ctx->actor;
    return roam_room(ctx, way) > AT_BOUND &&
           walk_is_safe(ctx, actor_row(actor), vec(actor->at.x + way * TOE, actor->at.y));
}

double roam_speed(const ThingContext *ctx, double speed) {
    int way = sign_of(speed);
    double most = way * lesser(fabs(speed), roam_room(ctx, way) * TICKS_PER_SECOND / STRIDE_TICKS);
    if (!walk_wall_ahead(ctx, most)) {
        return most;
    }
    double fits = 0;
    for (int i = 0; i < HALVINGS; i++) {
        most /= 2;
        fits += walk_wall_ahead(ctx, fits + most) ? 0 : most;
    }
    return fits;
}

double roam_speed_to(const ThingContext *ctx, double x, double most) {
    double speed = clamp((x - ctx->actor->at.x) * TICKS_PER_SECOND / STRIDE_TICKS, -most, most);
    return speed != 0 && roam_has_ground(ctx, sign_of(speed)) ? roam_speed(ctx, speed) : 0;
}

const char *roam_advice(const Thing *thing) {
    Box bounds = roam_bounds(thing);
    if (thing->route.count > 0 && thing_sets(thing, "range")) {
        return "has a path, so its range does nothing; remove one of them";
    }
    return bounds.right - bounds.left < 1
               ? "has a path with no width, so it cannot move; draw the path along the ground"
               : NULL;
}

static bool stands_on_a_thing(const Stage *stage, const Thing *thing) {
    Box below = thing_box(thing);
    below.bottom -= LONGEST_DROP;
    for (const Thing *it = stage->things; it < stage->things + stage->thing_count; it++) {
        if (it->row == thing->row && kind_has(it->kind, TRAIT_FOOTING | TRAIT_PUSHABLE) &&
            box_overlaps(thing_box(it), below)) {
            return true;
        }
    }
    return false;
}

const char *roam_site_advice(const Stage *stage, const Thing *thing) {
    Site site = stage_site(stage, thing->row, thing->at);
    Box box = site_box(site, thing_box(thing));
    if (terrain_solid_at(site.terrain, thing->row, box_centre(box)) != CELL_EMPTY) {
        return "is inside a wall; move it, or put it in another row";
    }
    box.bottom -= LONGEST_DROP;
    return cells_in_box(site.terrain, thing->row, box).floors == 0 &&
                   !stands_on_a_thing(stage, thing)
               ? "has no ground under it; stand it on a floor in its row"
               : NULL;
}
