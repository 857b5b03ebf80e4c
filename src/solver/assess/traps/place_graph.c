#include "place_graph.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/look.h"
#include "solver/search/packed_world.h"

#include <stdlib.h>

// In tiles. Enemies, blocks and checkpoints count only near him, or every one of them would double
// the places in the level.
static const double PATCH_WIDTH = 2, CRATE_GRAIN = 3, NEARBY = 8, BESIDE = 3.5, FAR_BEHIND = 24;

PlaceGraph place_graph_new(const Stage *stage) {
    PlaceGraph graph = {stage};
    for (int i = 0; i < stage->thing_count; i++) {
        const ThingKind *kind = stage->things[i].kind;
        if (kind_has(kind, TRAIT_BARRIER) && !kind_has(kind, TRAIT_VANISHES)) {
            *APPEND(graph.barriers, graph.barrier_count) = i;
        }
    }
    return graph;
}

void place_graph_free(PlaceGraph *graph) {
    for (int i = 0; i < graph->count; i++) {
        free(graph->places[i].world);
        script_free(&graph->places[i].script);
    }
    free(graph->barriers);
    free(graph->places);
    free(graph->edges);
    id_table_free(&graph->ids);
    id_table_free(&graph->edge_ids);
    id_table_free(&graph->leads);
}

bool hero_is_placed(const Hero *hero) {
    return hero->grounded && hero->timers[TIMER_HOP] == 0 && hero->state != STATE_DASH;
}

uint64_t patch_key(const Hero *hero) {
    uint64_t key = key_with(key_with(0, hero->row), (int64_t)floor(hero->at.x / PATCH_WIDTH));
    return key_with(key, lround(hero->at.y));
}

static uint64_t signals_key(const PlaceGraph *graph, const World *world) {
    uint64_t key = 0;
    for (int i = 0; i < graph->stage->signal_count; i++) {
        key = key_with(key, signal_is_on(&world->things, i));
    }
    for (int i = 0; i < graph->barrier_count; i++) {
        key = key_with(key, thing_look(graph->stage, world, graph->barriers[i]).solid);
    }
    return key;
}

// A crate against a wall can go no further, which one a little way from it still can.
static uint64_t crates_key(const Stage *stage, const World *world, double reach) {
    uint64_t sum = 0;
    for (int i = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        const Thing *thing = &stage->things[actor->thing];
        if (kind_has(thing->kind, TRAIT_PUSHABLE) && actor->busy && !actor->hidden &&
            distance_between(actor->at, world->heroes[0].at) < reach) {
            Vec moved = vec_sub(actor->at, thing->at);
            int64_t place[] = {lround(moved.x / CRATE_GRAIN), lround(moved.y),
                               crate_is_against_wall(stage, actor)};
            uint64_t key = key_with(key_with(key_with(actor->thing, place[0]), place[1]), place[2]);
            sum += place[0] || place[1] || place[2] ? key : 0;
        }
    }
    return sum;
}

bool is_ground_set_off(const Stage *stage, const World *world, const Actor *actor) {
    const Thing *thing = &stage->things[actor->thing];
    Box near = box_grown(box_standing(actor->at, thing->size), NEARBY, NEARBY);
    return actor->busy && !actor->serial && kind_has(thing->kind, TRAIT_FOOTING | TRAIT_TERRAIN) &&
           box_overlaps(near, box_spanning(world->heroes[0].at, world->heroes[0].at));
}

static uint64_t nearby_key(const Stage *stage, const World *world) {
    Vec at = world->heroes[0].at;
    Box near = box_grown(box_spanning(at, at), NEARBY, NEARBY);
    uint64_t key = 0;
    for (int i = 0; i < stage->thing_count; i++) {
        const Thing *thing = &stage->things[i];
        if (world->things.used[i / 64] == 0) {
            i |= 63;
        } else if (things_used(&world->things, i) && kind_has(thing->kind, TRAIT_MATTERS) &&
                   !kind_has(thing->kind, TRAIT_PRIZE) && box_overlaps(thing->range, near)) {
            key = key_with(key, i);
        }
    }
    // Ground that he has set off may not be there for long, or gone for long.
    for (int i = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        if (is_ground_set_off(stage, world, actor) &&
            (!actor->solid || vec_length(actor->velocity) > 0)) {
            key += key_with(actor->thing, actor->solid);
        }
    }
    bool has_checkpoint = distance_between(world->respawn_at, at) < NEARBY / 2;
    return key_with(key, has_checkpoint ? lround(world->respawn_at.x) : -1);
}

static PlaceKey key_within(const PlaceGraph *graph, const World *world, double crate_reach) {
    PlaceKey key = {.patch = patch_key(&world->heroes[0]), .signals = signals_key(graph, world)};
    key.level = key_with(key.signals, (int64_t)crates_key(graph->stage, world, crate_reach));
    key.whole =
        key_with(key_with(key.patch, (int64_t)key.level), (int64_t)nearby_key(graph->stage, world));
    return key;
}

PlaceKey place_key(const PlaceGraph *graph, const World *world) {
    return key_within(graph, world, INFINITY);
}

uint64_t place_key_near(const PlaceGraph *graph, const World *world) {
    return key_within(graph, world, FAR_BEHIND).whole;
}

static void note_crates(const Stage *stage, const World *world, Place *place) {
    for (int i = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        if (kind_has(stage->things[actor->thing].kind, TRAIT_PUSHABLE) && !actor->hidden &&
            actor->depth == place->spot.row &&
            distance_between(actor->at, place->spot.at) < BESIDE) {
            place->has_crate = true;
            place->has_stack |= actor->support >= 0 && actor->support < stage->thing_count &&
                                kind_has(stage->things[actor->support].kind, TRAIT_PUSHABLE);
        }
    }
}

