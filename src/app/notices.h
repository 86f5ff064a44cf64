// Lines of text that show for some seconds, one after another.
#ifndef LANDER_APP_NOTICES_H
#define LANDER_APP_NOTICES_H

#include "app/app.h"

enum { MAX_NOTICES = 4, NOTICE_SIZE = 320 };

typedef struct {
    const app_host *host;
    int count;
    uint32_t shown_for; // microseconds, for the first
    char text[MAX_NOTICES][NOTICE_SIZE];
} notices;

// When the queue is full, the newest takes the last place.
void notices_show(notices *queue, const char *text);

// Shows a problem, and passes it to the host's log too.
void notices_report(notices *queue, const char *format, ...) __attribute__((format(printf, 2, 3)));

void notices_age(notices *queue, uint32_t microseconds);

#endif
