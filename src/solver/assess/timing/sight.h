// Finds the dangers on a way that come into view too late.
//
// A danger is whatever kills him if he leaves a press out. It is seen too late if, from a reaction
// time after it first shows, none of the usual escapes saves him.
#pragma once

#include "way.h"

// Also notes in the way which presses a surprised player makes late. The caller frees the result.
UnseenDanger *find_unseen(Rehearsal *rehearsal, Way *way, int *count);
// Appends it, unless the list has one close by.
void add_unseen(UnseenDanger **list, int *count, UnseenDanger danger);
