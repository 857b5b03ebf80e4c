#include "support/scratch.h"

#include "rowhopper/base/file.h"
#include "support/test.h"

#include <ftw.h>
#include <stdio.h>

static Path folder;

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *walk) {
    (void)info, (void)type, (void)walk;
    return remove(path);
}

static void remove_folder(void) {
    nftw(folder.text, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

Path scratch_path(const char *name) {
    if (!folder.text[0]) {
        const char *temporary = getenv("TMPDIR");
        folder = path_join(temporary ? temporary : "/tmp", "rowhopper-test-XXXXXX");
        assert_non_null(mkdtemp(folder.text));
        assert_int_equal(atexit(remove_folder), 0);
    }
    return path_join(folder.text, name);
}

Path scratch_write(const char *name, const char *text) {
    Path path = scratch_path(name);
    Error error;
    assert_true(folder_make(path_folder(path.text).text, &error));
    assert_true(file_write(path.text, text, strlen(text), &error));
    return path;
}
