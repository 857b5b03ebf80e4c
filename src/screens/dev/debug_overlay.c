// The shapes that the simulation works with, drawn over the picture.
#include "debug_column.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/screens/dev_tools.h"
#include "rowhopper/sim/look.h"
#include "rowhopper/sim/tick.h"

static const double DIMMING = 0.45;          // of the picture, so that thin lines show
static const double OTHER_ROWS = 0.25;       // how strongly they are drawn
static const double VELOCITY_SECONDS = 0.15; // the line ends where he would be this much later
static const Vec REACH = {44, 28};           // from the hero to beyond any edge of the picture

static const Colour LINK_OFF = 0xffc890ff;

// Draws in one row of the live stage.
typedef struct {
    Canvas *canvas;
    const View *view;
    Vec origin;
    double depth;
    double strength;
} Pen;

static Pen pen_in_row(Pen pen, double depth) {
    pen.strength = fabs(depth - pen.depth) <= 0.5 ? 1 : OTHER_ROWS;
    pen.depth = depth;
    return pen;
}

static Point pen_point(Pen pen, Vec at) {
    return view_project(pen.view, vec_add(at, pen.origin), pen.depth);
}

static void pen_line(Pen pen, Vec from, Vec to, Colour colour) {
    canvas_line(pen.canvas, pen_point(pen, from), pen_point(pen, to),
                colour_faded(colour, pen.strength));
}

static void pen_hull(Pen pen, Hull hull, Colour colour) {
    enum { STEPS = 4 }; // in each rounded corner
    Vec last = vec_add(hull.centre, vec(hull.half.x + hull.radius, -hull.half.y));
    for (int corner = 0; corner < 4; corner++) {
        Vec pivot = vec_add(hull.centre, vec(corner % 3 == 0 ? hull.half.x : -hull.half.x,
                                             corner < 2 ? hull.half.y : -hull.half.y));
        for (int step = 0; step <= STEPS; step++) {
            double angle = (corner + (double)step / STEPS) * M_PI / 2;
            Vec next = vec_add(pivot, vec_scale(vec(cos(angle), sin(angle)), hull.radius));
            pen_line(pen, last, next, colour);
            last = next;
        }
    }
}

static void pen_box(Pen pen, Box box, Colour colour) {
    Vec half = vec((box.right - box.left) / 2, (box.top - box.bottom) / 2);
    pen_hull(pen, (Hull){box_centre(box), half, 0}, colour);
}

static void draw_edge(Pen pen, const Edge *edge) {
    Colour colour = edge->kind == CELL_SOLID ? SOLID : edge->kind == CELL_SLICK ? SLICK : ONE_WAY;
    pen_line(pen_in_row(pen, edge->row), edge->a, edge->b, colour);
}

static void draw_outline(Pen pen, const Body *body, Box near) {
    Edge edge;
    for (int cursor = 0; body_next_edge(body, near, &cursor, &edge);) {
        draw_edge(pen, &edge);
    }
}

static void draw_moving_terrains(Pen pen, const PlacedStage *placed, Box near) {
    for (int i = 0; i < placed->stage->moving_terrain_count; i++) {
        int index = placed->stage->moving_terrains[i];
        Look look = thing_look(placed->stage, placed->world, index);
        Body body =
            thing_body(&placed->stage->things[index], vec(box_centre(look.box).x, look.box.bottom));
        const Terrain *tiles = body.outline.tiles;
        draw_outline(pen, &body, near);
        for (int run = 0; run < tiles->spike_count; run++) {
            pen_box(pen_in_row(pen, body.row),
                    box_moved(tiles->spikes[run].box, body_tiles_origin(&body)), DANGER);
        }
    }
}

static void draw_terrain(Pen pen, const Terrain *terrain, Box near) {
    for (int i = 0; i < terrain->edge_count; i++) {
        const Edge *edge = &terrain->edges[i];
        if (box_overlaps(box_spanning(edge->a, edge->b), near)) {
            draw_edge(pen, edge);
        }
    }
    for (int i = 0; i < terrain->spike_count; i++) {
        const SpikeRun *spikes = &terrain->spikes[i];
        if (box_overlaps(spikes->box, near)) {
            pen_box(pen_in_row(pen, spikes->row), spikes->box, DANGER);
        }
    }
}

static void draw_things(Pen pen, const PlacedStage *placed, Box near, double blend) {
    Look looks[256];
    int count = things_looks(placed->stage, placed->world, near, looks, COUNT_OF(looks));
    for (int i = 0; i < count; i++) {
        Look look = look_between(placed->stage, placed->before, looks[i], blend);
        if (look.solid && look.rotation.degrees != 0) {
            Body body = {.row = (Row)lround(look.depth), .hull.centre = box_centre(look.box)};
            body_turn(&body, look.rotation.size, look.rotation.up, look.rotation.up);
            draw_outline(pen, &body, near);
            continue;
        }
        pen_box(pen_in_row(pen, look.depth), look.box,
                look.hazard  ? DANGER
                : look.solid ? SOLID
                             : PICKUP);
    }
}

