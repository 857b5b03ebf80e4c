// Runs a fuzz target on the seeds and past faults in a folder. A fault aborts.
#include "fuzz.h"

#include "rowhopper/base/file.h"
#include "support/test.h"

static void no_case_breaks_the_reader(void **folder) {
    PathList cases = folder_list(*folder, "");
    assert_true(cases.count > 0);
    for (int i = 0; i < cases.count; i++) {
        Bytes bytes;
        Error error;
        assert_true(file_read(cases.paths[i].text, &bytes, &error));
        LLVMFuzzerTestOneInput((const uint8_t *)bytes.data, bytes.size);
        free(bytes.data);
    }
    free(cases.paths);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(no_case_breaks_the_reader, argv[argc - 1])};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
