// What POSIX and Windows each do in their own way, beneath the rest of this folder.
//
// A function that returns `int` gives 0 or an `errno` value.
#ifndef LANDER_COMMON_SYSTEM_H
#define LANDER_COMMON_SYSTEM_H

#include <stdint.h>

#include "common/files.h"

bool system_is_separator(char letter);
bool system_is_folder(const char *path);
int system_make_folder(const char *path);

// Gives the file that writing to `path` would change, and leaves `target` empty for a device.
int system_find_target(const char *path, buffer *target);

// Makes an empty file, no easier to read than `model` if that exists. EEXIST if the name is taken.
// The file is held until `hold` is let go, or the program ends in any way.
int system_create_held(const char *path, const char *model, intptr_t *hold);
void system_let_go(intptr_t hold);
void system_remove_unless_held(const char *path);

// Waits for the file to reach the disc, and moves it over `target`.
int system_move_over(const char *path, const char *target);

int system_truncate(FILE *file, long size);

// Locks one byte, which may lie past the end. False only if another holds it.
bool system_lock(FILE *file, uint32_t offset);
void system_unlock(FILE *file, uint32_t offset);

void system_sleep(int milliseconds);

typedef enum { FOLDER_CONFIG, FOLDER_DATA } user_folder;

// Adds the folder in which the user's programs each keep a folder. False if there is none.
bool system_user_folder(user_folder which, buffer *out);

// Fills an empty buffer with the user's folder for downloads or, failing that, their home.
// False if there is neither.
bool system_downloads_folder(buffer *out);

#endif
