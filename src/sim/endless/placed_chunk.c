#include "rowhopper/sim/placed_chunk.h"

#include "rowhopper/sim/tick.h"

// A chunk's clock starts when the hero is this far off, which is out of sight.
enum { LEAD_TILES = CHUNK_LEAST_WIDTH };
static const double STALLED_SPEED = 1;

Tuning course_tuning(const Tuning *tuning, int speed) {
    Tuning paced = *tuning;
    paced.run.automatic = 1;
    paced.run.limit = paced.slide.speed = paced.slide.crawl_speed = speed;
    for (Ability ability = 0; ability < ABILITY_COUNT; ability++) {
        paced.allow[ability] = abilities_have(COURSE_ABILITIES, ability);
    }
    return paced;
}

bool course_blocks(const Hero *hero) {
    return hero->pushing || hero->velocity.x < STALLED_SPEED;
}

void placed_chunk_begin(PlacedChunk *placed, ChunkPick pick) {
    placed->chunk = pick.chunk;
    placed->speed = pick.speed;
    world_init(&placed->world, &pick.chunk->stage);
    placed->before = placed->world;
}

int placed_chunk_width(const PlacedChunk *placed) {
    return placed->chunk->stage.terrain.width;
}

void placed_chunk_idle(PlacedChunk *placed, const Tuning *tuning, Physics *physics, double origin,
                       Events *events) {
    Events own;
    world_step_things(&placed->chunk->stage, tuning, physics, &placed->world, &own);
    for (int i = 0; i < own.count; i++) {
        own.items[i].at.x += origin;
        events_add(events, own.items[i]);
    }
}

// The things see a stand-in who runs down the middle row at an even pace, so that nothing that the
// player does before the seam can change what he finds after it.
void placed_chunk_approach(PlacedChunk *placed, const Tuning *tuning, Physics *physics,
                           double tiles, Events *events) {
    double stride = placed->speed * TICK_SECONDS;
    int at_seam = LEAD_TILES * TICKS_PER_SECOND / placed->speed;
    while (placed->world.tick < at_seam - ceil(tiles / stride)) {
        Vec feet = vec((placed->world.tick - at_seam) * stride, CHUNK_FLOOR);
        placed->world.heroes[0] = hero_placed(feet, ROW_MIDDLE);
        placed_chunk_idle(placed, tuning, physics, 0, events);
    }
}

World course_entry(ChunkPick pick, const Tuning *tuning, Row row) {
    PlacedChunk placed;
    placed_chunk_begin(&placed, pick);
    Physics *physics = world_physics_new(&pick.chunk->stage);
    placed_chunk_approach(&placed, tuning, physics, 0, &(Events){0});
    physics_free(physics);
    placed.world.heroes[0] = hero_placed(vec(0, CHUNK_FLOOR), row);
    placed.world.heroes[0].velocity.x = pick.speed;
    return placed.world;
}
