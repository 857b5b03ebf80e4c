// What `assess` prints.
#pragma once

#include "assess_findings.h"
#include "json_out.h"

void print_assessment(const AssessedLevel *assessed);
// A pack has a heading, then a line for each level. `found` is NULL for one that did not load.
void print_pack_heading(int name_width);
void print_pack_line(const char *name, int name_width, const Assessment *found);
void json_add_assessment(cJSON *json, const AssessedLevel *assessed);
