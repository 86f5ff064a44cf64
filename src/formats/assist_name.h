#ifndef LANDER_FORMATS_ASSIST_NAME_H
#define LANDER_FORMATS_ASSIST_NAME_H

#include <lander/replay.h>

#include "base/slice.h"

// The reverse of lander_assist_name. False, changing nothing, if there is none of that name.
static inline bool assist_named(slice name, lander_assist *assist) {
    for (lander_assist each = LANDER_ASSIST_OFF; each <= LANDER_ASSIST_FULL; each++) {
        if (slice_match(name, lander_assist_name(each))) {
            *assist = each;
            return true;
        }
    }
    return false;
}

#endif
