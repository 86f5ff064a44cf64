// The parts that games share, on terrains and in pools that the 1987 flights never use.
#include "modes/original/land.h"
#include "testing.h"
#include "world/ship.h"

static terrain random_island(uint32_t *seed) {
    terrain land = ORIGINAL_TERRAIN;
    for (int i = 0; i < TERRAIN_WAVES; i++) {
        land.waves[i].cycles_x = (int32_t)(next_random(seed) % 25) - 12;
        land.waves[i].cycles_z = (int32_t)(next_random(seed) % 25) - 12;
        land.waves[i].phase = next_random(seed) << 8;
    }
    land.pad_size = (fixed)(6 + next_random(seed) % 6) * TILE;
    land.pad_level = TILE + (fixed)next_random(seed);
    land.sea_level = 5 * TILE + (fixed)next_random(seed);
    land.island_radius = 30 * TILE;
    land.island_depth = 100 * TILE;
    return land;
}

static void an_island_is_untouched_within_its_radius_and_sea_far_beyond(void **state) {
    (void)state;
    for (uint32_t seed = 1, round = 0; round < 20; round++) {
        terrain island = random_island(&seed);
        terrain endless = island;
        endless.island_depth = 0;
        for (int x = -128; x < 128; x++) {
            for (int z = -128; z < 128; z++) {
                fixed across = wrap_add(x * TILE, island.pad_size / 2);
                fixed away = wrap_add(z * TILE, island.pad_size / 2);
                fixed altitude = terrain_altitude(&island, across, away);
                if (x * x + z * z < 29 * 29)
                    assert_int_equal(altitude, terrain_altitude(&endless, across, away));
                if (x * x + z * z > 46 * 46)
                    assert_int_equal(altitude, island.sea_level);
            }
        }
    }
}

static void a_ship_left_alone_stays_parked_on_any_pad(void **state) {
    (void)state;
    static uint8_t map[MAP_CELLS];
    const fixed gravity = TILE / 100;
    for (uint32_t seed = 2, round = 0; round < 20; round++) {
        terrain land = random_island(&seed);
        scenery_plant(map, &land, &(lander_random){seed, round});
        lander_ship ship = ship_on_pad(&land);
        int landings = 0;
        for (int tick = 0; tick < 10; tick++) {
            ship_move(&ship, (vec3){0, INT32_MAX, 0}, 0, gravity);
            landings += ship_meet_ground(&ship, &land, map) == SHIP_LANDS;
            assert_true(ship_is_parked(&ship, &land, gravity));
        }
        assert_int_equal(landings, 5);
    }
}

static void a_full_pool_takes_no_more_but_still_draws(void **state) {
    (void)state;
    lander_particle few[3];
    lander_particle many[20];
    uint32_t counts[2] = {0};
    lander_random randoms[2] = {{1, 2}, {1, 2}};
    emit_burst(&(particle_pool){few, &counts[0], 3, &randoms[0]}, (vec3){0}, 4);
    emit_burst(&(particle_pool){many, &counts[1], 20, &randoms[1]}, (vec3){0}, 4);
    assert_int_equal(counts[0], 3);
    assert_int_equal(counts[1], 16);
    assert_memory_equal(few, many, sizeof few);
    assert_memory_equal(&randoms[0], &randoms[1], sizeof *randoms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_island_is_untouched_within_its_radius_and_sea_far_beyond),
        cmocka_unit_test(a_ship_left_alone_stays_parked_on_any_pad),
        cmocka_unit_test(a_full_pool_takes_no_more_but_still_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
