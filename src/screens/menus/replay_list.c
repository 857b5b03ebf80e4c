#include "user_files.h"

#include "pack_dialogs.h"
#include "rowhopper/screens/viewer.h"

#include <stdlib.h>
#include <string.h>

static bool is_named(const char *path, const Replay *replay) {
    return strcmp(path_stem(path).text, path_stem(replay->setup.level_name).text) == 0;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static int campaign_index_of(const App *app, const Replay *replay, const char *replay_path) {
    bool is_custom =
        starts_with(path_name(replay_path), level_id_custom(replay->setup.level_name).text) ||
        starts_with(path_name(replay_path), PACK_LEVEL_PREFIX);
    for (int i = 0; i < app->campaign.count && !is_custom; i++) {
        if (is_named(app->campaign.pack.levels[i].path.text, replay)) {
            return i;
        }
    }
    return NO_LEVEL;
}

// The replay is the level's best run, or anyone's run of this very version of it.
static bool is_run_of(const Pack *pack, const PackLevel *level, const Replay *replay,
                      const char *replay_path) {
    return (pack->id[0] &&
            starts_with(path_name(replay_path), level_id_in_pack(pack->id, level->key).text)) ||
           (is_named(level->path.text, replay) &&
            level_summary(level->path.text).hash == replay->setup.level_hash);
}

// "" if no installed pack has it.
static Path level_in_packs(const App *app, const Replay *replay, const char *replay_path) {
    PackFolders folders = user_pack_folders(app);
    PathList packs = packs_installed(&folders);
    Path found = {""};
    for (int i = 0; i < packs.count && !found.text[0]; i++) {
        Pack pack;
        Report unused = {0};
        pack_glance(&pack, packs.paths[i].text, &unused);
        for (int j = 0; j < pack.level_count; j++) {
            const PackLevel *level = &pack.levels[j];
            found = is_run_of(&pack, level, replay, replay_path) ? level->path : found;
        }
        report_free(&unused);
        pack_free(&pack);
    }
    free(packs.paths);
    return found;
}

// The level whose record has this replay as its best run; "" if there is none.
static Path recorded_level(const Profile *profile, const char *replay_path) {
    for (int i = 0; i < profile->progress.level_count; i++) {
        LevelId id = profile->progress.levels[i].id;
        if (strcmp(profile_ghost_path(profile, id, false).text, replay_path) == 0 ||
            strcmp(profile_ghost_path(profile, id, true).text, replay_path) == 0) {
            return profile_level_file(profile, id);
        }
    }
    return (Path){""};
}

// Looks where its record says, then among the packs' levels, the campaign's, the user's, and those
// beside the replay. "" if it is nowhere.
static Path find_level(const App *app, const Replay *replay, const char *replay_path) {
    Path recorded = recorded_level(&app->profile, replay_path);
    if (file_exists(recorded.text)) {
        return recorded;
    }
    Path packed = level_in_packs(app, replay, replay_path);
    if (packed.text[0]) {
        return packed;
    }
    int index = campaign_index_of(app, replay, replay_path);
    if (index != NO_LEVEL) {
        return app->campaign.pack.levels[index].path;
    }
    Path found = path_join(path_folder(replay_path).text, path_name(replay->setup.level_name));
    PathList custom = custom_level_files(app);
    for (int i = 0; i < custom.count; i++) {
        found = is_named(custom.paths[i].text, replay) ? custom.paths[i] : found;
    }
    free(custom.paths);
    return file_exists(found.text) ? found : (Path){""};
}

void replay_watch(App *app, const char *path) {
    Replay replay = {0};
    Error error;
    if (!replay_read(&replay, path, &error)) {
        app_complain(app, &error);
        return;
    }
    Path level = find_level(app, &replay, path);
    if (replay.setup.endless) {
        viewer_open(app, (PlaySource){0}, path);
    } else if (level.text[0]) {
        viewer_open(app, (PlaySource){level.text}, path);
    } else {
        error_set(&error, path, 0, "its level, %s, is not here; put it among the custom levels",
                  path_name(replay.setup.level_name));
        app_complain(app, &error);
    }
    replay_free(&replay);
}

static MENU_HANDLER(choose) {
    replay_watch(app, ((FileMenu *)menu)->files.paths[item->tag].text);
}

static const char *assist_mark(const char *path) {
    return text_ends_with(path, ".assisted.replay") ? "{ui.assist}    " : "";
}

static void describe_endless(MenuItem *item, const Replay *replay, const char *path) {
    bool is_daily = starts_with(path_name(path), "daily-");
    unsigned long long seed = replay->setup.seed;
    if (is_daily) {
        SDL_snprintf(item->label, sizeof item->label, tr_format("Daily course, %llu-%02llu-%02llu"),
                     seed / 10000, seed / 100 % 100, seed % 100);
    } else {
        SDL_snprintf(item->label, sizeof item->label, tr_format("Endless, seed %llu"), seed);
    }
    SDL_snprintf(item->value, sizeof item->value, tr_format("%s%lld points    {ui.clock} %s"),
                 assist_mark(path), (long long)replay->result.score,
                 time_text(replay->tick_count).text);
}

static void describe(MenuItem *item, App *app, const Replay *replay, const char *path) {
    if (replay->setup.endless) {
        describe_endless(item, replay, path);
        return;
    }
    int index = campaign_index_of(app, replay, path);
    if (index != NO_LEVEL) {
        SDL_strlcpy(item->label, level_caption(&app->campaign, index).text, sizeof item->label);
    } else {
        SDL_strlcpy(item->label, path_stem(replay->setup.level_name).text, sizeof item->label);
    }
    SDL_snprintf(item->value, sizeof item->value, "%s{ui.skull} %d    {ui.clock} %s",
                 assist_mark(path), replay->result.deaths, time_text(replay->tick_count).text);
}

static void build(Menu *menu, App *app) {
    PathList files = folder_list(((FileMenu *)menu)->folder.text, ".replay");
    file_menu_start(menu, files);
    for (int i = 0; i < files.count; i++) {
        const char *path = files.paths[i].text;
        MenuItem *item = menu_add(menu, path_stem(path).text, choose);
        item->tag = i;
        item->help = path_name(path);
        Replay replay = {0};
        Error unused; // the error is shown if the item is chosen
        if (replay_read(&replay, path, &unused)) {
            describe(item, app, &replay, path);
            replay_free(&replay);
        } else {
            SDL_strlcpy(item->value, tr("Unreadable"), sizeof item->value);
        }
    }
}

static void draw(Menu *menu, App *app) {
    file_menu_draw(
        menu, app, tr("Replays"),
        tr("Your best run of each level is kept here. To watch someone else's, drop it on "
           "this window or put it in the folder below."));
}

static const MenuKind REPLAY_LIST = {MENU_OVER("replays"),
                                     build,
                                     .draw = draw,
                                     .update = file_menu_update,
                                     .closed = file_menu_closed,
                                     .drop = dropped_file_open};

void replay_list_open(App *app) {
    file_menu_open(app, &REPLAY_LIST, PROFILE_REPLAYS);
}
