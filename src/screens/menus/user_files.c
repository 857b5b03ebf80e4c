#include "user_files.h"

#include "pack_dialogs.h"
#include "rowhopper/base/memory.h"

#include <stdlib.h>

static const Rect PANEL = {CENTRE_X - 220, 36, 440, 288};

void file_menu_open(App *app, const MenuKind *kind, const char *folder_name) {
    FileMenu *list = memory_new(1, sizeof *list);
    list->folder = path_join(app->profile.folder.text, folder_name);
    list->menu.selected = 1;
    Error unused; // a folder that cannot be made is only an empty one
    folder_make(list->folder.text, &unused);
    menu_open(app, &list->menu, kind);
}

static MENU_HANDLER(show_folder) {
    const char *folder = ((FileMenu *)menu)->folder.text;
    // A relative path could be taken for an option or a web address.
    Path place = path_of(path_is_absolute(folder) ? "" : "./");
    SDL_strlcat(place.text, folder, sizeof place.text);
    if (SDL_OpenURL(place.text) != 0) {
        app_notice(app, "No file manager would open %s", folder);
    }
}

void file_menu_start(Menu *menu, PathList files) {
    FileMenu *list = (FileMenu *)menu;
    free(list->files.paths);
    free(list->notes);
    list->files = files;
    list->notes = memory_new((size_t)files.count, sizeof *list->notes);
    list->stamp = file_stamp(list->folder.text);
    menu->area = (Rect){PANEL.x + 20, PANEL.y + 24, PANEL.width - 40, 12 * MENU_LINE + 10};
    menu_add(menu, tr("Open the folder..."), show_folder)->help = list->folder.text;
}

void file_menu_draw(Menu *menu, App *app, const char *heading, const char *advice) {
    FileMenu *list = (FileMenu *)menu;
    draw_titled_panel(menu, app, PANEL, heading);
    if (list->files.count == 0) {
        draw_fox(app, "hero.idle", CENTRE_X + 6, PANEL.y + 138, (SpriteStyle){.scale = 2});
        draw_paragraph(app, advice, (Rect){PANEL.x + 50, PANEL.y + 150, PANEL.width - 100, 56},
                       COLOUR_TEXT);
        draw_paragraph(app, menu_text("%s", list->folder.text).text,
                       (Rect){PANEL.x + 30, PANEL.y + 214, PANEL.width - 60, 40}, COLOUR_QUIET);
    }
}

void file_menu_update(Menu *menu, App *app, double seconds) {
    (void)seconds;
    FileMenu *list = (FileMenu *)menu;
    if (file_stamp(list->folder.text) != list->stamp) {
        menu_rebuild(menu, app);
    }
}

void file_menu_closed(Menu *menu) {
    free(((FileMenu *)menu)->files.paths);
    free(((FileMenu *)menu)->notes);
}

void dropped_file_open(App *app, const char *path) {
    if (text_ends_with(path, ".replay")) {
        replay_watch(app, path);
    } else if (path_is_pack(path)) {
        pack_drop(app, path);
    } else {
        play_open(app, &(PlayDef){.source.level = path});
    }
}
