#include "cover_fade.h"

#include "view/common/terrain_cover.h"

#include <stdlib.h>

// How far the fading reaches from his feet, in pixels.
enum { BEHIND = 44, AHEAD = 112, ABOVE = 64, BELOW = 40, GROUNDED_BELOW = ROW_RISE };
// The reaches change in steps, so that the atlas needs only a few masks.
enum { HEADING_STEPS = 3, AIRBORNE_STEPS = 1 };
static const double CLEARNESS = 0.72;
// The software renderer darkens a pixel a little each time that it blends it, however faintly.
static const double FAINTEST = 0.15;
static const double CORE = 0.5; // the share of the reach that is at its clearest

static int stepped(int from, int to, double share, int steps) {
    return from + (to - from) * nearest_pixel(share * steps) / steps;
}

Rect cover_window(CoverFocus focus) {
    int left = stepped(AHEAD, BEHIND, (1 + focus.heading) / 2, HEADING_STEPS);
    int below = stepped(GROUNDED_BELOW, BELOW, focus.airborne, AIRBORNE_STEPS);
    return (Rect){focus.feet.x - left, focus.feet.y - ABOVE, BEHIND + AHEAD, ABOVE + below};
}

// The floor of the next row begins half a row below his feet, and hides nothing of his own.
Rect cover_core(CoverFocus focus) {
    Rect window = cover_window(focus);
    window.height = ABOVE + ROW_RISE / 2 + 2;
    return rect_grown(window, -4);
}

// From 1 at his feet to 0 at the end of the reach.
static double falloff(int away, int reach) {
    double left = clamp((1 - 1.0 * away / reach) / (1 - CORE), 0, 1);
    return left * left * (3 - 2 * left);
}

// The context is one half of the window, measured from his feet.
static Colour mask_pixel(const void *context, int x, int y) {
    const Rect *half = context;
    double clearness = CLEARNESS * falloff(abs(half->x + x), half->width) *
                       falloff(abs(y - ABOVE), y < ABOVE ? ABOVE : half->height - ABOVE);
    return colour_faded(COLOUR_WHITE, clearness < FAINTEST ? 0 : clearness);
}

typedef struct {
    Canvas canvas;
    Rect window;
} KeptPicture;

static KeptPicture kept_picture(const Frame *frame, CoverFocus focus) {
    return (KeptPicture){
        canvas_offscreen(frame->canvas, cache_key_named("cover"), BEHIND + AHEAD, ABOVE + BELOW),
        cover_window(focus)};
}

static void unmask(void *context, Rect rect) {
    KeptPicture *kept = context;
    rect = rect_from(rect, rect_corner(kept->window));
    canvas_fill_all(&kept->canvas, &rect, 1, 0, BLEND_REPLACE);
}

void cover_keep(const Frame *frame, CoverFocus focus) {
    KeptPicture kept = kept_picture(frame, focus);
    Rect all = rect_from(kept.window, focus.feet);
    const Rect halves[] = {{all.x, all.y, -all.x, all.height},
                           {0, all.y, all.x + all.width, all.height}};
    for (int i = 0; i < 2; i++) {
        pattern_draw(&kept.canvas, (Pattern){i, mask_pixel, &halves[i]},
                     rect_from(halves[i], rect_corner(all)), (Ink){.blend = BLEND_REPLACE});
    }
    // Multiplying a white mask gives the picture's colours with the mask's alpha.
    canvas_copy(&kept.canvas, frame->canvas, kept.window, (Point){0}, BLEND_MULTIPLY);
    // The inside of his own row's ground is not worth seeing.
    front_face_visit(frame, focus.row, kept.window, unmask, &kept);
}

void cover_fade(const Frame *frame, CoverFocus focus) {
    KeptPicture kept = kept_picture(frame, focus);
    canvas_copy(frame->canvas, &kept.canvas, (Rect){0, 0, kept.window.width, kept.window.height},
                rect_corner(kept.window), BLEND_ALPHA);
}
