#include "launch.h"

#include "rowhopper/screens/menus.h"

static bool open_title(App *app, const Arguments *arguments) {
    (void)arguments;
    Error error;
    bool opened = title_open(app, &error);
    if (!opened) {
        app_complain(app, &error);
    }
    return opened;
}

static Status run(const Arguments *arguments) {
    return launch(arguments, open_title);
}

const Command TITLE_COMMAND = {
    .name = "",
    .operands = "",
    .summary = "open the title screen",
    .options = TAKES_WINDOW,
    .run = run,
};
