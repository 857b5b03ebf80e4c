// cmocka, with what it needs before it and the assertions that it lacks.
#pragma once

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

#define RUN_TESTS(...)                                                                             \
    int main(void) {                                                                               \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }
#define CASE cmocka_unit_test

#define assert_between(value, low, high) check_between(value, low, high, #value, __FILE__, __LINE__)
#define assert_near(value, expected, slack)                                                        \
    assert_between(value, (expected) - (slack), (expected) + (slack))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

static inline void check_between(double value, double low, double high, const char *what,
                                 const char *file, int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %.6f, not between %.6f and %.6f\n", what, value, low, high);
        _fail(file, line);
    }
}

static inline void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" is not in: %s\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}
