// How the Sorting Machine's works look: its spouts and chutes, and what passes between them.
#include "sorter.h"

#include "rowhopper/base/memory.h"
#include "sim/things/common/easing.h"

enum { CHUTE_OPEN, CHUTE_SHUT, CHUTE_BURST, CHUTE_FRAMES };
enum { LETTERS = 22, FALL_TICKS = 44 };
static const double SPOUT_HEIGHT = 15, TUMBLE_HEIGHT = 2.2, HOIST = 24;

static void add_in_row(const SorterDrawing *drawing, const char *sprite, Vec at, double depth,
                       int frame) {
    sorter_add(drawing, (BossPart){sprite, at, depth, frame, PART_UNDIMMED});
}

static double bob(const SorterDrawing *drawing) {
    return 0.2 * wave(drawing->tick, 50);
}

// How far two chutes have changed places. They go back once the post has gone down.
static double shuffled(const SorterDrawing *drawing) {
    const Post *post = &drawing->own->post;
    if (post->stage == POST_SORTED) {
        return 1 - eased(post->ticks - SWALLOW_TICKS / 2.0, SWALLOW_TICKS / 2.0);
    }
    if (post->stage == POST_STUCK) {
        return 1 - eased(drawing->actor->pose_ticks - JAM_TICKS + TUMBLE_TICKS, TUMBLE_TICKS);
    }
    return post->stage == POST_TUMBLING && post->swipes == 1 ? eased(post->ticks, TUMBLE_TICKS) : 1;
}

static void add_chute(const SorterDrawing *drawing, Row label) {
    const Actor *actor = drawing->actor;
    const Post *post = &drawing->own->post;
    Row row = label == post->label ? post->chute : label == post->chute ? post->label : label;
    double share = shuffled(drawing), depth = lerp(label, row, share);
    // The one that is moved aside leaps over the other.
    Vec at = vec(sorter_mouth(depth),
                 row != label && label != post->label ? 12 * share * (1 - share) : 0);
    bool is_burst = post->stage == POST_STUCK && row == post->row;
    bool wants_him = drawing->phase == WITH_FOX && post->stage == POST_RIDING;
    int state = is_burst                                   ? CHUTE_BURST
                : drawing->phase == WITH_FOX && !wants_him ? CHUTE_SHUT
                                                           : CHUTE_OPEN;
    if (is_burst) {
        at.x += 0.12 * wave(drawing->tick, 8);
    }
    if (actor->pose == BEATEN) {
        at.y += HOIST * eased(actor->pose_ticks - 60 - 50.0 * label, 90);
    }
    add_in_row(drawing, "sorter.chute", at, depth, (int)label * CHUTE_FRAMES + state);
    if (post->stage == POST_SORTED && label == post->label) {
        add_in_row(drawing, "sorter.tick", vec_add(at, vec(1, 6 + eased(post->ticks, 20))), depth,
                   0);
    } else if (wants_him && label != post->label) {
        add_in_row(drawing, "sorter.way_in", vec(at.x - 1.6 + 2 * bob(drawing), 1.2), depth, 0);
    }
}

static void add_crate(const SorterDrawing *drawing) {
    const Post *post = &drawing->own->post;
    BossPart crate = {"sorter.crate", vec(post_x(post), 0), post->row, post->label, PART_UNDIMMED};
    if (post->stage == POST_DROPPING) {
        double fall = clamp(1.0 * (post->ticks - DROP_TICKS + FALL_TICKS) / FALL_TICKS, 0, 1);
        add_in_row(drawing, "sorter.shadow", crate.at, crate.depth, 0);
        crate.at.y = (SPOUT_HEIGHT - 1.5 * eased(post->ticks, 20)) * (1 - fall * fall);
        crate.depth *= fall;
    } else if (post->stage == POST_TUMBLING) {
        double share = 1.0 * post->ticks / TUMBLE_TICKS;
        crate.at.y = 4 * TUMBLE_HEIGHT * share * (1 - share);
        crate.depth = lerp(post->next_row, post->row, share);
        crate.turn = spinning(post->ticks, TUMBLE_TICKS);
    } else if (post->stage == POST_SKIDDING) {
        crate.turn = vec(1, 0.12 * wave(drawing->tick, 14));
    } else if (post->stage != POST_RIDING) {
        return;
    }
    crate.fade =
        sorter_veil(drawing, box_standing(crate.at, vec(CRATE_SIZE, CRATE_SIZE)), crate.depth);
    crate.at.y += CRATE_SIZE / 2;
    sorter_add(drawing, crate);
    if (post->stage == POST_RIDING) {
        add_in_row(drawing, "sorter.swipe", crate.at, crate.depth, drawing->tick / 10);
        sorter_add(drawing,
                   (BossPart){"sorter.way_over", vec(crate.at.x + 1.9, 1.6 + bob(drawing)),
                              crate.depth, post->next_row > post->row, PART_UNDIMMED, crate.fade});
    }
}

