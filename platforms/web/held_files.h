// Files that the player has opened or dropped, which site/opening.js holds meanwhile.
#ifndef LANDER_WEB_HELD_FILES_H
#define LANDER_WEB_HELD_FILES_H

#include "base/buffer.h"
#include "base/error.h"

// The `read` of a file_host.
bool read_held_file(const char *name, size_t enough, buffer *bytes, lander_error *error);

#endif
