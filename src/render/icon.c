#include "render/icon.h"

enum { CIRCLE_SIDES = 16, HALF_GRID = 4 };

static float length_of(char digit) {
    return (float)(digit - '0') / HALF_GRID;
}

static flat on_circle(flat middle, float radius, int corner) {
    return flat_add(middle,
                    flat_scale(flat_towards(2 * HALF_TURN / CIRCLE_SIDES * (float)corner), radius));
}

int icon_strokes(const char *icon, icon_stroke strokes[MOST_ICON_STROKES]) {
    int count = 0;
    flat pen = {0, 0};
    for (bool is_down = false; *icon; icon += 2, is_down = true) {
        if (*icon == ' ') {
            is_down = false;
            icon++;
        }
        for (int i = 0; *icon == 'o' && i < CIRCLE_SIDES && count < MOST_ICON_STROKES; i++)
            strokes[count++] = (icon_stroke){on_circle(pen, length_of(icon[1]), i),
                                             on_circle(pen, length_of(icon[1]), i + 1)};
        if (*icon == 'o')
            continue;
        flat next = {length_of(icon[0]) - 1, length_of(icon[1]) - 1};
        if (is_down && count < MOST_ICON_STROKES)
            strokes[count++] = (icon_stroke){pen, next};
        pen = next;
    }
    return count;
}
