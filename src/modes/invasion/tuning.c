#include "modes/invasion/tuning.h"

// clang-format off
#define TILES(hundredths) ((fixed)((int64_t)(hundredths) * TILE / 100))
#define FINE(thousandths) ((fixed)((int64_t)(thousandths) * TILE / 1000))
#define DEGREES(count) ((count) * (QUARTER_TURN / 90))
#define HILL(x, z, hundredths) {.cycles_x = (x), .cycles_z = (z), .amplitude = TILES(hundredths)}

#define SOWERS(delay, count, guards) {delay, ENEMY_SOWER, count, guards}
#define GUARDS(delay, count) {delay, ENEMY_GUARD, count, 0}
#define BOMBERS(delay, count, guards) {delay, ENEMY_BOMBER, count, guards}
#define SWARM(delay, count) {delay, ENEMY_SWARM, count, 0}
#define HUNTERS(delay, count) {delay, ENEMY_HUNTER, count, 0}
#define LEECHES(delay, count, guards) {delay, ENEMY_LEECH, count, guards}
#define CARRIER(delay, guards) {delay, ENEMY_CARRIER, 1, guards}

const invasion_tuning INVASION_TUNINGS[INVASION_RULES] = {{
    .enemies = {
        [ENEMY_SOWER] = {.hull = 32, .points = 100, .drop_chance = 25, .radius = TILES(120),
                         .speed = TILES(20), .agility = FINE(12), .height = TILES(300),
                         .work = 14 * ONE_SECOND, .period = 6, .spread = TILES(550)},
        [ENEMY_SPIRE] = {.hull = 16, .points = 50, .drop_chance = 10, .radius = TILES(80),
                         .height = TILES(80), .range = TILES(1400),
                         .warning = 20, .reload = 70, .volley = 1, .shot_speed = TILES(50),
                         .lead = 50, .period = 75, .spread = TILES(450)},
        [ENEMY_GUARD] = {.hull = 16, .points = 150, .drop_chance = 25, .radius = TILES(95),
                         .speed = TILES(36), .steepest = DEGREES(55), .height = TILES(400),
                         .standoff = TILES(800), .range = TILES(1600),
                         .warning = 16, .reload = 50, .volley = 2, .shot_speed = TILES(60),
                         .lead = 50},
        [ENEMY_BOMBER] = {.hull = 40, .points = 300, .drop_chance = 50, .radius = TILES(150),
                          .speed = TILES(22), .agility = FINE(8), .height = TILES(1300),
                          .range = TILES(1100), .period = 16},
        [ENEMY_SWARM] = {.hull = 3, .points = 40, .drop_chance = 4, .radius = TILES(50),
                         .speed = TILES(46), .agility = FINE(45), .height = TILES(350),
                         .standoff = TILES(800), .range = TILES(1200),
                         .warning = 16, .reload = 30, .shot_speed = TILES(70), .lead = 90,
                         .work = 26},
        [ENEMY_HUNTER] = {.hull = 52, .points = 500, .drop_chance = 60, .radius = TILES(85),
                          .speed = TILES(55), .steepest = DEGREES(78), .height = TILES(450),
                          .standoff = TILES(1400), .range = TILES(2200),
                          .warning = 16, .reload = 36, .volley = 3, .shot_speed = TILES(85),
                          .lead = 100},
        [ENEMY_LEECH] = {.hull = 72, .points = 400, .drop_chance = 100, .radius = TILES(110),
                         .speed = TILES(40), .agility = FINE(25), .height = TILES(250),
                         .standoff = TILES(1000), .range = TILES(1700),
                         .warning = 22, .reload = 45, .period = 2},
        [ENEMY_CARRIER] = {.hull = 28, .points = 2500, .radius = TILES(280),
                           .speed = TILES(11), .agility = FINE(4), .height = TILES(750),
                           .range = TILES(2200),
                           .warning = 20, .reload = 45, .volley = 3, .shot_speed = TILES(65),
                           .lead = 80, .work = 16 * ONE_SECOND, .period = 24, .spread = TILES(300)},
        [ENEMY_BOMB] = {.hull = 1, .points = 25, .radius = TILES(55), .speed = TILES(10),
                        .agility = FINE(8), .warning = ONE_SECOND, .spread = TILES(260)},
        [ENEMY_POD] = {.hull = 56, .points = 300, .drop_chance = 60, .radius = TILES(100),
                       .range = TILES(1700),
                       .warning = 18, .reload = 80, .volley = 2, .shot_speed = TILES(60),
                       .lead = 70},
    },
    .islands = {
        // Low meadows.
        {.hills = {HILL(2, -3, 90), HILL(5, 3, 90), HILL(-6, 4, 80), HILL(8, 5, 70),
                   HILL(5, 12, 45), HILL(13, 7, 35)},
         .mean_level = TILES(300), .radius = 28 * TILE, .gravity = 12 * (TILE / 1024),
         .creep_chance = 22, .villages = 3, .trees = 170, .pods = 3,
         .brood = {ENEMY_GUARD, ENEMY_SOWER}, .most_raiders = 3},
        // Sandbanks and lagoons.
        {.hills = {HILL(4, -5, 80), HILL(7, 2, 80), HILL(-3, 9, 70), HILL(10, 7, 60),
                   HILL(-13, 6, 40), HILL(6, 16, 30)},
         .mean_level = TILES(440), .radius = 38 * TILE, .gravity = 14 * (TILE / 1024),
         .creep_chance = 28, .villages = 4, .trees = 150, .pods = 4,
         .brood = {ENEMY_SWARM, ENEMY_GUARD}, .most_raiders = 7},
        // Ridges to hide behind, in thin gravity.
        {.hills = {HILL(8, 2, 190), HILL(2, -4, 120), HILL(-4, 7, 100), HILL(9, -5, 60),
                   HILL(3, 13, 40), HILL(15, 6, 30)},
         .mean_level = TILES(200), .radius = 31 * TILE, .gravity = 10 * (TILE / 1024),
         .creep_chance = 32, .villages = 4, .trees = 260, .pods = 5,
         .brood = {ENEMY_HUNTER, ENEMY_SWARM}, .most_raiders = 7},
        // Crags, in heavy gravity.
        {.hills = {HILL(3, 4, 150), HILL(-6, 3, 130), HILL(7, -7, 110), HILL(10, 3, 80),
                   HILL(-4, 13, 50), HILL(14, 10, 35)},
         .mean_level = TILES(230), .radius = 35 * TILE, .gravity = 17 * (TILE / 1024),
         .creep_chance = 38, .villages = 5, .trees = 220, .pods = 6,
         .brood = {ENEMY_HUNTER, ENEMY_GUARD}, .most_raiders = 8},
    },
    .waves = { // showers, spires, raids
        {0, 0, {SOWERS(0, 1, 0), SOWERS(150, 1, 0), SOWERS(70, 2, 0), SOWERS(50, 2, 0)}},
        {35, 3, {SOWERS(0, 1, 1), SOWERS(30, 2, 0), SOWERS(6, 1, 0), SOWERS(30, 1, 2),
                 SOWERS(30, 2, 1), GUARDS(20, 2)}},
        {35, 4, {BOMBERS(0, 1, 0), SOWERS(26, 2, 1), BOMBERS(28, 1, 1), CARRIER(45, 0)}},

        {26, 5, {SWARM(0, 6), SOWERS(18, 2, 2), BOMBERS(28, 2, 0), SWARM(24, 8), SOWERS(18, 2, 1),
                 SOWERS(4, 2, 1), GUARDS(26, 4)}},
        {26, 5, {HUNTERS(0, 1), SOWERS(18, 3, 1), SWARM(28, 9), BOMBERS(18, 1, 2),
                 SOWERS(26, 2, 2), HUNTERS(22, 2), SOWERS(16, 2, 0)}},
        {32, 5, {BOMBERS(0, 2, 0), SOWERS(20, 2, 2), HUNTERS(26, 1), SWARM(20, 10),
                 CARRIER(40, 2)}},

        {24, 6, {LEECHES(0, 1, 0), SOWERS(16, 3, 2), HUNTERS(30, 2), BOMBERS(24, 2, 1),
                 LEECHES(24, 1, 3), SOWERS(22, 3, 1), SWARM(22, 10), SOWERS(18, 2, 2)}},
        {24, 6, {SWARM(0, 8), SWARM(6, 8), SOWERS(16, 4, 0), BOMBERS(30, 2, 0), LEECHES(22, 2, 0),
                 SWARM(8, 12), SOWERS(28, 2, 3), HUNTERS(24, 2)}},
        {30, 6, {SOWERS(0, 2, 3), HUNTERS(26, 2), BOMBERS(24, 2, 2), LEECHES(26, 1, 2),
                 SWARM(16, 10), CARRIER(40, 2)}},

        {18, 7, {BOMBERS(0, 2, 2), SOWERS(18, 3, 2), HUNTERS(20, 3), BOMBERS(18, 3, 0),
                 SWARM(16, 12), SOWERS(18, 3, 3), LEECHES(22, 2, 2), HUNTERS(8, 2),
                 BOMBERS(20, 2, 2)}},
        {18, 7, {HUNTERS(0, 3), SOWERS(16, 3, 2), LEECHES(22, 2, 1), SWARM(4, 12),
                 SOWERS(24, 3, 3), GUARDS(20, 6), HUNTERS(16, 4), SOWERS(18, 3, 2),
                 SWARM(16, 14)}},
        {24, 7, {SOWERS(0, 3, 4), SWARM(26, 12), BOMBERS(20, 2, 2), HUNTERS(24, 3),
                 LEECHES(22, 2, 2), CARRIER(45, 3), SWARM(45, 12), LEECHES(40, 1, 2)}},
    },
    .difficulties = {
        [DIFFICULTY_EASY] = {.lives = 4, .shield = 5, .blight_limit = 35, .attackers = 2,
                             .pace = 70, .creep = 75, .hull = 80, .haste = 75},
        [DIFFICULTY_NORMAL] = {.lives = 3, .shield = 3, .blight_limit = 25, .attackers = 3,
                               .pace = 100, .creep = 100, .hull = 100, .haste = 100},
        [DIFFICULTY_HARD] = {.lives = 3, .shield = 2, .blight_limit = 22, .attackers = 5,
                             .pace = 140, .creep = 112, .hull = 125, .haste = 125},
    },
    .endless_step = 12,
    .stage_ticks = {[STAGE_ARRIVAL] = 3 * ONE_SECOND, [STAGE_TALLY] = 7 * ONE_SECOND,
                    [STAGE_ENDING] = 12 * ONE_SECOND, [STAGE_DEPARTURE] = 2 * ONE_SECOND,
                    [STAGE_OVERRUN] = 4 * ONE_SECOND},
    .ship = {.radius = TILES(75), .ramming_speed = TILES(25), .gentle_speed = TILES(6),
             .new_safe = 5 * ONE_SECOND, .hit_safe = ONE_SECOND, .crash_ticks = 36,
             .refuel = 110, .service_ticks = 12, .ramming_damage = 16,
             .shield_step = 2, .most_gains = 2},
    .gun = {.damage = {2, 1}, .range = {15 * TILE, 3 * TILE}, .cone = {DEGREES(30), DEGREES(8)},
            .reload = 2, .speed = TILES(130), .scatter = FINE(35), .steepest = 45},
    .missile = {.rack = {4, 2}, .range = 32 * TILE, .speed = TILES(105), .agility = TILES(22),
                .splash = TILES(400), .life = 5 * ONE_SECOND, .damage = 66, .splash_damage = 20},
    .blast = {.radius = 16 * TILE, .damage = 56, .first = 1, .most = 3},
    .blight = {.torch = {TILES(290), TILES(80)}, .sprout_chance = 25, .ruin_chance = 40,
               .alarm_ticks = 10 * ONE_SECOND, .company_to_live = 3, .company_to_creep = 4,
               .lesson_vigour = 45, .slowing = 55, .shower_spores = 16, .shower_peril = 75,
               .spore_radius = TILES(110), .shower_spread = TILES(400),
               .village_margin = 5 * TILE, .armed_spires_wave = 4},
    .drops = {.chance = {100, 50}, .pull = {6 * TILE, 5 * TILE}, .life = 20 * ONE_SECOND,
              .fuel = 1500, .blast_chance = 6},
    .raids = {.breather = 14 * ONE_SECOND,
              .distance = 34 * TILE, .guard_alert = 24 * TILE, .leech_pull = FINE(9),
              .leech_drain = 14, .leech_leaves = 700, .dodge_ticks = 16,
              .shield_ticks = 4 * ONE_SECOND, .fall_ticks = 3 * ONE_SECOND, .flock = 5,
              .carrier_orbit = 20 * TILE, .pod_reach = TILES(400)},
    .score = {.chain_ticks = 4 * ONE_SECOND, .chain_step = 2, .best_multiplier = 5,
              .tile = 10, .landing = 250, .land = 6000, .village = 400, .second = 60,
              .par_seconds_a_raid = 30, .overtime = 300 * ONE_SECOND,
              .spare_ship = 55000, .most_lives = 9},
}};
// clang-format on
