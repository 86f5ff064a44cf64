// A simulation's stored form, and the plumbing under it.
#include <string.h>

#include "base/crc.h"
#include "modes/original/state.h"
#include "modes/simulation.h"
#include "testing.h"

static simulation played, loaded;
static uint8_t bytes[SIMULATION_BYTES];

static uint32_t crc_bit_by_bit(const uint8_t *message, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t bit = 0; bit < 8 * size; bit++) {
        crc ^= message[bit / 8] >> bit % 8 & 1;
        crc = crc & 1 ? crc >> 1 ^ 0xEDB88320 : crc >> 1;
    }
    return ~crc;
}

// Between them, these messages look up every entry of the table.
static void the_crc_is_the_long_division(void **state) {
    (void)state;
    uint8_t message[16];
    for (int byte = 0; byte < 256; byte++) {
        memset(message, byte, sizeof message);
        for (size_t size = 0; size <= sizeof message; size++)
            assert_int_equal(crc32_add(0, message, size), crc_bit_by_bit(message, size));
    }
}

static void a_choice_is_stored_by_its_place_whatever_its_value(void **state) {
    (void)state;
    static const int32_t BEFORE[] = {0, 1, 12};
    static const int32_t AFTER[] = {1, 0, 13, 12};
    int value = 12;
    transfer writing = {.output = bytes};
    TRANSFER_CHOICE(&writing, int, value, BEFORE);
    transfer reading = {.input = bytes};
    TRANSFER_CHOICE(&reading, int, value, AFTER);
    assert_int_equal(value, 13);
    assert_false(reading.out_of_range);
}

static void play_and_write(void) {
    simulation_start(&played, setup_original(lander_original_start()));
    for (int tick = 0; tick < 30; tick++)
        simulation_tick(&played, (lander_input){540, 530, LANDER_THRUST | LANDER_FIRE});
    simulation_write(bytes, &played);
}

static void writing_sets_every_byte(void **state) {
    (void)state;
    static uint8_t dirty[SIMULATION_BYTES];
    play_and_write();
    memset(dirty, 0xAA, sizeof dirty);
    simulation_write(dirty, &played);
    assert_memory_equal(bytes, dirty, sizeof bytes);
}

static void version_1_is_the_same_without_the_mode(void **state) {
    (void)state;
    play_and_write();
    assert_true(simulation_read_v1(&loaded, bytes + WORD));
    assert_int_equal(simulation_checksum(&loaded), simulation_checksum(&played));
    assert_memory_equal(&loaded.original.scene.rock_orientation,
                        &played.original.scene.rock_orientation, sizeof(lander_orientation));
}

static void an_unknown_mode_is_refused(void **state) {
    (void)state;
    play_and_write();
    assert_true(simulation_read(&loaded, bytes));
    word_write(bytes, 1000);
    assert_false(simulation_read(&loaded, bytes));
}

// The sanitizers judge the ticks.
static void a_damaged_state_is_refused_or_plays_on(void **state) {
    (void)state;
    int refused = 0;
    uint32_t seed = 1;
    for (size_t word = 1; word < 200; word++) {
        play_and_write();
        word_write(bytes + WORD * word, next_random(&seed) << 8);
        bool is_sound = simulation_read(&loaded, bytes);
        refused += !is_sound;
        for (int tick = 0; is_sound && tick < 20; tick++)
            simulation_tick(&loaded, (lander_input){512, 512, LANDER_HOVER});
    }
    assert_in_range(refused, 50, 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_crc_is_the_long_division),
        cmocka_unit_test(a_choice_is_stored_by_its_place_whatever_its_value),
        cmocka_unit_test(writing_sets_every_byte),
        cmocka_unit_test(version_1_is_the_same_without_the_mode),
        cmocka_unit_test(an_unknown_mode_is_refused),
        cmocka_unit_test(a_damaged_state_is_refused_or_plays_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
