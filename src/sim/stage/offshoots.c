// Things that no object stands for. They go at the end, so that no other thing's index changes.
#include "builder.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

void append_things(const Builder *builder, const Thing *added, int count) {
    Stage *stage = builder->stage;
    if (count == 0) {
        return;
    }
    if (stage->thing_count + count > MAX_THINGS && builder->report->errors == 0) {
        report_error(builder->report, AT(builder->level->origin),
                     "with those that follow from others, its things are over the limit of %d; "
                     "remove some",
                     MAX_THINGS);
    }
    Thing *all = memory_new((size_t)stage->thing_count + count, sizeof(Thing));
    for (int i = 0; i < stage->thing_count + count; i++) {
        all[i] = i < stage->thing_count ? stage->things[i] : added[i - stage->thing_count];
        all[i].partner = all[i].partner ? all + (all[i].partner - stage->things) : NULL;
        all[i].ordinal = i < stage->thing_count ? all[i].ordinal : i - stage->thing_count;
    }
    free(stage->things);
    stage->things = all;
    stage->thing_count += count;
}

void build_offshoots(const Builder *builder) {
    const Stage *stage = builder->stage;
    Thing *added = NULL;
    int count = 0;
    for (int i = 0; i < stage->thing_count && count <= MAX_THINGS; i++) {
        const Thing *parent = &stage->things[i];
        for (int number = 1; parent->kind->offshoot; number++) {
            Thing offshoot = {.row = parent->row,
                              .at = parent->at,
                              .size = parent->size,
                              .link = NO_THING,
                              .signal = NO_SIGNAL,
                              .parent = i};
            if (!parent->kind->offshoot(stage, parent, number, &offshoot)) {
                break;
            }
            *APPEND(added, count) = offshoot;
        }
    }
    append_things(builder, added, count);
    free(added);
}
