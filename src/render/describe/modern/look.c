// How the modern ship's worlds, solids, loads and wake look.
#include "render/describe/modern/look.h"

#include "render/describe/course.h"
#include "render/describe/effects.h"
#include "render/describe/modern/hazards.h"
#include "render/describe/modern/impact.h"
#include "render/describe/modern/ruins.h"

typedef struct {
    land_palette palette;
    sky_kind sky;
    uint32_t strata[2], rock_top, stone, iron, dust;
} world_look;

// clang-format off
static const world_look LOOKS[WORLD_KINDS] = {
    [WORLD_SEA] = {
        {{0x78A850, 0x68A048, 0x589840, 0x589040, 0x608848, 0x788860, 0x989888},
         {0x908878, 0x989080, 0x908878, 0x989080, 0x908878, 0x989080, 0xA8A098},
         .shore = 0xD8C484, .fleck = 0x90B050},
        SKY_DAY, {0xB8AC98, 0x787068}, 0x68A048, 0xC8C0A8, 0xD84830, 0xCDC3A5},
    [WORLD_GORGE] = {
        {{0xE0A860, 0xD89050, 0xD08048, 0xD88848, 0xE09858, 0xE8A860, 0xF0C078},
         {0x983820, 0xD86830, 0xA83C24, 0xF09858, 0xB84828, 0xE07838, 0xF0B070},
         .shore = 0xE8C888, .fleck = 0xA89848},
        SKY_DAY, {0xF09050, 0xA03820}, 0xF0B070, 0xE8C090, 0x407888, 0xF0C090},
    [WORLD_COAST] = {
        {{0x90C058, 0x68B048, 0x50A040, 0x489840, 0x58A048, 0x70A850, 0x88B060},
         {0xB8B098, 0xE8E4D4, 0xD8D4C0, 0xF4F0E4, 0xDCD8C8, 0xF4F0E4, 0xE8E4D4},
         .shore = 0xF0DCA0, .fleck = 0xC8D060},
        SKY_DAY, {0xFFF8E4, 0xC0A078}, 0x58A838, 0xC8B8A0, 0xD84830, 0xE0D8B0},
    [WORLD_HARBOUR] = {
        {{0x70A850, 0x60A048, 0x58A048, 0x509848, 0x589048, 0x688850, 0x788860},
         {0x988870, 0xC0B090, 0xA89880, 0xB8A890, 0x908878, 0x989080, 0xA8A098},
         .shore = 0x988C78, .fleck = 0x98B850, .paving = 0xD0C8B8},
        SKY_EVENING, {0xC8B8A0, 0x887868}, 0x60A048, 0xD8C4A0, 0x2880C0, 0xCDC3A5},
    [WORLD_VOLCANO] = {
        {{0x7078A0, 0x68709C, 0x70709C, 0x847498, 0xA88088, 0xC89878, 0xD8A878},
         {0x403858, 0x584860, 0x403448, 0x784040, 0x503844, 0x984430, 0xD06830},
         .shore = 0x585060, .fleck = 0x9090B0, .has_lava = true},
        SKY_ASHEN, {0x988CA0, 0x484058}, 0xC86838, 0x888098, 0xF0A020, 0x908088},
    [WORLD_PASS] = {
        {{0xB0E0F4, 0xD8ECF8, 0xF0F4FC, 0xF4F8FF, 0xF8FCFF, 0xFFFFFF, 0xFFFFFF},
         {0x48A0D0, 0x88D8F0, 0x68A8D8, 0xA0D0F0, 0xA8B8D0, 0xD0DCF0, 0xF0F4FF},
         .shore = 0xB8D8E8, .fleck = 0xB8D4F8},
        SKY_DAY, {0xA0B8D8, 0x506888}, 0xFFFFFF, 0xA09890, 0xC83028, 0xFFFFFF},
};
// clang-format on

static const float FURTHEST_BURIED = 60;
static const float RIDER_SIZE = 0.42F; // people are drawn larger than life, but not on the ship

static const rgb BOOST_BLUE = {90, 200, 255}, SPRAY = {235, 245, 255};

const land_palette *palette_of(world_kind world) {
    return &LOOKS[world].palette;
}

static sky_kind sky_of_world(const simulation *sim) {
    return LOOKS[sim->modern.land.world].sky;
}

void modern_prepare(const modern_view *view) {
    render_scene *scene = view->scene;
    const scene_source *source = view->source;
    modern_models *models = view->models;
    modern_models_build(models);
    scene->palette = palette_of(view->world);
    if (!source->has_other_ship)
        scene->ship = &models->ship.whole;
    scene->ship_banks = true;
    scene->shares_rows = true; // for the huge clouds of spray and fire
}

