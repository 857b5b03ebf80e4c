// Searches for a way through one chunk of the endless course. A way starts at one seam and ends at
// the next with him running on the floor, so ways through any two chunks join up.
#pragma once

#include "rowhopper/sim/course.h"
#include "rowhopper/solver/solver.h"

// No input is held for less. He cannot stop to think, so this is longer than for a level.
enum { CHUNK_HOLD_TICKS = 18 };

// From a World of course_entry's or of a Course, with its tuning. He neither touches a wall nor
// spends a shield.
SolverDef chunk_solver_def(const Chunk *chunk, const Tuning *tuning, const World *start);
// `hint` may be NULL.
Solution chunk_solve(const Chunk *chunk, const Tuning *tuning, const World *start,
                     const Script *hint);

// From each row. If there is one from which no way is found, `error` says where he got to.
bool chunk_prove_at(ChunkPick pick, const Tuning *tuning, Error *error);
// The same at each speed at which it can appear.
bool chunk_prove(const Chunk *chunk, const Tuning *tuning, Error *error);
