#include "rowhopper/assets/manifest.h"

#include "rowhopper/base/ini_file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/base/text.h"
#include "rowhopper/level/linked_path.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const ManifestEntry *entry_named(const ManifestSection *section, const char *key) {
    for (int i = section->entry_count - 1; i >= 0; i--) {
        if (strcmp(section->entries[i].key, key) == 0) {
            return &section->entries[i];
        }
    }
    return NULL;
}

ManifestSection *manifest_find(const Manifest *manifest, const char *kind, const char *name) {
    for (int i = manifest->section_count - 1; i >= 0; i--) {
        ManifestSection *section = &manifest->sections[i];
        if (strcmp(section->kind, kind) == 0 && text_same_ignoring_case(section->name, name)) {
            return section;
        }
    }
    return NULL;
}

static bool take_entry(void *context, const IniEntry *entry, Error *error) {
    Manifest *manifest = context;
    char kind[64], name[128];
    if (sscanf(entry->section, "%63s %127s", kind, name) != 2) {
        return error_set(error, entry->file, entry->line,
                         "\"%s\" is under [%s]; a section needs a kind and a name, such as "
                         "[sprite hero.run]",
                         entry->key, entry->section);
    }
    ManifestSection *section = manifest_find(manifest, kind, name);
    if (!section) {
        section = APPEND(manifest->sections, manifest->section_count);
        *section =
            (ManifestSection){manifest->file, memory_copy_text(kind), memory_copy_text(name)};
    }
    *APPEND(section->entries, section->entry_count) = (ManifestEntry){
        memory_copy_text(entry->key), memory_copy_text(entry->value), entry->line, manifest->file};
    return true;
}

bool manifest_read(Manifest *manifest, const char *path, Error *error) {
    *manifest = (Manifest){.file = memory_copy_text(path)};
    if (!ini_file_read(path, take_entry, manifest, error)) {
        manifest_free(manifest);
        return false;
    }
    return true;
}

static void section_free(ManifestSection *section) {
    for (int i = 0; i < section->entry_count; i++) {
        free(section->entries[i].key);
        free(section->entries[i].value);
    }
    free(section->entries);
    free(section->kind);
    free(section->name);
}

static bool is_replaced(const ManifestSection *section, const Manifest *own) {
    if (strcmp(section->kind, "backdrop") != 0) {
        return strcmp(section->kind, "theme") != 0 &&
               manifest_find(own, section->kind, section->name);
    }
    for (int i = 0; i < own->section_count; i++) {
        if (strcmp(own->sections[i].kind, "backdrop") == 0 &&
            strncmp(own->sections[i].name, section->name, strcspn(section->name, ".") + 1) == 0) {
            return true;
        }
    }
    return false;
}

static bool check_kinds(const Manifest *own, Error *error) {
    static const char *const KINDS[] = {"sprite", "theme", "backdrop", "music", NULL};
    for (const ManifestSection *section = own->sections;
         section < own->sections + own->section_count; section++) {
        if (text_list_index(KINDS, section->kind) < 0) {
            return error_set(
                error, own->file, section->entries[0].line,
                "a level cannot have a [%s] of its own; use sprite, theme, backdrop or music",
                section->kind);
        }
    }
    return true;
}

bool manifest_overlay(Manifest *manifest, const char *path, Error *error) {
    Manifest own;
    if (!manifest_read(&own, path, error) || !check_kinds(&own, error)) {
        manifest_free(&own);
        return false;
    }
    int kept = 0;
    for (int i = 0; i < manifest->section_count; i++) {
        if (is_replaced(&manifest->sections[i], &own)) {
            section_free(&manifest->sections[i]);
        } else {
            manifest->sections[kept++] = manifest->sections[i];
        }
    }
    manifest->section_count = kept;
    for (ManifestSection *section = own.sections; section < own.sections + own.section_count;
         section++) {
        ManifestSection *into = manifest_find(manifest, section->kind, section->name);
        if (!into) {
            *APPEND(manifest->sections, manifest->section_count) = *section;
            continue;
        }
        for (int i = 0; i < section->entry_count; i++) {
            *APPEND(into->entries, into->entry_count) = section->entries[i];
        }
        section->entry_count = 0;
        section_free(section);
    }
    free(own.sections);
    manifest->own_file = own.file;
    return true;
}

void manifest_free(Manifest *manifest) {
    for (int i = 0; i < manifest->section_count; i++) {
        section_free(&manifest->sections[i]);
    }
    free(manifest->sections);
    free(manifest->file);
    free(manifest->own_file);
    *manifest = (Manifest){0};
}

const char *manifest_text(const ManifestSection *section, const char *key) {
    const ManifestEntry *entry = entry_named(section, key);
    return entry ? entry->value : NULL;
}

bool manifest_refuse(const ManifestSection *section, const char *key, const char *problem,
                     Error *error) {
    const ManifestEntry *entry = entry_named(section, key);
    return error_set(error, entry ? entry->file : section->file,
                     entry ? entry->line : section->entries[0].line, "[%s %s] %s: %s",
                     section->kind, section->name, key, problem);
}

bool manifest_path(const ManifestSection *section, const char *key, Path *path, Error *error) {
    const char *name = manifest_text(section, key);
    if (!name || !name[0]) {
        return manifest_refuse(section, key, "it is missing; give a file's name", error);
    }
    *path = linked_path(name, entry_named(section, key)->file);
    return true;
}

bool manifest_numbers(const ManifestSection *section, const char *key, double *numbers, int count,
                      double limit, Error *error) {
    const char *text = manifest_text(section, key);
    if (!text) {
        return true;
    }
    int found = 0, length = 0;
    char word[64];
    while (found < count && sscanf(text, "%63[^, \t]%n", word, &length) == 1 &&
           text_to_number(word, &numbers[found]) && fabs(numbers[found]) <= limit) {
        found++;
        text += length;
        text += strspn(text, ", \t");
    }
    if (found == count && !text[0]) {
        return true;
    }
    char problem[128];
    snprintf(problem, sizeof problem, "cannot read this; write %d number%s, up to %g", count,
             count == 1 ? "" : "s", limit);
    return manifest_refuse(section, key, problem, error);
}