static flat flat_of_direction(vec3 direction) {
    return flat_scale((flat){(float)direction.x, (float)direction.z}, 1.0F / ENTIRE);
}

// The ticks since a step was met.
static float age_of_step(const scene_source *source, int32_t index) {
    return greater(course_age(source, source->status.progress->splits[index]), 0);
}

// Halfway from one 0xRRGGBB to another.
static uint32_t blend(uint32_t a, uint32_t b) {
    return pixel_blend(a, b, 128) & 0xFFFFFF;
}

enum {
    WEED = 0x182820,
    CREAM = 0xFFF4DC,
    TILES_RED = 0xB85838,
    SLATE = 0x586880,
    ZINC = 0x90A0B0,
    DECK = 0xC89860
};

static const block_look BRICKWORK = {FACING_BRICK, 0xF05038, 0xB83020, CREAM, 0x702820, 0x983020};
static const block_look SHUTTER = {FACING_METAL, 0x386888, 0x386888, CREAM, WEED, CREAM};
static const block_look SHIPS_HULL = {FACING_HULL, 0x305070, 0x284058, CREAM, 0xB83820, DECK};
static const block_look WRECK = {FACING_RUST, 0xD86828, 0x203040, 0xA89078, WEED, 0x786048};
static const block_look SAIL = {FACING_RAGS, CREAM, 0xA09078, CREAM, CREAM, CREAM};
static const block_look GLAZING = {FACING_CABIN, CREAM, CREAM, .foot = CREAM};

// The block after it is its roof.
static bool is_tower(const solid_block *solid) {
    return solid->material == MADE_OF_STONE && solid->is_topped && solid->half.x == solid->half.z;
}

// On the middle of the other's top, which is longer.
static bool stands_within(const solid_block *solid, const solid_block *other) {
    return solid->reach < other->reach &&
           vec_size(vec_sub(vec_raise(solid->middle, -solid->half.y - other->half.y),
                            other->middle)) < TILE / 4;
}

static block_look painted(uint32_t paint) {
    return (block_look){FACING_METAL, paint, paint, blend(paint, CREAM), blend(paint, WEED), paint};
}

static block_look masonry(world_kind kind, bool has_coping) {
    const world_look *world = &LOOKS[kind];
    uint32_t coping = kind == WORLD_PASS ? world->rock_top : blend(world->stone, CREAM);
    return (block_look){FACING_MASONRY,
                        world->stone,
                        blend(world->stone, blend(world->stone, world->strata[1])),
                        has_coping ? coping : 0,
                        blend(world->strata[1], WEED),
                        blend(world->stone, coping)};
}

// A sail, or the roof, the glass or the body of a cabin.
static block_look hanging(const modern_view *view, const solid_block *solid, float width) {
    uint32_t paint = LOOKS[view->world].iron;
    if (width < 0.5F)
        return SAIL;
    if (solid->half.y < TILE / 4)
        return painted(ZINC);
    if (solid > view->source->status.blocks->all && stands_within(solid, solid - 1))
        return GLAZING;
    return (block_look){FACING_HULL, paint, paint, CREAM, WEED, paint};
}

// A course names no materials, so a block's shape and its place tell what it stands for.
// docs/horizon.md has the rules as a table.
static block_look look_of_block(const modern_view *view, const solid_block *solid) {
    static const uint32_t PLASTERS[] = {0xF8E8C8, 0xF8C058, 0xE88060, 0x88C0D8,
                                        0xF8F4EC, 0xF0A890, 0xA0C8A0};
    const world_look *world = &LOOKS[view->world];
    point size = point_times(point_from(solid->half), 2);
    float width = lesser(size.x, size.z);
    float length = greater(size.x, size.z);
    fixed ground = status_altitude(&view->source->status, solid->middle);
    float clearance = in_tiles(ground - solid->middle.y) - size.y / 2;
    bool is_town = view->world == WORLD_HARBOUR;
    uint32_t dice = scramble((uint32_t)solid->middle.x + scramble((uint32_t)solid->middle.z));
    uint32_t roof = dice >> 8 & 3 ? TILES_RED : SLATE;

    if (solid->material == MADE_OF_ROCK)
        return (block_look){FACING_ROCK,
                            world->strata[0],
                            world->strata[1],
                            solid->is_crown ? world->rock_top : 0,
                            blend(world->strata[1], WEED),
                            world->rock_top};
    if (solid->material == MADE_OF_BRICK)
        return BRICKWORK;
    if (solid->shutter > 0)
        return SHUTTER;
    if (solid->material == MADE_OF_IRON)
        return painted(is_town && width == length && width > 1 ? roof : world->iron);
    if (width <= 1 && lesser(length, size.y) <= 1) // a mast or a cable
        return painted(SLATE);
    if (clearance > 1 && length <= 6)
        return hanging(view, solid, width);
    bool stands_alone = !solid->is_topped && clearance < 0.5F;
    bool is_bulky = stands_alone && width >= 2 && size.y > 2.5F;
    if (is_tower(solid) || (is_bulky && is_town && ground < MODERN_SEA)) {
        uint32_t plaster = is_town ? PLASTERS[dice % (sizeof PLASTERS / sizeof *PLASTERS)]
                                   : blend(world->stone, CREAM);
        return (block_look){FACING_WINDOWS,
                            plaster,
                            plaster,
                            is_tower(solid) ? CREAM : roof,
                            blend(world->stone, WEED),
                            roof};
    }
    bool is_boat = stands_alone && !is_town && width >= 3 && length >= 2 * width;
    bool is_ship = is_bulky && (is_town || view->world == WORLD_COAST);
    block_look hull = view->world == WORLD_COAST ? WRECK : SHIPS_HULL;
    if (ground == MODERN_SEA && (is_boat || is_ship))
        return hull;
    return masonry(view->world, !solid->is_topped);
}

