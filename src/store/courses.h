// The courses that the player has made, and those that friends have sent. Each is an ordinary
// challenge in a file of its own, with the run that proves it in another, and a list names them.
#ifndef LANDER_STORE_COURSES_H
#define LANDER_STORE_COURSES_H

#include "modes/challenge/challenge.h"
#include "store/io.h"

typedef struct {
    uint32_t id; // which names its files; never 0
    bool is_own;
    uint32_t identity; // 0 if its text cannot be read as a course of the modern ship
    char name[LONGEST_NAME + 1];
    buffer text;
} stored_course;

typedef struct {
    store_io *io;
    buffer entries; // the newest first, as of the last refresh
} course_store;

// False if there may be more than it has found.
bool course_store_refresh(course_store *store);

int course_store_count(const course_store *store);
const stored_course *course_store_nth(const course_store *store, int index);

// Stores a course under a new id, which is the first free one from `wish` on.
uint32_t course_store_add(course_store *store, uint32_t wish, bool is_own, const buffer *text);

// Stores a new version of one of the player's own. `before` is the CRC-32 of the text that it
// follows. If another copy of the game has changed or deleted that, both are kept. Gives the id.
uint32_t course_store_update(course_store *store, uint32_t id, uint32_t before, const buffer *text);

// Keeps a friend's course, and their run unless it is NULL. False if the course was there already.
bool course_store_keep(course_store *store, const challenge *course, const buffer *run);

bool course_store_read_proof(course_store *store, uint32_t id, buffer *out);
void course_store_write_proof(course_store *store, uint32_t id, const buffer *run);

bool course_store_delete(course_store *store, uint32_t id);

// For a backup: gives each file to `add`. False if some could not be read.
bool course_store_export(course_store *store, void (*add)(void *user, const char *name, slice text),
                         void *user);

// Adds the courses of a backup, whose files `find` gives. One that differs from the course of its
// name is kept beside that.
void course_store_import(course_store *store, slice (*find)(const void *user, const char *name),
                         const void *user);

void course_store_free(course_store *store);

#endif
