#include "ui/notices.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/error.h"

enum { SHORTEST_SHOWING = 1500000, READING_TIME_PER_LETTER = 55000 };

static void take_out(notices *board, int index) {
    board->count--;
    memmove(&board->queue[index], &board->queue[index + 1],
            (size_t)(board->count - index) * sizeof(notice));
    if (index == 0)
        board->shown_for = 0;
}

// When the queue is full, its last gives way.
static notice *make_room(notices *board, int index) {
    if (board->count == MAX_NOTICES)
        board->count--;
    if (index > board->count)
        index = board->count;
    memmove(&board->queue[index + 1], &board->queue[index],
            (size_t)(board->count++ - index) * sizeof(notice));
    if (index == 0)
        board->shown_for = 0;
    board->queue[index] = (notice){0};
    return &board->queue[index];
}

static void log_line(const notices *board, const char *text) {
    if (board->host->log)
        board->host->log(board->host->user, text);
}

void notices_remark(notices *board, const char *format, ...) {
    notices_withdraw_remarks(board);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(make_room(board, 0)->text, NOTICE_SIZE, format, arguments);
    va_end(arguments);
}

void notices_add_remark(notices *board, const char *text) {
    if (board->shown_for > 0)
        notices_withdraw_remarks(board);
    int index = 0;
    while (index < board->count && !board->queue[index].is_problem)
        index++;
    snprintf(make_room(board, index)->text, NOTICE_SIZE, "%s", text);
}

void notices_report(notices *board, const char *format, ...) {
    notice *last = make_room(board, board->count);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(last->text, NOTICE_SIZE, format, arguments);
    va_end(arguments);
    last->is_problem = true;
    log_line(board, last->text);
}

void notices_refuse(notices *board, const char *subject, const lander_error *error) {
    char text[NOTICE_SIZE];
    error_describe(text, sizeof text, subject, error);
    notices_remark(board, "%s", text);
    log_line(board, text);
}

const char *notices_current(const notices *board) {
    return board->count > 0 ? board->queue[0].text : NULL;
}

void notices_dismiss(notices *board) {
    if (board->count > 0)
        take_out(board, 0);
}

void notices_withdraw_remarks(notices *board) {
    for (int i = board->count - 1; i >= 0; i--)
        if (!board->queue[i].is_problem)
            take_out(board, i);
}

void notices_withdraw(notices *board, const char *text) {
    for (int i = board->count - 1; i >= 0; i--)
        if (strcmp(board->queue[i].text, text) == 0)
            take_out(board, i);
}

void notices_age(notices *board, uint32_t microseconds) {
    if (board->count == 0)
        return;
    board->shown_for += microseconds;
    if (board->shown_for >=
        SHORTEST_SHOWING + READING_TIME_PER_LETTER * strlen(board->queue[0].text))
        take_out(board, 0);
}