// Panels sort only roughly, so the part of a wall that a neighbour covers would show through it.
static void find_buried(const simulation_status *status, const solid_block *solid,
                        float buried[4]) {
    const fixed margin = TILE / 16;
    surroundings around;
    status_look_round(&around, status, solid->middle, solid->reach);
    fixed bottom = solid->middle.y + solid->half.y;
    for (int side = 0; side < 4; side++) {
        vec3 out = side < 2 ? to_the_right_of(solid->ahead) : solid->ahead;
        fixed reach = (side < 2 ? solid->half.x : solid->half.z) + margin;
        vec3 middle = vec_add(solid->middle, vec_portion(out, side % 2 ? reach : -reach));
        vec3 along =
            vec_portion(to_the_right_of(out), (side < 2 ? solid->half.z : solid->half.x) - margin);
        for (int i = 0; i < around.count; i++) {
            const solid_block *other = around.near[i];
            if (other->shutter == 0 && other->middle.y + other->half.y > bottom - margin &&
                block_covers(other, vec_add(middle, along), 0) &&
                block_covers(other, vec_sub(middle, along), 0))
                buried[side] =
                    greater(buried[side], in_tiles(bottom - other->middle.y + other->half.y));
        }
    }
}

// A hanger's wheels sit close to the cable, which a ship would hit first.
static void add_wheels(render_scene *scene, const scene_block *hanger) {
    static const rgb WHEEL = {70, 78, 96};
    for (int side = -1; side <= 1; side += 2) {
        point hub = point_along(hanger->middle, (point){hanger->ahead.z, 0, -hanger->ahead.x},
                                0.5F * (float)side);
        hub.y -= hanger->half.y + 0.15F;
        scene_add_particle(scene, &(scene_particle){hub, .radius = 0.45F, .core = 0.9F,
                                                    .body = WHEEL, .opacity = 1});
    }
}

static fixed floor_below(const scene_source *source, vec3 place) {
    surroundings around;
    status_look_round(&around, &source->status, place, TILE);
    return floor_under(&around, place, 0);
}

// Two rows of them run along the underside of a wide span, such as the roof of a tunnel.
static void add_lamps(const modern_view *view, const solid_block *solid, const scene_block *roof) {
    enum { NARROWEST = 4 * TILE, HEADROOM = 2 * TILE };
    static const float SPACING = 4, ASIDE = 1.7F;
    static const rgb LAMPLIGHT = {255, 190, 90};
    render_scene *scene = view->scene;
    point under = {roof->middle.x, roof->middle.y + roof->half.y + 0.2F, roof->middle.z};
    vec3 underside = vec_raise(solid->middle, TILE / 8 - solid->half.y);
    if (under.y > 0 || 2 * min32(solid->half.x, solid->half.z) < NARROWEST ||
        floor_below(view->source, underside) - underside.y < HEADROOM)
        return;
    flat way = roof->half.z > roof->half.x ? roof->ahead : (flat){roof->ahead.z, -roof->ahead.x};
    int each_way = (int)((greater(roof->half.x, roof->half.z) - 1) / SPACING);
    for (int i = 0; i < 2 * (2 * each_way + 1); i++) {
        int pair = i / 2 - each_way;
        point lamp =
            point_along(point_along(under, (point){way.x, 0, way.z}, SPACING * (float)pair),
                        (point){way.z, 0, -way.x}, i % 2 ? ASIDE : -ASIDE);
        scene_add_particle(
            scene,
            &(scene_particle){
                lamp, .radius = 0.35F, .core = 0.3F, .body = WHITE, .glow = LAMPLIGHT,
                .opacity = smoothstep(FURTHEST_BURIED, FURTHEST_BURIED / 2, point_length(lamp))});
    }
}

