// The host's storage, used with care: nothing damaged is overwritten, and a replay that cannot be
// written is held in memory, as if it were stored, until it can.
#ifndef LANDER_STORE_IO_H
#define LANDER_STORE_IO_H

#include "base/date.h"
#include "base/error.h"
#include "ui/notices.h"

enum { FILE_NAME_SIZE = 256, REPLAY_NAME_SIZE = 48 /* of one that the game chooses */ };

// A name in storage. It is returned by value, so that there is nothing to free.
typedef struct {
    char text[sizeof STORAGE_JOURNALS + FILE_NAME_SIZE];
} stored_path;

stored_path replay_path(const char *name);
stored_path journal_path(const char *name);

typedef struct {
    const app_host *host;
    notice_queue *notices;
    bool is_read_only; // this copy only runs ahead of another, so its writes are dropped
    bool has_failed;   // some write is still owed
    buffer held;
} store_io;

storage_status io_read(store_io *io, const char *name, size_t limit, buffer *out);
storage_status io_glimpse(store_io *io, const char *name, storage_glimpse *out);
bool io_list_replays(store_io *io, void (*visit)(void *user, const char *name), void *user);
bool io_claim(store_io *io, const char *name, bool wait);
void io_release(store_io *io, const char *name);
bool io_remove(store_io *io, const char *name);

// After false the caller must try again later.
bool io_replace(store_io *io, const char *name, const buffer *text);

// This one holds on to what it cannot write, and to the name's claim. False if it has to.
bool io_replace_or_hold(store_io *io, const char *name, const buffer *text);

// After false, the file may be missing or storage full, and the caller should write it whole.
bool io_append(store_io *io, const char *name, const buffer *text);

// Adds to a file that only grows, which other copies may add to as well, and holds on to what it
// cannot write. A new file begins with `header`, which must last.
void io_add_lines(store_io *io, const char *name, const char *header, const buffer *lines);

// Tries again to write what is held.
void io_retry(store_io *io);

// Gives a damaged file another name, and tells the player. Returns whether its name is free again.
bool io_set_aside(store_io *io, const char *name, const lander_error *why);

// Deals with a table that could not all be read, and returns whether it may now be written: a
// damaged one is set aside, but a newer release's is left as it is.
bool io_clear_way(store_io *io, const char *name, const fault *why, bool *has_told);

// Reads one of the small files. False if it is there but could be neither read nor set aside, and
// so must not be written; `*has_told` keeps that from being said twice.
bool io_read_small(store_io *io, const char *name, size_t limit, buffer *text, bool *has_told);

// Since 1970, in UTC.
int64_t io_seconds(const store_io *io);

// The player's own date, now or at some earlier time.
void io_today(const store_io *io, char date[DATE_SIZE]);
void io_date_of(const store_io *io, int64_t seconds, char date[DATE_SIZE]);
int io_minute_of(const store_io *io, int64_t seconds); // since midnight

void io_free(store_io *io);

// Reading a table of text: a line with its name and version, and then a line for each entry.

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
