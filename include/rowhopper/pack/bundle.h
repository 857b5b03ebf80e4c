// Makes a zip of a pack and all that its levels use.
#pragma once

#include "rowhopper/pack/pack.h"

typedef struct {
    int file_count;
    PathList foreign; // the files that came from outside the pack; the caller frees the paths
} BundleSummary;

// The zip is read back before it takes its name, so a failure leaves whatever had that name. The
// same files always give the same bytes.
bool pack_bundle(const Pack *pack, const char *zip, BundleSummary *summary, Report *report);
