#include "user_files.h"

#include "rowhopper/screens/viewer.h"

#include <stdlib.h>
#include <string.h>

static bool is_named(const char *path, const Replay *replay) {
    return strcmp(path_stem(path).text, path_stem(replay->setup.level_name).text) == 0;
}

static int campaign_index_of(const App *app, const Replay *replay, const char *replay_path) {
    LevelId custom = level_id_custom(replay->setup.level_name);
    bool is_custom = strncmp(path_name(replay_path), custom.text, strlen(custom.text)) == 0;
    for (int i = 0; i < app->campaign.count && !is_custom; i++) {
        if (is_named(app->campaign.levels[i].path.text, replay)) {
            return i;
        }
    }
    return NO_LEVEL;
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

// Looks where its record says, then among the campaign's levels, the user's, and those beside the
// replay. "" if it is nowhere.
static Path find_level(const App *app, const Replay *replay, const char *replay_path) {
    Path recorded = recorded_level(&app->profile, replay_path);
    if (file_exists(recorded.text)) {
        return recorded;
    }
    int index = campaign_index_of(app, replay, replay_path);
    if (index != NO_LEVEL) {
        return app->campaign.levels[index].path;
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
    bool is_daily = strncmp(path_name(path), "daily-", strlen("daily-")) == 0;
    unsigned long long seed = replay->setup.seed;
    if (is_daily) {
        SDL_snprintf(item->label, sizeof item->label, "Daily course, %llu-%02llu-%02llu",
                     seed / 10000, seed / 100 % 100, seed % 100);
    } else {
        SDL_snprintf(item->label, sizeof item->label, "Endless, seed %llu", seed);
    }
    SDL_snprintf(item->value, sizeof item->value, "%s%lld points    {ui.clock} %s",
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
        const CampaignLevel *level = &app->campaign.levels[index];
        SDL_snprintf(item->label, sizeof item->label, "%d-%d  %s", level->world, level->number,
                     campaign_summary(&app->campaign, index)->title);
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
            SDL_strlcpy(item->value, "Unreadable", sizeof item->value);
        }
    }
}

static void draw(Menu *menu, App *app) {
    file_menu_draw(menu, app, "Replays",
                   "Your best run of each level is kept here. To watch someone else's, drop it on "
                   "this window or put it in the folder below.");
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
