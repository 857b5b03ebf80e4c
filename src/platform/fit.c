#include "fit.h"

#include "rowhopper/base/vec.h"

// A whole factor is given up if the picture would have less than this share of the width it could.
static const double LEAST_WHOLE_SHARE = 0.8;

SDL_Rect fit_picture(const Fit *fit) {
    double scale =
        lesser((double)fit->drawable.x / fit->canvas.x, (double)fit->drawable.y / fit->canvas.y);
    if (fit->scaling == SCALING_WHOLE && floor(scale) / scale >= LEAST_WHOLE_SHARE) {
        scale = floor(scale);
    }
    int width = (int)greater(round(fit->canvas.x * scale), 1);
    int height = (int)greater(round(fit->canvas.y * scale), 1);
    return (SDL_Rect){(fit->drawable.x - width) / 2, (fit->drawable.y - height) / 2, width, height};
}

SDL_Point fit_to_canvas(const Fit *fit, SDL_Point in_window) {
    SDL_Rect picture = fit_picture(fit);
    double x = (in_window.x + 0.5) * fit->drawable.x / greater(fit->window.x, 1);
    double y = (in_window.y + 0.5) * fit->drawable.y / greater(fit->window.y, 1);
    return (SDL_Point){(int)floor((x - picture.x) * fit->canvas.x / picture.w),
                       (int)floor((y - picture.y) * fit->canvas.y / picture.h)};
}
