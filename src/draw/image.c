#include "rowhopper/draw/image.h"

#include "rowhopper/base/vec.h"

enum { GRID = 4, BLOCK = 8 };
static const int64_t UNSCALED = INT64_C(1) << 32;

static uint32_t multiplied(uint32_t pixel, Colour by) {
    uint32_t product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((pixel >> shift & 0xff) * (by >> shift & 0xff) + 127) / 255 << shift;
    }
    return product;
}

static void ink_apply(const Ink *ink, uint32_t pixel, uint32_t *onto) {
    if (ink->only_over && !tags_have(ink->only_over, *onto)) {
        return;
    }
    pixel = ink->multiplier ? multiplied(pixel, ink->multiplier) : pixel;
    pixel = ink->tint ? pixel_tinted(pixel, ink->tint) : pixel;
    int alpha = pixel_alpha(pixel) * (256 - ink->fade) >> 8;
    *onto = alpha >= OPAQUE_FROM ? pixel_tagged(pixel, ink->tag)
                                 : pixel_over(*onto, pixel_with_alpha(pixel, alpha));
}

// One axis of the target, as a walk through the image's pixels.
typedef struct {
    int64_t step; // source pixels to a target pixel, in 32.32 fixed point
    long first, stride;
} Walk;

static Walk walk_new(int source_length, int target_length, long stride, bool backwards) {
    return (Walk){((int64_t)source_length << 32) / target_length,
                  backwards ? (source_length - 1) * stride : 0, backwards ? -stride : stride};
}

static inline long walk_offset(Walk walk, int along) {
    return walk.first + walk.stride * (long)((along * walk.step + walk.step / 2) >> 32);
}

typedef struct {
    const uint32_t *corner;
    Walk across, down;
} Sampler;

// False if there is nothing to draw. A file may have shrunk since its tileset was read.
static bool sampler_init(Sampler *sampler, const Image *image, Rect source, Rect target,
                         unsigned flips) {
    source = rect_shared(source, (Rect){0, 0, image->width, image->height});
    if (source.width == 0 || target.width <= 0 || target.height <= 0) {
        return false;
    }
    bool turned = flips & FLIP_DIAGONAL;
    *sampler = (Sampler){
        image->pixels + (long)source.y * image->width + source.x,
        walk_new(turned ? source.height : source.width, target.width, turned ? image->width : 1,
                 flips & FLIP_X),
        walk_new(turned ? source.width : source.height, target.height, turned ? 1 : image->width,
                 flips & FLIP_Y),
    };
    return true;
}

// Picking one pixel in several would leave a large tile in tatters, so average a grid of them.
static uint32_t sample_averaged(const Sampler *fine, int x, int y) {
    uint32_t red = 0, green = 0, blue = 0, alpha = 0;
    for (int i = 0; i < GRID * GRID; i++) {
        uint32_t pixel = fine->corner[walk_offset(fine->across, x * GRID + i % GRID) +
                                      walk_offset(fine->down, y * GRID + i / GRID)];
        uint32_t weight = pixel >> 24;
        red += (pixel >> 16 & 0xff) * weight;
        green += (pixel >> 8 & 0xff) * weight;
        blue += (pixel & 0xff) * weight;
        alpha += weight;
    }
    return alpha
               ? alpha / (GRID * GRID) << 24 | red / alpha << 16 | green / alpha << 8 | blue / alpha
               : 0;
}

static void draw_averaged(Canvas *canvas, Sampler sampler, Rect target, const Ink *ink) {
    Rect area = rect_shared(target, canvas->clip);
    sampler.across.step /= GRID;
    sampler.down.step /= GRID;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            ink_apply(ink, sample_averaged(&sampler, x - target.x, y - target.y),
                      canvas_at(canvas, x, y));
        }
    }
}

