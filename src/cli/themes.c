#include "themes.h"

#include "rowhopper/assets/manifest.h"
#include "rowhopper/level/advice.h"
#include "rowhopper/platform/paths.h"

#include <stdlib.h>
#include <string.h>

void theme_check(const Level *level, Report *report) {
    const Property *theme = properties_find(level->properties, "theme");
    if (!theme || !theme->value[0] || level->borrowed) {
        return;
    }
    Manifest manifest;
    Error error;
    if (!manifest_read(&manifest, paths_shipped("data/manifest.ini").text, &error)) {
        report_add(report, &error);
        return;
    }
    Guess guess = {.typed = theme->value};
    Bytes cure = {0};
    bytes_printf(&cure, "choose from");
    for (int i = 0; i < manifest.section_count; i++) {
        if (strcmp(manifest.sections[i].kind, "theme") == 0) {
            bytes_printf(&cure, "%s %s", guess.best ? "," : "", manifest.sections[i].name);
            guess_offer(&guess, manifest.sections[i].name);
        }
    }
    if (!guess.best || guess.distance > 0) {
        report_error(report, AT(theme->origin), "map properties: unknown theme \"%.60s\"; %s",
                     theme->value, advice(&guess, cure.data).text);
    }
    free(cure.data);
    manifest_free(&manifest);
}
