// A measure, and the range in which it should lie.
#ifndef LANDER_TOOLS_BALANCE_AIMS_H
#define LANDER_TOOLS_BALANCE_AIMS_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    const char *name;
    double value, low, high;
} aim;

// Returns whether all were met.
static inline bool print_aims(const aim *aims, size_t count, bool tsv) {
    bool are_met = true;
    for (const aim *each = aims; each < aims + count; each++) {
        bool is_met = each->value >= each->low && each->value <= each->high;
        printf(tsv ? "%s\t%g\t%g\t%g\t%s\n" : "%-36s %8.2f  aim %g to %g: %s\n", each->name,
               each->value, each->low, each->high, is_met ? "met" : "missed");
        are_met &= is_met;
    }
    return are_met;
}

#endif
