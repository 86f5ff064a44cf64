// The lettering of the menus and gauges: straight strokes with cut corners, like the ship.
#ifndef LANDER_UI_STROKES_H
#define LANDER_UI_STROKES_H

enum { CAPITAL_HEIGHT = 8, DESCENDER_DEPTH = 10 }; // on the glyphs' grid, from the top of a capital

// A glyph is lines of points with a space between lines. A point is two hexadecimal digits, x and
// then y downwards. Characters outside printable ASCII give a question mark.
const char *glyph_strokes(char character);

#endif