// How near a block comes to the line from the eye to the ship, from 0 to 1. The eye wants more room
// beside it than the ship has, but on a course flies close under roofs. In a battle it wants more
// room overhead too.
static float obstruction_of(const scene_block *solid, point ship, bool is_battle) {
    enum { SAMPLES = 12 };
    static const float ROOM_BESIDE = 2.4F, SHIPS_ROOM = 0.6F;
    float room_over = is_battle ? 4 : SHIPS_ROOM;
    if (point_length(solid->middle) > point_length(solid->half) + point_length(ship))
        return 0;
    float most = 0;
    for (int i = 0; i < SAMPLES; i++) {
        float share = (float)i / SAMPLES;
        point way = point_sub(point_times(ship, share), solid->middle);
        flat gap = {
            greater(fabsf(way.x * solid->ahead.z - way.z * solid->ahead.x) - solid->half.x, 0),
            greater(fabsf(way.x * solid->ahead.x + way.z * solid->ahead.z) - solid->half.z, 0)};
        float room = mix(ROOM_BESIDE, SHIPS_ROOM, share);
        float over = way.y > 0 ? mix(room_over, SHIPS_ROOM, share) : SHIPS_ROOM;
        most = greater(most, smoothstep(room, room / 2, flat_length(gap)) *
                                 smoothstep(over, over / 3, fabsf(way.y) - solid->half.y));
    }
    return most;
}

void describe_blocks(const modern_view *view) {
    render_scene *scene = view->scene;
    const scene_source *source = view->source;
    const block_list *blocks = source->status.blocks;
    const solid_block *hulk = NULL; // the latest wreck, whose deckhouse is as rusty
    bool follows_cabin = false;
    point ship = scene_place(scene, source->status.ship.position);
    for (const solid_block *solid = blocks->all; solid < blocks->all + blocks->count; solid++) {
        scene_block shown = {scene_place(scene, solid->middle),
                             point_from(solid->half),
                             flat_of_direction(solid->ahead),
                             look_of_block(view, solid),
                             .is_topped = solid->is_topped,
                             .is_roof = solid > blocks->all && is_tower(solid - 1)};
        shown.obstruction = obstruction_of(&shown, ship, source->status.invasion);
        if (solid->broken_from > 0 && source->status.progress->step >= solid->broken_from) {
            int32_t index = solid->broken_from - 1;
            point push = point_unit(
                point_sub(shown.middle, scene_place(scene, place_before(source, index))));
            describe_collapse(scene, &shown, &view->models->crate.whole, push,
                              age_of_step(source, index));
            continue;
        }
        if (is_slender(solid) && follows_cabin)
            add_wheels(scene, &shown);
        follows_cabin = shown.look.facing == FACING_CABIN;
        if (shown.look.facing == FACING_RUST) {
            hulk = solid;
            describe_foundering(scene, &shown);
        } else if (hulk && solid->half.z > TILE && block_covers(hulk, solid->middle, 0)) {
            shown.look = WRECK;
        }
        bool is_near = point_length(shown.middle) < FURTHEST_BURIED;
        if (is_near && shown.look.facing == FACING_MASONRY)
            add_lamps(view, solid, &shown);
        if (solid->shutter > 0)
            describe_shutter(scene, source, solid, &shown);
        else if (is_near)
            find_buried(&source->status, solid, shown.buried);
        scene_add(scene, (scene_item){ITEM_BLOCK, .block = shown});
    }
}

// A mesh casts its own shadow only on the land and the sea. This lays it on the solid straight
// below, and on any higher one whose edge it overhangs.
static void add_shadow_on_solids(const modern_view *view, vec3 place, const mesh *model,
                                 const pose *stance) {
    surroundings around;
    status_look_round(&around, &view->source->status, place, 2 * TILE);
    fixed floor = floor_under(&around, place, 0);
    for (int i = 0; i < around.count; i++) {
        const solid_block *solid = around.near[i];
        vec3 top = vec_raise(solid->middle, solid->half.y);
        if (top.y < place.y || top.y > floor || solid->is_topped ||
            !block_covers(solid, place, 2 * TILE))
            continue;
        scene_block_shadow shadow = {model, *stance, scene_place(view->scene, top),
                                     point_from(solid->half), flat_of_direction(solid->ahead)};
        scene_add(view->scene, (scene_item){ITEM_BLOCK_SHADOW, .block_shadow = shadow});
    }
}

