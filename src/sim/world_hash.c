// Replays store this hash. It covers what a run shows, by name, and none of the bookkeeping behind
// it, so a move, timer or kind that a run does not use adds nothing. Bookkeeping that differs shows
// on a later tick.
#include "rowhopper/base/hash.h"
#include "rowhopper/sim/world.h"
#include "things/things.h"

static uint64_t hash_hero(uint64_t hash, const Hero *hero) {
    hash = hash_double(hash_vec(hash_vec(hash, hero->at), hero_velocity(hero)), hero->depth);
    uint64_t rest =
        hash_term("facing", hero->facing, 1) + hash_term("low", hero->low, 0) +
        hash_term("grounded", hero->grounded, 0) + hash_term("dashes", hero->dashes_used, 0) +
        hash_term("stamina", hero->stamina_used, 0) + hash_term("buttons", hero->held.buttons, 0) +
        hash_term("tilt", hero->held.tilt, 0);
    return hash_int(hash_text(hash, STATE_NAMES[hero->state]), (int64_t)rest);
}

uint64_t world_hash(const World *world) {
    uint64_t hash = hash_vec(hash_int(HASH_START, world->tick), world->respawn_at);
    hash = hash_int(hash_byte(hash_byte(hash, world->respawn_row), world->finished), world->deaths);
    FOR_HEROES(const Hero *, hero, world) {
        hash = hash_hero(hash, hero);
    }
    return things_hash(hash, &world->things);
}
