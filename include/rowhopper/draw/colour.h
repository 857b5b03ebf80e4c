// Colours, and arithmetic on them.
#pragma once

#include "rowhopper/draw/rect.h"

#include <stdint.h>

// 0xAARRGGBB. An alpha under 0xff blends, so 0 draws nothing.
typedef uint32_t Colour;

#define COLOUR_WHITE ((Colour)0xffffffff)
#define COLOUR_INK ((Colour)0xff1d1128) // of the art's outlines

// These are the modes that every SDL renderer has. The last two leave the canvas's alpha alone.
typedef enum { BLEND_ALPHA, BLEND_REPLACE, BLEND_ADD, BLEND_MULTIPLY } Blend;

static inline int colour_alpha(Colour colour) {
    return (int)(colour >> 24);
}

static inline Colour colour_with_alpha(Colour colour, int alpha) {
    return (colour & 0xffffff) | (Colour)alpha << 24;
}

// Its alpha scaled by a share from 0 to 1.
static inline Colour colour_faded(Colour colour, double share) {
    return colour_with_alpha(colour, nearest_pixel(colour_alpha(colour) * clamp(share, 0, 1)));
}

// From 0 to 255, as a greyscale copy would show it.
static inline int colour_brightness(Colour colour) {
    return (int)((colour >> 16 & 0xff) * 77 + (colour >> 8 & 0xff) * 150 + (colour & 0xff) * 29) >>
           8;
}

// `amount` runs from 0 to 256. The alpha stays that of `from`.
static inline Colour colour_mix(Colour from, Colour to, int amount) {
    uint32_t take = (uint32_t)amount, keep = 256 - take;
    uint32_t outer = ((from & 0xff00ff) * keep + (to & 0xff00ff) * take + 0x800080) >> 8;
    uint32_t green = ((from & 0xff00) * keep + (to & 0xff00) * take + 0x8000) >> 8;
    return (from & 0xff000000) | (outer & 0xff00ff) | (green & 0xff00);
}

// Mixes `tint` in by its own alpha.
static inline Colour colour_tinted(Colour colour, Colour tint) {
    int alpha = colour_alpha(tint);
    return colour_mix(colour, tint, alpha + (alpha >> 7));
}

// Channel by channel, alpha too. White changes nothing.
static inline Colour colour_times(Colour a, Colour b) {
    Colour product = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        product |= ((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255 << shift;
    }
    return product;
}

// Reads #RRGGBB or #AARRGGBB, as Tiled writes them. The # may be left out.
bool colour_parse(const char *text, Colour *colour);
