// Holds every #include against the order of the folders. Meson would let an upward call link.
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"
#include "support/test.h"

static const char *const FOLDERS[] = {"base",    "level", "physics",  "sim",  "replay",  "solver",
                                      "profile", "game",  "platform", "kit",  "input",   "draw",
                                      "assets",  "audio", "ui",       "view", "screens", "cli"};

static int rank_of(const char *path) {
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        size_t length = strlen(FOLDERS[i]);
        if (strncmp(path, FOLDERS[i], length) == 0 && path[length] == '/') {
            return i;
        }
    }
    return -1;
}

static bool may_include(int rank, const char *header) {
    if (strncmp(header, "SDL", 3) == 0 && strncmp(header, "SDL_stdinc.h", 12) != 0) {
        return rank >= rank_of("platform/");
    }
    if (strncmp(header, "chipmunk/", 9) == 0) {
        return rank == rank_of("physics/");
    }
    if (strncmp(header, "rowhopper/", 10) == 0) {
        return rank_of(header + 10) <= rank;
    }
    while (strncmp(header, "../", 3) == 0) {
        header += 3;
    }
    return rank_of(header) == -1 || rank_of(header) == rank; // another folder's private header
}

static void check_file(const char *path, int rank, int *checked) {
    Bytes text;
    Error error;
    assert_true(file_read_text(path, &text, &error));
    Lines lines = lines_of(text.data);
    for (const char *line; (line = lines_next(&lines));) {
        if (strncmp(line, "#include ", 9) == 0) {
            ++*checked;
            if (!may_include(rank, line + 10)) {
                fail_msg("%s:%d: %s/ may not %s", path, lines.number, FOLDERS[rank], line);
            }
        }
    }
    free(text.data);
}

static void check_folder(const char *folder, int rank, int *checked) {
    PathList list = folder_list(folder, "");
    for (int i = 0; i < list.count; i++) {
        const char *path = list.paths[i].text;
        if (text_ends_with(path, ".c") || text_ends_with(path, ".h")) {
            check_file(path, rank, checked);
        } else {
            check_folder(path, rank, checked);
        }
    }
    free(list.paths);
}

TEST(a_folder_includes_only_those_before_it) {
    for (int rank = 0; rank < COUNT_OF(FOLDERS); rank++) {
        int checked = 0;
        check_folder(path_join(SOURCE_DIR "/src", FOLDERS[rank]).text, rank, &checked);
        check_folder(path_join(SOURCE_DIR "/include/rowhopper", FOLDERS[rank]).text, rank,
                     &checked);
        assert_true(checked > 0);
    }
}

TEST(the_rule_refuses_what_it_should) {
    assert_false(may_include(rank_of("sim/"), "rowhopper/view/view.h"));
    assert_false(may_include(rank_of("game/"), "SDL.h"));
    assert_false(may_include(rank_of("sim/"), "chipmunk/chipmunk.h"));
    assert_false(may_include(rank_of("view/"), "../sim/tick_context.h"));
    assert_true(may_include(rank_of("view/"), "rowhopper/sim/world.h"));
}

RUN_TESTS(CASE(a_folder_includes_only_those_before_it), CASE(the_rule_refuses_what_it_should))
