// The text of a tree of C files, for tests that hold it to rules.
#pragma once

#include "rowhopper/base/file.h"

typedef struct {
    const char *path; // from the project's root: "src/base/text.c"
    const char *text;
} SourceFile;

typedef struct {
    const SourceFile *files;
    int count;
} SourceTree;

#define SOURCE_TREE(...)                                                                           \
    ((SourceTree){(SourceFile[]){__VA_ARGS__},                                                     \
                  sizeof((SourceFile[]){__VA_ARGS__}) / sizeof(SourceFile)})

// Every .c and .h under src/ and include/. They are read once, and kept.
SourceTree project_sources(void);
