#include "render/classic/landscape.h"

#include "maths/colour.h"
#include "modes/original/land.h"
#include "world/patchwork.h"

// Nearer rows are brighter, and so are slopes that face left, by one level for a quarter tile.
uint8_t landscape_tile_colour(fixed left, fixed here, int row) {
    bool is_sea = left == SEA_LEVEL && here == SEA_LEVEL;
    tile_tint tint = is_sea ? (tile_tint){0, 0, 4} : patchwork_tint(&ORIGINAL_TERRAIN, here);
    int light = row + max32(left - here, 0) / (TILE / 4);
    return colour_lit(tint.red, tint.green, tint.blue, light);
}

void landscape_project_row(corner_row *corners, vec3 camera, int row) {
    for (int column = 0; column < WINDOW_COLUMNS; column++) {
        vec3 corner = window_corner(camera, row, column);
        corners->altitude[column] = corner.y;
        project_vertex(view_position(camera, corner), &corners->point[column]);
    }
}

void landscape_draw_row(play_row *play, const corner_row *far, const corner_row *near, int row) {
    for (int right = 1; right < WINDOW_COLUMNS; right++) {
        int left = right - 1;
        uint8_t colour = landscape_tile_colour(near->altitude[left], near->altitude[right], row);
        triangle_fill(play, near->point[right], far->point[right], near->point[left], colour);
        triangle_fill(play, far->point[right], near->point[left], far->point[left], colour);
    }
}
