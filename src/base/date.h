// Dates, counted in days from 1 January 1970, and written as 2027-03-14.
#ifndef LANDER_BASE_DATE_H
#define LANDER_BASE_DATE_H

#include "base/slice.h"

enum { DATE_SIZE = sizeof "2027-03-14", DAYS_IN_WEEK = 7, SECONDS_IN_DAY = 24 * 60 * 60 };

// False unless `text` is a real date, from 1970 to 9999.
bool date_read(slice text, int32_t *day);

// `day` must lie in those years.
void date_write(char out[DATE_SIZE], int32_t day);

#endif
