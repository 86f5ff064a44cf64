#include "base/date.h"

#include <stdio.h>

enum { FIRST_YEAR = 1970, LAST_YEAR = 9999, MONTHS = 12, FEBRUARY = 2 };

static int leap_years_through(int year) {
    return year / 4 - year / 100 + year / 400;
}

// Month 13 is the next January.
static int32_t first_of_month(int year, int month) {
    static const int DAYS_BEFORE[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365};
    int leap_days =
        leap_years_through(month > FEBRUARY ? year : year - 1) - leap_years_through(FIRST_YEAR - 1);
    return (year - FIRST_YEAR) * DAYS_BEFORE[MONTHS] + DAYS_BEFORE[month - 1] + leap_days;
}

bool date_read(slice text, int32_t *day) {
    int64_t year;
    int64_t month;
    int64_t date;
    if (!slice_number(slice_take(&text, '-'), 10, FIRST_YEAR, LAST_YEAR, &year) ||
        !slice_number(slice_take(&text, '-'), 10, 1, MONTHS, &month) ||
        !slice_number(text, 10, 1, 31, &date))
        return false;
    *day = first_of_month((int)year, (int)month) + (int32_t)date - 1;
    return *day < first_of_month((int)year, (int)month + 1);
}

void date_write(char out[DATE_SIZE], int32_t day) {
    int year = FIRST_YEAR;
    int month = 1;
    while (first_of_month(year + 1, 1) <= day)
        year++;
    while (first_of_month(year, month + 1) <= day)
        month++;
    unsigned date = (unsigned)(day - first_of_month(year, month) + 1);
    // The remainders change nothing, but show the compiler that it fits.
    snprintf(out, DATE_SIZE, "%04u-%02u-%02u", (unsigned)year % 10000, (unsigned)month % 100,
             date % 100);
}