// A figure in a hood and a life jacket, which faces the eye.
static void add_person(render_scene *scene, point middle, float size, bool waves) {
    enum { COAT = 0xFF6E1E, HOOD = 0xFFD030, TROUSERS = 0x1E3278, SKIN = 0xFFD7AF, EYE = 0x282030 };
    enum { ARM = 1, HAND };
    // Ovals, from the back to the front, in hundredths. One that is off the middle has a twin.
    static const struct {
        int8_t aside, up, length, radius;
        uint32_t colour;
    } PARTS[] = {{12, -18, 24, 13, TROUSERS}, {26, 76, 20, 10, COAT}, {40, 104, 0, 10, SKIN},
                 {16, -46, 0, 12, EYE},       {0, 28, 13, 29, COAT},  {12, 36, 13, 12, HOOD},
                 {0, 83, 0, 28, HOOD},        {0, 80, 0, 20, SKIN},   {7, 82, 1, 4, EYE}};
    point aside = point_times(point_aside(middle), size / 100);
    point nearer = point_times(point_unit(middle), -0.01F);
    float swing = waves ? 8 + 10 * sinf(scene->time * HALF_TURN / 4) : -6;
    for (int i = 0; i < (int)(sizeof PARTS / sizeof *PARTS); i++) {
        for (int side = PARTS[i].aside ? -1 : 1; side <= 1; side += 2) {
            float out = PARTS[i].aside + (i <= HAND ? swing * (float)i : 0);
            point place =
                point_along(point_along(middle, nearer, (float)i), aside, out * (float)side);
            point stretch = point_times(aside, i == ARM ? (10 + swing) * (float)side : 0);
            place.y -= size / 100 * PARTS[i].up;
            stretch.y = -size / 100 * PARTS[i].length;
            scene_add_particle(scene,
                               &(scene_particle){place, stretch, size / 100 * PARTS[i].radius,
                                                 .core = 0.85F, .body = rgb_from(PARTS[i].colour),
                                                 .opacity = 1});
        }
    }
}

void describe_person(render_scene *scene, point middle, bool waves) {
    add_person(scene, middle, 1, waves);
}

static void add_line(render_scene *scene, const lander_ship *holder, point load) {
    scene_add_line(
        scene, &(scene_line){
                   scene_place(scene, holder->position), load, 0.07F, {250, 240, 200}, 1, false});
}

static void add_load(const modern_view *view, load_kind kind, vec3 place, const lander_ship *holder,
                     float opacity) {
    render_scene *scene = view->scene;
    const modern_models *models = view->models;
    point middle = scene_place(scene, place);
    if (holder)
        add_line(scene, holder, middle);

    if (kind == LOAD_PERSON) {
        float gap = holder ? in_tiles(vec_size(vec_sub(holder->position, place))) : INFINITY;
        add_person(scene, middle, mix(RIDER_SIZE, 1, linearstep(1, 3, gap)), !holder);
        return;
    }
    const mesh *model = kind == LOAD_CRATE  ? &models->crate.whole
                        : kind == LOAD_BELL ? &models->bell.whole
                                            : &scene->meshes[LANDER_SHAPE_ROCK];
    float size = kind == LOAD_CRATE || kind == LOAD_BELL ? 1 : 0.7F / greater(model->radius, 0.1F);
    pose stance = pose_turned(middle, 0, (angle)wrap_add(place.x, place.z) * 6);
    stance = (pose){middle, point_times(stance.x, size), point_times(stance.y, size),
                    point_times(stance.z, size)};
    scene_add_mesh(scene, &(scene_mesh){model,
                                        stance,
                                        opacity,
                                        opacity < 1 ? 0 : MESH_OUTLINED | MESH_CASTS_SHADOW,
                                        {{40, 44, 60}, kind == LOAD_BALL ? 0.8F : 0}});
    add_shadow_on_solids(view, place, model, &stance);
}

void describe_load(const modern_view *view, load_kind kind, vec3 place, const lander_ship *holder) {
    add_load(view, kind, place, holder, 1);
}

