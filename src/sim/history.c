#include "rowhopper/sim/history.h"

#include <string.h>

enum { STEPS_IN_TILE = 32, STEPS_IN_ROW = 64 };

_Static_assert(STATE_COUNT <= 16, "a PackedPose has four bits for the state");

static uint16_t wrapped(double tiles) {
    return (uint16_t)lrint(tiles * STEPS_IN_TILE);
}

static double unwrapped(uint16_t steps, double near) {
    int16_t offset = (int16_t)(steps - wrapped(near));
    return (double)(lrint(near * STEPS_IN_TILE) + offset) / STEPS_IN_TILE;
}

void history_note(PoseHistory *history, int tick, Pose pose) {
    if (tick % MOMENT_TICKS != 0) {
        return;
    }
    int passed = history->count > 0 ? (tick - history->newest_tick) / MOMENT_TICKS : MAX_MOMENTS;
    if (passed >= MAX_MOMENTS) {
        history->count = 1;
    } else {
        int kept = (int)lesser(history->count, MAX_MOMENTS - passed);
        memmove(history->moments + passed, history->moments, (size_t)kept * sizeof(PackedPose));
        memset(history->moments, 0, (size_t)passed * sizeof(PackedPose));
        history->count = passed + kept;
    }
    history->newest_tick = tick;
    history->moments[0] = (PackedPose){.x = wrapped(pose.at.x),
                                       .y = wrapped(pose.at.y),
                                       .depth = (uint8_t)lrint(pose.depth * STEPS_IN_ROW),
                                       .state = pose.state,
                                       .faces_left = pose.facing < 0,
                                       .is_noted = true};
}

static Pose pose_of(PackedPose moment, Vec near) {
    return (Pose){.at = {unwrapped(moment.x, near.x), unwrapped(moment.y, near.y)},
                  .depth = (double)moment.depth / STEPS_IN_ROW,
                  .state = moment.state,
                  .facing = moment.faces_left ? -1 : 1};
}

bool history_recall(const PoseHistory *history, int tick, Vec near, Pose *pose) {
    int age = history->newest_tick - tick;
    int later = age / MOMENT_TICKS, earlier = (age + MOMENT_TICKS - 1) / MOMENT_TICKS;
    if (age < 0 || earlier >= history->count || !history->moments[earlier].is_noted ||
        !history->moments[later].is_noted) {
        return false;
    }
    Pose next = pose_of(history->moments[later], near);
    double share = (double)(tick % MOMENT_TICKS) / MOMENT_TICKS;
    *pose = pose_of(history->moments[earlier], near);
    pose->at = vec_lerp(pose->at, next.at, share);
    pose->depth = lerp(pose->depth, next.depth, share);
    return true;
}
