// Where the hero starts, and that he has somewhere to finish.
#include "builder.h"

static const ThingKind *first_kind_with(Trait trait) {
    int index = 0;
    while (!kind_has(thing_kind(index), trait)) {
        index++;
    }
    return thing_kind(index);
}

static void report_missing(const Builder *builder, Trait trait, char letter) {
    const ThingKind *kind = first_kind_with(trait);
    const Level *level = builder->level;
    for (int i = 0; i < builder->source_count; i++) {
        const Source *source = &builder->sources[i];
        if (!source->kind && text_same_ignoring_case(source->object->name, kind->name)) {
            source_error(builder, source,
                         "the level has no %s: this object only has that name; set its type (or "
                         "class) to \"%s\"",
                         kind->name, kind->name);
            return;
        }
    }
    if (level->is_sketch) {
        report_error(builder->report, AT(level->origin),
                     "the level has no %s; put \"%c\" where it should be", kind->name, letter);
    } else {
        report_error(builder->report, AT(level->origin),
                     "the level has no %s; place an object of type \"%s\" in a row", kind->name,
                     kind->name);
    }
}

static const Source *first_of(const Builder *builder, Trait trait, bool placed_only) {
    for (int i = 0; i < builder->source_count; i++) {
        const Source *source = &builder->sources[i];
        if (kind_has(source->kind, trait) && (!placed_only || source->thing != NO_THING)) {
            return source;
        }
    }
    return NULL;
}

static bool settle_start(Stage *stage) {
    Site site = stage_site(stage, stage->start_row, stage->start);
    Vec feet = vec_sub(stage->start, site.origin);
    bool fits = find_footing(site.terrain, stage->start_row, &feet);
    stage->start = vec_add(feet, site.origin);
    return fits;
}

static void start_in_cell(const Builder *builder) {
    const Level *level = builder->level;
    StageOptions options = builder->options;
    Stage *stage = builder->stage;
    stage->start_row = options.at_row;
    stage->start = vec((double)options.at_column - level->bounds.x + 0.5,
                       (double)level_line(level, 0) - options.at_line);
    Phrase cell = cell_phrase(level, ROW_NAMES[options.at_row], stage->start);
    if (!is_near_level(level, vec(stage->start.x, stage->start.y + 0.5), 0)) {
        report_error(builder->report, level->origin.file, 0,
                     "%s: --at is outside the map; use a column from %d to %d and a line from %d "
                     "to %d",
                     cell.text, level->bounds.x, level_column(level, level->bounds.width - 1),
                     level->bounds.y, level_line(level, 0));
        return;
    }
    // On a slope, he stands halfway up the cell or higher.
    Site site = stage_site(stage, options.at_row, stage->start);
    Vec feet = vec_sub(stage->start, site.origin);
    const CellForm *form = terrain_cell(site.terrain, options.at_row, (int)feet.x, (int)feet.y);
    if (form->polygon_count > 0 && (form->kind == CELL_SOLID || form->kind == CELL_SLICK)) {
        stage->start.y += 0.5;
    }
    if (!settle_start(stage)) {
        report_error(builder->report, level->origin.file, 0,
                     "%s: --at would start him in a wall; choose an empty cell", cell.text);
    }
}

static void start_at_object(const Builder *builder, const Source *source) {
    Stage *stage = builder->stage;
    Thing *thing = &stage->things[source->thing];
    if (!is_near_level(builder->level, vec(thing->at.x, lesser(thing->at.y, 0)), 0)) {
        source_error(builder, source, "the start is outside the map; move it in");
    } else {
        stage->start = thing->at;
        stage->start_row = thing->row;
        stage->starts_left = thing_hints(thing).faces_left;
        if (!settle_start(stage)) {
            source_error(builder, source,
                         "the start is inside a wall; move it so that it stands on the ground");
        }
    }
}

static void start_anywhere(const Builder *builder) {
    Stage *stage = builder->stage;
    if (!find_leftmost_footing(&stage->terrain, ROW_MIDDLE, &stage->start) &&
        builder->level->borrowed && !builder->terrain_in_doubt) {
        report_error(builder->report, builder->level->origin.file, 0,
                     "that layer has no cell to stand on; give --solid another layer");
    }
}

static void check_one_start(const Builder *builder, const Source *first) {
    for (const Source *other = first + 1; other < builder->sources + builder->source_count;
         other++) {
        if (kind_has(other->kind, TRAIT_START) && other->thing != NO_THING) {
            source_error(builder, other, "a second start, after %s; delete one",
                         source_phrase(builder, first).text);
        }
    }
}

void build_start(Builder *builder) {
    StageOptions options = builder->options;
    bool borrowed = builder->level->borrowed;
    const Source *start = borrowed ? NULL : first_of(builder, TRAIT_START, true);
    builder->stage->start_row = ROW_MIDDLE;
    if (options.has_at) {
        start_in_cell(builder);
    } else if (start) {
        start_at_object(builder, start);
    } else if (borrowed || options.open_ends) {
        start_anywhere(builder);
    } else if (!builder->things_in_doubt && !first_of(builder, TRAIT_START, false)) {
        report_missing(builder, TRAIT_START, '@');
    }
    if (start) {
        check_one_start(builder, start);
    }
    bool needs_exit = !options.exit_optional && !options.open_ends && !borrowed;
    if (needs_exit && !builder->things_in_doubt && !first_of(builder, TRAIT_GOAL, false)) {
        report_missing(builder, TRAIT_GOAL, 'E');
    }
}
