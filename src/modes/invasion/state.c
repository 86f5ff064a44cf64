// Replays hold checksums of these bytes and snapshots hold the bytes, so they must never change.
// What only rules 2 have is left out for rules 1.

#include "modes/invasion/island.h"
#include "modes/invasion/report.h"
#include "modes/invasion/tuning.h"

enum { FASTEST = 16 * TILE, LONGEST_TIMER = 1 << 15, STRONGEST = 1 << 15, MOST_HOUSES = 16 };

#define TRANSFER_ENUM(stream, type, member, count)                                                 \
    TRANSFER_NARROW(stream, type, member, 0, (count)-1)
#define TRANSFER_KIND(stream, game, member)                                                        \
    TRANSFER_ENUM(stream, enemy_kind, member, tuning_of(game)->kinds)
#define TRANSFER_COUNT(stream, member) TRANSFER_WITHIN(stream, member, 0, LARGEST_COUNT)
#define TRANSFER_TIMER(stream, member) TRANSFER_WITHIN(stream, member, 0, LONGEST_TIMER)
#define TRANSFER_SLOT(stream, member) TRANSFER_WITHIN(stream, member, NOBODY, MAX_ENEMIES - 1)
#define TRANSFER_VELOCITY(stream, member) TRANSFER_WITHIN(stream, member, -FASTEST, FASTEST)

static void transfer_body(transfer *stream, lander_ship *body) {
    TRANSFER_ANY(stream, body->position);
    TRANSFER_VELOCITY(stream, body->velocity);
    TRANSFER_ANY(stream, body->pitch);
    TRANSFER_ANY(stream, body->heading);
}

static void transfer_cards(transfer *stream, invasion *game) {
    int32_t allowed = 1 << ENEMY_NONE;
    for (int32_t kind = 0; kind < tuning_of(game)->kinds; kind++)
        allowed |= tuning_of(game)->enemies[kind].has_card << kind;
    TRANSFER_ANY(stream, game->met);
    TRANSFER_KIND(stream, game, game->card);
    TRANSFER_TIMER(stream, game->card_ticks);
    if (stream->input && (game->met | 1 << game->card) & ~allowed)
        stream->out_of_range = true;
}

static void transfer_campaign(transfer *stream, invasion *game) {
    TRANSFER_ANY(stream, game->setup.seed);
    TRANSFER_ENUM(stream, difficulty_level, game->setup.level, DIFFICULTIES);
    TRANSFER_WITHIN(stream, game->setup.island, 0, CAMPAIGN_ISLANDS - 1);
    TRANSFER_WITHIN(stream, game->setup.rules, 1, INVASION_RULES);
    if (stream->input) {
        game->setup.seats = 1;
        game->setup.gains = game->gains_brought = 0;
    }
    if (is_modern(game)) {
        TRANSFER_WITHIN(stream, game->setup.seats, 1, MAX_SEATS);
        TRANSFER_WITHIN(stream, game->setup.gains, 0, EVERY_GAIN);
        TRANSFER_WITHIN(stream, game->gains_brought, 0, EVERY_GAIN);
    }
    TRANSFER_ENUM(stream, lander_phase, game->players[0].phase, LANDER_PHASE_OVER + 1);
    TRANSFER_ANY(stream, game->clock);
    TRANSFER_ANY(stream, game->random);
    TRANSFER_FLAG(stream, game->is_won);
    TRANSFER_ENUM(stream, invasion_stage, game->stage, STAGE_KINDS);
    int32_t length = tuning_of(game)->stage_ticks[game->stage];
    TRANSFER_WITHIN(stream, game->stage_ticks, 0, length > 0 ? length : LARGEST_COUNT);
    TRANSFER_WITHIN(stream, game->wave, 1, LAST_WAVE);
    TRANSFER_WITHIN(stream, game->raid, 0, WAVE_RAIDS);
    TRANSFER_COUNT(stream, game->raid_ticks);
    transfer_cards(stream, game);
    for (gain_gate *gate = game->gates; gate < game->gates + GAIN_GATES; gate++) {
        TRANSFER_ANY(stream, gate->position);
        TRANSFER_ENUM(stream, gain_kind, gate->prize, tuning_of(game)->gain_kinds);
    }
}

