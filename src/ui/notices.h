// Messages that show for some seconds, one after another.
#ifndef LANDER_UI_NOTICES_H
#define LANDER_UI_NOTICES_H

#include "base/printf_like.h"
#include "host/host.h"

enum { MAX_NOTICES = 6, NOTICE_SIZE = 320 };

typedef struct {
    char text[NOTICE_SIZE];
    bool is_problem;
} notice;

typedef struct {
    const app_host *host;
    int count;
    uint32_t shown_for; // microseconds, for the first
    notice queue[MAX_NOTICES];
} notice_queue;

// A remark answers what the player has just done. It shows at once, in place of any earlier one.
void notices_remark(notice_queue *notices, const char *format, ...) PRINTF_LIKE(2, 3);

// The same, but after any earlier remarks of the same instant, as when a file has several faults.
void notices_add_remark(notice_queue *notices, const char *text);

// A problem waits its turn, and goes to the host's log too.
void notices_report(notice_queue *notices, const char *format, ...) PRINTF_LIKE(2, 3);

// Remarks a fault that the player has just run into, and logs it.
void notices_refuse(notice_queue *notices, const char *subject, const lander_error *error);

// The same for several at once, which show in turn.
void notices_list(notice_queue *notices, const char *subject, const lander_error *errors,
                  int count);

// NULL if there is none.
const char *notices_current(const notice_queue *notices);

void notices_dismiss(notice_queue *notices);

// For when the player has moved on, or a problem has been solved.
void notices_withdraw_remarks(notice_queue *notices);
void notices_withdraw(notice_queue *notices, const char *text);

void notices_age(notice_queue *notices, uint32_t microseconds);

#endif
