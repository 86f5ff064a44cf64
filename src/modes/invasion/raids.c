#include "modes/invasion/raids.h"

#include "modes/invasion/bosses.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/roles.h"
#include "modes/invasion/seats.h"
#include "modes/invasion/shots.h"
#include "modes/invasion/tuning.h"

// A wave is a list of raids, which come in over the sea one after another.

enum {
    CARD_TICKS = 6 * ONE_SECOND,
    SHOWER_HEIGHT = 22 * TILE,
    ABREAST = 5 * TILE,
    SHIP_BERTH = 30 * TILE, // no raid appears this near the ship
    OUTSKIRTS = 10 * TILE,  // of a village
    LESSON_DISTANCE = 17 * TILE,
    LESSON_PATCH = 3 * TILE,
    OUTBREAK_RADIUS = 3 * TILE,
    OUTBREAK_STEP = 6, // degrees
    OUTBREAK_PERIL = 60,
    CAMP_SIZE = 2,
};

int32_t raids_planned(const invasion *game) {
    int32_t count = 0;
    while (count < WAVE_RAIDS && wave_plan_of(game)->raids[count].count > 0)
        count++;
    return count;
}

static void shower(invasion *game) {
    const invasion_tuning *tuning = tuning_of(game);
    vec3 site = island_site(game, &game->random, ISLAND_MIDDLE, game->land.island_radius);
    for (int i = 0; i < tuning->blight.shower_spores; i++) {
        vec3 target = vec_add(site, random_offset(&game->random, tuning->blight.shower_spread));
        shots_throw_spore(game, ENEMY_NONE, vec_raise(site, SHOWER_HEIGHT + i * (TILE / 2)),
                          target);
    }
}

// The game's first sower is already at work in plain view of the pad, on a patch that is there
// to be cured.
void raids_set_lesson(invasion *game) {
    vec3 ahead = vec_add(ISLAND_MIDDLE,
                         (vec3){0, 0, is_modern(game) ? LESSON_DISTANCE / 2 * 3 : LESSON_DISTANCE});
    vec3 site = ahead;
    for (fixed radius = TILE; radius < 24 * TILE && soil_at(game, site) == SOIL_NONE;
         radius += TILE)
        site = island_site(game, &game->random, ahead, radius);
    site = ground_below(game, site);
    blight_sow(game, site, is_modern(game) ? 2 * LESSON_PATCH : LESSON_PATCH);
    enemy_add(game, ENEMY_SOWER, vec_raise(site, 2 * traits_of(game, ENEMY_SOWER)->height));
}

// Half of the sowers make for the outskirts of a village, and the rest for the nearest shore.
static vec3 choose_goal(invasion *game, enemy_kind kind, angle bearing) {
    if (kind == ENEMY_BOMBER || kind == ENEMY_SNATCHER)
        return villages_pick(game);
    if (random_chance(&game->random, 50))
        return island_site(game, &game->random, villages_pick(game), OUTSKIRTS);
    fixed radius = game->land.island_radius;
    vec3 shore = vec_add(ISLAND_MIDDLE, vec_heading(bearing, radius / 4 * 3));
    return island_site(game, &game->random, shore, radius / 3 * 2);
}

static vec3 horizon_at(const invasion *game, angle bearing) {
    fixed distance = game->land.island_radius + tuning_of(game)->raids.distance;
    return vec_add(ISLAND_MIDDLE, vec_heading(bearing, distance));
}

// They fly abreast, to left and right by turns.
static enemy *add_raider(invasion *game, enemy_kind kind, angle bearing, int32_t lane) {
    const enemy_traits *traits = traits_of(game, kind);
    fixed aside = (lane + 1) / 2 * (kind == ENEMY_SWARM ? ABREAST / 4 : ABREAST);
    vec3 place = vec_add(horizon_at(game, bearing),
                         vec_heading(bearing + QUARTER_TURN, lane % 2 ? aside : -aside));
    place.y = game->land.sea_level - traits->height;
    if (kind == ENEMY_BOMBER)
        place.y = game->land.mean_level - traits->height;
    if (is_modern(game))
        place.y = min32(place.y, crest_below(game, place).y - traits->radius);
    enemy *raider = enemy_add(game, kind, place);
    raider->lane = lane;
    raider->body.heading = bearing + 2U * QUARTER_TURN;
    raider->body.velocity = vec_heading(raider->body.heading, traits->speed);
    raider->goal = choose_goal(game, kind, bearing);
    return raider;
}