static void transfer_score(transfer *stream, invasion *game) {
    TRANSFER_COUNT(stream, game->score);
    TRANSFER_TIMER(stream, game->spare_ships_earned);
    TRANSFER_COUNT(stream, game->chain);
    TRANSFER_TIMER(stream, game->chain_ticks);
    TRANSFER_FLAG(stream, game->landing_paid);
    TRANSFER_COUNT(stream, game->tally);
    if (!is_modern(game))
        return;
    TRANSFER_TIMER(stream, game->salvoes);
    TRANSFER_TIMER(stream, game->repairs);
    TRANSFER_WITHIN(stream, game->forsaken, 0, 100);
}

// Kills are stored only for the kinds that the game's rules know, so a new kind moves no byte.
static void transfer_statistics(transfer *stream, invasion *game) {
    invasion_statistics *done = &game->statistics;
    for (int32_t kind = 0; kind < tuning_of(game)->kinds; kind++)
        TRANSFER_COUNT(stream, done->kills[kind]);
    _Static_assert(offsetof(invasion_statistics, kills) == 0, "the other counts follow the kills");
    size_t end = is_modern(game) ? sizeof *done : offsetof(invasion_statistics, rescued);
    transfer_words(stream, (char *)done + sizeof done->kills, end - sizeof done->kills, 0,
                   LARGEST_COUNT);
}

// The terrain and the solids follow from the seed, and the counts of tiles from the field.
static void restore_island(transfer *stream, invasion *game) {
    island_shape(game, true);
    for (int32_t cell = 0; cell < FIELD_CELLS; cell++) {
        stream->out_of_range |= game->field[cell] >= SOILS;
        game->land_tiles += game->field[cell] != SOIL_NONE;
        game->blighted_tiles += is_blighted(game->field[cell]);
    }
    for (size_t cell = 0; cell < MAP_CELLS; cell++)
        if (game->map[cell] != SCENERY_EMPTY && scenery_shape(game->map[cell]) == LANDER_SHAPE_NONE)
            stream->out_of_range = true;
}

static void transfer_island(transfer *stream, invasion *game) {
    TRANSFER_WITHIN(stream, game->alarm, 0, tuning_of(game)->blight.alarm_ticks);
    TRANSFER_WITHIN(stream, game->village_count, 1, MAX_VILLAGES);
    for (village *each = game->villages; each < game->villages + game->village_count; each++) {
        TRANSFER_ANY(stream, each->position);
        TRANSFER_WITHIN(stream, each->full_houses, 0, MOST_HOUSES);
        TRANSFER_WITHIN(stream, each->houses, 0, each->full_houses);
        TRANSFER_FLAG(stream, each->is_threatened);
    }
    transfer_bytes(stream, game->field, sizeof game->field);
    transfer_bytes(stream, game->map, sizeof game->map);
    if (is_modern(game) && !stream->crc) { // it follows from the seed too, but too slowly
        TRANSFER_ANY(stream, game->relief.identity);
        transfer_bytes(stream, game->relief.levels, sizeof game->relief.levels);
    }
    if (stream->input)
        restore_island(stream, game);
}

static void transfer_craft(transfer *stream, const invasion *game, defender *player) {
    TRANSFER_ENUM(stream, lander_phase, player->phase, LANDER_PHASE_OVER + 1);
    modern_ship_transfer(stream, &player->craft);
    TRANSFER_WITHIN(stream, player->aboard, 0, tuning_of(game)->cargo.most_aboard);
    TRANSFER_TIMER(stream, player->harvest);
    TRANSFER_WITHIN(stream, player->aiming, 0, tuning_of(game)->gun.aim_ticks);
    TRANSFER_FLAG(stream, player->is_launching);
    TRANSFER_FLAG(stream, player->is_waiting);
    TRANSFER_FLAG(stream, player->was_rescued);
}

