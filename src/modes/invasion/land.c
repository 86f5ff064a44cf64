#include "modes/invasion/land.h"

#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/tuning.h"

enum { TOP_STEP = TILE / 4 };

vec3 crest_below(const invasion *game, vec3 place) {
    int32_t cell = field_cell(place);
    place = ground_below(game, place);
    if (cell != OFF_FIELD && game->tops[cell] > 0)
        place.y = min32(place.y, ISLAND_SEA_LEVEL - game->tops[cell] * TOP_STEP);
    return place;
}

static bool is_in_solid(const invasion *game, vec3 place) {
    int32_t cell = field_cell(place);
    if (cell != OFF_FIELD && game->tops[cell] == 0)
        return false;
    for (int32_t i = 0; i < game->blocks.count; i++)
        if (block_holds(&game->blocks.all[i], place, (body_size){0}))
            return true;
    return false;
}

bool land_stops(const invasion *game, vec3 end, vec3 step) {
    return is_in_solid(game, end) || is_in_solid(game, vec_sub(end, vec_shrink(step, 1)));
}

bool is_in_sight(const invasion *game, vec3 start, vec3 end) {
    enum { STEP_BITS = 3 };
    vec3 step = vec_shrink(vec_sub(end, start), STEP_BITS);
    for (int i = 1; i < 1 << STEP_BITS; i++) {
        start = vec_add(start, step);
        if (start.y > ground_below(game, start).y || land_stops(game, start, step))
            return false;
    }
    return true;
}

// The shape of an island.

enum { BENDS = 9 * TILE / 2, GORGE_LEGS = 6 * GORGE_CUTS, WALL_LEGS = 12, HILLS = 14 };

static vec3 round_the_pad(angle along, fixed distance) {
    return vec_add(ISLAND_MIDDLE, vec_heading(along, distance));
}

// It bends in towards each cut.
vec3 gorge_place(angle along) {
    vec3 place =
        round_the_pad(along, GORGE_RADIUS - scale_exactly(cosine(GORGE_CUTS * along), BENDS));
    place.y = ISLAND_SEA_LEVEL;
    return place;
}

angle gorge_cut_near(vec3 place) {
    angle between = turn_share(1, GORGE_CUTS);
    return (heading_of(vec_sub(place, ISLAND_MIDDLE)) + between / 2) / between * between;
}

static int32_t thousandths(fixed length) {
    return (int32_t)((int64_t)length * THOUSAND / TILE);
}

static feature *add_feature(place_layout *layout, feature_kind kind, vec3 place, fixed size,
                            fixed level) {
    feature *added = &layout->features[layout->feature_count++];
    *added = (feature){
        kind, {thousandths(place.x), thousandths(place.z), thousandths(size), thousandths(level)}};
    return added;
}

static void add_leg(place_layout *layout, feature_kind kind, fixed width, fixed level, vec3 start,
                    vec3 end) {
    layout->features[layout->feature_count++] =
        (feature){kind,
                  {thousandths(width), thousandths(level), thousandths(start.x),
                   thousandths(start.z), thousandths(end.x), thousandths(end.z)}};
}

// The way through it goes round the island.
static void align(feature *solid, angle along) {
    const feature_form *form = &FEATURE_FORMS[solid->kind];
    if (form->has_bearing)
        solid->numbers[form->count - 1] = (int32_t)((uint64_t)along * 90 * THOUSAND / QUARTER_TURN);
}

// Low and broad, so that they can be skimmed. Those near the shore make it ragged.
static void add_hills(place_layout *layout, lander_random *random, fixed radius) {
    add_feature(layout, FEATURE_HILL, ISLAND_MIDDLE, 2 * radius + 8 * TILE, 2 * TILE);
    for (int i = 0; i < HILLS; i++) {
        angle along = turn_share(i, HILLS) + random_draw(random) / HILLS;
        fixed distance = i % 2 ? radius : radius / 2 + random_below(random, radius / 4);
        fixed size = 13 * TILE + random_below(random, 6 * TILE);
        fixed top = (i % 2 ? TILE / 2 : 2 * TILE) + random_below(random, 3 * TILE / 2);
        add_feature(layout, FEATURE_HILL, round_the_pad(along, distance), size, top);
    }
}

