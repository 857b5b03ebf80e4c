// One name means one thing. C lets two files each have their own type of the same name.
#include "rowhopper/base/memory.h"
#include "sources.h"
#include "support/test.h"

#include <stdio.h>

typedef struct {
    char name[64];
    const char *path;
} TypeName;

// Finds the name that a line at the left margin defines. A forward declaration defines none.
static bool defines_type(const char *line, char name[64]) {
    char tag[64], after = '\0';
    size_t length = strcspn(line, ";(");
    if (line[0] == '}') {
        return sscanf(line, "}%*[ ]%63[A-Za-z0-9]%c", name, &after) == 2 && after == ';';
    }
    if (strncmp(line, "struct ", 7) == 0) {
        return sscanf(line, "struct %63s %c", name, &after) == 2 && after == '{';
    }
    if (strncmp(line, "typedef ", 8) != 0 || !line[length]) {
        return false;
    }
    if (strncmp(line + length, "(*", 2) == 0) {
        return sscanf(line + length, "(*%63[A-Za-z0-9]", name) == 1;
    }
    while (!strchr(" *", line[length - 1])) {
        length--;
    }
    return sscanf(line + length, "%63[A-Za-z0-9]", name) == 1 &&
           !(sscanf(line, "typedef struct %63s", tag) == 1 && strcmp(tag, name) == 0);
}

// Prints each name that is defined again, and returns how many there are.
static int count_twins(SourceTree tree) {
    TypeName *types = NULL;
    int count = 0, twins = 0;
    for (const SourceFile *file = tree.files; file < tree.files + tree.count; file++) {
        char *text = memory_copy_text(file->text);
        Lines lines = lines_of(text);
        for (const char *line; (line = lines_next(&lines));) {
            TypeName type = {.path = file->path};
            if (!defines_type(line, type.name)) {
                continue;
            }
            for (int i = 0; i < count; i++) {
                if (strcmp(types[i].name, type.name) == 0) {
                    print_message("# %s is a type in both %s and %s\n", type.name, types[i].path,
                                  type.path);
                    twins++;
                }
            }
            *APPEND(types, count) = type;
        }
        free(text);
    }
    free(types);
    return twins;
}

TEST(no_type_name_has_two_meanings) {
    assert_int_equal(count_twins(project_sources()), 0);
}

TEST(a_twin_is_found_however_it_is_defined) {
    const char *const WAYS[] = {
        "typedef struct {\n    int a;\n} Mark;", "typedef enum { ONE, TWO } Mark;",
        "typedef unsigned Mark; // of bits",     "typedef bool Mark(int a,\n int b);",
        "typedef void (*Mark)(void);",           "struct Mark {\n    int a;\n};"};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        assert_int_equal(count_twins(SOURCE_TREE({"a.c", WAYS[0]}, {"b.c", WAYS[i]})), 1);
        assert_int_equal(
            count_twins(SOURCE_TREE({"a.h", "typedef struct Mark Mark;"}, {"b.c", WAYS[i]})), 0);
    }
}

RUN_TESTS(CASE(no_type_name_has_two_meanings), CASE(a_twin_is_found_however_it_is_defined))
