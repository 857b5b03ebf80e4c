// The menus' colours, and the pieces that they are all drawn from.
#pragma once

#include "menu.h"
#include "menu_text.h"

#define COLOUR_TEXT ((Colour)0xfffff6e0)
#define COLOUR_QUIET ((Colour)0xffa3b0c6)
#define COLOUR_OFF ((Colour)0xff6f7896)
#define COLOUR_TRACK ((Colour)0xff474868)
#define COLOUR_GOLD ((Colour)0xffffd43f)
#define COLOUR_TEAL ((Colour)0xff3fe0d0)
#define COLOUR_DEEP_TEAL ((Colour)0xff17506a)
#define COLOUR_FUR ((Colour)0xffc85c26)
#define COLOUR_LIGHT_FUR ((Colour)0xfff28a2e)
#define COLOUR_WARNING ((Colour)0xffff7478)
#define COLOUR_VEIL ((Colour)0xa01d1128)

enum { CENTRE_X = CANVAS_WIDTH / 2, FOOTER_TOP = CANVAS_HEIGHT - 19 };

// From 0 to 1 over `seconds`, quickly at first.
double ease_out(double age, double seconds);

// Braces put pictures in the text.
void draw_text(App *app, const char *text, int x, int y, Colour colour, Align align);

typedef struct {
    char text[256];
} FittedText;

// For text that is not ours: one line, as it is, ending in "..." if it does not fit.
FittedText fitted_text(App *app, const char *text, int width, LabelStyle style);
void draw_fitted(App *app, const char *text, int x, int y, int width, LabelStyle style);
void draw_paragraph(App *app, const char *text, Rect box, Colour colour);

// A bar that leans as the rows do.
void draw_slant(App *app, Rect box, Colour colour);
void draw_panel(App *app, Rect box);
// A panel with a ribbon across its top edge.
void draw_titled_panel(const Menu *menu, App *app, Rect box, const char *heading);
void draw_heading(const Menu *menu, App *app, const char *heading, int y);
void draw_icon(App *app, const char *sprite, int centre_x, int centre_y);
void draw_fox(App *app, const char *sprite, int x, int feet_y, SpriteStyle style);
void draw_gems(App *app, unsigned gems, int count, int left, int centre_y);
// One shower, which starts when `age` is 0.
void draw_confetti(App *app, double age);
