// Holds every #include to the order of the folders in src/meson.build, and refuses circles. The
// linker would let all of these through.
#include "rowhopper/base/memory.h"
#include "sources.h"
#include "support/test.h"

#include <stdio.h>

// Where a file belongs. A header in include/ belongs with the .c of the same name, if any.
typedef struct {
    Path folder;    // "sim"
    Path subfolder; // "sim/things", or "" at the top of its folder
    Path module;    // "sim/things/route" for a .c and its .h, or "" for a file that has no partner
} Home;

typedef struct {
    SourceTree tree;
    Home *homes;
    bool *includes; // [from * count + to]
    int faults;
} IncludeGraph;

#define FAULT(graph, ...) ((graph)->faults++, print_message("# " __VA_ARGS__))

static const char *below_root(const char *path) {
    return path + strlen(path[0] == 's' ? "src/" : "include/rowhopper/");
}

static Path first_part(const char *path) {
    return path_printf("%.*s", (int)strcspn(path, "/"), path);
}

// Core folders rank before front ones. -1 for a folder that meson does not list.
static int rank_of(const char *folder) {
    enum { FRONT = 1000 };
    int front = text_word_index(getenv("ROWHOPPER_FRONT_FOLDERS"), folder);
    return front >= 0 ? FRONT + front : text_word_index(getenv("ROWHOPPER_CORE_FOLDERS"), folder);
}

static bool is_core(const char *folder) {
    return text_word_index(getenv("ROWHOPPER_CORE_FOLDERS"), folder) >= 0;
}

static bool are_partners(const char *source, const char *header) {
    if (!text_ends_with(source, ".c") || !text_ends_with(header, ".h") ||
        strcmp(path_stem(source).text, path_stem(header).text) != 0) {
        return false;
    }
    return header[0] == 's' ? strcmp(path_folder(source).text, path_folder(header).text) == 0
                            : strcmp(first_part(below_root(source)).text,
                                     first_part(below_root(header)).text) == 0;
}

static Home home_of(SourceTree tree, const char *path) {
    Home home = {first_part(below_root(path))};
    for (int i = 0; i < tree.count && !home.module.text[0]; i++) {
        const char *other = tree.files[i].path;
        if (are_partners(path, other) || are_partners(other, path)) {
            path = text_ends_with(path, ".c") ? path : other;
            home.module = path_join(path_folder(below_root(path)).text, path_stem(path).text);
        }
    }
    const char *inside = strchr(below_root(path), '/');
    if (inside && strchr(inside + 1, '/')) {
        home.subfolder = path_join(home.folder.text, first_part(inside + 1).text);
    }
    return home;
}

// The file that an #include names, as the compiler would find it; -1 for a library's.
static int find_included(SourceTree tree, const char *from, const char *name) {
    const Path roots[] = {path_folder(from), path_of("include"), path_of("src")};
    for (int root = 0; root < COUNT_OF(roots); root++) {
        Path path = path_tidy(path_join(roots[root].text, name).text);
        for (int i = 0; i < tree.count; i++) {
            if (strcmp(tree.files[i].path, path.text) == 0) {
                return i;
            }
        }
    }
    return -1;
}

static bool may_include(const IncludeGraph *graph, int from, int to, const char *name) {
    const char *folder = graph->homes[from].folder.text;
    if (to >= 0) {
        bool is_private = graph->tree.files[to].path[0] == 's';
        int rise = rank_of(graph->homes[to].folder.text) - rank_of(folder);
        return is_private ? rise == 0 : rise <= 0;
    }
    if (strncmp(name, "SDL", 3) == 0) { // these are only SDL's portable C library
        bool has_threads = strcmp(graph->homes[from].module.text, "base/parallel") == 0;
        return !is_core(folder) || text_word_index("SDL_stdinc.h SDL_filesystem.h", name) >= 0 ||
               (has_threads && text_word_index("SDL_cpuinfo.h SDL_thread.h", name) >= 0);
    }
    return strncmp(name, "chipmunk/", 9) != 0 || strcmp(folder, "physics") == 0;
}

static void read_includes(IncludeGraph *graph, int from) {
    SourceFile file = graph->tree.files[from];
    if (rank_of(graph->homes[from].folder.text) < 0) {
        FAULT(graph, "%s is in a folder that src/meson.build does not list\n", file.path);
        return;
    }
    for (const char *at = file.text; (at = strstr(at, "#include ")); at++) {
        char name[256];
        assert_int_equal(sscanf(at, "#include %*c%255[^\">]", name), 1);
        int to = find_included(graph->tree, file.path, name);
        if (!may_include(graph, from, to, name)) {
            FAULT(graph, "%s may not include %s\n", file.path, name);
        } else if (to >= 0) {
            graph->includes[from * graph->tree.count + to] = true;
        }
    }
}

