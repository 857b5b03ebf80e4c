// The game's pictures, by their names in the manifest. Sprites load at once, unless they are lazy:
// those load on demand, as themes do.
#pragma once

#include "rowhopper/assets/font.h"
#include "rowhopper/assets/theme.h"

typedef struct Assets Assets;

// NULL, with the missing or damaged asset named, on failure. The shipped manifest is
// paths_shipped("data/manifest.ini").
Assets *assets_load(const char *manifest_file, Error *error);
// The same with a level's own manifest laid over it, unless `own_file` is NULL.
Assets *assets_load_with(const char *manifest_file, const char *own_file, Error *error);
// Free every View and Backdrop first.
void assets_free(Assets *assets);

// NULL if there is none. Quick enough to ask every frame.
const Sprite *assets_sprite(const Assets *assets, const char *name);
// A lazy sprite that is missing or damaged is NULL too, and this then names it once.
bool assets_take_fault(Assets *assets, Error *error);
const Manifest *assets_manifest(const Assets *assets);
const Font *assets_font(const Assets *assets);

// NULL or an unknown name gives the manifest's first theme. One that has been given back stays in
// memory only until another has to be loaded.
const Theme *assets_borrow_theme(Assets *assets, const char *name, Error *error);
void assets_return_theme(Assets *assets, const Theme *theme);

// The sprite "ui.icon", for SDL_SetWindowIcon; the caller frees it. NULL if there is none.
struct SDL_Surface *assets_icon(const Assets *assets);
