#include "sources.h"

#include "rowhopper/base/memory.h"
#include "support/test.h"

static SourceFile *files;
static int count;

static void add_folder(const char *folder) {
    PathList list = folder_list(folder, "");
    for (int i = 0; i < list.count; i++) {
        const char *path = list.paths[i].text;
        if (text_ends_with(path, ".c") || text_ends_with(path, ".h")) {
            Bytes text;
            assert_true(file_read_text(path, &text, &(Error){0}));
            *APPEND(files, count) =
                (SourceFile){memory_copy_text(path + sizeof SOURCE_DIR), text.data};
        } else {
            add_folder(path);
        }
    }
    free(list.paths);
}

SourceTree project_sources(void) {
    if (count == 0) {
        add_folder(SOURCE_DIR "/src");
        add_folder(SOURCE_DIR "/include");
    }
    assert_true(count > 0);
    return (SourceTree){files, count};
}
