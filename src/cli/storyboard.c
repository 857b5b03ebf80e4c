#include "storyboard.h"

#include "rowhopper/sim/tick.h"

#include <SDL_surface.h>

enum { COLUMNS = 3, MAX_PANELS = 60, CAPTION_MARGIN = 8 };
static const double SHORTEST_SHOWN = 0.4; // seconds

Image *storyboard_frame(View *view, const Scene *scene, const Cutscene *cutscene, int tick) {
    Performance show = performance_of(cutscene);
    view_cut(view);
    for (int i = 0; i <= tick && !performance_is_over(&show); i++) {
        performance_tick_unattended(&show);
        view_tick_cutscene(view, &show);
    }
    Canvas canvas = canvas_new(CANVAS_WIDTH, CANVAS_HEIGHT);
    view_draw_cutscene(view, &canvas, scene, &show);
    Image *picture = canvas_read(&canvas);
    canvas_free(&canvas);
    return picture;
}

// The tick halfway through each beat that takes any time. Returns how many there are.
static int choose_ticks(const Cutscene *cutscene, int ticks[MAX_PANELS]) {
    Performance show = performance_of(cutscene);
    int count = 0;
    for (int tick = 0, began = 0; count < MAX_PANELS && show.closing == 0; tick++) {
        int beat = show.next;
        performance_tick_unattended(&show);
        if (show.next != beat || show.closing > 0) {
            if (tick - began >= ticks_in(SHORTEST_SHOWN)) {
                ticks[count++] = (began + tick) / 2;
            }
            began = tick;
        }
    }
    return count;
}

Image *storyboard_sheet(View *view, const Assets *assets, const Scene *scene,
                        const Cutscene *cutscene) {
    int ticks[MAX_PANELS], count = choose_ticks(cutscene, ticks);
    Image *sheet = image_new(COLUMNS * CANVAS_WIDTH, ((count - 1) / COLUMNS + 1) * CANVAS_HEIGHT);
    Canvas canvas = canvas_new(CANVAS_WIDTH, CANVAS_HEIGHT);
    Performance show = performance_of(cutscene);
    view_cut(view);
    for (int tick = 0, panel = 0; panel < count; tick++) {
        performance_tick_unattended(&show);
        view_tick_cutscene(view, &show);
        if (tick == ticks[panel]) {
            view_draw_cutscene(view, &canvas, scene, &show);
            Path caption = path_printf("tick %d, %.1f s, line %d", tick, show.seconds,
                                       cutscene->beats[show.next - 1].line);
            label_draw(&canvas, assets, caption.text, CAPTION_MARGIN, CAPTION_MARGIN,
                       (LabelStyle){0});
            Image *picture = canvas_read(&canvas);
            SDL_Rect place = {panel % COLUMNS * CANVAS_WIDTH, panel / COLUMNS * CANVAS_HEIGHT};
            SDL_BlitSurface(picture->surface, NULL, sheet->surface, &place);
            image_free(picture);
            canvas_show(&canvas, (Rect){0});
            panel++;
        }
    }
    canvas_free(&canvas);
    return sheet;
}
