#include "render/picture.h"

#include <string.h>

#include "maths/fixed.h"
#include "render/classic/text.h"
#include "render/colour.h"
#include "render/describe/describe.h"
#include "render/horizon/horizon.h"
#include "render/showcase.h"

enum { WHOLE = 256, PALETTE_SIZE = 256, WIDEST = LANDER_HORIZON_MAX_SHORT * 4 / 3 };

static const uint32_t BLACK = 0xFF000000;

// A pixel of the canvas takes one classic pixel, or shares two where it lies across their border.
// So every classic pixel comes out the same size, and as sharp as the canvas allows.
typedef struct {
    uint16_t first;
    uint16_t share; // of the one after it, out of WHOLE
} sample;

struct lander_horizon {
    lander_threads threads;
    horizon_renderer *horizon;
    simulation moment; // made from a lander_moment
    lander_classic_frame frame;
    uint32_t palette[PALETTE_SIZE];
    sample columns[WIDEST];
    uint32_t stretched[2][WIDEST];          // an even and an odd classic row
    _Alignas(max_align_t) char workspace[]; // for the descriptions, and then the renderer
};

size_t lander_horizon_size(int threads) {
    return _Alignof(picture_painter) + sizeof(picture_painter) + workspace_offset(MODE_COUNT) +
           horizon_size(threads);
}

lander_horizon *lander_horizon_init(void *memory, int threads) {
    size_t padding = -(uintptr_t)memory % _Alignof(picture_painter);
    picture_painter *painter = (void *)((char *)memory + padding);
    memset(painter->workspace, 0, workspace_offset(MODE_COUNT));
    painter->horizon = horizon_init(painter->workspace + workspace_offset(MODE_COUNT), threads);
    painter->threads = (lander_threads){0};
    return painter;
}

void picture_lend_threads(picture_painter *painter, lander_threads threads) {
    painter->threads = threads;
}

static sample sample_at(int index, int classic_size, int size) {
    int first = index * classic_size / size;
    int overhang = max32((index + 1) * classic_size - (first + 1) * size, 0);
    return (sample){(uint16_t)first, (uint16_t)(overhang * WHOLE / classic_size)};
}

static void stretch_row(picture_painter *painter, int row, int width) {
    const uint8_t *pixels = painter->frame.pixels[row];
    uint32_t *stretched = painter->stretched[row % 2];
    for (int x = 0; x < width; x++) {
        sample source = painter->columns[x];
        uint32_t colour = painter->palette[pixels[source.first]];
        stretched[x] =
            source.share
                ? pixel_blend(colour, painter->palette[pixels[source.first + 1]], source.share)
                : colour;
    }
}

static void stretch_frame(picture_painter *painter, lander_canvas canvas) {
    for (int x = 0; x < canvas.width; x++)
        painter->columns[x] = sample_at(x, LANDER_CLASSIC_WIDTH, canvas.width);
    int rows_done = 0;
    for (int y = 0; y < canvas.height; y++) {
        sample source = sample_at(y, LANDER_CLASSIC_HEIGHT, canvas.height);
        while (rows_done <= source.first + (source.share > 0))
            stretch_row(painter, rows_done++, canvas.width);
        const uint32_t *upper = painter->stretched[source.first % 2];
        const uint32_t *lower = painter->stretched[1 - source.first % 2];
        uint32_t *out = canvas.pixels + (ptrdiff_t)y * canvas.pitch;
        if (source.share == 0)
            memcpy(out, upper, (size_t)canvas.width * sizeof *out);
        else
            for (int x = 0; x < canvas.width; x++)
                out[x] = pixel_blend(upper[x], lower[x], source.share);
    }
}

static void blacken(lander_canvas canvas, int left, int top, int right, int bottom) {
    for (int y = top; y < bottom; y++)
        for (int x = left; x < right; x++)
            canvas.pixels[(ptrdiff_t)y * canvas.pitch + x] = BLACK;
}