// Most pixels are clear or opaque. This takes them in blocks with no branch inside, which a
// compiler turns into vector code. Returns how many it did: it stops short of any that is
// translucent.
static int copy_blocks(uint32_t *restrict to, const uint32_t *restrict from, int count, Colour tint,
                       PixelTag tag) {
    int done = 0;
    for (; done + BLOCK <= count; done += BLOCK) {
        uint32_t shown = 0, translucent = 0;
        for (int i = 0; i < BLOCK; i++) {
            int alpha = pixel_alpha(from[done + i]);
            shown |= alpha;
            translucent |= alpha < OPAQUE_FROM ? alpha : 0;
        }
        if (translucent) {
            break;
        }
        if (!shown) {
            continue;
        }
        for (int i = 0; i < BLOCK; i++) {
            uint32_t pixel = from[done + i], opaque = 0U - (pixel >> 31);
            to[done + i] =
                (pixel_tagged(pixel_tinted(pixel, tint), tag) & opaque) | (to[done + i] & ~opaque);
        }
    }
    return done;
}

void image_draw(Canvas *canvas, const Image *image, Rect source, Rect target, Ink ink) {
    Rect area = rect_shared(target, canvas->clip);
    Sampler sampler;
    if (area.width == 0 || !sampler_init(&sampler, image, source, target, ink.flips)) {
        return;
    }
    if (sampler.across.step > UNSCALED && sampler.down.step > UNSCALED) {
        draw_averaged(canvas, sampler, target, &ink);
        return;
    }
    bool is_simple = !ink.multiplier && !ink.fade && !ink.only_over;
    bool is_straight = sampler.across.step == UNSCALED && sampler.across.stride == 1;
    for (int y = area.y; y < area.y + area.height; y++) {
        if (ink.striped && (y - target.y) % 2) {
            continue;
        }
        const uint32_t *from = sampler.corner + walk_offset(sampler.down, y - target.y);
        uint32_t *to = canvas_at(canvas, area.x, y);
        int x = is_simple && is_straight
                    ? copy_blocks(to, from + area.x - target.x, area.width, ink.tint, ink.tag)
                    : 0;
        for (; x < area.width; x++) {
            uint32_t pixel = from[walk_offset(sampler.across, area.x - target.x + x)];
            if (is_simple && pixel_is_opaque(pixel)) {
                to[x] = pixel_tagged(pixel_tinted(pixel, ink.tint), ink.tag);
            } else if (pixel_alpha(pixel) > 0) {
                ink_apply(&ink, pixel, &to[x]);
            }
        }
    }
}

static Vec direction_of(double degrees) {
    double radians = fmod(degrees, 360) * M_PI / 180;
    return vec(cos(radians), sin(radians));
}

Rect turned_bounds(Rect rect, Point pivot, double degrees) {
    Vec along = direction_of(degrees);
    Vec half = vec(rect.width / 2.0, rect.height / 2.0);
    Vec away = vec(rect.x + half.x - pivot.x, rect.y + half.y - pivot.y);
    Vec reach = vec(fabs(along.x * half.x) + fabs(along.y * half.y),
                    fabs(along.y * half.x) + fabs(along.x * half.y));
    return (Rect){pivot.x + (int)floor(along.x * away.x - along.y * away.y - reach.x),
                  pivot.y + (int)floor(along.y * away.x + along.x * away.y - reach.y),
                  (int)(2 * reach.x) + 2, (int)(2 * reach.y) + 2};
}

void image_draw_turned(Canvas *canvas, const Image *image, Rect source, Rect target, Point pivot,
                       double degrees, Ink ink) {
    if (degrees == 0) {
        image_draw(canvas, image, source, target, ink);
        return;
    }
    Rect area = rect_shared(turned_bounds(target, pivot, degrees), canvas->clip);
    Sampler sampler;
    if (!sampler_init(&sampler, image, source, target, ink.flips)) {
        return;
    }
    Vec along = direction_of(degrees);
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            Vec away = vec(x + 0.5 - pivot.x, y + 0.5 - pivot.y);
            int u = pivot.x + (int)floor(vec_dot(along, away));
            int v = pivot.y + (int)floor(vec_cross(along, away));
            if (rect_holds(target, u, v)) {
                long offset = walk_offset(sampler.across, u - target.x) +
                              walk_offset(sampler.down, v - target.y);
                ink_apply(&ink, sampler.corner[offset], canvas_at(canvas, x, y));
            }
        }
    }
}
