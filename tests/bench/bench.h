#pragma once

#include "rowhopper/base/error.h"

// CPU time rather than the wall's, so that other work on the machine counts for little.
double bench_seconds(void);

// Exits with the error's message unless `succeeded`.
void bench_require(bool succeeded, const Error *error);

void bench_print_ratio(const char *what, double value, double reference, const char *unit,
                       double target);