static void show_classic(picture_painter *painter, lander_canvas canvas) {
    int width = min32(canvas.width, canvas.height * 4 / 3);
    int height = min32(canvas.height, canvas.width * 3 / 4);
    int left = (canvas.width - width) / 2;
    int top = (canvas.height - height) / 2;
    blacken(canvas, 0, 0, canvas.width, top);
    blacken(canvas, 0, top, left, top + height);
    blacken(canvas, left + width, top, canvas.width, top + height);
    blacken(canvas, 0, top + height, canvas.width, canvas.height);
    uint32_t *corner = canvas.pixels + (ptrdiff_t)top * canvas.pitch + left;
    stretch_frame(painter, (lander_canvas){corner, width, height, canvas.pitch});
}

// Among cliffs and solids only the chase camera can keep the ship in sight.
static bool is_chasing(picture_style style, const instant *shown) {
    return style.view == VIEW_CHASE || simulation_status_of(shown->now).craft;
}

float picture_yaw(picture_style style, const instant *shown) {
    if (style.view == VIEW_CLASSIC && !is_chasing(style, shown))
        return 0;
    return style.orbit.yaw + (is_chasing(style, shown) ? chase_yaw(&shown->camera) : 0);
}

scene_camera picture_camera(int width, int height, picture_style style, const instant *shown) {
    if (style.has_camera)
        return style.camera;
    scene_camera steady = is_chasing(style, shown)
                              ? camera_chasing(shown, style.orbit, width, height)
                              : camera_orbiting(shown->ship.position, style.orbit);
    scene_source game = scene_source_of(shown, style.is_calm);
    return camera_shaken(steady, &game);
}

lander_spot picture_locate(int width, int height, picture_style style, const instant *shown,
                           lander_vec3 position) {
    scene_camera camera = picture_camera(width, height, style, shown);
    return camera_locate(width, height, &camera, position);
}

// Night is the hardest to fly in, so it is the rarest.
static sky_kind sky_of(const simulation *game) {
    static const sky_kind SKIES[] = {SKY_DUSK, SKY_DUSK, SKY_DAWN, SKY_DAWN,
                                     SKY_DAY,  SKY_DAY,  SKY_NIGHT};
    if (MODE_LOOKS[game->mode]->sky)
        return MODE_LOOKS[game->mode]->sky(game);
    return SKIES[scramble(game->visuals.weather) % (sizeof SKIES / sizeof *SKIES)];
}

// Up to the angle through which it aims, the nose is drawn where it is.
static angle nose_turn_of(const instant *shown) {
    int32_t gap = (int32_t)(chase_heading(&shown->camera) - shown->ship.heading);
    return (angle)part_of(gap, smoothstep(0.4F, 1, (float)magnitude(gap) / QUARTER_TURN));
}

static render_scene *describe_world(picture_painter *painter, lander_canvas canvas,
                                    picture_style style, const instant *shown) {
    render_scene *scene = horizon_new_scene(painter->horizon, style.shapes);
    scene->camera = picture_camera(canvas.width, canvas.height, style, shown);
    scene->sky = style.has_sky ? style.sky : sky_of(shown->now);
    scene_source game = scene_source_of(shown, style.is_calm);
    game.workspace = painter->workspace + workspace_offset(shown->now->mode);
    game.enemy_shapes = style.enemy_shapes;
    game.has_other_ship =
        style.shapes && style.shapes->shape[LANDER_SHAPE_SHIP].faces !=
                            lander_builtin_shapes()->shape[LANDER_SHAPE_SHIP].faces;
    if (style.keeps_nose_forward && style.view == VIEW_CHASE)
        game.nose_turn = nose_turn_of(shown);
    describe_game(scene, &game);
    if (style.extras.add)
        style.extras.add(scene, shown, style.extras.context);
    return scene;
}

