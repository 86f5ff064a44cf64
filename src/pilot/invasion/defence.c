#include "pilot/invasion/defence.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/tuning.h"
#include "pilot/flight.h"
#include "pilot/hazards.h"
#include "pilot/invasion/enemies.h"

// What a player of Invasion reads from the picture and the radar.

static const float LOYALTY = 6; // the detour, in tiles, that the lock is worth

static const int GAIN_WORTH[GAINS] = {
    [GAIN_GUN] = 7,  [GAIN_SHIELD] = 6, [GAIN_SHIP] = 5,  [GAIN_SIGHT] = 4,
    [GAIN_RACK] = 3, [GAIN_TORCH] = 2,  [GAIN_BLAST] = 1,
};

const enemy *tactics_prey(const invasion *game, bool is_shrewd) {
    const enemy *prey = NULL;
    float least = INFINITY;
    FOR_EACH_ENEMY (const enemy, foe, game) {
        float cost = flat_length(flat_between(game->player.ship.position, foe->body.position));
        cost -= enemy_slot(game, foe) == game->player.lock ? LOYALTY : 0;
        if (is_shrewd)
            cost += enemy_is_armoured(game, foe) ? 30 : -ENEMY_PROFILES[foe->kind].harm;
        if (cost < least) {
            least = cost;
            prey = foe;
        }
    }
    return prey;
}

static int blighted_in_block(const invasion *game, int32_t corner, int side, int32_t *cell) {
    int count = 0;
    for (int i = 0; i < side * side; i++) {
        int32_t each = corner + i / side * FIELD_TILES + i % side;
        if (is_blighted(game->field[each]) && count++ <= side * side / 2)
            *cell = each;
    }
    return count;
}

// A blighted cell of the field in a thick patch that lies near the ship's path, or OFF_FIELD.
static int32_t tactics_patch(const flight_state *ship) {
    enum { SIDE = 4, BLOCKS = FIELD_TILES / SIDE };
    const float coasting_ticks = 14;
    const invasion *game = ship->status->invasion;
    int32_t best = OFF_FIELD;
    float most = 0;
    for (int block = 0; block < BLOCKS * BLOCKS && game->blighted_tiles > 0; block++) {
        int32_t cell = 0;
        int32_t corner = (block / BLOCKS * FIELD_TILES + block % BLOCKS) * SIDE;
        int count = blighted_in_block(game, corner, SIDE, &cell);
        if (count == 0)
            continue;
        flat way = flat_sub(flight_way_to(ship, field_place(cell)),
                            flat_scale(ship->velocity, coasting_ticks));
        float worth = (float)(count + SIDE) / (flat_length(way) + SIDE);
        if (worth > most) {
            most = worth;
            best = cell;
        }
    }
    return best;
}

// The gate with the best gain.
static vec3 tactics_gate(const invasion *game) {
    const gain_gate *best = game->gates;
    for (const gain_gate *gate = game->gates; gate < game->gates + GAIN_GATES; gate++)
        if (GAIN_WORTH[gate->prize] > GAIN_WORTH[best->prize])
            best = gate;
    return best->position;
}

// How many enemies that can attack are within so many tiles.
static int tactics_count_attackers(const invasion *game, int tiles) {
    int count = 0;
    FOR_EACH_ENEMY (const enemy, foe, game)
        count += (foe->task == TASK_CHASE || foe->task == TASK_DODGE || enemy_threatens(foe)) &&
                 is_near(foe->body.position, game->player.ship.position, tiles * TILE);
    return count;
}

static bool will_pass_close(const lander_ship *ship, vec3 position, vec3 velocity) {
    enum { FORESIGHT = 20, BERTH = 2 * TILE };
    vec3 closing = vec_sub(velocity, vec_level(ship->velocity));
    return passes_within(vec_sub(position, ship->position), vec_scale(closing, FORESIGHT, 1),
                         BERTH);
}

// Whether an attack is just coming, or a bolt will soon pass close.
static bool tactics_is_under_fire(const invasion *game) {
    enum { LAST_MOMENT = 4 };
    const lander_ship *ship = &game->player.ship;
    for (const projectile *each = game->shots; each < game->shots + game->shot_count; each++)
        if (each->kind == SHOT_BOLT && will_pass_close(ship, each->position, each->velocity))
            return true;
    FOR_EACH_ENEMY (const enemy, foe, game)
        if (foe->kind != ENEMY_LEECH && enemy_threatens(foe) && foe->warning < LAST_MOMENT)
            return true;
    return false;
}

// Whether a missile would be well spent on the lock.
static bool tactics_favour_missile(const invasion *game) {
    const defender *player = &game->player;
    if (player->lock == NOBODY)
        return false;
    for (const projectile *each = game->shots; each < game->shots + game->shot_count; each++)
        if (each->kind == SHOT_MISSILE &&
            (each->target == player->lock || game->enemies[player->lock].kind == ENEMY_POD))
            return false;
    const enemy *foe = &game->enemies[player->lock];
    const enemy_profile *known = &ENEMY_PROFILES[foe->kind];
    bool is_remote = !player->in_reach && known->is_pressing;
    return !enemy_is_armoured(game, foe) && foe->hull > 16 &&
           (known->is_hardy || (is_remote && player->missiles > 1));
}

