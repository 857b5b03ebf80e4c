#include "launch.h"

#include "load.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/standard_paths.h"

#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { LEAST_SIDE = 64, GREATEST_SIDE = 16384 };

static bool parse_size(const char *text, SDL_Point *size) {
    char *end = NULL;
    long width = strtol(text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    *size = (SDL_Point){(int)width, (int)height};
    return !*end && width >= LEAST_SIDE && width <= GREATEST_SIDE && height >= LEAST_SIDE &&
           height <= GREATEST_SIDE;
}

// Found out now, rather than after a good run.
static bool can_record_to(const char *path, Error *error) {
    bool is_folder = file_exists(path_join(path, ".").text);
    bool writable = access(path, W_OK) == 0 || access(path_folder(path).text, W_OK) == 0;
    return (path[0] && writable && !is_folder) ||
           error_set(error, path, 0,
                     "cannot record here; name a file in a folder that is writable");
}

static Status check_record(const Arguments *arguments) {
    const char *record = option_value(arguments, OPTION_RECORD);
    if (record && option_value(arguments, OPTION_REPLAY)) {
        return fail_usage(arguments->command, "--record and --replay do not go together; give one");
    }
    Error error;
    return !record || can_record_to(record, &error) ? STATUS_OK : fail_with(&error);
}

static void print_finding(const Error *finding) {
    fail_with(finding);
}

static int date_today(void) {
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    return (local->tm_year + 1900) * 10000 + (local->tm_mon + 1) * 100 + local->tm_mday;
}

static Status run(App *app, const Arguments *arguments, FirstScreen *open_first_screen,
                  SDL_Point size) {
    Error error;
    if (!open_first_screen(app, arguments)) {
        return STATUS_BAD_INPUT;
    }
    if (!app_open_window(app, size, &error)) {
        return fail_with(&error);
    }
    app_run(app);
    return app->failed ? STATUS_BAD_INPUT : STATUS_OK;
}

Status launch(const Arguments *arguments, FirstScreen *open_first_screen) {
    SDL_Point size = {0};
    const char *size_text = option_value(arguments, OPTION_SIZE);
    if (size_text && !parse_size(size_text, &size)) {
        return fail_usage(
            arguments->command,
            "--size \"%s\" is not a size; give WxH, each from %d to %d, as in 1280x720", size_text,
            LEAST_SIDE, GREATEST_SIDE);
    }
    const char *user_dir = option_value(arguments, OPTION_USER_DIR);
    if (user_dir && !user_dir[0]) {
        return fail_usage(arguments->command, "--user-dir is empty; name a folder");
    }
    Tuning tuning;
    Path tuning_file;
    Status status = check_record(arguments);
    if (status == STATUS_OK) {
        status = load_tuning(arguments, &tuning, &tuning_file);
    }
    if (status != STATUS_OK) {
        return status;
    }
    Path user_folder = user_dir ? path_of(user_dir) : paths_user();
    AppDef def = {.user_folder = user_folder.text,
                  .tuning = &tuning,
                  .tuning_file = tuning_file.text,
                  .log = print_finding,
                  .seed = (uint64_t)time(NULL) << 32 ^ SDL_GetPerformanceCounter(),
                  .today = date_today};
    Error error;
    App *app = app_open(&def, &error);
    if (!app) {
        return fail_with(&error);
    }
    status = run(app, arguments, open_first_screen, size);
    app_close(app);
    return status;
}