static const char *module_of(const Home *home) {
    return home->module.text;
}

static const char *subfolder_of(const Home *home) {
    return home->subfolder.text;
}

// Files with the same name from `group_of` count as one. A file in no group passes a circle on,
// but is not blamed for one: a module's private header may include the module's public one.
static void find_circles(IncludeGraph *graph, const char *(*group_of)(const Home *)) {
    int count = graph->tree.count;
    int *leader = memory_new(count, sizeof *leader);
    for (int i = 0; i < count; i++) {
        const char *group = group_of(&graph->homes[i]);
        while (leader[i] < i &&
               (!group[0] || strcmp(group, group_of(&graph->homes[leader[i]])) != 0)) {
            leader[i]++;
        }
    }
    bool *reaches = memory_new((size_t)count * count, sizeof *reaches);
    for (int i = 0; i < count * count; i++) {
        reaches[leader[i / count] * count + leader[i % count]] |= graph->includes[i];
    }
    for (int via = 0; via < count; via++) {
        for (int from = 0; from < count; from++) {
            for (int to = 0; reaches[from * count + via] && to < count; to++) {
                reaches[from * count + to] |= reaches[via * count + to];
            }
        }
    }
    for (int a = 0; a < count; a++) {
        const char *one = group_of(&graph->homes[a]);
        for (int b = 0; b < a && one[0]; b++) {
            const char *other = group_of(&graph->homes[b]);
            if (other[0] && reaches[a * count + b] && reaches[b * count + a]) {
                FAULT(graph, "%s and %s include each other in a circle\n", one, other);
                break;
            }
        }
    }
    free(leader);
    free(reaches);
}

// Prints each fault, and returns how many there are.
static int count_faults(SourceTree tree) {
    IncludeGraph graph = {tree, memory_new(tree.count, sizeof(Home)),
                          memory_new((size_t)tree.count * tree.count, sizeof(bool))};
    for (int i = 0; i < tree.count; i++) {
        graph.homes[i] = home_of(tree, tree.files[i].path);
    }
    for (int i = 0; i < tree.count; i++) {
        read_includes(&graph, i);
    }
    find_circles(&graph, module_of);
    find_circles(&graph, subfolder_of);
    free(graph.homes);
    free(graph.includes);
    return graph.faults;
}

#define assert_faults(count, ...) assert_int_equal(count_faults(SOURCE_TREE(__VA_ARGS__)), count)

TEST(the_project_keeps_the_rules) {
    assert_int_equal(count_faults(project_sources()), 0);
}

TEST(a_folder_includes_only_the_public_headers_of_those_before_it) {
    const SourceFile view = {"include/rowhopper/view/a.h", ""},
                     sim = {"include/rowhopper/sim/a.h", ""};
    assert_faults(0, sim, {"src/view/b.c", "#include \"rowhopper/sim/a.h\"\n#include <SDL.h>"});
    assert_faults(1, view, {"src/sim/b.c", "#include \"rowhopper/view/a.h\""});
    assert_faults(1, {"src/sim/a.h", ""}, {"src/view/b.c", "#include \"../sim/a.h\""});
    assert_faults(1, {"src/sim/a.h", ""}, {"src/view/b.c", "#include \"sim/a.h\""});
    assert_faults(1, {"src/game/a.c", "#include <SDL.h>"});
    assert_faults(1, {"src/sim/a.c", "#include <chipmunk/chipmunk.h>"});
}

TEST(a_folder_that_meson_does_not_list_is_refused) {
    assert_faults(1, {"src/stray/a.c", ""});
    assert_faults(1, {"include/rowhopper/stray/a.h", ""});
}

TEST(a_circle_of_modules_is_refused) {
    const SourceFile a = {"src/sim/a.c", "#include \"b.h\""},
                     a_header = {"include/rowhopper/sim/a.h", ""};
    const SourceFile b_header = {"src/sim/b.h", "#include \"rowhopper/sim/a.h\""};
    assert_faults(0, a, a_header, b_header);
    assert_faults(1, a, a_header, b_header, {"src/sim/b.c", ""});
}

TEST(a_circle_of_subfolders_is_refused) {
    const SourceFile a = {"src/sim/one/a.c", "#include \"sim/two/b.h\""},
                     b = {"src/sim/two/b.h", ""};
    const SourceFile c = {"src/sim/one/c.h", ""};
    assert_faults(0, a, b, c);
    assert_faults(1, a, b, c, {"src/sim/two/d.c", "#include \"../one/c.h\""});
}

RUN_TESTS(CASE(the_project_keeps_the_rules),
          CASE(a_folder_includes_only_the_public_headers_of_those_before_it),
          CASE(a_folder_that_meson_does_not_list_is_refused), CASE(a_circle_of_modules_is_refused),
          CASE(a_circle_of_subfolders_is_refused))
