// The places that he has been seen to reach, and which leads to which. A place is a patch of floor
// and a state of the level. The first World to get there stands for all that come after, so the
// graph may show a way out that some of them lack; but each place is one that he can really reach.
#pragma once

#include "solver/assess/guide.h"

// What he can get to from a place.
enum { LEADS_TO_DEATH = 1, LEADS_TO_EXIT = 2, LEADS_OUT = LEADS_TO_DEATH | LEADS_TO_EXIT };

typedef struct {
    uint64_t whole;
    uint64_t patch;   // of floor
    uint64_t signals; // and doors
    uint64_t level;   // those, and the crates
} PlaceKey;

typedef struct {
    PlaceKey key;
    LevelSpot spot;
    void *world;   // packed
    int parent;    // or NO_ID
    Script script; // from the parent
    int changes;   // to the level, since he left the guide
    int section;   // the furthest of the guide's that he has been in
    int checkpoint;
    bool has_crate, has_stack; // beside him, in his row
    int first_in, first_out;   // edges
    int visits;                // times that it has been explored from
    unsigned leads;
    bool resists;    // a quick search found no way out of it, or of a place that leads to it
    bool is_settled; // it is in a trap that has been reported, or has been given up on
} Place;

typedef struct {
    int from, to;
    int next_in, next_out;
} PlaceEdge;

typedef struct {
    const Stage *stage;
    int *barriers; // the things that signals open
    int barrier_count;
    Place *places;
    int count;
    PlaceEdge *edges;
    int edge_count;
    IdTable ids, edge_ids;
    IdTable leads; // by key; it also has those that only a search has passed through
} PlaceGraph;

PlaceGraph place_graph_new(const Stage *stage);
void place_graph_free(PlaceGraph *graph);

uint64_t patch_key(const Hero *hero);
PlaceKey place_key(const PlaceGraph *graph, const World *world);
// The whole key, as it would be if the crates that he has left far behind were at their homes.
uint64_t place_key_near(const PlaceGraph *graph, const World *world);
// Whether it is near him, and crumbles or travels because of something that he did.
bool is_ground_set_off(const Stage *stage, const World *world, const Actor *actor);
// Whether he is at a place, rather than on his way between two.
bool hero_is_placed(const Hero *hero);

// A place that is ready to be added. It takes the script over.
Place place_of(const PlaceGraph *graph, const Guide *guide, const World *world, int parent,
               Script script);
// Adds an edge from its parent, and the place itself if it is new; otherwise frees it. Returns its
// id.
int place_graph_add(PlaceGraph *graph, Place place);
void place_graph_link(PlaceGraph *graph, int from, int to);
// Notes that for the key, and for every place that leads to it.
void place_graph_mark(PlaceGraph *graph, uint64_t key, unsigned leads);
unsigned place_graph_leads(const PlaceGraph *graph, uint64_t key);

World place_world(const PlaceGraph *graph, int id);
// From the start of the level.
Script place_script(const PlaceGraph *graph, int id);

typedef struct {
    int *ids; // the caller frees them
    int count;
} PlaceList;

// The place, and all that it leads to.
PlaceList places_after(const PlaceGraph *graph, int id);
// The first place found of a group that he ends up in from there, and can then only go round in.
int place_at_bottom(const PlaceGraph *graph, int id);
