#include "rowhopper/base/standard_paths.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(an_empty_xdg_data_home_is_the_same_as_none) {
    setenv("HOME", scratch_path("home").text, true);
    setenv("XDG_DATA_HOME", "", true);
    assert_contains(paths_user().text, scratch_path("home/.local/share/rowhopper").text);
    setenv("XDG_DATA_HOME", scratch_path("data").text, true);
    assert_contains(paths_user().text, scratch_path("data/rowhopper").text);
}

RUN_TESTS(CASE(an_empty_xdg_data_home_is_the_same_as_none))
