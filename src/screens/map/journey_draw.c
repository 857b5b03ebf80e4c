#include "journey_draw.h"

#include "rowhopper/base/memory.h"
#include "screens/widget/style.h"

enum { DASH = 9, DOT = 6, MOST_PIPS = 6, NAME_WIDTH = 150 };
enum { FRAME_LOCKED, FRAME_OPEN, FRAME_FINISHED };
static const Colour PAPER = 0xffefdcb0, ROAD = 0xfffff3d2;
static const double TRAVEL_FADE_SECONDS = 0.8;

// Outlines and shadows stay as lines, and all else becomes paper.
static Colour pencilled(Colour pixel, int y) {
    int brightness = colour_brightness(pixel);
    Colour shade = brightness < 52             ? COLOUR_MAP_PENCIL
                   : brightness < 112 && y % 2 ? colour_mix(PAPER, COLOUR_MAP_PENCIL, 96)
                   : brightness < 150          ? colour_mix(PAPER, COLOUR_MAP_PENCIL, 36)
                                               : PAPER;
    return colour_with_alpha(shade, colour_alpha(pixel));
}

static void draw_picture(const Journey *journey, App *app, int index) {
    const RoutePicture *picture = &journey->map.pictures[index];
    double seconds = app->seconds + index * 7.31; // copies are out of step
    double colour = picture->stop == NO_STOP ? 1 : journey->stops[picture->stop].colour, shown = 1;
    Point at = journey_on_canvas(journey, picture->at);
    if (picture->travel_seconds > 0) {
        double into = fmod(seconds, picture->travel_seconds);
        at = point_add(at,
                       point_nearest(vec_scale(picture->travel, into / picture->travel_seconds)));
        shown = lesser(lesser(into, picture->travel_seconds - into) / TRAVEL_FADE_SECONDS, 1);
    }
    if (colour < 1 && picture->travel_seconds == 0) {
        sprite_paint_at(&app->canvas, picture->sprite, 0, at, (Ink){.filter = pencilled});
    }
    if (colour > 0) {
        sprite_paint_at(&app->canvas, picture->sprite, sprite_frame(picture->sprite, seconds), at,
                        (Ink){.fade = (int)(256 * (1 - colour * shown))});
    }
}

static void draw_pictures(const Journey *journey, App *app, bool over) {
    for (int i = 0; i < journey->map.picture_count; i++) {
        if (journey->map.pictures[i].is_over == over) {
            draw_picture(journey, app, i);
        }
    }
}

// One layer of the roads: a square dab at every `step` pixels, for `dash` out of each `period`.
typedef struct {
    bool is_inked; // where they are drawn, or where they are not yet
    int size, step, dash, period;
    Colour colour;
} RoadLayer;

static void draw_roads(const Journey *journey, App *app, RoadLayer layer) {
    for (int i = 0; i < journey->map.stop_count; i++) {
        const RouteStop *stop = &journey->map.stops[i];
        int drawn = (int)journey->stops[i].drawn;
        int end = layer.is_inked ? drawn : journey->stops[i].is_needed ? stop->length : 0;
        for (int along = 0; along < end; along += layer.step) {
            Point at = journey_on_canvas(journey, point_nearest(stop->road[along]));
            if (along % layer.period < layer.dash && (layer.is_inked || along >= drawn)) {
                Rect dab = {at.x - layer.size / 2, at.y - layer.size / 2, layer.size, layer.size};
                canvas_fill(&app->canvas, dab, layer.colour);
            }
        }
    }
}

static void draw_pips(App *app, unsigned gems, int count, Point centre) {
    for (int i = 0; i < count; i++) {
        sprite_paint_at(&app->canvas, assets_sprite(app->assets, "map.gem"), (int)(gems >> i & 1),
                        (Point){centre.x + (2 * i + 1 - count) * 4, centre.y}, (Ink){0});
    }
}

static void draw_stop(const Journey *journey, App *app, Campaign *campaign, int index) {
    const RouteStop *stop = &journey->map.stops[index];
    Point at = journey_on_canvas(journey, stop->at);
    if (stop->level == NO_LEVEL || !rect_holds(rect_grown(app->canvas.clip, 80), at.x, at.y)) {
        return;
    }
    const LevelSummary *summary = campaign_summary(campaign, stop->level);
    const LevelProgress *record =
        progress_level(&app->profile.progress, campaign->levels[stop->level].id);
    double colour = journey->stops[index].colour;
    int frame = colour == 0 ? FRAME_LOCKED : record->finished ? FRAME_FINISHED : FRAME_OPEN;
    MenuText marker = menu_text("map.stop.%s", ROLE_NAMES[summary->role]);
    sprite_paint_at(&app->canvas, assets_sprite(app->assets, marker.text), frame,
                    (Point){at.x, at.y - nearest_pixel(7 * sin(M_PI * colour))}, (Ink){0});
    if (colour == 0) {
        return;
    }
    int below = at.y + (summary->role == ROLE_BOSS ? 18 : 13);
    draw_pips(app, record->gems, least(summary->gem_count, MOST_PIPS), (Point){at.x, below});
    if (journey->map.is_automatic) {
        bool is_high = at.y < CANVAS_HEIGHT / 2; // the road bends away below it
        draw_fitted(app, summary->title, at.x, is_high ? at.y - 42 : below + 5, NAME_WIDTH,
                    (LabelStyle){COLOUR_TEXT, .align = ALIGN_CENTRE});
    }
}

void journey_draw(const Journey *journey, App *app, Campaign *campaign) {
    const RoadLayer layers[] = {
        {false, 4, DOT, 1, DOT, PAPER},
        {false, 2, DOT, 1, DOT, COLOUR_MAP_PENCIL},
        {true, 6, 2, 1, 1, COLOUR_MAP_INK},
        {true, 4, 2, 1, 1, ROAD},
        {true, 2, 1, DASH / 2, DASH, COLOUR_MAP_RED},
    };
    canvas_clear(&app->canvas, PAPER);
    draw_pictures(journey, app, false);
    for (int i = 0; i < COUNT_OF(layers); i++) {
        draw_roads(journey, app, layers[i]);
    }
    for (int i = 0; i < journey->map.stop_count; i++) {
        draw_stop(journey, app, campaign, i);
    }
    Point fox = journey_on_canvas(journey, point_nearest(journey_fox(journey)));
    draw_fox(app, journey->is_walking ? "map.fox.walk" : "map.fox.idle", fox.x, fox.y + 1,
             (SpriteStyle){.flip = journey->faces_left});
    draw_pictures(journey, app, true);
}
