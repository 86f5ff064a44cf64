#include "ui/notices.h"

#include <stdarg.h>
#include <string.h>

#include "base/error.h"
#include "base/utf8.h"

enum { SHORTEST_SHOWING = 1500000, READING_TIME_PER_LETTER = 55000 };

static void take_out(notice_queue *notices, int index) {
    notices->count--;
    memmove(&notices->queue[index], &notices->queue[index + 1],
            (size_t)(notices->count - index) * sizeof(notice));
    if (index == 0)
        notices->shown_for = 0;
}

// When the queue is full, its last gives way.
static notice *make_room(notice_queue *notices, int index) {
    if (notices->count == MAX_NOTICES)
        notices->count--;
    if (index > notices->count)
        index = notices->count;
    memmove(&notices->queue[index + 1], &notices->queue[index],
            (size_t)(notices->count++ - index) * sizeof(notice));
    if (index == 0)
        notices->shown_for = 0;
    notices->queue[index] = (notice){0};
    return &notices->queue[index];
}

static void log_line(const notice_queue *notices, const char *text) {
    if (notices->host->log)
        notices->host->log(notices->host->user, text);
}

void notices_remark(notice_queue *notices, const char *format, ...) {
    notices_withdraw_remarks(notices);
    va_list arguments;
    va_start(arguments, format);
    utf8_print_list(make_room(notices, 0)->text, NOTICE_SIZE, format, arguments);
    va_end(arguments);
}

void notices_add_remark(notice_queue *notices, const char *text) {
    if (notices->shown_for > 0)
        notices_withdraw_remarks(notices);
    int index = 0;
    while (index < notices->count && !notices->queue[index].is_problem)
        index++;
    utf8_print(make_room(notices, index)->text, NOTICE_SIZE, "%s", text);
}

void notices_report(notice_queue *notices, const char *format, ...) {
    notice *last = make_room(notices, notices->count);
    va_list arguments;
    va_start(arguments, format);
    utf8_print_list(last->text, NOTICE_SIZE, format, arguments);
    va_end(arguments);
    last->is_problem = true;
    log_line(notices, last->text);
}

void notices_list(notice_queue *notices, const char *subject, const lander_error *errors,
                  int count) {
    for (int i = 0; i < count; i++) {
        char text[NOTICE_SIZE];
        error_describe(text, sizeof text, subject, &errors[i]);
        notices_add_remark(notices, text);
        log_line(notices, text);
    }
}

void notices_refuse(notice_queue *notices, const char *subject, const lander_error *error) {
    notices_withdraw_remarks(notices);
    notices_list(notices, subject, error, 1);
}

const char *notices_current(const notice_queue *notices) {
    return notices->count > 0 ? notices->queue[0].text : NULL;
}

void notices_dismiss(notice_queue *notices) {
    if (notices->count > 0)
        take_out(notices, 0);
}

void notices_withdraw_remarks(notice_queue *notices) {
    for (int i = notices->count - 1; i >= 0; i--)
        if (!notices->queue[i].is_problem)
            take_out(notices, i);
}

void notices_withdraw(notice_queue *notices, const char *text) {
    for (int i = notices->count - 1; i >= 0; i--)
        if (strcmp(notices->queue[i].text, text) == 0)
            take_out(notices, i);
}

void notices_age(notice_queue *notices, uint32_t microseconds) {
    if (notices->count == 0)
        return;
    notices->shown_for += microseconds;
    if (notices->shown_for >=
        SHORTEST_SHOWING + READING_TIME_PER_LETTER * strlen(notices->queue[0].text))
        take_out(notices, 0);
}
