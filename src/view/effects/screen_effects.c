#include "screen_effects.h"

#include "rowhopper/base/random.h"
#include "rowhopper/sim/tick.h"

typedef struct {
    double shake, seconds; // pixels, and for how long
    Colour flash;
    double least_strength;
} Impact;

static const Impact IMPACTS[EVENT_COUNT] = {
    [EVENT_LAND] = {2, 0.12, .least_strength = 7},
    [EVENT_BLOCKED] = {1, 0.1},
    [EVENT_DIE] = {4, 0.2, 0xffff4060},
    [EVENT_GEM] = {2, 0.15, 0xffc890ff},
    [EVENT_MAGNET] = {2, 0.15},
    [EVENT_SHIELD] = {2, 0.15},
    [EVENT_MULTIPLIER] = {2, 0.15},
    [EVENT_SHIELD_BREAK] = {3, 0.2, 0xff70b0ff},
    [EVENT_NEAR_MISS] = {.flash = 0xfffff4d6},
    [EVENT_STOMP] = {1.5, 0.1},
    [EVENT_DEFEAT] = {1.5, 0.1},
    [EVENT_QUAKE] = {3}, // for as many seconds as its strength
    [EVENT_BREAK] = {2, 0.12},
    [EVENT_SLAM] = {5, 0.3},
    [EVENT_ROAR] = {3, 0.9},
    [EVENT_BLAST] = {1.5, 0.3},
};

static const double FLASH_SECONDS = 0.2, FLASH_OPACITY = 0.4;
static const double LINES_FROM = 14, LINES_FULL = 24, RUSH_SECONDS = 0.12; // tiles a second
static const double IRIS_WAITS = 0.45, IRIS_OPENING_SECONDS = 0.22;
enum { FLASH_BAND = 3, FLASH_BANDS = 6, SPEED_LINES = 14, SHAKE_HOLD_TICKS = 3 };

void screen_effects_react(ScreenEffects *effects, const Event *event) {
    Impact impact = IMPACTS[event->kind];
    if (fabs(event->strength) < impact.least_strength) {
        return;
    }
    if (impact.shake > 0 && (effects->shake_ticks == 0 || impact.shake >= effects->shake)) {
        effects->shake = impact.shake;
        effects->shake_ticks = effects->shake_length =
            ticks_in(impact.seconds > 0 ? impact.seconds : event->strength);
    }
    if (impact.flash) {
        effects->flash = 1;
        effects->flash_colour = impact.flash;
    }
}

void screen_effects_tick(ScreenEffects *effects, double speed, double dying) {
    effects->ticks++;
    effects->shake_ticks -= effects->shake_ticks > 0;
    effects->flash = approach(effects->flash, 0, TICK_SECONDS / FLASH_SECONDS);
    double rush = clamp((fabs(speed) - LINES_FROM) / (LINES_FULL - LINES_FROM), 0, 1);
    effects->rush = approach(effects->rush, rush * sign_of(speed), TICK_SECONDS / RUSH_SECONDS);
    effects->closed = dying >= 0
                          ? clamp((dying - IRIS_WAITS) / (1 - IRIS_WAITS), 0, 1)
                          : approach(effects->closed, 0, TICK_SECONDS / IRIS_OPENING_SECONDS);
}

Vec screen_effects_shake(const ScreenEffects *effects) {
    if (effects->shake_ticks == 0) {
        return vec(0, 0);
    }
    int swing = effects->shake_ticks / SHAKE_HOLD_TICKS;
    double size = effects->shake * effects->shake_ticks / effects->shake_length;
    Random random = {(uint64_t)swing};
    return vec(nearest_pixel(size * random_between(&random, -0.6, 0.6)),
               nearest_pixel(swing % 2 ? size : -size));
}

// The lines keep to the top and bottom of the picture, clear of where he is looking.
void screen_effects_draw_speed_lines(const ScreenEffects *effects, Canvas *canvas, double seconds) {
    enum { LAP = 2 * CANVAS_WIDTH, BAND = CANVAS_HEIGHT / 3 };
    double strength = fabs(effects->rush);
    for (int i = 0; strength > 0 && i < SPEED_LINES; i++) {
        Random random = {(uint64_t)i};
        double travelled = seconds * random_between(&random, 1300, 2100) + i * 331;
        random.state += (uint64_t)(travelled / LAP) * 977;
        int length = 40 + random_below(&random, 70), from_edge = random_below(&random, BAND);
        int x = (int)fmod(travelled, LAP) - length;
        Rect line = {effects->rush > 0 ? CANVAS_WIDTH - x - length : x,
                     i % 3 ? from_edge : CANVAS_HEIGHT - from_edge / 2, length, 1};
        canvas_fill(canvas, line, colour_faded(COLOUR_WHITE, 0.45 * strength));
    }
}

// Only the rim lights up, so that nothing he needs is hidden and no large area blinks.
void screen_effects_draw_flash(const ScreenEffects *effects, Canvas *canvas) {
    for (int i = 0; effects->flash > 0 && i < FLASH_BAND * FLASH_BANDS; i++) {
        int band = i / FLASH_BAND;
        double opacity = FLASH_OPACITY * effects->flash * (FLASH_BANDS - band) / FLASH_BANDS;
        canvas_frame(canvas, (Rect){i, i, CANVAS_WIDTH - 2 * i, CANVAS_HEIGHT - 2 * i},
                     colour_faded(effects->flash_colour, opacity));
    }
}

void screen_effects_draw_iris(const ScreenEffects *effects, Canvas *canvas, Point centre) {
    centre =
        (Point){least(most(centre.x, 0), CANVAS_WIDTH), least(most(centre.y, 0), CANVAS_HEIGHT)};
    Vec far_corner = vec(most(centre.x, CANVAS_WIDTH - centre.x), CANVAS_HEIGHT);
    double open = 1 - effects->closed, radius = vec_length(far_corner) * open * open;
    if (effects->closed == 0) {
        return;
    }
    Rect sides[2][CANVAS_HEIGHT];
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        double rise = y + 0.5 - centre.y;
        int half = nearest_pixel(sqrt(greater(radius * radius - rise * rise, 0)));
        sides[0][y] = (Rect){0, y, centre.x - half, 1};
        sides[1][y] = (Rect){centre.x + half, y, CANVAS_WIDTH, 1};
    }
    canvas_fill_all(canvas, sides[0], CANVAS_HEIGHT, COLOUR_INK, BLEND_ALPHA);
    canvas_fill_all(canvas, sides[1], CANVAS_HEIGHT, COLOUR_INK, BLEND_ALPHA);
}
