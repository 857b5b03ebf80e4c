#pragma once

// As strcmp, but a run of digits counts as its number, so that 2 comes before 10.
int natural_compare(const char *a, const char *b);