// Scripted players of Invasion, for the title's demonstration and for judging its balance.

const defence_skill DEFENCE_NOVICE = {
    .reaction = 6, .wobble = 45 * DEGREE, .lapses = 20, .cures = true, .launches = true};
const defence_skill DEFENCE_EXPERT = {.reaction = 3,
                                      .wobble = 3 * DEGREE,
                                      .is_shrewd = true,
                                      .dodges = true,
                                      .cures = true,
                                      .launches = true};

enum { GLANCE_TICKS = 12, WEAVE_TICKS = 9, GAUGE_TICKS = 5 * ONE_SECOND };
static const float CURING_PUSH = 0.75F, CLOSE_RANGE = 9, HIGH_ENOUGH = 3.6F;

static int32_t roll(defence_pilot *pilot, uint32_t sides) {
    pilot->dice = (int32_t)((uint32_t)pilot->dice * 1664525 + 1013904223);
    return (int32_t)(((uint32_t)pilot->dice >> 8) % sides);
}

static intent head_for(const flight_state *ship, vec3 place, float push) {
    return intent_towards(flat_bearing(flight_way_to(ship, place)), push);
}

static bool needs_pad(const defence_skill *skill, const simulation_status *status) {
    const invasion *game = status->invasion;
    const defender *player = &game->player;
    bool is_lull = game->stage == STAGE_TALLY && game->wave % ISLAND_WAVES != 0;
    bool is_worn = player->shield < full_shield(game) - 1 || player->fuel < LANDER_FULL_TANK / 2 ||
                   (skill->launches && player->missiles == 0);
    bool is_quiet = tactics_count_attackers(game, 30) == 0 && full_shield(game) > 2;
    if (skill->is_shrewd && is_lull && is_worn)
        return true;
    return game->stage == STAGE_BATTLE &&
           (warning_low_fuel(status) || player->shield <= (skill->is_shrewd && is_quiet));
}

static bool is_ready(const defence_skill *skill, const invasion *game) {
    const defender *player = &game->player;
    int32_t slack = tactics_count_attackers(game, 20) > 0;
    return game->stage != STAGE_ARRIVAL && player->fuel > LANDER_FULL_TANK * 9 / 10 &&
           player->shield + slack >= full_shield(game) &&
           (!skill->is_shrewd || player->missiles == full_rack(game));
}

// The more of the island is lost, the further off an enemy must be before curing comes first.
static bool had_better_cure(const defence_skill *skill, const flight_state *ship,
                            const enemy *prey) {
    const invasion *game = ship->status->invasion;
    if (!skill->cures || game->blighted_tiles == 0)
        return false;
    if (!prey)
        return true;
    float lost = (float)blight_peril(game) / 100;
    float distance = flat_length(flight_way_to(ship, prey->body.position));
    if (!skill->is_shrewd)
        return lost > 0.8F && distance > CLOSE_RANGE;
    bool is_last =
        enemies_raiding(game) == 1 && (prey->kind == ENEMY_SOWER || prey->kind == ENEMY_SPIRE);
    return tactics_count_attackers(game, 14) == 0 &&
           (lost > 0.7F || (is_last && lost > 0.1F) || (distance > 50 - 40 * lost) ||
            (prey->kind == ENEMY_SPIRE && distance > 12));
}

static intent cure(defence_pilot *pilot, const flight_state *ship) {
    const invasion *game = ship->status->invasion;
    int32_t cell = wrap_sub(pilot->patch, 1);
    if (!within(cell, FIELD_CELLS) || !is_blighted(game->field[cell]) ||
        pilot->ticks % GLANCE_TICKS == 0)
        cell = tactics_patch(ship);
    pilot->patch = cell + 1;
    flat way = flight_way_to(ship, field_place(cell));
    intent wish = intent_towards(flat_bearing(way), flat_length(way) > 15 ? 1 : CURING_PUSH);
    wish.buttons = ship->height > HIGH_ENOUGH ? INTENT_HOVER : 0;
    return wish;
}

// Close in, the shrewd let go of the stick, and the assist keeps the nose on the lock.
static intent attack(const defence_skill *skill, const flight_state *ship, const enemy *prey) {
    flat way = flight_way_to(ship, prey->body.position);
    if (skill->is_shrewd && prey == locked_enemy(ship->status->invasion) &&
        flat_length(way) < CLOSE_RANGE && ship->status->invasion->player.in_reach)
        return (intent){0};
    return intent_towards(flat_bearing(way), 1);
}

static intent take_gate(const flight_state *ship) {
    vec3 gate = tactics_gate(ship->status->invasion);
    flat way = flight_way_to(ship, gate);
    intent wish = head_for(ship, gate, clamp(flat_length(way) / 16, 0.3F, CURING_PUSH));
    wish.buttons = ship->height > HIGH_ENOUGH ? INTENT_HOVER : 0;
    return wish;
}

