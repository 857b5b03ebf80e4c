// The packs that a player has installed: zips and folders among the user's levels.
// Nothing here deletes a pack, or touches a record.
#pragma once

#include "rowhopper/pack/pack.h"

typedef struct {
    Path installed;
    Path removed; // where a pack goes when it is removed or replaced
} PackFolders;

// Each zip, and each folder that has a level or a pack.ini, usable or not, in natural order. The
// caller frees the paths.
PathList packs_installed(const PackFolders *folders);

// 2 before 10, in any letter case.
void paths_sort_naturally(PathList list);

typedef enum {
    INSTALL_NEW,       // nothing is in its way
    INSTALL_PRESENT,   // `rival` is this very pack
    INSTALL_UPDATE,    // `rival` is a zip with its id and its author
    INSTALL_SAME_ID,   // `rival` has its id, but may not be its older version: ask
    INSTALL_SAME_NAME, // `rival` has its file name, and there are no ids to tell them by: ask
} InstallCase;

typedef struct {
    InstallCase situation;
    Path rival;      // "" for INSTALL_NEW
    Path free_place; // for a zip that is to replace nothing
} InstallPlan;

InstallPlan pack_plan_install(const Pack *pack, const PackFolders *folders);
// Copies a zip, or bundles a folder, and gives the path that it now has; "" on failure. With
// `replaces` it takes the rival's place.
Path pack_install(const Pack *pack, const PackFolders *folders, const InstallPlan *plan,
                  bool replaces, Report *report);
bool pack_uninstall(const char *path, const PackFolders *folders, Error *error);
