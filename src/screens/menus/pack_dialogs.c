#include "pack_dialogs.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/screens/menus.h"
#include "screens/widget/dialog.h"

#include <stdio.h>

typedef struct {
    Dialog dialog;
    Path path;
} PackDialog;

PackFolders user_pack_folders(const App *app) {
    const char *user = app->profile.folder.text;
    return (PackFolders){path_join(user, PROFILE_LEVELS), path_join(user, PROFILE_REMOVED)};
}

static Menu *ask(App *app, const char *path, const char *heading, const char *text) {
    PackDialog *question = memory_new(1, sizeof *question);
    question->path = path_of(path);
    return dialog_start(app, &question->dialog, heading, text);
}

static const char *subject_of(const Menu *menu) {
    return ((const PackDialog *)menu)->path.text;
}

static MENU_HANDLER(open_pack) {
    pack_open(app, subject_of(menu), item->tag);
}

static MENU_HANDLER(remove_pack) {
    PackFolders folders = user_pack_folders(app);
    Error error;
    if (pack_uninstall(subject_of(menu), &folders, &error)) {
        app_notice(app, "Moved to %s", folders.removed.text);
    } else {
        app_complain(app, &error);
    }
}

static MENU_HANDLER(ask_to_remove) {
    Menu *question = ask(app, subject_of(menu), tr("Remove this pack?"),
                         tr("Your times and replays are kept, in case you install it again."));
    menu_add(question, tr("Keep it"), NULL);
    menu_add(question, tr("Remove it"), remove_pack);
}

void pack_dialog_open(App *app, const char *path) {
    Pack pack;
    Report report = {0};
    Menu *question = NULL;
    if (pack_read(&pack, path, &report)) {
        MenuText byline = pack.author[0] ? menu_text(tr_format("By %s"), pack.author)
                                         : menu_text("%s", path_name(path));
        question = ask(app, path, tr_content(pack.title), byline.text);
        menu_add(question, tr("Play"), open_pack)->tag = true;
        menu_add(question, tr("Levels"), open_pack);
    } else {
        question =
            ask(app, path, tr_content(pack.title), notice_text(report_first_error(&report)).text);
    }
    menu_add(question, tr("Remove"), ask_to_remove);
    report_free(&report);
    pack_free(&pack);
}

typedef enum { ANSWER_UNASKED, ANSWER_KEEP_BOTH, ANSWER_REPLACE } InstallAnswer;

static void install(App *app, const char *path, InstallAnswer answer);

static MENU_HANDLER(answer_install) {
    install(app, subject_of(menu), item->tag);
}

// Two packs of one id would share their records, so there is no keeping both.
static void ask_to_replace(App *app, const Pack *pack, const InstallPlan *plan) {
    bool has_same_id = plan->situation == INSTALL_SAME_ID;
    char text[512];
    snprintf(
        text, sizeof text,
        has_same_id
            ? tr_format("You have %s, which has the same id. A new version of a pack keeps your "
                        "progress.")
            : tr_format(
                  "You have another %s. If this is a new version of it, replace it to keep your "
                  "progress."),
        path_name(plan->rival.text));
    Menu *question = ask(app, pack->path.text, tr_content(pack->title), text);
    if (!has_same_id) {
        menu_add(question, tr("Keep both"), answer_install)->tag = ANSWER_KEEP_BOTH;
    }
    menu_add(question, tr("Cancel"), NULL);
    menu_add(question, tr("Replace it"), answer_install)->tag = ANSWER_REPLACE;
}

// Returns where the pack now is; or "", if that failed or waits for an answer.
static Path place_pack(App *app, const Pack *pack, InstallAnswer answer, Report *report) {
    PackFolders folders = user_pack_folders(app);
    InstallPlan plan = pack_plan_install(pack, &folders);
    if (plan.situation == INSTALL_PRESENT) {
        app_notice(app, "%s is already installed", tr_content(pack->title));
        return plan.rival;
    }
    bool is_doubtful = plan.situation == INSTALL_SAME_ID || plan.situation == INSTALL_SAME_NAME;
    if (is_doubtful && answer == ANSWER_UNASKED) {
        ask_to_replace(app, pack, &plan);
        return (Path){""};
    }
    bool replaces = plan.situation == INSTALL_UPDATE || (is_doubtful && answer == ANSWER_REPLACE);
    Path place = pack_install(pack, &folders, &plan, replaces, report);
    if (place.text[0]) {
        app_notice(app, replaces ? "Updated %s" : "Installed %s. It is in the Custom menu",
                   tr_content(pack->title));
    }
    return place;
}

static void install(App *app, const char *path, InstallAnswer answer) {
    Pack pack;
    Report report = {0};
    Path place =
        pack_read(&pack, path, &report) ? place_pack(app, &pack, answer, &report) : (Path){""};
    if (report.errors > 0) {
        app_report(app, &report);
    } else if (place.text[0]) {
        pack_open(app, place.text, false);
    }
    report_free(&report);
    pack_free(&pack);
}

void pack_drop(App *app, const char *path) {
    install(app, path, ANSWER_UNASKED);
}