// The way that the load would fly if it were let go now, which is green if that meets the ring.
// From behind, the arc itself is seen end on, so a wide ring marks where it ends. For a hit that
// jumps to the target, where no roof or rim can hide it.
static void describe_throw(render_scene *scene, vec3 place, vec3 velocity,
                           const challenge_step *ring) {
    enum { STEPS_APART = 8, MOST_DOTS = FLIGHT_STEPS / STEPS_APART };
    point dots[MOST_DOTS];
    point end = {0, 0, 0};
    int count = 0;
    bool hits = false;
    for (int step = 0; step < FLIGHT_STEPS; step++) {
        load_fall(&velocity);
        place = vec_add(place, vec_portion(velocity, ENTIRE / TICK_STEPS));
        end = scene_place(scene, place);
        if (step % STEPS_APART == STEPS_APART - 1)
            dots[count++] = end;
        hits |= vec_size(vec_sub(place, step_position(ring))) <= ring->radius;
        if (end.y > scene_ground(scene, end) - in_tiles(LOAD_RADIUS))
            break;
    }
    rgb colour = hits ? rgb_from(DONE_COLOUR) : WHITE;
    for (int i = 0; i < count; i++)
        scene_add_particle(scene, &(scene_particle){dots[i], .radius = 0.18F, .core = 0.7F,
                                                    .body = colour, .opacity = 1});
    end = hits ? scene_place(scene, step_position(ring)) : end;
    end.y -= 0.5F;
    describe_hoop(scene, &(hoop){end,
                                 {0, 1, 0},
                                 hits ? in_tiles(ring->radius) : 2.2F,
                                 1,
                                 .colours = {colour, colour},
                                 .opacity = 1,
                                 .is_prominent = true});
}

// Seen from behind, a thing covers a spot well before it is over it. So near the spot a dot lies on
// what is really below. Beads hang towards it for no more than `reach`, and are not joined, so as
// not to be taken for the winch's line.
static void describe_plumb(const modern_view *view, vec3 place, vec3 spot, fixed reach,
                           bool is_met) {
    enum { BEAD_SPACING = LINE_LENGTH / 6 };
    scene_particle dot = {.radius = 0.09F,
                          .core = 0.7F,
                          .body = is_met ? rgb_from(DONE_COLOUR) : WHITE,
                          .opacity =
                              smoothstep(16, 11,
                                         flat_length(flat_between(place, spot)) -
                                             in_tiles(max32(spot.y - place.y - LINE_LENGTH, 0)))};
    if (dot.opacity <= 0)
        return;
    fixed drop = floor_below(view->source, place) - place.y - TILE / 5;
    for (fixed down = BEAD_SPACING; down <= min32(drop, reach); down += BEAD_SPACING) {
        dot.middle = scene_place(view->scene, vec_raise(place, -down));
        scene_add_particle(view->scene, &dot);
    }
    dot.middle = scene_place(view->scene, vec_raise(place, -drop));
    dot.radius = 0.28F;
    scene_add_particle(view->scene, &dot);
}

// A thing may drift as it comes down, so the very rim is not promised.
static bool is_safely_over(vec3 place, const challenge_step *spot) {
    return level_size(vec_sub(place, step_position(spot))) <= spot->radius - spot->radius / 8;
}

// The one in hand, those that wait further on, and those that have been set down. A thing that
// cannot be hooked yet is as faint as a later ring.
static void describe_loads(const modern_view *view) {
    static const float NOT_YET_DUE = 0.35F;
    const scene_source *source = view->source;
    const simulation_status *status = &source->status;
    const slung_load *load = &status->modern->load;
    for (int32_t i = 0; i < status->course->step_count; i++) {
        const challenge_step *step = &status->course->steps[i];
        bool waits =
            i > status->progress->step && (step->kind == STEP_LOAD || step->kind == STEP_RESCUE);
        // The ship may come down on the very spot.
        bool is_clear =
            vec_size(vec_sub(step_position(step), status->ship.position)) > 3 * TILE / 2;
        if (waits || (i < status->progress->step && step->kind == STEP_SET && is_clear))
            add_load(view, step->load, vec_raise(step_position(step), LOAD_RADIUS), NULL,
                     waits ? NOT_YET_DUE : 1);
    }
    const modern_game *game = status->modern;
    bool is_moving = status->phase == LANDER_PHASE_FLY || status->friend_flies;
    if (load->kind == LOAD_NONE || (load->state == LOAD_HANGS && !is_moving))
        return;
    vec3 place =
        vec_add(load->position, vec_part(load->velocity, is_moving ? source->fraction : 0));
    bool is_own = modern_has_line(game, &game->own);
    bool is_friends = status->friend && modern_has_line(game, &game->friend);
    describe_load(view, load->kind, place,
                  is_own       ? &status->ship
                  : is_friends ? &source->friend
                               : NULL);
    if (is_own && is_friends)
        add_line(view->scene, &source->friend, scene_place(view->scene, place));
    const challenge_step *next = challenge_next_step(status->course, status->progress);
    if (is_own && next && next->kind == STEP_SLING)
        describe_throw(view->scene, place, load->velocity, next);
    else if (is_own && next && next->kind == STEP_SET)
        describe_plumb(view, place, step_position(next), 4 * LINE_LENGTH,
                       is_safely_over(place, next));
    else if (next && load->state == LOAD_WAITS && status->phase == LANDER_PHASE_FLY)
        describe_plumb(view, status->ship.position, load->position, LINE_LENGTH,
                       load_is_in_reach(load, status->ship.position));
}

