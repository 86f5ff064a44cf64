// Reading a table of text: a line with its name and version, and then a line for each entry.
#ifndef LANDER_APP_STORE_TABLE_TEXT_H
#define LANDER_APP_STORE_TABLE_TEXT_H

#include "base/fault.h"

// Takes in one entry, or gives the name of its first field that is wrong.
typedef const char *(*table_entry_reader)(slice line, void *list);

// Goes on past bad lines, and tells of the first. It stops at a version that is too new.
bool table_read(slice text, const char *name, int newest_version, table_entry_reader read,
                void *list, fault *why);

// Each takes the next field off a line.
bool table_take_number(slice *line, int32_t low, int32_t high, int32_t *number);
bool table_take_word(slice *line, uint32_t *word); // hexadecimal
bool table_take_flag(slice *line, bool *flag);     // "yes" or "no"

// Only plain characters, so that it can never lead out of a folder.
bool table_take_name(slice *line, char *out, size_t capacity);

#endif
