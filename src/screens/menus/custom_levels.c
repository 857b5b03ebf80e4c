#include "user_files.h"

#include "pack_dialogs.h"
#include "rowhopper/base/memory.h"

#include <stdlib.h>

PathList custom_level_files(const App *app) {
    PathList files = folder_list(path_join(app->profile.folder.text, PROFILE_LEVELS).text, "");
    int kept = 0;
    for (int i = 0; i < files.count; i++) {
        if (!path_is_pack(files.paths[i].text) && file_is_level(files.paths[i].text)) {
            files.paths[kept++] = files.paths[i];
        }
    }
    files.count = kept;
    paths_sort_naturally(files);
    return files;
}

static MENU_HANDLER(choose) {
    const char *path = ((FileMenu *)menu)->files.paths[item->tag].text;
    LevelSummary summary = level_summary(path);
    LevelId id = summary.broken ? (LevelId){""}
                                : profile_identify_level(&app->profile, path, summary.hash, false);
    level_menu_open(app, NULL, path, id, &summary);
}

// A level is loaded only if it may have a time to show, so that a large folder opens at once.
static bool may_have_record(const Progress *progress, const char *path) {
    bool named = progress_level(progress, level_id_custom(path))->finished;
    for (int i = 0; i < progress->level_count && !named; i++) {
        named = SDL_strcmp(path_name(progress->levels[i].file.text), path_name(path)) == 0;
    }
    return named;
}

static void show_record(MenuItem *item, App *app, const char *path) {
    LevelSummary summary = level_summary(path);
    if (summary.broken) {
        return;
    }
    LevelId id = profile_identify_level(&app->profile, path, summary.hash, false);
    if (progress_level(&app->profile.progress, id)->finished) {
        SDL_snprintf(item->value, sizeof item->value, "%s {ui.check}",
                     level_best_text(app, id, &summary).text);
    }
}

static MENU_HANDLER(choose_pack) {
    pack_dialog_open(app, ((FileMenu *)menu)->files.paths[item->tag].text);
}

static MenuItem *add_pack(Menu *menu, const char *path, MenuText *note) {
    Pack pack;
    Report report = {0};
    bool is_usable = pack_glance(&pack, path, &report);
    MenuItem *item = menu_add(menu, tr_content(pack.title), choose_pack);
    if (is_usable) {
        SDL_snprintf(item->value, sizeof item->value,
                     tr_plural("%d level", "%d levels", pack.level_count), pack.level_count);
        *note = menu_text("%s", path_name(path));
    } else {
        SDL_strlcpy(item->value, tr("Cannot be used"), sizeof item->value);
        *note = menu_text("%s", report_first_error(&report)->message);
    }
    item->help = note->text;
    report_free(&report);
    pack_free(&pack);
    return item;
}

static MenuItem *add_level(Menu *menu, App *app, const char *path) {
    MenuItem *item = menu_add(menu, path_name(path), choose);
    item->help = tr("A level reloads in the game whenever its file is saved");
    if (may_have_record(&app->profile.progress, path)) {
        show_record(item, app, path);
    }
    return item;
}

// The packs come first.
static void build(Menu *menu, App *app) {
    PackFolders folders = user_pack_folders(app);
    PathList packs = packs_installed(&folders), levels = custom_level_files(app), files = {0};
    for (int i = 0; i < packs.count + levels.count; i++) {
        *APPEND(files.paths, files.count) =
            i < packs.count ? packs.paths[i] : levels.paths[i - packs.count];
    }
    file_menu_start(menu, files);
    for (int i = 0; i < files.count; i++) {
        const char *path = files.paths[i].text;
        MenuItem *item = i < packs.count ? add_pack(menu, path, &((FileMenu *)menu)->notes[i])
                                         : add_level(menu, app, path);
        item->tag = i;
    }
    free(packs.paths);
    free(levels.paths);
}

static void draw(Menu *menu, App *app) {
    file_menu_draw(menu, app, tr("Custom levels"),
                   tr("Drop a pack on this window to install it, or a Tiled map to play it. Those "
                      "in the folder "
                      "below are listed here. \"rowhopper new\" makes a map to start from."));
}

static const MenuKind CUSTOM_LEVELS = {MENU_OVER("custom levels"),
                                       build,
                                       .draw = draw,
                                       .update = file_menu_update,
                                       .closed = file_menu_closed,
                                       .drop = dropped_file_open};

void custom_levels_open(App *app) {
    file_menu_open(app, &CUSTOM_LEVELS, PROFILE_LEVELS);
}
