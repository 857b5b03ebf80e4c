#include "rowhopper/pack/installed.h"

#include "natural_order.h"
#include "rowhopper/base/archive.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/pack/bundle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A folder of pictures or tilesets beside a player's own levels is no pack.
static bool is_meant_as_pack(const char *path) {
    if (!folder_exists(path)) {
        return archive_has_ending(path);
    }
    Pack pack;
    Report report = {0};
    pack_glance(&pack, path, &report);
    bool is_meant = pack.level_count > 0 || pack.ini.text[0];
    report_free(&report);
    pack_free(&pack);
    return is_meant;
}

static int compare_names(const void *a, const void *b) {
    char *one = text_folded(((const Path *)a)->text), *other = text_folded(((const Path *)b)->text);
    int order = natural_compare(one, other);
    free(one);
    free(other);
    return order;
}

void paths_sort_naturally(PathList list) {
    if (list.count > 0) {
        qsort(list.paths, (size_t)list.count, sizeof(Path), compare_names);
    }
}

PathList packs_installed(const PackFolders *folders) {
    PathList list = folder_list(folders->installed.text, "");
    int kept = 0;
    for (int i = 0; i < list.count; i++) {
        const char *path = list.paths[i].text;
        if (strcmp(path_name(path), "__MACOSX") != 0 && is_meant_as_pack(path)) {
            list.paths[kept++] = list.paths[i];
        }
    }
    list.count = kept;
    paths_sort_naturally(list);
    return list;
}

static bool is_same_pack(const char *a, const char *b) {
    if (strcmp(file_real_path(a).text, file_real_path(b).text) == 0) {
        return true;
    }
    Bytes one = {0}, other = {0};
    Error unused;
    bool is_same = file_read(a, &one, &unused) && file_read(b, &other, &unused) &&
                   one.size == other.size && memcmp(one.data, other.data, one.size) == 0;
    free(one.data);
    free(other.data);
    return is_same;
}

// "tea.zip", "tea-2.zip" and so on.
static Path numbered(const char *folder, const char *name, int number) {
    size_t stem = archive_has_ending(name) ? strlen(path_stem(name).text) : strlen(name);
    Path own = path_printf("%.*s-%d%s", (int)stem, name, number, name + stem);
    return path_join(folder, number == 1 ? name : own.text);
}

static Path zip_name_of(const Pack *pack) {
    Path real = file_real_path(pack->path.text);
    const char *name = path_name(folder_exists(real.text) ? real.text : pack->path.text);
    name += strspn(name, ".");
    return archive_has_ending(name) ? path_of(name)
                                    : path_printf("%s.zip", name[0] ? name : "pack");
}

// The records of a pack without an id go by its path, so it must not take a removed pack's.
static Path find_free_place(const Pack *pack, const PackFolders *folders) {
    Path name = zip_name_of(pack);
    for (int number = 1;; number++) {
        Path place = numbered(folders->installed.text, name.text, number);
        Path removed = numbered(folders->removed.text, name.text, number);
        bool would_inherit = !pack->id[0] && file_exists(removed.text) &&
                             !is_same_pack(removed.text, pack->path.text);
        if (!file_exists(place.text) && !would_inherit) {
            return place;
        }
    }
}

static InstallCase compare_with(const Pack *pack, const char *path) {
    Pack other;
    Report report = {0};
    pack_glance(&other, path, &report);
    InstallCase situation = INSTALL_NEW;
    if (is_same_pack(pack->path.text, path)) {
        situation = INSTALL_PRESENT;
    } else if (pack->id[0] && strcmp(pack->id, other.id) == 0) {
        bool is_update = strcmp(pack->author, other.author) == 0 && !folder_exists(path);
        situation = is_update ? INSTALL_UPDATE : INSTALL_SAME_ID;
    } else if (!other.id[0] && text_same_ignoring_case(path_name(path), zip_name_of(pack).text)) {
        situation = INSTALL_SAME_NAME;
    }
    report_free(&report);
    pack_free(&other);
    return situation;
}

InstallPlan pack_plan_install(const Pack *pack, const PackFolders *folders) {
    InstallPlan plan = {INSTALL_NEW, .free_place = find_free_place(pack, folders)};
    PathList installed = packs_installed(folders);
    for (int i = 0; i < installed.count; i++) {
        // The cases are listed from the closest likeness.
        InstallCase situation = compare_with(pack, installed.paths[i].text);
        if (situation != INSTALL_NEW &&
            (plan.situation == INSTALL_NEW || situation < plan.situation)) {
            plan.situation = situation;
            plan.rival = installed.paths[i];
        }
    }
    free(installed.paths);
    return plan;
}

static bool write_as_zip(const Pack *pack, const char *zip, Report *report) {
    if (folder_exists(pack->path.text)) {
        BundleSummary summary;
        bool bundled = pack_bundle(pack, zip, &summary, report);
        free(summary.foreign.paths);
        return bundled;
    }
    Bytes bytes;
    Error error;
    bool copied = file_read(pack->path.text, &bytes, &error) &&
                  file_write(zip, bytes.data, bytes.size, &error);
    if (!copied) {
        report_add(report, &error);
    }
    free(bytes.data);
    return copied;
}

// The new pack is whole on the disk before the old one is moved.
Path pack_install(const Pack *pack, const PackFolders *folders, const InstallPlan *plan,
                  bool replaces, Report *report) {
    Path place = plan->free_place;
    Error error;
    if (!folder_make(folders->installed.text, &error)) {
        report_add(report, &error);
        return (Path){""};
    }
    if (!write_as_zip(pack, place.text, report)) {
        return (Path){""};
    }
    if (!replaces) {
        return place;
    }
    bool takes_name = !folder_exists(plan->rival.text);
    if (!pack_uninstall(plan->rival.text, folders, &error)) {
        report_add(report, &error);
        remove(place.text);
        return (Path){""};
    }
    return takes_name && file_rename(place.text, plan->rival.text, &error) ? plan->rival : place;
}

bool pack_uninstall(const char *path, const PackFolders *folders, Error *error) {
    archive_release();
    int number = 1;
    while (file_exists(numbered(folders->removed.text, path_name(path), number).text)) {
        number++;
    }
    return folder_make(folders->removed.text, error) &&
           file_rename(path, numbered(folders->removed.text, path_name(path), number).text, error);
}
