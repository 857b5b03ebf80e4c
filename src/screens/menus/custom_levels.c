#include "user_files.h"

#include "rowhopper/base/memory.h"

static const char *const ENDINGS[] = {".tmx", ".tmj", ".json", ".txt"};

PathList custom_level_files(const App *app) {
    PathList files = folder_list(path_join(app->profile.folder.text, PROFILE_LEVELS).text, "");
    int kept = 0;
    for (int i = 0; i < files.count; i++) {
        for (int ending = 0; ending < COUNT_OF(ENDINGS); ending++) {
            if (text_ends_with(files.paths[i].text, ENDINGS[ending])) {
                files.paths[kept++] = files.paths[i];
                break;
            }
        }
    }
    files.count = kept;
    return files;
}

static MENU_HANDLER(choose) {
    const char *path = ((FileMenu *)menu)->files.paths[item->tag].text;
    LevelSummary summary = level_summary(path);
    LevelId id = summary.broken ? (LevelId){""}
                                : profile_identify_level(&app->profile, path, summary.hash, false);
    level_menu_open(app, path, id, &summary);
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

static void build(Menu *menu, App *app) {
    PathList files = custom_level_files(app);
    file_menu_start(menu, files);
    for (int i = 0; i < files.count; i++) {
        const char *path = files.paths[i].text;
        MenuItem *item = menu_add(menu, path_name(path), choose);
        item->tag = i;
        item->help = "A level reloads in the game whenever its file is saved";
        if (may_have_record(&app->profile.progress, path)) {
            show_record(item, app, path);
        }
    }
}

static void draw(Menu *menu, App *app) {
    file_menu_draw(menu, app, "Custom levels",
                   "Drop a Tiled map on this window to play it, or put it in the folder below to "
                   "keep it in this list. \"rowhopper new\" makes one to start from.");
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
