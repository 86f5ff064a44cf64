// Files in memory, for the readers to ask for, and all that they say of them.
#ifndef LANDER_TESTS_SHAPES_SHELF_H
#define LANDER_TESTS_SHAPES_SHELF_H

#include "formats/file_set.h"

extern const file_host SHELF_HOST;

// Empties the shelf, and forgets the messages. It suits cmocka as a set-up.
int shelf_clear(void **state);

// The bytes are borrowed.
void shelve_bytes(const char *name, const void *bytes, size_t size);
void shelve(const char *name, const char *text);

// A PNG's header, and then the pixels as they are, which is all that SHELF_HOST decodes.
void shelve_texture(const char *name, uint32_t width, uint32_t height, const char *pixels);

void shelf_log(const char *name, const lander_error *message);

// The lines logged since the last call, which must match `pattern` as a shell would have it.
void assert_told(const char *pattern);

#endif
