// A frame's draws as JSON. docs/inspector.md lists the keys.
#include "explain/draws.h"

enum { SLOPE_UNIT = 1 << 16 };

static const char *comma(int32_t index) {
    return index > 0 ? ", " : "";
}

static void write_places(buffer *out, const char *key, const vec3 *places, int32_t count) {
    buffer_print(out, ", \"%s\": [", key);
    for (int32_t i = 0; i < count; i++)
        buffer_print(out, "%s[%.9g, %.9g, %.9g]", comma(i), (double)places[i].x / TILE,
                     (double)places[i].y / TILE, (double)places[i].z / TILE);
    buffer_print(out, "]");
}

static void write_geometry(buffer *out, const draw_list *list, const draw *one) {
    int32_t count = one->kind == DRAW_TRIANGLE ? 3 : 1;
    vec3 worlds[3];
    for (int32_t i = 0; i < count; i++)
        worlds[i] = draw_world_position(list, one->views[i]);
    write_places(out, "world", worlds, count);
    write_places(out, "view", one->views, count);
    if (one->kind == DRAW_DOT) {
        buffer_print(out, ", \"point\": [%d, %d]", (int)one->corners[0].x, (int)one->corners[0].y);
        return;
    }
    buffer_print(out, ", \"corners\": [");
    for (int32_t i = 0; i < count; i++)
        buffer_print(out, "%s[%d, %d]", comma(i), (int)one->corners[i].x, (int)one->corners[i].y);
    buffer_print(out, "], \"slopes\": [");
    for (int32_t i = 0; i < one->edge_count; i++)
        buffer_print(out, "%s%.17g", comma(i), (double)one->edges[i].slope / SLOPE_UNIT);
    buffer_print(out, "], \"clipped\": %s", one->is_clipped ? "true" : "false");
    if (!one->is_shadow)
        buffer_print(out, ", \"unlit\": [%d, %d, %d], \"light\": %d", (int)one->unlit[0],
                     (int)one->unlit[1], (int)one->unlit[2], (int)one->light);
}

static void write_draw(buffer *out, const draw_list *list, size_t index) {
    static const char *const KINDS[] = {
        [DRAW_TRIANGLE] = "triangle", [DRAW_DOT] = "dot", [DRAW_BAR] = "bar"};
    const draw *one = draw_at(list, index);
    buffer_print(out, "{\"number\": %zu, \"kind\": \"%s\", \"owner\": \"", index + 1,
                 KINDS[one->kind]);
    draw_write_owner(out, one);
    buffer_print(out, "\", \"step\": %d, \"colour\": %d", (int)one->step + 1, (int)one->colour);
    if (one->owner == OWNER_SHAPE || one->owner == OWNER_PARTICLE)
        buffer_print(out, ", \"layer\": %d", (int)one->layer);
    if (one->kind != DRAW_BAR)
        write_geometry(out, list, one);
    buffer_print(out, ", \"spans\": [");
    for (int32_t i = 0, written = 0; i < one->row_count; i++) {
        const draw_row *span = draw_row_at(list, one, i);
        if (span->left < span->right)
            buffer_print(out, "%s[%d, %d, %d]", comma(written++), (int)span->row, (int)span->left,
                         (int)span->right);
    }
    buffer_print(out, "]}");
}

void explain_as_json(buffer *out, const draw_list *list, const screen_point *pixel) {
    buffer_print(out, "{\"draws\": [");
    for (size_t i = 0, written = 0; i < draw_count(list); i++) {
        if (draw_touches(list, draw_at(list, i), pixel)) {
            buffer_print(out, written++ > 0 ? ",\n  " : "\n  ");
            write_draw(out, list, i);
        }
    }
    buffer_print(out, "\n]}\n");
}