static void describe_landing(const modern_view *view) {
    const simulation_status *status = &view->source->status;
    const challenge_step *next = challenge_next_step(status->course, status->progress);
    vec3 ship = status->ship.position;
    if (next && next->kind == STEP_LAND && next->radius > 0 && status->phase == LANDER_PHASE_FLY &&
        !status->is_parked)
        describe_plumb(view, ship, step_position(next), 4 * LINE_LENGTH,
                       is_safely_over(ship, next));
}

// The last crate to break flies apart, where the burst of that tick was.
static void describe_breakage(const modern_view *view) {
    const scene_source *source = view->source;
    uint32_t clock = modern_last(source->recent, HAD_BREAKAGE);
    for (int i = 0; source->blasts && i < AFTERMATH_BLASTS; i++) {
        const blast *burst = &source->blasts[i];
        if (burst->kind != BLAST_BURST || burst->clock != clock)
            continue;
        scene_block crate = {
            scene_place(view->scene, burst->position), {0.5F, 0.5F, 0.5F}, .look = painted(DECK)};
        describe_collapse(view->scene, &crate, &view->models->crate.whole, (point){0, 0, 0},
                          age_of(source, clock));
    }
}

// Those who were rescued ride on the ship's back, and at the next landing they get off and wave.
static void describe_rescued(render_scene *scene, const scene_source *source) {
    enum { SEATS = 6, CHEER_TICKS = 30, ALIGHTING_TICKS = 6 };
    const simulation_status *status = &source->status;
    pose ship = ship_pose(scene, &status->ship);
    int32_t landing = -1;
    for (int32_t i = status->progress->step - 1; i >= 0; i--) {
        const challenge_step *step = &status->course->steps[i];
        landing = step->kind == STEP_LAND ? i : landing;
        if (step->kind != STEP_RESCUE || (landing < 0 && status->phase != LANDER_PHASE_FLY))
            continue;
        int seat = 0;
        for (const challenge_step *earlier = status->course->steps; earlier < step; earlier++)
            seat = (seat + (earlier->kind == STEP_RESCUE)) % SEATS;
        float aside = (seat % 2 ? 1 : -1) * (0.7F - 0.26F * (float)(seat >> 1));
        point place = point_along(ship.origin, pose_turn(&ship, (point){-0.6F, -0.2F, aside}), 1);
        float ashore =
            landing < 0 ? 0 : smoothstep(0, ALIGHTING_TICKS, age_of_step(source, landing));
        if (landing >= 0) {
            point spot = scene_place(
                scene, vec_raise(step_position(&status->course->steps[landing]), LOAD_RADIUS));
            flat way = flat_scale(flat_towards(2 * HALF_TURN * (float)seat / SEATS), 1.9F);
            spot = (point){spot.x + way.x, spot.y - sinf(HALF_TURN * ashore), spot.z + way.z};
            place = point_along(place, point_sub(spot, place), ashore);
        }
        add_person(scene, place, mix(RIDER_SIZE, 0.8F, ashore),
                   landing >= 0 || age_of_step(source, i) < CHEER_TICKS);
    }
}

// Confetti for a delivery or a rescue, and much more for a win. The ship may be flying fast, so
// all but a delivery's goes along with it.
static void describe_celebrations(render_scene *scene, const scene_source *source) {
    const simulation_status *status = &source->status;
    point ship = scene_place(scene, status->ship.position);
    for (int32_t i = 0; i < status->progress->step; i++) {
        const challenge_step *step = &status->course->steps[i];
        float age = age_of_step(source, i);
        if (step->kind == STEP_SET || step->kind == STEP_RESCUE)
            describe_confetti(
                scene, step->kind == STEP_SET ? scene_place(scene, step_position(step)) : ship,
                3.2F, age, (uint32_t)i);
        if (erupts_at(status->course, i))
            describe_eruption(scene, scene_place(scene, step_position(step)),
                              in_tiles(step->radius), age);
        point aside = point_aside(ship);
        for (int side = -1; side <= 1 && i == status->course->step_count - 1; side++)
            describe_confetti(
                scene,
                point_along(point_times(ship, side ? 1.3F : 1.6F), aside, 3.6F * (float)side), 3.8F,
                age - (side ? 0 : 3), (uint32_t)(MAX_STEPS + side));
    }
}

