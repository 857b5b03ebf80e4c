#include "rowhopper/solver/assessment.h"

#include <stdlib.h>

void assessment_free(Assessment *assessment) {
    for (int i = 0; i < assessment->trap_count; i++) {
        script_free(&assessment->traps[i].way_in);
    }
    free(assessment->traps);
    free(assessment->sections);
    free(assessment->unseen);
    free(assessment->deaths);
    *assessment = (Assessment){0};
}

int assessment_window(const Assessment *assessment) {
    int window = WIDEST_WINDOW;
    for (int i = 0; i < assessment->section_count; i++) {
        const Section *section = &assessment->sections[i];
        window = section->is_measured ? lesser(window, section->window_ticks) : window;
    }
    return window;
}

bool section_is_worst_nearby(const Assessment *assessment, int index) {
    const double nearby = 8;
    const Section *own = &assessment->sections[index];
    for (const Section *other = assessment->sections;
         own->speed > 0 && other < assessment->sections + assessment->section_count; other++) {
        bool is_worse = other->window_ticks < own->window_ticks ||
                        (other->window_ticks == own->window_ticks && other < own);
        if (other->is_measured && is_worse &&
            vec_length(vec_sub(other->tightest.at, own->tightest.at)) < nearby) {
            return false;
        }
    }
    return true;
}
