#include "places.h"

// The exit that leads on as usual, rather than to a level that it names.
static CutscenePlace exit_place(const Stage *stage) {
    const Thing *found = NULL;
    for (const Thing *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
        if (kind_has(thing->kind, TRAIT_GOAL) && (!found || thing_text(found, "level"))) {
            found = thing;
        }
    }
    return found ? (CutscenePlace){NO_FIGURE, found->at, found->row, true}
                 : (CutscenePlace){NO_FIGURE, stage->start, stage->start_row, true};
}

static CutscenePlace object_foot(const Level *level, const LevelLayer *layer,
                                 const LevelObject *object) {
    Box bounds = box_moved(object_bounds(object), layer->offset);
    return (CutscenePlace){NO_FIGURE, level_to_tiles(level, vec(box_centre(bounds).x, bounds.top)),
                           layer->in_row ? layer->row : ROW_MIDDLE, true};
}

static bool is_typed(Guess *guess, const char *name) {
    guess_offer(guess, name);
    return text_same_ignoring_case(guess->typed, name);
}

bool place_find(const Level *level, const Stage *stage, Guess *guess, CutscenePlace *place) {
    if (is_typed(guess, "start")) {
        *place = (CutscenePlace){NO_FIGURE, stage->start, stage->start_row, true};
        return true;
    }
    if (is_typed(guess, "exit")) {
        *place = exit_place(stage);
        return true;
    }
    for (int i = 0; i < level->layer_count; i++) {
        for (int j = 0; j < level->layers[i].object_count; j++) {
            const LevelObject *object = &level->layers[i].objects[j];
            if (object->name[0] && is_typed(guess, object->name)) {
                *place = object_foot(level, &level->layers[i], object);
                return true;
            }
        }
    }
    return false;
}

bool place_has_footing(const Stage *stage, CutscenePlace place) {
    const Terrain *terrain = stage_painted_terrain(stage);
    int x = (int)floor(clamp(place.at.x, -1, terrain->width)),
        under = (int)floor(clamp(place.at.y - 0.25, -1, terrain->height));
    return terrain_cell(terrain, place.row, x, under)->kind != CELL_EMPTY &&
           terrain_solid_at(terrain, place.row, vec(x + 0.5, under + 1.75)) == CELL_EMPTY;
}