// Two plumes of spray or dust, thrown out behind a ship that skims.
static void describe_wake(const modern_view *view, const pose *ship, point velocity) {
    render_scene *scene = view->scene;
    enum { PUFFS = 22, PUFF_TICKS = 8 };

    rgb colour = is_over_sea(scene, ship->origin) ? SPRAY : rgb_from(LOOKS[view->world].dust);
    for (int i = 0; i < PUFFS; i++) {
        stream_item puff = stream_item_of(scene, PUFF_TICKS, i, PUFFS);
        float aside =
            (i % 2 ? 1.0F : -1.0F) * (0.6F + puff.age * mix(0.8F, 2, chance(puff.seed, 0)));
        point middle =
            point_along(point_along(ship->origin, velocity, -5 * puff.age), ship->z, aside);
        middle.y = lesser(scene_ground(scene, middle), ship->origin.y + 1.5F) - 0.1F -
                   0.7F * puff.age * chance(puff.seed, 1);
        scene_add_particle(scene,
                           &(scene_particle){middle, point_times(velocity, 0.3F),
                                             mix(0.18F, 0.5F, puff.age), .mist = 1, .body = colour,
                                             .is_lit = true, .opacity = 0.8F * puff.presence});
    }
}

static void describe_boost(render_scene *scene, const pose *ship) {
    for (int i = 2; i > 0; i--) {
        float half = 0.45F * (float)i * mix(0.85F, 1, fire_flicker(scene, 1));
        scene_add_particle(scene,
                           &(scene_particle){point_along(ship->origin, ship->x, -0.8F - half),
                                             point_times(ship->x, half), 0.17F * (float)i,
                                             .mist = 1 / (float)i, .body = WHITE,
                                             .glow = BOOST_BLUE, .opacity = 1});
    }
}

void describe_craft(const modern_view *view, const modern_ship *craft, const lander_ship *ship) {
    pose stance = ship_pose(view->scene, ship);
    add_shadow_on_solids(view, ship->position, view->scene->ship, &stance);
    if (craft->is_skimming)
        describe_wake(view, &stance, point_from(ship->velocity));
    if (craft->is_boosting)
        describe_boost(view->scene, &stance);
    if (craft->is_boosting && craft == view->source->status.craft)
        describe_slipstream(view->scene, ship, 1);
    if (craft == view->source->status.craft)
        describe_impact(view->scene, &view->source->status, ship);
}

static void describe_shield(render_scene *scene, const modern_seat *seat, const lander_ship *ship) {
    if (seat->phase == LANDER_PHASE_FLY && modern_is_shielded(seat))
        describe_bubble(scene, scene_place(scene, ship->position), BOOST_BLUE, 1.3F, 0);
}

static modern_view view_of(render_scene *scene, const scene_source *source) {
    return (modern_view){scene, source, source->workspace, source->status.relief->world};
}

static void prepare(render_scene *scene, const scene_source *source) {
    modern_view view = view_of(scene, source);
    modern_prepare(&view);
}

static void describe_modern(render_scene *scene, const scene_source *source) {
    modern_view view = view_of(scene, source);
    describe_blocks(&view);
    describe_hazards(scene, source);
    describe_course(scene, source);
    describe_loads(&view);
    describe_landing(&view);
    describe_breakage(&view);
    describe_rescued(scene, source);
    describe_celebrations(scene, source);
    if (source->status.phase == LANDER_PHASE_FLY)
        describe_craft(&view, source->status.craft, &source->status.ship);
    if (source->status.friend_flies)
        describe_craft(&view, source->status.friend, &source->friend);
    describe_shield(scene, &source->status.modern->own, &source->status.ship);
    describe_shield(scene, &source->status.modern->friend, &source->friend);
}

// From a blow, or from an eruption.
static float jolt_of(const scene_source *source) {
    const simulation_status *status = &source->status;
    int32_t last = status->progress->step - 1;
    if (last >= 0 && erupts_at(status->course, last) && age_of_step(source, last) < 20)
        return 0.6F * linearstep(20, 0, age_of_step(source, last));
    uint32_t clock = modern_last(source->recent, HAD_BLOW);
    return clock ? 0.5F * linearstep(7, 0, age_of(source, clock)) : 0;
}

const mode_look MODERN_LOOK = {
    .prepare = prepare,
    .describe_first = describe_modern,
    .workspace_size = (sizeof(modern_models) + 63) / 64 * 64,
    .sky = sky_of_world,
    .jolt = jolt_of,
};
