#include "support/program.h"

#include "rowhopper/base/file.h"
#include "support/scratch.h"
#include "support/test.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

static const char *read_capture(const char *path, Bytes *kept) {
    Error error;
    free(kept->data);
    assert_true(file_read(path, kept, &error));
    return kept->data;
}

Outcome program_run(const char *const *arguments) {
    static Bytes out, err;
    Path out_path = scratch_path("program.out");
    Path err_path = scratch_path("program.err");
    const int flags = O_WRONLY | O_CREAT | O_TRUNC;

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 1, out_path.text, flags, 0600);
    posix_spawn_file_actions_addopen(&actions, 2, err_path.text, flags, 0600);
    pid_t child = 0;
    int failure =
        posix_spawnp(&child, arguments[0], &actions, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    assert_int_equal(failure, 0);

    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return (Outcome){WEXITSTATUS(status), read_capture(out_path.text, &out),
                     read_capture(err_path.text, &err)};
}
