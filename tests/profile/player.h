// A player who finishes levels, and the folder that remembers it.
#pragma once

#include "rowhopper/profile/profile.h"

enum { LEVEL_HASH = 0x1234 };

// Whether it was a best time. The replay that is stored is the time, as text.
bool finish_in(Profile *profile, const char *level, int ticks);
// The unassisted best; 0 if there is none.
int best_of(const Profile *profile, const char *level);
// As a newly started game would find it.
int best_on_disk(const char *folder, const char *level);

// Takes every notice; one to a line. It lasts until the next call.
const char *notices_of(Profile *profile);
// Likewise. NULL if there is no such file.
const char *text_of(const char *folder, const char *name);
void put_file(const char *folder, const char *name, const char *text, size_t size);
