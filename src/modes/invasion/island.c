#include "modes/invasion/island.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/report.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"

// The soil of each tile: sowing the blight on it, and burning it off.

enum { WIDEST = 6, DISC_CELLS = (2 * WIDEST + 1) * (2 * WIDEST + 1) };

// Lists the cells of a disc, and returns how many there are.
static int disc_cells(vec3 place, fixed radius, int32_t cells[DISC_CELLS]) {
    int reach = min32(radius / TILE, WIDEST);
    int count = 0;
    for (int row = -reach; row <= reach; row++) {
        for (int column = -reach; column <= reach; column++) {
            vec3 offset = {column * TILE, 0, row * TILE};
            int32_t cell = field_cell(vec_add(place, offset));
            if (cell != OFF_FIELD && (reach == 0 || is_shorter(offset, radius)))
                cells[count++] = cell;
        }
    }
    return count;
}

void blight_sow(invasion *game, vec3 place, fixed radius) {
    int32_t cells[DISC_CELLS];
    for (int i = disc_cells(place, radius, cells); i-- > 0;) {
        uint8_t *ground = &game->field[cells[i]];
        if (*ground == SOIL_CLEAN || *ground == SOIL_SCORCHED) {
            *ground = SOIL_TAINTED;
            game->blighted_tiles++;
        }
    }
}

int32_t blight_burn(invasion *game, vec3 place, fixed radius) {
    int32_t cells[DISC_CELLS];
    int32_t cured = 0;
    for (int i = disc_cells(place, radius, cells); i-- > 0;) {
        if (is_blighted(game->field[cells[i]])) {
            game->field[cells[i]] = SOIL_SCORCHED;
            cured++;
        }
    }
    game->blighted_tiles -= cured;
    return cured;
}

bool blight_is_near(const invasion *game, vec3 place, fixed radius) {
    int32_t cells[DISC_CELLS];
    for (int i = disc_cells(place, radius, cells); i-- > 0;)
        if (is_blighted(game->field[cells[i]]))
            return true;
    return false;
}

int32_t blight_limit(const invasion *game) {
    return max32(game->land_tiles * difficulty_of(game)->blight_limit / 100, 1);
}

int32_t blight_peril(const invasion *game) {
    return 100 * game->blighted_tiles / blight_limit(game) + game->forsaken;
}

static bool is_between_waves(const invasion *game) {
    return is_modern(game) && (game->stage == STAGE_TALLY || game->stage == STAGE_GATES);
}

int32_t blight_mopping_left(const invasion *game) {
    const invasion_tuning *tuning = tuning_of(game);
    int32_t tally = game->stage == STAGE_TALLY ? tuning->stage_ticks[STAGE_TALLY] : 0;
    return is_between_waves(game)
               ? max32(tally + tuning->blight.mopping_ticks - game->stage_ticks, 0)
               : 0;
}

bool blight_sleeps(const invasion *game) {
    return is_between_waves(game) && blight_mopping_left(game) == 0;
}

// Making an island.

enum {
    DEPTH = 100 * TILE,
    DRAFTS = 96, // of which the best is kept
    SITE_TRIES = 48,
    PAD_FREEBOARD = 3 * TILE / 2,
    PAD_CLEARING = 8 * TILE, // from its middle, with no trees
    SITE_CLEARING = 13 * TILE,
    VILLAGE_CLEARING = 4 * TILE,
    VILLAGE_SPACING = 20 * TILE,
};

enum { STREAM_HILLS = 1, STREAM_PLANTS, STREAMS };

static const uint8_t TREE_CODES[] = {1, 2, 3, 4, 6, 7, 7};
static const struct { int x, z; } PLOTS[] = {{0, 0}, {-2, 1}, {2, 1}, {0, 3}, {-2, -2}, {2, -2}};

static lander_random island_stream(const invasion *game, uint32_t purpose) {
    return random_stream(game->setup.seed, (uint32_t)invasion_island(game) * STREAMS + purpose);
}

// It has no pad yet.
static terrain draft(const island_plan *plan, lander_random *random) {
    terrain land = {.mean_level = plan->mean_level,
                    .sea_level = ISLAND_SEA_LEVEL,
                    .island_radius = plan->radius,
                    .island_depth = DEPTH};
    bool is_turned = random_chance(random, 50);
    for (int i = 0; i < TERRAIN_WAVES; i++) {
        terrain_wave hill = plan->hills[i];
        land.waves[i] = (terrain_wave){is_turned ? -hill.cycles_z : hill.cycles_x,
                                       is_turned ? hill.cycles_x : hill.cycles_z, hill.amplitude,
                                       random_draw(random)};
    }
    return land;
}