// A link runs from the middle of one thing to that of another, each in its own row.
static void draw_link(Pen pen, const PlacedStage *placed, int sender, int receiver, bool is_on) {
    Look from = thing_look(placed->stage, placed->world, sender),
         to = thing_look(placed->stage, placed->world, receiver);
    Point tip = pen_point(pen_in_row(pen, to.depth), box_centre(to.box));
    Colour colour = is_on ? FOUND : LINK_OFF;
    canvas_line(pen.canvas, pen_point(pen_in_row(pen, from.depth), box_centre(from.box)), tip,
                colour);
    canvas_fill(pen.canvas, (Rect){tip.x - 2, tip.y - 2, 5, 5}, colour);
}

static bool is_between(const Stage *stage, int one, int other, Box near) {
    return box_overlaps(box_union(stage->things[one].range, stage->things[other].range), near);
}

static void draw_links(Pen pen, const Assets *assets, const PlacedStage *placed, Box near) {
    const Stage *stage = placed->stage;
    const ThingState *things = &placed->world->things;
    for (int i = 0; i < stage->thing_count; i++) {
        const Thing *thing = &stage->things[i];
        if (thing->link != NO_THING && is_between(stage, i, thing->link, near)) {
            draw_link(pen, placed, i, thing->link,
                      !thing_look(stage, placed->world, thing->link).solid);
        }
        if (kind_has(thing->kind, TRAIT_UNSEEN) && box_overlaps(thing->range, near)) {
            Pen own = {pen.canvas, pen.view, pen.origin, thing->row, 1};
            Colour colour = signal_is_on(things, thing->signal) ? FOUND : LINK_OFF;
            Point corner = pen_point(own, vec(thing->range.left, thing->range.top));
            pen_box(own, thing->range, colour);
            label_draw(pen.canvas, assets, thing->kind->name, corner.x + 1, corner.y - LINE_HEIGHT,
                       (LabelStyle){colour});
        }
    }
    for (int i = 0; i < stage->signal_count; i++) {
        const Signal *signal = &stage->signals[i];
        for (int j = 0; j < signal->receiver_count; j++) {
            if (is_between(stage, signal->sender, signal->receivers[j], near)) {
                draw_link(pen, placed, signal->sender, signal->receivers[j],
                          signal_is_on(things, i));
            }
        }
    }
}

static void draw_hero(Pen pen, const Hero *hero, const Tuning *tuning) {
    Hull hull = hero_hull(hero, tuning);
    pen_box(pen, hero_hurt_box(hero, tuning), colour_faded(DANGER, 0.7));
    if (hero->state == STATE_ATTACK) {
        pen_box(pen, hero_attack_box(hero, tuning), PICKUP);
    }
    pen_hull(pen, hull, HERO);
    pen_line(pen, hull.centre,
             vec_add(hull.centre, vec_scale(hero_velocity(hero), VELOCITY_SECONDS)), VELOCITY);
}

static void draw_probes(Pen pen, const Inspection *inspection, Vec shift) {
    for (int i = 0; i < inspection->probe_count; i++) {
        const ProbeLine *probe = &inspection->probes[i];
        Colour colour = probe->found ? FOUND : MISSED;
        pen.depth = probe->row;
        pen_line(pen, vec_add(probe->from, shift), vec_add(probe->to, shift), colour);
        Point tip = pen_point(pen, vec_add(probe->to, shift));
        canvas_fill(pen.canvas, (Rect){tip.x - 1, tip.y - 1, 3, 3}, colour);
    }
}

void debug_overlay_draw(App *app, const View *view, const Run *run, double blend) {
    Scene scene = run_scene(run);
    const PlacedStage *live = &scene.stages[scene.live];
    Hero shown = live->world->heroes[0]; // where the view has him, between two ticks
    shown.at = vec_lerp(live->before->heroes[0].at, shown.at, blend);
    shown.depth = lerp(live->before->heroes[0].depth, shown.depth, blend);
    Pen pen = {&app->canvas, view, live->origin, shown.depth, 1};
    Box near = box_grown(box_spanning(shown.at, shown.at), REACH.x, REACH.y);
    canvas_fill(&app->canvas, app->canvas.clip, colour_faded(COLOUR_INK, DIMMING));
    draw_terrain(pen, &live->stage->terrain, near);
    draw_moving_terrains(pen, live, near);
    draw_things(pen, live, near, blend);
    draw_links(pen, app->assets, live, near);
    draw_hero(pen, &shown, scene.tuning);
    Inspection inspection = world_inspect(live->stage, scene.tuning, run_physics(run), live->world);
    draw_probes(pen, &inspection, vec_sub(shown.at, live->world->heroes[0].at));
    debug_column_draw(app, live->world, scene.tuning, &inspection);
}