static void add_gorge(place_layout *layout) {
    for (int i = 0; i < WALL_LEGS; i++)
        add_leg(layout, FEATURE_RIDGE, 26 * TILE, 8 * TILE,
                round_the_pad(turn_share(i, WALL_LEGS), GORGE_RADIUS + 2 * TILE),
                round_the_pad(turn_share(i + 1, WALL_LEGS), GORGE_RADIUS + 2 * TILE));
    for (int i = 0; i < GORGE_CUTS; i++) {
        angle cut = turn_share(i, GORGE_CUTS);
        angle bend = turn_share(2 * i + 1, 2 * GORGE_CUTS);
        add_leg(layout, FEATURE_VALLEY, 13 * TILE, TILE / 2, round_the_pad(cut, 37 * TILE),
                gorge_place(cut));
        if (i % 2)
            align(add_feature(layout, FEATURE_ARCH, gorge_place(bend), 15 * TILE, 8 * TILE), bend);
    }
    for (int i = 0; i < GORGE_LEGS; i++)
        add_leg(layout, FEATURE_VALLEY, 13 * TILE, -TILE, gorge_place(turn_share(i, GORGE_LEGS)),
                gorge_place(turn_share(i + 1, GORGE_LEGS)));
}

static void add_landmark(place_layout *layout, const landmark *mark, angle turn) {
    angle along = turn + turn_share(mark->degrees, 360);
    vec3 place = round_the_pad(along, mark->distance * TILE);
    const int16_t *sizes = mark->sizes;
    if (feature_is_leg(mark->kind)) {
        add_leg(layout, mark->kind, sizes[0] * TILE, sizes[1] * TILE, place,
                round_the_pad(turn + turn_share(sizes[2], 360), sizes[3] * TILE));
        return;
    }
    feature *added = add_feature(layout, mark->kind, place, sizes[0] * TILE, sizes[1] * TILE);
    added->numbers[4] = sizes[2] * THOUSAND;
    align(added, along);
}

static void note_top(invasion *game, const solid_block *solid) {
    int32_t reach = solid->reach / TILE + 2;
    int32_t top = (ISLAND_SEA_LEVEL - solid->middle.y + solid->half.y) / TOP_STEP + 1;
    for (int32_t row = -reach; row <= reach; row++) {
        for (int32_t column = -reach; column <= reach; column++) {
            int32_t cell = field_cell(vec_add(solid->middle, (vec3){column * TILE, 0, row * TILE}));
            if (cell != OFF_FIELD && block_covers(solid, field_place(cell), TILE))
                game->tops[cell] = (uint8_t)max32(game->tops[cell], top);
        }
    }
}

// The seed turns the landmarks by whole cuts, so that they keep clear of those.
void land_raise(invasion *game, lander_random random, bool has_relief) {
    const island_plan *plan = island_plan_of(game);
    place_layout layout = {.world = WORLD_SEA};
    angle turn = turn_share(random_below(&random, GORGE_CUTS), GORGE_CUTS);
    add_hills(&layout, &random, plan->radius);
    if (plan->has_gorge)
        add_gorge(&layout);
    for (const landmark *mark = plan->landmarks; mark->distance > 0; mark++)
        add_landmark(&layout, mark, turn);

    game->land = WORLDS[WORLD_SEA].land;
    game->land.island_radius = plan->radius;
    if (!has_relief)
        relief_build(&game->relief, &layout);
    block_list *blocks = &game->blocks;
    blocks->count = 0;
    for (int32_t i = 0; i < layout.feature_count; i++)
        blocks->count += feature_blocks(&layout.features[i], &blocks->all[blocks->count]);
    __builtin_memset(game->tops, 0, sizeof game->tops);
    for (int32_t i = 0; i < blocks->count; i++)
        note_top(game, &blocks->all[i]);
}