// In rules 2 the raids of a wave come from sides that are far apart, and the same ones however the
// game has gone.
static angle choose_bearing(invasion *game) {
    const angle golden = 0x61C88647;
    if (!is_modern(game))
        return random_draw(&game->random);
    lander_random of_wave = random_stream(game->setup.seed, (uint32_t)game->wave << 8);
    game->random = random_stream(of_wave, (uint32_t)game->raid);
    return random_draw(&of_wave) + golden * (angle)game->raid;
}

// On the side from which their snatchers come, and clear of the blight if that can be.
static void strand_villagers(invasion *game, angle bearing, int32_t count) {
    fixed radius = game->land.island_radius;
    vec3 side = vec_add(ISLAND_MIDDLE, vec_heading(bearing, radius / 5 * 3));
    vec3 site = island_site(game, &game->random, side, radius / 3);
    for (int i = 0; i < 8 && blight_is_near(game, site, 5 * TILE); i++)
        site = island_site(game, &game->random, side, radius / 2);
    blight_burn(game, site, 3 * TILE);
    cargo_strand_villagers(game, site, count);
}

// An arc of blight round the pad, which one long skim can follow. It stops short if the land is in
// peril already.
static void break_out(invasion *game, angle bearing, int32_t degrees) {
    for (int32_t along = 0; along < degrees && blight_peril(game) < OUTBREAK_PERIL;
         along += OUTBREAK_STEP) {
        vec3 way = vec_heading(bearing + turn_share(along, 360), game->land.island_radius / 2);
        blight_sow(game, vec_add(ISLAND_MIDDLE, way), OUTBREAK_RADIUS);
    }
}

void raids_begin(invasion *game) {
    const wave_plan *plan = wave_plan_of(game);
    game->raid = game->wave == 1; // the lesson is the first
    game->raid_ticks = 0;
    if (game->wave == 1 && !is_modern(game))
        raids_set_lesson(game);
    if (plan->outbreak > 0)
        break_out(game, choose_bearing(game), plan->outbreak);
    for (int32_t camp = 0; camp < plan->camps; camp++)
        strand_villagers(game, choose_bearing(game) + turn_share(2 * camp + 1, 2 * plan->camps),
                         CAMP_SIZE);
}

// A boss makes its entrance on the horizon that the first ship faces, or as near that as leaves the
// ships room.
static angle boss_bearing(const invasion *game) {
    enum { SIDES = 24 };
    angle bearing = game->players[0].ship.heading;
    for (int i = 1; i < SIDES && players_are_over(game, horizon_at(game, bearing), SHIP_BERTH); i++)
        bearing += i % 2 ? turn_share(i, SIDES) : -turn_share(i, SIDES);
    return bearing;
}

static void send(invasion *game, const raid_plan *plan) {
    angle bearing = choose_bearing(game);
    if (kind_is_boss(plan->kind))
        bearing = boss_bearing(game);
    else if (players_are_over(game, horizon_at(game, bearing), SHIP_BERTH))
        bearing += 2U * QUARTER_TURN;
    enemy *first = add_raider(game, plan->kind, bearing, 0);
    if (plan->kind == ENEMY_CARRIER)
        carrier_fit_pods(game, first);
    if (kind_is_boss(plan->kind))
        boss_arrive(game, first);
    if (plan->kind == ENEMY_SNATCHER)
        strand_villagers(game, bearing, plan->count + 1);
    for (int32_t lane = 1; lane < plan->count; lane++)
        add_raider(game, plan->kind, bearing, lane);
    for (int32_t lane = plan->count; lane < plan->count + plan->guards; lane++)
        add_raider(game, ENEMY_GUARD, bearing, lane)->leader = enemy_slot(game, first);
    report_enemy(game, REPORT_RAID, first, plan->count + plan->guards);
    game->raid++;
    game->raid_ticks = 0;
}

