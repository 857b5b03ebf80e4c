// The mistakes in a pack that show only once its levels are known: exits that lead nowhere, and
// levels that nothing opens.
#pragma once

#include "rowhopper/level/level.h"
#include "rowhopper/pack/pack.h"

typedef struct {
    int from, to;
} ExitLink;

// Starts as {&pack}.
typedef struct {
    const Pack *pack;
    int gems[PACK_MAX_LEVELS];
    ExitLink *links;
    int link_count;
} PackReview;

// Call it for each level, even for one that did not load.
void pack_review_level(PackReview *review, int index, const Level *level, int gem_count,
                       Report *report);
// Also frees what the review holds.
void pack_review_finish(PackReview *review, Report *report);
