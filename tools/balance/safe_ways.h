// The scripted players fly straight from ring to ring, and so take every dare. More rings lead them
// the safe way instead.
#ifndef LANDER_TOOLS_BALANCE_SAFE_WAYS_H
#define LANDER_TOOLS_BALANCE_SAFE_WAYS_H

#include "formats/builtin_challenges.h"

// Loads a course with rings that lead round or over its dares, and returns whether it has any.
bool load_safe_way(const builtin_challenge *entry, challenge *course);

#endif
