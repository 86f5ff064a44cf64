// A player's own words, as part of a file's name.
#ifndef LANDER_FORMATS_FILE_LABEL_H
#define LANDER_FORMATS_FILE_LABEL_H

#include "base/buffer.h"

// Adds the words of `text`, each with a hyphen after it. All but letters and digits is left out, so
// nothing in it can name a folder, end the name, or turn it round.
void file_add_label(buffer *name, const char *text);

#endif
