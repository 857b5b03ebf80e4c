#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double bench_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void bench_require(bool succeeded, const Error *error) {
    if (!succeeded) {
        fprintf(stderr, "%s\n", error_text(error).text);
        exit(1);
    }
}

void bench_print_ratio(const char *what, double value, double reference, const char *unit,
                       double target) {
    printf("%-8s %9.3f / %9.3f %-3s = %5.2f times (target: at most %g)\n", what, value, reference,
           unit, value / reference, target);
}
