// What the Borer threatens.
#include "borer.h"

// It is too tall to jump, and stays in the way until its tail has gone by.
static const double HEIGHT = 5.25, GRAZE = 0.75;
static const double FALL_WIDTH = 2.5, FALL_HEIGHT = 2.75, FALL_SPACING = 4;

static FloorSpan span_of(const Actor *actor, Row row, double one_end, double other_end) {
    return (FloorSpan){row, vec(lesser(one_end, other_end), actor->at.y),
                       vec(greater(one_end, other_end), actor->at.y)};
}

// They alternate between the two other rows. The second is right beside him, in a row that he could
// hop to, so a hop alone is not enough.
bool borer_roof_fall(const Actor *actor, int index, FloorSpan *floor) {
    const Borer *own = borer_of(actor);
    Row near = own->row == ROW_MIDDLE ? ROW_FRONT : ROW_MIDDLE;
    Row far = own->row == ROW_BACK ? ROW_FRONT : ROW_BACK;
    double middle = own->roof_x + 0.5 + (index - 1) * FALL_SPACING;
    *floor =
        span_of(actor, index % 2 ? near : far, middle - FALL_WIDTH / 2, middle + FALL_WIDTH / 2);
    return own->roof_falls >> index & 1 && actor->clock < ROOF_TELL_TICKS + ROOF_TICKS;
}

void borer_shape(const Thing *thing, const Actor *actor, BossShape *shape) {
    (void)thing;
    const Borer *own = borer_of(actor);
    double x = actor->at.x, ahead = actor->facing;
    if (actor->pose == AIMING || actor->pose == CHARGING) {
        double front = HALF_LENGTH + (actor->pose == AIMING ? own->reach * LENGTH_STEP : -GRAZE);
        FloorSpan way =
            span_of(actor, own->row, x - ahead * (HALF_LENGTH - GRAZE), x + ahead * front);
        shape_add_threat(shape, (Threat){way, HEIGHT, actor->clock, AIM_TICKS});
    }
    if (actor->pose == LEAPING ||
        (actor->pose == DIVING && borer_dive_height(actor) > GRAZE - 2 * HALF_LENGTH)) {
        FloorSpan spot = span_of(actor, own->row, x - BIT_RADIUS, x + BIT_RADIUS);
        shape_add_threat(shape, (Threat){spot, HEIGHT, actor->clock, LEAP_TICKS});
    }
    for (int i = 0; i < ROOF_FALLS; i++) {
        FloorSpan floor;
        if (borer_roof_fall(actor, i, &floor)) {
            shape_add_threat(shape, (Threat){floor, FALL_HEIGHT, actor->clock, ROOF_TELL_TICKS});
        }
    }
    shape->hurts_itself = actor->pose == JAMMED && actor->pose_ticks == JAM_TICKS;
}