Place place_of(const PlaceGraph *graph, const Guide *guide, const World *world, int parent,
               Script script) {
    Place place = {place_key(graph, world),
                   hero_spot(world),
                   .parent = parent,
                   .script = script,
                   .section = guide_section_at(guide, world),
                   .checkpoint = world->things.checkpoint,
                   .first_in = NO_ID,
                   .first_out = NO_ID};
    if (parent != NO_ID) {
        const Place *before = &graph->places[parent];
        place.changes = before->changes + (place.key.level != before->key.level);
        place.section = greater(place.section, before->section);
    }
    if (id_table_get(&graph->ids, place.key.whole) == NO_ID) {
        note_crates(graph->stage, world, &place);
        place.world = memory_new(world_packed_size(graph->stage, world), 1);
        world_pack(graph->stage, world, place.world);
    }
    return place;
}

unsigned place_graph_leads(const PlaceGraph *graph, uint64_t key) {
    int leads = id_table_get(&graph->leads, key);
    return leads == NO_ID ? 0 : leads;
}

void place_graph_mark(PlaceGraph *graph, uint64_t key, unsigned leads) {
    id_table_put(&graph->leads, key, (int)(place_graph_leads(graph, key) | leads));
    PlaceList waiting = {0};
    int first = id_table_get(&graph->ids, key);
    if (first != NO_ID && leads & ~graph->places[first].leads) {
        graph->places[first].leads |= leads;
        *APPEND(waiting.ids, waiting.count) = first;
    }
    for (int i = 0; i < waiting.count; i++) {
        const Place *place = &graph->places[waiting.ids[i]];
        id_table_put(&graph->leads, place->key.whole, (int)place->leads);
        for (int edge = place->first_in; edge != NO_ID; edge = graph->edges[edge].next_in) {
            Place *before = &graph->places[graph->edges[edge].from];
            if (leads & ~before->leads) {
                before->leads |= leads;
                *APPEND(waiting.ids, waiting.count) = graph->edges[edge].from;
            }
        }
    }
    free(waiting.ids);
}

void place_graph_link(PlaceGraph *graph, int from, int to) {
    uint64_t key = (uint64_t)from << 32 | (uint64_t)to;
    if (from == to || id_table_get(&graph->edge_ids, key) != NO_ID) {
        return;
    }
    Place *source = &graph->places[from], *target = &graph->places[to];
    id_table_put(&graph->edge_ids, key, graph->edge_count);
    *APPEND(graph->edges, graph->edge_count) =
        (PlaceEdge){from, to, target->first_in, source->first_out};
    source->first_out = target->first_in = graph->edge_count - 1;
    place_graph_mark(graph, source->key.whole, target->leads);
}

int place_graph_add(PlaceGraph *graph, Place place) {
    int id = id_table_get(&graph->ids, place.key.whole);
    if (id == NO_ID) {
        id = graph->count;
        place.leads = place_graph_leads(graph, place.key.whole);
        id_table_put(&graph->ids, place.key.whole, id);
        *APPEND(graph->places, graph->count) = place;
    } else {
        free(place.world);
        script_free(&place.script);
    }
    if (place.parent != NO_ID) {
        place_graph_link(graph, place.parent, id);
    }
    return id;
}

World place_world(const PlaceGraph *graph, int id) {
    World world = {0};
    world_unpack(graph->stage, graph->places[id].world, &world);
    return world;
}

Script place_script(const PlaceGraph *graph, int id) {
    PlaceList path = {0};
    for (; id != NO_ID; id = graph->places[id].parent) {
        *APPEND(path.ids, path.count) = id;
    }
    Script script = {0};
    for (int i = path.count - 1; i >= 0; i--) {
        const Script *part = &graph->places[path.ids[i]].script;
        script_add_part(&script, part, 0, part->ticks);
    }
    free(path.ids);
    return script;
}

// Sets `is_found` for each place that it lists.
static PlaceList flood(const PlaceGraph *graph, int id, bool forwards, bool *is_found) {
    PlaceList list = {0};
    *APPEND(list.ids, list.count) = id;
    is_found[id] = true;
    for (int i = 0; i < list.count; i++) {
        const Place *place = &graph->places[list.ids[i]];
        for (int at = forwards ? place->first_out : place->first_in; at != NO_ID;) {
            PlaceEdge edge = graph->edges[at];
            int other = forwards ? edge.to : edge.from;
            if (!is_found[other]) {
                is_found[other] = true;
                *APPEND(list.ids, list.count) = other;
            }
            at = forwards ? edge.next_out : edge.next_in;
        }
    }
    return list;
}

PlaceList places_after(const PlaceGraph *graph, int id) {
    bool *is_found = memory_new(graph->count, sizeof *is_found);
    PlaceList list = flood(graph, id, true, is_found);
    free(is_found);
    return list;
}

int place_at_bottom(const PlaceGraph *graph, int id) {
    bool *leads_back = memory_new(graph->count, sizeof *leads_back);
    free(flood(graph, id, false, leads_back).ids);
    PlaceList after = places_after(graph, id);
    int first = id, lower = NO_ID;
    for (int i = 0; i < after.count && lower == NO_ID; i++) {
        int other = after.ids[i];
        if (leads_back[other]) {
            first = other < first ? other : first;
        } else if (graph->places[other].visits > 0) {
            lower = other;
        }
    }
    free(leads_back);
    free(after.ids);
    return lower == NO_ID ? first : place_at_bottom(graph, lower);
}
