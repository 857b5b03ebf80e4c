// Makes a scratch folder read-only. Permissions do not hold root back, so root is someone else
// meanwhile. Assert nothing in between: a failure would skip the end.
#pragma once

#include "rowhopper/base/path.h"
#include "test.h"

#include <sys/stat.h>
#include <unistd.h>

static inline void read_only_begin(const char *folder) {
    enum { NOBODY = 65534 };
    assert_int_equal(chmod(path_folder(folder).text, 0755), 0);
    assert_int_equal(chmod(folder, 0555), 0);
    assert_true(getuid() != 0 || seteuid(NOBODY) == 0);
}

static inline void read_only_end(const char *folder) {
    assert_int_equal(seteuid(getuid()), 0);
    assert_int_equal(chmod(folder, 0755), 0);
}
