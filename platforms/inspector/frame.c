// A replay's frames, for the inspector: their draws, the words for each, and the view from outside.
#include <stdlib.h>
#include <string.h>

#include "maths/angle.h"
#include "maths/colour.h"
#include "module.h"
#include "replay/timeline.h"

uint32_t picture[PLAY_HEIGHT][PLAY_COLUMNS];

static game_timeline game;
static replay_verifier scout; // runs ahead, to test the checks and to lay down keyframes
static draw_list frame;

void *EXPORT(allocate)(size_t size) {
    return malloc(size);
}

void EXPORT(deallocate)(void *memory) {
    free(memory);
}

size_t EXPORT(largest_file)(void) {
    return LANDER_MAX_REPLAY_FILE;
}

buffer *fresh_text(void) {
    static buffer text;
    buffer_cut(&text, 0);
    buffer_print(&text, "%s", "");
    return &text;
}

uint32_t page_colour(uint32_t red_green_blue) {
    return __builtin_bswap32(red_green_blue << 8 | UINT8_MAX);
}

uint32_t EXPORT(colour_of)(uint32_t byte) {
    return page_colour(colour_unpack(byte));
}

const uint32_t *picture_of(play_row *play) {
    for (int row = 0; row < PLAY_HEIGHT; row++)
        for (int column = 0; column < PLAY_COLUMNS; column++)
            picture[row][column] = colour_of(play[row][column]);
    return picture[0];
}

static const char *complain(const lander_error *error) {
    buffer *text = fresh_text();
    if (error->line > 0)
        buffer_print(text, ":%u", (unsigned)error->line);
    buffer_print(text, ": %s", error->message);
    return text->bytes;
}

// Gives "", or else what is wrong, to follow the file's name. Then the last replay stays open.
const char *EXPORT(open_replay)(const char *text, size_t size) {
    static simulation start;
    game_replay replay = {0};
    fault why;
    bool is_read = replay_read(&replay, text, size, &why);
    if (is_read)
        simulation_start(&start, replay.setup);
    if (!is_read || !simulation_status_of(&start).classic_game) {
        replay_free(&replay);
        return complain(is_read ? &(lander_error){0, NO_CLASSIC_PICTURE} : &why.error);
    }
    timeline_begin(&game, replay);
    verifier_begin(&scout, &game.replay);
    return "";
}

uint32_t EXPORT(tick_count)(void) {
    return game.replay.ticks;
}

// Returns the tick that it has reached.
uint32_t EXPORT(scout_ahead)(uint32_t ticks) {
    while (ticks-- > 0 && verifier_step(&scout, &game.replay))
        timeline_remember(&game, &scout.now, scout.tick);
    return scout.tick;
}

// "" unless the replay has been seen to differ from its checks.
const char *EXPORT(scout_complaint)(void) {
    lander_error error = verifier_complaint(&scout, &game.replay);
    return scout.differs ? complain(&error) : "";
}

const draw_list *EXPORT(draw_tick)(uint32_t tick) {
    timeline_seek(&game, tick < game.replay.ticks ? tick : game.replay.ticks);
    simulation_status status = simulation_status_of(&game.now);
    draw_list_of_frame(&frame, status.classic_game, status.classic_scene, lander_builtin_shapes());
    return &frame;
}

// The page reads the first members of each draw, and every row, as words.

size_t EXPORT(count_draws)(const draw_list *list) {
    return draw_count(list);
}

const draw *EXPORT(find_draw)(const draw_list *list, size_t index) {
    return draw_at(list, index);
}

const draw_row *EXPORT(find_rows)(const draw_list *list, size_t index) {
    return draw_row_at(list, draw_at(list, index), 0);
}

const char *EXPORT(name_owner)(const draw_list *list, size_t index) {
    buffer *text = fresh_text();
    draw_write_owner(text, draw_at(list, index));
    return text->bytes;
}

