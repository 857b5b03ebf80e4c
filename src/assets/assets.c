#include "rowhopper/assets/assets.h"

#include "rowhopper/base/memory.h"
#include "sprite_load.h"

#include <SDL_surface.h>
#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    CacheKey key;
    Sprite *sprite;
    const ManifestSection *unloaded; // of a lazy sprite, until it is first asked for
} SpriteName;

struct Assets {
    Manifest manifest;
    Sprite *sprites;
    int sprite_count;
    SpriteName *names; // a hash table, since each frame asks for dozens of sprites
    int name_count;
    Error *fault; // of the last lazy sprite that did not load; its message is empty once taken
    Font font;
    Theme *themes; // a place for each section of the manifest; most are never used
};

// The name's place in the table, or the free one where it would go.
static SpriteName *place_of(const Assets *assets, const char *name) {
    CacheKey key = cache_key_named(name);
    for (CacheKey at = key;; at++) {
        SpriteName *place = &assets->names[at % assets->name_count];
        if (!place->sprite || place->key == key) {
            return place;
        }
    }
}

// A level shows few of the game's things. Its own art is read at once, so that a mistake is named.
// The font is measured at once, so it cannot wait.
static bool is_lazy(const Manifest *manifest, const ManifestSection *section) {
    const char *lazy = manifest_text(section, "lazy");
    if (!lazy) {
        return section->file == manifest->file && strstr(section->name, "thing.") == section->name;
    }
    return text_same_ignoring_case(lazy, "yes") && strcmp(section->name, "ui.font") != 0;
}

static bool load_sprites(Assets *assets, Error *error) {
    const Manifest *manifest = &assets->manifest;
    if (!manifest_find(manifest, "sprite", "ui.font")) {
        return error_set(error, manifest->file, 0,
                         "there is no [sprite ui.font]; restore the game's own manifest");
    }
    assets->sprites = memory_new((size_t)manifest->section_count, sizeof(Sprite));
    assets->name_count = 2 * manifest->section_count + 1;
    assets->names = memory_new((size_t)assets->name_count, sizeof(SpriteName));
    for (int i = 0; i < manifest->section_count; i++) {
        const ManifestSection *section = &manifest->sections[i];
        if (strcmp(section->kind, "sprite") != 0) {
            continue;
        }
        Sprite *sprite = &assets->sprites[assets->sprite_count++];
        bool waits = is_lazy(manifest, section);
        *place_of(assets, section->name) =
            (SpriteName){cache_key_named(section->name), sprite, waits ? section : NULL};
        if (!waits && !sprite_load(sprite, section, error)) {
            return false;
        }
    }
    return true;
}

Assets *assets_load(const char *manifest_file, Error *error) {
    return assets_load_with(manifest_file, NULL, error);
}

Assets *assets_load_with(const char *manifest_file, const char *own_file, Error *error) {
    Assets *assets = memory_new(1, sizeof *assets);
    assets->fault = memory_new(1, sizeof(Error));
    if (!manifest_read(&assets->manifest, manifest_file, error) ||
        (own_file && !manifest_overlay(&assets->manifest, own_file, error)) ||
        !load_sprites(assets, error)) {
        assets_free(assets);
        return NULL;
    }
    assets->themes = memory_new((size_t)assets->manifest.section_count, sizeof(Theme));
    font_measure(&assets->font, assets_sprite(assets, "ui.font")->image);
    return assets;
}

static void free_unused_themes(Assets *assets) {
    for (int i = 0; assets->themes && i < assets->manifest.section_count; i++) {
        if (assets->themes[i].users == 0) {
            theme_free(&assets->themes[i]);
        }
    }
}

void assets_free(Assets *assets) {
    if (!assets) {
        return;
    }
    for (int i = 0; i < assets->sprite_count; i++) {
        sprite_free(&assets->sprites[i]);
    }
    free_unused_themes(assets);
    free(assets->themes);
    free(assets->sprites);
    free(assets->names);
    free(assets->fault);
    manifest_free(&assets->manifest);
    free(assets);
}

const Sprite *assets_sprite(const Assets *assets, const char *name) {
    SpriteName *place = place_of(assets, name);
    if (place->unloaded && !sprite_load(place->sprite, place->unloaded, assets->fault)) {
        sprite_free(place->sprite);
        *place->sprite = (Sprite){0};
    }
    place->unloaded = NULL;
    return place->sprite && place->sprite->image ? place->sprite : NULL;
}

bool assets_take_fault(Assets *assets, Error *error) {
    bool has_fault = assets->fault->message[0];
    if (has_fault) {
        *error = *assets->fault;
        assets->fault->message[0] = '\0';
    }
    return has_fault;
}

const Manifest *assets_manifest(const Assets *assets) {
    return &assets->manifest;
}

const Font *assets_font(const Assets *assets) {
    return &assets->font;
}

SDL_Surface *assets_icon(const Assets *assets) {
    const Sprite *icon = assets_sprite(assets, "ui.icon");
    return icon ? SDL_ConvertSurfaceFormat(icon->image->surface, SDL_PIXELFORMAT_ARGB8888, 0)
                : NULL;
}

static const ManifestSection *theme_section(const Manifest *manifest, const char *name) {
    const ManifestSection *section = name ? manifest_find(manifest, "theme", name) : NULL;
    for (int i = 0; !section && i < manifest->section_count; i++) {
        if (strcmp(manifest->sections[i].kind, "theme") == 0) {
            section = &manifest->sections[i];
        }
    }
    return section;
}

const Theme *assets_borrow_theme(Assets *assets, const char *name, Error *error) {
    const ManifestSection *section = theme_section(&assets->manifest, name);
    if (!section) {
        error_set(error, assets->manifest.file, 0,
                  "there is no [theme NAME]; restore the game's own manifest");
        return NULL;
    }
    Theme *theme = &assets->themes[section - assets->manifest.sections];
    if (!theme->section) {
        free_unused_themes(assets);
        const char *air = manifest_text(section, "air");
        if (!theme_load(theme, &assets->manifest, section, air ? assets_sprite(assets, air) : NULL,
                        error)) {
            theme_free(theme);
            return NULL;
        }
    }
    theme->users++;
    return theme;
}

void assets_return_theme(Assets *assets, const Theme *theme) {
    if (theme) {
        assert(theme->users > 0 && "return a theme once for each borrow");
        assets->themes[theme - assets->themes].users--;
    }
}