// Lays the pad level with the highest ground round it. Returns the tallest cliff that this leaves.
static fixed lay_pad(terrain *land) {
    enum { SAMPLES = 16, RIM = 6 * TILE };
    fixed highest = land->sea_level - PAD_FREEBOARD;
    fixed lowest = INT32_MIN;
    for (int i = 0; i < SAMPLES; i++) {
        vec3 rim = vec_add(ISLAND_MIDDLE, vec_heading(turn_share(i, SAMPLES), RIM));
        highest = min32(highest, terrain_altitude(land, rim.x, rim.z));
        lowest = max32(lowest, terrain_altitude(land, rim.x, rim.z));
    }
    land->pad_size = ISLAND_PAD_SIZE;
    land->pad_level = highest;
    return lowest - highest;
}

void island_shape(invasion *game, bool has_relief) {
    lander_random random = island_stream(game, STREAM_HILLS);
    if (is_modern(game)) {
        land_raise(game, random, has_relief);
        return;
    }
    fixed least = INT32_MAX;
    for (int i = 0; i < DRAFTS; i++) {
        terrain land = draft(island_plan_of(game), &random);
        fixed cliff = lay_pad(&land);
        if (cliff < least) {
            least = cliff;
            game->land = land;
        }
    }
    game->gravity = island_plan_of(game)->gravity;
}

// No blight grows where the modern ship could not skim: on a steep slope, or by a solid.
static bool is_open_ground(const invasion *game, int32_t cell) {
    vec3 place = field_place(cell);
    int x = (int)tile_index(place.x);
    int z = (int)tile_index(place.z);
    const relief *land = &game->relief;
    uint32_t slope = magnitude(relief_bed(land, x + 1, z) - relief_bed(land, x - 1, z)) +
                     magnitude(relief_bed(land, x, z + 1) - relief_bed(land, x, z - 1));
    return game->tops[cell] == 0 && slope < 3 * TILE / 2 &&
           relief_bed(land, x, z) > ISLAND_SEA_LEVEL - 5 * TILE &&
           is_over(place, ISLAND_MIDDLE, game->land.island_radius + 8 * TILE);
}

static void survey(invasion *game) {
    game->land_tiles = game->blighted_tiles = 0;
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++) {
        vec3 place = ground_below(game, field_place(cell));
        bool is_soil = place.y < ISLAND_SEA_LEVEL && !terrain_is_pad(&game->land, place.x, place.z);
        is_soil = is_soil && (!is_modern(game) || is_open_ground(game, cell));
        game->field[cell] = is_soil ? SOIL_CLEAN : SOIL_NONE;
        game->land_tiles += is_soil;
    }
}

// With soil on every side, so that what stands there is not in the surf.
static bool is_inland(const invasion *game, vec3 place, fixed margin) {
    for (int i = 0; i < 4; i++)
        if (soil_at(game, vec_add(place, vec_heading(turn_share(i, 4), margin))) == SOIL_NONE)
            return false;
    return soil_at(game, place) != SOIL_NONE;
}

vec3 island_site(const invasion *game, lander_random *random, vec3 centre, fixed radius) {
    vec3 site = centre;
    for (int i = 0; i < SITE_TRIES; i++) {
        site = vec_add(centre, random_offset(random, radius));
        if (is_inland(game, site, 3 * TILE) && !is_over(site, ISLAND_MIDDLE, SITE_CLEARING))
            break;
    }
    return ground_below(game, site);
}

static bool is_near_village(const invasion *game, vec3 place, fixed distance) {
    for (int i = 0; i < game->village_count; i++)
        if (is_over(place, game->villages[i].position, distance))
            return true;
    return false;
}

static bool build(invasion *game, vec3 place, uint8_t code) {
    uint8_t *plot = &game->map[scenery_cell(place.x, place.z)];
    if (*plot != SCENERY_EMPTY || !is_inland(game, place, TILE))
        return false;
    *plot = code;
    return true;
}

// Villages keep apart, though less so with each site that is turned down.
static void found_village(invasion *game, lander_random *random) {
    village founded = {0};
    fixed spacing = VILLAGE_SPACING;
    do {
        founded.position = island_site(game, random, ISLAND_MIDDLE, game->land.island_radius);
        spacing -= TILE / 4;
    } while (spacing > 0 && is_near_village(game, founded.position, spacing));
    for (size_t i = 0; i < sizeof PLOTS / sizeof *PLOTS; i++) {
        vec3 plot = vec_add(founded.position, (vec3){PLOTS[i].x * TILE, 0, PLOTS[i].z * TILE});
        founded.houses += build(game, plot, i == 0 ? GAZEBO_CODE : HOUSE_CODE);
    }
    founded.full_houses = founded.houses;
    game->villages[game->village_count++] = founded;
}

// Trees grow in copses of a few, of one kind.
static void plant_copse(invasion *game, lander_random *random, int trees) {
    vec3 middle = island_site(game, random, ISLAND_MIDDLE, game->land.island_radius + 12 * TILE);
    uint8_t code = TREE_CODES[random_below(random, sizeof TREE_CODES)];
    while (trees-- > 0) {
        vec3 place = vec_add(middle, random_offset(random, 6 * TILE));
        if (!is_over(place, ISLAND_MIDDLE, PAD_CLEARING) &&
            !is_near_village(game, place, VILLAGE_CLEARING))
            build(game, place, code);
    }
}