static intent manoeuvre(defence_pilot *pilot, const defence_skill *skill,
                        const flight_state *ship) {
    const simulation_status *status = ship->status;
    const invasion *game = status->invasion;
    if (status->is_parked) {
        pilot->returning = false;
        return (intent){.buttons = is_ready(skill, game) ? INTENT_THRUST : 0};
    }
    if (game->stage == STAGE_GATES)
        return take_gate(ship);
    bool reads_gauges = skill->is_shrewd || roll(pilot, GAUGE_TICKS) == 0;
    pilot->returning = pilot->returning || (reads_gauges && needs_pad(skill, status));
    if (pilot->returning)
        return (intent){.buttons = INTENT_LAND};
    const enemy *prey = tactics_prey(game, skill->is_shrewd);
    if (had_better_cure(skill, ship, prey))
        return cure(pilot, ship);
    return prey ? attack(skill, ship, prey) : (intent){0};
}

// Bolts are aimed at the ship's height, so the quickest dodge is up, or down from a height.
static uint8_t weave(defence_pilot *pilot, const flight_state *ship) {
    pilot->weave = clamp32(pilot->weave, -WEAVE_TICKS, WEAVE_TICKS);
    pilot->weave -= (pilot->weave > 0) - (pilot->weave < 0);
    if (pilot->weave == 0 && tactics_is_under_fire(ship->status->invasion))
        pilot->weave = ship->height > 5.5F ? -WEAVE_TICKS : WEAVE_TICKS;
    if (pilot->weave == 0)
        return 0;
    return pilot->weave > 0 ? INTENT_THRUST : INTENT_HOVER;
}

static uint8_t weapons(defence_pilot *pilot, const defence_skill *skill, const invasion *game) {
    const defender *player = &game->player;
    bool launches = skill->is_shrewd ? tactics_favour_missile(game) && pilot->ticks % 6 == 0
                                     : player->lock != NOBODY && roll(pilot, 90) == 0;
    int crowd = tactics_count_attackers(game, 12);
    bool blasts = skill->is_shrewd ? crowd >= 3 + player->shield && pilot->ticks % 12 == 0
                                   : crowd >= 3 && roll(pilot, 90) == 0;
    return (uint8_t)((player->lock != NOBODY ? INTENT_FIRE : 0) |
                     (skill->launches && launches && player->missiles > 0 ? INTENT_MISSILE : 0) |
                     (blasts && player->blasts > 0 ? INTENT_BLAST : 0));
}

static intent decide(defence_pilot *pilot, const defence_skill *skill, const flight_state *ship) {
    intent wish = manoeuvre(pilot, skill, ship);
    if (pilot->ticks % GLANCE_TICKS == 0) {
        pilot->stray = roll(pilot, 2001) - 1000;
        pilot->is_lost = roll(pilot, 100) < skill->lapses;
    }
    if (pilot->is_lost)
        return (intent){0};
    float stray = skill->wobble * (float)clamp32(pilot->stray, -1000, 1000) / 1000;
    intent pushed = intent_towards(flat_bearing((flat){wish.x, wish.y}) + stray, intent_push(wish));
    bool is_free = !pilot->returning && !ship->status->is_parked;
    uint8_t dodge = skill->dodges && is_free ? weave(pilot, ship) : 0;
    pushed.buttons = (dodge ? dodge : wish.buttons) | weapons(pilot, skill, ship->status->invasion);
    return pushed;
}

intent defence_fly(defence_pilot *pilot, const defence_skill *skill,
                   const simulation_status *status) {
    flight_state ship = flight_state_of(status);
    pilot->ticks = wrap_add(pilot->ticks, 1);
    pilot->returning = pilot->returning && status->phase == LANDER_PHASE_FLY;
    intent wish = decide(pilot, skill, &ship);
    uint32_t now = (uint32_t)pilot->ticks % SLOWEST_REACTION;
    uint32_t later = (now + (uint32_t)skill->reaction) % SLOWEST_REACTION;
    pilot->decided[later].x = wish.x;
    pilot->decided[later].y = wish.y;
    pilot->decided[later].buttons = wish.buttons;
    return (intent){(int16_t)pilot->decided[now].x, (int16_t)pilot->decided[now].y,
                    (uint16_t)pilot->decided[now].buttons};
}

static intent fly_as_expert(autopilot *pilot, const simulation_status *status) {
    return defence_fly(&pilot->defence, &DEFENCE_EXPERT, status);
}

static bool is_fighting_over_land(const simulation_status *status) {
    return status->invasion->blighted_tiles > 0 && locked_enemy(status->invasion) &&
           status_altitude(status, status->ship.position) != status->terrain->sea_level;
}

static bool is_between_waves(const simulation_status *status) {
    return status->invasion->stage != STAGE_BATTLE;
}

const mode_script INVASION_SCRIPT = {fly_as_expert, is_fighting_over_land, is_between_waves};