static void transfer_player(transfer *stream, invasion *game, defender *player) {
    const invasion_tuning *tuning = tuning_of(game);
    if (is_modern(game))
        transfer_craft(stream, game, player);
    else
        transfer_body(stream, &player->ship);
    TRANSFER_WITHIN(stream, player->burn, 0, LANDER_FIRE | LANDER_HOVER | LANDER_THRUST);
    TRANSFER_WITHIN(stream, player->held, 0, UINT8_MAX);
    transfer_words(stream, game->gains, (size_t)tuning->gain_kinds * sizeof *game->gains, 0,
                   tuning->ship.most_gains);
    TRANSFER_WITHIN(stream, game->lives, 0, tuning->score.most_lives);
    TRANSFER_WITHIN(stream, player->fuel, 0, LANDER_FULL_TANK);
    TRANSFER_WITHIN(stream, player->shield, 0, full_shield(game));
    TRANSFER_WITHIN(stream, player->missiles, 0, full_rack(game));
    TRANSFER_WITHIN(stream, player->blasts, 0, tuning->blast.most);
    TRANSFER_TIMER(stream, player->crash_ticks);
    TRANSFER_TIMER(stream, player->safe);
    TRANSFER_WITHIN(stream, player->flash, 0, FLASH_TICKS);
    TRANSFER_ANY(stream, player->hit_from);
    TRANSFER_TIMER(stream, player->reload);
    TRANSFER_SLOT(stream, player->lock);
    TRANSFER_WITHIN(stream, player->in_reach, 0, player->lock != NOBODY);
    TRANSFER_COUNT(stream, player->airborne);
    TRANSFER_TIMER(stream, player->service);
    TRANSFER_FLAG(stream, player->landed_gently);
    TRANSFER_WITHIN(stream, player->blast, 0, BLAST_TICKS);
    TRANSFER_ANY(stream, player->blast_centre);
}

static void transfer_enemy(transfer *stream, const invasion *game, enemy *foe) {
    TRANSFER_KIND(stream, game, foe->kind);
    if (foe->kind == ENEMY_NONE)
        return;
    TRANSFER_ENUM(stream, enemy_task, foe->task, is_modern(game) ? TASKS : TASK_CARRY);
    transfer_body(stream, &foe->body);
    TRANSFER_ANY(stream, foe->goal);
    TRANSFER_WITHIN(stream, foe->full_hull, 1, STRONGEST);
    TRANSFER_WITHIN(stream, foe->hull, 0, foe->full_hull);
    TRANSFER_COUNT(stream, foe->age);
    TRANSFER_COUNT(stream, foe->task_ticks);
    TRANSFER_TIMER(stream, foe->warning);
    TRANSFER_TIMER(stream, foe->volley);
    TRANSFER_TIMER(stream, foe->reload);
    TRANSFER_WITHIN(stream, foe->flash, 0, FLASH_TICKS);
    TRANSFER_SLOT(stream, foe->leader);
    TRANSFER_WITHIN(stream, foe->lane, 0, MAX_ENEMIES);
    TRANSFER_COUNT(stream, foe->last_blast);
    TRANSFER_FLAG(stream, foe->is_thrusting);
    stream->out_of_range |=
        stream->input && traits_of(game, foe->kind)->radius == 0; // these rules have none
    if (!is_modern(game))
        return;
    TRANSFER_WITHIN(stream, foe->target, 0, game->setup.seats - 1);
    TRANSFER_TIMER(stream, foe->dazed);
    TRANSFER_ANY(stream, foe->along);
}

static void transfer_shot(transfer *stream, const invasion *game, projectile *flying) {
    TRANSFER_ENUM(stream, shot_kind, flying->kind, is_modern(game) ? SHOT_KINDS : SHOT_TREMOR);
    TRANSFER_ANY(stream, flying->position);
    TRANSFER_VELOCITY(stream, flying->velocity);
    TRANSFER_WITHIN(stream, flying->life, 1, UINT8_MAX);
    TRANSFER_SLOT(stream, flying->target);
    TRANSFER_KIND(stream, game, flying->source);
    if (is_modern(game))
        TRANSFER_FLAG(stream, flying->is_daring);
}

static void transfer_cargo(transfer *stream, const invasion *game, cargo_item *item) {
    load_transfer(stream, &item->load);
    TRANSFER_ANY(stream, item->home.x);
    TRANSFER_WITHIN(stream, item->home.y, -110 * TILE, ISLAND_SEA_LEVEL);
    TRANSFER_ANY(stream, item->home.z);
    TRANSFER_WITHIN(stream, item->holder, 0, game->setup.seats - 1);
}

