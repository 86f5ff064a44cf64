// The laziest way to race: full ahead, straight at each ring, and boost by the clock.
#ifndef LANDER_TOOLS_BALANCE_BEELINE_H
#define LANDER_TOOLS_BALANCE_BEELINE_H

#include "modes/simulation.h"

// The best of many rhythms of boost, in hundredths of a second, or INT32_MAX if none wins.
// `scratch` is overwritten.
int32_t beeline_time(const challenge *course, simulation *scratch);

#endif
