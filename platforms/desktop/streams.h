// Standard output and standard error, which on Windows a program may start without.
#ifndef LANDER_DESKTOP_STREAMS_H
#define LANDER_DESKTOP_STREAMS_H

#ifdef _WIN32
// Call it first, to find each a place.
void streams_connect(void);

// If errors have no place to be seen, as after a double click, this shows one in a box.
void streams_show_if_unseen(const char *error);
#else
static inline void streams_connect(void) {
}

static inline void streams_show_if_unseen(const char *error) {
    (void)error;
}
#endif

#endif
