// What shows him the next thing to do: fetch the lantern, carry it, hop, climb or strike.
#include "puppeteer.h"

enum { RAY_DOTS = 20, MOST_ARROWS = 8, PULSE_TICKS = 10, CLOCK_FRAMES = 12 };
static const double ARROW_SPACING = 2, HOLDS_WITHIN = 1;

static void put(const Thing *thing, BossFigure *figure, BossPart part) {
    part.at = vec_add(part.at, thing->at);
    part.flags |= PART_UNDIMMED | PART_REARMOST;
    figure_add(figure, part);
}

// As for any shadow, a dotted line runs from the flame through what throws it.
static void add_ray(const Thing *thing, const Actor *actor, BossFigure *figure) {
    Vec flame = puppeteer_flame(actor), head = puppeteer_head(thing, actor);
    for (int i = 1; i < RAY_DOTS; i++) {
        double along = HEAD_SCALE * i / RAY_DOTS;
        Vec at = vec_add(thing->at, vec_lerp(flame, head, along));
        double depth = lerp(ROW_FRONT, ROW_BACK, greater(along - 1, 0) / (HEAD_SCALE - 1));
        figure_add(figure, (BossPart){"puppeteer.ray", at, depth, 0, PART_BEHIND | PART_REARMOST});
    }
}

// They run along a row's floor, and stop short of `to`.
static void add_arrows(const Thing *thing, BossFigure *figure, Row row, double from, double to,
                       int pulse) {
    int way = to > from ? 1 : -1;
    int count = (int)lesser(fabs(to - from) / ARROW_SPACING, MOST_ARROWS);
    for (int i = 1; i <= count; i++) {
        Vec at = vec(thing->at.x + to - way * i * ARROW_SPACING, thing->at.y);
        figure_add(figure, (BossPart){"puppeteer.arrow", at, row, pulse + i,
                                      PART_UNDIMMED | (way < 0 ? PART_FLIPPED : 0)});
    }
}

static void add_errand(const Thing *thing, const Actor *actor, const World *world,
                       BossFigure *figure) {
    const Hero *hero = world->heroes;
    int pulse = world->tick / PULSE_TICKS;
    Vec flame = puppeteer_flame(actor), mark = puppeteer_mark(thing, actor);
    bool is_held =
        hero->row == ROW_FRONT && fabs(hero->at.x - thing->at.x - flame.x) < HOLDS_WITHIN;
    bool is_lined_up = puppeteer_is_lined_up(thing, actor);
    figure_add(figure, (BossPart){"puppeteer.spot", vec_add(thing->at, vec(mark.x, 0)), ROW_FRONT,
                                  is_lined_up, PART_UNDIMMED});
    put(thing, figure, (BossPart){"puppeteer.mark", mark, ROW_FRONT, pulse});
    if (is_lined_up) {
        put(thing, figure, (BossPart){"puppeteer.hop", flame, ROW_FRONT, pulse});
        return;
    }
    add_arrows(thing, figure, ROW_FRONT, flame.x, mark.x, pulse);
    if (!is_held) {
        put(thing, figure, (BossPart){"puppeteer.take", flame, ROW_FRONT, pulse});
    }
}

// The ring round its nose runs out as it works itself loose.
static void add_nose(const Thing *thing, const Actor *actor, const World *world,
                     BossFigure *figure) {
    Vec nose = puppeteer_shadow(thing, actor);
    int pulse = world->tick / PULSE_TICKS;
    int spent = CLOCK_FRAMES * actor->pose_ticks / (puppeteer_pin_ticks(thing, actor) + 1);
    put(thing, figure, (BossPart){"puppeteer.nose", nose, ROW_BACK, pulse});
    put(thing, figure, (BossPart){"puppeteer.clock", nose, ROW_BACK, spent});
    FloorSpan step = puppeteer_ledge(thing, actor, LEDGE_LOW);
    add_arrows(thing, figure, ROW_BACK, puppeteer_flame(actor).x,
               (step.from.x + step.to.x) / 2 - thing->at.x, pulse);
}

void puppeteer_add_cues(const Thing *thing, const Actor *actor, const World *world,
                        BossFigure *figure) {
    add_ray(thing, actor, figure);
    if (actor->pose == PINNED) {
        add_nose(thing, actor, world, figure);
    } else if (actor->pose != ASLEEP) {
        add_errand(thing, actor, world, figure);
    }
}