static void render(picture_painter *painter, lander_canvas canvas, picture_style style,
                   const render_scene *scene) {
    render_options options = {style.distance, style.kernel, painter->threads,
                              .red_first = style.red_first, .progress = style.progress};
    horizon_render(painter->horizon, canvas, scene, &options);
}

void picture_draw_enemy(picture_painter *painter, lander_canvas canvas, picture_style style,
                        const instant *shown, int kind, float ticks) {
    render_scene *scene = describe_world(painter, canvas, style, shown);
    scene_source source = {.workspace = painter->workspace + workspace_offset(MODE_INVASION),
                           .enemy_shapes = style.enemy_shapes};
    describe_portrait(scene, &source, kind, ticks);
    render(painter, canvas, style, scene);
}

void picture_draw_shape(picture_painter *painter, lander_canvas canvas, picture_style style,
                        const instant *shown, lander_shape shape) {
    lander_shapes shapes = *lander_builtin_shapes();
    shapes.shape[LANDER_SHAPE_SHIP] = shape;
    style.shapes = &shapes;
    render_scene *scene = describe_world(painter, canvas, style, shown);
    describe_showcase(scene);
    render(painter, canvas, style, scene);
}

static void draw_classic(lander_classic_frame *frame, picture_style style,
                         const simulation_status *status) {
    const lander_game *game = status->classic_game;
    lander_classic_draw(frame, game, status->classic_scene,
                        style.shapes ? style.shapes : lander_builtin_shapes());
    classic_draw_score_bar(frame, game->score, game->lives,
                           style.best_score ? style.best_score : game->high_score);
    if (game->phase == LANDER_PHASE_OVER && !style.hides_game_over)
        classic_draw_notice(frame);
}

void picture_draw(picture_painter *painter, lander_canvas canvas, picture_style style,
                  const instant *shown) {
    simulation_status status = simulation_status_of(shown->now);
    if (style.view != VIEW_CLASSIC || !status.classic_game) {
        render(painter, canvas, style, describe_world(painter, canvas, style, shown));
        return;
    }
    draw_classic(&painter->frame, style, &status);
    for (int i = 0; i < PALETTE_SIZE; i++) {
        uint32_t colour = lander_classic_colour((uint8_t)i);
        painter->palette[i] = style.red_first ? pixel_swap_red_and_blue(colour) : colour;
    }
    if (style.is_pixel_for_pixel && canvas.width == LANDER_CLASSIC_WIDTH &&
        canvas.height == LANDER_CLASSIC_HEIGHT)
        stretch_frame(painter, canvas);
    else
        show_classic(painter, canvas);
}

bool picture_draw_checked(picture_painter *painter, lander_canvas canvas, picture_style style,
                          const instant *shown, const lander_horizon_options *options) {
    lander_horizon_options given = options ? *options : (lander_horizon_options){0};
    if (!lander_kernel_available(given.kernel) ||
        !lander_horizon_fits(canvas.width, canvas.height) || canvas.pitch < canvas.width)
        return false;
    style.shapes = given.shapes;
    style.distance = given.distance;
    style.kernel = given.kernel;
    picture_lend_threads(painter, given.threads);
    picture_draw(painter, canvas, style, shown);
    return true;
}

// A bare game has no camera to chase it, nor any weather.
bool lander_horizon_draw(lander_horizon *horizon, lander_canvas canvas, const lander_moment *moment,
                         const lander_horizon_options *options) {
    instant shown = instant_of_moment(moment, &horizon->moment);
    picture_style style = {VIEW_HORIZON, .is_calm = true, .has_sky = true, .sky = SKY_DUSK};
    return picture_draw_checked(horizon, canvas, style, &shown, options);
}

lander_spot lander_horizon_locate(int width, int height, const lander_moment *moment,
                                  lander_vec3 place) {
    scene_camera camera = camera_facing_north(moment->ship.position);
    return camera_locate(width, height, &camera, place);
}
