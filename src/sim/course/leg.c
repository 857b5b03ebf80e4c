#include "leg.h"

#include "rowhopper/sim/tick.h"

// A leg's clock starts when he is this far off, which is out of sight.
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

void leg_begin(Leg *leg, Deal deal) {
    leg->chunk = deal.chunk;
    leg->speed = deal.speed;
    world_init(&leg->world, &deal.chunk->stage);
    leg->before = leg->world;
}

int leg_width(const Leg *leg) {
    return leg->chunk->stage.terrain.width;
}

void leg_idle(Leg *leg, const Tuning *tuning, Physics *physics, double origin, Events *events) {
    Events own;
    world_step_things(&leg->chunk->stage, tuning, physics, &leg->world, &own);
    for (int i = 0; i < own.count; i++) {
        own.items[i].at.x += origin;
        events_add(events, own.items[i]);
    }
}

// The things see a stand-in who runs down the middle row at an even pace, so that nothing that the
// player does before the seam can change what he finds after it.
void leg_approach(Leg *leg, const Tuning *tuning, Physics *physics, double tiles, Events *events) {
    double stride = leg->speed * TICK_SECONDS;
    int at_seam = LEAD_TILES * TICKS_PER_SECOND / leg->speed;
    while (leg->world.tick < at_seam - ceil(tiles / stride)) {
        Vec feet = vec((leg->world.tick - at_seam) * stride, CHUNK_FLOOR);
        leg->world.hero = hero_placed(feet, ROW_MIDDLE);
        leg_idle(leg, tuning, physics, 0, events);
    }
}

World course_entry(Deal deal, const Tuning *tuning, Row row) {
    Leg leg;
    leg_begin(&leg, deal);
    Physics *physics = world_physics_new(&deal.chunk->stage);
    leg_approach(&leg, tuning, physics, 0, &(Events){0});
    physics_free(physics);
    leg.world.hero = hero_placed(vec(0, CHUNK_FLOOR), row);
    leg.world.hero.velocity.x = deal.speed;
    return leg.world;
}