// It flutters down to him, and then flies over his head.
static void add_label(const SorterDrawing *drawing) {
    const Post *post = &drawing->own->post;
    Vec his = vec_add(vec_sub(drawing->hero->at, drawing->actor->at), vec(0, 2.3));
    double share = post->stage == POST_DROPPING ? eased(post->ticks, DROP_TICKS) : 1;
    sorter_add(drawing,
               (BossPart){"sorter.label", vec_lerp(vec(post_x(post), SPOUT_HEIGHT), his, share),
                          clamp(drawing->hero->depth, ROW_BACK, ROW_FRONT), post->label,
                          PART_UNDIMMED, .turn = {1, bob(drawing)}});
}

// They tremble in the mouth of a chute until they are bowled.
static void add_sacks(const SorterDrawing *drawing) {
    int ticks = drawing->actor->pose_ticks;
    bool waits = ticks < blow_tick(WITH_FOX, 0);
    for (int i = 0; i < sorter_sacks(drawing->actor); i++) {
        Vec at = vec(sorter_sack(drawing->actor, i) - waits * 0.1 * wave(ticks, 8), SACK_RADIUS);
        add_in_row(drawing, "sorter.sack", at, drawing->own->round.spared,
                   waits ? 0 : ticks / 5 + i);
    }
}

// Letters burst from a jam, and stream down the belts in a gale.
static void add_letters(const SorterDrawing *drawing, bool is_gale) {
    const Post *post = &drawing->own->post;
    for (int i = 0; i < LETTERS; i++) {
        double along = i * 7 % LETTERS / (double)LETTERS, up = i * 5 % 11 / 10.0;
        double age = (drawing->tick + i * 13) % 90 / 90.0;
        Vec at = is_gale ? vec(-30 * age, 0.5 + 7 * up + 0.4 * wave(drawing->tick + 9 * i, 60))
                         : vec((3 - 12 * along) * age, 2 + (10 + 16 * up) * age - 20 * age * age);
        at = vec(at.x + sorter_mouth(post->row), greater(at.y, 0));
        sorter_add(drawing, (BossPart){"sorter.letter", at, ROW_BACK, i + drawing->tick / 7,
                                       PART_UNDIMMED, eased(age - 0.8, 0.2)});
    }
}

void sorter_add_works(const SorterDrawing *drawing) {
    const Actor *actor = drawing->actor;
    if (actor->pose == STAMPING && drawing->phase != WITH_FOX) {
        add_crate(drawing);
    } else if (actor->pose == STAMPING && drawing->own->post.stage != POST_DUE) {
        add_label(drawing);
    }
    for (int i = 0; i < COUNT_OF(SPOUTS); i++) {
        add_in_row(drawing, "sorter.spout", vec(SPOUTS[i], SPOUT_HEIGHT), ROW_BACK, 0);
    }
    for (Row label = ROW_BACK; label <= ROW_FRONT; label++) {
        add_chute(drawing, label);
    }
    if (actor->pose == STAMPING && drawing->phase == WITH_FOX) {
        add_sacks(drawing);
    }
    bool is_gale = sorter_blows(drawing->phase, actor);
    if (is_gale || (actor->busy && drawing->own->post.stage == POST_STUCK)) {
        add_letters(drawing, is_gale);
    }
}