// The first lies near the pad.
static void lay_boulders(invasion *game, lander_random *random) {
    int32_t count = tuning_of(game)->cargo.boulders;
    angle turn = random_draw(random);
    __builtin_memset(game->cargo, 0, sizeof game->cargo);
    for (int32_t i = 0; i < count; i++) {
        fixed distance = i == 0 ? 16 * TILE : game->land.island_radius / 3 * 2;
        vec3 near = vec_add(ISLAND_MIDDLE, vec_heading(turn + turn_share(i, count), distance));
        vec3 site = island_site(game, random, near, 7 * TILE);
        for (int tries = 0; tries < SITE_TRIES && crest_below(game, site).y != site.y; tries++)
            site = island_site(game, random, near, 12 * TILE);
        site = vec_raise(crest_below(game, site), LOAD_RADIUS);
        game->cargo[i] = (cargo_item){{LOAD_BOULDER, LOAD_WAITS, .position = site}, site, 0};
    }
}

void island_make(invasion *game) {
    enum { COPSE = 4 };
    const island_plan *plan = island_plan_of(game);
    lander_random random = island_stream(game, STREAM_PLANTS);
    island_shape(game, false);
    survey(game);
    __builtin_memset(game->map, SCENERY_EMPTY, sizeof game->map);
    __builtin_memset(game->villages, 0, sizeof game->villages);
    for (game->village_count = 0; game->village_count < plan->villages;)
        found_village(game, &random);
    for (int planted = 0; planted < plan->trees; planted += COPSE)
        plant_copse(game, &random, COPSE);
    lay_boulders(game, &random);
}

// Villages draw the enemy, and are worth points for as long as a house stands.

enum { RUIN_BURST = 6, WATCH_PERIOD = 16 };

vec3 villages_pick(invasion *game) {
    int32_t first = random_below(&game->random, game->village_count);
    for (int i = 0; i < game->village_count; i++) {
        const village *each = &game->villages[(first + i) % game->village_count];
        if (each->houses > 0)
            return each->position;
    }
    return island_site(game, &game->random, ISLAND_MIDDLE, game->land.island_radius);
}

static int32_t nearest_village(const invasion *game, vec3 place) {
    int32_t nearest = 0;
    for (int i = 1; i < game->village_count; i++)
        if (is_near(place, game->villages[i].position,
                    vec_length(vec_sub(place, game->villages[nearest].position))))
            nearest = i;
    return nearest;
}

void villages_ruin(invasion *game, vec3 place) {
    uint8_t *code = &game->map[scenery_cell(place.x, place.z)];
    if (!is_building(*code))
        return;
    *code += SCENERY_RUINED;
    place = ground_below(game, place);
    emit_burst(SHOW_POOL(game), place, RUIN_BURST);
    int32_t index = nearest_village(game, place);
    village *stricken = &game->villages[index];
    report_place(game, REPORT_HOUSE_RUINED, place, index);
    if (stricken->houses > 0 && --stricken->houses == 0) {
        stricken->is_threatened = false;
        count_up(&game->statistics.villages_lost, 1);
        report_place(game, REPORT_VILLAGE_LOST, stricken->position, index);
    }
}

bool villages_fell_tree(invasion *game, vec3 place) {
    uint8_t *code = &game->map[scenery_cell(place.x, place.z)];
    if (!scenery_is_standing(*code) || is_building(*code))
        return false;
    *code += SCENERY_RUINED;
    emit_burst(SHOW_POOL(game), place, SMALL_BURST);
    report_event(game, LANDER_EVENT_DESTROYED, place);
    return true;
}

static bool is_threatened(const invasion *game, vec3 place) {
    fixed margin = tuning_of(game)->blight.village_margin;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        bool is_sowing = foe->kind == ENEMY_SOWER && foe->task == TASK_WORK;
        if ((is_sowing || foe->kind == ENEMY_BOMB) &&
            is_over(place, foe->body.position, 2 * margin))
            return true;
        if (foe->kind == ENEMY_BOMBER && is_over(place, foe->goal, margin) &&
            is_over(place, foe->body.position, 6 * margin))
            return true;
    }
    return blight_is_near(game, place, margin);
}

// Each has its own tick in the period.
void villages_watch(invasion *game) {
    int32_t index = (int32_t)(game->clock % WATCH_PERIOD);
    if (index >= game->village_count)
        return;
    village *watched = &game->villages[index];
    bool was_threatened = watched->is_threatened;
    watched->is_threatened = watched->houses > 0 && is_threatened(game, watched->position);
    if (watched->is_threatened && !was_threatened)
        report_place(game, REPORT_VILLAGE_THREATENED, watched->position, index);
}
