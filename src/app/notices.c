#include "app/notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { SHORTEST_SHOWING = 1500000, READING_TIME_PER_LETTER = 55000 };

void notices_show(notices *queue, const char *text) {
    if (queue->count < MAX_NOTICES)
        queue->count++;
    snprintf(queue->text[queue->count - 1], NOTICE_SIZE, "%s", text);
}

void notices_report(notices *queue, const char *format, ...) {
    char text[NOTICE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    notices_show(queue, text);
    if (queue->host->log)
        queue->host->log(queue->host->user, text);
}

void notices_age(notices *queue, uint32_t microseconds) {
    if (queue->count == 0)
        return;
    queue->shown_for += microseconds;
    if (queue->shown_for < SHORTEST_SHOWING + READING_TIME_PER_LETTER * strlen(queue->text[0]))
        return;
    queue->shown_for = 0;
    queue->count--;
    memmove(queue->text[0], queue->text[1], (size_t)queue->count * NOTICE_SIZE);
}