static bool has_room(const invasion *game, const raid_plan *plan) {
    return enemies_count(game, ENEMY_NONE) >=
           plan->count + plan->guards + island_plan_of(game)->pods;
}

static int32_t delay_of(const invasion *game, const raid_plan *plan) {
    return plan->delay * ONE_SECOND * 100 /
           shared_pressure(game, difficulty_of(game)->haste, tuning_of(game)->second_seat.haste);
}

int32_t raids_ticks_to_next(const invasion *game) {
    if (game->raid >= raids_planned(game))
        return 0;
    return max32(delay_of(game, &wave_plan_of(game)->raids[game->raid]) - game->raid_ticks, 0);
}

// A clear sky hastens the next raid, but leaves a little time to cure.
static bool is_due(invasion *game, const raid_plan *plan) {
    int32_t delay = delay_of(game, plan);
    int32_t breather = game->blighted_tiles > 0 ? tuning_of(game)->raids.breather : 0;
    if (enemies_raiding(game) == 0)
        game->raid_ticks = max32(game->raid_ticks, delay - breather);
    return game->raid_ticks >= delay;
}

static bool are_beaten(const invasion *game) {
    return game->raid >= raids_planned(game) && enemies_raiding(game) == 0 &&
           enemies_count(game, ENEMY_BOMB) == 0;
}

bool raids_await_rescue(const invasion *game) {
    return game->stage == STAGE_BATTLE && game->wave % ISLAND_WAVES != 0 && are_beaten(game) &&
           cargo_count_stranded(game) > 0;
}

static bool is_rescue_at_hand(const invasion *game) {
    enum { AT_HAND = 20 * TILE };
    FOR_EACH_PLAYER (const defender, player, game) {
        const cargo_item *villager = cargo_nearest(game, player->ship.position, LOAD_PERSON);
        if (villager && player_flies(player) &&
            is_over(player->ship.position, villager->load.position, AT_HAND))
            return true;
    }
    return false;
}

// Snatchers come one by one for as long as anybody waits, but not just as a ship arrives. Returns
// whether the wave goes on.
static bool await_rescue(invasion *game) {
    if (!raids_await_rescue(game)) {
        game->raid_ticks = 0;
        return !are_beaten(game);
    }
    if (game->raid_ticks >= tuning_of(game)->raids.lull && enemies_count(game, ENEMY_NONE) > 0 &&
        !is_rescue_at_hand(game)) {
        angle far_side = heading_of(vec_sub(ISLAND_MIDDLE, game->players[0].ship.position));
        report_enemy(game, REPORT_RAID, add_raider(game, ENEMY_SNATCHER, far_side, 0), 1);
    }
    return true;
}

bool raids_tick(invasion *game) {
    int32_t showers = wave_plan_of(game)->showers * ONE_SECOND;
    if (showers > 0 && game->stage_ticks % showers == 1 &&
        blight_peril(game) < tuning_of(game)->blight.shower_peril)
        shower(game);
    count_up(&game->raid_ticks, 1);
    if (enemies_routed_boss(game))
        game->raid = raids_planned(game); // the rest turn back
    if (game->raid >= raids_planned(game))
        return is_modern(game) ? await_rescue(game) : !are_beaten(game);
    const raid_plan *plan = &wave_plan_of(game)->raids[game->raid];
    if (is_due(game, plan) && has_room(game, plan))
        send(game, plan);
    return true;
}

void raids_introduce(invasion *game) {
    count_down(&game->card_ticks);
    if (game->card_ticks > 0)
        return;
    game->card = ENEMY_NONE;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        if (traits_of(game, foe->kind)->has_card && !(game->met & 1 << foe->kind)) {
            game->met |= 1 << foe->kind;
            game->card = foe->kind;
            game->card_ticks = CARD_TICKS;
            report_enemy(game, REPORT_CARD, foe, 0);
            return;
        }
    }
}

