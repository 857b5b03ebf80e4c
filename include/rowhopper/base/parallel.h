// Runs tasks on several cores. This is the only user of threads; where there are none, the tasks
// run in turn on the caller's.
#pragma once

enum { MAX_THREADS = 64 };

// From 1 to MAX_THREADS.
int parallel_core_count(void);

// `thread` is below the number asked for, and no two tasks have the same one at once.
typedef void ParallelTask(void *context, int index, int thread);

// Calls `task` for each index below `count`, starting them in order, and returns when all are done.
void parallel_for(int count, int threads, ParallelTask *task, void *context);
