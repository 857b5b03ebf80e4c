// The names of the sprites that a cutscene shows.
#pragma once

#include "rowhopper/assets/manifest.h"
#include "rowhopper/cutscene/cutscene.h"

// "thing.magpie.fly"; or for the fox, "hero.cheer".
Path cutscene_pose_name(const Cutscene *cutscene, int figure, const char *pose);
// "portrait.magpie.wistful". `mood` may be NULL.
Path cutscene_portrait_name(const Cutscene *cutscene, int figure, const char *mood);

// Warns of each sprite, sound and piece of music that the script names, and the manifest lacks.
void cutscene_art_review(const Manifest *manifest, const Cutscene *cutscene, Report *report);