// A `row` below 0 stands for no pixel.
const char *EXPORT(explain)(const draw_list *list, size_t index, int32_t column, int32_t row) {
    buffer *text = fresh_text();
    explain_draw(text, list, index, row >= 0 ? &(screen_point){column, row} : NULL);
    return text->bytes;
}

// The colour that a triangle would have with some of its light, from 0 to 1.
uint32_t EXPORT(relight)(const draw_list *list, size_t index, float share) {
    const draw *one = draw_at(list, index);
    if (one->kind != DRAW_TRIANGLE || one->is_shadow)
        return (uint32_t)one->colour;
    return colour_lit(one->unlit[0], one->unlit[1], one->unlit[2],
                      (int)((float)one->light * share));
}

// The view from outside is drawn by the same engine. It turns all that the eye sees about a point
// between the eye and the land, and looks at that from further off.

static lander_orientation outside_yaw, outside_pitch;

static vec3 seen_from_outside(vec3 view) {
    const vec3 pivot = {0, 2 * TILE, 11 * TILE};
    vec3 turned = orientation_turn(&outside_yaw, vec_sub(view, pivot));
    vec3 tilted = orientation_turn(&outside_pitch, (vec3){turned.z, turned.y, turned.x});
    return (vec3){tilted.z, wrap_add(tilted.y, 4 * TILE), wrap_add(tilted.x, 22 * TILE)};
}

// NULL for a place that cannot be seen.
static const screen_point *outside_point(vec3 view, screen_point *point) {
    vec3 seen = seen_from_outside(view);
    if (!is_ahead(seen))
        return NULL;
    *point = project_ahead(seen);
    return point;
}

// Where a place that is given in tiles from the eye lands in the last view from outside.
const screen_point *EXPORT(place_outside)(double x, double y, double z) {
    static screen_point point;
    return outside_point((vec3){fixed_from(x), fixed_from(y), fixed_from(z)}, &point);
}

// The ground, then the shadows on it, and then the rest, each from far to near.
static int in_outside_order(const void *first, const void *second) {
    const draw *pair[] = {*(const draw *const *)first, *(const draw *const *)second};
    int64_t keys[2];
    for (int i = 0; i < 2; i++) {
        const draw *one = pair[i];
        int64_t group = one->owner == OWNER_TILE ? 0 : 2 - one->is_shadow;
        keys[i] = group << 40;
        for (int corner = 0; corner < 3; corner++)
            keys[i] -= seen_from_outside(one->views[one->kind == DRAW_DOT ? 0 : corner]).z;
    }
    return (keys[0] > keys[1]) - (keys[0] < keys[1]);
}

// Shows the frame's first `count` draws.
const uint32_t *EXPORT(draw_outside)(double yaw, double pitch, size_t count) {
    static play_row play[PLAY_HEIGHT];
    static buffer order;
    outside_yaw = orientation_from(0, angle_from(yaw));
    outside_pitch = orientation_from(angle_from(-pitch), 0);
    buffer_cut(&order, 0);
    for (size_t i = 0; i < count && i < draw_count(&frame); i++)
        if (draw_at(&frame, i)->kind != DRAW_BAR)
            buffer_add(&order, &(const draw *){draw_at(&frame, i)}, sizeof(void *));
    const draw **draws = (const draw **)order.bytes;
    size_t length = order.size / sizeof(void *);
    if (length > 0)
        qsort(draws, length, sizeof(void *), in_outside_order);
    memset(play, COLOUR_BLACK, sizeof play);
    for (size_t i = 0; i < length; i++) {
        const draw *one = draws[i];
        screen_point at[3];
        if (one->kind == DRAW_DOT && project_dot(seen_from_outside(one->views[0]), &at[0]))
            play[at[0].y][at[0].x] = (uint8_t)one->colour;
        else if (one->kind == DRAW_TRIANGLE && outside_point(one->views[0], &at[0]) &&
                 outside_point(one->views[1], &at[1]) && outside_point(one->views[2], &at[2]))
            triangle_fill(play, at[0], at[1], at[2], (uint8_t)one->colour);
    }
    return picture_of(play);
}
