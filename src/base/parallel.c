#include "rowhopper/base/parallel.h"

#include <SDL_cpuinfo.h>
#include <SDL_thread.h>
#include <assert.h>
#include <stdatomic.h>

// A task may keep a few dozen Worlds on its stack, which is more than some systems give a thread.
enum { STACK_BYTES = 4 << 20 };

typedef struct {
    ParallelTask *task;
    void *context;
    int count;
    atomic_int next_index, next_thread;
} TaskQueue;

int parallel_core_count(void) {
    return SDL_clamp(SDL_GetCPUCount(), 1, MAX_THREADS);
}

static int run_tasks(void *data) {
    TaskQueue *queue = data;
    int thread = queue->next_thread++;
    for (int index; (index = queue->next_index++) < queue->count;) {
        queue->task(queue->context, index, thread);
    }
    return 0;
}

void parallel_for(int count, int threads, ParallelTask *task, void *context) {
    assert(threads >= 1 && threads <= MAX_THREADS);
    TaskQueue queue = {task, context, count};
    SDL_Thread *helpers[MAX_THREADS];
    int helper_count = SDL_min(threads, count) - 1;
    for (int i = 0; i < helper_count; i++) {
        // One that cannot be made is NULL, and the others take its share.
        helpers[i] = SDL_CreateThreadWithStackSize(run_tasks, "tasks", STACK_BYTES, &queue);
    }
    run_tasks(&queue);
    for (int i = 0; i < helper_count; i++) {
        SDL_WaitThread(helpers[i], NULL);
    }
}