static void transfer_drop(transfer *stream, supply_drop *prize) {
    TRANSFER_ENUM(stream, drop_kind, prize->kind, DROP_KINDS);
    TRANSFER_ANY(stream, prize->position);
    TRANSFER_VELOCITY(stream, prize->velocity);
    TRANSFER_TIMER(stream, prize->life);
}

static void transfer_wreck(transfer *stream, const invasion *game, enemy_wreck *remains) {
    TRANSFER_KIND(stream, game, remains->kind);
    transfer_body(stream, &remains->body);
    TRANSFER_WITHIN(stream, remains->age, 0, WRECK_TICKS - 1);
    TRANSFER_COUNT(stream, remains->points);
    TRANSFER_TIMER(stream, remains->multiplier);
}

static void transfer_particles(transfer *stream, invasion *game) {
    TRANSFER_WITHIN(stream, game->particle_count, 0, LANDER_MAX_PARTICLES);
    TRANSFER_WITHIN(stream, game->exhaust_count, 0, (int32_t)game->particle_count);
    for (uint32_t i = 0; i < game->particle_count; i++) {
        lander_particle *particle = &game->particles[i];
        TRANSFER_ANY(stream, particle->position);
        TRANSFER_VELOCITY(stream, particle->velocity);
        TRANSFER_NARROW(stream, uint16_t, particle->life, 1, UINT8_MAX);
        TRANSFER_ENUM(stream, uint8_t, particle->kind, LANDER_PARTICLE_ROCK);
        TRANSFER_NARROW(stream, uint8_t, particle->colour, 0, UINT8_MAX);
    }
}

// No rule reads these, so they are left out of a checksum, and more may be reported one day.
static void transfer_news(transfer *stream, invasion *game) {
    for (int i = 0; i < MAX_WRECKS; i++)
        transfer_wreck(stream, game, &game->wrecks[i]);
    TRANSFER_WITHIN(stream, game->event_count, 0, LANDER_MAX_EVENTS);
    for (lander_event *each = game->events; each < game->events + game->event_count; each++) {
        TRANSFER_ENUM(stream, lander_event_kind, each->kind, LANDER_EVENT_KINDS);
        TRANSFER_ANY(stream, each->position);
    }
    TRANSFER_WITHIN(stream, game->report_count, 0, MAX_REPORTS);
    for (invasion_report *each = game->reports; each < game->reports + game->report_count; each++) {
        TRANSFER_ENUM(stream, report_kind, each->kind, REPORT_KINDS);
        TRANSFER_ANY(stream, each->position);
        TRANSFER_KIND(stream, game, each->who);
        TRANSFER_COUNT(stream, each->value);
        if (is_modern(game))
            TRANSFER_WITHIN(stream, each->seat, NOBODY, game->setup.seats - 1);
    }
    if (!is_modern(game))
        return;
    TRANSFER_ANY(stream, game->show_random);
    FOR_EACH_PLAYER (defender, player, game) {
        TRANSFER_ENUM(stream, invasion_tip, player->advice.tip, TIPS);
        TRANSFER_COUNT(stream, player->advice.ticks);
        TRANSFER_TIMER(stream, player->advice.given);
    }
}

void invasion_transfer(transfer *stream, invasion *game) {
    transfer_campaign(stream, game);
    transfer_score(stream, game);
    transfer_statistics(stream, game);
    transfer_island(stream, game);
    FOR_EACH_PLAYER (defender, player, game)
        transfer_player(stream, game, player);
    for (int i = 0; i < MAX_CARGO && is_modern(game); i++)
        transfer_cargo(stream, game, &game->cargo[i]);
    for (int i = 0; i < MAX_ENEMIES; i++)
        transfer_enemy(stream, game, &game->enemies[i]);
    for (int i = 0; i < MAX_DROPS; i++)
        transfer_drop(stream, &game->drops[i]);
    TRANSFER_WITHIN(stream, game->shot_count, 0, MAX_SHOTS);
    for (uint32_t i = 0; i < game->shot_count; i++)
        transfer_shot(stream, game, &game->shots[i]);
    transfer_particles(stream, game);
    if (!stream->crc)
        transfer_news(stream, game);
}

uint32_t invasion_checksum(const invasion *game) {
    uint32_t crc = 0;
    invasion_transfer(&(transfer){.crc = &crc}, (invasion *)game);
    return crc;
}
