// For the tests that hold released rules to what they were.
#ifndef LANDER_TESTS_FROZEN_H
#define LANDER_TESTS_FROZEN_H

#include "testing.h"

#include "base/transfer.h"

// A table's numbers are taken by name, so its structs may gain members or change their order.
static uint32_t table_crc;

static inline void add_numbers(const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++)
        transfer_value(&(transfer){.crc = &table_crc}, (int32_t)numbers[i], 0, 0);
}

#define ADD(...)                                                                                   \
    add_numbers((int64_t[]){__VA_ARGS__}, sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static inline void assert_has_first(uint32_t bits, int count) {
    uint32_t all = (1U << count) - 1;
    assert_int_equal(bits & all, all);
}

#endif
