// Makes a scratch folder read-only. Permissions do not hold root back, so root gives up the right
// to override them meanwhile. It stays the same user, who can still read a private checkout. Assert
// nothing in between: a failure would skip the end.
#pragma once

#include "test.h"

#include <linux/capability.h>
#include <stdbool.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static inline void override_permissions(bool allowed) {
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = {{0}};
    assert_int_equal(syscall(SYS_capget, &header, sets), 0);
    sets[0].effective = sets[0].permitted & ~(allowed ? 0 : CAP_TO_MASK(CAP_DAC_OVERRIDE));
    assert_int_equal(syscall(SYS_capset, &header, sets), 0);
}

static inline void read_only_begin(const char *folder) {
    assert_int_equal(chmod(folder, 0555), 0);
    override_permissions(false);
}

static inline void read_only_end(const char *folder) {
    override_permissions(true);
    assert_int_equal(chmod(folder, 0755), 0);
}
