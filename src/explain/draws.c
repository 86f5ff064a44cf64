#include "explain/draws.h"

#include <string.h>

#include "formats/shape_names.h"
#include "maths/colour.h"
#include "render/classic/painter.h"

typedef struct {
    vec3 view;
    screen_point point;
} projected;

// What has been reported so far.
static struct {
    draw_list *list;
    draw next; // all that is known of the next draw before it begins
    const projected *sources[3];
    projected corners[WINDOW_ROWS * WINDOW_COLUMNS];
    projected vertices[2][LANDER_MAX_VERTICES]; // of the shape in hand, and of its shadow
} watch;

static draw *last_draw(void) {
    return (draw *)draw_at(watch.list, draw_count(watch.list) - 1);
}

static draw_row *last_row(void) {
    return (draw_row *)(watch.list->rows.bytes + watch.list->rows.size) - 1;
}

static void begin_draw(draw_kind kind, const observation *seen) {
    draw fresh = watch.next;
    fresh.kind = (int32_t)kind;
    fresh.colour = seen->colour;
    fresh.first_row = (int32_t)(watch.list->rows.size / sizeof(draw_row));
    memcpy(fresh.corners, seen->points, sizeof fresh.corners);
    fresh.views[0] = seen->view;
    buffer_add(&watch.list->draws, &fresh, sizeof fresh);
}

// The filler has sorted the corners, so each is matched to the vertex that landed there.
static void place_corners(draw *triangle) {
    for (int i = 0; i < 3; i++) {
        screen_point corner = triangle->corners[i];
        triangle->is_clipped |= !within(corner.x, PLAY_COLUMNS) || !within(corner.y, PLAY_ROWS);
        for (const projected **source = watch.sources; source < watch.sources + 3; source++) {
            if (*source && (*source)->point.x == corner.x && (*source)->point.y == corner.y) {
                triangle->views[i] = (*source)->view;
                *source = NULL;
                break;
            }
        }
    }
}

static void take_sources(const projected *table, const observation *seen) {
    for (int i = 0; i < 3; i++)
        watch.sources[i] = &table[seen->numbers[i]];
    watch.next.is_shadow = seen->is_shadow;
}

// The corner that is furthest right and nearest names the tile.
static void take_tile(const observation *seen) {
    watch.next.owner = OWNER_TILE;
    watch.next.tile_row = watch.next.tile_column = 0;
    for (int i = 0; i < 3; i++) {
        watch.next.tile_row = max32(watch.next.tile_row, seen->numbers[i] / WINDOW_COLUMNS);
        watch.next.tile_column = max32(watch.next.tile_column, seen->numbers[i] % WINDOW_COLUMNS);
    }
    take_sources(watch.corners, seen);
}

// A dot of one row paints it twice.
static void add_row(const observation *seen) {
    if (last_draw()->kind == DRAW_DOT && last_draw()->row_count > 0 &&
        last_row()->row == seen->number)
        return;
    draw_row row = {seen->number, .left_edge = seen->numbers[0], .right_edge = seen->numbers[1]};
    buffer_add(&watch.list->rows, &row, sizeof row);
    last_draw()->row_count++;
}

static void observe(const observation *seen) {
    draw *next = &watch.next;
    projected vertex = {seen->view, seen->points[0]};
    if (watch.list->draws.failed || watch.list->rows.failed)
        return;
    switch (seen->kind) {
    case SEEN_STEP: next->step = seen->number; break;
    case SEEN_CORNER: watch.corners[seen->number] = vertex; break;
    case SEEN_VERTEX: watch.vertices[seen->is_shadow][seen->number] = vertex; break;
    case SEEN_TILE: take_tile(seen); break;
    case SEEN_FACE: take_sources(watch.vertices[seen->is_shadow], seen); break;
    case SEEN_ITEM:
        next->owner = seen->item->shape == LANDER_SHAPE_NONE ? OWNER_PARTICLE : OWNER_SHAPE;
        next->shape = seen->item->shape;
        next->layer = seen->number;
        break;
    case SEEN_LIGHT:
        memcpy(next->unlit, seen->numbers, sizeof next->unlit);
        next->light = seen->number;
        break;
    case SEEN_TRIANGLE:
        begin_draw(DRAW_TRIANGLE, seen);
        if (!watch.list->draws.failed)
            place_corners(last_draw());
        break;
    case SEEN_DOT:
        next->is_shadow = seen->is_shadow;
        begin_draw(DRAW_DOT, seen);
        break;
    case SEEN_BAR:
        *next = (draw){.owner = OWNER_FUEL, .step = next->step};
        begin_draw(DRAW_BAR, seen);
        break;
    case SEEN_EDGE:
        last_draw()->edges[last_draw()->edge_count++] =
            (draw_edge){seen->points[0], seen->points[1], seen->number};
        break;
    case SEEN_ROW: add_row(seen); break;
    case SEEN_SPAN:
        last_row()->left = seen->numbers[0];
        last_row()->right = max32(seen->numbers[0], seen->numbers[1]);
        break;
    }
}

static void begin_watching(draw_list *list) {
    buffer_cut(&list->draws, 0);
    buffer_cut(&list->rows, 0);
    memset(watch.sources, 0, sizeof watch.sources);
    watch.list = list;
    watch.next = (draw){.owner = OWNER_NONE};
    classic_observer = observe;
}

bool draw_list_of_frame(draw_list *list, const lander_game *game, const lander_scene *scene,
                        const lander_shapes *shapes) {
    begin_watching(list);
    list->camera = game->camera;
    classic_paint(list->play, game, scene, shapes);
    return !list->draws.failed && !list->rows.failed;
}

bool draw_list_of_triangle(draw_list *list, screen_point a, screen_point b, screen_point c) {
    begin_watching(list);
    triangle_fill(list->play, a, b, c, COLOUR_WHITE);
    return !list->draws.failed && !list->rows.failed;
}

void draw_list_free(draw_list *list) {
    buffer_free(&list->draws);
    buffer_free(&list->rows);
}

bool draw_touches(const draw_list *list, const draw *one, const screen_point *pixel) {
    for (int32_t i = 0; pixel && i < one->row_count; i++) {
        const draw_row *span = draw_row_at(list, one, i);
        if (span->row == pixel->y && pixel->x >= span->left && pixel->x < span->right)
            return true;
    }
    return !pixel;
}

vec3 draw_world_position(const draw_list *list, vec3 view) {
    return vec_sub(view, view_position(list->camera, (vec3){0, 0, 0}));
}

void draw_write_owner(buffer *out, const draw *one) {
    const char *shadow = one->is_shadow ? "the shadow of " : "";
    switch ((draw_owner)one->owner) {
    case OWNER_TILE:
        buffer_print(out, "tile %d of row %d", (int)one->tile_column, (int)one->tile_row);
        break;
    case OWNER_SHAPE:
        buffer_print(out, "%s%s ", shadow, one->shape == LANDER_SHAPE_SHIP ? "the" : "a");
        for (const char *letter = shape_name((lander_shape_id)one->shape); *letter; letter++)
            buffer_add(out, *letter == '_' ? " " : letter, 1);
        break;
    case OWNER_PARTICLE: buffer_print(out, "%sa particle", shadow); break;
    case OWNER_FUEL: buffer_print(out, "the fuel gauge"); break;
    case OWNER_NONE: buffer_print(out, "nothing"); break;
    }
}
