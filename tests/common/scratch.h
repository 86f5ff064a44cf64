// Runs a test in an empty folder of its own.
#ifndef LANDER_TESTS_COMMON_SCRATCH_H
#define LANDER_TESTS_COMMON_SCRATCH_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// The test's state is the folder's full path.
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

int scratch_enter(void **state);
int scratch_leave(void **state);

void assert_file_holds(const char *path, const char *text);
int count_entries(const char *folder);

// As a full disc would, this makes writes fail.
void limit_file_size(size_t size);
void lift_file_size_limit(void);

#endif
