// How the Magpie looks: the bird, the cues to her row, her cutlery and the mirror.
#include "mirror_magpie.h"

#include "rowhopper/base/memory.h"

typedef struct {
    const char *sprite, *rim;
    int frames, frame_ticks;
} Animation;

#define ANIMATION(name, frames, frame_ticks)                                                       \
    { "magpie." name, "magpie." name ".rim", frames, frame_ticks }

static const Animation HOVER = ANIMATION("hover", 8, 7), LAUGH = ANIMATION("laugh", 4, 8),
                       REAR = ANIMATION("rear", 4, 6), DIVE = ANIMATION("dive", 4, 5),
                       REEL = ANIMATION("reel", 4, 7);

// The eight ways that a thing can point as it spins.
static const Vec SPIN[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
static const Vec CHEST = {0, 2};

typedef struct {
    const Thing *thing;
    const Actor *actor;
    const Hero *hero;
    BossFigure *figure;
    int tick;
} MagpieDrawing;

// Steps evenly but unpredictably through 0 to 1.
static double scattered(int index) {
    return fmod(0.618 * index + 0.3, 1);
}

static Vec spun(int step) {
    return SPIN[step % COUNT_OF(SPIN)];
}

static void add_on_her(const MagpieDrawing *drawing, BossPart part) {
    const Actor *actor = drawing->actor;
    part.depth = actor->depth;
    part.flags |= PART_CARRIED | PART_UNDIMMED | (actor->facing < 0 ? PART_FLIPPED : 0);
    figure_add(drawing->figure, part);
}

static const Animation *animation_of(const Actor *actor) {
    const int throw_ticks = 24;
    const Magpie *own = OWN_STATE(const Magpie, actor);
    switch (actor->pose) {
    case DIVING:
        return &DIVE;
    case WINDING:
        return &REAR;
    case ESCAPING:
    case FEINTING:
    case VAULTING:
        return &LAUGH;
    case STUNG:
    case REELING:
    case BEATEN:
        return &REEL;
    default:
        return own->volley_rows && own->volley_age < throw_ticks ? &REAR : &HOVER;
    }
}

// Like the hero, she has a rim, a plumb line and a ring in the colour of her row.
static void add_bird(const MagpieDrawing *drawing) {
    enum { MOST_DOTS = 10, GHOSTS = 3 };
    const double dot_spacing = 0.5, ghost_spacing = 1.3;
    const Actor *actor = drawing->actor;
    const Animation *animation = animation_of(actor);
    int row = (int)actor_row(actor),
        frame = drawing->tick / animation->frame_ticks % animation->frames;
    int rim = row * animation->frames + frame;
    double drop = greater(actor->at.y - OWN_STATE(const Magpie, actor)->floor, 0);
    add_on_her(drawing, (BossPart){"magpie.ring", {0, -drop}, .frame = row});
    for (int i = 1; i <= MOST_DOTS && i * dot_spacing < drop + 1; i++) {
        add_on_her(drawing, (BossPart){"magpie.plumb", {0, i * dot_spacing - drop}, .frame = row});
    }
    for (int i = GHOSTS; i > 0 && actor->pose == DIVING; i--) {
        add_on_her(drawing, (BossPart){animation->rim,
                                       {-actor->facing * i * ghost_spacing, 0},
                                       .frame = rim,
                                       .flags = PART_GLOWS,
                                       .fade = 0.5 + 0.13 * i});
    }
    add_on_her(drawing, (BossPart){animation->sprite, .frame = frame});
    add_on_her(drawing, (BossPart){animation->rim, .frame = rim});
}

// Things fly out from her chest, slow down and sink.
static void add_burst(const MagpieDrawing *drawing, const char *sprite, int count, int ticks,
                      int length) {
    const double reach = 7, sinking = 3;
    double share = 1.0 * ticks / length, out = reach * share * (2 - share);
    for (int i = 0; i < count && share >= 0 && share < 1; i++) {
        Vec way = vec(2 * scattered(i) - 1, 1.2 * scattered(3 * i + 1) - 0.3);
        Vec at = vec_add(CHEST, vec_add(vec_scale(way, out), vec(0, -sinking * share * share)));
        add_on_her(drawing, (BossPart){sprite, at, .frame = i, .fade = 3 * share - 2,
                                       .turn = spun(i + ticks / 12)});
    }
}

static void add_reeling(const MagpieDrawing *drawing) {
    const Vec crown = {0.1, 4.1};
    const Actor *actor = drawing->actor;
    add_burst(drawing, "magpie.feather", 12, actor->pose_ticks, REEL_TICKS);
    if (actor->damage <= STRIKES_IN_PHASE) {
        add_burst(drawing, "magpie.hat", 7, actor->pose_ticks, REEL_TICKS);
        add_on_her(drawing, (BossPart){"magpie.hat", vec(actor->facing * crown.x, crown.y),
                                       .frame = actor->damage});
    }
}

// Her feathers settle, and she is the small bird of the story again.
static void add_beaten(const MagpieDrawing *drawing) {
    enum { FEATHERS = 24, FLAP_TICKS = 8, FADE_TICKS = 60 };
    int ticks = drawing->actor->pose_ticks;
    if (ticks < FALL_TICKS) {
        add_bird(drawing);
        add_burst(drawing, "magpie.feather", FEATHERS / 2, ticks, FALL_TICKS);
    } else if (ticks < LEAVE_TICKS) {
        double fade = 1 - 1.0 * (LEAVE_TICKS - ticks) / FADE_TICKS;
        add_on_her(drawing, (BossPart){"thing.parcel.idle", {0, 0.5}, .fade = fade});
        add_on_her(
            drawing,
            (BossPart){"thing.magpie.fly", {0, 1}, .frame = ticks / FLAP_TICKS, .fade = fade});
        add_burst(drawing, "magpie.feather", FEATHERS, ticks - FALL_TICKS, FALL_TICKS);
    }
}

// Each piece flies in an arc from her to its place, quivers there, and fades as it stops hurting.
static void add_cutlery(const MagpieDrawing *drawing, const Threat *threat) {
    enum { FADE_TICKS = 10, SPIN_TICKS = 4, QUIVER_TICKS = 40 };
    const double spacing = 1.25, arc = 32;
    FloorSpan span = threat->floor;
    int count = (int)ceil((span.to.x - span.from.x) / spacing), stuck = threat->age - threat->tell;
    double share = lesser(1.0 * threat->age / threat->tell, 1), spread = share * (2 - share);
    for (int i = 0; i < count; i++) {
        Vec place = vec_lerp(span.from, span.to, (i + 0.5) / count);
        BossPart part = {"magpie.cutlery", place, span.row, i * i % 7, PART_UNDIMMED};
        if (stuck < 0) {
            part.at = vec_lerp(vec_add(drawing->actor->at, CHEST), place, spread);
            part.at.y += arc * (0.7 + 0.5 * scattered(i)) * share * (1 - share);
            part.depth = lerp(drawing->actor->depth, span.row, spread);
            part.turn = spun(i - stuck / SPIN_TICKS);
        } else {
            double quiver = 0.3 * greater(1 - 1.0 * stuck / QUIVER_TICKS, 0);
            part.sprite = "magpie.cutlery.stuck";
            part.turn = vec(1, (stuck / SPIN_TICKS + i) % 2 ? quiver : -quiver);
            part.fade = 1 - 1.0 * (VOLLEY_TICKS - stuck) / FADE_TICKS;
        }
        figure_add(drawing->figure, part);
    }
}

// The wind of her wings closes round the loser.
static void add_whirl(const MagpieDrawing *drawing) {
    const double widest = 6;
    int ticks = drawing->actor->pose_ticks, count = COUNT_OF(SPIN);
    double share = lesser(1.0 * ticks / ESCAPE_TICKS, 1);
    for (int i = 0; i < 2 * count && share < 1; i++) {
        double turns = i / 2.0 + ticks / 10.0;
        Vec way = vec_lerp(spun((int)turns), spun((int)turns + 1), turns - floor(turns));
        Vec out = vec_scale(way, (1 + widest * (1 - share)) / vec_length(way));
        figure_add(drawing->figure,
                   (BossPart){"magpie.feather", vec_add(drawing->hero->at, vec(out.x, out.y + 1)),
                              drawing->hero->depth, i, .fade = 1 - 4 * share, .turn = way});
    }
}

// Arrows run along his row, beside the part of her that he can hop into.
static void add_hop_arrows(const MagpieDrawing *drawing) {
    const double behind = 1.5;
    const Actor *actor = drawing->actor;
    Row row = drawing->hero->row;
    if (row != ROW_MIDDLE) {
        Vec at = vec(actor->at.x - actor->facing * behind, magpie_duel_court(drawing->thing).y);
        figure_add(drawing->figure, (BossPart){"magpie.hop_arrows", at, row, row == ROW_FRONT});
    }
}

// The arrows of a dash lead into it from his side.
static void add_mirror(const MagpieDrawing *drawing) {
    enum { SHIMMER_TICKS = 6 };
    const double dash_from = 4, height = 2.2;
    Vec mirror = magpie_mirror(drawing->thing);
    int side = drawing->hero->at.x < mirror.x ? -1 : 1, frame = drawing->tick / SHIMMER_TICKS;
    figure_add(drawing->figure, (BossPart){"magpie.mirror", mirror, ROW_MIDDLE, frame, PART_GLOWS});
    if (drawing->actor->pose == REFLECTING) {
        figure_add(drawing->figure,
                   (BossPart){"magpie.arrows", vec_add(mirror, vec(side * dash_from, height)),
                              ROW_MIDDLE, frame, side > 0 ? PART_FLIPPED : 0});
    }
}

void magpie_figure(const Thing *thing, const Actor *actor, const World *world, BossFigure *figure) {
    MagpieDrawing drawing = {thing, actor, world_nearest_hero(world, actor->at), figure,
                             world->tick};
    if (actor->pose == BEATEN) {
        add_beaten(&drawing);
        return;
    }
    if (magpie_phase(thing, actor) == &MAGPIE_REFLECTION) {
        add_mirror(&drawing);
    }
    add_bird(&drawing);
    if (actor->pose == REELING) {
        add_reeling(&drawing);
    } else if (actor->pose == ESCAPING) {
        add_whirl(&drawing);
    } else if (actor->pose == DIVING) {
        add_hop_arrows(&drawing);
    }
    Threat threats[MAX_VOLLEY_THREATS];
    for (int i = 0, count = magpie_volley(thing, actor, threats); i < count; i++) {
        add_cutlery(&drawing, &threats[i]);
    }
}
