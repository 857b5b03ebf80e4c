#include "usual_moves.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

enum { HOP_TICKS = 20, AIR_HOP_TICK = 22, SPARE_RUN_TICKS = 200 };

#define JUMP(tick)                                                                                 \
    { tick, CHANNEL_JUMP, BUTTON_JUMP }
#define TAP(tick, button)                                                                          \
    { tick, CHANNEL_TAP, BUTTON_##button }
#define USES(ability) (1U << ABILITY_##ability)

static const struct {
    Abilities needs;
    int count;
    TimedPress presses[3];
} PATTERNS[] = {
    {0},
    {USES(JUMP), 1, {JUMP(0)}},
    {USES(SLIDE), 1, {TAP(0, SLIDE)}},
    {USES(JUMP) | USES(DASH), 2, {JUMP(0), TAP(48, DASH)}},
    {USES(JUMP), 2, {JUMP(0), {50, CHANNEL_STICK, 0}}},
    {USES(JUMP), 2, {JUMP(0), {12, CHANNEL_JUMP, 0}}},
    {USES(DASH), 1, {TAP(0, DASH)}},
    {USES(ATTACK), 1, {TAP(0, ATTACK)}},
    {USES(JUMP) | USES(CLIMB), 2, {JUMP(0), {24, CHANNEL_GRAB, BUTTON_GRAB | BUTTON_UP}}},
    {USES(JUMP) | USES(WALL_RUN), 2, {JUMP(0), {36, CHANNEL_GRAB, BUTTON_GRAB}}},
    {USES(JUMP) | USES(SLIDE), 2, {TAP(-20, SLIDE), JUMP(0)}},
};

// He is walked there, since pushing a crate or a belt changes his speed.
static int ticks_to_take_off(Rehearsal *rehearsal, const Foothold *from, int way, int tilt) {
    World world = *rehearsal_start(rehearsal);
    const Stage *stage = rehearsal->worker->stage;
    int tick = 0;
    for (Events events; tick < from->take_off_tick - from->tick + SPARE_RUN_TICKS; tick++) {
        double left = guide_mark_place(stage, &from->take_off, &world).x - world.heroes[0].at.x;
        if (left * way < 0.05 ||
            worker_step(rehearsal->worker, &world, (Input){0, tilt}, &events) != GOAL_NOT_YET) {
            break;
        }
    }
    return tick;
}

MoveOutline move_outline(Rehearsal *rehearsal) {
    const GuideTarget *target = &rehearsal->target;
    const Foothold *from = &target->guide->footholds[target->from];
    const GuideMark *to = &target->guide->marks[target->guide->footholds[target->first].first_mark];
    const Hero *hero = &rehearsal_start(rehearsal)->heroes[0];
    const Assessor *assessor = rehearsal->worker->assessor;
    double across = to->spot.at.x - from->take_off.spot.at.x;
    int way = (fabs(across) > 0.5 ? across : to->spot.at.x - hero->at.x) < 0 ? -1 : 1;
    MoveOutline outline = {&assessor->heuristic.model,
                           .stands = hero->grounded || hero->arriving,
                           .held = hero->held,
                           .tilt = assessor->search.no_steering ? 0 : way * FULL_TILT,
                           .rows = (int)to->spot.row - (int)hero->row,
                           .lands = to->stance};
    outline.take_off = outline.stands ? ticks_to_take_off(rehearsal, from, way, outline.tilt)
                                      : from->take_off_tick - from->tick;
    return outline;
}

static Move pattern_move(const MoveOutline *outline, int pattern, int hop_tick) {
    unsigned grab = outline->stands ? 0 : outline->held.buttons & (BUTTON_GRAB | BUTTON_UP);
    Move move = {{grab, outline->tilt}};
    for (int i = 0; i < PATTERNS[pattern].count; i++) {
        move_add(&move, PATTERNS[pattern].presses[i]);
    }
    for (int i = 0; i < abs(outline->rows); i++) {
        move_add(&move, (TimedPress){hop_tick + i * HOP_TICKS, CHANNEL_TAP,
                                     outline->rows < 0 ? BUTTON_BACK : BUTTON_FRONT});
    }
    int start = move.count > 0 ? greater(outline->take_off, 1 - move.presses[0].tick) : 0;
    move_shift(&move, 0, start, start);
    return move;
}

int usual_moves(const MoveOutline *outline, Move moves[MAX_USUAL_MOVES]) {
    int count = 0;
    for (int i = 0; i < COUNT_OF(PATTERNS); i++) {
        Abilities needs = PATTERNS[i].needs;
        bool needs_stick = PATTERNS[i].count > 1 && PATTERNS[i].presses[1].channel == CHANNEL_STICK;
        if (needs & ~outline->model->abilities || (needs_stick && outline->tilt == 0) ||
            (needs & USES(WALL_RUN) && outline->lands != STANCE_FACE) ||
            (needs & USES(SLIDE) && !outline->stands)) {
            continue;
        }
        bool jumps = needs & USES(JUMP);
        moves[count++] = pattern_move(outline, i, jumps ? AIR_HOP_TICK : needs ? -HOP_TICKS : 0);
        if (outline->rows != 0 && needs == USES(JUMP) && PATTERNS[i].count == 1) {
            moves[count++] = pattern_move(outline, i, -HOP_TICKS * abs(outline->rows));
        }
    }
    // The guide may have changed row for no reason, and come back at the next foothold.
    if (outline->rows != 0) {
        MoveOutline straight = *outline;
        straight.rows = 0;
        moves[count++] = pattern_move(&straight, 0, 0);
    }
    return count;
}

bool guides_move(const Rehearsal *rehearsal, Move *move) {
    const GuideTarget *target = &rehearsal->target;
    const Foothold *from = &target->guide->footholds[target->from];
    return move_of_script(move, &target->guide->script, from->tick,
                          target->guide->footholds[target->first].tick, from->world.heroes[0].held);
}

bool guides_take_off(const Rehearsal *rehearsal, const MoveOutline *outline, Move *move) {
    const GuideTarget *target = &rehearsal->target;
    const Foothold *from = &target->guide->footholds[target->from];
    if (!guides_move(rehearsal, move) || move->count == 0) {
        return false;
    }
    if (outline->stands) {
        int take_off = from->take_off_tick - from->tick;
        int tilt = move_input(move, take_off).tilt;
        while (move->count > 0 &&
               move->presses[0].tick <= take_off - (move->presses[0].channel != CHANNEL_STICK)) {
            move_remove(move, 0);
        }
        move->first = (Input){0, outline->tilt};
        if (tilt != outline->tilt) {
            move_add(move, (TimedPress){take_off, CHANNEL_STICK, tilt});
        }
        int by = (int)greater(outline->take_off, 1) - take_off;
        move_shift(move, 0, by, by);
    }
    return move->count > 0;
}

TimedPress random_press(const MoveOutline *outline, Random *random) {
    static const struct {
        Abilities needs;
        TimedPress press;
    } PRESSES[] = {
        {USES(JUMP), JUMP(0)},
        {USES(JUMP), {0, CHANNEL_JUMP, 0}},
        {USES(DASH), TAP(0, DASH)},
        {USES(SLIDE), TAP(0, SLIDE)},
        {USES(ATTACK), TAP(0, ATTACK)},
        {USES(HOP), TAP(0, BACK)},
        {USES(HOP), TAP(0, FRONT)},
        {USES(CLIMB), {0, CHANNEL_GRAB, BUTTON_GRAB | BUTTON_UP}},
        {USES(WALL_RUN), {0, CHANNEL_GRAB, BUTTON_GRAB}},
    };
    int index = random_below(random, COUNT_OF(PRESSES));
    return PRESSES[index].needs & ~outline->model->abilities || random_below(random, 4) == 0
               ? (TimedPress){0, CHANNEL_STICK, (random_below(random, 3) - 1) * outline->tilt}
               : PRESSES[index].press;
}