// What the blight does by itself: it ripens, creeps, twists trees into spires, and ruins houses.

enum {
    VISITS = FIELD_CELLS / CREEP_PERIOD,
    // Odd, so that it reaches every cell, and near the golden section of the field, so that a
    // tick's visits are spread evenly and no line is seen to sweep the land.
    STRIDE = 10125,
    SPARE_SLOTS = 24,       // which spires leave for raids
    SPIRE_BERTH = 4 * TILE, // none sprouts this near the ship
};

static bool may_sprout(const invasion *game, vec3 place) {
    bool would_crowd_card = !(game->met & 1 << ENEMY_SPIRE) && game->card != ENEMY_NONE;
    return !would_crowd_card && !players_are_over(game, place, SPIRE_BERTH) &&
           enemies_count(game, ENEMY_SPIRE) < wave_plan_of(game)->spires &&
           enemies_count(game, ENEMY_NONE) > SPARE_SLOTS;
}

static void afflict_scenery(invasion *game, vec3 place) {
    const invasion_tuning *tuning = tuning_of(game);
    uint8_t *code = &game->map[scenery_cell(place.x, place.z)];
    if (!scenery_is_standing(*code))
        return;
    if (is_building(*code)) {
        if (random_chance(&game->random, tuning->blight.ruin_chance))
            villages_ruin(game, place);
    } else if (random_chance(&game->random, tuning->blight.sprout_chance) &&
               may_sprout(game, place)) {
        *code = SCENERY_EMPTY;
        place = vec_raise(ground_below(game, place), tuning->enemies[ENEMY_SPIRE].height);
        report_enemy(game, REPORT_SPROUT, enemy_add(game, ENEMY_SPIRE, place), 0);
    }
}

// It slows as it nears the limit, so that a bad start can still be fought back from.
static void spread(invasion *game, vec3 place) {
    static const vec3 SIDES[] = {{TILE, 0, 0}, {-TILE, 0, 0}, {0, 0, TILE}, {0, 0, -TILE}};
    int32_t slowing = min32(blight_peril(game), 100) * tuning_of(game)->blight.slowing / 100;
    int32_t vigour = blight_vigour(game) * (100 - slowing) / 100;
    for (int i = 0; i < 4; i++) {
        vec3 neighbour = vec_add(place, SIDES[i]);
        if (soil_at(game, neighbour) == SOIL_CLEAN &&
            random_chance(&game->random, island_plan_of(game)->creep_chance * vigour / 100))
            blight_sow(game, neighbour, 0);
    }
}

static int blighted_neighbours(const invasion *game, vec3 place) {
    int count = -1;
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column++)
            count +=
                is_blighted(soil_at(game, vec_add(place, (vec3){column * TILE, 0, row * TILE})));
    return count;
}

// Only a thick patch creeps, and a thin one dies, so nobody need hunt down single tiles.
static void grow(invasion *game, vec3 place) {
    int company = blighted_neighbours(game, place);
    if (company < tuning_of(game)->blight.company_to_live) {
        blight_burn(game, place, 0);
    } else if (game->stage == STAGE_BATTLE) {
        if (company >= tuning_of(game)->blight.company_to_creep)
            spread(game, place);
        afflict_scenery(game, place);
    }
}

static void visit(invasion *game, int32_t cell) {
    uint8_t *ground = &game->field[cell];
    if (*ground == SOIL_SCORCHED && random_chance(&game->random, 50)) {
        *ground = SOIL_CLEAN;
    } else if (*ground == SOIL_TAINTED) {
        *ground = SOIL_RIPE;
    } else if (*ground == SOIL_RIPE) {
        grow(game, field_place(cell));
    }
}

void creep_tick(invasion *game) {
    for (uint32_t i = 0; i < VISITS; i++) {
        uint32_t cell = (game->clock * VISITS + i) * STRIDE % FIELD_CELLS;
        if (game->field[cell] > SOIL_CLEAN)
            visit(game, (int32_t)cell);
    }
}
